#include "shell/scores/scores.h"

void scores_add_game(Scores *scores, const Rules *rules) {
    ScoreTable table;
    for (int i = 0; score_table_at(rules, i, &table); i++) {
        scores->boards = memory_make_room(scores->boards, scores->board_count, sizeof(TopTen));
        hash_index_set(&scores->places, score_table_hash(&table), scores->board_count);
        scores->boards[scores->board_count++] = (TopTen){.table = table};
    }
}

static TopTen *find_board(const Scores *scores, const ScoreTable *table) {
    const int place = hash_index_find(&scores->places, score_table_hash(table));
    return place == NOT_INDEXED ? NULL : &scores->boards[place];
}

static bool is_of_other_day(const TopTen *board, const ScoreTable *table) {
    return score_table_has_date(table) && SDL_strcmp(board->table.variant, table->variant) != 0;
}

static void follow_day(const Scores *scores, const Score *entry) {
    TopTen *board = score_table_has_date(&entry->table) ? find_board(scores, &entry->table) : NULL;
    if (board && SDL_strcmp(board->mod, entry->mod) == 0 && entry->made >= board->newest) {
        board->newest = entry->made;
        SDL_strlcpy(board->table.variant, entry->table.variant, sizeof board->table.variant);
    }
}

static void show_if_good_enough(const Scores *scores, const Score *entry) {
    TopTen *board = find_board(scores, &entry->table);
    if (!board || SDL_strcmp(board->mod, entry->mod) != 0 ||
        is_of_other_day(board, &entry->table)) {
        return;
    }
    int place = board->count;
    for (; place > 0 && score_beats(entry, &board->best[place - 1]); place--) {
        if (place < SCORE_TABLE_SIZE) {
            board->best[place] = board->best[place - 1];
        }
    }
    if (place < SCORE_TABLE_SIZE) {
        board->best[place] = *entry;
        board->count = int_min(board->count + 1, SCORE_TABLE_SIZE);
    }
}

static void fill(const Scores *scores) {
    const RecordSet *all = &scores->records->all;
    for (int i = 0; i < scores->board_count; i++) {
        scores->boards[i].count = scores->boards[i].newest = 0;
    }
    for (int i = 0; i < all->lists[RECORD_ENTRY].count; i++) {
        follow_day(scores, record_set_at(all, RECORD_ENTRY, i));
    }
    for (int i = 0; i < all->lists[RECORD_ENTRY].count; i++) {
        show_if_good_enough(scores, record_set_at(all, RECORD_ENTRY, i));
    }
}

// Takes out what the tables show of that entry. False if it has lost ground, so that another, which
// is not on show, may now have a place.
static bool take_out(const Scores *scores, const Score *entry) {
    for (TopTen *board = scores->boards; board < scores->boards + scores->board_count; board++) {
        for (Score *shown = board->best; shown < board->best + board->count; shown++) {
            if (shown->seat == entry->seat && shown->credit == entry->credit &&
                SDL_strcmp(shown->run, entry->run) == 0) {
                const bool holds = entry->score >= shown->score &&
                                   score_table_equals(&entry->table, &shown->table) &&
                                   SDL_strcmp(entry->mod, shown->mod) == 0;
                board->count--;
                SDL_memmove(shown, shown + 1,
                            (size_t)(board->best + board->count - shown) * sizeof *shown);
                return holds;
            }
        }
    }
    return true;
}

static void follow(void *scores, const Score *entry) {
    if (entry && !score_table_has_date(&entry->table) && take_out(scores, entry)) {
        show_if_good_enough(scores, entry);
    } else {
        fill(scores);
    }
}

void scores_open(Scores *scores, Records *records) {
    scores->records = records;
    records->listener = follow;
    records->listener_user = scores;
    fill(scores);
}

void scores_set_mod(Scores *scores, const char *game, const char *mod) {
    for (int i = 0; i < scores->board_count; i++) {
        if (SDL_strcmp(scores->boards[i].table.game, game) == 0) {
            SDL_strlcpy(scores->boards[i].mod, mod, MOD_ID_SIZE);
        }
    }
    fill(scores);
}

void scores_close(Scores *scores) {
    if (scores->records) {
        scores->records->listener = NULL;
    }
    free(scores->boards);
    hash_index_free(&scores->places);
    *scores = (Scores){0};
}

const Score *scores_at(const Scores *scores, const ScoreTable *table, int place) {
    const TopTen *board = find_board(scores, table);
    return board && place < board->count && !is_of_other_day(board, table) ? &board->best[place]
                                                                           : NULL;
}

int32_t scores_best(const Scores *scores, const char *game) {
    int32_t best = 0;
    for (const TopTen *board = scores->boards; board < scores->boards + scores->board_count;
         board++) {
        if (board->count > 0 && !board->table.mode[0] && SDL_strcmp(board->table.game, game) == 0) {
            best = int_max(best, board->best[0].score);
        }
    }
    return best;
}

Phrase scores_title(const Scores *scores, const Lang *lang, const ScoreTable *table) {
    const TopTen *board = find_board(scores, table);
    const Phrase title = score_table_title(lang, board ? &board->table : table);
    if (!board || !board->mod[0]) {
        return title;
    }
    return phrase("%s%s%s", title.text, title.text[0] ? " · " : "", lang_text(lang, "shell.mod"));
}

// An entry that has been cleared meanwhile is not brought back.
void scores_rename(Scores *scores, const Score *entry, const char *name) {
    const Score subject = *entry; // Refreshing may move it.
    records_refresh(scores->records);
    const Score *known = record_set_find(&scores->records->all, RECORD_ENTRY, &subject);
    if (known) {
        records_put_renamed(scores->records, *known, name);
    }
}

#include "shell/records/pruning.h"

#include "base/memory.h"

#include <SDL3/SDL.h>

static Hash version_key(const char *game, const char *mod) {
    return hash_add_text(hash_text(game), mod);
}

// Of the versions that share a game and a name, the current one is the last that was played.
static HashIndex current_mods(const RecordSet *set) {
    HashIndex latest = {0};
    HashIndex current = {0};
    const ModRecord *mods = set->lists[RECORD_MOD].items;
    const int count = set->lists[RECORD_MOD].count;
    for (int i = 0; i < count; i++) {
        const Hash family = version_key(mods[i].game, mods[i].name);
        const int other = hash_index_find(&latest, family);
        if (other == NOT_INDEXED || mods[i].played > mods[other].played) {
            hash_index_set(&latest, family, i);
        }
    }
    for (int i = 0; i < count; i++) {
        if (hash_index_find(&latest, version_key(mods[i].game, mods[i].name)) == i) {
            hash_index_set(&current, version_key(mods[i].game, mods[i].mod), i);
        }
    }
    hash_index_free(&latest);
    return current;
}

static const char *text_of(RecordKind kind, const void *record, const char *key) {
    const Field *field = schema_find(record_types[kind].schema, key);
    return field ? field_address(field, record, 0) : "";
}

static Weighed weigh(RecordKind kind, const void *record, const HashIndex *current) {
    const size_t offset = record_types[kind].moment_offset;
    const char *mod = text_of(kind, record, "mod");
    Weighed weighed = {
        .kind = kind,
        .record = record,
        .worth = kind == RECORD_RUN || kind == RECORD_ENTRY ? WORTH_SPARE : WORTH_KEEPING,
        .moment = offset ? *(const Moment *)(const void *)((const char *)record + offset) : 0};
    if (mod[0] &&
        hash_index_find(current, version_key(text_of(kind, record, "game"), mod)) == NOT_INDEXED) {
        weighed.worth = WORTH_OLD_MOD;
    }
    return weighed;
}

static int best_first(const void *a, const void *b) {
    const Score *first = ((const Weighed *)a)->record;
    const Score *second = ((const Weighed *)b)->record;
    return score_beats(second, first) - score_beats(first, second);
}

// Counts one more in that group, and returns whether it is among the first BEST_KEPT.
static bool is_among_best(HashIndex *counts, Hash group) {
    const int before = int_max(0, hash_index_find(counts, group));
    hash_index_set(counts, group, before + 1);
    return before < BEST_KEPT;
}

static void raise_best_entries(Weighed *entries, int count) {
    HashIndex counts = {0};
    SDL_qsort(entries, (size_t)count, sizeof *entries, best_first);
    for (Weighed *entry = entries; entry < entries + count; entry++) {
        const Score *score = entry->record;
        const Hash players = hash_add_text(
            hash_add_text(score_table_hash(&score->table), score->mod), score->player);
        const bool is_players_best = is_among_best(&counts, players);
        const bool is_names_best = is_among_best(&counts, hash_add_text(players, score->name));
        if (entry->worth == WORTH_SPARE && is_names_best) {
            entry->worth = is_players_best ? WORTH_KEEPING : WORTH_NAME_BEST;
        }
    }
    hash_index_free(&counts);
}

static int first_to_go(const void *a, const void *b) {
    const Weighed *first = a;
    const Weighed *second = b;
    if (first->worth != second->worth) {
        return (int)first->worth - (int)second->worth;
    }
    return (first->moment > second->moment) - (first->moment < second->moment);
}

Weighed *pruning_weigh(const RecordSet *set) {
    Weighed *list = memory_new((size_t)record_set_count(set), sizeof *list);
    HashIndex current = current_mods(set);
    int count = 0;
    for (RecordKind kind = 0; kind < RECORD_KINDS; kind++) {
        const int first = count;
        for (int i = 0; i < set->lists[kind].count; i++) {
            list[count++] = weigh(kind, record_set_at(set, kind, i), &current);
        }
        if (kind == RECORD_ENTRY) {
            raise_best_entries(list + first, count - first);
        }
    }
    SDL_qsort(list, (size_t)count, sizeof *list, first_to_go);
    hash_index_free(&current);
    return list;
}

// Several records can name one replay, which is counted once. Returns whether it is to be kept.
static bool fits(HashIndex *replays, int64_t *bytes, const ReplayFile *file, Worth worth) {
    const Hash name = hash_text(file->replay);
    if (hash_index_find(replays, name) == NOT_INDEXED) {
        *bytes += file->replay_bytes;
        const bool is_kept =
            *bytes <= MOST_REPLAY_BYTES || worth == WORTH_KEEPING || file->replay_bytes == 0;
        hash_index_set(replays, name, is_kept);
    }
    return hash_index_find(replays, name) != 0;
}

LOADED_LATER RecordSet pruning_keep(const RecordSet *set) {
    Weighed *list = pruning_weigh(set);
    RecordSet kept = {0};
    HashIndex replays = {0};
    int64_t bytes = 0;
    for (int i = record_set_count(set) - 1, count = 0; i >= 0; i--, count++) {
        if (count >= MOST_RECORDS && list[i].worth != WORTH_KEEPING) {
            break;
        }
        AnyRecord record;
        SDL_memcpy(&record, list[i].record, record_types[list[i].kind].size);
        ReplayFile *file = record_replay(list[i].kind, &record);
        if (file && !fits(&replays, &bytes, file, list[i].worth)) {
            *file = (ReplayFile){0};
        }
        record_set_put(&kept, list[i].kind, &record);
    }
    hash_index_free(&replays);
    free(list);
    return kept;
}

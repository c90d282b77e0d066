#include "shell/records/roster.h"

#include "base/letters.h"
#include "base/memory.h"

#include <SDL3/SDL.h>

static const PlayerRecord *player_at(const RecordSet *set, int index) {
    return index < set->lists[RECORD_PLAYER].count ? record_set_at(set, RECORD_PLAYER, index)
                                                   : NULL;
}

const PlayerRecord *roster_find(const RecordSet *set, const char *id) {
    PlayerRecord subject = {0};
    SDL_strlcpy(subject.player, id, sizeof subject.player);
    return record_set_find(set, RECORD_PLAYER, &subject);
}

const PlayerRecord *roster_find_name(const RecordSet *set, const char *name) {
    const PlayerRecord *player;
    for (int i = 0; (player = player_at(set, i)); i++) {
        if (name[0] && !player->removed && SDL_strcasecmp(player->name, name) == 0) {
            break;
        }
    }
    return player;
}

bool roster_has_prizes(const RecordSet *set, const char *id) {
    bool has = false;
    for (int i = 0; i < set->lists[RECORD_LEVEL].count; i++) {
        const LevelRecord *level = record_set_at(set, RECORD_LEVEL, i);
        has |= level->rating > 0 && SDL_strcmp(level->player, id) == 0;
    }
    for (int i = 0; i < set->lists[RECORD_MEDAL].count; i++) {
        const MedalRecord *medal = record_set_at(set, RECORD_MEDAL, i);
        has |= medal->earned && SDL_strcmp(medal->player, id) == 0;
    }
    return has;
}

bool roster_has_earnings(const RecordSet *set, const char *id) {
    for (RecordKind kind = RECORD_ENTRY; kind <= RECORD_MONTH; kind++) {
        for (int i = 0; i < set->lists[kind].count; i++) {
            if (SDL_strcmp(record_player(kind, record_set_at(set, kind, i)), id) == 0) {
                return true;
            }
        }
    }
    return false;
}

static int earliest_first(const void *a, const void *b) {
    const PlayerRecord *first = a;
    const PlayerRecord *second = b;
    return first->created != second->created ? first->created - second->created
                                             : SDL_strcmp(first->name, second->name);
}

static bool is_listed(const RecordSet *set, const PlayerRecord *player) {
    return !player->removed && (player->name[0] || roster_has_earnings(set, player->player));
}

Roster roster_list(const RecordSet *set) {
    Roster roster = {0};
    for (int i = 0; player_at(set, i) && roster.count < COUNT_OF(roster.list); i++) {
        if (is_listed(set, player_at(set, i))) {
            roster.list[roster.count++] = *player_at(set, i);
        }
    }
    SDL_qsort(roster.list, (size_t)roster.count, sizeof roster.list[0], earliest_first);
    return roster;
}

static const PlayerRecord *find_identity(const RecordSet *set, const char *identity) {
    const PlayerRecord *player;
    for (int i = 0; (player = player_at(set, i)); i++) {
        if (identity[0] && SDL_strcmp(player->identity, identity) == 0) {
            break;
        }
    }
    return player;
}

// The first player of a device on which nothing has been done is the other's first player.
static const char *id_here(const RecordSet *own, const RecordSet *players,
                           const PlayerRecord *theirs) {
    const PlayerRecord *known = find_identity(players, theirs->identity);
    const PlayerRecord *first = roster_find(players, FIRST_PLAYER);
    if (!known && !theirs->removed) {
        known = roster_find_name(players, theirs->name);
    }
    if (known) {
        return known->player;
    }
    const bool takes_first = SDL_strcmp(theirs->player, FIRST_PLAYER) == 0 &&
                             !(first && first->identity[0]) &&
                             !roster_has_earnings(own, FIRST_PLAYER);
    return takes_first || !theirs->identity[0] ? theirs->player : theirs->identity;
}

// Their name, face and help come with them if they are the same person's, and later.
static PlayerRecord joined_player(const PlayerRecord *own, const PlayerRecord *theirs) {
    const bool is_same = SDL_strcmp(own->identity, theirs->identity) == 0;
    const bool takes_theirs = is_same ? theirs->changed > own->changed : !own->identity[0];
    PlayerRecord joined = takes_theirs ? *theirs : *own;
    joined.removed = own->removed && theirs->removed;
    return joined;
}

static Newcomer receive(const RecordSet *own, const RecordSet *players, PlayerRecord theirs,
                        bool has_room) {
    Newcomer newcomer = {0};
    SDL_strlcpy(newcomer.their_id, theirs.player, RECORD_ID_SIZE);
    letters_make_name(theirs.name, SCORE_NAME_SIZE, SCORE_NAME_LETTERS);
    const Phrase id = phrase("%s", id_here(own, players, &theirs));
    SDL_strlcpy(theirs.player, id.text, RECORD_ID_SIZE);
    const PlayerRecord *known = roster_find(players, id.text);
    PlayerRecord *record = &newcomer.record;
    *record = known ? joined_player(known, &theirs) : theirs;
    const bool arrives = !record->removed && record->name[0] && !(known && is_listed(own, known));
    newcomer.is_new = arrives && has_room;
    newcomer.lacks_room = arrives && !has_room;
    record->removed |= newcomer.lacks_room;
    if (known && record_compare(RECORD_PLAYER, record, known) != 0) {
        record->changed = int_max(record->changed, int_min(known->changed, INT32_MAX - 1) + 1);
    }
    return newcomer;
}

Newcomers roster_receive(const RecordSet *own, const RecordSet *theirs) {
    Newcomers newcomers = {
        .list = memory_new((size_t)theirs->lists[RECORD_PLAYER].count + 1, sizeof(Newcomer))};
    RecordSet players = {0};
    int room = MOST_PLAYERS_KEPT - roster_list(own).count;
    for (int i = 0; player_at(own, i); i++) {
        record_set_put(&players, RECORD_PLAYER, player_at(own, i));
    }
    for (; player_at(theirs, newcomers.count); newcomers.count++) {
        Newcomer *newcomer = &newcomers.list[newcomers.count];
        *newcomer = receive(own, &players, *player_at(theirs, newcomers.count), room > 0);
        room -= newcomer->is_new;
        record_set_put(&players, RECORD_PLAYER, &newcomer->record);
    }
    record_set_free(&players);
    return newcomers;
}

void roster_translate(const Newcomers *newcomers, char *id) {
    for (int i = 0; i < newcomers->count; i++) {
        if (SDL_strcmp(newcomers->list[i].their_id, id) == 0) {
            SDL_strlcpy(id, newcomers->list[i].record.player, RECORD_ID_SIZE);
            return;
        }
    }
}

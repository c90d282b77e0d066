#include "shell/players/players.h"

#include "base/letters.h"
#include "engine/assets/assets.h"
#include "platform/random.h"

const Colour player_colours[PLAYER_COLOURS] = {0xf0508cff, 0x2f9be8ff, 0x3cb86aff,
                                               0xf09a28ff, 0x9a62e8ff, 0x20b4b4ff};

static const RecordSet *all_of(const Players *players) {
    return &players->records->all;
}

static bool is_here(const Players *players, const char *id) {
    const PlayerRecord *player = roster_find(all_of(players), id);
    return player ? !player->removed : SDL_strcmp(id, FIRST_PLAYER) == 0;
}

static void give_id(char *id) {
    SDL_snprintf(id, RECORD_ID_SIZE, "%016llx", (unsigned long long)random_bits());
}

// Once everyone has been removed, there is a nameless player again.
static Phrase first_who_is_here(Players *players) {
    const PlayerRecord *first = NULL;
    for (int i = 0; i < all_of(players)->lists[RECORD_PLAYER].count; i++) {
        const PlayerRecord *player = record_set_at(all_of(players), RECORD_PLAYER, i);
        const bool is_earlier =
            !first || !first->name[0] || (player->name[0] && player->created < first->created);
        first = !player->removed && is_earlier ? player : first;
    }
    if (first || is_here(players, FIRST_PLAYER)) {
        return phrase("%s", first ? first->player : FIRST_PLAYER);
    }
    PlayerRecord nameless = {0};
    give_id(nameless.player);
    players_put(players, nameless);
    return phrase("%s", nameless.player);
}

void players_follow(Players *players) {
    char *current = players->current->player;
    const char *chosen = players->host->is_public ? FIRST_PLAYER : players->settings->now.player;
    const bool stands = players->host->is_public || is_here(players, chosen);
    if (stands ? SDL_strcmp(current, chosen) == 0 : is_here(players, current)) {
        return;
    }
    SDL_strlcpy(current, stands ? chosen : first_who_is_here(players).text, RECORD_ID_SIZE);
    SDL_zeroa(players->company);
    SDL_zeroa(players->wearers);
    SDL_strlcpy(players->wearers[0], current, RECORD_ID_SIZE);
    players->has_new_wearers = true;
}

void players_close(Players *players) {
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        takings_free(&players->takings[seat]);
    }
}

PlayerRecord players_get(const Players *players, const char *id) {
    const PlayerRecord *known = roster_find(all_of(players), id);
    PlayerRecord player = known ? *known : (PlayerRecord){0};
    SDL_strlcpy(player.player, id, sizeof player.player);
    if (players->host->is_public) {
        player.name[0] = '\0';
    }
    return player;
}

PlayerRecord players_current(const Players *players) {
    return players_get(players, players->current->player);
}

void players_put(Players *players, PlayerRecord player) {
    const PlayerRecord *known = roster_find(all_of(players), player.player);
    if (known && !player.name[0]) { // A cabinet is not told the name, and must not lose it.
        SDL_strlcpy(player.name, known->name, sizeof player.name);
    }
    player.changed = records_now(players->records);
    records_put(players->records, RECORD_PLAYER, &player);
}

void players_choose(Players *players, const char *id) {
    SDL_strlcpy(players->settings->now.player, id, RECORD_ID_SIZE);
    settings_changed(players->settings);
    players_follow(players);
}

void players_remove(Players *players, const char *id) {
    PlayerRecord player = players_get(players, id);
    player.removed = true;
    players_put(players, player);
    players_follow(players);
}

static void add_face(Faces *faces, const char *name) {
    bool is_new = faces->count < MOST_FACES;
    for (int i = 0; i < faces->count; i++) {
        is_new &= SDL_strcmp(faces->list[i], name) != 0;
    }
    if (is_new) {
        faces->list[faces->count++] = name;
    }
}

// The games take turns, so that the first few players have faces from all of them.
Faces players_faces(const Players *players) {
    Faces faces = {0};
    for (int turn = 0; turn < MOST_FACES; turn++) {
        for (const Game *const *game = players->games; *game; game++) {
            if (turn < names_count((*game)->faces)) {
                add_face(&faces, (*game)->faces[turn]);
            }
        }
    }
    const Assets *assets = players->assets;
    for (const Asset *asset = assets->list; asset < assets->list + assets->count; asset++) {
        if (asset->kind == ASSET_PICTURE && asset->mod) {
            add_face(&faces, asset->name);
        }
    }
    return faces;
}

// They get the first face that nobody has, and the next colour.
static void welcome(Players *players, PlayerRecord *player) {
    const Roster roster = roster_list(all_of(players));
    const Faces faces = players_faces(players);
    int named = 0;
    for (int i = 0; i < roster.count; i++) {
        named += roster.list[i].name[0] != '\0';
    }
    for (int i = faces.count - 1; i >= 0; i--) {
        bool is_free = true;
        for (int other = 0; other < roster.count; other++) {
            is_free &= SDL_strcmp(roster.list[other].face, faces.list[i]) != 0;
        }
        if (is_free) {
            SDL_strlcpy(player->face, faces.list[i], sizeof player->face);
        }
    }
    give_id(player->identity);
    player->colour = (int32_t)(player_colours[named % PLAYER_COLOURS] >> 8);
    player->created = records_now(players->records);
}

// Their entries follow, unless one has been given some other name.
LOADED_LATER void players_rename(Players *players, const char *id, const char *name) {
    PlayerRecord player = players_get(players, id);
    for (int i = 0; i < all_of(players)->lists[RECORD_ENTRY].count && player.name[0]; i++) {
        const Score entry = *(const Score *)record_set_at(all_of(players), RECORD_ENTRY, i);
        if (SDL_strcmp(entry.player, id) == 0 && SDL_strcmp(entry.name, player.name) == 0) {
            records_put_renamed(players->records, entry, name);
        }
    }
    if (!player.identity[0]) {
        welcome(players, &player);
    }
    SDL_strlcpy(player.name, name, sizeof player.name);
    players_put(players, player);
}

bool players_have_room(const Players *players) {
    return roster_list(all_of(players)).count < MOST_PLAYERS_KEPT;
}

PlayerRecord players_add(Players *players, const char *name) {
    PlayerRecord player = players_current(players);
    if (player.name[0]) {
        give_id(player.player);
    }
    players_rename(players, player.player, name);
    return players_get(players, player.player);
}

LOADED_LATER bool players_start_as(Players *players, const char *name, Error *error) {
    const Phrase clean = letters_name(name, SCORE_NAME_LETTERS);
    const PlayerRecord *known = roster_find_name(all_of(players), clean.text);
    if (!known && !players_have_room(players)) {
        return error_add(error, "--player: nobody is called '%s', and there are %d players already",
                         clean.text, MOST_PLAYERS_KEPT);
    }
    const PlayerRecord player = known ? *known : players_add(players, clean.text);
    Options *const copies[] = {&players->settings->now, &players->settings->allowed,
                               &players->settings->saved};
    for (int i = 0; i < COUNT_OF(copies); i++) {
        SDL_strlcpy(copies[i]->player, player.player, RECORD_ID_SIZE);
    }
    players_follow(players);
    return true;
}

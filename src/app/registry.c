#include "app/registry.h"

#include "config/binder.h"
#include "shell/service/service.h"

#define GAME(id) extern const Game id##_game;
#include <built_games.def>
#undef GAME

const Game *const registry_games[] = {
#define GAME(id) &id##_game,
#include <built_games.def>
#undef GAME
    NULL,
};
_Static_assert(COUNT_OF(registry_games) - 1 <= MAX_GAMES, "raise MAX_GAMES");

const char *const registry_data_groups[] = {
    "shell",
#define GAME(id) #id,
#include <built_games.def>
#undef GAME
    NULL,
};

static const SceneType *const shell_scenes[] = {
    &preload_scene,
    &logo_scene,
    &lobby_scene,
    &pause_scene,
    &offer_scene,
    &scores_scene,
    &name_scene,
    &quit_scene,
    &leave_scene,
    &leave_challenge_scene,
    &join_scene,
    &players_scene,
    &player_scene,
    &assists_scene,
    &who_scene,
    &give_scene,
    &card_scene,
    &remove_player_scene,
    &removed_players_scene,
    &modes_scene,
    &map_scene,
    &goal_scene,
    &ghosts_scene,
    &tally_scene,
    &custom_scene,
    &bad_level_scene,
    &custom_options_scene,
    &custom_sending_scene,
    &custom_shelf_scene,
    &custom_removal_scene,
    &shelf_scene,
    &calendar_scene,
    &party_scene,
    &entrant_scene,
    &phones_scene,
    &cup_scene,
    &leave_cup_scene,
    &briefing_scene,
    &round_scene,
    &podium_scene,
    &online_scene,
    &room_scene,
    &code_scene,
    &arrival_scene,
    &parted_scene,
    &walk_out_scene,
    &leave_room_scene,
    &sharing_scene,
    &shared_tables_scene,
    &attract_scene,
    &viewer_scene,
    &challenges_scene,
    &unlock_scene,
    &wizard_scene,
    &service_scene,
    &service_video_scene,
    &service_crt_scene,
    &service_audio_scene,
    &service_controls_scene,
    &service_bindings_scene,
    &service_bind_scene,
    &service_operator_scene,
    &service_test_scene,
    &service_game_scene,
    &service_comfort_scene,
    &service_system_scene,
    &service_clear_scene,
    &service_calibration_scene,
    &service_coins_scene,
    &service_clear_till_scene,
    &coin_scene,
    &mods_scene,
    &merge_scene,
    &waiting_scene,
    &drop_waiting_scene,
};

const Game *registry_game(const char *id) {
    const int index = binder_find_name(REGISTRY_IDS, id);
    return index < 0 ? NULL : registry_games[index];
}

bool registry_refuse(const char *id, Error *error) {
    char ids[160];
    binder_join_names(REGISTRY_IDS, ids, sizeof ids);
    return error_add(error, "there is no game '%.40s'; the games are %s", id, ids);
}

const SceneType *registry_first_scene(const Game *game, const char *mode) {
    if (rules_mode(game->rules, int_max(0, rules_find_mode(game->rules, mode))).rounds) {
        return &party_scene;
    }
    const Making making =
        rules_mode(game->rules, int_max(0, rules_find_mode(game->rules, mode))).making;
    if (making != MADE_STOCK) {
        return making == MADE_PACK ? &map_scene : &custom_shelf_scene;
    }
    return game->levels && rules_find_mode(game->rules, mode) > 0 ? &modes_scene : game->scenes[0];
}

const SceneType *registry_scene_at(int index, const Game **game) {
    *game = NULL;
    if (index < COUNT_OF(shell_scenes)) {
        return shell_scenes[index];
    }
    index -= COUNT_OF(shell_scenes);
    for (const Game *const *owner = registry_games; *owner; owner++) {
        for (const SceneType *const *scene = (*owner)->scenes; *scene; scene++) {
            if (index-- == 0) {
                *game = *owner;
                return *scene;
            }
        }
    }
    return NULL;
}

const SceneType *registry_scene(const char *name, const Game **game) {
    const SceneType *scene;
    for (int i = 0; (scene = registry_scene_at(i, game)); i++) {
        if (SDL_strcasecmp(scene->name, name) == 0) {
            break;
        }
    }
    return scene;
}

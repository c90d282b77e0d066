#include "games/selva/scenes/scenes.h"

const Game selva_game = {
    .rules = &selva_rules,
    .title = "Guardián de la Selva",
    .scenes = (const SceneType *const[]){&selva_home_scene, &selva_options_scene, &selva_help_scene,
                                         &selva_credits_scene, &selva_play_scene, &selva_end_scene,
                                         &selva_verdict_scene, &selva_ending_scene, NULL},
    .menu = &selva_home_scene,
    .is_aimed = true,
    .play = &selva_play_scene,
    .levels = &selva_level_art,
    .party = &selva_party_art,
    .buttons = BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN | BUTTON_FIRE,
    .check_files = selva_check_credits,
    .faces = (const char *const[]){"selva/jaguar-0", "selva/toucan-0", "selva/frog-0",
                                   "selva/hero-happy", "selva/owl-rise", "selva/turtle-0",
                                   "selva/butterfly-0", "selva/fish-0", NULL},
    .view_size = sizeof(SelvaView),
    .view_tick = selva_view_tick,
    .view_draw = selva_view_draw,
    .view_hud = selva_view_hud,
};

#include "games/estrellitas/rules/estrellitas.h"
#include "games/estrellitas/scenes/scenes.h"
#include "games/estrellitas/view/view.h"

const Game estrellitas_game = {
    .rules = &estrellitas_rules,
    .title = "Caza de Estrellitas",
    .scenes = (const SceneType *const[]){&estrellitas_start_scene, &estrellitas_play_scene,
                                         &estrellitas_end_scene, &estrellitas_verdict_scene,
                                         &estrellitas_ending_scene, NULL},
    .menu = &estrellitas_start_scene,
    .play = &estrellitas_play_scene,
    .levels = &estrellitas_level_art,
    .party = &estrellitas_party_art,
    .buttons = BUTTON_LEFT | BUTTON_RIGHT,
    .faces = (const char *const[]){"estrellitas/star-yellow", "estrellitas/bag-happy",
                                   "estrellitas/big-cloud3", "estrellitas/bag2-happy",
                                   "estrellitas/star-blue", "estrellitas/bag-happy-kitten", NULL},
    .view_size = sizeof(EstrellitasView),
    .view_tick = estrellitas_view_tick,
    .view_draw = estrellitas_view_draw,
    .view_hud = estrellitas_view_hud,
};

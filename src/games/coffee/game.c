#include "games/coffee/scenes/scenes.h"

const Game coffee_game = {
    .rules = &coffee_rules,
    .title = "Coffee Crisis Arcade Edition",
    .scenes =
        (const SceneType *const[]){&coffee_intro_scene, &coffee_title_scene, &coffee_options_scene,
                                   &coffee_instructions_scene, &coffee_scores_scene,
                                   &coffee_credits_scene, &coffee_demo_scene, &coffee_logo_scene,
                                   &coffee_play_scene, &coffee_results_scene, NULL},
    .menu = &coffee_title_scene,
    .play = &coffee_play_scene,
    .attracts = true,
    .font = BIG_FONT,
    .shader = SHADER_CRTPI,
    .view_size = sizeof(CoffeeView),
    .view_tick = coffee_view_tick,
    .view_draw = coffee_view_draw,
};

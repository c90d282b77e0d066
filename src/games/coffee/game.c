#include "games/coffee/scenes/scenes.h"

#include "shell/scenes/logo.h"

enum { SECOND = TICKS_PER_SECOND, DEMO_TICKS = 2000 };

static const AttractStep attract_steps[] = {
    {.scene = &coffee_title_scene, .ticks = 15 * SECOND},
    {.scene = &coffee_demo_scene, .ticks = DEMO_TICKS},
    {.scene = &coffee_scores_scene, .ticks = 10 * SECOND},
    {.scene = &coffee_title_scene, .ticks = 15 * SECOND},
    {.scene = &coffee_instructions_scene, .ticks = 12 * SECOND},
    {.scene = &coffee_logo_scene, .ticks = 2 * LOGO_TICKS},
    {.scene = &coffee_intro_scene, .ticks = INTRO_TICKS},
    {0},
};

const Game coffee_game = {
    .rules = &coffee_rules,
    .title = "Coffee Crisis Arcade Edition",
    .scenes =
        (const SceneType *const[]){&coffee_intro_scene, &coffee_title_scene, &coffee_options_scene,
                                   &coffee_instructions_scene, &coffee_scores_scene,
                                   &coffee_credits_scene, &coffee_demo_scene, &coffee_logo_scene,
                                   &coffee_play_scene, &coffee_results_scene, &coffee_ending_scene,
                                   &coffee_more_scene, NULL},
    .menu = &coffee_title_scene,
    .play = &coffee_play_scene,
    .attract = &(const AttractCycle){.steps = attract_steps, .transition = TRANSITION_SQUARES},
    .levels = &coffee_level_art,
    .party = &coffee_party_art,
    .buttons = BUTTON_LEFT | BUTTON_RIGHT | BUTTONS_FIRE,
    .faces = (const char *const[]){"coffee/hero1-face", "coffee/hero2-face", "coffee/tabe",
                                   "coffee/item-donut", NULL},
    .font = BIG_FONT,
    .shader = SHADER_CRTPI,
    .view_size = sizeof(CoffeeView),
    .view_tick = coffee_view_tick,
    .view_draw = coffee_view_draw,
    .view_hud = coffee_view_hud,
};

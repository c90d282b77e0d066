// What each mode has of its own in looks and sound.
#include "engine/motion.h"
#include "games/coffee/view/reactions.h"

static int stage_scenery(const Match *match) {
    return coffee_tuning(match)->stages[coffee_state(match)->stage].scenery;
}

static int room_scenery(const Match *match) {
    return coffee_state(match)->room.terrain.scenery;
}

// Each time of day lingers, and then turns into the next.
static void ease_stage(Match *match, bool at_once) {
    CoffeeView *view = match->view;
    const float power = fixed_to_float(coffee_progress(coffee_state(match), coffee_tuning(match)));
    const float stage = (float)coffee_state(match)->stage + power;
    approach(&view->day,
             progress(stage, 2.2F, 0.8F) + progress(stage, 4.6F, 0.8F) + progress(stage, 8.6F, 1),
             at_once ? 1 : 0.02F);
    approach(&view->power, power, 0.15F);
}

static void ease_room(Match *match, bool at_once) {
    (void)at_once;
    CoffeeView *view = match->view;
    view->day = coffee_room_day(view->scenery);
}

static bool is_won(const Match *match) {
    return ((const CoffeeView *)match->view)->banner == BANNER_COMPLETED;
}

static Phrase end_of_game(const Match *match, const Media *media, Phrase *caption) {
    if (is_won(match)) {
        *caption =
            lang_count(&media->lang, "coffee.bonus", coffee_tuning(match)->player.completion_bonus);
    }
    return phrase("%s", is_won(match) ? tr(media, "coffee.completed") : "GAME OVER");
}

static Phrase end_of_level(const Match *match, const Media *media, Phrase *caption) {
    (void)caption;
    const char *lost =
        coffee_state(match)->room.out_of_time ? "coffee.out_of_time" : "coffee.knocked_out";
    return phrase("%s", tr(media, is_won(match) ? "coffee.room_cleared" : lost));
}

#define LEVEL_VIEW                                                                                 \
    .scenery = room_scenery, .ease = ease_room, .find_music = react_with_room_music,               \
    .last_words = end_of_level, .won_music = "coffee/cleared", .lost_music = "coffee/failed",      \
    .won_flash = 0.4F

const ModeView *coffee_mode_view(const Match *match) {
    static const ModeView views[COFFEE_MODES] = {
        [MODE_ORIGINAL] = {.scenery = stage_scenery,
                           .ease = ease_stage,
                           .find_music = react_with_theme,
                           .draw_middle = coffee_draw_stage,
                           .last_words = end_of_game,
                           .won_music = "coffee/win",
                           .lost_music = "coffee/lose",
                           .won_flash = 1},
        [MODE_STORY] = {LEVEL_VIEW, .draw_middle = coffee_draw_level, .has_factory = true},
        [MODE_ENDLESS] = {.scenery = room_scenery,
                          .ease = ease_room,
                          .find_music = react_with_room_music,
                          .draw_middle = coffee_draw_wave,
                          .last_words = end_of_game,
                          .won_music = "coffee/win",
                          .lost_music = "coffee/lose",
                          .won_flash = 1,
                          .announces_waves = true},
        [MODE_ENCORE] = {LEVEL_VIEW, .draw_middle = coffee_draw_level,
                         .room_music = "coffee/encore", .levels_before = STORY_LEVELS},
        [MODE_DAILY] = {LEVEL_VIEW, .draw_middle = coffee_draw_daily, .room_music = "coffee/daily"},
        [MODE_CUSTOM] = {LEVEL_VIEW, .draw_middle = coffee_draw_custom},
        [MODE_PACK] = {LEVEL_VIEW, .draw_middle = coffee_draw_level},
    };
    return &views[match->run.options.mode];
}

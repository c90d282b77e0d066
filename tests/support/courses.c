#include "support/courses.h"
#include "support/saved.h"

#include "engine/audio/output.h"
#include "shell/play/play.h"
#include "support/hands.h"

void course_draw_in_every_language(void) {
    for (int i = 0; lang_code(rig->ctx.assets, i); i++) {
        rig->ctx.lang.code = lang_code(rig->ctx.assets, i);
        rig_ticks(1);
        app_draw(rig, 0.5F);
    }
}

void course_play_and_draw(int stride, int most_ticks) {
    rig_seat_bots(BOT_EXPERT);
    for (int ticks = 0; rig->ctx.play.running && ticks < most_ticks; ticks += stride) {
        rig_ticks(stride);
        course_draw_in_every_language();
    }
}

void course_draw_every_level(const char *mode, int stride) {
    const Rules *rules = rig->ctx.game->rules;
    audio_connect(rig->ctx.audio);
    for (int level = 1; level <= rules_last_stage(rules, rules_find_mode(rules, mode)); level++) {
        const PlayRequest request = {.mode = mode, .seats = 3, .stage = level};
        director_show(&rig->director, &rig->ctx, play_go(&rig->ctx, request, TRANSITION_CUT));
        rig_wait_for("goal", 5);
        for (int turned = 0; turned < 2; turned++) {
            rig_resize(turned ? 320 : 240, turned ? 240 : 320);
            course_draw_in_every_language();
        }
        rig_settle();
        rig_tap_key(SDL_SCANCODE_RETURN);
        course_play_and_draw(stride, 20000);
        assert_string_equal(rig_scene(), "tally");
    }
}

void course_play_first_level_with_every_device(const char *menu, const char *button,
                                               const char *mode) {
    static const char *const sizes[] = {"390x844", "844x390"};
    for (int i = 0; i < 2 * (DEVICE_TOUCH + 1); i++) {
        rig_forget_records();
        rig_open(phrase("--scene %s --seed 1 --window %s", menu, sizes[i % 2]).text);
        SDL_Joystick *pad = hands_take((Device)(i / 2));
        hands_choose(button);
        hands_choose("1 jugador");
        rig_wait_for("map", 60);
        hands_choose("1-1");
        rig_wait_for("goal", 60);
        hands_choose("JUEGA");
        rig_seat_bots(BOT_EXPERT);
        rig_wait_for("tally", 4000);
        assert_int_equal(saved_level(rig->ctx.game->rules->id, mode, 1).cleared, 1);
        assert_int_equal(rig_entry_count(), 0);
        if (pad) {
            rig_unplug_pad(pad);
        }
    }
}

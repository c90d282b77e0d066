// A press belongs to the screen on which it began, however it is hammered, held or doubled.
#include "support/check.h"
#include "support/rig.h"

#include "app/registry.h"
#include "engine/motion.h"
#include "shell/notices.h"
#include "shell/play/play.h"

typedef enum Hand { FINGER, MOUSE, KEY, PAD, HANDS } Hand;

static SDL_Joystick *pad;
static int controls_worked; // On any screen, since it was last cleared.

static void tick(void) {
    const int screens = rig->director.screens;
    const bool is_still = rig->director.pending.kind == NEXT_STAY && rig->director.curtain < 1;
    rig_ticks(1);
    controls_worked +=
        is_still && rig->director.screens == screens && (rig_ui()->chosen || rig_ui()->dragged);
}

static void set(Hand hand, Point at, bool down) {
    if (hand == FINGER) {
        rig_finger(down ? SDL_EVENT_FINGER_DOWN : SDL_EVENT_FINGER_UP, 1, at);
    } else if (hand == MOUSE) {
        rig_mouse(down, at);
    } else if (hand == KEY) {
        rig_key(SDL_SCANCODE_RETURN, down);
    } else {
        SDL_SetJoystickVirtualButton(pad, SDL_GAMEPAD_BUTTON_SOUTH, down);
    }
}

static void press(Hand hand, Point at, int down_ticks, int up_ticks) {
    set(hand, at, true);
    for (int i = 0; i < down_ticks; i++) {
        tick();
    }
    set(hand, at, false);
    for (int i = 0; i < up_ticks; i++) {
        tick();
    }
}

static Point aim_at(const UiNode *node) {
    ui_focus(&rig->director.layers[rig->director.depth - 1].ui, node->item.id, node->item.number);
    return rect_centre(ui_place(node));
}

static bool is_changing(int screens) {
    return rig->director.screens != screens || rig->director.pending.kind != NEXT_STAY;
}

// Once the hand has rested, one press works the control that has the focus.
static void check_deliberate_press(Hand hand) {
    rig_settle();
    const Ui *ui = rig_ui();
    const int screens = rig->director.screens;
    for (const UiNode *node = ui->nodes; node < ui->nodes + ui->count; node++) {
        if (node->role == UI_BUTTON && node->key == ui->focus && !ui->ignores_keys &&
            !is_changing(screens)) {
            controls_worked = 0;
            press(hand, aim_at(node), 1, 1);
            assert_true(controls_worked == 1 || is_changing(screens));
            return;
        }
    }
}

// Returns whether that control changes the screen.
static bool hammer(const UiNode *node, Hand hand, Rng *rng) {
    const Phrase what = phrase("%s of %s by hand %d", ui_whole_id(node).text, rig_scene(), hand);
    const Point at = aim_at(node);
    const int screens = rig->director.screens;
    const int gap = rng_between(rng, 1, BURST_REST_TICKS - 1);
    const int held = rng_below(rng, 3) == 0 ? 60 : rng_between(rng, 1, 4);
    press(hand, at, 1, 1);
    if (!is_changing(screens)) {
        return false;
    }
    int presses = rng_between(rng, 1, 6);
    while (rig->director.pending.kind != NEXT_STAY) {
        press(hand, at, 1, gap);
    }
    const int arrived = rig->director.screens;
    controls_worked = 0;
    for (; presses > 0; presses--) {
        press(hand, at, presses == 1 ? held : 1, presses == 1 ? 2 : gap);
    }
    if (controls_worked > 0 ||
        (is_changing(arrived) && rig->ctx.base != &preload_scene && rig->ctx.base != &logo_scene)) {
        fail_msg("%s, every %d ticks, acted on %s", what.text, gap, rig_scene());
    }
    check_deliberate_press(hand);
    return true;
}

static bool reopen(const SceneType *scene, const Game *game) {
    Context *ctx = &rig->ctx;
    rig->director.curtain = 0;
    play_choose_game(ctx, game);
    director_show(&rig->director, ctx, go_to(scene, TRANSITION_CUT));
    ctx->notices->ticks_left = 0;
    rig_settle();
    return director_scene(&rig->director) == scene && rig->director.pending.kind == NEXT_STAY;
}

// These end the program, start it again, or have it list another's files.
static bool is_drastic(const UiNode *node) {
    return strstr(" reset quit back_up merge_backup ", phrase(" %s ", node->item.id).text) &&
           (strstr(rig_scene(), "service") || strcmp(rig_scene(), "quit") == 0);
}

// Returns how many times the screen changed.
static int hammer_each_control(const SceneType *scene, const Game *game, Rng *rng) {
    int changes = 0;
    for (int index = 0; reopen(scene, game); index++) {
        while (index < rig_ui()->count &&
               (rig_ui()->nodes[index].role != UI_BUTTON || is_drastic(&rig_ui()->nodes[index]))) {
            index++;
        }
        if (index >= rig_ui()->count) {
            break;
        }
        for (Hand hand = 0; hand < HANDS && (hand == 0 || reopen(scene, game)); hand++) {
            const UiNode *node = &rig_ui()->nodes[index];
            const bool can_reach =
                index < rig_ui()->count && node->role == UI_BUTTON && !is_drastic(node) &&
                (hand < KEY || (ui_takes_focus(node) && !rig_ui()->ignores_keys));
            if (!can_reach || !hammer(node, hand, rng)) {
                break;
            }
            changes++;
        }
    }
    return changes;
}

TEST(no_control_that_changes_the_screen_also_acts_on_the_next) {
    rig_write("scores.yaml", "scores: [{game: selva, difficulty: 3, score: 50}]");
    rig_open("--scene lobby --lazy --window 844x600");
    pad = rig_plug_pad();
    rig->ctx.host.can_pick_file = rig->ctx.host.can_share = false;
    Rng rng = rng_seeded((uint32_t)rig->ctx.host.seed, RNG_BOT);
    const Game *game;
    const SceneType *scene;
    int changes = 0;
    for (int i = 0; (scene = registry_scene_at(i, &game)); i++) {
        game = game ? game : registry_games[i % 3];
        changes += hammer_each_control(scene, game, &rng);
    }
    print_message("%d changes of screen\n", changes);
    assert_true(changes > 500);
}

static void hammer_through_the_end(const Game *game, int mode, Hand hand, int gap) {
    Context *ctx = &rig->ctx;
    const PlayRequest request = {
        .mode = rules_mode(game->rules, mode).name, .stage = 1, .skips_goal = true};
    Rng rng = rng_seeded((uint32_t)gap, RNG_BOT);
    play_choose_game(ctx, game);
    rig->director.curtain = 0;
    director_show(&rig->director, ctx, WITH(go_to(game->play, TRANSITION_CUT), request));
    match_seat_bots(ctx->play.match, ALL_SEATS, BOT_IDLE);
    ctx->play.match->terms.earns = 0;
    // A thumb wanders over where the card's buttons will be.
    Point at = {422, 330};
    while (director_scene(&rig->director) == game->play) {
        press(hand, at, 1, gap);
        at = (Point){random_between(&rng, 250, 600), random_between(&rng, 200, 480)};
    }
    const int arrived = rig->director.screens;
    controls_worked = 0;
    for (int i = 0; i < 5; i++) {
        press(hand, (Point){random_between(&rng, 250, 600), random_between(&rng, 200, 480)}, 1,
              gap);
    }
    if (controls_worked > 0 || is_changing(arrived)) {
        fail_msg("hand %d, every %d ticks, acted on %s", hand, gap, rig_scene());
    }
    check_deliberate_press(hand);
}

TEST(fire_that_goes_on_after_a_round_does_nothing_on_its_card_at_any_rhythm) {
    rig_open("--scene lobby --lazy --window 844x600 --seed 3");
    pad = rig_plug_pad();
    Rng rng = rng_seeded((uint32_t)rig->ctx.host.seed, RNG_BOT);
    for (const Game *const *game = registry_games; *game; game++) {
        for (int mode = 0; mode < rules_mode_count((*game)->rules); mode++) {
            for (Hand hand = 0; hand < HANDS; hand++) {
                hammer_through_the_end(*game, mode, hand,
                                       hand == (Hand)mode ? 50 : rng_between(&rng, 2, 50));
            }
        }
    }
}

TEST(each_of_a_few_quick_escapes_goes_back_one_screen) {
    rig_open("--scene lobby --lazy");
    rig_press("service");
    rig_press("Controles");
    rig_press("Teclas");
    for (int depth = 3; depth >= 1; depth--) {
        rig_ticks(BURST_URGENT_REST_TICKS + 1);
        rig_tap_key(SDL_SCANCODE_ESCAPE);
        assert_int_equal(rig->director.depth, depth);
    }
}

TEST(steering_that_goes_on_after_a_round_moves_no_focus) {
    rig_open("estrellitas --scene estrellitas-play --lazy --seed 3");
    Hash focus = 0;
    for (int i = 0, after = 0; after < 6; i++) {
        const SDL_Scancode key = i % 2 ? SDL_SCANCODE_LEFT : SDL_SCANCODE_RIGHT;
        rig_key(key, true);
        for (int held = 0; held < 70; held++) {
            rig_ticks(1);
            focus = focus || rig->ctx.play.running ? focus : rig_ui()->focus;
        }
        rig_key(key, false);
        rig_ticks(5);
        after += focus != 0;
        assert_true(!focus || rig_ui()->focus == focus);
    }
}

TEST(nothing_moves_as_a_notice_goes) {
    rig_open("estrellitas --scene scores --lazy --window 667x375");
    const Rect before = rig_place("close");
    notice_say(rig->ctx.notices, "shell.lock_open");
    rig_ticks(2);
    const Rect shown = rig_place("close");
    assert_true(shown.y != before.y);
    rig_ticks(rig->ctx.notices->ticks_left + 2);
    assert_true(rig_place("close").x == shown.x && rig_place("close").y == shown.y);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(no_control_that_changes_the_screen_also_acts_on_the_next),
        RIG_TEST(fire_that_goes_on_after_a_round_does_nothing_on_its_card_at_any_rhythm),
        RIG_TEST(each_of_a_few_quick_escapes_goes_back_one_screen),
        RIG_TEST(steering_that_goes_on_after_a_round_moves_no_focus),
        RIG_TEST(nothing_moves_as_a_notice_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

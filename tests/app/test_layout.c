// Every scene's tree, in every language, over a seeded spread of windows.
#include "support/check.h"
#include "support/rig.h"

#include "app/registry.h"
#include "engine/motion.h"
#include "engine/video/frame.h"
#include "shell/play/levels.h"

enum { KNOWN_SIZES = 12, RANDOM_SIZES = 8 };
static const float SLACK = 1; // Points.

static Phrase where;
static int faults;

static void complain(const UiNode *node, const char *fault, const UiNode *other) {
    const Rect place = ui_place(node);
    print_message("%s: %s (%.0f,%.0f %.0fx%.0f) %s %s\n", where.text, ui_whole_id(node).text,
                  place.x, place.y, place.w, place.h, fault, other ? ui_whole_id(other).text : "");
    faults++;
}

// Only the measurements change, since a surface of 4K would be slow to draw in.
static void set_window(Point size) {
    rig->window_before = rig->ctx.screen.bounds = rig->ctx.screen.safe =
        (Rect){0, 0, size.x, size.y};
}

static bool has_words(const char *label) {
    const Phrase words = ui_words(label);
    bool has = false;
    for (const char *letter = words.text; *letter; letter++) {
        has |= SDL_isalnum((unsigned char)*letter) || (unsigned char)*letter == 0xc3;
    }
    return has;
}

static void check_place(const Ui *ui, const UiNode *node) {
    const Rect place = rect_grown(ui_place(node), -SLACK);
    if (place.x < 0 || place.y < 0 || place.x + place.w > ui->room.w ||
        place.y + place.h > ui->room.h || place.w <= 0 || place.h <= 0) {
        complain(node, "is clipped", NULL);
    }
    for (const UiNode *other = node + 1; other < ui->nodes + ui->count; other++) {
        const bool is_sign_on_logo = node->item.is_logo && other->layer == UI_ON_SIGN;
        if (other->role != UI_GROUP && !is_sign_on_logo && rects_overlap(place, ui_place(other))) {
            complain(node, "overlaps", other);
        }
        if (node->key && node->key == other->key) {
            complain(node, "has the id of", other);
        }
    }
}

// Works a copy of the tree, so that nothing comes of it.
static Ui *steered(const Ui *ui, Hash focus, Input *input) {
    static Ui copy;
    copy = *ui;
    copy.focus = focus;
    copy.input = input;
    ui_steer(&copy);
    return &copy;
}

static void check_touch(const Ui *ui, const UiNode *node) {
    static Input input;
    const Rect place = ui_place(node);
    const Point at = {place.x + place.w * 0.98F, rect_centre(place).y};
    input.pointers[1] = (Pointer){
        .at = at, .start = at, .flat = at, .flat_start = at, .pressed = true, .released = true};
    const Ui *tapped = steered(ui, ui->focus, &input);
    if (tapped->chosen != node->key && tapped->dragged != node->key) {
        complain(node, "cannot be tapped", NULL);
    }
}

// A pad has only the four directions, and a keyboard has those too.
static void check_directions(const Ui *ui) {
    static Input input;
    Hash reached[UI_MAX_NODES] = {ui->focus};
    int count = 1;
    for (int from = 0; from < count; from++) {
        for (input.actions = ACTION_LEFT; input.actions <= ACTION_DOWN; input.actions <<= 1) {
            const Hash to = steered(ui, reached[from], &input)->focus;
            int known = 0;
            while (known < count && reached[known] != to) {
                known++;
            }
            reached[known] = to;
            count += known == count;
        }
    }
    for (const UiNode *node = ui->nodes; node < ui->nodes + ui->count; node++) {
        bool is_reached = !ui_takes_focus(node) || ui->ignores_keys || node->item.fade > 0.5F;
        for (int i = 0; i < count; i++) {
            is_reached |= reached[i] == node->key;
        }
        if (!is_reached) {
            complain(node, "cannot be reached by the arrows", NULL);
        }
    }
}

// This is for the sizes that phones and tablets have. Coffee Crisis's own score screen is not the
// one that a finger is led to, and its intro takes a tap anywhere.
static void check_size(const Ui *ui, const UiNode *node) {
    const Rect place = ui_place(node);
    const bool is_exempt =
        strcmp(rig_scene(), "coffee-scores") == 0 || strcmp(rig_scene(), "coffee-intro") == 0;
    if (!is_exempt && fminf(ui->room.w, ui->room.h) >= 360 && fminf(place.w, place.h) < 43.5F) {
        complain(node, "is too small for a finger", NULL);
    }
}

// The engine logs any text that does not fit its place.
static void check_text(void) {
    Context *ctx = &rig->ctx;
    const size_t logged = strlen(rig_log());
    gfx_begin(ctx->gfx, (SDL_Point){64, 64}, 48 / ctx->screen.bounds.w);
    director_draw(&rig->director, ctx, 1);
    gfx_end(ctx->gfx, 0);
    if (rig_log()[logged]) {
        print_message("%s: %s", where.text, rig_log() + logged);
        faults++;
    }
}

static void check_screen(bool is_for_fingers) {
    const Ui *ui = rig_ui();
    for (const UiNode *node = ui->nodes; node < ui->nodes + ui->count; node++) {
        if (node->role != UI_GROUP) {
            check_place(ui, node);
        }
        if (node->role >= UI_FIELD && (!node->key || !has_words(node->item.label))) {
            complain(node, "has no id or no words", NULL);
        }
        if (ui_is_control(node) && node->item.fade <= 0.5F) {
            check_touch(ui, node);
        }
        if (node->role >= UI_PAD && is_for_fingers) {
            check_size(ui, node);
        }
    }
    check_directions(ui);
    check_text();
}

static Point size_at(int index, Rng *rng) {
    static const Point known[KNOWN_SIZES] = {{320, 240},  {240, 320},  {360, 640},  {640, 360},
                                             {667, 375},  {390, 844},  {844, 390},  {640, 480},
                                             {1024, 768}, {768, 1024}, {1120, 720}, {3840, 2160}};
    if (index < COUNT_OF(known)) {
        return known[index];
    }
    const float shorter = 240 * powf(9, random_between(rng, 0, 1) * random_between(rng, 0, 1));
    const float longer = clamp(shorter * random_between(rng, 1, 2.3F), 320, 3840);
    return index % 3 ? (Point){roundf(longer), roundf(shorter)}
                     : (Point){roundf(shorter), roundf(longer)};
}

// With signs, there is also a notice, a challenge's ribbon and a cabinet's credits.
static void check_sizes(bool has_signs, Rng *rng) {
    Context *ctx = &rig->ctx;
    const SceneType *scene = director_scene(&rig->director);
    for (int i = 0; i < KNOWN_SIZES + RANDOM_SIZES; i++) {
        const Point size = size_at(i, rng);
        for (int language = 0; lang_code(ctx->assets, language); language++) {
            ctx->lang.code = lang_code(ctx->assets, language);
            ctx->input.device = language == (i + 1) % 3 ? DEVICE_KEYBOARD : DEVICE_TOUCH;
            ctx->input.idle_ticks = 0;
            rig->director.layers[rig->director.depth - 1].age = 70; // It must not run out of time.
            if (has_signs) {
                notice_say(ctx->notices, "shell.modded");
                ctx->notices->age = NOTICE_SLIDE_TICKS;
            }
            set_window(size);
            rig_ticks(1);
            where = phrase("%s %.0fx%.0f %s%s", scene->name, size.x, size.y, ctx->lang.code,
                           has_signs ? " with signs" : "");
            assert_ptr_equal(director_scene(&rig->director), scene);
            check_screen(ctx->input.device == DEVICE_TOUCH && i < KNOWN_SIZES && !has_signs);
        }
    }
}

static void open_with_scores(const char *flags) {
    rig_write("scores.yaml",
              "scores: [{game: selva, difficulty: 3, score: 1234567, name: WMWMWMWMWMWM}, {game: "
              "coffee, difficulty: normal, preset: arcade, score: 1234567, name: WMWMWMWMWMWM},"
              "{game: estrellitas, variant: wide, score: 1230, name: WMWMWMWMWMWM}]");
    rig_open(phrase("--scene lobby --lazy --seed 1 --server http://127.0.0.1:1 %s", flags).text);
    faults = 0;
}

static void check_every_scene(bool has_signs) {
    Context *ctx = &rig->ctx;
    Rng rng = rng_seeded((uint32_t)ctx->host.seed + has_signs, RNG_BOT);
    const Game *game;
    const SceneType *scene;
    int checked = 0;
    for (int i = 0; (scene = registry_scene_at(i, &game)); i++) {
        play_choose_game(ctx, game ? game : registry_games[i % 3]);
        if (has_signs) {
            challenge_begin(ctx, challenge_of_the_day(ctx->game));
        }
        ctx->notices->ticks_left = 0;
        director_show(&rig->director, ctx, go_to(scene, TRANSITION_CUT));
        rig_ticks(2);
        if (director_scene(&rig->director) == scene && rig->director.pending.kind == NEXT_STAY &&
            scene != &logo_scene && scene != &preload_scene &&
            strcmp(scene->name, "coffee-logo") != 0) {
            check_sizes(has_signs, &rng);
            checked++;
        }
    }
    assert_true(checked > 60);
    assert_int_equal(faults, 0);
}

TEST(nothing_overlaps_or_is_clipped_and_every_control_has_words_and_can_be_reached) {
    open_with_scores("");
    check_every_scene(false);
}

TEST(nor_do_a_notice_a_ribbon_and_the_credits_cover_anything) {
    rig_write("config.yaml", "coins_per_credit: 2\n");
    open_with_scores("");
    check_every_scene(true);
}

TEST(the_same_holds_in_a_round_of_every_mode_for_one_and_for_two) {
    open_with_scores("");
    Context *ctx = &rig->ctx;
    Rng rng = rng_seeded((uint32_t)ctx->host.seed, RNG_BOT);
    for (const Game *const *game = registry_games; *game; game++) {
        for (int i = 0; i < 2 * rules_mode_count((*game)->rules); i++) {
            const PlayRequest request = {.mode = rules_mode((*game)->rules, i / 2).name,
                                         .seats = seats_first(1 + i % 2),
                                         .stage = 1,
                                         .skips_goal = true};
            play_choose_game(ctx, *game);
            director_show(&rig->director, ctx, WITH(go_to((*game)->play, TRANSITION_CUT), request));
            ctx->notices->ticks_left = 0;
            check_sizes(false, &rng);
            check_sizes(true, &rng);
        }
    }
    assert_int_equal(faults, 0);
}

TEST(so_it_does_on_a_first_screen_that_offers_to_go_on_and_on_the_map_of_an_encore) {
    open_with_scores("");
    Context *ctx = &rig->ctx;
    Rng rng = rng_seeded((uint32_t)ctx->host.seed, RNG_BOT);
    for (const Game *const *game = registry_games; *game; game++) {
        const PlayRequest encore = {.mode = "encore"};
        LevelRecord record = {.course = levels_course(ctx, *game, game_levels_mode(*game)),
                              .player = FIRST_PLAYER,
                              .rating = TOP_RATING};
        for (record.level = 1; record.level <= 15; record.level++) {
            progress_put(ctx->progress, RECORD_LEVEL, &record);
        }
        play_choose_game(ctx, *game);
        director_show(&rig->director, ctx, go_to((*game)->menu, TRANSITION_CUT));
        check_sizes(false, &rng);
        assert_non_null(rig_find("go_on"));
        director_show(&rig->director, ctx, WITH(go_to(&map_scene, TRANSITION_CUT), encore));
        check_sizes(false, &rng);
    }
    assert_int_equal(faults, 0);
}

TEST(a_maps_title_has_room_beside_a_players_face) {
    open_with_scores("--player Ana");
    Rng rng = rng_seeded((uint32_t)rig->ctx.host.seed, RNG_BOT);
    for (const Game *const *game = registry_games; *game; game++) {
        play_choose_game(&rig->ctx, *game);
        director_show(&rig->director, &rig->ctx, go_to(&map_scene, TRANSITION_CUT));
        check_sizes(false, &rng);
    }
    assert_int_equal(faults, 0);
}

TEST(on_a_tablet_nothing_lies_over_coffee_crisis_for_two) {
    rig_open("--scene coffee-play --players 2 --window 1024x768");
    rig_tap((Point){512, 300});
    rig_ticks(2);
    const Ui *ui = rig_ui();
    const Rect picture = ui_place(ui_find(ui, "canvas", 0));
    int controls = 0;
    for (const UiNode *node = ui->nodes; node < ui->nodes + ui->count; node++) {
        controls += node->role >= UI_PAD;
        assert_true(node->role < UI_PAD || (!rects_overlap(picture, ui_place(node)) &&
                                            ui_place(node).w >= (node->role == UI_PAD ? 64 : 44)));
    }
    assert_int_equal(controls, 12);
    assert_true(picture.w >= 768);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(nothing_overlaps_or_is_clipped_and_every_control_has_words_and_can_be_reached),
        RIG_TEST(nor_do_a_notice_a_ribbon_and_the_credits_cover_anything),
        RIG_TEST(the_same_holds_in_a_round_of_every_mode_for_one_and_for_two),
        RIG_TEST(so_it_does_on_a_first_screen_that_offers_to_go_on_and_on_the_map_of_an_encore),
        RIG_TEST(a_maps_title_has_room_beside_a_players_face),
        RIG_TEST(on_a_tablet_nothing_lies_over_coffee_crisis_for_two),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

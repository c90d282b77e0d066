// Playing with one switch, by ear, with a voice, and without colours.
#include "engine/audio/output.h"
#include "engine/video/frame.h"
#include "games/estrellitas/view/outing_view.h"
#include "shell/video/video.h"
#include "support/family.h"

static void press_switch(void) {
    rig_tap_key(SDL_SCANCODE_SPACE);
}

static const UiNode *focused(void) {
    for (const UiNode *node = rig_ui()->nodes; node < rig_ui()->nodes + rig_ui()->count; node++) {
        if (node->key && node->key == rig_ui()->focus) {
            return node;
        }
    }
    return NULL;
}

static void scan_to(const char *id) {
    rig_settle();
    for (int i = 0; !focused() || focused() != rig_find(id); i++) {
        assert_true(i < 5000);
        rig_ticks(1);
    }
    press_switch();
    rig_ticks(40);
}

TEST(the_focus_comes_to_every_control_of_every_screen_by_itself) {
    rig_open("--scene lobby --lazy --window 844x600");
    family_add("Ana", (Assistance){.assists = ASSIST_ONE_SWITCH});
    const Game *game;
    const SceneType *scene;
    int reached = 0;
    for (int i = 0; (scene = registry_scene_at(i, &game)); i++) {
        play_choose_game(&rig->ctx, game ? game : registry_games[i % 3]);
        rig->director.curtain = 0;
        director_show(&rig->director, &rig->ctx, go_to(scene, TRANSITION_CUT));
        rig_ticks(30);
        if (director_scene(&rig->director) != scene || rig->ctx.input.is_playing ||
            rig_ui()->ignores_keys) {
            continue;
        }
        Ui *ui = &rig->director.layers[rig->director.depth - 1].ui;
        bool seen[UI_MAX_NODES] = {0};
        for (int step = 0;
             step < ui->own_count && focused() && director_scene(&rig->director) == scene; step++) {
            seen[focused() - ui->nodes] = true;
            ui->scanned_ticks = INT16_MAX;
            rig_ticks(1);
        }
        for (int index = 0; index < ui->own_count; index++) {
            if (ui_takes_focus(&ui->nodes[index]) && !seen[index]) {
                fail_msg("%s of %s is never reached", ui->nodes[index].item.id, scene->name);
            }
            reached += seen[index];
        }
    }
    assert_true(reached > 300);
}

TEST(one_key_goes_through_the_menus_plays_pauses_and_leaves) {
    rig_open("--scene lobby --lazy --seed 3");
    family_add("Ana", (Assistance){.assists = ASSIST_ONE_SWITCH});
    scan_to("service");
    scan_to("audio");
    scan_to("master_volume");
    assert_int_equal(rig->ctx.settings->now.master_volume, 0);
    scan_to("close");
    scan_to("close");
    scan_to("estrellitas");
    scan_to("play");
    const Estrellitas *game = estrellitas_state(rig->ctx.play.match);
    const int32_t way = game->help.way;
    rig_tap_key(SDL_SCANCODE_K);
    assert_true(way != 0 && game->help.way == -way);
    rig_key(SDL_SCANCODE_SPACE, true);
    rig_wait_for("pause", 3 * TICKS_PER_SECOND);
    rig_key(SDL_SCANCODE_SPACE, false);
    scan_to("leave");
    scan_to("lobby");
    assert_string_equal(rig_scene(), "lobby");
}

typedef struct Ear {
    float low[2];            // What a low-pass filter has let through.
    float ping[2], growl[2]; // The energy of each side on this tick.
    int owed_frames;
} Ear;

static void listen(Ear *ear) {
    SDL_zeroa(ear->ping);
    SDL_zeroa(ear->growl);
    for (ear->owed_frames += SAMPLE_RATE / TICKS_PER_SECOND; ear->owed_frames > 0;
         ear->owed_frames -= SYNTH_BLOCK) {
        StereoBlock block;
        audio_render(rig->ctx.audio, &block);
        for (int i = 0; i < 2 * SYNTH_BLOCK; i++) {
            const int side = i % 2;
            const float sample = block.samples[i / 2][side];
            ear->low[side] += 0.05F * (sample - ear->low[side]);
            ear->growl[side] += ear->low[side] * ear->low[side];
            ear->ping[side] += (sample - ear->low[side]) * (sample - ear->low[side]);
        }
    }
}

// It hears only the two channels, and takes a fifth of a second to act on them.
static int32_t stars_caught_by_ear(void) {
    enum { REACTION = 12, MEMORY = 11 };
    int ways[REACTION] = {0};
    int way = 0;
    int silent_ticks = 0;
    Ear ear = {0};
    for (int tick = 0; rig->ctx.play.running; tick++) {
        rig_key(SDL_SCANCODE_LEFT, ways[tick % REACTION] < 0);
        rig_key(SDL_SCANCODE_RIGHT, ways[tick % REACTION] > 0);
        rig_ticks(1);
        listen(&ear);
        const bool is_growl = ear.growl[0] + ear.growl[1] > ear.ping[0] + ear.ping[1];
        const float *heard = is_growl ? ear.growl : ear.ping;
        const float balance = (heard[1] - heard[0]) / (heard[1] + heard[0] + 1e-6F);
        if (heard[0] + heard[1] > 0.05F) {
            way = fabsf(balance) < 0.3F ? 0 : ((balance > 0) != is_growl) * 2 - 1;
            silent_ticks = 0;
        }
        way = ++silent_ticks > MEMORY ? 0 : way;
        ways[tick % REACTION] = way;
    }
    return run_total(&rig->ctx.play.match->run, "stars");
}

TEST(a_bot_that_only_hears_catches_at_least_half_as_many_stars_as_the_novice) {
    int32_t heard = 0;
    int32_t seen = 0;
    for (int seed = 1; seed <= 5; seed++) {
        rig_open(phrase("--scene lobby --lazy --seed %d --window 800x600", seed).text);
        audio_connect(rig->ctx.audio);
        family_add(phrase("Ana %d", seed).text, (Assistance){.by_ear = true});
        family_start("estrellitas", (PlayRequest){0});
        heard += stars_caught_by_ear();
        family_start("estrellitas", (PlayRequest){0});
        family_finish(BOT_NOVICE);
        seen += run_total(&rig->ctx.play.match->run, "stars");
    }
    print_message("%d stars by ear, and %d by the novice\n", (int)heard, (int)seen);
    assert_true(2 * heard >= seen);
}

TEST(goals_results_and_the_focus_are_read_aloud) {
    rig_open("--scene lobby --lazy --seed 3 --lang en");
    assert_string_equal(rig->narrator.said, "");
    family_add("Ana", (Assistance){.reads_aloud = true});
    rig_settle();
    rig_tap_key(SDL_SCANCODE_RIGHT);
    assert_string_equal(rig->narrator.said, "Caza de Estrellitas. ");
    play_choose_game(&rig->ctx, registry_game("estrellitas"));
    director_show(&rig->director, &rig->ctx, go_to(&goal_scene, TRANSITION_CUT));
    rig_ticks(1);
    assert_contains(rig->narrator.said, ui_words(rig_words("hint")).text);
    rig_press("play");
    family_finish(BOT_EXPERT);
    assert_contains(rig->narrator.said, "3 stars");
}

enum { PATCH = 72 };

typedef struct Patch {
    float greys[PATCH * PATCH];
} Patch;

static Patch grey_patch(void (*draw)(Gfx *gfx, const char *name, int index), const char *name,
                        int index) {
    Context *ctx = &rig->ctx;
    Patch patch;
    for (int pass = 0; pass < 2; pass++) {
        video_begin(ctx);
        gfx_fill(ctx->gfx, ctx->screen.bounds, 0x808080ff);
        draw(ctx->gfx, name, index);
        presenter_end(&ctx->video->presenter, ctx->gfx, &ctx->screen);
        gfx_end(ctx->gfx, INT32_MAX);
    }
    for (int i = 0; i < PATCH * PATCH; i++) {
        float red;
        float green;
        float blue;
        SDL_ReadSurfacePixelFloat(ctx->screen.surface, i % PATCH, i / PATCH, &red, &green, &blue,
                                  NULL);
        patch.greys[i] = 0.3F * red + 0.59F * green + 0.11F * blue;
    }
    return patch;
}

// The pixels at which one has a sharp edge and the other has none. A change of colour moves no
// edge.
static int unshared_edges(const Patch *a, const Patch *b) {
    int count = 0;
    for (int i = 0; i < PATCH * (PATCH - 1) - 1; i++) {
        const float in_a =
            fabsf(a->greys[i] - a->greys[i + 1]) + fabsf(a->greys[i] - a->greys[i + PATCH]);
        const float in_b =
            fabsf(b->greys[i] - b->greys[i + 1]) + fabsf(b->greys[i] - b->greys[i + PATCH]);
        count += fmaxf(in_a, in_b) > 0.25F && fminf(in_a, in_b) < 0.04F;
    }
    return count;
}

static void draw_star(Gfx *gfx, const char *name, int colour) {
    (void)name;
    estrellitas_draw_marked_star(gfx, colour,
                                 (Sprite){.x = PATCH / 2.0F, .y = PATCH / 2.0F, .width = PATCH});
}

static void draw_picture(Gfx *gfx, const char *name, int index) {
    (void)index;
    gfx_sprite(gfx, name, (Sprite){.x = PATCH / 2.0F, .y = PATCH / 2.0F, .width = PATCH});
}

TEST(colours_and_seats_differ_in_shape_when_seen_in_grey) {
    static const char *const pairs[][2] = {{"coffee/hero1-top", "coffee/hero2-top"},
                                           {"estrellitas/bag", "estrellitas/bag2"},
                                           {"selva/sight", "selva/sight2"}};
    rig_open("--scene lobby --lazy --window 320x240");
    for (int colour = 0; colour < 3; colour++) {
        const Patch one = grey_patch(draw_star, "", colour);
        const Patch other = grey_patch(draw_star, "", (colour + 1) % 3);
        print_message("stars: %d\n", unshared_edges(&one, &other));
        assert_true(unshared_edges(&one, &other) >= 40);
    }
    for (int i = 0; i < COUNT_OF(pairs); i++) {
        const Patch one = grey_patch(draw_picture, pairs[i][0], 0);
        const Patch other = grey_patch(draw_picture, pairs[i][1], 0);
        print_message("%s: %d\n", pairs[i][0], unshared_edges(&one, &other));
        assert_true(unshared_edges(&one, &other) >= 40);
    }
}

TEST(with_peques_a_duel_against_a_bot_has_no_loser) {
    static const char *const games[] = {"estrellitas", "selva"};
    rig_open("--scene lobby --lazy --seed 3 --lang en");
    family_add("Noa", (Assistance){.assists = ASSIST_PEQUES});
    for (int i = 0; i < COUNT_OF(games); i++) {
        family_start(games[i], (PlayRequest){.mode = "versus", .against_bot = true});
        rig_wait_for(phrase("%s-verdict", games[i]).text, 10 * 60 * TICKS_PER_SECOND);
        assert_int_equal(rig->ctx.play.match->seats[1].bot.skill, BOT_CHILD);
        assert_null(strstr(rig_words("title"), "bot"));
        assert_true(ui_find(rig_ui(), "rival", 1)->item.level > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_focus_comes_to_every_control_of_every_screen_by_itself),
        RIG_TEST(one_key_goes_through_the_menus_plays_pauses_and_leaves),
        RIG_TEST(a_bot_that_only_hears_catches_at_least_half_as_many_stars_as_the_novice),
        RIG_TEST(goals_results_and_the_focus_are_read_aloud),
        RIG_TEST(colours_and_seats_differ_in_shape_when_seen_in_grey),
        RIG_TEST(with_peques_a_duel_against_a_bot_has_no_loser),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

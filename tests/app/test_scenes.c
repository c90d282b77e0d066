// Draws every scene in every language and shape. The engine logs any missing picture, sound,
// string or glyph, and any text that does not fit its place.
#include "engine/video/frame.h"
#include "support/rig.h"

static void draw_scene(const SceneType *scene, const Game *game) {
    Context *ctx = &rig->ctx;
    ctx->game = game ? game : registry_games[0];
    director_show(&rig->director, ctx, go_to(scene, TRANSITION_CUT));
    for (int look = 0; look < 3 && director_scene(&rig->director) == scene; look++) {
        rig_ticks(20 + look * 130);
        for (int i = 0; lang_code(ctx->assets, i); i++) {
            ctx->lang.code = lang_code(ctx->assets, i);
            rig_ticks(1);
            app_draw(rig, 0.5F);
        }
    }
    assert_string_equal(rig_log(), "");
}

TEST(every_scene_draws_and_every_string_fits) {
    static const char *const sizes[] = {"390x844", "844x390", "320x240", "1280x720"};
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        rig_open(phrase("--window %s --seed 1", sizes[size]).text);
        const Game *game;
        const SceneType *scene;
        for (int i = 0; (scene = registry_scene_at(i, &game)); i++) {
            draw_scene(scene, game);
        }
    }
}

TEST(every_scene_waits_until_the_rest_of_a_site_has_come) {
    rig_open("--window 320x240 --seed 1");
    Context *ctx = &rig->ctx;
    const Game *game;
    const SceneType *scene;
    for (int i = 0; (scene = registry_scene_at(i, &game)); i++) {
        ctx->game = game ? game : registry_games[0];
        const SceneType *first = scene == &lobby_scene ? &logo_scene : &lobby_scene;
        director_show(&rig->director, ctx, go_to(scene, TRANSITION_CUT));
        const SceneType *reached = director_scene(&rig->director); // A few pass straight on.
        director_show(&rig->director, ctx, go_to(first, TRANSITION_CUT));
        ctx->resources->is_partial = true;
        ctx->input.idle_ticks = 0; // As after a press.
        director_follow(&rig->director, ctx, go_to(scene, TRANSITION_CUT));
        rig_ticks(30);
        assert_string_equal(rig_scene(), first->name);
        ctx->resources->is_partial = false;
        rig_wait_for(reached->name, TICKS_PER_SECOND);
    }
}

TEST(while_the_rest_is_fetched_the_latest_press_is_what_waits_and_no_timer_outranks_it) {
    rig_open("selva --scene selva-home --window 400x700 --lang en");
    rig->ctx.resources->is_partial = true;
    rig_press("How to play");
    rig_press("Credits");
    rig_ticks(30);
    director_follow(&rig->director, &rig->ctx, go_to(&attract_scene, TRANSITION_FADE));
    assert_string_equal(rig_scene(), "selva-home");
    rig->ctx.resources->is_partial = false;
    rig_wait_for("selva-credits", TICKS_PER_SECOND);
}

TEST(back_calls_off_what_waits_and_a_round_that_was_long_awaited_opens_paused) {
    rig_open("selva --scene selva-home --window 400x700 --lang en");
    rig->ctx.resources->is_partial = true;
    rig_press("Start");
    rig_ticks(30);
    rig_tap_key(SDL_SCANCODE_ESCAPE);
    assert_int_equal(rig->director.held.kind, NEXT_STAY);
    rig_press("Start");
    rig_ticks(11 * TICKS_PER_SECOND);
    rig->ctx.resources->is_partial = false;
    rig_wait_for("pause", 2 * TICKS_PER_SECOND);
}

TEST(a_curtain_that_stays_shut_gets_a_sign) {
    rig_open("--scene lobby --lazy --window 320x240");
    director_follow(&rig->director, &rig->ctx, go_to(rig->ctx.game->menu, TRANSITION_FADE));
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        rig->art_unfinished = true;
        app_tick(rig);
        gfx_begin(rig->ctx.gfx, (SDL_Point){320, 240}, 1);
        director_draw_curtain(&rig->director, &rig->ctx);
        assert_true(tick > 25 || rig->ctx.gfx->stamp_count == 1);
        rig->ctx.frame++;
    }
    assert_true(rig->ctx.gfx->stamp_count > 1);
}

// Returns how many of them were drawn.
static int show_frames(int count) {
    int drawn = 0;
    for (int i = 0; i < count; i++) {
        rig_ticks(1);
        const int before = rig->ctx.frame;
        app_draw(rig, 1);
        drawn += rig->ctx.frame - before;
    }
    return drawn;
}

TEST(a_still_screen_is_seldom_drawn_until_something_happens) {
    rig_open("--scene pause --window 320x240 --seed 1");
    show_frames(4 * TICKS_PER_SECOND);
    assert_int_equal(show_frames(TICKS_PER_SECOND), 3);
    rig_key(SDL_SCANCODE_DOWN, true);
    assert_int_equal(show_frames(10), 10);
}

TEST(text_that_does_not_fit_is_reported) {
    rig_write("mods/shell/lang/es.yaml", "paused: Una pausa muy, muy larga, que no cabe aquí\n");
    rig_open("--scene pause");
    app_draw(rig, 1);
    assert_contains(rig_log(), "no room for the text");
}

static Hash picture_hash(void) {
    const SDL_Surface *surface = rig->ctx.screen.surface;
    return hash_bytes(surface->pixels, (size_t)surface->pitch * (size_t)surface->h);
}

// Draws a game's first frame behind the curtain, then the same without it, and gives that picture.
static Hash picture_after_curtain(const char *game, uint64_t frame_limit_nanoseconds) {
    rig_open(phrase("--scene %s-play --window 240x240 --seed 1", game).text);
    rig->ctx.host.frame_limit_nanoseconds = frame_limit_nanoseconds;
    assets_preload(rig->ctx.assets, rig->ctx.game->rules->id, INT32_MAX);
    rig_ticks(1);
    rig->director.curtain = 1;
    app_draw(rig, 1);
    assert_int_equal(rig->art_unfinished, frame_limit_nanoseconds != 0);
    rig->director.curtain = 0;
    app_draw(rig, 1);
    assert_false(rig->art_unfinished);
    return picture_hash();
}

TEST(art_is_put_off_only_behind_the_curtain) {
    for (int i = 0; registry_games[i]; i++) {
        const char *game = registry_games[i]->rules->id;
        const Hash unhurried = picture_after_curtain(game, 0);
        assert_int_equal(picture_after_curtain(game, 1), unhurried);
    }
}

TEST(with_a_limit_on_frames_a_game_is_loaded_before_it_is_drawn_behind_the_curtain) {
    rig_open("--scene selva-play --window 240x240 --seed 1");
    rig->ctx.host.frame_limit_nanoseconds = 1;
    rig_ticks(1);
    rig->director.curtain = 1;
    do {
        app_draw(rig, 1);
        assert_true(rig->art_unfinished);
    } while (rig->ctx.gfx->stamp_count == 1);
    assert_int_equal(rig->ctx.assets->preloaded, rig->ctx.assets->count);
}

TEST(however_late_its_frames_are_a_screen_is_finished_behind_the_curtain) {
    rig_open("--scene lobby --window 320x240 --seed 1");
    rig->ctx.host.frame_limit_nanoseconds = 1;
    rig_ticks(1);
    rig->director.curtain = 1;
    int frames = 0;
    do {
        app_draw(rig, 1);
        assert_true(++frames < 1000);
    } while (rig->art_unfinished);
    assert_true(frames > 10);
}

static bool shows_a_picture_this_wide(int pixels) {
    const Gfx *gfx = rig->ctx.gfx;
    for (const Stamp *stamp = gfx->stamps; stamp < gfx->stamps + gfx->stamp_count; stamp++) {
        if (stamp->texture && stamp->texture->w == pixels) {
            return true;
        }
    }
    return false;
}

// A demo's input holds the field at a size that is not the window's.
TEST(art_gets_sharp_though_the_field_never_fits_the_window) {
    enum { LARGEST_BUBBLE = 240 };
    rig_open("--scene estrellitas-play --autoplay --window 640x480");
    for (int ticks = 0; !shows_a_picture_this_wide(LARGEST_BUBBLE); ticks++) {
        assert_true(ticks < 20 * TICKS_PER_SECOND);
        rig_ticks(1);
        app_draw(rig, 1);
        SDL_Delay(1);
    }
}

TEST(no_line_of_sky_shows_under_the_hills) {
    for (int width = 386; width <= 392; width += 2) {
        rig_open(phrase("--scene estrellitas-play --mode journey --stage 24 --window %dx844", width)
                     .text);
        director_close_from(&rig->director, &rig->ctx, rig->director.layers[1].type);
        app_draw_finished(rig);
        const SDL_Surface *surface = rig->ctx.screen.surface;
        for (int y = 772; y < 792; y++) {
            const uint8_t *row = (const uint8_t *)surface->pixels + (ptrdiff_t)y * surface->pitch;
            assert_near(row[4 * (width - 10) + 1], 0xc1, 8); // The ground's green.
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(every_scene_draws_and_every_string_fits),
        RIG_TEST(every_scene_waits_until_the_rest_of_a_site_has_come),
        RIG_TEST(a_still_screen_is_seldom_drawn_until_something_happens),
        RIG_TEST(text_that_does_not_fit_is_reported),
        RIG_TEST(while_the_rest_is_fetched_the_latest_press_is_what_waits_and_no_timer_outranks_it),
        RIG_TEST(a_curtain_that_stays_shut_gets_a_sign),
        RIG_TEST(however_late_its_frames_are_a_screen_is_finished_behind_the_curtain),
        RIG_TEST(back_calls_off_what_waits_and_a_round_that_was_long_awaited_opens_paused),
        RIG_TEST(art_is_put_off_only_behind_the_curtain),
        RIG_TEST(with_a_limit_on_frames_a_game_is_loaded_before_it_is_drawn_behind_the_curtain),
        RIG_TEST(no_line_of_sky_shows_under_the_hills),
        RIG_TEST(art_gets_sharp_though_the_field_never_fits_the_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

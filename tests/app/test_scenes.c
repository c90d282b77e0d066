// Draws every scene in every language and shape. The engine logs any missing picture, sound,
// string or glyph, and any text that does not fit its place.
#include "support/rig.h"

static void draw_scene(const SceneType *scene, const Game *game) {
    Context *ctx = &rig->ctx;
    ctx->game = game ? game : registry_games[0];
    director_show(&rig->director, ctx, go_to(scene, TRANSITION_CUT));
    for (int look = 0; look < 3 && director_scene(&rig->director) == scene; look++) {
        rig_ticks(20 + look * 130);
        for (int i = 0; lang_code(&ctx->assets, i); i++) {
            ctx->lang.code = lang_code(&ctx->assets, i);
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

TEST(text_that_does_not_fit_is_reported) {
    rig_write("mods/shell/lang/es.yaml", "paused: Una pausa muy, muy larga, que no cabe aquí\n");
    rig_open("--scene pause");
    app_draw(rig, 1);
    assert_contains(rig_log(), "no room for the text");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(every_scene_draws_and_every_string_fits),
        RIG_TEST(text_that_does_not_fit_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

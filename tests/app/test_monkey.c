// A seeded monkey taps, double-taps, drags and types its way through every scene under the lock.
#include "config/document.h"
#include "engine/motion.h"
#include "support/rig.h"

enum { MOVES_A_SCENE = 120, SAVED_SCORE = 99999999 };

static const Layer *top(void) {
    return &rig->director.layers[rig->director.depth - 1];
}

// Two times in three it aims at a button, or it would seldom hit one.
static Point pick_place(Rng *rng) {
    const Ui *ui = &top()->ui;
    Rect area = rig->ctx.screen.bounds;
    if (ui->count > 0 && rng_below(rng, 3) > 0) {
        int controls = 0;
        for (const UiNode *node = ui->nodes; node < ui->nodes + ui->count; node++) {
            area = node->role >= UI_PAD && rng_below(rng, ++controls) == 0 ? ui_place(node) : area;
        }
    }
    const float x = random_between(rng, area.x, area.x + area.w);
    return (Point){x, random_between(rng, area.y, area.y + area.h)};
}

static SDL_Scancode pick_key(Rng *rng) {
    static const SDL_Scancode likely[] = {
        SDL_SCANCODE_RETURN, SDL_SCANCODE_SPACE, SDL_SCANCODE_ESCAPE,
        SDL_SCANCODE_LEFT,   SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP,
        SDL_SCANCODE_DOWN,   SDL_SCANCODE_2,     SDL_SCANCODE_LCTRL};
    return rng_below(rng, 3) > 0 ? likely[rng_below(rng, COUNT_OF(likely))]
                                 : (SDL_Scancode)rng_between(rng, SDL_SCANCODE_A, SDL_SCANCODE_UP);
}

static void make_move(Rng *rng) {
    const Point at = pick_place(rng);
    const Point elsewhere = pick_place(rng);
    const SDL_Scancode key = pick_key(rng);
    const int ticks = rng_between(rng, 1, 20);
    switch (rng_below(rng, 5)) {
    case 0:
        rig_tap(at);
        rig_ticks(ticks);
        rig_tap(at);
        break;
    case 1:
        rig_finger(SDL_EVENT_FINGER_DOWN, 1, at);
        rig_ticks(ticks);
        rig_finger(SDL_EVENT_FINGER_MOTION, 1, elsewhere);
        rig_ticks(ticks);
        rig_finger(SDL_EVENT_FINGER_UP, 1, elsewhere);
        break;
    case 2:
        rig_key(key, true);
        rig_ticks(3 * ticks);
        rig_key(key, false);
        break;
    case 3:
        rig_tap_key(key);
        break;
    default:
        rig_tap(at);
    }
    rig_ticks(rng_between(rng, 1, 30));
}

// The file has the same keys and values as at the start, but for the sound switch and names.
static void check_settings(void) {
    YamlNode *root = document_parse(rig_read_bytes("config.yaml"), "config.yaml", &(Error){0});
    for (const YamlNode *node = root->first; node; node = node->next) {
        const bool known =
            strstr(" version lock selva sound name name2 ", phrase(" %s ", node->key).text);
        if (!known) {
            fail_msg("the monkey saved '%s'", node->key);
        }
    }
    const YamlNode *selva = document_find(root, "selva");
    assert_string_equal(document_find(root, "lock")->text, "true");
    assert_string_equal(selva->first->text, "peques");
    assert_null(selva->first->next);
    document_free(root);
}

// Returns how many times it was asked for the hold.
static int let_loose(const SceneType *scene, const Game *game, Rng *rng) {
    int holds_asked = 0;
    director_show(&rig->director, &rig->ctx, go_to(scene, TRANSITION_CUT));
    for (int move = 0; move < MOVES_A_SCENE; move++) {
        make_move(rng);
        assert_false(rig->director.quit);
        assert_true(!game ||
                    (rig->ctx.game == game &&
                     (!rig->ctx.base->gameless || rig->ctx.base->serves_any_game)) ||
                    rig->ctx.base == &preload_scene);
        if (top()->type == &unlock_scene && rng_below(rng, 4) == 0) { // It loses interest.
            holds_asked++;
            director_close_from(&rig->director, &rig->ctx, &unlock_scene);
        }
    }
    return holds_asked;
}

static void run_through_scenes(const char *flags, bool on_one_game, uint32_t seed) {
    Rng rng = rng_seeded(seed, RNG_BOT);
    int holds_asked = 0;
    rig_write("config.yaml", "lock: true\nselva: {difficulty: peques}\n");
    rig_write("scores.yaml",
              phrase("scores: [{game: selva, difficulty: 3, score: %d}]", SAVED_SCORE).text);
    const Game *game;
    const SceneType *scene;
    for (int i = 0; (scene = registry_scene_at(i, &game)); i++) {
        const Game *only = game ? game : registry_games[i % 3];
        rig_open(
            phrase("%s --lazy --seed %d %s", on_one_game ? only->rules->id : "", i, flags).text);
        rig->ctx.game = only;
        holds_asked += let_loose(scene, on_one_game ? only : NULL, &rng);
        check_settings();
        assert_int_equal(scores_best(rig->ctx.scores, "selva"), SAVED_SCORE);
        assert_null(rig_read("controllers.yaml"));
        assert_false(SDL_GetPathInfo(storage_path(rig->ctx.storage, "exports").text, NULL));
    }
    assert_true(holds_asked > 50);
}

TEST(on_a_phone_opened_on_one_game) {
    run_through_scenes("--window 390x844", true, 1);
}

TEST(on_a_cabinet_opened_on_one_game) {
    run_through_scenes("--cabinet --window 640x480", true, 2);
}

TEST(in_the_whole_arcade) {
    run_through_scenes("--window 844x390", false, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(on_a_phone_opened_on_one_game),
        RIG_TEST(on_a_cabinet_opened_on_one_game),
        RIG_TEST(in_the_whole_arcade),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

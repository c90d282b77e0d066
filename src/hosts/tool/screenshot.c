// The `scenes`, `screenshot` and `layout` commands.
#include "app/app.h"
#include "app/command_line.h"
#include "app/node_json.h"
#include "app/registry.h"
#include "hosts/tool/commands.h"

#include <stdio.h>

int tool_scenes(int count, char **arguments, Error *error) {
    static const Field no_flags[] = {{0}};
    if (!flags_parse(count, arguments, no_flags, NULL, NULL, error)) {
        return EXIT_USAGE;
    }
    const Game *game;
    for (int i = 0; registry_scene_at(i, &game); i++) {
        puts(registry_scene_at(i, &game)->name);
    }
    return EXIT_SUCCESS;
}

typedef struct Shot {
    Launch launch; // First, so that its fields and these share one schema.
    char out[PATH_SIZE], replay[PATH_SIZE], size[FLAG_TEXT_SIZE], game[FLAG_TEXT_SIZE];
    Fixed density;
    int32_t tick;
    bool touch;
} Shot;

enum { USUAL_TICK = 300, LARGEST_SIDE = 8192 };

static const Field flag_schema[] = {
    {TEXT_FIELD(Shot, out)},
    {TEXT_FIELD(Shot, size)},
    {TEXT_FIELD(Shot, game)},
    {FIXED_FIELD(Shot, density, 0.5, 4, 1)},
    {INT_FIELD(Shot, tick, 0, REPLAY_MAX_TICKS, USUAL_TICK)},
    {TEXT_FIELD(Launch, lang)},
    {TEXT_FIELD(Launch, home)},
    {TEXT_FIELD(Launch, mods)},
    {TEXT_FIELD(Launch, preset)},
    {TEXT_FIELD(Launch, mode)},
    {INT_FIELD(Launch, players, 1, MAX_PLAYERS, 0)},
    {INT_FIELD(Launch, stage, 1, 99, 0)},
    {TEXT_FIELD(Shot, replay)},
    {BOOL_FIELD(Shot, touch, false)},
    {0},
};

// The replay, or else a bot, plays any live run, so that the picture has something in it. The scene
// is not left.
static void advance(App *app, int ticks) {
    Context *ctx = &app->ctx;
    const SceneType *scene = director_scene(&app->director);
    if (ctx->play.running && ctx->launch->replay.data) {
        match_start_replay(ctx->play.match, MATCH_REPLAY, blob_bytes(ctx->launch->replay),
                           &(Error){0});
    } else if (ctx->play.running) {
        match_seat_bots(ctx->play.match, ALL_SEATS, BOT_EXPERT);
    }
    if (ctx->play.running) {
        ctx->play.match->terms.earns = 0;
    }

    for (int i = 0; i < ticks && app->director.pending.kind == NEXT_STAY; i++) {
        app_tick(app);
        if (director_scene(&app->director) != scene) {
            break;
        }
    }

    app->director.curtain = 0;
}

static bool choose_game(const char *id, Launch *launch, Error *error) {
    launch->game = registry_game(id);
    return launch->game || !id[0] || registry_refuse(id, error);
}

static bool read_flags(Shot *shot, bool needs_out, int count, char **arguments, Error *error) {
    Launch *launch = &shot->launch;
    const char *scene = NULL;
    *launch = (Launch){.width = 1280, .height = 720, .has_seed = true, .seed = 1};
    return flags_parse(count, arguments, flag_schema, shot, &scene, error) &&
           tool_require(scene, "a SCENE", error) && choose_game(shot->game, launch, error) &&
           command_line_scene(scene, launch, error) &&
           (!needs_out || tool_require(shot->out, "--out", error)) &&
           flags_mod("--mods", launch->mods, error) &&
           (!launch->game || flags_mode(launch->game->rules, launch->mode, &(int32_t){0}, error)) &&
           flags_size("--size", shot->size, 120,
                      fixed_scale(LARGEST_SIDE, FIXED_ONE, shot->density), &launch->width,
                      &launch->height, error);
}

static bool save_picture(App *app, const char *path, Error *error) {
    app_draw_finished(app);
    return tool_save_png(app->ctx.screen.surface, path, error);
}

static void print_layout(const Ui *ui) {
    for (const UiNode *node = ui->nodes; node < ui->nodes + ui->count; node++) {
        Json json;
        if (ui_is_on_show(node)) {
            node_json(&json, node);
            puts(json.text);
        }
    }
}

static int show_scene(bool prints_layout, int count, char **arguments, Error *error) {
    Shot shot = {0};
    if (!read_flags(&shot, !prints_layout, count, arguments, error)) {
        return EXIT_USAGE;
    }
    if (shot.replay[0] && !command_line_replay(shot.replay, &shot.launch, error)) {
        blob_free(&shot.launch.replay);
        return EXIT_FAILURE;
    }
    const Host host = {.density = fixed_to_float(shot.density),
                       .sizes_window = true,
                       .can_fullscreen = true,
                       .runs_shaders = true,
                       .can_quit = true,
                       .can_share = true,
                       .can_type = true,
                       .first_device = shot.touch ? DEVICE_TOUCH : DEVICE_MOUSE};
    App *app = NEW(App);
    int status = app_open(app, &host, &shot.launch, error);
    if (status == EXIT_SUCCESS) {
        advance(app, shot.tick);
        if (prints_layout) {
            print_layout(director_ui(&app->director));
            app_draw_finished(app); // Only drawing finds a text that does not fit.
        }
        status = !shot.out[0] || save_picture(app, shot.out, error) ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    app->ctx.play.running = false; // Or it would be saved as the player's last run.
    app_close(app);
    free(app);
    return status;
}

int tool_screenshot(int count, char **arguments, Error *error) {
    return show_scene(false, count, arguments, error);
}

int tool_layout(int count, char **arguments, Error *error) {
    return show_scene(true, count, arguments, error);
}

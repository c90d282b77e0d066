// The program's half of the level editor, whose other half is web/editor/engine.js. The level that
// the page is working on is the arcade's own player-made level, and the bench's draft holds the
// pictures that go with it.
#include "app/flags.h"
#include "app/registry.h"
#include "config/binder.h"
#include "hosts/sdl/bench_request.h"
#include "hosts/sdl/level_preview.h"
#include "shell/match/feats.h"
#include "shell/play/play.h"
#include "shell/widgets/qr_code.h"

static Custom *custom_of(const Request *request) {
    return request->app->ctx.custom;
}

static void add_number(const Request *request, int32_t number) {
    add_cell(request, phrase("%d", (int)number).text);
}

static void add_fields(const Request *request, const char *prefix, const Field *schema) {
    static const char *const types[] = {
        [FIELD_INT] = "int",       [FIELD_FIXED] = "fixed",   [FIELD_BOOL] = "bool",
        [FIELD_CHOICE] = "choice", [FIELD_COLOUR] = "colour", [FIELD_TEXT] = "text",
        [FIELD_RECORD] = "record", [FIELD_LIST] = "list"};
    for (const Field *field = schema; field->key; field++) {
        char choices[1024];
        binder_join_names(field->choices, choices, sizeof choices);
        add_cell(request, phrase("%s%s", prefix, field->key).text);
        add_cell(request, types[field->type]);
        add_number(request, field->min);
        add_number(request, field->max);
        add_number(request, field->initial);
        add_number(request, field->required);
        add_cell(request, choices);
        if (field->fields) {
            add_fields(request, phrase("%s%s.", prefix, field->key).text, field->fields);
        }
    }
}

// Rows of path, type, least, most, default, whether it is required, and choices. A game for which
// no levels can be made has none.
static void list_fields(const Request *request) {
    const Game *game = registry_game(request->name);
    if (game && rules_made_mode(game->rules, MADE_CUSTOM)) {
        add_fields(request, "", custom_level_schema(game));
    }
}

// Rows of mode and count, for the named game's stock levels.
static void list_stock(const Request *request) {
    const Game *game = registry_game(request->name);
    for (int i = 0; game && i < rules_mode_count(game->rules); i++) {
        add_cell(request, rules_mode(game->rules, i).name);
        add_number(request, rules_mode(game->rules, i).stages);
    }
}

// The names of all the pictures, whatever their game.
static void list_pictures(const Request *request) {
    const Assets *assets = request->app->ctx.assets;
    for (int i = 0; i < assets->count; i++) {
        if (assets->list[i].kind == ASSET_PICTURE) {
            add_cell(request, assets->list[i].name);
        }
    }
}

// The arguments are the game, and the mode and number of a stock level, or "" for a new one.
static void begin(const Request *request) {
    Context *ctx = &request->app->ctx;
    const Game *game = registry_game(request->name);
    const char *number = SDL_strchr(request->detail, ' ');
    if (!game || !custom_level_begin(&ctx->custom->due, ctx->resources, game, &(Error){0})) {
        return;
    }
    if (number) {
        RunOptions options = run_default_options(game->rules, 1);
        options.mode = int_max(
            0,
            rules_find_mode(game->rules,
                            phrase("%.*s", (int)(number - request->detail), request->detail).text));
        options.stage = SDL_atoi(number);
        custom_level_copy_stock(&ctx->custom->due, ctx->resources, &options, &(Error){0});
    }
    custom_take_due(ctx->custom);
}

// The input is a level in any form, and the argument is its file's name. The answer is empty, or
// else "newer", "large" or "damaged" and then the cause.
static void open_level(const Request *request) {
    Context *ctx = &request->app->ctx;
    Error error = {0};
    if (custom_level_read(
            &ctx->custom->due, ctx->resources, ctx->games,
            flags_level_source(request->input, request->name, registry_game(request->detail)),
            &error)) {
        custom_take_due(ctx->custom);
        return;
    }
    const char *other = error.kind == ERROR_TOO_LARGE ? "large" : "damaged";
    add_cell(request, error.kind == ERROR_NEWER ? "newer" : other);
    add_cell(request, error.text);
}

static void add_values(const Request *request, const Field *schema, const void *record) {
    for (const Field *field = schema; field->key; field++) {
        if (field->type == FIELD_TEXT) {
            add_cell(request, field_address(field, record, 0));
        } else if (field_is_number(field)) {
            add_number(request, field_get(field, record));
        }
        for (int i = 0; i < field_item_count(field, record); i++) {
            add_values(request, field->fields, field_address(field, record, i));
        }
    }
}

// The level's game, and then its values in the order of its fields. A list begins with its count.
static void list_values(const Request *request) {
    const CustomLevel *level = &custom_of(request)->level;
    add_cell(request, level->game->rules->id);
    add_values(request, custom_level_schema(level->game), level->tuning);
}

static void show_scene(const Request *request, Next next) {
    App *app = request->app;
    director_close(&app->director, &app->ctx);
    play_choose_game(&app->ctx, custom_of(request)->level.game);
    app->director.curtain = 0;
    app->still_frames = 0;
    director_show(&app->director, &app->ctx, next);
}

// The arguments are its place, as "X Y W H", and "live" or "still".
static void show(const Request *request) {
    PreviewRequest preview = {.is_live = SDL_strcmp(request->detail, "live") == 0};
    float *const sides[] = {&preview.place.x, &preview.place.y, &preview.place.w, &preview.place.h};
    char *rest = (char *)request->name;
    for (int i = 0; i < COUNT_OF(sides); i++) {
        *sides[i] = (float)SDL_strtol(rest, &rest, 10);
    }
    show_scene(request, WITH(go_to(&level_preview_scene, TRANSITION_CUT), preview));
}

// The argument is "touch" if that is how the player has been working.
static void play(const Request *request) {
    Context *ctx = &request->app->ctx;
    const PlayRequest level = {.mode = "custom", .skips_goal = true};
    ctx->input.device = request->name[0] ? DEVICE_TOUCH : DEVICE_KEYBOARD;
    show_scene(request, WITH(go_to(custom_of(request)->level.game->play, TRANSITION_CUT), level));
}

// The ticks, score and help of the best win since the level was changed; zeros if there is none.
static void give_result(const Request *request) {
    add_number(request, custom_of(request)->best.ticks);
    add_number(request, custom_of(request)->best.score);
    add_number(request, custom_of(request)->best.is_helped);
}

// The arguments are a bot's name and a number to add to the seed. The answer is the ticks in which
// it wins, or 0.
static void try_with_bot(const Request *request) {
    const CustomLevel *level = &custom_of(request)->level;
    RunOptions options = custom_level_options(level);
    Run *run = NEW(Run);
    options.seed += (uint32_t)SDL_atoi(request->detail);
    run->tuning = *level->tuning;
    run_start(run, level->game->rules, &options);
    add_number(
        request,
        (int32_t)feat_of_bot(
            run, (BotSkill)int_max(0, binder_find_name(bot_skill_names, request->name)), NULL)
            .ticks);
    free(run);
}

// It is empty if the level is too large for one.
static void give_link(const Request *request) {
    request->bench->answer =
        custom_level_link(&custom_of(request)->level, request->app->ctx.resources, &(Error){0});
}

// The input is its ghost. With an argument, it brings the draft's pictures.
static void give_file(const Request *request) {
    CustomLevel level = custom_of(request)->level;
    level.ghost = blob_copy(request->input);
    level.pictures = request->name[0] ? request->bench->draft.zip : (Blob){0};
    request->bench->answer = custom_level_file(&level, request->app->ctx.resources);
    blob_free(&level.ghost);
}

// That of the best win, or else the one that came in the level's file.
static void give_ghost(const Request *request) {
    const Custom *custom = custom_of(request);
    request->bench->answer =
        blob_copy(blob_bytes(custom->best_replay.data ? custom->best_replay : custom->level.ghost));
}

static void give_own_pictures(const Request *request) {
    request->bench->answer = blob_copy(blob_bytes(custom_of(request)->level.pictures));
}

// Makes the draft the pictures of the mod that is the input.
static void take_pictures(const Request *request) {
    const Blob zip =
        mod_pictures_of(request->input, request->app->ctx.resources->files[0], &(Error){0});
    replace_draft(request, zip.data ? zip : zip_end(zip_begin()));
}

// A byte for each module of the input's QR code, row by row.
static void give_qr_code(const Request *request) {
    Blob text = blob_copy(request->input);
    QrCode code = {0};
    qr_code_set(&code, (const char *)text.data);
    const int size = code.is_made ? qrcodegen_getSize(code.modules) : 0;
    for (int i = 0; i < size * size; i++) {
        const uint8_t is_dark = qrcodegen_getModule(code.modules, i % size, i / size);
        blob_append(&request->bench->answer, (Bytes){.data = &is_dark, .size = 1});
    }
    blob_free(&text);
}

// Those from level-values on need a level to have been begun or opened.
const BenchVerb level_verbs[] = {
    {.name = "level-fields", .answer = list_fields},
    {.name = "level-stock", .answer = list_stock},
    {.name = "level-picture-names", .answer = list_pictures},
    {.name = "level-take-pictures", .answer = take_pictures},
    {.name = "level-qr-code", .answer = give_qr_code},
    {.name = "level-begin", .answer = begin},
    {.name = "level-open", .answer = open_level},
    {.name = "level-values", .answer = list_values},
    {.name = "level-show", .answer = show},
    {.name = "level-play", .answer = play},
    {.name = "level-result", .answer = give_result},
    {.name = "level-trial", .answer = try_with_bot},
    {.name = "level-link", .answer = give_link},
    {.name = "level-file", .answer = give_file},
    {.name = "level-ghost", .answer = give_ghost},
    {.name = "level-own-pictures", .answer = give_own_pictures},
    {0},
};

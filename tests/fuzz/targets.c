#include "fuzz/targets.h"

#include "app/app.h"
#include "app/registry.h"
#include "app/run_json.h"
#include "base/spelling.h"
#include "config/binder.h"
#include "engine/audio/output.h"
#include "engine/audio/synth.h"
#include "engine/video/frame.h"
#include "shell/cup/cup_file.h"
#include "shell/match/match.h"
#include "shell/play/match_show.h"
#include "sim/record.h"

enum { MOST_TICKS = 900 };

static App *arcade(void) {
    static App *app;
    if (!app) {
        app = NEW(App);
        SDL_SetLogOutputFunction(NULL, NULL);
        const Launch launch = {.width = 320, .height = 240};
        if (app_open(app, &(Host){0}, &launch, &(Error){0}) != EXIT_SUCCESS) {
            abort();
        }
    }
    return app;
}

// A forger can mend a checksum, and a fuzzer cannot.
Blob fuzz_with_checksum(Bytes input) {
    Blob file = {.data = memory_new(input.size + 8, 1), .size = input.size + 8};
    Writer writer = {.data = file.data, .capacity = file.size};
    write_raw(&writer, input.data, input.size > 8 ? input.size - 8 : 0);
    write_file_end(&writer);
    file.size = writer.size;
    return file;
}

// A forger can make the hashes right too, so the rules and the view run without them.
static void watch(Match *match) {
    Context *ctx = &arcade()->ctx;
    Bot bot = run_bot(&match->run, BOT_NOVICE);
    for (int tick = 0; tick < MOST_TICKS && !match->run.status.outcome; tick++) {
        TickInput input;
        if (!playback_next(&match->playback, &input)) {
            input = run_bot_input(&match->run, &bot);
        }
        match_step(match, &input);
        match_show(match, ctx);
    }
    if (run_hash(&match->run) % 4 == 0) {
        video_begin(ctx);
        match_draw(match, ctx, ctx->screen.bounds);
        presenter_end(&ctx->video->presenter, ctx->gfx, &ctx->screen);
        gfx_end(ctx->gfx, 0);
    }
}

static void fuzz_replay(Bytes input) {
    Blob file = fuzz_with_checksum(input);
    Replay replay;
    run_json_verdict(&(Json){0}, arcade()->ctx.resources, blob_bytes(file), &(Error){0});
    if (replay_open(&replay, blob_bytes(file), &(Error){0}) && registry_game(replay.game)) {
        Match *match = match_create(registry_game(replay.game));
        if (match_start_replay(match, MATCH_REPLAY, blob_bytes(file), &(Error){0})) {
            watch(match);
        }
        match_destroy(match);
    }
    blob_free(&file);
}

// Each number takes a byte, which leaves it alone or moves it within its range, often to an end.
static void bend(const Field *schema, void *record, Reader *bytes) {
    for (const Field *field = schema; field->key; field++) {
        if (field->type == FIELD_INT || field->type == FIELD_FIXED) {
            const Bytes one = read_raw(bytes, 1);
            const int64_t share = int_clamp(one.size ? one.data[0] : 0, 160, 224) - 160;
            if (one.size && one.data[0] >= 128) {
                field_set(field, record,
                          (int32_t)(field->min + ((int64_t)field->max - field->min) * share / 64));
            }
        }
        const int items =
            field->type == FIELD_LIST ? field_get(field, record) : field->type == FIELD_RECORD;
        for (int i = 0; i < int_min(items, 10); i++) {
            bend(field->fields, field_address(field, record, i), bytes);
        }
    }
}

// Every tuning that a replay or a mod may carry must be safe to play.
static void fuzz_tuning(Bytes input) {
    if (input.size == 0) {
        return;
    }
    Reader bytes = {.rest = {.data = input.data + 1, .size = input.size - 1}};
    const Game *game = registry_games[input.data[0] % names_count(REGISTRY_IDS)];
    const Rules *rules = game->rules;
    Match *match = match_create(game);
    match_start_demo(match, &arcade()->ctx, MATCH_REPLAY, input.data[0] / 8);
    RunOptions options = match->run.options;
    bend(run_options_schema, &options, &bytes);
    bend(rules->tuning_schema, &match->run.tuning, &bytes);
    options.difficulty %= int_max(1, names_count(rules->difficulties));
    options.preset %= int_max(1, names_count(rules->presets));
    options.mode %= rules_mode_count(rules);
    if (rules->max_players <= 1) {
        options.seats = 1;
    }
    match_start(match, &options);
    watch(match);
    match_destroy(match);
}

static void fuzz_pack(Bytes input) {
    Resources resources = {0};
    Assets assets = {0};
    arcade();
    if (resources_open(&resources, fuzz_with_checksum(input), &(Error){0}) &&
        assets_open(&assets, &resources, (const char *const[]){"shell", NULL}, &(Error){0})) {
        assets_preload(&assets, NULL, INT32_MAX);
        lang_count(&(Lang){.assets = &assets, .code = "en"}, "shell.place", 1);
    }
    assets_close(&assets);
    resources_close(&resources);
}

static void fuzz_binder(Bytes input) {
    static RulesTuning tuning;
    YamlNode *root = document_parse(input, "", &(Error){0});
    if (!root) {
        return;
    }
    for (const Game *const *game = registry_games; *game; game++) {
        const Field *schema = (*game)->rules->tuning_schema;
        schema_reset(schema, &tuning);
        binder_read(root, schema, &tuning, "", &(Error){0});
        record_check_names(schema, &tuning, &(Error){0});
    }
    // Whatever a save keeps must open again.
    Blob text = document_text(root);
    YamlNode *again = document_parse(blob_bytes(text), "", &(Error){0});
    if (!again && text.size <= YAML_MAX_BYTES) {
        abort();
    }
    document_free(again);
    document_free(root);
    blob_free(&text);
}

static void fuzz_sound(Bytes input) {
    Sound *sound = sound_compile(input, "", &(Error){0});
    if (!sound) {
        return;
    }
    Synth *synth = NEW(Synth);
    StereoBlock block;
    synth_play(synth, (SoundPlayer){.sound = sound, .gain = 1});
    for (int i = 0; i < 60 && synth_render(synth, &block); i++) {
        if (!isfinite(block.samples[0][0])) {
            abort();
        }
    }
    free(synth);
    free(sound);
}

// The input is tried as a grid, and as a palette.
static void fuzz_grid(Bytes input) {
    const Bytes palette = resources_find(arcade()->ctx.resources, "coffee/palette.txt");
    picture_free(picture_from_grid(input, palette, "", &(Error){0}));
    picture_free(picture_from_grid((Bytes){.data = (const uint8_t *)":\nk", .size = 3}, input, "",
                                   &(Error){0}));
}

// Whatever cup is accepted must be fit to be played to its podium.
static void fuzz_cup(Bytes input) {
    static KeptCup kept;
    Cup *cup = &kept.cup;
    Blob file = fuzz_with_checksum(input);
    const bool is_accepted = cup_file_read(&kept, blob_bytes(file), registry_games, &(Error){0});
    while (is_accepted && cup_is_going(cup)) {
        Party party = {.full_ticks = 1};
        for (int seat = 0; seat < MAX_PLAYERS; seat++) {
            if (cup_lineup(cup).seats >> seat & 1) {
                party.figures[party.figure_count++] = (Figure){.seat = seat, .side = seat};
            }
        }
        cup_score(cup, &party);
    }
    if (is_accepted) {
        cup_praise(cup, (Praise[MOST_ENTRANTS]){0});
    }
    blob_free(&file);
}

// The input is tried as it is, and as the bytes that a link spells.
static void fuzz_level(Bytes input) {
    Blob bytes = fuzz_with_checksum(input);
    Blob link = spelling_of(blob_bytes(bytes));
    blob_append_text(&link, "x");
    const Bytes forms[] = {input, blob_bytes(bytes), blob_bytes(link)};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        CustomLevel level = {0};
        if (custom_level_read(&level, arcade()->ctx.resources, registry_games,
                              (LevelSource){.bytes = forms[i], .name = ""}, &(Error){0})) {
            const RunOptions options = custom_level_options(&level);
            Match *match = match_create(level.game);
            match->run.tuning = *level.tuning;
            match_start(match, &options);
            watch(match);
            match_destroy(match);
        }
        custom_level_close(&level);
    }
    blob_free(&bytes);
    blob_free(&link);
}

bool fuzz_run(const char *target, Bytes input) {
    static const char *const names[] = {"replay",  "tuning", "pack",    "binder", "sound", "grid",
                                        "relay",   "peer",   "request", "zip",    "svg",   "media",
                                        "records", "font",   "cup",     "couch",  "level", NULL};
    static void (*const targets[])(Bytes) = {
        fuzz_replay,  fuzz_tuning, fuzz_pack,    fuzz_binder, fuzz_sound, fuzz_grid,
        fuzz_relay,   fuzz_peer,   fuzz_request, fuzz_zip,    fuzz_svg,   fuzz_media,
        fuzz_records, fuzz_font,   fuzz_cup,     fuzz_couch,  fuzz_level};
    const int index = binder_find_name(names, target);
    if (index >= 0) {
        targets[index](input);
    }
    return index >= 0;
}

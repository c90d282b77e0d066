#include "app/check.h"

#include "app/registry.h"
#include "app/run_json.h"
#include "engine/assets/assets.h"
#include "engine/data/tuning.h"
#include "engine/video/shader_presets.h"
#include "engine/video/typeface.h"

// Every level of every mode must load under every preset.
static void check_tuning(Assets *assets, const Rules *rules, RulesTuning *tuning) {
    RunOptions options = run_default_options(rules, 0);
    for (options.mode = 0; options.mode < rules_mode_count(rules); options.mode++) {
        const Mode mode = rules_mode(rules, options.mode);
        const int stages = mode.making == MADE_PACK ? tuning_pack_levels(assets->resources, rules)
                                                    : int_max(1, mode.stages);
        for (int i = 0; i < stages * int_max(1, names_count(rules->presets)); i++) {
            Error error = {0};
            options.stage = 1 + i % stages;
            options.preset = i / stages;
            tuning_load(assets->resources, rules, &options, true, tuning, &error);
            assets_report(assets, &error);
        }
    }
}

static void check_game(Assets *assets, const Game *game) {
    const Rules *rules = game->rules;
    Run *run = NEW(Run);
    check_tuning(assets, rules, &run->tuning);
    Error error = {0};
    const Asset *demo;
    for (int i = 0; (demo = assets_nth(assets, ASSET_DEMO, rules->id, i)); i++) {
        Error cause = {0};
        const Bytes file = assets_demo(assets, rules->id, i);
        Replay replay;
        // The stock ones are played through by the tests.
        if (!(demo->mod ? run_json_play_through(file, &replay, run, &cause)
                        : replay_open(&replay, file, &cause) &&
                              replay_start(&replay, rules, run, &cause))) {
            error_add(&error, "%s: %s", demo->mod ? demo->mod->name : demo->file, cause.text);
        }
    }
    if (game->check_files) {
        game->check_files(assets->resources, &error);
    }
    assets_report(assets, &error);
    free(run);
}

static void check_shell(Assets *assets) {
    Error error = {0};
    ShaderPresets presets;
    for (ShaderKind shader = SHADER_POSTFX; shader < SHADER_KINDS; shader++) {
        shader_presets_load(assets->resources, shader, &presets, &error);
    }
    typeface_close(typeface_open(assets->resources, &error));
    assets_report(assets, &error);
}

bool check_resources(Resources *resources, Blob *reports, Error *error) {
    Assets assets;
    bool ok = assets_open(&assets, resources, registry_data_groups, error);
    if (ok) {
        assets_preload(&assets, NULL, INT32_MAX);
        check_shell(&assets);
        for (const Game *const *game = registry_games; *game; game++) {
            check_game(&assets, *game);
        }
        ok = assets.faults == 0 ||
             error_add(error, "%d %s", assets.faults, assets.faults == 1 ? "fault" : "faults");
    }
    if (reports) {
        *reports = blob_copy(blob_bytes(assets.reports));
    }
    assets_close(&assets);
    return ok;
}

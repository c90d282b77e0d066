#include "app/report.h"

#include "app/registry.h"
#include "engine/data/tuning.h"
#include "engine/phrase.h"

void report_run(Json *json, const Run *run, const char *stopped) {
    const Rules *rules = run->rules;
    json_text(json, "game", rules->id);
    json_number(json, "seed", run->options.seed);
    if (rules->difficulties) {
        json_text(json, "difficulty", rules->difficulties[run->options.difficulty]);
    }
    if (rules->presets) {
        json_text(json, "preset", rules->presets[run->options.preset]);
    }
    json_number(json, "ticks", run->tick);
    json_number(json, "score", run->status.score);
    json_text(json, "outcome", run->status.outcome ? run->status.outcome : stopped);
    json_text(json, "hash", phrase("%016llx", (unsigned long long)run_hash(run)).text);
    for (int i = 0; i < MAX_TOTALS && run->status.totals[i].name; i++) {
        json_number(json, run->status.totals[i].name, run->status.totals[i].value);
    }
}

bool report_verify(Bytes file, Replay *replay, Run *run, Error *error) {
    if (!replay_open(replay, file, error)) {
        return false;
    }
    const Game *game = registry_game(replay->game);
    if (!game) {
        return registry_refuse(replay->game, error);
    }
    return replay_start(replay, game->rules, run, error) && replay_verify(replay, run, error);
}

bool report_verification(Json *json, const Resources *resources, Bytes file, Error *error) {
    Run *run = NEW(Run);
    Replay replay;
    const bool ok = !error->text[0] && report_verify(file, &replay, run, error);
    if (run->rules) {
        report_run(json, run, ok ? replay.outcome : NULL);
        json_bool(json, "stock_tuning", tuning_is_stock(resources, run));
        json_bool(json, "cheated",
                  run->options.invincible || run->options.stage > 1 || run->options.shields > 0);
    }
    json_bool(json, "ok", ok);
    if (!ok) {
        json_text(json, "error", error->text);
    }
    free(run);
    return ok;
}

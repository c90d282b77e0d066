#include "app/run_json.h"

#include "app/registry.h"
#include "base/phrase.h"
#include "engine/data/tuning.h"

void run_json_describe(Json *json, const Run *run, const char *stopped) {
    const Rules *rules = run->rules;
    json_text(json, "game", rules->id);
    json_text(json, "mode", rules_mode(rules, run->options.mode).name);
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
    json_number(json, "players", seats_count(run->facts.seats));
    json_number(json, "continues", run->facts.continues);
    json_text(json, "variant",
              rules->variants && run->status.variant != NO_VARIANT
                  ? rules->variants[run->status.variant]
                  : NULL);
    json_bool(json, "field_changed", run->facts.field_changed);
    json_names(json, "assists", assist_names, run_assists(run) / ASSIST_PEQUES);
    for (int i = 0; i < MAX_TOTALS && run->status.totals[i].name; i++) {
        json_number(json, run->status.totals[i].name, run->status.totals[i].value);
    }
}

bool run_json_play_through(Bytes file, Replay *replay, Run *run, Error *error) {
    if (!replay_open(replay, file, error)) {
        return false;
    }
    const Game *game = registry_game(replay->game);
    if (!game) {
        return registry_refuse(replay->game, error);
    }
    return replay_start(replay, game->rules, run, error) && replay_verify(replay, run, error);
}

bool run_json_verdict(Json *json, const Resources *resources, Bytes file, Error *error) {
    Run *run = NEW(Run);
    Replay replay = {0};
    const bool ok = !error->text[0] && run_json_play_through(file, &replay, run, error);
    if (run->rules) {
        run_json_describe(json, run, ok ? replay.outcome : NULL);
        if (replay.speed > 0) {
            json_number(json, "speed", replay.speed);
        } else {
            json_text(json, "speed", NULL);
        }
        json_bool(json, "stock_tuning", tuning_is_stock(resources, run));
        json_bool(json, "cheated", run_is_cheated(run));
    }
    json_bool(json, "ok", ok);
    if (!ok) {
        json_text(json, "error", error->text);
    }
    free(run);
    return ok;
}

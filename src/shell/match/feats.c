#include "shell/match/feats.h"

#include "sim/replay.h"

enum { EXPERT_TRIES = 6, LONGEST_TRY_TICKS = 6 * 60 * TICKS_PER_SECOND };

Feat feat_so_far(Feat feat, const Run *run) {
    const bool is_decided = run->status.is_decided || run->status.outcome;
    return feat.ticks == 0 && is_decided ? (Feat){.ticks = run->tick, .score = run->status.score}
                                         : feat;
}

static Feat try_level(Run *run, Recorder *recorder) {
    Bot bot = run_bot(run, BOT_EXPERT);
    Feat feat = {0};
    recorder_start(recorder);
    while (!run->status.outcome && run->tick < LONGEST_TRY_TICKS) {
        const TickInput input = run_bot_input(run, &bot);
        recorder_step(recorder, run, &input);
        feat = feat_so_far(feat, run);
    }
    return run_is_cleared(run) ? feat : (Feat){0};
}

LOADED_LATER Feat feat_of_expert(const Run *level, Blob *replay) {
    const bool is_daily = run_mode(level).compose != NULL;
    Run *run = NEW(Run);
    Recorder *recorder = NEW(Recorder);
    RunOptions options = level->options;
    Feat feat = {0};
    run->tuning = level->tuning;
    options.invincible = false;
    for (uint32_t seed = 1; feat.ticks == 0 && seed <= (is_daily ? 1 : EXPERT_TRIES); seed++) {
        options.seed = is_daily ? level->options.seed : seed;
        run_start(run, level->rules, &options);
        feat = try_level(run, recorder);
    }
    if (replay && feat.ticks > 0) {
        Writer file = {.data = memory_new(REPLAY_MAX_BYTES, 1), .capacity = REPLAY_MAX_BYTES};
        recorder_write(recorder, run, OUTCOME_LIMIT, &file, &(Error){0});
        *replay = (Blob){.data = file.data, .size = file.size};
    }
    free(recorder);
    free(run);
    return feat;
}

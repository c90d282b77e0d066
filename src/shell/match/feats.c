#include "shell/match/feats.h"

#include "sim/replay.h"

enum { EXPERT_TRIES = 6, LONGEST_TRY_TICKS = 6 * 60 * TICKS_PER_SECOND };

Feat feat_so_far(Feat feat, const Run *run) {
    const bool is_decided = run->status.is_decided || run->status.outcome;
    return feat.ticks == 0 && is_decided ? (Feat){.ticks = run->tick, .score = run->status.score}
                                         : feat;
}

Feat feat_of_bot(Run *run, BotSkill skill, Recorder *recorder) {
    Bot bot = run_bot(run, skill);
    Feat feat = {0};
    while (!run->status.outcome && run->tick < LONGEST_TRY_TICKS) {
        const TickInput input = run_bot_input(run, &bot);
        if (recorder) {
            recorder_step(recorder, run, &input);
        } else {
            run_step(run, &input);
        }
        feat = feat_so_far(feat, run);
    }
    return run_is_cleared(run) ? feat : (Feat){0};
}

LOADED_LATER Feat feat_of_expert(const Run *level, Blob *replay) {
    const bool has_own_seed = run_mode(level).compose || run_mode(level).making == MADE_CUSTOM;
    Run *run = NEW(Run);
    Recorder *recorder = NEW(Recorder);
    RunOptions options = level->options;
    Feat feat = {0};
    run->tuning = level->tuning;
    options.invincible = false;
    for (uint32_t seed = 1; feat.ticks == 0 && seed <= (has_own_seed ? 1 : EXPERT_TRIES); seed++) {
        options.seed = has_own_seed ? level->options.seed : seed;
        run_start(run, level->rules, &options);
        recorder_start(recorder);
        feat = feat_of_bot(run, BOT_EXPERT, recorder);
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

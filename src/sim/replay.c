#include "sim/replay.h"

#include "sim/record.h"

#include <string.h>

// Version 3 differs only in that its input may have assists. A run with none is written as
// version 2.
static const FileFormat format = {.name = "replay", .signature = "RCRP", .version = 3};

// A stretch of equal inputs is: its length, a mask of the channels that changed, their new values.
enum { CHANNELS = 2 + 3 * MAX_PLAYERS, STRETCH_MAX_BYTES = 8 + 2 * CHANNELS, HASH_BYTES = 8 };

// The order is the file's, so channels are added only at the end.
#define CHANNEL(member) (uint8_t) offsetof(TickInput, member)
static const uint8_t channel_offsets[CHANNELS] = {
    CHANNEL(buttons[0]),    CHANNEL(buttons[1]),    CHANNEL(pointers[0].x), CHANNEL(pointers[0].y),
    CHANNEL(field_width),   CHANNEL(field_height),  CHANNEL(pointers[1].x), CHANNEL(pointers[1].y),
    CHANNEL(buttons[2]),    CHANNEL(pointers[2].x), CHANNEL(pointers[2].y), CHANNEL(buttons[3]),
    CHANNEL(pointers[3].x), CHANNEL(pointers[3].y)};

static uint16_t *channel(TickInput *input, int index) {
    return (uint16_t *)((char *)input + channel_offsets[index]);
}

static uint32_t channel_limit(int index) {
    return channel_offsets[index] < offsetof(TickInput, pointers) ? UINT16_MAX : (int)FIELD_LIMIT;
}

static unsigned changed_channels(TickInput before, TickInput after) {
    unsigned mask = 0;
    for (int i = 0; i < CHANNELS; i++) {
        mask |= (unsigned)(*channel(&before, i) != *channel(&after, i)) << i;
    }
    return mask;
}

static void write_pending(const Recorder *recorder, Writer *writer) {
    if (recorder->repeats == 0) {
        return;
    }
    TickInput input = recorder->pending;
    const unsigned mask = changed_channels(recorder->written, input);
    write_unsigned(writer, recorder->repeats);
    write_unsigned(writer, mask);
    for (int i = 0; i < CHANNELS; i++) {
        if (mask & 1U << i) {
            write_unsigned(writer, *channel(&input, i));
        }
    }
}

void recorder_start(Recorder *recorder) {
    // The big arrays are left alone: memory that is never touched is never paid for.
    memset(recorder, 0, offsetof(Recorder, hashes));
    recorder->speed = 100;
}

void recorder_step(Recorder *recorder, Run *run, const TickInput *input) {
    const bool ended = run->status.outcome != NULL;
    run_step(run, input);
    recorder->overflowed |= run->tick > REPLAY_MAX_TICKS;
    if (ended || recorder->overflowed) {
        return;
    }
    if (recorder->repeats > 0 && memcmp(&recorder->pending, input, sizeof *input) != 0) {
        Writer writer = {.data = recorder->inputs,
                         .size = recorder->input_size,
                         .capacity = sizeof recorder->inputs};
        write_pending(recorder, &writer);
        recorder->input_size = writer.size;
        recorder->overflowed = writer.failed;
        recorder->written = recorder->pending;
        recorder->repeats = 0;
    }
    recorder->pending = *input;
    recorder->repeats++;
    if (run->tick % TICKS_PER_SECOND == 0) {
        recorder->hashes[run->tick / TICKS_PER_SECOND - 1] = run_hash(run);
    }
}

bool recorder_write(const Recorder *recorder, const Run *run, const char *stopped, Writer *file,
                    Error *error) {
    if (recorder->overflowed) {
        return error_add(error, "the run is too long for a replay (two hours, or 1 MiB of input)");
    }
    FileFormat needed = format;
    needed.version -= run_assists(run) == 0;
    write_file_start(file, &needed);
    write_text(file, run->rules->id);
    write_unsigned(file, run->options.rules_version);
    write_unsigned(file, run->tick);
    write_text(file, run->status.outcome ? run->status.outcome : stopped);
    write_signed(file, run->status.score);
    write_u64(file, run_hash(run));

    uint8_t last_stretch[STRETCH_MAX_BYTES];
    Writer last = {.data = last_stretch, .capacity = sizeof last_stretch};
    write_pending(recorder, &last);
    write_unsigned(file, (uint32_t)(recorder->input_size + last.size));
    write_raw(file, recorder->inputs, recorder->input_size);
    write_raw(file, last.data, last.size);

    for (uint32_t second = 0; second < run->tick / TICKS_PER_SECOND; second++) {
        write_u64(file, recorder->hashes[second]);
    }
    write_unsigned(file, (uint32_t)recorder->speed);
    record_write(file, run_options_schema, &run->options);
    record_write(file, run_mode(run).tuning_schema, &run->tuning);
    write_file_end(file);
    return !file->failed || error_add(error, "the replay does not fit in its buffer");
}

bool replay_is_one(Bytes file) {
    return file_has_signature(file, &format);
}

bool replay_open(Replay *replay, Bytes file, Error *error) {
    Reader body;
    if (file.size > REPLAY_MAX_BYTES) {
        return error_add(error_of(error, ERROR_TOO_LARGE),
                         "too large for a replay: the limit is %d bytes", REPLAY_MAX_BYTES);
    }
    if (!read_file_start(&body, file, &format, error)) {
        return false;
    }
    replay->game = read_text(&body);
    replay->rules_version = read_unsigned(&body);
    replay->ticks = read_unsigned(&body);
    if (replay->ticks > REPLAY_MAX_TICKS) {
        return error_add(error_of(error, ERROR_TOO_LARGE),
                         "too long for a replay: the limit is %d ticks", REPLAY_MAX_TICKS);
    }
    replay->outcome = read_text(&body);
    replay->score = read_signed(&body);
    replay->hash = read_u64(&body);
    replay->inputs = read_block(&body);
    replay->hashes = read_raw(&body, (size_t)(replay->ticks / TICKS_PER_SECOND) * HASH_BYTES);
    const uint32_t speed = body.version >= 2 ? read_unsigned(&body) : 0;
    if (speed > 100) {
        return error_add(error_of(error, ERROR_DAMAGED), "damaged replay: its speed is over 100%%");
    }
    replay->speed = (int32_t)speed;
    replay->setup = body.rest;
    return !body.failed ||
           error_add(error_of(error, ERROR_DAMAGED), "damaged replay: a section is cut short");
}

static bool is_listed(int32_t index, const char *const *names) {
    return index < int_max(1, names_count(names));
}

static bool suits_rules(const RunOptions *options, const Rules *rules) {
    if (options->mode >= rules_mode_count(rules)) {
        return false;
    }
    const Mode mode = rules_mode(rules, options->mode);
    const int last_stage = options->mode > 0 ? rules_last_stage(rules, options->mode) : 0;
    return is_listed(options->difficulty, rules->difficulties) &&
           is_listed(options->preset, rules->presets) && options->seats >> mode.max_players == 0 &&
           seats_count(options->seats) >= mode.min_players &&
           (last_stage == 0 || options->stage <= last_stage);
}

bool replay_start(const Replay *replay, const Rules *rules, Run *run, Error *error) {
    if (replay->rules_version < 1 || replay->rules_version > rules->version) {
        return error_add(error_of(error, ERROR_NEWER),
                         "it needs version %u of the rules; this release has version %u",
                         (unsigned)replay->rules_version, (unsigned)rules->version);
    }
    Reader setup = {.rest = replay->setup};
    RunOptions options;
    if (!record_read(&setup, run_options_schema, &options, error)) {
        return false;
    }
    if (!suits_rules(&options, rules)) {
        return error_add(
            error_of(error, ERROR_NEWER),
            "its mode, level, difficulty, preset or players are not among this game's");
    }
    memset(&run->tuning, 0, sizeof run->tuning); // A mode's schema may not cover all of it.
    if (!record_read(&setup, rules_mode(rules, options.mode).tuning_schema, &run->tuning, error)) {
        return false;
    }
    options.rules_version = replay->rules_version;
    run_start(run, rules, &options);
    return true;
}

Playback replay_playback(const Replay *replay) {
    return (Playback){.reader = {.rest = replay->inputs}};
}

bool playback_next(Playback *playback, TickInput *input) {
    Reader *reader = &playback->reader;
    if (playback->repeats == 0) {
        playback->repeats = read_unsigned(reader);
        const uint32_t mask = read_unsigned(reader);
        for (int i = 0; i < CHANNELS; i++) {
            if (mask & 1U << i) {
                const uint32_t value = read_unsigned(reader);
                reader->failed |= value > channel_limit(i);
                *channel(&playback->input, i) = (uint16_t)value;
            }
        }
        reader->failed |= playback->repeats == 0;
    }
    if (reader->failed) {
        return false;
    }
    playback->repeats--;
    *input = playback->input;
    return true;
}

static bool outcome_matches(const Replay *replay, const Run *run) {
    if (run->status.outcome) {
        return strcmp(replay->outcome, run->status.outcome) == 0;
    }
    return strcmp(replay->outcome, OUTCOME_LIMIT) == 0 ||
           strcmp(replay->outcome, OUTCOME_QUIT) == 0;
}

ReplayProof replay_proof(const Replay *replay) {
    return (ReplayProof){.playback = replay_playback(replay), .hashes = {.rest = replay->hashes}};
}

bool proof_step(ReplayProof *proof, Run *run, Error *error) {
    TickInput input;
    if (run->status.outcome) {
        return error_add(error_of(error, ERROR_MISMATCH), "the game ends early, at tick %u",
                         (unsigned)run->tick);
    }
    if (!playback_next(&proof->playback, &input)) {
        return error_add(error_of(error, ERROR_MISMATCH), "its inputs give out at tick %u",
                         (unsigned)run->tick);
    }
    run_step(run, &input);
    return run->tick % TICKS_PER_SECOND != 0 || read_u64(&proof->hashes) == run_hash(run) ||
           error_add(error_of(error, ERROR_MISMATCH), "it plays differently by tick %u",
                     (unsigned)run->tick);
}

bool proof_conclude(const Replay *replay, const Run *run, Error *error) {
    return (run_hash(run) == replay->hash && run->status.score == replay->score &&
            outcome_matches(replay, run)) ||
           error_add(error_of(error, ERROR_MISMATCH),
                     "it does not play to the result that it claims");
}

bool replay_verify(const Replay *replay, Run *run, Error *error) {
    return replay_verify_watched(replay, run, NULL, NULL, error);
}

bool replay_verify_watched(const Replay *replay, Run *run, ReplayWatcher *watcher, void *user,
                           Error *error) {
    ReplayProof proof = replay_proof(replay);
    while (run->tick < replay->ticks) {
        if (!proof_step(&proof, run, error)) {
            return false;
        }
        if (watcher) {
            watcher(user, run);
        }
    }
    return proof_conclude(replay, run, error);
}

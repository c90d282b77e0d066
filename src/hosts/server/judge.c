#include "hosts/server/judge.h"

#include "base/pack.h"
#include "config/binder.h"
#include "config/mod_index.h"
#include "config/tuning_files.h"
#include "platform/daemon.h"
#include "sim/record.h"

#include <string.h>
#include <strings.h>

static bool load_tuning(const Judge *judge, const Folder *mods, const Rules *rules,
                        const RunOptions *options, RulesTuning *tuning, Error *error) {
    const Field *schema = rules_mode(rules, options->mode).tuning_schema;
    schema_reset(schema, tuning);
    for (int place = 0; tuning_file_at(rules, options, place).text[0]; place++) {
        const Phrase name = tuning_file_at(rules, options, place);
        const Bytes stock = pack_find(judge->files, name.text);
        bool ok = stock.data ? binder_read_text(stock, schema, tuning, name.text, error)
                             : error_add(error, "the pack has no %s", name.text);
        for (int i = 0; ok && i < mods->count; i++) {
            const FolderFile *mod = &mods->files[i];
            ok = strcasecmp(mod->name, name.text) != 0 ||
                 binder_read_text(blob_bytes(mod->contents), schema, tuning, mod->name, error);
        }
        if (!ok) {
            return false;
        }
    }
    return tuning_finish(rules, options, tuning, error);
}

static bool check_mods(const Judge *judge, const Rules *rules, Error *error) {
    RulesTuning *tuning = NEW(RulesTuning);
    RunOptions options = run_default_options(rules, 0);
    bool ok = true;
    for (; ok && options.mode < rules_mode_count(rules); options.mode++) {
        for (options.preset = 0; ok && options.preset < int_max(1, names_count(rules->presets));
             options.preset++) {
            ok = load_tuning(judge, &judge->mods, rules, &options, tuning, error);
        }
    }
    free(tuning);
    return ok;
}

// Keeps the mod's YAML files, which are all that can matter here.
static bool read_mod(Judge *judge, const char *path, Error *error) {
    Folder folder = {0};
    Blob zip = {0};
    ModIndex index = {0};
    bool ok =
        daemon_path_kind(path) == PATH_FILE
            ? file_read(path, &zip, error) && mod_index_add_zip(&index, blob_bytes(zip), error)
            : folder_read(&folder, path, error);
    for (int i = 0; ok && i < folder.count; i++) {
        ok = mod_index_add(&index, folder.files[i].name, (ZipPlace){.index = (uint64_t)i}, error);
    }
    mod_index_finish(&index, judge->files);
    judge->mods.files = memory_new((size_t)index.count, sizeof(FolderFile));
    for (const ModFile *file = index.files; ok && file && file < index.files + index.count;
         file++) {
        const char *extension = strrchr(file->name, '.');
        if (!extension || strcasecmp(extension, ".yaml") != 0) {
            continue;
        }
        FolderFile *kept = &judge->mods.files[judge->mods.count++];
        kept->name = memory_copy_text(file->name);
        if (folder.files) {
            kept->contents = blob_copy(blob_bytes(folder.files[file->place.index].contents));
        } else if (!zip_read(blob_bytes(zip), file->place, &kept->contents)) {
            ok = error_add(error, "%s/%s is damaged", path, file->path);
        }
    }
    mod_index_free(&index);
    blob_free(&zip);
    folder_free(&folder);
    return ok;
}

bool judge_open(Judge *judge, const char *pack, const char *mods, Error *error) {
    bool ok = file_read(pack, &judge->pack, error) &&
              pack_open(&judge->files, blob_bytes(judge->pack), error) &&
              (!mods[0] || read_mod(judge, mods, error));
    for (const Rules *const *rules = server_rules; ok && mods[0] && *rules; rules++) {
        ok = check_mods(judge, *rules, error);
    }
    return ok;
}

void judge_close(Judge *judge) {
    blob_free(&judge->pack);
    folder_free(&judge->mods);
}

static bool has_tuning_of(const Judge *judge, const Folder *mods, const Run *run) {
    RulesTuning *tuning = NEW(RulesTuning);
    const bool same = run->options.rules_version == run->rules->version &&
                      load_tuning(judge, mods, run->rules, &run->options, tuning, &(Error){0}) &&
                      record_equals(run_mode(run).tuning_schema, tuning, &run->tuning);
    free(tuning);
    return same;
}

static Hash hash_of_tuning(const Run *run) {
    Writer record = {.data = memory_new(REPLAY_MAX_BYTES, 1), .capacity = REPLAY_MAX_BYTES};
    write_unsigned(&record, run->options.rules_version);
    record_write(&record, run_mode(run).tuning_schema, &run->tuning);
    const Hash hash = hash_bytes(record.data, record.size);
    free(record.data);
    return hash;
}

static Specimen specimen_of(const Judge *judge, const Run *run) {
    const bool is_own = has_tuning_of(judge, &judge->mods, run);
    return (Specimen){.course = ranking_course(run->rules, &run->options),
                      .tuning = hash_of_tuning(run),
                      .is_own = is_own,
                      .is_stock =
                          judge->mods.count > 0 ? has_tuning_of(judge, &(Folder){0}, run) : is_own,
                      .seed = run->options.seed};
}

static bool start_run(const Replay *replay, Run *run, Error *error) {
    for (const Rules *const *rules = server_rules; *rules; rules++) {
        if (strcmp((*rules)->id, replay->game) == 0) {
            return replay_start(replay, *rules, run, error);
        }
    }
    return error_add(error, "there is no game '%.40s'", replay->game);
}

bool judge_describe(const Judge *judge, const Replay *replay, Specimen *specimen) {
    Run *run = NEW(Run);
    const bool is_readable = start_run(replay, run, &(Error){0});
    if (is_readable) {
        *specimen = specimen_of(judge, run);
    }
    free(run);
    return is_readable;
}

// The tuning is checked before a tick is played, so a stranger cannot choose what a tick costs.
static Objection examine(const Judge *judge, Trial *trial, Bytes file, int32_t day) {
    if (!replay_open(&trial->replay, file, &trial->detail) ||
        !start_run(&trial->replay, &trial->run, &trial->detail)) {
        return OBJECTION_REPLAY;
    }
    const Objection objection = ranking_check(&trial->run, trial->replay.speed, day);
    if (objection) {
        return objection;
    }
    trial->specimen = specimen_of(judge, &trial->run);
    trial->credit.players = seats_count(trial->run.options.seats);
    trial->proof = replay_proof(&trial->replay);
    return trial->specimen.is_own ? OBJECTION_NONE : OBJECTION_TUNING;
}

Trial *judge_begin(const Judge *judge, const Submission *submission, Bytes file, OpenDays days) {
    const int32_t day = submission->day;
    Trial *trial = NEW(Trial);
    trial->credit.seat = submission->seat;
    trial->objection = day == 0 || day == days.today || day == days.yesterday
                           ? examine(judge, trial, file, day)
                           : OBJECTION_DAY;
    return trial;
}

bool judge_play(Trial *trial, int ticks) {
    Run *run = &trial->run;
    for (; !trial->objection && run->tick < trial->replay.ticks; ticks--) {
        if (ticks == 0) {
            return false;
        }
        if (!proof_step(&trial->proof, run, &trial->detail)) {
            trial->objection = OBJECTION_REPLAY;
        }
        ranking_follow(&trial->credit, run);
    }
    if (!trial->objection) {
        trial->objection = proof_conclude(&trial->replay, run, &trial->detail)
                               ? ranking_conclude(&trial->credit, run)
                               : OBJECTION_REPLAY;
    }
    return true;
}

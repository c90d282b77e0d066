#include "hosts/server/judge.h"

#include "base/pack.h"
#include "config/binder.h"
#include "config/mod_index.h"
#include "config/tuning_files.h"
#include "platform/daemon.h"
#include "sim/record.h"

#include <string.h>
#include <strings.h>

static bool load_tuning(const Judge *judge, const Rules *rules, const RunOptions *options,
                        RulesTuning *tuning, Error *error) {
    schema_reset(rules->tuning_schema, tuning);
    for (int place = 0; tuning_file_at(rules, options, place).text[0]; place++) {
        const Phrase name = tuning_file_at(rules, options, place);
        const Bytes stock = pack_find(judge->files, name.text);
        bool ok = stock.data
                      ? binder_read_text(stock, rules->tuning_schema, tuning, name.text, error)
                      : error_add(error, "the pack has no %s", name.text);
        for (int i = 0; ok && i < judge->mods.count; i++) {
            const FolderFile *mod = &judge->mods.files[i];
            ok = strcasecmp(mod->name, name.text) != 0 ||
                 binder_read_text(blob_bytes(mod->contents), rules->tuning_schema, tuning,
                                  mod->name, error);
        }
        if (!ok) {
            return false;
        }
    }
    return record_check_names(rules->tuning_schema, tuning, error);
}

static bool check_mods(const Judge *judge, const Rules *rules, Error *error) {
    RulesTuning *tuning = NEW(RulesTuning);
    RunOptions options = run_default_options(rules, 0);
    bool ok = true;
    for (; ok && options.mode < rules_mode_count(rules); options.mode++) {
        for (options.preset = 0; ok && options.preset < int_max(1, names_count(rules->presets));
             options.preset++) {
            ok = load_tuning(judge, rules, &options, tuning, error);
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

static bool has_own_tuning(const Judge *judge, const Run *run) {
    RulesTuning *own = NEW(RulesTuning);
    const bool same = load_tuning(judge, run->rules, &run->options, own, &(Error){0}) &&
                      record_equals(run->rules->tuning_schema, own, &run->tuning);
    free(own);
    return same;
}

static bool start_run(const Submission *submission, Replay *replay, Run *run, Error *error) {
    if (!replay_open(replay, blob_bytes(submission->replay), error)) {
        return false;
    }
    for (const Rules *const *rules = server_rules; *rules; rules++) {
        if (strcmp((*rules)->id, replay->game) == 0) {
            return replay_start(replay, *rules, run, error);
        }
    }
    return error_add(error, "there is no game '%.40s'", replay->game);
}

// The tuning is checked before a tick is played, so a stranger cannot choose what a tick costs.
static Objection examine(const Judge *judge, const Submission *submission, Run *run,
                         Verdict *verdict) {
    Replay replay;
    if (!start_run(submission, &replay, run, &verdict->detail)) {
        return OBJECTION_REPLAY;
    }
    const Objection objection = ranking_check(run, replay.speed, submission->day);
    if (objection) {
        return objection;
    }
    return has_own_tuning(judge, run)
               ? ranking_play(&replay, run, submission->seat, &verdict->credit, &verdict->detail)
               : OBJECTION_TUNING;
}

// Yesterday's challenge is still taken, since a run may end after midnight or wait in a queue.
Verdict judge_submission(const Judge *judge, const Submission *submission, int32_t today,
                         int32_t yesterday) {
    const int32_t day = submission->day;
    if (day != 0 && day != today && day != yesterday) {
        return (Verdict){.objection = OBJECTION_DAY};
    }
    Verdict verdict = {0};
    Run *run = NEW(Run);
    verdict.objection = examine(judge, submission, run, &verdict);
    if (!verdict.objection) {
        verdict.table = ranking_table(run->rules, &run->options, verdict.credit.players, day);
    }
    free(run);
    return verdict;
}

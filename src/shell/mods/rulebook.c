#include "shell/mods/rulebook.h"

#include "config/tuning_files.h"
#include "engine/assets/assets.h"
#include "engine/data/tuning.h"
#include "shell/custom/custom_level.h"
#include "shell/match/match.h"
#include "shell/mods/mod_choice.h"
#include "shell/notices.h"
#include "shell/scores/scores.h"
#include "sim/record.h"

// Adds up a hash of each number that `after` has and `before` lacks, with its place. What the mod
// leaves alone is left out, so that a release which changes only that keeps the mod's records.
static Hash hash_changes(const Field *schema, const void *before, const void *after, Hash place) {
    Hash sum = 0;
    for (const Field *field = schema; field->key; field++) {
        Hash here = hash_add_text(place, field->key);
        int items = field->type == FIELD_RECORD;
        int items_before = before ? items : 0;
        if (field->type == FIELD_LIST) {
            items = field_get(field, after);
            items_before = before ? field_get(field, before) : 0;
        }
        if (field_is_number(field) &&
            (!before || field_get(field, before) != field_get(field, after))) {
            Hash change = here;
            HASH_FIELDS(&change, field_get(field, after));
            sum += change;
        }
        for (int i = 0; i < items; i++) {
            HASH_FIELDS(&here, i);
            sum += hash_changes(field->fields,
                                i < items_before ? field_address(field, before, i) : NULL,
                                field_address(field, after, i), here);
        }
    }
    return sum;
}

typedef struct Survey {
    const Resources *resources;
    const Rules *rules;
    RulesTuning before, after;
    Names seen; // The mod's files that have been hashed.
    Hash changes;
    bool differs; // Some run's tuning is not the stock one.
} Survey;

static bool has_unseen_file(const Survey *survey, const RunOptions *options) {
    Phrase name;
    for (int place = 0; (name = tuning_file_at(survey->rules, options, place)).text[0]; place++) {
        if (mod_find(&survey->resources->mods, name.text) &&
            !(survey->differs && names_include(&survey->seen, name.text))) {
            return true;
        }
    }
    return false;
}

// Hashes what each of the mod's files changes, in the first run that reads it.
static void hash_files(Survey *survey, const RunOptions *options) {
    const Field *schema = rules_mode(survey->rules, options->mode).tuning_schema;
    Phrase name;
    schema_reset(schema, &survey->after);
    for (int place = 0; (name = tuning_file_at(survey->rules, options, place)).text[0]; place++) {
        const bool is_new = mod_find(&survey->resources->mods, name.text) &&
                            !names_include(&survey->seen, name.text);
        if (is_new) {
            survey->before = survey->after;
            resources_bind(survey->resources, name.text, schema, &survey->before, false,
                           &(Error){0});
        }
        resources_bind(survey->resources, name.text, schema, &survey->after, true, &(Error){0});
        if (is_new) {
            names_add(&survey->seen, name.text);
            survey->changes +=
                hash_changes(schema, &survey->before, &survey->after, hash_text(name.text));
        }
    }
}

// A run whose modded tuning is faulty is played with the stock one.
static void survey_run(Survey *survey, const RunOptions *options) {
    const Rules *rules = survey->rules;
    if (has_unseen_file(survey, options) &&
        tuning_load(survey->resources, rules, options, true, &survey->after, &(Error){0})) {
        tuning_load(survey->resources, rules, options, false, &survey->before, &(Error){0});
        survey->differs |= !record_equals(rules_mode(rules, options->mode).tuning_schema,
                                          &survey->before, &survey->after);
        hash_files(survey, options);
    }
}

static void spell_id(char id[MOD_ID_SIZE], Hash changes) {
    SDL_snprintf(id, MOD_ID_SIZE, "%012llx",
                 (unsigned long long)(changes >> 16 ^ (changes & 0xffff)));
}

// A level's byline does not count.
static void survey_pack(Survey *survey, Rulebook *rulebook) {
    const Rules *rules = survey->rules;
    RunOptions options = run_default_options(rules, 0);
    Hash changes = 0;
    options.mode = rules_made_mode(rules, MADE_PACK);
    rulebook->pack_levels = tuning_pack_levels(survey->resources, rules);
    for (; options.stage <= rulebook->pack_levels; options.stage++) {
        tuning_load(survey->resources, rules, &options, false, &survey->before, &(Error){0});
        tuning_load(survey->resources, rules, &options, true, &survey->after, &(Error){0});
        changes +=
            hash_changes(rules_mode(rules, options.mode).tuning_schema + 1, &survey->before,
                         &survey->after, hash_text(tuning_pack_file(rules, options.stage).text));
        spell_id(rulebook->pack, changes);
    }
}

static Rulebook survey_game(const Resources *resources, const Rules *rules) {
    Survey *survey = NEW(Survey);
    Rulebook rulebook = {0};
    RunOptions options = run_default_options(rules, 0);
    survey->resources = resources;
    survey->rules = rules;
    for (options.mode = 0; options.mode < rules_mode_count(rules); options.mode++) {
        const Mode mode = rules_mode(rules, options.mode);
        const int presets = mode.ignores_presets ? 1 : int_max(1, names_count(rules->presets));
        for (int i = 0; i < presets * int_max(1, mode.stages) && mode.making == MADE_STOCK; i++) {
            options.preset = i % presets;
            options.stage = 1 + i / presets;
            survey_run(survey, &options);
        }
    }
    if (survey->differs) {
        spell_id(rulebook.mod, survey->changes);
    }
    survey_pack(survey, &rulebook);
    names_free(&survey->seen);
    free(survey);
    return rulebook;
}

static void adopt_older_scores(Rulebooks *books, const Game *game) {
    const Phrase older =
        phrase("%08x", (unsigned)assets_mod_checksum(books->assets, game->rules->id));
    for (int i = 0; i < books->records->all.lists[RECORD_ENTRY].count; i++) {
        const Score *entry = record_set_at(&books->records->all, RECORD_ENTRY, i);
        if (SDL_strcmp(entry->mod, older.text) == 0 &&
            SDL_strcmp(entry->table.game, game->rules->id) == 0) {
            Score adopted = *entry;
            SDL_strlcpy(adopted.mod, rulebook_mod(books, game), sizeof adopted.mod);
            records_put(books->records, RECORD_ENTRY, &adopted);
            rulebook_note_played(books, game, adopted.mod);
        }
    }
}

LOADED_LATER static void survey_again(Rulebooks *books, const Game *game) {
    Rulebook *rulebook = &books->list[games_index(books->games, game)];
    Rulebook now = survey_game(books->resources, game->rules);
    const bool has_changed = SDL_strcmp(now.mod, rulebook->mod) != 0;
    now.is_told = rulebook->is_told && !has_changed;
    *rulebook = now;
    if (has_changed) {
        scores_set_mod(books->scores, game->rules->id, now.mod);
    }
}

void rulebooks_open(Rulebooks *books) {
    SDL_zeroa(books->list);
    for (int i = 0; books->games[i] && books->resources->mods.index.count > 0; i++) {
        survey_again(books, books->games[i]);
    }
}

void rulebook_refresh(Rulebooks *books, const Game *game) {
    const Mod *mod = &books->resources->mods;
    if (mod->index.count > 0 && !mod->zip.data) {
        survey_again(books, game);
    }
}

void rulebooks_adopt_older_scores(Rulebooks *books) {
    for (int i = 0; books->games[i] && books->resources->mods.index.count > 0; i++) {
        adopt_older_scores(books, books->games[i]);
    }
}

const char *rulebook_mod(const Rulebooks *books, const Game *game) {
    return books->list[games_index(books->games, game)].mod;
}

const char *rulebook_id(const Rulebooks *books, const Game *game, int mode) {
    const Rulebook *rulebook = &books->list[games_index(books->games, game)];
    const char *const ids[] = {
        [MADE_STOCK] = rulebook->mod, [MADE_CUSTOM] = "", [MADE_PACK] = rulebook->pack};
    return ids[rules_mode(game->rules, mode).making];
}

int rulebook_levels(const Rulebooks *books, const Game *game, int mode) {
    return rules_mode(game->rules, mode).making == MADE_PACK
               ? books->list[games_index(books->games, game)].pack_levels
               : rules_mode(game->rules, mode).stages;
}

bool rulebook_is_ours(const Rulebooks *books, const Run *run) {
    if (run_mode(run).making == MADE_CUSTOM) {
        return custom_level_is_of(books->custom, run);
    }
    RulesTuning *ours = NEW(RulesTuning);
    const bool is_same =
        tuning_load(books->resources, run->rules, &run->options, true, ours, &(Error){0})
            ? record_equals(run_mode(run).tuning_schema, ours, &run->tuning)
            : tuning_is_stock(books->resources, run);
    free(ours);
    return is_same;
}

void rulebook_note_played(Rulebooks *books, const Game *game, const char *mod) {
    const bool is_pack = SDL_strcmp(mod, books->list[games_index(books->games, game)].pack) == 0;
    if (mod[0] && (is_pack || SDL_strcmp(mod, rulebook_mod(books, game)) == 0)) {
        ModRecord record = {.played = records_now(books->records)};
        SDL_strlcpy(record.game, game->rules->id, sizeof record.game);
        SDL_strlcpy(record.mod, mod, sizeof record.mod);
        // Under one name, a pack would pass for a later version of its own mod.
        SDL_utf8strlcpy(record.name,
                        phrase("%s%s", is_pack ? "+" : "", books->mod_choice->name).text,
                        sizeof record.name);
        records_put(books->records, RECORD_MOD, &record);
    }
}

Phrase rulebook_remark(const Rulebooks *books, const Match *match) {
    const Game *game = match->game;
    const char *mod = match->terms.identity.mod;
    if (!match->terms.earns || match->terms.is_shared ||
        SDL_strcmp(mod, rulebook_id(books, game, match->run.options.mode)) == 0) {
        return (Phrase){0};
    }
    ModRecord wanted = {0};
    SDL_strlcpy(wanted.game, game->rules->id, sizeof wanted.game);
    SDL_strlcpy(wanted.mod, mod, sizeof wanted.mod);
    const ModRecord *known = record_set_find(&books->records->all, RECORD_MOD, &wanted);
    return phrase_with(
        lang_text(books->notices->lang, mod[0] ? "shell.run_of_mod" : "shell.run_of_stock"),
        "{name}", known ? known->name : "?");
}

void rulebooks_add_to_notice(Rulebooks *books) {
    bool has_any = false;
    bool has_pack = false;
    for (int i = 0; books->games[i]; i++) {
        has_pack |= books->list[i].pack_levels > 0;
        has_any |= books->list[i].is_told = books->list[i].mod[0] != '\0';
    }
    if (has_any || has_pack) {
        notice_show(books->notices, phrase("%s\n%s", books->notices->message.text,
                                           lang_text(books->notices->lang,
                                                     has_any ? "shell.modded" : "shell.has_pack"))
                                        .text);
    }
}

#include "shell/records/score_table.h"

#include <SDL3/SDL.h>

ScoreTable score_table(const Rules *rules, ScoreTableKey key) {
    ScoreTable table = {0};
    SDL_strlcpy(table.game, rules->id, sizeof table.game);
    if (key.mode > 0) {
        SDL_strlcpy(table.mode, rules_mode(rules, key.mode).name, sizeof table.mode);
    }
    if (rules->difficulties) {
        SDL_strlcpy(table.difficulty, rules->difficulties[key.difficulty], sizeof table.difficulty);
    }
    if (rules->presets && !rules_mode(rules, key.mode).ignores_presets) {
        SDL_strlcpy(table.preset, rules->presets[key.preset], sizeof table.preset);
    }
    if (rules->variants && key.variant != NO_VARIANT && !rules_mode(rules, key.mode).compose) {
        SDL_strlcpy(table.variant, rules->variants[key.variant], sizeof table.variant);
    }
    return table;
}

static ScoreTable on_date(ScoreTable table, uint32_t date) {
    SDL_snprintf(table.variant, sizeof table.variant, "%u", (unsigned)date);
    return table;
}

ScoreTable score_table_of_run(const Run *run) {
    const ScoreTable table =
        score_table(run->rules, (ScoreTableKey){.mode = run->options.mode,
                                                .difficulty = run->options.difficulty,
                                                .preset = run->options.preset,
                                                .variant = run->status.variant});
    return run_mode(run).compose ? on_date(table, run->options.seed) : table;
}

ScoreTable score_table_of_day(const Rules *rules, uint32_t date) {
    const ScoreTableKey key = {.mode = rules_daily_mode(rules),
                               .difficulty = rules->default_difficulty,
                               .preset = rules->default_preset};
    return on_date(score_table(rules, key), date);
}

bool score_table_has_date(const ScoreTable *table) {
    return SDL_isdigit((unsigned char)table->variant[0]);
}

static const char *dateless_variant(const ScoreTable *table) {
    return score_table_has_date(table) ? "" : table->variant;
}

bool score_table_equals(const ScoreTable *a, const ScoreTable *b) {
    return SDL_strcasecmp(a->game, b->game) == 0 && SDL_strcasecmp(a->mode, b->mode) == 0 &&
           SDL_strcasecmp(a->difficulty, b->difficulty) == 0 &&
           SDL_strcasecmp(a->preset, b->preset) == 0 &&
           SDL_strcasecmp(dateless_variant(a), dateless_variant(b)) == 0;
}

Hash score_table_hash(const ScoreTable *table) {
    const Hash mode = hash_add_text(hash_text(table->game), table->mode);
    return hash_add_text(hash_add_text(hash_add_text(mode, table->difficulty), table->preset),
                         dateless_variant(table));
}

bool score_table_at(const Rules *rules, int index, ScoreTable *table) {
    const int difficulties = int_max(1, names_count(rules->difficulties));
    const int presets = int_max(1, names_count(rules->presets));
    const int variants = int_max(1, names_count(rules->variants));
    const int per_mode = difficulties * presets * variants;
    for (int i = 0; i < per_mode * rules_mode_count(rules); i++) {
        const ScoreTableKey key = {.mode = i / per_mode,
                                   .difficulty = i % difficulties,
                                   .preset = i / difficulties % presets,
                                   .variant = i / difficulties / presets % variants};
        const Mode mode = rules_mode(rules, key.mode);
        const bool is_usual = key.variant == 0 && key.difficulty == rules->default_difficulty &&
                              (mode.ignores_presets || key.preset == rules->default_preset);
        const bool ranked = !mode.unranked && rules_ranks_difficulty(rules, key.difficulty) &&
                            (!mode.ignores_presets || key.preset == 0) &&
                            (!mode.compose || is_usual);
        if (ranked && index-- == 0) {
            *table = score_table(rules, key);
            return true;
        }
    }
    return false;
}

Phrase score_table_title(const Lang *lang, const ScoreTable *table) {
    if (score_table_has_date(table)) {
        const char *date = table->variant;
        const char *mode = lang_text(lang, phrase("%s.%s", table->game, table->mode).text);
        return SDL_strlen(date) == 8 ? phrase("%s · %.4s-%.2s-%s", mode, date, date + 4, date + 6)
                                     : phrase("%s · %s", mode, date);
    }
    const char *const parts[] = {table->mode, table->difficulty, table->preset, table->variant};
    Phrase title = {0};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i][0]) {
            title = phrase("%s%s%s", title.text, title.text[0] ? " · " : "",
                           lang_text(lang, phrase("%s.%s", table->game, parts[i]).text));
        }
    }
    return title;
}

#include "shell/room/table_choice.h"

#include "net/ranking.h"
#include "shell/play/challenge.h"
#include "shell/play/levels.h"
#include "shell/play/play.h"
#include "shell/settings/settings.h"

enum { DAYS = 30 };

int32_t table_choice_day_of(const Match *match) {
    const int32_t day = (int32_t)match->run.options.seed;
    return challenge_is_recent(day) && ranking_check(&match->run, 100, day) == OBJECTION_NONE ? day
                                                                                              : 0;
}

static bool has_tables(const Rules *rules, int mode) {
    return !rules_mode(rules, mode).unranked || rules_mode(rules, mode).stages > 0;
}

static TableChoice usual_of(const Context *ctx, const Game *game) {
    const GameSettings *settings = settings_of(ctx->settings, game);
    TableChoice choice = {
        .game = game, .options = run_default_options(game->rules, 0), .players = 1};
    choice.options.preset = settings->preset;
    choice.options.stage = 1;
    if (rules_ranks_difficulty(game->rules, settings->difficulty)) {
        choice.options.difficulty = settings->difficulty;
    }
    return choice;
}

TableChoice table_choice_latest(const Context *ctx) {
    const Match *match = ctx->play.match;
    TableChoice choice = usual_of(ctx, ctx->game);
    if (match && match->game == ctx->game && match->role == MATCH_LIVE &&
        (match->run.tick > 0 || match_is_level(match)) &&
        has_tables(match->run.rules, match->run.options.mode) &&
        rules_ranks_difficulty(match->run.rules, match->run.options.difficulty)) {
        choice.options = match->run.options;
        choice.players = seats_count(match->run.facts.seats);
        choice.is_daily = table_choice_day_of(match) != 0 || match_is_daily(match);
        choice.days_ago = table_choice_day_of(match) == challenge_date(1);
    }
    return choice;
}

Phrase table_choice_name(const TableChoice *choice) {
    return ranking_table(choice->game->rules, &choice->options, choice->players,
                         choice->is_daily ? challenge_date(choice->days_ago) : 0);
}

static int wrapped(int index, int count) {
    return (index + count) % count;
}

static bool declare_game(TableChoice *choice, Menu *menu) {
    const Context *ctx = menu->ctx;
    int count = 0;
    while (ctx->games[count]) {
        count++;
    }
    const int step =
        count > 1
            ? menu_stepper(menu, (UiItem){NAMED(ctx, "shell.game"), .value = choice->game->title})
            : 0;
    if (step) {
        *choice =
            usual_of(ctx, ctx->games[wrapped(games_index(ctx->games, choice->game) + step, count)]);
    }
    return step != 0;
}

// The daily challenge comes after the last mode.
static bool declare_mode(TableChoice *choice, Menu *menu) {
    const Context *ctx = menu->ctx;
    const Rules *rules = choice->game->rules;
    const int daily = rules_mode_count(rules);
    const char *name = lang_text_or(
        &ctx->lang, phrase("%s.%s", rules->id, rules_mode(rules, choice->options.mode).name).text,
        tr(ctx, "shell.all_days"));
    const int step =
        menu_stepper(menu, (UiItem){NAMED(ctx, "shell.mode"),
                                    .value = choice->is_daily ? tr(ctx, "shell.daily") : name});
    if (!step) {
        return false;
    }
    int index = choice->is_daily ? daily : choice->options.mode;
    do {
        index = wrapped(index + step, daily + 1);
    } while (index != daily && (!has_tables(rules, index) || rules_mode(rules, index).compose));
    choice->is_daily = index == daily;
    choice->options.mode = choice->is_daily ? rules_daily_mode(rules) : index;
    choice->options.stage = 1;
    choice->players = rules_mode(rules, choice->options.mode).min_players;
    return true;
}

static bool declare_day(TableChoice *choice, Menu *menu) {
    const int date = (int)challenge_date(choice->days_ago);
    const int step = menu_stepper(
        menu,
        (UiItem){NAMED(menu->ctx, "shell.day"),
                 .value =
                     phrase("%04d-%02d-%02d", date / 10000, date / 100 % 100, date % 100).text});
    choice->days_ago = wrapped(choice->days_ago - step, DAYS);
    return step != 0;
}

static bool declare_level(TableChoice *choice, Menu *menu, int levels) {
    const int level = choice->options.stage;
    const Phrase number = choice->game->levels
                              ? levels_number(choice->game, choice->options.mode, level)
                              : phrase("%d", level);
    const int step =
        menu_stepper(menu, (UiItem){NAMED(menu->ctx, "shell.level"), .value = number.text});
    choice->options.stage = wrapped(level - 1 + step, levels) + 1;
    return step != 0;
}

// One row goes through each difficulty, preset and number of players, the first changing fastest.
static bool declare_rest(TableChoice *choice, Menu *menu, Mode mode) {
    const Rules *rules = choice->game->rules;
    RunOptions *options = &choice->options;
    const int difficulties = choice->is_daily ? 1 : int_max(1, names_count(rules->difficulties));
    const int presets =
        choice->is_daily || mode.ignores_presets ? 1 : int_max(1, names_count(rules->presets));
    const int count = difficulties * presets * (mode.max_players - mode.min_players + 1);
    ScoreTable table = score_table(
        rules, (ScoreTableKey){.difficulty = options->difficulty, .preset = options->preset});
    table.variant[0] = '\0';
    if (difficulties == 1) {
        table.difficulty[0] = '\0';
    }
    if (presets == 1) {
        table.preset[0] = '\0';
    }
    const Phrase title = score_table_title(&menu->ctx->lang, &table);
    const Phrase value =
        mode.max_players == 1
            ? title
            : phrase("%s%s👥 %d", title.text, title.text[0] ? " · " : "", choice->players);
    const int step =
        count > 1
            ? menu_stepper(menu, (UiItem){NAMED(menu->ctx, "shell.table"), .value = value.text})
            : 0;
    if (!step) {
        return false;
    }
    int index =
        options->difficulty % difficulties +
        difficulties * (options->preset % presets + presets * (choice->players - mode.min_players));
    do {
        index = wrapped(index + step, count);
    } while (difficulties > 1 && !rules_ranks_difficulty(rules, index % difficulties));
    options->difficulty = difficulties > 1 ? index % difficulties : options->difficulty;
    options->preset = presets > 1 ? index / difficulties % presets : options->preset;
    choice->players = mode.min_players + index / difficulties / presets;
    return true;
}

bool table_choice_declare(TableChoice *choice, Menu *menu) {
    bool has_changed = declare_game(choice, menu);
    has_changed |= declare_mode(choice, menu);
    const Mode mode = rules_mode(choice->game->rules, choice->options.mode);
    if (choice->is_daily) {
        has_changed |= declare_day(choice, menu);
    } else if (mode.stages > 0) {
        has_changed |= declare_level(choice, menu, mode.stages);
    }
    return declare_rest(choice, menu, mode) || has_changed;
}

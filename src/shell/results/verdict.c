#include "shell/results/verdict.h"

#include "shell/play/play.h"
#include "shell/players/seats.h"
#include "shell/results/next_goal.h"
#include "shell/widgets/style.h"

// Someone who has played only bots is not called by a number.
static bool is_alone(const Match *match) {
    return match_seats_of(match, SEAT_BOT) && seats_count(match_seats_of(match, SEAT_LOCAL)) == 1;
}

static Phrase name_of(const Context *ctx, int seat) {
    const Match *match = ctx->play.match;
    if (match->seats[seat].source == SEAT_BOT) {
        return phrase("%s", tr(ctx, "shell.bot"));
    }
    if (seats_player(ctx->players, seat).name[0]) {
        return phrase("%s", seats_player(ctx->players, seat).name);
    }
    return is_alone(match) ? phrase("%s", tr(ctx, "shell.you"))
                           : lang_count(&ctx->lang, "shell.player", seat + 1);
}

// Nobody who has played with Peques is told that they have lost.
static bool spares_a_child(const Match *match, int32_t winner) {
    bool spares = false;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        spares |= (match->run.facts.assists[seat] & ASSIST_PEQUES) && winner != seat + 1;
    }
    return spares;
}

static Phrase heading(const Context *ctx, int32_t winner) {
    const Match *match = ctx->play.match;
    if (spares_a_child(match, winner)) {
        return phrase("%s", tr(ctx, "shell.well_played"));
    }
    if (winner == 0) {
        return phrase("%s", tr(ctx, "shell.a_draw"));
    }
    if (match->seats[winner - 1].source == SEAT_BOT) {
        return phrase("%s", tr(ctx, "shell.bot_wins"));
    }
    if (!is_alone(match) && seats_player(ctx->players, winner - 1).name[0]) {
        return phrase_with(tr(ctx, "shell.name_wins"), "{name}", name_of(ctx, winner - 1).text);
    }
    return is_alone(match) ? phrase("%s", tr(ctx, "shell.you_win"))
                           : lang_count(&ctx->lang, "shell.wins", winner);
}

static Phrase reason(const Context *ctx, const VerdictArt *art, const Series *series,
                     SeriesResult result) {
    Phrase points = {0};
    for (int seat = 0; seat < seats_count(ctx->play.match->run.facts.seats); seat++) {
        points = phrase("%s%s%d", points.text, seat ? " - " : "", (int)series->points[seat]);
    }
    const char *const keys[] = {[DECIDED_BY_ROUNDS] = "shell.all_points",
                                [DECIDED_BY_POINTS] = "shell.by_points",
                                [DECIDED_BY_LAST_RESORT] = art->last_resort_key};
    return phrase_with(tr(ctx, keys[result.winner ? result.decider : DECIDED_BY_ROUNDS]),
                       "{points}", points.text);
}

LOADED_LATER Next verdict_declare(Context *ctx, const VerdictArt *art, const Series *series,
                                  SeriesResult result) {
    Ui *ui = ctx->ui;
    ui_heading(
        ui,
        (UiItem){.id = "title", .label = heading(ctx, result.winner).text, .skin = art->heading});
    const bool spares = spares_a_child(ctx->play.match, result.winner);
    ui_open(ui, (UiItem){.flow = UI_ROW, .gap = 12});
    for (int seat = 0; seat < seats_count(ctx->play.match->run.facts.seats); seat++) {
        const bool is_shared = !result.winner || spares;
        const float won = result.winner == seat + 1 ? 1 : 0;
        ui_picture(
            ui,
            (UiItem){.id = "rival",
                     .number = seat + 1,
                     .label = name_of(ctx, seat).text,
                     .value =
                         (spares ? lang_count(&ctx->lang, "shell.points", series->points[seat])
                                 : lang_count(&ctx->lang, "shell.rounds_won", series->wins[seat]))
                             .text,
                     .level = is_shared ? 0.5F : won,
                     .skin = art->rival});
    }
    ui_close(ui);
    if (!spares) {
        ui_text(ui, (UiItem){.id = "reason",
                             .label = reason(ctx, art, series, result).text,
                             .skin = art->text});
    }

    Next next = next_goal_button(ctx, (UiItem){.w = 320, .h = 52});
    ui_open(ui, (UiItem){.flow = UI_ALONG, .gap = 8});
    if (ui_button(ui, (UiItem){NAMED(ctx, "shell.rematch"), .skin = art->main_button,
                               .is_first = true})) {
        next = play_again(ctx, art->transition);
    }
    if (ui_button(ui, (UiItem){NAMED(ctx, art->leave_key), .skin = art->other_button}) ||
        back_pressed(ctx)) {
        next = go_to(ctx->game->menu, TRANSITION_FADE);
    }
    ui_close(ui);
    return next;
}

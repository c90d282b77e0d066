// The card after a level: its rating, star by star, and the likeliest next step under the thumb.
#include "engine/motion.h"
#include "shell/levels/custom_cards.h"
#include "shell/mods/rulebook.h"
#include "shell/notices.h"
#include "shell/online/online.h"
#include "shell/play/ghost.h"
#include "shell/play/levels.h"
#include "shell/progress/progress.h"
#include "shell/results/next_goal.h"
#include "shell/results/record_row.h"
#include "shell/room/sharing.h"
#include "shell/widgets/dialog.h"
#include "shell/widgets/face.h"

enum { WIDTH = 320, FIRST_STAR_TICKS = 12, STAR_TICKS = 16 };

static bool may_go_on(const Context *ctx) {
    const Run *run = &ctx->play.match->run;
    const int next = run->options.stage + 1;
    return run_is_cleared(run) ||
           (next <= rulebook_levels(ctx->rulebooks, ctx->game, run->options.mode) &&
            levels_are_open(ctx, run->options.mode, next));
}

static Next go_on(Context *ctx) {
    const Run *run = &ctx->play.match->run;
    const Mode mode = run_mode(run);
    const Phrase remark = rulebook_remark(ctx->rulebooks, ctx->play.match);
    PlayRequest request = play_latest_request(ctx);
    challenge_leave(ctx);
    if (remark.text[0]) { // It has opened no level of this map.
        notice_show(ctx->notices, remark.text);
        return levels_back_to_map(ctx);
    }
    if (++request.stage > rulebook_levels(ctx->rulebooks, ctx->game, run->options.mode)) {
        const SceneType *ending =
            mode.is_encore || mode.making == MADE_PACK ? NULL : ctx->game->levels->ending;
        return ending ? go_to(ending, TRANSITION_FADE) : levels_back_to_map(ctx);
    }
    if (mode.is_encore && !levels_are_open(ctx, run->options.mode, request.stage)) {
        const int lacking = levels_stars_lacking(ctx, request.stage);
        notice_show(
            ctx->notices,
            phrase("🔒 %s", lang_count(&ctx->lang, "shell.stars_lacking", lacking).text).text);
        return levels_back_to_map(ctx);
    }
    return play_go(ctx, request, TRANSITION_FADE);
}

// `counted` is the share of the score that is shown so far.
static Phrase footnote(const Context *ctx, float counted) {
    const Run *run = &ctx->play.match->run;
    const Course course = levels_course(ctx, ctx->game, run->options.mode);
    const int32_t best = progress_of(ctx->progress, &course, run->options.stage).best_score;
    if (!run_is_cleared(run) && may_go_on(ctx) && !run_mode(run).is_encore) {
        return phrase("⏩ %s", tr(ctx, "shell.may_skip"));
    }
    const Phrase score = lang_count(&ctx->lang, "shell.points",
                                    (int32_t)lroundf((float)run->status.score * counted));
    if (challenge_is_on(ctx) && ctx->challenge->beat > 0) {
        return phrase("%s   %s", score.text, challenge_title(ctx).text);
    }
    return best > 0 ? phrase("%s     🏆 %d", score.text, (int)best) : score;
}

// After a win, this is the time against the maker's, the ghost's or, with all three stars, the
// expert's.
static Phrase race_result(const Context *ctx) {
    const Match *match = ctx->play.match;
    const Phrase time = feat_time((int32_t)match->feat.ticks);
    if (!run_is_cleared(&match->run)) {
        return (Phrase){0};
    }
    const Byline *about = custom_byline_of(match);
    const Phrase verdict = about ? custom_verdict(ctx, about, match->feat) : (Phrase){0};
    if (verdict.text[0]) {
        return phrase("⏱ %s\n%s", time.text, verdict.text);
    }
    if (feat_matches(match->feat, match->terms.expert)) {
        return phrase("🤖 %s  %s", tr(ctx, "shell.last_prize"), time.text);
    }
    if (match->ghost && ctx->ghost->feat.ticks > 0) {
        return phrase("⏱ %s     👻 %s", time.text,
                      feat_gap(&ctx->lang, match->feat, ctx->ghost->feat).text);
    }
    if (match->terms.expert.ticks > 0 && run_total(&match->run, "rating") == TOP_RATING) {
        return phrase("⏱ %s     🤖 %s", time.text,
                      feat_time((int32_t)match->terms.expert.ticks).text);
    }
    return (Phrase){0};
}

static void draw_stars(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const float arrived = (scene_time(ctx) - FIRST_STAR_TICKS) / STAR_TICKS;
    levels_draw_stars(ctx, (Point){rect_centre(node->rect).x, node->rect.y + 32}, 60,
                      fminf(arrived, (float)run_total(&ctx->play.match->run, "rating")));
}

static void draw_aim(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const Rect row = node->rect;
    const bool is_met = node->item.level > 0;
    const float y = rect_centre(row).y;
    gfx_panel(ctx->gfx, "shell/pill", row, 0, colour_alpha(WHITE, is_met ? 0.14F : 0.04F));
    text_draw(ctx->gfx, node->item.text,
              (Text){.x = row.x + 14,
                     .y = y,
                     .size = 16,
                     .align = ALIGN_LEFT,
                     .width = row.w - 50,
                     .fade = is_met ? 0 : 0.45F});
    text_draw(ctx->gfx, is_met ? "⭐" : "✖",
              (Text){.x = row.x + row.w - 20, .y = y, .size = 15, .colour = LILAC});
}

static void declare_rating(Context *ctx) {
    Ui *ui = ctx->ui;
    const Match *match = ctx->play.match;
    const int32_t rating = run_total(&match->run, "rating");
    const int star = (ctx->age - FIRST_STAR_TICKS) / STAR_TICKS;
    LevelAim aims[TOP_RATING];
    ctx->game->levels->aims(match, ctx, aims);
    if (ctx->age == FIRST_STAR_TICKS + star * STAR_TICKS && star < rating) {
        audio_play_with(ctx->audio, "shell/coin", (SoundPlay){.transpose = 4 * (float)star});
    }
    ui_open(ui, (UiItem){.gap = 3});
    ui_text(ui, (UiItem){.id = "stars",
                         .label = lang_count(&ctx->lang, "shell.star_count", rating).text,
                         .draw = draw_stars,
                         .h = 60});
    for (int i = 0; i < TOP_RATING; i++) {
        ui_text(ui, (UiItem){.id = "aim",
                             .number = i + 1,
                             .label = aims[i].text.text,
                             .icon = aims[i].icon,
                             .value = tr(ctx, aims[i].met ? "shell.met" : "shell.not_met"),
                             .level = aims[i].met,
                             .draw = draw_aim,
                             .h = 23});
    }
    ui_close(ui);
}

// After a win of a player's level, the large button sends it on.
static Next declare_answer(Context *ctx) {
    const bool tries_again = ui_button(
        ctx->ui, (UiItem){NAMED(ctx, "shell.try_again"), .text = "↻", .skin = &icon_skin});
    if (ui_button(ctx->ui, (UiItem){NAMED(ctx, custom_sending_key(ctx)), .icon = "🔗",
                                    .skin = &main_skin, .is_first = true})) {
        return open_overlay(&custom_sending_scene);
    }
    return tries_again ? play_again(ctx, TRANSITION_CUT) : STAY;
}

// The large button goes on after a win, and tries again after a loss or in the daily level. The
// other of the two is small.
static Next declare_buttons(Context *ctx) {
    Ui *ui = ctx->ui;
    const bool has_map = match_is_on_map(ctx->play.match);
    const bool goes_on = has_map && run_is_cleared(&ctx->play.match->run);
    const Phrase label = goes_on ? phrase("%s ▶", tr(ctx, "shell.next_level"))
                                 : phrase("↻ %s", tr(ctx, "shell.try_again"));
    Next next = STAY;
    ui_open(ui, (UiItem){.flow = UI_ROW, .gap = 6});
    if (ui_button(ui, (UiItem){NAMED(ctx, has_map ? "shell.map" : "shell.leave"),
                               .text = has_map ? "🗺" : "⌂", .skin = &icon_skin}) ||
        back_pressed(ctx)) {
        next = levels_back_to_map(ctx);
    }
    if (!ctx->online->in_room &&
        ui_button(ui, (UiItem){NAMED(ctx, "shell.ghosts"), .text = "👻", .skin = &icon_skin})) {
        next = open_overlay(&ghosts_scene);
    }
    if (has_map && may_go_on(ctx) &&
        ui_button(ui, (UiItem){NAMED(ctx, goes_on ? "shell.try_again" : "shell.skip_level"),
                               .text = goes_on ? "↻" : "⏩", .skin = &icon_skin})) {
        next = goes_on ? play_again(ctx, TRANSITION_CUT) : go_on(ctx);
    }
    if (match_is_custom(ctx->play.match) && ctx->host.can_share && ctx->custom->best.ticks > 0 &&
        run_is_cleared(&ctx->play.match->run)) {
        next = next_or(declare_answer(ctx), next);
    } else if (ui_button(ui, (UiItem){.id = goes_on ? "next_level" : "try_again",
                                      .label = label.text,
                                      .skin = &main_skin,
                                      .is_first = true})) {
        next = goes_on ? go_on(ctx) : play_again(ctx, TRANSITION_CUT);
    }
    ui_close(ui);
    return next;
}

// The daily level has the faces and the link in its table's row.
static Next declare_header(Context *ctx) {
    Ui *ui = ctx->ui;
    const Match *match = ctx->play.match;
    const char *title =
        tr(ctx, run_is_cleared(&match->run) ? "shell.level_cleared" : "shell.level_failed");
    if (match_is_daily(match)) {
        dialog_title(ctx, title);
        return STAY;
    }
    ui_open(ui, (UiItem){.flow = UI_ROW});
    Next next = face_seat_buttons(ctx, (UiItem){.is_tool = true});
    if (face_seat_count(ctx) == 0) {
        ui_gap(ui, CHIP_SIZE);
    }
    dialog_title(ctx, title);
    if (match_is_custom(match)) {
        next = next_or(custom_options_button(ctx), next);
    } else if (!ctx->host.can_share || run_mode(&match->run).making == MADE_PACK) {
        ui_gap(ui, CHIP_SIZE);
    } else if (ui_button(ui, (UiItem){NAMED(ctx, sharing_label(ctx, "shell.dare")), .text = "🔗",
                                      .skin = &icon_skin})) {
        next = sharing_open(ctx);
    }
    ui_close(ui);
    return next;
}

static void enter(void *self, Context *ctx) {
    (void)self;
    if (ctx->play.match && match_is_custom(ctx->play.match)) {
        custom_note_result(ctx->custom, ctx->play.match);
        custom_keep_result(ctx);
    }
}

static Next tick(void *self, Context *ctx) {
    (void)self;
    Ui *ui = ctx->ui;
    const Match *match = ctx->play.match;
    if (!match || !match_is_level(match)) {
        return CLOSE;
    }
    const bool is_low = ui_is_wide(ui) && shell_space(ctx).h < 440;
    const Phrase race = race_result(ctx);
    dialog_open(ctx, is_low ? 600 : WIDTH);
    Next next = declare_header(ctx);
    ui_open(ui, (UiItem){.flow = is_low ? UI_ROW : UI_COLUMN, .gap = DIALOG_GAP});
    declare_rating(ctx);
    ui_open(ui, (UiItem){.gap = DIALOG_GAP, .w = WIDTH});
    ui_text(ui, (UiItem){.id = "score",
                         .label = footnote(ctx, 1).text,
                         .text = footnote(ctx, ease_out(progress((float)ctx->age, 0, 50))).text,
                         .skin = &gold_skin});
    if (race.text[0]) {
        static const Skin verdict_skin = {.text = {.size = 17, .lines = 2, .unchecked = true}};
        ui_text(ui, (UiItem){.id = "race",
                             .label = race.text,
                             .skin = custom_byline_of(match) ? &verdict_skin : &line_skin});
    }
    next = next_or(next, match_is_daily(match) ? record_row(ctx, (Point){WIDTH, CHIP_SIZE}) : STAY);
    next = next_or(next, next_goal_button(ctx, (UiItem){0}));
    next = next_or(declare_buttons(ctx), next);
    ui_close(ui);
    ui_close(ui);
    ui_close(ui);
    return next;
}

const SceneType tally_scene = {
    .name = "tally", .overlay = true, .opens_unasked = true, .enter = enter, .tick = tick};

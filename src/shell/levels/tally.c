// The card after a level: its rating, star by star, and the likeliest next step under the thumb.
#include "engine/motion.h"
#include "shell/mods/rulebook.h"
#include "shell/notices.h"
#include "shell/play/challenge.h"
#include "shell/play/levels.h"
#include "shell/progress/progress.h"
#include "shell/results/next_goal.h"
#include "shell/room/sharing.h"
#include "shell/widgets/dialog.h"
#include "shell/widgets/face.h"

enum { WIDTH = 320, FIRST_STAR_TICKS = 12, STAR_TICKS = 16 };

static bool may_go_on(const Context *ctx) {
    const Run *run = &ctx->play.match->run;
    const Course course = levels_course(ctx, ctx->game, run->options.mode);
    const int next = run->options.stage + 1;
    return run_is_cleared(run) || (next <= rules_last_stage(run->rules, run->options.mode) &&
                                   progress_is_open(ctx->progress, &course, next));
}

static Next go_on(Context *ctx) {
    const Run *run = &ctx->play.match->run;
    PlayRequest request = play_latest_request(ctx);
    challenge_leave(ctx);
    if (rulebook_remark(ctx->rulebooks, ctx->play.match)
            .text[0]) { // It has opened no level of this map.
        notice_show(ctx->notices, rulebook_remark(ctx->rulebooks, ctx->play.match).text);
        return levels_back_to_map(ctx);
    }
    if (request.stage++ < rules_last_stage(run->rules, run->options.mode)) {
        return play_go(ctx, request, TRANSITION_FADE);
    }
    return ctx->game->levels->ending ? go_to(ctx->game->levels->ending, TRANSITION_FADE)
                                     : levels_back_to_map(ctx);
}

// `counted` is the share of the score that is shown so far.
static Phrase footnote(const Context *ctx, float counted) {
    const Run *run = &ctx->play.match->run;
    const Course course = levels_course(ctx, ctx->game, run->options.mode);
    const int32_t best = progress_of(ctx->progress, &course, run->options.stage).best_score;
    if (!run_is_cleared(run) && may_go_on(ctx)) {
        return phrase("⏩ %s", tr(ctx, "shell.may_skip"));
    }

    const Phrase score = lang_count(&ctx->lang, "shell.points",
                                    (int32_t)lroundf((float)run->status.score * counted));
    if (challenge_is_on(ctx) && ctx->challenge->beat > 0) {
        return phrase("%s   %s", score.text, challenge_title(ctx).text);
    }
    return best > 0 ? phrase("%s     🏆 %d", score.text, (int)best) : score;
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

// The large button goes on after a win, and tries again after a loss. The other of the two is
// small.
static Next declare_buttons(Context *ctx, bool is_cleared) {
    Ui *ui = ctx->ui;
    const Phrase label = is_cleared ? phrase("%s ▶", tr(ctx, "shell.next_level"))
                                    : phrase("↻ %s", tr(ctx, "shell.try_again"));
    Next next = STAY;
    ui_open(ui, (UiItem){.flow = UI_ROW, .gap = 6});
    if (ui_button(ui, (UiItem){NAMED(ctx, "shell.map"), .text = "🗺", .skin = &icon_skin}) ||
        back_pressed(ctx)) {
        next = levels_back_to_map(ctx);
    }
    if (may_go_on(ctx) &&
        ui_button(ui, (UiItem){NAMED(ctx, is_cleared ? "shell.try_again" : "shell.skip_level"),
                               .text = is_cleared ? "↻" : "⏩", .skin = &icon_skin})) {
        next = is_cleared ? play_again(ctx, TRANSITION_CUT) : go_on(ctx);
    }
    if (ui_button(ui, (UiItem){.id = is_cleared ? "next_level" : "try_again",
                               .label = label.text,
                               .skin = &main_skin,
                               .is_first = true})) {
        next = is_cleared ? go_on(ctx) : play_again(ctx, TRANSITION_CUT);
    }
    ui_close(ui);
    return next;
}

static Next tick(void *self, Context *ctx) {
    (void)self;
    Ui *ui = ctx->ui;
    const Match *match = ctx->play.match;
    if (!match || !match_is_level(match)) {
        return CLOSE;
    }
    const bool is_cleared = run_is_cleared(&match->run);
    const bool is_low = ui_is_wide(ui) && shell_space(ctx).h < 440;
    dialog_open(ctx, is_low ? 600 : WIDTH);
    ui_open(ui, (UiItem){.flow = UI_ROW});
    Next header = face_seat_buttons(ctx, (UiItem){.is_tool = true});
    if (face_seat_count(ctx) == 0) {
        ui_gap(ui, CHIP_SIZE);
    }
    dialog_title(ctx, tr(ctx, is_cleared ? "shell.level_cleared" : "shell.level_failed"));
    if (!ctx->host.can_share) {
        ui_gap(ui, CHIP_SIZE);
    } else if (ui_button(ui, (UiItem){NAMED(ctx, sharing_label(ctx, "shell.dare")), .text = "🔗",
                                      .skin = &icon_skin})) {
        header = sharing_open(ctx);
    }
    ui_close(ui);
    ui_open(ui, (UiItem){.flow = is_low ? UI_ROW : UI_COLUMN, .gap = DIALOG_GAP});
    declare_rating(ctx);
    ui_open(ui, (UiItem){.gap = DIALOG_GAP, .w = WIDTH});
    ui_text(ui, (UiItem){.id = "score",
                         .label = footnote(ctx, 1).text,
                         .text = footnote(ctx, ease_out(progress((float)ctx->age, 0, 50))).text,
                         .skin = &gold_skin});
    Next next = next_or(header, next_goal_button(ctx, (UiItem){0}));
    next = next_or(declare_buttons(ctx, is_cleared), next);
    ui_close(ui);
    ui_close(ui);
    ui_close(ui);
    return next;
}

const SceneType tally_scene = {
    .name = "tally", .overlay = true, .opens_unasked = true, .tick = tick};

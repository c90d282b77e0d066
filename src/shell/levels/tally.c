// The card after a level: its rating, star by star, and the likeliest next step under the thumb.
#include "engine/motion.h"
#include "shell/mods/rulebook.h"
#include "shell/notices.h"
#include "shell/play/challenge.h"
#include "shell/play/levels.h"
#include "shell/results/next_goal.h"
#include "shell/widgets/style.h"

enum { WIDTH = 360, HEIGHT = 376, MARGIN = 18, BUTTONS_Y = 302, BUTTON_HEIGHT = 56, SMALL = 44 };
enum { FIRST_STAR_TICKS = 12, STAR_TICKS = 16, AIMS_Y = 144, AIM_PITCH = 26, GOAL_Y = 243 };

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

static void enter(void *self, Context *ctx) {
    (void)self;
    stray_note_change(&ctx->stray, &ctx->input, ENDED_ROUND);
}

// The large button goes on after a win, and tries again after a loss. The other of the two is
// small.
static Next tick(void *self, Context *ctx) {
    (void)self;
    const Match *match = ctx->play.match;
    if (!match || !match_is_level(match)) {
        return CLOSE;
    }
    const Run *run = &match->run;
    const bool cleared = run_is_cleared(run);
    const int star = (ctx->age - FIRST_STAR_TICKS) / STAR_TICKS;
    if (ctx->age == FIRST_STAR_TICKS + star * STAR_TICKS && star < run_total(run, "rating")) {
        audio_play_with(ctx->audio, "shell/coin", (SoundPlay){.transpose = 4 * (float)star});
    }
    ctx->ui->space = dialog_space(ctx, WIDTH, HEIGHT);
    const Rect large = {MARGIN + 2 * (SMALL + 10), BUTTONS_Y, WIDTH - 2 * MARGIN - 2 * (SMALL + 10),
                        BUTTON_HEIGHT};
    const Phrase label = cleared ? phrase("%s ▶", tr(ctx, "shell.next_level"))
                                 : phrase("↻ %s", tr(ctx, "shell.try_again"));
    if (dialog_button(ctx, large, label.text, &main_skin)) {
        return cleared ? go_on(ctx) : play_again(ctx, TRANSITION_CUT);
    }
    if (dialog_button(ctx, (Rect){MARGIN, BUTTONS_Y + 4, SMALL, SMALL}, "🗺", &icon_skin) ||
        back_pressed(ctx)) {
        return levels_back_to_map(ctx);
    }
    if (may_go_on(ctx) &&
        dialog_button(ctx, (Rect){MARGIN + SMALL + 6, BUTTONS_Y + 4, SMALL, SMALL},
                      cleared ? "↻" : "⏩", &icon_skin)) {
        return cleared ? play_again(ctx, TRANSITION_CUT) : go_on(ctx);
    }
    if (ctx->host.can_share &&
        dialog_button(ctx, (Rect){WIDTH - CHIP_SIZE - 14, 16, CHIP_SIZE, CHIP_SIZE}, "🔗",
                      &icon_skin)) {
        challenge_share(ctx, challenge_from_run(ctx, run, run->status.score));
    }
    return next_goal_tick(ctx, (Rect){MARGIN, GOAL_Y, WIDTH - 2 * MARGIN, NEXT_GOAL_HEIGHT},
                          1 - dialog_shown((float)ctx->age));
}

static Phrase footnote(const Context *ctx) {
    const Run *run = &ctx->play.match->run;
    const Course course = levels_course(ctx, ctx->game, run->options.mode);
    const int32_t best = progress_of(ctx->progress, &course, run->options.stage).best_score;
    if (!run_is_cleared(run) && may_go_on(ctx)) {
        return phrase("⏩ %s", tr(ctx, "shell.may_skip"));
    }
    const float counted = ease_out(progress(scene_time(ctx), 0, 50));
    const Phrase score = lang_count(&ctx->lang, "shell.points",
                                    (int32_t)lroundf((float)run->status.score * counted));
    if (challenge_is_on(ctx) && ctx->challenge->beat > 0) {
        return phrase("%s   %s", score.text, challenge_title(ctx).text);
    }
    return best > 0 ? phrase("%s     🏆 %d", score.text, (int)best) : score;
}

static void draw(const void *self, Context *ctx) {
    (void)self;
    Gfx *gfx = ctx->gfx;
    const Match *match = ctx->play.match;
    const float arrived = (scene_time(ctx) - FIRST_STAR_TICKS) / STAR_TICKS;
    LevelAim aims[TOP_RATING];
    ctx->game->levels->aims(match, ctx, aims);
    dialog_begin(
        ctx, dialog_space(ctx, WIDTH, HEIGHT),
        tr(ctx, run_is_cleared(&match->run) ? "shell.level_cleared" : "shell.level_failed"));
    levels_draw_stars(ctx, (Point){WIDTH / 2.0F, 98}, 60,
                      fminf(arrived, (float)run_total(&match->run, "rating")));
    for (int i = 0; i < TOP_RATING; i++) {
        const float y = (float)(AIMS_Y + i * AIM_PITCH);
        gfx_panel(gfx, "shell/pill", rect_around(WIDTH / 2.0F, y, WIDTH - 56, AIM_PITCH - 3), 0,
                  colour_alpha(WHITE, aims[i].met ? 0.14F : 0.04F));
        text_draw(gfx, phrase("%s  %s", aims[i].icon, aims[i].text.text).text,
                  (Text){.x = 42,
                         .y = y,
                         .size = 16,
                         .align = ALIGN_LEFT,
                         .width = WIDTH - 112,
                         .fade = aims[i].met ? 0 : 0.45F});
        text_draw(gfx, aims[i].met ? "⭐" : "✖",
                  (Text){.x = WIDTH - 48, .y = y, .size = 15, .colour = LILAC});
    }
    text_draw(gfx, footnote(ctx).text,
              (Text){.x = WIDTH / 2.0F, .y = 225, .size = 17, .width = WIDTH - 40, .colour = GOLD});
    gfx_pop(gfx);
    next_goal_draw(ctx);
}

const SceneType tally_scene = {
    .name = "tally", .overlay = true, .enter = enter, .tick = tick, .draw = draw};

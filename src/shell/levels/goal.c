// The card before a level. So that it needs no reading, a bot plays the level on it, next to a
// picture of what the level is about.
#include "shell/play/levels.h"
#include "shell/widgets/style.h"

enum { SHOWN_TICKS = 14 * TICKS_PER_SECOND, QUIET_START_TICKS = 50, AIM_PITCH = 25 };
enum { AIMING_TICKS = 150 };

typedef struct Goal {
    Match *example;
    bool is_one_shot; // A bot would have won it before the example is seen, so it waits a while.
} Goal;

typedef struct Layout {
    Point size;
    Rect example, picture, hint, aims, button;
} Layout;

static Layout lay_out(const Context *ctx) {
    static const Layout tall = {.size = {350, 566},
                                .example = {23, 66, 304, 228},
                                .picture = {23, 302, 96, 84},
                                .hint = {127, 302, 204, 84},
                                .aims = {56, 398, 260, 75},
                                .button = {55, 486, 240, 58}};
    static const Layout wide = {.size = {620, 346},
                                .example = {22, 68, 336, 252},
                                .picture = {370, 68, 84, 84},
                                .hint = {460, 68, 146, 84},
                                .aims = {376, 168, 226, 75},
                                .button = {376, 262, 224, 58}};
    return ctx->screen.safe.w > ctx->screen.safe.h ? wide : tall;
}

static void seat_bots(Match *example, BotSkill skill) {
    match_seat_bots(example, ALL_SEATS, skill);
}

static void start_example(Goal *goal, Context *ctx) {
    const Run *run = &ctx->play.match->run;
    RunOptions options = run->options;
    options.seats = (1 << rules_mode(run->rules, options.mode).min_players) - 1;
    options.seed += (uint32_t)ctx->age;
    options.invincible = true;
    goal->example->run.tuning = run->tuning;
    match_start(goal->example, &options);
    goal->example->role = MATCH_PREVIEW;
    seat_bots(goal->example, goal->is_one_shot ? BOT_IDLE : BOT_EXPERT);
    for (int tick = 0; tick < QUIET_START_TICKS; tick++) {
        match_advance(goal->example, ctx);
    }
}

static void leave(void *self, Context *ctx) {
    (void)ctx;
    match_destroy(((Goal *)self)->example);
}

static Next tick(void *self, Context *ctx) {
    Goal *goal = self;
    if (!ctx->play.match || !match_is_level(ctx->play.match)) {
        return CLOSE;
    }
    if (!goal->example) {
        goal->example = match_create(ctx->game);
        start_example(goal, ctx);
    }
    const Match *example = goal->example;
    const bool won_at_once =
        example->ticks < AIMING_TICKS && run_total(&example->run, "rating") > 0;
    if (won_at_once || match_is_over(example) || example->ticks > SHOWN_TICKS) {
        goal->is_one_shot |= won_at_once;
        start_example(goal, ctx);
    }
    if (goal->is_one_shot && example->ticks == AIMING_TICKS) {
        seat_bots(goal->example, BOT_EXPERT);
    }
    match_advance(goal->example, ctx);
    const Layout layout = lay_out(ctx);
    const Space space = ctx->ui->space = dialog_space(ctx, layout.size.x, layout.size.y);
    const bool starts =
        dialog_button(ctx, layout.button, phrase("▶ %s", tr(ctx, "shell.play")).text, &main_skin);
    if (dialog_closed(ctx, space)) {
        return levels_back_to_map(ctx);
    }
    return starts ? CLOSE : STAY;
}

static void draw(const void *self, Context *ctx) {
    const Goal *goal = self;
    const Match *match = ctx->play.match;
    const LevelArt *art = ctx->game->levels;
    Gfx *gfx = ctx->gfx;
    const Layout layout = lay_out(ctx);
    const Phrase title = phrase("%s  %s", levels_number(ctx->game, match->run.options.stage).text,
                                levels_text(ctx, &match->run, "name"));
    dialog_begin(ctx, dialog_space(ctx, layout.size.x, layout.size.y), "");
    text_draw(gfx, title.text,
              (Text){.x = 24,
                     .y = 38,
                     .size = 24,
                     .align = ALIGN_LEFT,
                     .width = layout.size.x - 90,
                     .shadow = 0xff4fb8a0});
    gfx_fill(gfx, rect_grown(layout.example, 2), LILAC);
    gfx_push(gfx, (Space){.scale = 1});
    gfx_clip(gfx, layout.example);
    ctx->game->view_draw(goal->example, ctx, layout.example);
    gfx_pop(gfx);
    art->draw_goal(goal->example, ctx, layout.picture);
    text_draw(gfx, levels_text(ctx, &match->run, "hint"),
              (Text){.x = layout.hint.x,
                     .y = rect_centre(layout.hint).y,
                     .size = 16,
                     .align = ALIGN_LEFT,
                     .width = layout.hint.w,
                     .lines = 4,
                     .colour = GOLD});
    LevelAim aims[TOP_RATING];
    art->aims(match, ctx, aims);
    for (int i = 0; i < TOP_RATING; i++) {
        text_draw(gfx, phrase("⭐  %s  %s", aims[i].icon, aims[i].text.text).text,
                  (Text){.x = layout.aims.x,
                         .y = layout.aims.y + AIM_PITCH * ((float)i + 0.5F),
                         .size = 16,
                         .align = ALIGN_LEFT,
                         .width = layout.aims.w});
    }
    gfx_pop(gfx);
}

const SceneType goal_scene = {.name = "goal",
                              .size = sizeof(Goal),
                              .overlay = true,
                              .tick = tick,
                              .draw = draw,
                              .leave = leave};

#include "shell/results/next_goal.h"

#include "engine/motion.h"
#include "shell/mods/rulebook.h"
#include "shell/rewards/prizes.h"
#include "shell/shelf/shelf.h"
#include "shell/widgets/style.h"

enum { MESSAGE_TICKS = 160, ARRIVAL_TICKS = 16 };

static NextGoal about_prize(const Context *ctx, int index, bool is_news) {
    const Prize prize = prizes_at(ctx->rewards, ctx->game, index);
    NextGoal goal = {.prize = index,
                     .is_news = is_news,
                     .heading = phrase("%s", tr(ctx, "shell.next_goal")),
                     .text = prize_task(&ctx->lang, &prize),
                     .count = prize_count(&ctx->lang, &prize),
                     .share = (float)prize.done / (float)prize.needed};
    if (is_news) {
        goal.heading = phrase("%s %s", tr(ctx, prize.medal ? "shell.new_medal" : "shell.new_look"),
                              prize_name(&ctx->lang, &prize).text);
    } else if (prize.look) {
        goal.heading =
            phrase_with(tr(ctx, "shell.next_look"), "{name}", prize_name(&ctx->lang, &prize).text);
    }
    if (is_news && prize.look) {
        goal.text = phrase("%s", tr(ctx, "shell.see_it"));
    }
    return goal;
}

static NextGoal nearest(const Context *ctx) {
    const Match *match = ctx->play.match;
    const int mode = match && match->game == ctx->game ? match->run.options.mode : 0;
    const int index =
        prizes_nearest(ctx->rewards, ctx->game, rules_mode(ctx->game->rules, mode).name);
    if (index != NO_PRIZE) {
        return about_prize(ctx, index, false);
    }
    return (NextGoal){.prize = NO_PRIZE,
                      .heading = phrase("%s", tr(ctx, "shell.all_won")),
                      .text = phrase("%s", tr(ctx, "shell.all_won_note")),
                      .share = 1};
}

// The messages go round: the new prizes, any stamp, and the nearest goal.
NextGoal next_goal_now(const Context *ctx) {
    const Rewards *rewards = ctx->rewards;
    const bool has_news = rewards_have_news(rewards, ctx->game);
    const uint32_t fresh =
        has_news ? prizes_won(ctx->rewards, ctx->game) & ~rewards->old_prizes : 0;
    int prizes[MOST_PRIZES];
    int count = 0;
    for (int i = 0; i < MOST_PRIZES; i++) {
        if (fresh >> i & 1) {
            prizes[count++] = i;
        }
    }
    const int messages = count + (has_news && rewards->stamped) + 1;
    const int turn = ctx->age / MESSAGE_TICKS % messages;
    NextGoal goal = {.prize = NO_PRIZE,
                     .is_news = true,
                     .is_stamp = true,
                     .heading = phrase("%s", tr(ctx, "shell.daily")),
                     .text = phrase("%s", tr(ctx, "shell.stamped"))};
    if (turn < count) {
        goal = about_prize(ctx, prizes[turn], true);
    } else if (turn == messages - 1) {
        goal = nearest(ctx);
    }
    const int age = messages > 1 ? ctx->age % MESSAGE_TICKS : ctx->age;
    goal.arrival = progress((float)age, 0, ARRIVAL_TICKS);
    return goal;
}

void next_goal_draw_picture(Context *ctx, const NextGoal *goal, Point at, float side) {
    float grow = ease_back(goal->arrival) - 1;
    if (goal->is_news) {
        grow += 0.2F + 0.06F * wave(scene_time(ctx), 50);
    }
    if (goal->prize == NO_PRIZE) {
        text_draw(ctx->gfx, goal->is_stamp ? "📅" : "🏆",
                  (Text){.x = at.x,
                         .y = at.y,
                         .size = 0.6F * side,
                         .colour = goal->is_news ? NEON_PINK : GOLD,
                         .grow = grow});
        return;
    }
    const Prize prize = prizes_at(ctx->rewards, ctx->game, goal->prize);
    prize_draw(ctx->gfx, &prize, at, side, false, grow);
}

static void draw_strip(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    Gfx *gfx = ctx->gfx;
    const NextGoal goal = next_goal_now(ctx);
    const Rect rect = node->rect;
    const float grow = 0.03F * node->glow - 0.05F * node->push;
    const Rect words = {rect.x + 58, rect_centre(rect).y - NEXT_GOAL_HEIGHT / 2.0F, rect.w - 76,
                        NEXT_GOAL_HEIGHT};
    const Colour ink = goal.is_news ? INDIGO : WHITE;
    gfx_panel(gfx, "shell/ring", rect_grown(rect, 4), grow, colour_alpha(WHITE, node->glow));
    gfx_panel(gfx, "shell/pill", rect, grow, goal.is_news ? GOLD : 0x2c1a68f0);
    next_goal_draw_picture(ctx, &goal, (Point){rect.x + 30, rect.y + rect.h / 2}, rect.h - 4);
    gfx_fade(gfx, 1 - goal.arrival);
    Text text = {.x = words.x,
                 .y = words.y + (goal.is_news ? 15.0F : 13.0F),
                 .size = goal.is_news ? 16 : 13,
                 .align = ALIGN_LEFT,
                 .width = words.w,
                 .colour = goal.is_news ? 0xa0186cff : GOLD};
    text_draw(gfx, goal.heading.text, text);
    text_draw(
        gfx, goal.count.text,
        (Text){
            .x = words.x + words.w, .y = text.y, .size = 13, .align = ALIGN_RIGHT, .colour = GOLD});
    text.y += goal.is_news ? 19 : 15;
    text.size = 14;
    text.colour = ink;
    text_draw(gfx, goal.text.text, text);
    if (!goal.is_news) {
        dialog_draw_bar(ctx, (Rect){words.x, words.y + words.h - 9, words.w, 4},
                        goal.share * ease_out(goal.arrival));
    }
}

LOADED_LATER Next next_goal_button(Context *ctx, UiItem item) {
    static const Skin own_skin = {.draw = draw_strip, .h = NEXT_GOAL_HEIGHT};
    const bool can_earn = prizes_count(ctx->rewards, ctx->game) > 0 &&
                          !rulebook_mod(ctx->rulebooks, ctx->game)[0] &&
                          !ctx->play.match->terms.identity.mod[0] &&
                          run_mode(&ctx->play.match->run).making == MADE_STOCK;
    if (!can_earn) {
        return STAY;
    }
    const NextGoal goal = next_goal_now(ctx);
    const Phrase words = phrase("%s %s", goal.text.text, goal.count.text);
    item.id = "next_goal";
    item.label = goal.heading.text;
    item.value = words.text;
    item.skin = item.skin ? item.skin : &own_skin;
    if (!ui_button(ctx->ui, item)) {
        return STAY;
    }
    return goal.is_stamp ? open_overlay(&calendar_scene) : shelf_open_at(goal.prize);
}

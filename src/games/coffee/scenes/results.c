// The closing card: the results and the next goal, while names are entered.
#include "engine/motion.h"
#include "games/coffee/scenes/scenes.h"
#include "shell/keeping/entries.h"
#include "shell/online/online.h"
#include "shell/play/naming.h"
#include "shell/results/next_goal.h"
#include "shell/room/sharing.h"
#include "shell/tables/name_dialog.h"
#include "shell/widgets/toolbar.h"

enum { DEAF_TICKS = 60, PATIENCE = 12 * TICKS_PER_SECOND };

static const Rect GOAL = {16, 166, 288, 33};
static const Skin goal_skin = {0};

typedef struct Results {
    int idle_ticks;
    int asked; // A bit for each seat that has been offered the keyboard on the screen.
} Results;

static void enter(void *self, Context *ctx) {
    (void)self;
    play_ensure_result(ctx);
    ((CoffeeView *)ctx->play.match->view)->banner = BANNER_NONE;
}

// A finger or a mouse spells its name on the shell's keyboard, which suits it better than a wheel.
static Next offer_keyboard(Results *results, Context *ctx) {
    for (int seat = 0; seat < HEROES && input_is_pointing(&ctx->input); seat++) {
        const bool asked = (results->asked & 1 << seat) != 0;
        if (ctx->entries->placings[seat].unnamed && asked) { // It was closed unanswered.
            ctx->entries->placings[seat].unnamed = false;
        } else if (ctx->entries->placings[seat].unnamed) {
            results->asked |= 1 << seat;
            return name_dialog_for_seat(seat, false);
        }
    }
    return STAY;
}

static Next go_on(const Context *ctx) {
    const bool completed = coffee_state(ctx->play.match)->phase == PHASE_COMPLETED;
    return coffee_go_after_run(completed ? &coffee_credits_scene : &coffee_scores_scene);
}

// Any press that is not for one of the other buttons goes on.
static Next tick_buttons(Context *ctx) {
    const Match *match = ctx->play.match;
    const float left = ctx->host.can_share ? 26 : 71;
    ctx->ui->space = coffee_canvas_space(ctx, coffee_height(coffee_tuning(match)));
    const bool goes_on = coffee_button(
        ctx, (Rect){left, 134, 88, 24},
        tr(ctx, coffee_state(match)->phase == PHASE_COMPLETED ? "shell.resume" : "shell.scores"));
    if (coffee_button(ctx, (Rect){left + 90, 134, 88, 24}, tr(ctx, "coffee.again"))) {
        return play_again(ctx, TRANSITION_SQUARES);
    }
    if (ctx->host.can_share && coffee_button(ctx, (Rect){left + 180, 134, 88, 24},
                                             tr(ctx, sharing_label(ctx, "coffee.dare")))) {
        return sharing_open(ctx);
    }
    if (ui_button(ctx->ui, (UiButton){.rect = GOAL, .label = "🏅", .skin = &goal_skin})) {
        return next_goal_open(ctx);
    }
    const bool moves_focus = (ctx->input.actions & (ACTIONS_DIRECTION | ACTION_NEXT)) != 0;
    return goes_on || (input_any_unclaimed(&ctx->input) && !moves_focus) ? go_on(ctx) : STAY;
}

static Next tick(void *self, Context *ctx) {
    Results *results = self;
    match_show(ctx->play.match, ctx);
    const bool naming = coffee_naming_tick(ctx) != 0;
    const int step = ctx->age / RESULTS_STEP_TICKS;
    if (ctx->age % RESULTS_STEP_TICKS == 0 && step >= 1 && step <= RESULTS_STEPS) {
        audio_play(ctx->audio, "coffee/count");
    }
    const Next tools = toolbar_tick(ctx, 0, 0);
    if (ctx->age < DEAF_TICKS) {
        return tools;
    }
    // In a room, the friend may still be giving a name.
    const bool is_attended = naming || ctx->input.any_press || ctx->online->in_room;
    results->idle_ticks = is_attended ? 0 : results->idle_ticks + 1;
    // Only Esc is both of these: a pad's back button also fires, and P is also a letter.
    const unsigned escape = ACTION_BACK | ACTION_PAUSE;
    if ((naming && (ctx->input.actions & escape) == escape) || results->idle_ticks > PATIENCE) {
        return go_on(ctx);
    }
    const Next chosen = naming ? STAY : tick_buttons(ctx);
    return next_or(chosen, next_or(offer_keyboard(results, ctx), tools));
}

static void draw_goal(Context *ctx) {
    const NextGoal goal = next_goal_now(ctx);
    const bool is_task = !goal.is_news && goal.prize != NO_PRIZE;
    const Phrase text = is_task ? phrase("▶ %s  %s", goal.text.text, goal.count.text)
                                : phrase("%s", goal.is_stamp ? goal.text.text : goal.heading.text);
    const Colour news_colour = blink(ctx->age, 30) ? YELLOW : ORANGE;
    float glow = 0;
    for (int i = 0; i < ctx->ui->count; i++) {
        if (ctx->ui->widgets[i].button.skin == &goal_skin) {
            glow = ctx->ui->widgets[i].glow;
        }
    }
    gfx_panel(ctx->gfx, "coffee/frame", GOAL, 0, WHITE);
    gfx_fill(ctx->gfx, rect_grown(GOAL, -4), colour_alpha(0x2f7fe8ff, glow / 2));
    next_goal_draw_picture(ctx, &goal, (Point){GOAL.x + 19, GOAL.y + 15}, 32);
    text_draw(ctx->gfx, text.text,
              (Text){.x = GOAL.x + 38,
                     .y = rect_centre(GOAL).y - 1,
                     .font = FONT,
                     .align = ALIGN_LEFT,
                     .width = GOAL.w - 46,
                     .lines = 2,
                     .colour = is_task ? CREAM : news_colour});
}

static Phrase naming_help(const Context *ctx) {
    const SeatNaming *naming = ctx->naming->seats;
    const int seat = !naming[0].open || naming[0].waits;
    if (naming[seat].entry.unrest_ticks > 0) {
        return phrase("%s", tr(ctx, "coffee.let_go"));
    }
    if (naming[seat].types && ctx->input.device != DEVICE_PAD) {
        const Phrase help =
            phrase_with(tr(ctx, "coffee.typing_help"), "{hero}", coffee_hero_names[seat]);
        return phrase("%s\n%s", help.text,
                      naming[seat].entry.recent_count > 0 ? tr(ctx, "coffee.recent_help") : "");
    }
    const Phrase help = phrase_with(tr(ctx, "coffee.naming_help"), "{fire}",
                                    prompt_for(ctx, seat, CONTROL_FIRE).text);
    return phrase_with(help.text, "{start}", prompt_for(ctx, seat, CONTROL_START).text);
}

static void draw(const void *self, Context *ctx) {
    (void)self;
    const Match *match = ctx->play.match;
    const int height = coffee_height(coffee_tuning(match));
    const bool naming = ctx->naming->seats[0].open || ctx->naming->seats[1].open;
    coffee_canvas_begin(ctx, height, true);
    coffee_draw_game(match, ctx);
    gfx_fill(ctx->gfx, (Rect){0, 0, CANVAS_WIDTH, (float)(height - SCOREBOARD_HEIGHT)},
             colour_alpha(NIGHT, 0.6F * progress(scene_time(ctx), 0, 22)));
    gfx_push(ctx->gfx,
             (Space){.x = 0,
                     .y = roundf(-180 * (1 - ease_back(progress(scene_time(ctx), 0, 22)))),
                     .scale = 1});
    coffee_draw_results(ctx, match);
    gfx_pop(ctx->gfx);
    coffee_draw_buttons(ctx);
    if (ctx->age >= DEAF_TICKS) {
        draw_goal(ctx);
    }
    if (ctx->age >= DEAF_TICKS && naming) {
        text_draw(
            ctx->gfx, naming_help(ctx).text,
            (Text){.x = 160, .y = 146, .font = FONT, .width = 270, .lines = 2, .colour = CREAM});
    }
    coffee_canvas_end(ctx, height);
    coffee_touch_draw(ctx, height, coffee_touch_seats(ctx), (const unsigned[HEROES]){0});
}

const SceneType coffee_results_scene = {
    .name = "coffee-results", .size = sizeof(Results), .enter = enter, .tick = tick, .draw = draw};

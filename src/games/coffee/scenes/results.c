// The closing card: the results and the next goal, while names are entered.
#include "engine/motion.h"
#include "games/coffee/scenes/scenes.h"
#include "shell/keeping/entries.h"
#include "shell/online/online.h"
#include "shell/play/naming.h"
#include "shell/play/prompts.h"
#include "shell/results/next_goal.h"
#include "shell/rewards/rewards.h"
#include "shell/room/sharing.h"
#include "shell/tables/name_dialog.h"
#include "shell/widgets/toolbar.h"

enum { PATIENCE = 12 * TICKS_PER_SECOND, NAME_DELAY = 60 };

typedef struct Results {
    int idle_ticks;
    int asked; // A bit for each seat that has been offered the keyboard on the screen.
} Results;

static void enter(void *self, Context *ctx) {
    (void)self;
    play_ensure_result(ctx);
    ((CoffeeView *)ctx->play.match->view)->banner = BANNER_NONE;
}

// A finger, a mouse or one switch spells its name on the shell's keyboard, which suits it better
// than a wheel. So does a crowd.
static Next offer_keyboard(Results *results, Context *ctx) {
    const bool lacks_wheel = input_is_pointing(&ctx->input) || ctx->input.scans ||
                             coffee_is_crowded(coffee_state(ctx->play.match));
    for (int seat = 0; seat < HEROES && lacks_wheel; seat++) {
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

static void draw_goal(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const NextGoal goal = next_goal_now(ctx);
    const bool is_task = !goal.is_news && goal.prize != NO_PRIZE;
    const Phrase text = is_task ? phrase("▶ %s  %s", goal.text.text, goal.count.text)
                                : phrase("%s", goal.is_stamp ? goal.text.text : goal.heading.text);
    const Colour news_colour = blink(ctx->age, 30) ? YELLOW : ORANGE;
    const Rect rect = coffee_draw_frame(ctx, node);
    next_goal_draw_picture(ctx, &goal, (Point){rect.x + 19, rect_centre(rect).y - 1}, 32);
    text_draw(ctx->gfx, text.text,
              (Text){.x = rect.x + 38,
                     .y = rect_centre(rect).y - 1,
                     .font = FONT,
                     .align = ALIGN_LEFT,
                     .width = rect.w - 46,
                     .lines = 2,
                     .colour = is_task ? CREAM : news_colour});
}

// Any press that is not for one of the other buttons goes on.
static Next declare_buttons(Context *ctx) {
    static const Skin goal_skin = {.draw = draw_goal, .h = 39};
    Ui *ui = ctx->ui;
    const bool is_completed = coffee_state(ctx->play.match)->phase == PHASE_COMPLETED;
    Next next = next_goal_button(ctx, (UiItem){.skin = &goal_skin});
    ui_open(ui, (UiItem){.flow = UI_ROW, .gap = 1});
    const bool goes_on =
        ui_button(ui, (UiItem){NAMED(ctx, is_completed ? "shell.resume" : "shell.scores"),
                               .skin = &coffee_skin, .is_first = true});
    if (ui_button(ui, (UiItem){NAMED(ctx, "coffee.again"), .skin = &coffee_main_skin})) {
        next = play_again(ctx, TRANSITION_SQUARES);
    }
    if (ctx->host.can_share &&
        ui_button(ui, (UiItem){.id = "share",
                               .label = tr(ctx, sharing_label(ctx, "coffee.dare")),
                               .skin = &coffee_skin})) {
        next = sharing_open(ctx);
    }
    ui_close(ui);
    const bool is_steering =
        ui->chosen || (ctx->input.actions & (ACTIONS_DIRECTION | ACTION_NEXT | ACTION_PREVIOUS)) ||
        ctx->input.keys_pressed[SDL_SCANCODE_LSHIFT];
    return goes_on || (input_any_unclaimed(&ctx->input) && !is_steering) ? go_on(ctx) : next;
}

static Phrase naming_help(const Context *ctx) {
    const SeatNaming *naming = ctx->naming->seats;
    int seat = 0;
    while (seat < HEROES - 1 && (!naming[seat].open || naming[seat].waits)) {
        seat++;
    }
    if (bursts_are_restless(&ctx->input.bursts) && !ctx->input.is_typing) {
        return phrase("%s", tr(ctx, "coffee.let_go"));
    }
    if (naming[seat].types && ctx->input.device != DEVICE_PAD) {
        const Phrase help =
            phrase_with(tr(ctx, "coffee.typing_help"), "{hero}", coffee_hero_names[seat]);
        return phrase("%s\n%s", help.text,
                      naming[seat].entry.recent_count > 0 ? tr(ctx, "coffee.recent_help") : "");
    }
    return coffee_wheel_help(ctx, seat);
}

static Next tick(void *self, Context *ctx) {
    static const Skin help_skin = {.panel = "coffee/frame",
                                   .text = {.font = FONT, .lines = 3, .colour = CREAM},
                                   .padding = 8,
                                   .h = 78};
    Results *results = self;
    Ui *ui = ctx->ui;
    match_show(ctx->play.match, ctx);
    const bool was_naming = !ctx->input.scans && coffee_naming_tick(ctx) != 0;
    const int step = ctx->age / RESULTS_STEP_TICKS;
    if (ctx->age % RESULTS_STEP_TICKS == 0 && step >= 1 && step <= RESULTS_STEPS) {
        audio_play(ctx->audio, "coffee/count");
    }

    Next next = STAY;
    coffee_open_canvas(ctx, coffee_height(coffee_tuning(ctx->play.match)),
                       (UiItem){.padding.x = 16}, true);
    coffee_declare_results(ctx);
    if (was_naming) {
        ui_text(ui, (UiItem){.id = "help", .label = naming_help(ctx).text, .skin = &help_skin});
    } else {
        next = declare_buttons(ctx);
    }
    ui_gap(ui, 0);
    coffee_declare_scoreboard(ctx);
    ui_close(ui);
    next = next_or(next, coffee_toolbar(ctx, was_naming ? 0 : TOOL_SEATS));

    // In a room, the friend may still be giving a name.
    const bool is_attended = was_naming || ctx->input.idle_ticks == 0 || ctx->online->in_room;
    results->idle_ticks = is_attended ? 0 : results->idle_ticks + 1;
    // Only Esc is both of these: a pad's back button also fires, and P is also a letter.
    const unsigned escape = ACTION_BACK | ACTION_PAUSE;
    if ((was_naming && (ctx->input.actions & escape) == escape) || results->idle_ticks > PATIENCE) {
        return go_on(ctx);
    }
    // A crowd gives its names in a dialog, which must not cover the scores as they count up.
    const int delay = NAME_DELAY + (coffee_is_crowded(coffee_state(ctx->play.match)) ? 150 : 0);
    return ctx->age < delay ? next : next_or(next, offer_keyboard(results, ctx));
}

static void draw(const void *self, Context *ctx) {
    (void)self;
    const int height = coffee_height(coffee_tuning(ctx->play.match));
    coffee_canvas_begin(ctx, true);
    coffee_draw_played(ctx);
    gfx_fill(ctx->gfx, (Rect){0, 0, CANVAS_WIDTH, (float)(height - SCOREBOARD_HEIGHT)},
             colour_alpha(NIGHT, 0.6F * progress(scene_time(ctx), 0, 22)));
    coffee_canvas_end(ctx);
}

const SceneType coffee_results_scene = {
    .name = "coffee-results", .size = sizeof(Results), .enter = enter, .tick = tick, .draw = draw};

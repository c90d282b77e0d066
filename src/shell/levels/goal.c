// The card before a level. So that it needs no reading, a bot plays the level on it, next to a
// picture of what the level is about.
#include "shell/levels/custom_cards.h"
#include "shell/online/online.h"
#include "shell/play/levels.h"
#include "shell/players/seats.h"
#include "shell/widgets/dialog.h"
#include "shell/widgets/face.h"

enum { SHOWN_TICKS = 14 * TICKS_PER_SECOND, QUIET_START_TICKS = 50, AIM_PITCH = 25 };
enum { AIMING_TICKS = 150 };

typedef struct Goal {
    LevelAim aims[TOP_RATING];
    Match *example;
    bool is_one_shot; // A bot would have won it before the example is seen, so it waits a while.
} Goal;

// It shows the level as the first player will have it, with their clock and their reach.
static void seat_bots(Match *example, const Context *ctx, BotSkill skill) {
    match_seat_bots(example, ALL_SEATS, skill);
    example->seats[0].bot.assists =
        seats_assists(ctx->players, ctx->play.match, 0) & ASSISTS_LASTING;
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
    seat_bots(goal->example, ctx, goal->is_one_shot ? BOT_IDLE : BOT_EXPERT);
    for (int tick = 0; tick < QUIET_START_TICKS; tick++) {
        match_advance(goal->example, ctx);
    }
}

static void leave(void *self, Context *ctx) {
    (void)ctx;
    match_destroy(((Goal *)self)->example);
}

static void play_example(Goal *goal, Context *ctx) {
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
        seat_bots(goal->example, ctx, BOT_EXPERT);
    }
    match_advance(goal->example, ctx);
}

static void draw_example(const void *self, Context *ctx, const UiNode *node) {
    gfx_fill(ctx->gfx, rect_grown(node->rect, 2), LILAC);
    gfx_clip(ctx->gfx, node->rect);
    match_draw(((const Goal *)self)->example, ctx, node->rect);
}

static void draw_picture(const void *self, Context *ctx, const UiNode *node) {
    ctx->game->levels->draw_goal(((const Goal *)self)->example, ctx, node->rect);
}

// A seat's assists reach the rules with its first tick, and may change what the level asks.
static void list_aims(Context *ctx, LevelAim aims[TOP_RATING]) {
    const Match *match = ctx->play.match;
    Match *trial = match_create(ctx->game);
    TickInput input = {0};
    trial->run.tuning = match->run.tuning;
    match_start(trial, &match->run.options);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        input.buttons[seat] = (unsigned)seats_assists(ctx->players, match, seat);
    }
    run_step(&trial->run, &input);
    ctx->game->levels->aims(trial, ctx, aims);
    match_destroy(trial);
}

static void declare_title(Context *ctx) {
    static const Skin own_skin = {
        .text = {.size = 22, .lines = 2, .shadow = 0xff4fb8a0, .unchecked = true}, .padding = 4};
    const Match *match = ctx->play.match;
    const Byline *about = custom_byline_of(match);
    const Phrase number =
        levels_number(ctx->game, match->run.options.mode, match->run.options.stage);
    if (about) {
        ui_heading(
            ctx->ui,
            (UiItem){.id = "title",
                     .label = phrase("%s  %s", number.text, custom_title(ctx, about).text).text,
                     .skin = &own_skin,
                     .h = 48});
    } else {
        dialog_title(
            ctx, phrase("%s  %s", number.text, match_level_text(match, &ctx->lang, "name")).text);
    }
}

static void declare_task(const Goal *goal, Context *ctx) {
    static const Skin hint_skin = {
        .text = {.size = 16, .align = ALIGN_LEFT, .lines = 4, .colour = GOLD}};
    static const Skin credits_skin = {
        .text = {.size = 16, .align = ALIGN_LEFT, .lines = 4, .colour = GOLD, .unchecked = true}};
    static const Skin aim_skin = {
        .text = {.size = 16, .align = ALIGN_LEFT}, .padding = 4, .h = AIM_PITCH};
    Ui *ui = ctx->ui;
    const Match *match = ctx->play.match;
    const LevelAim *aims = goal->aims;
    ui_open(ui, (UiItem){.flow = UI_ROW, .gap = DIALOG_GAP});
    ui_picture(ui, (UiItem){.draw = draw_picture, .w = 84, .h = 84});
    const Byline *about = custom_byline_of(match);
    ui_text(ui, (UiItem){.id = "hint",
                         .label = about ? custom_credits(ctx, about).text
                                        : match_level_text(match, &ctx->lang, "hint"),
                         .skin = about ? &credits_skin : &hint_skin});
    ui_close(ui);
    ui_open(ui, (UiItem){.grows = true});
    for (int i = 0; i < TOP_RATING; i++) {
        ui_text(ui, (UiItem){.id = "aim",
                             .number = i + 1,
                             .label = phrase("⭐  %s  %s", aims[i].icon, aims[i].text.text).text,
                             .skin = &aim_skin});
    }
    ui_close(ui);
}

static Next tick(void *self, Context *ctx) {
    Ui *ui = ctx->ui;
    const Match *match = ctx->play.match;
    if (!match || !match_is_level(match)) {
        return CLOSE;
    }
    Goal *goal = self;
    if (!goal->example) {
        list_aims(ctx, goal->aims);
    }
    play_example(goal, ctx);
    const float width = ui_is_wide(ui) ? 336 : 304;
    dialog_open(ctx, ui_is_wide(ui) ? 588 : 318);
    ui_open(ui, (UiItem){.flow = UI_ROW});
    face_seats(ctx);
    declare_title(ctx);
    const bool is_closed = dialog_cross(ctx);
    ui_close(ui);
    ui_open(ui, (UiItem){.flow = UI_ALONG, .gap = 12});
    ui_picture(ui, (UiItem){.draw = draw_example, .w = width, .h = width * 0.75F});
    ui_open(ui, (UiItem){.gap = DIALOG_GAP});
    declare_task(goal, ctx);
    ui_open(ui, (UiItem){.flow = UI_ROW, .gap = 6, .w = 232, .h = 58});
    const bool starts = ui_button(ui, (UiItem){NAMED(ctx, "shell.play"),
                                               .icon = match_is_custom(match) ? NULL : "▶",
                                               .skin = &main_skin, .h = 58, .is_first = true});
    const bool races =
        !ctx->online->in_room &&
        ui_button(ui, (UiItem){NAMED(ctx, "shell.ghosts"), .text = "👻", .skin = &icon_skin});
    const Next options = match_is_custom(match) ? custom_options_button(ctx) : STAY;
    ui_close(ui);
    ui_close(ui);
    ui_close(ui);
    ui_close(ui);
    if (is_closed) { // A guest could not start the level again.
        const bool is_guest = ctx->online->in_match && ctx->online->peer.role == ROLE_GUEST;
        return is_guest ? open_overlay(&walk_out_scene) : levels_back_to_map(ctx);
    }
    if (races) {
        return open_overlay(&ghosts_scene);
    }
    return starts ? CLOSE : options;
}

const SceneType goal_scene = {
    .name = "goal", .size = sizeof(Goal), .overlay = true, .tick = tick, .leave = leave};

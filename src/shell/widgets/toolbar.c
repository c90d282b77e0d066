#include "shell/widgets/toolbar.h"

#include "engine/motion.h"
#include "engine/ui/tree.h"
#include "shell/notices.h"
#include "shell/online/online.h"
#include "shell/play/challenge.h"
#include "shell/play/join.h"
#include "shell/rewards/rewards.h"
#include "shell/video/video.h"
#include "shell/widgets/face.h"
#include "shell/widgets/style.h"

enum { EDGE = 8, GAP = 5, LANGUAGE_WIDTH = 128 };
enum {
    LEFT_TOOLS =
        TOOL_BACK | TOOL_LOBBY | TOOL_LANGUAGE | TOOL_DAILY | TOOL_ONLINE | TOOL_PLAYER | TOOL_SEATS
};

typedef struct ToolButton {
    Tool tool;
    const char *icon, *key;
    const SceneType *overlay; // The one that it opens, if that is all that it does.
} ToolButton;

// In reading order.
static const ToolButton buttons[] = {
    {.tool = TOOL_BACK, .icon = "←", .key = "shell.back"},
    {.tool = TOOL_LOBBY, .icon = "⌂", .key = "shell.lobby"},
    {.tool = TOOL_PLAYER},
    {.tool = TOOL_SEATS},
    {.tool = TOOL_LANGUAGE, .icon = "🌐", .key = "shell.languages"},
    {.tool = TOOL_DAILY, .icon = "📅", .key = "shell.daily", .overlay = &challenges_scene},
    {.tool = TOOL_ONLINE, .icon = "👥", .key = "shell.online", .overlay = &online_scene},
    {.tool = TOOL_SCORES, .icon = "📊", .key = "shell.scores", .overlay = &scores_scene},
    {.tool = TOOL_FULLSCREEN, .icon = "⛶", .key = "shell.fullscreen"},
    {.tool = TOOL_SERVICE, .icon = "⚙", .key = "shell.service"},
    {.tool = TOOL_SOUND, .icon = "🔊", .key = "shell.sound"},
    {.tool = TOOL_QUIT, .icon = "⏻", .key = "shell.quit", .overlay = &quit_scene},
    {.tool = TOOL_PAUSE, .icon = "⏸", .key = "shell.pause", .overlay = &pause_scene},
};

Next service_open(Context *ctx) {
    ctx->lock->by_operator = ctx->input.keys_pressed[SDL_SCANCODE_F12];
    if (ctx->host.is_public && ctx->settings->now.coins_per_credit > 0 && !ctx->lock->by_operator) {
        notice_say(ctx->notices, "shell.operator_only");
        return STAY;
    }
    return open_overlay(&service_scene);
}

// A new medal shows on the pause button for a moment, where it hides nothing that the button did
// not.
static UiItem dressed(const Context *ctx, Tool tool, UiItem item) {
    static const Skin medal_skin = {.panel = "shell/pill",
                                    .tint = 0xa0186cff,
                                    .text = {.size = 32},
                                    .w = CHIP_SIZE,
                                    .h = CHIP_SIZE};
    const int shine = ctx->rewards->shine_ticks;
    if (tool == TOOL_PAUSE && shine > 0) {
        item.text = "🏅";
        item.skin = &medal_skin;
        item.fade = 0;
        item.nudge.y = -3 * arch((float)(shine % 30) / 30);
    } else if (tool == TOOL_SOUND && !ctx->settings->now.sound) {
        item.text = "🔇";
    } else if (tool == TOOL_LANGUAGE) {
        item.value = tr(ctx, "shell.language");
    }
    return item;
}

// Leaving the game that the arcade was locked in takes the hold.
static Next go_to_lobby(Context *ctx) {
    const Next next = go_to(&lobby_scene, TRANSITION_FADE);
    if (!lock_only_game(ctx->lock)) {
        return next;
    }
    if (!lock_allows_next(ctx->lock, next)) {
        return STAY;
    }
    settings_leave_locked_game(ctx->settings);
    return next;
}

static Next use(Context *ctx, const ToolButton *button) {
    switch (button->tool) {
    case TOOL_LOBBY:
        return go_to_lobby(ctx);
    case TOOL_SERVICE:
        return service_open(ctx);
    case TOOL_BACK:
        ctx->input.actions |= ACTION_BACK;
        return STAY;
    case TOOL_LANGUAGE:
        settings_step_language(ctx->settings, 1);
        return STAY;
    case TOOL_FULLSCREEN:
        video_toggle_fullscreen(ctx);
        return STAY;
    case TOOL_SOUND:
        ctx->settings->now.sound = !ctx->settings->now.sound;
        settings_changed(ctx->settings);
        return STAY;
    default:
        return open_overlay(button->overlay);
    }
}

static bool is_named(const Context *ctx) {
    return players_current(ctx->players).name[0] != '\0';
}

// `common` has what all the buttons share. With a width, one has room for words: the player's for
// their name, or else the language's.
static Next declare_buttons(Context *ctx, unsigned tools, UiItem common) {
    const Phrase language = phrase("🌐 %s", tr(ctx, "shell.language"));
    Next next = STAY;
    for (const ToolButton *button = buttons; button < buttons + COUNT_OF(buttons); button++) {
        if (!(tools & button->tool)) {
            continue;
        }
        if (!button->key) {
            const UiItem face = {.w = button->tool == TOOL_PLAYER ? common.w : 0,
                                 .is_tool = true,
                                 .pointer_only = common.pointer_only};
            next = next_or(button->tool == TOOL_PLAYER ? face_button(ctx, face)
                                                       : face_seat_buttons(ctx, face),
                           next);
            continue;
        }
        UiItem item = {NAMED(ctx, button->key), .text = button->icon,
                       .skin = &icon_skin,      .fade = common.fade,
                       .is_tool = true,         .pointer_only = common.pointer_only};
        if (button->tool == TOOL_LANGUAGE && common.w > 0 &&
            !((tools & TOOL_PLAYER) && is_named(ctx))) {
            item.text = language.text;
            item.skin = &chip_skin;
            item.w = common.w;
            item.h = CHIP_SIZE;
        }
        item = dressed(ctx, button->tool, item);
        const bool is_pressed = button->tool == TOOL_SOUND
                                    ? ui_switch(ctx->ui, item, ctx->settings->now.sound)
                                    : ui_button(ctx->ui, item);
        // On a game's menu, a start button starts the game wherever the focus is.
        const bool starts =
            ctx->base == ctx->game->menu && !ctx->play.running && join_seats_pressing_start(ctx);
        if ((is_pressed && !starts) ||
            ((button->tool & (TOOL_LOBBY | TOOL_QUIT)) && back_pressed(ctx))) {
            next = use(ctx, button);
        }
    }
    return next;
}

static float length_of(unsigned tools) {
    float length = 2 * EDGE;
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        length += tools & buttons[i].tool ? CHIP_SIZE + GAP : 0;
    }
    return length;
}

// Takes away the tools that this host has no use for.
static unsigned usable(const Context *ctx, unsigned tools) {
    const Host *host = &ctx->host;
    const unsigned useless = (lock_is_on(ctx->lock) && ctx->lock->opened_on ? TOOL_LOBBY : 0) |
                             (host->is_public ? TOOL_PLAYER : 0) |
                             (!host->can_quit || host->is_public ? TOOL_QUIT : 0) |
                             (!host->can_fullscreen || host->fills_screen ? TOOL_FULLSCREEN : 0) |
                             (online_is_offered(ctx->online) ? 0 : TOOL_ONLINE);
    return (tools | TOOL_SOUND) & ~useless;
}

static Next declare_ribbon(Context *ctx, bool pointer_only) {
    static const Skin skin = {.panel = "shell/chip",
                              .text = {.size = 17, .colour = GOLD},
                              .padding = 14,
                              .w = 250,
                              .h = CHIP_SIZE};
    const Phrase title = challenge_title(ctx);
    ui_open_sign(ctx->ui, (UiItem){0}, UI_TOP);
    const bool is_pressed = ui_button(ctx->ui, (UiItem){.id = "challenge",
                                                        .label = title.text,
                                                        .text = phrase("%s  ✖", title.text).text,
                                                        .skin = &skin,
                                                        .is_tool = true,
                                                        .pointer_only = pointer_only});
    ui_close(ctx->ui);
    if (is_pressed && ctx->challenge->is_ranked) {
        challenge_leave(ctx);
        return STAY;
    }
    return is_pressed ? open_overlay(&leave_challenge_scene) : STAY;
}

static bool has_controls(const Ui *ui) {
    bool has = false;
    for (int i = 0; i < ui->count; i++) {
        has |= ui_takes_focus(&ui->nodes[i]);
    }
    return has;
}

// A link opens straight on a game, so its first screens offer what the lobby does.
static bool is_entrance(const Context *ctx) {
    return ctx->base == ctx->game->scenes[0] || ctx->base == ctx->game->menu;
}

// Those that the bar has, given those that the scene has asked for.
static unsigned shown_tools(const Context *ctx, unsigned tools) {
    const float width = shell_space(ctx).w;
    tools = usable(
        ctx,
        tools | (is_entrance(ctx) ? TOOL_PLAYER | TOOL_SERVICE | TOOL_LANGUAGE | TOOL_ONLINE : 0));
    const bool is_cramped =
        ui_is_wide(ctx->ui) ? width < 620 : length_of(tools) + LANGUAGE_WIDTH - CHIP_SIZE > width;
    return is_cramped ? tools & ~(unsigned)TOOL_FULLSCREEN : tools;
}

static bool names_language(const Context *ctx, unsigned tools) {
    const bool has_title =
        (tools & TOOL_BACK) != 0; // It stands between the tools, and needs the room.
    const float needed =
        ui_is_wide(ctx->ui) || has_title ? 760 : length_of(tools) + LANGUAGE_WIDTH - CHIP_SIZE;
    return !is_entrance(ctx) && shell_space(ctx).w >= needed;
}

float toolbar_middle(const Context *ctx, unsigned tools) {
    tools = shown_tools(ctx, tools);
    const float left = length_of(tools & LEFT_TOOLS) +
                       (float)(names_language(ctx, tools) ? LANGUAGE_WIDTH - CHIP_SIZE : 0);
    return shell_space(ctx).w - 2 * fmaxf(left, length_of(tools & ~(unsigned)LEFT_TOOLS));
}

Next toolbar_tick(Context *ctx, unsigned tools, float top) {
    Ui *ui = ctx->ui;

    const bool is_upright = (tools & TOOL_UPRIGHT) != 0;
    const bool shows_challenge =
        challenge_is_on(ctx) && (ctx->base == ctx->game->menu || (tools & TOOL_LOBBY));
    tools = shown_tools(ctx, tools);
    const Space space =
        space_zoom((Rect){ui->room.x, ui->room.y + top, ui->room.w, ui->room.h - top},
                   fminf(ui->zoom, ui->room.w / length_of(tools)));
    const UiItem common = {.w = names_language(ctx, tools) ? LANGUAGE_WIDTH : 0,
                           .fade = tools & TOOL_FAINT ? 0.5F : 0,
                           .pointer_only = (tools & TOOL_PAUSE) || !has_controls(ui)};

    Next next = STAY;
    ui_open_pinned(ui, (UiItem){.padding = {EDGE, EDGE}}, space);
    ui_open(ui, (UiItem){.flow = UI_ROW, .grows = is_upright});
    for (int side = 0; side < 2; side++) {
        ui_open(ui, (UiItem){.flow = is_upright ? UI_COLUMN : UI_ROW, .gap = GAP});
        next = next_or(
            declare_buttons(ctx, tools & (side == 0 ? LEFT_TOOLS : ~(unsigned)LEFT_TOOLS), common),
            next);
        if (is_upright) {
            ui_gap(ui, 0);
        }
        ui_close(ui);
        if (side == 0) {
            ui_gap(ui, 0);
        }
    }
    ui_close(ui);
    if (!is_upright) {
        ui_gap(ui, 0);
    }
    ui_close(ui);
    return shows_challenge ? next_or(declare_ribbon(ctx, common.pointer_only), next) : next;
}

void toolbar_in_dialog(Context *ctx) {
    ui_open(ctx->ui, (UiItem){.flow = UI_ROW, .gap = GAP});
    declare_buttons(ctx, usable(ctx, TOOL_LANGUAGE | TOOL_FULLSCREEN),
                    (UiItem){.w = LANGUAGE_WIDTH});
    ui_close(ctx->ui);
}

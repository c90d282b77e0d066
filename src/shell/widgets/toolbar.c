#include "shell/widgets/toolbar.h"

#include "shell/keeping/entries.h"
#include "shell/notices.h"
#include "shell/online/online.h"
#include "shell/play/challenge.h"
#include "shell/play/play.h"
#include "shell/rewards/rewards.h"
#include "shell/room/sharing.h"
#include "shell/tables/name_dialog.h"
#include "shell/video/video.h"
#include "shell/widgets/style.h"

enum { EDGE = 10, GAP = 6, LANGUAGE_WIDTH = 128, RIBBON_WIDTH = 250 };

typedef struct Bar {
    Context *ctx;
    float left, right, y;
    bool pointer_only;
    float fade;
} Bar;

Next service_open(Context *ctx) {
    ctx->lock->by_operator = ctx->input.keys_pressed[SDL_SCANCODE_F12];
    if (ctx->host.is_public && ctx->settings->now.coins_per_credit > 0 && !ctx->lock->by_operator) {
        notice_say(ctx->notices, "shell.operator_only");
        return STAY;
    }
    return open_overlay(&service_scene);
}

static bool add(Bar *bar, bool on_left, const char *label, float width) {
    const Rect rect = {on_left ? bar->left : bar->right - width, bar->y, width, CHIP_SIZE};
    if (on_left) {
        bar->left += width + GAP;
    } else {
        bar->right -= width + GAP;
    }
    const Skin *skin = width > CHIP_SIZE ? &chip_skin : &icon_skin;
    return ui_button(bar->ctx->ui, (UiButton){.rect = rect,
                                              .label = label,
                                              .skin = skin,
                                              .pointer_only = bar->pointer_only,
                                              .is_tool = true,
                                              .fade = bar->fade});
}

// A new medal shows here for a moment, where it hides nothing that the button did not.
static bool add_pause(Bar *bar) {
    const int shine = bar->ctx->rewards->shine_ticks;
    if (shine == 0) {
        return add(bar, false, "⏸", CHIP_SIZE);
    }
    static const Skin skin = {.panel = "shell/pill", .tint = 0xa0186cff, .text = {.size = 32}};
    Ui *ui = bar->ctx->ui;
    const Rect rect = {bar->right - CHIP_SIZE, bar->y, CHIP_SIZE, CHIP_SIZE};
    bar->right -= CHIP_SIZE + GAP;
    if (shine % 30 == 0) {
        ui->widgets[ui->count].pop = 1;
    }
    return ui_button(
        ui, (UiButton){.rect = rect, .label = "🏅", .skin = &skin, .pointer_only = true});
}

static Next add_right_end(Bar *bar, unsigned tools) {
    Context *ctx = bar->ctx;
    Options *options = &ctx->settings->now;
    Next next = STAY;
    if ((tools & TOOL_PAUSE) && add_pause(bar)) {
        next = open_overlay(&pause_scene);
    }
    if ((tools & TOOL_QUIT) && (add(bar, false, "⏻", CHIP_SIZE) || back_pressed(ctx))) {
        next = open_overlay(&quit_scene);
    }
    if (add(bar, false, options->sound ? "🔊" : "🔇", CHIP_SIZE)) {
        options->sound = !options->sound;
        settings_changed(ctx->settings);
    }
    if ((tools & TOOL_SERVICE) && add(bar, false, "⚙", CHIP_SIZE)) {
        next = service_open(ctx);
    }
    if ((tools & TOOL_FULLSCREEN) && add(bar, false, "⛶", CHIP_SIZE)) {
        video_toggle_fullscreen(ctx);
    }
    if ((tools & TOOL_SCORES) && add(bar, false, "📊", CHIP_SIZE)) {
        next = open_overlay(&scores_scene);
    }
    return next;
}

// A challenge is shown in the middle of the bar or, if there is no room, below it.
static Next add_ribbon(const Bar *bar) {
    static const Skin skin = {
        .panel = "shell/chip", .text = {.size = 17, .colour = GOLD}, .padding = 14};
    Context *ctx = bar->ctx;
    Rect rect = {(ctx->ui->space.w - RIBBON_WIDTH) / 2, bar->y, RIBBON_WIDTH, CHIP_SIZE};
    if (rect.x < bar->left || rect.x + rect.w > bar->right) {
        rect.y += CHIP_SIZE + GAP;
    }
    const Phrase label = phrase("%s  ✖", challenge_title(ctx).text);
    const UiButton button = {
        .rect = rect, .label = label.text, .skin = &skin, .pointer_only = bar->pointer_only};
    return ui_button(ctx->ui, button) ? open_overlay(&leave_challenge_scene) : STAY;
}

// Takes away the tools that this host or this window has no use or no room for.
static unsigned usable_tools(const Context *ctx, unsigned tools, Space space, bool cramped) {
    const Host *host = &ctx->host;
    if (lock_only_game(ctx->lock)) {
        tools &= ~(unsigned)TOOL_LOBBY;
    }
    if (!host->can_quit || host->is_public) {
        tools &= ~(unsigned)TOOL_QUIT;
    }
    if (!host->can_fullscreen || host->fills_screen || cramped ||
        ((tools & TOOL_QUIT) && space.w < 460)) {
        tools &= ~(unsigned)TOOL_FULLSCREEN;
    }
    return tools;
}

Next toolbar_tick(Context *ctx, unsigned tools, float top) {
    const Space space = ctx->ui->space = shell_space(ctx);
    Bar bar = {.ctx = ctx,
               .left = EDGE,
               .right = space.w - EDGE,
               .y = top / space.scale + EDGE,
               .pointer_only = (tools & TOOL_PAUSE) || ctx->ui->count == 0,
               .fade = tools & TOOL_FAINT ? 0.5F : 0};
    const bool low_and_narrow = space.w < 620 && space.w > space.h;
    // A link opens straight on a game, so its first screens offer what the lobby does.
    const bool is_entrance = ctx->base == ctx->game->scenes[0] || ctx->base == ctx->game->menu;
    const bool shows_challenge = challenge_is_on(ctx) && (is_entrance || (tools & TOOL_LOBBY));
    if (is_entrance) {
        tools |= TOOL_SERVICE | TOOL_LANGUAGE;
    }
    tools = usable_tools(ctx, tools, space, low_and_narrow);

    Next next = STAY;
    if ((tools & TOOL_LOBBY) && (add(&bar, true, "⌂", CHIP_SIZE) || back_pressed(ctx))) {
        next = go_to(&lobby_scene, TRANSITION_FADE);
    }
    next = next_or(add_right_end(&bar, tools), next);
    const bool has_online = (is_entrance || (tools & TOOL_DAILY)) && online_is_offered(ctx->online);
    if (has_online && add(&bar, false, "👥", CHIP_SIZE)) {
        next = open_overlay(&online_scene);
    }
    const bool named =
        !low_and_narrow && !is_entrance && bar.right - bar.left >= LANGUAGE_WIDTH + CHIP_SIZE + GAP;
    const Phrase language = named ? phrase("🌐 %s", tr(ctx, "shell.language")) : phrase("🌐");
    if ((tools & TOOL_LANGUAGE) &&
        add(&bar, true, language.text, named ? LANGUAGE_WIDTH : CHIP_SIZE)) {
        settings_step_language(ctx->settings, 1);
    }
    if ((tools & TOOL_DAILY) && add(&bar, true, "📅", CHIP_SIZE)) {
        next = open_overlay(&challenges_scene);
    }
    return shows_challenge ? next_or(add_ribbon(&bar), next) : next;
}

bool toolbar_back(Context *ctx) {
    ctx->ui->space = shell_space(ctx);
    return add(&(Bar){.ctx = ctx, .left = EDGE, .y = EDGE, .pointer_only = true}, true, "←",
               CHIP_SIZE);
}

// The seat that the record button is about: one that has yet to give a name, or else any that has
// entered the table. NO_SEAT if neither has.
static int seat_to_name(const Context *ctx) {
    const Placing *placings = ctx->entries->placings;
    int found = NO_SEAT;
    for (int seat = MAX_PLAYERS - 1; seat >= 0; seat--) {
        if (placings[seat].unnamed ||
            (placings[seat].placed && (found == NO_SEAT || !placings[found].unnamed))) {
            found = seat;
        }
    }
    return found;
}

static Phrase placing_label(Context *ctx, int seat) {
    const int place = ctx->entries->placings[seat].place + 1;
    const char *name = entries_name(ctx->entries, seat);
    if (SDL_utf8strlen(name) > 8) {
        return phrase("🏆 %d · %s ✏", place, name);
    }
    return phrase("🏆 %s · %s ✏", lang_count(&ctx->lang, "shell.place", place).text,
                  name[0] ? name : tr(ctx, "shell.your_name"));
}

static Next add_record(Context *ctx, Rect rect, float fade) {
    static const Skin skin = {
        .panel = "shell/chip", .text = {.size = 17, .unchecked = true}, .padding = 12};
    const int seat = seat_to_name(ctx);
    const ScoreTable table = play_current_table(ctx);
    const Score *best = scores_at(ctx->scores, &table, 0);
    if (!best) {
        return STAY;
    }
    const Phrase label =
        seat == NO_SEAT ? phrase("🏆 %s", lang_count(&ctx->lang, "shell.best", best->score).text)
                        : placing_label(ctx, seat);
    if (!ui_button(ctx->ui,
                   (UiButton){.rect = rect, .label = label.text, .skin = &skin, .fade = fade})) {
        return STAY;
    }
    return seat == NO_SEAT ? open_overlay(&scores_scene) : name_dialog_for_seat(seat, true);
}

Next toolbar_record(Context *ctx, Rect rect, float fade) {
    const Match *finished = play_finished_match(ctx);
    if (!finished || !ctx->host.can_share) {
        return add_record(ctx, rect, fade);
    }
    // The share button goes beside the record or, where that is short of room already, above it.
    // With no record to show, it takes that place and has room for its name.
    const ScoreTable table = play_current_table(ctx);
    UiButton share = {.rect = rect, .label = "🔗", .skin = &icon_skin, .fade = fade};
    const Phrase name = phrase("🔗 %s", tr(ctx, sharing_label(ctx, "shell.dare")));
    if (!scores_at(ctx->scores, &table, 0)) {
        share.label = rect.w >= 170 ? name.text : "🔗";
        share.skin = &chip_skin;
    } else if (rect.w >= 220) {
        rect.x -= (CHIP_SIZE + GAP) / 2.0F;
        share.rect = (Rect){rect.x + rect.w + GAP, rect.y, CHIP_SIZE, CHIP_SIZE};
    } else {
        share.rect = (Rect){rect.x, rect.y - CHIP_SIZE - GAP, CHIP_SIZE, CHIP_SIZE};
    }
    const Next next = add_record(ctx, rect, fade);
    return ui_button(ctx->ui, share) ? sharing_open(ctx) : next;
}

#include "shell/toolbar.h"

#include "shell/style.h"

enum { EDGE = 10, GAP = 6, LANGUAGE_WIDTH = 128 };

typedef struct Bar {
    Context *ctx;
    float left, right, y;
    bool pointer_only;
    float fade;
} Bar;

static bool add(Bar *bar, bool on_left, const char *label, float width) {
    const Rect rect = {on_left ? bar->left : bar->right - width, bar->y, width, CHIP_SIZE};
    bar->left += on_left ? width + GAP : 0;
    bar->right -= on_left ? 0 : width + GAP;
    const Skin *skin = width > CHIP_SIZE ? &chip_skin : &icon_skin;
    return ui_button(bar->ctx->ui, (UiButton){rect, label, skin, bar->pointer_only, bar->fade});
}

static Next add_right_end(Bar *bar, unsigned tools) {
    Context *ctx = bar->ctx;
    Options *options = &ctx->settings.now;
    Next next = STAY;
    if ((tools & TOOL_PAUSE) && add(bar, false, "⏸", CHIP_SIZE)) {
        next = open_overlay(&pause_scene);
    }
    if ((tools & TOOL_QUIT) && (add(bar, false, "⏻", CHIP_SIZE) || back_pressed(ctx))) {
        next = open_overlay(&quit_scene);
    }
    if (add(bar, false, options->sound ? "🔊" : "🔇", CHIP_SIZE)) {
        options->sound = !options->sound;
        settings_changed(ctx);
    }
    if ((tools & TOOL_SERVICE) && add(bar, false, "⚙", CHIP_SIZE)) {
        next = lock_open_service(ctx);
    }
    if ((tools & TOOL_FULLSCREEN) && add(bar, false, "⛶", CHIP_SIZE)) {
        video_toggle_fullscreen(ctx);
    }
    if ((tools & TOOL_SCORES) && add(bar, false, "📊", CHIP_SIZE)) {
        next = open_overlay(&scores_scene);
    }
    return next;
}

Next toolbar_tick(Context *ctx, unsigned tools, float top) {
    const Space space = ctx->ui->space = shell_space(ctx);
    Bar bar = {ctx, EDGE, space.w - EDGE, top / space.scale + EDGE,
               (tools & TOOL_PAUSE) || ctx->ui->count == 0};
    bar.fade = tools & TOOL_FAINT ? 0.5F : 0;
    const bool low_and_narrow = space.w < 620 && space.w > space.h;
    const bool fixed_screen = ctx->launch.cabinet || ctx->launch.handheld;
    // A link opens straight on a game, so its first screens offer what the lobby does.
    const bool is_entrance = ctx->base == ctx->game->scenes[0] || ctx->base == ctx->game->menu;
    if (is_entrance) {
        tools |= TOOL_SERVICE | TOOL_LANGUAGE;
    }
    if (lock_only_game(ctx)) {
        tools &= ~(unsigned)TOOL_LOBBY;
    }
    if (platform_is_browser() || ctx->launch.cabinet) {
        tools &= ~(unsigned)TOOL_QUIT;
    }
    if (!platform_can_fullscreen() || fixed_screen || low_and_narrow ||
        ((tools & TOOL_QUIT) && space.w < 460)) {
        tools &= ~(unsigned)TOOL_FULLSCREEN;
    }

    Next next = STAY;
    if ((tools & TOOL_LOBBY) && (add(&bar, true, "⌂", CHIP_SIZE) || back_pressed(ctx))) {
        next = go_to(&lobby_scene, TRANSITION_FADE);
    }
    next = next_or(add_right_end(&bar, tools), next);
    const bool named =
        !low_and_narrow && !is_entrance && bar.right - bar.left >= LANGUAGE_WIDTH + CHIP_SIZE + GAP;
    const Phrase language = named ? phrase("🌐 %s", tr(ctx, "shell.language")) : phrase("🌐");
    if ((tools & TOOL_LANGUAGE) &&
        add(&bar, true, language.text, named ? LANGUAGE_WIDTH : CHIP_SIZE)) {
        settings_step_language(ctx, 1);
    }
    if ((tools & TOOL_DAILY) && add(&bar, true, "📅", CHIP_SIZE)) {
        next = open_overlay(&challenges_scene);
    }
    return next;
}

bool toolbar_back(Context *ctx) {
    ctx->ui->space = shell_space(ctx);
    return add(&(Bar){ctx, .left = EDGE, .y = EDGE, .pointer_only = true}, true, "←", CHIP_SIZE);
}

Next toolbar_record(Context *ctx, Rect rect, float fade) {
    const Placing *placing = &ctx->play.placings[0];
    const ScoreTable table = play_current_table(ctx);
    const Score *best = scores_at(&ctx->scores, &table, 0);
    if (!best) {
        return STAY;
    }
    Phrase label = phrase("🏆 %s", lang_count(&ctx->lang, "shell.best", best->score).text);
    if (placing->placed) {
        const char *name = ctx->settings.now.name;
        const Phrase place = lang_count(&ctx->lang, "shell.place", placing->place + 1);
        label = phrase("🏆 %s · %s ✏", place.text, name[0] ? name : tr(ctx, "shell.your_name"));
    }
    if (ui_button(ctx->ui, (UiButton){rect, label.text, &chip_skin, .fade = fade})) {
        return open_overlay(placing->placed ? &name_scene : &scores_scene);
    }
    return STAY;
}

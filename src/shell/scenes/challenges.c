// Today's challenge for each game, and the ways to a replay.
#include "shell/menu.h"

static Next tick(void *self, Context *ctx) {
    Menu *menu = self;
    Next next = STAY;
    menu_begin(menu, tr(ctx, "shell.daily"));
    for (const Game *const *game = ctx->games; *game; game++) {
        if (menu_action(menu, phrase("📅  %s", (*game)->title).text, "▶")) {
            next = challenge_take_up(ctx, challenge_of_the_day(*game));
        }
    }
    if (menu_action(menu, phrase("👁  %s", tr(ctx, "shell.last_run")).text, "▶")) {
        next = screening_open_last(ctx);
    }
    if (platform_is_browser() &&
        menu_action(menu, phrase("↑  %s", tr(ctx, "shell.open_replay")).text, "▶")) {
        platform_pick_file();
    }
    menu->note = phrase("%s", tr(ctx, "shell.daily_note"));
    return next_or(next, menu_end(menu, ctx));
}

const SceneType challenges_scene = MENU_SCENE("challenges", tick);

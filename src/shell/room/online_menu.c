// What the toolbar's online button offers.
#include "shell/play/together.h"
#include "shell/room/shared_tables.h"
#include "shell/room/waiting_scores.h"

static Next tick(void *self, Context *ctx) {
    Menu *menu = self;
    Next next = STAY;
    menu_begin(menu, tr(ctx, "shell.online"));
    if (menu_action(menu, phrase("👥  %s", tr(ctx, "shell.invite")).text, "▶") &&
        online_is_offered(ctx->online)) {
        next = online_invite(ctx, NULL);
    }
    if (menu_action(menu, phrase("⌨  %s", tr(ctx, "shell.enter_code")).text, "▶")) {
        next = open_overlay(&code_scene);
    }
    if (menu_action(menu, phrase("📊  %s", tr(ctx, "shell.shared_tables")).text, "▶")) {
        next = shared_tables_open(NULL);
    }
    next = next_or(waiting_scores_link(menu, ctx), next);
    menu->slots = menu->count + 1;
    menu->note = phrase("%s", tr(ctx, "shell.online_note"));
    return next_or(next, menu_end(menu, ctx));
}

const SceneType online_scene = MENU_SCENE("online", tick);

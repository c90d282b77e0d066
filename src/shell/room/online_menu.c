// What the toolbar's online button offers.
#include "shell/play/together.h"
#include "shell/room/waiting_scores.h"

static Next tick(void *self, Context *ctx) {
    Menu *menu = self;
    Next next = STAY;
    menu_begin(menu, ctx,
               (MenuText){.title = tr(ctx, "shell.online"), .note = tr(ctx, "shell.online_note")});
    if (menu_action(menu, (UiItem){NAMED(ctx, "shell.invite"), .icon = "👥", .value = "▶"}) &&
        online_is_offered(ctx->online)) {
        next = online_invite(ctx, NULL);
    }
    next = next_or(
        menu_link(menu, (UiItem){NAMED(ctx, "shell.enter_code"), .icon = "⌨"}, &code_scene), next);
    next = next_or(menu_link(menu, (UiItem){NAMED(ctx, "shell.shared_tables"), .icon = "📊"},
                             &shared_tables_scene),
                   next);
    next = next_or(waiting_scores_link(menu, ctx), next);
    return next_or(next, menu_end(menu));
}

const SceneType online_scene = {MENU_SCENE("online", tick)};

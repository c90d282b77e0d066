// Today's challenge for each game, the ways to a replay, and the calendar.
#include "shell/play/challenge.h"
#include "shell/play/replay_request.h"
#include "shell/progress/progress.h"
#include "shell/settings/lock.h"
#include "shell/widgets/menu.h"

static void draw_cabinet(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    gfx_sprite(ctx->gfx, phrase("%s/cabinet", node->item.id).text,
               (Sprite){.x = node->rect.x + 29, .y = rect_centre(node->rect).y, .width = 23});
}

static Next tick(void *self, Context *ctx) {
    Menu *menu = self;
    Next next = STAY;
    const int32_t today = challenge_date(0);
    const Phrase date = phrase("📅 %d %s", (int)today % 100,
                               tr(ctx, phrase("shell.month_%d", (int)today / 100 % 100).text));
    menu_begin(menu, ctx,
               (MenuText){.title = tr(ctx, "shell.daily"),
                          .subtitle = date.text,
                          .note = tr(ctx, "shell.daily_note")});
    for (const Game *const *game = ctx->games; *game; game++) {
        const bool played = progress_is_stamped(ctx->progress, (*game)->rules->id, today);
        if (menu_action(menu, (UiItem){.id = (*game)->rules->id,
                                       .label = (*game)->title,
                                       .value = played ? "⭐ ▶" : "▶",
                                       .draw = draw_cabinet,
                                       .padding.x = 30})) {
            next = challenge_take_up(ctx, challenge_of_the_day(*game));
        }
    }
    if (menu_action(menu, (UiItem){NAMED(ctx, "shell.last_run"), .icon = "👁", .value = "▶"})) {
        next = replay_request_last(ctx, NULL);
    }
    if (ctx->host.can_pick_file &&
        menu_action(menu, (UiItem){NAMED(ctx, "shell.open_replay"), .icon = "↑", .value = "▶"}) &&
        lock_allows(ctx->lock)) {
        platform_pick_file(ctx->screen.window);
    }
    next = next_or(
        menu_link(menu, (UiItem){NAMED(ctx, "shell.calendar"), .icon = "📅"}, &calendar_scene),
        next);
    return next_or(next, menu_end(menu));
}

const SceneType challenges_scene = {MENU_SCENE("challenges", tick)};

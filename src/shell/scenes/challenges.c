// Today's challenge for each game, the ways to a replay, and the calendar.
#include "shell/play/challenge.h"
#include "shell/play/replay_request.h"
#include "shell/progress/progress.h"
#include "shell/settings/lock.h"
#include "shell/widgets/menu.h"
#include "shell/widgets/style.h"

static Next tick(void *self, Context *ctx) {
    Menu *menu = self;
    Next next = STAY;
    menu_begin(menu, tr(ctx, "shell.daily"));
    const unsigned today = challenge_of_the_day(ctx->game).seed;
    menu->subtitle = phrase("📅 %u-%02u-%02u", today / 10000, today / 100 % 100, today % 100);
    for (const Game *const *game = ctx->games; *game; game++) {
        const bool played = progress_is_stamped(ctx->progress, (*game)->rules->id, (int32_t)today);
        if (menu_action(menu, phrase("       %s", (*game)->title).text, played ? "⭐ ▶" : "▶")) {
            next = challenge_take_up(ctx, challenge_of_the_day(*game));
        }
    }
    if (menu_action(menu, phrase("👁  %s", tr(ctx, "shell.last_run")).text, "▶")) {
        next = replay_request_last(ctx, NULL);
    }
    if (ctx->host.can_pick_file &&
        menu_action(menu, phrase("↑  %s", tr(ctx, "shell.open_replay")).text, "▶") &&
        lock_allows(ctx->lock)) {
        platform_pick_file(ctx->screen.window);
    }
    if (menu_action(menu, phrase("📅  %s", tr(ctx, "shell.calendar")).text, "▶")) {
        next = open_overlay(&calendar_scene);
    }
    menu->slots = menu->count + 1;
    menu->note = phrase("%s", tr(ctx, "shell.daily_note"));
    return next_or(next, menu_end(menu, ctx));
}

// Each game's row starts with its cabinet.
static void draw(const void *self, Context *ctx) {
    const Menu *menu = self;
    menu_draw(menu, ctx);
    for (int i = 0; i < ctx->game_count; i++) {
        const Rect row = menu_row_rect(menu, i);
        gfx_push(ctx->gfx, menu->space);
        gfx_fade(ctx->gfx, row.w > 0 ? 1 - dialog_shown(scene_time(ctx)) : 1);
        gfx_sprite(ctx->gfx, phrase("%s/cabinet", ctx->games[i]->rules->id).text,
                   (Sprite){.x = row.x + 29, .y = rect_centre(row).y, .width = 23});
        gfx_pop(ctx->gfx);
    }
}

const SceneType challenges_scene = {
    .name = "challenges", .size = sizeof(Menu), .overlay = true, .tick = tick, .draw = draw};

#include "shell/play/levels.h"

#include "engine/motion.h"
#include "shell/mods/rulebook.h"
#include "shell/play/challenge.h"
#include "shell/progress/progress.h"

Course levels_course(const Context *ctx, const Game *game, int mode) {
    return progress_course(game, mode, rulebook_id(ctx->rulebooks, game, mode));
}

Next levels_choose_mode(const char *mode) {
    const PlayRequest request = {.mode = mode};
    return WITH(open_overlay(&modes_scene), request);
}

Next levels_back_to_map(Context *ctx) {
    const PlayRequest request = play_latest_request(ctx);
    const bool stands_alone =
        ctx->play.match && (match_is_daily(ctx->play.match) || match_is_custom(ctx->play.match));
    if (stands_alone || ctx->challenge->has_ghost) {
        challenge_leave(ctx);
    }
    return stands_alone ? go_to(ctx->game->menu, TRANSITION_FADE)
                        : WITH(go_to(&map_scene, TRANSITION_FADE), request);
}

int levels_encore_mode(const Game *game) {
    int mode = rules_mode_count(game->rules) - 1;
    while (mode > 0 && !rules_mode(game->rules, mode).is_encore) {
        mode--;
    }
    return mode;
}

static int stars_in(const Context *ctx, int mode) {
    const Course course = levels_course(ctx, ctx->game, mode);
    return progress_stars(ctx->progress, &course, rules_mode(ctx->game->rules, mode).stages);
}

// The first takes half of the campaign's stars, and each of the others one level's worth more.
int levels_stars_lacking(const Context *ctx, int level) {
    const int campaign = game_levels_mode(ctx->game);
    const int half = TOP_RATING * rules_mode(ctx->game->rules, campaign).stages / 2;
    return int_max(0, half + TOP_RATING * (level - 1) - stars_in(ctx, campaign) -
                          stars_in(ctx, levels_encore_mode(ctx->game)));
}

bool levels_are_open(const Context *ctx, int mode, int level) {
    const Course course = levels_course(ctx, ctx->game, mode);
    if (rules_mode(ctx->game->rules, mode).is_encore) {
        return levels_stars_lacking(ctx, level) == 0 ||
               progress_of(ctx->progress, &course, level).rating > 0;
    }
    return progress_is_open(ctx->progress, &course, level);
}

// The open level that follows the furthest one cleared, or else the latest open one that has
// been passed by; 0 if there is neither.
static int next_uncleared(const Context *ctx, int mode) {
    const Course course = levels_course(ctx, ctx->game, mode);
    int next = 0;
    bool is_passed = false;
    for (int level = rules_mode(ctx->game->rules, mode).stages; level >= 1; level--) {
        const bool is_cleared = progress_of(ctx->progress, &course, level).rating > 0;
        is_passed |= is_cleared;
        if (!is_cleared && !(is_passed && next) && levels_are_open(ctx, mode, level)) {
            next = level;
        }
    }
    return next;
}

PlayRequest levels_next(const Context *ctx) {
    const int modes[] = {game_levels_mode(ctx->game), levels_encore_mode(ctx->game)};
    PlayRequest request = {.seats = 1};
    for (int i = 0; i < COUNT_OF(modes) && request.stage == 0 && stars_in(ctx, modes[0]) > 0; i++) {
        request.mode = rules_mode(ctx->game->rules, modes[i]).name;
        request.stage = next_uncleared(ctx, modes[i]);
    }
    return request;
}

void levels_draw_stars(Context *ctx, Point middle, float size, float lit) {
    for (int i = 0; i < TOP_RATING; i++) {
        const float shown = clamp(lit - (float)i, 0, 1);
        Sprite star = {.x = middle.x + size * 0.92F * (float)(i - 1),
                       .y = middle.y - (i == 1 ? size * 0.14F : 0),
                       .width = size,
                       .tint = 0x2a1c60d0};
        gfx_sprite(ctx->gfx, "shell/star", star);
        star.tint = WHITE;
        star.grow = ease_back(shown) - 1 + 0.5F * arch(shown);
        if (shown > 0) {
            gfx_sprite(ctx->gfx, "shell/star", star);
        }
    }
}

Phrase levels_number(const Game *game, int mode, int level) {
    if (rules_mode(game->rules, mode).compose) {
        return phrase("📅");
    }
    if (rules_mode(game->rules, mode).making == MADE_CUSTOM) {
        return phrase("✏");
    }
    if (rules_mode(game->rules, mode).is_encore) {
        return phrase("👑 %d", level);
    }
    const int length = game->levels->world_length;
    return phrase("%d-%d", (level - 1) / length + 1, (level - 1) % length + 1);
}

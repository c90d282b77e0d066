#include "shell/progress/levels.h"

#include "engine/motion.h"
#include "shell/context.h"

Course levels_course(const Game *game, int mode) {
    Course course;
    SDL_strlcpy(course.game, game->rules->id, sizeof course.game);
    SDL_strlcpy(course.mode, rules_mode(game->rules, mode).name, sizeof course.mode);
    return course;
}

int levels_first_mode(const Game *game) {
    for (int mode = 1; mode < rules_mode_count(game->rules) && game->levels; mode++) {
        if (rules_mode(game->rules, mode).stages > 0) {
            return mode;
        }
    }
    return 0;
}

bool levels_is_one(const Match *match) {
    return match->game->levels &&
           rules_mode(match->game->rules, match->run.options.mode).stages > 0;
}

void levels_record(Context *ctx) {
    const Match *match = ctx->play.match;
    const Run *run = match_confirmed_run(match);
    if (!rewards_run_counts(ctx)) {
        return;
    }
    const bool cleared = run_is_cleared(run);
    progress_add_run(&ctx->progress,
                     &(LevelRecord){.course = levels_course(match->game, run->options.mode),
                                    .level = run->options.stage,
                                    .cleared = cleared,
                                    .rating = int_clamp(run_total(run, "rating"), 0, TOP_RATING),
                                    .best_score = cleared ? run->status.score : 0,
                                    .failures = !cleared});
}

Next levels_choose_mode(const char *mode) {
    const PlayRequest request = {.mode = mode};
    return WITH(open_overlay(&modes_scene), request);
}

Next levels_back_to_map(const Context *ctx) {
    const PlayRequest request = play_latest_request(ctx);
    return WITH(go_to(&map_scene, TRANSITION_FADE), request);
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

Phrase levels_number(const Game *game, int level) {
    const int length = game->levels->world_length;
    return phrase("%d-%d", (level - 1) / length + 1, (level - 1) % length + 1);
}

const char *levels_text(const Context *ctx, const Run *run, const char *what) {
    const char *mode = rules_mode(run->rules, run->options.mode).name;
    return tr(ctx, phrase("%s.%s_%s_%d", run->rules->id, mode, what, (int)run->options.stage).text);
}

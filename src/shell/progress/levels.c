#include "shell/progress/levels.h"

#include "engine/motion.h"
#include "shell/context.h"

Course levels_course_of(const Game *game, int mode, const char *mod) {
    Course course = {0};
    SDL_strlcpy(course.game, game->rules->id, sizeof course.game);
    SDL_strlcpy(course.mode, rules_mode(game->rules, mode).name, sizeof course.mode);
    SDL_strlcpy(course.mod, mod, sizeof course.mod);
    return course;
}

Course levels_course(const Context *ctx, const Game *game, int mode) {
    return levels_course_of(game, mode, rulebook_mod(ctx, game));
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
    return match->game->levels && run_mode(&match->run).stages > 0;
}

void levels_record(Context *ctx, const Run *run, ReplayFile replay, bool is_new) {
    const Course course =
        levels_course_of(ctx->play.match->game, run->options.mode, ctx->play.keeping.identity.mod);
    LevelRecord record = progress_of(&ctx->progress, &course, run->options.stage);
    if (run_is_cleared(run)) {
        record.cleared = int_clamp(record.cleared + is_new, 1, MOST_TRIES);
        record.rating = record.replay_rating = int_clamp(run_total(run, "rating"), 0, TOP_RATING);
        record.best_score = record.replay_score = int_max(0, run->status.score);
        record.file = replay;
    } else {
        record.failures = int_min(record.failures + is_new, MOST_TRIES);
    }
    records_put(&ctx->records, RECORD_LEVEL, &record);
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
    const char *mode = run_mode(run).name;
    return tr(ctx, phrase("%s.%s_%s_%d", run->rules->id, mode, what, (int)run->options.stage).text);
}

#include "app/director.h"

#include "engine/video/effects.h"
#include "shell/notices.h"
#include "shell/play/play.h"
#include "shell/video/video.h"
#include "shell/widgets/style.h"

enum { FADE_TICKS = 10, SQUARES_TICKS = 24, LONGEST_WAIT = TICKS_PER_SECOND / 2 };

static void attend(Layer *layer, Context *ctx) {
    ctx->ui = &layer->ui;
    ctx->age = layer->age;
}

static Next tick_top(Director *director, Context *ctx) {
    Layer *layer = &director->layers[director->depth - 1];
    attend(layer, ctx);
    ctx->hide_cursor = false;
    ui_begin(&layer->ui, &ctx->input, ctx->audio);
    const Next next = layer->type->tick(layer->self, ctx);
    ui_end(&layer->ui);
    ctx->play.pause_due = false;
    layer->age++;
    return next;
}

static void pop(Director *director, Context *ctx) {
    Layer *layer = &director->layers[--director->depth];
    if (layer->type->leave) {
        layer->type->leave(layer->self, ctx);
    }
    free(layer->self);
    lock_note_closed(ctx->lock, layer->type);
    stray_note_change(&ctx->stray, &ctx->input,
                      layer->type->overlay ? CLOSED_DIALOG : CHANGED_SCREEN);
}

// The first tick lays the scene out, and must not see the press that led to it.
static void push(Director *director, Context *ctx, Next next, ScreenChange change) {
    const SceneType *type = next.scene;
    SDL_assert_release(director->depth < MAX_LAYERS);
    if (director->depth == 0) {
        ctx->base = type;
    } else {
        ui_forget_pointers(&director->layers[director->depth - 1].ui);
    }
    Layer *layer = &director->layers[director->depth++];
    *layer = (Layer){.type = type, .self = memory_new(1, type->size)};
    if (type->arguments_size > 0 && next.arguments_size > 0) {
        SDL_assert_release(next.arguments_size == type->arguments_size);
        SDL_memcpy((char *)layer->self + type->arguments_offset, next.arguments,
                   next.arguments_size);
    }
    attend(layer, ctx);
    if (type == ctx->game->menu && ctx->input.keyboard_loan == LOAN_FOR_RUN) {
        input_lend_keyboard(&ctx->input, LOAN_NONE);
    }
    if (type == &lobby_scene) {
        ctx->lock->opened_on = NULL;
    }
    lock_note_opened(ctx->lock, type);
    stray_note_change(&ctx->stray, &ctx->input, change);
    if (type->enter) {
        type->enter(layer->self, ctx);
    }
    director_follow(director, ctx, tick_top(director, ctx));
}

bool director_close_from(Director *director, Context *ctx, const SceneType *overlay) {
    int keep = 1;
    while (keep < director->depth && director->layers[keep].type != overlay) {
        keep++;
    }
    const bool open = keep < director->depth;
    while (director->depth > keep) {
        pop(director, ctx);
    }
    return open;
}

void director_close(Director *director, Context *ctx) {
    while (director->depth > 0) {
        pop(director, ctx);
    }
}

// A locked arcade that was opened on one game has no lobby: whatever leads there leads to that
// game.
static Next within_lock(Context *ctx, Next next) {
    const Game *only_game = lock_only_game(ctx->lock);
    if (!only_game || !next.scene->gameless || next.scene == &preload_scene) {
        return next;
    }
    ctx->game = only_game;
    return go_to(only_game->menu, next.transition);
}

// What an overlay that is opened directly lies on.
static Next scene_beneath(const Context *ctx, const SceneType *overlay) {
    if (overlay == &goal_scene || overlay == &tally_scene) {
        const PlayRequest level = {
            .mode = rules_mode(ctx->game->rules, game_levels_mode(ctx->game)).name,
            .skips_goal = true};
        return WITH(go_to(ctx->game->play, TRANSITION_CUT), level);
    }
    if (overlay == &pause_scene || overlay == &leave_scene || overlay == &parted_scene ||
        overlay == &offer_scene) {
        return go_to(ctx->game->play, TRANSITION_CUT);
    }
    return go_to(overlay == &modes_scene ? ctx->game->menu : &lobby_scene, TRANSITION_CUT);
}

void director_show(Director *director, Context *ctx, Next next) {
    const SceneType *scene = next.scene;
    const bool ended_round =
        director->depth == 1 && ctx->base == ctx->game->play && scene != ctx->base;
    director_close(director, ctx);
    director->pending = STAY;
    if (scene->overlay) {
        push(director, ctx, within_lock(ctx, scene_beneath(ctx, scene)), CHANGED_SCREEN);
        push(director, ctx, next, OPENED_DIALOG);
    } else {
        push(director, ctx, within_lock(ctx, next), ended_round ? ENDED_ROUND : CHANGED_SCREEN);
    }
}

void director_follow(Director *director, Context *ctx, Next next) {
    if (next.after_closing) {
        pop(director, ctx);
        next.after_closing = false;
    }
    if (ctx->resources->is_partial && ctx->base != &preload_scene && next.kind != NEXT_STAY) {
        director->held = next;
        return;
    }
    switch (next.kind) {
    case NEXT_GO:
        if (next.transition == TRANSITION_CUT) {
            director_show(director, ctx, next);
            break;
        }
        director->pending = next;
        director->transition = next.transition;
        if (next.transition == TRANSITION_FADE_IN) {
            director->curtain = 1;
        }
        break;
    case NEXT_OPEN:
        if (director->pending.kind == NEXT_STAY && director->depth < MAX_LAYERS &&
            (!next.scene->guarded || lock_allows_next(ctx->lock, next))) {
            push(director, ctx, next, OPENED_DIALOG);
        }
        break;
    case NEXT_CLOSE:
        pop(director, ctx);
        break;
    case NEXT_QUIT:
    case NEXT_RESET:
        if (lock_allows_next(ctx->lock, (Next){.kind = next.kind})) {
            director->quit |= next.kind == NEXT_QUIT;
            director->reset |= next.kind == NEXT_RESET;
        }
        break;
    case NEXT_STAY:
        break;
    }
}

static void wait_for_the_rest(Director *director, Context *ctx) {
    enum { PATIENCE_TICKS = TICKS_PER_SECOND / 3 };
    if (!ctx->resources->is_partial) {
        const Next next = director->held;
        director->held = STAY;
        if (director->held_ticks >= PATIENCE_TICKS) {
            ctx->notices->ticks_left = 0;
        }
        director_follow(director, ctx, next);
    } else if (++director->held_ticks % (2 * TICKS_PER_SECOND) == PATIENCE_TICKS) {
        notice_say(ctx->notices, "shell.still_fetching");
    }
}

void director_tick(Director *director, Context *ctx, bool art_unfinished) {
    const float step =
        1 / (float)(director->transition == TRANSITION_SQUARES ? SQUARES_TICKS : FADE_TICKS);
    stray_filter(&ctx->stray, &ctx->input);
    if (director->held.kind != NEXT_STAY) {
        wait_for_the_rest(director, ctx);
        return;
    }
    if (director->pending.kind == NEXT_GO) {
        director->curtain = fminf(1, director->curtain + step);
        if (director->curtain == 1) {
            director->waited = 0;
            director->shown_at = ctx->frame;
            director_show(director, ctx, director->pending);
        }
        return;
    }
    // Whether its art is finished is known only once the new scene has been drawn.
    const bool waiting = art_unfinished || ctx->frame == director->shown_at;
    if (director->curtain == 1 && waiting && director->waited++ < LONGEST_WAIT) {
        return;
    }
    director->curtain = fmaxf(0, director->curtain - step);
    director_follow(director, ctx, tick_top(director, ctx));
}

static void draw_layer(Director *director, Context *ctx, Layer *layer, float blend) {
    const bool top = layer == &director->layers[director->depth - 1];
    attend(layer, ctx);
    ctx->covered = !top;
    ctx->age--; // A scene is drawn at the age that it had on its latest tick.
    ctx->blend = top && director->pending.kind == NEXT_STAY ? blend : 1;
    layer->type->draw(layer->self, ctx);
    if (top) {
        ui_draw(&layer->ui, ctx->gfx);
    }
    if (top && layer->type->draw_above) {
        layer->type->draw_above(layer->self, ctx);
    }
}

// Only the top overlay is drawn, and it does not go through the shader.
void director_draw(Director *director, Context *ctx, float blend) {
    draw_layer(director, ctx, &director->layers[0], blend);
    video_shade(ctx, director->depth == 1);
    if (director->depth > 1) {
        draw_layer(director, ctx, &director->layers[director->depth - 1], blend);
    }
    if (director->transition == TRANSITION_SQUARES) {
        effects_draw_squares(ctx->gfx, ctx->screen.bounds, director->curtain, INDIGO);
    } else {
        gfx_fill(ctx->gfx, ctx->screen.bounds, colour_alpha(INDIGO, director->curtain));
    }
}

const SceneType *director_scene(const Director *director) {
    return director->layers[director->depth - 1].type;
}

#include "app/director.h"

#include "engine/assets/assets.h"
#include "engine/motion.h"
#include "engine/ui/tree.h"
#include "engine/video/effects.h"
#include "shell/launch.h"
#include "shell/online/online.h"
#include "shell/play/party.h"
#include "shell/play/play.h"
#include "shell/players/seats.h"
#include "shell/room/remote_signs.h"
#include "shell/video/video.h"
#include "shell/widgets/signs.h"
#include "shell/widgets/waiting.h"

enum {
    OPENING_TICKS = 8,
    FADE_TICKS = 10,
    SQUARES_TICKS = 24,
    LOOKING_AWAY_TICKS = 10 * TICKS_PER_SECOND, // A round that was awaited for longer opens paused.
    // For a new scene's art to be sharp. A friend in a room is not kept waiting so long.
    LONGEST_WAIT = 4 * TICKS_PER_SECOND,
    SHORT_WAIT = TICKS_PER_SECOND / 2,
    UNNOTICED_WAIT = TICKS_PER_SECOND / 3 // A longer one gets a sign on the curtain.
};

static Layer *top_layer(Director *director) {
    return &director->layers[director->depth - 1];
}

static void attend(Layer *layer, Context *ctx) {
    ctx->ui = &layer->ui;
    ctx->age = layer->age;
}

static Next declare(Layer *layer, Context *ctx) {
    attend(layer, ctx);
    layer->language = hash_text(ctx->lang.code);
    ui_begin(&layer->ui, &ctx->input, ctx->audio, &ctx->screen);
    const Next next = layer->type->tick(layer->self, ctx);
    ui_end(&layer->ui);
    return next;
}

// A scene that stands still under an overlay must yet follow the window and the language. It is
// given a tick in which nobody does anything, and whatever it asks for is ignored.
static void refresh_covered(Layer *layer, Context *ctx) {
    const Rect was = layer->ui.room;
    const Rect now = ctx->screen.safe;
    if (was.x == now.x && was.y == now.y && was.w == now.w && was.h == now.h &&
        layer->language == hash_text(ctx->lang.code)) {
        return;
    }
    Input *real = NEW(Input);
    *real = ctx->input;
    input_new_screen(&ctx->input, false);
    ctx->covered = true;
    declare(layer, ctx);
    ui_lay_out(&layer->ui);
    ctx->input = *real;
    free(real);
}

static Next tick_top(Director *director, Context *ctx) {
    Layer *layer = top_layer(director);
    if (director_is_covered(director)) {
        refresh_covered(&director->layers[director->floor], ctx);
    }
    ctx->hide_cursor = ctx->covered = false;
    Next next = declare(layer, ctx);
    // A scene's own cursor goes through the shader, and so is drawn under whatever is pinned.
    for (const UiNode *node = layer->ui.nodes; node < layer->ui.nodes + layer->ui.count; node++) {
        ctx->hide_cursor &=
            !(ui_is_control(node) && node->key == layer->ui.hovered && node->layer >= UI_PINNED);
    }
    next.is_unasked |= layer->type == ctx->game->play && next.kind == NEXT_GO;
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
    director->screens++;
}

static void close_down_to(Director *director, Context *ctx, int depth) {
    while (director->depth > depth) {
        pop(director, ctx);
    }
}

// A party's round has one scene, whatever its game.
static const SceneType *scene_for(const Context *ctx, Next next) {
    PlayRequest request = {0};
    if (next.scene != ctx->game->play) {
        return next.scene;
    }
    SDL_memcpy(&request, next.arguments, SDL_min(next.arguments_size, sizeof request));
    return party_is_asked_for(ctx, request) ? &round_scene : next.scene;
}

// Its first tick declares the scene, and does not see the press that led to it.
static void push(Director *director, Context *ctx, Next next) {
    const SceneType *type = scene_for(ctx, next);
    SDL_assert_release(director->depth < MAX_LAYERS);
    if (director->depth > 0) {
        ui_end(&top_layer(director)->ui);
        ui_lay_out(&top_layer(director)->ui);
    }
    if (director->depth == director->floor) {
        ctx->base = type;
        ctx->lock->present_game = type->gameless ? NULL : ctx->game;
    }
    Layer *layer = &director->layers[director->depth++];
    *layer = (Layer){.type = type, .self = memory_new(1, type->size)};
    layer->ui.scene = layer->self;
    layer->ui.context = ctx;
    if (type->arguments_size > 0 && next.arguments_size > 0) {
        SDL_assert_release(next.arguments_size == type->arguments_size);
        SDL_memcpy((char *)layer->self + type->arguments_offset, next.arguments,
                   next.arguments_size);
    }
    attend(layer, ctx);
    if (type == ctx->game->menu || type == &lobby_scene) {
        input_return_seats(&ctx->input);
    }
    if (type == ctx->game->menu) {
        input_lend_keyboard(&ctx->input, false);
        seats_end_sitting(ctx->players);
    }
    if (type == &lobby_scene) {
        ctx->lock->opened_on = NULL;
    }
    lock_note_opened(ctx->lock, type);
    input_new_screen(&ctx->input, type->opens_unasked || next.is_unasked);
    director->screens++;
    if (type->enter) {
        type->enter(layer->self, ctx);
    }
    director_follow(director, ctx, tick_top(director, ctx));
    director_lay_out(director, ctx);
}

bool director_close_from(Director *director, Context *ctx, const SceneType *overlay) {
    for (int i = director->floor + 1; i < director->depth; i++) {
        if (director->layers[i].type == overlay) {
            close_down_to(director, ctx, i);
            input_new_screen(&ctx->input, false);
            return true;
        }
    }
    return false;
}

void director_close(Director *director, Context *ctx) {
    close_down_to(director, ctx, 0);
    director->floor = 0;
}

// A locked arcade that was opened on one game, or locked in it, has no lobby: whatever leads there
// leads to that game.
static Next within_lock(Context *ctx, Next next) {
    const Game *only_game = lock_only_game(ctx->lock);
    if (!only_game || !next.scene->gameless || next.scene->serves_any_game ||
        next.scene == &preload_scene) {
        return next;
    }
    ctx->game = only_game;
    return go_to(only_game->menu, next.transition);
}

// What an overlay that is opened directly lies on.
static Next scene_beneath(const Context *ctx, const SceneType *overlay) {
    if (overlay == &goal_scene || overlay == &ghosts_scene || overlay == &tally_scene) {
        const Mode asked = rules_mode(ctx->game->rules, play_chosen_mode(ctx, NULL));
        const Mode campaign = rules_mode(ctx->game->rules, game_levels_mode(ctx->game));
        const PlayRequest level = {
            .mode = asked.stages > 0 || asked.compose || asked.making != MADE_STOCK ? asked.name
                                                                                    : campaign.name,
            .skips_goal = true};
        return WITH(go_to(ctx->game->play, TRANSITION_CUT), level);
    }
    if (overlay == &custom_options_scene || overlay == &custom_sending_scene) {
        const PlayRequest level = {.mode = "custom", .skips_goal = true};
        return WITH(go_to(ctx->game->play, TRANSITION_CUT), level);
    }
    if (overlay == &pause_scene || overlay == &leave_scene || overlay == &parted_scene ||
        overlay == &offer_scene) {
        return go_to(ctx->game->play, TRANSITION_CUT);
    }
    bool is_the_games = overlay == &modes_scene;
    for (const SceneType *const *scene = ctx->game->scenes; *scene; scene++) {
        is_the_games |= *scene == overlay;
    }
    return go_to(is_the_games ? ctx->game->menu : &lobby_scene, TRANSITION_CUT);
}

// Neither a run nor a lock that has been opened may be left waiting.
static bool can_wait(const Director *director, const Context *ctx) {
    return !ctx->play.running && !(lock_is_on(ctx->lock) && ctx->lock->open_for) &&
           director->depth < MAX_LAYERS / 2 && ctx->base != &preload_scene;
}

static void end_visit(Director *director, Context *ctx) {
    const char *music = director->waiting_music.text;
    close_down_to(director, ctx, director->floor);
    director->floor = 0;
    ctx->base = director->layers[0].type;
    ctx->game = director->waiting_game;
    audio_music(ctx->audio, music[0] ? music : NULL);
    input_new_screen(&ctx->input, false);
    director_follow(director, ctx, tick_top(director, ctx));
}

void director_show(Director *director, Context *ctx, Next next) {
    director->pending = director->held = STAY;
    if (next.is_return && director->floor > 0) {
        end_visit(director, ctx);
        return;
    }
    if (!next.is_visit || !can_wait(director, ctx)) {
        director_close(director, ctx);
    } else if (director->floor == 0) {
        director->floor = director->depth;
        director->waiting_game = ctx->game;
        director->waiting_music = audio_music_name(ctx->audio);
    }
    close_down_to(director, ctx, director->floor);
    if (next.scene->overlay) {
        push(director, ctx, within_lock(ctx, scene_beneath(ctx, next.scene)));
        push(director, ctx, next);
    } else {
        push(director, ctx, within_lock(ctx, next));
    }
}

// A page loads a game while its menu shows. Whoever is quicker than that gets a curtain.
static bool is_unready_for(const Director *director, Context *ctx, const SceneType *scene) {
    return ctx->host.frame_limit_nanoseconds && !ctx->launch->lazy && director->curtain == 0 &&
           scene == ctx->game->play && assets_preload(ctx->assets, ctx->game->rules->id, 0) < 1;
}

// A later press takes the place of what is waiting, and Back calls it off. A timer does neither.
static void hold(Director *director, const Context *ctx, Next next) {
    if (director->held.kind == NEXT_STAY) {
        director->held = next;
    } else if (ctx->input.idle_ticks <= 1) {
        director->held = ctx->input.actions & ACTION_BACK ? STAY : next;
    }
}

void director_follow(Director *director, Context *ctx, Next next) {
    if (next.after_closing) {
        pop(director, ctx);
        input_new_screen(&ctx->input, false);
        next.after_closing = false;
    }
    if (ctx->resources->is_partial && ctx->base != &preload_scene && next.kind != NEXT_STAY) {
        hold(director, ctx, next);
        return;
    }
    switch (next.kind) {
    case NEXT_GO:
        if (next.transition == TRANSITION_CUT && is_unready_for(director, ctx, next.scene)) {
            next.transition = TRANSITION_FADE;
        }
        if (next.transition == TRANSITION_CUT) {
            director_show(director, ctx, next);
            break;
        }
        director->pending = next;
        director->transition = next.transition;
        director->waited = 0;
        if (next.transition == TRANSITION_FADE_IN) {
            director->curtain = 1;
        }
        break;
    case NEXT_OPEN:
        if (director->pending.kind == NEXT_STAY && director->depth < MAX_LAYERS &&
            (!next.scene->guarded || lock_allows_next(ctx->lock, next))) {
            push(director, ctx, next);
        }
        break;
    case NEXT_CLOSE:
        pop(director, ctx);
        input_new_screen(&ctx->input, false);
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

static void go_on_with_the_rest(Director *director, Context *ctx) {
    Next next = director->held;
    if (next.transition == TRANSITION_CUT) { // What has just come is loaded behind a curtain.
        next.transition = TRANSITION_FADE;
    }
    director->held = STAY;
    ctx->play.pause_due |= ctx->input.idle_ticks > LOOKING_AWAY_TICKS;
    director_follow(director, ctx, next);
}

void director_tick(Director *director, Context *ctx, bool art_unfinished) {
    const float step =
        1 / (float)(director->transition == TRANSITION_SQUARES ? SQUARES_TICKS : FADE_TICKS);

    if (director->held.kind != NEXT_STAY && !ctx->resources->is_partial) {
        go_on_with_the_rest(director, ctx);
        return;
    }
    if (director->pending.kind == NEXT_GO) {
        director->curtain = fminf(1, director->curtain + step);
        if (director->curtain == 1) {
            director->shown_at = ctx->frame;
            director_show(director, ctx, director->pending);
        }
        return;
    }
    // Whether its art is finished is known only once the new scene has been drawn.
    const bool is_undrawn = ctx->frame == director->shown_at;
    const int patience = is_undrawn || ctx->online->in_room ? SHORT_WAIT : LONGEST_WAIT;
    if (director->curtain == 1 && (art_unfinished || is_undrawn) && director->waited++ < patience) {
        input_new_screen(&ctx->input, ctx->input.bursts.is_unasked); // It has yet to appear.
        return;
    }
    director->curtain = fmaxf(0, director->curtain - step);
    director_follow(director, ctx, tick_top(director, ctx));
}

void director_lay_out(Director *director, Context *ctx) {
    Layer *layer = top_layer(director);
    attend(layer, ctx);
    ui_end(&layer->ui);
    signs_declare(ctx, director_is_covered(director));
    if (!director_is_covered(director) && director->curtain == 0) {
        remote_signs_declare(ctx);
    }
    ui_lay_out(&layer->ui);
}

static void draw_layer(Director *director, Context *ctx, Layer *layer, float blend) {
    const bool is_top = layer == top_layer(director);
    attend(layer, ctx);
    ctx->covered = !is_top;
    ctx->age--; // A scene is drawn at the age that it had on its latest tick.
    ctx->blend = is_top && director->pending.kind == NEXT_STAY ? blend : 1;
    gfx_push(ctx->gfx, (Space){.scale = 1});
    if (layer->type->overlay) {
        gfx_fade(ctx->gfx, 1 - ease_out(progress(scene_time(ctx), 0, OPENING_TICKS)));
        gfx_fill(ctx->gfx, ctx->screen.bounds, 0x0a0620c0);
    }
    if (layer->type->draw) {
        layer->type->draw(layer->self, ctx);
    }
    ui_draw(&layer->ui, ctx->gfx, UI_ON_SHEET);
    if (is_top && layer->type->draw_above) {
        layer->type->draw_above(layer->self, ctx);
    }
    gfx_pop(ctx->gfx);
}

void director_draw_curtain(const Director *director, Context *ctx) {
    Gfx *gfx = ctx->gfx;
    if (director->transition == TRANSITION_SQUARES) {
        effects_draw_squares(gfx, ctx->screen.bounds, director->curtain, INDIGO);
    } else {
        gfx_fill(gfx, ctx->screen.bounds, colour_alpha(INDIGO, director->curtain));
    }
    // The loading screen has the same sign, which must not blink as the curtain takes its place.
    const float waited = (float)director->waited;
    const bool is_starting = director->transition == TRANSITION_FADE_IN;
    const float shown = is_starting ? 1 : progress(waited, UNNOTICED_WAIT, FADE_TICKS);
    if (shown * director->curtain > 0) {
        const float middle = 0.5F + 0.35F * wave(waited, 80);
        ctx->assets->allowance.is_unseen = false;
        gfx_push(gfx, (Space){.scale = 1});
        gfx_fade(gfx, 1 - shown * progress(director->curtain, 0.6F, 0.4F));
        waiting_draw(
            ctx,
            (Waiting){.from = middle - 0.15F, .to = middle + 0.15F, .has_emblem = is_starting});
        gfx_pop(gfx);
    }
}

// Only the top overlay is drawn. Neither it nor what is pinned goes through the shader.
void director_draw(Director *director, Context *ctx, float blend) {
    draw_layer(director, ctx, &director->layers[director->floor], blend);
    video_shade(ctx, !director_is_covered(director));
    if (director_is_covered(director)) {
        draw_layer(director, ctx, top_layer(director), blend);
    }
    ui_draw(ctx->ui, ctx->gfx, UI_PINNED);
    director_draw_curtain(director, ctx);
    ui_draw(ctx->ui, ctx->gfx, UI_ON_SIGN);
}

const SceneType *director_scene(const Director *director) {
    return director->layers[director->depth - 1].type;
}

const Ui *director_ui(const Director *director) {
    return &director->layers[director->depth - 1].ui;
}

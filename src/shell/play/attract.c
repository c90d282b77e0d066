#include "shell/play/attract.h"

#include "shell/launch.h"
#include "shell/play/match_show.h"
#include "shell/settings/settings.h"

enum { LOBBY_TICKS = 30 * TICKS_PER_SECOND, DEMO_TICKS = 25 * TICKS_PER_SECOND };

static const AttractCycle *current_cycle(const Context *ctx) {
    static const AttractStep steps[] = {{.scene = &lobby_scene, .ticks = LOBBY_TICKS},
                                        {.scene = &attract_scene, .ticks = DEMO_TICKS},
                                        {0}};
    static const AttractCycle arcade_cycle = {.steps = steps, .transition = TRANSITION_FADE};
    const bool in_game = ctx->base != &lobby_scene && ctx->base != &attract_scene;
    return in_game && ctx->game->attract ? ctx->game->attract : &arcade_cycle;
}

static int step_count(const AttractCycle *cycle) {
    int count = 1;
    while (cycle->steps[count].scene) {
        count++;
    }
    return count;
}

static Next go_to_turn(const AttractCycle *cycle, Arrival arrival, Transition transition) {
    return WITH(go_to(cycle->steps[arrival.turn % step_count(cycle)].scene, transition), arrival);
}

Next attract_tick(Context *ctx, Arrival arrival) {
    const AttractCycle *cycle = current_cycle(ctx);
    const int count = step_count(cycle);
    // A scene that was opened directly joins the cycle at its own step.
    for (int tries = 0; tries < count && cycle->steps[arrival.turn % count].scene != ctx->base;
         tries++) {
        arrival.turn++;
    }
    const bool is_home = ctx->base == cycle->steps[0].scene;
    const int waited = is_home ? int_min(ctx->age, ctx->input.idle_ticks) : ctx->age;
    if (waited < cycle->steps[arrival.turn % count].ticks) {
        return STAY;
    }
    settings_restore_language(ctx->settings);
    arrival = (Arrival){.reason = ARRIVED_ATTRACTING, .turn = arrival.turn + 1};
    if (cycle->steps[arrival.turn % count].scene == &lobby_scene && lock_only_game(ctx->lock)) {
        arrival.turn++;
    }
    return go_to_turn(cycle, arrival, cycle->transition);
}

// It goes on to the first screen's next turn, so that the cycle does not always show the same.
Next attract_leave(const Context *ctx, Arrival arrival) {
    const AttractCycle *cycle = current_cycle(ctx);
    if (arrival.back) {
        return go_to(arrival.back, TRANSITION_FADE);
    }
    arrival.reason = ARRIVED_BY_CHOICE;
    while (cycle->steps[arrival.turn % step_count(cycle)].scene != cycle->steps[0].scene) {
        arrival.turn++;
    }
    return go_to_turn(cycle, arrival, TRANSITION_FADE);
}

Next attract_return(const Context *ctx) {
    const Game *game = ctx->game;
    if (game == ctx->launch->game && game->attract) {
        return go_to(game->attract->steps[0].scene, TRANSITION_FADE);
    }
    const Arrival arrival = {.reason = ARRIVED_ATTRACTING, .turn = 1};
    return WITH(go_to(&attract_scene, TRANSITION_FADE), arrival);
}

void attract_demo_start(AttractDemo *demo, Context *ctx, int index) {
    demo->match = match_create(ctx->game);
    match_start_demo(demo->match, ctx, MATCH_DEMO, index);
}

void attract_demo_leave(void *self, Context *ctx) {
    (void)ctx;
    match_destroy(((AttractDemo *)self)->match);
}

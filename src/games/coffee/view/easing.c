// Moves what is only for show, such as the sky and the counters, a little toward the rules' state.
#include "engine/motion.h"
#include "games/coffee/view/view.h"

enum { LONG_AGO = 1000 };

float coffee_room_day(int scenery) {
    static const float days[SCENERIES] = {0, 0.9F, 3, 2};
    return days[scenery - 1];
}

static void ease_scenery(Match *match, bool at_once) {
    CoffeeView *view = match->view;
    const int scenery = coffee_mode_view(match)->scenery(match);
    view->curtain =
        clamp(view->curtain + (scenery != view->scenery && !at_once ? 0.04F : -0.04F), 0, 1);
    if (view->curtain == 1 || at_once) {
        view->scenery = scenery;
    }
    coffee_mode_view(match)->ease(match, at_once);
}

static void ease_players(Match *match, bool at_once) {
    CoffeeView *view = match->view;
    const Coffee *game = coffee_state(match);
    float lean = 0;
    int playing = 0;
    for (int seat = 0; seat < HEROES; seat++) {
        const Player *player = &game->players[seat];
        PlayerView *shown = &view->players[seat];
        shown->since_shot = at_once ? LONG_AGO : int_min(shown->since_shot + 1, LONG_AGO);
        shown->hurt -= shown->hurt > 0;
        if (player->walk) {
            shown->facing = player->walk;
        }
        counter_roll(&shown->shown_score, player->score);
        if (player->life == LIFE_ENTERING || player->life == LIFE_ALIVE) {
            lean += 1 - 2 * fixed_to_float(player->x) / CANVAS_WIDTH;
            playing++;
        }
    }
    approach(&view->parallax, clamp(lean / (float)int_max(1, playing), -1, 1), 0.05F);
    approach(&view->dim,
             playing == 0 || game->stopped > 0 || game->phase == PHASE_COMPLETED ? 1 : 0, 0.08F);
}

void coffee_ease(Match *match) {
    const bool at_once = match->ticks == 0;
    ease_scenery(match, at_once);
    ease_players(match, at_once);
}

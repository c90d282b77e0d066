// What a player's assists make of their buttons.
#include "games/coffee/rules/modules.h"

typedef struct Aim {
    Fixed x;    // The player's.
    Fixed miss; // By how much the best shot so far would pass its target.
    int32_t side;
} Aim;

static void consider(Aim *aim, const CoffeeTuning *tuning, FixedPoint target, bool slants_only) {
    for (int32_t side = -1; side <= 1; side += slants_only ? 2 : 1) {
        const FixedPoint from = bullet_origin(aim->x, side, tuning);
        const FixedPoint speed = bullet_speed(side, tuning);
        const int32_t ticks = (target.y - from.y) / speed.y;
        const Fixed miss = int_abs(from.x + ticks * speed.x - target.x);
        if (ticks >= 0 && miss < aim->miss) {
            aim->miss = miss;
            aim->side = side;
        }
    }
}

// The fire button whose shot would pass nearest to something.
static unsigned best_trigger(const Step *step, int seat) {
    static const unsigned triggers[] = {BUTTON_FIRE_LEFT, BUTTON_FIRE, BUTTON_FIRE_RIGHT};
    const Coffee *game = step->game;
    Aim aim = {.x = game->players[seat].x, .miss = FIXED(60)};
    FixedPoint points[2];
    const int count = game->room.boss.state == BOSS_ABSENT
                          ? 0
                          : boss_weak_points(&game->room.boss, &step->tuning->rooms, points);
    for (int i = 0; i < count; i++) {
        consider(&aim, step->tuning, points[i], false);
    }
    for (int i = 0; i < game->balloon_count; i++) {
        const Balloon *balloon = &game->balloons[i];
        if (balloon->arriving == 0 && balloon_faded_ticks(balloon) == 0) {
            consider(&aim, step->tuning, balloon_place(balloon), balloon_has_saucer(balloon));
        }
    }
    return triggers[aim.side + 1];
}

unsigned assists_apply(const Step *step, int seat, unsigned buttons) {
    Help *help = &step->game->helps[seat];
    Player *player = &step->game->players[seat];
    const int32_t begun = help_update(help, buttons);
    player->coffees += begun & ASSIST_HEARTS ? SPARE_HEARTS : 0;
    if (help_has(help, ASSIST_ONE_SWITCH) && help->way == 0 && player->life == LIFE_ALIVE) {
        player->coffees += SPARE_HEARTS; // Whoever cannot stand still cannot always dodge.
    }
    buttons &= BUTTONS_ALL;
    if (player->life != LIFE_ALIVE) {
        return buttons;
    }
    const Fixed margin = FIXED(PLAYER_MARGIN) + step->game->room.terrain.squeeze;
    buttons = help_walk(help, buttons, player->x, margin, FIXED(COFFEE_WIDTH) - margin);
    if (help_has(help, ASSIST_AUTOFIRE | ASSIST_ONE_SWITCH) && step->game->phase == PHASE_PLAYING) {
        buttons |= BUTTON_AUTOFIRE | (buttons & BUTTONS_FIRE ? 0 : best_trigger(step, seat));
    }
    return buttons;
}

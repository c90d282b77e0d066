// The bots look at the screen every so often, guess where the balloons are going, and choose a
// walk and a shot. Their hands obey only after a reaction delay. They never continue.
#include "games/coffee/rules/modules.h"

enum { QUEUE = 64, STRIDE = 3, SIDES = 3 };

typedef struct Skill {
    int32_t reaction, think_every, strides; // It sees `strides` times STRIDE ticks ahead.
    Fixed misjudgement;                     // Of each balloon's tempo.
    Fixed oversight;                        // The chance of overlooking a balloon on one look.
    Fixed margin;
} Skill;

static const Skill skills[] = {
    [BOT_NOVICE] = {.reaction = 19,
                    .think_every = 13,
                    .strides = 20,
                    .misjudgement = FIXED(0.22),
                    .oversight = FIXED(0.25),
                    .margin = FIXED(6)},
    [BOT_EXPERT] = {.reaction = 13,
                    .think_every = 8,
                    .strides = 22,
                    .misjudgement = FIXED(0.14),
                    .oversight = FIXED(0.12),
                    .margin = FIXED(5)},
};

// Walk that way for that many ticks, then stand.
static const struct {
    int32_t direction, ticks;
} plans[] = {
    {.direction = 0, .ticks = 0},   {.direction = -1, .ticks = 6},  {.direction = 1, .ticks = 6},
    {.direction = -1, .ticks = 15}, {.direction = 1, .ticks = 15},  {.direction = -1, .ticks = 28},
    {.direction = 1, .ticks = 28},  {.direction = -1, .ticks = 60}, {.direction = 1, .ticks = 60}};

typedef struct Memory {
    int32_t now;
    int32_t queue[MAX_PLAYERS][QUEUE]; // The buttons already decided on, by tick.
} Memory;

typedef struct Look {
    const Coffee *game;
    const CoffeeTuning *tuning;
    const Skill *skill;
    Fixed step, x; // Its pace, and where it will be when its hands obey.
    int32_t danger[COUNT_OF(plans)];
    int32_t shots[SIDES]; // How good a shot to each side would be.
    Fixed home;           // The middle or, with a partner, the middle of its own half.
    Fixed goal;
    int32_t goal_cost;
} Look;

static Fixed planned_x(const Look *look, int plan, int32_t ticks) {
    const int32_t walked = int_clamp(ticks - look->skill->reaction, 0, plans[plan].ticks);
    return int_clamp(look->x + plans[plan].direction * walked * look->step, FIXED(PLAYER_MARGIN),
                     FIXED(COFFEE_WIDTH - PLAYER_MARGIN));
}

static void consider_goal(Look *look, Fixed x, int32_t extra_cost) {
    const int32_t cost =
        fixed_to_int(int_abs(x - look->x) / 2 + int_abs(x - look->home)) + extra_cost;
    if (cost < look->goal_cost) {
        look->goal_cost = cost;
        look->goal = x;
    }
}

static void weigh_danger(Look *look, const Balloon *balloon, int32_t ticks) {
    const PlayerTuning *body = &look->tuning->player;
    const Fixed reach = balloon_radius(balloon) + look->skill->margin;
    const Fixed above = int_max(0, coffee_floor(look->tuning) - body->height - balloon->y);
    if (above > reach || ticks < look->skill->reaction || ticks < look->game->stopped) {
        return;
    }
    for (int plan = 0; plan < COUNT_OF(plans); plan++) {
        const Fixed across =
            int_max(0, int_abs(balloon->x - planned_x(look, plan, ticks)) - body->half_width);
        const int32_t urgency = 90000 / (10 + ticks - look->skill->reaction);
        look->danger[plan] += fixed_within(across, above, reach) ? urgency / 8 : 0;
        look->danger[plan] += fixed_within(across, above, balloon_radius(balloon)) ? urgency : 0;
    }
}

static void weigh_shots(Look *look, const Balloon *balloon, int32_t ticks) {
    const int32_t flight = ticks - look->skill->reaction;
    for (int side = -1; side <= 1 && flight >= 0; side++) {
        const FixedPoint from = bullet_origin(look->x, side, look->tuning);
        const FixedPoint speed = bullet_speed(side, look->tuning);
        if (fixed_within(from.x + flight * speed.x - balloon->x,
                         from.y + flight * speed.y - balloon->y,
                         balloon_radius(balloon) + FIXED(7))) {
            look->shots[side + 1] =
                int_max(look->shots[side + 1], 200 - flight - 8 * balloon->size);
        }
    }
}

static void follow_balloon(Look *look, Balloon balloon, Fixed tempo) {
    for (int stride = 1; stride <= look->skill->strides; stride++) {
        const int32_t ticks = stride * STRIDE;
        if (ticks < balloon.arriving) {
            continue;
        }
        if (ticks > look->game->stopped) {
            balloon_move(&balloon, look->tuning, tempo * STRIDE);
        }
        if (balloon.kind != BALLOON_POWERBALL) {
            weigh_danger(look, &balloon, ticks);
        }
        weigh_shots(look, &balloon, ticks);
    }
    consider_goal(look, balloon.x, 100);
}

static void look_around(Look *look, Rng *rng) {
    const Coffee *game = look->game;
    const Fixed tempo = coffee_tempo(game, look->tuning);
    for (const Balloon *balloon = game->balloons; balloon < game->balloons + game->balloon_count;
         balloon++) {
        const Fixed error = rng_between(rng, -look->skill->misjudgement, look->skill->misjudgement);
        if (balloon_is_visible(balloon, look->tuning) && !rng_chance(rng, look->skill->oversight)) {
            follow_balloon(look, *balloon, fixed_mul(tempo, FIXED_ONE + error));
        }
    }
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        consider_goal(look, item->x, item->kind <= ITEM_CLOCK ? -200 : 20);
    }
    if (game->tabe.state == TABE_FLYING) {
        consider_goal(look, game->tabe.x, 60);
        look->shots[1] += int_abs(game->tabe.x + 40 * game->tabe.speed_x - look->x) < FIXED(24);
    }
}

static void decide(Bot *bot, Look *look, int32_t *queue, int32_t now) {
    static const int32_t triggers[SIDES] = {BUTTON_FIRE_LEFT, BUTTON_FIRE, BUTTON_FIRE_RIGHT};
    const Skill *skill = look->skill;
    for (int i = 0; i < skill->reaction; i++) {
        look->x += buttons_direction((unsigned)queue[(now + i) % QUEUE]) * look->step;
    }
    look_around(look, &bot->rng);
    int best = 0;
    for (int plan = 0; plan < COUNT_OF(plans); plan++) {
        // Walls leave no way out, so of two safe walks it prefers the one toward the middle.
        const Fixed end = planned_x(look, plan, skill->reaction + skill->think_every);
        const Fixed goal = look->goal_cost < 100 ? look->goal : (look->goal + look->home) / 2;
        look->danger[plan] += int_max(12, fixed_to_int(int_abs(end - goal)));
        if (look->danger[plan] < look->danger[best]) {
            best = plan;
        }
    }
    int side = 1;
    for (int i = 0; i < SIDES; i++) {
        if (look->shots[i] > look->shots[side]) {
            side = i;
        }
    }
    const int32_t walk = plans[best].direction < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    for (int i = 0; i < skill->think_every; i++) {
        queue[(now + skill->reaction + i) % QUEUE] =
            (i < plans[best].ticks ? walk : 0) | (look->shots[side] > 0 ? triggers[side] : 0);
    }
}

void coffee_bot(Bot *bot, const void *state, const void *tuning_data, TickInput *input) {
    const Coffee *game = state;
    const CoffeeTuning *tuning = tuning_data;
    const Skill *skill = &skills[bot->skill];
    Memory *memory = (Memory *)bot->memory;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const Player *player = &game->players[seat];
        if (player->life != LIFE_ALIVE) {
            continue;
        }
        if (memory->now % skill->think_every == 0) {
            const bool pair = game->players[1 - seat].life == LIFE_ALIVE;
            const Fixed home = pair ? FIXED(80) + seat * FIXED(160) : FIXED(160);
            Look look = {.game = game,
                         .tuning = tuning,
                         .skill = skill,
                         .step = fixed_per_tick(tuning->player.speed),
                         .x = player->x,
                         .home = home,
                         .goal = home,
                         .goal_cost = 400};
            decide(bot, &look, memory->queue[seat], memory->now);
        }
        input->buttons[seat] =
            (uint16_t)(memory->queue[seat][memory->now % QUEUE] | BUTTON_AUTOFIRE);
    }
    memory->now++;
}

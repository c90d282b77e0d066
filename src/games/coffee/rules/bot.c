// The bots look at the screen every so often, guess where the balloons are going, and choose a
// walk and a shot. Their hands obey only after a reaction delay. They never continue.
#include "games/coffee/rules/bot.h"

enum { QUEUE = 64 };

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
    [BOT_CHILD] = {.reaction = 42,
                   .think_every = 20,
                   .strides = 28,
                   .misjudgement = FIXED(0.3),
                   .oversight = FIXED(0.35),
                   .margin = FIXED(6)},
};

// Walk that way for that many ticks, then stand.
static const struct {
    int32_t direction, ticks;
} plans[PLANS] = {
    {.direction = 0, .ticks = 0},   {.direction = -1, .ticks = 6},  {.direction = 1, .ticks = 6},
    {.direction = -1, .ticks = 15}, {.direction = 1, .ticks = 15},  {.direction = -1, .ticks = 28},
    {.direction = 1, .ticks = 28},  {.direction = -1, .ticks = 60}, {.direction = 1, .ticks = 60}};

typedef struct Memory {
    int32_t now;
    int32_t queue[HEROES][QUEUE]; // The buttons already decided on, by tick.
} Memory;

Fixed bot_planned_x(const Look *look, int plan, int32_t ticks) {
    const int32_t walked = int_clamp(ticks - look->skill->reaction, 0, plans[plan].ticks);
    return terrain_confine(&look->game->room.terrain,
                           look->x + plans[plan].direction * walked * look->step +
                               int_max(0, ticks - look->skill->reaction) * look->carry,
                           FIXED(PLAYER_MARGIN));
}

void bot_consider_goal(Look *look, Fixed x, int32_t extra_cost) {
    const int32_t cost =
        fixed_to_int(int_abs(x - look->x) / 2 + int_abs(x - look->home)) + extra_cost;
    if (cost < look->goal_cost) {
        look->goal_cost = cost;
        look->goal = x;
    }
}

void bot_weigh_danger(Look *look, FixedPoint at, Fixed radius, int32_t ticks) {
    const PlayerTuning *body = &look->tuning->player;
    const Fixed reach = radius + look->skill->margin;
    const Fixed above = int_max(0, coffee_floor(look->tuning) - body->height - at.y);
    if (above > reach || ticks < look->skill->reaction) {
        return;
    }
    for (int plan = 0; plan < PLANS; plan++) {
        const Fixed across =
            int_max(0, int_abs(at.x - bot_planned_x(look, plan, ticks)) - body->half_width);
        const int32_t urgency = 90000 / (10 + ticks - look->skill->reaction);
        if (fixed_within(across, above, reach)) {
            look->danger[plan] += urgency / 8;
        }
        if (fixed_within(across, above, radius)) {
            look->danger[plan] += urgency;
        }
    }
}

void bot_weigh_shots(Look *look, FixedPoint at, Fixed radius, int32_t ticks, int32_t worth) {
    const int32_t flight = ticks - look->skill->reaction;
    for (int side = -1; side <= 1 && flight >= 0; side++) {
        const FixedPoint from = bullet_origin(look->x, side, look->tuning);
        const FixedPoint speed = bullet_speed(side, look->tuning);
        if (flight <= look->range[side + 1] &&
            fixed_within(from.x + flight * speed.x - at.x, from.y + flight * speed.y - at.y,
                         radius + FIXED(7))) {
            look->shots[side + 1] = int_max(look->shots[side + 1], worth - flight);
        }
    }
}

static void follow_balloon(Look *look, Balloon balloon, Fixed tempo) {
    const Coffee *game = look->game;
    const Fixed radius = balloon_radius(&balloon);
    for (int stride = 1; stride <= look->skill->strides; stride++) {
        const int32_t ticks = stride * STRIDE;
        if (ticks < balloon.arriving) {
            continue;
        }
        if (balloon.kind == BALLOON_SEEKER && balloon.stance == SEEKER_AIMING &&
            ticks > SEEKER_AIMING_TICKS - balloon.timer) {
            balloon.stance = SEEKER_DARTING;
        }
        if (ticks > game->stopped) {
            look->outlook->foresee(look, &balloon, tempo * STRIDE);
            balloon.age += STRIDE;
        }
        if (balloon_faded_ticks(&balloon) > 0) {
            continue;
        }
        if (balloon.kind != BALLOON_POWERBALL && ticks >= game->stopped) {
            bot_weigh_danger(look, balloon_place(&balloon), radius, ticks);
        }
        const int32_t upright = look->shots[1];
        bot_weigh_shots(look, balloon_place(&balloon), radius, ticks, 200 - 8 * balloon.size);
        if (balloon_has_saucer(&balloon)) {
            look->shots[1] = upright;
        }
    }
    look->outlook->consider_balloon(look, &balloon);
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
        bot_consider_goal(
            look, item->x,
            item->kind <= ITEM_CLOCK || item->kind >= ITEM_SPREAD ? look->outlook->gift_cost : 20);
    }
    if (game->tabe.state == TABE_FLYING) {
        bot_consider_goal(look, game->tabe.x, 60);
        look->shots[1] += int_abs(game->tabe.x + 40 * game->tabe.speed_x - look->x) < FIXED(24);
    }
}

static void decide(Bot *bot, Look *look, int32_t *queue, int32_t now) {
    static const int32_t triggers[SIDES] = {BUTTON_FIRE_LEFT, BUTTON_FIRE, BUTTON_FIRE_RIGHT};
    const Skill *skill = look->skill;
    look->step += look->step * look->game->room.upgrades[UPGRADE_BOOTS] / 5;
    for (int i = 0; i < skill->reaction; i++) {
        look->x += buttons_direction((unsigned)queue[(now + i) % QUEUE]) * look->step;
    }
    if (look->outlook->look_first) {
        look->outlook->look_first(look, &bot->rng);
    }
    look_around(look, &bot->rng);
    int best = 0;
    for (int plan = 0; plan < PLANS; plan++) {
        // Walls leave no way out, so of two safe walks it prefers the one toward the middle.
        const Fixed end = bot_planned_x(look, plan, skill->reaction + skill->think_every);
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

// Those who are on their feet share the floor out evenly.
static Fixed home_of(const Coffee *game, int seat) {
    int before = 0;
    for (int other = 0; other < seat; other++) {
        before += game->players[other].life == LIFE_ALIVE;
    }
    return FIXED(COFFEE_WIDTH / 2.0) * (2 * before + 1) /
           players_count(game, LIFE_ALIVE, LIFE_ALIVE);
}

void bot_play(Bot *bot, const Coffee *game, const CoffeeTuning *tuning, TickInput *input,
              const Outlook *outlook) {
    const Skill *skill = &skills[bot->skill];
    Memory *memory = (Memory *)bot->memory;
    for (int seat = 0; seat < HEROES; seat++) {
        const Player *player = &game->players[seat];
        if (player->life != LIFE_ALIVE) {
            continue;
        }
        if (memory->now % skill->think_every == 0) {
            const Fixed home = home_of(game, seat);
            Look look = {.game = game,
                         .tuning = tuning,
                         .skill = skill,
                         .outlook = outlook,
                         .seat = seat,
                         .range = {INT32_MAX, INT32_MAX, INT32_MAX},
                         .step = fixed_per_tick(tuning->player.speed),
                         .x = player->x,
                         .home = home,
                         .goal = home,
                         .goal_cost = 400};
            decide(bot, &look, memory->queue[seat], memory->now);
        }
        input->buttons[seat] = (uint16_t)help_press_to_walk(
            &game->helps[seat],
            (unsigned)memory->queue[seat][memory->now % QUEUE] | BUTTON_AUTOFIRE);
    }
    memory->now++;
}

static void foresee(const Look *look, Balloon *balloon, Fixed tempo) {
    balloon_move(balloon, look->tuning, tempo);
}

static void consider_balloon(Look *look, const Balloon *balloon) {
    bot_consider_goal(look, balloon->x, 100);
}

void coffee_bot(Bot *bot, const void *state, const void *tuning, TickInput *input) {
    static const Outlook outlook = {
        .foresee = foresee, .consider_balloon = consider_balloon, .gift_cost = -200};
    bot_play(bot, state, tuning, input, &outlook);
}

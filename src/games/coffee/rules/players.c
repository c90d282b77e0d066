// The players: entering, walking, firing, being hit, and continuing.
#include "games/coffee/rules/modules.h"

// Wide enough for a small balloon to get behind a player, or a corner would be a safe place.
static const Fixed WALL_MARGIN = FIXED(PLAYER_MARGIN);
static const Fixed OFF_STAGE = FIXED(16);

// Fire hurries the countdown, but not at first, when the player may only be firing still.
enum { COUNTDOWN_GRACE = 2 * TICKS_PER_SECOND, EARLY_PRESS_TICKS = 6 };

int32_t player_multiplier(const Player *player, const CoffeeTuning *tuning) {
    return int_min(MULTIPLIER_ONE + player->streak / tuning->player.pops_per_step,
                   MULTIPLIER_ONE * tuning->player.top_multiplier);
}

int players_count(const Coffee *game, Life from, Life to) {
    int count = 0;
    for (const Player *player = game->players; player < game->players + HEROES; player++) {
        count += player->life >= (int32_t)from && player->life <= (int32_t)to;
    }
    return count;
}

int32_t players_scale(const Coffee *game, int32_t amount, Fixed for_pair) {
    const int others = int_max(0, players_count(game, LIFE_ENTERING, LIFE_ALIVE) - 1);
    return fixed_scale(
        amount, int_max(int_min(for_pair, FIXED_ONE), FIXED_ONE + (for_pair - FIXED_ONE) * others),
        FIXED_ONE);
}

int32_t players_most_bullets(const Coffee *game) {
    return coffee_is_crowded(game) ? MAX_BULLETS : PAIRS_BULLETS;
}

const Player *players_nearest(const Coffee *game, Fixed x) {
    const Player *nearest = NULL;
    for (const Player *player = game->players; player < game->players + HEROES; player++) {
        if (player->life == LIFE_ALIVE &&
            (!nearest || int_abs(player->x - x) < int_abs(nearest->x - x))) {
            nearest = player;
        }
    }
    return nearest;
}

bool players_touched(const Player *player, const CoffeeTuning *tuning, FixedPoint centre,
                     Fixed radius) {
    const Fixed across = int_max(0, int_abs(centre.x - player->x) - tuning->player.half_width);
    const Fixed above = int_max(0, coffee_floor(tuning) - tuning->player.height - centre.y);
    return fixed_within(across, above, radius);
}

static void announce(const Step *step, int type, int seat) {
    const Fixed y = coffee_floor(step->tuning) - step->tuning->player.height;
    events_emit(step->events, (Event){.type = type,
                                      .kind = 0,
                                      .player = seat,
                                      .value = 0,
                                      .x = step->game->players[seat].x,
                                      .y = y});
}

static void set_life(Player *player, Life life, int32_t ticks) {
    player->life = life;
    player->life_ticks = ticks;
}

void players_add_score(Player *player, int32_t points) {
    player->score = int_min(player->score + points, MAX_SCORE);
    player->best_score = int_max(player->best_score, player->score);
}

void players_credit_pop(const Step *step, int seat, int32_t points) {
    Player *player = &step->game->players[seat];
    if (player->life != LIFE_ALIVE) { // A bullet can outlive its owner, whose score is then final.
        return;
    }
    points += points * step->game->room.upgrades[UPGRADE_SUGAR] / 4;
    players_add_score(player, points * player_multiplier(player, step->tuning) / MULTIPLIER_ONE);
    player->pops++;
    player->streak++;
    player->best_multiplier =
        int_max(player->best_multiplier, player_multiplier(player, step->tuning));
}

void players_announce_score(const Step *step, int seat) {
    const int32_t score = step->game->players[seat].score;
    events_emit(step->events, (Event){.type = EVENT_FINAL_SCORE, .player = seat, .value = score});
}

// Player 1 comes on from the left and player 2 from the right, each to just short of the middle.
// Players 3 and 4 stop behind them.
static Fixed entrance_x(int seat, int32_t ticks) {
    const Fixed width = fixed_from_int(COFFEE_WIDTH);
    const Fixed x = fixed_between(-OFF_STAGE, width / 2 - OFF_STAGE * (seat < PAIR ? 1 : 3), ticks,
                                  ENTERING_TICKS);
    return seat % PAIR == 0 ? x : width - x;
}

void players_enter(const Step *step, int seat) {
    const Ways *ways = coffee_ways(step->game);
    Player *player = &step->game->players[seat];
    set_life(player, LIFE_ENTERING, 0);
    player->x = entrance_x(seat, 0);
    player->walk = seat % PAIR == 0 ? 1 : -1;
    player->score = player->streak = player->cooldown = player->wanted = player->powered = 0;
    player->coffees = ways->starting_coffees ? ways->starting_coffees(step) : 0;
    player->coffees += help_has(&step->game->helps[seat], ASSIST_HEARTS) ? SPARE_HEARTS : 0;
    player->invulnerable = fixed_ticks(step->tuning->player.invulnerable_time);
    player->best_multiplier = int_max(player->best_multiplier, MULTIPLIER_ONE);
    announce(step, EVENT_JOIN, seat);
}

void players_walk(const Step *step, int seat, unsigned buttons) {
    Player *player = &step->game->players[seat];
    const PlayerTuning *tuning = &step->tuning->player;
    player->walk = buttons_direction(buttons);
    player->x = int_clamp(player->x + player->walk * fixed_per_tick(tuning->speed), WALL_MARGIN,
                          fixed_from_int(COFFEE_WIDTH) - WALL_MARGIN);
}

// A press just before the cooldown ends is kept until it does, so quick tapping loses no shot.
static void fire(const Step *step, int seat, unsigned buttons, unsigned pressed) {
    Player *player = &step->game->players[seat];
    const PlayerTuning *tuning = &step->tuning->player;
    player->cooldown -= player->cooldown > 0;
    if ((pressed & BUTTONS_FIRE) && player->cooldown <= EARLY_PRESS_TICKS) {
        player->wanted = (int32_t)(pressed & BUTTONS_FIRE);
    }
    const unsigned repeating = buttons & BUTTON_AUTOFIRE ? buttons & BUTTONS_FIRE : 0;
    const unsigned trigger = player->wanted ? (unsigned)player->wanted : repeating;
    if (player->cooldown > 0 || !trigger) {
        return;
    }
    player->wanted = 0;
    player->aim = trigger & BUTTON_FIRE
                      ? 0
                      : !!(trigger & BUTTON_FIRE_RIGHT) - !!(trigger & BUTTON_FIRE_LEFT);
    if (coffee_ways(step->game)->fire(step, seat, player->aim)) {
        player->cooldown =
            fixed_ticks(player->powered > 0 ? tuning->powered_cooldown : tuning->cooldown);
        player->cooldown -= player->cooldown * step->game->room.upgrades[UPGRADE_QUICK] / 5;
        player->shots++;
    }
}

void players_hurt(const Step *step, int seat) {
    const Coffee *game = step->game;
    Player *player = &step->game->players[seat];
    if (player->life != LIFE_ALIVE || player->invulnerable > 0 || game->invincible) {
        return;
    }
    player->streak = 0;
    if (coffee_ways(game)->note_hit) {
        coffee_ways(game)->note_hit(step, seat);
    }
    const bool is_little = help_has(&game->helps[seat], ASSIST_PEQUES);
    if (player->coffees > 0 || is_little) {
        player->coffees -= !is_little;
        player->invulnerable = fixed_ticks(step->tuning->player.invulnerable_time);
        announce(step, COFFEE_HURT, seat);
        return;
    }
    player->powered = player->walk = 0;
    coffee_ways(game)->fall(step, seat);
}

void players_die(const Step *step, int seat) {
    set_life(&step->game->players[seat], LIFE_DYING, 0);
    announce(step, COFFEE_DEATH, seat);
    players_announce_score(step, seat);
}

static void live(const Step *step, int seat, unsigned buttons, unsigned pressed) {
    Player *player = &step->game->players[seat];
    coffee_ways(step->game)->walk(step, seat, buttons);
    fire(step, seat, buttons, pressed);
    player->powered -= player->powered > 0;
    if (player->invulnerable > 0) {
        player->invulnerable--;
    } else if (balloons_touch(step, player)) {
        players_hurt(step, seat);
    }
}

static void count_down(const Step *step, int seat, unsigned pressed) {
    Player *player = &step->game->players[seat];
    const int32_t seconds = seconds_from_ticks(player->life_ticks);
    const bool hurried =
        (pressed & BUTTONS_FIRE) &&
        player->life_ticks < fixed_ticks(step->tuning->player.continue_time) - COUNTDOWN_GRACE;
    player->life_ticks = hurried ? (seconds - 1) * TICKS_PER_SECOND : player->life_ticks - 1;
    if (player->life_ticks <= 0 || step->game->phase != PHASE_PLAYING) {
        set_life(player, LIFE_OUT, 0);
    } else if (seconds_from_ticks(player->life_ticks) != seconds) {
        announce(step, COFFEE_COUNTDOWN, seat);
    }
}

static void step_player(const Step *step, int seat, unsigned buttons) {
    Player *player = &step->game->players[seat];
    const unsigned pressed = buttons & ~(unsigned)player->held;
    const bool open = step->game->phase <= PHASE_PLAYING;
    player->held = (int32_t)buttons;
    const bool may_continue =
        coffee_ways(step->game)->has_continues && player->life >= LIFE_CONTINUE;
    if ((player->life == LIFE_ABSENT || may_continue) && open && (pressed & BUTTON_START)) {
        players_enter(step, seat);
    }
    switch (player->life) {
    case LIFE_ENTERING:
        player->x = entrance_x(seat, ++player->life_ticks);
        if (player->life_ticks == ENTERING_TICKS) {
            set_life(player, LIFE_ALIVE, 0);
        }
        break;
    case LIFE_ALIVE:
        live(step, seat, open ? buttons : 0, open ? pressed : 0);
        break;
    case LIFE_DYING:
        if (++player->life_ticks == DYING_TICKS && coffee_ways(step->game)->has_continues) {
            set_life(player, LIFE_CONTINUE, fixed_ticks(step->tuning->player.continue_time));
        }
        break;
    case LIFE_DOWN:
        room_lie(step, seat);
        break;
    case LIFE_CONTINUE:
        count_down(step, seat, pressed);
        break;
    default:
        break;
    }
}

void players_step(const Step *step, const TickInput *input) {
    for (int seat = 0; seat < coffee_ways(step->game)->heroes; seat++) {
        step_player(step, seat, assists_apply(step, seat, input->buttons[seat]));
    }
}

// The bullets: up, or up and to one side, until they meet something or leave.
#include "games/coffee/rules/modules.h"

static const Fixed BULLET_RADIUS = FIXED(4);
static const FixedPoint SLANT = {FIXED(0.5), FIXED(0.866)}; // Thirty degrees off upright.

FixedPoint bullet_speed(int32_t side, const CoffeeTuning *tuning) {
    const Fixed speed = fixed_per_tick(tuning->player.bullet_speed);
    return (FixedPoint){side * fixed_mul(speed, SLANT.x),
                        -fixed_mul(speed, side ? SLANT.y : FIXED_ONE)};
}

FixedPoint bullet_origin(Fixed player_x, int32_t side, const CoffeeTuning *tuning) {
    return (FixedPoint){player_x + side * FIXED(6), coffee_floor(tuning) - FIXED(22)};
}

Fixed bullet_help(const Coffee *game, const Bullet *bullet) {
    return help_reaches(&game->helps[bullet->owner]) ? FIXED(6) : 0;
}

bool bullets_fire(const Step *step, int seat, int32_t side) {
    Coffee *game = step->game;
    if (game->bullet_count == players_most_bullets(game)) {
        return false;
    }
    const Player *player = &game->players[seat];
    const FixedPoint at = bullet_origin(player->x, side, step->tuning);
    const bool powered = player->powered > 0;
    game->bullets[game->bullet_count++] =
        (Bullet){.x = at.x, .y = at.y, .side = side, .owner = seat, .powered = powered};
    events_emit(step->events, (Event){.type = COFFEE_SHOT,
                                      .kind = powered,
                                      .player = seat,
                                      .value = side,
                                      .x = at.x,
                                      .y = at.y});
    return true;
}

static bool hit_balloon(const Step *step, const Bullet *bullet) {
    const Coffee *game = step->game;
    for (int i = 0; i < game->balloon_count; i++) {
        const Balloon *balloon = &game->balloons[i];
        if (balloon->arriving == 0 &&
            fixed_within(balloon->x - bullet->x, balloon->y - bullet->y,
                         balloon_radius(balloon) + BULLET_RADIUS + bullet_help(game, bullet))) {
            balloons_hit(step, i, bullet->owner);
            return true;
        }
    }
    return false;
}

void bullets_step(const Step *step) {
    Coffee *game = step->game;
    int kept = 0;
    for (int i = 0; i < game->bullet_count; i++) {
        Bullet bullet = game->bullets[i];
        const FixedPoint speed = bullet_speed(bullet.side, step->tuning);
        bullet.x += speed.x;
        bullet.y += speed.y;
        if (hit_balloon(step, &bullet) || tabe_try_hit(step, &bullet)) {
            game->players[bullet.owner].hits++;
        } else if (bullet.y > -BULLET_RADIUS && bullet.x > -BULLET_RADIUS &&
                   bullet.x < fixed_from_int(COFFEE_WIDTH) + BULLET_RADIUS) {
            game->bullets[kept++] = bullet;
        }
    }
    game->bullet_count = kept;
}

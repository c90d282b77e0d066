// What the heroes can do in several of the party's rounds.
#include "games/coffee/rules/rounds.h"

void heroes_shoot(const Turn *turn, Figure *hero, int32_t rest_ticks) {
    const FixedPoint muzzle = {hero->at.x, hero->at.y - HERO_HEIGHT};
    Prop *shot = round_fires(hero, rest_ticks)
                     ? round_add(turn->party, PROP_SHOT, muzzle, (FixedPoint){0, FIXED(-13)})
                     : NULL;
    if (shot) {
        shot->owner = round_index_of(turn->party, hero);
        round_emit(turn, PARTY_FIRE, hero, muzzle);
    }
}

void heroes_move_shots(Party *party) {
    EACH_PROP(Prop, shot, party, PROP_SHOT) {
        prop_move(shot, 0);
        if (shot->at.y < 0) {
            shot->kind = 0;
        }
    }
}

void heroes_jump(const Turn *turn, Figure *hero, Fixed ground) {
    if (round_fall(hero, HERO_GRAVITY, ground) && hero->fires) {
        hero->speed.y = HERO_JUMP;
        round_emit(turn, PARTY_JUMP, hero, hero->at);
    }
}

void heroes_jostle(Party *party) {
    round_jostle(party, 2 * HERO_HALF_WIDTH, HERO_HALF_WIDTH);
}

bool heroes_touched(const Figure *hero, FixedPoint centre, Fixed radius) {
    const Fixed across = int_max(0, int_abs(centre.x - hero->at.x) - HERO_HALF_WIDTH);
    const Fixed nearest_y = int_clamp(centre.y, hero->at.y - HERO_HEIGHT, hero->at.y);
    return fixed_within(across, centre.y - nearest_y, radius);
}

// What the bags can do in several of the party's rounds.
#include "games/estrellitas/rules/rounds.h"

Prop *bags_drop(const Turn *turn, int32_t kind, int32_t value) {
    const FixedPoint at = round_anywhere(turn, (FixedPoint){FIXED(70), FIXED(-40)},
                                         (FixedPoint){RIGHT_EDGE - FIXED(70), FIXED(-30)});
    Prop *prop = round_add(turn->party, kind, at, (FixedPoint){0, round_speed(turn)});
    if (prop) {
        prop->value = value;
    }
    return prop;
}

Figure *bags_catcher(Party *party, const Prop *prop) {
    Figure *nearest = NULL;
    EACH_FIGURE(Figure, bag, party) {
        const Fixed across = int_abs(bag->at.x - prop->at.x);
        if (across < round_reach(bag, BAG_REACH) && int_abs(bag->at.y - prop->at.y) < FIXED(30) &&
            !figure_is_dazed(bag) && (!nearest || across < int_abs(nearest->at.x - prop->at.x))) {
            nearest = bag;
        }
    }
    return nearest;
}

static const Figure *nearest_bag(const Party *party, const Prop *star) {
    const Figure *nearest = NULL;
    EACH_FIGURE(const Figure, bag, party) {
        if (bag->at.y > star->at.y &&
            (!nearest || int_abs(bag->at.x - star->at.x) < int_abs(nearest->at.x - star->at.x))) {
            nearest = bag;
        }
    }
    return nearest;
}

const Prop *bags_next_star(const Asker *asker, Fixed from_x) {
    const Fixed usual_pace = FIXED(7);
    const Prop *best = NULL;
    int32_t least = INT32_MAX;
    EACH_PROP(const Prop, star, asker->party, PROP_STAR) {
        const int32_t falling = star->speed.y > 0 ? (MEADOW - star->at.y) / star->speed.y : -1;
        const int32_t walking = int_abs(star->at.x - from_x) / usual_pace;
        const Figure *rival = nearest_bag(asker->party, star);
        const int32_t cost =
            falling + walking - 20 * star->value + (rival == asker->figure ? 0 : 30);
        if (falling >= 0 && (walking < 8 || walking + asker->lead_ticks < falling) &&
            cost < least) {
            least = cost;
            best = star;
        }
    }
    return best;
}

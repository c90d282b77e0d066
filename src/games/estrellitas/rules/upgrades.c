// The upgrades of `endless`. Two players share them, and each adds to itself if it is chosen again.
#include "games/estrellitas/rules/outing_modules.h"

enum { MOST_OF_ONE = 9, MAGNET_TICKS = 360, UMBRELLA_TICKS = 360, CLOCK_SECONDS = 8 };

void outing_upgrades_grant(OutingEndless *endless, Outing *outing, BagUpgrade upgrade) {
    endless->upgrades[upgrade] = int_min(endless->upgrades[upgrade] + 1, MOST_OF_ONE);
    outing->lives += upgrade == BAG_UPGRADE_HEART ? 2 : 0;
}

void outing_upgrades_apply(OutingEndless *endless, Outing *outing) {
    const int32_t *has = endless->upgrades;
    Plan *plan = &endless->plan;
    OutingTuning *tuning = &endless->tuning;
    tuning->bag_speed =
        int_min(fixed_scale(tuning->bag_speed, 5 + has[BAG_UPGRADE_WINGS], 5), FIXED(FASTEST_BAG));
    tuning->reach += has[BAG_UPGRADE_WIDE] * FIXED(14);
    tuning->wide_reach += has[BAG_UPGRADE_WIDE] * FIXED(14);
    tuning->star_points += tuning->star_points * has[BAG_UPGRADE_CROWN] / 2;
    plan->time_limit += has[BAG_UPGRADE_CLOCK] * FIXED(CLOCK_SECONDS);
    plan->fall =
        int_max(fixed_scale(plan->fall, 9, 9 + has[BAG_UPGRADE_TURTLE]), FIXED(SLOWEST_FALL));
    plan->stride = fixed_scale(plan->stride, 4, 4 + has[BAG_UPGRADE_TURTLE]);
    plan->chain -= int_min(has[BAG_UPGRADE_RAINBOW], plan->chain / 2);
    plan->chain_top += has[BAG_UPGRADE_RAINBOW];
    plan->cloud_share = plan->cloud_share * 3 / (3 + has[BAG_UPGRADE_SUNSHINE]);
    if (has[BAG_UPGRADE_WISHES] > 0) {
        shorten_gap(&plan->shooting_gap, FIXED(8) / (1 + has[BAG_UPGRADE_WISHES]));
    }
    for (Bag *bag = outing->bags; bag < outing->bags + BAGS; bag++) {
        bag->powers[POWER_MAGNET] = bag->plays * has[BAG_UPGRADE_MAGNET] * MAGNET_TICKS;
        bag->powers[POWER_SHIELD] = bag->plays * has[BAG_UPGRADE_UMBRELLA] * UMBRELLA_TICKS;
    }
}

// Each is a few places on from the last, and never so many that two could be the same.
void outing_upgrades_offer(OutingEndless *endless, Rng *rng) {
    int32_t upgrade = rng_below(rng, BAG_UPGRADES);
    for (int offer = 0; offer < BAG_OFFERS; offer++) {
        endless->offers[offer] = upgrade % BAG_UPGRADES;
        upgrade += rng_between(rng, 1, (BAG_UPGRADES - 1) / (BAG_OFFERS - 1));
    }
    endless->choosing = CHOICE_TICKS;
}

static Fixed distance_to_bag(const Outing *outing, int offer) {
    Fixed least = FIXED(OUTING_WIDTH);
    for (const Bag *bag = outing->bags; bag < outing->bags + BAGS; bag++) {
        least = bag->plays ? int_min(least, int_abs(bag->x - bag_offer_x(offer))) : least;
    }
    return least;
}

int bag_offer_in_reach(const Outing *outing) {
    int nearest = 0;
    for (int offer = 1; offer < BAG_OFFERS; offer++) {
        if (distance_to_bag(outing, offer) < distance_to_bag(outing, nearest)) {
            nearest = offer;
        }
    }
    return nearest;
}

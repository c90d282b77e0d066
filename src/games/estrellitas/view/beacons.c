#include "games/estrellitas/view/beacons.h"

#include "engine/motion.h"
#include "games/estrellitas/view/outing_view.h"

enum { PING_TICKS = 10, GROWL_TICKS = 20, CLOUD_WARNING_TICKS = 55, HIGHEST_PING_TICKS = 180 };

// Something that is falling, as the bag has it.
typedef struct Bearing {
    float aside; // Field units to the right of the bag, where it will land.
    float ticks; // Until it does.
    float reach; // Within which it will touch the bag.
} Bearing;

// The one of each kind that will land first. Each has no reach if there is none.
typedef struct Beacons {
    Bearing star, cloud;
    float pace; // The bag's, in field units a tick.
} Beacons;

// A star counts only if the bag could get there, and a cloud only if it is nearly on the bag.
static void consider(Beacons *beacons, Bearing thing, bool hurts) {
    Bearing *best = hurts ? &beacons->cloud : &beacons->star;
    const bool counts =
        hurts ? thing.ticks < CLOUD_WARNING_TICKS && fabsf(thing.aside) < thing.reach + 20
              : fabsf(thing.aside) - thing.reach / 2 < beacons->pace * thing.ticks;
    if (counts && thing.ticks > (hurts ? -10.0F : 0) &&
        (best->reach == 0 || thing.ticks < best->ticks)) {
        *best = thing;
    }
}

static void sound(const Match *match, const Media *media, const Beacons *beacons) {
    const Bearing *star = &beacons->star;
    const Bearing *cloud = &beacons->cloud;
    const bool is_under = fabsf(star->aside) < 0.7F * star->reach;
    audio_pause_music(media->audio, true);
    if (star->reach > 0 && match->ticks % (is_under ? PING_TICKS / 2 : PING_TICKS) == 0) {
        const float pan =
            copysignf(0.6F + 0.4F * progress(fabsf(star->aside), star->reach, 300), star->aside);
        match_sound(match, media, "estrellitas/ping",
                    (SoundPlay){.transpose = 12 * progress(star->ticks, 0, HIGHEST_PING_TICKS),
                                .pan = is_under ? 0 : pan});
    }
    if (cloud->reach > 0 && match->ticks % GROWL_TICKS == 3) {
        match_sound(match, media, "estrellitas/growl",
                    (SoundPlay){.pan = copysignf(0.9F, cloud->aside)});
    }
}

void beacons_sound_original(const Match *match, const Media *media) {
    const Estrellitas *game = estrellitas_state(match);
    const EstrellitasTuning *tuning = estrellitas_tuning(match);
    if (!media->is_by_ear || match_is_over(match) || match->run.tick == 0) {
        return;
    }
    Beacons beacons = {.pace = fixed_to_float(estrellitas_bag_step(game, tuning))};
    for (const Faller *faller = game->fallers; faller < game->fallers + game->count; faller++) {
        consider(&beacons,
                 (Bearing){.aside = fixed_to_float(faller->x - game->bag_x),
                           .ticks = (float)(estrellitas_bag_y(game, tuning) - faller->y) /
                                    (float)faller->speed,
                           .reach = fixed_to_float(estrellitas_reach_x(game, faller, tuning))},
                 faller->kind != FALLER_STAR);
    }
    sound(match, media, &beacons);
}

static Bearing bearing_of(const Match *match, const Drop *drop, const Bag *bag) {
    const float ticks = (float)(FIXED(OUTING_BAG_Y) - drop->y) / (float)int_max(1, drop->speed_y);
    if (drop_hops(drop)) {
        const DropLanding landing = drop_landing(drop, outing_of(match), plan_of(match));
        return (Bearing){.aside = fixed_to_float(landing.x - bag->x),
                         .ticks = (float)landing.from + 1};
    }
    // Whatever is on the far side is the twin's, and is heard where the bag must go for it.
    const bool is_twins =
        plan_of(match)->twin && (drop->x < mirrored(drop->x)) != (bag->x < mirrored(bag->x));
    const float x = fixed_to_float(drop->x) + ticks * fixed_to_float(drop->speed_x);
    return (Bearing){.aside = (is_twins ? OUTING_WIDTH - x : x) - fixed_to_float(bag->x),
                     .ticks = ticks};
}

// It is for the first seat that is played here.
void beacons_sound_outing(const Match *match, const Media *media) {
    const Outing *outing = outing_of(match);
    const OutingTuning *tuning =
        estrellitas_outing_tuning(estrellitas_state(match), estrellitas_tuning(match));
    const int seat = seats_lowest(match->run.facts.seats & match_seats_of(match, SEAT_LOCAL));
    if (!media->is_by_ear || outing->phase != ROUND_PLAYING || seat == NO_SEAT) {
        return;
    }
    const Bag *bag = &outing->bags[seat];
    Beacons beacons = {.pace = fixed_to_float(bag_pace(outing, seat, plan_of(match), tuning))};
    const float reach = fixed_to_float(bag_reach(outing, seat, tuning));
    for (int i = 0; i < outing->drop_count; i++) {
        const Drop drop = drop_past_band(&outing->drops[i], plan_of(match));
        if (drop_hurts(&drop) ||
            (drop_is_wanted(&drop, outing, plan_of(match)) && bag->carried < MOST_CARRIED)) {
            Bearing bearing = bearing_of(match, &drop, bag);
            bearing.reach = reach;
            consider(&beacons, bearing, drop_hurts(&drop));
        }
    }
    if (bag->carried == MOST_CARRIED ||
        (bag->carried > 0 && beacons.star.reach == 0)) { // The big cloud is waiting for them.
        beacons.star = (Bearing){.aside = fixed_to_float(big_cloud_x(outing) - bag->x),
                                 .ticks = HIGHEST_PING_TICKS,
                                 .reach = TOSSING_REACH};
    }
    sound(match, media, &beacons);
}

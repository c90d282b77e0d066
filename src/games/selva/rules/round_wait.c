// Wait! A mango is worth more the longer it hangs, and goes to whoever loses their nerve first,
// unless the monkey comes. A green one is sour.
#include "games/selva/rules/rounds.h"

enum { RIPEST = 9, REST_TICKS = 80, REGROWING_TICKS = 40, GRACE_TICKS = 45 };

// Its `speed.y` is the ticks for which it has hung, and is below 0 before it shows.
static void grow(const Turn *turn, Prop *mango) {
    const int32_t step = fixed_ticks(turn->tuning->gap);
    mango->speed.y = -rng_between(&turn->party->rng, 1, REGROWING_TICKS);
    mango->timer = rng_between(&turn->party->rng, 6 * step, (RIPEST + 4) * step);
    mango->value = 0;
}

static Fixed branch_x(const Party *party, const Prop *mango) {
    return RIGHT_EDGE / 2 / party->figure_count * (2 * (int32_t)(mango - party->props) + 2);
}

static void swing(const Party *party, Prop *mango) {
    const Fixed phase =
        fixed_scale(party->ticks, FIXED_ONE, 130 + 25 * (int32_t)(mango - party->props));
    const Fixed x = branch_x(party, mango) + 80 * fixed_sin(phase);
    mango->speed.x = x - mango->at.x;
    mango->at = (FixedPoint){x, FIXED(300) - 20 * int_abs(fixed_sin(phase))};
}

static void start(const Turn *turn) {
    Party *party = turn->party;
    round_line_up(party, FIXED(200), FIXED(760), FIXED(440));
    for (int i = 1; i < party->figure_count; i++) {
        Prop *mango = round_add(party, PROP_MANGO, (FixedPoint){0}, (FixedPoint){0});
        grow(turn, mango);
        swing(party, mango);
        mango->speed.y = 0;
    }
}

// A sight's `load` is what another has just picked, and its `timer` the ticks for which a little
// one who was about to pick it too is still given as much.
static void pick(const Turn *turn, Figure *sight, Prop *mango) {
    const bool is_just_late = mango->value == 0 && sight->timer > 0 && round_is_little(sight);
    const int32_t worth = is_just_late ? sight->load : mango->value;
    if (worth == 0) {
        if (mango->speed.y >= 0) {
            round_daze(turn, sight, REST_TICKS);
        }
        return;
    }
    round_emit(turn, PARTY_HIT, sight, mango->at);
    round_score(turn, sight, worth, mango->at);
    sight->rest_ticks = REST_TICKS;
    if (!is_just_late) {
        grow(turn, mango);
        EACH_FIGURE(Figure, other, turn->party) {
            other->load = worth;
            other->timer = GRACE_TICKS;
        }
    }
    sight->timer = 0;
}

static void step(const Turn *turn) {
    Party *party = turn->party;
    EACH_PROP(Prop, mango, party, PROP_MANGO) {
        swing(party, mango);
        mango->value = int_clamp(++mango->speed.y / fixed_ticks(turn->tuning->gap) - 1, 0, RIPEST);
        if (--mango->timer <= 0) {
            round_emit(turn, PARTY_WARNING, NULL, mango->at);
            grow(turn, mango);
        }
    }
    EACH_FIGURE(Figure, sight, party) {
        sight->timer -= sight->timer > 0;
        Prop *mango = sights_fire(turn, sight, 25)
                          ? round_shot_at(party, sight, PROP_MANGO, FIXED(46))
                          : NULL;
        if (mango) {
            pick(turn, sight, mango);
        }
    }
}

static Advice advise(const Asker *asker) {
    const Figure *sight = asker->figure;
    const Prop *best = asker->party->props;
    EACH_PROP(const Prop, mango, asker->party, PROP_MANGO) {
        if (mango->value * FIXED(150) - int_abs(mango->at.x - sight->aim.x) >
            best->value * FIXED(150) - int_abs(best->at.x - sight->aim.x)) {
            best = mango;
        }
    }
    const int32_t enough = 3 + round_whim(asker, sight->points, 4);
    return (Advice){.at = {best->at.x + best->speed.x * asker->lead_ticks * 3 / 4, best->at.y},
                    .fires = best->value >= enough && sight->rest_ticks < asker->lead_ticks};
}

const PartyRound selva_wait_round = {.name = "wait",
                                     .format = FORMAT_ALL,
                                     .controls = CONTROLS_AIM,
                                     .start = start,
                                     .step = step,
                                     .advise = advise};

// Juggle! Frogs sink toward the thorns in bubbles. Only the player whose colour a bubble has can
// lift it, once it is low, and then it is somebody else's.
#include "games/selva/rules/rounds.h"

enum { LOSS = 2 };

static const Fixed RADIUS = FIXED(57);

static void blow_bubble(const Turn *turn) {
    Party *party = turn->party;
    const FixedPoint at = round_anywhere(turn, (FixedPoint){FIXED(120), FIXED(110)},
                                         (FixedPoint){FIXED(840), FIXED(150)});
    round_add(party, PROP_BUBBLE, at, (FixedPoint){0})->owner =
        rng_below(&party->rng, party->figure_count);
}

static void start(const Turn *turn) {
    sights_line_up(turn->party);
    blow_bubble(turn);
    blow_bubble(turn);
}

static void lift(const Turn *turn, Prop *bubble, Figure *sight) {
    Party *party = turn->party;
    const int32_t places_on = rng_between(&party->rng, 1, party->figure_count - 1);
    bubble->speed.x = rng_between(&party->rng, FIXED(-3.5), FIXED(3.5));
    bubble->speed.y =
        -fixed_sqrt_product(int_max(FIXED(10), bubble->at.y - FIXED(145)), FIXED(0.16));
    bubble->owner = (bubble->owner + places_on) % party->figure_count;
    round_emit(turn, PARTY_JUMP, sight, bubble->at);
    round_score(turn, sight, 1, bubble->at);
}

// The points that it costs are taken from whoever has some.
static void burst(const Turn *turn, Prop *bubble) {
    int32_t owed = LOSS;
    round_emit(turn, PARTY_BLAST, &turn->party->figures[bubble->owner], bubble->at);
    EACH_FIGURE(Figure, sight, turn->party) {
        const int32_t paid = int_min(owed, sight->points);
        round_score(turn, sight, -paid, bubble->at);
        owed -= paid;
    }
    bubble->kind = 0;
}

static void step(const Turn *turn) {
    Party *party = turn->party;
    if (round_is_due(turn) && round_count(party, PROP_BUBBLE) <= party->figure_count) {
        blow_bubble(turn);
    }
    EACH_FIGURE(Figure, sight, party) {
        bool fires = sights_fire(turn, sight, 14);
        EACH_PROP(Prop, bubble, party, PROP_BUBBLE) {
            if (fires && bubble->owner == round_index_of(party, sight) && bubble_is_low(bubble) &&
                points_within(bubble->at, sight->aim, round_reach(sight, RADIUS))) {
                lift(turn, bubble, sight);
                fires = false;
            }
        }
    }
    EACH_PROP(Prop, bubble, party, PROP_BUBBLE) {
        const bool is_little = round_is_little(&party->figures[bubble->owner]);
        prop_move(bubble,
                  bubble->speed.y < round_speed(turn) / (is_little ? 2 : 1) ? FIXED(0.08) : 0);
        prop_keep_in(bubble, RADIUS);
        if (bubble->at.y > FIXED(THORNS_Y) - RADIUS / 2) {
            burst(turn, bubble);
        }
    }
}

static Advice advise(const Asker *asker) {
    const Prop *lowest = NULL;
    EACH_PROP(const Prop, bubble, asker->party, PROP_BUBBLE) {
        if (bubble->owner == round_index_of(asker->party, asker->figure) &&
            (!lowest || bubble->at.y > lowest->at.y)) {
            lowest = bubble;
        }
    }
    return lowest ? (Advice){.at = prop_ahead(lowest, asker->lead_ticks),
                             .fires = lowest->speed.y > 0 &&
                                      prop_ahead(lowest, asker->lead_ticks).y > FIXED(LIFTING_Y)}
                  : (Advice){.at = asker->figure->aim};
}

const PartyRound selva_juggle_round = {.name = "juggle",
                                       .format = FORMAT_TOGETHER,
                                       .controls = CONTROLS_AIM,
                                       .start = start,
                                       .step = step,
                                       .advise = advise};

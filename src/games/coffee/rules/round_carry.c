// Carry! A cake rides on everybody's heads, and falls if anyone runs ahead or is stopped by steam.
#include "games/coffee/rules/rounds.h"

enum { WOBBLING_TICKS = 36, DELIGHT_TICKS = 45 };

static const Fixed HALF_TRAY = FIXED(130);
static const Fixed TABLE = FIXED(150); // How far each end of the way is from the field's side.
static const Fixed STEAM_HALF_WIDTH = FIXED(34);

static Prop *prop_of(const Party *party, int32_t kind) {
    return round_nearest(party, kind, (FixedPoint){0});
}

// A new cake waits in the air, at the end that the guest is not at.
static void bake(Party *party) {
    const Fixed x = prop_of(party, PROP_GUEST)->at.x > MIDDLE_X ? TABLE : RIGHT_EDGE - TABLE;
    round_add(party, PROP_CAKE, (FixedPoint){x, STREET - 2 * HERO_HEIGHT}, (FixedPoint){0});
}

static void start(const Turn *turn) {
    Party *party = turn->party;
    round_line_up(party, FIXED(70), FIXED(230), STREET);
    round_add(party, PROP_GUEST, (FixedPoint){RIGHT_EDGE - FIXED(50), STREET}, (FixedPoint){0});
    const int32_t offset = rng_below(&party->rng, VENT_WARNING_FROM);
    round_add(party, PROP_VENT, (FixedPoint){FIXED(390), STREET}, (FixedPoint){0})->timer = offset;
    round_add(party, PROP_VENT, (FixedPoint){FIXED(570), STREET}, (FixedPoint){0})->timer =
        offset + 20;
    bake(party);
}

static void blow(const Turn *turn, Prop *vent) {
    vent->timer = (vent->timer + 1) % VENT_CYCLE_TICKS;
    if (vent->timer == VENT_BLOWING_FROM) {
        round_emit(turn, PARTY_WARNING, NULL, vent->at);
    }
    EACH_FIGURE(Figure, hero, turn->party) {
        if (vent->timer >= VENT_BLOWING_FROM &&
            int_abs(hero->at.x - vent->at.x) < STEAM_HALF_WIDTH) {
            round_daze(turn, hero, 70);
        }
    }
}

static void carry(const Turn *turn, Prop *cake, Prop *guest) {
    Party *party = turn->party;
    Fixed middle = 0;
    bool is_steady = true;
    EACH_FIGURE(const Figure, hero, party) {
        middle += hero->at.x / party->figure_count;
        is_steady &= int_abs(hero->at.x - cake->at.x) < round_reach(hero, HALF_TRAY) &&
                     !figure_is_dazed(hero);
    }
    cake->value |= is_steady;
    if (!cake->value) {
        return;
    }
    const FixedPoint step =
        round_step_toward(cake->at, (FixedPoint){middle, STREET - HERO_HEIGHT}, FIXED(12));
    cake->at = (FixedPoint){cake->at.x + step.x, cake->at.y + step.y};
    cake->timer = is_steady ? 0 : cake->timer + 1;
    if (int_abs(cake->at.x - guest->at.x) < TABLE) {
        round_emit(turn, PARTY_GOAL, NULL, cake->at);
        round_score(turn, &party->figures[party_side_points(party, 0) % party->figure_count], 1,
                    cake->at);
        guest->timer = DELIGHT_TICKS;
        cake->kind = 0;
    } else if (cake->timer > WOBBLING_TICKS) {
        round_emit(turn, PARTY_BLAST, NULL, cake->at);
        cake->kind = 0;
        bake(party);
    }
}

static void step(const Turn *turn) {
    Party *party = turn->party;
    Prop *guest = prop_of(party, PROP_GUEST);
    EACH_FIGURE(Figure, hero, party) {
        round_walk(hero, round_pace(turn, hero), FIXED(0.3), STREET_MARGIN,
                   RIGHT_EDGE - STREET_MARGIN);
    }
    heroes_jostle(party);
    EACH_PROP(Prop, vent, party, PROP_VENT) {
        blow(turn, vent);
    }
    if (guest->timer == 0) {
        carry(turn, prop_of(party, PROP_CAKE), guest);
    } else if (--guest->timer == 0) {
        guest->at.x = RIGHT_EDGE - guest->at.x;
        bake(party);
    }
}

// Before the steam, everybody waits until a puff is just ending.
static Advice advise(const Asker *asker) {
    const Party *party = asker->party;
    const Prop *cake = prop_of(party, PROP_CAKE);
    if (!cake) {
        return (Advice){0};
    }
    const int32_t way = prop_of(party, PROP_GUEST)->at.x > MIDDLE_X ? 1 : -1;
    const Fixed to_middle = (MIDDLE_X - cake->at.x) * way;
    const int32_t phase =
        (round_nearest(party, PROP_VENT, cake->at)->timer + asker->lead_ticks) % VENT_CYCLE_TICKS;
    const bool waits = to_middle > FIXED(225) && phase > 45 && phase < VENT_CYCLE_TICKS - 12;
    const Fixed kerb = MIDDLE_X - way * FIXED(300);
    const Fixed ahead = waits ? kerb : cake->at.x + way * FIXED(260);
    return (Advice){.at = {cake->value ? ahead : cake->at.x, STREET}};
}

const PartyRound coffee_carry_round = {.name = "carry",
                                       .format = FORMAT_TOGETHER,
                                       .controls = CONTROLS_ARROWS,
                                       .start = start,
                                       .step = step,
                                       .advise = advise};

// Kick! Each hit sends the coconut toward the other side's goal, and up or down by where it lands.
#include "games/selva/rules/rounds.h"

enum { KICK_OFF_TICKS = 50 };

static const Fixed RADIUS = FIXED(52);
static const Fixed TOP = FIXED(120);
static const Fixed BOTTOM = FIXED(485);

static void kick_off(Prop *coconut) {
    *coconut = (Prop){.kind = PROP_COCONUT,
                      .owner = NOBODY,
                      .at = {MIDDLE_X, FIXED((GOAL_TOP + GOAL_BOTTOM) / 2.0)},
                      .timer = KICK_OFF_TICKS};
}

static void start(const Turn *turn) {
    sights_line_up(turn->party);
    kick_off(turn->party->props);
}

// A side that is one short kicks harder, and so does a little one.
static void kick(const Turn *turn, Prop *coconut, const Figure *sight) {
    const bool is_outnumbered = turn->party->figure_count == 3 && sight->side == 0;
    const Fixed force = round_speed(turn) * (2 + is_outnumbered + 2 * round_is_little(sight)) / 2;
    coconut->speed.x = coconut->speed.x / 3 + (sight->side ? -force : force);
    coconut->speed.y = coconut->speed.y / 2 + (coconut->at.y - sight->aim.y) / 14;
    round_emit(turn, PARTY_BUMP, sight, sight->aim);
}

static void roll(const Turn *turn, Prop *coconut) {
    Party *party = turn->party;
    coconut->speed = (FixedPoint){coconut->speed.x - coconut->speed.x / 60,
                                  coconut->speed.y - coconut->speed.y / 60};
    prop_move(coconut, 0);
    if (coconut->at.y < TOP || coconut->at.y > BOTTOM) {
        coconut->speed.y = int_abs(coconut->speed.y) * (coconut->at.y < TOP ? 1 : -1);
    }
    if (coconut->at.y < FIXED(GOAL_TOP) || coconut->at.y > FIXED(GOAL_BOTTOM)) {
        prop_keep_in(coconut, RADIUS);
    } else if (int_abs(coconut->at.x - MIDDLE_X) > MIDDLE_X - RADIUS) {
        round_emit(turn, PARTY_GOAL, NULL, coconut->at);
        round_score(turn, &party->figures[coconut->at.x > MIDDLE_X ? 0 : party->figure_count - 1],
                    1, coconut->at);
        kick_off(coconut);
    }
}

static void step(const Turn *turn) {
    Party *party = turn->party;
    Prop *coconut = party->props;
    coconut->timer -= coconut->timer > 0;
    EACH_FIGURE(Figure, sight, party) {
        if (sights_fire(turn, sight, fixed_ticks(turn->tuning->gap)) && coconut->timer == 0 &&
            round_shot_at(party, sight, PROP_COCONUT, RADIUS)) {
            kick(turn, coconut, sight);
        }
    }
    roll(turn, coconut);
}

// It hits the side that sends the coconut back toward the goal's height.
static Advice advise(const Asker *asker) {
    const Prop *coconut = asker->party->props;
    FixedPoint at = prop_ahead(coconut, asker->lead_ticks);
    at.y += int_clamp((at.y - FIXED((GOAL_TOP + GOAL_BOTTOM) / 2.0)) / 5, FIXED(-25), FIXED(25));
    return (Advice){.at = at,
                    .fires = coconut->timer < asker->lead_ticks &&
                             asker->figure->rest_ticks < asker->lead_ticks};
}

const PartyRound selva_kick_round = {.name = "kick",
                                     .format = FORMAT_PAIRS,
                                     .controls = CONTROLS_AIM,
                                     .start = start,
                                     .step = step,
                                     .advise = advise};

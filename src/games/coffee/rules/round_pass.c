// Pass! The bomb goes to whoever its holder touches, and the others can only run or jump over him.
#include "games/coffee/rules/rounds.h"

enum { TAKING_TICKS = 24, BLAST_COST = 2, FIRST_WAIT_TICKS = 20 };

static void start(const Turn *turn) {
    round_line_up(turn->party, FIXED(150), FIXED(810), STREET);
}

static void hand_out(const Turn *turn, const Figure *first) {
    Party *party = turn->party;
    Prop *bomb = round_add(party, PROP_BOMB, first->at, (FixedPoint){0});
    bomb->owner = round_index_of(party, first);
    bomb->timer = rng_between(&party->rng, fixed_ticks(turn->tuning->gap),
                              2 * fixed_ticks(turn->tuning->gap));
    bomb->value = FIRST_WAIT_TICKS;
    round_emit(turn, PARTY_WARNING, first, first->at);
}

// Its `value` is the ticks until it can be passed on. Whoever has just passed it is safe for a
// moment. The next bomb is for whoever is nearest.
static void burn(const Turn *turn, Prop *bomb) {
    Party *party = turn->party;
    Figure *holder = &party->figures[bomb->owner];
    bomb->at = (FixedPoint){holder->at.x, holder->at.y - HERO_HEIGHT - FIXED(44)};
    bomb->value -= bomb->value > 0;
    if (--bomb->timer <= 0) {
        round_emit(turn, PARTY_BLAST, holder, bomb->at);
        round_score(turn, holder, round_daze(turn, holder, 70) ? -BLAST_COST : 0, bomb->at);
        bomb->kind = 0;
        hand_out(turn, round_nearest_rival(party, holder));
        return;
    }
    const FixedPoint chest = {holder->at.x, holder->at.y - HERO_HEIGHT / 2};
    EACH_FIGURE(Figure, hero, party) {
        if (hero != holder && bomb->value == 0 && hero->daze_ticks == 0 &&
            heroes_touched(hero, chest, round_reach(holder, FIXED(26)))) {
            bomb->owner = round_index_of(party, hero);
            bomb->value = TAKING_TICKS;
            holder->daze_ticks = SAFE_TICKS;
            round_emit(turn, PARTY_GRAB, hero, chest);
        }
    }
}

// Every half second without the bomb is a point.
static void step(const Turn *turn) {
    Party *party = turn->party;
    if (party->ticks == 1) {
        hand_out(turn, &party->figures[rng_below(&party->rng, party->figure_count)]);
    }
    Prop *bomb = round_nearest(party, PROP_BOMB, (FixedPoint){0});
    EACH_FIGURE(Figure, hero, party) {
        const bool holds = bomb->owner == round_index_of(party, hero);
        const Fixed pace = round_pace(turn, hero);
        const Fixed holders_pace = bomb->value > TAKING_TICKS / 2 ? 0 : pace + pace / 4;
        round_walk(hero, holds ? holders_pace : pace, FIXED(0.3), STREET_MARGIN,
                   RIGHT_EDGE - STREET_MARGIN);
        heroes_jump(turn, hero, STREET);
        hero->points += !holds && ++hero->timer % (TICKS_PER_SECOND / 2) == 0;
    }
    burn(turn, bomb);
}

static Advice advise(const Asker *asker) {
    const Party *party = asker->party;
    const Figure *hero = asker->figure;
    const Prop *bomb = round_nearest(party, PROP_BOMB, hero->at);
    if (!bomb) {
        return (Advice){0};
    }
    const Figure *holder = &party->figures[bomb->owner];
    if (holder == hero) {
        const Figure *prey = round_nearest_rival(party, hero);
        EACH_FIGURE(const Figure, other, party) {
            const bool is_nearer =
                int_abs(other->at.x - hero->at.x) + FIXED(9) * other->daze_ticks <
                int_abs(prey->at.x - hero->at.x) + FIXED(9) * prey->daze_ticks;
            prey = other != hero && is_nearer ? other : prey;
        }
        return (Advice){.at = {prey->at.x + prey->speed.x * (asker->lead_ticks + 6), STREET}};
    }
    const Fixed away = hero->at.x - holder->at.x;
    const Fixed soon = away + (hero->speed.x - holder->speed.x) * asker->lead_ticks;
    const bool is_caught =
        int_abs(soon) < FIXED(125) && int_abs(soon) < int_abs(away) && !round_lapses(asker, 90);
    const int32_t way = is_caught ? -int_sign(away) : int_sign(away);
    const Fixed margin =
        round_lapses(asker, 90) ? FIXED(120) + FIXED(3) * round_whim(asker, 0, 80) : FIXED(40);
    const Fixed refuge = way < 0 ? margin : RIGHT_EDGE - margin;
    return (Advice){.at = {refuge, STREET}, .fires = is_caught};
}

const PartyRound coffee_pass_round = {.name = "pass",
                                      .format = FORMAT_ALL,
                                      .controls = CONTROLS_ARROWS_AND_FIRE,
                                      .start = start,
                                      .step = step,
                                      .advise = advise};

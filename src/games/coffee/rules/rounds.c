#include "games/coffee/rules/rounds.h"

// Replays store a round's place in this list: add only to the end.
const PartyRound *const coffee_rounds[] = {
    &coffee_pop_round,   &coffee_volley_round, &coffee_pass_round, &coffee_dodge_round,
    &coffee_carry_round, &coffee_push_round,   &coffee_fill_round, &coffee_freeze_round};

void coffee_party_start(void *state, const void *tuning, const RunOptions *options) {
    party_start(coffee_rounds, state, tuning, options);
}

void coffee_party_step(void *state, const void *tuning, const TickInput *input, Events *events) {
    party_step(coffee_rounds, state, tuning, input, events);
}

void coffee_party_bot(Bot *bot, const void *state, const void *tuning, TickInput *input) {
    (void)tuning;
    party_bot(coffee_rounds, bot, state, input);
}

#include "games/selva/rules/rounds.h"

// Replays store a round's place in this list: add only to the end.
const PartyRound *const selva_rounds[] = {
    &selva_paint_round, &selva_kick_round,   &selva_wait_round,   &selva_find_round,
    &selva_trap_round,  &selva_juggle_round, &selva_follow_round, &selva_lure_round};

void selva_party_start(void *state, const void *tuning, const RunOptions *options) {
    party_start(selva_rounds, state, tuning, options);
}

void selva_party_step(void *state, const void *tuning, const TickInput *input, Events *events) {
    party_step(selva_rounds, state, tuning, input, events);
}

void selva_party_bot(Bot *bot, const void *state, const void *tuning, TickInput *input) {
    (void)tuning;
    party_bot(selva_rounds, bot, state, input);
}

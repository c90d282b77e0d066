#include "games/estrellitas/rules/rounds.h"

// Replays store a round's place in this list: add only to the end.
const PartyRound *const estrellitas_rounds[] = {
    &estrellitas_bump_round,    &estrellitas_bank_round,  &estrellitas_steal_round,
    &estrellitas_stretch_round, &estrellitas_score_round, &estrellitas_balance_round,
    &estrellitas_climb_round,   &estrellitas_hide_round};

void estrellitas_party_start(void *state, const void *tuning, const RunOptions *options) {
    party_start(estrellitas_rounds, state, tuning, options);
}

void estrellitas_party_step(void *state, const void *tuning, const TickInput *input,
                            Events *events) {
    party_step(estrellitas_rounds, state, tuning, input, events);
}

void estrellitas_party_bot(Bot *bot, const void *state, const void *tuning, TickInput *input) {
    (void)tuning;
    party_bot(estrellitas_rounds, bot, state, input);
}

// `versus`: the best of three rounds. The loser of a round plays the next with a wide bag.
#include "games/estrellitas/rules/outing_modules.h"

enum { READY_TICKS = 110, RESULT_TICKS = 150 };

// 1 or 2 for the greater, and 0 if they are equal.
static int32_t leader(int32_t first, int32_t second) {
    if (first == second) {
        return 0;
    }
    return first > second ? 1 : 2;
}

// Drawn rounds can leave the two level, and then all their points decide.
int32_t versus_winner(const Outing *outing) {
    const Bag *bags = outing->bags;
    const int32_t by_rounds = leader(bags[0].rounds_won, bags[1].rounds_won);
    return by_rounds ? by_rounds : leader(bags[0].all_points, bags[1].all_points);
}

void versus_begin_round(const OutingStep *step) {
    Outing *outing = step->outing;
    for (int seat = 0; seat < BAGS; seat++) {
        Bag *bag = &outing->bags[seat];
        *bag = (Bag){.plays = true,
                     .x = FIXED(OUTING_WIDTH) * (1 + 2 * seat) / 4,
                     .all_points = bag->all_points,
                     .rounds_won = bag->rounds_won};
        if (outing->round_winner == 2 - seat) {
            bag->powers[POWER_WIDE] = fixed_ticks(step->plan->time_limit) + 1;
        }
    }
    outing->round++;
    outing->ticks = outing->drop_count = outing->thunder = 0;
    outing_enter_phase(step, OUTING_READY);
}

static void end_round(const OutingStep *step) {
    Outing *outing = step->outing;
    Bag *bags = outing->bags;
    outing->round_winner = leader(bags[0].points, bags[1].points);
    for (int seat = 0; seat < BAGS; seat++) {
        bags[seat].all_points += bags[seat].points;
        bags[seat].rounds_won += outing->round_winner == seat + 1;
    }
    events_emit(step->events, (Event){.type = ESTRELLITAS_ROUND, .value = outing->round_winner});
    outing_enter_phase(step, OUTING_WON);
}

bool versus_has_no_more_rounds(const Outing *outing) {
    return outing->round == MOST_ROUNDS ||
           int_max(outing->bags[0].rounds_won, outing->bags[1].rounds_won) == ROUNDS_TO_WIN;
}

void versus_step(const OutingStep *step) {
    Outing *outing = step->outing;
    if (outing->phase == OUTING_READY && outing->phase_ticks >= READY_TICKS) {
        outing_enter_phase(step, OUTING_PLAYING);
    } else if (outing->phase == OUTING_PLAYING && outing_ticks_left(outing, step->plan) == 0) {
        end_round(step);
    } else if (outing->phase == OUTING_WON && outing->phase_ticks >= RESULT_TICKS) {
        outing->finished = versus_has_no_more_rounds(outing);
        if (!outing->finished) {
            versus_begin_round(step);
        }
    }
}

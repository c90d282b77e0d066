// Playing toward one goal, alone or together: a level, a daily level, or a wave of `endless`.
#include "games/estrellitas/rules/outing_modules.h"

#include <string.h>

void outing_seat_players(const OutingStep *step, int32_t seats) {
    const int players = seats_count(seats);
    Outing *outing = step->outing;
    outing->lives = step->tuning->lives + players - 1;
    for (int seat = 0; seat < BAGS; seat++) {
        outing->bags[seat].plays = seats >> seat & 1;
        outing->bags[seat].x =
            FIXED(OUTING_WIDTH) / 2 + (players - 1) * (2 * seat - 1) * FIXED(120);
    }
}

void outing_set_level(const OutingStep *step) {
    Outing *outing = step->outing;
    int players = 0;
    for (Bag *bag = outing->bags; bag < outing->bags + BAGS; bag++) {
        players += bag->plays;
        bag->carried = 0;
    }
    outing->needed = goals_needed(step->plan, step->tuning, players);
    outing->ticks = outing->extra_ticks = outing->progress = outing->goal_rest = 0;
    outing->beats = outing->drop_count = outing->thunder = outing->links = outing->link_ticks = 0;
    outing->gate = 3;
    outing->boss = (OutingBoss){0};
    memset(outing->puddles, 0, sizeof outing->puddles);
    if (step->plan->goal == GOAL_CHEER) {
        outing_bosses_call(step);
    }
}

// For the little ones, time running out is a win too.
static void judge(const OutingStep *step) {
    Outing *outing = step->outing;
    const int32_t ticks_left = outing_ticks_left(outing, step->plan);
    const bool reached =
        step->plan->goal == GOAL_STORM ? ticks_left == 0 : outing->progress >= outing->needed;
    if ((reached || (outing->is_gentle && ticks_left == 0)) && outing->lives > 0) {
        add_score(outing, step->tuning->second_points * seconds_from_ticks(ticks_left) +
                              step->tuning->heart_points * outing->lives);
        outing_enter_phase(step, ROUND_WON);
    } else if (outing->lives == 0 || ticks_left == 0) {
        outing_enter_phase(step, ROUND_LOST);
    }
}

void outing_step_level(OutingStep *step, const TickInput *input) {
    Outing *outing = step->outing;
    step->note_catch = goals_note_catch;
    outing->phase_ticks++;
    bags_move(step, input);
    for (int seat = 0; seat < BAGS; seat++) {
        outing->is_gentle |= help_has(&outing->helps[seat], ASSIST_PEQUES);
    }
    drops_fall(step);
    if (outing->phase == ROUND_PLAYING) {
        patterns_step(step);
        weather_step(step);
        goals_step(step);
        chain_step(step);
        outing->ticks++;
        judge(step);
    }
}

int outing_first_seat(const Outing *outing) {
    return !outing->bags[0].plays;
}

void outing_announce_score(const OutingStep *step) {
    events_emit(step->events, (Event){.type = EVENT_FINAL_SCORE,
                                      .player = outing_first_seat(step->outing),
                                      .value = step->outing->score});
}

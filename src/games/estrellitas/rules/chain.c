// The chain: catches in a row are worth more and more. Two players share one.
#include "games/estrellitas/rules/outing_modules.h"

int32_t chain_worth(const Outing *outing, const Plan *plan) {
    return plan->chain > 0 ? 1 + outing->links / plan->chain : 1;
}

int32_t chain_ticks(const Outing *outing, const Plan *plan) {
    return outing_ticks_allowed(outing, plan, plan->chain_time);
}

static void set_links(const OutingStep *step, int seat, int32_t links) {
    Outing *outing = step->outing;
    const int32_t before = chain_worth(outing, step->plan);
    outing->links = links;
    outing->link_ticks = links > 0 ? chain_ticks(outing, step->plan) : 0;
    const int32_t worth = chain_worth(outing, step->plan);
    if (worth != before) {
        events_emit(step->events, (Event){.type = ESTRELLITAS_CHAIN,
                                          .player = seat,
                                          .value = worth,
                                          .x = outing->bags[seat].x,
                                          .y = FIXED(OUTING_BAG_Y)});
    }
}

void chain_link(const OutingStep *step, int seat) {
    const int32_t longest = step->plan->chain * (step->plan->chain_top - 1);
    set_links(step, seat, int_min(step->outing->links + 1, longest));
}

void chain_break(const OutingStep *step, int seat) {
    set_links(step, seat, 0);
}

// A chain that has no clock lasts until something gets by that would have added to it.
void chain_note_miss(const OutingStep *step, const Drop *drop) {
    const Plan *plan = step->plan;
    const bool is_link =
        drop_is_wanted(drop, step->outing, plan) || (plan->hurry > 0 && drop->kind == DROP_STAR);
    if (is_link && plan->chain_time == 0 && step->outing->phase == ROUND_PLAYING) {
        chain_break(step, bags_nearest(step->outing, drop->x));
    }
}

void chain_step(const OutingStep *step) {
    Outing *outing = step->outing;
    if (outing->link_ticks > 0 && --outing->link_ticks == 0) {
        chain_break(step, outing_first_seat(outing));
    }
}

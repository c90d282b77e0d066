// What a level asks for, and the things that fall only for its sake.
#include "games/estrellitas/rules/outing_modules.h"

enum { DECOY_TICKS = 66, DECOY_LETTERS = 12, TOSS_TICKS = 10 };
enum { MOST_EXTRA_TICKS = 600 * TICKS_PER_SECOND };

static bool has_tokens(const Plan *plan) {
    return plan->goal >= GOAL_NUMBERS && plan->goal <= GOAL_WORD;
}

int32_t goals_needed(const Plan *plan, const OutingTuning *tuning, int players) {
    if (plan->goal == GOAL_CONSTELLATION) {
        return plan->nodes_count;
    }
    if (players == 2 && plan->pair_count > 0) {
        return int_max(1, fixed_scale(plan->count, plan->pair_count, FIXED_ONE));
    }
    // One bag can already catch all of a trail, so there a second is only company.
    const bool is_scattered = plan->pattern == PATTERN_RAIN || plan->pattern == PATTERN_BUNCH ||
                              plan->pattern == PATTERN_PAIRS;
    const bool two_catch_more =
        is_scattered && (plan->goal <= GOAL_COLOUR || plan->goal == GOAL_CHEER);
    return players == 2 && two_catch_more ? fixed_scale(plan->count, tuning->pair_count, FIXED_ONE)
                                          : plan->count;
}

int32_t wanted_colour(const Outing *outing, const Plan *plan) {
    const int32_t changes = plan->colour_run > 0 ? outing->progress / plan->colour_run : 0;
    return (plan->colour + changes) % PLAIN_COLOURS;
}

bool drop_is_wanted(const Drop *drop, const Outing *outing, const Plan *plan) {
    switch (plan->goal) {
    case GOAL_COLOUR:
        return drop->kind == DROP_STAR && drop->value == wanted_colour(outing, plan);
    case GOAL_SHOOTING:
        return drop->kind == DROP_SHOOTING;
    case GOAL_JUGGLE:
        return drop->kind == DROP_BALL;
    case GOAL_STARS:
    case GOAL_CHEER:
        return drop->kind == DROP_STAR || drop->kind == DROP_SHOOTING ||
               drop->kind == DROP_BIG_STAR;
    default:
        return drop->kind == DROP_NODE ||
               (drop->kind == DROP_TOKEN && drop->value == outing->progress);
    }
}

static void advance(const OutingStep *step, int seat, int32_t by) {
    Outing *outing = step->outing;
    outing->progress = int_min(outing->progress + by, outing->needed);
    outing->goal_rest = outing_goal_wait(outing, step->plan);
    events_emit(step->events, (Event){.type = ESTRELLITAS_PROGRESS,
                                      .player = seat,
                                      .value = outing->progress,
                                      .x = outing->bags[seat].x,
                                      .y = FIXED(OUTING_BAG_Y)});
}

// A star that is not wanted may call the next thing that is. One of the wrong colour spoils the
// chain.
static void note_spare_catch(const OutingStep *step, int seat, const Drop *drop) {
    Outing *outing = step->outing;
    const Plan *plan = step->plan;
    if (plan->hurry > 0) {
        outing->goal_rest =
            int_max(0, outing->goal_rest - fixed_ticks(plan->hurry) * chain_worth(outing, plan));
        chain_link(step, seat);
    } else if (plan->goal == GOAL_COLOUR && drop->kind == DROP_STAR) {
        chain_break(step, seat);
    }
}

void goals_note_catch(const OutingStep *step, int seat, const Drop *drop) {
    Outing *outing = step->outing;
    const Plan *plan = step->plan;
    Bag *bag = &outing->bags[seat];
    const int32_t stars = drop->kind == DROP_STAR ? 1 : 3;
    if (drop->kind == DROP_BIG_STAR) {
        outing->extra_ticks =
            int_min(outing->extra_ticks + fixed_ticks(plan->time_gift), MOST_EXTRA_TICKS);
    }
    if (!drop_is_wanted(drop, outing, plan)) {
        note_spare_catch(step, seat, drop);
        return;
    }
    if (plan->goal == GOAL_CHEER) {
        bag->carried = int_min(bag->carried + stars, MOST_CARRIED);
    } else if (drop->kind == DROP_TOKEN || drop->kind == DROP_NODE) {
        advance(step, seat, 1);
    } else {
        advance(step, seat, (plan->goal == GOAL_STARS ? stars : 1) * chain_worth(outing, plan));
    }
    chain_link(step, seat);
}

// One that is wanted comes again for as long as it is missed, but never two at once.
static bool is_time_for_wanted(const OutingStep *step) {
    Outing *outing = step->outing;
    for (int i = 0; i < outing->drop_count; i++) {
        if (drop_is_wanted(&outing->drops[i], outing, step->plan)) {
            return false;
        }
    }
    if (outing->goal_rest > 0) {
        outing->goal_rest--;
        return false;
    }
    outing->goal_rest = TICKS_PER_SECOND / 2;
    return outing->progress < outing->needed;
}

static void add_token(const OutingStep *step, int32_t value) {
    const Fixed x = random_x_away_from_bags(step->outing);
    drops_add(step, (Drop){.kind = DROP_TOKEN, .value = value, .x = x, .y = FIXED(DROP_TOP)});
}

static void step_tokens(const OutingStep *step) {
    Outing *outing = step->outing;
    if (is_time_for_wanted(step)) {
        add_token(step, outing->progress);
    } else if (outing->ticks % DECOY_TICKS == DECOY_TICKS / 2) {
        const bool is_letter = step->plan->goal == GOAL_WORD;
        const int32_t pick = rng_below(&outing->rng, is_letter ? DECOY_LETTERS : outing->needed);
        // A number that is about to be wanted would hurry the level along by luck.
        if (is_letter || pick < outing->progress || pick > outing->progress + 1) {
            add_token(step, is_letter ? -1 - pick : pick);
        }
    }
}

// A bag beneath the big cloud throws it what it carries. That is also where its tears fall.
static void step_big_cloud(const OutingStep *step) {
    Outing *outing = step->outing;
    const Fixed x = big_cloud_x(outing);
    for (int seat = 0; seat < BAGS && outing->ticks % TOSS_TICKS == 0; seat++) {
        Bag *bag = &outing->bags[seat];
        if (bag->carried > 0 && int_abs(bag->x - x) < FIXED(TOSSING_REACH)) {
            bag->carried--;
            advance(step, seat, chain_worth(outing, step->plan));
        }
    }
    if (is_due(outing, step->plan->tear_gap)) {
        const Fixed aside = rng_between(&outing->rng, -FIXED(70), FIXED(70));
        drops_add(step, (Drop){.kind = DROP_TEAR, .x = x + aside, .y = FIXED(BIG_CLOUD_Y + 30)});
    }
}

void goals_step(const OutingStep *step) {
    const Plan *plan = step->plan;
    if (has_tokens(plan)) {
        step_tokens(step);
    } else if (plan->goal == GOAL_CHEER) {
        outing_bosses_step(step);
        step_big_cloud(step);
    } else if (plan->goal == GOAL_JUGGLE && is_time_for_wanted(step)) {
        const Fixed x = random_x_away_from_bags(step->outing);
        drops_add(step, (Drop){.kind = DROP_BALL, .x = x, .speed_y = FIXED(0.5)});
    } else if (plan->goal == GOAL_CONSTELLATION && is_time_for_wanted(step)) {
        const Node *node = &plan->nodes[step->outing->progress];
        drops_add(step, (Drop){.kind = DROP_NODE, .x = node->x, .y = node->y});
    }
}

// The course of a round: three seconds to look, play until the time is up or the goal is reached,
// extra time if the lead is shared, and then the result.
#include "sim/round.h"

enum { SHORTEST_TICKS = 15 * TICKS_PER_SECOND, MOST_EXTRA_TICKS = 8 * TICKS_PER_SECOND };
enum { AUTOFIRE_TICKS = 24 };

static const Fixed NEAR_ENOUGH = FIXED(10);   // A figure stops this near to the pointer.
static const Fixed ON_TARGET = FIXED(40);     // Autofire goes off this near to what is wanted.
static const Fixed SWITCH_SPEED = FIXED(9);   // Of the sight, as it moves by itself for one switch.
static const Fixed SWITCH_MARGIN = FIXED(70); // One switch turns back this far from each side.

static const Field round_schema[] = {
    {INT_FIELD(RoundTuning, seconds, 5, 120, 25)},
    {INT_FIELD(RoundTuning, goal, 1, 999, 1)},
    {INT_FIELD(RoundTuning, pair_goal, 1, 999, 1)},
    {FIXED_FIELD(RoundTuning, pace, 60, 1200, 300)},
    {FIXED_FIELD(RoundTuning, speed, 30, 900, 180)},
    {FIXED_FIELD(RoundTuning, gap, 0.1, 30, 1)},
    {0},
};

const Field party_tuning_schema[] = {{LIST_FIELD(PartyTuning, rounds, round_schema, 1)}, {0}};

const EventInfo party_events[PARTY_EVENTS] = {
    [PARTY_SCORE] = {.name = "score", .value = "points", .is_personal = true},
    [PARTY_DAZE] = {.name = "daze", .is_personal = true},
    [PARTY_GOAL] = {.name = "goal"},
};

const Figure *party_figure(const Party *party, int seat) {
    EACH_FIGURE(const Figure, figure, party) {
        if (figure->seat == seat) {
            return figure;
        }
    }
    return NULL;
}

int32_t party_side_points(const Party *party, int32_t side) {
    int32_t points = 0;
    EACH_FIGURE(const Figure, figure, party) {
        const bool is_favoured = party->format == FORMAT_ALL && round_is_little(figure);
        points += figure->side == side
                      ? figure->points + (is_favoured ? (figure->points + 1) / 2 : 0)
                      : 0;
    }
    return points;
}

static bool has_reached_goal(const Party *party) {
    return party_has_goal(party) && party_side_points(party, party->chaser) >= party->goal;
}

// Without a point, nobody leads a race for points.
static int32_t leaders_of(const Party *party) {
    int32_t most = 1;
    int32_t leaders = 0;
    EACH_FIGURE(const Figure, figure, party) {
        most = int_max(most, party_side_points(party, figure->side));
    }
    EACH_FIGURE(const Figure, figure, party) {
        const bool leads = party_has_goal(party)
                               ? (figure->side == party->chaser) == has_reached_goal(party)
                               : party_side_points(party, figure->side) == most;
        leaders |= leads << figure->seat;
    }
    return leaders;
}

static bool has_one_side_ahead(const Party *party) {
    int32_t sides = 0;
    EACH_FIGURE(const Figure, figure, party) {
        sides |= (party->leaders >> figure->seat & 1) << figure->side;
    }
    return seats_count(sides) == 1;
}

static bool is_time_up(const Party *party) {
    if (party_has_goal(party)) {
        return party->ticks >= (has_reached_goal(party) ? int_min(SHORTEST_TICKS, party->full_ticks)
                                                        : party->full_ticks);
    }
    return party->ticks >= party->full_ticks + (has_one_side_ahead(party) ? 0 : MOST_EXTRA_TICKS);
}

static void deal_seats(Party *party, int32_t seats) {
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (seats >> seat & 1) {
            const int32_t place = rng_below(&party->rng, party->figure_count + 1);
            party->figures[party->figure_count++] = party->figures[place];
            party->figures[place].seat = seat;
        }
    }
    EACH_FIGURE(Figure, figure, party) {
        const int32_t index = round_index_of(party, figure);
        const int32_t sides[] = {[FORMAT_ALL] = index,
                                 [FORMAT_PAIRS] = index >= party->figure_count / 2,
                                 [FORMAT_LONE] = index == 0 ? SIDE_LONE : SIDE_REST,
                                 [FORMAT_TOGETHER] = 0};
        figure->side = sides[party->format];
    }
}

// A mod's list may be short, and its last entry then serves the rounds that are left.
static const RoundTuning *tuning_of(const Party *party, const PartyTuning *tuning) {
    return &tuning->rounds[int_min(party->round, tuning->rounds_count - 1)];
}

void party_start(const PartyRound *const *rounds, Party *party, const PartyTuning *tuning,
                 const RunOptions *options) {
    Events unheard = {0};
    party->rng = rng_seeded(options->seed, RNG_RULES);
    party->round = options->stage - 1;
    const PartyRound *round = rounds[party->round];
    const RoundTuning *own = tuning_of(party, tuning);
    party->format = (int32_t)round->format;
    party->chaser = round->chaser;
    party->full_ticks = own->seconds * TICKS_PER_SECOND;
    deal_seats(party, options->seats);
    party->goal =
        fixed_between(own->pair_goal, own->goal, party->figure_count - 2, MAX_PLAYERS - 2);
    round->start(&(Turn){.party = party, .tuning = own, .events = &unheard});
    party->leaders = leaders_of(party);
}

static int32_t way_to_pointer(const PartyRound *round, const Figure *figure) {
    if (round->way_to) {
        return round->way_to(figure, figure->aim);
    }
    const Fixed across = figure->aim.x - figure->at.x;
    return int_abs(across) > NEAR_ENOUGH ? int_sign(across) : 0;
}

// With one switch, a walker turns at each press and fires by itself, and a sight moves by itself.
static void apply_assists(const PartyRound *round, const Party *party, Figure *figure,
                          unsigned buttons) {
    const bool has_switch = help_has(&figure->help, ASSIST_ONE_SWITCH);
    if (!has_switch && !help_has(&figure->help, ASSIST_AUTOFIRE)) {
        return;
    }
    const Advice advice = round->advise(
        &(Asker){.party = party, .figure = figure, .lapse_percent = 40, .salt = figure->seat});
    if (round->controls != CONTROLS_AIM) {
        figure->fires = (figure->fires && !has_switch) || advice.fires;
        if (has_switch) {
            figure->way = buttons_direction(help_walk(&figure->help, buttons, figure->at.x,
                                                      SWITCH_MARGIN, RIGHT_EDGE - SWITCH_MARGIN));
        }
        return;
    }
    if (has_switch) {
        const FixedPoint step = round_step_toward(figure->aim, advice.at, SWITCH_SPEED);
        figure->aim.x += step.x;
        figure->aim.y += step.y;
    }
    figure->fires |= help_has(&figure->help, ASSIST_AUTOFIRE) && advice.fires &&
                     party->ticks % AUTOFIRE_TICKS == 0 &&
                     points_within(figure->aim, advice.at, ON_TARGET);
}

static void take_input(const PartyRound *round, const Party *party, Figure *figure,
                       const TickInput *input) {
    const unsigned buttons = input->buttons[figure->seat];
    const TickPointer pointer = input->pointers[figure->seat];
    help_update(&figure->help, buttons);
    figure->fires = (buttons & ~(unsigned)figure->held & BUTTONS_FIRE) || (buttons & BUTTON_PRESS);
    figure->held = (int32_t)(buttons & BUTTONS_FIRE);
    figure->way = buttons_direction(buttons);
    if ((buttons & BUTTON_POINTER) && !help_has(&figure->help, ASSIST_ONE_SWITCH)) {
        figure->aim = (FixedPoint){fixed_from_int(int_min(pointer.x, PARTY_WIDTH)),
                                   fixed_from_int(int_min(pointer.y, PARTY_HEIGHT))};
        figure->way = figure->way ? figure->way : way_to_pointer(round, figure);
    }
    apply_assists(round, party, figure, buttons);
    if (figure_is_dazed(figure) || party->phase != ROUND_PLAYING) {
        figure->way = figure->fires = 0;
    }
    figure->daze_ticks -= figure->daze_ticks > 0;
    figure->rest_ticks -= figure->rest_ticks > 0;
}

static void enter_phase(const Turn *turn, RoundPhase phase) {
    turn->party->phase = (int32_t)phase;
    turn->party->phase_ticks = 0;
    events_emit(turn->events,
                (Event){.type = PARTY_PHASE, .player = NO_SEAT, .value = (int32_t)phase});
}

static void play(const PartyRound *round, const Turn *turn) {
    Party *party = turn->party;
    party->ticks++;
    round->step(turn);
    const int32_t leaders = leaders_of(party);
    if (leaders != party->leaders) {
        party->leaders = leaders;
        party->turning_ticks = party->ticks;
    }
    if (is_time_up(party)) {
        enter_phase(turn, ROUND_WON);
    }
}

void party_step(const PartyRound *const *rounds, Party *party, const PartyTuning *tuning,
                const TickInput *input, Events *events) {
    const PartyRound *round = rounds[party->round];
    const Turn turn = {.party = party, .tuning = tuning_of(party, tuning), .events = events};
    EACH_FIGURE(Figure, figure, party) {
        take_input(round, party, figure, input);
    }
    party->phase_ticks++;
    if (party->phase == ROUND_PLAYING) {
        play(round, &turn);
    } else if (party->phase == ROUND_READY && party->phase_ticks == PARTY_READY_TICKS) {
        enter_phase(&turn, ROUND_PLAYING);
    }
}

void party_hash(const void *state, Hash *hash) {
    const Party *party = state;
    hash_rng(hash, &party->rng);
    HASH_FIELDS(hash, party->round, party->format, party->chaser, party->goal, party->phase,
                party->phase_ticks, party->ticks, party->full_ticks, party->leaders,
                party->turning_ticks);
    EACH_FIGURE(const Figure, f, party) {
        HASH_FIELDS(hash, f->seat, f->side, f->at.x, f->at.y, f->speed.x, f->speed.y, f->way,
                    f->facing, f->aim.x, f->aim.y, f->fires, f->held, f->daze_ticks, f->rest_ticks,
                    f->hearts_used, f->points, f->load, f->timer);
        help_hash(hash, &f->help);
    }
    for (int i = 0; i < MOST_PROPS; i++) {
        const Prop *t = &party->props[i];
        if (t->kind) {
            HASH_FIELDS(hash, i, t->kind, t->owner, t->at.x, t->at.y, t->speed.x, t->speed.y,
                        t->value, t->timer);
        }
    }
}

RunStatus party_status(const void *state, const void *tuning) {
    static const char *const names[MAX_PLAYERS] = {"points1", "points2", "points3", "points4"};
    (void)tuning;
    const Party *party = state;
    const bool is_decided = party->phase == ROUND_WON;
    RunStatus status = {
        .outcome = is_decided && party->phase_ticks >= PARTY_RESULT_TICKS ? "decided" : NULL,
        .is_decided = is_decided,
        .variant = NO_VARIANT,
        .totals = {{.name = "winners", .value = is_decided ? party->leaders : 0},
                   {.name = "stage", .value = party->round + 1}}};
    for (int seat = MAX_PLAYERS - 1; seat >= 0; seat--) {
        const Figure *figure = party_figure(party, seat);
        const int32_t points = figure ? party_side_points(party, figure->side) : 0;
        status.totals[2 + seat] = (Total){.name = names[seat], .value = points};
        status.score = int_max(status.score, points);
        status.player_x = figure ? fixed_to_int(figure->at.x) : status.player_x;
    }
    return status;
}

// Finds something true to say of each entrant on the podium.
#include "shell/cup/cup.h"

static int wins_of(const Cup *cup, int entrant) {
    int wins = 0;
    for (int i = 0; i < cup->round; i++) {
        wins += cup->rounds[i].winners >> entrant & 1;
    }
    return wins;
}

// How many were ahead of them before that round.
static int place_before(const Cup *cup, int entrant, int round) {
    int ahead = 0;
    for (int other = 0; other < cup->entrant_count; other++) {
        int32_t lead = cup->entrants[other].points - cup->entrants[entrant].points;
        for (int i = round; i < cup->round; i++) {
            lead -= cup->rounds[i].earned[other] - cup->rounds[i].earned[entrant];
        }
        ahead += lead > 0;
    }
    return ahead;
}

static void improve(Praise *praise, int32_t number, int round) {
    if (number > praise->number) {
        praise->number = number;
        praise->round = round;
    }
}

// A praise whose number is 0 is not true of them.
static void find_all(const Cup *cup, int entrant, Praise all[PRAISE_KINDS]) {
    int streak = 0;
    bool was_last = false;
    for (int i = 0; i < cup->round; i++) {
        const CupRound *round = &cup->rounds[i];
        const bool has_played = round->players >> entrant & 1;
        const bool has_won = round->winners >> entrant & 1;
        const bool was_alone = round->loner >> entrant & 1;
        streak = has_played ? has_won * (streak + 1) : streak;
        was_last |= has_played && round->earned[entrant] <= (i == cup->round - 1 ? 2 : 1);
        improve(&all[PRAISE_FINAL], has_won && i > 0 && i == cup->round - 1, i);
        improve(&all[PRAISE_ALONE], has_won && was_alone, i);
        improve(&all[PRAISE_COMEBACK], place_before(cup, entrant, i) - cup_place(cup, entrant), i);
        improve(&all[PRAISE_STREAK], streak > 1 ? streak : 0, i);
        improve(&all[PRAISE_WIN], has_won, i);
        improve(&all[PRAISE_SCORE], round->scores[entrant], i);
        all[PRAISE_TEAMWORK].number += has_won && !was_alone && round->format != FORMAT_ALL;
        all[PRAISE_STAYING].number += has_played;
    }
    all[PRAISE_NEVER_LAST].number =
        !was_last && all[PRAISE_STAYING].number > 1 && cup->entrant_count >= MAX_PLAYERS;
    all[PRAISE_MOST_WINS].number = wins_of(cup, entrant) > 1 ? wins_of(cup, entrant) : 0;
    for (int other = 0; other < cup->entrant_count; other++) {
        if (other != entrant && wins_of(cup, other) >= wins_of(cup, entrant)) {
            all[PRAISE_MOST_WINS].number = 0;
        }
    }
}

// Those who came last have least to choose from, and so choose first.
void cup_praise(const Cup *cup, Praise praises[MOST_ENTRANTS]) {
    int order[MOST_ENTRANTS];
    unsigned given = 0;
    cup_order(cup, order);
    for (int i = cup->entrant_count - 1; i >= 0; i--) {
        Praise all[PRAISE_KINDS] = {0};
        find_all(cup, order[i], all);
        int kind = 0;
        while (kind < PRAISE_STAYING &&
               (all[kind].number == 0 || (kind < PRAISE_WIN && (given >> kind & 1)))) {
            kind++;
        }
        given |= 1U << kind;
        praises[order[i]] = all[kind];
        praises[order[i]].kind = (PraiseKind)kind;
    }
}

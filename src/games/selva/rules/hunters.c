// The players' guns in a mission: one shot for each press, and a reload when it is empty.
#include "games/selva/rules/mission_modules.h"

enum { SCARCE_ROUNDS = 2, SCARCE_SLOWNESS = 3, POUCH_ROUNDS = 3 };

int32_t hunters_capacity(const Mission *mission, const SelvaTuning *tuning) {
    return (mission->twist == TWIST_SCARCE ? SCARCE_ROUNDS : tuning->rounds) +
           POUCH_ROUNDS * mission->upgrades[UPGRADE_POUCH];
}

int32_t hunters_reload_ticks(const Mission *mission, const SelvaTuning *tuning) {
    const int32_t ticks =
        fixed_ticks(tuning->reload_time) * (mission->twist == TWIST_SCARCE ? SCARCE_SLOWNESS : 1);
    return int_max(1, ticks / (1 + 2 * mission->upgrades[UPGRADE_RELOAD]));
}

// The little ones may try again.
static bool has_one_shot(const MissionStep *step) {
    return step->brief->task == TASK_ONE_SHOT && !step->mission->peques;
}

void hunters_load(const MissionStep *step) {
    for (Hunter *hunter = step->mission->hunters; hunter < step->mission->hunters + HUNTERS;
         hunter++) {
        hunter->rounds = has_one_shot(step) ? 1 : hunters_capacity(step->mission, step->tuning);
        hunter->reloading = 0;
    }
}

// In a duel, Peques cannot make the things larger, and gives that seat the wider reach instead.
Fixed hunters_radius(const Mission *mission, int seat, Fixed radius) {
    const Aide *aide = &mission->hunters[seat].aide;
    radius += radius * mission->upgrades[UPGRADE_WIDE] / 9;
    return aide_radius(aide, help_has(&aide->help, ASSIST_PEQUES) && !mission->peques
                                 ? radius + radius / 2
                                 : radius);
}

static MissionShot *free_shot(Hunter *hunter) {
    for (MissionShot *shot = hunter->shots; shot < hunter->shots + MISSION_SHOTS; shot++) {
        if (shot->ticks_left == 0) {
            return shot;
        }
    }
    return NULL;
}

bool hunters_are_spent(const MissionStep *step) {
    bool spent = has_one_shot(step);
    for (const Hunter *hunter = step->mission->hunters; hunter < step->mission->hunters + HUNTERS;
         hunter++) {
        spent &= !hunter->plays || (hunter->rounds == 0 && hunter->shots[0].ticks_left == 0);
    }
    return spent;
}

static void fire(const MissionStep *step, int seat, FixedPoint at) {
    Hunter *hunter = &step->mission->hunters[seat];
    MissionShot *shot = free_shot(hunter);
    if (hunter->rounds == 0 || !shot) {
        events_emit(step->events, (Event){.type = SELVA_EMPTY, .player = seat});
        return;
    }
    *shot =
        (MissionShot){.x = at.x, .y = at.y, .ticks_left = fixed_ticks(step->tuning->flight_time)};
    hunter->fired++;
    events_emit(step->events,
                (Event){.type = SELVA_SHOT, .player = seat, .x = shot->x, .y = shot->y});
    if (--hunter->rounds == 0 && !has_one_shot(step)) {
        hunter->reloading = hunters_reload_ticks(step->mission, step->tuning);
        events_emit(step->events, (Event){.type = SELVA_RELOAD, .player = seat});
    }
}

static void aim_and_fire(const MissionStep *step, const TickInput *input, int seat) {
    Hunter *hunter = &step->mission->hunters[seat];
    Marks marks;
    FixedPoint at;
    marks.count = 0;
    if (aide_aims(&hunter->aide)) {
        arena_list_marks(step, seat, &marks);
    }
    if (aide_step(&hunter->aide, &marks, hunter->rounds > 0, input, seat, &at)) {
        fire(step, seat, twist_landing(step->mission, seat, at));
    }
}

static void land(const MissionStep *step, int seat, const MissionShot *shot) {
    Hunter *hunter = &step->mission->hunters[seat];
    if (!arena_take_shot(step, seat, (FixedPoint){shot->x, shot->y})) {
        return;
    }
    hunter->hits++;
    if (step->mission->twist == TWIST_SCARCE) {
        hunter->rounds = int_min(hunter->rounds + 1, hunters_capacity(step->mission, step->tuning));
        hunter->reloading = 0;
    }
}

void hunters_step(const MissionStep *step, const TickInput *input) {
    const bool playing = step->mission->phase == ROUND_PLAYING;
    for (int seat = 0; seat < HUNTERS; seat++) {
        Hunter *hunter = &step->mission->hunters[seat];
        for (MissionShot *shot = hunter->shots; shot < hunter->shots + MISSION_SHOTS; shot++) {
            if (shot->ticks_left > 0 && --shot->ticks_left == 0 && playing) {
                land(step, seat, shot);
            }
        }
        if (hunter->reloading > 0 && --hunter->reloading == 0) {
            hunter->rounds = hunters_capacity(step->mission, step->tuning);
        }
        if (playing && hunter->plays) {
            aim_and_fire(step, input, seat);
        } else if (!hunter->plays && !mission_is_decided(step->mission) &&
                   (input->buttons[seat] & BUTTON_START)) {
            hunter->plays = true;
            events_emit(step->events, (Event){.type = EVENT_JOIN, .player = seat});
        }
    }
}

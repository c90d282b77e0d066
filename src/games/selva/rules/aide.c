#include "games/selva/rules/selva.h"

enum { DWELL_TICKS = TICKS_PER_SECOND, AUTOFIRE_TICKS = 24, EDGE = 20 };

void marks_add(Marks *marks, Mark mark) {
    if (marks->count < MOST_MARKS && mark.at.x > FIXED(EDGE) &&
        mark.at.x < FIXED(SELVA_WIDTH - EDGE) && mark.at.y > FIXED(EDGE) &&
        mark.at.y < FIXED(SELVA_HEIGHT - EDGE)) {
        marks->list[marks->count++] = mark;
    }
}

// The one with the lowest id from `least` up or, if there is none, the lowest of all.
static const Mark *mark_from(const Marks *marks, int32_t least) {
    const Mark *found = NULL;
    for (const Mark *mark = marks->list; mark < marks->list + marks->count; mark++) {
        if (!found || (uint32_t)(mark->id - least) < (uint32_t)(found->id - least)) {
            found = mark;
        }
    }
    return found;
}

static void scan(Aide *aide, const Marks *marks) {
    const bool moves_on =
        ++aide->dwell_ticks >= (aide->is_on_wanted ? DWELL_TICKS : DWELL_TICKS * 2 / 3);
    const Mark *mark = mark_from(marks, aide->mark + moves_on);
    if (!mark || mark->id != aide->mark || moves_on) {
        aide->dwell_ticks = 0;
    }
    aide->mark = mark ? mark->id : 0;
    aide->is_on_wanted = mark && mark->is_wanted;
    if (mark) {
        aide->sight = mark->at;
    }
}

static bool is_on_wanted(const Aide *aide, const Marks *marks, FixedPoint at) {
    bool is_on = false;
    for (const Mark *mark = marks->list; mark < marks->list + marks->count; mark++) {
        is_on |= mark->is_wanted && fixed_within(mark->at.x - at.x, mark->at.y - at.y,
                                                 aide_radius(aide, mark->radius));
    }
    return is_on;
}

bool aide_step(Aide *aide, const Marks *marks, bool is_loaded, const TickInput *input, int seat,
               FixedPoint *at) {
    bool fires = (input->buttons[seat] & BUTTON_PRESS) != 0;
    *at = (FixedPoint){fixed_from_int(input->pointers[seat].x - SELVA_POINTER_MARGIN),
                       fixed_from_int(input->pointers[seat].y - SELVA_POINTER_MARGIN)};
    if (!aide_aims(aide)) {
        return fires;
    }
    if (help_has(&aide->help, ASSIST_ONE_SWITCH)) {
        scan(aide, marks);
        *at = aide->sight;
        fires &= aide->mark != 0;
    }
    aide->rest_ticks -= aide->rest_ticks > 0;
    fires |= help_has(&aide->help, ASSIST_AUTOFIRE) && is_loaded && aide->rest_ticks == 0 &&
             is_on_wanted(aide, marks, *at);
    if (fires) {
        aide->rest_ticks = AUTOFIRE_TICKS;
        aide->dwell_ticks = 0;
    }
    return fires;
}

void aide_hash(Hash *hash, const Aide *aide) {
    help_hash(hash, &aide->help);
    if (aide->mark || aide->sight.x || aide->sight.y || aide->is_on_wanted || aide->dwell_ticks ||
        aide->rest_ticks) {
        HASH_FIELDS(hash, aide->is_on_wanted, aide->mark, aide->sight.x, aide->sight.y,
                    aide->dwell_ticks, aide->rest_ticks);
    }
}

uint16_t aide_press(const Aide *aide, int32_t reaction_ticks) {
    return aide->is_on_wanted && aide->dwell_ticks >= reaction_ticks ? BUTTON_PRESS : 0;
}

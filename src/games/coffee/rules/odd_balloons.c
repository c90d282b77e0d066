// The balloons that change how many there are without being shot: hives and jellies.
#include "games/coffee/rules/modules.h"

enum { MOST_ABOUT = 14 };    // With this many balloons in the room, a hive lets no more out.
enum { SETTING_TICKS = 70 }; // A jelly this young does not join another, or none would ever split.

// It crosses the room as a floater does, but keeps its height.
void hive_hover(Balloon *hive, const CoffeeTuning *tuning, Fixed time) {
    hive->fall = 0;
    balloon_move(hive, tuning, time / 2);
    hive->y = hive->lane;
}

void hive_hatch(const Step *step, const Balloon *hive) {
    const int32_t period = fixed_ticks(step->tuning->rooms.hive_time);
    if (hive->age % period == 0 && step->game->balloon_count < MOST_ABOUT) {
        const FixedPoint door = {hive->x, hive->y + balloon_radius(hive)};
        balloons_add(step->game, (Balloon){.kind = BALLOON_FLOATER,
                                           .size = 1,
                                           .x = door.x,
                                           .y = door.y,
                                           .direction = hive->age / period % 2 ? 1 : -1});
        emit_at(step, COFFEE_HATCH, 0, door);
    }
}

// Only those that are well above the players' heads join, so that none swells into anyone.
static bool can_merge(const Step *step, const Balloon *balloon) {
    return balloon->kind == BALLOON_JELLY && balloon->size < LARGEST_ODD &&
           balloon->age >= SETTING_TICKS && balloon->y < coffee_floor(step->tuning) - FIXED(48);
}

// At most one pair joins on a tick.
void jellies_merge(const Step *step) {
    Coffee *game = step->game;
    for (int i = 0; i < game->balloon_count; i++) {
        Balloon *one = &game->balloons[i];
        for (int j = i + 1; can_merge(step, one) && j < game->balloon_count; j++) {
            const Balloon *other = &game->balloons[j];
            if (can_merge(step, other) && other->size == one->size &&
                fixed_within(other->x - one->x, other->y - one->y, 2 * balloon_radius(one))) {
                one->size++;
                one->age = 0;
                emit_at(step, COFFEE_MERGE, 0, balloon_place(one));
                balloons_remove(game, j);
                return;
            }
        }
    }
}

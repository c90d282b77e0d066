#include "engine/input/bursts.h"

enum { LONGEST_PAUSE_TICKS = 60 }; // Presses that are further apart have no rhythm.
static const float REACH = 48;     // Points, within which two presses are in one place.

static bool has_rested(const Burst *burst) {
    return burst->idle_ticks > (burst->source.is_urgent
                                    ? BURST_URGENT_REST_TICKS
                                    : int_max(BURST_REST_TICKS, burst->pause_ticks * 3 / 2));
}

void bursts_new_screen(Bursts *bursts, bool is_unasked) {
    for (int i = 0; i < MOST_BURSTS; i++) {
        Burst *burst = &bursts->list[i];
        if (has_rested(burst) || (burst->source.is_group && !is_unasked)) {
            *burst = (Burst){0};
        }
        burst->is_stale = burst->source.control != 0;
        burst->has_asked = i == bursts->latest && !is_unasked;
    }
    bursts->screen_ticks = 0;
    bursts->is_unasked = is_unasked;
}

void bursts_begin_tick(Bursts *bursts) {
    bursts->screen_ticks = int_min(bursts->screen_ticks + 1, BURST_REST_TICKS);
    for (Burst *burst = bursts->list; burst < bursts->list + MOST_BURSTS; burst++) {
        burst->idle_ticks += burst->source.control != 0;
        if (has_rested(burst) && (burst->is_stale || burst->idle_ticks > LONGEST_PAUSE_TICKS)) {
            *burst = (Burst){0};
        }
    }
}

// A new one takes a free slot, or else that of the one that has been idle longest.
static Burst *burst_of(Bursts *bursts, BurstSource source) {
    Burst *spare = bursts->list;
    for (Burst *burst = bursts->list; burst < bursts->list + MOST_BURSTS; burst++) {
        const Point apart = {burst->source.place.x - source.place.x,
                             burst->source.place.y - source.place.y};
        if (burst->source.control == source.control && point_length(apart) < REACH) {
            return burst;
        }
        if (spare->source.control &&
            (!burst->source.control || burst->idle_ticks > spare->idle_ticks)) {
            spare = burst;
        }
    }
    *spare = (Burst){.source = source};
    return spare;
}

static void end_the_others(Bursts *bursts, const Burst *kept) {
    for (Burst *burst = bursts->list; burst < bursts->list + MOST_BURSTS; burst++) {
        const bool is_let_go = burst->idle_ticks > 1;
        if (burst != kept && is_let_go && !burst->source.is_group &&
            !(burst->is_stale && bursts->is_unasked)) {
            *burst = (Burst){0};
        }
    }
}

Freshness bursts_note(Bursts *bursts, BurstSource source, bool is_press, bool in_play) {
    Burst *burst = burst_of(bursts, source);
    if (is_press) {
        burst->is_stale |=
            bursts->is_unasked && bursts->screen_ticks < BURST_REACTION_TICKS && !source.is_urgent;
        burst->is_stale |= source.is_in_stale_group;
        burst->source.place = source.place;
    }
    if (is_press && !burst->is_stale) {
        burst->pause_ticks = int_max(burst->idle_ticks, burst->pause_ticks * 7 / 8);
    }
    if (is_press && !source.is_group) {
        bursts->latest = (int)(burst - bursts->list);
        if (!burst->is_stale && !in_play) {
            end_the_others(bursts, burst);
        }
    }
    burst->idle_ticks = 0;
    if (!burst->is_stale) {
        return BURST_FRESH;
    }
    return burst->has_asked && bursts->screen_ticks < BURST_REST_TICKS ? BURST_ECHO : BURST_STALE;
}

bool bursts_are_restless(const Bursts *bursts) {
    bool is_restless = false;
    for (int i = 0; i < MOST_BURSTS; i++) {
        is_restless |= bursts->list[i].is_stale;
    }
    return is_restless;
}

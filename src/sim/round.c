#include "sim/round.h"

FixedPoint round_step_toward(FixedPoint from, FixedPoint to, Fixed length) {
    const Fixed apart = int_max(points_apart(from, to), int_max(length, 1));
    return (FixedPoint){fixed_scale(to.x - from.x, length, apart),
                        fixed_scale(to.y - from.y, length, apart)};
}

bool round_is_due(const Turn *turn) {
    return (turn->party->ticks - 1) % fixed_ticks(turn->tuning->gap) == 0;
}

Fixed round_speed(const Turn *turn) {
    return fixed_per_tick(turn->tuning->speed);
}

FixedPoint round_anywhere(const Turn *turn, FixedPoint from, FixedPoint to) {
    const Fixed x = rng_between(&turn->party->rng, from.x, to.x);
    const Fixed y = rng_between(&turn->party->rng, from.y, to.y);
    return (FixedPoint){x, y};
}

void round_emit(const Turn *turn, int type, const Figure *figure, FixedPoint at) {
    events_emit(
        turn->events,
        (Event){.type = type, .player = figure ? figure->seat : NO_SEAT, .x = at.x, .y = at.y});
}

void round_score(const Turn *turn, Figure *figure, int32_t points, FixedPoint at) {
    points = int_max(points, -figure->points);
    figure->points += points;
    if (points != 0) {
        events_emit(turn->events, (Event){.type = PARTY_SCORE,
                                          .player = figure->seat,
                                          .value = points,
                                          .x = at.x,
                                          .y = at.y});
    }
}

void round_line_up(Party *party, Fixed left, Fixed right, Fixed y) {
    EACH_FIGURE(Figure, figure, party) {
        const Fixed x =
            fixed_between(left, right, round_index_of(party, figure), party->figure_count - 1);
        figure->at = figure->aim = (FixedPoint){x, y};
        figure->facing = x < MIDDLE_X ? 1 : -1;
    }
}

Fixed round_reach(const Figure *figure, Fixed length) {
    return help_reaches(&figure->help) ? length + length / 3 : length;
}

Fixed round_pace(const Turn *turn, const Figure *figure) {
    const Fixed pace = fixed_per_tick(turn->tuning->pace);
    return help_has(&figure->help, ASSIST_PEQUES | ASSIST_REACH) ? pace + pace / 8 : pace;
}

void round_walk(Figure *figure, Fixed pace, Fixed grip, Fixed least, Fixed most) {
    figure->speed.x += fixed_mul(figure->way * pace - figure->speed.x, grip);
    const Fixed wanted = figure->at.x + figure->speed.x;
    figure->at.x = int_clamp(wanted, least, most);
    if (figure->at.x != wanted) {
        figure->speed.x = 0;
    }
    if (figure->way) {
        figure->facing = figure->way;
    }
}

void round_jostle(Party *party, Fixed width, Fixed shove) {
    EACH_FIGURE(Figure, figure, party) {
        for (Figure *other = party->figures; other < figure; other++) {
            const Fixed overlap = int_min(width - int_abs(figure->at.x - other->at.x), 2 * shove);
            if (overlap > 0 && int_abs(figure->at.y - other->at.y) < FIXED(39)) {
                const Fixed way = figure->at.x < other->at.x ? -overlap / 2 : overlap / 2;
                figure->at.x += way;
                other->at.x -= way;
            }
        }
    }
}

bool round_fall(Figure *figure, Fixed gravity, Fixed ground) {
    figure->speed.y += gravity;
    figure->at.y += figure->speed.y;
    const bool lands = figure->at.y >= ground && figure->speed.y >= 0;
    if (lands) {
        figure->at.y = ground;
        figure->speed.y = 0;
    }
    return lands;
}

bool round_fires(Figure *figure, int32_t rest_ticks) {
    const bool fires = figure->fires && figure->rest_ticks == 0;
    if (fires) {
        figure->rest_ticks = rest_ticks;
    }
    return fires;
}

bool round_daze(const Turn *turn, Figure *figure, int32_t ticks) {
    if (figure->daze_ticks > 0) {
        return false;
    }
    if (help_has(&figure->help, ASSIST_HEARTS) && figure->hearts_used < SPARE_HEARTS) {
        figure->hearts_used++;
        figure->daze_ticks = SAFE_TICKS;
        round_emit(turn, PARTY_BUMP, figure, figure->at);
        return false;
    }
    figure->daze_ticks = SAFE_TICKS + (round_is_little(figure) ? ticks / 2 : ticks);
    round_emit(turn, PARTY_DAZE, figure, figure->at);
    return true;
}

const Figure *round_nearest_rival(const Party *party, const Figure *figure) {
    const Figure *nearest = NULL;
    EACH_FIGURE(const Figure, other, party) {
        if (other->side != figure->side &&
            (!nearest ||
             points_apart(other->at, figure->at) < points_apart(nearest->at, figure->at))) {
            nearest = other;
        }
    }
    return nearest;
}

Prop *round_add(Party *party, int32_t kind, FixedPoint at, FixedPoint speed) {
    EACH_PROP(Prop, place, party, 0) {
        *place = (Prop){.kind = kind, .owner = NOBODY, .at = at, .speed = speed};
        return place;
    }
    return NULL;
}

int round_count(const Party *party, int32_t kind) {
    int count = 0;
    EACH_PROP(const Prop, prop, party, kind) {
        count++;
    }
    return count;
}

// Squares are compared, since a root for every prop would cost more than the rest of a tick.
Prop *round_nearest(const Party *party, int32_t kind, FixedPoint to) {
    const Prop *nearest = NULL;
    int64_t least = INT64_MAX;
    EACH_PROP(const Prop, prop, party, kind) {
        const int64_t across = prop->at.x - to.x;
        const int64_t down = prop->at.y - to.y;
        if (across * across + down * down < least) {
            least = across * across + down * down;
            nearest = prop;
        }
    }
    return (Prop *)nearest;
}

Prop *round_shot_at(Party *party, const Figure *figure, int32_t kind, Fixed radius) {
    Prop *prop = round_nearest(party, kind, figure->aim);
    return prop && points_within(prop->at, figure->aim, round_reach(figure, radius)) ? prop : NULL;
}

void prop_move(Prop *prop, Fixed gravity) {
    prop->speed.y += gravity;
    prop->at.x += prop->speed.x;
    prop->at.y += prop->speed.y;
}

void prop_keep_in(Prop *prop, Fixed margin) {
    if (prop->at.x < margin || prop->at.x > RIGHT_EDGE - margin) {
        prop->speed.x = int_abs(prop->speed.x) * (prop->at.x < MIDDLE_X ? 1 : -1);
    }
}

FixedPoint prop_ahead(const Prop *prop, int32_t ticks) {
    const Fixed x = int_abs(prop->at.x + prop->speed.x * ticks);
    return (FixedPoint){RIGHT_EDGE - int_abs(RIGHT_EDGE - x), prop->at.y + prop->speed.y * ticks};
}

int32_t round_whim(const Asker *asker, int32_t occasion, int32_t count) {
    Rng rng = rng_seeded((uint32_t)asker->salt + 7919U * (uint32_t)occasion, RNG_BOT);
    return rng_below(&rng, count);
}

bool round_lapses(const Asker *asker, int32_t ticks) {
    return round_whim(asker, asker->party->ticks / ticks, 100) < 2 * asker->lapse_percent;
}

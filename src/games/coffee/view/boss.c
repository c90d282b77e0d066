// Draws a boss and its attacks, and marks in red every place that is about to hurt.
#include "engine/motion.h"
#include "games/coffee/view/view.h"

enum { POSE_IDLE, POSE_WARN = 2, POSE_ATTACK, POSE_HURT, POSES };
enum { WEAK_SHUT, WEAK_OPEN, WEAK_STRUCK = 4 };
enum { LIGHTNING_LOOK = 2 }; // Each boss has its own pillar, and the third's is lightning.

#define ALARM 0xff2838ffU

static float floor_of(const Match *match) {
    return fixed_to_float(coffee_floor(coffee_tuning(match)));
}

static int pose_of(const Match *match) {
    const Boss *boss = &coffee_state(match)->room.boss;
    switch (boss->state) {
    case BOSS_WARNING:
        return POSE_WARN;
    case BOSS_STRIKING:
        return POSE_ATTACK;
    case BOSS_BREAKING:
    case BOSS_DYING:
        return POSE_HURT;
    default:
        return ((const CoffeeView *)match->view)->boss_hurt > 3 ? POSE_HURT
                                                                : POSE_IDLE + match->ticks / 8 % 2;
    }
}

void coffee_draw_boss(const Match *match, const Media *media) {
    const RoomTuning *tuning = &coffee_tuning(match)->rooms;
    const Boss *boss = &coffee_state(match)->room.boss;
    const Boss *before = &((const Coffee *)(const void *)&match->before)->room.boss;
    const int hurt = ((const CoffeeView *)match->view)->boss_hurt;
    if (boss->state == BOSS_ABSENT) {
        return;
    }
    const bool shudders = boss->state >= BOSS_BREAKING || boss->state == BOSS_WARNING;
    const float back = before->state == BOSS_ABSENT ? 0 : 1 - media->blend;
    const Point offset = {fixed_to_float(before->x - boss->x) * back +
                              (shudders ? 1.5F * wave((float)match->ticks, 4) : 0),
                          fixed_to_float(before->y - boss->y) * back +
                              1.5F * wave((float)match->ticks, 70)};
    const Point at = {roundf(fixed_to_float(boss->x) + offset.x),
                      roundf(fixed_to_float(boss->y) + offset.y)};
    gfx_sprite(
        media->gfx, phrase("coffee/boss%d", (int)boss->kind + 1).text,
        (Sprite){.x = at.x,
                 .y = at.y,
                 .frame = boss->phase * POSES + pose_of(match),
                 .flash = boss->state == BOSS_DYING
                              ? 0.9F * progress((float)boss->ticks, BOSS_DYING_TICKS - 50, 50)
                              : 0.03F * (float)hurt});
    FixedPoint points[2];
    const int count = boss_weak_points(boss, tuning, points);
    const int open_frame = hurt > 3 ? WEAK_STRUCK : WEAK_OPEN + match->ticks / 6 % 3;
    for (int i = 0; i < count; i++) {
        gfx_sprite(media->gfx, "coffee/weak-point",
                   (Sprite){.x = at.x + fixed_to_float(points[i].x - boss->x),
                            .y = at.y + fixed_to_float(points[i].y - boss->y),
                            .frame = boss_is_open(boss, tuning) ? open_frame : WEAK_SHUT});
    }
}

static float pulse(const Match *match) {
    return 0.8F + 0.2F * wave((float)match->ticks, 24);
}

// A stretch of floor striped red and white, with a glow above it that is `height` tall.
static void mark_floor(const Match *match, Gfx *gfx, float from, float to, float height) {
    const float floor = floor_of(match);
    gfx_fill(gfx, (Rect){from, floor - height, to - from, height},
             colour_alpha(ALARM, 0.42F * pulse(match)));
    gfx_fill(gfx, (Rect){from, floor - 3, to - from, 9}, INK);
    gfx_fill(gfx, (Rect){from, floor - 2, to - from, 7}, ALARM);
    for (int x = (int)from / 8 * 8; (float)x + 4 <= to; x += 8) {
        if ((float)x >= from) {
            gfx_fill(gfx, (Rect){(float)x, floor - 2, 4, 7}, colour_alpha(WHITE, pulse(match)));
        }
    }
}

// A dotted line along a straight flight, and a mark under all of it that is low enough to hurt.
static void mark_flight(const Match *match, Gfx *gfx, FixedPoint from, FixedPoint speed) {
    const Point start = {fixed_to_float(from.x), fixed_to_float(from.y)};
    const float drop = floor_of(match) - start.y;
    const float slope = (float)speed.x / (float)int_max(1, speed.y);
    const float lands = start.x + drop * slope;
    const float at_head_height =
        lands - fixed_to_float(coffee_tuning(match)->player.height) * slope;
    for (int y = match->ticks / 2 % 12; (float)y < drop && speed.x != 0; y += 12) {
        const Rect dot = rect_around(roundf(mix(start.x, lands, (float)y / drop)),
                                     roundf(start.y) + (float)y, 2, 2);
        gfx_fill(gfx, rect_grown(dot, 1), ALARM);
        gfx_fill(gfx, dot, WHITE);
    }
    mark_floor(match, gfx, roundf(clamp(fminf(lands, at_head_height), 0, CANVAS_WIDTH)) - 8,
               roundf(clamp(fmaxf(lands, at_head_height), 0, CANVAS_WIDTH)) + 8, 10);
}

static void mark_column(const Match *match, Gfx *gfx, const Threat *threat) {
    const float x = roundf(fixed_to_float(threat->x));
    const float half_width = fixed_to_float(threat_half_width(threat));
    const float end = roundf(x + fixed_to_float(threat->speed_x) * (float)threat->life);
    if (threat->speed_x != 0) {
        mark_floor(match, gfx, fminf(x, end) - half_width, fmaxf(x, end) + half_width, 10);
    }
    for (int step = 24 + match->ticks % 24; (float)step < fabsf(end - x); step += 24) {
        text_draw(gfx, end > x ? "▶" : "◀",
                  (Text){.x = x + copysignf((float)step, end - x),
                         .y = floor_of(match) - 42,
                         .font = FONT,
                         .colour = RED,
                         .outline = INK});
    }
    if (threat->wait > 0) {
        mark_floor(match, gfx, x - half_width, x + half_width, floor_of(match));
        gfx_sprite(gfx, "coffee/warning",
                   (Sprite){.x = x, .y = floor_of(match) - 56, .frame = !blink(match->ticks, 24)});
    }
}

static void mark_blast(const Match *match, Gfx *gfx, const Balloon *bomb) {
    enum { DOTS = 32 };
    const float radius = fixed_to_float(coffee_tuning(match)->rooms.blast_radius);
    for (int i = 0; i < DOTS; i++) {
        const float angle = TURN * ((float)i + (float)(match->ticks % 16) / 16) / DOTS;
        const Rect dot = rect_around(roundf(fixed_to_float(bomb->x) + radius * cosf(angle)),
                                     roundf(fixed_to_float(bomb->y) + radius * sinf(angle)), 2, 2);
        gfx_fill(gfx, rect_grown(dot, 1), INK);
        gfx_fill(gfx, dot, i % 2 ? RED : YELLOW);
    }
}

void coffee_draw_warnings(const Match *match, const Media *media) {
    const Coffee *game = coffee_state(match);
    const Room *room = &game->room;
    for (const Threat *threat = room->threats; threat < room->threats + room->threat_count;
         threat++) {
        if (threat->kind == THREAT_SHOT) {
            mark_flight(match, media->gfx, (FixedPoint){threat->x, threat->y},
                        (FixedPoint){threat->speed_x, threat->speed_y});
        } else {
            mark_column(match, media->gfx, threat);
        }
    }
    for (const Balloon *balloon = game->balloons; balloon < game->balloons + game->balloon_count;
         balloon++) {
        if (balloon->kind == BALLOON_BOMB && balloon->timer > 0) {
            mark_blast(match, media->gfx, balloon);
        } else if (balloon->kind == BALLOON_SEEKER && balloon->stance != SEEKER_STALKING) {
            mark_flight(match, media->gfx, (FixedPoint){balloon->x, balloon->y},
                        (FixedPoint){balloon->drift, balloon->fall});
        }
    }
}

void coffee_draw_threats(const Match *match, const Media *media) {
    const Room *room = &coffee_state(match)->room;
    const float back = match_is_over(match) ? 0 : 1 - media->blend;
    for (const Threat *threat = room->threats; threat < room->threats + room->threat_count;
         threat++) {
        const float moved_back = threat->wait > 0 ? 0 : back;
        Sprite sprite = {
            .x = fixed_to_float(threat->x) - fixed_to_float(threat->speed_x) * moved_back,
            .y = fixed_to_float(threat->y) - fixed_to_float(threat->speed_y) * moved_back};
        if (threat->kind == THREAT_SHOT && (threat->wait == 0 || threat->speed_x == 0)) {
            sprite.frame = room->boss.kind * 2 + match->ticks / 5 % 2;

            gfx_sprite(media->gfx, "coffee/boss-shot", sprite);
        } else if ((threat->kind == THREAT_COLUMN || threat->kind == THREAT_LIGHTNING) &&
                   threat->wait == 0) {
            const int look = threat->kind == THREAT_LIGHTNING ? LIGHTNING_LOOK : room->boss.kind;
            sprite.frame = look * 3 + match->ticks / 4 % 3;
            for (int y = (int)floor_of(match) - TILE_SIZE / 2; y > 0; y -= TILE_SIZE) {
                sprite.y = (float)y;
                gfx_sprite(media->gfx, "coffee/boss-column", sprite);
            }
        }
    }
}

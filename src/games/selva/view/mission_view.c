// Puts the layers of a mission's picture in order.
#include "games/selva/view/mission_view.h"

#include "engine/motion.h"

enum { BLOWING_UP_TICKS = 110 };

static void draw_machine(const Match *match, const Media *media) {
    const Mission *mission = mission_of(match);
    const Brief *brief = brief_of(match);
    const Arena *arena = &mission->arenas[0];
    const float wince = ((const SelvaView *)match->view)->points_bump;
    const bool playing = mission->phase == ROUND_PLAYING;
    const Fixed time =
        arena->time -
        (playing ? (Fixed)((1 - media->blend) * (float)mission_tempo(mission, brief)) : 0);
    const float dying = mission->phase == ROUND_WON
                            ? progress((float)mission->phase_ticks, 0, BLOWING_UP_TICKS)
                            : 0;
    const float shudder = (3 * wince + 8 * dying) * wave((float)match->ticks, 5);
    const Point at = point_of(machine_place(brief, time));
    const Point core = point_of(machine_core(arena, brief, time));
    if (dying == 1 || mission->phase == ROUND_READY) {
        return;
    }
    gfx_sprite(media->gfx, phrase("selva/machine%d", (int)brief->place).text,
               (Sprite){.x = at.x + shudder,
                        .y = at.y + 40 * dying,
                        .angle = 0.04F * dying,
                        .flash = 0.25F * wince + 0.6F * dying,
                        .tint = colour_mix(WHITE, 0xc89888ff,
                                           (float)arena->progress / (float)mission->needed)});
    if (playing) {
        gfx_sprite(media->gfx, "selva/core",
                   (Sprite){.x = core.x + shudder,
                            .y = core.y,
                            .grow = ease_back(progress((float)arena->socket_ticks, 0, 10)) - 1 +
                                    0.08F * wave((float)match->ticks, 30)});
        mission_draw_shield(media->gfx, core, 120, twist_shield(mission, time));
    }
}

static void draw_arena(const Match *match, const Media *media, const Arena *arena) {
    Gfx *gfx = media->gfx;
    Rect bounds = {(float)arena->left, -FRAME_OVERLAP, (float)arena->width,
                   SELVA_HEIGHT + 2 * FRAME_OVERLAP};
    if (arena->width == SELVA_WIDTH) {
        bounds = rect_grown((Rect){0, 0, SELVA_WIDTH, SELVA_HEIGHT}, FRAME_OVERLAP);
    }
    gfx_push(gfx, (Space){.scale = 1});
    gfx_clip(gfx, bounds);
    mission_draw_things(match, media, arena);
    gfx_pop(gfx);
}

Magazine mission_magazine(const Match *match, int seat) {
    const Mission *mission = mission_of(match);
    const bool has_one_shot = brief_of(match)->task == TASK_ONE_SHOT && !mission->peques;
    return (Magazine){.capacity = has_one_shot ? 1 : hunters_capacity(mission, selva_tuning(match)),
                      .rounds = mission->hunters[seat].rounds,
                      .reloading = mission->hunters[seat].reloading,
                      .reload_ticks = hunters_reload_ticks(mission, selva_tuning(match))};
}

// Its sight is white, with a little ghost beside it, and its shot is a puff where it lands.
static void draw_ghost(const Match *match, const Media *media, int seat) {
    const SightView *sight = &((const SelvaView *)match->view)->ghost_sights[seat];
    const Hunter *hunter = &mission_of(match->ghost)->hunters[seat];
    if (!hunter->plays || match->ghost->run.status.outcome) {
        return;
    }
    for (const MissionShot *shot = hunter->shots; shot < hunter->shots + MISSION_SHOTS; shot++) {
        const Point at = point_of((FixedPoint){shot->x, shot->y});
        if (shot->ticks_left > 0) {
            gfx_sprite(media->gfx, "selva/puff",
                       (Sprite){.x = at.x, .y = at.y, .width = 110, .fade = GHOST_FADE});
        }
    }
    const Point at = {mix(sight->before.x, sight->now.x, media->blend),
                      mix(sight->before.y, sight->now.y, media->blend)};
    gfx_sprite(media->gfx, selva_sight_picture(seat),
               (Sprite){.x = at.x, .y = at.y, .width = 84, .flash = 1, .fade = GHOST_FADE});
    text_draw(
        media->gfx, "👻",
        (Text){
            .x = at.x + 38, .y = at.y - 38, .size = 44, .outline = BARK, .fade = GHOST_FADE / 2});
}

static const char *shot_picture(const Match *match) {
    if (mission_of(match)->twist == TWIST_SPLASH) {
        return "selva/party-coconut";
    }
    return brief_of(match)->task == TASK_FIRE ? "selva/drop" : "selva/bullet";
}

static void draw_hunter(const Match *match, const Media *media, int seat, Space field, Rect seen) {
    const Hunter *hunter = &mission_of(match)->hunters[seat];
    const int32_t task = brief_of(match)->task;
    const float flight = (float)fixed_ticks(selva_tuning(match)->flight_time);
    for (const MissionShot *shot = hunter->shots; shot < hunter->shots + MISSION_SHOTS; shot++) {
        if (shot->ticks_left > 0 && task != TASK_PHOTO && task != TASK_ONE_SHOT) {
            selva_draw_shot(media->gfx, shot_picture(match),
                            point_of((FixedPoint){shot->x, shot->y}), seen,
                            1 - ((float)shot->ticks_left - media->blend) / flight, 0);
        }
    }
    selva_draw_gun(match, media, seat, field, seen, mission_magazine(match, seat));
}

Colour mission_draw_backdrop(const Match *match, Gfx *gfx, Space field) {
    static const Colour lights[PLACES] = {WHITE, 0xffe8c8ff, 0x6878b8ff};
    const int32_t place = brief_of(match)->place;
    gfx_backdrop(gfx, phrase("selva/place%d", (int)place).text,
                 space_rect_out(field, rect_grown(space_bounds(field), FRAME_OVERLAP)), WHITE);
    return lights[place - 1];
}

// A vine hangs between each arena and the next.
void mission_draw_field(const Match *match, const Media *media) {
    const Mission *mission = mission_of(match);
    mission_draw_weather(match, media);
    if (brief_of(match)->task == TASK_MACHINE) {
        draw_machine(match, media);
    }
    for (int i = 0; i < mission_arena_count(mission); i++) {
        draw_arena(match, media, &mission->arenas[i]);
    }
    for (int i = 1; i < mission_arena_count(mission); i++) {
        const Rect vine = rect_around((float)mission->arenas[i].left, SELVA_HEIGHT / 2.0F, 14,
                                      SELVA_HEIGHT + 2 * FRAME_OVERLAP);
        gfx_fill(media->gfx, vine, BARK);
        gfx_fill(media->gfx, rect_grown(vine, -3.5F), 0x5aa03cff);
    }
}

void mission_draw_guns(const Match *match, const Media *media, Space field, Rect seen) {
    for (int seat = 0; seat < HUNTERS && match->ghost; seat++) {
        draw_ghost(match, media, seat);
    }
    mission_draw_landings(match, media, field);
    for (int seat = 0; seat < HUNTERS; seat++) {
        if (mission_of(match)->hunters[seat].plays) {
            draw_hunter(match, media, seat, field, seen);
        }
    }
}

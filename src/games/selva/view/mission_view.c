// Puts the layers of a mission's picture in order.
#include "games/selva/view/mission_view.h"

#include "engine/motion.h"

enum { FRAME_OVERLAP = 40, BLOWING_UP_TICKS = 110 };

static void draw_machine(const Match *match, Context *ctx) {
    const Mission *mission = mission_of(match);
    const Brief *brief = brief_of(match);
    const Arena *arena = &mission->arenas[0];
    const float wince = ((const SelvaView *)match->view)->points_bump;
    const bool playing = mission->phase == ROUND_PLAYING;
    const Fixed time =
        arena->time -
        (playing ? (Fixed)((1 - ctx->blend) * (float)mission_tempo(mission, brief)) : 0);
    const float dying = mission->phase == ROUND_WON
                            ? progress((float)mission->phase_ticks, 0, BLOWING_UP_TICKS)
                            : 0;
    const float shudder = (3 * wince + 8 * dying) * wave((float)match->ticks, 5);
    const Point at = point_of(machine_place(brief, time));
    const Point core = point_of(machine_core(arena, brief, time));
    if (dying == 1) {
        return;
    }
    gfx_sprite(ctx->gfx, phrase("selva/machine%d", (int)brief->place).text,
               (Sprite){.x = at.x + shudder,
                        .y = at.y + 40 * dying,
                        .angle = 0.04F * dying,
                        .flash = 0.25F * wince + 0.6F * dying,
                        .tint = colour_mix(WHITE, 0xc89888ff,
                                           (float)arena->progress / (float)mission->needed)});
    if (playing) {
        gfx_sprite(ctx->gfx, "selva/core",
                   (Sprite){.x = core.x + shudder,
                            .y = core.y,
                            .grow = ease_back(progress((float)arena->socket_ticks, 0, 10)) - 1 +
                                    0.08F * wave((float)match->ticks, 30)});
    }
}

static void draw_arena(const Match *match, Context *ctx, const Arena *arena) {
    Gfx *gfx = ctx->gfx;
    Rect bounds = {(float)arena->left, -FRAME_OVERLAP, (float)arena->width,
                   SELVA_HEIGHT + 2 * FRAME_OVERLAP};
    if (arena->width == SELVA_WIDTH) {
        bounds = rect_grown((Rect){0, 0, SELVA_WIDTH, SELVA_HEIGHT}, FRAME_OVERLAP);
    }
    gfx_push(gfx, (Space){.scale = 1});
    gfx_clip(gfx, bounds);
    mission_draw_things(match, ctx, arena);
    gfx_pop(gfx);
}

static void draw_hunter(const Match *match, Context *ctx, int seat, Space field, Rect seen) {
    const Hunter *hunter = &mission_of(match)->hunters[seat];
    const int32_t task = brief_of(match)->task;
    const float flight = (float)fixed_ticks(selva_tuning(match)->flight_time);
    for (const MissionShot *shot = hunter->shots; shot < hunter->shots + MISSION_SHOTS; shot++) {
        if (shot->ticks_left > 0 && task != TASK_PHOTO && task != TASK_ONE_SHOT) {
            selva_draw_shot(ctx->gfx, task == TASK_FIRE ? "selva/drop" : "selva/bullet",
                            point_of((FixedPoint){shot->x, shot->y}), seen,
                            1 - ((float)shot->ticks_left - ctx->blend) / flight, 0);
        }
    }
    selva_draw_gun(match, ctx, seat, field, seen, hunter->reloading);
}

void mission_draw(const Match *match, Context *ctx, Rect area) {
    static const Colour lights[PLACES] = {WHITE, 0xffe8c8ff, 0x6878b8ff};
    Gfx *gfx = ctx->gfx;
    const SelvaView *view = match->view;
    const Mission *mission = mission_of(match);
    const int32_t place = brief_of(match)->place;
    const bool preview = match->role == MATCH_PREVIEW;
    const Space field = preview ? space_fit(area, SELVA_WIDTH, SELVA_HEIGHT) : selva_field(ctx);
    const Rect opening = space_rect_out(field, rect_grown(space_bounds(field), FRAME_OVERLAP));

    gfx_push(gfx, (Space){.scale = 1});
    gfx_clip(gfx, opening);
    gfx_backdrop(gfx, phrase("selva/place%d", (int)place).text, opening, WHITE);
    gfx_push(gfx, field);
    if (brief_of(match)->task == TASK_MACHINE) {
        draw_machine(match, ctx);
    }
    for (int i = 0; i < mission_arena_count(mission); i++) {
        draw_arena(match, ctx, &mission->arenas[i]);
    }
    if (mission->mode == MISSION_VERSUS) {
        gfx_fill(gfx,
                 rect_around(SELVA_WIDTH / 2.0F, SELVA_HEIGHT / 2.0F, 14,
                             SELVA_HEIGHT + 2 * FRAME_OVERLAP),
                 BARK);
        gfx_fill(gfx,
                 rect_around(SELVA_WIDTH / 2.0F, SELVA_HEIGHT / 2.0F, 7,
                             SELVA_HEIGHT + 2 * FRAME_OVERLAP),
                 0x5aa03cff);
    }
    particles_draw(&view->fallen, gfx, ctx->blend);
    gfx_pop(gfx);
    gfx_pop(gfx);
    selva_draw_backdrop(gfx, "selva/play-front", field, lights[place - 1]);

    gfx_push(gfx, field);
    particles_draw(&view->sparks, gfx, ctx->blend);
    for (int seat = 0; seat < HUNTERS; seat++) {
        if (mission->hunters[seat].plays) {
            draw_hunter(match, ctx, seat, field, space_rect_in(field, area));
        }
    }
    mission_draw_banner(match, ctx);
    gfx_pop(gfx);
    mission_draw_hud(match, ctx, preview ? space_zoom(area, area.w / 480) : selva_hud_space(ctx));
    if (match_is_recording(match)) {
        selva_draw_sight(match, ctx, field);
    }
}

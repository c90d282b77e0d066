// How `versus` looks and sounds.
#include "games/selva/view/mission_view.h"

enum { FIRST_RIVAL = MISSION_READOUTS, RIVAL_WIDTH = 128 };

static Hud hud_of(const Match *match, Space space) {
    Hud hud = mission_hud(
        match, space, rect_around(space.w / 2, HUD_EDGE + PLATE_HEIGHT / 2.0F, 84, PLATE_HEIGHT));
    for (int seat = 0; seat < HUNTERS; seat++) {
        hud.list[FIRST_RIVAL + seat] =
            (Readout){.key = "selva.points",
                      .player = seat + 1,
                      .rect = {seat ? space.w - HUD_EDGE - RIVAL_WIDTH : HUD_EDGE, HUD_EDGE,
                               RIVAL_WIDTH, PLATE_HEIGHT},
                      .value = arena_points(&mission_of(match)->arenas[seat])};
    }
    return hud;
}

static void draw_hud(const Match *match, const Media *media, const Hud *hud) {
    for (int seat = 0; seat < HUNTERS; seat++) {
        const Readout *rival = &hud->list[FIRST_RIVAL + seat];
        selva_draw_plate(
            media->gfx, rival->rect, selva_sight_picture(seat),
            phrase("%d  🏆%d", (int)rival->value, (int)mission_of(match)->series.wins[seat]).text,
            SUNNY, 0);
    }
    mission_draw_hud(match, media, hud);
}

static void draw_guns(const Match *match, const Media *media, Space field, Rect seen) {
    const Mission *mission = mission_of(match);
    Text style;
    mission_draw_guns(match, media, field, seen);
    const bool has_result = mission_draw_banner(match, media, &style);
    for (int seat = 0; seat < HUNTERS && has_result; seat++) {
        const Arena *arena = &mission->arenas[seat];
        style.x = (float)arena->left + (float)arena->width / 2;
        text_draw(media->gfx,
                  phrase("%s%d", mission->series.latest_winner == seat + 1 ? "🏆 " : "",
                         (int)arena_points(arena))
                      .text,
                  style);
    }
}

// Here a mistake costs a point, and not a life.
static void tick(Match *match, const Media *media) {
    static const Text label = {.size = 64, .outline = BARK};
    selva_react(match, media);
    mission_view_tick(match, media);
    for (const Event *event = match->news.list; event < match->news.list + match->news.count;
         event++) {
        if (event->type == SELVA_MISTAKE) {
            particles_add(&((SelvaView *)match->view)->sparks,
                          (Particle){.label = &label,
                                     .format = "%d",
                                     .number = -1,
                                     .at = point_of((FixedPoint){event->x, event->y}),
                                     .speed = {0, -3},
                                     .drag = 0.05F,
                                     .colour = 0xff7a6aff,
                                     .life = 50});
        }
    }
}

static const char *music(const Match *match) {
    (void)match;
    return "selva/duel";
}

const ModeView trials_view = {.music = music,
                              .tick = tick,
                              .draw_backdrop = mission_draw_backdrop,
                              .draw_field = mission_draw_field,
                              .draw_guns = draw_guns,
                              .hud = hud_of,
                              .draw_hud = draw_hud,
                              .splits_field = true};

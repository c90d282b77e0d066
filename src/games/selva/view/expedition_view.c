// How `expedition` looks and sounds.
#include "engine/motion.h"
#include "games/selva/view/mission_view.h"

enum { GOAL = MISSION_READOUTS, LIVES };

static Hud hud_of(const Match *match, Space space) {
    Hud hud = mission_hud(match, space, (Rect){HUD_EDGE, HUD_EDGE + 66, 90, PLATE_HEIGHT});
    hud.list[GOAL] = (Readout){.key = "shell.goal_word",
                               .rect = {HUD_EDGE, HUD_EDGE, 176, 60},
                               .value = mission_of(match)->arenas[0].progress};
    hud.list[LIVES] = selva_lives_readout(match, space, 160);
    return hud;
}

// The plate is tall, so that an animal to be photographed can be made out.
static void draw_goal(const Match *match, const Media *media, Rect plate) {
    const Mission *mission = mission_of(match);
    const Arena *arena = &mission->arenas[0];
    const float bump = arch(((const SelvaView *)match->view)->points_bump);
    gfx_panel(media->gfx, "selva/plate", plate, 0.06F * bump, WHITE);
    mission_draw_task(match, media, arena, (Point){plate.x + 38, rect_centre(plate).y}, 58);
    text_draw(
        media->gfx,
        phrase("%d / %d", (int)int_min(arena->progress, mission->needed), (int)mission->needed)
            .text,
        (Text){.x = plate.x + 120,
               .y = rect_centre(plate).y,
               .size = 22,
               .width = 88,
               .colour = SUNNY,
               .grow = 0.25F * bump});
}

static void draw_hud(const Match *match, const Media *media, const Hud *hud) {
    draw_goal(match, media, hud->list[GOAL].rect);
    selva_draw_lives(match, media, hud->list[LIVES].rect);
    mission_draw_hud(match, media, hud);
}

static void draw_guns(const Match *match, const Media *media, Space field, Rect seen) {
    Text style;
    mission_draw_guns(match, media, field, seen);
    if (mission_draw_banner(match, media, &style)) {
        text_draw(media->gfx,
                  tr(media, mission_of(match)->phase == ROUND_WON ? "selva.hooray" : "selva.oh_no"),
                  style);
    }
}

static void tick(Match *match, const Media *media) {
    selva_react_with_lives(match, media);
    mission_view_tick(match, media);
}

static const char *music(const Match *match) {
    static const char *const tunes[PLACES] = {"selva/world1", "selva/world2", "selva/world3"};
    return brief_of(match)->task == TASK_MACHINE ? "selva/boss" : tunes[brief_of(match)->place - 1];
}

const ModeView expedition_view = {.music = music,
                                  .tick = tick,
                                  .draw_backdrop = mission_draw_backdrop,
                                  .draw_field = mission_draw_field,
                                  .draw_guns = draw_guns,
                                  .hud = hud_of,
                                  .draw_hud = draw_hud};

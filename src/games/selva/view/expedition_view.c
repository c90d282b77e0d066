// How the modes with one arena look and sound: `expedition`, `encore`, `daily` and `endless`.
#include "engine/motion.h"
#include "games/selva/view/mission_view.h"

enum { GOAL = MISSION_READOUTS, LIVES, SCORE };

static Hud hud_of(const Match *match, Space space) {
    Hud hud = mission_hud(match, space, (Rect){HUD_EDGE, HUD_EDGE + 66, 90, PLATE_HEIGHT});
    hud.list[GOAL] = (Readout){.key = "shell.goal_word",
                               .rect = {HUD_EDGE, HUD_EDGE, 176, 60},
                               .value = mission_of(match)->arenas[0].progress};
    hud.list[LIVES] = selva_lives_readout(match, space, 160);
    return hud;
}

static Hud scored_hud_of(const Match *match, Space space) {
    Hud hud = hud_of(match, space);
    hud.list[SCORE] = (Readout){.key = "selva.points",
                                .rect = {HUD_EDGE, HUD_EDGE + 66 + HUD_ROW, 112, PLATE_HEIGHT},
                                .value = match->run.status.score};
    return hud;
}

// The plate is tall, so that an animal to be photographed can be made out.
static void draw_goal(const Match *match, const Media *media, Rect plate) {
    const Mission *mission = mission_of(match);
    const Arena *arena = &mission->arenas[0];
    const float bump = arch(((const SelvaView *)match->view)->points_bump);
    gfx_panel(media->gfx, "selva/plate", plate, 0.06F * bump, WHITE);
    mission_draw_task(media->gfx, brief_of(match), arena_wanted_species(arena, brief_of(match)),
                      (Point){plate.x + 38, rect_centre(plate).y}, 58);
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
    if (hud->list[SCORE].key) {
        selva_draw_plate(media->gfx, hud->list[SCORE].rect, "selva/medal",
                         phrase("%d", (int)((const SelvaView *)match->view)->shown_points).text,
                         SUNNY, 0);
    }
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
    counter_roll(&((SelvaView *)match->view)->shown_points, match->run.status.score);
}

// A machine brings its own tune.
static const char *tune_or(const Match *match, const char *usual) {
    static const char *const tunes[PLACES] = {"selva/boss", "selva/boss2", "selva/boss3"};
    return brief_of(match)->task == TASK_MACHINE ? tunes[brief_of(match)->place - 1] : usual;
}

static const char *expedition_music(const Match *match) {
    static const char *const tunes[PLACES] = {"selva/world1", "selva/world2", "selva/world3"};
    return tune_or(match, tunes[selva_tuning(match)->mission.level.place - 1]);
}

static const char *encore_music(const Match *match) {
    return tune_or(match, "selva/encore");
}

static const char *daily_music(const Match *match) {
    return tune_or(match, "selva/daily");
}

static const char *endless_music(const Match *match) {
    return tune_or(match, "selva/endless");
}

#define ONE_ARENA                                                                                  \
    .tick = tick, .draw_backdrop = mission_draw_backdrop, .draw_field = mission_draw_field,        \
    .draw_guns = draw_guns, .draw_hud = draw_hud

const ModeView expedition_view = {ONE_ARENA, .music = expedition_music, .hud = hud_of};
const ModeView selva_encore_view = {ONE_ARENA, .music = encore_music, .hud = hud_of};
const ModeView selva_daily_view = {ONE_ARENA, .music = daily_music, .hud = scored_hud_of};
const ModeView selva_endless_view = {ONE_ARENA, .music = endless_music, .hud = scored_hud_of};

// The plates and the banner that every mission has.
#include "games/selva/view/mission_view.h"

#include "engine/motion.h"

enum { HURRY_SECONDS = 5 };

Hud mission_hud(const Match *match, Space space, Rect clock) {
    const Mission *mission = mission_of(match);
    Hud hud = {.space = space};
    for (int seat = 0; seat < HUNTERS; seat++) {
        const Hunter *hunter = &mission->hunters[seat];
        hud.list[seat] =
            (Readout){.key = hunter->plays ? "selva.shots_left" : NULL,
                      .player = seat + 1,
                      .rect = {seat ? space.w - HUD_EDGE - 172 : HUD_EDGE, space.h - 48, 172, 40},
                      .value = hunter->rounds};
    }
    hud.list[MISSION_CLOCK] =
        (Readout){.key = "shell.time_word",
                  .rect = clock,
                  .value = seconds_from_ticks(mission_ticks_left(mission, brief_of(match)))};
    return hud;
}

void mission_draw_hud(const Match *match, const Media *media, const Hud *hud) {
    const Mission *mission = mission_of(match);
    const Readout *clock = &hud->list[MISSION_CLOCK];
    const int32_t capacity = brief_of(match)->task == TASK_ONE_SHOT && !mission->peques
                                 ? 1
                                 : selva_tuning(match)->rounds;
    selva_draw_plate(media->gfx, clock->rect, "selva/clock", phrase("%d", (int)clock->value).text,
                     clock->value <= HURRY_SECONDS ? 0xff8a7aff : CREAM, 0);
    for (int seat = 0; seat < HUNTERS; seat++) {
        const Hunter *hunter = &mission->hunters[seat];
        if (hunter->plays) {
            selva_draw_rounds(match, media->gfx, hud->list[seat].rect,
                              (Magazine){.capacity = capacity,
                                         .rounds = hunter->rounds,
                                         .reloading = hunter->reloading});
        }
    }
}

static void draw_announcement(const Match *match, const Media *media, Text text) {
    const Mission *mission = mission_of(match);
    const Rect board = rect_around(text.x, 340, 620, 440);
    gfx_push(media->gfx,
             (Space){.y = -700 * (1 - ease_out(progress((float)mission->phase_ticks + media->blend,
                                                        0, 16))),
                     .scale = 1});
    gfx_panel(media->gfx, "selva/board", board, 0, WHITE);
    text_draw(media->gfx, phrase("%d / %d", (int)mission->series.round, TRIALS_A_MATCH).text,
              (Text){.x = text.x, .y = board.y + 66, .size = 38, .colour = LEAF});
    mission_draw_task(match, media, &mission->arenas[0], (Point){text.x, 320}, 180);
    text_draw(
        media->gfx,
        tr(media, phrase("selva.task_%s", selva_task_names[brief_of(match)->task]).text),
        (Text){
            .x = text.x, .y = 470, .size = 40, .width = board.w - 110, .lines = 2, .colour = BARK});
    gfx_pop(media->gfx);
}

bool mission_draw_banner(const Match *match, const Media *media, Text *style) {
    const Mission *mission = mission_of(match);
    *style =
        (Text){.x = SELVA_WIDTH / 2.0F,
               .y = 250,
               .size = 84,
               .width = SELVA_WIDTH - 60,
               .colour = SUNNY,
               .outline = BARK,
               .grow = ease_back(progress((float)mission->phase_ticks + media->blend, 0, 18)) - 1};
    if (mission->phase == ROUND_READY && !mission->finished) {
        draw_announcement(match, media, *style);
    }
    return mission->phase > ROUND_PLAYING && !mission->finished;
}

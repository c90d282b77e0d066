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
    selva_draw_plate(media->gfx, clock->rect, "selva/clock", phrase("%d", (int)clock->value).text,
                     clock->value <= HURRY_SECONDS ? 0xff8a7aff : CREAM, 0);
    for (int seat = 0; seat < HUNTERS; seat++) {
        if (mission->hunters[seat].plays) {
            selva_draw_rounds(media->gfx, hud->list[seat].rect, mission_magazine(match, seat));
        }
    }
}

// Which wave it is, or which of how many trials or acts.
static Phrase numbering(const Match *match, const Media *media) {
    const Mission *mission = mission_of(match);
    if (mission->wave > 0) {
        return lang_count(&media->lang, "selva.wave", mission->wave);
    }
    return mission->series.round > 0 ? phrase("%d / %d", (int)mission->series.round, TRIALS_A_MATCH)
                                     : phrase("%d / %d", (int)mission->act + 1,
                                              (int)selva_tuning(match)->mission.acts_count + 1);
}

// The task is in the middle, with its twist on one side and whom to spare on the other.
static void draw_announcement(const Match *match, const Media *media, Text text) {
    const Mission *mission = mission_of(match);
    const Brief *brief = brief_of(match);
    const Rect board = rect_around(text.x, 340, 660, 460);
    gfx_push(media->gfx,
             (Space){.y = -700 * (1 - ease_out(progress((float)mission->phase_ticks + media->blend,
                                                        0, 16))),
                     .scale = 1});
    gfx_panel(media->gfx, "selva/board", board, 0, WHITE);
    text_draw(media->gfx, numbering(match, media).text,
              (Text){.x = text.x, .y = board.y + 66, .size = 38, .colour = LEAF});
    mission_draw_task(media->gfx, brief, brief->cast[0].species, (Point){text.x, 305}, 180);
    if (brief->bystander_gap > 0) {
        mission_draw_bystander(media->gfx, brief->bystander, (Point){text.x + 195, 315}, 140);
    }
    Text words = {.x = text.x, .y = 460, .size = 40, .width = board.w - 110, .colour = BARK};
    if (mission->twist != TWIST_NONE) {
        mission_draw_twist(media->gfx, mission->twist, (Point){text.x - 195, 315}, 140);
        text_draw(media->gfx, tr(media, phrase("selva.daily_name_%d", (int)mission->twist).text),
                  (Text){.x = text.x, .y = 490, .size = 34, .width = words.width, .colour = BERRY});
        words.y = 440;
    }
    text_draw(media->gfx, tr(media, phrase("selva.task_%s", selva_task_names[brief->task]).text),
              words);
    gfx_pop(media->gfx);
}

// It is high up, where little needs shooting.
static void draw_notice(const Match *match, const Media *media, Text text) {
    const SelvaView *view = match->view;
    text.y = 150;
    text.size = 54;
    if (brief_of(match)->task == TASK_CHOOSE) {
        text.y = 210;
        text_draw(media->gfx, tr(media, "selva.task_choose"), text);
    } else if (view->notice_ticks > 0) {
        const float age = (float)(NOTICE_TICKS - view->notice_ticks) + media->blend;
        text.grow = ease_back(progress(age, 0, 12)) - 1;
        text.fade = progress(age, NOTICE_TICKS - 16, 16);
        text_draw(media->gfx, tr(media, view->notice.text), text);
    }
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
    if (mission->phase == ROUND_PLAYING) {
        draw_notice(match, media, *style);
    }
    return mission->phase > ROUND_PLAYING && !mission->finished;
}

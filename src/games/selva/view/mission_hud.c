// A mission's plates, which show its task by picture, and the banners of its trials.
#include "games/selva/view/mission_view.h"

#include "engine/motion.h"

enum { EDGE = 8, PLATE_HEIGHT = 44, HURRY_SECONDS = 5 };

static void draw_clock(const Match *match, Context *ctx, Rect plate) {
    const int seconds = seconds_from_ticks(mission_ticks_left(mission_of(match), brief_of(match)));
    selva_draw_plate(ctx->gfx, plate, "selva/clock", phrase("%d", seconds).text,
                     seconds <= HURRY_SECONDS ? 0xff8a7aff : CREAM, 0);
}

// The plate is tall, so that an animal to be photographed can be made out.
static void draw_goal(const Match *match, Context *ctx) {
    const Mission *mission = mission_of(match);
    const Arena *arena = &mission->arenas[0];
    const float bump = arch(((const SelvaView *)match->view)->points_bump);
    const Rect plate = {EDGE, EDGE, 176, 60};
    gfx_panel(ctx->gfx, "selva/plate", plate, 0.06F * bump, WHITE);
    mission_draw_task(match, ctx, arena, (Point){plate.x + 38, rect_centre(plate).y}, 58);
    text_draw(
        ctx->gfx,
        phrase("%d / %d", (int)int_min(arena->progress, mission->needed), (int)mission->needed)
            .text,
        (Text){.x = plate.x + 120,
               .y = rect_centre(plate).y,
               .size = 22,
               .width = 88,
               .colour = SUNNY,
               .grow = 0.25F * bump});
}

static void draw_rival(const Match *match, Context *ctx, int seat, Rect plate) {
    const Mission *mission = mission_of(match);
    selva_draw_plate(ctx->gfx, plate, selva_sight_picture(seat),
                     phrase("%d  🏆%d", (int)arena_points(&mission->arenas[seat]),
                            (int)mission->series.wins[seat])
                         .text,
                     SUNNY, 0);
}

void mission_draw_hud(const Match *match, Context *ctx, Space space) {
    const Mission *mission = mission_of(match);
    const int32_t capacity = brief_of(match)->task == TASK_ONE_SHOT && !mission->peques
                                 ? 1
                                 : selva_tuning(match)->rounds;
    gfx_push(ctx->gfx, space);
    if (mission->mode == MISSION_VERSUS) {
        draw_rival(match, ctx, 0, (Rect){EDGE, EDGE, 128, PLATE_HEIGHT});
        draw_rival(match, ctx, 1, (Rect){space.w - EDGE - 128, EDGE, 128, PLATE_HEIGHT});
        draw_clock(match, ctx,
                   rect_around(space.w / 2, EDGE + PLATE_HEIGHT / 2.0F, 84, PLATE_HEIGHT));
    } else {
        draw_goal(match, ctx);
        draw_clock(match, ctx, (Rect){EDGE, EDGE + 66, 90, PLATE_HEIGHT});
        selva_draw_lives(match, ctx, (Rect){space.w - EDGE - 160, EDGE, 160, PLATE_HEIGHT});
    }
    for (int seat = 0; seat < HUNTERS; seat++) {
        const Hunter *hunter = &mission->hunters[seat];
        if (hunter->plays) {
            selva_draw_rounds(match, ctx->gfx,
                              (Point){seat ? space.w - EDGE - 172 : EDGE, space.h - 48},
                              (Magazine){.capacity = capacity,
                                         .rounds = hunter->rounds,
                                         .reloading = hunter->reloading});
        }
    }
    gfx_pop(ctx->gfx);
}

static void draw_announcement(const Match *match, Context *ctx, Text text) {
    const Mission *mission = mission_of(match);
    const Rect board = rect_around(text.x, 340, 620, 440);
    gfx_push(ctx->gfx,
             (Space){.y = -700 *
                          (1 - ease_out(progress((float)mission->phase_ticks + ctx->blend, 0, 16))),
                     .scale = 1});
    gfx_panel(ctx->gfx, "selva/board", board, 0, WHITE);
    text_draw(ctx->gfx, phrase("%d / %d", (int)mission->series.round, TRIALS_A_MATCH).text,
              (Text){.x = text.x, .y = board.y + 66, .size = 38, .colour = LEAF});
    mission_draw_task(match, ctx, &mission->arenas[0], (Point){text.x, 320}, 180);
    text_draw(
        ctx->gfx, tr(ctx, phrase("selva.task_%s", selva_task_names[brief_of(match)->task]).text),
        (Text){
            .x = text.x, .y = 470, .size = 40, .width = board.w - 110, .lines = 2, .colour = BARK});
    gfx_pop(ctx->gfx);
}

void mission_draw_banner(const Match *match, Context *ctx) {
    const Mission *mission = mission_of(match);
    const Arena *arenas = mission->arenas;
    Text text = {.x = SELVA_WIDTH / 2.0F,
                 .y = 250,
                 .size = 84,
                 .width = SELVA_WIDTH - 60,
                 .colour = SUNNY,
                 .outline = BARK,
                 .grow = ease_back(progress((float)mission->phase_ticks + ctx->blend, 0, 18)) - 1};
    if (mission->phase == ROUND_PLAYING || mission->finished) {
        return;
    }
    if (mission->phase == ROUND_READY) {
        draw_announcement(match, ctx, text);
    } else if (mission->mode == MISSION_EXPEDITION) {
        text_draw(ctx->gfx, tr(ctx, mission->phase == ROUND_WON ? "selva.hooray" : "selva.oh_no"),
                  text);
    } else {
        for (int seat = 0; seat < HUNTERS; seat++) {
            text.x = (float)arenas[seat].left + (float)arenas[seat].width / 2;
            text_draw(ctx->gfx,
                      phrase("%s%d", mission->series.latest_winner == seat + 1 ? "🏆 " : "",
                             (int)arena_points(&arenas[seat]))
                          .text,
                      text);
        }
    }
}

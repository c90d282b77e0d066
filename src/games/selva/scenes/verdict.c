// Who has won a match of `versus`.
#include "games/selva/scenes/scenes.h"

#include "engine/motion.h"
#include "games/selva/view/mission_view.h"
#include "shell/play/play.h"
#include "shell/results/next_goal.h"

static void enter(void *self, Context *ctx) {
    (void)self;
    play_ensure_result(ctx);
    audio_music(ctx->audio, "selva/won");
}

static Next tick(void *self, Context *ctx) {
    (void)self;
    const Page page = selva_menu_begin(ctx);
    const Rect home = page_rect(page, (Rect){75, 600, 240, 52}, (Rect){424, 383, 240, 52});
    if (selva_button(ctx, page_rect(page, (Rect){50, 520, 290, 62}, (Rect){126, 378, 284, 62}),
                     tr(ctx, "selva.rematch"), &selva_main_skin)) {
        return play_again(ctx, TRANSITION_FADE);
    }
    const Next back = selva_menu_end(ctx, &home);
    ctx->ui->space = page.space;
    const Rect goal = page_rect(page, (Rect){20, 456, 350, NEXT_GOAL_HEIGHT},
                                (Rect){220, 320, 360, NEXT_GOAL_HEIGHT});
    return next_or(back, next_goal_tick(ctx, goal, 0));
}

// The winner stands higher, and jumps.
static void draw_player(Context *ctx, int seat, Point feet) {
    const Mission *mission = mission_of(ctx->play.match);
    const bool lost = trials_result(mission).winner == 2 - seat;
    const float jump = lost ? 0 : 26 * arch(fmodf(scene_time(ctx), 44) / 44);
    const Rect step = {feet.x - 72, feet.y - (lost ? 0.0F : 30.0F), 144, 56};
    gfx_sprite(ctx->gfx, lost ? "selva/hero-sad" : "selva/hero-happy",
               (Sprite){.x = feet.x, .y = step.y - 66 - jump, .width = 126, .flip = seat == 1});
    selva_draw_plate(ctx->gfx, step, selva_sight_picture(seat),
                     phrase("🏆 %d", (int)mission->series.wins[seat]).text, SUNNY, 0);
}

static void draw(const void *self, Context *ctx) {
    (void)self;
    const int32_t winner = trials_result(mission_of(ctx->play.match)).winner;
    const Page page = selva_draw_page(ctx, "selva/back-won");
    const float x = page.space.w / 2;
    text_draw(ctx->gfx,
              winner ? lang_count(&ctx->lang, "selva.wins", winner).text : tr(ctx, "selva.draw"),
              (Text){.x = x,
                     .y = page.tall ? 100 : 36,
                     .size = 40,
                     .width = page.tall ? 370 : 560,
                     .colour = SUNNY,
                     .outline = BARK,
                     .grow = ease_back(progress(scene_time(ctx), 0, 20)) - 1});
    for (int seat = 0; seat < HUNTERS; seat++) {
        draw_player(ctx, seat, (Point){x + (seat ? 90.0F : -90.0F), page.tall ? 380 : 256});
    }
    gfx_pop(ctx->gfx);
    next_goal_draw(ctx);
}

const SceneType selva_verdict_scene = {.name = "selva-verdict",
                                       .enter = enter,
                                       .tick = tick,
                                       .draw = draw,
                                       .draw_above = selva_draw_cursor};

// Who has won a match of `versus`.
#include "games/selva/scenes/scenes.h"

#include "engine/motion.h"
#include "games/selva/view/mission_view.h"
#include "shell/play/play.h"
#include "shell/results/verdict.h"
#include "shell/widgets/toolbar.h"

static void enter(void *self, Context *ctx) {
    (void)self;
    play_ensure_result_of(ctx, "versus");
    audio_music(ctx->audio, "selva/won");
}

// Whoever has not lost stands higher, and jumps.
static void draw_rival(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const int seat = node->item.number - 1;
    const bool has_lost = node->item.level == 0;
    const float jump = has_lost ? 0 : 20 * arch(fmodf(scene_time(ctx), 44) / 44);
    const Rect step = {node->rect.x, node->rect.y + node->rect.h - (has_lost ? 50.0F : 66.0F),
                       node->rect.w, 50};
    gfx_sprite(
        ctx->gfx, has_lost ? "selva/hero-sad" : "selva/hero-happy",
        (Sprite){
            .x = rect_centre(step).x, .y = step.y - 56 - jump, .width = 108, .flip = seat % 2});
    selva_draw_plate(
        ctx->gfx, step, selva_sight_picture(seat),
        phrase("%s 🏆%d", node->item.label, (int)mission_of(ctx->play.match)->series.wins[seat])
            .text,
        SUNNY, 0);
}

static Next tick(void *self, Context *ctx) {
    static const Skin rival_skin = {.draw = draw_rival, .w = 178, .h = 196};
    static const Skin reason_skin = {.text = {.size = 18, .colour = CREAM, .outline = BARK}};
    static const VerdictArt art = {.heading = &selva_shout_skin,
                                   .text = &reason_skin,
                                   .main_button = &selva_main_skin,
                                   .other_button = &selva_skin,
                                   .rival = &rival_skin,
                                   .leave_key = "selva.home",
                                   .last_resort_key = "selva.by_misses",
                                   .transition = TRANSITION_FADE};
    (void)self;
    const Mission *mission = mission_of(ctx->play.match);
    selva_page_begin(ctx, ui_is_wide(ctx->ui) ? 4 : 14);
    const Next next = verdict_declare(ctx, &art, &mission->series, trials_result(mission));
    ui_close(ctx->ui);
    return next_or(next, toolbar_tick(ctx, TOOL_SEATS, 0));
}

static void draw(const void *self, Context *ctx) {
    (void)self;
    selva_draw_page(ctx, "selva/back-won");
}

const SceneType selva_verdict_scene = {.name = "selva-verdict",
                                       .enter = enter,
                                       .tick = tick,
                                       .draw = draw,
                                       .draw_above = selva_draw_cursor};

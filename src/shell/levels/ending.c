#include "shell/levels/ending.h"

#include "engine/motion.h"
#include "shell/play/levels.h"
#include "shell/widgets/style.h"

enum { CARD_WIDTH = 480, CARD_HEIGHT = 270, ARRIVAL_TICKS = 30 };

// A press is not heeded before the first of these, and is not needed after the second.
enum { LEAST_CARD_TICKS = 40, MOST_CARD_TICKS = 9 * TICKS_PER_SECOND };

void ending_enter(EndingCards *ending, Context *ctx,
                  const EndingActor casts[ENDING_CARDS][MOST_ENDING_ACTORS]) {
    ending->casts = casts;
    audio_music(ctx->audio, phrase("%s/ending", ctx->game->rules->id).text);
}

// Its actors hop in one by one, and then breathe.
static void draw_card(const void *self, Context *ctx, const UiNode *node) {
    const EndingCards *ending = self;
    const EndingActor *cast = ending->casts[ending->card];
    const float time = (float)ending->card_ticks + ctx->blend;
    Gfx *gfx = ctx->gfx;
    gfx_fill(gfx, rect_grown(node->rect, 4), GOLD);
    gfx_push(gfx, space_zoom(node->rect, node->rect.w / CARD_WIDTH));
    gfx_clip(gfx, (Rect){0, 0, CARD_WIDTH, CARD_HEIGHT});
    gfx_sprite(gfx, phrase("%s/ending-%d", ctx->game->rules->id, ending->card + 1).text,
               (Sprite){.x = CARD_WIDTH / 2.0F, .y = CARD_HEIGHT / 2.0F, .width = CARD_WIDTH});
    for (int i = 0; i < MOST_ENDING_ACTORS && cast[i].picture; i++) {
        const float arrived = progress(time, 8 * (float)i, ARRIVAL_TICKS);
        gfx_sprite(gfx, cast[i].picture,
                   (Sprite){.x = cast[i].x,
                            .y = cast[i].y - 10 * arch(arrived),
                            .width = cast[i].width,
                            .squash = 0.025F * wave(time + 23 * (float)i, 90),
                            .fade = 1 - ease_out(arrived),
                            .flip = cast[i].flip});
    }
    gfx_fill(gfx, (Rect){0, 0, CARD_WIDTH, CARD_HEIGHT},
             colour_alpha(WHITE, 1 - ease_out(progress(time, 0, ARRIVAL_TICKS))));
    gfx_pop(gfx);
}

Next ending_tick(void *self, Context *ctx) {
    static const Skin caption_skin = {.text = {.size = 19, .lines = 3, .outline = INDIGO}, .h = 76};
    EndingCards *ending = self;
    Ui *ui = ctx->ui;
    const float width = ui_is_wide(ui) ? 440 : 340;
    const bool is_low = ui_is_wide(ui) && shell_space(ctx).h < 440;
    const Phrase key = phrase("%s.ending_%d", ctx->game->rules->id, ending->card + 1);
    ui_open_sheet(ui, (UiItem){.flow = is_low ? UI_ROW : UI_COLUMN, .gap = 12, .padding = {8, 8}},
                  (UiFit){.most_scale = 1.5F * ui->zoom});
    ui_picture(ui, (UiItem){.draw = draw_card, .w = width, .h = width * CARD_HEIGHT / CARD_WIDTH});
    ui_open(ui, (UiItem){.gap = 8, .w = is_low ? 230 : width});
    ui_heading(ui, (UiItem){.id = "caption", .label = tr(ctx, key.text), .skin = &caption_skin});
    const bool is_pressed = ui_button(
        ui, (UiItem){NAMED(ctx, "shell.next_level"), .icon = "▶", .skin = &main_skin, .w = 220});
    ui_close(ui);
    ui_close(ui);
    ending->card_ticks++;
    const bool turns = (is_pressed && ending->card_ticks > LEAST_CARD_TICKS) ||
                       ending->card_ticks > MOST_CARD_TICKS;
    if (back_pressed(ctx) || (turns && ending->card == ENDING_CARDS - 1)) {
        return levels_back_to_map(ctx);
    }
    if (turns) {
        ending->card++;
        ending->card_ticks = 0;
    }
    return STAY;
}

void ending_draw(const void *self, Context *ctx) {
    (void)self;
    gfx_stretch(ctx->gfx, ctx->game->levels->map_backdrop, ctx->screen.bounds, WHITE);
}

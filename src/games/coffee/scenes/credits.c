// The credits roll up over the town at night, while the heroes celebrate.
#include "games/coffee/scenes/scenes.h"

enum { FLOOR = MENU_HEIGHT - FLOOR_THICKNESS, TICKS_A_PIXEL = 3, SECTION_HEIGHT = 62, START = 84 };

static const struct {
    const char *heading, *text;
} sections[] = {
    {.heading = "coffee.starring", .text = "coffee.cast"},
    {.heading = "coffee.made_by", .text = "coffee.makers"},
    {.heading = "coffee.design", .text = "coffee.designers"},
    {.heading = "coffee.thanks", .text = "coffee.farewell"},
};

enum { LENGTH = START + 110 + COUNT_OF(sections) * SECTION_HEIGHT };

static void enter(void *self, Context *ctx) {
    (void)self;
    audio_music(ctx->audio, "coffee/credits");
}

static Next tick(void *self, Context *ctx) {
    const Arrival arrival = ((const CoffeePage *)self)->arrival;
    coffee_open_menu(ctx, NULL);
    ui_heading(ctx->ui, (UiItem){NAMED(ctx, "coffee.credits"), .w = 190, .h = 28, .is_logo = true});
    for (int i = 0; i < COUNT_OF(sections); i++) { // They are drawn as they roll by.
        ui_text(ctx->ui,
                (UiItem){NAMED(ctx, sections[i].heading), .value = tr(ctx, sections[i].text),
                         .w = 190, .h = 28, .is_logo = true});
    }
    ui_close(ctx->ui);
    const Next next = coffee_page_tick(ctx, arrival, LENGTH * TICKS_A_PIXEL);
    if (next.kind != NEXT_GO || arrival.back) {
        return next;
    }
    return arrival.reason == ARRIVED_AFTER_RUN ? coffee_go_after_run(&coffee_scores_scene)
                                               : coffee_go(&coffee_title_scene);
}

static void draw(const void *self, Context *ctx) {
    (void)self;
    Gfx *gfx = ctx->gfx;
    const int risen = ctx->age / TICKS_A_PIXEL;
    const float top = (float)(START - risen);
    coffee_canvas_begin(ctx, true);
    gfx_fill(gfx, (Rect){0, 0, CANVAS_WIDTH, MENU_HEIGHT}, INK);
    gfx_push(gfx, (Space){.x = 0, .y = FLOOR - 208, .scale = 1});
    coffee_draw_scenery(gfx, (Scenery){.place = 1,
                                       .day = 2,
                                       .parallax = 0,
                                       .time = scene_time(ctx),
                                       .floor = 208,
                                       .light = WHITE});
    gfx_pop(gfx);
    gfx_fill(gfx, (Rect){0, 0, CANVAS_WIDTH, FLOOR}, colour_alpha(INK, 0.55F));
    gfx_push(gfx, (Space){.scale = 1});
    gfx_clip(gfx, (Rect){0, 0, CANVAS_WIDTH, FLOOR});
    gfx_panel(gfx, "coffee/frame", rect_around(160, top, 188, 116), 0, WHITE);
    gfx_sprite(gfx, "coffee/story-7", (Sprite){.x = 160, .y = top});
    for (int i = 0; i < COUNT_OF(sections); i++) {
        const float y = top + 82 + (float)(i * SECTION_HEIGHT);
        Text text = {
            .x = 160, .y = y, .font = FONT, .width = 236, .colour = YELLOW, .outline = INK};
        text_draw(gfx, tr(ctx, sections[i].heading), text);
        text.y += 20;
        text.lines = 2;
        text.colour = WHITE;
        text_draw(gfx, tr(ctx, sections[i].text), text);
    }
    gfx_pop(gfx);
    coffee_draw_victory(gfx, 0, 24, FLOOR, ctx->age);
    coffee_draw_victory(gfx, 1, CANVAS_WIDTH - 24, FLOOR, ctx->age);
    coffee_canvas_end(ctx);
}

const SceneType coffee_credits_scene = {.name = "coffee-credits",
                                        SCENE_STATE(CoffeePage, arrival),
                                        .enter = enter,
                                        .tick = tick,
                                        .draw = draw};

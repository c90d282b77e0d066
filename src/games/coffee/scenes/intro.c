// The story, dealt out as cards with typed captions.
#include "engine/motion.h"
#include "games/coffee/scenes/scenes.h"

enum { DEAL_TICKS = 26, TICKS_A_LETTER = 3 };

static const char *caption(const Context *ctx, int card) {
    return tr(ctx, phrase("coffee.story_%d", card + 1).text);
}

static int letters_hidden(const Context *ctx, int card) {
    const int typed = int_max(0, ctx->age - card * INTRO_CARD_TICKS - DEAL_TICKS) / TICKS_A_LETTER;
    return int_max(0, (int)SDL_utf8strlen(caption(ctx, card)) - typed);
}

static int current_card(const Context *ctx) {
    return int_min(ctx->age / INTRO_CARD_TICKS, INTRO_CARDS - 1);
}

static void enter(void *self, Context *ctx) {
    (void)self;
    audio_music(ctx->audio, "coffee/intro");
}

static Next tick(void *self, Context *ctx) {
    const bool typing =
        ctx->age % INTRO_CARD_TICKS > DEAL_TICKS && letters_hidden(ctx, current_card(ctx)) > 0;
    if (typing && ctx->age % (2 * TICKS_A_LETTER) == 0) {
        audio_play(ctx->audio, "coffee/type");
    }
    return coffee_page_tick(ctx, ((const CoffeePage *)self)->arrival, INTRO_TICKS);
}

// Each is thrown in from another side, and lands a little askew of the pile.
static void draw_card(Gfx *gfx, int card, float time, bool on_top) {
    static const Point sides[] = {{-300, 30}, {300, -30}, {0, -220}};
    const Point side = sides[card % COUNT_OF(sides)];
    const float away = 1 - ease_out(progress(time, (float)(card * INTRO_CARD_TICKS), DEAL_TICKS));
    const float x = roundf(160 + (scatter(card, 1) - scatter(0, 1)) * 30 + side.x * away);
    const float y = roundf(86 + (scatter(card, 4) - 0.5F) * 26 + side.y * away);
    const Colour tint = on_top ? WHITE : 0x706898ff;
    gfx_fill(gfx, rect_around(x + 3, y + 4, 188, 116), colour_alpha(INK, 0.6F));
    gfx_fill(gfx, rect_around(x, y, 188, 116), INK);
    gfx_fill(gfx, rect_around(x, y, 186, 114), on_top ? CREAM : 0x7d7a96ff);
    gfx_sprite(gfx, phrase("coffee/story-%d", card + 1).text,
               (Sprite){.x = x, .y = y, .tint = tint});
}

static void draw(const void *self, Context *ctx) {
    (void)self;
    const int top = current_card(ctx);
    coffee_menu_begin(ctx, "");
    for (int card = 0; card <= top; card++) {
        draw_card(ctx->gfx, card, scene_time(ctx), card == top);
    }
    gfx_panel(ctx->gfx, "coffee/frame", (Rect){10, 166, 300, 54}, 0, WHITE);
    text_draw(ctx->gfx, caption(ctx, top),
              (Text){.x = 160,
                     .y = 192,
                     .font = FONT,
                     .width = 280,
                     .lines = 3,
                     .colour = CREAM,
                     .hidden = letters_hidden(ctx, top)});
    coffee_label(ctx->gfx, tr(ctx, "coffee.skip"), 160, 230, 316,
                 blink(ctx->age, 70) ? YELLOW : ORANGE);
    coffee_menu_end(ctx);
}

const SceneType coffee_intro_scene = {.name = "coffee-intro",
                                      SCENE_STATE(CoffeePage, arrival),
                                      .enter = enter,
                                      .tick = tick,
                                      .draw = draw};

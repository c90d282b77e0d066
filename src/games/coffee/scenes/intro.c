// The intro and the ending, dealt out as cards with typed captions.
#include "engine/motion.h"
#include "games/coffee/scenes/scenes.h"
#include "shell/widgets/toolbar.h"

enum { ENDING_CARDS = 3, DEAL_TICKS = 26, TICKS_A_LETTER = 3 };

static bool is_ending(const Context *ctx) {
    return ctx->base == &coffee_ending_scene;
}

// What the cards' pictures and captions are named after.
static const char *tale(const Context *ctx) {
    return is_ending(ctx) ? "ending" : "story";
}

static const char *caption(const Context *ctx, int card) {
    return tr(ctx, phrase("coffee.%s_%d", tale(ctx), card + 1).text);
}

static int letters_hidden(const Context *ctx, int card) {
    const int typed = int_max(0, ctx->age - card * INTRO_CARD_TICKS - DEAL_TICKS) / TICKS_A_LETTER;
    return int_max(0, (int)SDL_utf8strlen(caption(ctx, card)) - typed);
}

static int current_card(const Context *ctx) {
    return int_min(ctx->age / INTRO_CARD_TICKS, (is_ending(ctx) ? ENDING_CARDS : INTRO_CARDS) - 1);
}

static void enter(void *self, Context *ctx) {
    (void)self;
    audio_music(ctx->audio, is_ending(ctx) ? "coffee/ending" : "coffee/intro");
}

// It is earned, so only the back button skips it before its last card has been read.
static Next tick_ending(Context *ctx) {
    const Next tools = toolbar_tick(ctx, 0, 0);
    const bool has_been_read = ctx->age >= (ENDING_CARDS - 1) * INTRO_CARD_TICKS &&
                               letters_hidden(ctx, ENDING_CARDS - 1) == 0;
    const bool leaves =
        (has_been_read && input_any_unclaimed(&ctx->input)) || (ctx->input.actions & ACTION_BACK);
    return leaves || ctx->age >= (ENDING_CARDS + 1) * INTRO_CARD_TICKS
               ? coffee_go(&coffee_credits_scene)
               : tools;
}

static Next tick(void *self, Context *ctx) {
    const bool typing =
        ctx->age % INTRO_CARD_TICKS > DEAL_TICKS && letters_hidden(ctx, current_card(ctx)) > 0;
    if (typing && ctx->age % (2 * TICKS_A_LETTER) == 0) {
        audio_play(ctx->audio, "coffee/type");
    }
    if (is_ending(ctx)) {
        return tick_ending(ctx);
    }
    return coffee_page_tick(ctx, ((const CoffeePage *)self)->arrival, INTRO_TICKS);
}

// Each is thrown in from another side, and lands a little askew of the pile.
static void draw_card(Context *ctx, int card, bool on_top) {
    Gfx *gfx = ctx->gfx;
    const float time = scene_time(ctx);
    static const Point sides[] = {{-300, 30}, {300, -30}, {0, -220}};
    const Point side = sides[card % COUNT_OF(sides)];
    const float away = 1 - ease_out(progress(time, (float)(card * INTRO_CARD_TICKS), DEAL_TICKS));
    const float x = roundf(160 + (scatter(card, 1) - scatter(0, 1)) * 30 + side.x * away);
    const float y = roundf(86 + (scatter(card, 4) - 0.5F) * 26 + side.y * away);
    const Colour tint = on_top ? WHITE : 0x706898ff;
    gfx_fill(gfx, rect_around(x + 3, y + 4, 188, 116), colour_alpha(INK, 0.6F));
    gfx_fill(gfx, rect_around(x, y, 188, 116), INK);
    gfx_fill(gfx, rect_around(x, y, 186, 114), on_top ? CREAM : 0x7d7a96ff);
    gfx_sprite(gfx, phrase("coffee/%s-%d", tale(ctx), card + 1).text,
               (Sprite){.x = x, .y = y, .tint = tint});
}

static void draw(const void *self, Context *ctx) {
    (void)self;
    const int top = current_card(ctx);
    coffee_menu_begin(ctx, "");
    for (int card = 0; card <= top; card++) {
        draw_card(ctx, card, card == top);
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
    coffee_label(ctx->gfx, is_ending(ctx) ? "" : tr(ctx, "coffee.skip"), 160, 230, 316,
                 blink(ctx->age, 70) ? YELLOW : ORANGE);
    coffee_menu_end(ctx);
}

const SceneType coffee_intro_scene = {.name = "coffee-intro",
                                      SCENE_STATE(CoffeePage, arrival),
                                      .enter = enter,
                                      .tick = tick,
                                      .draw = draw};
const SceneType coffee_ending_scene = {
    .name = "coffee-ending", .enter = enter, .tick = tick, .draw = draw};

// The intro and the ending, dealt out as cards with typed captions.
#include "engine/motion.h"
#include "games/coffee/scenes/scenes.h"

enum { ENDING_CARDS = 3, DEAL_TICKS = 26, TICKS_A_LETTER = 3 };

static bool is_ending(const Context *ctx) {
    return ctx->base == &coffee_ending_scene;
}

// What the cards' pictures and captions are named after.
static const char *tale(const Context *ctx) {
    return is_ending(ctx) ? "ending" : "story";
}

static Phrase picture_of(const Context *ctx, int card) {
    return phrase("coffee/%s-%d", tale(ctx), card + 1);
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
    const Next tools = coffee_toolbar(ctx, 0);
    const bool has_been_read = ctx->age >= (ENDING_CARDS - 1) * INTRO_CARD_TICKS &&
                               letters_hidden(ctx, ENDING_CARDS - 1) == 0;
    const bool leaves =
        (has_been_read && input_any_unclaimed(&ctx->input)) || (ctx->input.actions & ACTION_BACK);
    return leaves || ctx->age >= (ENDING_CARDS + 1) * INTRO_CARD_TICKS
               ? coffee_go(&coffee_credits_scene)
               : tools;
}

static void draw_caption(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const Point at = rect_centre(node->rect);
    gfx_panel(ctx->gfx, "coffee/frame", node->rect, 0, WHITE);
    text_draw(ctx->gfx, node->item.label,
              (Text){.x = at.x,
                     .y = at.y - 1,
                     .font = FONT,
                     .width = 280,
                     .lines = 3,
                     .colour = CREAM,
                     .hidden = letters_hidden(ctx, current_card(ctx))});
}

// Anywhere will do for skipping, but the words are a button for whoever must find one.
static bool declare(Context *ctx) {
    static const Skin skip_skins[] = {
        {.text = {.font = FONT, .colour = ORANGE, .shadow = INK}, .h = 16},
        {.text = {.font = FONT, .colour = YELLOW, .shadow = INK}, .h = 16}};
    Ui *ui = ctx->ui;
    coffee_open_menu(ctx, NULL);
    ui_gap(ui, 0);
    ui_heading(ui, (UiItem){.id = "caption",
                            .label = caption(ctx, current_card(ctx)),
                            .draw = draw_caption,
                            .w = 300,
                            .h = 54});
    const bool skips =
        !is_ending(ctx) && ui_button(ui, (UiItem){NAMED(ctx, "coffee.skip"),
                                                  .skin = &skip_skins[blink(ctx->age, 70)]});
    ui_gap(ui, is_ending(ctx) ? 17 : 0.5F);
    ui_close(ui);
    return skips;
}

static Next tick(void *self, Context *ctx) {
    const Arrival arrival = is_ending(ctx) ? (Arrival){0} : ((const CoffeePage *)self)->arrival;
    const bool skips = declare(ctx);
    const bool typing =
        ctx->age % INTRO_CARD_TICKS > DEAL_TICKS && letters_hidden(ctx, current_card(ctx)) > 0;
    if (typing && ctx->age % (2 * TICKS_A_LETTER) == 0) {
        audio_play(ctx->audio, "coffee/type");
    }
    if (is_ending(ctx)) {
        return tick_ending(ctx);
    }
    const Next next = coffee_page_tick(ctx, arrival, INTRO_TICKS);
    return skips ? attract_leave(ctx, arrival) : next;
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
    gfx_sprite(gfx, picture_of(ctx, card).text, (Sprite){.x = x, .y = y, .tint = tint});
}

static void draw(const void *self, Context *ctx) {
    (void)self;
    int top = 0;
    while (top < current_card(ctx) && gfx_has_picture(ctx->gfx, picture_of(ctx, top + 1).text)) {
        top++;
    }
    coffee_menu_begin(ctx);
    for (int card = 0; card <= top; card++) {
        draw_card(ctx, card, card == top);
    }
    coffee_canvas_end(ctx);
}

const SceneType coffee_intro_scene = {.name = "coffee-intro",
                                      SCENE_STATE(CoffeePage, arrival),
                                      .enter = enter,
                                      .tick = tick,
                                      .draw = draw};
const SceneType coffee_ending_scene = {
    .name = "coffee-ending", .enter = enter, .tick = tick, .draw = draw};

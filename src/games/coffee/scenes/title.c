// The title: the logo, who is going to play and with what keys, and the way to everything else.
#include "engine/motion.h"
#include "games/coffee/scenes/scenes.h"
#include "shell/toolbar.h"

enum {
    SLAM_TICK = 34,
    IDLE_TICKS = 15 * TICKS_PER_SECOND,
    BOTH_SEATS = 3,
    DRIFTERS = 5,
    STREET = 176
};

static const Rect player_boxes[MAX_PLAYERS] = {{4, 120, 124, 58}, {192, 120, 124, 58}};
static const Rect both_box = {130, 120, 60, 58};

static const struct {
    const char *label;
    const SceneType *scene;
} pages[] = {
    {"coffee.options", &coffee_options_scene},
    {"coffee.help", &coffee_instructions_scene},
    {"shell.scores", &coffee_scores_scene},
    {"coffee.credits", &coffee_credits_scene},
};

typedef struct Title {

    ScreenEffects effects;
} Title;

static void enter(void *self, Context *ctx) {
    (void)self;
    CoffeeNotes *notes = coffee_notes(ctx);
    notes->attracting = notes->after_game = false;
    audio_music(ctx->audio, "coffee/title");
}

// Which seats were asked for on this tick, as bits.
static int chosen_seats(Context *ctx) {
    const unsigned second = ctx->input.pressed.buttons[1];
    int seats = coffee_button(ctx, player_boxes[0], NULL) ? 1 : 0;
    seats = coffee_button(ctx, both_box, NULL) ? BOTH_SEATS : seats;
    seats = coffee_button(ctx, player_boxes[1], NULL) ? 2 : seats;
    seats = coffee_second_asks_in(ctx) ? 2 : seats;
    // Player 2's own buttons start player 2, though the focus rests on player 1.
    return seats == 1 && (second & (BUTTON_START | BUTTON_FIRE)) ? 2 : seats;
}

static Next start(Context *ctx, int seats) {
    const Input *input = &ctx->input;
    const bool touch_serves = input->device == DEVICE_TOUCH && seats == 2;
    if ((seats & 2) && coffee_second_lacks_controls(ctx) && !touch_serves) {
        // Player 2 would have nothing to play with. Show the shared keys before starting.
        settings_lend_keyboard(ctx, input->device != DEVICE_TOUCH);
        notice_show(
            ctx, tr(ctx, input->device == DEVICE_TOUCH ? "coffee.needs_pad" : "coffee.now_shared"));
        return STAY;
    }
    ctx->play.seats = seats;
    audio_play(ctx->audio, "coffee/start");
    audio_music(ctx->audio, NULL);
    return coffee_go(&coffee_play_scene);
}

static Next choose_page(Context *ctx) {
    const bool touch = ctx->input.device == DEVICE_TOUCH;
    const bool shared = ctx->input.layout != LAYOUT_SOLO;
    Next next = STAY;
    for (int i = 0; i < COUNT_OF(pages); i++) {
        const Rect rect = {4 + 78.5F * (float)i, touch ? 186 : 208, 76, touch ? 44 : 28};
        if (coffee_button(ctx, (Rect){floorf(rect.x), rect.y, rect.w, rect.h},
                          tr(ctx, pages[i].label))) {
            next = coffee_go(pages[i].scene);
        }
    }
    const Phrase sharing =
        phrase("%s: %s", tr(ctx, "coffee.share"), tr(ctx, shared ? "shell.yes" : "shell.no"));
    if (!touch && coffee_button(ctx, (Rect){44, 180, 232, 26}, sharing.text)) {
        coffee_share_keyboard(ctx, !shared);
    }
    return next;
}

static Next attract(Context *ctx) {
    if (int_min(ctx->age, ctx->input.idle_ticks) < IDLE_TICKS) {
        return STAY;
    }
    CoffeeNotes *notes = coffee_notes(ctx);
    notes->attracting = true;
    settings_restore_language(ctx);
    return coffee_go(notes->attract_turns++ % 2 ? &coffee_instructions_scene : &coffee_demo_scene);
}

static Next tick(void *self, Context *ctx) {
    Title *title = self;
    if (ctx->age == SLAM_TICK) {
        effects_shake(&title->effects, 5);
        effects_flash(&title->effects, colour_alpha(WHITE, 0.6F));
        audio_play(ctx->audio, "coffee/slam");
    }
    effects_tick(&title->effects, ctx->settings.now.reduce_effects);
    ctx->ui->space = coffee_canvas_space(ctx, MENU_HEIGHT);
    const int seats = chosen_seats(ctx);
    Next next = next_or(choose_page(ctx), seats ? start(ctx, seats) : STAY);
    next = coffee_deck_button(ctx, tr(ctx, "shell.play")) ? start(ctx, 1) : next;
    next = next_or(next, toolbar_tick(ctx, TOOL_LOBBY | TOOL_SCORES, 0));
    return next_or(next, attract(ctx));
}

// The town at dusk, with its street behind the players' boxes, and darkness below.
static void draw_town(Gfx *gfx, float time) {
    gfx_fill(gfx, (Rect){0, 0, CANVAS_WIDTH, MENU_HEIGHT}, NIGHT);
    coffee_draw_scenery(gfx, (Scenery){1, 1.25F, 0.6F * wave(time, 1400), time, STREET, WHITE});
}

// Balloons rise from behind the players' boxes, on either side of the logo.
static void draw_drifters(Gfx *gfx, float time) {
    for (int i = 0; i < DRIFTERS; i++) {
        const float x =
            (i % 2 ? 272.0F : 28.0F) + 20 * scatter(i, 0) + 6 * wave(time + (float)i * 50, 220);
        const float y = 150 - fmodf(time * (0.25F + 0.2F * scatter(i, 1)) + (float)i * 47, 180);
        gfx_sprite(
            gfx,
            phrase("coffee/%s%d", i % 3 == 2 ? "floater" : "bouncer", 4 - i * 4 / DRIFTERS).text,
            (Sprite){.x = x, .y = y});
    }
}

static void draw_logo(Gfx *gfx, float time) {
    const float closing = progress(time, SLAM_TICK - 22, 22);
    const float apart = 260 * (1 - closing * closing);
    const float bob = time > SLAM_TICK ? 1.5F * wave(time - SLAM_TICK, 130) : 0;
    const float gleam = 0.5F * arch(progress(fmodf(time, 240), 200, 20));
    gfx_sprite(gfx, "coffee/logo-coffee", (Sprite){150 - apart, 28 + bob, .flash = gleam});
    gfx_sprite(gfx, "coffee/logo-crisis", (Sprite){170 + apart, 70 - bob, .flash = gleam});
    gfx_sprite(gfx, "coffee/logo-arcade",
               (Sprite){160, 103, .grow = ease_back(progress(time, SLAM_TICK + 6, 16)) - 1});
}

static void draw_player_box(Context *ctx, int seat) {
    Gfx *gfx = ctx->gfx;
    const Rect box = player_boxes[seat];
    const float x = box.x + box.w / 2 + (seat == 0 ? 12.0F : -12.0F);
    const bool chosen =
        ctx->ui->widgets[seat == 0 ? 0 : 2].glow > 0.5F || ctx->ui->widgets[1].glow > 0.5F;
    const Sprite hero = {seat == 0 ? box.x + 18 : box.x + box.w - 17, box.y + 33,
                         .flip = seat == 1};
    gfx_fill(gfx, rect_grown(box, -4), seat == 0 ? 0xf23c4a48 : 0x2fd0b540);
    if (chosen) {
        coffee_draw_victory(gfx, seat, hero.x, hero.y + 16, ctx->age);
    } else {
        gfx_sprite(gfx, coffee_hero(seat, "-legs").text, hero);
        gfx_sprite(gfx, coffee_hero(seat, "-top").text, hero);
    }
    const Phrase heading =
        phrase("%s %s", tr(ctx, "coffee.press"), coffee_start_key(ctx, seat).text);
    const bool no_controls = seat == 1 && coffee_second_lacks_controls(ctx);
    const bool touch = ctx->input.device == DEVICE_TOUCH;
    const bool fits = text_width(gfx, heading.text, (Text){.font = FONT}) <= 90;
    coffee_label(gfx,
                 touch ? phrase("%dP", seat + 1).text
                       : (fits ? heading : coffee_start_key(ctx, seat)).text,
                 x, box.y + 14, 88, blink(ctx->age, 54) ? YELLOW : ORANGE);
    if (touch || no_controls) {
        text_draw(gfx, touch ? coffee_hero_names[seat] : tr(ctx, "coffee.or_pad"),
                  (Text){x, box.y + 36, .font = FONT, .width = 88, .lines = 2, .shadow = INK});
        return;
    }
    const Phrase firing = coffee_keys(ctx, seat, true);
    const bool labelled = SDL_strlen(firing.text) < 6; // Long names leave no room.
    coffee_label(
        gfx,
        phrase("%s %s", labelled ? tr(ctx, "coffee.move") : "", coffee_keys(ctx, seat, false).text)
            .text,
        x, box.y + 29, 0, WHITE);
    coffee_label(gfx, phrase("%s %s", labelled ? tr(ctx, "coffee.fire") : "", firing.text).text, x,
                 box.y + 43, 0, WHITE);
}

static void draw(const void *self, Context *ctx) {
    const Title *title = self;
    Gfx *gfx = ctx->gfx;
    coffee_canvas_begin(ctx, MENU_HEIGHT, false);
    draw_town(gfx, scene_time(ctx));
    draw_drifters(gfx, scene_time(ctx));
    gfx_push(gfx, effects_shaken(&title->effects));
    draw_logo(gfx, scene_time(ctx));
    gfx_pop(gfx);
    coffee_draw_buttons(ctx);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        draw_player_box(ctx, seat);
        gfx_sprite(gfx, coffee_hero(seat, "-face").text,
                   (Sprite){149 + 22 * (float)seat, 140, .frame = 2, .flip = seat == 1});
    }
    coffee_label(gfx, tr(ctx, "coffee.both"), 160, 163, 54, YELLOW);
    effects_draw_flash(&title->effects, gfx, (Rect){0, 0, CANVAS_WIDTH, MENU_HEIGHT});
    coffee_menu_end(ctx);
}

const SceneType coffee_title_scene = {"coffee-title", sizeof(Title), .enter = enter, .tick = tick,
                                      .draw = draw};

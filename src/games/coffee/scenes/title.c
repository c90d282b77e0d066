// The title: the logo, who is going to play and with what keys, and the way to everything else.
#include "engine/motion.h"
#include "games/coffee/scenes/scenes.h"
#include "shell/notices.h"
#include "shell/play/challenge.h"
#include "shell/play/join.h"
#include "shell/settings/settings.h"
#include "shell/widgets/toolbar.h"

enum {
    SLAM_TICK = 34,

    BOTH_SEATS = 3,
    DRIFTERS = 5,
    STREET = 176
};

static const Rect player_boxes[HEROES] = {{4, 120, 124, 58}, {192, 120, 124, 58}};
static const Rect both_box = {130, 120, 60, 58};

// On either side of the logo, for the modes after `original`.
static const Rect mode_boxes[] = {{4, 58, 68, 60}, {248, 58, 68, 60}};

static const struct {
    const char *label;
    const SceneType *scene;
} pages[] = {
    {.label = "coffee.options", .scene = &coffee_options_scene},
    {.label = "coffee.help", .scene = &coffee_instructions_scene},
    {.label = "shell.scores", .scene = &coffee_scores_scene},
    {.label = "coffee.credits", .scene = &coffee_credits_scene},
};

typedef struct Title {
    Arrival arrival;
    ScreenEffects effects;
} Title;

static void enter(void *self, Context *ctx) {
    (void)self;

    audio_music(ctx->audio, "coffee/title");
}

// Which seats were asked for on this tick, as bits.
static int chosen_seats(Context *ctx) {
    enum { BOTH_BUTTON = 1 };
    int seats = join_seats_pressing_start(ctx) | (join_is_asked_for(ctx) ? 2 : 0);
    if (seats) {
        ctx->input.actions &= ~(unsigned)ACTION_CONFIRM;
        if (ctx->ui->focus == BOTH_BUTTON) {
            seats = BOTH_SEATS;
        }
    }
    if (coffee_button(ctx, player_boxes[0], NULL)) {
        // Player 2's own fire button starts player 2, though the focus rests on player 1.
        seats = ctx->input.pressed.buttons[1] & BUTTON_FIRE ? 2 : 1;
    }
    if (coffee_button(ctx, both_box, NULL)) {
        seats = BOTH_SEATS;
    }
    if (coffee_button(ctx, player_boxes[1], NULL)) {
        seats = 2;
    }
    return seats;
}

static Next start(Context *ctx, int seats) {
    if ((seats & 2) && join_lacks_controls(ctx) && ctx->input.device != DEVICE_TOUCH) {
        // Player 2 would have nothing to play with. Show the shared keys before starting.
        input_lend_keyboard(&ctx->input, LOAN_FOR_GAME);
        notice_say(ctx->notices, "coffee.now_shared");
        return STAY;
    }

    const Next next = play_go(
        ctx, (PlayRequest){.mode = challenge_is_on(ctx) ? NULL : "original", .seats = seats},
        TRANSITION_SQUARES);
    if (next.kind == NEXT_GO) { // From a dialog, the players may yet come back.
        audio_play(ctx->audio, "coffee/start");
        audio_music(ctx->audio, NULL);
    }
    return next;
}

static Next choose_mode(Context *ctx) {
    Next next = STAY;
    for (int i = 0; i < COUNT_OF(mode_boxes); i++) {
        if (coffee_button(ctx, mode_boxes[i], NULL)) {
            next = levels_choose_mode(coffee_rules.modes[i].name);
        }
    }
    return next;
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
        input_lend_keyboard(&ctx->input, LOAN_NONE);
        ctx->settings->now.keyboard = shared ? LAYOUT_SOLO : LAYOUT_SHARED;
        settings_changed(ctx->settings);
    }
    return next;
}

static Next tick(void *self, Context *ctx) {
    Title *title = self;
    if (ctx->age == SLAM_TICK) {
        effects_shake(&title->effects, 5);
        effects_flash(&title->effects, colour_alpha(WHITE, 0.6F));
        audio_play(ctx->audio, "coffee/slam");
    }
    effects_tick(&title->effects, ctx->settings->now.reduce_effects);
    ctx->ui->space = coffee_canvas_space(ctx, MENU_HEIGHT);
    const int seats = chosen_seats(ctx);
    Next next = next_or(choose_page(ctx), seats ? start(ctx, seats) : STAY);
    next = next_or(choose_mode(ctx), next);
    if (coffee_deck_button(ctx, tr(ctx, "shell.play"))) {
        next = start(ctx, 1);
    }
    next = next_or(next, toolbar_tick(ctx, TOOL_LOBBY | TOOL_SCORES, 0));
    return next_or(next, attract_tick(ctx, title->arrival));
}

// The town at dusk, with its street behind the players' boxes, and darkness below.
static void draw_town(Gfx *gfx, float time) {
    gfx_fill(gfx, (Rect){0, 0, CANVAS_WIDTH, MENU_HEIGHT}, NIGHT);
    coffee_draw_scenery(gfx, (Scenery){.place = 1,
                                       .day = 1.25F,
                                       .parallax = 0.6F * wave(time, 1400),
                                       .time = time,
                                       .floor = STREET,
                                       .light = WHITE});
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
    gfx_sprite(gfx, "coffee/logo-coffee",
               (Sprite){.x = 154 - apart, .y = 28 + bob, .flash = gleam});
    gfx_sprite(gfx, "coffee/logo-crisis",
               (Sprite){.x = 162 + apart, .y = 70 - bob, .flash = gleam});
    gfx_sprite(
        gfx, "coffee/logo-arcade",
        (Sprite){.x = 160, .y = 103, .grow = ease_back(progress(time, SLAM_TICK + 6, 16)) - 1});
}

static void draw_player_box(Context *ctx, int seat) {
    Gfx *gfx = ctx->gfx;
    const Rect box = player_boxes[seat];
    const float x = box.x + box.w / 2 + (seat == 0 ? 12.0F : -12.0F);
    const bool chosen =
        ctx->ui->widgets[seat == 0 ? 0 : 2].glow > 0.5F || ctx->ui->widgets[1].glow > 0.5F;
    const Sprite hero = {
        .x = seat == 0 ? box.x + 18 : box.x + box.w - 17, .y = box.y + 33, .flip = seat == 1};
    gfx_fill(gfx, rect_grown(box, -4), seat == 0 ? 0xf23c4a48 : 0x2fd0b540);
    if (chosen) {
        coffee_draw_victory(gfx, seat, hero.x, hero.y + 16, ctx->age);
    } else {
        gfx_sprite(gfx, coffee_hero(seat, "-legs").text, hero);
        gfx_sprite(gfx, coffee_hero(seat, "-top").text, hero);
    }
    const Phrase heading =
        phrase("%s %s", tr(ctx, "coffee.press"), coffee_start_key(ctx, seat).text);
    const bool no_controls = seat == 1 && join_lacks_controls(ctx);
    const bool touch = ctx->input.device == DEVICE_TOUCH;
    const bool fits = text_width(gfx, heading.text, (Text){.font = FONT}) <= 90;
    coffee_label(gfx,
                 touch ? phrase("%dP", seat + 1).text
                       : (fits ? heading : coffee_start_key(ctx, seat)).text,
                 x, box.y + 14, 88, blink(ctx->age, 54) ? YELLOW : ORANGE);
    if (touch || no_controls) {
        text_draw(
            gfx, touch ? coffee_hero_names[seat] : tr(ctx, "coffee.or_pad"),
            (Text){.x = x, .y = box.y + 36, .font = FONT, .width = 88, .lines = 2, .shadow = INK});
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

static void draw_mode_box(Context *ctx, int index) {
    Gfx *gfx = ctx->gfx;
    const char *name = coffee_rules.modes[index].name;
    const Rect box = mode_boxes[index];
    const Rect window = {box.x + 4, box.y + 4, box.w - 8, box.h - 21};
    const Point middle = rect_centre(window);
    gfx_push(gfx, (Space){.scale = 1});
    gfx_clip(gfx, window);
    gfx_sprite(gfx, phrase("coffee/mode-%s", name).text,
               (Sprite){.x = roundf(middle.x + 12 * wave(scene_time(ctx), 500)),
                        .y = roundf(middle.y) + 4});
    gfx_pop(gfx);
    coffee_label(gfx, tr(ctx, phrase("coffee.%s", name).text), middle.x, box.y + box.h - 11,
                 box.w - 6, YELLOW);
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
    for (int seat = 0; seat < HEROES; seat++) {
        draw_player_box(ctx, seat);
        gfx_sprite(gfx, coffee_hero(seat, "-face").text,
                   (Sprite){.x = 149 + 22 * (float)seat, .y = 140, .frame = 2, .flip = seat == 1});
    }
    for (int i = 0; i < COUNT_OF(mode_boxes); i++) {
        draw_mode_box(ctx, i);
    }
    coffee_label(gfx, tr(ctx, "coffee.both"), 160, 163, 54, YELLOW);
    effects_draw_flash(&title->effects, gfx, (Rect){0, 0, CANVAS_WIDTH, MENU_HEIGHT});
    coffee_menu_end(ctx);
}

const SceneType coffee_title_scene = {.name = "coffee-title",
                                      SCENE_STATE(Title, arrival),
                                      .enter = enter,
                                      .tick = tick,
                                      .draw = draw};

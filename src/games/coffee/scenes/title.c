// The title: the logo, who is going to play and with what keys, and the way to everything else.
#include "engine/motion.h"
#include "games/coffee/scenes/scenes.h"
#include "shell/levels/mode_tiles.h"
#include "shell/play/challenge.h"
#include "shell/play/join.h"
#include "shell/settings/settings.h"
#include "shell/widgets/toolbar.h"

enum { SLAM_TICK = 34, DRIFTERS = 5, STREET = 176 };

#define RED_BUTTON 0xb01c38ffU

typedef struct Title {
    Arrival arrival;
    ScreenEffects effects;
} Title;

static void enter(void *self, Context *ctx) {
    (void)self;

    audio_music(ctx->audio, "coffee/title");
}

// The town at dusk, with its street behind the buttons, and darkness below.
static void draw_town(Gfx *gfx, float time) {
    gfx_fill(gfx, (Rect){0, 0, CANVAS_WIDTH, MENU_HEIGHT}, NIGHT);
    coffee_draw_scenery(gfx, (Scenery){.place = 1,
                                       .day = 1.25F,
                                       .parallax = 0.6F * wave(time, 1400),
                                       .time = time,
                                       .floor = STREET,
                                       .light = WHITE});
}

// Balloons rise from behind the buttons, on either side of the logo.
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

static void draw_play(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    Gfx *gfx = ctx->gfx;
    const Rect box = coffee_draw_frame(ctx, node);
    const float x = rect_centre(box).x + 15;
    const bool has_keys = node->item.value[0];
    const Sprite hero = {.x = box.x + 22, .y = box.y + box.h - 26};
    if (node->glow > 0.5F) {
        coffee_draw_victory(gfx, 0, hero.x, hero.y + 16, ctx->age);
    } else {
        gfx_sprite(gfx, coffee_hero(0, "-legs").text, hero);
        gfx_sprite(gfx, coffee_hero(0, "-top").text, hero);
    }
    coffee_heading(gfx, node->item.label, x, has_keys ? box.y + 19 : rect_centre(box).y);
    text_draw(gfx, node->item.value, (Text){.x = x, .y = box.y + 44, .font = FONT, .shadow = INK});
}

static void draw_pair(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const Rect box = coffee_draw_frame(ctx, node);
    const float x = rect_centre(box).x;
    const float top = box.y + (node->item.value[0] ? 0.0F : 5.0F);
    for (int seat = 0; seat < PAIR; seat++) {
        gfx_sprite(
            ctx->gfx, coffee_hero(seat, "-face").text,
            (Sprite){.x = x - 11 + 22 * (float)seat, .y = top + 18, .frame = 2, .flip = seat == 1});
    }
    coffee_label(ctx->gfx, node->item.label, x, top + 39, box.w - 8, YELLOW);
    coffee_label(ctx->gfx, node->item.value, x, top + 52, box.w - 6, WHITE);
}

static void draw_mode(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const Rect box = coffee_draw_frame(ctx, node);
    const Rect window = {box.x + 4, box.y + 4, box.w - 8, box.h - 21};
    const Point middle = rect_centre(window);
    coffee_label(ctx->gfx, node->item.label, middle.x, box.y + box.h - 11, box.w - 6, YELLOW);
    gfx_clip(ctx->gfx, window);
    gfx_sprite(ctx->gfx,
               phrase("coffee/mode-%s", rules_mode(&coffee_rules, node->item.number).name).text,
               (Sprite){.x = roundf(middle.x + 12 * wave(scene_time(ctx), 500)),
                        .y = roundf(middle.y) + 4});
}

// The logo, with another mode on either side.
static Next declare_top(Context *ctx) {
    static const Skin tile_skin = {.draw = draw_mode, .w = 68, .h = 60};
    Ui *ui = ctx->ui;
    Next next = STAY;
    ui_open(ui, (UiItem){.flow = UI_ROW, .grows = true});
    for (int mode = MODE_STORY; mode <= MODE_ENDLESS; mode++) {
        ui_open(ui, (UiItem){0});
        ui_gap(ui, 0);
        next = next_or(mode_tile(ctx, mode, &tile_skin), next);
        ui_close(ui);
        if (mode == MODE_STORY) {
            ui_heading(ui, (UiItem){.id = "title",
                                    .label = ctx->game->title,
                                    .grows = true,
                                    .w = 100,
                                    .is_logo = true});
        }
    }
    ui_close(ui);
    return next;
}

// Returns the seats that were asked for. A player's own start button, or fire, starts that player
// unless the focus is on both.
static int32_t declare_players(Context *ctx) {
    static const Skin play_skin = {.draw = draw_play, .tint = RED_BUTTON};
    Ui *ui = ctx->ui;
    const bool has_keys = ctx->input.device != DEVICE_TOUCH;
    const Phrase second = join_lacks_controls(ctx)
                              ? phrase("%s", tr(ctx, "coffee.one_keyboard"))
                              : phrase("2P: %s", coffee_start_prompt(ctx, 1).text);
    int32_t seats = join_seats_pressing_start(ctx) & seats_first(PAIR);
    ui_open(ui, (UiItem){.flow = UI_ROW, .gap = 2, .h = 66});
    if (ui_button(ui, (UiItem){NAMED(ctx, "shell.play"),
                               .value = has_keys ? coffee_keys(ctx, 0, "\n").text : NULL,
                               .skin = &play_skin, .is_first = true}) &&
        !seats) {
        seats = ctx->input.pressed.buttons[1] & BUTTON_FIRE ? 2 : 1;
    }
    const bool both =
        ui_button(ui, (UiItem){.id = "both",
                               .label = lang_count(&ctx->lang, "shell.player_count", PAIR).text,
                               .value = has_keys ? second.text : NULL,
                               .draw = draw_pair,
                               .w = 126});
    ui_close(ui);
    return both || join_is_asked_for(ctx) || (seats && ui_has_focus(ui, "both", 0))
               ? seats_first(PAIR)
               : seats;
}

static void draw_go_on(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const Point at = rect_centre(coffee_draw_frame(ctx, node));
    coffee_heading(ctx->gfx, node->item.label, at.x, at.y);
}

// The rows of its own score screen are too fine for a finger, which gets the arcade's.
static Next declare_pages(Context *ctx) {
    static const Skin go_on_skin = {.draw = draw_go_on, .tint = RED_BUTTON};
    const bool goes_on = mode_can_go_on(ctx);
    const float width = goes_on ? 50 : 100;
    ui_open(ctx->ui, (UiItem){.flow = UI_ROW, .gap = 2});
    Next next = goes_on ? mode_go_on_button(ctx, (UiItem){.skin = &go_on_skin, .w = 126}) : STAY;
    if (ui_button(ctx->ui,
                  (UiItem){NAMED(ctx, "coffee.daily"), .skin = &coffee_skin, .w = width})) {
        next = levels_choose_mode("daily");
    }
    if (ui_button(ctx->ui, (UiItem){NAMED(ctx, "shell.scores"), .skin = &coffee_skin,
                                    .w = goes_on ? 80 : width})) {
        next = ctx->input.device == DEVICE_TOUCH ? open_overlay(&scores_scene)
                                                 : coffee_go(&coffee_scores_scene);
    }
    if (ui_button(ctx->ui, (UiItem){NAMED(ctx, "coffee.more"), .skin = &coffee_skin, .w = width})) {
        next = coffee_go(&coffee_more_scene);
    }
    ui_close(ctx->ui);
    return next;
}

static Next start(Context *ctx, int32_t seats) {
    Next next = join_and_play(
        ctx, (PlayRequest){.mode = challenge_is_on(ctx) ? NULL : "original", .seats = seats},
        ctx->game->buttons);
    if (next.kind == NEXT_GO) { // From a dialog, the players may yet come back.
        next.transition = TRANSITION_SQUARES;
        audio_play(ctx->audio, "coffee/start");
        audio_music(ctx->audio, NULL);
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

    coffee_open_canvas(ctx, MENU_HEIGHT, (UiItem){.gap = 3, .padding = {4, 4}}, true);
    Next next = declare_top(ctx);
    int32_t seats = declare_players(ctx);
    next = next_or(next, declare_pages(ctx));
    ui_close(ctx->ui);
    seats |= coffee_deck_button(ctx, "shell.play");
    next = next_or(seats ? start(ctx, seats) : next, coffee_toolbar(ctx, TOOL_LOBBY));
    return next_or(next, attract_tick(ctx, title->arrival));
}

static void draw(const void *self, Context *ctx) {
    const Title *title = self;
    Gfx *gfx = ctx->gfx;
    coffee_canvas_begin(ctx, false);
    draw_town(gfx, scene_time(ctx));
    draw_drifters(gfx, scene_time(ctx));
    gfx_push(gfx, effects_shaken(&title->effects));
    draw_logo(gfx, scene_time(ctx));
    gfx_pop(gfx);
    effects_draw_flash(&title->effects, gfx, (Rect){0, 0, CANVAS_WIDTH, MENU_HEIGHT});
    coffee_canvas_end(ctx);
}

const SceneType coffee_title_scene = {.name = "coffee-title",
                                      SCENE_STATE(Title, arrival),
                                      .enter = enter,
                                      .tick = tick,
                                      .draw = draw};

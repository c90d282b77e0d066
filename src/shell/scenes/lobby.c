// The arcade at night: a cabinet for each game, with its demo playing on the screen.
#include "engine/motion.h"
#include "shell/cabinet/coins.h"
#include "shell/play/attract.h"
#include "shell/play/play.h"
#include "shell/play/prompts.h"
#include "shell/rewards/rewards.h"
#include "shell/scores/scores.h"
#include "shell/shelf/shelf.h"
#include "shell/shelf/small_shelf.h"
#include "shell/widgets/style.h"
#include "shell/widgets/toolbar.h"

// Where things are in every cabinet's picture, and in the room's.
static const Rect CABINET = {0, 0, 300, 520};
static const Rect CABINET_SCREEN = {30, 130, 240, 180};
static const Point CABINET_DISPLAY = {150, 410};
static const Rect ROOM = {0, 0, 1800, 900};
static const float ROOM_FLOOR = 640;
static const Rect MARQUEE = {0, 0, 640, 170};

static const float ROW_STEP = 0.84F; // A row hides the feet of the one behind it.
static const float PITCH = 1.04F;

typedef struct Lobby {
    Arrival arrival;
    int count;
    Match *previews[MAX_GAMES];
    int demos[MAX_GAMES];
} Lobby;

typedef struct Layout {
    Space space;
    Rect marquee, cabinets[MAX_GAMES], shelf, mods, hint;
    float floor;
} Layout;

static float cabinet_scale(Rect area, int count, int rows) {
    const int columns = (count + rows - 1) / rows;
    return fminf(area.w / (CABINET.w * PITCH * (float)columns),
                 area.h / (CABINET.h * (1 + ROW_STEP * (float)(rows - 1))));
}

// Uses as many rows as make the cabinets largest. Only the back row may be short.
static void place_cabinets(Layout *layout, Rect area, int count) {
    int rows = 1;
    while (rows < count &&
           cabinet_scale(area, count, rows + 1) > cabinet_scale(area, count, rows)) {
        rows++;
    }
    const int columns = (count + rows - 1) / rows;
    const float scale = cabinet_scale(area, count, rows);
    const float w = CABINET.w * scale;
    const float h = CABINET.h * scale;
    const float pitch = fminf(w * 1.14F, area.w / (float)columns);
    const float top = rect_centre(area).y - h * (1 + ROW_STEP * (float)(rows - 1)) / 2;
    const int missing = rows * columns - count;
    for (int i = 0; i < count; i++) {
        const int row = (i + missing) / columns;
        const int in_row = row == 0 ? columns - missing : columns;
        const int column = row == 0 ? i : (i + missing) % columns;
        const float x = rect_centre(area).x + pitch * ((float)column - (float)(in_row - 1) / 2);
        layout->cabinets[i] = (Rect){x - w / 2, top + (float)row * h * ROW_STEP, w, h};
    }
    layout->floor = top + h * 0.72F;
}

static Layout lay_out(const Context *ctx, int count) {
    Layout layout = {.space = shell_space(ctx)};
    const float w = layout.space.w;
    const float h = layout.space.h;
    // The sign hangs between the corner buttons where there is room, and under them where not.
    const bool between = w > h;
    const float sign_width = fminf(between ? w - (w < 620 ? 300.0F : 430.0F) : w - 24, h * 0.74F);
    const float sign_height = fmaxf(sign_width, 100) * MARQUEE.h / MARQUEE.w;
    const float sign_top = between ? h * 0.02F : 60;
    layout.marquee = (Rect){w / 2, sign_top + sign_height / 2, fmaxf(sign_width, 100), sign_height};
    const float top = fmaxf(sign_top + sign_height, 54);
    const float foot = clamp(h * 0.075F, 26, 56);
    layout.shelf = (Rect){w - SMALL_SHELF_WIDTH - 8, h - SMALL_SHELF_HEIGHT - 4, SMALL_SHELF_WIDTH,
                          SMALL_SHELF_HEIGHT};
    const float above_sign =
        coins_are_on(ctx->coins) && ctx->screen.foot == 0 ? h - COIN_SIGN_HEIGHT : h;
    layout.mods = (Rect){10, above_sign - CHIP_SIZE - 6, CHIP_SIZE, CHIP_SIZE};
    const float hint_left = w < 560 ? CHIP_SIZE + 16 : w - layout.shelf.x;
    layout.hint = (Rect){hint_left, h - foot * 1.12F, layout.shelf.x - hint_left - 8, foot * 1.12F};
    place_cabinets(&layout, (Rect){4, top, w - 8, h - top - foot}, count);
    return layout;
}

static void enter(void *self, Context *ctx) {
    Lobby *lobby = self;
    for (; ctx->games[lobby->count]; lobby->count++) {
        Match *preview = lobby->previews[lobby->count] = match_create(ctx->games[lobby->count]);
        match_start_demo(preview, ctx, MATCH_PREVIEW, 0);
        for (int i = 0; i < 5 * TICKS_PER_SECOND; i++) { // This skips the demo's quiet beginning.
            match_advance(preview, ctx);
        }
        if (ctx->games[lobby->count] == ctx->game) {
            ctx->ui->focus = lobby->count;
        }
    }
    audio_music(ctx->audio, "shell/lobby");
}

static void leave(void *self, Context *ctx) {
    (void)ctx;
    Lobby *lobby = self;
    for (int i = 0; i < lobby->count; i++) {
        match_destroy(lobby->previews[i]);
    }
}

static Next tick(void *self, Context *ctx) {
    static const Skin cabinet_skin = {.sound = "shell/coin"};
    Lobby *lobby = self;
    const Layout layout = lay_out(ctx, lobby->count);
    Next next = STAY;
    ctx->ui->space = layout.space;
    for (int i = 0; i < lobby->count; i++) {
        if (match_is_over(lobby->previews[i])) {
            match_start_demo(lobby->previews[i], ctx, MATCH_PREVIEW, ++lobby->demos[i]);
        }
        match_advance(lobby->previews[i], ctx);
        Rect body = layout.cabinets[i];
        body.h *= ROW_STEP + 0.02F;
        if (ui_button(ctx->ui, (UiButton){.rect = body, .skin = &cabinet_skin})) {
            play_choose_game(ctx, ctx->games[i]);
            next = go_to(ctx->game->scenes[0], TRANSITION_FADE);
        }
    }
    if (small_shelf_button(ctx, layout.shelf)) {
        next = shelf_open_at(NO_PRIZE);
    }
    next = next_or(
        next, toolbar_tick(
                  ctx, TOOL_LANGUAGE | TOOL_DAILY | TOOL_SERVICE | TOOL_FULLSCREEN | TOOL_QUIT, 0));
    if (!ctx->host.is_public &&
        ui_button(ctx->ui, (UiButton){.rect = layout.mods, .label = "🎨", .skin = &icon_skin})) {
        next = open_overlay(&mods_scene);
    }
    return next_or(next, attract_tick(ctx, lobby->arrival));
}

static void draw_room_part(Gfx *gfx, Rect part, float floor, float scale) {
    gfx_push(gfx, (Space){.scale = 1});
    gfx_clip(gfx, part);
    gfx_backdrop(gfx, "shell/room",
                 (Rect){(part.w - ROOM.w * scale) / 2, floor - ROOM_FLOOR * scale, ROOM.w * scale,
                        ROOM.h * scale},
                 WHITE);
    gfx_pop(gfx);
}

// A tall window needs a deep floor. Nothing stands on it there, so the wall need not grow with it.
static void draw_room(Context *ctx, const Layout *layout) {
    const Rect window = ctx->screen.bounds;
    const float floor = layout->space.y + layout->floor * layout->space.scale;
    const float wall_scale = fmaxf(window.w / ROOM.w, floor / ROOM_FLOOR);
    const float scale = fmaxf(wall_scale, (window.h - floor) / (ROOM.h - ROOM_FLOOR));
    gfx_stretch(ctx->gfx, "shell/wall", window, WHITE);
    draw_room_part(ctx->gfx, (Rect){0, 0, window.w, floor}, floor,
                   window.h > window.w ? wall_scale : scale);
    draw_room_part(ctx->gfx, (Rect){0, floor, window.w, window.h - floor}, floor, scale);
}

static void draw_cabinet(Context *ctx, const Match *preview, Rect place, const Widget *widget) {
    Gfx *gfx = ctx->gfx;
    const Game *game = preview->game;
    const float lift = 10 * widget->glow - 8 * widget->push;
    const Point middle = rect_centre(CABINET);
    gfx_push(gfx, space_fit(place, CABINET.w, CABINET.h));
    gfx_sprite(gfx, "shell/glow",
               (Sprite){.x = middle.x,
                        .y = middle.y,
                        .width = 128,
                        .grow = 3.6F,
                        .squash = -0.18F,
                        .tint = NEON_BLUE,
                        .fade = 1 - widget->glow * (0.8F + 0.12F * wave(scene_time(ctx), 90))});
    gfx_push(gfx, (Space){.y = -lift, .scale = 1});
    gfx_sprite(gfx, phrase("%s/cabinet", game->rules->id).text,
               (Sprite){.x = middle.x, .y = middle.y});

    gfx_push(gfx, (Space){.scale = 1});
    gfx_clip(gfx, CABINET_SCREEN);
    game->view_draw(preview, ctx, CABINET_SCREEN);
    gfx_pop(gfx);
    const Point glass = rect_centre(CABINET_SCREEN);
    gfx_sprite(gfx, "shell/glass", (Sprite){.x = glass.x, .y = glass.y});

    const int32_t best = scores_best(ctx->scores, game->rules->id);
    const Phrase display =
        best > 0 ? phrase("🏆 %d", (int)best) : phrase("%s", tr(ctx, "shell.play"));
    // The chosen cabinet's display lights up.
    gfx_panel(gfx, "shell/pill", rect_around(CABINET_DISPLAY.x, CABINET_DISPLAY.y, 162, 36), 0,
              colour_alpha(GOLD, widget->glow));
    text_draw(gfx, display.text,
              (Text){.x = CABINET_DISPLAY.x,
                     .y = CABINET_DISPLAY.y,
                     .size = 23,
                     .width = 148,
                     .colour = colour_mix(GOLD, INDIGO, widget->glow)});
    gfx_pop(gfx);
    gfx_pop(gfx);
}

static void draw(const void *self, Context *ctx) {
    const Lobby *lobby = self;
    Gfx *gfx = ctx->gfx;
    const Layout layout = lay_out(ctx, lobby->count);
    const float pulse = wave(scene_time(ctx), 150);
    draw_room(ctx, &layout);
    gfx_push(gfx, layout.space);
    gfx_sprite(gfx, "shell/marquee",
               (Sprite){.x = layout.marquee.x,
                        .y = layout.marquee.y,
                        .width = layout.marquee.w,
                        .tint = colour_mix(WHITE, LILAC, 0.2F + 0.2F * pulse)});
    for (int i = 0; i < lobby->count; i++) {
        draw_cabinet(ctx, lobby->previews[i], layout.cabinets[i], &ctx->ui->widgets[i]);
    }
    small_shelf_draw(ctx, &ctx->ui->widgets[lobby->count]);
    const bool on_pad = prompts_are_for_pad(ctx);
    const char *confirm = prompt_pad_label(
        ctx, ctx->input.pads.list[0].device,
        ctx->settings->now.swap_confirm ? SDL_GAMEPAD_BUTTON_EAST : SDL_GAMEPAD_BUTTON_SOUTH);
    text_draw(
        gfx,
        phrase("%s%s%s", tr(ctx, "shell.choose"), on_pad ? "   🎮 " : "", on_pad ? confirm : "")
            .text,
        (Text){.x = rect_centre(layout.hint).x,
               .y = rect_centre(layout.hint).y,
               .size = clamp(layout.space.h / 32, 16, 22),
               .width = layout.hint.w,
               .shadow = INDIGO,
               .fade = 0.12F + 0.12F * pulse});
    gfx_pop(gfx);
}

const SceneType lobby_scene = {.name = "lobby",
                               SCENE_STATE(Lobby, arrival),
                               .gameless = true,
                               .enter = enter,
                               .tick = tick,
                               .draw = draw,
                               .leave = leave};

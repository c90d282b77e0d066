// The arcade at night: a cabinet for each game, with its demo playing on the screen.
#include "engine/motion.h"
#include "shell/play/attract.h"
#include "shell/play/party.h"
#include "shell/play/play.h"
#include "shell/play/prompts.h"
#include "shell/players/players.h"
#include "shell/rewards/rewards.h"
#include "shell/scores/scores.h"
#include "shell/settings/settings.h"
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

enum {
    TOOLS = TOOL_PLAYER | TOOL_LANGUAGE | TOOL_DAILY | TOOL_ONLINE | TOOL_SERVICE |
            TOOL_FULLSCREEN | TOOL_QUIT
};

typedef struct Lobby {
    Arrival arrival;
    int count;
    Match *previews[MAX_GAMES];
    int demos[MAX_GAMES];
} Lobby;

static float cabinet_scale(Point area, int count, int rows) {
    const int columns = (count + rows - 1) / rows;
    return fminf(area.x / (CABINET.w * PITCH * (float)columns),
                 area.y / (CABINET.h * (1 + ROW_STEP * (float)(rows - 1))));
}

static void enter(void *self, Context *ctx) {
    Lobby *lobby = self;
    for (; ctx->games[lobby->count]; lobby->count++) {
        Match *preview = lobby->previews[lobby->count] = match_create(ctx->games[lobby->count]);
        match_start_demo(preview, ctx, MATCH_PREVIEW, 0);
        for (int i = 0; i < 5 * TICKS_PER_SECOND; i++) { // This skips the demo's quiet beginning.
            match_advance(preview, ctx);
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
static void draw(const void *self, Context *ctx) {
    (void)self;
    const Rect window = ctx->screen.bounds;
    const Rect first = ui_place(ui_find(ctx->ui, ctx->games[0]->rules->id, 0));
    const float floor = first.y + 0.72F * first.w * CABINET.h / CABINET.w;
    const float wall_scale = fmaxf(window.w / ROOM.w, floor / ROOM_FLOOR);
    const float scale = fmaxf(wall_scale, (window.h - floor) / (ROOM.h - ROOM_FLOOR));
    gfx_stretch(ctx->gfx, "shell/wall", window, WHITE);
    draw_room_part(ctx->gfx, (Rect){0, 0, window.w, floor}, floor,
                   window.h > window.w ? wall_scale : scale);
    draw_room_part(ctx->gfx, (Rect){0, floor, window.w, window.h - floor}, floor, scale);
}

static void draw_cabinet(const void *self, Context *ctx, const UiNode *node) {
    Gfx *gfx = ctx->gfx;
    const Game *game = games_find(ctx->games, node->item.id);
    const Match *preview = ((const Lobby *)self)->previews[games_index(ctx->games, game)];
    const float lift = 10 * node->glow - 8 * node->push;
    const Point middle = rect_centre(CABINET);

    gfx_push(gfx, space_zoom(node->rect, node->rect.w / CABINET.w));
    gfx_sprite(gfx, "shell/glow",
               (Sprite){.x = middle.x,
                        .y = middle.y,
                        .width = 128,
                        .grow = 3.6F,
                        .squash = -0.18F,
                        .tint = NEON_BLUE,
                        .fade = 1 - node->glow * (0.8F + 0.12F * wave(scene_time(ctx), 90))});
    gfx_push(gfx, (Space){.y = -lift, .scale = 1});
    gfx_sprite(gfx, phrase("%s/cabinet", game->rules->id).text,
               (Sprite){.x = middle.x, .y = middle.y});

    gfx_push(gfx, (Space){.scale = 1});
    gfx_clip(gfx, CABINET_SCREEN);
    match_draw(preview, ctx, CABINET_SCREEN);
    gfx_pop(gfx);
    const Point glass = rect_centre(CABINET_SCREEN);
    gfx_sprite(gfx, "shell/glass", (Sprite){.x = glass.x, .y = glass.y});

    const int32_t best = scores_best(ctx->scores, game->rules->id);
    const Phrase display =
        best > 0 ? phrase("🏆 %d", (int)best) : phrase("%s", tr(ctx, "shell.play"));
    // The chosen cabinet's display lights up.
    gfx_panel(gfx, "shell/pill", rect_around(CABINET_DISPLAY.x, CABINET_DISPLAY.y, 162, 36), 0,
              colour_alpha(GOLD, node->glow));
    text_draw(gfx, display.text,
              (Text){.x = CABINET_DISPLAY.x,
                     .y = CABINET_DISPLAY.y,
                     .size = 23,
                     .width = 148,
                     .colour = colour_mix(GOLD, INDIGO, node->glow)});
    gfx_pop(gfx);
    gfx_pop(gfx);
}

static void draw_marquee(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const Point at = rect_centre(node->rect);
    gfx_sprite(
        ctx->gfx, "shell/marquee",
        (Sprite){.x = at.x,
                 .y = at.y,
                 .width = node->rect.w,
                 .tint = colour_mix(WHITE, LILAC, 0.2F + 0.2F * wave(scene_time(ctx), 150))});
}

// They stand in as many rows as make them largest. Only the back row may be short.
static Next declare_cabinets(Context *ctx, Point area) {
    static const Skin skin = {.draw = draw_cabinet, .sound = "shell/coin"};
    const int count = ctx->game_count;
    int rows = 1;
    while (rows < count &&
           cabinet_scale(area, count, rows + 1) > cabinet_scale(area, count, rows)) {
        rows++;
    }
    const int columns = (count + rows - 1) / rows;
    const float scale = cabinet_scale(area, count, rows);
    const float width = CABINET.w * scale;
    Next next = STAY;
    ui_open(ctx->ui, (UiItem){.grows = true});
    for (int row = 0, index = 0; row < rows; row++) {
        ui_open(ctx->ui, (UiItem){.flow = UI_ROW,
                                  .gap = fminf(width * 0.14F, area.x / (float)columns - width)});
        for (; index < count - (rows - 1 - row) * columns; index++) {
            const Game *game = ctx->games[index];
            if (ui_button(ctx->ui,
                          (UiItem){.id = game->rules->id,
                                   .label = game->title,
                                   .skin = &skin,
                                   .w = width,
                                   .h = CABINET.h * scale * (row == rows - 1 ? 1 : ROW_STEP),
                                   .is_first = game == ctx->game})) {
                play_choose_game(ctx, game);
                next = go_to(game->scenes[0], TRANSITION_FADE);
            }
        }
        ui_close(ctx->ui);
    }
    ui_close(ctx->ui);
    return next;
}

static Next declare_foot(Context *ctx, bool is_narrow) {
    static const Skin hint_skins[] = {{.text = {.size = 22, .shadow = INDIGO}},
                                      {.text = {.size = 17, .shadow = INDIGO}}};
    Ui *ui = ctx->ui;
    const bool on_pad = prompts_are_for_pad(ctx);
    const char *confirm = prompt_pad_label(
        ctx, ctx->input.pads.list[0].device,
        ctx->settings->now.swap_confirm ? SDL_GAMEPAD_BUTTON_EAST : SDL_GAMEPAD_BUTTON_SOUTH);
    Next next = STAY;
    ui_open(ui, (UiItem){.flow = UI_ROW, .h = SMALL_SHELF_HEIGHT, .gap = 4, .padding.x = 4});
    const float create_width = is_narrow ? CHIP_SIZE : 112;
    const Phrase create = is_narrow ? phrase("🎨") : phrase("🎨 %s", tr(ctx, "shell.create"));
    if (ctx->host.is_public) {
        ui_gap(ui, create_width);
    } else if (ui_button(ui, (UiItem){.id = "mods",
                                      .label = tr(ctx, "shell.create"),
                                      .text = create.text,
                                      .skin = is_narrow ? &icon_skin : &chip_skin,
                                      .w = create_width})) {
        next = open_overlay(&mods_scene);
    }
    ui_gap(ui, shell_space(ctx).w < 860 ? 1 : SMALL_SHELF_WIDTH - create_width + 170);
    const PlayerRecord player = players_current(ctx->players);
    const Phrase words = player.name[0] && !is_narrow
                             ? phrase_with(tr(ctx, "shell.choose_named"), "{name}", player.name)
                             : phrase("%s", tr(ctx, "shell.choose"));
    if (!is_narrow || !party_is_offered(ctx)) {
        ui_text(
            ui,
            (UiItem){
                .id = "choose",
                .label =
                    phrase("%s%s%s", words.text, on_pad ? "   🎮 " : "", on_pad ? confirm : "").text,
                .skin = &hint_skins[is_narrow]});
    }
    if (party_is_offered(ctx) &&
        ui_button(ui, (UiItem){NAMED(ctx, "shell.party"), .icon = ctx->phones->is_on ? "📱" : "🎉",
                               .skin = &main_skin, .w = is_narrow ? 0 : 170, .h = 48})) {
        next = go_to(&party_scene, TRANSITION_FADE);
    }
    if (small_shelf_button(ctx)) {
        next = shelf_open_at(NO_PRIZE);
    }
    ui_close(ui);
    return next;
}

static Next tick(void *self, Context *ctx) {
    Lobby *lobby = self;
    Ui *ui = ctx->ui;
    for (int i = 0; i < lobby->count; i++) {
        if (match_is_over(lobby->previews[i])) {
            match_start_demo(lobby->previews[i], ctx, MATCH_PREVIEW, ++lobby->demos[i]);
        }
        match_advance(lobby->previews[i], ctx);
    }
    // The sign hangs between the corner buttons where there is room, and under them where not.
    const Point size = {shell_space(ctx).w - 8 / ui->zoom, shell_space(ctx).h - 8 / ui->zoom};
    const float above = ui_is_wide(ui) ? 4 : 56;

    const float sign_width =
        clamp(ui_is_wide(ui) ? toolbar_middle(ctx, TOOLS) : size.x - 16, 60, size.y * 0.74F);
    const float sign_height = sign_width * MARQUEE.h / MARQUEE.w;
    const float top = fmaxf(above + sign_height, 54);

    ui_open_sheet(ui, (UiItem){.w = size.x, .h = size.y}, (UiFit){.most_scale = ui->zoom});
    ui_gap(ui, top - sign_height);
    ui_heading(ui, (UiItem){.id = "title",
                            .label = "Recreativa",
                            .draw = draw_marquee,
                            .w = sign_width,
                            .h = sign_height,
                            .is_logo = true});
    Next next = declare_cabinets(ctx, (Point){size.x, size.y - top - SMALL_SHELF_HEIGHT});
    next = next_or(declare_foot(ctx, size.x < 560), next);
    ui_close(ui);
    next = next_or(next, toolbar_tick(ctx, TOOLS, 0));
    return next_or(next, attract_tick(ctx, lobby->arrival));
}

const SceneType lobby_scene = {.name = "lobby",
                               SCENE_STATE(Lobby, arrival),
                               .gameless = true,
                               .enter = enter,
                               .tick = tick,
                               .draw = draw,
                               .leave = leave};

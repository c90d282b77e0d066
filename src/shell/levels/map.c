// The map of a mode: a strip for each world, with a trail that winds down through its levels.
#include "engine/motion.h"
#include "shell/play/challenge.h"
#include "shell/play/levels.h"
#include "shell/players/players.h"
#include "shell/progress/progress.h"
#include "shell/widgets/style.h"
#include "shell/widgets/toolbar.h"

enum { HEADER = 52, TRAIL_DOTS = 5 };

// Beside a face, the title needs the first of these for the stars, and the second for its name too.
enum { LEAST_TITLE_WIDTH = 150, NAMED_TITLE_WIDTH = 240 };

typedef struct Map {
    PlayRequest request; // Its stage is the level that the players have come from, or 0.
    int mode, levels;
    Course course;
    char player[RECORD_ID_SIZE]; // Whose map it is.
    int from, to;                // The levels between which the players are walking.
    float walked;                // From 0 to 1.
} Map;

static bool is_open(const Map *map, const Context *ctx, int level) {
    return progress_is_open(ctx->progress, &map->course, level);
}

// The level that the players have come from, unless they have just opened the furthest one.
static int first_focus(const Map *map, const Context *ctx) {
    int furthest = map->levels;
    while (!is_open(map, ctx, furthest)) {
        furthest--;
    }
    const int from = map->request.stage;
    return from > 0 && from < furthest - 1 && is_open(map, ctx, from) ? from : furthest;
}

static void enter(void *self, Context *ctx) {
    Map *map = self;
    map->mode =
        map->request.mode ? play_chosen_mode(ctx, map->request.mode) : game_levels_mode(ctx->game);
    map->levels = ctx->game->levels ? rules_mode(ctx->game->rules, map->mode).stages : 0;
    map->course = levels_course(ctx, ctx->game, map->mode);
    SDL_strlcpy(map->player, ctx->progress->player, sizeof map->player);
    if (map->levels > 0) {
        records_refresh(ctx->records);
        map->to = first_focus(map, ctx);
        map->from = map->request.stage ? int_min(map->request.stage, map->levels) : map->to;
        ui_focus(ctx->ui, "level", map->to);
        audio_music(ctx->audio, ctx->game->levels->map_music);
    }
}

static Next declare_level(Map *map, Context *ctx, int level, UiItem item) {
    static const Skin skin = {.sound = "shell/coin"};
    const Phrase name =
        phrase("%s %s", levels_number(ctx->game, level).text,
               tr(ctx, phrase("%s.%s_name_%d", map->course.game, map->course.mode, level).text));
    const Phrase stars = lang_count(&ctx->lang, "shell.star_count",
                                    progress_of(ctx->progress, &map->course, level).rating);
    item.id = "level";
    item.number = level;
    if (!is_open(map, ctx, level)) {
        ui_picture(ctx->ui, item);
        return STAY;
    }
    if (ui_has_focus(ctx->ui, "level", level) && map->to != level) {
        map->from = map->to;
        map->to = level;
        map->walked = 0;
    }
    item.label = name.text;
    item.value = stars.text;
    item.skin = &skin;
    if (!ui_button(ctx->ui, item)) {
        return STAY;
    }
    challenge_leave(ctx);
    return play_go(ctx,
                   (PlayRequest){.mode = rules_mode(ctx->game->rules, map->mode).name,
                                 .seats = map->request.seats,
                                 .stage = level},
                   TRANSITION_FADE);
}

// The trail runs to the right in one world, and to the left in the next.
static Next declare_worlds(Map *map, Context *ctx, Point room) {
    const int length = ctx->game->levels->world_length;
    const int worlds = (map->levels + length - 1) / length;
    const Point strip = {fminf(room.x, 900), fminf(room.y / (float)worlds, 170) - 4};
    const float node = clamp(fminf(strip.x / (float)length * 0.8F, strip.y * 0.5F), CHIP_SIZE, 60);
    const float sway = 0.16F * fmaxf(0, strip.y - 2.2F * node);
    Next next = STAY;
    ui_open(ctx->ui, (UiItem){.gap = 4, .grows = true});
    for (int world = 1; world <= worlds; world++) {
        ui_open(ctx->ui, (UiItem){.id = "world",
                                  .number = world,
                                  .flow = world % 2 ? UI_ROW : UI_ROW_LEFTWARD,
                                  .gap = strip.x / (float)length - node,
                                  .w = strip.x,
                                  .h = strip.y});
        for (int level = (world - 1) * length + 1; level <= int_min(world * length, map->levels);
             level++) {
            next = next_or(
                declare_level(map, ctx, level,
                              (UiItem){.w = node, .h = node, .nudge.y = level % 2 ? sway : -sway}),
                next);
        }
        ui_close(ctx->ui);
    }
    ui_close(ctx->ui);
    return next;
}

static Next tick(void *self, Context *ctx) {
    Map *map = self;
    Ui *ui = ctx->ui;
    if (map->levels == 0) {
        return go_to(ctx->game->menu, TRANSITION_CUT);
    }
    if (SDL_strcmp(map->player, ctx->progress->player) != 0) {
        map->request.stage = 0;
        enter(map, ctx);
    }
    const bool shows_face = players_current(ctx->players).name[0] &&
                            toolbar_middle(ctx, TOOL_BACK | TOOL_PLAYER) >= LEAST_TITLE_WIDTH;
    const unsigned tools = TOOL_BACK | (shows_face ? TOOL_PLAYER : 0);
    const Point size = {shell_space(ctx).w - 8 / ui->zoom, shell_space(ctx).h - 8 / ui->zoom};
    const float title_width = shows_face ? toolbar_middle(ctx, tools) : size.x - 112;
    const Phrase name =
        phrase("%s    ", tr(ctx, phrase("%s.%s", map->course.game, map->course.mode).text));
    const Phrase title =
        phrase("%s%s⭐ %d / %d", map->course.mod[0] ? "🎨 " : "",
               shows_face && title_width < NAMED_TITLE_WIDTH ? "" : name.text,
               progress_stars(ctx->progress, &map->course, map->levels), TOP_RATING * map->levels);
    approach(&map->walked, 1, 0.14F);
    ui_open_sheet(ui, (UiItem){.w = size.x, .h = size.y}, (UiFit){.most_scale = ui->zoom});
    ui_heading(ui, (UiItem){.id = "title",
                            .label = title.text,
                            .skin = &title_skin,
                            .w = title_width,
                            .h = HEADER});
    Next next = declare_worlds(map, ctx, (Point){size.x - 8, size.y - HEADER});
    ui_close(ui);
    next = next_or(toolbar_tick(ctx, tools, 0), next);
    return back_pressed(ctx) ? go_to(ctx->game->menu, TRANSITION_FADE) : next;
}

static Point level_place(const Context *ctx, int level) {
    return rect_centre(ui_find(ctx->ui, "level", level)->rect);
}

static void draw_trail(const Map *map, Context *ctx, int level) {
    const Point from = level_place(ctx, level - 1);
    const Point to = level_place(ctx, level);
    const float length = hypotf(to.x - from.x, to.y - from.y);
    const int dots = int_max(TRAIL_DOTS, (int)(length / 13));
    for (int i = 1; i < dots; i++) {
        const float share = (float)i / (float)dots;
        const Rect dot = rect_around(mix(from.x, to.x, share), mix(from.y, to.y, share), 6, 6);
        gfx_panel(ctx->gfx, "shell/pill", rect_grown(dot, 1.5F), 0, colour_alpha(INDIGO, 0.8F));
        gfx_panel(ctx->gfx, "shell/pill", dot, 0, is_open(map, ctx, level) ? GOLD : 0x7a6cb0ff);
    }
}

static void draw_level(const Map *map, Context *ctx, int level) {
    Gfx *gfx = ctx->gfx;
    const LevelRecord record = progress_of(ctx->progress, &map->course, level);
    const bool open = is_open(map, ctx, level);
    const UiNode *node = ui_find(ctx->ui, "level", level);
    const int length = ctx->game->levels->world_length;
    const float grow = open ? 0.12F * node->glow - 0.1F * node->push : 0;
    const Point at = level_place(ctx, level);
    const Rect disc = node->rect;
    Colour colour = record.rating > 0
                        ? 0x22b8e6ff
                        : colour_mix(NEON_PINK, WHITE, 0.15F + 0.15F * wave(scene_time(ctx), 70));
    if (!open) {
        colour = 0x3a2c70ff;
    }
    gfx_panel(gfx, "shell/pill", rect_grown(disc, 3), grow,
              open ? colour_mix(INDIGO, WHITE, node->glow) : INDIGO);
    gfx_panel(gfx, "shell/pill", disc, grow, colour);
    if (level % length == 0) {
        ctx->game->levels->draw_boss(ctx, level / length, rect_grown(disc, disc.w * 0.2F),
                                     open ? WHITE : 0x484078ff);
    } else {
        text_draw(gfx, open ? phrase("%d", (level - 1) % length + 1).text : "🔒",
                  (Text){.x = at.x,
                         .y = at.y - 1,
                         .size = disc.w * (open ? 0.55F : 0.4F),
                         .colour = open ? WHITE : 0x8a7cc0ff,
                         .shadow = INDIGO,
                         .grow = grow});
    }
    if (open) {
        levels_draw_stars(ctx, (Point){at.x, at.y + disc.w * 0.6F}, disc.w * 0.42F,
                          (float)record.rating);
    }
    if (record.assisted_stars > 0) {
        text_draw(gfx, ASSIST_MARK,
                  (Text){.x = at.x + disc.w * 0.45F,
                         .y = at.y - disc.w * 0.4F,
                         .size = disc.w * 0.3F,
                         .shadow = INDIGO});
    }
}

static void draw(const void *self, Context *ctx) {
    const Map *map = self;
    const LevelArt *art = ctx->game->levels;
    Gfx *gfx = ctx->gfx;
    gfx_stretch(gfx, "shell/wall", ctx->screen.bounds, WHITE);
    gfx_push(gfx, ui_find(ctx->ui, "title", 0)->space);
    for (int world = 1; ui_find(ctx->ui, "world", world); world++) {
        const Rect strip = ui_find(ctx->ui, "world", world)->rect;
        const bool reached = is_open(map, ctx, (world - 1) * art->world_length + 1);
        gfx_fill(gfx, rect_grown(strip, 2), INDIGO);
        gfx_push(gfx, (Space){.scale = 1});
        gfx_clip(gfx, strip);
        art->draw_world(ctx, world, strip);
        gfx_pop(gfx);
        gfx_fill(gfx, strip, colour_alpha(INDIGO, reached ? 0.12F : 0.55F));
    }
    for (int level = 2; level <= map->levels; level++) {
        draw_trail(map, ctx, level);
    }
    for (int level = 1; level <= map->levels; level++) {
        draw_level(map, ctx, level);
    }
    const Point from = level_place(ctx, map->from);
    const Point to = level_place(ctx, map->to);
    const float lift = 0.4F * ui_find(ctx->ui, "level", map->to)->rect.h;
    art->draw_players(
        ctx, int_max(1, map->request.seats),
        (Point){mix(from.x, to.x, map->walked), mix(from.y, to.y, map->walked) - lift});
    gfx_pop(gfx);
}

const SceneType map_scene = {
    .name = "map", SCENE_STATE(Map, request), .enter = enter, .tick = tick, .draw = draw};

// The map of a mode: a strip for each world, with a trail that winds down through its levels.
#include "engine/motion.h"
#include "shell/play/challenge.h"
#include "shell/play/levels.h"
#include "shell/widgets/style.h"
#include "shell/widgets/toolbar.h"

enum { HEADER = 60, EDGE = 8, TRAIL_DOTS = 5 };

typedef struct Map {
    PlayRequest request; // Its stage is the level that the players have come from, or 0.
    int mode, levels;
    Course course;
    Point players; // Where they stand, in the layout's space.
} Map;

typedef struct Layout {
    Space space;
    Rect worlds; // All the strips together.
    int world_count, world_length;
    float node; // The width of a level's button.
} Layout;

static Layout lay_out(const Map *map, const Context *ctx) {
    Layout layout = {.space = shell_space(ctx), .world_length = ctx->game->levels->world_length};
    layout.world_count = (map->levels + layout.world_length - 1) / layout.world_length;
    const float width = fminf(layout.space.w - 2 * EDGE, 900);
    const float height = fminf(layout.space.h - HEADER - EDGE, 170 * (float)layout.world_count);
    layout.worlds =
        rect_around(layout.space.w / 2, (layout.space.h + HEADER - EDGE) / 2, width, height);
    layout.node = clamp(fminf(width / (float)layout.world_length * 0.74F,
                              height / (float)layout.world_count * 0.48F),
                        30, 60);
    return layout;
}

static Rect strip_rect(const Layout *layout, int world) {
    const float pitch = layout->worlds.h / (float)layout->world_count;
    return (Rect){layout->worlds.x, layout->worlds.y + pitch * (float)(world - 1), layout->worlds.w,
                  pitch - 4};
}

// The trail runs to the right in one world, and to the left in the next.
static Point level_place(const Layout *layout, int level) {
    const int world = (level - 1) / layout->world_length + 1;
    const int step = (level - 1) % layout->world_length;
    const Rect strip = strip_rect(layout, world);
    const float share = ((float)step + 0.5F) / (float)layout->world_length;
    const float sway = fmaxf(0, strip.h - 2.2F * layout->node) * (step % 2 ? -0.16F : 0.16F);
    return (Point){strip.x + strip.w * (world % 2 ? share : 1 - share),
                   strip.y + strip.h * 0.52F + sway};
}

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

// Only open levels have a button, so a button's index counts those.
static int button_of(const Map *map, const Context *ctx, int level) {
    int index = 0;
    for (int earlier = 1; earlier < level; earlier++) {
        index += is_open(map, ctx, earlier);
    }
    return index;
}

static void enter(void *self, Context *ctx) {
    Map *map = self;
    map->mode =
        map->request.mode ? play_chosen_mode(ctx, map->request.mode) : game_levels_mode(ctx->game);
    map->levels = ctx->game->levels ? rules_mode(ctx->game->rules, map->mode).stages : 0;
    map->course = levels_course(ctx, ctx->game, map->mode);
    if (map->levels > 0) {
        records_refresh(ctx->records);
        const int focus = first_focus(map, ctx);
        const Layout layout = lay_out(map, ctx);
        ctx->ui->focus = button_of(map, ctx, focus);
        map->players = level_place(&layout, map->request.stage ? map->request.stage : focus);
        audio_music(ctx->audio, ctx->game->levels->map_music);
    }
}

static Next tick(void *self, Context *ctx) {
    static const Skin skin = {.sound = "shell/coin"};
    Map *map = self;
    if (map->levels == 0) {
        return go_to(ctx->game->menu, TRANSITION_CUT);
    }
    const Layout layout = lay_out(map, ctx);
    Next next = STAY;
    ctx->ui->space = layout.space;
    for (int level = 1; level <= map->levels; level++) {
        const Point at = level_place(&layout, level);
        if (!is_open(map, ctx, level)) {
            continue;
        }
        if (ctx->ui->focus == ctx->ui->count) {
            approach(&map->players.x, at.x, 0.14F);
            approach(&map->players.y, at.y, 0.14F);
        }
        const Phrase number = levels_number(ctx->game, level);
        if (ui_button(ctx->ui, (UiButton){.rect = rect_around(at.x, at.y, layout.node, layout.node),
                                          .label = number.text,
                                          .skin = &skin})) {
            const PlayRequest request = {.mode = rules_mode(ctx->game->rules, map->mode).name,
                                         .seats = map->request.seats,
                                         .stage = level};
            challenge_leave(ctx);
            next = play_go(ctx, request, TRANSITION_FADE);
        }
    }
    if (toolbar_back(ctx) || back_pressed(ctx)) {
        next = go_to(ctx->game->menu, TRANSITION_FADE);
    }
    return next_or(next, toolbar_tick(ctx, 0, 0));
}

static void draw_trail(const Map *map, Context *ctx, const Layout *layout, int level) {
    const Point from = level_place(layout, level - 1);
    const Point to = level_place(layout, level);
    const float length = hypotf(to.x - from.x, to.y - from.y);
    const int dots = int_max(TRAIL_DOTS, (int)(length / 13));
    for (int i = 1; i < dots; i++) {
        const float share = (float)i / (float)dots;
        const Rect dot = rect_around(mix(from.x, to.x, share), mix(from.y, to.y, share), 6, 6);
        gfx_panel(ctx->gfx, "shell/pill", rect_grown(dot, 1.5F), 0, colour_alpha(INDIGO, 0.8F));
        gfx_panel(ctx->gfx, "shell/pill", dot, 0, is_open(map, ctx, level) ? GOLD : 0x7a6cb0ff);
    }
}

static void draw_level(const Map *map, Context *ctx, const Layout *layout, int level) {
    Gfx *gfx = ctx->gfx;
    const LevelRecord record = progress_of(ctx->progress, &map->course, level);
    const bool open = is_open(map, ctx, level);
    const Widget *widget = &ctx->ui->widgets[button_of(map, ctx, level)];
    const float grow = open ? 0.12F * widget->glow - 0.1F * widget->push : 0;
    const Point at = level_place(layout, level);
    const Rect disc = rect_around(at.x, at.y, layout->node, layout->node);
    Colour colour = record.rating > 0
                        ? 0x22b8e6ff
                        : colour_mix(NEON_PINK, WHITE, 0.15F + 0.15F * wave(scene_time(ctx), 70));
    if (!open) {
        colour = 0x3a2c70ff;
    }
    gfx_panel(gfx, "shell/pill", rect_grown(disc, 3), grow,
              open ? colour_mix(INDIGO, WHITE, widget->glow) : INDIGO);
    gfx_panel(gfx, "shell/pill", disc, grow, colour);
    if (level % layout->world_length == 0) {
        ctx->game->levels->draw_boss(ctx, level / layout->world_length,
                                     rect_grown(disc, layout->node * 0.2F),
                                     open ? WHITE : 0x484078ff);
    } else {
        text_draw(gfx, open ? phrase("%d", (level - 1) % layout->world_length + 1).text : "🔒",
                  (Text){.x = at.x,
                         .y = at.y - 1,
                         .size = layout->node * (open ? 0.55F : 0.4F),
                         .colour = open ? WHITE : 0x8a7cc0ff,
                         .shadow = INDIGO,
                         .grow = grow});
    }
    if (open) {
        levels_draw_stars(ctx, (Point){at.x, at.y + layout->node * 0.6F}, layout->node * 0.42F,
                          (float)record.rating);
    }
}

static void draw(const void *self, Context *ctx) {
    const Map *map = self;
    const LevelArt *art = ctx->game->levels;
    Gfx *gfx = ctx->gfx;
    const Layout layout = lay_out(map, ctx);
    gfx_stretch(gfx, "shell/wall", ctx->screen.bounds, WHITE);
    gfx_push(gfx, layout.space);
    const Phrase title =
        phrase("%s%s    ⭐ %d / %d", map->course.mod[0] ? "🎨 " : "",
               tr(ctx, phrase("%s.%s", map->course.game, map->course.mode).text),
               progress_stars(ctx->progress, &map->course, map->levels), TOP_RATING * map->levels);
    text_draw(gfx, title.text,
              (Text){.x = layout.space.w / 2,
                     .y = 32,
                     .size = 24,
                     .width = layout.space.w - 124,
                     .shadow = 0xff4fb8a0});
    for (int world = 1; world <= layout.world_count; world++) {
        const Rect strip = strip_rect(&layout, world);
        const bool reached = is_open(map, ctx, (world - 1) * layout.world_length + 1);
        gfx_fill(gfx, rect_grown(strip, 2), INDIGO);
        gfx_push(gfx, (Space){.scale = 1});
        gfx_clip(gfx, strip);
        art->draw_world(ctx, world, strip);
        gfx_pop(gfx);
        gfx_fill(gfx, strip, colour_alpha(INDIGO, reached ? 0.12F : 0.55F));
    }
    for (int level = 2; level <= map->levels; level++) {
        draw_trail(map, ctx, &layout, level);
    }
    for (int level = 1; level <= map->levels; level++) {
        draw_level(map, ctx, &layout, level);
    }
    art->draw_players(ctx, int_max(1, map->request.seats),
                      (Point){map->players.x, map->players.y - layout.node * 0.4F});
    gfx_pop(gfx);
}

const SceneType map_scene = {
    .name = "map", SCENE_STATE(Map, request), .enter = enter, .tick = tick, .draw = draw};

// The map of a mode: an island for each world, with a trail that winds through its levels.
#include "engine/motion.h"
#include "shell/levels/custom_cards.h"
#include "shell/mods/mod_choice.h"
#include "shell/mods/rulebook.h"
#include "shell/notices.h"
#include "shell/play/challenge.h"
#include "shell/play/levels.h"
#include "shell/players/players.h"
#include "shell/progress/progress.h"
#include "shell/widgets/style.h"
#include "shell/widgets/toolbar.h"

enum { HEADER = 52, TRAIL_DOTS = 5, MOST_LEVELS = 99 };

// A face is shown if it leaves the first of these for the header. A title with the second has its
// name as well as its stars.
enum { LEAST_TITLE_WIDTH = 174, NAMED_TITLE_WIDTH = 210 };

// The share of an island's width that its levels are spread over.
static const float ISLAND_LAND = 0.96F;

typedef struct Map {
    PlayRequest request; // Its stage is the level that the players have come from, or 0.
    int mode, levels;
    Course course;
    bool is_encore, is_pack;
    int columns;                 // Of islands.
    bool open[MOST_LEVELS + 1];  // By level.
    char player[RECORD_ID_SIZE]; // Whose map it is.
    int from, to;                // The levels between which the players are walking.
    float walked;                // From 0 to 1.
} Map;

static bool is_open(const Map *map, int level) {
    return map->open[level];
}

// The level that the players have come from, unless they have just opened the furthest one. An
// encore's levels open many at a time, so there it is the first that has not been cleared.
static int first_focus(const Map *map, const Context *ctx) {
    int furthest = map->levels;
    while (furthest > 1 && (!is_open(map, furthest) ||
                            (map->is_encore &&
                             progress_of(ctx->progress, &map->course, furthest - 1).rating == 0))) {
        furthest--;
    }
    const int from = map->request.stage;
    return from > 0 && from < furthest - 1 && is_open(map, from) ? from : furthest;
}

static void find_open_levels(Map *map, const Context *ctx) {
    for (int level = 1; level <= map->levels; level++) {
        map->open[level] = levels_are_open(ctx, map->mode, level);
    }
}

static void enter(void *self, Context *ctx) {
    Map *map = self;
    const int asked = play_chosen_mode(ctx, map->request.mode);
    map->is_pack = rules_mode(ctx->game->rules, asked).making == MADE_PACK;
    map->mode = map->request.mode || map->is_pack ? asked : game_levels_mode(ctx->game);
    const Mode mode = rules_mode(ctx->game->rules, map->mode);
    map->levels = ctx->game->levels
                      ? int_min(rulebook_levels(ctx->rulebooks, ctx->game, map->mode), MOST_LEVELS)
                      : 0;
    map->is_encore = mode.is_encore;
    map->course = levels_course(ctx, ctx->game, map->mode);
    SDL_strlcpy(map->player, ctx->progress->player, sizeof map->player);
    if (map->levels > 0) {
        records_refresh(ctx->records);
        find_open_levels(map, ctx);
        map->to = first_focus(map, ctx);
        map->from = map->request.stage ? int_min(map->request.stage, map->levels) : map->to;
        ui_focus(ctx->ui, "level", map->to);
        audio_music(ctx->audio, ctx->game->levels->map_music);
    }
}

// It says what would open it.
static void declare_locked_encore(Context *ctx, UiItem item, const char *name) {
    static const Skin skin = {.sound = "shell/deny"};
    const Phrase price =
        lang_count(&ctx->lang, "shell.stars_lacking", levels_stars_lacking(ctx, item.number));
    item.label = name;
    item.value = price.text;
    item.skin = &skin;
    item.pointer_only = true;
    if (ui_button(ctx->ui, item)) {
        notice_show(ctx->notices,
                    phrase("🔒 %s\n%s", price.text, tr(ctx, "shell.both_maps_count")).text);
    }
}

static Next declare_level(Map *map, Context *ctx, int level, UiItem item) {
    static const Skin skin = {.sound = "shell/coin"};
    const Phrase name = phrase(
        "%s %s", levels_number(ctx->game, map->mode, level).text,
        map->is_pack
            ? ""
            : tr(ctx, phrase("%s.%s_name_%d", map->course.game, map->course.mode, level).text));
    const Phrase stars = lang_count(&ctx->lang, "shell.star_count",
                                    progress_of(ctx->progress, &map->course, level).rating);
    item.id = "level";
    item.number = level;
    if (!is_open(map, level) && map->is_encore) {
        declare_locked_encore(ctx, item, name.text);
        return STAY;
    }
    if (!is_open(map, level)) {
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

// The size of an island, which is twice as wide as it is high, if they lie in so many columns.
static Point island_size(Point room, int worlds, int columns) {
    const int rows = (worlds + columns - 1) / columns;
    const float width = fminf(room.x / (float)columns, 2 * room.y / (float)rows);
    return (Point){width, width / 2};
}

// The trail runs to the right along one row of islands, and to the left along the next.
static bool runs_leftward(const Map *map, int world) {
    return (world - 1) / map->columns % 2 == 1;
}

// The levels zigzag across it, a little below its middle.
static Next declare_world(Map *map, Context *ctx, int world, Rect island) {
    const int length = ctx->game->levels->world_length;
    const float pitch = ISLAND_LAND * island.w / (float)length;
    const float node = fminf(clamp(0.13F * island.w, CHIP_SIZE, 56), fminf(pitch, island.h));
    const float sway = fminf(0.08F * island.h, (island.h - node) / 4);
    Next next = STAY;
    ui_open(ctx->ui, (UiItem){.id = "world", .number = world, .rect = island});
    for (int i = 0; i < length && (world - 1) * length + i < map->levels; i++) {
        const float along = pitch * ((float)i - (float)(length - 1) / 2);
        const Rect place =
            rect_around(rect_centre(island).x + (runs_leftward(map, world) ? -along : along),
                        rect_centre(island).y + (i % 2 ? 0 : 2 * sway), node, node);
        next = next_or(
            declare_level(map, ctx, (world - 1) * length + i + 1, (UiItem){.rect = place}), next);
    }
    ui_close(ctx->ui);
    return next;
}

// The islands lie in one column or in two, whichever makes them larger. If they would still be too
// small for fingers, each is cropped to a strip.
static Next declare_worlds(Map *map, Context *ctx, Rect room) {
    const int length = ctx->game->levels->world_length;
    const int worlds = (map->levels + length - 1) / length;
    const Point space = {room.w, room.h};
    const float least = (float)length * CHIP_SIZE / ISLAND_LAND + 1;
    const int columns =
        room.w >= 2 * least && island_size(space, worlds, 2).x > island_size(space, worlds, 1).x
            ? 2
            : 1;
    const int rows = (worlds + columns - 1) / columns;
    Point size = island_size(space, worlds, columns);
    size.x = fmaxf(size.x, fminf(least, room.w));
    const Point pitch = {fminf(room.w / (float)columns, 1.15F * size.x),
                         fminf(room.h / (float)rows, 1.3F * size.y)};
    Next next = STAY;
    map->columns = columns;
    for (int world = 1; world <= worlds; world++) {
        const int row = (world - 1) / columns;
        const int in_row = int_min(columns, worlds - row * columns);
        const float along = pitch.x * ((float)((world - 1) % columns) - (float)(in_row - 1) / 2);
        const Point at = {rect_centre(room).x + (runs_leftward(map, world) ? -along : along),
                          rect_centre(room).y + pitch.y * ((float)row - (float)(rows - 1) / 2)};
        next =
            next_or(declare_world(map, ctx, world, rect_around(at.x, at.y, size.x, size.y)), next);
    }
    return next;
}

// The button that leads from the campaign to its encore, and back.
static Next declare_other_lap(const Map *map, Context *ctx, Rect place) {
    const Rules *rules = ctx->game->rules;
    const bool leads_back = map->is_encore || map->is_pack;
    const int other = leads_back ? game_levels_mode(ctx->game) : levels_encore_mode(ctx->game);
    const PlayRequest request = {.mode = rules_mode(rules, other).name,
                                 .seats = map->request.seats};
    const bool is_pressed =
        other > 0 &&
        ui_button(ctx->ui, (UiItem){.id = "other_lap",
                                    .label = tr(ctx, phrase("%s.%s", rules->id, request.mode).text),
                                    .text = leads_back ? "🗺" : "👑",
                                    .skin = &icon_skin,
                                    .rect = place,
                                    .is_tool = true});
    return is_pressed ? WITH(go_to(&map_scene, TRANSITION_FADE), request) : STAY;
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
    find_open_levels(map, ctx);
    const bool shows_face = players_current(ctx->players).name[0] &&
                            toolbar_middle(ctx, TOOL_BACK | TOOL_PLAYER) >= LEAST_TITLE_WIDTH;
    const unsigned tools = TOOL_BACK | (shows_face ? TOOL_PLAYER : 0);
    const Point size = {shell_space(ctx).w - 8 / ui->zoom, shell_space(ctx).h - 8 / ui->zoom};
    const float middle = fminf(shows_face ? toolbar_middle(ctx, tools) : size.x - 112, 400);
    const float title_width = middle - CHIP_SIZE;
    const Phrase name =
        phrase("%s    ", map->is_pack && ctx->mod_choice->name[0]
                             ? ctx->mod_choice->name
                             : tr(ctx, phrase("%s.%s", map->course.game, map->course.mode).text));
    const Phrase title =
        phrase("%s%s⭐ %d / %d", map->course.mod[0] ? "🎨 " : "",
               title_width < NAMED_TITLE_WIDTH ? "" : name.text,
               progress_stars(ctx->progress, &map->course, map->levels), TOP_RATING * map->levels);
    static const Skin own_title_skin = {
        .text = {.size = 24, .shadow = 0xff4fb8a0, .unchecked = true}, .padding = 4};
    approach(&map->walked, 1, 0.14F);
    ui_open_sheet(ui, (UiItem){.w = size.x, .h = size.y}, (UiFit){.most_scale = ui->zoom});
    ui_heading(ui, (UiItem){.id = "title",
                            .label = title.text,
                            .skin = map->is_pack ? &own_title_skin : &title_skin,
                            .rect = {(size.x - middle) / 2, 0, title_width, HEADER}});
    Next next = declare_worlds(map, ctx, (Rect){0, HEADER, size.x, size.y - HEADER});
    next = next_or(next, declare_other_lap(map, ctx,
                                           rect_around((size.x + title_width) / 2, HEADER / 2.0F,
                                                       CHIP_SIZE, CHIP_SIZE)));
    ui_close(ui);
    next = next_or(toolbar_tick(ctx, tools, 0), next);
    next = next_or(custom_shelf_sign(ctx), next);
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
        gfx_panel(ctx->gfx, "shell/pill", dot, 0, is_open(map, level) ? GOLD : 0x7a6cb0ff);
    }
}

static void draw_level(const Map *map, Context *ctx, int level) {
    Gfx *gfx = ctx->gfx;
    const LevelRecord record = progress_of(ctx->progress, &map->course, level);
    const bool open = is_open(map, level);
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
    const int campaign = rules_mode(ctx->game->rules, game_levels_mode(ctx->game)).stages;
    if (!map->is_pack && (map->is_encore ? level == map->levels : level % length == 0)) {
        ctx->game->levels->draw_boss(ctx, (map->is_encore ? campaign : level) / length,
                                     rect_grown(disc, disc.w * 0.2F), open ? WHITE : 0x484078ff);
    } else {
        text_draw(gfx,
                  open ? phrase("%d", map->is_encore ? level : (level - 1) % length + 1).text : "🔒",
                  (Text){.x = at.x,
                         .y = at.y - 1,
                         .size = disc.w * (open ? 0.55F : 0.4F),
                         .colour = open ? WHITE : 0x8a7cc0ff,
                         .shadow = INDIGO,
                         .grow = grow});
    }
}

// Under a level are its stars or, in an encore, how many more would open it.
static void draw_earnings(const Map *map, Context *ctx, int level) {
    const LevelRecord record = progress_of(ctx->progress, &map->course, level);
    const float size = ui_find(ctx->ui, "level", level)->rect.w;
    const Point at = level_place(ctx, level);
    Text mark = {.x = at.x, .y = at.y + size * 0.6F, .size = size * 0.32F, .outline = INDIGO};
    if (is_open(map, level)) {
        levels_draw_stars(ctx, (Point){mark.x, mark.y}, size * 0.42F, (float)record.rating);
    } else if (map->is_encore) {
        text_draw(ctx->gfx, phrase("+%d⭐", levels_stars_lacking(ctx, level)).text, mark);
    }
    mark.y = at.y - size * 0.4F;
    mark.x = at.x + size * 0.45F;
    text_draw(ctx->gfx, record.assisted_stars > 0 ? ASSIST_MARK : "", mark);
    if (record.has_last_prize) {
        mark.x = at.x - size * 0.42F;
        gfx_panel(ctx->gfx, "shell/pill", rect_around(mark.x, mark.y, size * 0.5F, size * 0.5F), 0,
                  GOLD);
        text_draw(ctx->gfx, "🤖",
                  (Text){.x = mark.x, .y = mark.y, .size = mark.size, .colour = INDIGO});
    }
}

// A world that has not been reached lies in shadow.
static void draw_worlds(const Map *map, Context *ctx) {
    const LevelArt *art = ctx->game->levels;
    const int campaign = rules_mode(ctx->game->rules, game_levels_mode(ctx->game)).stages;
    const int worlds_before = map->is_encore ? campaign / art->world_length : 0;
    for (int world = 1; ui_find(ctx->ui, "world", world); world++) {
        const Rect island = ui_find(ctx->ui, "world", world)->rect;
        const int number = worlds_before + world;
        const bool is_reached = is_open(map, (world - 1) * art->world_length + 1);
        gfx_push(ctx->gfx, (Space){.scale = 1});
        gfx_clip(ctx->gfx, island);
        if (art->draw_world) {
            art->draw_world(ctx, number, island);
            gfx_fill(ctx->gfx, island, colour_alpha(INDIGO, is_reached ? 0.12F : 0.55F));
        } else {
            gfx_sprite(ctx->gfx, phrase("%s/map-%d", map->course.game, number).text,
                       (Sprite){.x = rect_centre(island).x,
                                .y = rect_centre(island).y,
                                .width = island.w,
                                .tint = is_reached ? WHITE : 0x9890c0ff,
                                .flip = runs_leftward(map, world) != (number % 2 == 0)});
        }
        gfx_pop(ctx->gfx);
    }
}

static void draw(const void *self, Context *ctx) {
    const Map *map = self;
    const LevelArt *art = ctx->game->levels;
    Gfx *gfx = ctx->gfx;
    gfx_stretch(gfx, art->map_backdrop ? art->map_backdrop : "shell/wall", ctx->screen.bounds,
                WHITE);
    gfx_push(gfx, ui_find(ctx->ui, "title", 0)->space);
    draw_worlds(map, ctx);
    for (int level = 2; level <= map->levels; level++) {
        draw_trail(map, ctx, level);
    }
    for (int level = 1; level <= map->levels; level++) {
        draw_level(map, ctx, level);
        draw_earnings(map, ctx, level);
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

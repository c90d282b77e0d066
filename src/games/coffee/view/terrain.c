// Draws a room's tiles, floor and machines, and its weather, which goes in front of everything.
#include "engine/motion.h"
#include "games/coffee/view/view.h"

enum { HALF_TILE = TILE_SIZE / 2, GUST_STREAKS = 12, RAIN_TOP = 20 };

static bool has(int32_t mask, int column) {
    return column >= 0 && (mask >> column & 1);
}

static float tile_middle(int index) {
    return (float)(index * TILE_SIZE + HALF_TILE);
}

static float floor_of(const Match *match) {
    return fixed_to_float(coffee_floor(coffee_tuning(match)));
}

static void draw_row(const Match *match, Gfx *gfx, int row) {
    enum { SINGLE, LEFT_END, MIDDLE, RIGHT_END, AWNING_FRAMES = 3 };
    static const int run_frames[2][2] = {{SINGLE, LEFT_END}, {RIGHT_END, MIDDLE}}; // By neighbours.
    const Terrain *terrain = &coffee_state(match)->room.terrain;
    const CoffeeView *view = match->view;
    for (int column = 0; column < TILE_COLUMNS; column++) {
        Sprite tile = {.x = tile_middle(column), .y = tile_middle(row)};
        if (has(terrain->blocks[row], column)) {
            tile.frame = run_frames[has(terrain->blocks[row], column - 1)]
                                   [has(terrain->blocks[row], column + 1)];
            gfx_sprite(gfx, phrase("coffee/block%d", (int)terrain->scenery).text, tile);
        } else if (has(terrain->crates[row], column)) {
            tile.frame = column + row;
            gfx_sprite(gfx, "coffee/crate", tile);
        } else if (has(terrain->awnings[row], column)) {
            const int part = run_frames[has(terrain->awnings[row], column - 1)]
                                       [has(terrain->awnings[row], column + 1)];
            tile.frame =
                int_max(0, part - LEFT_END) + (view->sagging[column] > 0 ? AWNING_FRAMES : 0);
            gfx_sprite(gfx, "coffee/awning", tile);
        }
    }
}

static void draw_floor_tile(const Match *match, Gfx *gfx, int column) {
    const Terrain *terrain = &coffee_state(match)->room.terrain;
    Sprite tile = {.x = tile_middle(column), .y = floor_of(match) + FLOOR_THICKNESS / 2.0F};
    if (has(terrain->ice, column)) {
        tile.frame = (terrain->ticks / 5 - column + 40) % 40 == 0;
        gfx_sprite(gfx, "coffee/ice", tile);
    } else if (has(terrain->belts_left | terrain->belts_right, column)) {
        tile.frame = terrain->ticks / 6;
        tile.flip = has(terrain->belts_left, column);
        gfx_sprite(gfx, "coffee/belt", tile);
    }
    for (int group = 0; group < COUNT_OF(terrain->vents); group++) {
        if (has(terrain->vents[group], column)) {
            gfx_sprite(gfx, "coffee/vent",
                       (Sprite){.x = tile.x,
                                .y = tile.y,
                                .frame = terrain_vent_state(terrain, group, terrain->ticks) !=
                                         HAZARD_CALM});
        }
    }
}

// It lifts as a gust is announced, and points the way that the wind will blow.
static void draw_windsock(const Match *match, Gfx *gfx) {
    const Terrain *terrain = &coffee_state(match)->room.terrain;
    const HazardState state = terrain_gust_state(terrain);
    const float way = (float)terrain_gust_direction(terrain);
    for (int side = 0; side < 2; side++) {
        gfx_sprite(
            gfx, "coffee/windsock",
            (Sprite){.x = (side ? 270.0F : 50.0F) + 10 * way,
                     .y = floor_of(match) - 16,
                     .frame = (int)state + (state == HAZARD_ACTIVE ? match->ticks / 5 % 2 : 0),
                     .flip = way < 0});
    }
}

void coffee_draw_terrain(const Match *match, const Media *media) {
    const Terrain *terrain = &coffee_state(match)->room.terrain;
    if (terrain->gusts) {
        draw_windsock(match, media->gfx);
    }
    for (int column = 0; column < TILE_COLUMNS; column++) {
        draw_floor_tile(match, media->gfx, column);
    }
    for (int row = 0; row < TILE_ROWS; row++) {
        if (terrain->blocks[row] | terrain->crates[row] | terrain->awnings[row]) {
            draw_row(match, media->gfx, row);
        }
    }
}

static void draw_trolleys(const Terrain *terrain, Gfx *gfx, int row) {
    const int32_t mask = terrain->trolleys[row];
    const float shift = roundf(fixed_to_float(terrain_trolley_shift(terrain, row)));
    gfx_fill(gfx, (Rect){0, (float)(row * TILE_SIZE - 5), CANVAS_WIDTH, 1}, NIGHT); // The cable.
    for (int column = 0; column < TILE_COLUMNS; column++) {
        if (has(mask, column)) {
            gfx_sprite(gfx, "coffee/trolley",
                       (Sprite){.x = tile_middle(column) + shift,
                                .y = tile_middle(row) - 4,
                                .frame = has(mask, column - 1) && has(mask, column + 1),
                                .flip = has(mask, column - 1)});
        }
    }
}

// Each side is a plate on rams that reach back to the wall.
static void draw_press(const Match *match, Gfx *gfx) {
    enum { PLATE, RAM };
    const int squeeze = fixed_to_int(coffee_state(match)->room.terrain.squeeze);
    for (int row = 0; tile_middle(row) < floor_of(match); row++) {
        const int reach = row % 4 == 2 ? -HALF_TILE : squeeze - TILE_SIZE;
        for (int x = squeeze - HALF_TILE; x > reach; x -= TILE_SIZE) {
            Sprite tile = {.x = (float)x,
                           .y = tile_middle(row),
                           .frame = x == squeeze - HALF_TILE ? PLATE : RAM};
            gfx_sprite(gfx, "coffee/press", tile);
            tile.x = CANVAS_WIDTH - tile.x;
            tile.flip = true;
            gfx_sprite(gfx, "coffee/press", tile);
        }
    }
    gfx_fill(gfx, (Rect){0, 0, (float)squeeze, floor_of(match)}, colour_alpha(NIGHT, 0.3F));
    gfx_fill(gfx, (Rect){(float)(CANVAS_WIDTH - squeeze), 0, (float)squeeze, floor_of(match)},
             colour_alpha(NIGHT, 0.3F));
}

void coffee_draw_machines(const Match *match, const Media *media) {
    const Terrain *terrain = &coffee_state(match)->room.terrain;
    Gfx *gfx = media->gfx;
    for (int column = 0; column < TILE_COLUMNS; column++) {
        const float x = tile_middle(column);
        if (has(terrain->drains, column)) { // Its other end is in the ceiling.
            Sprite mouth = {.x = x, .y = floor_of(match) + 2, .frame = match->ticks / 8};
            gfx_sprite(gfx, "coffee/drain", mouth);
            mouth = (Sprite){.x = CANVAS_WIDTH - x, .y = 6, .angle = 0.5F, .frame = mouth.frame};
            gfx_sprite(gfx, "coffee/drain", mouth);
        }
        if (terrain->mirror) {
            gfx_sprite(gfx, "coffee/mirror",
                       (Sprite){.x = x, .y = 3, .frame = match->ticks / 4 % 40 == column});
        }
    }
    for (int row = 0; row < TILE_ROWS; row++) {
        if (terrain->trolleys[row]) {
            draw_trolleys(terrain, gfx, row);
        }
    }
    if (terrain->press) {
        draw_press(match, gfx);
    }
}

static void draw_jet(const Match *match, Gfx *gfx, float x, HazardState state) {
    const float floor = floor_of(match);
    const int frame = match->ticks / 3;
    if (state == HAZARD_WARNING) {
        const float risen = (float)(match->ticks % 24) / 24;
        gfx_sprite(gfx, "coffee/steam-top",
                   (Sprite){.x = x,
                            .y = floor - 4 - 12 * risen,
                            .grow = 0.4F * risen - 0.5F,
                            .fade = 0.7F * risen,
                            .frame = frame});
        gfx_sprite(gfx, "coffee/warning",
                   (Sprite){.x = x, .y = floor - 44, .frame = !blink(match->ticks, 24)});
        return;
    }
    for (int y = (int)floor - HALF_TILE; y > VENT_TOP + HALF_TILE; y -= TILE_SIZE) {
        gfx_sprite(gfx, "coffee/steam",
                   (Sprite){.x = x, .y = (float)y, .fade = 0.12F, .frame = frame});
    }
    gfx_sprite(gfx, "coffee/steam-top", (Sprite){.x = x, .y = VENT_TOP + 3, .frame = frame});
}

static void draw_rain(const Match *match, Gfx *gfx, float x) {
    const Rect shower = {roundf(x) - RAIN_HALF_WIDTH, RAIN_TOP, 2 * RAIN_HALF_WIDTH,
                         floor_of(match) - RAIN_TOP};
    gfx_push(gfx, (Space){.scale = 1});
    gfx_clip(gfx, shower);
    gfx_fill(gfx, shower, 0x2447a848);
    for (int y = RAIN_TOP; y < (int)floor_of(match) + HALF_TILE; y += TILE_SIZE) {
        for (int i = 0; i * TILE_SIZE < (int)shower.w; i++) {
            gfx_sprite(
                gfx, "coffee/rain",
                (Sprite){.x = shower.x + tile_middle(i), .y = (float)y, .frame = match->ticks / 3});
        }
    }
    gfx_pop(gfx);
    gfx_sprite(gfx, "coffee/rain-cloud",
               (Sprite){.x = roundf(x), .y = RAIN_TOP - 6, .frame = match->ticks / 20});
}

static void draw_gust(const Match *match, Gfx *gfx, HazardState state) {
    const bool leftward = terrain_gust_direction(&coffee_state(match)->room.terrain) < 0;
    for (int i = 0; i < (state == HAZARD_ACTIVE ? GUST_STREAKS : GUST_STREAKS / 4); i++) {
        const float along =
            fmodf((float)match->ticks * (4 + 3 * scatter(i, 0)) + scatter(i, 1) * 400, 400) - 40;
        gfx_sprite(gfx, "coffee/gust",
                   (Sprite){.x = leftward ? CANVAS_WIDTH - along : along,
                            .y = 12 + floorf(scatter(i, 2) * 165),
                            .fade = 0.25F,
                            .frame = match->ticks / 5 + i,
                            .flip = leftward});
    }
}

void coffee_draw_weather(const Match *match, const Media *media) {
    const Terrain *terrain = &coffee_state(match)->room.terrain;
    if (coffee_state(match)->phase == PHASE_COMPLETED) {
        return;
    }
    for (int group = 0; group < COUNT_OF(terrain->vents); group++) {
        const HazardState state = terrain_vent_state(terrain, group, terrain->ticks);
        for (int column = 0; column < TILE_COLUMNS && state != HAZARD_CALM; column++) {
            if (has(terrain->vents[group], column)) {
                draw_jet(match, media->gfx, tile_middle(column), state);
            }
        }
    }
    for (int cloud = 0; cloud < terrain->rain_clouds; cloud++) {
        draw_rain(match, media->gfx, fixed_to_float(terrain_rain_x(terrain, cloud)));
    }
    if (terrain_gust_state(terrain) != HAZARD_CALM) {
        draw_gust(match, media->gfx, terrain_gust_state(terrain));
    }
}

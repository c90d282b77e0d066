// Draws the animals of a mission, with their cages, nets and thoughts, and its fires and saws.
#include "games/selva/view/mission_view.h"

#include "engine/motion.h"

enum { ANIMAL_WIDTH = 150, CAPTIVE_WIDTH = 104 };

const char *species_picture(int32_t species, int pose) {
    static const char *const pictures[][2] = {
        [SPECIES_TURTLE] = {"selva/turtle-0", "selva/turtle-1"},
        [SPECIES_FROG] = {"selva/frog-0", "selva/frog-1"},
        [SPECIES_FISH] = {"selva/fish-0", "selva/fish-1"},
        [SPECIES_MONKEY] = {"selva/monkey-0", "selva/monkey-1"},
        [SPECIES_BUTTERFLY] = {"selva/butterfly-0", "selva/butterfly-1"},
        [SPECIES_BAT] = {"selva/bat-0", "selva/bat-1"},
        [SPECIES_JAGUAR] = {"selva/jaguar-0", "selva/jaguar-1"},
        [SPECIES_TOUCAN] = {"selva/toucan-0", "selva/toucan-2"}};
    return pictures[species][pose];
}

static int pose_of(const Thing *thing) {
    static const int beats[] = {
        [SPECIES_TURTLE] = 26,   [SPECIES_FISH] = 9, [SPECIES_MONKEY] = SWING_TICKS / 2,
        [SPECIES_BUTTERFLY] = 8, [SPECIES_BAT] = 7,  [SPECIES_JAGUAR] = 45,
        [SPECIES_TOUCAN] = 10};
    const int ticks = fixed_to_int(thing->time);
    if (thing->species == SPECIES_FROG) {
        return thing->role <= ROLE_MODEL && ticks % HOP_TICKS < LEAP_TICKS;
    }
    return ticks / beats[thing->species] % 2;
}

// A rope or a vine, as a row of knots.
static void draw_rope(Gfx *gfx, Point from, Point to, Colour colour) {
    const int knots = (int)hypotf(to.x - from.x, to.y - from.y) / 7;
    for (int i = 0; i < knots; i++) {
        const float share = (float)i / (float)knots;
        gfx_fill(gfx, rect_around(mix(from.x, to.x, share), mix(from.y, to.y, share), 7, 9),
                 i % 2 ? colour : colour_mix(colour, BARK, 0.4F));
    }
}

static void draw_number(Gfx *gfx, Point at, int32_t number, float size) {
    text_draw(gfx, phrase("%d", (int)number).text,
              (Text){.x = at.x, .y = at.y, .size = size, .colour = WHITE, .outline = BARK});
}

static void draw_fire(const Thing *fire, Gfx *gfx, Sprite sprite) {
    const float time = fixed_to_float(fire->time);
    sprite.grow += 0.22F * (float)(fire->hits_left - 2) + 0.04F * wave(time, 18);
    gfx_sprite(gfx, fixed_to_int(fire->time) / 8 % 2 ? "selva/fire-1" : "selva/fire-0", sprite);
    text_draw(gfx, "!",
              (Text){.x = sprite.x,
                     .y = sprite.y - 120,
                     .size = 72,
                     .colour = BERRY,
                     .outline = WHITE,
                     .grow = 0.14F * wave(time, 24),
                     .fade = 1 - progress(time, FIRE_LIFE - 150, 20)});
}

static void draw_captive(const Thing *thing, Gfx *gfx, Sprite sprite, float size, float home_x) {
    const bool caged = thing->role == ROLE_CAGED;
    Sprite prison = sprite;
    prison.width = (caged ? 170.0F : 160.0F) * size;
    prison.angle = 0.012F * (float)(CAGE_HITS - thing->hits_left) *
                   (caged ? wave(fixed_to_float(thing->time), 22) : 0);
    sprite.width = CAPTIVE_WIDTH * size;
    sprite.y += 12;
    if (caged) {
        draw_rope(gfx, (Point){home_x, -40}, (Point){prison.x, prison.y - 88 * size}, 0xc89850ff);
    } else {
        gfx_sprite(gfx, "selva/drone",
                   (Sprite){.x = prison.x,
                            .y = prison.y - 104 * size,
                            .angle = 0.02F * (float)thing->direction});
    }
    gfx_sprite(gfx, species_picture(thing->species, 0), sprite);
    gfx_sprite(gfx, caged ? "selva/cage" : "selva/net", prison);
}

static void draw_animal(const Match *match, Gfx *gfx, const Arena *arena, const Thing *thing,
                        Sprite sprite) {
    const Point next = point_of(thing_place(thing, arena, thing->time + FIXED_ONE));
    const Point now = point_of(thing_place(thing, arena, thing->time));
    if (thing->role <= ROLE_MODEL && thing->species == SPECIES_FISH) {
        sprite.angle = (float)thing->direction * atan2f(next.y - now.y, 4) / TURN;
    } else if (thing->role <= ROLE_MODEL && thing->species == SPECIES_MONKEY) {
        const Fixed lowest =
            thing->time / FIXED(SWING_TICKS) * FIXED(SWING_TICKS) + FIXED(SWING_TICKS) / 2;
        draw_rope(gfx, (Point){point_of(thing_place(thing, arena, lowest)).x, -40},
                  (Point){sprite.x, sprite.y - 0.42F * sprite.width}, 0x5aa03cff);
    }
    gfx_sprite(gfx, species_picture(thing->species, pose_of(thing)), sprite);
    if (thing->role == ROLE_HUNGRY) {
        gfx_sprite(gfx, "selva/hungry",
                   (Sprite){.x = sprite.x + 0.4F * sprite.width,
                            .y = sprite.y - 0.45F * sprite.width,
                            .width = 66,
                            .grow = 0.07F * wave(fixed_to_float(thing->time), 40),
                            .fade = sprite.fade});
    } else if (thing->role == ROLE_BYSTANDER) {
        const Point sign = {sprite.x, sprite.y - 0.55F * sprite.width};
        gfx_panel(gfx, "shell/pill", rect_around(sign.x, sign.y, 50, 50), 0, WHITE);
        text_draw(gfx, "✖", (Text){.x = sign.x, .y = sign.y, .size = 40, .colour = BERRY});
    } else if (thing->role == ROLE_RING && brief_of(match)->task == TASK_ORDER) {
        draw_number(gfx, (Point){sprite.x, sprite.y + 8}, thing->number + 1, 70);
    }
}

static void draw_thing(const Match *match, const Media *media, const Arena *arena,
                       const Thing *thing) {
    const Mission *mission = mission_of(match);
    const bool playing = mission->phase == ROUND_PLAYING;
    const Fixed time =
        thing->time -
        (playing ? (Fixed)((1 - media->blend) * (float)mission_tempo(mission, brief_of(match)))
                 : 0);
    const Point at = point_of(thing_place(thing, arena, time));
    const float size = fixed_to_float(mission->size) *
                       (thing->role == ROLE_RING && arena->width < SELVA_WIDTH ? 0.85F : 1);
    Sprite sprite = {
        .x = at.x, .y = at.y, .width = ANIMAL_WIDTH * size, .flip = thing->direction < 0};
    if (thing->role >= ROLE_RING) {
        sprite.grow = ease_back(progress(fixed_to_float(time), 0, 12)) - 1;
    }
    switch (thing->role) {
    case ROLE_FIRE:
        draw_fire(thing, media->gfx, sprite);
        break;
    case ROLE_SAW:
        sprite.width = 120 * size;
        sprite.angle = fixed_to_float(time) / 40;
        gfx_sprite(media->gfx, "selva/saw", sprite);
        break;
    case ROLE_CAGED:
    case ROLE_NETTED:
        draw_captive(thing, media->gfx, sprite, size,
                     fixed_to_float(thing->home_x) + (float)arena->left);
        break;
    default:
        draw_animal(match, media->gfx, arena, thing, sprite);
    }
}

static bool has_bushes(const Brief *brief) {
    bool found = brief->bystander_gap > 0 && brief->bystander == SPECIES_JAGUAR;
    for (int i = 0;
         i < brief->cast_count && (brief->task == TASK_FEED || brief->task == TASK_PHOTO); i++) {
        found |= brief->cast[i].species == SPECIES_JAGUAR;
    }
    return found;
}

void mission_draw_things(const Match *match, const Media *media, const Arena *arena) {
    for (int i = 0; i < arena->thing_count; i++) {
        draw_thing(match, media, arena, &arena->things[i]);
    }
    for (int bush = 0; bush < BUSHES && has_bushes(brief_of(match)); bush++) {
        gfx_sprite(media->gfx, "selva/bush",
                   (Sprite){.x = fixed_to_float(arena_bush_x(arena, bush)) + (float)arena->left,
                            .y = BUSH_Y + 14,
                            .width = 250,
                            .squash = 0.015F * wave((float)(match->ticks + 50 * bush), 130)});
    }
}

void mission_draw_task(const Match *match, const Media *media, const Arena *arena, Point at,
                       float size) {
    Gfx *gfx = media->gfx;
    const Brief *brief = brief_of(match);
    const char *animal = species_picture(arena_wanted_species(arena, brief), 0);
    const Sprite whole = {.x = at.x, .y = at.y, .width = size};
    const Sprite inside = {.x = at.x, .y = at.y + size / 12, .width = 0.6F * size};
    const Sprite badge = {
        .x = at.x - 0.34F * size, .y = at.y - 0.32F * size, .width = 0.46F * size};
    switch (brief->task) {
    case TASK_CAGES:
    case TASK_NETS:
        gfx_sprite(gfx, animal, inside);
        gfx_sprite(gfx, brief->task == TASK_CAGES ? "selva/cage" : "selva/net", whole);
        break;
    case TASK_FIRE:
        gfx_sprite(gfx, "selva/fire-0", (Sprite){.x = at.x, .y = at.y, .width = 0.85F * size});
        gfx_sprite(gfx, "selva/drop", (Sprite){.x = badge.x, .y = badge.y, .width = 0.3F * size});
        break;
    case TASK_MACHINE:
        gfx_sprite(gfx, phrase("selva/machine%d", (int)brief->place).text, whole);
        gfx_sprite(gfx, "selva/core",
                   (Sprite){.x = at.x, .y = at.y + 0.18F * size, .width = 0.34F * size});
        break;
    case TASK_ODD:
        gfx_panel(gfx, "shell/pill",
                  rect_around(at.x + 0.24F * size, at.y + 0.24F * size, 0.6F * size, 0.6F * size),
                  0.1F * wave((float)match->ticks, 40), SUNNY);
        for (int i = 0; i < 4; i++) {
            gfx_sprite(gfx, species_picture(brief->cast[(i == 3) % brief->cast_count].species, 0),
                       (Sprite){.x = at.x + size * (i % 2 ? 0.24F : -0.24F),
                                .y = at.y + size * (i > 1 ? 0.24F : -0.24F),
                                .width = size / 2});
        }

        break;
    case TASK_ORDER:
        text_draw(
            gfx, "123",
            (Text){.x = at.x, .y = at.y, .size = 0.52F * size, .colour = WHITE, .outline = BARK});
        break;
    default:
        gfx_sprite(gfx, animal, whole);
        gfx_sprite(gfx, brief->task == TASK_FEED ? "selva/hungry" : "selva/camera", badge);
    }
}

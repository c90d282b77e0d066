// Draws the animals of a mission, with their cages, nets and thoughts, and all that comes with
// them.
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

// It sits over whatever is about to cost a life.
static void draw_warning(Gfx *gfx, const Thing *thing, Point at, int ticks) {
    const float time = fixed_to_float(thing->time);
    text_draw(
        gfx, "!",
        (Text){.x = at.x,
               .y = at.y,
               .size = 72,
               .colour = BERRY,
               .outline = WHITE,
               .grow = 0.14F * wave(time, 24),
               .fade = 1 - progress(time, fixed_to_float(thing_life(thing)) - (float)ticks, 20)});
}

// It is faint until it is wholly shut, which is when it stops a shot.
void mission_draw_shield(Gfx *gfx, Point at, float width, Fixed shut) {
    if (shut > 0) {
        gfx_sprite(gfx, "selva/shield",
                   (Sprite){.x = at.x,
                            .y = at.y,
                            .width = width,
                            .grow = fixed_to_float(shut) - 1,
                            .fade = shut < FIXED_ONE ? 0.5F : 0});
    }
}

static void draw_egg(const Thing *egg, Gfx *gfx, Sprite sprite) {
    sprite.width *= 0.75F;
    sprite.grow = 0;
    sprite.angle = (float)egg->direction * fixed_to_float(egg->time) / 170;
    gfx_sprite(gfx, "selva/egg", sprite);
    for (int hits = egg->hits_left; hits < EGG_HITS; hits++) {
        gfx_sprite(gfx, "selva/crack", sprite);
        sprite.angle += 0.5F;
    }
    draw_warning(gfx, egg, (Point){sprite.x, sprite.y - 90}, 100);
}

static void draw_bubble(Gfx *gfx, const char *picture, Sprite sprite) {
    sprite.flip = false;
    gfx_sprite(gfx, "selva/party-bubble", sprite);
    gfx_sprite(gfx, "shell/disc",
               (Sprite){.x = sprite.x,
                        .y = sprite.y,
                        .width = 0.8F * sprite.width,
                        .grow = sprite.grow,
                        .tint = 0xffe890ff});
    sprite.width *= 0.58F;
    gfx_sprite(gfx, picture, sprite);
}

static void draw_gift(const Thing *gift, Gfx *gfx, Sprite sprite) {
    gfx_sprite(gfx, fixed_to_int(gift->time) / 3 % 2 ? "selva/rare-1" : "selva/rare-0",
               (Sprite){.x = sprite.x,
                        .y = sprite.y - 66,
                        .width = 100,
                        .angle = 0.08F * (float)gift->direction});
    sprite.width *= 0.8F;
    draw_bubble(gfx, gift_picture(gift->number), sprite);
}

// It swells and shakes after its first hit, as the second takes it.
static void draw_upgrade(const Thing *upgrade, const Media *media, Sprite sprite) {
    const bool is_touched = upgrade->hits_left < CHOICE_HITS;
    sprite.width = 190;
    sprite.grow = is_touched ? 0.14F + 0.04F * wave(fixed_to_float(upgrade->time), 14) : 0;
    draw_bubble(media->gfx, upgrade_picture(upgrade->number), sprite);
    text_draw(media->gfx,
              tr(media, phrase("selva.upgrade_%s", selva_upgrade_names[upgrade->number]).text),
              (Text){.x = sprite.x,
                     .y = sprite.y + 150,
                     .size = 38,
                     .width = 240,
                     .lines = 2,
                     .colour = is_touched ? SUNNY : WHITE,
                     .outline = BARK});
}

static void draw_fire(const Thing *fire, Gfx *gfx, Sprite sprite) {
    const float time = fixed_to_float(fire->time);
    sprite.grow += 0.22F * (float)(fire->hits_left - 2) + 0.04F * wave(time, 18);
    gfx_sprite(gfx, fixed_to_int(fire->time) / 8 % 2 ? "selva/fire-1" : "selva/fire-0", sprite);
    draw_warning(gfx, fire, (Point){sprite.x, sprite.y - 120}, 150);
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

// Whether it is hungry or to be left alone. That shakes and shrinks before it changes.
static void draw_mood(Gfx *gfx, const Mission *mission, const Thing *thing, Sprite animal,
                      float light) {
    const float time = fixed_to_float(thing->time);
    const bool is_hungry = thing->role == ROLE_HUNGRY;
    const bool wavers = twist_wavers(mission, thing);
    gfx_sprite(gfx, is_hungry ? "selva/hungry" : "selva/spare",
               (Sprite){.x = animal.x + (is_hungry ? 0.4F * animal.width : 0) +
                             (wavers ? 9 * wave(time, 9) : 0),
                        .y = animal.y - (is_hungry ? 0.45F : 0.55F) * animal.width,
                        .width = is_hungry ? 66 : 58,
                        .grow = wavers ? -0.25F : 0.07F * wave(time, 40),
                        .fade = 1 - light});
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
    const float light = mission_light_at(match, now);
    sprite.tint = colour_mix(0x080818ff, WHITE, light);
    gfx_sprite(gfx, species_picture(thing->species, pose_of(thing)), sprite);
    if (thing->role <= ROLE_HUNGRY) {
        draw_mood(gfx, mission_of(match), thing, sprite, light);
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
                       (thing->role == ROLE_RING && arena->width < SELVA_WIDTH ? 0.85F : 1) *
                       (thing->is_young ? 0.68F : 1);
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
    case ROLE_EGG:
        draw_egg(thing, media->gfx, sprite);
        break;
    case ROLE_THIEF:
        sprite.angle = 0.03F * wave(fixed_to_float(time), 50);
        gfx_sprite(media->gfx, "selva/drone", sprite);
        draw_warning(media->gfx, thing, (Point){at.x, at.y - 70}, 110);
        break;
    case ROLE_GIFT:
        draw_gift(thing, media->gfx, sprite);
        break;
    case ROLE_UPGRADE:
        draw_upgrade(thing, media, sprite);
        break;
    case ROLE_CAGED:
    case ROLE_NETTED:
        draw_captive(thing, media->gfx, sprite, size,
                     fixed_to_float(thing->home_x) + (float)arena->left);
        break;
    default:
        draw_animal(match, media->gfx, arena, thing, sprite);
    }
    mission_draw_shield(media->gfx, at, 150 * size, thing_shield(thing, mission, thing->time));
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
    const Point middle = {(float)arena->left + (float)arena->width / 2, NEST_Y};
    if (brief_of(match)->task == TASK_GUARD) {
        draw_rope(media->gfx, (Point){middle.x - 130, -40}, (Point){middle.x - 80, NEST_Y + 10},
                  0x5aa03cff);
        draw_rope(media->gfx, (Point){middle.x + 130, -40}, (Point){middle.x + 80, NEST_Y + 10},
                  0x5aa03cff);
        gfx_sprite(media->gfx, "selva/nest",
                   (Sprite){.x = middle.x, .y = NEST_Y + 10, .width = 190});
    }
    if (arena->lonely) {
        draw_bubble(media->gfx, species_picture(arena_wanted_species(arena, brief_of(match)), 0),
                    (Sprite){.x = middle.x,
                             .y = middle.y - 30,
                             .width = 190,
                             .grow = 0.04F * wave((float)match->ticks, 40)});
    }
    for (const Thing *thing = arena->things; thing < arena->things + arena->thing_count; thing++) {
        if (thing->time >= 0) {
            draw_thing(match, media, arena, thing);
        }
    }
    for (int bush = 0; bush < BUSHES && has_bushes(brief_of(match)); bush++) {
        gfx_sprite(media->gfx, "selva/bush",
                   (Sprite){.x = fixed_to_float(arena_bush_x(arena, bush)) + (float)arena->left,
                            .y = BUSH_Y + 14,
                            .width = 250,
                            .squash = 0.015F * wave((float)(match->ticks + 50 * bush), 130)});
    }
}

// Draws the party's rounds, on a canvas of a third of the field's size each way.
#include "engine/motion.h"
#include "games/coffee/rules/rounds.h"
#include "games/coffee/view/view.h"
#include "shell/match/round_view.h"

enum { ZOOM = 3, HEIGHT = PARTY_HEIGHT / ZOOM, FLOOR = 168, HALF_HERO = 16 };
enum { TOP_WALK_A = 2, TOP_UP = 4, BODY_HIT = 0, BODY_TUMBLE = 1, WALK_FRAMES = 6 };

// What everything here draws with.
typedef struct Brush {
    const Match *match;
    const Media *media;
    Gfx *gfx;
    const Party *party;
} Brush;

static Point on_canvas(Point at) {
    return (Point){roundf(at.x / ZOOM), roundf(at.y / ZOOM)};
}

static void put(const Brush *brush, const char *picture, Point at, int frame) {
    gfx_sprite(brush->gfx, phrase("coffee/%s", picture).text,
               (Sprite){.x = at.x, .y = at.y, .frame = frame});
}

static Point hero_feet(const Brush *brush, const Figure *hero) {
    return on_canvas(round_figure_at(brush->match, brush->media, hero));
}

static void draw_shot(const Brush *brush, const Prop *shot, Point at) {
    gfx_fill(brush->gfx, (Rect){at.x - 1, at.y, 2, 12}, round_colour_of(brush->party, shot->owner));
    put(brush, "bullet", at, brush->match->ticks / 4 % 2);
}

static void draw_balloon(const Brush *brush, const Prop *balloon, Point at) {
    static const char *const pictures[] = {"bouncer2", "bouncer3", "bouncer4"};
    const bool is_landing = balloon->at.y > STREET - party_balloon_radius(balloon) - FIXED(8);
    put(brush, pictures[balloon->value - 1], at, is_landing ? 2 : 0);
    if (balloon->value == 1) {
        coffee_label(brush->gfx, "★", at.x + 1, at.y - 14, 0,
                     blink(brush->match->ticks, 16) ? YELLOW : WHITE);
    }
}

static void draw_ball(const Brush *brush, const Prop *ball, Point at) {
    put(brush, "party-net", (Point){CANVAS_WIDTH / 2.0F, FLOOR - 28}, 0);
    gfx_fill(brush->gfx, (Rect){at.x - 10, FLOOR + 1, 20, 3}, colour_alpha(INK, 0.5F));
    put(brush, "party-ball", at, ball->timer > 0 ? 0 : brush->match->ticks / 5);
}

// One that is held flashes ever faster, and one that is dropped marks where it will land.
static void draw_bomb(const Brush *brush, const Prop *bomb, Point at) {
    const int ticks = brush->match->ticks;
    const bool is_about_to_blow = bomb->owner != NOBODY && bomb->timer < 80 && blink(ticks, 22);
    if (bomb->owner == NOBODY && !bomb->value) {
        const float falling_ticks = 54 - fixed_to_float(bomb->speed.y) * 5;
        const float x = at.x + roundf(fixed_to_float(bomb->speed.x) * falling_ticks / ZOOM);
        gfx_fill(brush->gfx, (Rect){x - 36, FLOOR - 3, 72, 6}, colour_alpha(RED, 0.75F));
        put(brush, "warning", (Point){x, FLOOR - 10}, ticks / 6);
    } else if (bomb->owner != NOBODY) { // It rides above its holder's mark.
        at.y -= 16;
        put(brush, "aura", at, ticks / 4);
    }
    put(brush, "bomb", at, is_about_to_blow ? 2 : ticks / 5 % 2);
}

static void draw_cake(const Brush *brush, const Prop *cake, Point at) {
    const int ticks = brush->match->ticks;
    at.y += cake->value ? -22 : -22 + 2 * wave((float)ticks, 40);
    at.x += cake->timer > 0 ? 2 * wave((float)ticks, 8) : 0;
    put(brush, "party-cake", at, cake->timer > 0);
    for (int i = -1; i <= 1 && !cake->value; i++) {
        coffee_label(brush->gfx, "↓", at.x + 30 * (float)i, at.y + 28, 0, YELLOW);
    }
}

static void draw_guest(const Brush *brush, const Prop *guest, Point at) {
    const float hop = guest->timer > 0 ? 6 * arch((float)(guest->timer % 15) / 15) : 0;
    gfx_sprite(brush->gfx, "coffee/party-guest",
               (Sprite){.x = at.x,
                        .y = at.y - 22 - hop,
                        .frame = guest->timer > 0,
                        .flip = at.x < CANVAS_WIDTH / 2.0F});
}

static void draw_vent(const Brush *brush, const Prop *vent, Point at) {
    const int ticks = brush->match->ticks;
    put(brush, "vent", (Point){at.x, at.y + 4}, vent->timer >= VENT_WARNING_FROM);
    if (vent->timer >= VENT_BLOWING_FROM) {
        for (int i = 0; i < 3; i++) {
            put(brush, i < 2 ? "steam" : "steam-top", (Point){at.x, at.y - 8 - 16 * (float)i},
                ticks / 3 + i);
        }
    } else if (vent->timer >= VENT_WARNING_FROM) {
        put(brush, "warning", (Point){at.x, at.y - 12}, ticks / 8);
    }
}

static void draw_water(const Brush *brush, float y) {
    for (int x = 0; x < CANVAS_WIDTH + 32; x += 32) {
        put(brush, "party-water", (Point){(float)x, y}, brush->match->ticks / 20);
    }
}

// The planks at its ends are the next to go.
static void draw_raft(const Brush *brush, const Prop *raft, Point at) {
    const int half = raft->value / ZOOM;
    draw_water(brush, 162);
    for (int x = 8 - half; x < half; x += 16) {
        put(brush, "party-raft", (Point){at.x + (float)x, at.y + 6}, int_abs(x) + 8 == half);
    }
    draw_water(brush, 172);
}

// He looks out from behind the raft, and then his tentacle comes up through it.
static void draw_octopus(const Brush *brush, const Prop *octopus, Point at) {
    enum { TENTACLE_FRAME = 3, SEGMENTS = 6 };
    const int ticks = brush->match->ticks;
    const float risen = progress((float)octopus->timer, 0, 20) -
                        progress((float)octopus->timer, OCTOPUS_TICKS - 10, 10);
    put(brush, "boss2", (Point){at.x, at.y + roundf(44 - 62 * risen)}, ticks / 12 % 2);
    if (octopus->timer < OCTOPUS_STRIKES_FROM) {
        gfx_fill(brush->gfx, (Rect){at.x - 22, at.y - 90, 44, 90},
                 colour_alpha(RED, blink(ticks, 24) ? 0.4F : 0.25F));
        put(brush, "warning", (Point){at.x, at.y - 72}, ticks / 8);
    }
    for (int i = 0; i < int_min(SEGMENTS, 2 * (octopus->timer - OCTOPUS_STRIKES_FROM)); i++) {
        put(brush, "boss-column", (Point){at.x, at.y - 8 - 16 * (float)i},
            TENTACLE_FRAME + ticks / 4 % 3);
    }
}

static void draw_pot(const Brush *brush, const Prop *pot, Point at) {
    const Party *party = brush->party;
    const float end =
        pot->owner == NOBODY ? FLOOR : hero_feet(brush, &party->figures[pot->owner]).y - 40;
    gfx_push(brush->gfx, (Space){.scale = 1});
    gfx_clip(brush->gfx, (Rect){0, 0, CANVAS_WIDTH, end});
    for (int y = 24; at.y + (float)y < end + 8 && party->phase == ROUND_PLAYING; y += 16) {
        put(brush, "party-stream", (Point){at.x, at.y + (float)y}, brush->match->ticks / 4);
    }
    gfx_pop(brush->gfx);
    put(brush, "party-pot", at, brush->match->ticks / 8);
    EACH_FIGURE(const Figure, hero, party) {
        const Point feet = hero_feet(brush, hero);
        put(brush, "party-mug", (Point){feet.x + 1, feet.y - 36},
            int_min(4, (hero->points + 7) / 8));
    }
}

// Red washes over the whole street, since a runner's eyes are on the cookies.
static void draw_light(const Brush *brush, const Prop *light, Point at) {
    static const Colour washes[] = {
        [LIGHT_AMBER] = 0xffb0304c, [LIGHT_RED] = 0xff203060, [LIGHT_RESTING] = 0};
    for (int x = 8; x < 256; x += 16) {
        put(brush, "ice", (Point){(float)x, FLOOR + 4}, 0);
    }
    gfx_fill(brush->gfx, (Rect){0, 0, CANVAS_WIDTH, HEIGHT}, washes[light->value]);
    put(brush, "party-light", (Point){at.x, at.y - 32}, light->value % LIGHT_RESTING);
    if (light->value == LIGHT_READY) {
        put(brush, "touch-fire", (Point){at.x + 22, at.y - 68}, blink(brush->match->ticks, 30));
    }
}

static void draw_jar(const Brush *brush, const Prop *jar, Point at) {
    (void)jar;
    put(brush, "party-jar", (Point){at.x, at.y - 14}, 0);
}

static void draw_props(const Brush *brush, bool in_front) {
    static const struct {
        void (*draw)(const Brush *brush, const Prop *prop, Point at);
        bool is_in_front;
    } kinds[] = {[PROP_SHOT] = {draw_shot},       [PROP_BALLOON] = {draw_balloon},
                 [PROP_BALL] = {draw_ball, true}, [PROP_BOMB] = {draw_bomb, true},
                 [PROP_CAKE] = {draw_cake},       [PROP_GUEST] = {draw_guest},
                 [PROP_VENT] = {draw_vent, true}, [PROP_RAFT] = {draw_raft, true},
                 [PROP_POT] = {draw_pot, true},   [PROP_LIGHT] = {draw_light},
                 [PROP_JAR] = {draw_jar},         [PROP_OCTOPUS] = {draw_octopus}};
    for (const Prop *prop = brush->party->props; prop < brush->party->props + MOST_PROPS; prop++) {
        if (kinds[prop->kind].draw && kinds[prop->kind].is_in_front == in_front) {
            kinds[prop->kind].draw(brush, prop,
                                   on_canvas(round_prop_at(brush->match, brush->media, prop)));
        }
    }
}

static void draw_hero(const Brush *brush, const Figure *hero) {
    const Match *match = brush->match;
    const Point feet = hero_feet(brush, hero);
    const int stride = (match->ticks + 40 * hero->seat) / 4 % WALK_FRAMES;
    const int since_shot =
        round_ticks_since(match, ((const RoundView *)match->view)->fired_at[hero->seat]);
    const bool is_in_the_air = hero->speed.y != 0;
    Sprite sprite = {.x = feet.x, .y = feet.y - HALF_HERO, .flip = hero->facing < 0};
    if (brush->party->phase == ROUND_WON && (brush->party->leaders >> hero->seat & 1)) {
        coffee_draw_victory(brush->gfx, hero->seat, feet.x, feet.y, match->ticks);
    } else if (figure_is_dazed(hero) || feet.y > FLOOR) {
        sprite.frame = is_in_the_air ? BODY_TUMBLE + match->ticks / 4 % 4 : BODY_HIT;
        gfx_sprite(brush->gfx, coffee_hero(hero->seat, "").text, sprite);
        put(brush, "party-dizzy", (Point){feet.x, feet.y - 33}, match->ticks / 5);
    } else {
        sprite.flash = hero->daze_ticks > 0 && !blink(hero->daze_ticks, 20) ? 0.6F : 0;
        sprite.frame = is_in_the_air ? 2 : (hero->way != 0) * (1 + stride);
        gfx_sprite(brush->gfx, coffee_hero(hero->seat, "-legs").text, sprite);
        sprite.frame = since_shot < 24 ? TOP_UP + (since_shot < 6)
                                       : (hero->way != 0) * (TOP_WALK_A + (stride % 3 == 0));
        gfx_sprite(brush->gfx, coffee_hero(hero->seat, "-top").text, sprite);
    }
    if (round_of(match) == &coffee_dodge_round && hero->side == SIDE_LONE) {
        put(brush, "party-airship", (Point){feet.x, feet.y + 3}, match->ticks / 4);
    }
}

static void draw(const Match *match, const Media *media, Rect area) {
    static const struct {
        int place;
        float day;
    } sceneries[COUNT_OF(coffee_rounds)] = {{1, 0}, {2, 0}, {4, 0}, {3, 1},
                                            {4, 3}, {2, 1}, {1, 3}, {3, 0}};
    Gfx *gfx = media->gfx;
    const Party *party = party_of(match);
    const Brush brush = {.match = match, .media = media, .gfx = gfx, .party = party};
    const Space shaken = effects_shaken(&((const RoundView *)match->view)->effects);
    coffee_draw_surround(media, area, (Space){.scale = ZOOM, .w = CANVAS_WIDTH, .h = HEIGHT},
                         false);
    gfx_canvas_begin(gfx, CANVAS_WIDTH, HEIGHT);
    gfx_fill(gfx, (Rect){0, FLOOR, CANVAS_WIDTH, HEIGHT - FLOOR}, NIGHT);
    coffee_draw_scenery(gfx, (Scenery){.place = sceneries[party->round].place,
                                       .day = sceneries[party->round].day,
                                       .time = (float)match->ticks,
                                       .floor = FLOOR,
                                       .light = WHITE});
    gfx_push(gfx, (Space){.x = roundf(shaken.x / ZOOM), .y = roundf(shaken.y / ZOOM), .scale = 1});
    draw_props(&brush, false);
    EACH_FIGURE(const Figure, hero, party) {
        draw_hero(&brush, hero);
    }
    draw_props(&brush, true);
    gfx_pop(gfx);
    gfx_canvas_end(gfx, (Rect){0, 0, PARTY_WIDTH, PARTY_HEIGHT});
}

static Point mark_offset(const Party *party, const Figure *hero) {
    (void)hero;
    return (Point){0, coffee_rounds[party->round] == &coffee_fill_round ? -146 : -114};
}

static const PartyCue cues[PARTY_EVENTS] = {
    [PARTY_SCORE] = {.sound = "coffee/points"},
    [PARTY_DAZE] = {.sound = "coffee/hurt", .rumble = 0.8F},
    [PARTY_FIRE] =
        {.sound = "coffee/shot",
         .spark = {.picture = "coffee/muzzle", .size = 36, .frames = 3, .life = 6, .solid = true},
         .count = 1},
    [PARTY_JUMP] = {.sound = "coffee/spring",
                    .spark = {.picture = "coffee/dust", .size = 24, .frames = 4, .life = 16},
                    .count = 3,
                    .spread = 1.5F},
    [PARTY_HIT] =
        {.sound = "coffee/pop",
         .spark = {.picture = "coffee/pop2", .size = 72, .frames = 5, .life = 16, .solid = true},
         .count = 1},
    [PARTY_BUMP] = {.sound = "coffee/bounce",
                    .spark = {.picture = "coffee/spark", .size = 21, .frames = 4, .life = 16},
                    .count = 6,
                    .spread = 4,
                    .rumble = 0.2F},
    [PARTY_GRAB] = {.sound = "coffee/fuse",
                    .spark = {.picture = "coffee/spark", .size = 21, .frames = 4, .life = 16},
                    .count = 6,
                    .spread = 4,
                    .rumble = 0.6F},
    [PARTY_WARNING] = {.sound = "coffee/vent-warn"},
    [PARTY_BLAST] =
        {.sound = "coffee/blast",
         .spark = {.picture = "coffee/blast", .size = 144, .frames = 7, .life = 26, .solid = true},
         .count = 1,
         .shake = 8},
    [PARTY_GOAL] = {.sound = "coffee/coffee",
                    .spark = {.size = 9, .colour = YELLOW, .gravity = 0.2F, .life = 36},
                    .count = 16,
                    .spread = 6,
                    .shake = 3},
};

const PartyArt coffee_party_art = {.draw = draw, .mark_offset = mark_offset, .cues = cues};

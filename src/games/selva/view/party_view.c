// Draws the party's rounds.
#include "engine/motion.h"
#include "games/selva/rules/rounds.h"
#include "games/selva/view/view.h"
#include "shell/match/round_view.h"

static const char *const hiders[HIDER_KINDS] = {"frog-0",   "jaguar-0", "monkey-0",
                                                "owl-rise", "turtle-0", "bat-0"};

// What everything here draws with.
typedef struct Brush {
    const Match *match;
    const Media *media;
    Gfx *gfx;
    const Party *party;
    float time;
} Brush;

static void put(const Brush *brush, const char *picture, Sprite sprite) {
    gfx_sprite(brush->gfx, phrase("selva/%s", picture).text, sprite);
}

// One of a picture's two poses, by turns.
static void put_beating(const Brush *brush, const char *picture, int ticks_each, Sprite sprite) {
    put(brush, phrase("%s-%d", picture, brush->match->ticks / ticks_each % 2).text, sprite);
}

static void mark_owner(const Brush *brush, const Prop *prop, Point at, float side) {
    if (prop->owner != NOBODY) {
        round_draw_mark(brush->gfx, brush->party->figures[prop->owner].seat, at, side);
    }
}

static void draw_flower(const Brush *brush, const Prop *flower, Sprite sprite) {
    sprite.width = 78;
    if (flower->owner == NOBODY) {
        sprite.tint = 0xb0a0c0ff;
        sprite.grow = -0.25F;
        put(brush, "party-bud", sprite);
        return;
    }
    sprite.grow = 0.3F * arch(progress((float)flower->timer, 0, 12));
    sprite.tint = round_colour_of(brush->party, flower->owner);
    put(brush, "party-flower", sprite);
    mark_owner(brush, flower, (Point){sprite.x, sprite.y}, 30);
}

static void draw_firefly(const Brush *brush, const Prop *firefly, Sprite sprite) {
    sprite.angle = 0.25F + fixed_to_float(firefly->speed.y) / 45;
    gfx_sprite(brush->gfx, "shell/glow",
               (Sprite){.x = sprite.x, .y = sprite.y, .width = 128, .grow = 0.8F});
    put_beating(brush, "rare", 3, sprite);
}

// Each goal has the marks of those who defend it.
static void draw_coconut(const Brush *brush, const Prop *coconut, Sprite sprite) {
    const float middle = (GOAL_TOP + GOAL_BOTTOM) / 2.0F;
    for (int side = 0; side < 2; side++) {
        const float x = side ? 45 : PARTY_WIDTH - 45;
        put(brush, "party-goal", (Sprite){.x = x, .y = middle, .flip = !side});
        round_draw_side(brush->gfx, brush->party, !side, (Point){x, middle});
    }
    sprite.angle = (sprite.x - PARTY_WIDTH / 2.0F) / 330;
    sprite.grow = (float)coconut->timer / 120;
    sprite.fade = (float)coconut->timer / 80;
    put(brush, "party-coconut", sprite);
}

// The monkey comes down for it in its last moments.
static void draw_mango(const Brush *brush, const Prop *mango, Sprite sprite) {
    enum { WARNING_TICKS = 26 };
    const float branch =
        PARTY_WIDTH * (float)(mango - brush->party->props + 1) / (float)brush->party->figure_count;
    for (int i = 0; i < 11; i++) {
        const float along = (float)i / 10;
        put(brush, "leaf",
            (Sprite){.x = mix(branch, sprite.x, along),
                     .y = mix(10, sprite.y - 66, along),
                     .flip = i % 2});
    }
    if (mango->speed.y < 0) {
        return;
    }
    sprite.angle = (branch - sprite.x) / 1800 +
                   (mango->timer < 2 * WARNING_TICKS ? 0.03F * wave(brush->time, 8) : 0);
    sprite.grow = 0.05F * (float)mango->value - 0.25F;
    put(brush, phrase("party-mango%d", 1 + (mango->value > 0) + (mango->value > 4)).text, sprite);
    if (mango->value > 0) {
        round_draw_worth(brush->gfx, mango->value, (Point){sprite.x, sprite.y + 92});
    }
    if (mango->timer < WARNING_TICKS) {
        put_beating(brush, "monkey", 6,
                    (Sprite){.x = sprite.x, .y = sprite.y - 50 - 12 * (float)mango->timer});
    }
}

static void draw_animal(const Brush *brush, const Prop *animal, Sprite sprite) {
    float lit = animal->owner != NOBODY ? 1 : 0;
    EACH_FIGURE(const Figure, torch, brush->party) {
        const Point at = round_figure_at(brush->match, brush->media, torch);
        lit = fmaxf(lit, 1 - progress(point_length((Point){at.x - sprite.x, at.y - sprite.y}),
                                      TORCH_RADIUS - 45, 45));
    }
    sprite.width = 96;
    sprite.grow = animal->owner != NOBODY ? 0.5F : 0;
    if (lit < 1) {
        put(brush, "bush",
            (Sprite){
                .x = sprite.x, .y = sprite.y + 10, .width = 110, .fade = lit, .tint = 0x38506cff});
    }
    sprite.fade = 1 - lit;
    put(brush, hiders[animal->value], sprite);
}

static void draw_wanted(const Brush *brush, const Prop *sign, Sprite sprite) {
    gfx_fill(brush->gfx, (Rect){0, 0, PARTY_WIDTH, PARTY_HEIGHT}, 0x04081c90);
    EACH_FIGURE(const Figure, torch, brush->party) {
        const Point at = round_figure_at(brush->match, brush->media, torch);
        gfx_sprite(brush->gfx, "shell/glow",
                   (Sprite){.x = at.x,
                            .y = at.y,
                            .width = 128,
                            .grow = 1.7F,
                            .tint = colour_mix(seat_colours[torch->seat], WHITE, 0.6F)});
    }
    gfx_panel(brush->gfx, "shell/pill", rect_around(sprite.x, sprite.y + 2, 170, 92), 0,
              0xfff1d0ff);
    text_draw(brush->gfx, "?",
              (Text){.x = sprite.x + 50, .y = sprite.y + 2, .size = 56, .colour = INDIGO});
    sprite.x -= 22;
    sprite.width = 96;
    put(brush, hiders[sign->value], sprite);
}

static void draw_net(const Brush *brush, const Prop *net, Sprite sprite) {
    const float landed = progress((float)net->timer, 0, NET_FLYING_TICKS);
    sprite.width = 116;
    sprite.grow = 0.8F * (1 - landed);
    sprite.angle = 0.3F * (1 - landed);
    sprite.fade = landed < 1 ? 0.6F : progress((float)net->timer, NET_TICKS - 12, 12);
    gfx_sprite(brush->gfx, "shell/disc",
               (Sprite){.x = sprite.x,
                        .y = sprite.y,
                        .width = 104,
                        .fade = fmaxf(0.45F, sprite.fade),
                        .tint = round_colour_of(brush->party, net->owner)});
    put(brush, "net", sprite);
    mark_owner(brush, net, (Point){sprite.x, sprite.y}, 20);
}

static void draw_bubble(const Brush *brush, const Prop *bubble, Sprite sprite) {
    const Colour colour = round_colour_of(brush->party, bubble->owner);
    gfx_sprite(brush->gfx, "shell/disc",
               (Sprite){.x = sprite.x,
                        .y = sprite.y,
                        .width = 112,
                        .fade = bubble_is_low(bubble) ? 0.1F : 0.7F,
                        .tint = colour});
    put(brush, bubble->speed.y < 0 ? "frog-1" : "frog-0",
        (Sprite){.x = sprite.x,
                 .y = sprite.y,
                 .width = 76,
                 .angle = 0.04F * wave(brush->time + sprite.x, 60)});
    sprite.tint = colour;
    put(brush, "party-bubble", sprite);
    mark_owner(brush, bubble, (Point){sprite.x, sprite.y - 58}, 38);
}

// The two show themselves before the shuffle and after the picks.
static void draw_bush(const Brush *brush, const Prop *bush, Sprite sprite) {
    const Party *party = brush->party;
    const float ticks = (float)round_nearest(party, PROP_TRICK, bush->at)->timer;
    const float shown =
        1 - progress(ticks, SHUFFLING_FROM - 18, 12) + ease_back(progress(ticks, SHOWING_FROM, 10));
    const bool is_picking = ticks >= PICKING_FROM && ticks < SHOWING_FROM;
    if (bush->owner != NOBODY && shown > 0) {
        put(brush, bush->owner == HIDES_MONKEY ? "hero-happy" : "jaguar-1",
            (Sprite){.x = sprite.x,
                     .y = sprite.y - 90 * shown,
                     .width = 130,
                     .grow = 0.6F * shown - 0.6F});
    }
    sprite.width = 190;
    put(brush, "bush", sprite);
    if (is_picking) {
        text_draw(brush->gfx, "?",
                  (Text){.x = sprite.x,
                         .y = sprite.y - 84 + 5 * wave(brush->time, 24),
                         .size = 56,
                         .colour = GOLD,
                         .outline = INDIGO});
    }
    EACH_FIGURE(const Figure, sight, party) {
        if (sight->load == bush - party->props + 1 && !is_picking) {
            round_draw_mark(brush->gfx, sight->seat,
                            (Point){sprite.x - 60 + 40 * (float)sight->seat, sprite.y + 76}, 38);
        }
    }
}

// Whoever has picked has a tick by their mark, so that they know that it was taken.
static void draw_trick(const Brush *brush, const Prop *trick, Sprite sprite) {
    EACH_FIGURE(const Figure, sight, brush->party) {
        sprite = (Sprite){.x = 300 + 110 * (float)sight->seat, .y = 500};
        if (sight->load && trick->timer < SHOWING_FROM) {
            round_draw_mark(brush->gfx, sight->seat, (Point){sprite.x, sprite.y}, 44);
            text_draw(brush->gfx, "✓",
                      (Text){.x = sprite.x + 42, .y = sprite.y, .size = 36, .outline = INDIGO});
        }
    }
}

static void draw_fish(const Brush *brush, const Prop *fish, Sprite sprite) {
    sprite.flip = fish->speed.x < 0;
    sprite.width = fish->value > 1 ? 104 : 64;
    sprite.angle = fixed_to_float(fish->speed.y) / (sprite.flip ? -40.0F : 40.0F);
    for (int i = 1; i < 5 && fish->owner != NOBODY; i++) { // A line of dots leads to its bait.
        const Point bait =
            round_figure_at(brush->match, brush->media, &brush->party->figures[fish->owner]);
        mark_owner(
            brush, fish,
            (Point){mix(sprite.x, bait.x, (float)i / 5), mix(sprite.y, bait.y, (float)i / 5)}, 16);
    }
    put_beating(brush, "fish", 8, sprite);
}

static void draw_pond(const Brush *brush, const Prop *pond, Sprite sprite) {
    sprite.width = 210;
    sprite.tint = round_colour_of(brush->party, pond->owner);
    put(brush, "party-pond", sprite);
    mark_owner(brush, pond, (Point){sprite.x, sprite.y}, 56);
}

static void draw_props(const Brush *brush) {
    static void (*const painters[])(const Brush *, const Prop *, Sprite) = {
        [PROP_FLOWER] = draw_flower, [PROP_FIREFLY] = draw_firefly, [PROP_COCONUT] = draw_coconut,
        [PROP_MANGO] = draw_mango,   [PROP_ANIMAL] = draw_animal,   [PROP_WANTED] = draw_wanted,
        [PROP_NET] = draw_net,       [PROP_BUBBLE] = draw_bubble,   [PROP_BUSH] = draw_bush,
        [PROP_FISH] = draw_fish,     [PROP_POND] = draw_pond,       [PROP_TRICK] = draw_trick};
    for (const Prop *prop = brush->party->props; prop < brush->party->props + MOST_PROPS; prop++) {
        if (painters[prop->kind]) {
            const Point at = round_prop_at(brush->match, brush->media, prop);
            painters[prop->kind](brush, prop, (Sprite){.x = at.x, .y = at.y});
        }
    }
}

// A sight is faint while it cannot fire.
static void draw_figure(const Brush *brush, const Figure *figure) {
    const PartyRound *round = round_of(brush->match);
    const Point at = round_figure_at(brush->match, brush->media, figure);
    const int since_shot = round_ticks_since(
        brush->match, ((const RoundView *)brush->match->view)->fired_at[figure->seat]);
    Sprite sprite = {
        .x = at.x, .y = at.y, .angle = figure_is_dazed(figure) ? 0.06F * wave(brush->time, 12) : 0};
    if (round == &selva_trap_round && figure->side == SIDE_LONE) {
        sprite.width = 96;
        gfx_sprite(brush->gfx, "shell/disc",
                   (Sprite){.x = at.x,
                            .y = at.y,
                            .width = 104,
                            .fade = 0.4F,
                            .tint = seat_colours[figure->seat]});
        put_beating(brush, "butterfly", 6, sprite);
        put(brush, "net",
            (Sprite){.x = at.x, .y = at.y, .width = 140, .fade = figure_is_dazed(figure) ? 0 : 1});
        return;
    }
    if (round == &selva_lure_round) {
        put(brush, "ammo", sprite);
    } else if (round == &selva_paint_round) { // It would be lost among flowers of its own colour.
        gfx_sprite(brush->gfx, "shell/disc",
                   (Sprite){.x = at.x, .y = at.y, .width = 104, .fade = 0.35F, .tint = INDIGO});
    }
    // The four bands are of four sizes, so that all can be seen on one target.
    gfx_sprite(brush->gfx, "shell/band",
               (Sprite){.x = at.x,
                        .y = at.y,
                        .width = 120,
                        .grow = 0.12F * (float)figure->seat - 0.1F,
                        .tint = seat_colours[figure->seat]});
    sprite.width = 64;
    sprite.grow = 0.3F * (1 - progress((float)since_shot, 0, 8));
    sprite.fade = figure_is_dazed(figure) || figure->rest_ticks > 20 ? 0.55F : 0;
    put(brush, figure->seat == 0 ? "sight" : phrase("sight%d", figure->seat + 1).text, sprite);
    if (figure_is_dazed(figure)) {
        put(brush, "skull", (Sprite){.x = at.x, .y = at.y, .width = 44});
    }
}

// The place covers the whole window, and is in shade beside the field.
static void draw_place(const Brush *brush, Rect area) {
    static const int places[COUNT_OF(selva_rounds)] = {2, 0, 2, 3, 1, 1, 2, 0}; // 0 is the lagoon.
    const int place = places[brush->party->round];
    const float height = place ? PARTY_WIDTH * 800.0F / 880 : PARTY_HEIGHT;
    const float scale = fmaxf(area.w / PARTY_WIDTH, area.h / height);
    const Point middle = rect_centre(area);
    gfx_backdrop(brush->gfx, place ? phrase("selva/place%d", place).text : "selva/party-water",
                 rect_around(middle.x, middle.y, PARTY_WIDTH * scale, height * scale), WHITE);
    const Rect beside[] = {{area.x, area.y, area.w, -area.y},
                           {area.x, PARTY_HEIGHT, area.w, area.y + area.h - PARTY_HEIGHT},
                           {area.x, 0, -area.x, PARTY_HEIGHT},
                           {PARTY_WIDTH, 0, area.x + area.w - PARTY_WIDTH, PARTY_HEIGHT}};
    for (int i = 0; i < COUNT_OF(beside); i++) {
        gfx_fill(brush->gfx, beside[i], 0x0c3020b0);
    }
}

static void draw(const Match *match, const Media *media, Rect area) {
    const Brush brush = {.match = match,
                         .media = media,
                         .gfx = media->gfx,
                         .party = party_of(match),
                         .time = (float)match->ticks + media->blend};
    draw_place(&brush, area);
    gfx_push(brush.gfx, effects_shaken(&((const RoundView *)match->view)->effects));
    draw_props(&brush);
    for (int x = 120; x < PARTY_WIDTH && round_of(match) == &selva_juggle_round; x += 240) {
        put(&brush, "party-thorns", (Sprite){.x = (float)x, .y = PARTY_HEIGHT - 35});
    }
    EACH_FIGURE(const Figure, figure, brush.party) {
        draw_figure(&brush, figure);
    }
    gfx_pop(brush.gfx);
}

// Sights often lie on one target, so each has its mark on its band, at a corner of its own.
static Point mark_offset(const Party *party, const Figure *figure) {
    (void)party;
    const float out = 36 + 5 * (float)figure->seat;
    return (Point){figure->seat % 2 ? out : -out, figure->seat < 2 ? -out : out};
}

#define SPARK(tint)                                                                                \
    {                                                                                              \
        .picture = "selva/spark", .size = 26, .colour = (tint), .drag = 0.07F, .shrink = 0.7F,     \
        .life = 24                                                                                 \
    }

static const PartyCue cues[PARTY_EVENTS] = {
    [PARTY_SCORE] = {.sound = "selva/chime",
                     .spark = SPARK(PLAYERS_COLOUR),
                     .count = 6,
                     .spread = 5},
    [PARTY_DAZE] = {.sound = "selva/oops", .rumble = 0.8F},
    [PARTY_FIRE] = {.sound = "selva/shot",
                    .spark = {.picture = "selva/drop",
                              .size = 14,
                              .colour = PLAYERS_COLOUR,
                              .gravity = 0.2F,
                              .life = 14},
                    .count = 4,
                    .spread = 4},
    [PARTY_JUMP] = {.sound = "selva/boing"},
    [PARTY_HIT] = {.sound = "selva/munch",
                   .spark = {.picture = "selva/puff", .size = 110, .swell = 5, .life = 14},
                   .count = 1,
                   .rumble = 0.2F},
    [PARTY_BUMP] = {.sound = "selva/clank",
                    .spark = {.picture = "selva/puff", .size = 70, .swell = 4, .life = 10},
                    .count = 1,
                    .rumble = 0.2F},
    [PARTY_GRAB] = {.spark = SPARK(PLAYERS_COLOUR), .count = 2, .spread = 4},
    [PARTY_WARNING] =
        {.sound = "selva/call",
         .spark = {.picture = "selva/leaf", .gravity = 0.15F, .spin = 0.02F, .life = 36},
         .count = 8,
         .spread = 5},
    [PARTY_BLAST] = {.sound = "selva/pop",
                     .spark = SPARK(PLAYERS_COLOUR),
                     .count = 20,
                     .spread = 11,
                     .shake = 5,
                     .rumble = 0.6F},
    [PARTY_GOAL] =
        {.sound = "selva/found", .spark = SPARK(GOLD), .count = 16, .spread = 9, .shake = 4},
};

const PartyArt selva_party_art = {.draw = draw, .mark_offset = mark_offset, .cues = cues};

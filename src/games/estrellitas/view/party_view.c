// Draws the party's rounds.
#include "engine/motion.h"
#include "games/estrellitas/rules/rounds.h"
#include "games/estrellitas/view/view.h"
#include "shell/match/round_view.h"

// What everything here draws with.
typedef struct Brush {
    const Match *match;
    const Media *media;
    Gfx *gfx;
    const Party *party;
    const PartyRound *round;
    float time;
} Brush;

static void put(const Brush *brush, const char *picture, Sprite sprite) {
    gfx_sprite(brush->gfx, phrase("estrellitas/%s", picture).text, sprite);
}

// One in a tail has its owner's colour. In any other round its owner has only touched it.
static void draw_star(const Brush *brush, const Prop *star, Sprite sprite) {
    const bool trails = brush->round == &estrellitas_steal_round;
    sprite.angle = 0.03F * wave(brush->time + sprite.x, 50);
    if (trails && star->owner != NOBODY) {
        sprite.width = 46;
        sprite.tint = round_colour_of(brush->party, star->owner);
        put(brush, "token", sprite);
        return;
    }
    const bool is_big = !trails && star->value > 1;
    const bool is_prize = brush->round == &estrellitas_bump_round;
    sprite.width = is_big ? 104 : 78;
    sprite.grow = is_prize ? 0.25F : 0;
    for (int i = 3; i > 0 && brush->round == &estrellitas_score_round && star->speed.y < 0; i--) {
        put(brush, "token",
            (Sprite){.x = sprite.x - fixed_to_float(star->speed.x) * 4 * (float)i,
                     .y = sprite.y - fixed_to_float(star->speed.y) * 4 * (float)i,
                     .width = 46,
                     .fade = 0.22F * (float)i,
                     .tint = round_colour_of(brush->party, star->owner)});
    }
    if (is_prize && star->owner == NOBODY) {
        gfx_sprite(brush->gfx, "shell/band",
                   (Sprite){.x = fixed_to_float(star->timer),
                            .y = 518,
                            .width = 100,
                            .squash = 0.6F,
                            .tint = GOLD});
    }
    put(brush, is_big ? "star-big" : "star-yellow", sprite);
}

static void draw_cloud(const Brush *brush, const Prop *cloud, Sprite sprite) {
    (void)cloud;
    sprite.width = 92;
    put(brush, "cloud", sprite);
}

static void draw_moon(const Brush *brush, const Prop *moon, Sprite sprite) {
    sprite.flip = moon->at.x > MIDDLE_X;
    sprite.grow = 0.03F * wave(brush->time, 50);
    gfx_sprite(brush->gfx, "shell/glow",
               (Sprite){.x = sprite.x, .y = sprite.y, .width = 128, .grow = 1.6F, .tint = GOLD});
    put(brush, "party-moon", sprite);
}

static void draw_plank(const Brush *brush, const Prop *plank, Sprite sprite) {
    put(brush, "party-pivot", (Sprite){.x = sprite.x, .y = sprite.y + 76});
    sprite.angle = atanf(fixed_to_float(plank->value) * PLANK_DROP / HALF_PLANK) / TURN;
    sprite.pivot.y = -18;
    put(brush, "party-plank", sprite);
}

static void draw_roller(const Brush *brush, const Prop *star, Sprite sprite) {
    (void)star;
    sprite.angle = sprite.x / 270;
    sprite.width = 112;
    put(brush, "star-big", sprite);
}

static void draw_hoop(const Brush *brush, const Prop *hoop, Sprite sprite) {
    const bool is_goal = brush->round == &estrellitas_score_round;
    sprite.grow = 0.05F * wave(brush->time + fixed_to_float(hoop->at.x), 40);
    sprite.width = 160;
    sprite.squash = is_goal ? 0.3F : 0;
    put(brush, "party-hoop", sprite);
}

static void draw_step(const Brush *brush, const Prop *step, Sprite sprite) {
    sprite.y += 68;
    if (step->timer == 0) {
        put(brush, "party-step", sprite);
    }
}

static void draw_umbrella(const Brush *brush, const Prop *umbrella, Sprite sprite) {
    const Prop *storm = round_nearest(brush->party, PROP_STORM, umbrella->at);
    sprite.y -= 70;
    sprite.grow = ease_back(progress((float)storm->timer, UMBRELLAS_FROM, 10)) - 1;
    sprite.width = 170;
    sprite.tint = round_colour_of(brush->party, umbrella->owner);
    put(brush, "party-umbrella", sprite);
    for (int i = 0; i < umbrella->value; i++) {
        put(brush, "star-yellow",
            (Sprite){.x = sprite.x + 42 * (float)i - 21 * (float)(umbrella->value - 1),
                     .y = sprite.y - 108,
                     .width = 64,
                     .grow = sprite.grow});
    }
}

// The clouds gather and darken before it rains.
static void draw_storm(const Brush *brush, const Prop *storm, Sprite sprite) {
    const float gathered = progress((float)storm->timer, 0, RAIN_FROM);
    gfx_fill(brush->gfx, (Rect){0, 0, PARTY_WIDTH, PARTY_HEIGHT},
             colour_alpha(INDIGO, storm->timer >= RAIN_FROM ? 0.35F : 0));
    for (int i = 0; i < 40 && storm->timer >= RAIN_FROM; i++) {
        const float x = 12 + 24 * (float)i;
        const Prop *umbrella = round_nearest(brush->party, PROP_UMBRELLA,
                                             (FixedPoint){fixed_from_int((int32_t)x), MEADOW});
        const float y = 130 + fmodf(16 * brush->time + 400 * scatter(i, 0), 400);
        if (y < 320 || fabsf(fixed_to_float(umbrella->at.x) - x) > 80) {
            put(brush, "tear", (Sprite){.x = x, .y = y, .width = 26});
        }
    }
    for (int i = 0; i < 6; i++) {
        const float shiver = 4 * gathered * gathered * wave(brush->time + 7 * (float)i, 9);
        put(brush, "thunder",
            (Sprite){.x = 80 + 160 * (float)i + shiver,
                     .y = mix(40, sprite.y + 20, gathered),
                     .width = 160,
                     .grow = 0.4F * gathered - 0.4F});
    }
}

static void draw_props(const Brush *brush, bool in_front) {
    static const struct {
        void (*draw)(const Brush *brush, const Prop *prop, Sprite sprite);
        bool is_in_front;
    } kinds[] = {[PROP_STAR] = {draw_star, true},     [PROP_CLOUD] = {draw_cloud, true},
                 [PROP_MOON] = {draw_moon},           [PROP_PLANK] = {draw_plank},
                 [PROP_ROLLER] = {draw_roller, true}, [PROP_HOOP] = {draw_hoop, true},
                 [PROP_STEP] = {draw_step},           [PROP_UMBRELLA] = {draw_umbrella},
                 [PROP_STORM] = {draw_storm}};
    for (const Prop *prop = brush->party->props; prop < brush->party->props + MOST_PROPS; prop++) {
        if (kinds[prop->kind].draw && kinds[prop->kind].is_in_front == in_front) {
            const Point at = round_prop_at(brush->match, brush->media, prop);
            kinds[prop->kind].draw(brush, prop, (Sprite){.x = at.x, .y = at.y});
        }
    }
}

// Each half has the colour of whoever holds that end. One that is slack lies on the ground.
static void draw_blanket(const Brush *brush, const Figure *bag) {
    const Blanket blanket = blanket_of(brush->party, bag->side);
    const float left = fixed_to_float(blanket.left);
    const float from_middle = fixed_to_float(bag->at.x - blanket.left / 2 - blanket.right / 2);
    const Rect rect = {left, blanket.is_slack ? 512 : BLANKET_Y - 30 + 20 * (float)bag->side,
                       fixed_to_float(blanket.right) - left, blanket.is_slack ? 16 : 56};
    gfx_push(brush->gfx, (Space){.scale = 1});
    gfx_clip(brush->gfx, (Rect){rect.x + (from_middle > 1 ? rect.w / 2 : 0), rect.y,
                                fabsf(from_middle) > 1 ? rect.w / 2 : rect.w, rect.h});
    gfx_stretch(brush->gfx, "estrellitas/party-blanket", rect,
                colour_alpha(seat_colours[bag->seat], blanket.is_slack ? 0.5F : 1));
    gfx_pop(brush->gfx);
}

// What a bag has with it in some rounds.
static void draw_kit(const Brush *brush, const Figure *bag, Sprite sprite, bool in_front) {
    if (brush->round == &estrellitas_steal_round && !in_front) {
        const float heading = fixed_to_float(bag->timer);
        put(brush, "party-wings",
            (Sprite){.x = sprite.x,
                     .y = sprite.y,
                     .width = 130,
                     .squash = 0.12F * wave(brush->time, 10)});
        gfx_sprite(brush->gfx, "shell/right",
                   (Sprite){.x = sprite.x + 62 * cosf(heading * TURN),
                            .y = sprite.y + 62 * sinf(heading * TURN),
                            .width = 36,
                            .angle = heading,
                            .tint = seat_colours[bag->seat]});
    } else if (brush->round == &estrellitas_score_round && bag->side == SIDE_LONE && in_front) {
        put(brush, "party-keeper", (Sprite){.x = sprite.x, .y = sprite.y + 58});
    } else if (brush->round == &estrellitas_bank_round && bag->load > 1 && in_front) {
        const bool is_left = round_nearest(brush->party, PROP_MOON, bag->at)->at.x < bag->at.x;
        gfx_sprite(
            brush->gfx, "shell/right",
            (Sprite){.x = sprite.x + (is_left ? -1.0F : 1.0F) * (74 + 6 * wave(brush->time, 24)),
                     .y = sprite.y + 10,
                     .width = 48,
                     .flip = is_left,
                     .tint = GOLD});
    }
    for (int i = 0; brush->round == &estrellitas_bank_round && !in_front && i < bag->load; i++) {
        const float sway = -fixed_to_float(bag->speed.x) * (float)(i * i) / 9;
        put(brush, "star-yellow",
            (Sprite){.x = sprite.x + sway,
                     .y = sprite.y - 22 - 27 * (float)i,
                     .width = 64,
                     .angle = sway / 300});
    }
}

static void draw_bag(const Brush *brush, const Figure *bag) {
    const Party *party = brush->party;
    const Point at = round_figure_at(brush->match, brush->media, bag);
    const int since_score = round_ticks_since(
        brush->match, ((const RoundView *)brush->match->view)->scored_at[bag->seat]);
    const bool has_won = party->phase == ROUND_WON && (party->leaders >> bag->seat & 1);
    const bool is_tossed = brush->round == &estrellitas_bump_round && bag->at.y < MEADOW;
    const char *mood = has_won || since_score < 24 ? "-happy" : "";
    const Sprite sprite = {.x = at.x + (figure_is_dazed(bag) ? 4 * wave(brush->time, 6) : 0),
                           .y = at.y - (has_won ? 20 * arch(fmodf(brush->time, 30) / 30) : 0),
                           .width = brush->round == &estrellitas_steal_round ? 88 : 112,
                           .squash = 0.16F * arch(progress((float)since_score, 0, 14)) -
                                     0.012F * fabsf(fixed_to_float(bag->speed.y)),
                           .angle = fixed_to_float(bag->speed.x) *
                                    (is_tossed ? (at.y - 470) / -2000 : 0.003F)};
    draw_kit(brush, bag, sprite, false);
    put(brush,
        phrase("party-bag%d%s", bag->seat + 1, figure_is_dazed(bag) || is_tossed ? "-hurt" : mood)
            .text,
        sprite);
    draw_kit(brush, bag, sprite, true);
}

static void draw(const Match *match, const Media *media, Rect area) {
    static const int skies[COUNT_OF(estrellitas_rounds)] = {1, 4, 3, 2, 2, 1, 2, 4};
    Gfx *gfx = media->gfx;
    const Party *party = party_of(match);
    const Brush brush = {.match = match,
                         .media = media,
                         .gfx = gfx,
                         .party = party,
                         .round = round_of(match),
                         .time = (float)match->ticks + media->blend};
    estrellitas_draw_sky_of(gfx, space_zoom(area, 1), skies[party->round], PARTY_HEIGHT - area.y,
                            brush.time);
    gfx_push(gfx, effects_shaken(&((const RoundView *)match->view)->effects));
    draw_props(&brush, false);
    for (int i = 0; i < party->figure_count && brush.round == &estrellitas_stretch_round; i++) {
        draw_blanket(&brush, &party->figures[i]);
    }
    EACH_FIGURE(const Figure, bag, party) {
        draw_bag(&brush, bag);
    }
    draw_props(&brush, true);
    gfx_pop(gfx);
}

static Point mark_offset(const Party *party, const Figure *bag) {
    const bool has_pile = estrellitas_rounds[party->round] == &estrellitas_bank_round;
    const bool has_blanket = estrellitas_rounds[party->round] == &estrellitas_stretch_round;
    const bool has_prize = estrellitas_rounds[party->round] == &estrellitas_bump_round &&
                           party->props->owner == bag - party->figures;
    return (Point){0, (has_blanket ? -108.0F : -70.0F) - (has_prize ? 68.0F : 0) -
                          (has_pile ? 27 * (float)bag->load : 0)};
}

#define SPARKLE(tint)                                                                              \
    {                                                                                              \
        .picture = "estrellitas/sparkle", .size = 26, .colour = (tint), .drag = 0.06F,             \
        .shrink = 0.7F, .life = 26                                                                 \
    }

static const PartyCue cues[PARTY_EVENTS] = {
    [PARTY_SCORE] = {.sound = "estrellitas/catch",
                     .spark = SPARKLE(PLAYERS_COLOUR),
                     .count = 6,
                     .spread = 5},
    [PARTY_DAZE] = {.sound = "estrellitas/cloud", .rumble = 0.8F},
    [PARTY_JUMP] = {.sound = "estrellitas/toss", .spark = SPARKLE(WHITE), .count = 5, .spread = 4},
    [PARTY_HIT] = {.sound = "estrellitas/blocked",
                   .spark = SPARKLE(WHITE),
                   .count = 8,
                   .spread = 6},
    [PARTY_BUMP] = {.sound = "estrellitas/bump",
                    .spark = SPARKLE(WHITE),
                    .count = 8,
                    .spread = 7,
                    .shake = 3,
                    .rumble = 0.5F},
    [PARTY_GRAB] = {.sound = "estrellitas/ping",
                    .spark = SPARKLE(PLAYERS_COLOUR),
                    .count = 4,
                    .spread = 4},
    [PARTY_WARNING] = {.sound = "estrellitas/thunder", .shake = 7},
    [PARTY_BLAST] = {.sound = "estrellitas/wrong",
                     .spark = SPARKLE(GOLD),
                     .count = 12,
                     .spread = 8,
                     .shake = 5},
    [PARTY_GOAL] = {.sound = "estrellitas/found", .spark = SPARKLE(GOLD), .count = 12, .spread = 8},
};

const PartyArt estrellitas_party_art = {.draw = draw, .mark_offset = mark_offset, .cues = cues};

#include "shell/match/round_view.h"

#include "base/memory.h"
#include "engine/motion.h"

enum { MARK_SIDE = 36 };

const Colour seat_colours[MAX_PLAYERS] = {0xff4d5eff, 0x3fa9ffff, 0xffd23fff, 0x4cd964ff};

static const Party *party_before(const Match *match) {
    return (const void *)&match->before;
}

static Point between(FixedPoint before, FixedPoint now, float blend) {
    const bool has_jumped =
        int_abs(now.x - before.x) > FIXED(60) || int_abs(now.y - before.y) > FIXED(60);
    return (Point){mix_fixed(before.x, now.x, has_jumped ? 1 : blend),
                   mix_fixed(before.y, now.y, has_jumped ? 1 : blend)};
}

// A sight is never behind its player's hand.
Point round_figure_at(const Match *match, const Media *media, const Figure *figure) {
    const Party *party = party_of(match);
    const bool is_sight = round_of(match)->controls == CONTROLS_AIM &&
                          (party->phase != ROUND_PLAYING ||
                           (figure->at.x == figure->aim.x && figure->at.y == figure->aim.y));
    return is_sight ? between(figure->aim, figure->aim, 1)
                    : between(party_before(match)->figures[figure - party->figures].at, figure->at,
                              media->blend);
}

Point round_prop_at(const Match *match, const Media *media, const Prop *prop) {
    const Prop *before = &party_before(match)->props[prop - party_of(match)->props];
    return between(before->kind == prop->kind ? before->at : prop->at, prop->at, media->blend);
}

int round_ticks_since(const Match *match, int noted_at) {
    return noted_at > 0 ? match->ticks - noted_at : INT16_MAX;
}

Colour round_colour_of(const Party *party, int32_t figure_index) {
    return figure_index == NOBODY ? WHITE : seat_colours[party->figures[figure_index].seat];
}

void round_draw_mark(Gfx *gfx, int seat, Point at, float side) {
    gfx_sprite(gfx, phrase("shell/mark%d", seat + 1).text,
               (Sprite){.x = at.x, .y = at.y, .width = side});
}

void round_draw_side(Gfx *gfx, const Party *party, int32_t side, Point at) {
    enum { PITCH = 40 };
    int count = 0;
    EACH_FIGURE(const Figure, figure, party) {
        count += figure->side == side;
    }
    at.x -= PITCH * (float)(count - 1) / 2;
    EACH_FIGURE(const Figure, figure, party) {
        if (figure->side == side) {
            round_draw_mark(gfx, figure->seat, at, PITCH - 2);
            at.x += PITCH;
        }
    }
}

void round_draw_worth(Gfx *gfx, int32_t points, Point at) {
    text_draw(gfx, phrase("%d", (int)points).text,
              (Text){.x = at.x, .y = at.y, .size = 40, .outline = INDIGO});
}

const char *round_words(const Game *game, const PartyRound *round, const Lang *lang,
                        const char *what) {
    return lang_text(lang, phrase("%s.%s_%s", game->rules->id, what, round->name).text);
}

static void throw_confetti(RoundView *view) {
    for (int i = 0; i < 60; i++) {
        const float x = random_between(&view->sparks.rng, 0, PARTY_WIDTH);
        particles_burst(&view->sparks,
                        (Particle){.at = {x, 60},
                                   .gravity = 0.09F,
                                   .drag = 0.02F,
                                   .spin = 0.02F,
                                   .size = 11,
                                   .colour = seat_colours[i % MAX_PLAYERS],
                                   .life = 110,
                                   .age = -i / 2},
                        1, 5);
    }
}

static void react_to_phase(Match *match, const Media *media) {
    const Party *party = party_of(match);
    match_sound(match, media, party->phase == ROUND_PLAYING ? "shell/go" : "shell/whistle",
                (SoundPlay){0});
    match_rumble(match, NO_SEAT, 0.4F);
    if (party->phase == ROUND_WON && party->leaders) {
        throw_confetti(match->view);
    }
}

static void add_points_label(RoundView *view, const Event *event) {
    static const Text style = {.size = 46, .outline = INDIGO};
    particles_add(&view->sparks,
                  (Particle){.label = &style,
                             .colour = colour_mix(seat_colours[event->player], WHITE, 0.45F),
                             .format = "%+d",
                             .number = event->value,
                             .at = {fixed_to_float(event->x), fixed_to_float(event->y) - 24},
                             .speed = {0, -1.8F},
                             .drag = 0.03F,
                             .life = 45});
}

static void react(Match *match, const Media *media, const Event *event) {
    RoundView *view = match->view;
    const PartyCue *cue = &match->game->party->cues[event->type];
    const bool is_loss = event->type == PARTY_SCORE && event->value < 0;
    Particle spark = cue->spark;
    spark.at = (Point){fixed_to_float(event->x), fixed_to_float(event->y)};
    if (spark.colour == PLAYERS_COLOUR) {
        spark.colour = event->player == NO_SEAT ? WHITE : seat_colours[event->player];
    }
    if (!is_loss) {
        particles_burst(&view->sparks, spark, cue->count, cue->spread);
    }
    if (cue->sound && !is_loss) { // Each seat has a note of its own.
        match_sound(match, media, cue->sound,
                    (SoundPlay){.transpose = 2 * (float)int_max(0, event->player),
                                .pan = 1.2F * spark.at.x / PARTY_WIDTH - 0.6F});
    }
    if (cue->shake > 0) {
        effects_shake(&view->effects, cue->shake);
    }
    match_rumble(match, event->player, cue->rumble);
    if (event->type == PARTY_SCORE) {
        add_points_label(view, event);
        view->scored_at[event->player] = is_loss ? 0 : match->ticks;
    } else if (event->type == PARTY_FIRE) {
        view->fired_at[event->player] = match->ticks;
    }
}

// Pips count down to the start and to the end.
static void keep_time(Match *match, const Media *media) {
    enum { FANFARE_TICK = 24, LAST_SECONDS = 4 };
    const Party *party = party_of(match);
    const int32_t left = party->full_ticks - party->ticks;
    const bool is_starting =
        party->phase == ROUND_READY && party->phase_ticks % TICKS_PER_SECOND == 1;
    const bool is_ending = party->phase == ROUND_PLAYING && left > 0 &&
                           left < LAST_SECONDS * TICKS_PER_SECOND && left % TICKS_PER_SECOND == 0;
    if (is_starting || is_ending) {
        match_sound(match, media, "shell/count", (SoundPlay){0});
    } else if (party->phase == ROUND_WON && party->phase_ticks == FANFARE_TICK) {
        match_sound(match, media, party->leaders ? "shell/cheer" : "shell/aww", (SoundPlay){0});
    }
}

LOADED_LATER void round_view_tick(Match *match, const Media *media) {
    RoundView *view = match->view;
    particles_tick(&view->sparks);
    effects_tick(&view->effects, media->is_calm);
    for (const Event *event = match->news.list; event < match->news.list + match->news.count;
         event++) {
        if (event->type == PARTY_PHASE) {
            react_to_phase(match, media);
        } else {
            react(match, media, event);
        }
    }
    if (match->stepped) {
        keep_time(match, media);
    }
    for (int side = 0; side < MAX_PLAYERS; side++) {
        const int32_t points = party_side_points(party_of(match), side);
        view->pops[side] = points != view->points[side] ? 1 : fmaxf(0, view->pops[side] - 0.08F);
        view->points[side] = points;
    }
}

// Marks that would lie on each other are spread sideways, so that all four can always be seen.
static void place_marks(const Match *match, const Media *media, Point places[MAX_PLAYERS]) {
    const Party *party = party_of(match);
    EACH_FIGURE(const Figure, figure, party) {
        const Point offset = match->game->party->mark_offset(party, figure);
        const Point at = round_figure_at(match, media, figure);
        places[figure - party->figures] = (Point){at.x + offset.x, at.y + offset.y};
    }
    for (int turn = 0; turn < 3 * party->figure_count; turn++) {
        Point *one = &places[turn % party->figure_count];
        for (Point *other = places; other < one; other++) {
            const float overlap = MARK_SIDE - fabsf(one->x - other->x);
            const float way = overlap > 0 && fabsf(one->y - other->y) < MARK_SIDE / 2.0F
                                  ? copysignf(overlap / 2, one->x - other->x)
                                  : 0;
            one->x += way;
            other->x -= way;
        }
    }
}

// Before play, each mark grows into its player's face, so that they can find themselves.
static void draw_marks(const Match *match, const Media *media) {
    const Party *party = party_of(match);
    const float time = (float)party->phase_ticks + media->blend;
    const float large = party->phase == ROUND_READY
                            ? 1
                            : (float)(party->phase == ROUND_PLAYING) * (1 - progress(time, 10, 20));
    Point places[MAX_PLAYERS] = {0};
    place_marks(match, media, places);
    EACH_FIGURE(const Figure, figure, party) {
        const Point at = places[figure - party->figures];
        if (large > 0 && media->faces[figure->seat]) {
            const Sprite face = {.x = at.x,
                                 .y = fmaxf(104, at.y - 54) - 5 * wave(time, 40),
                                 .width = 76,
                                 .grow = large - 1,
                                 .tint = seat_colours[figure->seat]};
            gfx_sprite(media->gfx, "shell/disc", face);
            gfx_sprite(media->gfx, media->faces[figure->seat],
                       (Sprite){.x = face.x, .y = face.y, .width = 60, .grow = face.grow});
        }
        round_draw_mark(media->gfx, figure->seat, at, MARK_SIDE);
    }
}

LOADED_LATER void round_view_draw(const Match *match, const Media *media, Rect area) {
    Gfx *gfx = media->gfx;
    const RoundView *view = match->view;
    const Space field =
        space_fit(match->role == MATCH_PREVIEW ? area : media->safe, PARTY_WIDTH, PARTY_HEIGHT);
    gfx_push(gfx, field);
    match->game->party->draw(match, media, space_rect_in(field, area));
    gfx_push(gfx, effects_shaken(&view->effects));
    particles_draw(&view->sparks, gfx, media->blend);
    gfx_pop(gfx);
    draw_marks(match, media);
    if (match->role != MATCH_PREVIEW) {
        round_draw_banner(match, media);
    }
    round_draw_hud(match, media);
    gfx_pop(gfx);
}

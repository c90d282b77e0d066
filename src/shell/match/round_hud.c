// What the shell writes over a round: each side's points and the clock, the order, and the result.
#include "base/memory.h"
#include "engine/motion.h"
#include "shell/match/round_view.h"

enum { TOP = 8, HEIGHT = 54, GAP = 8, FACE = 46, CLOCK_WIDTH = 98 };

// A side's part of the HUD.
typedef struct Plate {
    int32_t side, seats;
    bool has_points;
    Rect rect;
} Plate;

typedef struct Plates {
    Plate list[MAX_PLAYERS];
    int count;
    Rect clock;
} Plates;

// Where each is for themselves, they are in the order of their seats. The clock is in the middle.
static Plates plates_of(const Party *party) {
    Plates plates = {0};
    float width = CLOCK_WIDTH;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const Figure *seated = party_figure(party, i);
        Plate plate = {.side = i};
        if (party->format == FORMAT_ALL) {
            plate.side = seated ? seated->side : NOBODY;
        }
        EACH_FIGURE(const Figure, figure, party) {
            plate.seats |= (figure->side == plate.side) << figure->seat;
        }
        plate.has_points = !party_has_goal(party) || plate.side == party->chaser;
        const float points_width = party_has_goal(party) ? 190 : 84;
        plate.rect = (Rect){0, TOP,
                            (float)(8 + (FACE + 2) * seats_count(plate.seats)) +
                                (plate.has_points ? points_width : 0),
                            HEIGHT};
        if (plate.seats) {
            plates.list[plates.count++] = plate;
            width += plate.rect.w + GAP;
        }
    }
    float x = (PARTY_WIDTH - width) / 2;
    for (int i = 0; i <= plates.count; i++) {
        if (i == (plates.count + 1) / 2) {
            plates.clock = (Rect){x, TOP, CLOCK_WIDTH, HEIGHT};
            x += CLOCK_WIDTH + GAP;
        }
        if (i < plates.count) {
            plates.list[i].rect.x = x;
            x += plates.list[i].rect.w + GAP;
        }
    }
    return plates;
}

static int32_t seconds_left(const Party *party) {
    return seconds_from_ticks(int_max(0, party->full_ticks - party->ticks));
}

LOADED_LATER Hud round_view_hud(const Match *match, const Media *media) {
    const Party *party = party_of(match);
    const Plates plates = plates_of(party);
    Hud hud = {
        .space = space_fit(media->safe, PARTY_WIDTH, PARTY_HEIGHT),
        .list = {
            {.key = "shell.seconds_left", .rect = plates.clock, .value = seconds_left(party)}}};
    for (int i = 0; i < plates.count; i++) {
        const Plate *plate = &plates.list[i];
        hud.list[1 + i] = (Readout){.key = "shell.score_word",
                                    .player = seats_lowest(plate->seats) + 1,
                                    .rect = plate->rect,
                                    .value = party_side_points(party, plate->side)};
    }
    return hud;
}

// A seat with no face has its mark in its place.
static void draw_face(const Media *media, int seat, Point at, float side) {
    if (!media->faces[seat]) {
        round_draw_mark(media->gfx, seat, at, side);
        return;
    }
    gfx_sprite(media->gfx, "shell/disc",
               (Sprite){.x = at.x, .y = at.y, .width = side, .tint = seat_colours[seat]});
    gfx_sprite(media->gfx, media->faces[seat],
               (Sprite){.x = at.x, .y = at.y, .width = 0.8F * side});
    round_draw_mark(media->gfx, seat, (Point){at.x + 0.32F * side, at.y + 0.36F * side},
                    0.46F * side);
}

static void draw_plate(const Match *match, const Media *media, const Plate *plate) {
    Gfx *gfx = media->gfx;
    const Party *party = party_of(match);
    const RoundView *view = match->view;
    const int32_t points = party_side_points(party, plate->side);
    const bool leads = !party_has_goal(party) && (party->leaders & plate->seats);
    Point at = {plate->rect.x + 5 + FACE / 2.0F, rect_centre(plate->rect).y};
    gfx_panel(gfx, "shell/pill", rect_grown(plate->rect, 3), 0, colour_alpha(GOLD, (float)leads));
    gfx_panel(gfx, "shell/pill", plate->rect, 0, colour_alpha(INDIGO, leads ? 1 : 0.8F));
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (plate->seats >> seat & 1) {
            draw_face(media, seat, at, FACE);
            at.x += FACE + 2;
        }
    }
    if (!plate->has_points) {
        return;
    }
    const float left = at.x - FACE / 2.0F + 6;
    const Rect room = {left, at.y - 19, plate->rect.x + plate->rect.w - 10 - left, 38};
    Phrase words = phrase("%d", (int)points);
    if (party_has_goal(party)) {
        const float share = progress((float)points, 0, (float)party->goal);
        gfx_panel(gfx, "shell/pill", room, 0, colour_alpha(WHITE, 0.18F));
        gfx_panel(gfx, "shell/pill", (Rect){room.x, room.y, mix(room.h, room.w, share), room.h}, 0,
                  colour_alpha(share < 1 ? 0xc82888ff : 0x2fb85aff, (float)(points > 0)));
        words = phrase("%d / %d", (int)points, (int)party->goal);
    }
    text_draw(gfx, words.text,
              (Text){.x = rect_centre(room).x,
                     .y = at.y,
                     .size = party_has_goal(party) ? 28 : 38,
                     .width = room.w,
                     .colour = leads ? GOLD : WHITE,
                     .grow = 0.35F * view->pops[plate->side]});
}

void round_draw_hud(const Match *match, const Media *media) {
    const Party *party = party_of(match);
    const Plates plates = plates_of(party);
    const int32_t seconds = seconds_left(party);
    const bool is_urgent = party->phase == ROUND_PLAYING && seconds <= 5;
    const Point clock = rect_centre(plates.clock);
    for (int i = 0; i < plates.count; i++) {
        draw_plate(match, media, &plates.list[i]);
    }
    gfx_panel(media->gfx, "shell/pill", plates.clock, 0, is_urgent ? 0xd8204cff : 0xffffffe8);
    text_draw(
        media->gfx, seconds > 0 ? phrase("⏱%d", (int)seconds).text : "⏱",
        (Text){.x = clock.x,
               .y = clock.y,
               .size = 34,
               .colour = is_urgent ? WHITE : INDIGO,
               .grow = is_urgent
                           ? 0.25F * (1 - progress((float)(party->ticks % TICKS_PER_SECOND), 0, 14))
                           : 0});
}

// The order makes way for the last second, so that the players can see where they are.
static void draw_order(const Match *match, const Media *media, float time) {
    const Party *party = party_of(match);
    const PartyRound *round = round_of(match);
    const float arrival = ease_back(progress(time, 4, 16));
    gfx_push(media->gfx, (Space){.scale = 1});
    gfx_fade(media->gfx, progress(time, PARTY_READY_TICKS - 62, 12));
    gfx_fill(media->gfx, (Rect){0, 82, PARTY_WIDTH, 138},
             colour_alpha(INDIGO, 0.72F * progress(time, 0, 8)));

    text_draw(media->gfx, round_words(match->game, round, &media->lang, "order"),
              (Text){.x = PARTY_WIDTH / 2.0F,
                     .y = 130,
                     .size = 80,
                     .colour = GOLD,
                     .shadow = NEON_PINK,
                     .grow = arrival - 1});
    text_draw(media->gfx, round_words(match->game, round, &media->lang, "hint"),
              (Text){.x = PARTY_WIDTH / 2.0F, .y = 188, .size = 28, .width = 900});
    gfx_pop(media->gfx);
    text_draw(media->gfx,
              phrase("%d", (int)seconds_from_ticks(PARTY_READY_TICKS - party->phase_ticks)).text,
              (Text){.x = 830,
                     .y = 130,
                     .size = 64,
                     .outline = INDIGO,
                     .grow = 0.4F * (1 - progress(fmodf(time, TICKS_PER_SECOND), 0, 14))});
}

static void draw_result(const Match *match, const Media *media, float time) {
    const Party *party = party_of(match);
    const int count = seats_count(party->leaders);
    const float arrival = ease_back(progress(time, 20, 16));
    const char *won = party->format == FORMAT_TOGETHER ? tr(media, "shell.round_made") : NULL;
    const Phrase words = count > 0 ? lang_count(&media->lang, "shell.round_won", count)
                                   : phrase("%s", tr(media, "shell.round_lost"));
    float x = (PARTY_WIDTH - 124 * (float)(count - 1)) / 2;
    gfx_fill(media->gfx, (Rect){0, count > 0 ? 96 : 226, PARTY_WIDTH, count > 0 ? 220 : 90},
             colour_alpha(INDIGO, 0.72F * progress(time, 16, 8)));
    for (int seat = 0; seat < MAX_PLAYERS && arrival > 0; seat++) {
        if (party->leaders >> seat & 1) {
            gfx_push(media->gfx,
                     (Space){.x = x,
                             .y = 174 - 14 * arch(fmodf(time + 9 * (float)seat, 36) / 36),
                             .scale = 1});
            gfx_fade(media->gfx, 1 - fminf(1, arrival));
            draw_face(media, seat, (Point){0}, 112);
            gfx_pop(media->gfx);
            x += 124;
        }
    }
    text_draw(media->gfx, won && count > 0 ? won : words.text,
              (Text){.x = PARTY_WIDTH / 2.0F,
                     .y = 272,
                     .size = 58,
                     .width = 900,
                     .colour = count > 0 ? GOLD : WHITE,
                     .shadow = NEON_PINK,
                     .grow = arrival - 1});
}

void round_draw_banner(const Match *match, const Media *media) {
    enum { EXTRA_TIME_SHOWN_TICKS = 70 };
    const Party *party = party_of(match);
    const float time = (float)party->phase_ticks + (match->run.status.outcome ? 0 : media->blend);
    const int32_t extra_ticks = party->ticks - party->full_ticks;
    if (party->phase == ROUND_READY) {
        draw_order(match, media, time);
    } else if (party->phase == ROUND_WON) {
        draw_result(match, media, time);
    } else if (extra_ticks > 0 && extra_ticks < EXTRA_TIME_SHOWN_TICKS) {
        text_draw(media->gfx, tr(media, "shell.extra_time"),
                  (Text){.x = PARTY_WIDTH / 2.0F,
                         .y = 104,
                         .size = 46,
                         .colour = GOLD,
                         .outline = INDIGO,
                         .grow = ease_back(progress((float)extra_ticks, 0, 12)) - 1});
    }
}

// How `versus` looks and sounds. Each seat's capsule has the seat's own index.
#include "games/estrellitas/view/outing_view.h"

enum { CLOCK_WIDTH = 84 };

static Hud hud_of(const Match *match, Space window) {
    const Outing *outing = outing_of(match);
    float spread;
    Hud hud = {.space = outing_hud_space(window, &spread)};
    const float middle = hud.space.w / 2;
    const float width = fminf(150, spread - CLOCK_WIDTH / 2.0F - 6);
    for (int seat = 0; seat < BAGS; seat++) {
        hud.list[seat] =
            (Readout){.key = "shell.score_word",
                      .player = seat + 1,
                      .rect = estrellitas_capsule(
                          middle + (spread - width / 2) * (float)(2 * seat - 1), width),
                      .value = outing->bags[seat].points};
    }
    hud.list[CAPSULE_TIME] =
        (Readout){.key = "shell.time_word",
                  .rect = estrellitas_capsule(middle, CLOCK_WIDTH),
                  .value = seconds_from_ticks(outing_ticks_left(outing, plan_of(match)))};
    return hud;
}

static void draw_hud(const Match *match, const Media *media, const Hud *hud) {
    estrellitas_draw_capsule(match, media->gfx, hud, CAPSULE_TIME,
                             phrase("⏱️ %d", (int)hud->list[CAPSULE_TIME].value).text);
    for (int seat = 0; seat < BAGS; seat++) {
        const Rect capsule = hud->list[seat].rect;
        const Point at = rect_centre(capsule);
        const float inward = seat ? -1.0F : 1.0F;
        estrellitas_draw_capsule(match, media->gfx, hud, seat,
                                 phrase("%d", (int)hud->list[seat].value).text);
        gfx_sprite(media->gfx, outing_bag_picture(seat, "").text,
                   (Sprite){.x = at.x - inward * (capsule.w / 2 - 26), .y = at.y - 2, .width = 46});
        for (int i = 0; i < ROUNDS_TO_WIN; i++) {
            gfx_sprite(
                media->gfx, "estrellitas/crown",
                (Sprite){.x = at.x + inward * (capsule.w / 2 - 22),
                         .y = at.y - 9 + 18 * (float)i,
                         .width = 23,
                         .tint = i < outing_of(match)->series.wins[seat] ? WHITE : 0x2a0f5060});
        }
    }
}

static Phrase banner(const Outing *outing, const Media *media) {
    if (outing->phase == ROUND_READY) {
        return lang_count(&media->lang, "estrellitas.round", outing->series.round);
    }
    return outing->series.latest_winner
               ? phrase("%d - %d", (int)outing->bags[0].points, (int)outing->bags[1].points)
               : phrase("%s", tr(media, "shell.a_draw"));
}

// A round's winner is crowned. Before the next, whoever lost it is told of their help.
static void draw_marks(const Outing *outing, const Media *media, float arrived) {
    for (int seat = 0; seat < BAGS && outing->series.latest_winner; seat++) {
        const float x = fixed_to_float(outing->bags[seat].x);
        const bool has_won = outing->series.latest_winner == seat + 1;
        if (outing->phase == ROUND_WON && has_won) {
            gfx_sprite(media->gfx, "estrellitas/crown",
                       (Sprite){.x = x, .y = OUTING_BAG_Y - 116, .width = 84, .grow = arrived - 1});
        } else if (outing->phase != ROUND_WON && !has_won) {
            text_draw(media->gfx, tr(media, "estrellitas.helped"),
                      (Text){.x = clamp(x, 150, OUTING_WIDTH - 150),
                             .y = OUTING_BAG_Y - 110,
                             .size = 28,
                             .width = 300,
                             .outline = 0x6a2596ff,
                             .grow = arrived - 1});
        }
    }
}

// Between two screens, things come into sight just above the field, so that the taller screen gives
// no earlier warning.
static void draw_field(const Match *match, const Media *media, Rect area) {
    const Outing *outing = outing_of(match);
    gfx_push(media->gfx, outing_draw_sky(match, media, area, outing->series.round));
    outing_draw_weather(match, media);
    outing_draw_play(match, media, 1 << outing->series.latest_winner >> 1,
                     match_seats_of(match, SEAT_REMOTE) ? -30 : DROP_TOP);
    const float arrived = outing_draw_banner(match, media, banner(outing, media).text);
    if (arrived > 0) {
        draw_marks(outing, media, arrived);
    }
    gfx_pop(media->gfx);
}

static void tick(Match *match, const Media *media) {
    for (const Event *event = match->news.list; event < match->news.list + match->news.count;
         event++) {
        if (event->type == ESTRELLITAS_HURT && !bag_is_cushioned(outing_of(match), event->player)) {
            outing_add_label(match, event, "%d ⭐", -2);
        } else if (event->type == ESTRELLITAS_CATCH) {
            ((EstrellitasView *)match->view)->bumps[event->player] = 1;
        }
    }
    outing_view_tick(match, media);
}

const ModeView versus_view = {.tune = "estrellitas/duel",
                              .tick = tick,
                              .draw_field = draw_field,
                              .hud = hud_of,
                              .draw_hud = draw_hud};

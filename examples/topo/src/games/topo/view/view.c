#include "games/topo/view/view.h"

void topo_view_tick(Match *match, const Media *media) {
    const Topo *game = (const Topo *)&match->run.state;
    TopoView *view = match->view;
    view->risen = game->hole == TOPO_HIDING ? 0 : mix(view->risen, 1, 0.3F);
    for (int i = 0; i < match->news.count; i++) {
        const Event *event = &match->news.list[i];
        if (event->type == TOPO_HIT) {
            match_sound(match, media, "topo/hit",
                        (SoundPlay){.transpose = 5 * (float)event->player});
        } else if (event->type == TOPO_MISS) {
            match_sound(match, media, "shell/deny", (SoundPlay){0});
        }
    }
}

Space topo_field(Rect area) {
    return space_fit(area, 400, 300);
}

// Player 1 has the hole and all below it, and player 2 what is above.
Rect topo_touch_area(int seat, int hole) {
    return (Rect){20 + 120 * (float)hole, seat == 0 ? 130 : 0, 120, seat == 0 ? 170 : 130};
}

static Rect standing_place(int seat) {
    return rect_around(200, 18 + 26 * (float)seat, 160, 26);
}

void topo_view_draw(const Match *match, const Media *media, Rect area) {
    static const char *const arrows[TOPO_HOLES] = {"←", "↑", "→"};
    static const Colour colours[TOPO_PLAYERS] = {WHITE, GOLD};
    const Topo *game = (const Topo *)&match->run.state;
    const TopoView *view = match->view;
    Gfx *gfx = media->gfx;
    gfx_fill(gfx, area, 0x58b848ff);
    gfx_push(gfx, topo_field(area));
    for (int hole = 0; hole < TOPO_HOLES; hole++) {
        const float x = rect_centre(topo_touch_area(0, hole)).x;
        gfx_panel(gfx, "shell/pill", rect_around(x, 190, 100, 36), 0, 0x3a2416ff);
        if (hole == game->hole) {
            gfx_sprite(gfx, "topo/mole",
                       (Sprite){.x = x, .y = 198, .grow = view->risen - 1, .pivot = {0, 40}});
        }
        for (int seat = 0; seat < int_min(game->player_count, TOPO_PLAYERS); seat++) {
            text_draw(
                gfx, arrows[hole],
                (Text){.x = x, .y = seat == 0 ? 236 : 84, .size = 28, .colour = colours[seat]});
        }
    }
    for (int seat = 0; seat < game->player_count; seat++) {
        const TopoPlayer *player = &game->players[seat];
        text_draw(gfx, phrase("⭐ %d   💖 %d", (int)player->score, (int)player->lives).text,
                  (Text){.x = 200,
                         .y = rect_centre(standing_place(seat)).y,
                         .size = 22,
                         .colour = colours[seat]});
    }
    gfx_pop(gfx);
}

// The toolbar and notices keep off these, and a screen reader can say them.
Hud topo_view_hud(const Match *match, const Media *media) {
    const Topo *game = (const Topo *)&match->run.state;
    Hud hud = {.space = topo_field(media->safe)};
    for (int seat = 0; seat < game->player_count; seat++) {
        hud.list[seat] = (Readout){.key = "shell.score_word",
                                   .player = seat + 1,
                                   .rect = standing_place(seat),
                                   .value = game->players[seat].score};
    }
    return hud;
}

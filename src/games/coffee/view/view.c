// Puts the layers of the picture in order, and adds the messages that cross it.
#include "games/coffee/view/view.h"

#include "engine/motion.h"

enum { SLIDE_TICKS = 22 };

// A message swoops in from one side and, unless it is to stay, out by the other.
static float swoop(float ticks, float leaves_at, float side) {
    const float arrived = ease_back(progress(ticks, 0, SLIDE_TICKS));
    const float left = progress(ticks, leaves_at, SLIDE_TICKS);
    return CANVAS_WIDTH * (0.5F + side * (1 - arrived) - side * left * left);
}

static void draw_banner(const Match *match, const Media *media) {
    const CoffeeView *view = match->view;
    const int stage = coffee_state(match)->stage + 1;
    Phrase heading;
    Phrase caption = {0};
    float leaves_at = INFINITY;
    if (view->banner == BANNER_READY || view->banner == BANNER_STAGE) {
        heading = view->banner == BANNER_READY ? phrase("%s", tr(media, "coffee.ready"))
                                               : lang_count(&media->lang, "coffee.stage", stage);
        caption = phrase("%s", tr(media, phrase("coffee.stage_%d", stage).text));
        leaves_at = 90;
    } else if (view->banner == BANNER_WAVE) {
        heading = lang_count(&media->lang, "coffee.wave", coffee_state(match)->room.wave);
        leaves_at = 50;
    } else if (view->banner == BANNER_HURRY) {
        heading = phrase("%s", tr(media, "coffee.hurry"));
        leaves_at = 40;
    } else {
        heading = coffee_mode_view(match)->last_words(match, media, &caption);
    }
    const float ticks = (float)view->banner_ticks + media->blend;
    if (view->banner != BANNER_NONE && ticks < leaves_at + SLIDE_TICKS) {
        coffee_heading(media->gfx, heading.text, swoop(ticks, leaves_at, -1),
                       66 + 2 * wave(ticks, 60));
        text_draw(media->gfx, caption.text,
                  (Text){.x = swoop(ticks - 6, leaves_at - 6, 1),
                         .y = 88,
                         .font = FONT,
                         .width = CANVAS_WIDTH,
                         .outline = INK});
    }
}

int32_t coffee_last_chance(const Match *match) {
    const Player *players = coffee_state(match)->players;
    int32_t ticks = 0;
    for (const Player *player = players; player < players + HEROES; player++) {
        if (player->life == LIFE_ENTERING || player->life == LIFE_ALIVE) {
            return 0;
        }
        if (player->life == LIFE_CONTINUE) {
            ticks = int_max(ticks, player->life_ticks);
        }
    }
    return ticks;
}

// With no one left playing, the countdown is the thing to look at.
static void draw_last_chance(const Match *match, const Media *media) {
    const int32_t ticks = coffee_last_chance(match);
    if (ticks > 0 && !match_is_demo(match)) {
        const float x = CANVAS_WIDTH / 2.0F;
        coffee_heading(media->gfx, tr(media, "coffee.continue_question"), x, 52);
        gfx_push(media->gfx,
                 (Space){.x = x,
                         .y = 92 - 6 * progress((float)(ticks % TICKS_PER_SECOND), 52, 8),
                         .scale = 2});
        coffee_heading(media->gfx, phrase("%d", (int)seconds_from_ticks(ticks)).text, 0, 0);
        gfx_pop(media->gfx);
    }
}

void coffee_draw_game(const Match *match, const Media *media, int32_t borrowed) {
    Gfx *gfx = media->gfx;
    const CoffeeView *view = match->view;
    const CoffeeTuning *tuning = coffee_tuning(match);
    const Terrain *terrain = &coffee_state(match)->room.terrain;
    const Rect field = {0, 0, CANVAS_WIDTH, (float)(coffee_height(tuning) - SCOREBOARD_HEIGHT)};
    const Space shaken = effects_shaken(&view->effects);
    if (shaken.x != 0 || shaken.y != 0) {
        gfx_fill(gfx, field, INK);
    }
    gfx_push(gfx, shaken);
    coffee_draw_scenery(gfx, (Scenery){.place = int_max(1, view->scenery),
                                       .day = view->day,
                                       .parallax = view->parallax,
                                       .time = (float)match->ticks,
                                       .floor = fixed_to_float(coffee_floor(tuning)),
                                       .light = tuning->layout.light_colour,
                                       .sunk = view->sunk,
                                       .decor = terrain->scenery ? &tuning->level.decor : NULL,
                                       .terrain = terrain});
    effects_draw_squares(gfx, field, view->curtain, NIGHT);
    gfx_fill(gfx, field, colour_alpha(NIGHT, 0.55F * view->dim));
    particles_draw(&view->props, gfx, media->blend);
    coffee_draw_wires(match, media);
    coffee_draw_terrain(match, media);
    coffee_draw_machines(match, media);
    coffee_draw_warnings(match, media);
    coffee_draw_offer(match, media);
    coffee_draw_items(match, media);
    coffee_draw_boss(match, media);
    coffee_draw_balloons(match, media);
    coffee_draw_darkness(match, media);
    coffee_draw_tabe(match, media);
    coffee_draw_players(match, media);
    coffee_draw_bullets(match, media);
    coffee_draw_threats(match, media);
    coffee_draw_weather(match, media);
    particles_draw(&view->sparks, gfx, media->blend);
    gfx_pop(gfx);
    draw_banner(match, media);

    draw_last_chance(match, media);
    coffee_draw_scoreboard(match, media, borrowed);
    effects_draw_flash(&view->effects, gfx, field);
}

static Space canvas_in_window(const Match *match, const Media *media) {
    return space_fit_pixels(media->safe, CANVAS_WIDTH, (float)coffee_height(coffee_tuning(match)),
                            media->density, media->whole_pixels);
}

Hud coffee_view_hud(const Match *match, const Media *media) {
    Hud hud = {.space = canvas_in_window(match, media)};
    for (int seat = 0; seat < coffee_panel_count(match); seat++) {
        hud.list[seat] = (Readout){.key = "shell.score_word",
                                   .player = seat + 1,
                                   .rect = coffee_panel(match, seat),
                                   .value = coffee_state(match)->players[seat].score};
    }
    const Rect first = hud.list[0].rect;
    hud.list[HEROES] =
        (Readout){.key = "shell.score_word",
                  .rect = {first.x + first.w + 2, first.y,
                           CANVAS_WIDTH - 2 * (first.x + first.w + 2), SCOREBOARD_HEIGHT - 6},
                  .value = match->run.status.score};
    return hud;
}

void coffee_view_draw(const Match *match, const Media *media, Rect area) {
    if (match->role != MATCH_PREVIEW) {
        const Space canvas = canvas_in_window(match, media);
        coffee_draw_surround(media, area, canvas, true);
        area = space_rect_out(canvas, space_bounds(canvas));
    }
    gfx_canvas_begin(media->gfx, CANVAS_WIDTH, coffee_height(coffee_tuning(match)));
    coffee_draw_game(match, media, 0);
    gfx_canvas_end(media->gfx, area);
}

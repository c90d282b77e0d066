// Puts the layers of the picture in order, and adds the messages that cross it.
#include "games/coffee/view/view.h"

#include "engine/motion.h"
#include "shell/cabinet/coins.h"
#include "shell/play/levels.h"

enum { SLIDE_TICKS = 22 };

// A message swoops in from one side and, unless it is to stay, out by the other.
static float swoop(float ticks, float leaves_at, float side) {
    const float arrived = ease_back(progress(ticks, 0, SLIDE_TICKS));
    const float left = progress(ticks, leaves_at, SLIDE_TICKS);
    return CANVAS_WIDTH * (0.5F + side * (1 - arrived) - side * left * left);
}

static void draw_banner(const Match *match, Context *ctx) {
    const CoffeeView *view = match->view;
    const int stage = coffee_state(match)->stage + 1;
    Phrase heading = phrase("GAME OVER");
    Phrase caption = {0};
    float leaves_at = INFINITY;
    if (view->banner == BANNER_READY || view->banner == BANNER_STAGE) {
        heading = view->banner == BANNER_READY ? phrase("%s", tr(ctx, "coffee.ready"))
                                               : lang_count(&ctx->lang, "coffee.stage", stage);
        caption = phrase("%s", tr(ctx, phrase("coffee.stage_%d", stage).text));
        leaves_at = 90;
    } else if (view->banner == BANNER_WAVE) {
        heading = lang_count(&ctx->lang, "coffee.wave", coffee_state(match)->room.wave);
        leaves_at = 50;
    } else if (view->banner == BANNER_HURRY) {
        heading = phrase("%s", tr(ctx, "coffee.hurry"));
        leaves_at = 40;
    } else if (coffee_state(match)->mode == MODE_STORY) {
        const char *lost =
            coffee_state(match)->room.out_of_time ? "coffee.out_of_time" : "coffee.knocked_out";
        heading =
            phrase("%s", tr(ctx, view->banner == BANNER_COMPLETED ? "coffee.room_cleared" : lost));
    } else if (view->banner == BANNER_COMPLETED) {
        heading = phrase("%s", tr(ctx, "coffee.completed"));
        caption =
            lang_count(&ctx->lang, "coffee.bonus", coffee_tuning(match)->player.completion_bonus);
    }
    const float ticks = (float)view->banner_ticks + ctx->blend;
    if (view->banner != BANNER_NONE && ticks < leaves_at + SLIDE_TICKS) {
        coffee_heading(ctx->gfx, heading.text, swoop(ticks, leaves_at, -1),
                       66 + 2 * wave(ticks, 60));
        text_draw(ctx->gfx, caption.text,
                  (Text){.x = swoop(ticks - 6, leaves_at - 6, 1),
                         .y = 88,
                         .font = FONT,
                         .width = CANVAS_WIDTH,
                         .outline = INK});
    }
}

// Whoever has earned a star in the story knows the keys, and has a room to look at.
static bool knows_the_keys(const Match *match, const Context *ctx) {
    const Course story = levels_course(ctx, match->game, MODE_STORY);
    return coffee_state(match)->mode == MODE_STORY &&
           progress_stars(ctx->progress, &story, STORY_LEVELS) > 0;
}

// Until the first balloons are real, each player's keys hang over their head.
static void draw_keys(const Match *match, Context *ctx) {
    const Coffee *game = coffee_state(match);
    const int playing = game->phase == PHASE_PLAYING ? game->phase_ticks : 0;
    if (match->role != MATCH_LIVE || ctx->input.device == DEVICE_TOUCH ||
        game->phase < PHASE_READY || game->phase > PHASE_PLAYING ||
        playing > 2 * TICKS_PER_SECOND || (ctx->covered && coffee_has_rooms(game)) ||
        knows_the_keys(match, ctx)) {
        return;
    }
    for (int seat = 0; seat < HEROES; seat++) {
        if (game->players[seat].life != LIFE_ALIVE || match->seats[seat].source == SEAT_REMOTE) {
            continue;
        }
        Phrase keys =
            phrase("%s: %s\n%s: %s", tr(ctx, "coffee.move"), coffee_keys(ctx, seat, false).text,
                   tr(ctx, "coffee.fire"), coffee_keys(ctx, seat, true).text);
        const bool has_mouse =
            ctx->input.lone_player || seat == (game->players[1].life == LIFE_ALIVE);
        if (ctx->input.device == DEVICE_MOUSE && has_mouse) {
            keys = phrase("%s\n%s", keys.text, tr(ctx, "coffee.mouse_help"));
        }
        text_draw(ctx->gfx, keys.text,
                  (Text){.x = seat == 0 ? 84 : 236,
                         .y = fixed_to_float(coffee_floor(coffee_tuning(match))) - 84,
                         .font = FONT,
                         .outline = INK});
    }
}

// With no one left playing, the countdown is the thing to look at.
static void draw_last_chance(const Match *match, Context *ctx) {
    const Player *players = coffee_state(match)->players;
    int32_t ticks = 0;
    for (const Player *player = players; player < players + HEROES; player++) {
        if (player->life == LIFE_ENTERING || player->life == LIFE_ALIVE) {
            return;
        }
        if (player->life == LIFE_CONTINUE) {
            ticks = int_max(ticks, player->life_ticks);
        }
    }
    if (ticks > 0 && !match_is_demo(match)) {
        const float x = CANVAS_WIDTH / 2.0F;
        coffee_heading(ctx->gfx, tr(ctx, "coffee.continue_question"), x, 52);
        gfx_push(ctx->gfx, (Space){.x = x,
                                   .y = 92 - 6 * progress((float)(ticks % TICKS_PER_SECOND), 52, 8),
                                   .scale = 2});
        coffee_heading(ctx->gfx, phrase("%d", (int)seconds_from_ticks(ticks)).text, 0, 0);
        gfx_pop(ctx->gfx);
        if (match->role == MATCH_LIVE && !input_is_pointing(&ctx->input)) {
            const Phrase start = prompt_for(ctx, players[0].life != LIFE_CONTINUE, CONTROL_START);
            const Phrase how = coins_are_on(ctx->coins) && coins_credits(ctx->coins) == 0
                                   ? phrase("%s", tr(ctx, "shell.insert_coin"))
                                   : phrase("%s %s", tr(ctx, "coffee.press"), start.text);
            text_draw(ctx->gfx, how.text,
                      (Text){.x = x, .y = 130, .font = FONT, .colour = YELLOW, .outline = INK});
        }
    }
}

void coffee_draw_game(const Match *match, Context *ctx) {
    Gfx *gfx = ctx->gfx;
    const CoffeeView *view = match->view;
    const CoffeeTuning *tuning = coffee_tuning(match);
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
                                       .sunk = view->sunk});
    effects_draw_squares(gfx, field, view->curtain, NIGHT);
    gfx_fill(gfx, field, colour_alpha(NIGHT, 0.55F * view->dim));
    particles_draw(&view->props, gfx, ctx->blend);
    coffee_draw_wires(match, ctx);
    coffee_draw_terrain(match, ctx);
    coffee_draw_warnings(match, ctx);
    coffee_draw_offer(match, ctx);
    coffee_draw_items(match, ctx);
    coffee_draw_boss(match, ctx);
    coffee_draw_balloons(match, ctx);
    coffee_draw_tabe(match, ctx);
    coffee_draw_players(match, ctx);
    coffee_draw_bullets(match, ctx);
    coffee_draw_threats(match, ctx);
    coffee_draw_weather(match, ctx);
    particles_draw(&view->sparks, gfx, ctx->blend);
    gfx_pop(gfx);
    draw_banner(match, ctx);
    draw_keys(match, ctx);
    draw_last_chance(match, ctx);
    coffee_draw_scoreboard(match, ctx);
    effects_draw_flash(&view->effects, gfx, field);
}

void coffee_view_draw(const Match *match, Context *ctx, Rect area) {
    const int height = coffee_height(coffee_tuning(match));
    if (match->role == MATCH_PREVIEW) {
        gfx_canvas_begin(ctx->gfx, CANVAS_WIDTH, height);
        coffee_draw_game(match, ctx);
        gfx_canvas_end(ctx->gfx, area);
    } else {
        coffee_canvas_begin(ctx, height, true);
        coffee_draw_game(match, ctx);
        coffee_canvas_end(ctx, height);
    }
}

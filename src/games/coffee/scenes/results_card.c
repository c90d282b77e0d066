// The picture on the closing card: how far the game got, and each hero beside their figures.
#include "engine/motion.h"
#include "games/coffee/scenes/scenes.h"
#include "shell/match/round_view.h"

enum { BARS = RESULTS_STEPS - 1, FIRST_BAR_Y = 46, BAR_PITCH = 20, SCORE_Y = 108, TRAIL_Y = 32 };
enum { POPS_A_BAR = 250 }; // The bar is as long as the next multiple of this.

static const Colour SHADOW = 0x3b3470ff;

typedef struct Bar {
    const char *label, *picture;
    Colour colour;
    Phrase figure;
    float share;
} Bar;

static float counted(const Context *ctx, int step) {
    return ease_out(progress(scene_time(ctx), (float)((step + 1) * RESULTS_STEP_TICKS),
                             2 * RESULTS_STEP_TICKS));
}

static Bar bar_of(const Match *match, int seat, int row, float shown) {
    const Player *players = coffee_state(match)->players;
    const Player *player = &players[seat];
    if (row == 0) {
        const int32_t full =
            (int_max(players[0].pops, players[1].pops) / POPS_A_BAR + 1) * POPS_A_BAR;
        return (Bar){.label = "coffee.pops",
                     .picture = "coffee/bouncer1",
                     .colour = RED,
                     .figure = phrase("%d", (int)lroundf((float)player->pops * shown)),
                     .share = shown * (float)player->pops / (float)full};
    }
    if (row == 1) {
        const int32_t percent = player->hits * 100 / int_max(1, player->shots);
        return (Bar){.label = "coffee.accuracy",
                     .picture = "coffee/bullet-power",
                     .colour = SKY_BLUE,
                     .figure = phrase("%d%%", (int)lroundf((float)percent * shown)),
                     .share = shown * (float)percent / 100};
    }
    const int tenths = (int)lroundf((float)player->best_multiplier * shown);
    return (Bar){.label = "coffee.best_multiplier",
                 .picture = "coffee/cup",
                 .colour = ORANGE,
                 .figure = phrase("×%d.%d", tenths / 10, tenths % 10),
                 .share = (float)tenths /
                          (float)(MULTIPLIER_ONE * coffee_tuning(match)->player.top_multiplier)};
}

// The bar grows from `from` toward `to`, with its picture riding on the tip.
static void draw_bar(Gfx *gfx, const Bar *bar, float from, float to, float y) {
    const float tip = roundf(mix(from, to, clamp(bar->share, 0, 1)));
    const Rect track = {fminf(from, to), y + 7, fabsf(to - from), 5};
    const Rect filled = {fminf(from, tip), track.y, fabsf(tip - from), track.h};
    gfx_fill(gfx, rect_grown(track, 1), INK);
    gfx_fill(gfx, track, SHADOW);
    gfx_fill(gfx, filled, bar->colour);
    gfx_fill(gfx, (Rect){filled.x, filled.y, filled.w, 1}, colour_mix(bar->colour, WHITE, 0.6F));
    gfx_sprite(gfx, bar->picture, (Sprite){.x = tip, .y = y + 10});
    text_draw(gfx, bar->figure.text,
              (Text){.x = to, .y = y, .font = FONT, .align = to > from ? ALIGN_RIGHT : ALIGN_LEFT});
}

// A hero who has won jumps for joy, and any other has dozed off for want of coffee.
static void draw_hero(Context *ctx, int seat, Point feet, float scale, bool has_won) {
    Gfx *gfx = ctx->gfx;
    gfx_push(gfx, (Space){.x = feet.x, .y = feet.y, .scale = scale});
    gfx_sprite(gfx, "coffee/crate", (Sprite){.x = -8, .y = 8});
    gfx_sprite(gfx, "coffee/crate", (Sprite){.x = 8, .y = 8});
    if (has_won) {
        coffee_draw_victory(gfx, seat, 0, 0, ctx->age);
    } else {
        gfx_sprite(gfx, coffee_hero(seat, "-down").text,
                   (Sprite){.y = -16, .frame = ctx->age / 30 % 2, .flip = seat == 1});
    }
    gfx_pop(gfx);
}

// The stages lie along a trail that leads to the coffee.
static void draw_trail(Context *ctx, const Coffee *game, bool is_pair) {
    const float left = is_pair ? 82 : 122;
    enum { PITCH = 15 };
    const int passed = game->phase == PHASE_COMPLETED ? STAGES : game->stage;
    const float reached = (float)passed * counted(ctx, 0);
    gfx_fill(ctx->gfx, (Rect){left, TRAIL_Y - 1, STAGES * PITCH, 2}, SHADOW);
    gfx_fill(ctx->gfx, (Rect){left, TRAIL_Y - 1, roundf(reached * PITCH), 2}, YELLOW);
    for (int stage = 0; stage < STAGES; stage++) {
        const Rect stop = rect_around(left + (float)(stage * PITCH), TRAIL_Y, 6, 6);
        const bool blinks = stage == passed && !blink(ctx->age, 30);
        gfx_fill(ctx->gfx, rect_grown(stop, 1), INK);
        gfx_fill(ctx->gfx, stop, (float)stage <= reached && !blinks ? YELLOW : SHADOW);
    }
    gfx_sprite(ctx->gfx, "coffee/item-coffee",
               (Sprite){.x = left + STAGES * PITCH + 4, .y = TRAIL_Y - 2});
}

static void draw_score(Context *ctx, const Player *player, float x) {
    coffee_heading(ctx->gfx,
                   phrase("%d", (int)lroundf((float)player->best_score * counted(ctx, BARS))).text,
                   x, SCORE_Y);
}

static void draw_alone(Context *ctx, const Match *match, int seat) {
    const Coffee *game = coffee_state(match);
    draw_hero(ctx, seat, (Point){68, 99}, 2, game->phase == PHASE_COMPLETED);
    for (int row = 0; row < BARS; row++) {
        const float y = (float)(FIRST_BAR_Y + row * BAR_PITCH);
        const Bar bar = bar_of(match, seat, row, counted(ctx, row));
        text_draw(
            ctx->gfx, tr(ctx, bar.label),
            (Text){
                .x = 118, .y = y, .font = FONT, .align = ALIGN_LEFT, .width = 136, .colour = GREY});
        draw_bar(ctx->gfx, &bar, 118, 284, y);
    }
    draw_score(ctx, &game->players[seat], 201);
}

// The bars grow outward from the middle, each toward its hero.
static void draw_pair(Context *ctx, const Match *match) {
    const Coffee *game = coffee_state(match);
    for (int seat = 0; seat < PAIR; seat++) {
        const float way = seat ? 1.0F : -1.0F;
        const bool leads = game->players[seat].best_score >= match->run.status.score;
        draw_hero(ctx, seat, (Point){160 + way * 117, 82}, 1,
                  leads || game->phase == PHASE_COMPLETED);
        if (leads && counted(ctx, BARS) == 1) {
            coffee_label(ctx->gfx, "★", 160 + way * 117, 35, 0,
                         blink(ctx->age, 40) ? YELLOW : ORANGE);
        }
        for (int row = 0; row < BARS; row++) {
            const float y = (float)(FIRST_BAR_Y + row * BAR_PITCH);
            const Bar bar = bar_of(match, seat, row, counted(ctx, row));
            draw_bar(ctx->gfx, &bar, 160 + way * 2, 160 + way * 96, y);
            if (seat == 0) {
                coffee_label(ctx->gfx, tr(ctx, bar.label), 160, y, 136, GREY);
            }
        }
        draw_score(ctx, &game->players[seat], 160 + way * 70);
    }
}

static void draw_crowd(Context *ctx, const Match *match) {
    const Coffee *game = coffee_state(match);
    const int32_t seats = match->run.facts.seats;
    for (int seat = 0; seat < HEROES; seat++) {
        const Player *player = &game->players[seat];
        const float x = (float)(160 + 68 * seats_count(seats & seats_first(seat)) -
                                34 * (seats_count(seats) - 1));
        if (seats >> seat & 1) {
            draw_hero(ctx, seat, (Point){x, 76}, 1,
                      player->best_score >= match->run.status.score ||
                          game->phase == PHASE_COMPLETED);
            coffee_label(ctx->gfx, coffee_hero_names[seat], x, 99, 64, seat_colours[seat]);
            coffee_label(
                ctx->gfx,
                phrase("%d", (int)lroundf((float)player->best_score * counted(ctx, BARS))).text, x,
                110, 64, WHITE);
        }
    }
}

static void draw_wave(Context *ctx, const Coffee *game, bool is_pair) {
    (void)is_pair;
    coffee_label(ctx->gfx, lang_count(&ctx->lang, "coffee.wave", game->room.wave).text, 160,
                 TRAIL_Y, 110, YELLOW);
}

// It drops in from above.
static void draw_card(const void *self, Context *ctx, const UiNode *node) {
    static void (*const draw_reach[COFFEE_MODES])(Context *, const Coffee *, bool) = {
        [MODE_ORIGINAL] = draw_trail, [MODE_STORY] = draw_wave, [MODE_ENDLESS] = draw_wave,
        [MODE_ENCORE] = draw_wave,    [MODE_DAILY] = draw_wave, [MODE_CUSTOM] = draw_wave,
        [MODE_PACK] = draw_wave};
    (void)self;
    const Match *match = ctx->play.match;
    const Coffee *game = coffee_state(match);
    const bool is_pair = seats_count(match->run.facts.seats) > 1;
    gfx_push(
        ctx->gfx,
        (Space){.y = roundf(-180 * (1 - ease_back(progress(scene_time(ctx), 0, 22)))), .scale = 1});
    gfx_panel(ctx->gfx, "coffee/frame", node->rect, 0, WHITE);
    coffee_heading(ctx->gfx, node->item.label, 160, 16);
    draw_reach[match->run.options.mode](ctx, game, is_pair);
    gfx_clip(ctx->gfx, rect_grown(node->rect, -4));
    if (coffee_is_crowded(game)) {
        draw_crowd(ctx, match);
    } else if (is_pair) {
        draw_pair(ctx, match);
    } else {
        draw_alone(ctx, match, seats_lowest(match->run.facts.seats));
    }
    gfx_pop(ctx->gfx);
}

void coffee_declare_results(Context *ctx) {
    const Match *match = ctx->play.match;
    const Coffee *game = coffee_state(match);
    Phrase figures = {0};
    for (int seat = 0; seat < HEROES; seat++) {
        if (match->run.facts.seats >> seat & 1) {
            figures =
                phrase("%s%s: %s", figures.text, coffee_hero_names[seat],
                       lang_count(&ctx->lang, "shell.points", game->players[seat].best_score).text);
            for (int row = 0; row < BARS; row++) {
                const Bar bar = bar_of(match, seat, row, 1);
                figures = phrase("%s, %s %s%s", figures.text, tr(ctx, bar.label), bar.figure.text,
                                 row == BARS - 1 ? ". " : "");
            }
        }
    }
    ui_heading(ctx->ui,
               (UiItem){.id = "title",
                        .label = game->phase == PHASE_COMPLETED ? tr(ctx, "coffee.completed")
                                                                : "GAME OVER",
                        .value = figures.text,
                        .draw = draw_card,
                        .h = 122});
}

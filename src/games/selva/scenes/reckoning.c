// What the ending shows of a round: the animals, the shots, and the score as it is built up.
#include "engine/motion.h"
#include "games/selva/scenes/scenes.h"

enum { SHOT_STEPS = 3, SCORE_STEPS = RECKONING_STEPS - SHOT_STEPS - 1 };

// One figure, under its picture.
typedef struct Token {
    const char *picture, *label, *format;
    int32_t value;
} Token;

// How far that step has been counted, from 0 to 1.
static float counted(const Context *ctx, int step) {
    return progress(scene_time(ctx), (float)(RECKONING_START + step * RECKONING_STEP_TICKS),
                    RECKONING_STEP_TICKS);
}

static void draw_crying(Context *ctx, const char *picture, Point at, float width, float time) {
    const float fall = fmodf(time, 50) / 50;
    gfx_sprite(ctx->gfx, picture,
               (Sprite){.x = at.x, .y = at.y, .width = width, .squash = 0.04F * wave(time, 25)});
    gfx_sprite(ctx->gfx, "selva/tear",
               (Sprite){.x = at.x + 28 + 16 * fall,
                        .y = at.y - 8 + 40 * fall * fall,
                        .width = 11,
                        .fade = fall * fall});
}

// Each sits on a sign that says how many were hit, of how many appeared.
void selva_draw_animals_hit(Context *ctx, const Selva *game, Rect area) {
    const struct {
        const char *picture;
        float width;
        int32_t hit, appeared;
    } animals[] = {
        {.picture = "selva/dragonfly-cry",
         .width = 88,
         .hit = game->hit[DRAGONFLY] + game->hit[RARE],
         .appeared = game->appeared[DRAGONFLY] + game->appeared[RARE]},
        {.picture = "selva/owl-cry",
         .width = 88,
         .hit = game->hit[OWL],
         .appeared = game->appeared[OWL]},
        {.picture = "selva/toucan-cry",
         .width = 108,
         .hit = game->hit[TOUCAN],
         .appeared = game->appeared[TOUCAN]},
    };
    for (int i = 0; i < COUNT_OF(animals); i++) {
        const float x = area.x + area.w * ((float)i + 0.5F) / 3;
        const Rect sign = rect_around(x, area.y + 88, 108, 40);
        draw_crying(ctx, animals[i].picture, (Point){x, area.y + 38}, animals[i].width,
                    scene_time(ctx) + 17 * (float)i);
        gfx_panel(ctx->gfx, "selva/button", sign, 0, WHITE);
        text_draw(ctx->gfx, phrase("%d / %d", (int)animals[i].hit, (int)animals[i].appeared).text,
                  (Text){.x = x,
                         .y = rect_centre(sign).y - 1,
                         .size = 19,
                         .width = 76,
                         .colour = i == 2 && animals[i].hit > 0 ? 0xff9ab0ff : CREAM,
                         .shadow = BARK});
    }
    text_draw(ctx->gfx, tr(ctx, "selva.hit_of"),
              (Text){.x = rect_centre(area).x,
                     .y = area.y + 118,
                     .size = 14,
                     .width = area.w,
                     .colour = CREAM,
                     .outline = BARK});
}

// The tokens arrive in turn along a plate, and each number runs up to its value.
static void draw_tokens(Context *ctx, const Token *tokens, int count, int first_step, Rect area) {
    Gfx *gfx = ctx->gfx;
    const float pitch = (area.w - 36) / (float)count;
    gfx_panel(gfx, "selva/plate", (Rect){area.x, area.y + 16, area.w, area.h - 16}, 0, WHITE);
    for (int i = 0; i < count; i++) {
        const float shown = counted(ctx, first_step + i);
        const float x = area.x + 18 + pitch * ((float)i + 0.5F);
        Text text = {.x = x,
                     .y = area.y + area.h - 35,
                     .size = 18,
                     .width = pitch - 4,
                     .colour = SUNNY,
                     .fade = 1 - fminf(1, 4 * shown)};
        gfx_sprite(gfx, tokens[i].picture,
                   (Sprite){.x = x,
                            .y = area.y + 16 - 14 * arch(shown),
                            .width = 38,
                            .grow = ease_back(shown) - 1});
        text_draw(gfx, phrase(tokens[i].format, (int)lroundf((float)tokens[i].value * shown)).text,
                  text);
        text.y += 18;
        text.size = 12;
        text.colour = CREAM;
        text_draw(gfx, tr(ctx, tokens[i].label), text);
    }
}

void selva_draw_shooting(Context *ctx, const Tally *tally, Rect area) {
    const Token tokens[SHOT_STEPS] = {
        {.picture = "selva/ammo", .label = "selva.hits", .format = "%d", .value = tally->hits},
        {.picture = "selva/leaf", .label = "selva.misses", .format = "%d", .value = tally->misses},
        {.picture = "selva/sight",
         .label = "selva.accuracy",
         .format = "%d%%",
         .value = tally->accuracy},
    };
    draw_tokens(ctx, tokens, SHOT_STEPS, 0, area);
}

void selva_draw_bonuses(Context *ctx, const Selva *game, const Tally *tally, Rect area) {
    const Token tokens[SCORE_STEPS] = {
        {.picture = "selva/medal", .label = "selva.points", .format = "%d", .value = game->points},
        {.picture = "selva/heart",
         .label = "selva.life_bonus",
         .format = "+%d",
         .value = tally->life_bonus},
        {.picture = "selva/clock",
         .label = "selva.time_bonus",
         .format = "+%d",
         .value = tally->time_bonus},
        {.picture = "selva/sight",
         .label = "selva.accuracy",
         .format = "×%d%%",
         .value = tally->accuracy_percent},
        {.picture = "selva/paw",
         .label = "selva.difficulty",
         .format = "×%d%%",
         .value = tally->difficulty_percent},
    };
    draw_tokens(ctx, tokens, SCORE_STEPS, SHOT_STEPS, area);
}

// The score follows the bonuses as they arrive, and swells when it is whole.
void selva_draw_total(Context *ctx, const Selva *game, const Tally *tally, Rect board) {
    const int32_t sum = game->points + tally->life_bonus + tally->time_bonus;
    const int32_t after[SCORE_STEPS] = {game->points, game->points + tally->life_bonus, sum,
                                        fixed_scale(sum, tally->accuracy_percent, 100),
                                        tally->total};
    const Point middle = rect_centre(board);
    const float whole = counted(ctx, RECKONING_STEPS - 1);
    float score = 0;
    for (int i = 0; i < SCORE_STEPS; i++) {
        score = mix(score, (float)after[i], counted(ctx, SHOT_STEPS + i));
    }
    gfx_panel(ctx->gfx, "selva/board", board, 0.08F * arch(whole), WHITE);
    text_draw(
        ctx->gfx, tr(ctx, "selva.total"),
        (Text){
            .x = middle.x, .y = middle.y - 23, .size = 15, .width = board.w - 80, .colour = BARK});
    text_draw(ctx->gfx, phrase("%d", (int)lroundf(score)).text,
              (Text){.x = middle.x,
                     .y = middle.y + 8,
                     .size = 44,
                     .width = board.w - 70,
                     .colour = LEAF,
                     .grow = 0.3F * arch(whole)});
}

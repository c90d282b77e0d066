// What the ending shows of a round: the animals, the shots, and the score as it is built up. After
// a run of waves, its upgrades take the animals' place.
#include "engine/motion.h"
#include "games/selva/scenes/scenes.h"
#include "games/selva/view/mission_view.h"

// Each line of the score's sum is on the board for two steps.
enum { SHOT_STEPS = 3, SUM_LINES = 5, STEPS_A_LINE = 2 };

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

// Each sits on a sign that says how many were hit, of how many appeared. Its item's text names its
// picture, and its level is 1 if that is bad news.
static void draw_animal(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const Rect area = node->rect;
    const float x = rect_centre(area).x;
    const Rect sign = rect_around(x, area.y + area.h - 20, 108, 40);
    draw_crying(ctx, node->item.text, (Point){x, area.y + 36},
                node->item.number == TOUCAN ? 108 : 88,
                scene_time(ctx) + 17 * (float)node->item.number);
    gfx_panel(ctx->gfx, "selva/button", sign, 0, WHITE);
    text_draw(ctx->gfx, node->item.value,
              (Text){.x = x,
                     .y = rect_centre(sign).y - 1,
                     .size = 19,
                     .width = 76,
                     .colour = node->item.level > 0 ? 0xff9ab0ff : CREAM,
                     .shadow = BARK});
}

static void declare_animal(Context *ctx, UiItem item, int32_t hit, int32_t appeared) {
    const Phrase figures = phrase("%d / %d", (int)hit, (int)appeared);
    item.value = figures.text;
    item.level = item.number == TOUCAN && hit > 0 ? 1.0F : 0.0F;
    item.draw = draw_animal;
    ui_text(ctx->ui, item);
}

// They arrive in turn, and each number runs up to its item's level. Its text names its picture.
static void draw_token(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const float shown = counted(ctx, node->item.number - 1);
    const Rect area = node->rect;
    Text text = {.x = area.x + 42 + (area.w - 42) / 2,
                 .y = area.y + 17,
                 .size = 20,
                 .width = area.w - 42,
                 .colour = SUNNY,
                 .fade = 1 - fminf(1, 4 * shown)};
    gfx_sprite(ctx->gfx, node->item.text,
               (Sprite){.x = area.x + 23,
                        .y = rect_centre(area).y - 14 * arch(shown),
                        .width = 36,
                        .grow = ease_back(shown) - 1});
    text_draw(ctx->gfx,
              shown < 1 ? phrase("%d", (int)lroundf(node->item.level * shown)).text
                        : node->item.value,
              text);
    text.y += 20;
    text.size = 13;
    text.colour = CREAM;
    text_draw(ctx->gfx, node->item.label, text);
}

static void declare_animals(Context *ctx) {
    static const Skin legend_skin = {.text = {.size = 14, .colour = CREAM, .outline = BARK}};
    Ui *ui = ctx->ui;
    const Selva *game = selva_state(ctx->play.match);
    ui_open(ui, (UiItem){.flow = UI_ROW, .h = 104});
    declare_animal(ctx, (UiItem){NAMED(ctx, "selva.dragonfly"), .text = "selva/dragonfly-cry"},
                   game->hit[DRAGONFLY] + game->hit[RARE],
                   game->appeared[DRAGONFLY] + game->appeared[RARE]);
    declare_animal(ctx, (UiItem){NAMED(ctx, "selva.owl"), .number = OWL, .text = "selva/owl-cry"},
                   game->hit[OWL], game->appeared[OWL]);
    declare_animal(
        ctx, (UiItem){NAMED(ctx, "selva.toucan"), .number = TOUCAN, .text = "selva/toucan-cry"},
        game->hit[TOUCAN], game->appeared[TOUCAN]);
    ui_close(ui);
    ui_text(ui, (UiItem){NAMED(ctx, "selva.hit_of"), .skin = &legend_skin});
}

// The wave that was reached, over a row of the upgrades that were taken.
static void draw_waves(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const int32_t *upgrades = mission_of(ctx->play.match)->upgrades;
    const Point middle = rect_centre(node->rect);
    float count = 0;
    for (int i = 0; i < UPGRADE_KINDS; i++) {
        count += (float)upgrades[i];
    }
    const float pitch = fminf(46, (node->rect.w - 80) / fmaxf(1, count));
    Sprite sprite = {.x = middle.x - pitch * (count - 1) / 2,
                     .y = middle.y + 20,
                     .width = 38,
                     .grow = ease_back(counted(ctx, 0)) - 1};
    gfx_panel(ctx->gfx, "selva/board", node->rect, 0, WHITE);
    text_draw(
        ctx->gfx, node->item.label,
        (Text){
            .x = middle.x, .y = middle.y - (count > 0 ? 22.0F : 2.0F), .size = 30, .colour = BARK});
    for (int i = 0; i < UPGRADE_KINDS; i++) {
        for (int taken = 0; taken < upgrades[i]; taken++) {
            gfx_sprite(ctx->gfx, upgrade_picture(i), sprite);
            sprite.x += pitch;
        }
    }
}

static Tally tally_of(const Match *match) {
    const Mission *mission = mission_of(match);
    if (mission->wave == 0) {
        return selva_tally(selva_state(match), selva_tuning(match));
    }
    Tally tally = {.accuracy = mission_accuracy(mission), .total = match->run.status.score};
    for (const Hunter *hunter = mission->hunters; hunter < mission->hunters + HUNTERS; hunter++) {
        tally.hits += hunter->hits;
        tally.misses += hunter->fired - hunter->hits;
    }
    return tally;
}

void selva_declare_hits(Context *ctx) {
    static const Skin plate_skin = {.panel = "selva/plate"};
    Ui *ui = ctx->ui;
    const Tally tally = tally_of(ctx->play.match);
    const int32_t wave = mission_of(ctx->play.match)->wave;
    if (wave > 0) {
        ui_text(ui, (UiItem){.id = "wave",
                             .label = lang_count(&ctx->lang, "selva.wave", wave).text,
                             .draw = draw_waves,
                             .w = 330,
                             .h = 126});
    } else {
        declare_animals(ctx);
    }
    const struct {
        const char *picture, *key, *unit;
        int32_t value;
    } tokens[SHOT_STEPS] = {
        {.picture = "selva/ammo", .key = "selva.hits", .unit = "", .value = tally.hits},
        {.picture = "selva/leaf", .key = "selva.misses", .unit = "", .value = tally.misses},
        {.picture = "selva/sight", .key = "selva.accuracy", .unit = "%", .value = tally.accuracy}};
    ui_open(ui, (UiItem){.flow = UI_ROW, .skin = &plate_skin, .h = 60, .padding = {12, 3}});
    for (int i = 0; i < SHOT_STEPS; i++) {
        ui_text(ui, (UiItem){NAMED(ctx, tokens[i].key), .number = i + 1, .text = tokens[i].picture,
                             .value = phrase("%d%s", (int)tokens[i].value, tokens[i].unit).text,
                             .level = (float)tokens[i].value, .draw = draw_token});
    }
    ui_close(ui);
}

// The board shows one line of the sum at a time, over the score so far, and swells when it is
// whole.
static void draw_total(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const Selva *game = selva_state(ctx->play.match);
    const Tally tally = tally_of(ctx->play.match);
    const int32_t sum = game->points + tally.life_bonus + tally.time_bonus;
    const struct {
        const char *key, *format;
        int32_t value, after;
    } lines[SUM_LINES] = {
        {.key = "selva.points", .format = "%s: %d", .value = game->points, .after = game->points},
        {.key = "selva.life_bonus",
         .format = "%s: +%d",
         .value = tally.life_bonus,
         .after = game->points + tally.life_bonus},
        {.key = "selva.time_bonus", .format = "%s: +%d", .value = tally.time_bonus, .after = sum},
        {.key = "selva.aim_bonus",
         .format = "%s: ×%d%%",
         .value = tally.accuracy_percent,
         .after = fixed_scale(sum, tally.accuracy_percent, 100)},
        {.key = "selva.difficulty",
         .format = "%s: ×%d%%",
         .value = tally.difficulty_percent,
         .after = tally.total},
    };
    const Point middle = rect_centre(node->rect);
    const bool has_sum = game->mission.wave == 0; // The waves' score only runs up.
    const float whole = counted(ctx, has_sum ? RECKONING_STEPS - 1 : SHORT_RECKONING_STEPS);
    Phrase caption = phrase("%s", node->item.label);
    float score = has_sum
                      ? 0
                      : (float)tally.total * progress(scene_time(ctx), RECKONING_START,
                                                      SHORT_RECKONING_STEPS * RECKONING_STEP_TICKS);
    for (int i = 0; i < SUM_LINES && has_sum; i++) {
        const float added = counted(ctx, SHOT_STEPS + i * STEPS_A_LINE);
        score = mix(score, (float)lines[i].after, added);
        if (added > 0 && whole == 0) {
            caption = phrase(lines[i].format, tr(ctx, lines[i].key), (int)lines[i].value);
        }
    }
    gfx_panel(ctx->gfx, "selva/board", node->rect, 0.08F * arch(whole), WHITE);
    text_draw(ctx->gfx, caption.text,
              (Text){.x = middle.x,
                     .y = middle.y - 21,
                     .size = 17,
                     .width = node->rect.w - 80,
                     .colour = BARK});
    text_draw(ctx->gfx, phrase("%d", (int)lroundf(score)).text,
              (Text){.x = middle.x,
                     .y = middle.y + 11,
                     .size = 42,
                     .width = node->rect.w - 70,
                     .colour = LEAF,
                     .grow = 0.3F * arch(whole)});
}

void selva_declare_total(Context *ctx) {
    const Tally tally = tally_of(ctx->play.match);
    ui_text(ctx->ui,
            (UiItem){NAMED(ctx, "selva.total"), .value = phrase("%d", (int)tally.total).text,
                     .draw = draw_total, .w = 300, .h = 110});
}

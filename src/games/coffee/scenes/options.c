// The options: each button steps through its values, and says what the present one means.
#include "games/coffee/scenes/scenes.h"
#include "shell/settings/settings.h"

enum { ROW_DIFFICULTY, ROW_PRESET, ROW_AUTOFIRE, ROW_KEYBOARD, ROWS };
#define LABEL_SHARE 0.5F

static const char *const switch_names[] = {"tapping", "holding", NULL};

typedef struct Row {
    const char *label;
    const char *const *names;
    int32_t value;
} Row;

static Row row_at(Context *ctx, int index) {
    const GameSettings *game = settings_of(ctx->settings, ctx->game);
    const Options *options = &ctx->settings->now;
    const Row rows[ROWS] = {
        {.label = "coffee.difficulty",
         .names = coffee_rules.difficulties,
         .value = game->difficulty},
        {.label = "coffee.preset", .names = coffee_rules.presets, .value = game->preset},
        {.label = "shell.autofire", .names = switch_names, .value = options->autofire},
        {.label = "coffee.keyboard", .names = keyboard_layout_names, .value = options->keyboard},
    };
    return rows[index];
}

static void set_row(Context *ctx, int index, int32_t value) {
    GameSettings *game = settings_of(ctx->settings, ctx->game);
    Options *options = &ctx->settings->now;
    switch (index) {
    case ROW_DIFFICULTY:
        game->difficulty = value;
        break;
    case ROW_PRESET:
        game->preset = value;
        break;
    case ROW_AUTOFIRE:
        options->autofire = value != 0;
        break;
    default:
        options->keyboard = value;
    }
    settings_changed(ctx->settings);
}

// Its item's text says what its value means.
static void draw_row(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const Rect rect = coffee_draw_frame(ctx, node);
    const float value_width = rect.w * (1 - LABEL_SHARE);
    Text text = {.x = rect.x + 10,
                 .y = rect.y + 14,
                 .font = FONT,
                 .align = ALIGN_LEFT,
                 .width = 130,
                 .colour = CREAM,
                 .shadow = INK};
    text_draw(ctx->gfx, node->item.label, text);
    coffee_label(ctx->gfx, phrase("◀ %s ▶", node->item.value).text,
                 rect.x + rect.w - value_width / 2, text.y, value_width - 8, YELLOW);
    text.y += 15;
    text.width = rect.w - 18;
    text.colour = GREY;
    text_draw(ctx->gfx, node->item.text, text);
}

static Next tick(void *self, Context *ctx) {
    static const Skin skin = {.draw = draw_row, .w = 296, .h = 46, .label_share = LABEL_SHARE};
    (void)self;
    coffee_open_menu(ctx, "coffee.options");
    for (int i = 0; i < ROWS; i++) {
        const Row row = row_at(ctx, i);
        const int count = names_count(row.names);
        const Phrase key = phrase("coffee.%s", row.names[row.value]);
        const int step = ui_list(
            ctx->ui, (UiItem){NAMED(ctx, row.label), .value = tr(ctx, key.text),
                              .text = tr(ctx, phrase("%s_means", key.text).text), .skin = &skin});
        if (step) {
            set_row(ctx, i, (row.value + count + step) % count);
        }
    }
    ui_close(ctx->ui);
    return coffee_way_back(ctx) ? go_to(&coffee_more_scene, TRANSITION_FADE) : STAY;
}

const SceneType coffee_options_scene = {
    .name = "coffee-options", .tick = tick, .draw = coffee_draw_menu};

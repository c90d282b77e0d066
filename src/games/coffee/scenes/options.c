// The options: each button steps through its values, and says what the present one means.
#include "games/coffee/scenes/scenes.h"
#include "shell/settings/settings.h"
#include "shell/widgets/style.h"
#include "shell/widgets/toolbar.h"

enum { ROW_DIFFICULTY, ROW_PRESET, ROW_AUTOFIRE, ROW_KEYBOARD, ROWS };
enum { VALUE_X = 234, VALUE_WIDTH = 136 };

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

static Rect row_rect(int index) {
    return (Rect){12, 34 + 41 * (float)index, 296, 39};
}

// -1 for a click on the value's left arrow; any other press steps forward.
static int clicked_side(const Context *ctx) {
    for (int i = 0; i < MAX_POINTERS; i++) {
        const Pointer *pointer = &ctx->input.pointers[i];
        const float x = space_point_in(ctx->ui->space, pointer->at).x;
        if (pointer->released && x > VALUE_X - VALUE_WIDTH / 2.0F && x < VALUE_X - 8) {
            return -1;
        }
    }
    return 1;
}

static Next tick(void *self, Context *ctx) {
    (void)self;
    Input *input = &ctx->input;
    ctx->ui->space = coffee_canvas_space(ctx, MENU_HEIGHT);
    const int nudge = actions_sideways(input->actions);
    for (int i = 0; i < ROWS; i++) {
        const Row row = row_at(ctx, i);
        const int count = names_count(row.names);
        const bool nudged = nudge != 0 && ctx->ui->focus == i;
        if (coffee_button(ctx, row_rect(i), NULL) || nudged) {
            set_row(ctx, i, (row.value + count + (nudged ? nudge : clicked_side(ctx))) % count);
        }
        if (nudged) {
            input->actions = 0;
            audio_play(ctx->audio, "shell/focus");
        }
    }
    const char *label = tr(ctx, "coffee.back");
    const bool back = (coffee_deck(ctx, MENU_HEIGHT).h > 0
                           ? coffee_deck_button(ctx, label)
                           : coffee_button(ctx, (Rect){110, 201, 100, 34}, label)) ||
                      back_pressed(ctx);
    return next_or(toolbar_tick(ctx, 0, 0),
                   back ? go_to(&coffee_title_scene, TRANSITION_FADE) : STAY);
}

static void draw(const void *self, Context *ctx) {
    (void)self;
    coffee_menu_begin(ctx, tr(ctx, "coffee.options"));
    coffee_draw_buttons(ctx);
    for (int i = 0; i < ROWS; i++) {
        const Row row = row_at(ctx, i);
        const Rect rect = row_rect(i);
        const char *name = row.names[row.value];
        Text text = {.x = rect.x + 10,
                     .y = rect.y + 12,
                     .font = FONT,
                     .align = ALIGN_LEFT,
                     .width = 130,
                     .colour = CREAM,
                     .shadow = INK};
        text_draw(ctx->gfx, tr(ctx, row.label), text);
        coffee_label(ctx->gfx, phrase("◀ %s ▶", tr(ctx, phrase("coffee.%s", name).text)).text,
                     VALUE_X, text.y, VALUE_WIDTH, YELLOW);
        text.y += 13;
        text.width = rect.w - 18;
        text.colour = GREY;
        text_draw(ctx->gfx, tr(ctx, phrase("coffee.%s_means", name).text), text);
    }
    coffee_menu_end(ctx);
}

const SceneType coffee_options_scene = {.name = "coffee-options", .tick = tick, .draw = draw};

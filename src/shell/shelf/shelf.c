#include "shell/shelf/shelf.h"

#include "engine/motion.h"
#include "shell/rewards/prizes.h"
#include "shell/settings/settings.h"
#include "shell/widgets/style.h"

enum {
    COLUMNS = 5,
    LOOKS_ROW = MOST_MEDALS / COLUMNS,
    ROWS = LOOKS_ROW + 1,
    SLOTS = ROWS * COLUMNS
};

// The first slot of the row of looks holds the game's usual one, which is no prize.
enum { USUAL_LOOK_SLOT = MOST_MEDALS };

typedef struct ShelfRequest {
    int prize_number; // From 1; 0 for the nearest.
} ShelfRequest;

typedef struct Shelf {
    ShelfRequest request;
    int game;           // An index into the context's games.
    int chosen;         // The slot that the label describes.
    int chosen_at;      // The scene's age when it was.
    int buttons[SLOTS]; // Each slot's index among the Ui's widgets; -1 for an empty slot.
} Shelf;

typedef struct Layout {
    Point size;
    Rect game, rows, label;
} Layout;

static Layout lay_out(const Context *ctx) {
    static const Layout tall = {.size = {360, 560},
                                .game = {16, 68, 328, 44},
                                .rows = {16, 120, 328, 276},
                                .label = {18, 404, 324, 136}};
    static const Layout wide = {.size = {640, 350},
                                .game = {18, 16, 360, 44},
                                .rows = {18, 66, 360, 270},
                                .label = {392, 72, 228, 258}};
    return ctx->screen.safe.w > ctx->screen.safe.h ? wide : tall;
}

static Rect slot_rect(const Layout *layout, int slot) {
    const int row = slot / COLUMNS;
    const float width = layout->rows.w / COLUMNS;
    const float height = layout->rows.h / ROWS;
    return (Rect){layout->rows.x + width * (float)(slot % COLUMNS),
                  layout->rows.y + height * (float)row, width, height - 14};
}

// NO_PRIZE for a slot that is empty, or holds the usual look.
static int prize_in(const Catalogue *catalogue, int slot) {
    const int look = slot - USUAL_LOOK_SLOT - 1;
    if (look >= 0 && look < catalogue->looks_count) {
        return catalogue->medals_count + look;
    }
    return slot < catalogue->medals_count ? slot : NO_PRIZE;
}

static bool is_filled(const Catalogue *catalogue, int slot) {
    return prize_in(catalogue, slot) != NO_PRIZE ||
           (slot == USUAL_LOOK_SLOT && catalogue->looks_count > 0);
}

static Phrase name_in(const Context *ctx, const Game *game, int slot) {
    const int index = prize_in(rewards_catalogue(ctx->rewards, game), slot);
    if (index == NO_PRIZE) {
        return phrase("%s", tr(ctx, "shell.usual_look"));
    }
    const Prize prize = prizes_at(ctx->rewards, game, index);
    return prize_name(&ctx->lang, &prize);
}

static void show_game(Shelf *shelf, const Context *ctx, int game, int prize) {
    const Catalogue *catalogue = &ctx->rewards->catalogues[game];
    if (prize == NO_PRIZE) {
        prize = int_max(0, prizes_nearest(ctx->rewards, ctx->games[game], "original"));
    }
    shelf->game = game;
    shelf->chosen = prize < catalogue->medals_count
                        ? prize
                        : USUAL_LOOK_SLOT + 1 + prize - catalogue->medals_count;
    shelf->chosen_at = ctx->age;
}

// Goes to the next game that has prizes, that way round.
static void step_game(Shelf *shelf, const Context *ctx, int way) {
    int game = shelf->game;
    do {
        game = (game + way + ctx->game_count) % ctx->game_count;
    } while (game != shelf->game && prizes_count(ctx->rewards, ctx->games[game]) == 0);
    show_game(shelf, ctx, game, NO_PRIZE);
}

static void enter(void *self, Context *ctx) {
    Shelf *shelf = self;
    records_refresh(ctx->records);
    show_game(shelf, ctx, games_index(ctx->games, ctx->game), shelf->request.prize_number - 1);
    if (prizes_count(ctx->rewards, ctx->game) == 0) {
        step_game(shelf, ctx, 1);
    }
    for (int slot = 0; slot < shelf->chosen; slot++) {
        ctx->ui->focus += is_filled(&ctx->rewards->catalogues[shelf->game], slot);
    }
}

static void wear(const Shelf *shelf, Context *ctx, int slot) {
    const int index = prize_in(&ctx->rewards->catalogues[shelf->game], slot);
    const Prize prize = index == NO_PRIZE ? (Prize){.won = true}
                                          : prizes_at(ctx->rewards, ctx->games[shelf->game], index);
    GameSettings *settings = &ctx->settings->now.games[shelf->game];
    if (prize.won) {
        SDL_strlcpy(settings->look, prize.look ? prize.look->id : "", sizeof settings->look);
        settings_changed(ctx->settings);
        rewards_dress(ctx->rewards);
    }
    audio_play(ctx->audio, prize.won ? "shell/coin" : "shell/deny");
}

static void tick_slots(Shelf *shelf, Context *ctx, const Layout *layout) {
    static const Skin skin = {.sound = "shell/focus", .exact = true};
    for (int slot = 0; slot < SLOTS; slot++) {
        shelf->buttons[slot] = -1;
        if (!is_filled(&ctx->rewards->catalogues[shelf->game], slot)) {
            continue;
        }
        shelf->buttons[slot] = ctx->ui->count;
        const bool pressed = dialog_button(ctx, slot_rect(layout, slot),
                                           name_in(ctx, ctx->games[shelf->game], slot).text, &skin);
        if (pressed || (ctx->ui->focus == shelf->buttons[slot] && shelf->chosen != slot)) {
            shelf->chosen = slot;
            shelf->chosen_at = ctx->age;
            ctx->ui->focus = shelf->buttons[slot];
        }
        if (pressed && slot >= USUAL_LOOK_SLOT) {
            wear(shelf, ctx, slot);
        }
    }
}

static Next tick(void *self, Context *ctx) {
    Shelf *shelf = self;
    const Layout layout = lay_out(ctx);
    const Space space = ctx->ui->space = dialog_space(ctx, layout.size.x, layout.size.y);
    tick_slots(shelf, ctx, &layout);
    for (int way = -1; way <= 1; way += 2) {
        const Rect arrow = {way < 0 ? layout.game.x : layout.game.x + layout.game.w - CHIP_SIZE,
                            layout.game.y, CHIP_SIZE, CHIP_SIZE};
        if (dialog_button(ctx, arrow, way < 0 ? "◀" : "▶", &icon_skin)) {
            step_game(shelf, ctx, way);
        }
    }
    return dialog_closed(ctx, space) ? CLOSE : STAY;
}

// Draws a prize or, for NO_PRIZE, the usual look.
static void draw_item(Context *ctx, const Game *game, int index, Rect place, bool dims,
                      float grow) {
    const Point at = rect_centre(place);
    if (index == NO_PRIZE) {
        prize_draw_model(ctx->gfx, game, rewards_catalogue(ctx->rewards, game), NULL,
                         (Sprite){.x = at.x, .y = at.y, .width = place.h, .grow = grow});
        return;
    }
    const Prize prize = prizes_at(ctx->rewards, game, index);
    prize_draw(ctx->gfx, &prize, at, place.h, dims && !prize.won, grow);
}

static bool is_worn(const Context *ctx, const Game *game, int slot) {
    return slot == USUAL_LOOK_SLOT + 1 + prizes_worn_look(ctx->rewards, game);
}

static void draw_slot(const Shelf *shelf, Context *ctx, const Layout *layout, int slot) {
    const Game *game = ctx->games[shelf->game];
    const int index = prize_in(rewards_catalogue(ctx->rewards, game), slot);
    const Prize prize =
        index == NO_PRIZE ? (Prize){.won = true} : prizes_at(ctx->rewards, game, index);
    const Rect rect = slot_rect(layout, slot);
    const Point middle = rect_centre(rect);
    const float side = slot < USUAL_LOOK_SLOT ? 70 : 64;
    const float arrived = progress(scene_time(ctx), (float)shelf->chosen_at, 14);
    if (slot == shelf->chosen) {
        const bool has_focus = ctx->ui->focus == shelf->buttons[slot];
        gfx_panel(ctx->gfx, "shell/pill", rect, 0, colour_alpha(WHITE, 0.16F));
        gfx_panel(ctx->gfx, "shell/ring", rect, 0,
                  colour_alpha(WHITE, has_focus && ui_shows_focus(ctx->ui) ? 1 : 0));
    }
    draw_item(ctx, game, index, rect_around(middle.x, rect.y + rect.h - side / 2, side, side), true,
              slot == shelf->chosen ? 0.16F * arch(arrived) : 0);
    if (!prize.won && prize.done > 0) {
        dialog_draw_bar(ctx, rect_around(middle.x, rect.y + rect.h - 3, 40, 5),
                        (float)prize.done / (float)prize.needed);
    }
    if (is_worn(ctx, game, slot) || (prize.look && !prize.won)) {
        text_draw(ctx->gfx, prize.won ? "✓" : "🔒",
                  (Text){.x = rect.x + rect.w - 13,
                         .y = rect.y + 14,
                         .size = prize.won ? 22 : 15,
                         .colour = prize.won ? 0x7dff9aff : LILAC,
                         .shadow = INDIGO});
    }
}

// What is under a won prize's task: that it is won, or how a look is put on.
static const char *won_note(const Context *ctx, const Game *game, int slot) {
    if (slot < USUAL_LOOK_SLOT) {
        return tr(ctx, "shell.medal_won");
    }
    if (is_worn(ctx, game, slot)) {
        return tr(ctx, "shell.look_worn");
    }
    return tr(ctx, assets_have_mod_pictures(ctx->assets, game->rules->id) ? "shell.look_modded"
                                                                          : "shell.try_it_on");
}

// The picture goes above the words on a tall label, and beside them on a wide one.
static void draw_label(const Shelf *shelf, Context *ctx, Rect label) {
    Gfx *gfx = ctx->gfx;
    const Game *game = ctx->games[shelf->game];
    const int index = prize_in(rewards_catalogue(ctx->rewards, game), shelf->chosen);
    const Prize prize =
        index == NO_PRIZE ? (Prize){.won = true} : prizes_at(ctx->rewards, game, index);
    const bool stacked = label.h > label.w;
    const Rect picture = stacked ? rect_around(rect_centre(label).x, label.y + 66, 96, 96)
                                 : rect_around(label.x + 54, rect_centre(label).y, 96, 96);
    const Rect words = stacked ? (Rect){label.x + 12, label.y + 118, label.w - 24, 136}
                               : (Rect){label.x + 106, label.y, label.w - 118, 136};
    const float x = rect_centre(words).x;
    gfx_panel(gfx, "shell/panel", label, 0, colour_alpha(WHITE, 0.55F));
    draw_item(ctx, game, index, picture, false,
              0.1F * arch(progress(scene_time(ctx), (float)shelf->chosen_at, 14)));
    text_draw(gfx, name_in(ctx, game, shelf->chosen).text,
              (Text){.x = x, .y = words.y + 22, .size = 20, .width = words.w, .colour = GOLD});
    text_draw(gfx,
              index == NO_PRIZE ? tr(ctx, "shell.looks_note") : prize_task(&ctx->lang, &prize).text,
              (Text){.x = x, .y = words.y + 66, .size = 16, .width = words.w, .lines = 3});
    if (!prize.won && prize.needed > 1) {
        dialog_draw_bar(ctx, rect_around(x, words.y + 102, words.w - 30, 7),
                        (float)prize.done / (float)prize.needed);
    }
    text_draw(gfx,
              prize.won ? won_note(ctx, game, shelf->chosen) : prize_count(&ctx->lang, &prize).text,
              (Text){.x = x,
                     .y = words.y + (prize.won ? 114.0F : 119.0F),
                     .size = 15,
                     .width = words.w,
                     .colour = prize.won ? 0x7dff9aff : LILAC});
}

static void draw(const void *self, Context *ctx) {
    const Shelf *shelf = self;
    Gfx *gfx = ctx->gfx;
    const Game *game = ctx->games[shelf->game];
    const Catalogue *catalogue = rewards_catalogue(ctx->rewards, game);
    const Layout layout = lay_out(ctx);
    const Point heading = rect_centre(layout.game);
    dialog_begin(ctx, dialog_space(ctx, layout.size.x, layout.size.y), "");
    text_draw(gfx,
              phrase("%s  %d / %d", tr(ctx, "shell.medals"), prizes_medals_won(ctx->rewards, game),
                     (int)catalogue->medals_count)
                  .text,
              (Text){.x = rect_centre(layout.label).x - 22,
                     .y = 38,
                     .size = 24,
                     .width = layout.label.w - 60,
                     .shadow = 0xff4fb8a0});
    text_draw(gfx, game->title,
              (Text){.x = heading.x,
                     .y = heading.y,
                     .size = 19,
                     .width = layout.game.w - 2 * CHIP_SIZE - 12,
                     .colour = NEON_BLUE});
    for (int row = 0; row < ROWS; row++) {
        const Rect first = slot_rect(&layout, row * COLUMNS);
        gfx_sprite(gfx, "shell/shelf",
                   (Sprite){.x = rect_centre(layout.rows).x,
                            .y = first.y + first.h + 10,
                            .width = layout.rows.w});
    }
    for (int slot = 0; slot < SLOTS; slot++) {
        if (is_filled(catalogue, slot)) {
            draw_slot(shelf, ctx, &layout, slot);
        }
    }
    if (is_filled(catalogue, shelf->chosen)) {
        draw_label(shelf, ctx, layout.label);
    }
    gfx_pop(gfx);
}

const SceneType shelf_scene = {.name = "shelf",
                               SCENE_STATE(Shelf, request),
                               .overlay = true,
                               .enter = enter,
                               .tick = tick,
                               .draw = draw};

Next shelf_open_at(int prize) {
    const ShelfRequest request = {.prize_number = prize + 1};
    return WITH(open_overlay(&shelf_scene), request);
}

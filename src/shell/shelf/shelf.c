#include "shell/shelf/shelf.h"

#include "engine/assets/assets.h"
#include "engine/motion.h"
#include "shell/rewards/prizes.h"
#include "shell/settings/settings.h"
#include "shell/widgets/dialog.h"

enum { COLUMNS = 5, LOOKS_ROW = MOST_MEDALS / COLUMNS, ROWS = LOOKS_ROW + 1 };

// The first slot of the row of looks holds the game's usual one, which is no prize.
enum { USUAL_LOOK_SLOT = MOST_MEDALS };

typedef struct ShelfRequest {
    int prize_number; // From 1; 0 for the nearest.
} ShelfRequest;

typedef struct Shelf {
    ShelfRequest request;
    int game;      // An index into the context's games.
    int chosen;    // The slot that the label describes.
    int chosen_at; // The scene's age when it was.
} Shelf;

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

// From the lobby, it opens on the game that was last played.
static void enter(void *self, Context *ctx) {
    Shelf *shelf = self;
    records_refresh(ctx->records);
    const RunRecord *latest = ctx->base->gameless ? records_latest_run(ctx->records) : NULL;
    const Game *played = latest ? games_find(ctx->games, latest->game) : NULL;
    const Game *game = played ? played : ctx->game;
    show_game(shelf, ctx, games_index(ctx->games, game), shelf->request.prize_number - 1);
    if (prizes_count(ctx->rewards, game) == 0) {
        step_game(shelf, ctx, 1);
    }
    ui_focus(ctx->ui, "prize", shelf->chosen + 1);
}

static void wear(const Shelf *shelf, Context *ctx, int slot) {
    const int index = prize_in(&ctx->rewards->catalogues[shelf->game], slot);
    const Prize prize = index == NO_PRIZE ? (Prize){.won = true}
                                          : prizes_at(ctx->rewards, ctx->games[shelf->game], index);
    if (prize.won) {
        progress_choose_look(ctx->progress, ctx->games[shelf->game]->rules->id,
                             prize.look ? prize.look->id : "");
        rewards_dress(ctx->rewards);
    }
    audio_play(ctx->audio, prize.won ? "shell/coin" : "shell/deny");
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

static void draw_slot(const void *self, Context *ctx, const UiNode *node) {
    const Shelf *shelf = self;
    const int slot = node->item.number - 1;
    const Game *game = ctx->games[shelf->game];
    const int index = prize_in(rewards_catalogue(ctx->rewards, game), slot);
    const Prize prize =
        index == NO_PRIZE ? (Prize){.won = true} : prizes_at(ctx->rewards, game, index);
    const Rect rect = node->rect;
    const Point middle = rect_centre(rect);
    const float side = slot < USUAL_LOOK_SLOT ? 70 : 64;
    const float arrived = progress(scene_time(ctx), (float)shelf->chosen_at, 14);
    if (slot == shelf->chosen) {
        const bool has_focus = ctx->ui->focus == node->key;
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
    if (prize.is_assisted) {
        text_draw(
            ctx->gfx, ASSIST_MARK,
            (Text){.x = rect.x + rect.w - 11, .y = rect.y + 14, .size = 14, .colour = NEON_BLUE});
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
        return tr(ctx, prizes_at(ctx->rewards, game, slot).is_assisted ? "shell.won_with_assists"
                                                                       : "shell.medal_won");
    }
    if (is_worn(ctx, game, slot)) {
        return tr(ctx, "shell.look_worn");
    }
    return tr(ctx, assets_have_mod_pictures(ctx->assets, game->rules->id) ? "shell.look_modded"
                                                                          : "shell.try_it_on");
}

// The picture goes above the words on a tall label, and beside them on a wide one.
static void draw_label(const void *self, Context *ctx, const UiNode *node) {
    const Shelf *shelf = self;
    const Rect label = node->rect;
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

static void draw_plank(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    gfx_sprite(ctx->gfx, "shell/shelf",
               (Sprite){.x = rect_centre(node->rect).x,
                        .y = node->rect.y + node->rect.h + 10,
                        .width = node->rect.w});
}

// Whether it is won, or else how near.
static Phrase standing_in(const Context *ctx, const Game *game, int slot) {
    const int index = prize_in(rewards_catalogue(ctx->rewards, game), slot);
    const Prize prize =
        index == NO_PRIZE ? (Prize){.won = true} : prizes_at(ctx->rewards, game, index);
    if (prize.won) {
        return phrase("%s", won_note(ctx, game, slot));
    }
    return phrase("%s %s", prize_task(&ctx->lang, &prize).text,
                  prize_count(&ctx->lang, &prize).text);
}

static void declare_slot(Shelf *shelf, Context *ctx, int slot) {
    static const Skin skin = {.draw = draw_slot, .sound = "shell/focus"};
    const Game *game = ctx->games[shelf->game];
    if (!is_filled(rewards_catalogue(ctx->rewards, game), slot)) {
        ui_gap(ctx->ui, 0);
        return;
    }
    const bool is_pressed = ui_button(ctx->ui, (UiItem){.id = "prize",
                                                        .number = slot + 1,
                                                        .label = name_in(ctx, game, slot).text,
                                                        .value = standing_in(ctx, game, slot).text,
                                                        .skin = &skin});
    if (is_pressed || (ui_has_focus(ctx->ui, "prize", slot + 1) && shelf->chosen != slot)) {
        shelf->chosen = slot;
        shelf->chosen_at = ctx->age;
    }
    if (is_pressed && slot >= USUAL_LOOK_SLOT) {
        wear(shelf, ctx, slot);
    }
}

static void declare_games(Shelf *shelf, Context *ctx, float width) {
    const int step =
        ui_list(ctx->ui, (UiItem){NAMED(ctx, "shell.game"), .value = ctx->games[shelf->game]->title,
                                  .skin = &stepper_skin, .w = width});
    if (step) {
        step_game(shelf, ctx, step);
    }
}

static Next tick(void *self, Context *ctx) {
    Shelf *shelf = self;
    Ui *ui = ctx->ui;
    const bool is_wide = ui_is_wide(ui);
    const float width = is_wide ? 360 : 320;
    const Game *game = ctx->games[shelf->game];
    dialog_open(ctx, 0);
    ui_open(ui, (UiItem){.flow = UI_ROW, .gap = DIALOG_GAP});
    if (is_wide) {
        declare_games(shelf, ctx, width);
    }
    dialog_title(ctx, phrase("%s  %d / %d", tr(ctx, "shell.medals"),
                             prizes_medals_won(ctx->rewards, game),
                             (int)rewards_catalogue(ctx->rewards, game)->medals_count)
                          .text);
    const bool is_closed = dialog_cross(ctx);
    ui_close(ui);
    if (!is_wide) {
        declare_games(shelf, ctx, width);
    }

    ui_open(ui, (UiItem){.flow = UI_ALONG, .gap = 12});
    ui_open(ui, (UiItem){.w = width});
    for (int row = 0; row < ROWS; row++) {
        ui_open(ui, (UiItem){.flow = UI_ROW, .draw = draw_plank, .h = 74});
        for (int column = 0; column < COLUMNS; column++) {
            declare_slot(shelf, ctx, row * COLUMNS + column);
        }
        ui_close(ui);
        ui_gap(ui, 14);
    }
    ui_close(ui);
    const bool has_label = is_filled(&ctx->rewards->catalogues[shelf->game], shelf->chosen);
    ui_picture(ui, (UiItem){.draw = has_label ? draw_label : NULL,
                            .w = is_wide ? 222 : 0,
                            .h = is_wide ? 258 : 136});
    ui_close(ui);
    ui_close(ui);
    return is_closed ? CLOSE : STAY;
}

const SceneType shelf_scene = {
    .name = "shelf", SCENE_STATE(Shelf, request), .overlay = true, .enter = enter, .tick = tick};

Next shelf_open_at(int prize) {
    const ShelfRequest request = {.prize_number = prize + 1};
    return WITH(open_overlay(&shelf_scene), request);
}

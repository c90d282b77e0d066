// A player's assists. In a run, they can be those of anyone who is playing it here.
#include "shell/players/seats.h"
#include "shell/widgets/face.h"
#include "shell/widgets/menu.h"

typedef struct AssistsDialog {
    Menu menu;
    int seat; // NO_SEAT for the current player, outside a run.
} AssistsDialog;

static int32_t seats_here(const Context *ctx) {
    return ctx->play.running ? seats_played_here(ctx->players, ctx->play.match) : 0;
}

static void enter(void *self, Context *ctx) {
    ((AssistsDialog *)self)->seat = seats_lowest(seats_here(ctx));
}

static Phrase whose(const AssistsDialog *dialog, const Context *ctx, const PlayerRecord *player) {
    const bool is_one_of_several = seats_count(seats_here(ctx)) > 1;
    return player->name[0] || !is_one_of_several
               ? phrase("%s", player->name)
               : lang_count(&ctx->lang, "shell.player", dialog->seat + 1);
}

static void choose_seat(AssistsDialog *dialog, Context *ctx, const char *name) {
    const int32_t seats = seats_here(ctx);
    const int way =
        seats_count(seats) > 1
            ? menu_stepper(&dialog->menu, (UiItem){NAMED(ctx, "shell.for_whom"), .value = name})
            : 0;
    for (bool is_found = way == 0; !is_found; is_found = seats >> dialog->seat & 1) {
        dialog->seat = (dialog->seat + way + MAX_PLAYERS) % MAX_PLAYERS;
    }
}

// The note at the foot explains the row that is under the mouse, or else has the focus.
static const char *note_key(const Context *ctx, int32_t lasting) {
    static const char *const keys[] = {
        "shell.peques",       "shell.game_speed", "shell.spare_hearts", "shell.wider_reach",
        "shell.fires_itself", "shell.one_switch", "shell.read_aloud",   "shell.by_ear"};
    const char *key = keys[0];
    for (int i = 0; i < COUNT_OF(keys); i++) {
        key = ui_has_focus(ctx->ui, ui_id_of(keys[i]), 0) ? keys[i] : key;
    }
    for (int i = 0; i < COUNT_OF(keys) && ctx->input.device == DEVICE_MOUSE; i++) {
        const Rect row = ui_last_place(ctx->ui, ui_id_of(keys[i]), 0);
        key = rect_contains(row, ctx->input.pointers[MOUSE_POINTER].flat) ? keys[i] : key;
    }
    return lasting ? "shell.lasting" : key;
}

static bool flip(Menu *menu, const char *icon, const char *key, bool is_on) {
    const UiItem item = {NAMED(menu->ctx, key), .icon = icon, .value = yes_or_no(menu->ctx, is_on),
                         .skin = &row_switch_skin};
    return menu_row(menu, &item) && ui_switch(menu->ctx->ui, item, is_on);
}

static void flip_assist(Menu *menu, const char *icon, const char *key, Assistance *help,
                        Assist assist) {
    help->assists ^= flip(menu, icon, key, help->assists & assist) ? (int32_t)assist : 0;
}

static void declare_rows(Menu *menu, Context *ctx, Assistance *help) {
    const int32_t speed = 100 - help->slowing;
    const Phrase percentage = phrase("%d%%", (int)speed);
    const UiItem slider = {NAMED(ctx, "shell.game_speed"), .icon = "🐢", .value = percentage.text,
                           .skin = &row_slider_skin};
    flip_assist(menu, "🐣", "shell.peques", help, ASSIST_PEQUES);
    if (menu_row(menu, &slider)) {
        help->slowing =
            100 - ui_slider(ctx->ui, slider, speed,
                            (UiRange){.lowest = 100 - MOST_SLOWING, .highest = 100, .step = 10});
    }
    flip_assist(menu, "💖", "shell.spare_hearts", help, ASSIST_HEARTS);
    flip_assist(menu, "✨", "shell.wider_reach", help, ASSIST_REACH);
    flip_assist(menu, "⏩", "shell.fires_itself", help, ASSIST_AUTOFIRE);
    flip_assist(menu, "🕹", "shell.one_switch", help, ASSIST_ONE_SWITCH);
    help->reads_aloud ^= flip(menu, "💬", "shell.read_aloud", help->reads_aloud);
    help->by_ear ^= flip(menu, "👂", "shell.by_ear", help->by_ear);
}

static Next tick(void *self, Context *ctx) {
    AssistsDialog *dialog = self;
    const int seat = dialog->seat;
    PlayerRecord player =
        seat == NO_SEAT ? players_current(ctx->players) : seats_player(ctx->players, seat);
    const PlayerRecord before = player;
    const Phrase name = whose(dialog, ctx, &player);
    const int32_t lasting = seat == NO_SEAT ? 0
                                            : ctx->play.match->run.facts.assists[seat] &
                                                  ASSISTS_LASTING & ~player.help.assists;
    menu_begin(&dialog->menu, ctx,
               (MenuText){.title = tr(ctx, "shell.assists"),
                          .subtitle = name.text[0] ? name.text : NULL,
                          .note = tr(ctx, phrase("%s_means", note_key(ctx, lasting)).text)});
    choose_seat(dialog, ctx, name.text);
    declare_rows(&dialog->menu, ctx, &player.help);
    if (record_compare(RECORD_PLAYER, &player, &before) != 0 && seat == NO_SEAT) {
        players_put(ctx->players, player);
    } else if (record_compare(RECORD_PLAYER, &player, &before) != 0) {
        seats_set_help(ctx->players, seat, player.help);
    }
    return menu_end(&dialog->menu);
}

const SceneType assists_scene = {.name = "assists",
                                 .size = sizeof(AssistsDialog),
                                 .overlay = true,
                                 .enter = enter,
                                 .tick = tick,
                                 .guarded = true};

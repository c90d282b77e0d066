// Who has a seat: asked as someone joins, and again if the result has the wrong face on it.
#include "shell/family/tiles.h"
#include "shell/keeping/entries.h"
#include "shell/notices.h"
#include "shell/players/seats.h"
#include "shell/tables/name_dialog.h"
#include "shell/widgets/dialog.h"

typedef struct SeatDialog {
    Tiles tiles;
    SeatRequest request;
} SeatDialog;

// Those who have another seat are left out, and a guest comes last.
static void enter(void *self, Context *ctx) {
    SeatDialog *dialog = self;
    Tiles *tiles = &dialog->tiles;
    const int seat = dialog->request.seat;
    const Roster all = roster_list(&ctx->records->all);
    for (int i = 0; i < all.count && tiles->roster.count < MOST_PLAYERS_KEPT; i++) {
        const int own_seat = seats_find(ctx->players, ctx->play.match, all.list[i].player);
        if (own_seat == NO_SEAT || own_seat == seat) {
            tiles->roster.list[tiles->roster.count++] = all.list[i];
        }
    }
    tiles->roster.count++;
    tiles->offers_new = players_have_room(ctx->players) && players_current(ctx->players).name[0];
    SDL_strlcpy(tiles->marked, ctx->players->seats[seat].player, RECORD_ID_SIZE);
}

static Next ask(const SeatDialog *dialog, Context *ctx, const char *title) {
    const Tiles *tiles = &dialog->tiles;
    const int seat = dialog->request.seat;
    bool is_closed;
    const int pressed = tiles_declare(tiles, ctx, title, &is_closed);
    ui_close(ctx->ui);
    const bool has_seat = seats_played_here(ctx->players, ctx->play.match) >> seat & 1;
    if (pressed == tiles->roster.count && has_seat) {
        return name_dialog_for_player("", seat);
    }
    if (pressed != NO_TILE && has_seat &&
        SDL_strcmp(tiles->roster.list[pressed].player, tiles->marked) != 0) {
        entries_give(ctx->entries, seat, tiles->roster.list[pressed].player);
    }
    const bool is_given = SDL_strcmp(ctx->players->seats[seat].player, tiles->marked) != 0;
    return pressed != NO_TILE || is_closed || is_given ? CLOSE : STAY;
}

static Next tick_who(void *self, Context *ctx) {
    const int seat = ((const SeatDialog *)self)->request.seat;
    return ask(self, ctx, lang_count(&ctx->lang, "shell.who_is", seat + 1).text);
}

static Next tick_give(void *self, Context *ctx) {
    const SeatDialog *dialog = self;
    const Next next = ask(dialog, ctx, tr(ctx, "shell.who_played"));
    const PlayerRecord player = seats_player(ctx->players, dialog->request.seat);
    if (SDL_strcmp(player.player, dialog->tiles.marked) != 0) {
        notice_show(
            ctx->notices,
            phrase_with(tr(ctx, "shell.given"), "{name}", face_name(ctx, &player).text).text);
    }
    return next;
}

const SceneType who_scene = {.name = "who",
                             SCENE_STATE(SeatDialog, request),
                             .overlay = true,
                             .enter = enter,
                             .tick = tick_who};
const SceneType give_scene = {.name = "give",
                              SCENE_STATE(SeatDialog, request),
                              .overlay = true,
                              .enter = enter,
                              .tick = tick_give,
                              .guarded = true};

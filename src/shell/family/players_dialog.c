// Who is playing: a tile for each player, and the way to add one or to change the current one.
#include "shell/family/tiles.h"
#include "shell/play/levels.h"
#include "shell/play/resume.h"
#include "shell/players/seats.h"
#include "shell/tables/name_dialog.h"
#include "shell/widgets/dialog.h"

typedef struct PlayersDialog {
    Tiles tiles;
    SeatRequest request;
    char first_player[RECORD_ID_SIZE]; // The current one as it opened.
} PlayersDialog;

static void enter(void *self, Context *ctx) {
    records_refresh(ctx->records);
    SDL_strlcpy(((PlayersDialog *)self)->first_player, ctx->progress->player, RECORD_ID_SIZE);
}

static bool has_removed(const Context *ctx) {
    const RecordSet *all = &ctx->records->all;
    bool has = false;
    for (int i = 0; i < all->lists[RECORD_PLAYER].count; i++) {
        has |= ((const PlayerRecord *)record_set_at(all, RECORD_PLAYER, i))->removed;
    }
    return has;
}

// Whoever has taken over is offered any run that they left unfinished. They do not stay on someone
// else's result, which may lead to a level that is not open to them.
static Next finish(const PlayersDialog *dialog, Context *ctx) {
    if (SDL_strcmp(dialog->first_player, ctx->progress->player) == 0) {
        return CLOSE;
    }
    resume_close(ctx->resume);
    resume_open(ctx);
    if (resume_is_due(ctx->resume)) {
        return go_to(&preload_scene, TRANSITION_FADE);
    }
    if (!dialog->request.is_after_run) {
        return CLOSE;
    }
    return match_is_level(ctx->play.match) ? levels_back_to_map(ctx)
                                           : go_to(ctx->game->menu, TRANSITION_FADE);
}

static const Skin skin = {
    .panel = "shell/chip", .text = {.size = 16, .unchecked = true}, .padding = 10, .h = 46};

// A face only ever means "my turn". Taking the run that has just been played has words of its own.
static Next declare_giving(const PlayersDialog *dialog, Context *ctx) {
    const PlayerRecord player = seats_player(ctx->players, dialog->request.seat);
    const Phrase label =
        phrase_with(tr(ctx, "shell.not_them"), "{name}", face_name(ctx, &player).text);
    if (!ui_button(ctx->ui,
                   (UiItem){.id = "give", .label = label.text, .icon = "✏", .skin = &skin})) {
        return STAY;
    }
    Next next = open_overlay(&give_scene);
    next.after_closing = true;
    return WITH(next, dialog->request);
}

static Next declare_buttons(Context *ctx) {
    Ui *ui = ctx->ui;
    const PlayerRecord player = players_current(ctx->players);
    const Phrase edit = phrase_with(tr(ctx, "shell.edit_player"), "{name}", player.name);
    Next next = STAY;
    ui_open(ui, (UiItem){.flow = UI_ROW, .gap = 6});
    if (player.name[0] && ui_button(ui, (UiItem){.id = "edit_player",
                                                 .label = edit.text,
                                                 .text = phrase("✏ %s", player.name).text,
                                                 .skin = &skin})) {
        next = open_overlay(&player_scene);
    }
    if (ui_button(ui, (UiItem){NAMED(ctx, "shell.assists"), .icon = ASSIST_MARK, .skin = &skin})) {
        next = open_overlay(&assists_scene);
    }
    if (ui_button(ui, (UiItem){NAMED(ctx, "shell.card"), .icon = "🔗", .skin = &skin})) {
        next = open_overlay(&card_scene);
    }
    ui_close(ui);
    if (has_removed(ctx) &&
        ui_button(ui, (UiItem){NAMED(ctx, "shell.bring_back"), .icon = "↻", .skin = &skin})) {
        next = open_overlay(&removed_players_scene);
    }
    return next;
}

static Next tick(void *self, Context *ctx) {
    PlayersDialog *dialog = self;
    Tiles *tiles = &dialog->tiles;
    bool is_closed;
    *tiles = (Tiles){.roster = roster_list(&ctx->records->all)};
    const bool is_nameless = !players_current(ctx->players).name[0];
    tiles->offers_new = tiles->roster.count < MOST_PLAYERS_KEPT || is_nameless;
    SDL_strlcpy(tiles->marked, ctx->progress->player, RECORD_ID_SIZE);
    const int pressed = tiles_declare(
        tiles, ctx,
        tr(ctx, dialog->request.is_after_run ? "shell.who_is_next" : "shell.who_is_playing"),
        &is_closed);
    if (is_nameless) {
        ui_text(ctx->ui, (UiItem){.id = "note",
                                  .label = tr(ctx, tiles->roster.count ? "shell.first_name_note"
                                                                       : "shell.players_note"),
                                  .skin = &note_skin});
    }
    const Next next =
        dialog->request.is_after_run ? declare_giving(dialog, ctx) : declare_buttons(ctx);
    ui_close(ctx->ui);
    if (pressed == tiles->roster.count) {
        return name_dialog_for_player("", NO_SEAT);
    }
    if (pressed != NO_TILE) {
        const PlayerRecord *chosen = &tiles->roster.list[pressed];
        if (!chosen->name[0] && SDL_strcmp(chosen->player, tiles->marked) == 0) {
            return name_dialog_for_player("", NO_SEAT);
        }
        players_choose(ctx->players, chosen->player);
    }
    return pressed != NO_TILE || is_closed ? finish(dialog, ctx) : next;
}

const SceneType players_scene = {.name = "players",
                                 SCENE_STATE(PlayersDialog, request),
                                 .overlay = true,
                                 .enter = enter,
                                 .tick = tick,
                                 .guarded = true};

#include "shell/tables/name_dialog.h"

#include "shell/keeping/entries.h"
#include "shell/notices.h"
#include "shell/play/naming.h"
#include "shell/play/play.h"
#include "shell/players/seats.h"
#include "shell/settings/settings.h"
#include "shell/widgets/dialog.h"

enum { KEY_GAP = 2, TEXT_SIZE = 28 };

typedef enum Named { NAMED_SEAT, NAMED_ENTRY, NAMED_PLAYER } Named;

// The scene's arguments.
typedef struct NameRequest {
    Named named;
    int seat;
    int place; // Of the entry in its table.
    union {
        char first_letter[5]; // For a seat.
        ScoreTable table;
        char player[RECORD_ID_SIZE];
    };
} NameRequest;

typedef struct NameDialog {
    NameRequest request;
    Score renamed;  // A copy of that entry.
    Phrase earlier; // The name of the seat's entries as the dialog opened.
    NameEntry entry;
} NameDialog;

Next name_dialog_for_seat(int seat, bool asked) {
    const NameRequest request = {.seat = seat};
    Next next = open_overlay(&name_scene);
    next.is_unasked = !asked;
    return WITH(next, request);
}

LOADED_LATER Next name_dialog_if_typed(const Context *ctx, int seat) {
    for (SDL_Scancode key = SDL_SCANCODE_A;
         key <= SDL_SCANCODE_Z && name_entry_can_type(ctx) && !ctx->input.scans; key++) {
        if (ctx->input.keys_pressed[key] && !ctx->ui->chosen) {
            NameRequest request = {.seat = seat};
            SDL_strlcpy(request.first_letter, keyboard_label(key), sizeof request.first_letter);
            return WITH(open_overlay(&name_scene), request);
        }
    }
    return STAY;
}

Next name_dialog_for_entry(Context *ctx, const ScoreTable *table, int place) {
    const NameRequest request = {.named = NAMED_ENTRY, .table = *table, .place = place};
    const Next open = WITH(open_overlay(&name_scene), request);
    const bool is_own = entries_include(ctx->entries, scores_at(ctx->scores, table, place));
    return is_own || lock_allows_next(ctx->lock, open) ? open : STAY;
}

Next name_dialog_for_player(const char *player, int seat) {
    NameRequest request = {.named = NAMED_PLAYER, .seat = seat};
    SDL_strlcpy(request.player, player, sizeof request.player);
    return WITH(open_overlay(&name_scene), request);
}

Next name_dialog_on_way_out(Context *ctx, Next *way_out) {
    const Next next = *way_out;
    if (next.kind == NEXT_GO) { // From a dialog, the player may yet come back.
        play_leave(NULL, ctx);
        const int seat = entries_unnamed_seat(ctx->entries);
        if (seat != NO_SEAT) {
            ctx->entries->placings[seat].unnamed = false;
            return name_dialog_for_seat(seat, true);
        }
        audio_music(ctx->audio, NULL);
    }
    *way_out = STAY;
    return next;
}

static void start_for_seat(NameDialog *dialog, Context *ctx) {
    const NameRequest *request = &dialog->request;
    const SeatNaming *begun = &ctx->naming->seats[request->seat];
    dialog->earlier = phrase("%s", entries_name(ctx->entries, request->seat));
    dialog->entry = begun->open ? begun->entry : name_entry_for_seat(ctx, request->seat);
    name_entry_type(&dialog->entry, request->first_letter);
    ctx->input.is_typing = request->first_letter[0] != '\0';
}

static void enter(void *self, Context *ctx) {
    NameDialog *dialog = self;
    const NameRequest *request = &dialog->request;
    if (request->named == NAMED_ENTRY) {
        dialog->renamed = *scores_at(ctx->scores, &request->table, request->place);
        dialog->entry = name_entry_start(ctx, dialog->renamed.name);
    } else if (request->named == NAMED_PLAYER) {
        dialog->entry = name_entry_start(ctx, players_get(ctx->players, request->player).name);
        name_entry_drop_players(&dialog->entry, ctx);
    } else {
        start_for_seat(dialog, ctx);
    }
}

// Someone new goes on to choose a face, unless they have come for a run.
static Next save_player(const NameRequest *request, Context *ctx, const char *name) {
    const PlayerRecord *namesake = roster_find_name(&ctx->records->all, name);
    if (!name[0] || (namesake && SDL_strcmp(namesake->player, request->player) != 0)) {
        notice_say(ctx->notices, name[0] ? "shell.name_taken" : "shell.name_needed");
        audio_play(ctx->audio, "shell/deny");
        return STAY;
    }
    if (request->player[0]) {
        players_rename(ctx->players, request->player, name);
        return CLOSE;
    }
    const PlayerRecord added = players_add(ctx->players, name);
    if (request->seat != NO_SEAT) {
        entries_give(ctx->entries, request->seat, added.player);
        return CLOSE;
    }
    players_choose(ctx->players, added.player);
    Next next = open_overlay(&player_scene);
    next.after_closing = true;
    return next;
}

static Next save(const NameDialog *dialog, Context *ctx) {
    const Phrase name = name_entry_result(&dialog->entry);
    const Score *score = &dialog->renamed;
    if (dialog->request.named == NAMED_PLAYER) {
        return save_player(&dialog->request, ctx, name.text);
    }
    if (dialog->request.named == NAMED_SEAT) {
        entries_set_name(ctx->entries, dialog->request.seat, name.text);
        return CLOSE;
    }
    // Mending the latest run's name also mends the one that its seat is offered next.
    char *remembered = entries_last_name(ctx->entries, score->seat - 1);
    scores_rename(ctx->scores, score, name.text);
    if (entries_include(ctx->entries, score) && SDL_strcmp(remembered, score->name) == 0) {
        SDL_strlcpy(remembered, name.text, SCORE_NAME_SIZE);
        settings_changed(ctx->settings);
    }
    return CLOSE;
}

static Phrase title(const NameDialog *dialog, const Context *ctx) {
    const Match *match = ctx->play.match;
    if (dialog->request.named == NAMED_PLAYER) {
        return phrase("%s",
                      tr(ctx, dialog->request.player[0] ? "shell.your_name" : "shell.new_player"));
    }
    if (dialog->request.named == NAMED_ENTRY) {
        return phrase("%d. · %d", dialog->request.place + 1, (int)dialog->renamed.score);
    }
    if (match && match->run.facts.seats > 1) {
        const int seat = dialog->request.seat;
        const Phrase player = lang_count(&ctx->lang, "shell.player", seat + 1);
        const Score *entry =
            scores_at(ctx->scores, &ctx->entries->last_table, ctx->entries->placings[seat].place);
        return entry && !ctx->play.running ? phrase("%s · %d", player.text, (int)entry->score)
                                           : player;
    }
    return phrase("%s", tr(ctx, "shell.your_name"));
}

// A name that is only on offer looks selected, since typing replaces it.
static void draw_field(const void *self, Context *ctx, const UiNode *node) {
    const NameEntry *entry = &((const NameDialog *)self)->entry;
    Gfx *gfx = ctx->gfx;
    const Point middle = rect_centre(node->rect);
    const Text text = {.x = middle.x,
                       .y = middle.y - 2,
                       .size = TEXT_SIZE,
                       .width = node->rect.w - 28,
                       .unchecked = true,
                       .colour = GOLD,
                       .shadow = NEON_PINK};
    const float width = text_size(gfx, entry->text, text).x;
    gfx_panel(gfx, "shell/pill", node->rect, 0, 0x0a0620b0);
    if (entry->offered) {
        gfx_fill(gfx, rect_around(middle.x, middle.y, width + 10, 36),
                 colour_alpha(NEON_BLUE, 0.28F));
    } else if (ctx->age % 50 < 32) {
        gfx_fill(gfx, rect_around(middle.x + width / 2 + 4, middle.y, 3, 30), NEON_BLUE);
    }
    text_draw(gfx, entry->text, text);
}

// In a wide window the field goes beside the heading. True if the dialog is to close.
static bool declare_top(const NameDialog *dialog, Context *ctx) {
    Ui *ui = ctx->ui;
    const UiItem field = {.id = "name",
                          .label = tr(ctx, "shell.your_name"),
                          .value = dialog->entry.text,
                          .draw = draw_field,
                          .w = 300,
                          .h = 46};
    if (!ui_is_wide(ui)) {
        const bool is_closed = dialog_header(ctx, title(dialog, ctx).text);
        ui_field(ui, field);
        return is_closed;
    }
    ui_open(ui, (UiItem){.flow = UI_ROW, .gap = DIALOG_GAP});
    dialog_title(ctx, title(dialog, ctx).text);
    ui_field(ui, field);
    const bool is_closed = dialog_cross(ctx);
    ui_close(ui);
    return is_closed;
}

static void declare_letters(NameEntry *entry, Context *ctx, int columns) {
    static const Skin skin = {
        .panel = "shell/chip", .text = {.size = 20}, .sound = "shell/type", .h = CHIP_SIZE};
    Ui *ui = ctx->ui;
    ui_open(ui, (UiItem){.columns = columns, .gap = KEY_GAP});
    for (int i = 0; name_alphabet[i]; i++) {
        const bool is_space = name_alphabet[i][0] == ' ';
        if (ui_button(ui, (UiItem){.id = "letter",
                                   .number = i + 1,
                                   .label = is_space ? tr(ctx, "shell.space") : name_alphabet[i],
                                   .text = is_space ? "_" : NULL,
                                   .skin = &skin})) {
            name_entry_type(entry, name_alphabet[i]);
        }
    }
    if (ui_button(ui, (UiItem){NAMED(ctx, "shell.accent"), .text = "áà", .skin = &skin})) {
        name_entry_accent(entry);
    }
    if (ui_button(ui, (UiItem){NAMED(ctx, "shell.erase"), .text = "⌫", .skin = &skin, .span = 2})) {
        name_entry_type(entry, "\b");
    }
    ui_close(ui);
}

static void declare_recents(NameEntry *entry, Context *ctx) {
    static const Skin skin = {.panel = "shell/chip",
                              .text = {.size = 15, .colour = NEON_BLUE, .unchecked = true},
                              .padding = 8,
                              .h = CHIP_SIZE};
    ui_open(ctx->ui, (UiItem){.columns = NAME_RECENTS, .gap = KEY_GAP});
    for (int i = 0; i < entry->recent_count; i++) {
        if (ui_button(ctx->ui, (UiItem){.id = "recent",
                                        .number = i + 1,
                                        .label = entry->recents[i],
                                        .skin = &skin})) {
            name_entry_offer(entry, entry->recents[i]);
            ui_focus(ctx->ui, "done", 0);
        }
    }
    ui_close(ctx->ui);
}

static Next tick(void *self, Context *ctx) {
    static const Skin done_skin = {.panel = "shell/pill",
                                   .tint = NEON_PINK,
                                   .text = {.size = 20},
                                   .sound = "shell/record",
                                   .h = CHIP_SIZE};
    NameDialog *dialog = self;
    NameEntry *entry = &dialog->entry;
    Ui *ui = ctx->ui;
    const int columns = ui_is_wide(ui) ? 11 : 7;
    name_entry_tick(entry, ctx, (NameInput){.types = name_entry_can_type(ctx)});
    if (ctx->input.typed[0]) { // Enter is then to end the name, wherever the focus was.
        ui_focus(ui, "done", 0);
    } else if (ctx->input.actions & ACTION_ERASE) {
        name_entry_type(entry, "\b");
    }

    dialog_open(ctx, (float)(columns * (CHIP_SIZE + KEY_GAP) - KEY_GAP));
    const bool is_closed = declare_top(dialog, ctx);
    declare_letters(entry, ctx, columns);
    ui_open(ui, (UiItem){.flow = UI_ALONG, .gap = DIALOG_GAP});
    declare_recents(entry, ctx);
    const bool is_done =
        ui_button(ui, (UiItem){NAMED(ctx, "shell.done"), .icon = "✓", .skin = &done_skin,
                               .w = ui_is_wide(ui) ? 138 : 0, .is_first = true});
    ui_close(ui);
    ui_close(ui);
    if (dialog->request.named == NAMED_SEAT) {
        const bool is_draft = !is_closed && !entry->offered;
        entries_draft_name(ctx->entries, dialog->request.seat,
                           (is_draft ? name_entry_result(entry) : dialog->earlier).text);
    }
    if (is_done) {
        return save(dialog, ctx);
    }
    return is_closed ? CLOSE : STAY;
}

const SceneType name_scene = {.name = "name",
                              SCENE_STATE(NameDialog, request),
                              .overlay = true,
                              .enter = enter,
                              .tick = tick};

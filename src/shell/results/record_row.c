#include "shell/results/record_row.h"

#include "shell/keeping/entries.h"
#include "shell/play/play.h"
#include "shell/players/seats.h"
#include "shell/room/sharing.h"
#include "shell/tables/name_dialog.h"
#include "shell/widgets/face.h"
#include "shell/widgets/style.h"

// The seat that the record button is about: one that has yet to give a name, or else any that has
// entered the table. NO_SEAT if none has.
static int seat_to_name(const Context *ctx) {
    const Placing *placings = ctx->entries->placings;
    int found = NO_SEAT;
    for (int seat = MAX_PLAYERS - 1; seat >= 0; seat--) {
        if (placings[seat].unnamed ||
            (placings[seat].placed && (found == NO_SEAT || !placings[found].unnamed))) {
            found = seat;
        }
    }
    return found;
}

static Phrase placing_label(Context *ctx, int seat) {
    const int place = ctx->entries->placings[seat].place + 1;
    const char *name = entries_name(ctx->entries, seat);
    const char *pencil = seats_player(ctx->players, seat).name[0] ? "" : " ✏";
    if (SDL_utf8strlen(name) > 8) {
        return phrase("🏆 %d · %s%s", place, name, pencil);
    }
    return phrase("🏆 %s · %s%s", lang_count(&ctx->lang, "shell.place", place).text,
                  name[0] ? name : tr(ctx, "shell.your_name"), pencil);
}

// While it is asking for a name it is lit, and typing a letter answers it.
static Next declare_record(Context *ctx, const Score *best) {
    static const Skin skins[] = {
        {.panel = "shell/chip", .text = {.size = 17, .unchecked = true}, .padding = 12},
        {.panel = "shell/pill",
         .tint = GOLD,
         .text = {.size = 17, .colour = INDIGO, .unchecked = true},
         .padding = 12}};
    const int seat = seat_to_name(ctx);
    const bool asks = seat != NO_SEAT && ctx->entries->placings[seat].unnamed;
    const Phrase label =
        seat == NO_SEAT ? phrase("🏆 %s%s%s", lang_count(&ctx->lang, "shell.best", best->score).text,
                                 best->name[0] ? " · " : "", best->name)
                        : placing_label(ctx, seat);
    if (!ui_button(ctx->ui, (UiItem){.id = "record", .label = label.text, .skin = &skins[asks]})) {
        return asks ? name_dialog_if_typed(ctx, seat) : STAY;
    }
    const bool has_name = seat == NO_SEAT || seats_player(ctx->players, seat).name[0];
    return has_name ? open_overlay(&scores_scene) : name_dialog_for_seat(seat, true);
}

// With no record beside it, the share button has room for its name.
Next record_row(Context *ctx, Point size) {
    const ScoreTable table = play_current_table(ctx);
    const Score *best = scores_at(ctx->scores, &table, 0);
    const bool can_share = play_finished_match(ctx) && ctx->host.can_share;
    if (!best && !can_share && face_seat_count(ctx) == 0) {
        return STAY;
    }
    ui_open(ctx->ui, (UiItem){.flow = UI_ROW, .gap = 6, .w = size.x, .h = size.y});
    Next next = face_seat_buttons(ctx, (UiItem){.w = size.y, .h = size.y});
    next = next_or(next, best ? declare_record(ctx, best) : STAY);
    if (can_share && ui_button(ctx->ui, (UiItem){.id = "share",
                                                 .label = tr(ctx, sharing_label(ctx, "shell.dare")),
                                                 .text = "🔗",
                                                 .icon = best ? NULL : "🔗",
                                                 .skin = best ? &icon_skin : &chip_skin,
                                                 .w = best ? size.y : 0,
                                                 .h = size.y})) {
        next = sharing_open(ctx);
    }
    ui_close(ctx->ui);
    return next;
}

#include "shell/tables/name_dialog.h"

#include "shell/keeping/entries.h"
#include "shell/play/naming.h"
#include "shell/settings/settings.h"
#include "shell/widgets/style.h"

enum { KEY_PITCH = 48, KEYS_TOP = 128, MARGIN = 16, TEXT_SIZE = 28 };

// The scene's arguments.
typedef struct NameRequest {
    int seat;
    bool unasked;
    ScoreTable table; // Its game is "" unless an entry is to be renamed.
    int place;
} NameRequest;

typedef struct NameDialog {
    NameRequest request;
    Score renamed; // A copy of that entry; its score is 0 if there is none.
    NameEntry entry;
} NameDialog;

Next name_dialog_for_seat(int seat, bool asked) {
    const NameRequest request = {.seat = seat, .unasked = !asked};
    return WITH(open_overlay(&name_scene), request);
}

Next name_dialog_for_entry(Context *ctx, const ScoreTable *table, int place) {
    const NameRequest request = {.table = *table, .place = place};
    const Next open = WITH(open_overlay(&name_scene), request);
    const bool is_own = entries_include(ctx->entries, scores_at(ctx->scores, table, place));
    return is_own || lock_allows_next(ctx->lock, open) ? open : STAY;
}

// The alphabet and the accent key fill a grid. The rest go on the row below, or on two if it is
// narrow.
typedef struct Layout {
    Space space;
    int columns;
    Rect field, erase, done, recents[NAME_RECENTS];
} Layout;

static Rect cells(float column, int row, float width) {
    return (Rect){MARGIN + column * KEY_PITCH + 2, (float)(KEYS_TOP + row * KEY_PITCH),
                  width * KEY_PITCH - 4, CHIP_SIZE};
}

static Layout lay_out(const Context *ctx) {
    const bool wide = ctx->screen.safe.w > ctx->screen.safe.h;
    Layout layout = {.columns = wide ? 10 : 7,
                     .erase = wide ? cells(7, 4, 1) : cells(5, 5, 2),
                     .done = wide ? cells(8, 4, 2) : cells(0, 7, 7)};
    const float recent_width = 7.0F / NAME_RECENTS;
    for (int i = 0; i < NAME_RECENTS; i++) {
        layout.recents[i] = cells((float)i * recent_width, wide ? 4 : 6, recent_width);
    }
    const float width = (float)(layout.columns * KEY_PITCH + 2 * MARGIN);
    layout.space = dialog_space(ctx, width, layout.done.y + CHIP_SIZE + MARGIN + 4);
    layout.field = rect_around(width / 2, 92, 332, 48);
    return layout;
}

static void enter(void *self, Context *ctx) {
    NameDialog *dialog = self;
    const NameRequest *request = &dialog->request;
    const SeatNaming *begun = &ctx->naming->seats[request->seat];
    const Score *score = scores_at(ctx->scores, &request->table, request->place);
    if (score) {
        dialog->renamed = *score;
        dialog->entry = name_entry_start(ctx, score->name, 0);
    } else if (begun->open) {
        dialog->entry = begun->entry;
    } else {
        dialog->entry = name_entry_start(ctx, entries_name(ctx->entries, request->seat), 0);
    }
    dialog->entry.unrest_ticks = request->unasked ? NAME_REST_TICKS : 0;
}

// Mending the latest run's name also mends the one that its seat is offered next.
static void save(const NameDialog *dialog, Context *ctx) {
    const Phrase name = name_entry_result(&dialog->entry);
    const Score *score = &dialog->renamed;
    if (score->score == 0) {
        entries_set_name(ctx->entries, dialog->request.seat, name.text);
        return;
    }
    char *remembered = entries_last_name(ctx->entries, score->seat - 1);
    scores_rename(ctx->scores, score, name.text);
    if (entries_include(ctx->entries, score) && SDL_strcmp(remembered, score->name) == 0) {
        SDL_strlcpy(remembered, name.text, SCORE_NAME_SIZE);
        settings_changed(ctx->settings);
    }
}

// Until fire has rested, the keys are faded and take no press.
static bool key(const NameEntry *entry, Context *ctx, Rect rect, const char *label,
                const Skin *skin) {
    if (entry->unrest_ticks > 0) {
        return ui_button(ctx->ui,
                         (UiButton){.rect = rect, .label = label, .skin = skin, .fade = 0.6F});
    }
    return dialog_button(ctx, rect, label, skin);
}

static void tick_keys(NameEntry *entry, Context *ctx, const Layout *layout) {
    static const Skin letter_skin = {
        .panel = "shell/chip", .text = {.size = 20}, .sound = "shell/type"};
    static const Skin recent_skin = {.panel = "shell/chip",
                                     .text = {.size = 15, .colour = NEON_BLUE, .unchecked = true},
                                     .padding = 8};
    const int letters = names_count(name_alphabet);
    for (int i = 0; i <= letters; i++) {
        const int row = i / layout->columns;
        const Rect rect = cells((float)(i % layout->columns), row, 1);
        if (i == letters) {
            if (key(entry, ctx, rect, "áà", &letter_skin)) {
                name_entry_accent(entry);
            }
        } else if (key(entry, ctx, rect, name_alphabet[i][0] == ' ' ? "_" : name_alphabet[i],
                       &letter_skin)) {
            name_entry_type(entry, name_alphabet[i]);
        }
    }
    if (key(entry, ctx, layout->erase, "⌫", &icon_skin)) {
        name_entry_type(entry, "\b");
    }
    for (int i = 0; i < entry->recent_count; i++) {
        if (key(entry, ctx, layout->recents[i], entry->recents[i], &recent_skin)) {
            name_entry_offer(entry, entry->recents[i]);
            ctx->ui->focus = 0;
        }
    }
}

static bool is_firing(const Input *input) {
    bool firing = ((input->held.solo | input->held.buttons[1]) & BUTTONS_FIRE) != 0;
    for (int i = 0; i < MAX_POINTERS; i++) {
        firing |= input->pointers[i].pressed || input->pointers[i].released;
    }
    return firing;
}

static Next tick(void *self, Context *ctx) {
    static const Skin done_skin = {
        .panel = "shell/pill", .tint = NEON_PINK, .text = {.size = 20}, .sound = "shell/record"};
    NameDialog *dialog = self;
    NameEntry *entry = &dialog->entry;
    const Layout layout = lay_out(ctx);
    ctx->ui->space = layout.space;
    name_entry_tick(
        entry, ctx,
        (NameInput){.firing = is_firing(&ctx->input), .types = name_entry_can_type(ctx)});
    if (ctx->input.typed[0]) { // Enter is then to end the name, wherever the focus was.
        ctx->ui->focus = 0;
    } else if (ctx->input.actions & ACTION_ERASE) {
        name_entry_type(entry, "\b");
    }
    const bool finished = key(entry, ctx, layout.done, "✓", &done_skin);
    tick_keys(entry, ctx, &layout);
    if (finished) {
        save(dialog, ctx);
    }
    return dialog_closed(ctx, layout.space) || finished ? CLOSE : STAY;
}

static Phrase title(const NameDialog *dialog, const Context *ctx) {
    const Match *match = ctx->play.match;
    if (dialog->renamed.score > 0) {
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
static void draw(const void *self, Context *ctx) {
    const NameDialog *dialog = self;
    const NameEntry *entry = &dialog->entry;
    Gfx *gfx = ctx->gfx;
    const Layout layout = lay_out(ctx);
    const Point middle = rect_centre(layout.field);
    const Text text = {.x = middle.x,
                       .y = middle.y - 2,
                       .size = TEXT_SIZE,
                       .width = layout.field.w - 28,
                       .unchecked = true,
                       .colour = GOLD,
                       .shadow = NEON_PINK};
    const float width = text_size(gfx, entry->text, text).x;
    dialog_begin(ctx, layout.space, title(dialog, ctx).text);
    gfx_panel(gfx, "shell/pill", layout.field, 0, 0x0a0620b0);
    if (entry->offered) {
        gfx_fill(gfx, rect_around(middle.x, middle.y, width + 10, 36),
                 colour_alpha(NEON_BLUE, 0.28F));
    } else if (entry->unrest_ticks == 0 && ctx->age % 50 < 32) {
        gfx_fill(gfx, rect_around(middle.x + width / 2 + 4, middle.y, 3, 30), NEON_BLUE);
    }
    text_draw(gfx, entry->text, text);
    gfx_pop(gfx);
}

const SceneType name_scene = {.name = "name",
                              SCENE_STATE(NameDialog, request),
                              .overlay = true,
                              .enter = enter,
                              .tick = tick,
                              .draw = draw};

#include "shell/family/card_dialog.h"

#include "shell/notices.h"
#include "shell/records/card.h"
#include "shell/service/backups.h"
#include "shell/widgets/dialog.h"
#include "shell/widgets/face.h"
#include "shell/widgets/qr_code.h"

typedef struct CardDialog {
    bool is_offered; // The scene's arguments.
    Blob link;       // With no site to link to, it is a command.
    bool has_site;
    bool is_empty; // It is nobody's, and has nothing on it.
    QrCode qr_code;
} CardDialog;

LOADED_LATER Next card_dialog_offer(Context *ctx) {
    Options *options = &ctx->settings->now;
    if (!ctx->host.forgets || options->card_offered || lock_is_on(ctx->lock) ||
        !roster_has_prizes(&ctx->records->all, ctx->progress->player)) {
        return STAY;
    }
    options->card_offered = true;
    settings_changed(ctx->settings);
    Next next = open_overlay(&card_scene);
    next.is_unasked = true;
    return WITH(next, options->card_offered);
}

static void enter(void *self, Context *ctx) {
    CardDialog *dialog = self;
    const Phrase site = settings_site(ctx->settings);
    const PlayerRecord player = players_current(ctx->players);
    Blob card = card_make(&ctx->records->all, &player);
    dialog->is_empty = !player.name[0] && !roster_has_prizes(&ctx->records->all, player.player);
    dialog->has_site = site.text[0] != '\0';
    blob_append_text(
        &dialog->link,
        phrase("%s%s", site.text, dialog->has_site ? "#" CARD_MARK : "recreativa --" CARD_MARK)
            .text);
    blob_append(&dialog->link, blob_bytes(card));
    qr_code_set(&dialog->qr_code, (const char *)dialog->link.data);
    blob_free(&card);
}

static void leave(void *self, Context *ctx) {
    (void)ctx;
    blob_free(&((CardDialog *)self)->link);
}

static void draw_code(const void *self, Context *ctx, const UiNode *node) {
    qr_code_draw(&((const CardDialog *)self)->qr_code, ctx->gfx, node->rect);
}

static void draw_portrait(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const PlayerRecord player = players_current(ctx->players);
    face_draw(ctx->gfx, &player, rect_centre(node->rect), node->rect.h);
}

static void send(const CardDialog *dialog, Context *ctx) {
    const Shared shared = platform_share((const char *)dialog->link.data);
    if (shared != SHARED_ANSWER_LATER) {
        notice_say(ctx->notices,
                   shared == SHARED_COPIED ? "shell.card_copied" : "shell.not_copied");
    }
}

static Next paste(Context *ctx) {
    Blob text = platform_paste(tr(ctx, "shell.paste_card_here"));
    Next next = text.data ? backups_offer_card(ctx, blob_bytes(text)) : STAY;
    next.after_closing = next.kind != NEXT_STAY && !lock_is_on(ctx->lock);
    blob_free(&text);
    return next;
}

static const char *note_key(const CardDialog *dialog) {
    if (dialog->is_offered || dialog->is_empty) {
        return dialog->is_empty ? "shell.card_empty" : "shell.card_offer";
    }
    return dialog->has_site && dialog->qr_code.is_made ? "shell.card_note" : "shell.card_copy_note";
}

static Next tick(void *self, Context *ctx) {
    static const Skin words_skin = {.text = {.size = 16, .lines = 5}};
    const CardDialog *dialog = self;
    Ui *ui = ctx->ui;
    const PlayerRecord player = players_current(ctx->players);
    const Phrase title = player.name[0]
                             ? phrase_with(tr(ctx, "shell.card_of"), "{name}", player.name)
                             : phrase("%s", tr(ctx, "shell.card"));
    const bool shows_code = !dialog->is_empty && dialog->has_site && dialog->qr_code.is_made;
    const float side =
        shows_code ? clamp(shell_space(ctx).h - 100, 240, ui_is_wide(ui) ? 400 : 318) : 120;
    dialog_open(ctx, ui_is_wide(ui) ? side + 296 : 318);
    const bool is_closed = dialog_header(ctx, title.text);
    ui_open(ui, (UiItem){.flow = UI_ALONG, .gap = 12});
    ui_picture(ui, (UiItem){.id = "code",
                            .label = shows_code ? tr(ctx, "shell.qr_code") : NULL,
                            .draw = shows_code ? draw_code : draw_portrait,
                            .w = side,
                            .h = side});
    ui_open(ui, (UiItem){.gap = DIALOG_GAP});
    ui_text(ui, (UiItem){.id = "note", .label = tr(ctx, note_key(dialog)), .skin = &words_skin});
    if (!dialog->is_empty &&
        ui_button(ui, (UiItem){NAMED(ctx, "shell.send_card"), .icon = "🔗", .skin = &main_skin})) {
        send(dialog, ctx);
    }
    const Next next = ui_button(ui, (UiItem){NAMED(ctx, "shell.paste_card"), .icon = "⬇",
                                             .skin = dialog->is_empty ? &main_skin : &chip_skin})
                          ? paste(ctx)
                          : STAY;
    ui_close(ui);
    ui_close(ui);
    ui_close(ui);
    return is_closed ? CLOSE : next;
}

const SceneType card_scene = {.name = "card",
                              SCENE_STATE(CardDialog, is_offered),
                              .overlay = true,
                              .enter = enter,
                              .tick = tick,
                              .leave = leave,
                              .guarded = true};

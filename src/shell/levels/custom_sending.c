// Sends the level that is in play, signed with the best win of it here, as a link or as a file.
#include "platform/platform.h"
#include "shell/levels/custom_cards.h"
#include "shell/notices.h"
#include "shell/play/custom_play.h"
#include "shell/play/replay_request.h"
#include "shell/players/players.h"
#include "shell/settings/settings.h"
#include "shell/tables/name_dialog.h"
#include "shell/widgets/dialog.h"
#include "shell/widgets/qr_code.h"
#include "shell/widgets/style.h"

typedef struct Sending {
    RulesTuning tuning;
    CustomLevel level; // It is signed, and owns nothing.
    Phrase signer;
    Blob
        link; // With no site to link to, it is a command. Its data is NULL if it would be too long.
    QrCode qr_code;
} Sending;

static void sign(Sending *sending, Context *ctx, const char *name) {
    const Phrase site = settings_site(ctx->settings);
    sending->signer = phrase("%s", name);
    sending->level = custom_signed(ctx->custom, name, &sending->tuning);
    Blob link = custom_level_link(&sending->level, ctx->resources, &(Error){0});
    blob_free(&sending->link);
    if (link.data) {
        blob_append_text(&sending->link, site.text[0] ? site.text : "recreativa --");
        blob_append_text(&sending->link, (const char *)link.data + !site.text[0]);
    }
    if (link.data && site.text[0]) {
        qr_code_set(&sending->qr_code, (const char *)sending->link.data);
    }
    blob_free(&link);
}

static void leave(void *self, Context *ctx) {
    (void)ctx;
    blob_free(&((Sending *)self)->link);
}

static void draw_code(const void *self, Context *ctx, const UiNode *node) {
    qr_code_draw(&((const Sending *)self)->qr_code, ctx->gfx, node->rect);
}

static void declare_ways(const Sending *sending, Context *ctx) {
    Ui *ui = ctx->ui;
    if (sending->link.data &&
        ui_button(ui, (UiItem){NAMED(ctx, "shell.send_level_link"), .icon = "🔗", .skin = &main_skin,
                               .is_first = true})) {
        const Shared shared = platform_share((const char *)sending->link.data);
        if (shared != SHARED_ANSWER_LATER) {
            notice_say(ctx->notices, shared == SHARED_COPIED ? "shell.invitation_copied"
                                                             : "shell.level_not_copied");
        }
    }
    if (ui_button(ui, (UiItem){NAMED(ctx, "shell.save_level"), .icon = "⬇", .skin = &chip_skin})) {
        Blob file = custom_level_file(&sending->level, ctx->resources);
        const Phrase name = phrase("%s-%08x.level", ctx->game->rules->id,
                                   (unsigned)hash_bytes(file.data, file.size));
        if (!export_file(ctx, name.text, blob_bytes(file))) {
            notice_say(ctx->notices, "shell.level_not_kept");
        }
        blob_free(&file);
    }
}

static Next tick(void *self, Context *ctx) {
    static const Skin words_skin = {
        .text = {.size = 16, .lines = 4, .colour = GOLD, .unchecked = true}};
    Sending *sending = self;
    Ui *ui = ctx->ui;
    if (!custom_is_on(ctx)) {
        return CLOSE;
    }
    const PlayerRecord player = players_current(ctx->players);
    const bool is_proved = custom_is_proved(ctx->custom);
    if (is_proved && (!sending->level.game || SDL_strcmp(sending->signer.text, player.name) != 0)) {
        sign(sending, ctx, player.name);
    }
    const float side =
        sending->qr_code.is_made
            ? clamp(shell_space(ctx).h - 330 + (ui_is_wide(ui) ? 230.0F : 0), 200, 318)
            : 0;
    Next next = STAY;

    dialog_open(ctx, ui_is_wide(ui) ? side + 318 : 318);
    const bool is_closed = dialog_header(ctx, tr(ctx, custom_sending_key(ctx)));
    ui_open(ui, (UiItem){.flow = UI_ALONG, .gap = 12});
    if (side > 0) {
        ui_picture(ui, (UiItem){.id = "code",
                                .label = tr(ctx, "shell.qr_code"),
                                .draw = draw_code,
                                .w = side,
                                .h = side});
    }
    ui_open(ui, (UiItem){.gap = DIALOG_GAP});
    ui_text(ui,
            (UiItem){.id = "note",
                     .label = is_proved
                                  ? custom_credits(ctx, custom_level_byline(&sending->level)).text
                                  : tr(ctx, "shell.win_to_send"),
                     .skin = &words_skin});
    if (ctx->custom->best.ticks > 0 &&
        ui_button(ui, (UiItem){NAMED(ctx, "shell.your_name"), .icon = "👤", .skin = &chip_skin})) {
        next = name_dialog_for_player(player.player, NO_SEAT);
    }
    if (is_proved) {
        declare_ways(sending, ctx);
    }
    ui_close(ui);
    ui_close(ui);
    ui_close(ui);
    return is_closed ? CLOSE : next;
}

const SceneType custom_sending_scene = {.name = "custom-sending",
                                        .size = sizeof(Sending),
                                        .overlay = true,
                                        .tick = tick,
                                        .leave = leave,
                                        .guarded = true};

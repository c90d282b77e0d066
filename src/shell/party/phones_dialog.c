// The invitation to phones, and the dialog in which whoever is at the screen says who may use one.
#include "shell/party/entrants.h"
#include "shell/widgets/dialog.h"
#include "shell/widgets/qr_code.h"

typedef struct PhonesDialog {
    QrCode code;
} PhonesDialog;

static bool is_missed(const Context *ctx, int face) {
    return cup_is_going(&ctx->cup->cup) && cup_find(&ctx->cup->cup, BY_PHONE, face) != NO_ENTRANT &&
           !phones_pad(ctx->phones, face);
}

static bool is_any_missed(const Context *ctx) {
    bool is_any = false;
    for (int face = 1; face <= PHONE_FACES; face++) {
        is_any |= is_missed(ctx, face);
    }
    return is_any;
}

static const char *caption_key(const Context *ctx) {
    const Phones *phones = ctx->phones;
    if (!party_can_have_phones(ctx)) {
        return "shell.phones_need_server";
    }
    if (!phones->is_on) {
        const char *promise =
            ctx->host.serves_house ? "shell.phones_will_listen" : "shell.phones_means";
        return phones->has_failed ? "shell.phones_failed" : promise;
    }
    if (phones->couch.state != PEER_LIVE) {
        return "shell.connecting";
    }
    if (phones->couch.is_shut) {
        return "shell.phones_shut";
    }
    if (phones_link_is_local(phones)) {
        return "shell.phones_local";
    }
    return phones->house.process ? "shell.phones_listening" : "shell.phones_scan";
}

static void draw_icon(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const Point at = rect_centre(node->rect);
    const bool is_button = node->role == UI_BUTTON;
    party_draw_tile(ctx, node->rect, node->glow, is_button ? 0 : 0.6F);
    text_draw(ctx->gfx, ctx->phones->couch.is_shut ? "🔒" : "📱",
              (Text){.x = at.x,
                     .y = at.y - (is_button ? 22.0F : 0),
                     .size = 0.4F * node->rect.h,
                     .fade = is_button ? 0 : 0.6F});
    text_draw(ctx->gfx, node->item.label,
              (Text){.x = at.x,
                     .y = at.y + 0.27F * node->rect.h,
                     .size = 19,
                     .width = node->rect.w - 24,
                     .lines = 2});
}

void phones_declare_invitation(Context *ctx, QrCode *code, UiPainter *draw_code, float side) {
    static const Skin skin = {.draw = draw_icon};
    static const Skin caption_skin = {.text = {.size = 14, .lines = 3}};
    const Phones *phones = ctx->phones;
    const Phrase link = phones_link(phones);
    ui_open(ctx->ui, (UiItem){.flow = ui_is_wide(ctx->ui) ? UI_COLUMN : UI_ROW,
                              .w = ui_is_wide(ctx->ui) ? side : 0,
                              .gap = 5});
    if (link.text[0] && !phones->couch.is_shut) {
        qr_code_set(code, link.text);
        ui_picture(ctx->ui, (UiItem){NAMED(ctx, "shell.phones_code"), .value = link.text,
                                     .draw = draw_code, .w = side, .h = side});
    } else if (phones->is_on || !party_can_have_phones(ctx)) {
        ui_picture(ctx->ui, (UiItem){.skin = &skin, .w = side, .h = side});
    } else if (ui_button(ctx->ui, (UiItem){NAMED(ctx, "shell.use_phones"), .skin = &skin, .w = side,
                                           .h = side})) {
        party_ask_for_phones(ctx);
    }
    ui_text(ctx->ui, (UiItem){.id = "caption",
                              .label = tr(ctx, caption_key(ctx)),
                              .skin = &caption_skin,
                              .h = 56});
    ui_close(ctx->ui);
}

static void draw_code(const void *self, Context *ctx, const UiNode *node) {
    qr_code_draw(&((const PhonesDialog *)self)->code, ctx->gfx, node->rect);
}

static void draw_phone(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const Entrant phone = {
        .kind = BY_PHONE, .device = node->item.number, .face = node->item.number};
    const Point at = rect_centre(node->rect);
    entrant_draw(ctx, &phone, NO_SEAT, (Point){at.x - 11, at.y}, 38);
    text_draw(ctx->gfx, node->role == UI_BUTTON ? "✖" : "?",
              (Text){.x = at.x + 21, .y = at.y, .size = 15});
}

static void declare_phones(Context *ctx) {
    static const Skin skin = {.panel = "shell/chip", .draw = draw_phone, .w = 72, .h = 48};
    ui_open(ctx->ui, (UiItem){.columns = 4, .gap = 3, .h = 99});
    for (int face = 1; face <= PHONE_FACES; face++) {
        const Phrase label = phrase_with(tr(ctx, "shell.put_out"), "{name}",
                                         entrant_name(ctx, &(Entrant){.face = face}).text);
        if (!phones_pad(ctx->phones, face)) {
            ui_picture(ctx->ui, (UiItem){.number = face,
                                         .draw = is_missed(ctx, face) ? draw_phone : NULL,
                                         .w = skin.w,
                                         .h = skin.h});
        } else if (ui_button(ctx->ui, (UiItem){.id = "put_out",
                                               .number = face,
                                               .label = label.text,
                                               .skin = &skin})) {
            phones_put_out(ctx->phones, face);
        }
    }
    ui_close(ctx->ui);
}

static Next tick(void *self, Context *ctx) {
    static const Skin missed_skin = {.text = {.size = 15, .lines = 2, .colour = GOLD}, .h = 44};
    Phones *phones = ctx->phones;
    Ui *ui = ctx->ui;
    dialog_open(ctx, ui_is_wide(ui) ? 490 : 300);
    const bool is_closed = dialog_header(ctx, tr(ctx, "shell.phones"));
    ui_open(ui, (UiItem){.flow = UI_ALONG, .gap = DIALOG_GAP});
    phones_declare_invitation(ctx, &((PhonesDialog *)self)->code, draw_code, 170);
    ui_open(ui, (UiItem){.gap = DIALOG_GAP, .grows = true});
    declare_phones(ctx);
    if (is_any_missed(ctx)) {
        ui_text(ui, (UiItem){NAMED(ctx, "shell.phones_missed"), .skin = &missed_skin});
    }
    if (phones->is_on &&
        ui_switch(ui,
                  (UiItem){NAMED(ctx, "shell.phones_door"),
                           .icon = phones->couch.is_shut ? "✖" : "✓", .skin = &chip_skin},
                  !phones->couch.is_shut)) {
        phones->couch.is_shut = !phones->couch.is_shut;
    }
    if (phones->is_on && !cup_is_going(&ctx->cup->cup) &&
        ui_button(ui, (UiItem){NAMED(ctx, "shell.phones_stop"), .skin = &chip_skin})) {
        phones_stop(phones);
        party_keep(ctx);
    }
    const bool goes_on = cup_is_going(&ctx->cup->cup) &&
                         ui_button(ui, (UiItem){NAMED(ctx, "shell.resume"), .skin = &chip_skin});
    ui_close(ui);
    ui_close(ui);
    ui_close(ui);
    return is_closed || goes_on ? CLOSE : STAY;
}

// It is guarded so that no phone can put another out.
const SceneType phones_scene = {
    .name = "phones", .size = sizeof(PhonesDialog), .overlay = true, .tick = tick, .guarded = true};

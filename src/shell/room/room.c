// The room's dialog: the invitation while the host is alone, and then the choice of what to play.
#include "engine/motion.h"
#include "shell/notices.h"
#include "shell/online/online.h"
#include "shell/play/play.h"
#include "shell/settings/lock.h"
#include "shell/widgets/question.h"
#include "shell/widgets/style.h"

#include <qrcodegen.h>

enum { QR_VERSION = 10, QR_MARGIN = 3, MOST_CHOICES = 12 };

typedef struct Choice {
    const Game *game;
    const char *mode;
} Choice;

typedef struct Room {
    Choice choices[MOST_CHOICES]; // Every mode for two.
    int choice_count;
    Phrase encoded; // The link that the QR code is of.
    uint8_t qr_code[qrcodegen_BUFFER_LEN_FOR_VERSION(QR_VERSION)];
    bool has_qr_code, shows_choices;
} Room;

typedef struct Layout {
    Point size;
    Rect picture, words, button, choices;
    int columns;
} Layout;

static Layout lay_out(const Context *ctx) {
    static const Layout tall = {.size = {350, 560},
                                .picture = {60, 72, 230, 230},
                                .words = {20, 312, 310, 150},
                                .button = {45, 476, 260, 56},
                                .choices = {18, 96, 314, 432},
                                .columns = 2};
    static const Layout wide = {.size = {620, 346},
                                .picture = {28, 76, 240, 240},
                                .words = {286, 80, 312, 150},
                                .button = {312, 256, 260, 56},
                                .choices = {18, 92, 584, 224},
                                .columns = 4};
    return ctx->screen.safe.w > ctx->screen.safe.h ? wide : tall;
}

static Rect choice_rect(const Room *room, const Layout *layout, int index) {
    const int rows = (room->choice_count + layout->columns - 1) / layout->columns;
    const int row = index / layout->columns;
    const float width = layout->choices.w / (float)layout->columns;
    const float height = layout->choices.h / (float)rows;
    return rect_grown((Rect){layout->choices.x + width * (float)(index % layout->columns),
                             layout->choices.y + height * (float)row, width, height},
                      -4);
}

static void enter(void *self, Context *ctx) {
    Room *room = self;
    for (const Game *const *game = ctx->games; *game; game++) {
        for (int i = 0; i < rules_mode_count((*game)->rules) && room->choice_count < MOST_CHOICES;
             i++) {
            const Mode mode = rules_mode((*game)->rules, i);
            if (mode.max_players >= HOMES &&
                (!lock_only_game(ctx->lock) || lock_only_game(ctx->lock) == *game)) {
                room->choices[room->choice_count++] = (Choice){.game = *game, .mode = mode.name};
            }
        }
    }
}

static Next start(Context *ctx, Choice choice) {
    ctx->online->first_game = NULL;
    ctx->online->due_game = choice.game;
    const PlayRequest request = {.mode = choice.mode, .seats = seats_first(HOMES)};
    return WITH(go_to(&arrival_scene, TRANSITION_FADE), request);
}

static Next tick_choices(const Room *room, Context *ctx, const Layout *layout) {
    static const Skin skin = {.sound = "shell/coin"};
    Next next = STAY;
    for (int i = 0; i < room->choice_count; i++) {
        const Choice choice = room->choices[i];
        const char *name =
            lang_text_or(&ctx->lang, phrase("%s.%s", choice.game->rules->id, choice.mode).text,
                         choice.game->title);
        if (dialog_button(ctx, choice_rect(room, layout, i), name, &skin)) {
            next = start(ctx, choice);
        }
    }
    return next;
}

static void tick_invitation(Room *room, Context *ctx, const Layout *layout) {
    const Phrase link = online_link(ctx->online);
    if (SDL_strcmp(link.text, room->encoded.text) != 0) {
        uint8_t scratch[sizeof room->qr_code];
        room->encoded = link;
        room->has_qr_code =
            qrcodegen_encodeText(link.text, scratch, room->qr_code, qrcodegen_Ecc_LOW, 1,
                                 QR_VERSION, qrcodegen_Mask_AUTO, true);
    }
    if (dialog_button(ctx, layout->button, phrase("🔗 %s", tr(ctx, "shell.send_link")).text,
                      &main_skin) &&
        platform_share(link.text) == SHARED_COPIED) {
        notice_show(ctx->notices, phrase("🔗 %s", tr(ctx, "shell.invitation_copied")).text);
    }
}

static bool is_inviting(const Context *ctx) {
    const Peer *peer = &ctx->online->peer;
    return peer->has_been_in && peer->state != PEER_OUT && peer->role == ROLE_HOST &&
           !online_can_host(ctx->online);
}

static Next offer_code_again(Context *ctx, const Layout *layout) {
    const Rect button = rect_around(layout->size.x / 2, layout->size.y - 44, 260, 48);
    if (!dialog_button(ctx, button, phrase("⌨ %s", tr(ctx, "shell.check_code")).text, &main_skin)) {
        return STAY;
    }
    const RoomCode code = ctx->online->peer.code;
    online_leave(ctx->online);
    Next next = WITH(open_overlay(&code_scene), code);
    next.after_closing = true;
    return next;
}

static bool was_turned_away(const Context *ctx) {
    const Peer *peer = &ctx->online->peer;
    return ctx->online->in_room && peer->state == PEER_OUT && !peer->has_been_in &&
           !peer->makes_room;
}

static Next tick(void *self, Context *ctx) {
    Room *room = self;
    const Online *online = ctx->online;
    const Layout layout = lay_out(ctx);
    const Space space = ctx->ui->space = dialog_space(ctx, layout.size.x, layout.size.y);
    Next next = STAY;
    if (room->shows_choices !=
        online_can_host(ctx->online)) { // A press on the old buttons must not land on the new.
        room->shows_choices = online_can_host(ctx->online);
        ctx->ui->focus = 0;
        ui_forget_pointers(ctx->ui);
    }
    if (room->shows_choices) {
        next = tick_choices(room, ctx, &layout);
        if (online->first_game && peer_hears(&online->peer, ROLE_GUEST)) {
            next = start(ctx, (Choice){.game = online->first_game, .mode = online->first_mode});
        }
    } else if (is_inviting(ctx)) {
        tick_invitation(room, ctx, &layout);
    } else if (was_turned_away(ctx)) {
        next = offer_code_again(ctx, &layout);
    }
    if (!dialog_closed(ctx, space)) {
        return next;
    }
    if (online->peer.has_been_in && online->peer.state != PEER_OUT) {
        return open_overlay(&leave_room_scene);
    }
    online_leave(ctx->online);
    return CLOSE;
}

// Its modules are whole pixels, or a camera could not read it.
static void draw_qr_code(Gfx *gfx, const uint8_t *code, Rect place) {
    const int size = qrcodegen_getSize(code);
    const float pixel = 1 / gfx->now->scale;
    const float module = pixel * fmaxf(1, floorf(place.w / pixel / (float)(size + 2 * QR_MARGIN)));
    const Point corner = {rect_centre(place).x - module * (float)size / 2,
                          rect_centre(place).y - module * (float)size / 2};
    gfx_fill(gfx, place, WHITE);
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            const int start = x;
            while (qrcodegen_getModule(code, x, y)) {
                x++;
            }
            gfx_fill(gfx,
                     (Rect){corner.x + module * (float)start, corner.y + module * (float)y,
                            module * (float)(x - start), module},
                     INDIGO);
        }
    }
}

static Phrase spaced_code(const Context *ctx) {
    const char *digits = ctx->online->peer.code.digits;
    return phrase("%.4s %s", digits, digits + ROOM_CODE_DIGITS / 2);
}

static void draw_invitation(const Room *room, Context *ctx, const Layout *layout) {
    const Rect words = layout->words;
    const float x = rect_centre(words).x;
    if (room->has_qr_code) {
        draw_qr_code(ctx->gfx, room->qr_code, layout->picture);
    }
    text_draw(ctx->gfx, tr(ctx, "shell.invitation"),
              (Text){.x = x, .y = words.y + 22, .size = 16, .width = words.w, .lines = 2});
    text_draw(ctx->gfx, spaced_code(ctx).text,
              (Text){.x = x, .y = words.y + 72, .size = 46, .width = words.w, .colour = GOLD});
    text_draw(ctx->gfx, room->encoded.text,
              (Text){.x = x,
                     .y = words.y + 112,
                     .size = 14,
                     .width = words.w,
                     .lines = 2,
                     .colour = NEON_BLUE,
                     .unchecked = true});
    text_draw(ctx->gfx,
              tr(ctx, ctx->online->peer.state == PEER_LIVE ? "shell.awaiting_friend"
                                                           : "shell.reconnecting"),
              (Text){.x = x,
                     .y = words.y + 144,
                     .size = 15,
                     .width = words.w,
                     .colour = LILAC,
                     .fade = 0.25F + 0.25F * wave(scene_time(ctx), 90)});
}

static void draw_choices(const Room *room, Context *ctx, const Layout *layout) {
    for (int i = 0; i < room->choice_count; i++) {
        const Widget *widget = &ctx->ui->widgets[i];
        const Game *game = room->choices[i].game;
        const Rect rect = choice_rect(room, layout, i);
        const float width = fminf(rect.w - 8, (rect.h - 26) * 11 / 7);
        const Point at = {rect_centre(rect).x, rect.y + (rect.h - 20) / 2};
        gfx_fill(ctx->gfx, rect, colour_mix(0x38277aff, NEON_PINK, widget->glow));
        gfx_sprite(ctx->gfx,
                   game->levels ? phrase("%s/mode-%s", game->rules->id, room->choices[i].mode).text
                                : phrase("%s/cabinet", game->rules->id).text,
                   (Sprite){.x = at.x,
                            .y = at.y,
                            .width = game->levels ? width : width / 3,
                            .grow = -0.06F * widget->push});
        text_draw(ctx->gfx, widget->label,
                  (Text){.x = at.x, .y = rect.y + rect.h - 12, .size = 15, .width = rect.w - 8});
    }
}

static Phrase situation(const Context *ctx) {
    const Peer *peer = &ctx->online->peer;
    const char *key =
        peer->role == ROLE_WATCHER ? "shell.awaiting_match" : "shell.host_is_choosing";
    if (peer->state == PEER_OUT) {
        return phrase("%s", tr(ctx, phrase("shell.room_%s", refusal_name(peer->refusal)).text));
    }
    if (peer->state != PEER_LIVE) {
        key = peer->has_been_in ? "shell.reconnecting" : "shell.connecting";
    } else if (!peer_hears(peer, peer->role == ROLE_HOST)) {
        return lang_count(&ctx->lang, "shell.waiting_for", peer->role == ROLE_HOST ? 2 : 1);
    } else if (peer->role == ROLE_HOST) {
        key = "shell.choose_together";
    } else if (peer->role == ROLE_GUEST &&
               (peer->ledger.homes[ROLE_GUEST].standing.flags & STANDING_WANTS_MORE)) {
        key = "shell.asked_for_more";
    }
    return phrase("%s", tr(ctx, key));
}

static void draw(const void *self, Context *ctx) {
    const Room *room = self;
    const Layout layout = lay_out(ctx);
    const float x = layout.size.x / 2;
    const bool has_code = ctx->online->peer.has_been_in && !is_inviting(ctx);
    dialog_begin(ctx, dialog_space(ctx, layout.size.x, layout.size.y),
                 has_code ? phrase("👥 %s", spaced_code(ctx).text).text
                          : tr(ctx, is_inviting(ctx) ? "shell.invite" : "shell.online"));
    if (room->shows_choices) {
        text_draw(ctx->gfx, situation(ctx).text,
                  (Text){.x = x, .y = 76, .size = 16, .width = layout.size.x - 40, .colour = GOLD});
        draw_choices(room, ctx, &layout);
    } else if (is_inviting(ctx)) {
        draw_invitation(room, ctx, &layout);
    } else {
        const bool waits = ctx->online->peer.state != PEER_OUT;
        gfx_sprite(ctx->gfx, "shell/emblem",
                   (Sprite){.x = x,
                            .y = layout.size.y * 0.38F -
                                 (waits ? 14 * arch(fmodf(scene_time(ctx), 50) / 50) : 0),
                            .width = 110});
        text_draw(ctx->gfx, situation(ctx).text,
                  (Text){.x = x,
                         .y = layout.size.y * 0.38F + 100,
                         .size = 20,
                         .width = layout.size.x - 50,
                         .lines = 3,
                         .colour = GOLD});
    }
    gfx_pop(ctx->gfx);
}

const SceneType room_scene = {.name = "room",
                              .size = sizeof(Room),
                              .overlay = true,
                              .enter = enter,
                              .tick = tick,
                              .draw = draw};

static Next tick_leaving(void *self, Context *ctx) {
    static const QuestionText text = {
        .title = "shell.leave_room", .safe = "shell.stay", .dangerous = "shell.quit"};
    const Answer answer = question_ask(self, ctx, &text);
    if (answer == ANSWER_DANGEROUS) {
        online_leave(ctx->online);
        return go_to(ctx->base, TRANSITION_FADE);
    }
    return answer == ANSWER_SAFE ? CLOSE : STAY;
}

const SceneType leave_room_scene = {QUESTION_SCENE("leave-room", tick_leaving)};

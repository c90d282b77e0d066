// The room's dialog: the invitation while the host is alone, and then the choice of what to play.
#include "engine/motion.h"
#include "platform/platform.h"
#include "shell/notices.h"
#include "shell/online/online.h"
#include "shell/play/party.h"
#include "shell/play/play.h"
#include "shell/settings/lock.h"
#include "shell/widgets/dialog.h"
#include "shell/widgets/qr_code.h"
#include "shell/widgets/question.h"

enum { MOST_CHOICES = 12 };

typedef struct Choice {
    const Game *game; // NULL for a cup.
    const char *mode;
} Choice;

typedef struct Room {
    Choice choices[MOST_CHOICES + 1]; // The modes, and then the cup.
    int choice_count;
    QrCode qr_code;
    bool shows_choices, shows_free_seat;
} Room;

// An encore is reached from its campaign's map, and the day's level is played against a table.
static bool is_for_a_room(Mode mode) {
    return mode.max_players >= HOMES && !mode.rounds && mode.making == MADE_STOCK &&
           !mode.is_encore && !mode.compose;
}

static void enter(void *self, Context *ctx) {
    Room *room = self;
    for (const Game *const *game = ctx->games; *game; game++) {
        for (int i = 0; i < rules_mode_count((*game)->rules) && room->choice_count < MOST_CHOICES;
             i++) {
            const Mode mode = rules_mode((*game)->rules, i);
            if (is_for_a_room(mode) &&
                (!lock_only_game(ctx->lock) || lock_only_game(ctx->lock) == *game)) {
                room->choices[room->choice_count++] = (Choice){.game = *game, .mode = mode.name};
            }
        }
    }
    if (party_is_offered(ctx)) {
        room->choices[room->choice_count++] = (Choice){0};
    }
}

static Next start(Context *ctx, Choice choice) {
    ctx->online->first_game = NULL;
    if (!choice.game) {
        const PartyRequest request = {.is_for_room = true};
        return WITH(go_to(&cup_scene, TRANSITION_FADE), request);
    }
    ctx->online->due_game = choice.game;
    const PlayRequest request = {.mode = choice.mode, .seats = seats_first(HOMES)};
    return WITH(go_to(&arrival_scene, TRANSITION_FADE), request);
}

static bool is_inviting(const Context *ctx) {
    const Peer *peer = &ctx->online->peer;
    return peer->has_been_in && peer->state != PEER_OUT && peer->role == ROLE_HOST &&
           !online_can_host(ctx->online);
}

static bool was_turned_away(const Context *ctx) {
    const Peer *peer = &ctx->online->peer;
    return ctx->online->in_room && peer->state == PEER_OUT && !peer->has_been_in &&
           !peer->makes_room;
}

static void draw_qr_code(const void *self, Context *ctx, const UiNode *node) {
    qr_code_draw(&((const Room *)self)->qr_code, ctx->gfx, node->rect);
}

static Phrase spaced_code(const Context *ctx) {
    const char *digits = ctx->online->peer.code.digits;
    return phrase("%.4s %s", digits, digits + ROOM_CODE_DIGITS / 2);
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
    } else if (peer_sees_free_seat(peer)) {
        key = "shell.seat_is_free";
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

static void draw_choice(const void *self, Context *ctx, const UiNode *node) {
    const Choice choice = ((const Room *)self)->choices[node->item.number - 1];
    const Game *game = choice.game;
    const Rect rect = node->rect;
    const float width = fminf(rect.w - 8, (rect.h - 40) * 11 / 7);
    const Point at = {rect_centre(rect).x, rect.y + (rect.h - 34) / 2};
    gfx_fill(ctx->gfx, rect, colour_mix(0x38277aff, NEON_PINK, node->glow));
    Sprite picture = {.x = at.x, .y = at.y, .width = width, .grow = -0.06F * node->push};
    if (game && game->levels) {
        gfx_sprite(ctx->gfx, phrase("%s/mode-%s", game->rules->id, choice.mode).text, picture);
    } else {
        picture.width /= game ? 3 : 2;
        gfx_sprite(ctx->gfx, game ? phrase("%s/cabinet", game->rules->id).text : "shell/cup",
                   picture);
    }
    text_draw(ctx->gfx, node->item.text,
              (Text){.x = at.x, .y = rect.y + rect.h - 26, .size = 15, .width = rect.w - 8});
    text_draw(ctx->gfx, game ? game->title : "",
              (Text){.x = at.x,
                     .y = rect.y + rect.h - 10,
                     .size = 12,
                     .width = rect.w - 6,
                     .colour = LILAC,
                     .unchecked = true});
}

static Next declare_choices(const Room *room, Context *ctx) {
    static const Skin skin = {.draw = draw_choice, .sound = "shell/coin"};
    const Online *online = ctx->online;
    Next next = STAY;
    ui_text(ctx->ui, (UiItem){.id = "situation", .label = situation(ctx).text, .skin = &gold_skin});
    ui_open(ctx->ui, (UiItem){.columns = ui_is_wide(ctx->ui) ? 4 : 2, .gap = DIALOG_GAP});
    for (int i = 0; i < room->choice_count; i++) {
        const Choice choice = room->choices[i];
        const char *title = choice.game ? choice.game->title : "Recreativa";
        const char *name =
            choice.game
                ? lang_text_or(&ctx->lang,
                               phrase("%s.%s", choice.game->rules->id, choice.mode).text, title)
                : tr(ctx, "shell.party");
        if (ui_button(ctx->ui,
                      (UiItem){.id = "choice",
                               .number = i + 1,
                               .label = phrase("%s: %s", title, name).text,
                               .text = name,
                               .skin = &skin,
                               .h = shell_space(ctx).h < (ui_is_wide(ctx->ui) ? 400.0F : 660.0F)
                                        ? 72.0F
                                        : 104.0F})) {
            next = start(ctx, choice);
        }
    }
    ui_close(ctx->ui);
    if (online->first_game && peer_hears(&online->peer, ROLE_GUEST)) {
        next = start(ctx, (Choice){.game = online->first_game, .mode = online->first_mode});
    }
    return next;
}

static void declare_invitation(Room *room, Context *ctx) {
    static const Skin words_skin = {.text = {.size = 16, .lines = 2}};
    static const Skin code_skin = {.text = {.size = 46, .colour = GOLD}, .h = 50};
    static const Skin link_skin = {
        .text = {.size = 14, .lines = 2, .colour = NEON_BLUE, .unchecked = true}};
    Ui *ui = ctx->ui;
    const Phrase link = online_link(ctx->online);
    qr_code_set(&room->qr_code, link.text);
    ui_open(ui, (UiItem){.flow = UI_ALONG, .gap = 16});
    ui_picture(ui, (UiItem){.draw = draw_qr_code, .w = 236, .h = 236});
    ui_open(ui, (UiItem){.gap = 6});
    ui_text(ui, (UiItem){NAMED(ctx, "shell.invitation"), .skin = &words_skin});
    ui_text(ui, (UiItem){.id = "code", .label = spaced_code(ctx).text, .skin = &code_skin});
    ui_text(ui, (UiItem){.id = "link", .label = link.text, .skin = &link_skin});
    ui_text(ui,
            (UiItem){.id = "situation",
                     .label = tr(ctx, ctx->online->peer.state == PEER_LIVE ? "shell.awaiting_friend"
                                                                           : "shell.reconnecting"),
                     .skin = &note_skin,
                     .h = 30,
                     .fade = 0.25F + 0.25F * wave((float)ctx->age, 90)});
    if (ui_button(ui, (UiItem){NAMED(ctx, "shell.send_link"), .icon = "🔗", .skin = &main_skin,
                               .w = 270}) &&
        platform_share(link.text) == SHARED_COPIED) {
        notice_show(ctx->notices, phrase("🔗 %s", tr(ctx, "shell.invitation_copied")).text);
    }
    ui_close(ui);
    ui_close(ui);
}

static void draw_emblem(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const float hop =
        ctx->online->peer.state != PEER_OUT ? 14 * arch(fmodf(scene_time(ctx), 50) / 50) : 0;
    gfx_sprite(ctx->gfx, "shell/emblem",
               (Sprite){.x = rect_centre(node->rect).x,
                        .y = rect_centre(node->rect).y + 7 - hop,
                        .width = 110});
}

static Next declare_wait(Context *ctx) {
    static const Skin skin = {.text = {.size = 20, .lines = 3, .colour = GOLD}};
    ui_picture(ctx->ui, (UiItem){.draw = draw_emblem, .h = 124});
    ui_text(ctx->ui, (UiItem){.id = "situation", .label = situation(ctx).text, .skin = &skin});
    if (peer_sees_free_seat(&ctx->online->peer) &&
        ui_button(ctx->ui, (UiItem){NAMED(ctx, "shell.take_seat"), .icon = "▶", .skin = &main_skin,
                                    .w = 290, .is_first = true})) {
        peer_ask_for_seat(&ctx->online->peer);
    }
    if (!was_turned_away(ctx) ||
        !ui_button(ctx->ui, (UiItem){NAMED(ctx, "shell.check_code"), .icon = "⌨",
                                     .skin = &main_skin, .w = 290})) {
        return STAY;
    }
    const RoomCode code = ctx->online->peer.code;
    online_leave(ctx->online);
    Next next = WITH(open_overlay(&code_scene), code);
    next.after_closing = true;
    return next;
}

// The two homes have four seats between them.
static Next declare_company(Context *ctx) {
    Peer *peer = &ctx->online->peer;
    const int most = MAX_PLAYERS - int_max(1, peer->notes[peer->role == ROLE_HOST].company);
    const int company = int_clamp(peer->own_note.company, 1, most);
    ui_open(ctx->ui, (UiItem){.flow = UI_ROW, .gap = DIALOG_GAP});
    const int way = ui_list(
        ctx->ui, (UiItem){NAMED(ctx, "shell.company"),
                          .value = lang_count(&ctx->lang, "shell.company_here", company).text,
                          .skin = &stepper_skin, .w = 250});
    const bool wants_phones =
        party_can_have_phones(ctx) &&
        ui_button(ctx->ui, (UiItem){NAMED(ctx, "shell.phones"), .text = "📱", .skin = &icon_skin});
    ui_close(ctx->ui);
    if (way) {
        peer->own_note.company = (company - 1 + way + most) % most + 1;
    }
    if (way && peer->own_note.company > 1) {
        notice_say(ctx->notices, "shell.company_needs");
    }
    return wants_phones ? open_overlay(&phones_scene) : STAY;
}

static Next tick(void *self, Context *ctx) {
    Room *room = self;
    const Online *online = ctx->online;
    const bool has_code = online->peer.has_been_in && !is_inviting(ctx);
    Next next = STAY;
    if (ctx->age > 0 && (room->shows_choices != online_can_host(online) ||
                         room->shows_free_seat != peer_sees_free_seat(&online->peer))) {
        input_interrupt(&ctx->input); // It is another screen now.
    }
    room->shows_free_seat = peer_sees_free_seat(&online->peer);
    room->shows_choices = online_can_host(online);

    dialog_open(ctx, ui_is_wide(ctx->ui) ? 580 : 318);
    const bool is_closed =
        dialog_header(ctx, has_code ? phrase("👥 %s", spaced_code(ctx).text).text
                                    : tr(ctx, is_inviting(ctx) ? "shell.invite" : "shell.online"));
    if (room->shows_choices) {
        next = declare_choices(room, ctx);
    } else if (is_inviting(ctx)) {
        declare_invitation(room, ctx);
    } else {
        next = declare_wait(ctx);
    }
    if (has_code && online->peer.state == PEER_LIVE && online->peer.role != ROLE_WATCHER) {
        next = next_or(declare_company(ctx), next);
    }
    ui_close(ctx->ui);
    if (!is_closed) {
        return next;
    }
    if (online->peer.has_been_in && online->peer.state != PEER_OUT) {
        return open_overlay(&leave_room_scene);
    }
    online_leave(ctx->online);
    return CLOSE;
}

const SceneType room_scene = {
    .name = "room", .size = sizeof(Room), .overlay = true, .enter = enter, .tick = tick};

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

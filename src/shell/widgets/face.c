#include "shell/widgets/face.h"

#include "engine/video/frame.h"
#include "shell/play/play.h"
#include "shell/players/seats.h"

// A picture that is not here, or has yet to be fetched, gives way to the name's first letter.
void face_draw(Gfx *gfx, const PlayerRecord *player, Point at, float side) {
    const Rect disc = rect_around(at.x, at.y, side, side);
    const Picture *picture =
        player->name[0] ? assets_optional_picture(gfx->assets, player->face) : NULL;
    const Colour colour = player->name[0] ? (Colour)player->colour << 8 | 0xff : 0x4a3a90ff;
    gfx_sprite(gfx, "shell/disc", (Sprite){.x = at.x, .y = at.y, .width = disc.w, .tint = colour});
    if (picture) {
        gfx_picture(gfx, picture,
                    (Sprite){.x = at.x,
                             .y = at.y,
                             .width = 0.84F * side * fminf(1, picture->width / picture->height)});
    } else {
        const char *second = player->name;
        SDL_StepUTF8(&second, NULL);
        text_draw(gfx,
                  player->name[0] ? phrase("%.*s", (int)(second - player->name), player->name).text
                                  : "👤",
                  (Text){.x = at.x, .y = at.y, .size = side / 2});
    }
    if (player->help.assists || player->help.slowing) {
        text_draw(gfx, player->help.assists & ASSIST_PEQUES ? "🐣" : ASSIST_MARK,
                  (Text){.x = at.x + 0.38F * side,
                         .y = at.y + 0.34F * side,
                         .size = 0.34F * side,
                         .colour = GOLD,
                         .outline = INDIGO});
    }
}

Phrase face_name(const Context *ctx, const PlayerRecord *player) {
    return phrase("%s", player->name[0]
                            ? player->name
                            : tr(ctx, player->player[0] ? "shell.no_name" : "shell.guest"));
}

// Its item's number is that of a seat, or 0 for the current player.
static void draw_chip(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const int seat = node->item.number - 1;
    const PlayerRecord player =
        seat < 0 ? players_current(ctx->players) : seats_player(ctx->players, seat);
    const Rect rect = node->rect;
    face_draw(ctx->gfx, &player, (Point){rect.x + rect.h / 2, rect.y + rect.h / 2}, rect.h - 5);
    if (rect.w > rect.h) {
        text_draw(ctx->gfx, player.name,
                  (Text){.x = rect.x + (rect.h + rect.w - 10) / 2,
                         .y = rect_centre(rect).y,
                         .size = 17,
                         .width = rect.w - rect.h - 12,
                         .unchecked = true});
    }
}

static const Skin skin = {.panel = "shell/chip", .draw = draw_chip, .w = CHIP_SIZE, .h = CHIP_SIZE};

Next face_button(Context *ctx, UiItem item) {
    const PlayerRecord player = players_current(ctx->players);
    item.id = "players";
    item.label = tr(ctx, "shell.players");
    item.value = player.name;
    item.skin = &skin;
    item.w = player.name[0] ? item.w : 0;
    return ui_button(ctx->ui, item) ? open_overlay(&players_scene) : STAY;
}

void face_seats(Context *ctx) {
    static const Skin plain_skin = {.draw = draw_chip, .w = 40, .h = 40};
    const int32_t seats = seats_played_here(ctx->players, ctx->play.match);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const PlayerRecord player = seats_player(ctx->players, seat);
        if ((seats >> seat & 1) && player.name[0]) {
            ui_picture(ctx->ui, (UiItem){.id = "seat",
                                         .number = seat + 1,
                                         .label = player.name,
                                         .skin = &plain_skin});
        }
    }
}

static int32_t shown_seats(const Context *ctx) {
    const Match *match = play_finished_match(ctx);
    const int32_t seats = match && match->terms.earns ? seats_played_here(ctx->players, match) : 0;
    bool has_name = players_current(ctx->players).name[0];
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        has_name |= (seats >> seat & 1) && seats_player(ctx->players, seat).name[0];
    }
    return has_name ? seats : 0;
}

int face_seat_count(const Context *ctx) {
    return seats_count(shown_seats(ctx));
}

Next face_seat_buttons(Context *ctx, UiItem item) {
    const int32_t seats = shown_seats(ctx);
    Next next = STAY;
    item.id = "played";
    item.skin = &skin;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (!(seats >> seat & 1)) {
            continue;
        }
        const PlayerRecord player = seats_player(ctx->players, seat);
        const Phrase label =
            phrase_with(tr(ctx, "shell.was_it"), "{name}", face_name(ctx, &player).text);
        const SeatRequest request = {.seat = seat, .is_after_run = true};
        item.number = seat + 1;
        item.label = label.text;
        if (ui_button(ctx->ui, item)) {
            next = WITH(open_overlay(&players_scene), request);
        }
    }
    return next;
}

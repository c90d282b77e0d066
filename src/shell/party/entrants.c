#include "shell/party/entrants.h"

#include "shell/match/round_view.h"
#include "shell/play/prompts.h"
#include "shell/players/players.h"

static PlayerRecord player_of(const Context *ctx, const Entrant *entrant) {
    const PlayerRecord player = players_get(ctx->players, entrant->player);
    return player.removed ? (PlayerRecord){0} : player;
}

Phrase entrant_name(const Context *ctx, const Entrant *entrant) {
    const PlayerRecord player = player_of(ctx, entrant);
    if (player.name[0]) {
        return phrase("%s", player.name);
    }
    return entrant->face ? phrase("%s", tr(ctx, phrase("shell.face_%d", (int)entrant->face).text))
                         : lang_count(&ctx->lang, "shell.bot_name", entrant->device + 1);
}

const char *entrant_picture(const Entrant *entrant) {
    static const char *const pictures[] = {"shell/face-bot", "shell/face1", "shell/face2",
                                           "shell/face3",    "shell/face4", "shell/face5",
                                           "shell/face6",    "shell/face7", "shell/face8"};
    return pictures[entrant->face];
}

void entrant_draw(Context *ctx, const Entrant *entrant, int seat, Point at, float side) {
    const float fade = entrant_is_away(ctx, entrant) ? 0.6F : 0;
    gfx_sprite(ctx->gfx, "shell/disc",
               (Sprite){.x = at.x,
                        .y = at.y,
                        .width = side,
                        .fade = fade,
                        .tint = seat == NO_SEAT ? 0x6a58b8ff : seat_colours[seat]});
    gfx_sprite(ctx->gfx, entrant_picture(entrant),
               (Sprite){.x = at.x, .y = at.y, .width = 0.8F * side, .fade = fade});
    if (seat != NO_SEAT) {
        round_draw_mark(ctx->gfx, seat, (Point){at.x + 0.36F * side, at.y + 0.34F * side},
                        0.42F * side);
    }
}

const char *entrant_icon(const Context *ctx, const Entrant *entrant) {
    static const char *const icons[CONTROLLER_KINDS] = {
        [BY_KEYS] = "⌨", [BY_POINTER] = "🖱", [BY_PAD] = "🎮",     [BY_PHONE] = "📱",
        [BY_ANY] = "⌂",  [BY_BOT] = "🤖",     [BY_FAR_HOME] = "🌐"};
    const bool has_fingers =
        ctx->input.device == DEVICE_TOUCH || ctx->host.first_device == DEVICE_TOUCH;
    return entrant->kind == BY_POINTER && has_fingers ? "📲" : icons[entrant->kind];
}

const char *entrant_controller(const Context *ctx, const Entrant *entrant) {
    static const char *const keys[CONTROLLER_KINDS] = {[BY_KEYS] = "shell.keyboard",
                                                       [BY_POINTER] = "shell.by_pointer",
                                                       [BY_PAD] = "shell.by_pad",
                                                       [BY_PHONE] = "shell.by_phone"};
    return keys[entrant->kind] ? tr(ctx, keys[entrant->kind]) : "";
}

static Pad *pad_of(const Context *ctx, const Entrant *entrant) {
    Pad *pad = entrant->kind == BY_PAD ? &ctx->phones->input->pads.list[entrant->device] : NULL;
    if (entrant->kind == BY_PHONE) {
        return phones_pad(ctx->phones, entrant->device);
    }
    return pad && pad->id && !pad->is_phone ? pad : NULL;
}

bool entrant_is_little(const Context *ctx, const Entrant *entrant) {
    return ((entrant->assists | player_of(ctx, entrant).help.assists) & ASSIST_PEQUES) != 0;
}

bool entrant_is_away(const Context *ctx, const Entrant *entrant) {
    return entrant->kind == BY_PHONE ? !phones_is_present(ctx->phones, entrant->device)
                                     : entrant->kind == BY_PAD && !pad_of(ctx, entrant);
}

void entrants_seat_devices(Context *ctx, const Lineup *lineup) {
    const Cup *cup = &ctx->cup->cup;
    Input *input = &ctx->input;
    int32_t undealt = 0;
    input_lend_seats(input);
    input_lend_keyboard(input, cup_find(cup, BY_KEYS, 1) != NO_ENTRANT &&
                                   input->chosen_layout == LAYOUT_SOLO);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const Entrant *entrant = lineup->entrants[seat] == NO_ENTRANT
                                     ? &(Entrant){.kind = BY_BOT}
                                     : &cup->entrants[lineup->entrants[seat]];
        Pad *pad = pad_of(ctx, entrant);
        if (pad) {
            pad->seat = seat;
        } else if (entrant->kind == BY_KEYS) {
            input->key_seats[entrant->device] = seat;
        }
        undealt |= (entrant->kind == BY_ANY) << seat;
    }
    if (undealt) {
        input_deal_seats(input, undealt & lineup->seats, prompts_have_keyboard(ctx));
    }
}

// In a cup that is going, a latecomer takes over from a bot if there is one.
bool entrants_take_in_phones(Context *ctx) {
    Cup *cup = &ctx->cup->cup;
    bool has_come = false;
    for (int face = 1; face <= PHONE_FACES; face++) {
        if (!phones_is_present(ctx->phones, face) || cup_find(cup, BY_PHONE, face) != NO_ENTRANT ||
            !cup_add(cup, (Entrant){.kind = BY_PHONE, .device = face, .face = face})) {
            continue;
        }
        has_come = true;
        for (Entrant *bot = cup->entrants; bot < cup->entrants + cup->entrant_count; bot++) {
            if (bot->kind == BY_BOT) {
                *bot = (Entrant){
                    .kind = BY_PHONE, .device = face, .face = face, .points = bot->points};
                cup->entrant_count--;
                break;
            }
        }
    }
    if (has_come) {
        audio_play(ctx->audio, "shell/coin");
        party_keep(ctx);
    }
    return has_come;
}

Next entrants_miss_phones(Context *ctx) {
    if (!ctx->cup->misses_phones || ctx->covered) {
        return STAY;
    }
    ctx->cup->misses_phones = false;
    return party_can_have_phones(ctx) && !lock_is_on(ctx->lock) ? open_overlay(&phones_scene)
                                                                : STAY;
}

void party_draw_stage(const void *self, Context *ctx) {
    (void)self;
    const Rect window = ctx->screen.bounds;
    const float scale = fmaxf(window.w / 1600, window.h / 900);
    gfx_backdrop(ctx->gfx, "shell/stage",
                 rect_around(window.w / 2, window.h / 2, 1600 * scale, 900 * scale), 0xc0b8d0ff);
}

void party_draw_tile(Context *ctx, Rect place, float glow, float fade) {
    gfx_push(ctx->gfx, space_zoom(rect_grown(place, 2 * glow), 0.5F));
    gfx_panel(ctx->gfx, "shell/step", (Rect){0, 0, 2 * place.w + 8 * glow, 2 * place.h + 8 * glow},
              0, colour_alpha(colour_mix(0x4a3a98ff, NEON_PINK, 0.8F * glow), 1 - fade));
    gfx_pop(ctx->gfx);
}

void party_open_sheet(Context *ctx, float width) {
    const Rect room = ctx->screen.safe;
    const float margin = fminf(room.w, room.h) > 500 ? 0.04F * fminf(room.w, room.h) : 0;
    ui_open_sheet(
        ctx->ui, (UiItem){.w = width, .gap = 5},
        (UiFit){.area = margin > 0 ? rect_grown(room, -margin) : (Rect){0}, .most_scale = 8});
}

Media party_media(const Context *ctx, const Lineup *lineup) {
    Media media = media_of(ctx);
    for (int seat = 0; seat < MAX_PLAYERS && lineup; seat++) {
        const int entrant = lineup->entrants[seat];
        media.faces[seat] = entrant_picture(
            entrant == NO_ENTRANT ? &(Entrant){0} : &ctx->cup->cup.entrants[entrant]);
    }
    return media;
}

void party_draw_window(Context *ctx, const Match *match, const Lineup *lineup, Rect place) {
    const Media media = party_media(ctx, lineup);
    gfx_fill(ctx->gfx, place, GOLD);
    place = rect_grown(place, -2);
    gfx_push(ctx->gfx, (Space){.scale = 1});
    gfx_clip(ctx->gfx, place);
    round_view_draw(match, &media, place);
    gfx_pop(ctx->gfx);
}

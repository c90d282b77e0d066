// The cup's first screen, where people gather.
#include "engine/motion.h"
#include "shell/launch.h"
#include "shell/party/entrants.h"
#include "shell/play/prompts.h"
#include "shell/players/players.h"
#include "shell/widgets/dialog.h"
#include "shell/widgets/qr_code.h"

typedef struct Gathering {
    PartyRequest request;
    QrCode code;
    float hops[MOST_ENTRANTS]; // From 1, as an entrant comes or presses something, down to 0.
    int known_count;
    bool has_begun;
} Gathering;

static void enter(void *self, Context *ctx) {
    Gathering *gathering = self;
    KeptCup *kept = ctx->cup;
    if (!cup_is_going(&kept->cup) || kept->is_passing) {
        cup_clear(&kept->cup);
        kept->cup.length = int_max(kept->cup.length, CUP_STEP);
        const bool is_launched = ctx->launch->scene == &party_scene && ctx->lock->opened_on;
        kept->only_game = is_launched ? ctx->game : gathering->request.only_game;
        kept->is_passing = false;
    }
    gathering->known_count = kept->cup.entrant_count;
    if (!ctx->host.serves_house && party_can_have_phones(ctx) && !lock_is_on(ctx->lock)) {
        party_ask_for_phones(ctx);
    }
    audio_music(ctx->audio, "shell/party");
}

// With no phone, there is nothing to go on listening for.
static void leave(void *self, Context *ctx) {
    (void)self;
    input_return_seats(&ctx->input);
    if (ctx->phones->is_on && phones_count(ctx->phones) == 0) {
        phones_stop(ctx->phones);
    }
}

// The first who is not on a phone is the device's current player.
static void add(Context *ctx, ControllerKind kind, int32_t device) {
    Cup *cup = &ctx->cup->cup;
    Entrant entrant = {.kind = (int32_t)kind, .device = device};
    bool is_first = kind != BY_PHONE;
    SDL_strlcpy(entrant.player, players_current(ctx->players).player, RECORD_ID_SIZE);
    for (int i = 0; i < cup->entrant_count; i++) {
        is_first &= SDL_strcmp(cup->entrants[i].player, entrant.player) != 0;
    }
    if (!is_first) {
        entrant.player[0] = '\0';
    }
    audio_play(ctx->audio, cup_add(cup, entrant) ? "shell/coin" : "shell/deny");
}

// A third at the keyboard takes turns with the first.
static void add_at_keyboard(Context *ctx) {
    const Cup *cup = &ctx->cup->cup;
    int count = 0;
    for (int i = 0; i < cup->entrant_count; i++) {
        count += cup->entrants[i].kind == BY_KEYS;
    }
    add(ctx, BY_KEYS, cup_find(cup, BY_KEYS, 0) == NO_ENTRANT ? 0 : count % KEYBOARD_SEATS);
}

// One more person, on whatever has just been pressed.
static void add_on_device_in_use(Context *ctx) {
    const Input *input = &ctx->input;
    for (int face = 1; face <= PHONE_FACES; face++) {
        if (phones_pad(ctx->phones, face) && phones_pad(ctx->phones, face)->fresh) {
            add(ctx, BY_PHONE, face);
            return;
        }
    }
    for (int i = 0; i < MAX_PADS; i++) {
        if (input->pads.list[i].fresh) {
            add(ctx, BY_PAD, i);
            return;
        }
    }
    if (input_is_pointing(input)) {
        add(ctx, BY_POINTER, 0);
    } else {
        add_at_keyboard(ctx);
    }
}

// Returns whether a pad has just come in, so that its press is to do nothing else.
static bool follow_devices(Context *ctx) {
    Cup *cup = &ctx->cup->cup;
    bool has_come = false;
    for (int i = cup->entrant_count - 1; i >= 0; i--) {
        const Entrant *entrant = &cup->entrants[i];
        if (entrant->kind == BY_PHONE ? !phones_pad(ctx->phones, entrant->device)
                                      : entrant_is_away(ctx, entrant)) {
            cup_remove(cup, i);
        }
    }
    entrants_take_in_phones(ctx);
    for (int i = 0; i < MAX_PADS; i++) {
        const Pad *pad = &ctx->input.pads.list[i];
        const bool goes_back = (ctx->input.actions & ACTION_BACK) != 0;
        if (pad->fresh && !pad->is_phone && !goes_back && cup_find(cup, BY_PAD, i) == NO_ENTRANT) {
            add(ctx, BY_PAD, i);
            has_come = true;
        }
    }
    return has_come;
}

// The first four are shown in the seats that they will usually have.
static Lineup usual_lineup(const Cup *cup) {
    Lineup lineup = {.seats = ALL_SEATS};
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        lineup.entrants[seat] = seat < cup->entrant_count ? seat : NO_ENTRANT;
    }
    return lineup;
}

static void follow_hops(Gathering *gathering, Context *ctx) {
    const Cup *cup = &ctx->cup->cup;
    const Lineup lineup = usual_lineup(cup);
    for (int i = 0; i < MOST_ENTRANTS; i++) {
        const bool stirs =
            i >= gathering->known_count || (i < MAX_PLAYERS && ctx->input.pressed.buttons[i]);
        gathering->hops[i] =
            stirs && i < cup->entrant_count ? 1 : fmaxf(0, gathering->hops[i] - 0.05F);
    }
    gathering->known_count = cup->entrant_count;
    entrants_seat_devices(ctx, &lineup);
    input_lend_keyboard(&ctx->input, false); // The arrows and Enter still work the menu.
}

static void draw_code(const void *self, Context *ctx, const UiNode *node) {
    qr_code_draw(&((const Gathering *)self)->code, ctx->gfx, node->rect);
}

static void draw_tile(const void *self, Context *ctx, const UiNode *node) {
    const Cup *cup = &ctx->cup->cup;
    const int index = node->item.number - 1;
    const Point at = {rect_centre(node->rect).x, node->rect.y + 30};
    const bool has_seat = index < MAX_PLAYERS && !cup_has_one_controller(cup);
    party_draw_tile(ctx, node->rect, node->glow, index < cup->entrant_count ? 0 : 0.65F);
    if (index >= cup->entrant_count) {

        gfx_sprite(ctx->gfx, "shell/face-bot",
                   (Sprite){.x = at.x,
                            .y = at.y + 8,
                            .width = 40,
                            .fade = has_seat && !cup->lacks_bots ? 0.45F : 1});
        return;
    }
    const Entrant *entrant = &cup->entrants[index];
    const float hop = 10 * arch(((const Gathering *)self)->hops[index]);
    entrant_draw(ctx, entrant, has_seat ? index : NO_SEAT, (Point){at.x, at.y - hop}, 48);
    text_draw(ctx->gfx, entrant_icon(ctx, entrant),
              (Text){.x = node->rect.x + 14, .y = node->rect.y + 14, .size = 13, .colour = LILAC});
    if (entrant_is_little(ctx, entrant)) {
        text_draw(ctx->gfx, "🐣",
                  (Text){.x = node->rect.x + node->rect.w - 14,
                         .y = node->rect.y + 14,
                         .size = 14,
                         .colour = GOLD});
    }
    text_draw(
        ctx->gfx, node->item.label,
        (Text){
            .x = at.x, .y = at.y + 34, .size = 13, .width = node->rect.w - 10, .unchecked = true});
}

static Next declare_tiles(Context *ctx) {
    static const Skin skin = {.draw = draw_tile, .h = 76};
    const Cup *cup = &ctx->cup->cup;
    Next next = STAY;
    ui_open(ctx->ui, (UiItem){.columns = 4, .gap = 4});
    for (int i = 0; i < MOST_ENTRANTS; i++) {
        if (i >= cup->entrant_count) {
            ui_picture(ctx->ui, (UiItem){.number = i + 1, .draw = draw_tile, .h = skin.h});
        } else if (ui_button(ctx->ui, (UiItem){.id = "entrant",
                                               .number = i + 1,
                                               .label = entrant_name(ctx, &cup->entrants[i]).text,
                                               .value = entrant_controller(ctx, &cup->entrants[i]),
                                               .skin = &skin})) {
            next = WITH(open_overlay(&entrant_scene), i);
        }
    }
    ui_close(ctx->ui);
    return next;
}

static void declare_adding(Context *ctx, bool is_heeded) {
    Cup *cup = &ctx->cup->cup;
    Ui *ui = ctx->ui;
    const bool has_keys = prompts_have_keyboard(ctx);
    const bool has_pointer = !ctx->host.fills_screen || input_is_pointing(&ctx->input);
    ui_open(ui, (UiItem){.flow = UI_ROW, .gap = 4});
    if (has_keys &&
        ui_button(ui,
                  (UiItem){NAMED(ctx, "shell.add_at_keys"), .text = "+ ⌨", .skin = &chip_skin}) &&
        is_heeded) {
        add_at_keyboard(ctx);
    }
    const Phrase pointer = phrase("+ %s", entrant_icon(ctx, &(Entrant){.kind = BY_POINTER}));
    if (has_pointer &&
        ui_button(ui, (UiItem){NAMED(ctx, "shell.add_at_pointer"), .text = pointer.text,
                               .skin = &chip_skin}) &&
        is_heeded) {
        add(ctx, BY_POINTER, 0);
    }
    if (pads_any(&ctx->input.pads) &&
        ui_button(ui,
                  (UiItem){NAMED(ctx, "shell.add_sharer"), .text = "+ 👥", .skin = &chip_skin}) &&
        is_heeded) {
        add_on_device_in_use(ctx);
    }
    if (ui_switch(ui,
                  (UiItem){NAMED(ctx, "shell.fill_with_bots"),
                           .text = cup->lacks_bots ? "🤖 ✖" : "🤖 ✓", .skin = &chip_skin},
                  !cup->lacks_bots) &&
        is_heeded) {
        cup->lacks_bots = !cup->lacks_bots;
    }
    ui_close(ui);
}

static Next declare_start(Gathering *gathering, Context *ctx, bool is_heeded) {
    Cup *cup = &ctx->cup->cup;
    Ui *ui = ctx->ui;
    ui_open(ui, (UiItem){.flow = ui_is_wide(ui) ? UI_ROW : UI_COLUMN, .gap = 6});
    const int way =
        ui_list(ui, (UiItem){NAMED(ctx, "shell.cup_length"),
                             .value = lang_count(&ctx->lang, "shell.rounds_won", cup->length).text,
                             .skin = &stepper_skin, .w = 200});
    const bool starts = ui_button(
        ui, (UiItem){NAMED(ctx, "shell.play"), .icon = "🏆", .skin = &main_skin, .is_first = true});
    ui_close(ui);
    cup->length = (cup->length - 1 + way * CUP_STEP + LONGEST_CUP) % LONGEST_CUP + 1;
    if (!starts || !is_heeded) {
        return STAY;
    }
    if (cup->entrant_count == 0) {
        add_on_device_in_use(ctx);
    }
    party_begin(ctx);
    gathering->has_begun = true;
    return go_to(&cup_scene, TRANSITION_FADE);
}

static const char *advice_key(const Cup *cup) {
    if (cup_has_one_controller(cup)) {
        return "shell.party_passed";
    }
    return cup->entrant_count > MAX_PLAYERS ? "shell.party_turns" : "shell.party_join";
}

static Next declare_header(Context *ctx) {
    static const Skin skin = {.panel = "shell/pill", .tint = 0x1b1040e0};
    static const Skin advice_skin = {.text = {.size = 13, .colour = LILAC}, .h = 15};
    Ui *ui = ctx->ui;
    const Game *only_game = ctx->cup->only_game;
    Next next = STAY;
    ui_open(ui, (UiItem){.flow = UI_ROW, .gap = 4, .skin = &skin});
    if (ui_button(ui, (UiItem){NAMED(ctx, "shell.phones"), .text = "📱", .skin = &icon_skin,
                               .is_tool = true})) {
        next = open_overlay(&phones_scene);
    }
    ui_open(ui, (UiItem){.grows = true});
    ui_heading(ui, (UiItem){NAMED(ctx, "shell.party"), .icon = "🎉", .skin = &title_skin, .h = 27});
    ui_text(ui, (UiItem){.id = "advice",
                         .label = tr(ctx, advice_key(&ctx->cup->cup)),
                         .skin = &advice_skin});
    ui_close(ui);
    if (dialog_cross(ctx)) {
        next = go_to(only_game ? only_game->menu : &lobby_scene, TRANSITION_FADE);
    }
    ui_close(ui);
    return next;
}

static Next tick(void *self, Context *ctx) {
    Gathering *gathering = self;
    Ui *ui = ctx->ui;
    if (!party_is_offered(ctx)) {
        return go_to(&lobby_scene, TRANSITION_CUT);
    }
    if (cup_is_going(&ctx->cup->cup) && !gathering->has_begun && !ctx->covered) {
        return go_to(&cup_scene, TRANSITION_CUT);
    }
    const bool is_heeded = !follow_devices(ctx);
    follow_hops(gathering, ctx);
    party_open_sheet(ctx, ui_is_wide(ui) ? 612 : 312);
    Next next = declare_header(ctx);
    ui_open(ui, (UiItem){.flow = UI_ALONG, .gap = ui_is_wide(ui) ? 12 : 5});
    phones_declare_invitation(ctx, &gathering->code, draw_code, ui_is_wide(ui) ? 204 : 150);
    ui_open(ui, (UiItem){.gap = 5, .grows = true});
    next = next_or(next, declare_tiles(ctx));
    declare_adding(ctx, is_heeded);
    next = next_or(declare_start(gathering, ctx, is_heeded), next);
    ui_close(ui);
    ui_close(ui);
    ui_close(ui);
    return is_heeded ? next : STAY;
}

const SceneType party_scene = {.name = "party",
                               SCENE_STATE(Gathering, request),
                               .gameless = true,
                               .serves_any_game = true,
                               .enter = enter,
                               .tick = tick,
                               .draw = party_draw_stage,
                               .leave = leave};

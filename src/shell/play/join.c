#include "shell/play/join.h"

#include "shell/cabinet/coins.h"
#include "shell/online/online.h"
#include "shell/widgets/style.h"

enum { WIDTH = 400, HEIGHT = 330, MARGIN = 20, CAP_SIZE = 38, CAP_PITCH = 42 };
enum { ROWS_TOP = 112, ROW_PITCH = 84, BUTTON_WIDTH = 170, BUTTON_HEIGHT = 52 };
enum { DOUBLE_PRESS_TICKS = 30 };

bool join_lacks_controls(const Context *ctx) {
    return !ctx->online->in_room && !ctx->input.lone_player && ctx->input.layout == LAYOUT_SOLO &&
           !pads_any(&ctx->input.pads) && !(ctx->game->is_aimed && ctx->input.gun_seen[1]);
}

static SDL_Scancode shared_key(const Context *ctx, int seat, Control control) {
    return ctx->input.bindings[input_shared_layout(&ctx->input)].keys[seat][control];
}

bool join_is_asked_for(const Context *ctx) {
    const Input *input = &ctx->input;
    return join_lacks_controls(ctx) && input->keys_pressed[shared_key(ctx, 1, CONTROL_START)] &&
           !input->pressed.buttons[0] && !input->wants_text;
}

bool join_is_asked_for_in_run(Context *ctx) {
    return ctx->play.running && coins_admit_one(ctx->coins, join_is_asked_for(ctx)) &&
           join_lacks_controls(ctx);
}

int join_pointer_seat(const Context *ctx, int32_t seats, int index) {
    if (seats != 3) {
        return seats == 2;
    }
    if (index >= GUN_POINTER) {
        return index - GUN_POINTER;
    }
    const Pads *pads = &ctx->input.pads;
    if (index == MOUSE_POINTER || pads_seated(pads, 0) || pads_seated(pads, 1)) {
        return !pads_seated(pads, 1);
    }
    return ctx->input.pointers[index].start.x > rect_centre(ctx->screen.safe).x;
}

int32_t join_seats_pressing_start(const Context *ctx) {
    const Input *input = &ctx->input;
    int32_t seats = 0;
    for (int seat = 0; seat < MAX_PLAYERS && !input->keys_pressed[SDL_SCANCODE_RETURN]; seat++) {
        if (input->pressed.buttons[seat] & BUTTON_START) {
            seats |= 1 << seat;
        }
    }
    return seats;
}

Next join_during_run(unsigned buttons) {
    const JoinRequest request = {.buttons = buttons};
    return WITH(open_overlay(&join_scene), request);
}

bool join_tick(Context *ctx, int32_t seats, bool *asked, Next *next) {
    const bool agreed = *asked && !join_lacks_controls(ctx);
    *asked = !(seats & 2) && join_is_asked_for_in_run(ctx);
    *next = *asked ? join_during_run(ctx->game->buttons) : STAY;
    // On a pad, Start brings a player in; for one who is already in, it pauses.
    for (int seat = 0; seat < MAX_PLAYERS && ctx->input.device == DEVICE_PAD; seat++) {
        if ((seats >> seat & 1) && (ctx->input.pressed.buttons[seat] & BUTTON_START)) {
            *next = open_overlay(&pause_scene);
        }
    }
    return agreed;
}

Next join_and_play(Context *ctx, PlayRequest request, unsigned buttons) {
    const Mode mode = rules_mode(ctx->game->rules, play_chosen_mode(ctx, request.mode));
    const bool for_two = (mode.min_players > 1 || request.seats > 1) && !request.against_bot;
    if (!for_two || !join_lacks_controls(ctx) || ctx->input.device == DEVICE_TOUCH) {
        return play_go(ctx, request, TRANSITION_FADE);
    }
    const JoinRequest join = {.buttons = buttons, .then_plays = true, .play = request};
    return WITH(open_overlay(&join_scene), join);
}

typedef struct Join {
    JoinRequest request;
} Join;

// In a run, player 1 is still firing, and fire also confirms.
static void enter(void *self, Context *ctx) {
    if (!((const Join *)self)->request.then_plays) {
        stray_note_change(&ctx->stray, &ctx->input, ENDED_ROUND);
    }
}

static Next tick(void *self, Context *ctx) {
    static const Skin yes_skin = {.panel = "shell/button",
                                  .text = {.y = -1, .size = 18, .shadow = 0x40104060},
                                  .padding = 14};
    const JoinRequest *request = &((const Join *)self)->request;
    const float y = HEIGHT - BUTTON_HEIGHT - 26;
    ctx->ui->space = dialog_space(ctx, WIDTH, HEIGHT);
    const bool asked_again = ctx->age > DOUBLE_PRESS_TICKS && join_is_asked_for(ctx);
    const bool agreed = dialog_button(ctx, (Rect){MARGIN, y, BUTTON_WIDTH, BUTTON_HEIGHT},
                                      tr(ctx, "shell.join_yes"), &yes_skin);
    const bool declined =
        dialog_button(ctx, (Rect){WIDTH - MARGIN - BUTTON_WIDTH, y, BUTTON_WIDTH, BUTTON_HEIGHT},
                      tr(ctx, "shell.join_no"), &chip_skin);
    if (agreed || asked_again) {
        input_lend_keyboard(&ctx->input, LOAN_FOR_RUN);
        return request->then_plays ? play_go(ctx, request->play, TRANSITION_FADE) : CLOSE;
    }
    return declined || back_pressed(ctx) ? CLOSE : STAY;
}

// Each key has under it an arrow for the way that it moves or fires. Where another key already has
// the arrow that points up, the fire key has a spark.
static void draw_keys(Context *ctx, int seat, unsigned buttons) {
    static const struct {
        Control control;
        float turns; // Of the arrow, from straight up.
    } caps[] = {
        {.control = CONTROL_LEFT, .turns = -0.25F},     {.control = CONTROL_UP, .turns = 0},
        {.control = CONTROL_DOWN, .turns = 0.5F},       {.control = CONTROL_RIGHT, .turns = 0.25F},
        {.control = CONTROL_FIRE_LEFT, .turns = -0.1F}, {.control = CONTROL_FIRE, .turns = 0},
        {.control = CONTROL_FIRE_RIGHT, .turns = 0.1F},
    };
    Gfx *gfx = ctx->gfx;
    const float y = (float)(ROWS_TOP + seat * ROW_PITCH);
    int shown = 0;
    for (int i = 0; i < COUNT_OF(caps); i++) {
        shown += (control_meanings[caps[i].control].button & buttons) != 0;
    }
    float x = (float)(WIDTH - (shown - 1) * CAP_PITCH) / 2;
    text_draw(gfx, lang_count(&ctx->lang, "shell.player", seat + 1).text,
              (Text){.x = WIDTH / 2.0F, .y = y - 32, .size = 16, .colour = GOLD});
    for (int i = 0; i < COUNT_OF(caps); i++) {
        const unsigned button = control_meanings[caps[i].control].button;
        if (!(button & buttons)) {
            continue;
        }
        const Colour colour = button & BUTTONS_FIRE ? NEON_PINK : NEON_BLUE;
        gfx_panel(gfx, "shell/chip", rect_around(x, y, CAP_SIZE, CAP_SIZE), 0, WHITE);
        text_draw(gfx, keyboard_label(shared_key(ctx, seat, caps[i].control)),
                  (Text){.x = x, .y = y, .size = 18, .width = CAP_SIZE, .unchecked = true});
        const bool is_trigger = button == BUTTON_FIRE && (buttons & BUTTON_UP);
        gfx_sprite(
            gfx, is_trigger ? "shell/sparkles" : "shell/arrow-up",
            (Sprite){.x = x, .y = y + 29, .width = 16, .angle = caps[i].turns, .tint = colour});
        x += CAP_PITCH;
    }
}

static void draw(const void *self, Context *ctx) {
    const unsigned buttons = ((const Join *)self)->request.buttons;
    dialog_begin(ctx, dialog_space(ctx, WIDTH, HEIGHT), tr(ctx, "shell.join_title"));
    for (int seat = 0; seat < KEYBOARD_SEATS; seat++) {
        draw_keys(ctx, seat, buttons ? buttons : BUTTONS_ALL);
    }
    gfx_pop(ctx->gfx);
}

const SceneType join_scene = {.name = "join",
                              SCENE_STATE(Join, request),
                              .overlay = true,
                              .enter = enter,
                              .tick = tick,
                              .draw = draw};

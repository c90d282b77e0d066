// Shows two players their keys, before a keyboard that is set up for one is shared.
#include "shell/play/join.h"
#include "shell/widgets/dialog.h"

enum { CAP_SIZE = 38, CAP_PITCH = 42 };

// `turns` is of the arrow under the key, from straight up.
static const struct {
    Control control;
    float turns;
} caps[] = {
    {.control = CONTROL_LEFT, .turns = -0.25F},     {.control = CONTROL_UP, .turns = 0},
    {.control = CONTROL_DOWN, .turns = 0.5F},       {.control = CONTROL_RIGHT, .turns = 0.25F},
    {.control = CONTROL_FIRE_LEFT, .turns = -0.1F}, {.control = CONTROL_FIRE, .turns = 0},
    {.control = CONTROL_FIRE_RIGHT, .turns = 0.1F},
};

typedef struct Join {
    JoinRequest request;
} Join;

static unsigned used_buttons(const Join *join) {
    return join->request.buttons ? join->request.buttons : BUTTONS_ALL;
}

// Where another key already has the arrow that points up, the fire key has a spark.
static void draw_cap(const void *self, Context *ctx, const UiNode *node) {
    const int index = (node->item.number - 1) % COUNT_OF(caps);
    const unsigned button = control_meanings[caps[index].control].button;
    const bool is_trigger = button == BUTTON_FIRE && (used_buttons(self) & BUTTON_UP);
    const Point at = {rect_centre(node->rect).x, node->rect.y + CAP_SIZE / 2.0F};
    gfx_panel(ctx->gfx, "shell/chip", rect_around(at.x, at.y, CAP_SIZE, CAP_SIZE), 0, WHITE);
    text_draw(ctx->gfx, node->item.value,
              (Text){.x = at.x, .y = at.y, .size = 18, .width = CAP_SIZE, .unchecked = true});
    gfx_sprite(ctx->gfx, is_trigger ? "shell/sparkles" : "shell/arrow-up",
               (Sprite){.x = at.x,
                        .y = at.y + 29,
                        .width = 16,
                        .angle = caps[index].turns,
                        .tint = button & BUTTONS_FIRE ? NEON_PINK : NEON_BLUE});
}

static void declare_keys(const Join *join, Context *ctx, int seat) {
    Ui *ui = ctx->ui;
    ui_text(ui, (UiItem){.id = "player",
                         .number = seat + 1,
                         .label = lang_count(&ctx->lang, "shell.player", seat + 1).text,
                         .skin = &gold_skin,
                         .h = 18});
    ui_open(ui, (UiItem){.flow = UI_ROW});
    for (int i = 0; i < COUNT_OF(caps); i++) {
        const ControlMeaning *meaning = &control_meanings[caps[i].control];
        if (meaning->button & used_buttons(join)) {
            ui_text(ui,
                    (UiItem){.id = "key",
                             .number = seat * COUNT_OF(caps) + i + 1,
                             .label = tr(ctx, phrase("shell.control_%s", meaning->name).text),
                             .value = keyboard_label(join_shared_key(ctx, seat, caps[i].control)),
                             .draw = draw_cap,
                             .w = CAP_PITCH,
                             .h = 56});
        }
    }
    ui_close(ui);
}

static Next tick(void *self, Context *ctx) {
    const JoinRequest *request = &((const Join *)self)->request;
    Ui *ui = ctx->ui;
    dialog_open(ctx, 348);
    dialog_title(ctx, tr(ctx, "shell.join_title"));
    for (int seat = 0; seat < KEYBOARD_SEATS; seat++) {
        declare_keys(self, ctx, seat);
    }
    ui_open(ui, (UiItem){.flow = UI_ROW, .gap = 12});
    const bool agreed = ui_button(ui, (UiItem){NAMED(ctx, "shell.join_yes"), .skin = &main_skin});
    const bool declined = ui_button(ui, (UiItem){NAMED(ctx, "shell.join_no"), .skin = &chip_skin});
    ui_close(ui);
    ui_close(ui);
    if (agreed || join_is_asked_for(ctx)) {
        input_lend_keyboard(&ctx->input, true);
        return request->then_plays ? play_go(ctx, request->play, TRANSITION_FADE) : CLOSE;
    }
    return declined || back_pressed(ctx) ? CLOSE : STAY;
}

const SceneType join_scene = {
    .name = "join", SCENE_STATE(Join, request), .overlay = true, .tick = tick};

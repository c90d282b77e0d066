// The current player's name, face and colour, and the way to their assists and to removing them.
#include "shell/tables/name_dialog.h"
#include "shell/widgets/dialog.h"
#include "shell/widgets/face.h"
#include "shell/widgets/menu.h"

enum { FACE_COLUMNS = 6, FACE_SIDE = 50 };

typedef struct Editor {
    PlayerRecord player;
    Faces faces;
} Editor;

static void enter(void *self, Context *ctx) {
    *(Editor *)self =
        (Editor){.player = players_current(ctx->players), .faces = players_faces(ctx->players)};
}

// Its item's level is 1 if it is the player's choice.
static void draw_ring(Context *ctx, const UiNode *node, float side) {
    const Point at = rect_centre(node->rect);
    const float shown = fmaxf(node->level, node->glow);
    gfx_sprite(ctx->gfx, "shell/disc",
               (Sprite){.x = at.x,
                        .y = at.y,
                        .width = side + 8,
                        .tint = colour_mix(GOLD, WHITE, node->glow),
                        .fade = 1 - shown});
}

static void draw_face(const void *self, Context *ctx, const UiNode *node) {
    const Editor *editor = self;
    PlayerRecord model = {.name = "?",
                          .colour = node->item.level > 0 ? editor->player.colour : 0x4a3a90};
    SDL_strlcpy(model.face, editor->faces.list[node->item.number - 1], sizeof model.face);
    draw_ring(ctx, node, FACE_SIDE - 6);
    face_draw(ctx->gfx, &model, rect_centre(node->rect), FACE_SIDE - 6);
}

static void draw_colour(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const Point at = rect_centre(node->rect);
    draw_ring(ctx, node, 34);
    gfx_sprite(
        ctx->gfx, "shell/disc",
        (Sprite){.x = at.x, .y = at.y, .width = 34, .tint = player_colours[node->item.number - 1]});
    text_draw(ctx->gfx, node->item.level > 0 ? "✓" : "", (Text){.x = at.x, .y = at.y, .size = 18});
}

static void draw_portrait(const void *self, Context *ctx, const UiNode *node) {
    face_draw(ctx->gfx, &((const Editor *)self)->player, rect_centre(node->rect), node->rect.h);
}

static void declare_choices(const Editor *editor, Context *ctx, PlayerRecord *player) {
    Ui *ui = ctx->ui;
    ui_open(ui, (UiItem){.gap = 4});
    ui_open(ui, (UiItem){.columns = FACE_COLUMNS, .gap = 3});
    for (int i = 0; i < editor->faces.count; i++) {
        if (ui_switch(ui,
                      (UiItem){.id = "face",
                               .number = i + 1,
                               .label = lang_count(&ctx->lang, "shell.face", i + 1).text,
                               .draw = draw_face,
                               .w = FACE_SIDE,
                               .h = FACE_SIDE},
                      SDL_strcmp(player->face, editor->faces.list[i]) == 0)) {
            SDL_strlcpy(player->face, editor->faces.list[i], sizeof player->face);
        }
    }
    ui_close(ui);
    ui_open(ui, (UiItem){.columns = PLAYER_COLOURS, .gap = 3});
    for (int i = 0; i < PLAYER_COLOURS; i++) {
        const int32_t colour = (int32_t)(player_colours[i] >> 8);
        if (ui_switch(ui,
                      (UiItem){.id = "colour",
                               .number = i + 1,
                               .label = tr(ctx, phrase("shell.colour_%d", i + 1).text),
                               .draw = draw_colour,
                               .w = FACE_SIDE,
                               .h = 46},
                      player->colour == colour)) {
            player->colour = colour;
        }
    }
    ui_close(ui);
    ui_close(ui);
}

static Next declare_options(Context *ctx, PlayerRecord *player) {
    Ui *ui = ctx->ui;
    const bool is_little = player->help.assists & ASSIST_PEQUES;
    Next next = STAY;
    ui_open(ui, (UiItem){.gap = 6, .w = ui_is_wide(ui) ? 268 : 0});
    if (ui_switch(ui,
                  (UiItem){NAMED(ctx, "shell.peques"), .icon = "🐣",
                           .value = yes_or_no(ctx, is_little), .skin = &row_switch_skin},
                  is_little)) {
        player->help.assists ^= ASSIST_PEQUES;
    }
    ui_text(ui, (UiItem){NAMED(ctx, "shell.peques_means"), .skin = &note_skin});
    ui_open(ui, (UiItem){.columns = 2, .gap = 6});
    if (ui_button(ui,
                  (UiItem){NAMED(ctx, "shell.assists"), .icon = ASSIST_MARK, .skin = &chip_skin})) {
        next = open_overlay(&assists_scene);
    }
    if (ui_button(ui, (UiItem){NAMED(ctx, "shell.remove_player"), .skin = &chip_skin})) {
        next = open_overlay(&remove_player_scene);
    }
    ui_close(ui);
    if (ui_button(ui, (UiItem){NAMED(ctx, "shell.done"), .icon = "✓", .skin = &main_skin,
                               .is_first = true})) {
        next = CLOSE;
    }
    ui_close(ui);
    return next;
}

static Next tick(void *self, Context *ctx) {
    static const Skin name_skin = {.panel = "shell/chip",
                                   .text = {.size = 21, .colour = GOLD, .unchecked = true},
                                   .padding = 10,
                                   .h = 46};
    Editor *editor = self;
    Ui *ui = ctx->ui;
    PlayerRecord player = editor->player = players_get(ctx->players, editor->player.player);
    dialog_open(ctx, 0);
    ui_open(ui, (UiItem){.flow = UI_ROW, .gap = DIALOG_GAP});
    ui_picture(ui, (UiItem){.draw = draw_portrait, .w = 56, .h = 56});
    const Phrase name = face_name(ctx, &player);
    const bool renames =
        ui_button(ui, (UiItem){NAMED(ctx, "shell.rename"), .text = phrase("%s ✏", name.text).text,
                               .value = name.text, .skin = &name_skin});
    const bool is_closed = dialog_cross(ctx) || player.removed;
    ui_close(ui);
    ui_open(ui, (UiItem){.flow = UI_ALONG, .gap = 12});
    declare_choices(editor, ctx, &player);
    const Next next = declare_options(ctx, &player);
    ui_close(ui);
    ui_close(ui);
    if (record_compare(RECORD_PLAYER, &player, &editor->player) != 0) {
        players_put(ctx->players, player);
    }
    if (renames) {
        return name_dialog_for_player(player.player, NO_SEAT);
    }
    return is_closed ? CLOSE : next;
}

const SceneType player_scene = {.name = "player",
                                .size = sizeof(Editor),
                                .overlay = true,
                                .enter = enter,
                                .tick = tick,
                                .guarded = true};

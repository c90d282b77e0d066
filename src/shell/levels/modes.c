// Chooses a mode, by its picture and its name, and how many are to play it. A game has a picture
// called "mode-NAME" and the strings NAME and NAME_means for each mode that it offers here.
#include "engine/motion.h"
#include "shell/play/challenge.h"
#include "shell/play/join.h"
#include "shell/play/levels.h"
#include "shell/play/together.h"
#include "shell/scores/scores.h"
#include "shell/settings/settings.h"
#include "shell/widgets/style.h"

enum { WIDTH = 380, HEIGHT = 366, PICTURE_WIDTH = 220, PICTURE_HEIGHT = 140, PICTURE_Y = 140 };
enum { BUTTON_WIDTH = 166, BUTTON_HEIGHT = 54, MARGIN = 18, INVITE_HEIGHT = 48 };

typedef struct ModeChoice {
    PlayRequest request;
    int mode;
    float slide; // From 1 or -1 down to 0, as another mode comes in.
} ModeChoice;

// With a server, the dialog has one more row, for inviting a friend.
static Space box(const Context *ctx) {
    return dialog_space(ctx, WIDTH,
                        online_is_offered(ctx->online) ? HEIGHT + INVITE_HEIGHT + 4 : HEIGHT);
}

static void enter(void *self, Context *ctx) {
    ModeChoice *choice = self;
    choice->mode = play_chosen_mode(ctx, choice->request.mode);
    ctx->ui->focus =
        int_max(ctx->launch->players, rules_mode(ctx->game->rules, choice->mode).min_players) > 1;
}

static Next start(const ModeChoice *choice, Context *ctx, int players) {
    const Mode mode = rules_mode(ctx->game->rules, choice->mode);
    const PlayRequest request = {
        .mode = mode.name, .seats = (1 << players) - 1, .against_bot = players < mode.min_players};
    if (ctx->challenge->mode != choice->mode) {
        challenge_leave(ctx);
    }
    return join_and_play(ctx, request, ctx->game->buttons);
}

static Next tick(void *self, Context *ctx) {
    static const Skin skin = {.panel = "shell/button",
                              .text = {.y = -1, .size = 19, .shadow = 0x40104060},
                              .padding = 14};
    static const char *const labels[KEYBOARD_SEATS] = {"shell.one_player", "shell.two_players"};
    ModeChoice *choice = self;
    const int count = rules_mode_count(ctx->game->rules);
    const Mode mode = rules_mode(ctx->game->rules, choice->mode);
    const Space space = ctx->ui->space = box(ctx);
    if (count == 1) {
        return CLOSE;
    }
    Next next = STAY;
    approach(&choice->slide, 0, 0.25F);
    for (int players = 1; players <= KEYBOARD_SEATS; players++) {
        const UiButton button = {.rect = {players == 1 ? MARGIN : WIDTH - MARGIN - BUTTON_WIDTH,
                                          HEIGHT - BUTTON_HEIGHT - 22, BUTTON_WIDTH, BUTTON_HEIGHT},
                                 .label = tr(ctx, players < mode.min_players ? "shell.against_bot"
                                                                             : labels[players - 1]),
                                 .skin = &skin,
                                 .fade = players <= mode.max_players ? 0 : 0.7F};
        if (ui_button(ctx->ui, button)) {
            next = start(choice, ctx, players);
        }
    }
    for (int way = -1; way <= 1; way += 2) {
        const Rect rect =
            rect_around(WIDTH / 2.0F + (float)way * 150, PICTURE_Y, CHIP_SIZE, CHIP_SIZE);
        if (dialog_button(ctx, rect, way < 0 ? "◀" : "▶", &icon_skin)) {
            choice->mode = (choice->mode + way + count) % count;
            choice->slide = (float)way;
        }
    }
    if (dialog_closed(ctx, space)) {
        return CLOSE;
    }
    const Rect invite = {MARGIN, HEIGHT - 14, WIDTH - 2 * MARGIN, INVITE_HEIGHT};
    if (mode.max_players == KEYBOARD_SEATS && online_is_offered(ctx->online) &&
        dialog_button(ctx, invite, phrase("👥  %s", tr(ctx, "shell.invite")).text, &chip_skin)) {
        next = online_invite(ctx, mode.name);
    }
    return next;
}

// The challenge that is on, the stars that have been earned, or else the best score.
static Phrase standing(Context *ctx, int index) {
    const Mode mode = rules_mode(ctx->game->rules, index);
    const Challenge *challenge = ctx->challenge;
    if (challenge_is_on(ctx) && challenge->mode == index) {
        return challenge->stage > 0
                   ? phrase("%s   %s", levels_number(ctx->game, challenge->stage).text,
                            challenge_title(ctx).text)
                   : challenge_title(ctx);
    }
    if (mode.stages > 0) {
        const Course course = levels_course(ctx, ctx->game, index);
        return phrase("⭐ %d / %d", progress_stars(ctx->progress, &course, mode.stages),
                      TOP_RATING * mode.stages);
    }
    const GameSettings *settings = settings_of(ctx->settings, ctx->game);
    const ScoreTable table =
        score_table(ctx->game->rules, (ScoreTableKey){.mode = index,
                                                      .difficulty = settings->difficulty,
                                                      .preset = settings->preset});
    const Score *best = scores_at(ctx->scores, &table, 0);
    return best ? phrase("🏆 %d", (int)best->score) : (Phrase){0};
}

static void draw(const void *self, Context *ctx) {
    const ModeChoice *choice = self;
    Gfx *gfx = ctx->gfx;
    const char *id = ctx->game->rules->id;
    const char *name = rules_mode(ctx->game->rules, choice->mode).name;
    const float x = WIDTH / 2.0F + 40 * choice->slide;
    dialog_begin(ctx, box(ctx), tr(ctx, phrase("%s.%s", id, name).text));
    gfx_fade(gfx, fabsf(choice->slide));
    gfx_fill(gfx, rect_around(x, PICTURE_Y, PICTURE_WIDTH + 6, PICTURE_HEIGHT + 6), GOLD);
    gfx_sprite(gfx, phrase("%s/mode-%s", id, name).text,
               (Sprite){.x = x, .y = PICTURE_Y, .width = PICTURE_WIDTH});
    text_draw(
        gfx, tr(ctx, phrase("%s.%s_means", id, name).text),
        (Text){.x = x, .y = 236, .size = 16, .width = WIDTH - 50, .lines = 2, .colour = LILAC});
    text_draw(gfx, standing(ctx, choice->mode).text,
              (Text){.x = x, .y = 271, .size = 17, .width = WIDTH - 40, .colour = GOLD});
    gfx_pop(gfx);
}

const SceneType modes_scene = {.name = "modes",
                               SCENE_STATE(ModeChoice, request),
                               .overlay = true,
                               .enter = enter,
                               .tick = tick,
                               .draw = draw};

// Chooses a mode, by its picture and its name, and how many are to play it. A game has a picture
// called "mode-NAME" and the strings NAME and NAME_means for each mode that it offers here.
#include "engine/motion.h"
#include "shell/launch.h"
#include "shell/play/challenge.h"
#include "shell/play/join.h"
#include "shell/play/levels.h"
#include "shell/play/party.h"
#include "shell/play/together.h"
#include "shell/progress/progress.h"
#include "shell/scores/scores.h"
#include "shell/settings/settings.h"
#include "shell/widgets/dialog.h"

enum { PICTURE_WIDTH = 220, PICTURE_HEIGHT = 140 };

typedef struct ModeChoice {
    PlayRequest request;
    int mode;
    float slide; // From 1 or -1 down to 0, as another mode comes in.
} ModeChoice;

static void enter(void *self, Context *ctx) {
    ModeChoice *choice = self;
    choice->mode = play_chosen_mode(ctx, choice->request.mode);
    if (rules_mode(ctx->game->rules, choice->mode).making != MADE_STOCK) {
        choice->mode = game_levels_mode(ctx->game);
    }
    ui_focus(ctx->ui, "players",
             int_max(ctx->launch->players, rules_mode(ctx->game->rules, choice->mode).min_players));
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

// The challenge that is on, the stars that have been earned, or else the best score.
static Phrase standing(Context *ctx, int index) {
    const Mode mode = rules_mode(ctx->game->rules, index);
    const Challenge *challenge = ctx->challenge;
    if (challenge_is_on(ctx) && challenge->mode == index) {
        return challenge->stage > 0
                   ? phrase("%s   %s", levels_number(ctx->game, index, challenge->stage).text,
                            challenge_title(ctx).text)
                   : challenge_title(ctx);
    }
    if (mode.is_encore && levels_stars_lacking(ctx, 1) > 0) {
        return phrase(
            "🔒 %s",
            lang_count(&ctx->lang, "shell.stars_lacking", levels_stars_lacking(ctx, 1)).text);
    }
    if (mode.stages > 0) {
        const Course course = levels_course(ctx, ctx->game, index);
        return phrase("⭐ %d / %d", progress_stars(ctx->progress, &course, mode.stages),
                      TOP_RATING * mode.stages);
    }
    const GameSettings *settings = settings_of(ctx->settings, ctx->game);
    ScoreTable table =
        score_table(ctx->game->rules, (ScoreTableKey){.mode = index,
                                                      .difficulty = settings->difficulty,
                                                      .preset = settings->preset});
    if (mode.compose) {
        table = score_table_of_day(ctx->game->rules, ctx->launch->has_seed
                                                         ? ctx->launch->seed
                                                         : (uint32_t)challenge_date(0));
    }
    const Score *best = scores_at(ctx->scores, &table, 0);
    return best ? phrase("🏆 %d", (int)best->score) : (Phrase){0};
}

static void draw_picture(const void *self, Context *ctx, const UiNode *node) {
    const ModeChoice *choice = self;
    const Rules *rules = ctx->game->rules;
    const Point at = {rect_centre(node->rect).x + 8 * choice->slide, rect_centre(node->rect).y};
    gfx_fade(ctx->gfx, fabsf(choice->slide));
    gfx_fill(ctx->gfx, rect_around(at.x, at.y, PICTURE_WIDTH + 6, PICTURE_HEIGHT + 6), GOLD);
    gfx_sprite(ctx->gfx, phrase("%s/mode-%s", rules->id, rules_mode(rules, choice->mode).name).text,
               (Sprite){.x = at.x, .y = at.y, .width = PICTURE_WIDTH});
}

static void declare_picture(ModeChoice *choice, Context *ctx) {
    Ui *ui = ctx->ui;
    const int count = rules_mode_count(ctx->game->rules);
    ui_open(ui, (UiItem){.flow = UI_ROW, .gap = 3});
    int way =
        -ui_button(ui, (UiItem){NAMED(ctx, "shell.earlier"), .text = "◀", .skin = &icon_skin});
    ui_picture(ui, (UiItem){.draw = draw_picture, .w = PICTURE_WIDTH + 6, .h = PICTURE_HEIGHT + 6});
    way += ui_button(ui, (UiItem){NAMED(ctx, "shell.later"), .text = "▶", .skin = &icon_skin});
    ui_close(ui);
    if (way) {
        do {
            choice->mode = (choice->mode + way + count) % count;
        } while (rules_mode(ctx->game->rules, choice->mode).making != MADE_STOCK);
        choice->slide = (float)way;
    }
}

// Someone alone in a mode for more plays against a bot.
static Next declare_players(const ModeChoice *choice, Context *ctx) {
    static const Skin skin = {.panel = "shell/button",
                              .text = {.y = -1, .size = 19, .shadow = 0x40104060},
                              .padding = 14,
                              .h = 54};
    const Mode mode = rules_mode(ctx->game->rules, choice->mode);
    Next next = STAY;
    if (mode.rounds) {
        const PartyRequest request = {.only_game = ctx->game};
        return ui_button(ctx->ui, (UiItem){NAMED(ctx, "shell.play"), .icon = "🎉", .skin = &skin,
                                           .is_first = true})
                   ? WITH(go_to(&party_scene, TRANSITION_FADE), request)
                   : STAY;
    }
    ui_open(ctx->ui, (UiItem){.columns = int_max(2, mode.max_players), .gap = DIALOG_GAP});
    for (int players = 1; players <= mode.max_players; players++) {
        const Phrase label = players == 1 && mode.min_players > 1
                                 ? phrase("%s", tr(ctx, "shell.against_bot"))
                                 : lang_count(&ctx->lang, "shell.player_count", players);
        if ((players == 1 || players >= mode.min_players) &&
            ui_button(ctx->ui,
                      (UiItem){.id = "players",
                               .number = players,
                               .label = label.text,
                               .text = mode.max_players > 2 ? phrase("👤%d", players).text : NULL,
                               .skin = &skin,
                               .span = mode.max_players == 1 ? 2 : 1,
                               .is_first = true})) {
            next = start(choice, ctx, players);
        }
    }
    ui_close(ctx->ui);
    if (mode.max_players >= HOMES && online_is_offered(ctx->online) &&
        ui_button(ctx->ui, (UiItem){NAMED(ctx, "shell.invite"), .icon = "👥", .skin = &chip_skin})) {
        next = online_invite(ctx, mode.name);
    }
    return next;
}

static Next tick(void *self, Context *ctx) {
    ModeChoice *choice = self;
    Ui *ui = ctx->ui;
    if (rules_mode_count(ctx->game->rules) == 1) {
        return CLOSE;
    }
    const Phrase key =
        phrase("%s.%s", ctx->game->rules->id, rules_mode(ctx->game->rules, choice->mode).name);
    const bool is_low = ui_is_wide(ui) && shell_space(ctx).h < 440;
    approach(&choice->slide, 0, 0.25F);
    dialog_open(ctx, is_low ? 600 : 324);
    const bool is_closed = dialog_header(ctx, tr(ctx, key.text));
    ui_open(ui, (UiItem){.flow = is_low ? UI_ROW : UI_COLUMN, .gap = DIALOG_GAP});
    declare_picture(choice, ctx);
    ui_open(ui, (UiItem){.gap = DIALOG_GAP});
    ui_text(ui, (UiItem){.id = "means",
                         .label = tr(ctx, phrase("%s_means", key.text).text),
                         .skin = &note_skin});
    ui_text(
        ui,
        (UiItem){.id = "standing", .label = standing(ctx, choice->mode).text, .skin = &gold_skin});
    const Next next = declare_players(choice, ctx);
    ui_close(ui);
    ui_close(ui);
    ui_close(ui);
    return is_closed ? CLOSE : next;
}

const SceneType modes_scene = {.name = "modes",
                               SCENE_STATE(ModeChoice, request),
                               .overlay = true,
                               .enter = enter,
                               .tick = tick};

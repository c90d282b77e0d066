// The cards that lie over the field: before a round, after one, and after a duel.
#include "engine/motion.h"
#include "games/estrellitas/scenes/scenes.h"
#include "games/estrellitas/view/outing_view.h"
#include "shell/levels/mode_tiles.h"
#include "shell/play/challenge.h"
#include "shell/play/join.h"
#include "shell/play/prompts.h"
#include "shell/results/next_goal.h"
#include "shell/results/record_row.h"
#include "shell/results/verdict.h"
#include "shell/widgets/toolbar.h"

enum { ARRIVAL_TICKS = 22, CONFETTI_TICKS = 60 };
#define PLUM 0x5c3a86ffU

typedef struct Card {
    bool ended;
    Particles confetti; // In the card's space, from its top left corner.
} Card;

// The sizes of a card's parts. A low window gets the smaller ones.
typedef struct Dress {
    float width, picture_height, gap;
    Point padding;
    Skin title, text, button;
} Dress;

static bool is_low(const Context *ctx) {
    return ui_is_wide(ctx->ui) && ctx->ui->room.h < 600;
}

static const Dress *dress_of(const Context *ctx) {
    static const Dress dresses[] = {
        {.width = 350,
         .picture_height = 92,
         .gap = 10,
         .padding = {18, 20},
         .title = {.text = {.size = 33, .colour = 0xf03f9bff, .shadow = 0xffc4e2ff}},
         .text = {.text = {.size = 18, .lines = 3, .colour = PLUM}, .padding = 8},
         .button = {.panel = "estrellitas/button",
                    .text = {.y = -1, .size = 23, .shadow = 0x60108060},
                    .padding = 22,
                    .w = 240,
                    .h = 58}},
        {.width = 376,
         .picture_height = 40,
         .gap = 2,
         .padding = {18, 9},
         .title = {.text = {.size = 28, .colour = 0xf03f9bff, .shadow = 0xffc4e2ff}, .h = 32},
         .text = {.text = {.size = 16, .lines = 2, .colour = PLUM}, .h = 40},
         .button = {.panel = "estrellitas/button",
                    .text = {.y = -1, .size = 22, .shadow = 0x60108060},
                    .padding = 22,
                    .w = 220,
                    .h = 52}},
    };
    return &dresses[is_low(ctx)];
}

static float arrived(const Card *card, float time) {
    return card->ended ? progress(time, 0, ARRIVAL_TICKS) : 1;
}

// Behind the start card stands a round that is ready to begin, as large as the window.
static void keep_backdrop_ready(Context *ctx) {
    const Space space = estrellitas_field_space(ctx);
    const int width = (int)lroundf(fmaxf(1, space.w));
    const int height = (int)lroundf(fmaxf(1, space.h));
    const Match *match = ctx->play.match;
    if (ctx->age == 0 || match->run.options.field_width != width ||
        match->run.options.field_height != height) {
        play_set_up(
            ctx, (PlayRequest){.mode = "original", .field_width = width, .field_height = height});
    }
}

static void throw_confetti(Card *card, Context *ctx) {
    particles_tick(&card->confetti);
    if (ctx->age < CONFETTI_TICKS && ctx->age % 10 == 0 && ctx->play.match->run.status.score > 0) {
        particles_burst(
            &card->confetti,
            (Particle){.picture = estrellitas_star_picture(ctx->age / 10 % 3),
                       .at = {dress_of(ctx)->width * (ctx->age % 20 ? 0.15F : 0.85F), 30},
                       .speed = {0, -5},
                       .gravity = 0.14F,
                       .drag = 0.015F,
                       .spin = 0.015F,
                       .size = 36,
                       .life = 100},
            7, 6);
    }
}

static void open_sheet(const Card *card, Context *ctx, UiFlow flow) {
    const float shown = arrived(card, (float)ctx->age);
    ui_open_sheet(ctx->ui,
                  (UiItem){.flow = flow,
                           .gap = 8,
                           .nudge.y = 60 * (1 - ease_back(shown)),
                           .fade = 1 - ease_out(shown)},
                  (UiFit){.most_scale = fmaxf(1, ctx->ui->zoom * 1.1F)});
}

static void open_card(Context *ctx, float width) {
    static const Skin skin = {.panel = "estrellitas/card"};
    const Dress *dress = dress_of(ctx);
    ui_open(
        ctx->ui,
        (UiItem){
            .id = "card", .skin = &skin, .w = width, .gap = dress->gap, .padding = dress->padding});
}

// The cast peeps round the card's corners, on either side of its emblem.
static void draw_emblem(const void *self, Context *ctx, const UiNode *node) {
    const bool ended = ((const Card *)self)->ended;
    const float time = scene_time(ctx);
    const float rock = 0.015F * wave(time, 140);
    const float hop = ended ? 10 * arch(progress(fmodf(time, 50), 0, 30)) : 3 * wave(time, 100);
    const Space space = space_zoom(node->rect, fmaxf(0.62F, node->rect.h / 92));
    Gfx *gfx = ctx->gfx;
    gfx_push(gfx, space);
    gfx_sprite(gfx, "estrellitas/star-yellow",
               (Sprite){.x = 44, .y = 10, .width = 84, .angle = rock - 0.04F});
    gfx_sprite(gfx, "estrellitas/star-blue",
               (Sprite){.x = 6, .y = 46, .width = 50, .angle = 0.05F - rock});
    gfx_sprite(gfx, ended ? "estrellitas/bag-happy" : "estrellitas/star-pink",
               (Sprite){.x = space.w - 44, .y = 20 - hop, .width = 78, .angle = 0.03F + rock / 2});
    text_draw(gfx, ended ? "🏆" : "🌈✨",
              (Text){.x = space.w / 2,
                     .y = space.h / 2 + 3 * wave(time, 120),
                     .size = 62,
                     .grow = 0.03F * wave(time, 75)});
    gfx_pop(gfx);
}

static Phrase result(const Context *ctx) {
    const Match *match = ctx->play.match;
    const Phrase text =
        lang_count(&ctx->lang, "estrellitas.result", run_total(&match->run, "stars"));
    return phrase_with(text.text, "{score}", phrase("%d", (int)match->run.status.score).text);
}

static Phrase praise(const Context *ctx) {
    const int32_t wave = run_total(&ctx->play.match->run, "wave");
    return wave > 0 ? lang_count(&ctx->lang, "estrellitas.reached", wave)
                    : phrase("%s", tr(ctx, "estrellitas.well_done"));
}

// Keys go by position, so on some keyboards A and D have other letters on them.
static Phrase hint(const Context *ctx) {
    if (prompts_are_for_switch(ctx, 0)) {
        return phrase_with(tr(ctx, "shell.switch_turns"), "\n", " · ");
    }
    if (prompts_are_for_pad(ctx)) {
        return phrase("%s", tr(ctx, "estrellitas.hint_pad"));
    }
    const Phrase text = phrase_with(
        tr(ctx, estrellitas_has_pads(ctx) ? "estrellitas.hint" : "estrellitas.hint_wide"), "{left}",
        keyboard_label(SDL_SCANCODE_A));
    return phrase_with(text.text, "{right}", keyboard_label(SDL_SCANCODE_D));
}

// Where the card has too little height, the ranked round shares the first button's row.
static Next declare_buttons(const Card *card, Context *ctx) {
    static const Skin ranked_skin = {.panel = "shell/pill",
                                     .tint = 0x6a3fc8ff,
                                     .text = {.size = 16, .lines = 2},
                                     .padding = 10,
                                     .h = 50};
    Ui *ui = ctx->ui;
    const Skin *skin = &dress_of(ctx)->button;
    const bool starts = !card->ended && join_seats_pressing_start(ctx); // Wherever the focus was.
    const bool shares_row = challenge_offers_ranked(ctx) && ui->room.h < 760;
    const bool goes_on = !card->ended && mode_can_go_on(ctx);
    const bool is_pair = goes_on && is_low(ctx) && !shares_row;
    const float width = is_pair ? 167.0F : 196.0F * (float)shares_row;
    Next next = STAY;
    ui_open(ui, (UiItem){.flow = shares_row || is_pair ? UI_ROW : UI_COLUMN, .gap = 6});
    if (ui_button(ui, (UiItem){NAMED(ctx, card->ended ? "estrellitas.again" : "estrellitas.play"),
                               .skin = skin, .w = width, .is_first = true}) ||
        starts) {
        next = card->ended
                   ? play_again(ctx, TRANSITION_CUT)
                   : play_go(ctx, (PlayRequest){.mode = challenge_is_on(ctx) ? NULL : "original"},
                             TRANSITION_CUT);
    }
    if (goes_on && !shares_row) {
        next = next_or(next, mode_go_on_button(ctx, (UiItem){.skin = skin, .w = width}));
    }
    if (challenge_offers_ranked(ctx) &&
        ui_button(ui, (UiItem){NAMED(ctx, "shell.ranked"), .icon = shares_row ? NULL : "📊",
                               .skin = &ranked_skin, .w = shares_row ? 112 : 240})) {
        next = challenge_play_ranked(ctx);
    }
    ui_close(ui);
    return next_or(next,
                   goes_on && shares_row ? mode_go_on_button(ctx, (UiItem){.skin = skin}) : STAY);
}

static Next declare_card(const Card *card, Context *ctx) {
    static const Skin hint_skin = {.text = {.size = 14, .colour = 0x80609fff}, .h = 30};
    const Dress *dress = dress_of(ctx);
    Ui *ui = ctx->ui;
    open_card(ctx, dress->width);
    ui_picture(ui,
               (UiItem){.draw = draw_emblem, .h = fminf(dress->picture_height, ui->room.h / 10)});
    ui_heading(ui, (UiItem){.id = "title",
                            .label = card->ended ? praise(ctx).text : ctx->game->title,
                            .skin = &dress->title});
    ui_text(ui, (UiItem){.id = "words",
                         .label = card->ended ? result(ctx).text : tr(ctx, "estrellitas.how"),
                         .skin = &dress->text});
    Next next = declare_buttons(card, ctx);
    if (card->ended) {
        next = next_or(next, next_goal_button(ctx, (UiItem){0}));
    } else {
        ui_text(ui, (UiItem){.id = "hint", .label = hint(ctx).text, .skin = &hint_skin});
    }
    ui_close(ui);
    return next;
}

// Declares the tiles of that many of the other modes, from the first one given.
static Next declare_tiles(Context *ctx, int first, int count) {
    static const char *const modes[] = {"journey", "daily", "endless", "versus"};
    static const Skin skins[] = {
        {.draw = mode_tile_draw, .tint = 0xfff4faff, .text = {.colour = PLUM}, .w = 104, .h = 88},
        {.draw = mode_tile_draw, .tint = 0xfff4faff, .text = {.colour = PLUM}, .w = 78, .h = 72}};
    const bool is_wide = ui_is_wide(ctx->ui);
    Next next = STAY;
    ui_open(ctx->ui, (UiItem){.flow = is_wide ? UI_COLUMN : UI_ROW, .gap = is_wide ? 14 : 6});
    for (int i = first; i < first + count; i++) {
        next = next_or(next, mode_tile(ctx, rules_find_mode(ctx->game->rules, modes[i]),
                                       &skins[!is_wide || is_low(ctx)]));
    }
    ui_close(ctx->ui);
    return next;
}

// The other modes go on either side of the card, or at its foot in a tall window.
static Next tick(void *self, Context *ctx) {
    Card *card = self;
    Ui *ui = ctx->ui;
    const bool is_wide = ui_is_wide(ui);
    if (card->ended) {
        throw_confetti(card, ctx);
    } else {
        keep_backdrop_ready(ctx);
    }
    match_show(ctx->play.match, ctx);

    open_sheet(card, ctx, UI_ALONG);
    Next next = is_wide ? declare_tiles(ctx, 0, 2) : STAY;
    ui_open(ui, (UiItem){.gap = is_low(ctx) ? 5 : 12});
    next = next_or(declare_card(card, ctx), next);
    next = next_or(next, record_row(ctx, (Point){320, 46}));
    ui_close(ui);
    next = next_or(next, is_wide ? declare_tiles(ctx, 2, 2) : declare_tiles(ctx, 0, 4));
    ui_close(ui);
    return next_or(next,
                   toolbar_tick(ctx, TOOL_LOBBY | TOOL_SCORES | (is_low(ctx) ? TOOL_UPRIGHT : 0),
                                match_declare_hud(ctx->play.match, ctx)));
}

// The winner hops, and has a crown.
static void draw_rival(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const bool has_won = node->item.level == 1;
    const Rect place = node->rect;
    const Point at = {rect_centre(place).x,
                      place.y + 48 - (has_won ? 10 * arch(fmodf(scene_time(ctx), 40) / 40) : 0)};
    gfx_sprite(ctx->gfx,
               outing_bag_picture(node->item.number - 1, node->item.level > 0 ? "-happy" : "").text,
               (Sprite){.x = at.x, .y = at.y, .width = has_won ? 72 : 58});
    gfx_sprite(ctx->gfx, "estrellitas/crown",
               (Sprite){.x = at.x, .y = at.y - 32, .width = 36, .fade = has_won ? 0.0F : 1.0F});
    text_draw(
        ctx->gfx, phrase("%s: %s", node->item.label, node->item.value).text,
        (Text){
            .x = at.x, .y = place.y + place.h - 9, .size = 16, .width = place.w, .colour = PLUM});
}

static Next tick_verdict(void *self, Context *ctx) {
    static const Skin rival_skin = {.draw = draw_rival, .w = 150, .h = 96};
    static const Skin reason_skin = {.text = {.size = 16, .colour = PLUM}};
    static const Skin leave_skin = {
        .panel = "shell/chip", .text = {.size = 17}, .padding = 12, .w = 190, .h = 46};
    const Dress *dress = dress_of(ctx);
    const Outing *outing = outing_of(ctx->play.match);
    const VerdictArt art = {.heading = &dress->title,
                            .text = &reason_skin,
                            .main_button = &dress->button,
                            .other_button = &leave_skin,
                            .rival = &rival_skin,
                            .leave_key = "shell.leave",
                            .transition = TRANSITION_CUT};
    throw_confetti(self, ctx);
    match_show(ctx->play.match, ctx);
    open_sheet(self, ctx, UI_COLUMN);
    open_card(ctx, ui_is_wide(ctx->ui) ? 476 : 356);
    const Next next = verdict_declare(ctx, &art, &outing->series, versus_result(outing));
    ui_close(ctx->ui);
    ui_close(ctx->ui);
    return next_or(next, toolbar_tick(ctx, TOOL_SEATS, match_declare_hud(ctx->play.match, ctx)));
}

static void draw(const void *self, Context *ctx) {
    const Card *card = self;
    const Match *match = ctx->play.match;
    const Media media = media_of(ctx);
    const Rect place = ui_place(ui_find(ctx->ui, "card", 0));
    // A recorded field has another window's shape. And before a round the field holds only the bag,
    // which buttons at the foot would cut in half.
    if (match_is_recording(match) || (!card->ended && (!ui_is_wide(ctx->ui) || is_low(ctx)))) {
        estrellitas_draw_sky(ctx->gfx, estrellitas_window_space(&media), scene_time(ctx));
    } else {
        estrellitas_mode_view(match)->draw_field(match, &media, ctx->screen.bounds);
    }
    gfx_fill(ctx->gfx, ctx->screen.bounds,
             colour_alpha(0x2c086878, ease_out(arrived(card, scene_time(ctx)))));
    estrellitas_draw_hud(match, &media, estrellitas_window_space(&media));
    gfx_push(ctx->gfx, space_zoom(place, place.w / dress_of(ctx)->width));
    particles_draw(&card->confetti, ctx->gfx, ctx->blend);
    gfx_pop(ctx->gfx);
}

static void enter_start(void *self, Context *ctx) {
    (void)self;
    audio_music(ctx->audio, "estrellitas/theme");
}

static void enter_end(void *self, Context *ctx) {
    ((Card *)self)->ended = true;
    play_ensure_result(ctx);
    audio_music(ctx->audio,
                ctx->play.match->run.status.lives > 0 ? "estrellitas/win" : "estrellitas/lose");
}

static void enter_verdict(void *self, Context *ctx) {
    ((Card *)self)->ended = true;
    play_ensure_result_of(ctx, "versus");
    audio_music(ctx->audio, "estrellitas/win");
}

const SceneType estrellitas_start_scene = {.name = "estrellitas-start",
                                           .size = sizeof(Card),
                                           .enter = enter_start,
                                           .tick = tick,
                                           .draw = draw};
const SceneType estrellitas_end_scene = {.name = "estrellitas-end",
                                         .size = sizeof(Card),
                                         .enter = enter_end,
                                         .tick = tick,
                                         .draw = draw};
const SceneType estrellitas_verdict_scene = {.name = "estrellitas-verdict",
                                             .size = sizeof(Card),
                                             .enter = enter_verdict,
                                             .tick = tick_verdict,
                                             .draw = draw};

// The start card and the end card, which differ only in their words.
#include "engine/motion.h"
#include "games/estrellitas/scenes/scenes.h"
#include "games/estrellitas/view/outing_view.h"
#include "shell/levels/mode_tiles.h"
#include "shell/play/challenge.h"
#include "shell/play/join.h"
#include "shell/play/prompts.h"
#include "shell/results/next_goal.h"
#include "shell/widgets/style.h"
#include "shell/widgets/toolbar.h"

// The end card's button waits, so that a key or finger still busy with the round cannot press it.
enum { ARRIVAL_TICKS = 22, END_BUTTON_DELAY = 18, CONFETTI_TICKS = 60 };

enum { TILE_WIDTH = 104, TILE_HEIGHT = 88 }; // Of a mode's button.

typedef struct Card {
    bool ended;
    Particles confetti;
} Card;

// A card's measurements, in its own units. A low window gets the wide shape.
typedef struct Shape {
    float w, h, icon_size;
    float icon, title, text, button, hint; // How far down the card the middle of each is.
} Shape;

static const Shape tall = {.w = 350,
                           .h = 392,
                           .icon_size = 62,
                           .icon = 68,
                           .title = 140,
                           .text = 206,
                           .button = 290,
                           .hint = 354};
static const Shape wide = {.w = 470,
                           .h = 286,
                           .icon_size = 44,
                           .icon = 44,
                           .title = 96,
                           .text = 144,
                           .button = 208,
                           .hint = 260};

typedef struct Layout {
    Shape shape;
    Space card;
    Rect record, modes[MODE_TILES]; // In the shell's space.
} Layout;

static float arrived(const Card *card, float time) {
    return card->ended ? progress(time, 0, ARRIVAL_TICKS) : 1;
}

// The other modes' buttons go beside the card or, in a narrow window, at the foot.
static bool has_modes_beside(const Context *ctx) {
    return ctx->screen.safe.w >= ctx->screen.safe.h;
}

static Layout lay_out(const Card *card, const Context *ctx, float time) {
    const Rect safe = ctx->screen.safe;
    const Space shell = shell_space(ctx);
    const bool low = safe.h < 600 && safe.w > safe.h;
    Layout layout = {.shape = low ? wide : tall};
    if (card->ended) { // The next goal takes the place of the hint, and needs more room.
        layout.shape.hint = layout.shape.button + 62;
        layout.shape.h = layout.shape.hint + 42;
    }

    // The card goes below the HUD, and either below the toolbar too or between its two ends.
    const float hud = HUD_HEIGHT * estrellitas_window_space(ctx).scale;
    const float bar = (CHIP_SIZE + 12) * shell.scale;
    Rect room =
        low ? (Rect){safe.x + 2 * bar, safe.y + hud + 6, safe.w - 5 * bar, safe.h - hud - 12}
            : (Rect){safe.x + 12, safe.y + hud + bar, safe.w - 24, safe.h - hud - 2.2F * bar};
    const Rect lower = {safe.x + 1.6F * bar, safe.y + hud + bar, safe.w - 3.2F * bar,
                        safe.h - hud - bar - 4};
    if (low && space_fit(lower, layout.shape.w, layout.shape.h).scale >
                   space_fit(room, layout.shape.w, layout.shape.h).scale) {
        room = lower;
    }
    const bool modes_beside = has_modes_beside(ctx);
    if (!modes_beside) {
        room.h -= TILE_HEIGHT * shell.scale;
    }
    const float scale =
        fminf(fmaxf(1, shell.scale * 1.1F), space_fit(room, layout.shape.w, layout.shape.h).scale);
    const float w = layout.shape.w * scale;
    const float h = layout.shape.h * scale;
    const Point middle = rect_centre(safe);
    const Rect place = {clamp(middle.x - w / 2, room.x, room.x + room.w - w),
                        clamp(middle.y - h / 2, room.y, room.y + room.h - h), w, h};
    layout.card = space_fit(place, layout.shape.w, layout.shape.h);
    layout.card.y += 60 * (1 - ease_back(arrived(card, time)));

    // The record button goes under the card if it fits there, or else in the corner beside it.
    const Rect seen = space_rect_in(shell, place);
    const bool under = shell.h - seen.y - seen.h > CHIP_SIZE + 12;
    layout.record =
        under ? rect_around(shell.w / 2, fminf(seen.y + seen.h + 42, shell.h - 28), 260, CHIP_SIZE)
              : (Rect){6, shell.h - CHIP_SIZE - 8, seen.x - 12, CHIP_SIZE};
    for (int i = 0; i < COUNT_OF(layout.modes); i++) {
        const float width = clamp(seen.x - 14, 0.7F * TILE_WIDTH, TILE_WIDTH);
        const float beside = i ? seen.x + seen.w + 8 + width / 2 : seen.x - 8 - width / 2;
        layout.modes[i] =
            modes_beside
                ? rect_around(beside, rect_centre(seen).y, width,
                              TILE_HEIGHT - 0.64F * (TILE_WIDTH - width))
                : rect_around(shell.w / 2 + (i ? 60.0F : -60.0F),
                              fminf(layout.record.y + CHIP_SIZE + 6, shell.h - TILE_HEIGHT - 2) +
                                  TILE_HEIGHT / 2.0F,
                              TILE_WIDTH, TILE_HEIGHT);
    }
    return layout;
}

static void enter_start(void *self, Context *ctx) {
    (void)self;
    audio_music(ctx->audio, "estrellitas/theme");
}

static void enter_end(void *self, Context *ctx) {
    ((Card *)self)->ended = true;
    play_ensure_result(ctx);
    const Match *match = ctx->play.match;
    audio_music(ctx->audio, match->run.status.lives > 0 || is_outing(match) ? "estrellitas/win"
                                                                            : "estrellitas/lose");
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

static void throw_confetti(Card *card, Context *ctx, const Layout *layout) {
    static const char *const stars[] = {"estrellitas/star-yellow", "estrellitas/star-pink",
                                        "estrellitas/star-blue"};
    particles_tick(&card->confetti);
    if (card->ended && ctx->age < CONFETTI_TICKS && ctx->age % 10 == 0 &&
        ctx->play.match->run.status.score > 0) {
        const Point at = {layout->shape.w * (ctx->age % 20 ? 0.15F : 0.85F), 30};
        particles_burst(&card->confetti,
                        (Particle){.picture = stars[ctx->age / 10 % COUNT_OF(stars)],
                                   .at = at,
                                   .speed = {0, -5},
                                   .gravity = 0.14F,
                                   .drag = 0.015F,
                                   .spin = 0.015F,
                                   .size = 36,
                                   .life = 100},
                        7, 6);
    }
}

static bool is_duel(const Card *card, const Context *ctx) {
    return card->ended && outing_of(ctx->play.match)->mode == OUTING_VERSUS;
}

static Next tick(void *self, Context *ctx) {
    static const Skin skin = {.panel = "estrellitas/button",
                              .text = {.y = -1, .size = 23, .shadow = 0x60108060},
                              .padding = 22};
    Card *card = self;
    if (!card->ended) {
        keep_backdrop_ready(ctx);
    }
    match_show(ctx->play.match, ctx);
    const Layout layout = lay_out(card, ctx, (float)ctx->age);
    throw_confetti(card, ctx, &layout);

    const float fade = card->ended ? 1 - progress((float)ctx->age, END_BUTTON_DELAY, 10) : 0;
    const Rect button = rect_around(layout.shape.w / 2, layout.shape.button, 240, 58);
    const char *label = tr(ctx, card->ended ? "estrellitas.again" : "estrellitas.play");
    if (is_duel(card, ctx)) {
        label = tr(ctx, "estrellitas.rematch");
    }
    ctx->ui->space = layout.card;
    if (!card->ended && join_seats_pressing_start(ctx)) {
        ctx->ui->focus = 0; // Start starts, wherever the focus was.
    }
    Next next = STAY;
    if (ui_button(ctx->ui,
                  (UiButton){.rect = button, .label = label, .skin = &skin, .fade = fade})) {
        next = card->ended
                   ? play_again(ctx, TRANSITION_CUT)
                   : play_go(ctx, (PlayRequest){.mode = challenge_is_on(ctx) ? NULL : "original"},
                             TRANSITION_CUT);
    }
    if (card->ended) {
        const Rect goal = rect_around(layout.shape.w / 2, layout.shape.hint,
                                      fminf(layout.shape.w - 36, 380), NEXT_GOAL_HEIGHT);
        next = next_or(next, next_goal_tick(ctx, goal, fade));
    }
    const float hud = HUD_HEIGHT * estrellitas_window_space(ctx).scale;
    if (is_duel(card, ctx)) {
        ctx->ui->space = shell_space(ctx);
        const UiButton leave = {.rect = layout.record,
                                .label = layout.record.w >= 130 ? tr(ctx, "shell.leave") : "⌂",
                                .skin = &chip_skin,
                                .fade = fade};
        if (ui_button(ctx->ui, leave) || back_pressed(ctx)) {
            return go_to(&estrellitas_start_scene, TRANSITION_FADE);
        }
        return next_or(next, toolbar_tick(ctx, 0, hud));
    }
    next = next_or(next, toolbar_tick(ctx, TOOL_LOBBY | TOOL_SCORES, hud));
    next = next_or(next, toolbar_record(ctx, layout.record, fade));
    ctx->ui->space = shell_space(ctx);
    return next_or(next, mode_tiles_tick(ctx, layout.modes));
}

static Phrase heading(const Card *card, const Context *ctx) {
    if (!is_duel(card, ctx)) {
        return phrase("%s", card->ended ? tr(ctx, "estrellitas.well_done") : ctx->game->title);
    }
    const int32_t winner = versus_result(outing_of(ctx->play.match)).winner;
    return winner ? lang_count(&ctx->lang, "estrellitas.wins", winner)
                  : phrase("%s", tr(ctx, "estrellitas.draw"));
}

// Both bags, with a crown on the winner's.
static void draw_rivals(Context *ctx, const Shape *shape, float time) {
    const int32_t winner = versus_result(outing_of(ctx->play.match)).winner;
    for (int seat = 0; seat < BAGS; seat++) {
        const bool won = winner == seat + 1;
        const Point at = {shape->w / 2 + (seat ? 56.0F : -56.0F),
                          shape->icon - (won ? 10 * arch(fmodf(time, 40) / 40) : 0)};
        gfx_sprite(ctx->gfx, outing_bag_picture(seat, won ? "-happy" : "").text,
                   (Sprite){.x = at.x, .y = at.y, .width = shape->icon_size * (won ? 1.6F : 1.2F)});
        if (won) {
            gfx_sprite(ctx->gfx, "estrellitas/crown",
                       (Sprite){.x = at.x, .y = at.y - shape->icon_size * 0.75F, .width = 48});
        }
    }
}

static Phrase result(const Context *ctx) {
    if (is_outing(ctx->play.match)) {
        const Series *bags = &outing_of(ctx->play.match)->series;
        const Phrase text =
            phrase_with(tr(ctx, "estrellitas.versus_result"), "{rounds}",
                        phrase("%d-%d", (int)bags->wins[0], (int)bags->wins[1]).text);
        return phrase_with(text.text, "{stars}",
                           phrase("%d-%d", (int)bags->points[0], (int)bags->points[1]).text);
    }
    const int32_t score = ctx->play.match->run.status.score;
    const Phrase text =
        lang_count(&ctx->lang, "estrellitas.result", estrellitas_state(ctx->play.match)->stars);
    return phrase_with(text.text, "{score}", phrase("%d", (int)score).text);
}

static Phrase hint(const Context *ctx) {
    if (prompts_are_for_pad(ctx)) {
        return phrase("%s", tr(ctx, "estrellitas.hint_pad"));
    }
    // Keys go by position, so on some keyboards A and D have other letters on them.
    const Phrase text =
        phrase_with(tr(ctx, "estrellitas.hint"), "{left}", keyboard_label(SDL_SCANCODE_A));
    return phrase_with(text.text, "{right}", keyboard_label(SDL_SCANCODE_D));
}

// The cast peeps round the card's corners.
static void draw_onlookers(Gfx *gfx, const Shape *shape, bool ended, float time) {
    const float rock = 0.015F * wave(time, 140);
    const float hop = ended ? 10 * arch(progress(fmodf(time, 50), 0, 30)) : 3 * wave(time, 100);
    gfx_sprite(gfx, "estrellitas/star-yellow",
               (Sprite){.x = 62, .y = 30, .width = 84, .angle = rock - 0.04F});
    gfx_sprite(gfx, "estrellitas/star-blue",
               (Sprite){.x = 24, .y = 66, .width = 50, .angle = 0.05F - rock});
    gfx_sprite(gfx, ended ? "estrellitas/bag-happy" : "estrellitas/star-pink",
               (Sprite){.x = shape->w - 62, .y = 40 - hop, .width = 78, .angle = 0.03F + rock / 2});
}

static void draw(const void *self, Context *ctx) {
    const Card *card = self;
    Gfx *gfx = ctx->gfx;
    const float time = scene_time(ctx);
    const float shown = ease_out(arrived(card, time));
    const Layout layout = lay_out(card, ctx, time);
    const Shape *shape = &layout.shape;
    const float x = shape->w / 2;
    // A recorded field has another window's shape. And before a round the field holds only the bag,
    // which buttons at the foot would cut in half.
    if (match_is_recording(ctx->play.match) || (!card->ended && !has_modes_beside(ctx))) {
        estrellitas_draw_sky(gfx, estrellitas_window_space(ctx), time);
    } else {
        estrellitas_draw_field(ctx->play.match, ctx, ctx->screen.bounds);
    }
    gfx_fill(gfx, ctx->screen.bounds, colour_alpha(0x2c086878, shown));
    estrellitas_draw_hud(ctx->play.match, ctx, estrellitas_window_space(ctx));

    gfx_push(gfx, layout.card);
    gfx_fade(gfx, 1 - shown);
    particles_draw(&card->confetti, gfx, ctx->blend);
    gfx_panel(gfx, "estrellitas/card", space_bounds(layout.card), 0, WHITE);
    if (is_duel(card, ctx)) {
        draw_rivals(ctx, shape, time);
    } else {
        draw_onlookers(gfx, shape, card->ended, time);
        text_draw(gfx, card->ended ? "🏆" : "🌈✨",
                  (Text){.x = x,
                         .y = shape->icon + 3 * wave(time, 120),
                         .size = shape->icon_size,
                         .grow = 0.03F * wave(time, 75)});
    }
    text_draw(gfx, heading(card, ctx).text,
              (Text){.x = x,
                     .y = shape->title,
                     .size = 33,
                     .width = shape->w - 44,
                     .colour = 0xf03f9bff,
                     .shadow = 0xffc4e2ff});
    text_draw(gfx, card->ended ? result(ctx).text : tr(ctx, "estrellitas.how"),
              (Text){.x = x,
                     .y = shape->text,
                     .size = 18,
                     .width = shape->w - 52,
                     .lines = shape->w > tall.w ? 2 : 3,
                     .colour = 0x5c3a86ff});
    if (!card->ended) {
        text_draw(gfx, hint(ctx).text,
                  (Text){.x = x,
                         .y = shape->hint,
                         .size = 14,
                         .width = shape->w - 44,
                         .colour = 0x80609fff});
    }
    gfx_pop(gfx);
    next_goal_draw(ctx);
    mode_tiles_draw(ctx, 0xfff4faff, 0x5c3a86ff);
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

// Offers a run that has been brought back. It lies behind the dialog, just as it was.
#include "shell/mods/rulebook.h"
#include "shell/play/levels.h"
#include "shell/play/resume.h"
#include "shell/widgets/style.h"
#include "shell/widgets/toolbar.h"

enum {
    WIDTH = 360,
    HEIGHT = 282,
    REMARK_HEIGHT = 46,
    MARGIN = 30,
    SETTLING_TICKS = 2 * TICKS_PER_SECOND
};

typedef struct Offer {
    bool is_put_off;
} Offer;

// The view has seen none of the run, so its counters and figures are given time to get there.
static void enter(void *self, Context *ctx) {
    (void)self;
    Match *match = ctx->play.match;
    match->muted = true;
    for (int i = 0; i < SETTLING_TICKS; i++) {
        match_show(match, ctx);
    }
    match->muted = false;
}

static Space box(const Context *ctx) {
    return dialog_space(
        ctx, WIDTH,
        rulebook_remark(ctx->rulebooks, ctx->play.match).text[0] ? HEIGHT + REMARK_HEIGHT : HEIGHT);
}

// The cross leaves the run for another day.
static Next tick(void *self, Context *ctx) {
    Offer *offer = self;
    const Space space = ctx->ui->space = box(ctx);
    Rect button = {MARGIN, space.h - 134, WIDTH - 2 * MARGIN, 56};
    const bool is_resumed =
        dialog_button(ctx, button, phrase("▶ %s", tr(ctx, "shell.resume")).text, &main_skin);
    button = (Rect){MARGIN, button.y + 66, button.w, CHIP_SIZE + 2};
    const bool ends = dialog_button(ctx, button, tr(ctx, "shell.end_it_here"), &chip_skin);
    const bool waits = dialog_closed(ctx, space);
    const bool goes_on = !waits && (is_resumed || (ctx->input.actions & ACTION_PAUSE));
    const Next tools = toolbar_tick(ctx, TOOL_LANGUAGE | TOOL_FULLSCREEN, 0);
    audio_pause_music(ctx->audio, !goes_on);
    offer->is_put_off = waits;
    if (ends || waits) { // The loading screen offers any other run, and then what was asked for.
        audio_music(ctx->audio, NULL);
        return go_to(&preload_scene, TRANSITION_FADE);
    }
    if (goes_on) {
        ctx->play.start_is_stale = true;
        resume_close(ctx->resume);
        return CLOSE;
    }
    return tools;
}

static void leave(void *self, Context *ctx) {
    if (((Offer *)self)->is_put_off) {
        ctx->play.match->terms.earns = 0;
    }
}

// "Story 2-3", or the game's title for its original mode.
static Phrase run_name(const Context *ctx, const Match *match) {
    const Rules *rules = match->game->rules;
    const RunOptions *options = &match->run.options;
    if (options->mode == 0) {
        return phrase("%s", match->game->title);
    }
    return phrase("%s · %s %s", match->game->title,
                  tr(ctx, phrase("%s.%s", rules->id, rules_mode(rules, options->mode).name).text),
                  match_is_level(match) ? levels_number(match->game, options->stage).text : "");
}

static void draw(const void *self, Context *ctx) {
    (void)self;
    const Match *match = ctx->play.match;
    const int seconds = (int)(match->run.tick / TICKS_PER_SECOND);
    const int32_t score = match->run.status.score;
    Text text = {.x = WIDTH / 2.0F,
                 .y = 38,
                 .size = 22,
                 .width = WIDTH - 2 * (CHIP_SIZE + 16),
                 .shadow = 0xff4fb8a0};
    dialog_begin(ctx, box(ctx), "");
    text_draw(ctx->gfx, tr(ctx, "shell.offer_question"), text);
    text =
        (Text){.x = text.x, .y = 86, .size = 15, .width = WIDTH - 40, .lines = 2, .colour = LILAC};
    text_draw(ctx->gfx, run_name(ctx, match).text, text);
    text = (Text){.x = text.x, .y = 120, .size = 18, .width = text.width, .colour = GOLD};
    text_draw(ctx->gfx,
              phrase("⏱ %d:%02d%s%s", seconds / 60, seconds % 60, score > 0 ? "      " : "",
                     score > 0 ? lang_count(&ctx->lang, "shell.points", score).text : "")
                  .text,
              text);
    text = (Text){.x = text.x, .y = 162, .size = 14, .width = text.width, .lines = 3};
    text_draw(ctx->gfx, rulebook_remark(ctx->rulebooks, ctx->play.match).text, text);
    gfx_pop(ctx->gfx);
}

const SceneType offer_scene = {.name = "offer",
                               .size = sizeof(Offer),
                               .overlay = true,
                               .enter = enter,
                               .tick = tick,
                               .draw = draw,
                               .leave = leave};

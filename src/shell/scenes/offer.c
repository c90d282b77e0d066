// Offers a run that has been brought back. It lies behind the dialog, just as it was.
#include "shell/mods/rulebook.h"
#include "shell/play/levels.h"
#include "shell/play/resume.h"
#include "shell/tables/name_dialog.h"
#include "shell/widgets/dialog.h"
#include "shell/widgets/face.h"
#include "shell/widgets/toolbar.h"

enum { SETTLING_TICKS = 2 * TICKS_PER_SECOND };

typedef struct Offer {
    Next way_out;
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

// "Story 2-3", or the game's title for its original mode.
static Phrase run_name(const Context *ctx, const Match *match) {
    const Rules *rules = match->game->rules;
    const RunOptions *options = &match->run.options;
    if (options->mode == 0) {
        return phrase("%s", match->game->title);
    }
    return phrase("%s · %s %s", match->game->title,
                  tr(ctx, phrase("%s.%s", rules->id, rules_mode(rules, options->mode).name).text),
                  match_is_level(match)
                      ? levels_number(match->game, options->mode, options->stage).text
                      : "");
}

static void describe_run(Context *ctx) {
    static const Skin remark_skin = {.text = {.size = 14, .lines = 3}};
    const Match *match = ctx->play.match;
    const int seconds = (int)(match->run.tick / TICKS_PER_SECOND);
    const int32_t score = match->run.status.score;
    const Phrase points = score > 0 ? lang_count(&ctx->lang, "shell.points", score) : (Phrase){0};
    const Phrase remark = rulebook_remark(ctx->rulebooks, match);
    ui_open(ctx->ui, (UiItem){.flow = UI_ROW, .gap = 2});
    face_seats(ctx);
    ui_text(ctx->ui,
            (UiItem){.id = "run", .label = run_name(ctx, match).text, .skin = &note_skin, .h = 40});
    ui_close(ctx->ui);
    ui_text(ctx->ui, (UiItem){.id = "standing",
                              .label = phrase("⏱ %d:%02d%s%s", seconds / 60, seconds % 60,
                                              score > 0 ? "      " : "", points.text)
                                           .text,
                              .skin = &gold_skin});
    if (remark.text[0]) {
        ui_text(ctx->ui, (UiItem){.id = "remark", .label = remark.text, .skin = &remark_skin});
    }
}

// The cross leaves the run for another day.
static Next tick(void *self, Context *ctx) {
    Offer *offer = self;
    dialog_open(ctx, 340);
    const bool waits = dialog_header(ctx, tr(ctx, "shell.offer_question"));
    describe_run(ctx);
    const bool is_resumed =
        ui_button(ctx->ui, (UiItem){NAMED(ctx, "shell.resume"), .icon = "▶", .skin = &main_skin});
    const bool ends =
        ui_button(ctx->ui, (UiItem){NAMED(ctx, "shell.end_it_here"), .skin = &chip_skin});
    toolbar_in_dialog(ctx);
    ui_close(ctx->ui);

    const bool goes_on = !waits && (is_resumed || (ctx->input.actions & ACTION_PAUSE));
    audio_pause_music(ctx->audio, !goes_on);
    if (waits) {
        ctx->play.match->terms.earns = 0;
    }
    if (ends || waits) { // The loading screen offers any other run, and then what was asked for.
        offer->way_out = go_to(&preload_scene, TRANSITION_FADE);
    }
    if (offer->way_out.kind != NEXT_STAY) {
        return name_dialog_on_way_out(ctx, &offer->way_out);
    }
    if (goes_on) {
        resume_close(ctx->resume);
    }
    return goes_on ? CLOSE : STAY;
}

const SceneType offer_scene = {
    .name = "offer", .size = sizeof(Offer), .overlay = true, .enter = enter, .tick = tick};

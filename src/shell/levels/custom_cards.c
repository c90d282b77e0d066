#include "shell/levels/custom_cards.h"

#include "base/letters.h"
#include "shell/play/ghost.h"
#include "shell/widgets/dialog.h"
#include "shell/widgets/style.h"

const Byline *custom_byline_of(const Match *match) {
    const Mode mode = run_mode(&match->run);
    return mode.making == MADE_STOCK ? NULL : byline_in(mode.tuning_schema, &match->run.tuning);
}

Phrase custom_title(const Context *ctx, const Byline *about) {
    const Phrase title = letters_name(about->title, TITLE_LETTERS);
    return title.text[0] ? title : phrase("%s", tr(ctx, "shell.untitled"));
}

static Phrase name_of(const Context *ctx, const Signature *signature) {
    const Phrase name = letters_name(signature->name, SIGNER_LETTERS);
    return name.text[0] ? name : phrase("%s", tr(ctx, "shell.somebody"));
}

static Feat feat_of(const Signature *signature) {
    return (Feat){.ticks = (uint32_t)signature->ticks, .score = signature->score};
}

static const Signature *leader_of(const Byline *about) {
    return feat_matches(feat_of(&about->answer), feat_of(&about->maker)) ? &about->answer
                                                                         : &about->maker;
}

static Phrase describe(const Context *ctx, const Byline *about, const Signature *signature) {
    const char *key = signature == &about->maker ? "shell.made_by" : "shell.answered_by";
    const Phrase who = phrase_with(tr(ctx, key), "{name}", name_of(ctx, signature).text);
    Phrase time = feat_time(signature->ticks);
    if (signature == leader_of(about)) {
        time = phrase_with(tr(ctx, "shell.time_to_beat"), "{time}", time.text);
    }
    return signature->ticks == 0 ? who
                                 : phrase("%s\n⏱ %s%s", who.text, time.text,
                                          signature->is_helped ? " " ASSIST_MARK : "");
}

Phrase custom_credits(const Context *ctx, const Byline *about) {
    const Phrase maker = describe(ctx, about, &about->maker);
    return about->answer.ticks == 0
               ? maker
               : phrase("%s\n%s", maker.text, describe(ctx, about, &about->answer).text);
}

Phrase custom_verdict(const Context *ctx, const Byline *about, Feat own) {
    const Signature *leader = leader_of(about);
    const int32_t lead = leader->ticks - (int32_t)own.ticks;
    if (leader->ticks == 0) {
        return (Phrase){0};
    }
    const char *key = lead > 0 ? "shell.ahead_of" : "shell.behind_of";
    const Phrase gap = phrase_with(tr(ctx, lead == 0 ? "shell.level_with" : key), "{gap}",
                                   feat_time(int_abs(lead)).text);
    return phrase("%s%s", lead > 0 ? "🏆 " : "",
                  phrase_with(gap.text, "{name}", name_of(ctx, leader).text).text);
}

const char *custom_sending_key(const Context *ctx) {
    const Custom *custom = ctx->custom;
    return custom->best.ticks > 0 && custom_level_byline(&custom->level)->maker.ticks > 0
               ? "shell.answer_level"
               : "shell.send_level";
}

Next custom_options_button(Context *ctx) {
    return ui_button(ctx->ui,
                     (UiItem){NAMED(ctx, "shell.level_options"), .text = "…", .skin = &icon_skin})
               ? open_overlay(&custom_options_scene)
               : STAY;
}

Next custom_shelf_sign(Context *ctx) {
    if (!rules_made_mode(ctx->game->rules, MADE_CUSTOM) || ctx->host.is_public) {
        return STAY;
    }
    ui_open_sign(ctx->ui, (UiItem){0}, UI_BOTTOM_LEFT);
    const bool is_pressed =
        ui_button(ctx->ui, (UiItem){NAMED(ctx, "shell.custom_levels"), .text = "✏",
                                    .skin = &icon_skin, .is_tool = true});
    ui_close(ctx->ui);
    return is_pressed ? open_overlay(&custom_shelf_scene) : STAY;
}

// Says in one sentence why a level cannot be opened. Its arguments are the ErrorKind.
typedef struct Refusal {
    ErrorKind kind;
} Refusal;

static Next tick_refusal(void *self, Context *ctx) {
    static const Skin skin = {.text = {.size = 17, .lines = 4}};
    const ErrorKind kind = ((const Refusal *)self)->kind;
    const char *key = kind == ERROR_NEWER ? "shell.level_newer" : "shell.level_damaged";
    dialog_open(ctx, 320);
    const bool is_closed = dialog_header(ctx, tr(ctx, "shell.bad_level"));
    ui_text(ctx->ui,
            (UiItem){.id = "cause",
                     .label = tr(ctx, kind == ERROR_TOO_LARGE ? "shell.level_too_large" : key),
                     .skin = &skin});
    const bool leaves =
        ui_button(ctx->ui, (UiItem){NAMED(ctx, "shell.lobby"), .icon = "⌂", .skin = &main_skin});
    ui_close(ctx->ui);
    if (leaves && ctx->base != &lobby_scene) {
        return go_to(&lobby_scene, TRANSITION_FADE);
    }
    return is_closed || leaves ? CLOSE : STAY;
}

const SceneType bad_level_scene = {
    .name = "bad-level", SCENE_STATE(Refusal, kind), .overlay = true, .tick = tick_refusal};

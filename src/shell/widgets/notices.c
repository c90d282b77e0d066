#include "shell/widgets/notices.h"

#include "engine/motion.h"
#include "shell/widgets/style.h"

enum { SHORTEST_TICKS = 170, TICKS_A_LETTER = 4, SLIDE_TICKS = 14 };

void notice_show(Context *ctx, const char *text) {
    Notices *notices = &ctx->notices;
    notices->message = phrase("%s", text);
    platform_announce(notices->message.text);
    notices->shown_ticks = 0;
    notices->age = notices->ticks_left > SLIDE_TICKS ? SLIDE_TICKS : 0;
    notices->ticks_left = int_max(SHORTEST_TICKS, TICKS_A_LETTER * (int)SDL_strlen(text));
}

// The part of the text from `start` up to `end`; empty if either is missing.
static Phrase between(const char *start, const char *end) {
    return start && end ? phrase("%.*s", (int)(end - start), start) : phrase("%s", "");
}

// An English interface can show the error itself. Any other shows its kind, and takes from its text
// only the place ("config.yaml:2") and the first name in quotes. The log has it all.
void notice_show_error(Context *ctx, const char *heading_key, const ErrorSummary *error) {
    static const char *const kinds[ERROR_KINDS] = {
        [ERROR_OTHER] = "shell.error_other",
        [ERROR_UNREADABLE] = "shell.error_unreadable",
        [ERROR_FOREIGN] = "shell.error_foreign",
        [ERROR_DAMAGED] = "shell.error_damaged",
        [ERROR_NEWER] = "shell.error_newer",
        [ERROR_TOO_LARGE] = "shell.error_too_large",
        [ERROR_MISMATCH] = "shell.error_mismatch",
        [ERROR_SYNTAX] = "shell.error_syntax",
        [ERROR_UNKNOWN_KEY] = "shell.error_unknown_key",
        [ERROR_BAD_VALUE] = "shell.error_bad_value",
        [ERROR_UNDRAWABLE] = "shell.error_undrawable",
    };
    Phrase cause = phrase("%s", error->text);
    if (SDL_strcmp(ctx->lang.code, "en") != 0) {
        const char *quote = SDL_strchr(error->text, '\'');
        const Phrase name =
            between(quote ? quote + 1 : NULL, quote ? SDL_strchr(quote + 1, '\'') : NULL);
        const Phrase place = between(error->text, SDL_strstr(error->text, ": "));
        cause = phrase_with(tr(ctx, kinds[error->kind]), "{name}", name.text);
        if (error->kind != ERROR_UNREADABLE && SDL_strchr(place.text, '.')) {
            cause = phrase("%s: %s", place.text, cause.text);
        }
    }
    notice_show(ctx, phrase("%s\n%s", tr(ctx, heading_key), cause.text).text);
}

void notice_refuse(Context *ctx, const char *heading_key, const Error *error) {
    const ErrorSummary cause = error_summarise(error, "");
    SDL_Log("%s", error->text);
    notice_show_error(ctx, heading_key, &cause);
    audio_play(ctx->audio, "shell/deny");
}

static void tell_of_fault(Context *ctx, const char *heading_key, ErrorSummary *fault) {
    if (fault->text[0]) {
        notice_show_error(ctx, heading_key, fault);
        *fault = (ErrorSummary){0};
    }
}

void notices_tick(Context *ctx) {
    Notices *notices = &ctx->notices;
    Pads *pads = &ctx->input.pads;
    if (notices->ticks_left > 0) {
        notices->age++;
        notices->shown_ticks++;
        notices->ticks_left--;
    }
    // Pads that were there from the start are no news.
    if ((pads->plugged && SDL_GetTicks() > 1500) || pads->unplugged) {
        notice_show(ctx, tr(ctx, pads->unplugged ? "shell.pad_unplugged" : "shell.pad_plugged"));
        audio_play(ctx->audio, "shell/notice");
    }
    pads->plugged = pads->unplugged = pads->seat_lost = false;
    tell_of_fault(ctx, "shell.bad_mod", &ctx->assets.fault);
    tell_of_fault(ctx, "shell.bad_value", &ctx->storage.fault);
    if (ctx->storage.refusal.text[0]) {
        tell_of_fault(ctx, ctx->storage.set_aside ? "shell.set_aside" : "shell.bad_file",
                      &ctx->storage.refusal);
    } else if (ctx->storage.write_failed && !notices->told_write_failure) {
        notices->told_write_failure = true;
        notice_show(ctx, tr(ctx, "shell.cannot_save"));
    }
}

void notices_draw(Context *ctx) {
    const Notices *notices = &ctx->notices;
    if (notices->ticks_left == 0) {
        return;
    }
    const float ticks = (float)SDL_min(notices->ticks_left, notices->age);
    const float shown = ease_out(progress(ticks, 0, SLIDE_TICKS));
    const Space space = shell_space(ctx);
    Text text = {.x = space.w / 2,
                 .size = 16,
                 .width = fminf(space.w - 56, 640),
                 .lines = 6,
                 .unchecked = true};
    const Point size = text_size(ctx->gfx, notices->message.text, text);
    text.y = mix(-10, 28, shown) + size.y / 2;
    if (ctx->base == &viewer_scene) { // The viewer's controls are at the top.
        text.y = space.h - text.y;
    }
    const Rect box = rect_around(text.x, text.y, size.x + 44, size.y + 24);
    gfx_push(ctx->gfx, space);
    gfx_fade(ctx->gfx, 1 - shown);
    gfx_panel(ctx->gfx, "shell/panel", box, 0, WHITE);
    text_draw(ctx->gfx, notices->message.text, text);
    gfx_pop(ctx->gfx);
}

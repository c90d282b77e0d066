#include "shell/notices.h"

#include "platform/platform.h"
#include "sim/fixed.h"

enum { SHORTEST_TICKS = 170, TICKS_A_LETTER = 4 };

void notice_show(Notices *notices, const char *text) {
    notices->is_refusal = false;
    notices->message = phrase("%s", text);

    platform_announce(notices->message.text);
    notices->shown_ticks = 0;
    notices->age = notices->ticks_left > NOTICE_SLIDE_TICKS ? NOTICE_SLIDE_TICKS : 0;
    notices->ticks_left = int_max(SHORTEST_TICKS, TICKS_A_LETTER * (int)SDL_strlen(text));
}

void notice_say(Notices *notices, const char *key) {
    notice_show(notices, lang_text(notices->lang, key));
}

// The part of the text from `start` up to `end`; empty if either is missing.
static Phrase between(const char *start, const char *end) {
    return start && end ? phrase("%.*s", (int)(end - start), start) : phrase("%s", "");
}

// An English interface can show the error itself. Any other shows its kind, and takes from its text
// only the place ("config.yaml:2") and the first name in quotes. The log has it all.
void notice_show_error(Notices *notices, const char *heading_key, const ErrorSummary *error) {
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
        [ERROR_OTHER_LEVEL] = "shell.error_other_level",
        [ERROR_OTHER_TUNING] = "shell.error_other_tuning",
    };
    Phrase cause = phrase("%s", error->text);
    if (SDL_strcmp(notices->lang->code, "en") != 0) {
        const char *quote = SDL_strchr(error->text, '\'');
        const Phrase name =
            between(quote ? quote + 1 : NULL, quote ? SDL_strchr(quote + 1, '\'') : NULL);
        const Phrase place = between(error->text, SDL_strstr(error->text, ": "));
        cause = phrase_with(lang_text(notices->lang, kinds[error->kind]), "{name}", name.text);
        if (error->kind != ERROR_UNREADABLE && SDL_strchr(place.text, '.')) {
            cause = phrase("%s: %s", place.text, cause.text);
        }
    }
    notice_show(notices, phrase("%s\n%s", lang_text(notices->lang, heading_key), cause.text).text);
}

void notice_refuse(Notices *notices, const char *heading_key, const Error *error) {
    const ErrorSummary cause = error_summarise(error, "");
    SDL_Log("%s", error->text);
    notice_show_error(notices, heading_key, &cause);
    notices->is_refusal = true;
    audio_play(notices->audio, "shell/deny");
}

void notices_tick(Notices *notices) {
    if (notices->ticks_left > 0) {
        notices->age++;
        notices->shown_ticks++;
        notices->ticks_left--;
    }
}

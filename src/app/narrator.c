#include "app/narrator.h"

#include "engine/ui/tree.h"
#include "shell/notices.h"
#include "shell/settings/settings.h"

static Phrase words_of(const Context *ctx, const UiNode *node) {
    const char *value = node->role == UI_SWITCH
                            ? tr(ctx, node->item.level > 0 ? "shell.yes" : "shell.no")
                            : node->item.value;
    const Phrase shown = ui_words(value);
    return phrase("%s%s%s", ui_words(node->item.label).text, shown.text[0] ? ": " : "", shown.text);
}

static void add_sentence(char *said, size_t size, const char *words) {
    const size_t length = SDL_strlen(words);
    if (length > 0 && SDL_strlen(said) + length + 3 < size) {
        SDL_strlcat(said, words, size);
        SDL_strlcat(said, SDL_strchr(".!?", words[length - 1]) ? " " : ". ", size);
    }
}

// In play there is no time for more than a notice.
LOADED_LATER static void read_news(Narrator *narrator, const Director *director, Context *ctx) {
    const Ui *ui = director_ui(director);
    const bool is_playing = ctx->play.running && !director_is_covered(director);
    const bool is_new = narrator->screen != director->screens || !narrator->is_on;
    const char *notice = ctx->notices->ticks_left > 0 ? ctx->notices->message.text : "";
    char said[sizeof narrator->said] = "";
    Phrase focus = {0};
    if (hash_text(notice) != narrator->notice) {
        add_sentence(said, sizeof said, ui_words(notice).text);
    }
    for (const UiNode *node = ui->nodes; node < ui->nodes + ui->own_count && !is_playing; node++) {
        if (is_new && (node->role == UI_HEADING || node->role == UI_TEXT) &&
            node->layer != UI_PINNED) {
            add_sentence(said, sizeof said, words_of(ctx, node).text);
        }
        focus = node->key && node->key == ui->focus ? words_of(ctx, node) : focus;
    }
    if (is_new || hash_text(focus.text) != narrator->focus) {
        add_sentence(said, sizeof said, focus.text);
    }
    narrator->screen = director->screens;
    narrator->focus = hash_text(focus.text);
    narrator->notice = hash_text(notice);
    if (!said[0] && !is_new) {
        return;
    }
    SDL_strlcpy(narrator->said, said, sizeof narrator->said);
    if (ctx->host.has_window && !platform_speak(&narrator->speech, said, ctx->lang.code) &&
        !narrator->has_told_of_silence) {
        narrator->has_told_of_silence = true;
        notice_say(ctx->notices, "shell.no_voice");
    }
}

void narrator_tick(Narrator *narrator, const Director *director, Context *ctx, bool is_on) {
    is_on &= !ctx->resources->is_partial && ctx->settings->now.sound;
    if (is_on) {
        read_news(narrator, director, ctx);
    } else if (narrator->is_on) {
        narrator_close(narrator);
    }
    narrator->is_on = is_on;
}

void narrator_close(Narrator *narrator) {
    if (narrator->said[0]) {
        platform_hush(&narrator->speech);
    }
    narrator->said[0] = '\0';
}

#include "engine/assets/translation.h"

#include "base/letters.h"
#include "config/binder.h"
#include "engine/assets/lang.h"
#include "engine/video/fonts.h"

typedef struct Translation {
    Assets *assets;
    Phrase group;
    const YamlNode *spanish;
    Typeface *typeface; // NULL if it is faulty, which is reported elsewhere.
    const char *path;
    Error *error;
} Translation;

// A mod or a workshop's draft may have been saved with these strings, which no screen shows now.
static const char *const retired_keys[] = {
    "any_button", "back",        "backup_merged", "both",        "draw",      "needs_pad",
    "now_shared", "one_player",  "or_pad",        "outbox_full", "press_now", "rematch",
    "share",      "two_players", "versus_result", "wins",        NULL};

static const char *form_of(const YamlNode *string, const char *form) {
    const YamlNode *node = string->kind == YAML_MAP ? document_find(string, form) : string;
    return node && node->text ? node->text : "";
}

static bool check_placeholders(const Translation *translation, const YamlNode *string,
                               const char *text) {
    const char *stock = form_of(document_find(translation->spanish, string->key), "other");
    for (const char *open = text; (open = SDL_strchr(open, '{')); open++) {
        const char *close = SDL_strchr(open, '}');
        const Phrase name = phrase("%.*s", close ? (int)(close - open + 1) : 0, open);
        if (close && !SDL_strstr(stock, name.text)) {
            return error_at(error_of(translation->error, ERROR_BAD_VALUE), translation->path,
                            string->line, "'%s' has %s, which the stock string does not: \"%s\"",
                            string->key, name.text, stock);
        }
    }
    return true;
}

static void check_letters(const Translation *translation, const YamlNode *string,
                          const char *text) {
    Phrase lacking = {0};
    for (uint32_t letter; translation->typeface && (letter = SDL_StepUTF8(&text, NULL));) {
        char spelt[5] = "";
        SDL_UCS4ToUTF8(letter, spelt);
        if (!SDL_strstr(lacking.text, spelt) &&
            !fonts_can_draw(translation->assets, translation->typeface, translation->group.text,
                            letter)) {
            lacking = phrase("%s %s", lacking.text, spelt);
        }
    }
    if (lacking.text[0]) {
        error_at(error_of(translation->error, ERROR_UNDRAWABLE), translation->path, string->line,
                 "'%s' has letters that the font lacks:%s", string->key, lacking.text);
    }
}

static void apply_string(const Translation *translation, const YamlNode *string, YamlNode *into) {
    static const char *const forms[] = {"other", "one"};
    const int form_count = string->kind == YAML_MAP ? 2 : 1;
    Phrase texts[2];
    if (!document_find(translation->spanish, string->key)) {
        if (binder_find_name(retired_keys, string->key) < 0) {
            error_at(error_of(translation->error, ERROR_UNKNOWN_KEY), translation->path,
                     string->line, "unknown key '%.40s'", string->key);
        }
        return;
    }
    for (int i = 0; i < form_count; i++) {
        const char *text = form_of(string, forms[i]);
        if (!text[0] || SDL_strlen(text) >= sizeof(Phrase)) {
            error_at(error_of(translation->error, ERROR_BAD_VALUE), translation->path, string->line,
                     "'%s' must be text of 1 to 255 bytes, or {one: ..., other: ...}", string->key);
            return;
        }
        if (!check_placeholders(translation, string, text)) {
            return;
        }
        texts[i] = letters_composed(text);
        check_letters(translation, string, texts[i].text);
    }
    YamlNode *map = form_count > 1 ? document_group(into, string->key, YAML_MAP) : into;
    for (int i = 0; i < form_count; i++) {
        document_set(map, form_count > 1 ? forms[i] : string->key, texts[i].text, true);
    }
}

void translation_apply(Assets *assets, Asset *language, Bytes text, const char *path,
                       Error *error) {
    const Phrase group =
        phrase("%.*s", (int)(SDL_strchr(language->name, '/') - language->name), language->name);
    const Phrase reference = phrase("%s/lang/" LANG_DEFAULT ".yaml", group.text);
    Blob stock = resources_copy_stock(assets->resources, reference.text);
    YamlNode *spanish = document_parse(blob_bytes(stock), reference.text, error);
    blob_free(&stock);
    YamlNode *mod = document_parse(text, path, error);
    Typeface *typeface = typeface_open(assets->resources, &(Error){0});
    for (const YamlNode *string = mod && spanish ? mod->first : NULL; string;
         string = string->next) {
        Error fault = {0}; // One each, so that a long list of them is not cut short.
        const Translation translation = {.assets = assets,
                                         .group = group,
                                         .spanish = spanish,
                                         .typeface = typeface,
                                         .path = path,
                                         .error = &fault};
        if (document_find(mod, string->key) != string) {
            error_at(&fault, path, string->line, "'%.40s' is given twice", string->key);
        } else {
            apply_string(&translation, string, language->loaded);
        }
        assets_report(assets, &fault);
    }
    typeface_close(typeface);
    document_free(mod);
    document_free(spanish);
}

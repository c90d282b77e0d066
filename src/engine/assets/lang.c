#include "engine/assets/lang.h"

#include "base/fnv.h"
#include "engine/assets/assets.h"

static const char *search(const Lang *lang, const char *code, const char *key, const char *form) {
    const char *dot = SDL_strchr(key, '.');
    char name[RESOURCE_NAME_SIZE];
    SDL_snprintf(name, sizeof name, "%.*s/%s", (int)(dot - key), key, code);
    const YamlNode *strings = assets_language(lang->assets, name);
    const YamlNode *string = strings ? document_find(strings, dot + 1) : NULL;
    if (string && string->kind == YAML_MAP) {
        string = document_find(string, form);
    }
    return string ? string->text : NULL;
}

// A screen asks for the same strings on every tick, and a file has hundreds.
static const char *find_in(const Lang *lang, const char *code, const char *key, const char *form) {
    const Hash asked = (hash_text(key) * 31 + hash_text(code)) * 31 + hash_text(form);
    if (lang->assets->resources->is_partial) { // What is missing now may yet come.
        return search(lang, code, key, form);
    }
    struct FoundText *pair =
        lang->assets->recent_texts[asked % COUNT_OF(lang->assets->recent_texts)];
    if (pair[0].asked != asked && pair[1].asked != asked) {
        pair[1] = pair[0];
        pair[0] = (struct FoundText){.asked = asked, .text = search(lang, code, key, form)};
    }
    return pair[pair[0].asked != asked].text;
}

static const char *find(const Lang *lang, const char *key, const char *form) {
    const char *text = find_in(lang, lang->code, key, form);
    if (!text) {
        text = find_in(lang, LANG_DEFAULT, key, form);
    }
    // A page has at first only the one language that it was opened in.
    for (int i = 0; !text && lang->assets->resources->is_partial && lang_code(lang->assets, i);
         i++) {
        text = find_in(lang, lang_code(lang->assets, i), key, form);
    }
    if (!text) {
        assets_warn(lang->assets, "no language file has the string", key);
    }
    return text ? text : "?";
}

const char *lang_text(const Lang *lang, const char *key) {
    return find(lang, key, "other");
}

const char *lang_text_or(const Lang *lang, const char *key, const char *otherwise) {
    return find_in(lang, LANG_DEFAULT, key, "other") ? lang_text(lang, key) : otherwise;
}

Phrase lang_count(const Lang *lang, const char *key, int32_t n) {
    return phrase_with(find(lang, key, n == 1 ? "one" : "other"), "{n}", phrase("%d", (int)n).text);
}

const char *lang_code(const Assets *assets, int index) {
    const Asset *asset = assets_nth(assets, ASSET_LANGUAGE, "shell", index);
    return asset ? SDL_strchr(asset->name, '/') + 1 : NULL;
}

int lang_find(const Assets *assets, const char *code) {
    for (int i = 0; lang_code(assets, i); i++) {
        if (SDL_strcasecmp(lang_code(assets, i), code) == 0) {
            return i;
        }
    }
    return -1;
}

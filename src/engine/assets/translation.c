#include "engine/assets/translation.h"

#include "engine/assets/lang.h"
#include "engine/video/fonts.h"
#include "engine/video/glyphs.h"
#include "sim/tick.h"

// Each pair is a bare letter and the same with that accent, for Latin-1 and Latin Extended-A.
static const struct {
    uint32_t accent;
    const char *pairs;
} compositions[] = {
    {.accent = 0x300, .pairs = "AÀEÈIÌOÒUÙaàeèiìoòuù"},
    {.accent = 0x301, .pairs = "AÁEÉIÍOÓUÚYÝaáeéiíoóuúyýCĆcćLĹlĺNŃnńRŔrŕSŚsśZŹzź"},
    {.accent = 0x302, .pairs = "AÂEÊIÎOÔUÛaâeêiîoôuûCĈcĉGĜgĝHĤhĥJĴjĵSŜsŝWŴwŵYŶyŷ"},
    {.accent = 0x303, .pairs = "AÃNÑOÕaãnñoõIĨiĩUŨuũ"},
    {.accent = 0x304, .pairs = "AĀaāEĒeēIĪiīOŌoōUŪuū"},
    {.accent = 0x306, .pairs = "AĂaăEĔeĕGĞgğIĬiĭOŎoŏUŬuŭ"},
    {.accent = 0x307, .pairs = "CĊcċEĖeėGĠgġIİZŻzż"},
    {.accent = 0x308, .pairs = "AÄEËIÏOÖUÜaäeëiïoöuüyÿYŸ"},
    {.accent = 0x30a, .pairs = "AÅaåUŮuů"},
    {.accent = 0x30b, .pairs = "OŐoőUŰuű"},
    {.accent = 0x30c, .pairs = "CČcčDĎdďEĚeěLĽlľNŇnňRŘrřSŠsšTŤtťZŽzž"},
    {.accent = 0x327, .pairs = "CÇcçGĢgģKĶkķLĻlļNŅnņRŖrŗSŞsşTŢtţ"},
    {.accent = 0x328, .pairs = "AĄaąEĘeęIĮiįUŲuų"},
};

typedef struct Translation {
    Assets *assets;
    Phrase group;
    const YamlNode *spanish;
    const Glyphs *typeface; // NULL if it is faulty, which is reported elsewhere.
    const char *path;
    Error *error;
} Translation;

// 0 if the two do not make one letter.
static uint32_t composed_letter(uint32_t letter, uint32_t accent) {
    for (int i = 0; i < COUNT_OF(compositions); i++) {
        for (const char *pair = compositions[i].pairs; compositions[i].accent == accent && *pair;) {
            const uint32_t bare = SDL_StepUTF8(&pair, NULL);
            const uint32_t accented = SDL_StepUTF8(&pair, NULL);
            if (bare == letter) {
                return accented;
            }
        }
    }
    return 0;
}

// Some systems save an accent apart from its letter. The text must fit a Phrase; it does not grow.
static Phrase composed(const char *text) {
    Phrase result = {0};
    char *end = result.text;
    for (uint32_t letter; (letter = SDL_StepUTF8(&text, NULL));) {
        const char *after = text;
        const uint32_t joined = composed_letter(letter, SDL_StepUTF8(&after, NULL));
        end = SDL_UCS4ToUTF8(joined ? joined : letter, end);
        if (joined) {
            text = after;
        }
    }
    return result;
}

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
        error_at(error_of(translation->error, ERROR_UNKNOWN_KEY), translation->path, string->line,
                 "unknown key '%.40s'", string->key);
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
        texts[i] = composed(text);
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
    YamlNode *spanish =
        document_parse(resources_find(assets->resources, reference.text), reference.text, error);
    YamlNode *mod = document_parse(text, path, error);
    Blob font = resources_copy(assets->resources, RESOURCE_FONT, &(Error){0});
    Glyphs *typeface = glyphs_create(NULL, blob_bytes(font));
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
    free(typeface);
    blob_free(&font);
    document_free(mod);
    document_free(spanish);
}

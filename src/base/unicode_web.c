#include "base/unicode.h"

#include <emscripten/em_js.h>
#include <emscripten/em_macros.h>

// clang-format off
EM_JS_DEPS(unicode, "$UTF8ToString,$stringToUTF8")

EM_JS(int, browser_class, (uint32_t character), { return Module['host'].unicodeClass(character); })
EM_JS(uint32_t, browser_capital, (uint32_t character), {
    const capitals = [...String.fromCodePoint(character).toUpperCase()];
    return capitals.length == 1 ? capitals[0].codePointAt(0) : character;
})
EM_JS(void, browser_compose, (const char *text, char *out, int size), {
    stringToUTF8(UTF8ToString(text).normalize(), out, size);
})
// clang-format on

UnicodeClass unicode_class(uint32_t character) {
    return (UnicodeClass)browser_class(character);
}

uint32_t unicode_capital(uint32_t character) {
    return character < 'a' ? character : browser_capital(character);
}

Phrase unicode_composed(const char *text) {
    Phrase result;
    browser_compose(text, result.text, sizeof result.text);
    return result;
}

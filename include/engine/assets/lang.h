// The player's language. The string "selva.start" is the key `start` in selva/lang/CODE.yaml.
// The languages are those that the shell's manifest lists; a missing string falls back to Spanish.
#pragma once

#include "base/phrase.h"

#include <stdint.h>

#define LANG_DEFAULT "es"

typedef struct Assets Assets;

typedef struct Lang {
    Assets *assets;
    const char *code; // Borrowed, so that changing the setting switches at once.
} Lang;

const char *lang_text(const Lang *lang, const char *key);

// The same, for whatever has a `lang`: a scene's Context or a view's Media.
#define tr(owner, key) lang_text(&(owner)->lang, key)
// Returns `otherwise` for a string that does not exist, such as the name of a player's own preset.
const char *lang_text_or(const Lang *lang, const char *key, const char *otherwise);
// Fills in {n}. A string written as {one: ..., other: ...} takes the form that suits it.
Phrase lang_count(const Lang *lang, const char *key, int32_t n);

// The code of the language at `index`; NULL past the last.
const char *lang_code(const Assets *assets, int index);
int lang_find(const Assets *assets, const char *code);

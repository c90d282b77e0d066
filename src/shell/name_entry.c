#include "shell/name_entry.h"

#include "sim/tick.h"

const char *const name_alphabet[] = {
    "A", "B", "C", "Ç", "D", "E", "F", "G", "H", "I", "J", "K", "L",
    "M", "N", "Ñ", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X",
    "Y", "Z", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", NULL,
};

enum { DONE = COUNT_OF(name_alphabet) - 1 };

NameEntry name_entry_start(const char *offered) {
    NameEntry entry = {0};
    for (; *offered; offered++) {
        for (int letter = 0; letter < DONE; letter++) {
            const char *spelling = name_alphabet[letter];
            if (SDL_strncmp(offered, spelling, SDL_strlen(spelling)) == 0) {
                name_entry_add(&entry, letter);
            }
        }
    }
    entry.offered = entry.length > 0;
    entry.wheel = entry.offered ? DONE : 0;
    return entry;
}

void name_entry_add(NameEntry *entry, int letter) {
    entry->length = entry->offered ? 0 : entry->length;
    entry->offered = false;
    if (entry->length < NAME_LETTERS) {
        entry->letters[entry->length++] = letter;
    }
}

void name_entry_erase(NameEntry *entry) {
    entry->offered = false;
    entry->length -= entry->length > 0;
}

Phrase name_entry_text(const NameEntry *entry) {
    Phrase name = {""};
    for (int i = 0; i < entry->length; i++) {
        SDL_strlcat(name.text, name_alphabet[entry->letters[i]], sizeof name.text);
    }
    return name;
}

bool name_entry_steer(NameEntry *entry, unsigned pressed) {
    const int turn =
        buttons_direction(pressed) + !!(pressed & BUTTON_UP) - !!(pressed & BUTTON_DOWN);
    entry->wheel = (entry->wheel + turn + DONE + 1) % (DONE + 1);
    if (pressed & BUTTON_FIRE_LEFT) {
        name_entry_erase(entry);
    } else if ((pressed & BUTTONS_FIRE) && entry->wheel == DONE) {
        return true;
    } else if (pressed & BUTTONS_FIRE) {
        name_entry_add(entry, entry->wheel);
        entry->wheel = entry->length == NAME_LETTERS ? DONE : entry->wheel;
    }
    return (pressed & BUTTON_START) != 0;
}

const char *name_entry_wheel(const NameEntry *entry) {
    return entry->wheel == DONE ? "✓" : name_alphabet[entry->wheel];
}

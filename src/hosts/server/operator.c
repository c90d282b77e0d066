#include "hosts/server/operator.h"

#include "hosts/server/entering.h"

#include <libwebsockets.h>
#include <string.h>

// A button's name is one of these, and its value is the id of a row.
static const struct {
    const char *name, *message, *statements[2];
} actions[] = {
    {.name = "approve",
     .message = "The name is approved.",
     .statements = {"UPDATE names SET approval = 1 WHERE id = ?1 RETURNING id"}},
    {.name = "hide",
     .message = "The name is hidden. Others see a nickname in its place.",
     .statements = {"UPDATE names SET approval = 2 WHERE id = ?1 RETURNING id"}},
    {.name = "bar",
     .message = "The player is barred, and their entries are hidden.",
     .statements = {"UPDATE players SET is_barred = 1 WHERE id = ?1 RETURNING id",
                    "UPDATE runs SET standing = 2 WHERE player = ?1 AND standing = 1"}},
    {.name = "unbar",
     .message = "The player is let back in, with their entries.",
     .statements = {"UPDATE players SET is_barred = 0 WHERE id = ?1 RETURNING id",
                    "UPDATE runs SET standing = 1 WHERE player = ?1 AND standing = 2"}},
    // It names the season to begin, so reloading the page does not begin another.
    {.name = "season",
     .message = "A new season has begun.",
     .statements = {"INSERT INTO seasons (id) SELECT ?1 WHERE ?1 = (SELECT max(id) + 1 FROM "
                    "seasons) RETURNING id"}},
};

// Of two with that name, the later counts, since a button follows the hidden field that it changes.
static Phrase field(Bytes form, const char *name) {
    Phrase value = {0};
    const size_t length = strlen(name);
    for (const char *at = (const char *)form.data; at;
         at = strchr(at, '&') ? strchr(at, '&') + 1 : NULL) {
        if (strncmp(at, name, length) == 0 && at[length] == '=') {
            const char *start = at + length + 1;
            const Phrase encoded = phrase("%.*s", (int)strcspn(start, "&"), start);
            value = (Phrase){0};
            lws_urldecode(value.text, encoded.text, sizeof value.text - 1);
        }
    }
    return value;
}

static int64_t number_in(Bytes form, const char *name) {
    const int64_t number = strtoll(field(form, name).text, NULL, 10);
    return number > 0 && number <= INT32_MAX ? number : 0;
}

// Returns what to tell the operator.
static const char *act(Database *database, Bytes form) {
    static const char nothing[] = "Nothing has changed: that was done already.";
    if (number_in(form, "remove")) {
        return entering_remove(database, number_in(form, "remove")) ? "The entry is removed."
                                                                    : nothing;
    }
    for (int i = 0; i < COUNT_OF(actions); i++) {
        const Value row = {.number = number_in(form, actions[i].name)};
        if (row.number) {
            const bool has_acted = database_number(database, actions[i].statements[0], &row) != 0;
            if (actions[i].statements[1]) {
                database_number(database, actions[i].statements[1], &row);
            }
            return has_acted ? actions[i].message : nothing;
        }
    }
    return "";
}

Answer operator_answer(Database *database, const Secret *secret, Bytes form) {
    if (!secret_is(secret, field(form, "secret").text)) {
        return operator_door(403, "That is not the secret.");
    }
    database_begin(database);
    const char *message = act(database, form);
    database_commit(database);
    const bool changes_table = field(form, "open").text[0] != '\0';
    const OperatorView view = {.board = number_in(form, changes_table ? "open" : "table"),
                               .page = changes_table ? 0 : number_in(form, "page")};
    return operator_page(database, secret, view, message);
}

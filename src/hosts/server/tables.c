#include "hosts/server/tables.h"

#include <sqlite3.h>
#include <string.h>

static Answer json_from(Database *database, const char *sql, const Value *values) {
    Blob json = {0};
    database_append(database, &json, sql, values);
    return database_vouch(database, answer_json(200, json));
}

// 0 if there is none.
static int64_t find_board(Database *database, const char *table) {
    const char *mark = strchr(table, '@');
    return mark ? database_number(database,
                                  "SELECT id FROM named_boards WHERE id = ?1 AND full_name = ?2",
                                  VALUES({.number = strtoll(mark + 1, NULL, 10)}, {.text = table}))
                : database_number(database,
                                  "SELECT id FROM named_boards WHERE name = ?1 AND is_current",
                                  VALUES({.text = table}));
}

// Patching leaves out what is null, so only a level's entries have `ticks`.
Answer tables_page(Database *database, const char *table, int page) {
    return json_from(
        database,
        "SELECT json_group_array(json_patch('{}', json_object('id', id, 'place', place, 'name', "
        "name,"
        "    'score', score, 'ticks', ticks)) ORDER BY place)"
        "  FROM (SELECT runs.id, shown_name(name, approval, player) AS name, score, ticks,"
        "      ?3 + row_number() OVER (ORDER BY merit DESC, runs.id) AS place"
        "    FROM runs JOIN names USING (name) WHERE runs.id IN (SELECT id FROM runs"
        "      WHERE board = ?1 AND standing = 1 ORDER BY merit DESC, id LIMIT ?2 OFFSET ?3))",
        VALUES({.number = find_board(database, table)}, {.number = SHARED_PAGE},
               {.number = (int64_t)(page - 1) * SHARED_PAGE}));
}

Answer tables_index(Database *database, int page) {
    return json_from(
        database,
        "SELECT json_group_array(json_object('table', full_name, 'name', name, 'season', season,"
        "    'current', json(iif(is_current, 'true', 'false'))) ORDER BY id DESC)"
        "  FROM (SELECT * FROM named_boards AS own"
        "    WHERE EXISTS (SELECT 1 FROM runs WHERE board = own.id AND standing = 1)"
        "    ORDER BY id DESC LIMIT ?1 OFFSET ?2)",
        VALUES({.number = TABLES_A_PAGE}, {.number = (int64_t)(page - 1) * TABLES_A_PAGE}));
}

// While a day's challenge is still taken, a replay of it could be copied.
Answer tables_replay(Database *database, int64_t id, OpenDays days) {
    const Value values[] = {{.number = id}, {.number = days.yesterday}};
    Blob replay = {0};
    Answer answer;
    if (database_number(
            database,
            "SELECT day >= ?2 FROM runs JOIN boards ON boards.id = board WHERE runs.id = ?1",
            values)) {
        answer = answer_error(403, "day_open",
                              "a daily challenge can be watched once its day has closed");
    } else if (database_append(database, &replay,
                               "SELECT replay FROM runs WHERE id = ?1 AND standing < 2", values)) {
        answer = answer_json(200, replay);
        answer.type = "application/octet-stream";
    } else {
        answer = answer_error(404, "not_found", "there is no such entry");
    }
    return database_vouch(database, answer);
}

void tables_list(Database *database, FILE *out) {
    sqlite3_stmt *query = database_ask(
        database,
        "SELECT json_patch('{}', json_object('id', runs.id, 'table', iif(is_current, board.name, "
        "full_name),"
        "    'name', runs.name, 'score', score, 'ticks', ticks, 'player', seat, 'date', added))"
        "  FROM runs JOIN named_boards AS board ON board.id = runs.board WHERE standing = 1"
        "  ORDER BY board.name, board.id, merit DESC, runs.id",
        NULL);
    while (database_next_row(database, query)) {
        fprintf(out, "%s\n", sqlite3_column_text(query, 0));
    }
}

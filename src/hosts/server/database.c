#include "hosts/server/database.h"

#include "base/phrase.h"
#include "hosts/server/schema.h"

#include <sqlite3.h>
#include <stdio.h>
#include <string.h>

enum { BUSY_MILLISECONDS = 5000 };

static void check(Database *database, int result) {
    if (result != SQLITE_OK && result != SQLITE_ROW && result != SQLITE_DONE &&
        !database->has_failed) {
        database->has_failed = true;
        database->failure = (Error){0};
        error_add(&database->failure, "%s", sqlite3_errmsg(database->connection));
    }
}

// These animals have much the same names in each of the arcade's languages. A player's number
// decides theirs, so nobody can choose one, and no two players share one.
static Phrase nickname(int64_t player) {
    static const char *const animals[] = {"Koala", "Panda", "Puma",  "Jaguar", "Iguana", "Tapir",
                                          "Orca",  "Cobra", "Llama", "Okapi",  "Impala", "Dingo"};
    return phrase("%s %ld", animals[player % COUNT_OF(animals)],
                  (long)(player / COUNT_OF(animals) + 1));
}

static void shown_name(sqlite3_context *context, int count, sqlite3_value **values) {
    (void)count;
    const Database *database = sqlite3_user_data(context);
    const int approval = sqlite3_value_int(values[1]);
    if (approval == NAME_APPROVED || (approval == NAME_WAITING && database->names_are_open)) {
        sqlite3_result_value(context, values[0]);
    } else {
        sqlite3_result_text(context,
                            sqlite3_mprintf("%s", nickname(sqlite3_value_int64(values[2])).text),
                            -1, sqlite3_free);
    }
}

static void html(sqlite3_context *context, int count, sqlite3_value **values) {
    (void)count;
    sqlite3_str *escaped = sqlite3_str_new(NULL);
    for (const uint8_t *at = sqlite3_value_text(values[0]); at && *at; at++) {
        sqlite3_str_appendf(escaped, strchr("<>&\"'", *at) ? "&#%d;" : "%c", *at);
    }
    sqlite3_result_text(context, sqlite3_str_finish(escaped), -1, sqlite3_free);
}

bool database_open(Database *database, const char *path, bool may_create) {
    const int flags = SQLITE_OPEN_READWRITE | (may_create ? SQLITE_OPEN_CREATE : 0);
    check(database, sqlite3_open_v2(path, &database->connection, flags, NULL));
    if (database->has_failed) {
        return false;
    }
    struct sqlite3 *connection = database->connection;
    sqlite3_busy_timeout(connection, BUSY_MILLISECONDS);
    sqlite3_create_function(connection, "shown_name", 3, SQLITE_UTF8, database, shown_name, NULL,
                            NULL);
    sqlite3_create_function(connection, "html", 1, SQLITE_UTF8, NULL, html, NULL, NULL);
    return true;
}

void database_close(Database *database) {
    sqlite3_close(database->connection);
    database->connection = NULL;
}

void database_execute(Database *database, const char *sql) {
    if (!database->has_failed) {
        check(database, sqlite3_exec(database->connection, sql, NULL, NULL, NULL));
    }
}

// A failure may have ended a transaction, so nothing more is run until it has been reported.
sqlite3_stmt *database_ask(Database *database, const char *sql, const Value *values) {
    sqlite3_stmt *query = NULL;
    if (!database->has_failed) {
        check(database, sqlite3_prepare_v2(database->connection, sql, -1, &query, NULL));
    }
    for (int i = 0; values && i < sqlite3_bind_parameter_count(query); i++) {
        if (values[i].text) {
            sqlite3_bind_text(query, i + 1, values[i].text, -1, SQLITE_STATIC);
        } else if (values[i].bytes.data) {
            sqlite3_bind_blob64(query, i + 1, values[i].bytes.data, values[i].bytes.size,
                                SQLITE_STATIC);
        } else {
            sqlite3_bind_int64(query, i + 1, values[i].number);
        }
    }
    return query;
}

bool database_next_row(Database *database, sqlite3_stmt *query) {
    const int result = sqlite3_step(query);
    check(database, result);
    if (result != SQLITE_ROW) {
        sqlite3_finalize(query);
    }
    return result == SQLITE_ROW;
}

int64_t database_number(Database *database, const char *sql, const Value *values) {
    sqlite3_stmt *query = database_ask(database, sql, values);
    if (!database_next_row(database, query)) {
        return 0;
    }
    const int64_t number = sqlite3_column_int64(query, 0);
    check(database, sqlite3_finalize(query));
    return number;
}

bool database_append(Database *database, Blob *text, const char *sql, const Value *values) {
    bool has_rows = false;
    for (sqlite3_stmt *query = database_ask(database, sql, values);
         database_next_row(database, query);) {
        const uint8_t *data = sqlite3_column_blob(query, 0);
        if (data) {
            blob_append(text,
                        (Bytes){.data = data, .size = (size_t)sqlite3_column_bytes(query, 0)});
        }
        has_rows = true;
    }
    return has_rows;
}

void database_begin(Database *database) {
    database_execute(database, "BEGIN IMMEDIATE");
}

bool database_commit(Database *database) {
    database_execute(database, "COMMIT");
    if (database->has_failed) {
        sqlite3_exec(database->connection, "ROLLBACK", NULL, NULL, NULL);
    }
    return !database->has_failed;
}

Answer database_vouch(Database *database, Answer answer) {
    if (!database->has_failed) {
        return answer;
    }
    fprintf(stderr, "recreativa-server: the database: %s\n", database->failure.text);
    database->has_failed = false;
    blob_free(&answer.owned);
    return answer_error(503, "busy", "the server cannot use its database just now");
}

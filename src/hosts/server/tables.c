#include "hosts/server/tables.h"

#include "platform/daemon.h"

#include <sqlite3.h>
#include <string.h>

enum { FORMAT_VERSION = 1, APPLICATION_ID = 0x52435342, BUSY_MILLISECONDS = 5000 };

// With these, a commit is flushed to the disk, a reader never waits, and the file stops at 4 GiB.
static const char SETTINGS[] = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                               "PRAGMA max_page_count = 1048576;";

// The replay comes last, so that listing a table does not read it.
static const char SCHEMA[] =
    "CREATE TABLE scores (id INTEGER PRIMARY KEY AUTOINCREMENT, board TEXT NOT NULL,"
    "  name TEXT NOT NULL, score INTEGER NOT NULL, player INTEGER NOT NULL,"
    "  added TEXT NOT NULL DEFAULT CURRENT_DATE, fingerprint INTEGER NOT NULL UNIQUE,"
    "  replay BLOB NOT NULL);"
    "CREATE INDEX ranking ON scores (board, score DESC, id);";

static sqlite3_stmt *prepare(const Tables *tables, const char *sql) {
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(tables->database, sql, -1, &statement, NULL);
    return statement;
}

static bool execute(const Tables *tables, const char *sql) {
    return sqlite3_exec(tables->database, sql, NULL, NULL, NULL) == SQLITE_OK;
}

// -1 if the query fails.
static int number_from(const Tables *tables, const char *sql) {
    sqlite3_stmt *query = prepare(tables, sql);
    const int number = sqlite3_step(query) == SQLITE_ROW ? sqlite3_column_int(query, 0) : -1;
    sqlite3_finalize(query);
    return number;
}

static bool create(const Tables *tables) {
    return execute(tables, "BEGIN IMMEDIATE") && execute(tables, SCHEMA) &&
           execute(tables, phrase("PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT",
                                  APPLICATION_ID, FORMAT_VERSION)
                               .text);
}

bool tables_open(Tables *tables, const char *folder, bool may_create, Error *error) {
    char path[SERVER_PATH_SIZE + 16];
    snprintf(path, sizeof path, "%s/scores.sqlite", folder);
    if (may_create) {
        daemon_make_folder(folder);
    }
    const int flags = SQLITE_OPEN_READWRITE | (may_create ? SQLITE_OPEN_CREATE : 0);
    bool ok = sqlite3_open_v2(path, &tables->database, flags, NULL) == SQLITE_OK &&
              sqlite3_busy_timeout(tables->database, BUSY_MILLISECONDS) == SQLITE_OK;
    const int objects = ok ? number_from(tables, "SELECT count(*) FROM sqlite_master") : -1;
    if (objects > 0 && number_from(tables, "PRAGMA application_id") != APPLICATION_ID) {
        return error_add(error, "%s is not one of Recreativa's databases", path);
    }
    if (objects > 0 && number_from(tables, "PRAGMA user_version") > FORMAT_VERSION) {
        return error_add(error, "%s needs a newer release", path);
    }
    ok = objects >= 0 && execute(tables, SETTINGS) && (objects > 0 || create(tables));
    return ok || error_add(error, "%s: %s", path, sqlite3_errmsg(tables->database));
}

void tables_close(Tables *tables) {
    sqlite3_close(tables->database);
    tables->database = NULL;
}

static Answer failure(const Tables *tables) {
    fprintf(stderr, "recreativa-server: the database: %s\n", sqlite3_errmsg(tables->database));
    return answer_error(503, "busy", "the server cannot use its database just now");
}

// Answers with the first column of the query's one row, and finalises it.
static Answer answer_from(const Tables *tables, sqlite3_stmt *query, int status) {
    const int result = sqlite3_step(query);
    Answer answer;
    if (result == SQLITE_ROW) {
        const uint8_t *data = sqlite3_column_blob(query, 0);
        answer = answer_json(
            status,
            blob_copy((Bytes){.data = data, .size = (size_t)sqlite3_column_bytes(query, 0)}));
    } else {
        answer = result == SQLITE_DONE ? answer_error(404, "not_found", "there is no such entry")
                                       : failure(tables);
    }
    sqlite3_finalize(query);
    return answer;
}

Answer tables_add(Tables *tables, const Submission *submission, const Verdict *verdict) {
    sqlite3_stmt *insert =
        prepare(tables, "INSERT INTO scores (board, name, score, player, fingerprint, replay)"
                        "  VALUES (?, ?, ?, ?, ?, ?)");
    sqlite3_bind_text(insert, 1, verdict->table.text, -1, SQLITE_STATIC);
    sqlite3_bind_text(insert, 2, submission->name, -1, SQLITE_STATIC);
    sqlite3_bind_int(insert, 3, verdict->credit.score);
    sqlite3_bind_int(insert, 4, submission->seat + 1);
    sqlite3_bind_int64(insert, 5, (int64_t)verdict->credit.fingerprint);
    sqlite3_bind_blob(insert, 6, submission->replay.data, (int)submission->replay.size,
                      SQLITE_STATIC);
    const int result = sqlite3_step(insert);
    sqlite3_finalize(insert);
    if (result != SQLITE_DONE) {
        return result == SQLITE_CONSTRAINT
                   ? answer_error(409, "duplicate", "that run is in the tables already")
                   : failure(tables);
    }
    sqlite3_stmt *query = prepare(
        tables, "SELECT json_object('id', id, 'table', board, 'score', score, 'place',"
                "  (SELECT count(*) FROM scores WHERE board = own.board AND score >= own.score))"
                "  FROM scores AS own WHERE id = last_insert_rowid()");
    return answer_from(tables, query, 201);
}

Answer tables_page(Tables *tables, const char *table, int page) {
    sqlite3_stmt *query = prepare(
        tables, "SELECT json_group_array(json_object('id', id, 'place', place, 'name', name, "
                "'score', score))"
                "  FROM (SELECT *, ?3 + row_number() OVER (ORDER BY score DESC, id) AS place"
                "    FROM (SELECT id, name, score FROM scores WHERE board = ?1"
                "      ORDER BY score DESC, id LIMIT ?2 OFFSET ?3) ORDER BY place)");
    sqlite3_bind_text(query, 1, table, -1, SQLITE_STATIC);
    sqlite3_bind_int(query, 2, SHARED_PAGE);
    sqlite3_bind_int(query, 3, (page - 1) * SHARED_PAGE);
    return answer_from(tables, query, 200);
}

Answer tables_replay(Tables *tables, int64_t id) {
    sqlite3_stmt *query = prepare(tables, "SELECT replay FROM scores WHERE id = ?");
    sqlite3_bind_int64(query, 1, id);
    Answer answer = answer_from(tables, query, 200);
    if (answer.status == 200) {
        answer.type = "application/octet-stream";
    }
    return answer;
}

bool tables_list(Tables *tables, FILE *out, Error *error) {
    sqlite3_stmt *query = prepare(
        tables, "SELECT json_object('id', id, 'table', board, 'name', name, 'score', score,"
                "  'player', player, 'date', added) FROM scores ORDER BY board, score DESC, id");
    int result;
    while ((result = sqlite3_step(query)) == SQLITE_ROW) {
        fprintf(out, "%s\n", sqlite3_column_text(query, 0));
    }
    sqlite3_finalize(query);
    return result == SQLITE_DONE || error_add(error, "%s", sqlite3_errmsg(tables->database));
}

bool tables_remove(Tables *tables, int64_t id, Error *error) {
    sqlite3_stmt *removal = prepare(tables, "DELETE FROM scores WHERE id = ?");
    sqlite3_bind_int64(removal, 1, id);
    const int result = sqlite3_step(removal);
    sqlite3_finalize(removal);
    if (result != SQLITE_DONE) {
        return error_add(error, "%s", sqlite3_errmsg(tables->database));
    }
    return sqlite3_changes(tables->database) == 1 ||
           error_add(error, "there is no entry %ld", (long)id);
}

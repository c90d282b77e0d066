#include "hosts/server/schema.h"

#include "platform/daemon.h"

#include <sqlite3.h>
#include <stdio.h>
#include <string.h>

enum { FORMAT_VERSION = 2, APPLICATION_ID = 0x52435342 };

// With these, a commit is flushed to the disk, and a reader never waits.
static const char SETTINGS[] = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;";
static const char FOUR_GIBIBYTES[] = "PRAGMA max_page_count = 1048576";

static const char SCHEMA[] =
    "CREATE TABLE seasons (id INTEGER PRIMARY KEY, began TEXT NOT NULL DEFAULT CURRENT_DATE);"
    "INSERT INTO seasons DEFAULT VALUES;"

    // One for each set of numbers that a course has been played with. `hash` and `is_own` are
    // worked out on each start from the last three columns, which are of its first replay.
    "CREATE TABLE tunings (id INTEGER PRIMARY KEY, course TEXT NOT NULL, hash INTEGER NOT NULL,"
    "  is_own INTEGER NOT NULL, game TEXT NOT NULL, rules_version INTEGER NOT NULL, setup BLOB NOT "
    "NULL);"
    "CREATE INDEX tunings_by_course ON tunings (course, hash);"

    // A board is one shared table. Its full name is its own for ever, and its plain name leads to
    // it only while it is current.
    "CREATE TABLE boards (id INTEGER PRIMARY KEY, name TEXT NOT NULL, tuning INTEGER NOT NULL,"
    "  season INTEGER NOT NULL, day INTEGER NOT NULL, UNIQUE (name, tuning, season));"
    "CREATE VIEW named_boards AS SELECT boards.*, name || '@' || boards.id AS full_name,"
    "  is_own AND season = (SELECT max(id) FROM seasons) AS is_current"
    "  FROM boards JOIN tunings ON tunings.id = tuning;"

    "CREATE TABLE players (id INTEGER PRIMARY KEY, known_by TEXT NOT NULL UNIQUE,"
    "  is_barred INTEGER NOT NULL DEFAULT 0);"
    "CREATE TABLE names (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, approval INTEGER NOT "
    "NULL);"

    // Every run that was taken, beaten or not. `merit` is its score or, for a level, its ticks
    // negated. The replay comes last, so that listing a table does not read it.
    "CREATE TABLE runs (id INTEGER PRIMARY KEY AUTOINCREMENT, board INTEGER NOT NULL,"
    "  tuning INTEGER NOT NULL, player INTEGER NOT NULL, name TEXT NOT NULL, score INTEGER NOT "
    "NULL,"
    "  ticks INTEGER, merit INTEGER NOT NULL, standing INTEGER NOT NULL, seat INTEGER NOT NULL,"
    "  players INTEGER NOT NULL, seed INTEGER NOT NULL, inputs INTEGER NOT NULL,"
    "  fingerprint INTEGER NOT NULL, added TEXT NOT NULL DEFAULT CURRENT_DATE, replay BLOB NOT "
    "NULL);"
    "CREATE INDEX runs_by_merit ON runs (board, merit DESC, id) WHERE standing = 1;"
    "CREATE INDEX runs_by_player ON runs (player, board);"
    "CREATE INDEX runs_by_name ON runs (name, standing);"
    "CREATE INDEX runs_by_seed ON runs (tuning, seed);"
    "CREATE INDEX runs_by_inputs ON runs (inputs);"
    "CREATE INDEX runs_by_fingerprint ON runs (fingerprint);";

int64_t schema_tuning(Database *database, const Specimen *specimen, const Replay *replay) {
    const Value values[] = {
        {.text = specimen->course.text},   {.number = (int64_t)specimen->tuning},
        {.number = specimen->is_own},      {.text = replay->game},
        {.number = replay->rules_version}, {.bytes = replay->setup}};
    const int64_t known =
        database_number(database, "SELECT id FROM tunings WHERE course = ?1 AND hash = ?2", values);
    return known ? known
                 : database_number(
                       database,
                       "INSERT INTO tunings VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6) RETURNING id",
                       values);
}

int64_t schema_board(Database *database, const char *name, int64_t tuning, int32_t day) {
    return database_number(
        database,
        "INSERT INTO boards VALUES (NULL, ?1, ?2, (SELECT max(id) FROM seasons), ?3)"
        "  ON CONFLICT DO UPDATE SET day = day RETURNING id",
        VALUES({.text = name}, {.number = tuning}, {.number = day}));
}

int64_t schema_player(Database *database, const char *known_by) {
    return database_number(database,
                           "INSERT INTO players (known_by) VALUES (?1)"
                           "  ON CONFLICT DO UPDATE SET is_barred = is_barred RETURNING id",
                           VALUES({.text = known_by}));
}

Phrase schema_known_by(const char *key, const char *name) {
    return key[0] ? phrase("key %s", key) : phrase("name %s", name);
}

int64_t schema_inputs_hash(const Replay *replay, uint32_t seed) {
    Hash hash =
        hash_add_text(hash_bytes(replay->inputs.data, replay->inputs.size), replay->outcome);
    HASH_FIELDS(&hash, (int32_t)seed, (int32_t)replay->ticks, replay->score, (int32_t)replay->hash,
                (int32_t)(replay->hash >> 32));
    return (int64_t)hash;
}

static Phrase text_of_score(Database *database, const char *column, int64_t id) {
    Blob text = {0};
    database_append(database, &text, phrase("SELECT %s FROM scores WHERE id = ?1", column).text,
                    VALUES({.number = id}));
    const Phrase copy = phrase("%s", text.data ? (const char *)text.data : "");
    blob_free(&text);
    return copy;
}

// Version 1 had the one table `scores`, and knew no players. Two children may have shared a name,
// so each entry stays listed. One of a game that this build lacks still answers to its table's
// name.
static void carry_score_over(Database *database, const Judge *judge, int64_t id) {
    const Phrase board = text_of_score(database, "board", id);
    const Phrase name = text_of_score(database, "name", id);
    const char *daily = strstr(board.text, ".daily.");
    Blob file = {0};
    Replay replay = {.game = "", .outcome = ""};
    Specimen specimen = {.course = board, .is_own = true};
    database_append(database, &file, "SELECT replay FROM scores WHERE id = ?1",
                    VALUES({.number = id}));
    if (replay_open(&replay, blob_bytes(file), &(Error){0})) {
        judge_describe(judge, &replay, &specimen);
    }
    const int32_t day = daily ? (int32_t)strtol(daily + strlen(".daily."), NULL, 10) : 0;
    const int64_t tuning = schema_tuning(database, &specimen, &replay);
    const Value values[] = {
        {.number = id},
        {.number = schema_board(database, board.text, tuning, day)},
        {.number = tuning},
        {.number = schema_player(database, schema_known_by("", name.text).text)},
        {.number = specimen.seed},
        {.number = schema_inputs_hash(&replay, specimen.seed)}};
    database_number(
        database,
        "INSERT INTO runs SELECT id, ?2, ?3, ?4, name, score, NULL, score, 1, player,"
        "  substr(board, -2, 1), ?5, ?6, fingerprint, added, replay FROM scores WHERE id = ?1",
        values);
    database_number(database, "DELETE FROM scores WHERE id = ?1", values);
    blob_free(&file);
}

// The id of an entry that was removed is not given out again.
static void migrate_from_version_1(Database *database, const Judge *judge) {
    database_execute(database,
                     "INSERT INTO names (name, approval) SELECT DISTINCT name, 1 FROM scores;"
                     "INSERT INTO sqlite_sequence SELECT 'runs', seq FROM sqlite_sequence WHERE "
                     "name = 'scores'");
    for (int64_t id; (id = database_number(database, "SELECT min(id) FROM scores", NULL));) {
        carry_score_over(database, judge, id);
    }
    database_execute(database, "DROP TABLE scores");
}

// The version is read under the lock, since another program may have just brought it up to date.
static void bring_up_to_date(Database *database, const Judge *judge) {
    database_begin(database);
    const int64_t version = database_number(database, "PRAGMA user_version", NULL);
    if (version < FORMAT_VERSION) {
        database_execute(database, SCHEMA);
        database_execute(database, phrase("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                          APPLICATION_ID, FORMAT_VERSION)
                                       .text);
    }
    if (version == 1) {
        migrate_from_version_1(database, judge);
    }
    database_commit(database);
}

bool schema_open(Database *database, const char *folder, const Judge *judge, bool may_create,
                 Error *error) {
    char path[SERVER_PATH_SIZE + 16];
    snprintf(path, sizeof path, "%s/scores.sqlite", folder);
    if (may_create) {
        daemon_make_folder(folder);
    }
    const bool has_contents =
        database_open(database, path, may_create) &&
        database_number(database, "SELECT count(*) FROM sqlite_master", NULL) > 0;
    if (has_contents &&
        database_number(database, "PRAGMA application_id", NULL) != APPLICATION_ID) {
        return error_add(error, "%s is not one of Recreativa's databases", path);
    }
    if (has_contents && database_number(database, "PRAGMA user_version", NULL) > FORMAT_VERSION) {
        return error_add(error, "%s needs a newer release", path);
    }
    database_execute(database, SETTINGS);
    bring_up_to_date(database, judge);
    database_execute(database, FOUR_GIBIBYTES);
    return !database->has_failed || error_add(error, "%s: %s", path, database->failure.text);
}

bool schema_follow_tuning(Database *database, const Judge *judge, Error *error) {
    database_begin(database);
    sqlite3_stmt *query = database_ask(
        database, "SELECT id, game, rules_version, setup FROM tunings ORDER BY id", NULL);
    while (database_next_row(database, query)) {
        const uint8_t *setup = sqlite3_column_blob(query, 3);
        const Replay replay = {
            .game = (const char *)sqlite3_column_text(query, 1),
            .rules_version = (uint32_t)sqlite3_column_int64(query, 2),
            .setup = {.data = setup, .size = (size_t)sqlite3_column_bytes(query, 3)}};
        Specimen specimen;
        if (judge_describe(judge, &replay, &specimen)) {
            database_number(
                database, "UPDATE tunings SET course = ?2, hash = ?3, is_own = ?4 WHERE id = ?1",
                VALUES({.number = sqlite3_column_int64(query, 0)}, {.text = specimen.course.text},
                       {.number = (int64_t)specimen.tuning}, {.number = specimen.is_own}));
        }
    }
    return database_commit(database) ||
           error_add(error, "the database: %s", database->failure.text);
}

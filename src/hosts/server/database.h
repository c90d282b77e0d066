// One connection to DATA/scores.sqlite, for one thread. schema.c says what is in the file.
#pragma once

#include "hosts/server/answer.h"

typedef struct Database {
    struct sqlite3 *connection;
    bool names_are_open; // A name shows before the operator has approved it.
    bool has_failed;     // Some statement has, since this was last cleared.
    Error failure;       // Why the first of them did.
} Database;

// What a statement's ?1, ?2 and so on stand for. One with no text and no bytes is its number.
typedef struct Value {
    const char *text;
    Bytes bytes;
    int64_t number;
} Value;

#define VALUES(...) ((const Value[]){__VA_ARGS__})

// Makes the file if it is missing and `may_create`. Statements may then call
// shown_name(NAME, APPROVAL, PLAYER), which is what strangers see, and html(TEXT), which escapes.
bool database_open(Database *database, const char *path, bool may_create);
void database_close(Database *database);

// Runs statements that take no values.
void database_execute(Database *database, const char *sql);
// Runs one statement, and returns the first column of its first row; 0 if it has none.
int64_t database_number(Database *database, const char *sql, const Value *values);
// Adds the first column of each row to `text`. False if there was no row.
bool database_append(Database *database, Blob *text, const char *sql, const Value *values);

// For reading more than one column. The second is false after the last row, and then ends it.
struct sqlite3_stmt *database_ask(Database *database, const char *sql, const Value *values);
bool database_next_row(Database *database, struct sqlite3_stmt *query);

// The second keeps all that was done since the first or, if any of it failed, none of it.
void database_begin(Database *database);
bool database_commit(Database *database);

// Returns that answer or, if a statement has failed, a 503 in its place. It clears the failure.
Answer database_vouch(Database *database, Answer answer);

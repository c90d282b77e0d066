#include "hosts/server/entering.h"

// The two players of one run share its seed, and are told from a copy by having the same inputs.
Answer entering_refusal(Database *database, const Submission *submission, const Trial *trial) {
    const Phrase known_by = schema_known_by(submission->key, submission->name);
    const Specimen *specimen = &trial->specimen;
    const int64_t tuning = database_number(
        database, "SELECT id FROM tunings WHERE course = ?1 AND hash = ?2",
        VALUES({.text = specimen->course.text}, {.number = (int64_t)specimen->tuning}));
    const Value values[] = {{.text = known_by.text},
                            {.number = tuning},
                            {.number = schema_inputs_hash(&trial->replay, specimen->seed)},
                            {.number = submission->seat + 1},
                            {.number = specimen->seed},
                            {.number = trial->credit.players},
                            {.number = (int64_t)trial->credit.fingerprint}};
    if (database_number(database, "SELECT is_barred FROM players WHERE known_by = ?1", values)) {
        return answer_error(403, "barred", "the server's operator has barred this player");
    }
    if (database_number(database,
                        "SELECT 1 FROM runs WHERE inputs = ?3 AND +tuning = ?2 AND seat = ?4",
                        values) ||
        (trial->credit.is_over &&
         database_number(database, "SELECT 1 FROM runs WHERE fingerprint = ?7 AND +tuning = ?2",
                         values))) {
        return answer_error(409, "duplicate", "that run is in the tables already");
    }
    if (submission->day == 0 &&
        database_number(database,
                        "SELECT 1 FROM runs JOIN players AS owner ON owner.id = player"
                        "  WHERE tuning = ?2 AND seed = ?5 AND players = ?6 AND inputs <> ?3 AND "
                        "known_by <> ?1",
                        values)) {
        return answer_error(409, "seed", "another player has sent a run on that seed already");
    }
    return (Answer){0};
}

// `best` is there if the player has a better run listed, whose place is then given. `shown_as` is
// there if others see a nickname. A mod's table is given its full name, which outlasts the mod.
static Answer receipt(Database *database, int64_t id, bool is_stock) {
    Blob json = {0};
    database_append(
        database, &json,
        "SELECT json_patch('{}', json_object('id', own.id, 'table', iif(?2, board.name, full_name),"
        "    'score', own.score, 'ticks', own.ticks,"
        "    'place', (SELECT count(*) FROM runs WHERE board = own.board AND standing = 1"
        "      AND (merit > best.merit OR (merit = best.merit AND id <= best.id))),"
        "    'best', nullif(best.id, own.id),"
        "    'shown_as', nullif(shown_name(own.name, approval, own.player), own.name)))"
        "  FROM runs AS own JOIN names ON names.name = own.name"
        "  JOIN named_boards AS board ON board.id = own.board"
        "  JOIN runs AS best ON best.player = own.player AND best.board = own.board AND "
        "+best.standing = 1"
        "  WHERE own.id = ?1 ORDER BY best.merit DESC, best.id LIMIT 1",
        VALUES({.number = id}, {.number = is_stock}));
    return answer_json(201, json);
}

// A player's entry goes by the name that they last sent to its table.
static int64_t insert(Database *database, const Submission *submission, const Trial *trial,
                      Bytes file) {
    const Credit *credit = &trial->credit;
    const Phrase table =
        ranking_table(trial->run.rules, &trial->run.options, credit->players, submission->day);
    const int64_t tuning = schema_tuning(database, &trial->specimen, &trial->replay);
    const Value values[] = {
        {.number = schema_board(database, table.text, tuning, submission->day)},
        {.number =
             schema_player(database, schema_known_by(submission->key, submission->name).text)},
        {.text = submission->name},
        {.number = credit->ticks ? -(int64_t)credit->ticks : credit->score},
        {.number = tuning},
        {.number = credit->score},
        {.number = credit->ticks},
        {.number = submission->seat + 1},
        {.number = credit->players},
        {.number = trial->specimen.seed},
        {.number = schema_inputs_hash(&trial->replay, trial->specimen.seed)},
        {.number = (int64_t)credit->fingerprint},
        {.bytes = file}};
    database_number(database, "INSERT OR IGNORE INTO names (name, approval) VALUES (?3, 0)",
                    values);
    database_number(database,
                    "UPDATE runs SET name = ?3, standing = merit >= ?4 WHERE player = ?2 AND board "
                    "= ?1 AND +standing = 1",
                    values);
    return database_number(
        database,
        "INSERT INTO runs VALUES (NULL, ?1, ?5, ?2, ?3, ?6, nullif(?7, 0), ?4,"
        "  NOT EXISTS (SELECT 1 FROM runs WHERE player = ?2 AND board = ?1 AND +standing = 1),"
        "  ?8, ?9, ?10, ?11, ?12, CURRENT_DATE, ?13) RETURNING id",
        values);
}

Answer entering_add(Database *database, const Submission *submission, const Trial *trial,
                    Bytes file) {
    database_begin(database);
    Answer answer = entering_refusal(database, submission, trial);
    if (!answer.status) {
        answer =
            receipt(database, insert(database, submission, trial, file), trial->specimen.is_stock);
    }
    database_commit(database);
    return answer;
}

bool entering_remove(Database *database, int64_t id) {
    return database_number(database,
                           "DELETE FROM runs WHERE id = ?1"
                           "  OR (standing = 0 AND (player, board) = (SELECT player, board FROM "
                           "runs WHERE id = ?1 AND standing > 0))"
                           "  RETURNING id",
                           VALUES({.number = id})) != 0;
}

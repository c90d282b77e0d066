// The kinds of thing that the arcade remembers of its players.
//
// A record's first fields say what it is about. Two records about one thing are joined into one
// that has the best of both, and the result is the same in any order and however often it is done.
// That is why two running copies, a backup and a save that is tried twice need no care of their
// own.
#pragma once

#include "base/fnv.h"
#include "shell/course.h"
#include "shell/records/score_table.h"
#include "shell/terms.h"

enum { FAILURES_TO_PASS = 3 }; // After so many at one level, the next is open.
enum { MOST_SLOWING = 50 };    // Percent.
enum { SCORE_NAME_LETTERS = 12, MOST_TRIES = 1000000 };
// Bytes, each with its NUL.
enum {
    SCORE_NAME_SIZE = 4 * SCORE_NAME_LETTERS + 1,
    REPLAY_NAME_SIZE = 64,
};

// The id of the player that every device begins with.
#define FIRST_PLAYER "first"

// A file in replays/, whose contents never change.
typedef struct ReplayFile {
    char replay[REPLAY_NAME_SIZE]; // "" for none.
    int32_t replay_bytes;          // 0 if it is not known.
} ReplayFile;

// How someone likes to be helped. Zeroed, it is no help at all.
typedef struct Assistance {
    int32_t assists; // Assist bits.
    int32_t slowing; // The percentage by which their runs are slowed.
    bool reads_aloud, by_ear;
} Assistance;

typedef struct PlayerRecord {
    Assistance help;             // First, so that its fields and the record's share one schema.
    char player[RECORD_ID_SIZE]; // The id that this device's other records know them by.
    // The same on every device that they are carried to. It is "" until they give a name.
    char identity[RECORD_ID_SIZE];
    char name[SCORE_NAME_SIZE];
    char face[REPLAY_NAME_SIZE]; // The name of a picture.
    int32_t colour;              // 0xRRGGBB.
    bool removed;
    Moment created;
    Moment changed; // The later of two records stands.
} PlayerRecord;

// A run that has been left or has finished.
typedef struct RunRecord {
    char run[RECORD_ID_SIZE];
    char game[PROGRESS_NAME_SIZE], mode[16], mod[MOD_ID_SIZE];
    char players[MAX_PLAYERS][RECORD_ID_SIZE]; // By seat; "" if no player here had it.
    int32_t last_tick; // A copy of it that was suspended by this tick is not offered again.
    bool finished;     // The rules have decided it.
    Moment begun;
    int32_t given; // How often a seat of it has been given to someone else.
} RunRecord;

// One seat's score for one credit of a run: an entry of a hi-score table.
typedef struct Score {
    ScoreTable table; // First, so that its fields and the entry's share one schema.
    char run[RECORD_ID_SIZE];
    int32_t seat;   // From 1.
    int32_t credit; // How many final scores that seat had made in the run before this one.
    char player[RECORD_ID_SIZE];
    char mod[MOD_ID_SIZE]; // "" for the stock rules; see shell/mods/rulebook.h.
    char name[SCORE_NAME_SIZE];
    Moment named; // When it was given that name; 0 if nobody has said whose it is.
    Moment made;

    // The result. A final one takes the place of one that was entered as the run stood.
    bool is_final;
    int32_t score, last_tick;
    int32_t speed; // Percent.
    char date[11]; // YYYY-MM-DD, local.
    ReplayFile file;
    int32_t assists; // The Assist bits of all its seats.
} Score;

typedef struct LevelRecord {
    Course course; // First, so that its fields and the record's share one schema.
    char player[RECORD_ID_SIZE];
    int32_t level;             // From 1.
    int32_t cleared, failures; // How many times.
    int32_t rating, best_score;
    ReplayFile file;                     // Of the best run: by its rating, and then its score.
    int32_t replay_rating, replay_score; // That run's own.
    int32_t assisted_stars; // Those of its rating that no run without assists has earned.
    bool has_last_prize;    // It has been won as quickly as the expert bot wins it.
} LevelRecord;

typedef struct MedalRecord {
    char player[RECORD_ID_SIZE], game[PROGRESS_NAME_SIZE], medal[PROGRESS_NAME_SIZE];
    int32_t best;  // The nearest that one run has come to the medal's goal.
    bool earned;   // It stays so even if a later release raises the goal.
    bool assisted; // It has been earned, and only with assists.
} MedalRecord;

// The daily challenges of one game that were played in one month.
typedef struct MonthRecord {
    char player[RECORD_ID_SIZE], game[PROGRESS_NAME_SIZE];
    int32_t month;         // As 202701.
    int32_t days;          // A bit for each day, with the first as the lowest.
    int32_t assisted_days; // Those of them that were played only with assists.
} MonthRecord;

// What a player has chosen to wear in one game.
typedef struct LookRecord {
    char player[RECORD_ID_SIZE], game[PROGRESS_NAME_SIZE];
    char look[PROGRESS_NAME_SIZE]; // "" for the usual one.
    Moment changed;
} LookRecord;

// One version of a mod's rules for one game. Of those with one name, the last played is current.
typedef struct ModRecord {
    char game[PROGRESS_NAME_SIZE], mod[MOD_ID_SIZE];
    char name[REPLAY_NAME_SIZE];
    Moment played;
} ModRecord;

typedef enum RecordKind {
    RECORD_PLAYER,
    RECORD_RUN,
    RECORD_ENTRY,
    RECORD_LEVEL,
    RECORD_MEDAL,
    RECORD_MONTH,
    RECORD_MOD,
    RECORD_LOOK,

    RECORD_KINDS
} RecordKind;

typedef union AnyRecord {
    PlayerRecord player;
    RunRecord run;
    Score entry;
    LevelRecord level;
    MedalRecord medal;
    MonthRecord month;
    ModRecord mod;
    LookRecord look;
} AnyRecord;

typedef struct RecordType {
    const char *name;
    size_t size;
    // The required fields come first, and say what a record is about. Files store the fields by
    // their places: add only to the end.
    const Field *schema;
    void (*join)(void *own, const void *other);
    size_t file_offset;   // Of its ReplayFile; 0 if it has none.
    size_t moment_offset; // Of its latest kind of Moment; 0 if it has none.
} RecordType;

extern const RecordType record_types[RECORD_KINDS];

// Tells what a record is about from all else of its kind.
Hash record_key(RecordKind kind, const void *record);
// NULL for a kind that has no replay. As with strchr, constness is the caller's.
ReplayFile *record_replay(RecordKind kind, const void *record);
// The id of the player whose it is; NULL for a kind that is no one player's. Constness likewise.
char *record_player(RecordKind kind, const void *record);

// A record about the same thing, in which nothing has been done.
AnyRecord record_blank(RecordKind kind, const void *record);

// Orders two records of a kind by all their fields; 0 if they are the same.
int record_compare(RecordKind kind, const void *a, const void *b);

// The name may come from a stranger's backup, so it must not lead out of the folder.
bool record_is_replay_name(const char *name);
// Whether `a` stands above `b` in a table: by its score and, of equal scores, the earlier.
bool score_beats(const Score *a, const Score *b);
// Release 0.2 told mods apart by a shorter checksum, of their files.
bool mod_id_is_of_files(const char *mod);

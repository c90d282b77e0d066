// A match owns one run of a game, the source of each seat's input, its recorder and its view.
//
// A tick is three calls, so that the rules can be played again with nothing seen or heard:
//
//     TickInput input = match_read(match, &local);  // Each seat's source gives its part.
//     match_step(match, &input);                    // Only the rules run.
//     match_show(match, ctx);                       // Sound and particles for what is new.
//
// A tick is *confirmed* once its input can no longer change. Only confirmed ticks are recorded,
// give final scores, reach its listeners or end the match. Every tick is confirmed as it is
// stepped, unless the match has a history (history.h).
#pragma once

#include "engine/audio/audio.h"
#include "shell/game.h"
#include "shell/terms.h"
#include "sim/replay.h"

// Why it is being played, which tells a view what to leave out.
typedef enum MatchRole {
    MATCH_LIVE,
    MATCH_AUTOPLAY, // Live rules and tuning, fed a demo's input over and over.
    MATCH_REPLAY,
    MATCH_DEMO,    // A replay in attract mode.
    MATCH_PREVIEW, // A demo on a cabinet in the lobby: silent, and without controls.
} MatchRole;

// A new kind of seat is a name here, what it needs in Seat, and a case in match_read.
typedef enum SeatSource {
    SEAT_LOCAL,  // Someone at this machine, whose input the play scene gathers.
    SEAT_REPLAY, // The match's replay.
    SEAT_BOT,
    SEAT_REMOTE, // Someone elsewhere, whose input a Rollback puts in (online/rollback.h).
} SeatSource;

typedef struct Seat {
    SeatSource source;
    Bot bot;
} Seat;

// A score that the rules announced on a confirmed tick.
typedef struct FinalScore {
    int seat;
    int32_t credit; // How many final scores that seat had made before.
    int32_t score;
    uint32_t tick;
} FinalScore;

// Someone who follows a run, such as the records, the medals, the coins or a room. The match names
// none of them. Each function is optional, and is given `user`.
typedef struct MatchListener {
    void *user;
    // The run has begun or, if it is past tick 0, has been taken up where it was left.
    void (*began)(void *user, const Match *match);
    // The people here are about to play that input, of which it may hold some back.
    void (*read)(void *user, const Match *match, TickInput *local);
    void (*confirmed)(void *user, const Match *match);   // One more tick is.
    void (*interrupted)(void *user, const Match *match); // It may be cut off with no further word.
    void (*ended)(void *user, const Match *match);       // It is over, or has been left.
} MatchListener;

struct Match {
    const Game *game;
    MatchRole role;
    Seat seats[MAX_PLAYERS];
    Run run;           // With a history, this is ahead of what is confirmed.
    TickInput input;   // Of the latest tick.
    Replay replay;     // What SEAT_REPLAY plays, and
    Playback playback; // how far it has got.

    // For the view.
    RulesState before; // The state a tick ago, to interpolate from.
    Events news;       // The events that have not been shown yet.
    bool stepped;      // The rules have run since it was last shown.
    bool muted;        // Its owner is hurrying it along.
    int ticks;         // How often it has been shown, which goes on after the run has ended.
    float rumbles[MAX_PLAYERS]; // How hard it has asked to shake each seat's pad on this tick.
    void *view;                 // The game's own.

    // An earlier run of the same level, at the same tick; NULL if there is none. The view draws its
    // players, faded by GHOST_FADE, and nothing else of it. Only its `run`, `before` and `input`
    // mean anything.
    struct Match *ghost;
    void *ghost_file; // Its replay, which the match owns.

    // From match_record on.
    bool recording;
    Recorder *recorder;
    FinalScore *finals; // All of this run's, in order.
    int final_count;
    int32_t credits[MAX_PLAYERS]; // How many of those each seat has.
    Feat feat; // As of the confirmed tick on which it was decided, whether won or lost.

    Terms terms;
    const MatchListener *listeners; // The list ends with {0}. It is NULL if there are none.

    struct History *history; // NULL unless it can go back.
};

static const float GHOST_FADE = 0.55F;

Match *match_create(const Game *game);
void match_destroy(Match *match);

// Starts a live run with every seat local. The caller has filled in run.tuning.
void match_start(Match *match, const RunOptions *options);

// Starts a run with every seat played by a replay. `file` must outlive the run. If it is faulty, an
// empty run of the built-in defaults is started, so that there is something to draw.
bool match_start_replay(Match *match, MatchRole role, Bytes file, Error *error);

// Puts a copy of that replay beside the run, which must not have had a tick yet. The replay must
// have been verified.
void match_add_ghost(Match *match, Bytes file);

// Gives those seats to bots, for the rest of the run.
void match_seat_bots(Match *match, int32_t seats, BotSkill skill);
// A bit for each of its mode's seats that has that source, whether or not it is playing yet.
int32_t match_seats_of(const Match *match, SeatSource source);

// Records this run, and collects its final scores. Call it before the first tick.
void match_record(Match *match);

// The run so far, which the caller frees. Its data is NULL if the run has no replay.
struct Blob match_replay(const Match *match);

// For the match's owner: these tell its listeners so. The first gives it those listeners.
void match_tell_began(Match *match, const MatchListener *listeners);
void match_tell_interrupted(const Match *match);
void match_tell_ended(const Match *match);

// Adds a final score for that seat, as of the run's latest confirmed tick.
void match_add_final(Match *match, int seat, int32_t score);

// The next tick's input: each seat's buttons and pointer from its own source, and the field's size
// from the first seat's. `local` is what the people at this machine are doing.
TickInput match_read(Match *match, const TickInput *local);

// Plays one tick of the rules, unless they have ended the run.
void match_step(Match *match, const TickInput *input);

// The run as of the latest confirmed tick.
const Run *match_confirmed_run(const Match *match);

// Whether the rules have ended it on a confirmed tick, or its replay has run out.
bool match_is_over(const Match *match);

// Whether nothing that the players do can change the result any more.
bool match_is_decided(const Match *match);
// A copy of a decided run, played idly to its end, which the caller frees. `watcher` is optional.
Run *match_foresee_end(const Match *match, ReplayWatcher *watcher, void *user);

// For views. These do nothing where the role calls for quiet.
void match_sound(const Match *match, const Media *media, const char *name, SoundPlay how);
void match_rumble(Match *match, int seat, float strength); // NO_SEAT is every seat.

// The game's string `MODE_what_N`, where N is the level or, in the daily level, its twist.
const char *match_level_text(const Match *match, const Lang *lang, const char *what);

static inline bool match_is_daily(const Match *match) {
    return run_mode(&match->run).compose != NULL;
}

static inline bool match_is_on_map(const Match *match) {
    const Mode mode = run_mode(&match->run);
    return match->game->levels && (mode.stages > 0 || mode.making == MADE_PACK);
}

// It is one level that a player has made.
static inline bool match_is_custom(const Match *match) {
    return run_mode(&match->run).making == MADE_CUSTOM;
}

// It has a goal card and a tally.
static inline bool match_is_level(const Match *match) {
    return match_is_on_map(match) ||
           (match->game->levels && (match_is_daily(match) || match_is_custom(match)));
}

// It is a round of a party, and its view is a RoundView.
static inline bool match_is_round(const Match *match) {
    return run_mode(&match->run).rounds != NULL;
}

// Bytes, of match->view.
size_t match_view_size(const Match *match);

// It shows off the game, in attract mode or in the lobby.
static inline bool match_is_demo(const Match *match) {
    return match->role == MATCH_DEMO || match->role == MATCH_PREVIEW;
}

// It was played earlier, and is only being watched.
static inline bool match_is_recording(const Match *match) {
    return match->role == MATCH_REPLAY || match_is_demo(match);
}

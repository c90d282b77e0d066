// A level that a player has made, and its three forms: a link, a level file, and plain YAML.
// docs/formats.md describes them. A zeroed CustomLevel holds none.
#pragma once

#include "base/memory.h"
#include "shell/game.h"
#include "sim/byline.h"
#include "sim/run.h"

// What follows a site's address in a link, before the level itself.
#define LEVEL_MARK "#level="
// With the mark. That leaves room for the address in a link of 2,000 characters.
enum { LEVEL_LINK_MAX_LETTERS = 1900 };

typedef struct CustomLevel {
    const Game *game;
    uint32_t rules_version; // Those that it was made under.
    RulesTuning *tuning;
    // Only a level file has these, and neither has been checked.
    Blob ghost;    // A replay.
    Blob pictures; // A mod's zip.
} CustomLevel;

// Where a level is read from. `name` is for messages. `game` may be NULL, and is then found from
// the level.
typedef struct LevelSource {
    Bytes bytes;
    const char *name;
    const Game *game;
    bool is_yaml; // It is, even if it quotes a link.
} LevelSource;

// Each of these two replaces the level, unless it fails. The first gives the one that the editor
// starts with.
bool custom_level_begin(CustomLevel *level, const Resources *resources, const Game *game,
                        Error *error);
bool custom_level_read(CustomLevel *level, const Resources *resources, const Game *const *games,
                       LevelSource source, Error *error);
// Makes a level that has been begun a copy of the stock level that those options play.
bool custom_level_copy_stock(CustomLevel *level, const Resources *resources,
                             const RunOptions *options, Error *error);
// Replaces it with the run's.
void custom_level_take(CustomLevel *level, const Game *game, const Run *run);
void custom_level_close(CustomLevel *level);

// Whether it is a level file, or a text with a level's link in it. It may still be damaged.
bool custom_level_is_in(Bytes bytes);
// That, or YAML that has a level's keys. YAML that cannot be parsed counts, so that its fault is
// named with its line.
bool custom_level_may_be_in(const Game *const *games, LevelSource source);

// The caller frees each of these. The link begins at its mark, and its data is NULL if it would be
// too long.
Blob custom_level_link(const CustomLevel *level, const Resources *resources, Error *error);
Blob custom_level_file(const CustomLevel *level, const Resources *resources);

const Field *custom_level_schema(const Game *game);
Byline *custom_level_byline(const CustomLevel *level);
// Those that it is played with by one player.
RunOptions custom_level_options(const CustomLevel *level);
// Whether the run plays as this level does, whatever it says of itself.
bool custom_level_is_of(const CustomLevel *level, const Run *run);

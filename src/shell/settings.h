// The player's options, kept in config.yaml. No value in that file can stop the program: a bad one
// is logged with its line, and the default serves.
#pragma once

#include "shell/game.h"
#include "shell/scores.h"

enum { MAX_GAMES = 16 };

typedef struct GameSettings {
    int32_t difficulty, preset;
} GameSettings;

typedef struct Options {
    int32_t version;
    char language[16];
    bool sound;
    int32_t master_volume, music_volume, game_volume, interface_volume; // Percentages.
    int32_t keyboard;
    bool autofire, integer_scale, reduce_effects;
    char name[SCORE_NAME_SIZE]; // The last one entered.
    GameSettings games[MAX_GAMES];
} Options;

typedef struct Settings {
    Options now;   // Change these, then call settings_changed.
    Options saved; // Only what differs from these is written, so flags stay out of the file.
} Settings;

// Reads the file, and lays the command line over it.
void settings_load(Context *ctx);

// Applies the options and saves them, keeping whatever else the file holds.
void settings_changed(Context *ctx);

// Those of the current game.
GameSettings *settings_for_game(Context *ctx);

void settings_next_language(Context *ctx);

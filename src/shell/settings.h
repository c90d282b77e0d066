// The player's options, kept in config.yaml. No value in that file can stop the program: a bad one
// is logged with its line, and the default serves.
#pragma once

#include "engine/video/shader_presets.h"
#include "shell/game.h"
#include "shell/scores.h"

enum { MAX_GAMES = 16 };

typedef struct GameSettings {
    int32_t difficulty, preset, shader;
    char postfx_preset[SHADER_PRESET_NAME_SIZE], crtpi_preset[SHADER_PRESET_NAME_SIZE];
} GameSettings;

typedef struct Options {
    int32_t version;
    char language[16];
    bool sound;
    int32_t master_volume, music_volume, game_volume, interface_volume; // Percentages.
    bool fullscreen, integer_scale, vsync, show_info;
    int32_t window_width, window_height; // In points.
    char display_mode[24];               // For full screen, as "640x480@60"; "" is the desktop's.
    int32_t aspect, overscan_x, overscan_y; // The margins are percentages.
    int32_t keyboard;
    bool autofire, swap_confirm, rumble;
    bool reduce_effects, lock;
    int32_t game_speed;         // A percentage.
    char site[160];             // Where challenge links lead from the desktop.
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

// Goes to the language that many places along.
void settings_step_language(Context *ctx, int step);

extern const char *const settings_aspect_names[];

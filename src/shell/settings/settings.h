// The player's options, kept in config.yaml. No value in that file can stop the program: a bad one
// is logged with its line, and the default serves.
#pragma once

#include "engine/input/guns.h"
#include "engine/video/shader_presets.h"
#include "shell/records/record.h"
#include "shell/settings/lock.h"

enum { MOST_COINS_PER_CREDIT = 9 };

enum { SHADER_UNCHOSEN = -1 };

typedef struct GameSettings {
    int32_t difficulty, preset, shader;
    int32_t ranked_difficulty; // The difficulty to return to from the one that has no score table.
    char postfx_preset[SHADER_PRESET_NAME_SIZE], crtpi_preset[SHADER_PRESET_NAME_SIZE];
    char look[PROGRESS_NAME_SIZE]; // What the first player wears until they choose again.
} GameSettings;

typedef struct Options {
    int32_t version;
    char language[16];
    bool sound;
    int32_t master_volume, music_volume, game_volume, interface_volume; // Percentages.
    bool fullscreen, integer_scale, vsync, show_info;
    int32_t window_width, window_height; // In points.
    char display_mode[24];               // For full screen, as "640x480@60"; "" is the desktop's.
    int32_t aspect;                      // An Aspect.
    int32_t overscan_x, overscan_y;      // The margin at each edge, as a percentage of the window.
    int32_t rotation;                    // Quarter turns, clockwise.
    int32_t keyboard;
    int32_t sights; // A GunKind.
    GunCalibration gun1, gun2;
    int32_t coins_per_credit; // 0 for free play.
    bool autofire, swap_confirm, rumble;
    bool reduce_effects, lock;
    int32_t game_speed;                       // A percentage.
    char site[160];                           // Where challenge links lead from the desktop.
    char server[160];                         // For playing online from the desktop.
    char names[MAX_PLAYERS][SCORE_NAME_SIZE]; // The last name that each seat entered.
    char player[RECORD_ID_SIZE];              // The id of the current one.
    char locked_in[PROGRESS_NAME_SIZE]; // The game that the lock was turned on in; "" for none.
    bool card_offered;                  // A browser that forgets has been offered a card.
    GameSettings games[MAX_GAMES];
} Options;

typedef struct Settings {
    // What it works with. Its owner sets these once.
    const Game *const *games;
    const struct Host *host;
    const struct Launch *launch;
    struct Storage *storage;
    const Assets *assets;
    Lock *lock;
    void (*apply)(void *owner); // It is called whenever the options may have changed.
    void *owner;

    Options now;           // Change these, then call settings_changed.
    Options allowed;       // The options as of the last change that the lock let through.
    Options wanted;        // A change that is waiting for the hold.
    char own_language[16]; // The language that a cabinet goes back to after a visitor's choice.
    // The player's own choices, while a challenge replaces them.
    int32_t own_difficulty, own_preset;
    Options saved; // Only what differs from these is written, so flags stay out of the file.
} Settings;

// Reads the file, and lays the command line over it.
void settings_load(Settings *settings);

// Turns the lock on if another running copy has, so that an older tab or window is no way round it.
void settings_refresh_lock(Settings *settings);

// Applies the options and saves them, keeping whatever else the file holds. Under the lock,
// any change but to the sound switch or a name is undone until a hold allows it, and this
// returns false. On a cabinet anyone may change the language too, which is then not saved.
bool settings_changed(Settings *settings);

// Sets a game's difficulty and preset without saving them, and puts the player's own back. One that
// the player has changed meanwhile, from the value that was lent, stays.
void settings_lend_choices(Settings *settings, const Game *game, int32_t difficulty,
                           int32_t preset);
void settings_return_choices(Settings *settings, const Game *game, int32_t difficulty,
                             int32_t preset);

// Lets a locked arcade out of the game that it was locked in. The lock must be open.
void settings_leave_locked_game(Settings *settings);

// Where links lead: to this page or, from the desktop, to the `site` setting, which may be "".
Phrase settings_site(const Settings *settings);
// Another page of that site, in the player's language; likewise "" if there is no site.
Phrase settings_page(const Settings *settings, const char *name);

// Undoes a visitor's choice of language.
void settings_restore_language(Settings *settings);

// The difficulty to play at when a link or a challenge asks for `wanted`. Under the lock, a game
// that is set for small children stays so.
int32_t settings_allowed_difficulty(const Settings *settings, const Game *game, int32_t wanted);

// Returns the settings of that game.
GameSettings *settings_of(Settings *settings, const Game *game);

// Goes to the language that many places along. False if the lock forbids it.
bool settings_step_language(Settings *settings, int step);

extern const char *const settings_aspect_names[];
extern const char *const settings_rotation_names[];

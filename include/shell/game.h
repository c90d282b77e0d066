// All that the arcade knows about a game. Its data is in data/ID/, where ID is rules->id, and
// there the shell expects a picture called "cabinet", music called "theme" and at least one demo.
#pragma once

#include "engine/geometry.h"
#include "engine/video/shader_kind.h"
#include "shell/media.h"
#include "shell/scene.h"
#include "sim/rules.h"

typedef struct Match Match;
typedef struct Resources Resources;
typedef struct AttractCycle AttractCycle;
typedef struct LevelArt LevelArt;
typedef struct PartyArt PartyArt;

typedef struct Game {
    const Rules *rules;
    const char *title;
    const SceneType *const *scenes; // Ends with NULL. The first is where the game opens.
    const SceneType *menu;          // Where the pause menu's way out leads.
    bool is_aimed;                  // A gun is all that a player needs.
    const SceneType *play;          // Starts a run. Its arguments are a PlayRequest.
    const AttractCycle *attract; // Optional: the screens that its menu goes through if left alone.
    const LevelArt *levels; // Optional: gives a mode with levels its map, goal cards and tallies.
    const PartyArt *party;  // For a game with a `party`. It also has music called "party".
    unsigned buttons;       // Optional: those that it uses, for showing two players their keys.
    ShaderKind shader;      // Until the player chooses, where there is a GPU.
    // Optional: pictures of its cast, which a player can take for a face. It ends with NULL.
    const char *const *faces;
    const char *font; // Optional: a pixel font, for what the shell writes over a demo.
    // Optional: reads any files of its own that are not tuning, for `check`.
    bool (*check_files)(const Resources *resources, Error *error);

    // The view shows any match: live, a replay, or a preview on a cabinet in the lobby.
    size_t view_size; // Of match->view, which is zeroed as a run starts.
    void (*view_tick)(Match *match,
                      const Media *media); // Turns match->news into sound and particles.
    void (*view_draw)(const Match *match, const Media *media, Rect area);
    Hud (*view_hud)(const Match *match, const Media *media); // Optional: as it fills the window.
} Game;

enum { MAX_GAMES = 16 };

// Each takes a list of games that ends with NULL. The second gives NULL if none has that id.
int games_index(const Game *const *games, const Game *game);
const Game *games_find(const Game *const *games, const char *id);

// The game's first mode with levels; 0 if it has none.
int game_levels_mode(const Game *game);

// A scene is one screen of the arcade. It says what comes next by returning it from `tick`;
// the director does the rest.
#pragma once

#include <stdalign.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct Context Context;
typedef struct SceneType SceneType;

typedef enum NextKind {
    NEXT_STAY,
    NEXT_GO,   // Replace every scene, overlays included.
    NEXT_OPEN, // Lay an overlay on top. What is beneath is drawn, but stands still.
    NEXT_CLOSE,
    NEXT_RESET, // Read the settings and assets again, and start over.
    NEXT_QUIT,
} NextKind;

typedef enum Transition {
    TRANSITION_FADE,
    TRANSITION_FADE_IN, // With no fade out first.
    TRANSITION_SQUARES,
    TRANSITION_CUT,
} Transition;

enum { SCENE_ARGUMENTS_LIMIT = 128 }; // Bytes.

typedef struct Next {
    NextKind kind;
    const SceneType *scene;
    Transition transition;
    bool after_closing; // The overlay that asks for it closes first.
    bool is_unasked;    // This time, the scene opens as one with `opens_unasked` does.
    // A visit keeps every scene just as it is, unseen, and a return goes back to them. A return
    // with no visit before it goes to its `scene`.
    bool is_visit, is_return;
    size_t arguments_size;
    alignas(max_align_t) unsigned char arguments[SCENE_ARGUMENTS_LIMIT];
} Next;

#define STAY ((Next){.kind = NEXT_STAY})
#define CLOSE ((Next){.kind = NEXT_CLOSE})

// Hands the next scene its arguments, which are copied: WITH(open_overlay(&name_scene), request).
#define WITH(next, arguments) next_with(next, &(arguments), sizeof(arguments))
Next next_with(Next next, const void *arguments, size_t size);

static inline Next go_to(const SceneType *scene, Transition transition) {
    return (Next){.kind = NEXT_GO, .scene = scene, .transition = transition};
}

static inline Next open_overlay(const SceneType *scene) {
    return (Next){.kind = NEXT_OPEN, .scene = scene};
}

// The first, unless that is to stay. Only one of the two may declare nodes, since compilers
// evaluate arguments in different orders.
static inline Next next_or(Next first, Next second) {
    return first.kind != NEXT_STAY ? first : second;
}

// `self` is `size` zeroed bytes that the director owns. A scene must be able to start from nothing,
// since --scene and screenshots open it directly. It is always ticked before it is drawn.
struct SceneType {
    const char *name;
    size_t size;
    bool overlay;
    bool gameless; // It shows no game, and so gets no game's shader.
    bool
        serves_any_game; // Though it is gameless, an arcade that is locked in one game may show it.
    // It comes up under hands that are still playing. So does any scene that a play scene leads to.
    bool opens_unasked;
    void (*enter)(void *self, Context *ctx);      // Optional.
    Next (*tick)(void *self, Context *ctx);       // It declares the screen in ctx->ui.
    void (*draw)(const void *self, Context *ctx); // Optional: the scenery behind what it declared.
    void (*leave)(void *self, Context *ctx);      // Optional.
    void (*draw_above)(const void *self, Context *ctx); // Optional: in front of its sheet.
    bool guarded; // An overlay that takes a hold to reach, and inside which the lock is open.
    size_t arguments_offset, arguments_size; // Set these with SCENE_STATE.
};

// For a scene whose `self` is a `Type`, and which takes its arguments in that member. They are in
// place before `enter`, and are zero if none were given.
#define SCENE_STATE(Type, arguments)                                                               \
    .size = sizeof(Type), .arguments_offset = offsetof(Type, arguments),                           \
    .arguments_size = sizeof(((Type *)0)->arguments)

// The shell's own.
extern const SceneType preload_scene, logo_scene, lobby_scene, attract_scene, viewer_scene;
extern const SceneType modes_scene, map_scene, goal_scene, ghosts_scene, tally_scene, shelf_scene,
    calendar_scene;
extern const SceneType custom_scene, bad_level_scene, custom_options_scene, custom_sending_scene,
    custom_shelf_scene, custom_removal_scene;
extern const SceneType players_scene, player_scene, assists_scene, who_scene, give_scene,
    card_scene, remove_player_scene, removed_players_scene;
extern const SceneType party_scene, entrant_scene, phones_scene, cup_scene, leave_cup_scene,
    briefing_scene, round_scene, podium_scene;
extern const SceneType online_scene, room_scene, code_scene, arrival_scene, parted_scene,
    walk_out_scene, leave_room_scene, sharing_scene, shared_tables_scene;
extern const SceneType pause_scene, scores_scene, name_scene, quit_scene, challenges_scene,
    unlock_scene, leave_scene, leave_challenge_scene, join_scene, service_scene, wizard_scene,
    mods_scene, coin_scene, offer_scene, merge_scene, waiting_scene, drop_waiting_scene;

// A scene is one screen of the arcade. It says what comes next by returning it from `tick`;
// the director does the rest.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct Context Context;
typedef struct SceneType SceneType;

typedef enum NextKind {
    NEXT_STAY,
    NEXT_GO,   // Replace every scene, overlays included.
    NEXT_OPEN, // Lay an overlay on top. What is beneath is drawn, but stands still.
    NEXT_CLOSE,
    NEXT_QUIT,
} NextKind;

typedef enum Transition {
    TRANSITION_FADE,
    TRANSITION_FADE_IN, // With no fade out first.
    TRANSITION_SQUARES,
    TRANSITION_CUT,
} Transition;

typedef struct Next {
    NextKind kind;
    const SceneType *scene;
    Transition transition;
} Next;

#define STAY ((Next){NEXT_STAY, NULL, TRANSITION_CUT})
#define CLOSE ((Next){NEXT_CLOSE, NULL, TRANSITION_CUT})

static inline Next go_to(const SceneType *scene, Transition transition) {
    return (Next){NEXT_GO, scene, transition};
}

static inline Next open_overlay(const SceneType *scene) {
    return (Next){NEXT_OPEN, scene, TRANSITION_CUT};
}

// The first, unless that is to stay.
static inline Next next_or(Next first, Next second) {
    return first.kind != NEXT_STAY ? first : second;
}

// `self` is `size` zeroed bytes that the director owns. A scene must be able to start from nothing,
// since --scene and screenshots open it directly. It is always ticked before it is drawn.
struct SceneType {
    const char *name;
    size_t size;
    bool overlay;
    void (*enter)(void *self, Context *ctx); // Optional.
    Next (*tick)(void *self, Context *ctx);
    void (*draw)(const void *self, Context *ctx);
    void (*leave)(void *self, Context *ctx);            // Optional.
    void (*draw_above)(const void *self, Context *ctx); // Optional: over the buttons.
};

// The shell's own.
extern const SceneType preload_scene, logo_scene, lobby_scene;
extern const SceneType pause_scene, scores_scene, name_scene, quit_scene;

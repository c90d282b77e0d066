// Joins the cup and the phones to the rest of the arcade: how they are kept and brought back, and
// how a cup's round becomes a run.
#pragma once

#include "shell/cup/cup_file.h"
#include "shell/phones/phones.h"
#include "shell/play/play.h"

// The arguments of party_scene and cup_scene.
typedef struct PartyRequest {
    const Game *only_game; // Optional: the one that a new cup's rounds are to be drawn from.
    bool is_offered;       // The cup has been brought back as the arcade starts.
    bool is_for_room;      // A new cup is to be begun for the two homes.
} PartyRequest;

// Whether any game that may be played has a party. A cup that would lead out of a locked game is
// kept until the lock allows it, and there is no other meanwhile.
bool party_is_offered(const Context *ctx);

// Reads the cup's file. A page's phones are called back, if it was closed only lately.
void party_load(Context *ctx);

// Saves the cup, and the means for its phones to come back.
void party_keep(Context *ctx);

// Whether this host can have phones at all; and the asking for them, which the lock guards.
bool party_can_have_phones(const Context *ctx);
void party_ask_for_phones(Context *ctx);

// For the app, at the start and the end of each tick, while there are phones.
void party_hear_phones(Context *ctx, const SceneType *top);
void party_show_phones(Context *ctx, const SceneType *top);

// Begins a cup of the people who have gathered.
void party_begin(Context *ctx);

// Makes a cup that is not saved, of the people in those seats and bots in the rest. In a room, it
// has the length and the points that the host has told of.
void party_improvise(Context *ctx, int32_t length, int32_t seats, int32_t people);

// Leads to the round that is due.
Next party_play_round(Context *ctx);

// Whether that run is the round that is due.
bool party_is_playing(const Context *ctx, const Run *run);

// Whether the scene that starts a run with that request must be the party's, and not the game's.
bool party_is_asked_for(const Context *ctx, PlayRequest request);

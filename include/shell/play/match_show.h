// How a scene shows a match: it hands the game's view the Media, and nothing more.
#pragma once

#include "shell/context.h"
#include "shell/match/match.h"

// What a view is handed, for a scene that calls part of one itself. The second is for drawing.
Media media_of(const Context *ctx);
Media match_media(const Match *match, const Context *ctx);

// Starts one of the game's demos. The index wraps round.
void match_start_demo(Match *match, Context *ctx, MatchRole role, int index);

// Moves the view on by one tick, and hands it the news. With no step before it, only the view
// moves.
void match_show(Match *match, Context *ctx);
// Reads, steps and shows one tick of a match that has no local seat.
void match_advance(Match *match, Context *ctx);

void match_draw(const Match *match, const Context *ctx, Rect area);

// Declares the HUD of a match that fills the window. It returns how many points the toolbar must
// leave free above itself.
float match_declare_hud(const Match *match, Context *ctx);

// How the party's screens show who is in the cup, and the stage that they all stand on.
#pragma once

#include "shell/play/party.h"
#include "shell/widgets/style.h"

// Their player's name, or else their face's.
Phrase entrant_name(const Context *ctx, const Entrant *entrant);

// The name of their face's picture.
const char *entrant_picture(const Entrant *entrant);

// Their face on a disc. With a seat, the disc has its colour and its mark.
void entrant_draw(Context *ctx, const Entrant *entrant, int seat, Point at, float side);

// An icon for their controller, and the same in words.
const char *entrant_icon(const Context *ctx, const Entrant *entrant);
const char *entrant_controller(const Context *ctx, const Entrant *entrant);

// Whether they have Peques.
bool entrant_is_little(const Context *ctx, const Entrant *entrant);
// Whether their phone or pad is not there.
bool entrant_is_away(const Context *ctx, const Entrant *entrant);

// Lends every device the seat that its entrant has in that lineup.
void entrants_seat_devices(Context *ctx, const Lineup *lineup);

// Adds an entrant for each phone that has none. Returns whether there was one.
bool entrants_take_in_phones(Context *ctx);

// Leads to the phones' dialog, once, if the cup has come back and its phones cannot by themselves.
Next entrants_miss_phones(Context *ctx);

// The scenery of the party's screens, as a scene's `draw`.
void party_draw_stage(const void *self, Context *ctx);

// A square-cornered plate, which lights up with `glow`.
void party_draw_tile(Context *ctx, Rect place, float glow, float fade);

// Opens a sheet that grows to fill a television.
void party_open_sheet(Context *ctx, float width);

// Draws a match in a frame, with the faces of that lineup, which is optional.
void party_draw_window(Context *ctx, const Match *match, const Lineup *lineup, Rect place);

// What a round's view is handed.
Media party_media(const Context *ctx, const Lineup *lineup);

// phones_dialog.c: the QR code, or the button that asks for one, in a column of that width.
struct QrCode;
void phones_declare_invitation(Context *ctx, struct QrCode *code, UiPainter *draw_code, float side);

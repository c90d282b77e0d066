// The phones that are this arcade's pads: the couch that they come to, and the server that it is
// on.
//
// A phone that has picked a face is one more pad in Input. While it is away it stays plugged in,
// with nothing held, and so keeps its seat.
#pragma once

#include "engine/input/input.h"
#include "net/couch.h"
#include "platform/house_server.h"
#include "shell/online/address.h"

// What a phone shows. web/pad/main.js numbers these alike.
typedef enum PhoneLayout {
    PHONE_PICKS_FACE,
    PHONE_WORKS_MENU,
    PHONE_HAS_ARROWS,
    PHONE_WALKS_AND_FIRES,
    PHONE_AIMS,
    PHONE_FIRES_THREE_WAYS,
    PHONE_WAITS_ITS_TURN,
    PHONE_IS_NOT_HEEDED,
} PhoneLayout;

// A phone that has a face.
typedef struct Guest {
    int32_t id;    // The phone's; 0 if nobody has this face.
    unsigned down; // The buttons that its pad has been told of.
    bool was_present;
    uint8_t buzzes;
    int quiet_ticks; // Until it may buzz again.
} Guest;

typedef struct Phones {
    Input *input; // Its owner sets this once.

    bool is_on;
    bool has_failed; // The latest try did, and the player has yet to try again.
    HouseServer house;
    RoomSocket link;
    CouchPass pass;
    Couch couch;
    uint8_t dealt_faces; // A bit for each that someone with no phone has, and that is not on offer.
    Guest guests[PHONE_FACES]; // By face.
} Phones;

// With no server, it starts one for the house. The phones that had `pass` come back by themselves,
// unless it is zeroed.
void phones_start(Phones *phones, const ServerAddress *server, CouchPass pass);

// The second leaves the couch on its server, for a program that may be opened again.
void phones_stop(Phones *phones);
void phones_close(Phones *phones);

// For the app, at the start of each tick. Phones that are not heeded press nothing.
void phones_tick(Phones *phones, bool are_heeded);

// For the app, at the end of each tick. `layout` is for the phones in those seats, and the rest
// wait. With EVERY_PHONE it is for all, those with no seat included.
enum { EVERY_PHONE = -1 };
void phones_show(Phones *phones, PhoneLayout layout, int32_t playing_seats, const char *language);

// What the QR code holds; "" while there is none.
Phrase phones_link(const Phones *phones);

// Whether that link leads nowhere from another device.
bool phones_link_is_local(const Phones *phones);

// Faces count from 1. The pad is NULL if no phone has that face.
Pad *phones_pad(const Phones *phones, int face);
bool phones_is_present(const Phones *phones, int face);
void phones_put_out(Phones *phones, int face);

// Gives that face to that phone, which need not be here yet.
void phones_admit(Phones *phones, int face, int32_t id);

int phones_count(const Phones *phones);

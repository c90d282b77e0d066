#include "engine/input/pads.h"

#include "platform/platform.h"

// An axis presses later than it releases, so that it cannot chatter at the threshold.
static const float AXIS_PRESS = 0.5F;
static const float AXIS_RELEASE = 0.35F;
static const float DEAD_ZONE = 0.25F;

Pad *pads_find(Pads *pads, SDL_JoystickID id) {
    for (Pad *pad = pads->list; pad < pads->list + MAX_PADS; pad++) {
        if (pad->id && pad->id == id) {
            return pad;
        }
    }
    return NULL;
}

const Pad *pads_seated(const Pads *pads, int seat) {
    for (const Pad *pad = pads->list; pad < pads->list + MAX_PADS; pad++) {
        if (pad->id && pad->seat == seat) {
            return pad;
        }
    }
    return NULL;
}

// How many plugged pads have this profile, or with NULL any.
static int users_of(const Pads *pads, const PadProfile *profile) {
    int count = 0;
    for (const Pad *pad = pads->list; pad < pads->list + MAX_PADS; pad++) {
        if (pad->id && (!profile || pad->profile == profile)) {
            count++;
        }
    }
    return count;
}

bool pads_any(const Pads *pads) {
    return users_of(pads, NULL) > 0;
}

// Where the system names no port, or one port for several pads, profiles are taken in their order.
PadProfile *pads_profile(Pads *pads, SDL_JoystickID id) {
    PadProfile fresh = {0};
    const char *name = SDL_GetJoystickNameForID(id);
    SDL_GUIDToString(SDL_GetJoystickGUIDForID(id), fresh.model, sizeof fresh.model);
    SDL_utf8strlcpy(fresh.name, name ? name : "", sizeof fresh.name);
    pad_profile_restore(&fresh);
    platform_pad_port(SDL_GetJoystickPathForID(id), fresh.port, sizeof fresh.port);

    PadProfile *spare = NULL;
    for (PadProfile *known = pads->profiles; known < pads->profiles + pads->profiles_count;
         known++) {
        const bool unused = users_of(pads, known) == 0;
        if (SDL_strcasecmp(known->model, fresh.model) == 0) {
            if (unused && SDL_strcmp(known->port, fresh.port) == 0) {
                return known;
            }
            SDL_memcpy(fresh.sources, known->sources, sizeof fresh.sources);
            SDL_memcpy(fresh.mapping, known->mapping, sizeof fresh.mapping);
        }
        if (unused) {
            spare = known;
        }
    }
    PadProfile *profile = spare && pads->profiles_count == MAX_PAD_PROFILES
                              ? spare
                              : &pads->profiles[pads->profiles_count++];
    *profile = fresh;
    return profile;
}

static void seat_pad(Pads *pads, Pad *pad, int seat) {
    pad->seat = seat;
    pads->left_seat[seat] = (SDL_GUID){0};
    if (!pad->is_phone && !pads->are_lent) {
        pads->profiles_changed |= pad->profile->seat != seat + 1;
        pad->profile->seat = seat + 1;
    }
}

static Pad *free_slot(Pads *pads) {
    for (Pad *pad = pads->list; pad < pads->list + MAX_PADS; pad++) {
        if (!pad->id) {
            return pad;
        }
    }
    return NULL;
}

static void plug(Pads *pads, SDL_JoystickID id) {
    Pad *pad = free_slot(pads);
    if (!pad || pads_find(pads, id)) {
        return;
    }
    SDL_Gamepad *device = SDL_OpenGamepad(id);
    if (!device && SDL_WasInit(SDL_INIT_GAMEPAD)) {
        return;
    }
    PadProfile *profile = pads_profile(pads, id);
    *pad =
        (Pad){.id = id, .device = device, .profile = profile, .seat = NO_SEAT, .own_seat = NO_SEAT};
    pads->plugged = true;
    const SDL_GUID model = SDL_GetGamepadGUIDForID(id);
    for (int i = 0; i < MAX_PLAYERS && pad->seat == NO_SEAT; i++) {
        const int seat =
            (i + int_max(0, profile->seat - 1)) % MAX_PLAYERS; // Its own seat comes first.
        if (SDL_memcmp(&pads->left_seat[seat], &model, sizeof model) == 0) {
            seat_pad(pads, pad, seat);
        }
    }
}

static void unplug(Pads *pads, Pad *pad) {
    if (pad->seat != NO_SEAT && !pad->is_phone) {
        pads->left_seat[pad->seat] = SDL_StringToGUID(pad->profile->model);
        pads->seat_lost = true;
    }
    SDL_CloseGamepad(pad->device);
    pads->unplugged |= !pad->is_phone;
    *pad = (Pad){0};
}

void pads_open(Pads *pads) {
    SDL_JoystickID *ids = SDL_WasInit(SDL_INIT_GAMEPAD) ? SDL_GetGamepads(NULL) : NULL;
    for (const SDL_JoystickID *id = ids; id && *id; id++) {
        plug(pads, *id);
    }
    SDL_free(ids);
    pads->plugged = false;
}

void pads_close(Pads *pads) {
    for (Pad *pad = pads->list; pad < pads->list + MAX_PADS; pad++) {
        if (pad->device) {
            SDL_CloseGamepad(pad->device);
        }
    }
    SDL_zerop(pads);
}

static void take_seat(Pads *pads, Pad *pad) {
    const PadProfile *profile = pad->profile;
    const bool remembers = profile->seat > 0 && (profile->pinned || users_of(pads, NULL) > 1);
    const int preferred = remembers ? profile->seat - 1 : pads->keyboard_used && !pad->is_phone;
    int seat = pads_seated(pads, preferred) ? 0 : preferred;
    while (seat < MAX_PLAYERS && pads_seated(pads, seat)) {
        seat++;
    }
    if (seat < MAX_PLAYERS && !pads->are_lent) {
        seat_pad(pads, pad, seat);
    }
}

Pad *pads_plug_phone(Pads *pads, SDL_JoystickID id) {
    Pad *pad = free_slot(pads);
    if (pad) {
        pad_profile_restore(&pads->phone_profile);
        *pad = (Pad){.id = id,
                     .profile = &pads->phone_profile,
                     .seat = NO_SEAT,
                     .own_seat = NO_SEAT,
                     .is_phone = true};
        take_seat(pads, pad);
    }
    return pad;
}

void pads_yield_to_keyboard(Pads *pads) {
    for (Pad *pad = pads->list; pad < pads->list + MAX_PADS; pad++) {
        if (pad->id && pad->seat == 0 && !pad->profile->pinned && !pads->are_lent &&
            users_of(pads, NULL) == 1) {
            pad->seat = 1;
        }
    }
}

void pads_pin(Pads *pads, Pad *pad, int seat) {
    pad->profile->pinned = seat != NO_SEAT;
    pads->profiles_changed = true;
    if (seat == NO_SEAT) {
        return;
    }
    Pad *other = (Pad *)pads_seated(pads, seat);
    seat_pad(pads, pad, seat);
    if (other && other != pad) {
        other->seat = NO_SEAT;
        take_seat(pads, other);
    }
}

static bool set_source(Pad *pad, int source, bool down) {
    const uint64_t bit = UINT64_C(1) << source;
    const bool went_down = down && !(pad->held & bit);
    if (down) {
        pad->held |= bit;
    } else {
        pad->held &= ~bit;
    }
    if (went_down) {
        pad->pressed |= bit;
    }
    return went_down;
}

static bool set_axis_source(Pad *pad, int source, float tilt) {
    return set_source(pad, source, tilt > (pad->held >> source & 1 ? AXIS_RELEASE : AXIS_PRESS));
}

static bool move_axis(Pad *pad, int axis, float tilt) {
    if (axis >= SDL_GAMEPAD_AXIS_LEFT_TRIGGER) {
        return set_axis_source(pad, SOURCE_TRIGGERS + axis - SDL_GAMEPAD_AXIS_LEFT_TRIGGER, tilt);
    }
    if (axis <= SDL_GAMEPAD_AXIS_LEFTY) {
        const float live = copysignf(fmaxf(0, fabsf(tilt) - DEAD_ZONE) / (1 - DEAD_ZONE), tilt);
        if (axis == SDL_GAMEPAD_AXIS_LEFTX) {
            pad->stick.x = live;
        } else {
            pad->stick.y = live;
        }
    }
    const bool back = set_axis_source(pad, SOURCE_LEFT_STICK + 2 * axis, -tilt);
    const bool forth = set_axis_source(pad, SOURCE_LEFT_STICK + 2 * axis + 1, tilt);
    return back || forth;
}

bool pads_handle(Pads *pads, const SDL_Event *event) {
    Pad *pad =
        pads_find(pads, event->gdevice.which); // Every pad event has its id in the same place.
    if (event->type == SDL_EVENT_GAMEPAD_ADDED) {
        plug(pads, event->gdevice.which);
    }
    if (!pad) {
        return false;
    }
    switch (event->type) {
    case SDL_EVENT_GAMEPAD_REMOVED:
        unplug(pads, pad);
        return false;
    case SDL_EVENT_GAMEPAD_AXIS_MOTION:
        return move_axis(pad, event->gaxis.axis, (float)event->gaxis.value / SDL_JOYSTICK_AXIS_MAX);
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
        if (pad->seat == NO_SEAT) {
            take_seat(pads, pad);
        }
        return set_source(pad, event->gbutton.button, true);
    case SDL_EVENT_GAMEPAD_BUTTON_UP:
        return set_source(pad, event->gbutton.button, false);
    default:
        return false;
    }
}

void pads_rumble(Pads *pads, int seat, float strength) {
    for (Pad *pad = pads->list; pad < pads->list + MAX_PADS; pad++) {
        if (!pad->id || pad->seat == NO_SEAT || (seat != NO_SEAT && pad->seat != seat)) {
            continue;
        }
        pad->shake = clamp(strength, 0, 1);
        if (pad->device) {
            platform_rumble(pad->device, pad->shake, RUMBLE_MILLISECONDS);
        }
    }
}

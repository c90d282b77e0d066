#include "shell/phones/phones.h"

#include "platform/random.h"

enum { FIRST_PAD_ID = 0x70686f00, BUZZ_TICKS = 12, NO_PLACE = -1 };

static const SDL_GamepadButton pad_buttons[PHONE_BUTTONS] = {
    [PHONE_LEFT] = SDL_GAMEPAD_BUTTON_DPAD_LEFT, [PHONE_RIGHT] = SDL_GAMEPAD_BUTTON_DPAD_RIGHT,
    [PHONE_UP] = SDL_GAMEPAD_BUTTON_DPAD_UP,     [PHONE_DOWN] = SDL_GAMEPAD_BUTTON_DPAD_DOWN,
    [PHONE_SOUTH] = SDL_GAMEPAD_BUTTON_SOUTH,    [PHONE_EAST] = SDL_GAMEPAD_BUTTON_EAST,
    [PHONE_WEST] = SDL_GAMEPAD_BUTTON_WEST,      [PHONE_START] = SDL_GAMEPAD_BUTTON_START,
};

static SDL_JoystickID pad_id(int face) {
    return FIRST_PAD_ID + (SDL_JoystickID)face;
}

Pad *phones_pad(const Phones *phones, int face) {
    return pads_find(&phones->input->pads, pad_id(face));
}

static int place_of(const Phones *phones, int face) {
    const int32_t id = phones->guests[face - 1].id;
    for (int place = 0; place < MOST_PHONES && id; place++) {
        if (phones->couch.phones[place].report.id == (uint32_t)id) {
            return place;
        }
    }
    return NO_PLACE;
}

// 0 if it has none.
static int face_at(const Phones *phones, int place) {
    int face = PHONE_FACES;
    while (face > 0 && place_of(phones, face) != place) {
        face--;
    }
    return face;
}

bool phones_is_present(const Phones *phones, int face) {
    const int place = place_of(phones, face);
    return place != NO_PLACE && phone_is_present(&phones->couch.phones[place]);
}

int phones_count(const Phones *phones) {
    int count = 0;
    for (int i = 0; i < PHONE_FACES; i++) {
        count += phones->guests[i].id != 0;
    }
    return count;
}

void phones_admit(Phones *phones, int face, int32_t id) {
    if (phones_pad(phones, face) || pads_plug_phone(&phones->input->pads, pad_id(face))) {
        phones->guests[face - 1].id = id;
    }
}

void phones_put_out(Phones *phones, int face) {
    const int place = place_of(phones, face);
    if (place != NO_PLACE) {
        couch_put_out(&phones->couch, place);
    }
    pads_handle(&phones->input->pads, &(SDL_Event){.gdevice = {.type = SDL_EVENT_GAMEPAD_REMOVED,
                                                               .which = pad_id(face)}});
    phones->guests[face - 1] = (Guest){0};
}

static CouchPass new_pass(void) {
    Rng rng = {.state = random_bits()};
    CouchPass pass = {.code = room_code_random(&rng)};
    pass.key = random_bits();
    pass.token = random_bits();
    return pass;
}

static void open_couch(Phones *phones) {
    couch_open(&phones->couch, room_socket_transport(&phones->link), phones->pass);
}

void phones_start(Phones *phones, const ServerAddress *server, CouchPass pass) {
    phones->pass = pass.code.digits[0] ? pass : new_pass();
    phones->link.server = server ? *server : (ServerAddress){0};
    phones->is_on = server || house_server_start(&phones->house);
    phones->has_failed = !phones->is_on;
    if (server) {
        open_couch(phones);
    }
}

void phones_close(Phones *phones) {
    socket_close(phones->link.socket);
    house_server_stop(&phones->house);
    *phones = (Phones){.input = phones->input};
}

void phones_stop(Phones *phones) {
    couch_close(&phones->couch);
    for (int face = 1; face <= PHONE_FACES; face++) {
        phones_put_out(phones, face);
    }
    phones_close(phones);
}

static void keep_couch(Phones *phones) {
    bool has_failed = phones->couch.refusal != REFUSAL_NONE;
    if (phones->couch.refusal == REFUSAL_CODE_TAKEN) {
        phones->pass = new_pass();
        open_couch(phones);
        return;
    }
    if (!phones->link.server.url[0]) {
        const Phrase url = house_server_url(&phones->house, &has_failed);
        if (url.text[0] && address_read(url.text, &phones->link.server, &(Error){0})) {
            open_couch(phones);
            SDL_Log("listening for this house's phones at %s", url.text);
        }
    }
    if (has_failed) {
        SDL_Log("phones cannot join: %s", phones->couch.refusal
                                              ? refusal_text(phones->couch.refusal)
                                              : "the server for the house has stopped");
        phones_stop(phones);
        phones->has_failed = true;
    }
}

// A face is free too while its phone is away, so that someone can come back with another.
static void take_picks(Phones *phones) {
    for (int place = 0; place < MOST_PHONES; place++) {
        const Phone *phone = &phones->couch.phones[place];
        const int face = (int)phone->picked;
        if (face && !face_at(phones, place) && !phones_is_present(phones, face)) {
            if (place_of(phones, face) != NO_PLACE) {
                couch_put_out(&phones->couch, place_of(phones, face));
            }
            phones_admit(phones, face, (int32_t)phone->report.id);
        }
    }
}

// Swapping confirm and back is for a real pad's printed buttons, so a phone's are swapped back.
static void work_pad(Phones *phones, int face, const Phone *phone) {
    Input *input = phones->input;
    Guest *guest = &phones->guests[face - 1];
    Pad *pad = phones_pad(phones, face);
    unsigned down = phone->down;
    if (input->pads.swap_confirm && !input->is_playing) {
        down = (down & ~(3U << PHONE_SOUTH)) | (down >> PHONE_SOUTH & 1) << PHONE_EAST |
               (down >> PHONE_EAST & 1) << PHONE_SOUTH;
    }
    for (int button = 0; button < PHONE_BUTTONS; button++) {
        const Uint32 type =
            down >> button & 1 ? SDL_EVENT_GAMEPAD_BUTTON_DOWN : SDL_EVENT_GAMEPAD_BUTTON_UP;
        if ((down ^ guest->down) >> button & 1) {
            input_handle(input,
                         &(SDL_Event){.gbutton = {.type = type,
                                                  .which = pad->id,
                                                  .button = (Uint8)pad_buttons[button]}},
                         NULL);
        }
    }
    guest->down = down;
    pad->stroke =
        (Point){(float)phone->dx / PHONE_STROKES_ACROSS, (float)phone->dy / PHONE_STROKES_ACROSS};
    if (phone->dx || phone->dy) {
        input->device = DEVICE_PAD;
    }
    const bool is_present = phones_is_present(phones, face);
    input->pads.seat_lost |= guest->was_present && !is_present && pad->seat != NO_SEAT;
    guest->was_present = is_present;
}

LOADED_LATER void phones_tick(Phones *phones, bool are_heeded) {
    static const Phone idle = {0};
    const bool had_link = phones->couch.has_been_in;
    keep_couch(phones);
    couch_tick(&phones->couch);
    if (phones->couch.has_been_in && !had_link && phones->house.process) {
        SDL_Log("phones join at %s", phones_link(phones).text);
    }
    take_picks(phones);
    for (int face = 1; face <= PHONE_FACES; face++) {
        const int place = place_of(phones, face);
        if (phones->guests[face - 1].id) {
            work_pad(phones, face,
                     place != NO_PLACE && are_heeded ? &phones->couch.phones[place] : &idle);
        }
    }
}

static void note_shake(Guest *guest, Pad *pad) {
    guest->quiet_ticks -= guest->quiet_ticks > 0;
    if (pad->shake > 0 && guest->quiet_ticks == 0) {
        guest->buzzes++;
        guest->quiet_ticks = BUZZ_TICKS;
    }
    pad->shake = 0;
}

LOADED_LATER void phones_show(Phones *phones, PhoneLayout layout, int32_t playing_seats,
                              const char *language) {
    enum { LAYOUT, SEAT, FACE, TAKEN, BUZZES, LANGUAGE };
    uint8_t taken = phones->dealt_faces;
    for (int face = 1; face <= PHONE_FACES; face++) {
        taken |= phones_is_present(phones, face) << (face - 1);
    }
    for (int place = 0; place < MOST_PHONES; place++) {
        const int face = face_at(phones, place);
        Pad *pad = face ? phones_pad(phones, face) : NULL;
        uint8_t show[LANGUAGE + 2] = {
            [LAYOUT] = PHONE_PICKS_FACE, [FACE] = (uint8_t)face, [TAKEN] = taken};
        SDL_memcpy(show + LANGUAGE, language, 2);
        if (pad) {
            const bool plays = playing_seats == EVERY_PHONE ||
                               (pad->seat != NO_SEAT && (playing_seats >> pad->seat & 1));
            note_shake(&phones->guests[face - 1], pad);
            show[LAYOUT] = (uint8_t)(plays ? layout : PHONE_WAITS_ITS_TURN);
            show[SEAT] = (uint8_t)(pad->seat + 1);
            show[BUZZES] = phones->guests[face - 1].buzzes;
        }
        if (phones->couch.phones[place].report.visit) {
            couch_show(&phones->couch, place, (Bytes){.data = show, .size = sizeof show});
        }
    }
}

static bool is_local(const char *url) {
    const char *host = SDL_strstr(url, "//");
    return host && (SDL_strncmp(host, "//localhost", 11) == 0 ||
                    SDL_strncmp(host, "//127.", 6) == 0 || SDL_strncmp(host, "//[::1]", 7) == 0);
}

static const char *url_for_phones(const Phones *phones) {
    const char *own = phones->link.server.url;
    return is_local(own) && phones->couch.home_url[0] ? phones->couch.home_url : own;
}

bool phones_link_is_local(const Phones *phones) {
    return is_local(url_for_phones(phones));
}

// The code and the key come after the #, which a browser sends to nobody.
LOADED_LATER Phrase phones_link(const Phones *phones) {
    return phones->couch.has_been_in
               ? phrase("%s/pad.html#%s%016llx", url_for_phones(phones), phones->pass.code.digits,
                        (unsigned long long)phones->pass.key)
               : (Phrase){0};
}

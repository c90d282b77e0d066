#include "shell/cup/cup_file.h"

#define FILE_NAME "cup/latest.cup"

enum { MOST_BYTES = 8192, MOST_POINTS = 1000000, ALL_ENTRANTS = (1 << MOST_ENTRANTS) - 1 };

static const FileFormat format = {.name = "cup", .signature = "RCCP", .version = 1};

// One list of the fields serves both ways. It has a writer or a reader.
typedef struct Passage {
    Writer *writer;
    Reader *reader;
} Passage;

static void pass_number(Passage passage, int32_t *number, int32_t least, int32_t most) {
    if (passage.writer) {
        write_signed(passage.writer, *number);
        return;
    }
    const int32_t read = read_signed(passage.reader);
    passage.reader->failed |= read < least || read > most;
    *number = int_clamp(read, least, most);
}

static void pass_wide(Passage passage, uint64_t *number) {
    if (passage.writer) {
        write_u64(passage.writer, *number);
    } else {
        *number = read_u64(passage.reader);
    }
}

static void pass_text(Passage passage, char *text, size_t size) {
    if (passage.writer) {
        write_text(passage.writer, text);
    } else {
        passage.reader->failed |= SDL_strlcpy(text, read_text(passage.reader), size) >= size;
    }
}

static void pass_entrant(Passage passage, Entrant *entrant) {
    pass_number(passage, &entrant->kind, 0, BY_BOT);
    const int32_t last_devices[] = {[BY_KEYS] = 1,
                                    [BY_PAD] = 15,
                                    [BY_PHONE] = PHONE_FACES,
                                    [BY_ANY] = MOST_ENTRANTS,
                                    [BY_BOT] = MOST_ENTRANTS};
    pass_number(passage, &entrant->device, entrant->kind == BY_PHONE, last_devices[entrant->kind]);
    pass_number(passage, &entrant->face, 0, PHONE_FACES);
    pass_text(passage, entrant->player, sizeof entrant->player);
    pass_number(passage, &entrant->assists, 0, ASSISTS_ALL);
    pass_number(passage, &entrant->points, 0, MOST_POINTS);
}

static void pass_round(Passage passage, CupRound *round, int32_t entrant_count) {
    pass_text(passage, round->game, sizeof round->game);
    pass_number(passage, &round->stage, 1, MOST_PARTY_ROUNDS);
    pass_number(passage, &round->format, 0, FORMAT_TOGETHER);
    pass_number(passage, &round->lineup.seats, 0, ALL_SEATS);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        pass_number(passage, &round->lineup.entrants[seat], NO_ENTRANT, entrant_count - 1);
    }
    pass_number(passage, &round->players, 0, ALL_ENTRANTS);
    pass_number(passage, &round->winners, 0, ALL_ENTRANTS);
    pass_number(passage, &round->loner, 0, ALL_ENTRANTS);
    for (int i = 0; i < entrant_count; i++) {
        pass_number(passage, &round->scores[i], 0, MOST_POINTS);
        pass_number(passage, &round->earned[i], 0, 2 * MOST_ENTRANTS);
    }
    pass_number(passage, &round->turning_tick, 0, REPLAY_MAX_TICKS);
    pass_number(passage, &round->lateness, 0, 1000);
}

static void pass_all(Passage passage, KeptCup *kept) {
    Cup *cup = &kept->cup;
    uint64_t seed = cup->seed;
    pass_number(passage, &kept->saved, 0, INT32_MAX);
    pass_text(passage, kept->couch.pass.code.digits, sizeof kept->couch.pass.code.digits);
    pass_wide(passage, &kept->couch.pass.key);
    pass_wide(passage, &kept->couch.pass.token);
    for (int i = 0; i < PHONE_FACES; i++) {
        pass_number(passage, &kept->couch.phones[i], 0, INT32_MAX);
    }
    pass_wide(passage, &seed);
    cup->seed = (uint32_t)seed;
    pass_number(passage, &cup->length, 1, LONGEST_CUP);
    pass_number(passage, &cup->lacks_bots, 0, 1);
    pass_number(passage, &cup->is_passed, 0, 1);
    pass_number(passage, &cup->round_count, 0, LONGEST_CUP);
    pass_number(passage, &cup->round, 0, cup->round_count);
    pass_number(passage, &cup->entrant_count, cup->round_count > 0 ? 2 : 0, MOST_ENTRANTS);
    pass_number(passage, &cup->turn, 0, cup->is_passed * int_max(0, cup->entrant_count - 1));
    for (int i = 0; i < cup->entrant_count; i++) {
        pass_entrant(passage, &cup->entrants[i]);
    }
    for (int i = 0; i < cup->round_count; i++) {
        pass_round(passage, &cup->rounds[i], cup->entrant_count);
    }
}

void cup_file_write(const KeptCup *kept, Writer *file) {
    KeptCup copy = *kept;
    write_file_start(file, &format);
    pass_all((Passage){.writer = file}, &copy);
    write_file_end(file);
}

// Whether what no single field's range can say holds too.
static bool makes_sense(const KeptCup *kept) {
    const Cup *cup = &kept->cup;
    const char *code = kept->couch.pass.code.digits;
    return (!code[0] || room_code_read(code, &(RoomCode){0})) &&
           (cup->round_count == 0 || cup->is_passed || !cup_has_one_controller(cup)) &&
           (cup->turn == 0 ||
            (cup_is_going(cup) && cup->rounds[cup->round].lineup.entrants[0] != NO_ENTRANT));
}

bool cup_file_read(KeptCup *kept, Bytes file, const Game *const *games, Error *error) {
    KeptCup read = {0};
    Reader body;
    if (!read_file_start(&body, file, &format, error)) {
        return false;
    }
    pass_all((Passage){.reader = &body}, &read);
    if (body.failed || !makes_sense(&read)) {
        return error_add(error_of(error, ERROR_DAMAGED), "damaged cup: a value is out of range");
    }
    for (const CupRound *round = read.cup.rounds; round < read.cup.rounds + read.cup.round_count;
         round++) {
        const Game *game = games_find(games, round->game);
        if (!game ||
            round->stage > rules_mode(game->rules, rules_party_mode(game->rules)).round_count) {
            return error_add(error_of(error, ERROR_NEWER),
                             "it has a round of '%s' that this release lacks", round->game);
        }
    }
    kept->cup = read.cup;
    kept->couch = read.couch;
    kept->saved = read.saved;
    return true;
}

static Phrase replay_name(int round) {
    return phrase("cup/round-%d.replay", round + 1);
}

void kept_cup_open(KeptCup *kept, const Storage *storage) {
    Names names = storage_list(storage, "cup", ".cup");
    kept->is_due = names.count > 0;
    names_free(&names);
}

LOADED_LATER void kept_cup_load(KeptCup *kept, Storage *storage, const Game *const *games) {
    Blob file = {0};
    Error error = {0};
    const ReadResult result = storage_read(storage, FILE_NAME, MOST_BYTES, &file, &error);
    kept->is_due = false;
    if (result == READ_OK && cup_file_read(kept, blob_bytes(file), games, &error)) {
        kept->is_passing = false;
        kept_cup_free_replays(kept);
        for (int i = 0; i < kept->cup.round + (kept->cup.turn > 0); i++) {
            storage_read(storage, replay_name(i).text, REPLAY_MAX_BYTES, &kept->replays[i],
                         &(Error){0});
        }
    } else if (result != READ_MISSING) {
        storage_refuse(storage, FILE_NAME, &error);
    }
    blob_free(&file);
}

void kept_cup_save(const KeptCup *kept, Storage *storage) {
    uint8_t bytes[MOST_BYTES];
    Writer file = {.data = bytes, .capacity = sizeof bytes};
    if (kept->is_passing) {
        return;
    }
    if (!cup_is_going(&kept->cup) && !kept->couch.pass.code.digits[0]) {
        storage_remove(storage, FILE_NAME);
        return;
    }
    cup_file_write(kept, &file);
    storage_write(storage, FILE_NAME, (Bytes){.data = bytes, .size = file.size});
}

void kept_cup_put_replay(KeptCup *kept, Storage *storage, int round, Blob replay) {
    blob_free(&kept->replays[round]);
    kept->replays[round] = replay;
    if (!kept->is_passing) {
        storage_write(storage, replay_name(round).text, blob_bytes(replay));
    }
}

void kept_cup_free_replays(KeptCup *kept) {
    for (int i = 0; i < LONGEST_CUP; i++) {
        blob_free(&kept->replays[i]);
    }
}

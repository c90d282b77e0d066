#include "support/quartet.h"

typedef struct Quartet {
    int32_t seats, ticks, mixed;
    int32_t scores[MAX_PLAYERS];
} Quartet;

static void start(void *state, const void *tuning, const RunOptions *options) {
    ((Quartet *)state)->seats = options->seats;
}

static void step(void *state, const void *tuning, const TickInput *input, Events *events) {
    Quartet *game = state;
    game->ticks++;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const TickPointer at = input->pointers[seat];
        game->mixed = (game->mixed * 31 + input->buttons[seat] + 3 * at.x + 7 * at.y) % 65521;
        game->scores[seat] += (input->buttons[seat] & BUTTON_FIRE) != 0;
        if (game->ticks == QUARTET_TICKS && (game->seats >> seat & 1)) {
            events_emit(
                events,
                (Event){.type = EVENT_FINAL_SCORE, .player = seat, .value = game->scores[seat]});
        }
    }
}

static void hash(const void *state, Hash *sum) {
    const Quartet *game = state;
    HASH_FIELDS(sum, game->seats, game->ticks, game->mixed);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        HASH_FIELDS(sum, game->scores[seat]);
    }
}

static RunStatus status(const void *state, const void *tuning) {
    const Quartet *game = state;
    return (RunStatus){.outcome = game->ticks == QUARTET_TICKS ? "time" : NULL,
                       .score = game->scores[0]};
}

static void bot(Bot *player, const void *state, const void *tuning, TickInput *input) {
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (rng_below(&player->rng, 10) == 0) {
            player->memory[seat] = rng_below(&player->rng, FIELD_LIMIT);
        }
        const int32_t whim = player->memory[seat];
        input->buttons[seat] = (uint16_t)(whim & BUTTONS_ALL);
        input->pointers[seat] = (TickPointer){.x = (uint16_t)whim, .y = (uint16_t)(whim / 3)};
    }
}

static const Rules rules = {.id = "quartet",
                            .version = 1,
                            .max_players = MAX_PLAYERS,
                            .field_width = 400,
                            .field_height = 300,
                            .tuning_schema = (const Field[]){{0}},
                            .tuning_files = (const char *const[]){NULL},
                            .events = (const EventInfo[EVENT_FIRST_OWN]){{0}},
                            .start = start,
                            .step = step,
                            .hash = hash,
                            .status = status,
                            .bot = bot,
                            .state_size = sizeof(Quartet)};

const Game quartet_game = {.rules = &rules, .title = "Quartet"};

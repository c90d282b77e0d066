// The daily level: a place, a twist, some shelves and some waves, all chosen by the date. It is
// then played as any level is, but for points.
#include "games/coffee/rules/modules.h"

enum { ENTRANCE_Y = 28, FIRST_SHELF_ROW = 5, SHELF_ROWS = 4, STAGGERS_A_SECOND = 4 };

// It grows by 1 from one date to the next, and by at most 4 at the end of a month.
static int32_t day_number(uint32_t date) {
    return (int32_t)((date / 10000 * 12 + date / 100 % 100) * 31 + date % 100);
}

static void add_piece(Setting *setting, Piece piece) {
    if (setting->pieces_count < COUNT_OF(setting->pieces)) {
        setting->pieces[setting->pieces_count++] = piece;
    }
}

// One on each side, and one in the middle. They are short and far apart, so none shuts a balloon
// in.
static void put_up_shelves(Setting *setting, Rng *rng) {
    Piece side = {.height = 1};
    side.kind = rng_between(rng, PIECE_BLOCK, PIECE_AWNING);
    side.row = FIRST_SHELF_ROW + rng_below(rng, SHELF_ROWS);
    side.width = rng_between(rng, 2, 3);
    side.column = rng_between(rng, 2, 3);
    add_piece(setting, side);
    side.column = TILE_COLUMNS - side.column - side.width;
    add_piece(setting, side);

    Piece middle = {.height = 1};
    middle.kind = rng_between(rng, PIECE_CRATE, PIECE_AWNING);
    middle.row = FIRST_SHELF_ROW + rng_below(rng, SHELF_ROWS);
    middle.width = 2 * rng_between(rng, 1, 2);
    middle.column = (TILE_COLUMNS - middle.width) / 2;
    add_piece(setting, middle);
}

// Every other balloon is of the twist's kind. A balloon's menace doubles with each size.
static void fill_wave(Level *level, const Twist *twist, int32_t wave, int32_t menace, Rng *rng) {
    static const BalloonKind extras[] = {BALLOON_BOUNCER,  BALLOON_FLOATER, BALLOON_BOUNCER,
                                         BALLOON_ARMOURED, BALLOON_FLOATER, BALLOON_SEEKER};
    for (int i = 0; menace > 0 && level->balloons_count < COUNT_OF(level->balloons); i++) {
        WaveBalloon *balloon = &level->balloons[level->balloons_count++];
        *balloon = (WaveBalloon){.kind = twist->balloon,
                                 .wave = wave,
                                 .y = FIXED(ENTRANCE_Y),
                                 .delay = i * FIXED_ONE / STAGGERS_A_SECOND,
                                 .twin = i % 2 ? TWIN_NEVER : TWIN_FOR_PAIR,
                                 .count = 1};
        if (i % 2) {
            balloon->kind = extras[rng_below(rng, int_min(2 * wave, COUNT_OF(extras)))];
        }
        balloon->size = rng_between(rng, 2, wave > 2 ? BALLOON_SIZES : 3);
        balloon->x = fixed_from_int(rng_between(rng, 30, COFFEE_WIDTH - 30));
        balloon->direction = rng_below(rng, 2);
        const bool is_single = balloon->kind == BALLOON_SEEKER || balloon->kind == BALLOON_BOMB;
        menace -= is_single ? 1 : 1 << (balloon->size - 1);
    }
}

static void apply_twist(CoffeeTuning *tuning, const Twist *twist) {
    static const Fixed LEAST_GRAVITY = FIXED(20);
    tuning->level.feature = twist->feature;
    tuning->level.setting = twist->setting;
    tuning->rooms.beans = twist->beans;
    tuning->balloons.gravity =
        int_max(LEAST_GRAVITY, fixed_mul(tuning->balloons.gravity, twist->gravity));
}

// Places and twists are each taken in turn, so that no day has yesterday's.
void daily_compose(void *tuning, const RunOptions *options) {
    CoffeeTuning *coffee = tuning;
    DailyTuning *daily = &coffee->daily;
    Level *level = &coffee->level;
    Rng rng = rng_seeded(options->seed, RNG_COSMETIC);
    if (daily->places_count == 0 || daily->twists_count == 0) {
        return;
    }
    const int32_t day = day_number(options->seed);
    const Place *place = &daily->places[day % daily->places_count];
    const Twist *twist = &daily->twists[day % daily->twists_count];
    apply_twist(coffee, twist);
    level->twist = day % daily->twists_count + 1;
    level->setting.scenery = place->scenery;
    level->decor = place->decor;
    put_up_shelves(&level->setting, &rng);
    level->balloons_count = level->gifts_count = 0;
    for (int32_t wave = 1; wave <= daily->waves; wave++) {
        fill_wave(level, twist, wave, daily->first_menace + (wave - 1) * daily->menace_step, &rng);
        const Fixed x = fixed_from_int(rng_between(&rng, 100, COFFEE_WIDTH - 100));
        level->gifts[level->gifts_count++] = (Gift){.kind = twist->gift, .wave = wave, .x = x};
    }
    daily->places_count = daily->twists_count = 0; // A replay need not carry the other days.
}

// A level that is cleared pays for the coffee and the time that are left, and has one score.
void daily_settle(const Step *step) {
    Coffee *game = step->game;
    const CoffeeTuning *tuning = step->tuning;
    if (game->phase != PHASE_COMPLETED) {
        return;
    }
    const int32_t spare = int_max(0, fixed_ticks(tuning->level.time_limit) - game->room.ticks);
    int lowest = 0;
    for (int seat = HEROES - 1; seat >= 0; seat--) {
        Player *player = &game->players[seat];
        if (player->life != LIFE_ABSENT) {
            const int32_t kept = int_min(player->coffees, room_starting_coffees(step));
            players_add_score(player, kept * tuning->daily.coffee_bonus +
                                          spare * tuning->rooms.second_bonus / TICKS_PER_SECOND);
            lowest = seat;
        }
    }
    events_emit(step->events, (Event){.type = EVENT_FINAL_SCORE,
                                      .player = lowest,
                                      .value = story_status(game, tuning).score});
}

RunStatus daily_status(const void *state, const void *tuning) {
    const CoffeeTuning *coffee = tuning;
    RunStatus status = story_status(state, tuning);
    status.totals[0] = (Total){.name = "twist", .value = coffee->level.twist};
    return status;
}

int32_t daily_leaving_score(const void *state, const void *tuning, int seat) {
    (void)state;
    (void)tuning;
    (void)seat;
    return 0;
}

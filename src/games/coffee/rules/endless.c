// `endless`: waves that the seed puts together, each larger and faster than the last. Every few
// waves there is a boss, then a choice of upgrades, and then another scenery.
#include "games/coffee/rules/modules.h"

enum { WAVE_REST_TICKS = 50, PRODDING_TICKS = 8 * TICKS_PER_SECOND, MOST_MENACE = 96 };
enum { ENTRANCE_Y = 28, STAGGER_TICKS = 22, BARON_FROM_BOSS = 2 };

enum { LONGEST_ENTRANCE_TICKS = 5 * TICKS_PER_SECOND }; // A large wave comes in more densely.
enum { GENTLE_BOSSES = 2 }; // With Peques it cannot be lost, and so is won after this many.
static const Fixed FASTEST_TEMPO = FIXED(4);

// What a wave is made of. `menace` is what each takes out of the wave's budget.
static const struct {
    BalloonKind kind;
    int32_t size, menace, first_wave;
} troops[] = {
    {.kind = BALLOON_BOUNCER, .size = 2, .menace = 2, .first_wave = 1},
    {.kind = BALLOON_BOUNCER, .size = 3, .menace = 4, .first_wave = 1},
    {.kind = BALLOON_FLOATER, .size = 2, .menace = 2, .first_wave = 1},
    {.kind = BALLOON_BOMB, .size = 2, .menace = 1, .first_wave = 2},
    {.kind = BALLOON_BOUNCER, .size = 4, .menace = 8, .first_wave = 2},
    {.kind = BALLOON_SEEKER, .size = 2, .menace = 2, .first_wave = 3},
    {.kind = BALLOON_ARMOURED, .size = 3, .menace = 5, .first_wave = 3},
    {.kind = BALLOON_FLOATER, .size = 3, .menace = 4, .first_wave = 5},
    {.kind = BALLOON_DOUGH, .size = 2, .menace = 3, .first_wave = 6},
    {.kind = BALLOON_ARMOURED, .size = 4, .menace = 9, .first_wave = 9},
    {.kind = BALLOON_DOUGH, .size = 3, .menace = 6, .first_wave = 13},
};

static void send(const Step *step, BalloonKind kind, int32_t size, int32_t delay) {
    Rng *rng = &step->game->rng;
    const Fixed x = rng_between(rng, FIXED(24), FIXED(COFFEE_WIDTH - 24));
    const int32_t direction = 2 * rng_below(rng, 2) - 1;
    room_add_balloon(step, (Balloon){.kind = kind,
                                     .size = size,
                                     .x = x,
                                     .y = FIXED(ENTRANCE_Y),
                                     .direction = direction,
                                     .arriving = delay});
}

static void send_troops(const Step *step) {
    const EndlessTuning *endless = &step->tuning->endless;
    Coffee *game = step->game;
    const int32_t wave = game->room.wave;
    int32_t budget = endless->first_menace + fixed_scale(endless->menace_step, wave - 1, FIXED_ONE);
    budget = int_min(budget, MOST_MENACE);
    budget = players_scale(game, budget, endless->pair_menace);
    const int32_t stagger = int_min(STAGGER_TICKS, LONGEST_ENTRANCE_TICKS / budget);
    for (int32_t delay = 0; budget > 0;) {
        const int pick = rng_below(&game->rng, COUNT_OF(troops));
        if (troops[pick].first_wave <= wave && troops[pick].menace <= budget + 1) {
            send(step, troops[pick].kind, troops[pick].size, delay);
            budget -= troops[pick].menace;
            delay += stagger * troops[pick].menace;
        }
    }
}

// One of the scenery's settings, by chance; a bare room if it has none.
static void change_setting(const Step *step) {
    const EndlessTuning *endless = &step->tuning->endless;
    Terrain *terrain = &step->game->room.terrain;
    const Setting bare = {.scenery = terrain->scenery};
    const Setting *chosen = &bare;
    int seen = 0;
    for (int i = 0; i < endless->settings_count; i++) {
        if (endless->settings[i].scenery == bare.scenery &&
            rng_below(&step->game->rng, ++seen) == 0) {
            chosen = &endless->settings[i];
        }
    }
    terrain_build(terrain, chosen);
}

// The factory, whose boss is the Baron, does not come at first.
static void change_scenery(Coffee *game) {
    const int32_t choices = game->room.bosses_beaten < BARON_FROM_BOSS ? SCENERIES - 1 : SCENERIES;
    const int32_t steps = rng_between(&game->rng, 1, choices - 1);
    game->room.terrain.scenery = (game->room.terrain.scenery - 1 + steps) % choices + 1;
}

static void begin_wave(const Step *step) {
    const EndlessTuning *endless = &step->tuning->endless;
    Coffee *game = step->game;
    Room *room = &game->room;
    if (room->wave > 0 && room->wave % endless->boss_every == 0) {
        change_scenery(game);
    }
    room->wave++;
    room->rest = WAVE_REST_TICKS;
    room->tempo = int_min(FASTEST_TEMPO, endless->first_tempo +
                                             endless->tempo_step * int_min(room->wave - 1, 1000));
    room->tempo = fixed_mul(room->tempo, step->tuning->difficulties[game->difficulty].tempo);
    room->tempo -= room->tempo * room->upgrades[UPGRADE_SYRUP] / 12;
    events_emit(step->events, (Event){.type = COFFEE_WAVE, .value = room->wave});
    for (int seat = 0; seat < HEROES; seat++) {
        room_revive(step, seat);
    }
    if (room->wave % endless->boss_every == 0) {
        terrain_build(&room->terrain, &(Setting){.scenery = room->terrain.scenery});
        boss_arrive(step, room->terrain.scenery - 1,
                    endless->first_boss_health +
                        endless->boss_health_step * int_min(room->bosses_beaten, 50));
        return;
    }
    change_setting(step);
    send_troops(step);
    if (rng_chance(&game->rng, endless->gift_odds)) {
        const ItemKind gift = (ItemKind)rng_between(&game->rng, ITEM_SPREAD, ITEM_WIRE);
        items_drop(step, gift, FIXED(COFFEE_WIDTH) / 2, FIXED(100));
    }
}

static void advance(const Step *step) {
    Room *room = &step->game->room;
    upgrades_step(step);
    if (coffee_is_gentle(step->game) && room->bosses_beaten >= GENTLE_BOSSES) {
        room->offer.open = false;
        room_end(step, PHASE_COMPLETED);
        return;
    }
    if (room->offer.open) {
        return;
    }
    if (room_is_empty(step->game)) {
        if (--room->rest < 0) {
            begin_wave(step);
        }
        return;
    }
    // Nobody is to hide under a block for ever, or keep a wave going for its points.
    const int32_t overdue = room->terrain.ticks - fixed_ticks(step->tuning->endless.patience);
    if (overdue >= 0 && overdue % PRODDING_TICKS == 0 && room->boss.state == BOSS_ABSENT) {
        events_emit(step->events, (Event){.type = COFFEE_HURRY});
        send(step, BALLOON_SEEKER, 2, 0);
        send(step, BALLOON_FLOATER, 1, 0);
    }
}

void endless_start(void *state, const void *tuning, const RunOptions *options) {
    Events unheard = {0};
    const Step step = coffee_begin(state, tuning, options, &unheard);
    Coffee *game = state;
    room_start(&step, options);
    game->room.terrain.scenery = rng_between(&game->rng, 1, SCENERIES - 1);
    for (int i = 0; i < step.tuning->endless.starts_with_count; i++) {
        upgrades_grant(&step, (Upgrade)step.tuning->endless.starts_with[i].upgrade);
    }
}

void endless_step(void *state, const void *tuning, const TickInput *input, Events *events) {
    room_step(&(Step){.game = state, .tuning = tuning, .events = events}, input, advance);
}

RunStatus endless_status(const void *state, const void *tuning) {
    const Coffee *game = state;
    RunStatus status = coffee_status(game, "cleared");
    (void)tuning;
    status.totals[0] = (Total){.name = "wave", .value = game->room.wave};
    status.totals[3] = (Total){.name = "hits_taken", .value = game->room.hits_taken};
    status.totals[4] = (Total){.name = "bosses", .value = game->room.bosses_beaten};
    return status;
}

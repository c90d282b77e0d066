#include "shell/records/record.h"

#include <SDL3/SDL.h>

#define COUNT_FIELD(Type, member) INT_FIELD(Type, member, 0, INT32_MAX, 0)
#define REPLAY_FIELDS(Type)                                                                        \
    {.key = "replay",                                                                              \
     .type = FIELD_TEXT,                                                                           \
     .offset = offsetof(Type, file.replay),                                                        \
     .max = REPLAY_NAME_SIZE},                                                                     \
    {                                                                                              \
        .key = "replay_bytes", .offset = offsetof(Type, file.replay_bytes), .max = INT32_MAX       \
    }

static const Field player_schema[] = {
    {TEXT_FIELD(PlayerRecord, player), .required = true},
    {COUNT_FIELD(PlayerRecord, changed)},
    {TEXT_FIELD(PlayerRecord, name)},
    {TEXT_FIELD(PlayerRecord, face)},
    {INT_FIELD(PlayerRecord, colour, 0, 0xffffff, 0)},
    {BOOL_FIELD(PlayerRecord, removed, false)},
    {TEXT_FIELD(PlayerRecord, identity)},
    {COUNT_FIELD(PlayerRecord, created)},
    {INT_FIELD(Assistance, assists, 0, ASSISTS_ALL, 0)},
    {INT_FIELD(Assistance, slowing, 0, MOST_SLOWING, 0)},
    {BOOL_FIELD(Assistance, reads_aloud, false)},
    {BOOL_FIELD(Assistance, by_ear, false)},
    {0},
};

static const Field run_schema[] = {
    {TEXT_FIELD(RunRecord, run), .required = true},
    {BOOL_FIELD(RunRecord, finished, false)},
    {COUNT_FIELD(RunRecord, last_tick)},
    {COUNT_FIELD(RunRecord, begun)},
    {TEXT_FIELD(RunRecord, game)},
    {TEXT_FIELD(RunRecord, mode)},
    {TEXT_FIELD(RunRecord, mod)},
    {TEXT_FIELD(RunRecord, players[0])},
    {TEXT_FIELD(RunRecord, players[1])},
    {TEXT_FIELD(RunRecord, players[2])},
    {TEXT_FIELD(RunRecord, players[3])},
    {COUNT_FIELD(RunRecord, given)},
    {0},
};

static const Field entry_schema[] = {
    {TEXT_FIELD(Score, run), .required = true},
    {INT_FIELD(Score, seat, 1, MAX_PLAYERS, 1), .required = true},
    {COUNT_FIELD(Score, credit), .required = true},
    {TEXT_FIELD(ScoreTable, game)},
    {TEXT_FIELD(ScoreTable, mode)},
    {TEXT_FIELD(ScoreTable, difficulty)},
    {TEXT_FIELD(ScoreTable, preset)},
    {TEXT_FIELD(ScoreTable, variant)},
    {TEXT_FIELD(Score, mod)},
    {TEXT_FIELD(Score, player)},
    {TEXT_FIELD(Score, name)},
    {COUNT_FIELD(Score, named)},
    {COUNT_FIELD(Score, made)},
    {BOOL_FIELD(Score, is_final, false)},
    {INT_FIELD(Score, score, 1, INT32_MAX, 0)},
    {COUNT_FIELD(Score, last_tick)},
    {INT_FIELD(Score, speed, 1, 100, 100)},
    {TEXT_FIELD(Score, date)},
    REPLAY_FIELDS(Score),
    {INT_FIELD(Score, assists, 0, ASSISTS_ALL, 0)},
    {0},
};

static const Field level_schema[] = {
    {TEXT_FIELD(LevelRecord, player), .required = true},
    {TEXT_FIELD(Course, game), .required = true},
    {TEXT_FIELD(Course, mode), .required = true},
    {TEXT_FIELD(Course, mod), .required = true},
    {INT_FIELD(LevelRecord, level, 1, 99, 0), .required = true},
    {INT_FIELD(LevelRecord, cleared, 0, MOST_TRIES, 0)},
    {INT_FIELD(LevelRecord, failures, 0, MOST_TRIES, 0)},
    {INT_FIELD(LevelRecord, rating, 0, TOP_RATING, 0)},
    {COUNT_FIELD(LevelRecord, best_score)},
    REPLAY_FIELDS(LevelRecord),
    {INT_FIELD(LevelRecord, replay_rating, 0, TOP_RATING, 0)},
    {COUNT_FIELD(LevelRecord, replay_score)},
    {INT_FIELD(LevelRecord, assisted_stars, 0, TOP_RATING, 0)},
    {BOOL_FIELD(LevelRecord, has_last_prize, false)},
    {0},
};

static const Field medal_schema[] = {
    {TEXT_FIELD(MedalRecord, player), .required = true},
    {TEXT_FIELD(MedalRecord, game), .required = true},
    {TEXT_FIELD(MedalRecord, medal), .required = true},
    {COUNT_FIELD(MedalRecord, best)},
    {BOOL_FIELD(MedalRecord, earned, false)},
    {BOOL_FIELD(MedalRecord, assisted, false)},
    {0},
};

static const Field month_schema[] = {
    {TEXT_FIELD(MonthRecord, player), .required = true},
    {TEXT_FIELD(MonthRecord, game), .required = true},
    {INT_FIELD(MonthRecord, month, 197001, 999912, 0), .required = true},
    {COUNT_FIELD(MonthRecord, days)},
    {COUNT_FIELD(MonthRecord, assisted_days)},
    {0},
};

static const Field look_schema[] = {
    {TEXT_FIELD(LookRecord, player), .required = true},
    {TEXT_FIELD(LookRecord, game), .required = true},
    {COUNT_FIELD(LookRecord, changed)},
    {TEXT_FIELD(LookRecord, look)},
    {0},
};

static const Field mod_schema[] = {
    {TEXT_FIELD(ModRecord, game), .required = true},
    {TEXT_FIELD(ModRecord, mod), .required = true},
    {COUNT_FIELD(ModRecord, played)},
    {TEXT_FIELD(ModRecord, name)},
    {0},
};

static int order_of(int32_t a, int32_t b) {
    return (a > b) - (a < b);
}

// Returns the first of the orders that is not a tie.
#define FIRST_ORDER(...)                                                                           \
    first_order((const int[]){__VA_ARGS__}, COUNT_OF(((const int[]){__VA_ARGS__})))
static int first_order(const int *orders, int count) {
    int i = 0;
    while (i < count - 1 && orders[i] == 0) {
        i++;
    }
    return orders[i];
}

int record_compare(RecordKind kind, const void *a, const void *b) {
    int order = 0;
    for (const Field *field = record_types[kind].schema; field->key && order == 0; field++) {
        order = field->type == FIELD_TEXT
                    ? SDL_strcmp(field_address(field, a, 0), field_address(field, b, 0))
                    : order_of(field_get(field, a), field_get(field, b));
    }
    return order;
}

// For the kinds whose schema has, right after the subject, what makes one record the later.
static void keep_later(RecordKind kind, void *own, const void *other) {
    if (record_compare(kind, other, own) > 0) {
        SDL_memcpy(own, other, record_types[kind].size);
    }
}

static void join_players(void *own, const void *other) {
    keep_later(RECORD_PLAYER, own, other);
}

static void join_runs(void *own_record, const void *other_record) {
    RunRecord *own = own_record;
    const RunRecord *other = other_record;
    if (FIRST_ORDER(order_of(other->finished, own->finished),
                    order_of(other->last_tick, own->last_tick), order_of(other->given, own->given),
                    record_compare(RECORD_RUN, other, own)) > 0) {
        *own = *other;
    }
}

static void join_looks(void *own, const void *other) {
    keep_later(RECORD_LOOK, own, other);
}

static void join_mods(void *own, const void *other) {
    keep_later(RECORD_MOD, own, other);
}

// The longer replay of a run has more of it.
static int order_replays(const ReplayFile *a, const ReplayFile *b) {
    return FIRST_ORDER(order_of(a->replay_bytes, b->replay_bytes),
                       SDL_strcmp(a->replay, b->replay));
}

// A run that was resumed in two places can end twice, and then its better end stands.
static int order_results(const Score *a, const Score *b) {
    return FIRST_ORDER(order_of(a->is_final, b->is_final),
                       a->is_final ? 0 : order_of(a->last_tick, b->last_tick),
                       order_of(a->score, b->score), order_of(a->last_tick, b->last_tick),
                       order_replays(&a->file, &b->file), order_of(a->speed, b->speed),
                       SDL_strcmp(a->date, b->date), SDL_strcmp(a->table.variant, b->table.variant),
                       order_of(a->assists, b->assists));
}

// The result, the name and the mod each come from whichever entry has the better claim to it.
static void join_entries(void *own_record, const void *other_record) {
    Score *own = own_record;
    const Score *other = other_record;
    Score joined = order_results(other, own) > 0 ? *other : *own;
    const Score *named =
        FIRST_ORDER(order_of(other->named, own->named), SDL_strcmp(other->name, own->name),
                    SDL_strcmp(other->player, own->player)) > 0
            ? other
            : own;
    const Score *placed =
        FIRST_ORDER(order_of(mod_id_is_of_files(own->mod), mod_id_is_of_files(other->mod)),
                    SDL_strcmp(other->mod, own->mod)) > 0
            ? other
            : own;
    SDL_strlcpy(joined.name, named->name, sizeof joined.name);
    SDL_strlcpy(joined.player, named->player, sizeof joined.player);
    SDL_strlcpy(joined.mod, placed->mod, sizeof joined.mod);
    joined.named = named->named;
    joined.made = int_min(own->made, other->made);
    *own = joined;
}

static void join_levels(void *own_record, const void *other_record) {
    LevelRecord *own = own_record;
    const LevelRecord *other = other_record;
    own->cleared = int_max(own->cleared, other->cleared);
    own->failures = int_max(own->failures, other->failures);
    const int32_t unassisted = int_max(
        0, int_max(own->rating - own->assisted_stars, other->rating - other->assisted_stars));
    own->rating = int_max(own->rating, other->rating);
    own->assisted_stars = own->rating - unassisted;
    own->best_score = int_max(own->best_score, other->best_score);
    own->has_last_prize |= other->has_last_prize;
    if (FIRST_ORDER(order_of(other->replay_rating, own->replay_rating),
                    order_of(other->replay_score, own->replay_score),
                    order_replays(&other->file, &own->file)) > 0) {
        own->file = other->file;
        own->replay_rating = other->replay_rating;
        own->replay_score = other->replay_score;
    }
}

static void join_medals(void *own_record, const void *other_record) {
    MedalRecord *own = own_record;
    const MedalRecord *other = other_record;
    own->best = int_max(own->best, other->best);
    const bool is_unassisted =
        (own->earned && !own->assisted) || (other->earned && !other->assisted);
    own->earned |= other->earned;
    own->assisted = own->earned && !is_unassisted;
}

static void join_months(void *own_record, const void *other_record) {
    MonthRecord *own = own_record;
    const MonthRecord *other = other_record;
    const int32_t unassisted =
        (own->days & ~own->assisted_days) | (other->days & ~other->assisted_days);
    own->days |= other->days;
    own->assisted_days = own->days & ~unassisted;
}

const RecordType record_types[RECORD_KINDS] = {
    [RECORD_PLAYER] = {.name = "player",
                       .size = sizeof(PlayerRecord),
                       .schema = player_schema,
                       .join = join_players,
                       .moment_offset = offsetof(PlayerRecord, changed)},
    [RECORD_RUN] = {.name = "run",
                    .size = sizeof(RunRecord),
                    .schema = run_schema,
                    .join = join_runs,
                    .moment_offset = offsetof(RunRecord, begun)},
    [RECORD_ENTRY] = {.name = "entry",
                      .size = sizeof(Score),
                      .schema = entry_schema,
                      .join = join_entries,
                      .file_offset = offsetof(Score, file),
                      .moment_offset = offsetof(Score, made)},
    [RECORD_LEVEL] = {.name = "level",
                      .size = sizeof(LevelRecord),
                      .schema = level_schema,
                      .join = join_levels,
                      .file_offset = offsetof(LevelRecord, file)},
    [RECORD_MEDAL] = {.name = "medal",
                      .size = sizeof(MedalRecord),
                      .schema = medal_schema,
                      .join = join_medals},
    [RECORD_MONTH] = {.name = "month",
                      .size = sizeof(MonthRecord),
                      .schema = month_schema,
                      .join = join_months},
    [RECORD_MOD] = {.name = "mod",
                    .size = sizeof(ModRecord),
                    .schema = mod_schema,
                    .join = join_mods,
                    .moment_offset = offsetof(ModRecord, played)},
    [RECORD_LOOK] = {.name = "look",
                     .size = sizeof(LookRecord),
                     .schema = look_schema,
                     .join = join_looks,
                     .moment_offset = offsetof(LookRecord, changed)},
};

Hash record_key(RecordKind kind, const void *record) {
    Hash key = HASH_START;
    for (const Field *field = record_types[kind].schema; field->required; field++) {
        if (field->type == FIELD_TEXT) {
            key = hash_add_text(key, field_address(field, record, 0));
        } else {
            HASH_FIELDS(&key, field_get(field, record));
        }
    }
    return key;
}

ReplayFile *record_replay(RecordKind kind, const void *record) {
    const size_t offset = record_types[kind].file_offset;
    return offset ? (ReplayFile *)(void *)((char *)record + offset) : NULL;
}

char *record_player(RecordKind kind, const void *record) {
    const Field *field = schema_find(record_types[kind].schema, "player");
    return field ? field_address(field, record, 0) : NULL;
}

AnyRecord record_blank(RecordKind kind, const void *record) {
    AnyRecord blank;
    SDL_zero(blank);
    for (const Field *field = record_types[kind].schema; field->required; field++) {
        SDL_memcpy(field_address(field, &blank, 0), field_address(field, record, 0),
                   field->type == FIELD_TEXT ? (size_t)field->max : sizeof(int32_t));
    }
    return blank;
}

bool record_is_replay_name(const char *name) {
    return name[0] && name[0] != '.' && !SDL_strpbrk(name, "/\\:");
}

bool score_beats(const Score *a, const Score *b) {
    if (a->score != b->score || a->made != b->made) {
        return a->score != b->score ? a->score > b->score : a->made < b->made;
    }
    return record_compare(RECORD_ENTRY, a, b) < 0;
}

bool mod_id_is_of_files(const char *mod) {
    return mod[0] && SDL_strlen(mod) < MOD_ID_SIZE - 1;
}

// How the modules of the rules call one another. Nothing outside rules/ includes this.
#pragma once

#include "games/coffee/rules/coffee.h"

// What every part of a tick works on.
typedef struct Step {
    Coffee *game;
    const CoffeeTuning *tuning;
    Events *events;
} Step;

typedef void StepPart(const Step *step);

// How the parts that the modes share differ from one mode to another. ways.c has a row for each.
typedef struct Ways {
    Fixed (*tempo)(const Coffee *game, const CoffeeTuning *tuning);
    StepPart *move_balloons;
    void (*walk)(const Step *step, int seat, unsigned buttons);
    bool (*fire)(const Step *step, int seat, int32_t side);
    void (*fall)(const Step *step, int seat); // For a player who is hit with no coffee left.
    int heroes;                               // How many seats it has.
    bool has_continues;
    ItemKind last_treat; // What a boss drops as it breaks for the last time.
    // The rest are optional.
    int32_t (*starting_coffees)(const Step *step);
    void (*note_hit)(const Step *step, int seat);
    void (*add_power)(const Step *step, int32_t power);
    StepPart *after_boss;
    StepPart *announce_scores; // As a run in a room ends.
    // The menace beyond which the players are swamped. With 0 it goes by `original`'s stages, which
    // a player's level has not.
    int32_t swamping_menace;
} Ways;

const Ways *coffee_ways(const Coffee *game);

static inline void emit_at(const Step *step, int type, int kind, FixedPoint at) {
    events_emit(step->events, (Event){.type = type, .kind = kind, .x = at.x, .y = at.y});
}

static inline FixedPoint balloon_place(const Balloon *balloon) {
    return (FixedPoint){balloon->x, balloon->y};
}

// coffee.c
Step coffee_begin(Coffee *game, const CoffeeTuning *tuning, const RunOptions *options,
                  Events *events);
// `victory` is the outcome of a run that is completed.
RunStatus coffee_status(const Coffee *game, const char *victory);
void coffee_enter_phase(const Step *step, Phase phase);

// players.c
void players_walk(const Step *step, int seat, unsigned buttons);
void players_die(const Step *step, int seat);
void players_hurt(const Step *step, int seat); // Unless they cannot be hurt just now.
// Whether a circle reaches that player's body.
bool players_touched(const Player *player, const CoffeeTuning *tuning, FixedPoint centre,
                     Fixed radius);
// The living player who is nearest to x, or NULL.
const Player *players_nearest(const Coffee *game, Fixed x);
void players_step(const Step *step, const TickInput *input);
void players_enter(const Step *step, int seat);
void players_add_score(Player *player, int32_t points);
void players_credit_pop(const Step *step, int seat, int32_t points);
void players_announce_score(const Step *step, int seat);
int players_count(const Coffee *game, Life from, Life to);

// `amount`, with what a second player adds to it added for each who is playing after the first.
int32_t players_scale(const Coffee *game, int32_t amount, Fixed for_pair);
int32_t players_most_bullets(const Coffee *game);

// assists.c
// Takes in a seat's input, and returns the buttons that it comes to.
unsigned assists_apply(const Step *step, int seat, unsigned buttons);

// balloons.c
void balloons_fly(const Step *step);
void balloons_step(const Step *step);
void balloons_add(Coffee *game, Balloon balloon);
void balloons_remove(Coffee *game, int index);
void balloons_pop(const Step *step, const Balloon *balloon, int seat);
void balloons_hit(const Step *step, int index, int seat);
void balloons_destroy_all(const Step *step, int seat); // A seat of -1 credits no one.
bool balloons_touch(const Step *step, const Player *player);

// bullets.c
void bullets_step(const Step *step);
bool bullets_fire(const Step *step, int seat, int32_t side);

// items.c
void items_step(const Step *step);
void items_roll(const Step *step, Fixed x, Fixed y);
void items_drop(const Step *step, ItemKind kind, Fixed x, Fixed y);

// tabe.c
void tabe_step(const Step *step);
void tabe_send_away(const Step *step);
bool tabe_try_hit(const Step *step, const Bullet *bullet);

// stages.c
void stages_step(const Step *step);
Fixed stages_tempo(const Coffee *game, const CoffeeTuning *tuning);
void stages_add_power(const Step *step, int32_t power);
int32_t stages_threshold(const Coffee *game, const CoffeeTuning *tuning);
bool stages_are_complete(const Coffee *game, const CoffeeTuning *tuning);

// room.c
void room_start(const Step *step, const RunOptions *options);
// `course` is the mode's own part of each tick of play.
void room_step(const Step *step, const TickInput *input, StepPart *course);
RulesHash room_hash;
RulesBot room_bot;
RulesLeavingScore room_leaving_score;
void room_end(const Step *step, Phase phase);
bool room_is_empty(const Coffee *game); // Of balloons that must be popped, and of a boss.
int32_t room_starting_coffees(const Step *step);

void room_announce_scores(const Step *step); // Each seat's own.

// daily.c
RulesCompose daily_compose;
RulesStatus daily_status;
RulesLeavingScore daily_leaving_score;
void daily_settle(const Step *step);

// story.c and endless.c
RulesStart story_start, endless_start;
RulesStep story_step, endless_step;
RulesStatus story_status, endless_status;

// upgrades.c
void upgrades_grant(const Step *step, Upgrade upgrade);
void upgrades_offer(const Step *step);
void upgrades_step(const Step *step);
bool upgrades_try_hit(const Step *step, FixedPoint at);

// terrain.c
void terrain_build(Terrain *terrain, const Setting *setting);
void terrain_step(const Step *step);
bool terrain_break_crate(const Step *step, FixedPoint at);
bool terrain_has_awning(const Terrain *terrain, int row, Fixed x, Fixed half_size);
bool terrain_has_drain_at(const Terrain *terrain, Fixed x);
void terrain_push_back(Terrain *terrain); // A pop opens a press a little.
bool terrain_is_icy_at(const Terrain *terrain, Fixed x);
bool terrain_is_steaming_at(const Terrain *terrain, Fixed x, Fixed half_size);

// room_players.c
void room_walk(const Step *step, int seat, unsigned buttons);
void room_note_hit(const Step *step, int seat);
void room_fall(const Step *step, int seat);
void room_lie(const Step *step, int seat);
void room_revive(const Step *step, int seat);

// room_balloons.c
void room_add_balloon(const Step *step, Balloon balloon);
void room_balloons_step(const Step *step);
void room_hit_balloon(const Step *step, int index, int seat, Weapon weapon);
void room_blast(const Step *step, FixedPoint at, Fixed radius, int seat);

// odd_balloons.c
void hive_hover(Balloon *hive, const CoffeeTuning *tuning, Fixed time);
void hive_hatch(const Step *step, const Balloon *hive);
void jellies_merge(const Step *step);

// gun.c
bool gun_is_empty(const RoomPlayer *player, const RoomTuning *tuning);
void gun_note_shot(const Step *step, int seat, FixedPoint at);
void gun_note_hit(const Step *step, int seat);
void gun_note_miss(RoomPlayer *player);
void gun_recover(RoomPlayer *player);

// weapons.c
bool weapons_fire(const Step *step, int seat, int32_t side);
void weapons_step(const Step *step);

// boss.c and boss_attacks.c
typedef enum BossContact { CONTACT_NONE, CONTACT_BODY, CONTACT_WEAK_POINT } BossContact;
void boss_arrive(const Step *step, int kind, Fixed health_share);
void boss_step(const Step *step);
BossContact boss_try_hit(const Step *step, FixedPoint at, Fixed radius, int seat);
void boss_announce_attack(const Step *step);
void threats_call_lightning(const Step *step, Fixed x);
void threats_step(const Step *step);
enum { BOSS_HEIGHT = 40, BOSS_MARGIN = 46, DIVE_TICKS = 14, DIVE_STAY_TICKS = 26 };

// hash.c and bot.c
void coffee_hash(const void *state, Hash *hash);
void coffee_bot(Bot *bot, const void *state, const void *tuning, TickInput *input);

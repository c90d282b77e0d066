// The `netplay` command: a bot plays one seat of a room's match, in real time.
#include "app/app.h"
#include "app/registry.h"
#include "app/run_json.h"
#include "engine/data/tuning.h"
#include "hosts/tool/commands.h"
#include "platform/random.h"

#include <stdio.h>

typedef struct Netplay {
    char server[PATH_SIZE], join[PATH_SIZE], record[PATH_SIZE];
    char seed[FLAG_TEXT_SIZE], mode[FLAG_TEXT_SIZE];
    int32_t bot, stage, max_ticks;
    bool lockstep;

    const Game *game; // The host's; NULL for one who joins.
    RunOptions options;
    RoomCode code;
    RoomSocket link;
    Peer peer;
    Match *match;
    Rollback rollback;
    uint64_t next_tick; // When it is due, in nanoseconds.
} Netplay;

static const Field flag_schema[] = {
    {TEXT_FIELD(Netplay, server)},
    {TEXT_FIELD(Netplay, join)},
    {CHOICE_FIELD(Netplay, bot, bot_skill_names, BOT_EXPERT)},
    {TEXT_FIELD(Netplay, mode)},
    {INT_FIELD(Netplay, stage, 1, 99, 0)},
    {TEXT_FIELD(Netplay, seed)},
    {INT_FIELD(Netplay, max_ticks, 1, REPLAY_MAX_TICKS, REPLAY_MAX_TICKS)},
    {TEXT_FIELD(Netplay, record)},
    {BOOL_FIELD(Netplay, lockstep, false)},
    {0},
};

// With no --mode, it is the game's first for two.
static bool read_host_flags(Netplay *n, const char *id, Error *error) {
    n->game = registry_game(id);
    if (!n->game) {
        return registry_refuse(id, error);
    }
    const Rules *rules = n->game->rules;
    RunOptions *options = &n->options;
    *options = run_default_options(rules, 1);
    options->seats = seats_first(HOMES);
    options->stage = SDL_max(1, n->stage);
    while (rules_mode(rules, options->mode).max_players < HOMES &&
           options->mode + 1 < rules_mode_count(rules)) {
        options->mode++;
    }
    return tool_require(n->server[0] ? n->server : NULL, "--server", error) &&
           flags_mode(rules, n->mode, &options->mode, error) &&
           (rules_mode(rules, options->mode).max_players >= HOMES ||
            error_add(error, "--mode: that mode of %s is not for two", rules->id)) &&
           flags_suit_mode(rules, options->mode, HOMES, n->stage, error) &&
           (!n->seed[0] || flags_seed(n->seed, &options->seed, error));
}

static bool read_flags(Netplay *n, int count, char **arguments, Error *error) {
    const char *id = NULL;
    if (!flags_parse(count, arguments, flag_schema, n, &id, error)) {
        return false;
    }
    if (!id == !n->join[0]) {
        return error_add(error, "give a GAME to host, or --join LINK");
    }
    return (id ? read_host_flags(n, id, error)
               : address_read_link(n->join, &n->link.server, &n->code, error)) &&
           (!n->server[0] || address_read(n->server, &n->link.server, error)) &&
           (n->link.server.url[0] || error_add(error, "--join with only a code needs --server"));
}

// Ends this tick, and begins the next when it is due.
static void next_tick(Netplay *n) {
    const uint64_t period = SDL_NS_PER_SECOND / TICKS_PER_SECOND;
    peer_send(&n->peer);
    const uint64_t now = SDL_GetTicksNS();
    n->next_tick = SDL_max(n->next_tick + period, now > 10 * period ? now - 10 * period : 0);
    if (n->next_tick > now) {
        SDL_DelayNS(n->next_tick - now);
    }
    peer_receive(&n->peer);
}

static bool is_in(const Netplay *n, Error *error) {
    return n->peer.state != PEER_OUT || error_add(error, "%s", refusal_text(n->peer.refusal));
}

static bool host(Netplay *n, Error *error) {
    Resources resources = {0};
    n->match = match_create(n->game);
    const bool is_tuned =
        app_open_resources(&resources, "", error) &&
        tuning_load(&resources, n->game->rules, &n->options, false, &n->match->run.tuning, error);
    resources_close(&resources);
    if (!is_tuned) {
        return false;
    }
    peer_host(&n->peer, room_socket_transport(&n->link), random_bits());
    while (n->peer.state != PEER_LIVE && n->peer.state != PEER_OUT) {
        next_tick(n);
    }
    if (n->peer.state == PEER_LIVE) {
        Json json = {0};
        json_text(&json, "link",
                  phrase("%s/?room=%s", n->link.server.url, n->peer.code.digits).text);
        puts(json.text);
        fflush(stdout);
    }
    while (n->peer.state != PEER_OUT && !peer_hears(&n->peer, ROLE_GUEST)) {
        next_tick(n);
    }
    match_start(n->match, &n->options);
    return is_in(n, error) &&
           (peer_announce(&n->peer, &n->match->run, USUAL_GUEST_SEATS, (uint32_t)n->max_ticks) ||
            error_add(error, "the tuning is too large to send"));
}

static bool join(Netplay *n, Error *error) {
    peer_join(&n->peer, room_socket_transport(&n->link), random_bits(), n->code, 0);
    while (n->peer.state != PEER_OUT &&
           (n->peer.state != PEER_LIVE || !n->peer.ledger.setup.data)) {
        next_tick(n);
    }
    Setup setup;
    if (!is_in(n, error) || !setup_read(blob_bytes(n->peer.ledger.setup), &setup)) {
        return false;
    }
    const Game *game = registry_game(setup.replay.game);
    n->match = game ? match_create(game) : NULL;
    if (!game || !setup_start(&setup, game->rules, &n->match->run, error)) {
        if (peer_standing(&n->peer)) {
            peer_standing(&n->peer)->flags = STANDING_CANNOT_PLAY;
        }
        return error_add(error, "this release cannot play the host's match");
    }
    const RunOptions options = n->match->run.options;
    match_start(n->match, &options);
    return true;
}

static bool report(const Netplay *n, const char *stopped, Error *error) {
    const RollbackCounts *counts = &n->rollback.counts;
    Json json = {0};
    run_json_describe(&json, &n->match->run, stopped);
    json_number(&json, "rollbacks", counts->rollbacks);
    json_number(&json, "stalled_ticks", counts->stalled_ticks);
    json_number(&json, "eased_ticks", counts->eased_ticks);
    json_number(&json, "repairs", counts->repairs);
    json_number(&json, "reconnects", n->peer.reconnects);
    puts(json.text);
    Writer file = {.data = memory_new(REPLAY_MAX_BYTES, 1), .capacity = REPLAY_MAX_BYTES};
    const bool saved =
        !n->record[0] ||
        (recorder_write(n->match->recorder, &n->match->run, stopped, &file, error) &&
         platform_save(n->record, (Bytes){.data = file.data, .size = file.size}, error));
    free(file.data);
    return saved;
}

static bool play(Netplay *n, Error *error) {
    Rollback *rollback = &n->rollback;
    const int match_number = n->peer.matches;
    Bot bot = run_bot(&n->match->run, (BotSkill)n->bot);
    match_record(n->match);
    rollback_begin(rollback, &n->peer, n->match);
    if (n->lockstep) {
        rollback->prediction = 0;
    }
    while (rollback->state < ROLLBACK_OVER && n->peer.matches == match_number) {
        const TickInput input = run_bot_input(&n->match->run, &bot);
        rollback_step(rollback, &input);
        n->match->news.count = n->match->final_count = 0;
        next_tick(n);
    }
    const bool is_over = rollback->state == ROLLBACK_OVER;
    rollback_end(rollback);
    return report(n, is_over ? OUTCOME_LIMIT : OUTCOME_QUIT, error) &&
           (is_over || error_add(error, "the other player left, or could not be reached"));
}

int tool_netplay(int count, char **arguments, Error *error) {
    Netplay *n = NEW(Netplay);
    int status = EXIT_USAGE;
    if (read_flags(n, count, arguments, error)) {
        const bool ok = (n->game ? host(n, error) : join(n, error)) && play(n, error);
        status = ok ? EXIT_SUCCESS : EXIT_FAILURE;
        peer_leave(&n->peer);
    }
    match_destroy(n->match);
    free(n);
    return status;
}

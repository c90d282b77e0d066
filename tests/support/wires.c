#include "support/wires.h"

#include "app/registry.h"
#include "support/stock.h"

#include <SDL3/SDL.h>

static void queue_clear(Queue *queue) {
    for (; queue->first < queue->end; queue->first++) {
        blob_free(&queue->items[queue->first % WIRE_FRAMES].frame);
    }
}

static void queue_add(Cable *wire, Queue *queue, Bytes frame) {
    const uint64_t due =
        wire->all->now +
        (uint64_t)(wire->delay + rng_between(&wire->all->rng, -wire->jitter, wire->jitter));
    assert_true(queue->end - queue->first < WIRE_FRAMES);
    queue->last_due = SDL_max(queue->last_due, due);
    queue->items[queue->end % WIRE_FRAMES].frame = blob_copy(frame);
    queue->items[queue->end++ % WIRE_FRAMES].due = queue->last_due;
}

static bool queue_take(const Cable *wire, Queue *queue, Blob *frame) {
    const uint64_t now = wire->all->now;
    if (queue->first == queue->end || wire->is_cut || now < wire->stalled_until ||
        now < queue->items[queue->first % WIRE_FRAMES].due) {
        return false;
    }
    blob_free(frame);
    *frame = queue->items[queue->first++ % WIRE_FRAMES].frame;
    return true;
}

static void hang_up(Cable *wire) {
    if (wire->is_member) {
        relay_depart(&wire->all->relay, &wire->member);
    }
    wire->is_member = false;
    queue_clear(&wire->up);
}

static void close_wire(void *user) {
    Cable *wire = user;
    wire->state = LINK_CLOSED;
    queue_clear(&wire->down);
}

static void open_wire(void *user, RoomCode code) {
    Cable *wire = user;
    close_wire(wire);
    hang_up(wire);
    wire->is_cut = false;
    wire->is_member = true;
    wire->state = LINK_OPENING;
    wire->opens_at = wire->all->now + 4 * (uint64_t)wire->delay;
    relay_arrive(&wire->all->relay, &wire->member, wire, code, 0, wire->all->now);
}

static LinkState state_of(void *user) {
    Cable *wire = user;
    if (wire->state == LINK_OPENING &&
        wire->all->now >= SDL_max(wire->opens_at, wire->stalled_until)) {
        wire->state = LINK_OPEN;
    }
    return wire->state;
}

static void send_up(void *user, Bytes frame) {
    Cable *wire = user;
    wire->bytes_up += frame.size;
    queue_add(wire, &wire->up, frame);
}

static bool take_down(void *user, Bytes *frame) {
    Cable *wire = user;
    const bool has_one = queue_take(wire, &wire->down, &wire->handed_out);
    *frame = blob_bytes(wire->handed_out);
    return has_one;
}

static void ignore_waking(void *owner) {
    (void)owner;
}

Wires *wires_create(uint32_t seed) {
    Wires *wires = NEW(Wires);
    wires->relay.wake = ignore_waking;
    wires->rng = rng_seeded(seed, RNG_COSMETIC);
    wires->now = 1;
    for (int i = 0; i < MOST_WIRES; i++) {
        wires->list[i].all = wires;
    }
    return wires;
}

void wires_destroy(Wires *wires) {
    for (Cable *wire = wires->list; wire < wires->list + MOST_WIRES; wire++) {
        close_wire(wire);
        hang_up(wire);
        blob_free(&wire->handed_out);
    }
    relay_close(&wires->relay);
    free(wires);
}

Transport wires_transport(Wires *wires, int index) {
    return (Transport){.user = &wires->list[index],
                       .open = open_wire,
                       .close = close_wire,
                       .state = state_of,
                       .send = send_up,
                       .receive = take_down};
}

static void serve(Cable *wire) {
    static uint8_t buffer[WIRE_MAX_FRAME];
    Wires *wires = wire->all;
    Blob arrived = {0};
    while (queue_take(wire, &wire->up, &arrived)) {
        relay_receive(&wires->relay, &wire->member, blob_bytes(arrived), wires->now);
    }
    blob_free(&arrived);
    // A real socket stops taking frames when its buffer is full.
    while (wire->state != LINK_CLOSED && wire->down.end - wire->down.first < 256) {
        Writer frame = {.data = buffer, .capacity = sizeof buffer};
        if (!relay_next_frame(&wire->member, &frame, wires->now)) {
            break;
        }
        wire->bytes_down += frame.size;
        queue_add(wire, &wire->down, (Bytes){.data = buffer, .size = frame.size});
    }
    if (wire->member.is_done || (wire->state == LINK_CLOSED && wire->up.first == wire->up.end)) {
        hang_up(wire);
    }
}

void wires_step(Wires *wires) {
    wires->now++;
    for (Cable *wire = wires->list; wire < wires->list + MOST_WIRES; wire++) {
        if (wire->is_member) {
            serve(wire);
        }
    }
    if (wires->now % 250 == 0) {
        relay_sweep(&wires->relay, wires->now);
    }
}

void wire_player_enter(WirePlayer *player, Wires *wires, int index, const RoomCode *code,
                       uint64_t token) {
    const uint64_t seed = rng_next(&wires->rng);
    *player = (WirePlayer){.guest_seats = USUAL_GUEST_SEATS, .period = 1000000 / TICKS_PER_SECOND};
    if (code) {
        peer_join(&player->peer, wires_transport(wires, index), seed, *code, token);
    } else {
        peer_host(&player->peer, wires_transport(wires, index), seed);
    }
}

void wire_player_announce(WirePlayer *host, const Game *game, RunOptions options,
                          uint32_t last_tick) {
    static Run run;
    if (game == host->own_game) {
        run_start(&run, game->rules, &options);
    } else {
        stock_start(&run, game->rules, options);
    }
    assert_true(peer_announce(&host->peer, &run, host->guest_seats, last_tick));
}

static void begin(WirePlayer *player) {
    Setup setup;
    assert_true(setup_read(blob_bytes(player->peer.ledger.setup), &setup));
    const Game *game = player->own_game ? player->own_game : registry_game(setup.replay.game);
    match_destroy(player->match);
    Match *match = player->match = match_create(game);
    assert_true(setup_start(&setup, game->rules, &match->run, &(Error){0}));
    const RunOptions options = match->run.options;
    match_start(match, &options);
    match_record(match);
    rollback_begin(&player->rollback, &player->peer, match);
    player->bot = run_bot(&match->run, BOT_NOVICE);
    player->matches_begun = player->peer.matches;
    player->is_playing = true;
}

void wire_player_step(WirePlayer *player) {
    player->owed += 1000;
    if (player->is_frozen || player->owed < player->period) {
        return;
    }
    player->owed %= player->period;
    peer_receive(&player->peer);
    if (player->matches_begun != player->peer.matches) {
        player->is_playing = false;
        if (player->peer.state == PEER_LIVE) {
            begin(player);
        }
    }
    if (player->is_playing && player->has_menu_open) {
        rollback_pause(&player->rollback);
    } else if (player->is_playing) {
        const TickInput input = run_bot_input(&player->match->run, &player->bot);
        player->match->news.count = player->match->final_count = 0;
        if (rollback_step(&player->rollback, &input) >= ROLLBACK_OVER) {
            player->is_playing = false;
            rollback_end(&player->rollback);
        }
    }
    peer_send(&player->peer);
}

void wire_player_vanish(WirePlayer *player) {
    if (player->peer.transport.close) {
        player->peer.transport.close(player->peer.transport.user);
    }
    ledger_free(&player->peer.ledger);
    match_destroy(player->match);
    *player = (WirePlayer){.is_frozen = true};
}

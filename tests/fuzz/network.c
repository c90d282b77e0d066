// What strangers can send: frames to the relay, frames to a player, and requests to the routes.
#include "app/registry.h"
#include "fuzz/targets.h"
#include "hosts/server/clerk.h"
#include "hosts/server/routes.h"
#include "net/couch.h"
#include "shell/online/rollback.h"
#include "support/stock.h"

#include <SDL3/SDL.h>

static void ignore(void *user) {
    (void)user;
}

static unsigned next_byte(Reader *reader) {
    const Bytes one = read_raw(reader, 1);
    return one.size ? one.data[0] : 0;
}

// Twelve connections to two rooms take turns. An empty frame stands for reconnecting.
void fuzz_relay(Bytes input) {
    enum { MEMBERS = 12 };
    static const RoomCode codes[] = {{"11111111"}, {"22222222"}};
    static uint8_t buffer[WIRE_MAX_FRAME];
    Relay *relay = NEW(Relay);
    Member members[MEMBERS];
    uint64_t now = 1;
    relay->wake = ignore;
    for (int i = 0; i < MEMBERS; i++) {
        relay_arrive(relay, &members[i], NULL, codes[i == MEMBERS - 1], 0, now);
    }
    for (Reader reader = {.rest = input}; reader.rest.size > 0 && !reader.failed;) {
        const unsigned choice = next_byte(&reader);
        const uint64_t pause = next_byte(&reader);
        const Bytes frame = read_block(&reader);
        Member *member = &members[choice % MEMBERS];
        now += pause * pause * pause / 16;
        relay_sweep(relay, now);
        if (frame.size > 0) {
            relay_receive(relay, member, frame, now);
        } else {
            relay_depart(relay, member);
            relay_arrive(relay, member, NULL, codes[choice / 128], 0, now);
        }
        for (int i = 0; i < MEMBERS && choice / MEMBERS % 2 == 0; i++) {
            while (relay_next_frame(&members[i],
                                    &(Writer){.data = buffer, .capacity = sizeof buffer}, now)) {
            }
        }
    }
    for (int i = 0; i < MEMBERS; i++) {
        relay_depart(relay, &members[i]);
    }
    relay_close(relay);
    if (relay->log_bytes != 0) {
        abort();
    }
    free(relay);
}

typedef struct Script {
    Reader frames;
    bool has_given; // It gives one frame a tick.
} Script;

static void ignore_opening(void *user, RoomCode code) {
}

static void ignore_frame(void *user, Bytes frame) {
}

static LinkState always_open(void *user) {
    return LINK_OPEN;
}

static bool give_frame(void *user, Bytes *frame) {
    Script *script = user;
    script->has_given = !script->has_given;
    if (script->has_given) {
        *frame = read_block(&script->frames);
    }
    return script->has_given;
}

static Transport scripted(Script *script) {
    return (Transport){.user = script,
                       .open = ignore_opening,
                       .close = ignore,
                       .state = always_open,
                       .send = ignore_frame,
                       .receive = give_frame};
}

// The player is in the middle of a real match when the server turns strange.
void fuzz_peer(Bytes input) {
    Script script = {.frames = {.rest = input}};
    const unsigned choice = next_byte(&script.frames);
    const Game *game = registry_games[choice % 3];
    Peer peer;
    Rollback rollback;
    Match *match = match_create(game);
    RunOptions options = run_default_options(game->rules, 1);
    options.mode = 2;
    options.seats = 3;
    stock_start(&match->run, game->rules, options);
    match_start(match, &options);
    match_record(match);
    peer_join(&peer, scripted(&script), 1, (RoomCode){0}, 0);
    peer_announce(&peer, &match->run, USUAL_GUEST_SEATS, 20 + choice);
    peer.state = PEER_LIVE;
    peer.role = (RoomRole)((choice / 3 + 2) % 3);
    peer.log_has_match = true;
    rollback_begin(&rollback, &peer, match);
    while (script.frames.rest.size > 0 && !script.frames.failed && peer.state != PEER_OUT) {
        peer_receive(&peer);
        Setup setup;
        if (peer.matches > 1 && setup_read(blob_bytes(peer.ledger.setup), &setup)) {
            setup_start(&setup, game->rules, &match->run, &(Error){0});
            break;
        }
        match->news.count = match->final_count = 0;
        rollback_step(&rollback, &(TickInput){0});
        peer_send(&peer);
    }
    peer_leave(&peer);
    match_destroy(match);
}

// The server that a screen's phones come through turns strange.
void fuzz_couch(Bytes input) {
    static Couch couch;
    Script script = {.frames = {.rest = input}};
    couch_open(&couch, scripted(&script), (CouchPass){0});
    while (script.frames.rest.size > 0 && !script.frames.failed && couch.state != PEER_OUT) {
        couch_tick(&couch);
    }
    couch_close(&couch);
}

static char *take_line(char **rest) {
    char *line = *rest;
    *rest += strcspn(line, "\n");
    if (**rest) {
        *(*rest)++ = '\0';
    }
    return line;
}

static void open_server(Routes *routes, Clerk *clerk, Judge *judge) {
    const Phrase folder = phrase("%sfuzzed-tables", SDL_GetBasePath());
    *clerk = (Clerk){.judge = judge, .secret = {.letters = "sesame"}};
    if (!judge_open(judge, phrase("%sresources.pack", SDL_GetBasePath()).text, "", &(Error){0}) ||
        !schema_open(&clerk->database, folder.text, judge, true, &(Error){0}) ||
        !schema_open(&routes->database, folder.text, judge, false, &(Error){0})) {
        abort();
    }
}

// The input is G or P and a path, a line for each argument, an empty line, and the body.
void fuzz_request(Bytes input) {
    static Routes routes;
    static Clerk clerk;
    static Judge judge;
    static uint64_t now;
    if (!clerk.judge) {
        open_server(&routes, &clerk, &judge);
    }
    Blob text = blob_copy(input);
    char *rest = (char *)text.data + (input.size > 0);
    HttpRequest request = {
        .is_post = text.data[0] == 'P', .path = take_line(&rest), .now = now += 1000};
    for (int i = 0; i < MOST_ARGUMENTS && *rest != '\n'; i++) {
        SDL_strlcpy(request.arguments[i], take_line(&rest), ARGUMENT_SIZE);
    }
    take_line(&rest);
    const Bytes body = {.data = (uint8_t *)rest,
                        .size = text.size - (size_t)((uint8_t *)rest - text.data)};
    request.length = (int64_t)body.size;
    Job *job = NULL;
    Answer answer = routes_answer(&routes, &request, &job);
    if (job) {
        job->body = job->is_operators ? blob_copy(body) : fuzz_with_checksum(body);
        while (!clerk_work(&clerk, job, (OpenDays){.today = 1800, .yesterday = 1799}, now)) {
        }
    }
    const int status = job ? job->answer.status : answer.status;
    if (status < 200 || status >= 500) {
        abort();
    }
    blob_free(&answer.owned);
    blob_free(&text);
    job_free(job);
}

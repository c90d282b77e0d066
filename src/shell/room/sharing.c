#include "shell/room/sharing.h"

#include "shell/keeping/entries.h"
#include "shell/launch.h"
#include "shell/online/online.h"
#include "shell/online/outbox.h"
#include "shell/online/player_key.h"
#include "shell/play/challenge.h"
#include "shell/play/ghost.h"
#include "shell/play/play.h"
#include "shell/players/seats.h"
#include "shell/room/table_choice.h"
#include "shell/settings/lock.h"
#include "shell/tables/name_dialog.h"
#include "shell/widgets/menu.h"

typedef struct Sharing {
    Menu menu;
    Blob replay;
    Hash replay_hash;
    const char *objection;       // The word for why no table would take the run; NULL if one may.
    int32_t seats;               // A bit for each seat here that has something to send.
    Credit credits[MAX_PLAYERS]; // What the server will find.
    int asked_name; // A bit for each seat whose score is sent as soon as it has a name.
} Sharing;

static void dare(Context *ctx, const Run *run) {
    challenge_share(ctx, challenge_from_run(ctx, run, run->status.score));
}

const char *sharing_label(const Context *ctx, const char *offline) {
    return online_is_offered(ctx->online) ? "shell.share" : offline;
}

Next sharing_open(Context *ctx) {
    if (online_is_offered(ctx->online)) {
        return open_overlay(&sharing_scene);
    }
    dare(ctx, &ctx->play.match->run);
    return STAY;
}

// A modded run is left for the server to judge, since it may have the same mod.
static const char *objection_to(const Context *ctx, const Match *match) {
    if (match->role != MATCH_LIVE || !match->recording || match->recorder->overflowed ||
        ctx->online->rollback.counts.repairs > 0) {
        return objection_name(OBJECTION_REPLAY);
    }
    const int32_t day =
        match_is_daily(match) ? (int32_t)match->run.options.seed : table_choice_day_of(match);
    const Objection objection = ranking_check(&match->run, match->recorder->speed, day);
    if (objection) {
        return objection_name(objection);
    }
    if (day != 0) {
        return table_choice_day_of(match) ? NULL : objection_name(OBJECTION_DAY);
    }
    return match->terms.is_challenge || ctx->launch->has_seed ? "chosen_seed" : NULL;
}

LOADED_LATER static void follow_credits(void *user, const Run *run) {
    Sharing *sharing = user;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        sharing->credits[seat].seat = seat;
        if (sharing->seats >> seat & 1) {
            ranking_follow(&sharing->credits[seat], run);
        }
    }
}

// It plays the replay as the server will, so that what it promises is what the table will show.
static void weigh_run(Sharing *sharing, const Match *match) {
    Writer file = {.data = memory_new(REPLAY_MAX_BYTES, 1), .capacity = REPLAY_MAX_BYTES};
    Run *run = NEW(Run);
    Replay replay;
    Error error = {0};
    sharing->seats = match->run.facts.seats & match_seats_of(match, SEAT_LOCAL);
    const bool is_sound =
        recorder_write(match->recorder, &match->run, OUTCOME_QUIT, &file, &error) &&
        replay_open(&replay, (Bytes){.data = file.data, .size = file.size}, &error) &&
        replay_start(&replay, match->run.rules, run, &error) &&
        replay_verify_watched(&replay, run, follow_credits, sharing, &error);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        sharing->seats &= ~(!(is_sound && sharing->credits[seat].is_over) << seat);
    }
    if (!sharing->seats) {
        sharing->objection = objection_name(is_sound ? OBJECTION_UNFINISHED : OBJECTION_REPLAY);
    }
    sharing->replay = (Blob){.data = file.data, .size = file.size};
    sharing->replay_hash = hash_bytes(file.data, file.size);
    free(run);
}

static void enter(void *self, Context *ctx) {
    Sharing *sharing = self;
    const Match *match = play_finished_match(ctx);
    sharing->objection = match ? objection_to(ctx, match) : NULL;
    if (match && !sharing->objection) {
        weigh_run(sharing, match);
    }
}

static void leave(void *self, Context *ctx) {
    (void)ctx;
    blob_free(&((Sharing *)self)->replay);
}

// A guest, or anyone at a cabinet, is whoever gives that name on this device.
static void send(const Sharing *sharing, Context *ctx, int seat) {
    const PlayerRecord player = seats_player(ctx->players, seat);
    const char *name = entries_name(ctx->entries, seat);
    const Phrase who = player.name[0] && !ctx->host.is_public ? phrase("player %s", player.player)
                                                              : phrase("name %s", name);
    const Phrase key = player_key(ctx->storage, who.text);
    outbox_add(ctx->outbox, (WaitingScore){.name = name,
                                           .key = key.text,
                                           .seat = (uint32_t)seat,
                                           .day = (uint32_t)table_choice_day_of(ctx->play.match),
                                           .replay = blob_bytes(sharing->replay)});
}

static Phrase sending_label(const Sharing *sharing, const Context *ctx, int seat,
                            const Receipt *receipt) {
    const Credit *credit = &sharing->credits[seat];
    const Phrase result = credit->ticks ? feat_time((int32_t)credit->ticks)
                                        : lang_count(&ctx->lang, "shell.points", credit->score);
    const char *name = entries_name(ctx->entries, seat);
    const char *sent = receipt && receipt->is_taken ? "shell.result_sent" : "shell.result_waits";
    const Phrase label =
        phrase_with(tr(ctx, receipt ? sent : "shell.send_result"), "{name}", result.text);
    if (seats_count(sharing->seats) == 1) {
        return label;
    }
    return name[0] ? phrase("%s: %s", name, label.text) : phrase("%d: %s", seat + 1, label.text);
}

static Phrase sending_state(const Receipt *receipt) {
    if (!receipt) {
        return phrase("↑");
    }
    if (receipt->is_taken) {
        return receipt->place > 0 ? phrase("🏆 %d", receipt->place) : phrase("✓");
    }
    return phrase("%s", receipt->refusal[0] ? "✖" : "⏱");
}

static Next add_sending_row(Sharing *sharing, Context *ctx, int seat) {
    const bool is_named = ranking_allows_name(entries_name(ctx->entries, seat));
    const Receipt *receipt = outbox_receipt(ctx->outbox, sharing->replay_hash, seat);
    const bool pressed =
        menu_action(&sharing->menu,
                    (UiItem){.id = "send",
                             .number = seat + 1,
                             .label = sending_label(sharing, ctx, seat, receipt).text,
                             .value = sending_state(receipt).text}) &&
        !receipt && lock_allows(ctx->lock);
    const bool has_just_named = (sharing->asked_name >> seat & 1) && is_named && !ctx->covered;
    sharing->asked_name &= ~(!ctx->covered << seat);
    if (pressed && !is_named) {
        sharing->asked_name |= 1 << seat;
        return name_dialog_for_seat(seat, true);
    }
    if (pressed || has_just_named) {
        send(sharing, ctx, seat);
    }
    return STAY;
}

static const char *note(const Sharing *sharing, const Context *ctx, const Match *match) {
    if (sharing->objection) {
        return outbox_refusal_text(ctx->outbox, sharing->objection);
    }
    bool has_continued = false;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const Receipt *receipt = outbox_receipt(ctx->outbox, sharing->replay_hash, seat);
        if (receipt && receipt->refusal[0]) {
            return outbox_refusal_text(ctx->outbox, receipt->refusal);
        }
        has_continued |=
            (sharing->seats >> seat & 1) && match->credits[seat] > 1 && !match_is_level(match);
    }
    return tr(ctx, has_continued ? "shell.first_credit_note" : "shell.sending_note");
}

static Next tick_sharing(void *self, Context *ctx) {
    Sharing *sharing = self;
    Menu *menu = &sharing->menu;
    const Match *match = play_finished_match(ctx);
    if (!match) {
        return CLOSE;
    }
    Next next = STAY;
    menu_begin(menu, ctx,
               (MenuText){.title = tr(ctx, "shell.share"), .note = note(sharing, ctx, match)});
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (sharing->seats >> seat & 1) {
            next = next_or(add_sending_row(sharing, ctx, seat), next);
        }
    }
    if (sharing->objection && match->run.options.mode == 0 && challenge_offers_ranked(ctx) &&
        menu_action(menu, (UiItem){NAMED(ctx, "shell.ranked"), .icon = "📊", .value = "▶"})) {
        next = challenge_play_ranked(ctx);
    }
    if (menu_action(menu, (UiItem){NAMED(ctx, "shell.dare"), .value = "🔗"})) {
        dare(ctx, &match->run);
    }
    next = next_or(
        menu_link(menu, (UiItem){NAMED(ctx, "shell.shared_tables")}, &shared_tables_scene), next);
    return next_or(next, menu_end(menu));
}

const SceneType sharing_scene = {.name = "sharing",
                                 .size = sizeof(Sharing),
                                 .overlay = true,
                                 .enter = enter,
                                 .tick = tick_sharing,
                                 .leave = leave};

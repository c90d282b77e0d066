#include "shell/room/sharing.h"

#include "shell/keeping/entries.h"
#include "shell/online/online.h"
#include "shell/online/outbox.h"
#include "shell/play/challenge.h"
#include "shell/play/play.h"
#include "shell/room/shared_tables.h"
#include "shell/settings/lock.h"
#include "shell/tables/name_dialog.h"
#include "shell/widgets/menu.h"

typedef struct Sharing {
    Menu menu;
    int asked_name; // A bit for each seat whose score is sent as soon as it has a name.
    int sent;       // A bit for each seat.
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

// The day of the daily challenge that the run was; 0 if it was none.
static int32_t day_of(const Run *run) {
    const int32_t day = (int32_t)run->options.seed;
    const bool is_recent = day == challenge_date(0) || day == challenge_date(1);
    return is_recent && ranking_check(run, 100, day) != OBJECTION_DAY ? day : 0;
}

// A modded run is left for the server to judge, since it may have the same mod.
static Objection objection_to(const Context *ctx, const Match *match) {
    if (match->role != MATCH_LIVE || !match->recording || match->recorder->overflowed ||
        ctx->online->rollback.counts.repairs > 0) {
        return OBJECTION_REPLAY;
    }
    return ranking_check(&match->run, match->recorder->speed, 0);
}

static void send(Sharing *sharing, Context *ctx, int seat) {
    const Match *match = ctx->play.match;
    Writer file = {.data = memory_new(REPLAY_MAX_BYTES, 1), .capacity = REPLAY_MAX_BYTES};
    recorder_write(match->recorder, &match->run, OUTCOME_QUIT, &file, &(Error){0});
    outbox_add(ctx->outbox, (Bytes){.data = file.data, .size = file.size},
               entries_name(ctx->entries, seat), seat, day_of(&match->run));
    sharing->sent |= 1 << seat;
    free(file.data);
}

static Next add_sending_row(Sharing *sharing, Context *ctx, int seat) {
    const Match *match = ctx->play.match;
    const char *name = entries_name(ctx->entries, seat);
    const bool is_named = ranking_allows_name(name);
    const bool is_sent = sharing->sent >> seat & 1;
    const bool is_pair =
        seats_count(match->run.facts.seats & match_seats_of(match, SEAT_LOCAL)) > 1;
    const Phrase label = is_pair ? lang_count(&ctx->lang, "shell.send_score_of", seat + 1)
                                 : phrase("%s", tr(ctx, "shell.send_score"));
    const bool pressed = menu_action(&sharing->menu, (UiItem){.id = "send",
                                                              .number = seat + 1,
                                                              .label = label.text,
                                                              .value = is_sent ? "✓" : "↑"}) &&
                         !is_sent && lock_allows(ctx->lock);
    const bool has_just_named = (sharing->asked_name >> seat & 1) && is_named;
    sharing->asked_name &= ~(1 << seat);
    if (pressed && !is_named) {
        sharing->asked_name |= 1 << seat;
        return name_dialog_for_seat(seat, true);
    }
    if (pressed || has_just_named) {
        send(sharing, ctx, seat);
    }
    return STAY;
}

static Next tick_sharing(void *self, Context *ctx) {
    Sharing *sharing = self;
    Menu *menu = &sharing->menu;
    const Match *match = play_finished_match(ctx);
    if (!match) {
        return CLOSE;
    }
    const Run *run = &match->run;
    const Objection objection = objection_to(ctx, match);
    Next next = STAY;
    menu_begin(
        menu, ctx,
        (MenuText){.title = tr(ctx, "shell.share"),
                   .note = tr(ctx, objection
                                       ? phrase("shell.refused_%s", objection_name(objection)).text
                                       : "shell.sending_note")});
    for (int seat = 0; seat < MAX_PLAYERS && !objection; seat++) {
        if ((run->facts.seats >> seat & 1) && match->seats[seat].source == SEAT_LOCAL) {
            next = next_or(add_sending_row(sharing, ctx, seat), next);
        }
    }
    if (menu_action(menu, (UiItem){NAMED(ctx, "shell.dare"), .value = "🔗"})) {
        dare(ctx, run);
    }
    if (menu_action(menu, (UiItem){NAMED(ctx, "shell.shared_tables"), .value = "▶"})) {
        next = shared_tables_open(
            ranking_table(run->rules, &run->options, seats_count(run->facts.seats), day_of(run))
                .text);
    }
    return next_or(next, menu_end(menu));
}

const SceneType sharing_scene = {
    .name = "sharing", .size = sizeof(Sharing), .overlay = true, .tick = tick_sharing};

// Chooses whose ghost to race in the level that is about to be played, or has just been.
#include "shell/custom/custom.h"
#include "shell/match/feats.h"
#include "shell/notices.h"
#include "shell/online/online.h"
#include "shell/play/ghost.h"
#include "shell/play/levels.h"
#include "shell/players/players.h"
#include "shell/scores/scores.h"
#include "shell/widgets/menu.h"

typedef struct Ghosts {
    Menu menu;
    Blob expert_file; // Its data is NULL if the expert cannot win the level.
    Feat expert;
} Ghosts;

// Somebody's best run of the level.
typedef struct Rival {
    const char *name;
    int32_t score;
    ReplayFile file;
} Rival;

static bool has_level(const Context *ctx) {
    return ctx->play.match && match_is_level(ctx->play.match);
}

static void enter(void *self, Context *ctx) {
    Ghosts *ghosts = self;
    records_refresh(ctx->records);
    platform_has_replays();
    if (has_level(ctx)) {
        ghosts->expert = feat_of_expert(&ctx->play.match->run, &ghosts->expert_file);
    }
}

static void leave(void *self, Context *ctx) {
    (void)ctx;
    blob_free(&((Ghosts *)self)->expert_file);
}

static Next declare_rival(Menu *menu, Rival rival) {
    Context *ctx = menu->ctx;
    const char *name = rival.name[0] ? rival.name : tr(ctx, "shell.own_best");
    if (!rival.file.replay[0] ||
        !menu_action(menu, (UiItem){.id = "rival",
                                    .number = menu->count + 1,
                                    .label = name,
                                    .skin = &row_name_skin,
                                    .icon = "👤",
                                    .value = phrase("🏆 %d", (int)rival.score).text})) {
        return STAY;
    }
    Blob file = records_read_replay(ctx->records, rival.file.replay);
    if (!file.data) {
        notice_say(ctx->notices,
                   platform_has_replays() ? "shell.no_replay" : "shell.still_reading");
        return STAY;
    }
    const Next next = ghost_race(ctx, blob_bytes(file), name);
    blob_free(&file);
    return next;
}

static Next declare_player(Menu *menu, const PlayerRecord *player) {
    const Context *ctx = menu->ctx;
    const RunOptions *options = &ctx->play.match->run.options;
    const Course course = levels_course(ctx, ctx->game, options->mode);
    Progress progress = {.records = ctx->records};
    SDL_strlcpy(progress.player, player->player, sizeof progress.player);
    const LevelRecord best = progress_of(&progress, &course, options->stage);
    return declare_rival(
        menu, (Rival){.name = player->name, .score = best.replay_score, .file = best.file});
}

// The current player comes first.
static Next declare_house(Menu *menu) {
    const PlayerRecord current = players_current(menu->ctx->players);
    const Roster roster = roster_list(&menu->ctx->records->all);
    Next next = declare_player(menu, &current);
    for (int i = 0; i < roster.count; i++) {
        if (SDL_strcmp(roster.list[i].player, current.player) != 0) {
            next = next_or(declare_player(menu, &roster.list[i]), next);
        }
    }
    return next;
}

static Next declare_days_table(Menu *menu) {
    const ScoreTable table = score_table_of_run(&menu->ctx->play.match->run);
    Next next = STAY;
    const Score *score;
    for (int place = 0; (score = scores_at(menu->ctx->scores, &table, place)); place++) {
        next = next_or(
            declare_rival(menu,
                          (Rival){.name = score->name, .score = score->score, .file = score->file}),
            next);
    }
    return next;
}

// A player's level has the ghost that came with it, and the best run of it since it was opened.
static Next declare_custom(Menu *menu) {
    Context *ctx = menu->ctx;
    const Custom *custom = ctx->custom;
    const Blob files[] = {custom->best_replay, custom->level.ghost};
    const char *const names[] = {tr(ctx, "shell.own_best"), tr(ctx, "shell.its_ghost")};
    Next next = STAY;
    for (int i = 0; i < COUNT_OF(files); i++) {
        if (files[i].data &&
            menu_action(menu,
                        (UiItem){.id = "rival", .number = i + 1, .label = names[i], .icon = "👤"})) {
            next = ghost_race(ctx, blob_bytes(files[i]), names[i]);
        }
    }
    return next;
}

static Next declare_others(Menu *menu) {
    Context *ctx = menu->ctx;
    Next next = STAY;
    if (ctx->host.can_pick_file &&
        menu_action(menu, (UiItem){NAMED(ctx, "shell.open_replay"), .icon = "↑", .value = "▶"}) &&
        lock_allows(ctx->lock)) {
        platform_pick_file(ctx->screen.window);
    }
    if (online_is_offered(ctx->online) && run_mode(&ctx->play.match->run).making == MADE_STOCK) {
        next = menu_link(menu, (UiItem){NAMED(ctx, "shell.shared_tables"), .icon = "📊"},
                         &shared_tables_scene);
    }
    if (ctx->play.match->ghost &&
        menu_action(menu, (UiItem){NAMED(ctx, "shell.no_ghost"), .icon = "✖"})) {
        const bool keeps_day = match_is_daily(ctx->play.match);
        ctx->challenge->has_ghost = false;
        if (!keeps_day) {
            challenge_leave(ctx);
        }
        next = play_again(ctx, TRANSITION_FADE);
    }
    return next;
}

static Next tick(void *self, Context *ctx) {
    Ghosts *ghosts = self;
    Menu *menu = &ghosts->menu;
    if (!has_level(ctx)) {
        return CLOSE;
    }
    const bool is_daily = match_is_daily(ctx->play.match);
    menu_begin(menu, ctx,
               (MenuText){.title = phrase("👻 %s", tr(ctx, "shell.ghosts")).text,
                          .note = tr(ctx, match_is_on_map(ctx->play.match) ? "shell.last_prize_note"
                                                                           : "shell.ghost_note")});
    Next (*const declare_kept)(Menu *) = is_daily ? declare_days_table : declare_house;
    Next next = match_is_custom(ctx->play.match) ? declare_custom(menu) : declare_kept(menu);
    if (ghosts->expert_file.data &&
        menu_action(menu, (UiItem){NAMED(ctx, "shell.expert"), .icon = "🤖",
                                   .value = feat_time((int32_t)ghosts->expert.ticks).text})) {
        next = ghost_race(ctx, blob_bytes(ghosts->expert_file), tr(ctx, "shell.expert"));
    }
    next = next_or(declare_others(menu), next);
    return next_or(next, menu_end(menu));
}

const SceneType ghosts_scene = {.name = "ghosts",
                                .size = sizeof(Ghosts),
                                .overlay = true,
                                .enter = enter,
                                .tick = tick,
                                .leave = leave};

#include "support/family.h"

PlayerRecord family_add(const char *name, Assistance help) {
    PlayerRecord player = players_add(rig->ctx.players, name);
    player.help = help;
    players_put(rig->ctx.players, player);
    players_choose(rig->ctx.players, player.player);
    rig_ticks(1);
    return player;
}

PlayerRecord family_find(const char *name) {
    const PlayerRecord *player = roster_find_name(&rig->ctx.records->all, name);
    assert_non_null(player);
    return player ? *player : (PlayerRecord){0};
}

void family_choose(const char *name) {
    players_choose(rig->ctx.players, family_find(name).player);
}

void family_start(const char *game, PlayRequest request) {
    play_choose_game(&rig->ctx, registry_game(game));
    request.skips_goal = true;
    rig->director.curtain = 0;
    director_show(&rig->director, &rig->ctx,
                  WITH(go_to(rig->ctx.game->play, TRANSITION_CUT), request));
}

// The bots are given the assists of the people whom they stand in for.
void family_finish(BotSkill skill) {
    Match *match = rig->ctx.play.match;
    rig_seat_bots(skill);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        match->seats[seat].bot.assists = seats_assists(rig->ctx.players, match, seat);
    }
    for (int i = 0; rig->ctx.play.running; i++) {
        assert_true(i < 20 * 60 * TICKS_PER_SECOND);
        rig_ticks(1);
    }
    rig_ticks(90);
    rig_settle();
}

static Progress progress_of_player(const char *name) {
    Progress progress = {.records = rig->ctx.records};
    SDL_strlcpy(progress.player, family_find(name).player, RECORD_ID_SIZE);
    return progress;
}

int family_stars(const char *name, const char *game) {
    const Progress progress = progress_of_player(name);
    const Course course =
        progress_course(registry_game(game), game_levels_mode(registry_game(game)), "");
    return progress_stars(&progress, &course, 99);
}

MedalRecord family_medal(const char *name, const char *game, const char *medal) {
    const Progress progress = progress_of_player(name);
    return progress_of_medal(&progress, game, medal);
}

// The course of a run in a room, whatever its mode. Play begins at once, so that a
// retry is quick; the balloons' arrival gives the players time to look round.
#include "games/coffee/rules/modules.h"

enum { CLEARED_TICKS = 100, LOST_TICKS = 90 };

int32_t room_starting_coffees(const Step *step) {
    const RoomTuning *rooms = &step->tuning->rooms;
    const int32_t by_difficulty[] = {rooms->easy_coffees, rooms->normal_coffees,
                                     rooms->hard_coffees};
    return by_difficulty[step->game->difficulty];
}

void room_start(const Step *step, const RunOptions *options) {
    Coffee *game = step->game;
    const int count = seats_count(options->seats);
    for (int seat = 0; seat < HEROES; seat++) {
        Player *player = &game->players[seat];
        if (options->seats & 1 << seat) {
            players_enter(step, seat);
            player->life = LIFE_ALIVE;
            player->x = fixed_from_int(COFFEE_WIDTH / 2 +
                                       32 * seats_count(options->seats & seats_first(seat)) -
                                       16 * (count - 1));
            player->walk = player->invulnerable = 0;
            // Partners can wake each other, and so need less in hand.
            player->coffees = int_max(0, player->coffees - (count > 1)) + options->shields;
        }
    }
}

bool room_is_empty(const Coffee *game) {
    for (int i = 0; i < game->balloon_count; i++) {
        if (game->balloons[i].kind != BALLOON_POWERBALL) {
            return false;
        }
    }
    return game->room.boss.state == BOSS_ABSENT;
}

void room_end(const Step *step, Phase phase) {
    Coffee *game = step->game;
    game->room.threat_count = 0;
    coffee_enter_phase(step, phase);
    for (int seat = 0; seat < HEROES && phase == PHASE_COMPLETED; seat++) {
        room_revive(step, seat);
    }
    coffee_ways(game)->announce_scores(step);
}

void room_announce_scores(const Step *step) {
    for (int seat = 0; seat < HEROES; seat++) {
        if (step->game->players[seat].life != LIFE_ABSENT) {
            players_announce_score(step, seat);
        }
    }
}

static void play(const Step *step, StepPart *course) {
    Coffee *game = step->game;
    game->room.ticks++;
    terrain_step(step);
    boss_step(step);
    threats_step(step);
    if (players_count(game, LIFE_ENTERING, LIFE_ALIVE) == 0) {
        room_end(step, PHASE_GAME_OVER);
    } else {
        course(step);
    }
}

void room_step(const Step *step, const TickInput *input, StepPart *course) {
    Coffee *game = step->game;
    if (game->phase == PHASE_FADE_IN) {
        coffee_enter_phase(step, PHASE_PLAYING);
    }
    balloons_step(step);
    players_step(step, input);
    weapons_step(step);
    items_step(step);
    game->phase_ticks++;
    if (game->phase == PHASE_PLAYING) {
        play(step, course);
    } else {
        game->finished =
            game->phase_ticks >= (game->phase == PHASE_COMPLETED ? CLEARED_TICKS : LOST_TICKS);
    }
}

// In a room, every score is announced at the end.
int32_t room_leaving_score(const void *state, const void *tuning, int seat) {
    (void)tuning;
    const Coffee *game = state;
    return game->phase <= PHASE_PLAYING ? game->players[seat].score : 0;
}

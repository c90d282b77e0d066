// Volley! Two sides keep one great ball off their own half of the street, with shots.
// A little one's head does as well.
#include "games/coffee/rules/rounds.h"

enum { SERVING_TICKS = 50 };

static const Fixed RADIUS = FIXED(48);
static const Fixed GRAVITY = FIXED(0.26);
static const Fixed SHOT_RANGE = FIXED(300); // A shot fizzles out at this height.

static int32_t side_at(Fixed x) {
    return x >= MIDDLE_X;
}

static void serve(const Turn *turn, int32_t side) {
    const Fixed x = rng_between(&turn->party->rng, FIXED(140), FIXED(340));
    round_add(turn->party, PROP_BALL, (FixedPoint){side ? RIGHT_EDGE - x : x, FIXED(130)},
              (FixedPoint){0})
        ->timer = SERVING_TICKS;
}

static void start(const Turn *turn) {
    round_line_up(turn->party, FIXED(140), FIXED(820), STREET);
    EACH_FIGURE(Figure, hero, turn->party) {
        hero->at.x = hero->aim.x = hero->side ? int_max(hero->at.x, FIXED(590)) : hero->at.x;
    }
    serve(turn, rng_below(&turn->party->rng, 2));
}

// It always goes toward the net, further if it is struck from behind, and faster and lower as a
// rally goes on.
static void strike(const Turn *turn, Prop *ball, const Figure *hero, Fixed from_x) {
    const int32_t way = hero->side ? -1 : 1;
    const Fixed behind = int_clamp((ball->at.x - from_x) * way, -RADIUS, RADIUS);
    ball->value++;
    ball->speed =
        (FixedPoint){way * (round_speed(turn) + behind / 22 + int_min(ball->value, 8) * FIXED(1.5)),
                     FIXED(-10.5) + int_min(ball->value, 10) * FIXED(0.3)};
    round_emit(turn, PARTY_BUMP, hero, ball->at);
}

static void meet_heroes(const Turn *turn, Prop *ball) {
    Party *party = turn->party;
    EACH_PROP(Prop, shot, party, PROP_SHOT) {
        const Figure *hero = &party->figures[shot->owner];
        const bool hits = ball->speed.y > 0 &&
                          points_within(shot->at, ball->at, round_reach(hero, RADIUS + FIXED(10)));
        if (hits) {
            strike(turn, ball, hero, shot->at.x);
        }
        if (hits || shot->at.y < SHOT_RANGE) {
            shot->kind = 0;
        }
    }
    EACH_FIGURE(Figure, hero, party) {
        const FixedPoint head = {hero->at.x, hero->at.y - HERO_HEIGHT};
        if (help_reaches(&hero->help) && ball->speed.y > 0 &&
            points_within(head, ball->at, RADIUS)) {
            strike(turn, ball, hero, hero->at.x);
        }
    }
}

static void meet_net(Prop *ball) {
    if (int_abs(ball->at.x - MIDDLE_X) < RADIUS && ball->at.y > FIXED(NET_TOP) - RADIUS / 2) {
        ball->speed.x =
            (side_at(ball->at.x) ? 1 : -1) * int_max(int_abs(ball->speed.x) / 2, FIXED(2));
    }
}

static void land(const Turn *turn, Prop *ball) {
    Party *party = turn->party;
    const int32_t loser = side_at(ball->at.x);
    round_emit(turn, PARTY_GOAL, NULL, ball->at);
    round_score(turn, &party->figures[loser ? 0 : party->figure_count - 1], 1, ball->at);
    ball->kind = 0;
    serve(turn, loser);
}

static void step(const Turn *turn) {
    Party *party = turn->party;
    Prop *ball = round_nearest(party, PROP_BALL, (FixedPoint){0});
    EACH_FIGURE(Figure, hero, party) {
        const Fixed left = hero->side ? MIDDLE_X : 0;
        round_walk(hero, round_pace(turn, hero), FIXED_ONE, left + STREET_MARGIN,
                   left + MIDDLE_X - STREET_MARGIN);
        heroes_shoot(turn, hero, 40);
    }
    heroes_make_room(party);
    heroes_move_shots(party);
    ball->timer -= ball->timer > 0;
    if (ball->timer == 0) {
        prop_move(ball, GRAVITY);
    }
    prop_keep_in(ball, RADIUS);
    meet_heroes(turn, ball);
    meet_net(ball);
    if (ball->at.y > STREET - RADIUS) {
        land(turn, ball);
    }
}

// A slow player sees only so far ahead.
static Advice advise(const Asker *asker) {
    const Figure *hero = asker->figure;
    Prop ball = *round_nearest(asker->party, PROP_BALL, hero->at);
    int32_t ticks = 0;
    for (; ticks < 55 - asker->lapse_percent / 2 && (ball.speed.y <= 0 || ball.at.y < FIXED(350));
         ticks++) {
        prop_move(&ball, GRAVITY);
        prop_keep_in(&ball, RADIUS);
    }
    const Fixed home = hero->side ? FIXED(720) : FIXED(240);
    const Fixed post = home + (round_index_of(asker->party, hero) % 2 ? FIXED(90) : FIXED(-90));
    const bool is_ours = side_at(ball.at.x) == hero->side;
    return (Advice){.at = {is_ours ? ball.at.x : post, STREET},
                    .fires = is_ours && ticks < asker->lead_ticks + 5};
}

const PartyRound coffee_volley_round = {.name = "volley",
                                        .format = FORMAT_PAIRS,
                                        .controls = CONTROLS_ARROWS_AND_FIRE,
                                        .start = start,
                                        .step = step,
                                        .advise = advise};

#include "games/selva/rules/hand.h"

static const Skill skills[] = {
    [BOT_NOVICE] = {.reaction = 24,
                    .settling = 16,
                    .speed = FIXED(13),
                    .scatter = FIXED(70),
                    .lag = FIXED(11),
                    .care = FIXED(60)},
    [BOT_EXPERT] = {.reaction = 18,
                    .settling = 14,
                    .speed = FIXED(22),
                    .scatter = FIXED(44),
                    .lag = FIXED(8),
                    .care = FIXED(110)},
    [BOT_CHILD] = {.reaction = 42,
                   .settling = 10,
                   .speed = FIXED(16),
                   .scatter = FIXED(76),
                   .lag = FIXED(11),
                   .care = FIXED(40)},
};

const Skill *hand_skill(const Bot *bot) {
    return &skills[bot->skill];
}

int32_t hand_travel(const Bot *bot, const Hand *hand, FixedPoint to) {
    const Skill *skill = hand_skill(bot);
    return skill->settling +
           fixed_length(to.x - hand->sight.x, to.y - hand->sight.y) / skill->speed;
}

// Returns a random error up to `limit` either way, more often small than large.
static Fixed error_within(Rng *rng, Fixed limit) {
    const Fixed first = rng_between(rng, -limit, limit);
    return (first + rng_between(rng, -limit, limit)) / 2;
}

void hand_aim(Bot *bot, Hand *hand, FixedPoint target, FixedPoint speed, int32_t travel) {
    const Skill *skill = hand_skill(bot);
    const Fixed lag = error_within(&bot->rng, 2 * skill->lag);
    hand->from = hand->sight;
    hand->to.x = target.x + fixed_mul(speed.x, lag) + error_within(&bot->rng, skill->scatter);
    hand->to.y = target.y + fixed_mul(speed.y, lag) + error_within(&bot->rng, skill->scatter);
    hand->clock = 0;
    hand->travel = travel;
    hand->aiming = true;
}

static uint16_t to_pointer(Fixed coordinate) {
    return (uint16_t)int_clamp(fixed_to_int(coordinate) + SELVA_POINTER_MARGIN, 0, FIELD_LIMIT);
}

bool hand_step(const Bot *bot, Hand *hand, bool has_fired, TickInput *input, int seat) {
    enum { TRIGGER_TICKS = 6 };
    bool is_free = false;
    if (!has_fired && !hand->aiming) {
        hand->sight = (FixedPoint){FIXED(SELVA_WIDTH) / 2, FIXED(SELVA_HEIGHT) / 2};
    }
    hand->clock++;
    if (hand->aiming) {
        const int32_t left = hand->travel - hand->clock; // It slows as it arrives.
        hand->sight.x =
            fixed_between(hand->to.x, hand->from.x, left * left, hand->travel * hand->travel);
        hand->sight.y =
            fixed_between(hand->to.y, hand->from.y, left * left, hand->travel * hand->travel);
        hand->aiming = left > 0;
        input->buttons[seat] = left == 0 ? BUTTON_PRESS | BUTTON_POINTER : 0;
    } else if (hand->clock > hand->travel + hand_skill(bot)->reaction) {
        is_free = true;
    } else if (has_fired && hand->clock < hand->travel + TRIGGER_TICKS) {
        input->buttons[seat] = BUTTON_POINTER;
    }
    input->pointers[seat].x = to_pointer(hand->sight.x);
    input->pointers[seat].y = to_pointer(hand->sight.y);
    return is_free;
}

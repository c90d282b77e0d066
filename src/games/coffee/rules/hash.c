#include "games/coffee/rules/modules.h"

void coffee_hash(const void *state, Hash *hash) {
    const Coffee *game = state;
    const Tabe *tabe = &game->tabe;
    hash_rng(hash, &game->rng);
    HASH_FIELDS(hash, game->difficulty, game->invincible, game->finished, game->phase,
                game->phase_ticks, game->stage, game->power, game->rest, game->since_pop,
                game->since_powerball, game->last_formation, game->stopped, game->balloon_count,
                game->bullet_count, game->item_count);
    HASH_FIELDS(hash, tabe->state, tabe->timer, tabe->direction, tabe->x, tabe->y, tabe->speed_x,
                tabe->speed_y, tabe->wish_x, tabe->wish_y);
    for (const Player *p = game->players; p < game->players + MAX_PLAYERS; p++) {
        HASH_FIELDS(hash, p->life, p->life_ticks, p->x, p->walk, p->aim, p->cooldown, p->held,
                    p->wanted, p->invulnerable, p->camp, p->camping, p->powered, p->coffees,
                    p->score, p->streak, p->pops, p->shots, p->hits, p->best_multiplier,
                    p->best_score);
    }
    for (const Balloon *b = game->balloons; b < game->balloons + game->balloon_count; b++) {
        HASH_FIELDS(hash, b->kind, b->size, b->x, b->y, b->fall, b->direction, b->arriving, b->age);
    }
    for (const Bullet *b = game->bullets; b < game->bullets + game->bullet_count; b++) {
        HASH_FIELDS(hash, b->x, b->y, b->side, b->owner, b->powered);
    }
    for (const Item *item = game->items; item < game->items + game->item_count; item++) {
        HASH_FIELDS(hash, item->kind, item->ticks_left, item->x, item->y, item->drift, item->fall);
    }
}

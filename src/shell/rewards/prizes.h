// Medals and looks as the player sees them: each with a name, a task, a picture and how far along
// it is. A game's strings medal_ID, medal_ID_task and look_ID give the words.
#pragma once

#include "engine/video/gfx.h"
#include "shell/rewards/rewards.h"

typedef struct Prize {
    const Game *game;
    const Catalogue *catalogue;
    const Medal *medal; // One of these two is set.
    const Look *look;
    bool won;
    bool is_assisted;     // It has been won only with assists.
    int32_t done, needed; // Toward it. A task that is all or nothing needs 1.
} Prize;

// The indexes run through a game's medals, and then its looks.
int prizes_count(const Rewards *rewards, const Game *game);
Prize prizes_at(const Rewards *rewards, const Game *game, int index);

// A bit for each that has been won.
uint32_t prizes_won(const Rewards *rewards, const Game *game);
bool prizes_has_medal(const Rewards *rewards, const Game *game, const Medal *medal);
int prizes_medals_won(const Rewards *rewards, const Game *game);

// The index of the one that is nearest to being won, favouring that mode's; NO_PRIZE if all are.
int prizes_nearest(const Rewards *rewards, const Game *game, const char *mode);

// An index into the catalogue's looks; -1 for the game's usual one.
int prizes_worn_look(const Rewards *rewards, const Game *game);

Phrase prize_name(const Lang *lang, const Prize *prize);
Phrase prize_task(const Lang *lang, const Prize *prize);
// "12/50"; empty where there is nothing to count.
Phrase prize_count(const Lang *lang, const Prize *prize);

// Draws it within a square of that side. One that is `dimmed` is only a shadow of itself.
void prize_draw(Gfx *gfx, const Prize *prize, Point at, float side, bool dimmed, float grow);
// Draws the game's model in one of its looks, or in the usual one for NULL.
void prize_draw_model(Gfx *gfx, const Game *game, const Catalogue *catalogue, const Look *look,
                      Sprite sprite);

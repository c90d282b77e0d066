#include "shell/rewards/prizes.h"

#include "engine/video/frame.h"
#include "shell/settings/settings.h"

static const Colour DIMMED = 0x64589cff;

int prizes_count(const Rewards *rewards, const Game *game) {
    const Catalogue *catalogue = rewards_catalogue(rewards, game);
    return catalogue->medals_count + catalogue->looks_count;
}

static int levels_cleared(const Rewards *rewards, const Game *game, const Medal *medal) {
    const Course course =
        progress_course(game, int_max(0, rules_find_mode(game->rules, medal->mode)), "");
    int level = medal->stage - 1;
    while (level > 0 && progress_of(rewards->progress, &course, level).rating == 0) {
        level--;
    }
    return level;
}

static Prize medal_prize(const Rewards *rewards, const Game *game, const Medal *medal) {
    const MedalRecord record = progress_of_medal(rewards->progress, game->rules->id, medal->id);
    Prize prize = {.game = game,
                   .medal = medal,
                   .won = record.earned,
                   .is_assisted = record.assisted,
                   .done = int_min(record.best, medal->goal),
                   .needed = medal->goal};
    if (medal->stage > 0 && medal->goal == 1) { // The way to it is through the levels before.
        prize.done = levels_cleared(rewards, game, medal);
        prize.needed = medal->stage;
    }
    return prize;
}

bool prizes_has_medal(const Rewards *rewards, const Game *game, const Medal *medal) {
    return progress_of_medal(rewards->progress, game->rules->id, medal->id).earned;
}

int prizes_medals_won(const Rewards *rewards, const Game *game) {
    const Catalogue *catalogue = rewards_catalogue(rewards, game);
    int won = 0;
    for (int i = 0; i < catalogue->medals_count; i++) {
        won += prizes_has_medal(rewards, game, &catalogue->medals[i]);
    }
    return won;
}

static Prize look_prize(const Rewards *rewards, const Game *game, const Look *look) {
    Prize prize = {.game = game, .look = look, .needed = look->stars ? look->stars : look->medals};
    if (look->stars > 0) {
        const int mode = game_levels_mode(game);
        const Course course = progress_course(game, mode, "");
        prize.done =
            progress_stars(rewards->progress, &course, rules_mode(game->rules, mode).stages);
    } else {
        prize.done = prizes_medals_won(rewards, game);
    }
    prize.won = prize.done >= prize.needed;
    return prize;
}

Prize prizes_at(const Rewards *rewards, const Game *game, int index) {
    const Catalogue *catalogue = rewards_catalogue(rewards, game);
    Prize prize =
        index < catalogue->medals_count
            ? medal_prize(rewards, game, &catalogue->medals[index])
            : look_prize(rewards, game, &catalogue->looks[index - catalogue->medals_count]);
    prize.catalogue = catalogue;
    if (prize.won) {
        prize.done = prize.needed;
    }
    return prize;
}

uint32_t prizes_won(const Rewards *rewards, const Game *game) {
    uint32_t won = 0;
    for (int i = 0; i < prizes_count(rewards, game); i++) {
        won |= (uint32_t)prizes_at(rewards, game, i).won << i;
    }
    return won;
}

static bool is_earned_in(const Prize *prize, const char *mode) {
    const Rules *rules = prize->game->rules;
    if (prize->medal) {
        return SDL_strcmp(prize->medal->mode, mode) == 0;
    }
    return prize->look->stars == 0 || rules_find_mode(rules, mode) == game_levels_mode(prize->game);
}

// Half of a real feat is still far off, so a nobler metal counts as further away.
static float nearness(const Prize *prize, const char *mode) {
    const float share = (float)prize->done / (float)prize->needed;
    const float hardness = prize->medal ? (float)prize->medal->metal : 1;
    return share - 0.3F * hardness - (is_earned_in(prize, mode) ? 0 : 0.5F);
}

int prizes_nearest(const Rewards *rewards, const Game *game, const char *mode) {
    int nearest = NO_PRIZE;
    float best = -INFINITY;
    for (int i = 0; i < prizes_count(rewards, game); i++) {
        const Prize prize = prizes_at(rewards, game, i);
        if (!prize.won && nearness(&prize, mode) > best) {
            best = nearness(&prize, mode);
            nearest = i;
        }
    }
    return nearest;
}

int prizes_worn_look(const Rewards *rewards, const Game *game) {
    const Catalogue *catalogue = rewards_catalogue(rewards, game);
    const char *chosen = progress_look(rewards->progress, game->rules->id);
    if (!chosen && SDL_strcmp(rewards->progress->player, FIRST_PLAYER) == 0) {
        chosen = rewards->settings->now.games[games_index(rewards->games, game)].look;
    }
    for (int i = 0; i < catalogue->looks_count && chosen; i++) {
        if (SDL_strcasecmp(chosen, catalogue->looks[i].id) == 0 &&
            look_prize(rewards, game, &catalogue->looks[i]).won &&
            !assets_have_mod_pictures(rewards->assets, game->rules->id)) {
            return i;
        }
    }
    return -1;
}

Phrase prize_name(const Lang *lang, const Prize *prize) {
    const Phrase key = phrase("%s.%s_%s", prize->game->rules->id, prize->medal ? "medal" : "look",
                              prize->medal ? prize->medal->id : prize->look->id);
    return phrase("%s", lang_text(lang, key.text));
}

Phrase prize_task(const Lang *lang, const Prize *prize) {
    const Rules *rules = prize->game->rules;
    if (prize->medal) {
        return lang_count(lang, phrase("%s.medal_%s_task", rules->id, prize->medal->id).text,
                          prize->medal->goal);
    }
    if (prize->look->stars == 0) {
        return lang_count(lang, "shell.earn_medals", prize->needed);
    }
    const char *mode = rules_mode(rules, game_levels_mode(prize->game)).name;
    return phrase_with(lang_count(lang, "shell.earn_stars", prize->needed).text, "{mode}",
                       lang_text(lang, phrase("%s.%s", rules->id, mode).text));
}

Phrase prize_count(const Lang *lang, const Prize *prize) {
    if (prize->needed == 1 || prize->won) {
        return (Phrase){0};
    }
    const Phrase count = phrase("%d/%d", (int)prize->done, (int)prize->needed);
    const bool is_of_levels = prize->medal && prize->medal->goal == 1;
    return is_of_levels ? phrase_with(lang_text(lang, "shell.level_count"), "{n}", count.text)
                        : count;
}

// The sprite's width is the side of a square, in which the picture is fitted.
static void draw_fitted(Gfx *gfx, const char *name, Sprite sprite) {
    const Picture *picture = assets_undressed_picture(gfx->assets, name);
    if (picture) {
        sprite.width *= fminf(1, picture->width / picture->height);
        gfx_picture(gfx, picture, sprite);
    }
}

void prize_draw_model(Gfx *gfx, const Game *game, const Catalogue *catalogue, const Look *look,
                      Sprite sprite) {
    sprite.frame = catalogue->model_frame;
    draw_fitted(gfx,
                phrase("%s/%s%s%s", game->rules->id, catalogue->model, look ? "-" : "",
                       look ? look->id : "")
                    .text,
                sprite);
}

void prize_draw(Gfx *gfx, const Prize *prize, Point at, float side, bool dimmed, float grow) {
    Sprite sprite = {
        .x = at.x, .y = at.y, .width = side, .grow = grow, .tint = dimmed ? DIMMED : WHITE};
    if (prize->look) {
        prize_draw_model(gfx, prize->game, prize->catalogue, prize->look, sprite);
        return;
    }
    draw_fitted(gfx, phrase("shell/medal-%s", metal_names[prize->medal->metal]).text, sprite);
    sprite.y += 0.1F * side * (1 + grow); // The face is below the ribbon.
    sprite.width *= 0.54F;
    sprite.frame = prize->medal->frame;
    draw_fitted(gfx, phrase("%s/%s", prize->game->rules->id, prize->medal->picture).text, sprite);
}

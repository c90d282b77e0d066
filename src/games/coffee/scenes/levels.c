// How the shell's map, goal cards and tallies show the levels.
#include "engine/motion.h"
#include "games/coffee/scenes/scenes.h"

static void draw_boss(Context *ctx, int world, Rect place, Colour tint) {
    const Point at = rect_centre(place);
    gfx_sprite(
        ctx->gfx, phrase("coffee/boss%d", world).text,
        (Sprite){
            .x = at.x, .y = at.y - 2, .width = place.w, .tint = tint, .frame = ctx->age / 12 % 2});
}

static void draw_players(Context *ctx, int32_t seats, Point feet) {
    for (int seat = 0; seat < PAIR; seat++) {
        if (seats >> seat & 1) {
            const float apart = seats_count(seats) == 2 ? 22 * (float)seat - 11 : 0;
            coffee_draw_victory(ctx->gfx, seat, feet.x + apart, feet.y, ctx->age);
        }
    }
}

static void draw_goal(const Match *match, Context *ctx, Rect place) {
    // `copies` of the picture stand side by side, each `width` wide.
    static const struct {
        const char *picture;
        float width;
        int copies, frames;
    } pictures[FEATURES] = {
        [FEATURE_BOUNCER] = {.picture = "coffee/bouncer3", .width = 64, .copies = 1, .frames = 1},
        [FEATURE_FLOATER] = {.picture = "coffee/floater3", .width = 64, .copies = 1, .frames = 4},
        [FEATURE_ARMOURED] = {.picture = "coffee/armoured3", .width = 64, .copies = 1, .frames = 3},
        [FEATURE_SEEKER] = {.picture = "coffee/seeker", .width = 72, .copies = 1, .frames = 5},
        [FEATURE_BOMB] = {.picture = "coffee/bomb", .width = 70, .copies = 1, .frames = 4},
        [FEATURE_DOUGH] = {.picture = "coffee/dough3", .width = 64, .copies = 1, .frames = 4},
        [FEATURE_BLOCK] = {.picture = "coffee/block%d", .width = 32, .copies = 2, .frames = 1},
        [FEATURE_CRATE] = {.picture = "coffee/crate", .width = 32, .copies = 2, .frames = 1},
        [FEATURE_AWNING] = {.picture = "coffee/awning", .width = 24, .copies = 3, .frames = 1},
        [FEATURE_GUSTS] = {.picture = "coffee/windsock", .width = 48, .copies = 1, .frames = 4},
        [FEATURE_ICE] = {.picture = "coffee/ice", .width = 36, .copies = 2, .frames = 2},
        [FEATURE_RAIN] = {.picture = "coffee/rain-cloud", .width = 76, .copies = 1, .frames = 2},
        [FEATURE_BELT] = {.picture = "coffee/belt", .width = 36, .copies = 2, .frames = 4},
        [FEATURE_VENT] = {.picture = "coffee/steam-top", .width = 72, .copies = 1, .frames = 4},
        [FEATURE_SPREAD] = {.picture = "coffee/item-spread", .width = 64, .copies = 1, .frames = 2},
        [FEATURE_STEAM] = {.picture = "coffee/item-steam", .width = 64, .copies = 1, .frames = 2},
        [FEATURE_WIRE] = {.picture = "coffee/item-wire", .width = 64, .copies = 1, .frames = 2},
        [FEATURE_BOSS] = {.picture = "coffee/weak-point", .width = 60, .copies = 1, .frames = 1},
        [FEATURE_SAUCER] = {.picture = "coffee/saucer", .width = 112, .copies = 1, .frames = 1},
        [FEATURE_PHANTOM] = {.picture = "coffee/phantom", .width = 64, .copies = 1, .frames = 3},
        [FEATURE_HIVE] = {.picture = "coffee/hive", .width = 64, .copies = 1, .frames = 2},
        [FEATURE_JELLY] = {.picture = "coffee/jelly", .width = 64, .copies = 1, .frames = 3},
        [FEATURE_THUNDER] = {.picture = "coffee/thunder", .width = 64, .copies = 1, .frames = 3},
        [FEATURE_TROLLEY] = {.picture = "coffee/trolley", .width = 32, .copies = 2, .frames = 1},
        [FEATURE_DRAIN] = {.picture = "coffee/drain", .width = 32, .copies = 2, .frames = 2},
        [FEATURE_PRESS] = {.picture = "coffee/press", .width = 32, .copies = 2, .frames = 1},
        [FEATURE_MIRROR] = {.picture = "coffee/mirror", .width = 32, .copies = 2, .frames = 2},
        [FEATURE_DARK] = {.picture = "coffee/decor-lamp", .width = 48, .copies = 1, .frames = 1},
        [FEATURE_BEANS] = {.picture = "coffee/prop-bean", .width = 24, .copies = 3, .frames = 1},
        [FEATURE_MOON] = {.picture = "coffee/moon", .width = 56, .copies = 1, .frames = 1},
    };
    const Level *level = &coffee_tuning(match)->level;
    const int feature = level->feature;
    const Point at = rect_centre(place);
    const Phrase picture = phrase_with(pictures[feature].picture, "%d",
                                       phrase("%d", (int)level->setting.scenery).text);
    gfx_panel(ctx->gfx, "coffee/frame", place, 0, WHITE);
    gfx_fill(ctx->gfx, rect_grown(place, -4), 0x58a8f070);
    for (int i = 0; i < pictures[feature].copies; i++) {
        Sprite sprite = {.x = at.x + pictures[feature].width *
                                         ((float)i - (float)(pictures[feature].copies - 1) / 2),
                         .y = at.y + 2 * wave(scene_time(ctx), 80),
                         .width = pictures[feature].width,
                         .frame = ctx->age / 24 % pictures[feature].frames};
        if (feature == FEATURE_AWNING) {
            sprite.frame = i;
        } else if (feature == FEATURE_BOSS) {
            sprite.frame = 1 + ctx->age / 8 % 3;
        } else if (feature == FEATURE_TROLLEY || feature == FEATURE_PRESS) { // Two halves.
            sprite.flip = i == 1;
        } else if (feature == FEATURE_SAUCER) {
            gfx_sprite(ctx->gfx, "coffee/bouncer3",
                       (Sprite){.x = sprite.x, .y = sprite.y - 6, .width = 64});
            sprite = (Sprite){.x = sprite.x, .y = sprite.y + 16, .width = 112, .frame = 1};
        }
        gfx_sprite(ctx->gfx, picture.text, sprite);
    }
}

static void list_aims(const Match *match, const Context *ctx, LevelAim aims[TOP_RATING]) {
    const CoffeeTuning *tuning = coffee_tuning(match);
    const Aims met = story_aims(coffee_state(match), tuning);
    Phrase time = phrase_with(tr(ctx, "coffee.aim_time"), "{time}",
                              coffee_clock(seconds_from_ticks(met.par_ticks)).text);
    if (met.cleared) {
        time = phrase("%s (%s)", time.text,
                      coffee_clock(seconds_from_ticks(coffee_state(match)->room.ticks)).text);
    }
    aims[0] = (LevelAim){
        .icon = "🏆",
        .text = phrase("%s", tr(ctx, tuning->level.boss ? "coffee.aim_boss" : "coffee.aim_clear")),
        .met = met.cleared};
    aims[1] = (LevelAim){.icon = "⏱", .text = time, .met = met.in_time};
    aims[2] = (LevelAim){
        .icon = "💖", .text = phrase("%s", tr(ctx, "coffee.aim_unhurt")), .met = met.unhurt};
}

const LevelArt coffee_level_art = {.world_length = LEVELS_A_SCENERY,
                                   .map_music = "coffee/title",
                                   .ending = &coffee_ending_scene,
                                   .map_backdrop = "coffee/map",
                                   .draw_boss = draw_boss,
                                   .draw_players = draw_players,
                                   .draw_goal = draw_goal,
                                   .aims = list_aims};

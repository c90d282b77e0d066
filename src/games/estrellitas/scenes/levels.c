// How the shell's map, goal cards and tallies show the levels.
#include "games/estrellitas/scenes/scenes.h"

#include "engine/motion.h"
#include "games/estrellitas/view/outing_view.h"
#include "shell/play/levels.h"
#include "shell/progress/progress.h"

// It is happy once its level has been cleared.
static void draw_boss(Context *ctx, int world, Rect place, Colour tint) {
    const Course course = levels_course(ctx, ctx->game, OUTING_JOURNEY);
    const bool cheered = progress_of(ctx->progress, &course, world * LEVELS_A_SKY).rating > 0;
    outing_boss_draw_portrait(
        ctx->gfx, BOSS_DRIZZLE + world - 1, cheered ? MOOD_GLAD : MOOD_CROSS,
        (Sprite){
            .x = rect_centre(place).x, .y = rect_centre(place).y, .width = place.w, .tint = tint});
}

static void draw_players(Context *ctx, int32_t seats, Point feet) {
    for (int seat = 0; seat < BAGS; seat++) {
        if (seats >> seat & 1) {
            const float apart = seats_count(seats) == 2 ? 30 * (float)seat - 15 : 0;
            gfx_sprite(ctx->gfx, outing_bag_picture(seat, "-happy").text,
                       (Sprite){.x = feet.x + apart,
                                .y = feet.y - 18 - 5 * arch(fmodf(scene_time(ctx), 40) / 40),
                                .width = 44});
        }
    }
}

static void draw_goal(const Match *match, Context *ctx, Rect place) {
    const Media media = media_of(ctx);
    const Plan *plan = plan_of(match);
    const Point at = rect_centre(place);
    gfx_fill(ctx->gfx, place, 0x7b4bd480);
    if (plan->goal == GOAL_CONSTELLATION) {
        gfx_push(ctx->gfx, space_fit(place, OUTING_WIDTH, 350));
        outing_draw_constellation(match, ctx->gfx, plan->nodes_count, scene_time(ctx), 1);
        gfx_pop(ctx->gfx);
    } else if (plan->goal >= GOAL_NUMBERS && plan->goal <= GOAL_WORD) {
        // The first three hop in turn, as if being counted.
        for (int i = 0; i < int_min(3, plan->count); i++) {
            outing_draw_token(
                match, &media, i,
                (Sprite){.x = at.x + 23 * (float)(i - 1),
                         .y = at.y + 8 -
                              20 * arch(progress(fmodf(scene_time(ctx), 100), 25 * (float)i, 25)),
                         .width = 38});
        }
    } else if (plan->goal == GOAL_CHEER) {
        // A star flies from the bag to the boss, who then laughs. Several take turns.
        const float flown = progress(fmodf(scene_time(ctx), 90), 10, 35);
        const int32_t turn = (int32_t)(scene_time(ctx) / 90) % plan->bosses;
        outing_boss_draw_portrait(ctx->gfx, plan->boss + turn, flown < 1 ? MOOD_CROSS : MOOD_GLAD,
                                  (Sprite){.x = at.x, .y = at.y - 20, .width = 64});
        gfx_sprite(ctx->gfx, outing_bag_picture(0, "").text,
                   (Sprite){.x = at.x, .y = at.y + 24, .width = 38});
        gfx_sprite(
            ctx->gfx, estrellitas_star_picture(0),
            (Sprite){
                .x = at.x, .y = at.y + mix(18, -14, flown), .width = 30, .fade = floorf(flown)});
    } else {
        outing_draw_wanted(match, &media, (Point){at.x, at.y + 2 * wave(scene_time(ctx), 80)}, 76);
    }
    if (plan->chain > 0) {
        text_draw(ctx->gfx, phrase("×%d", (int)plan->chain_top).text,
                  (Text){.x = place.x + 14,
                         .y = place.y + place.h - 10,
                         .size = 22,
                         .colour = GOLD,
                         .outline = 0x6a2596ff});
    }
    if (plan->gift_gap > 0) {
        gfx_sprite(ctx->gfx, outing_gift_picture(plan->gift),
                   (Sprite){.x = place.x + place.w - 10, .y = place.y + place.h - 12, .width = 38});
    }
}

static Phrase describe_goal(const Match *match, const Context *ctx) {
    static const struct {
        const char *key;
        bool is_counted;
    } goals[] = {
        [GOAL_STARS] = {.key = "goal", .is_counted = true},
        [GOAL_COLOUR] = {.key = "colour", .is_counted = true},
        [GOAL_SHOOTING] = {.key = "shooting", .is_counted = true},
        [GOAL_NUMBERS] = {.key = "numbers"},
        [GOAL_COUNTDOWN] = {.key = "countdown"},
        [GOAL_WORD] = {.key = "word"},
        [GOAL_CONSTELLATION] = {.key = "constellation"},
        [GOAL_STORM] = {.key = "storm"},
        [GOAL_CHEER] = {.key = "cheer"},
        [GOAL_JUGGLE] = {.key = "juggle", .is_counted = true},
    };
    const int goal = plan_of(match)->goal;
    const char *words = tr(ctx, phrase("estrellitas.aim_%s", goals[goal].key).text);
    return goals[goal].is_counted ? phrase("%s: %d", words, (int)outing_of(match)->needed)
                                  : phrase("%s", words);
}

static void list_aims(const Match *match, const Context *ctx, LevelAim aims[TOP_RATING]) {
    const Plan *plan = plan_of(match);
    const JourneyAims met = journey_aims(outing_of(match), plan);
    aims[0] = (LevelAim){.icon = "🏆", .text = describe_goal(match, ctx), .met = met.cleared};
    if (plan->goal == GOAL_STORM) {
        aims[1] = (LevelAim){.icon = "✨",
                             .text = lang_count(&ctx->lang, "estrellitas.aim_stars", plan->count),
                             .met = met.excelled};
    } else {
        aims[1] = (LevelAim){.icon = "⏱",
                             .text = lang_count(&ctx->lang, "estrellitas.aim_time",
                                                seconds_from_ticks(met.par_ticks)),
                             .met = met.excelled};
    }
    if (met.cleared) {
        const Outing *outing = outing_of(match);
        aims[1].text = phrase(
            "%s (%d)", aims[1].text.text,
            (int)(plan->goal == GOAL_STORM ? outing->stars : seconds_from_ticks(outing->ticks)));
    }
    aims[2] = (LevelAim){
        .icon = "💖",
        .text = phrase("%s", tr(ctx, outing_of(match)->is_gentle ? "estrellitas.aim_untouched"
                                                                 : "estrellitas.aim_unhurt")),
        .met = met.unhurt};
}

const LevelArt estrellitas_level_art = {.world_length = LEVELS_A_SKY,
                                        .map_music = "estrellitas/theme",
                                        .map_backdrop = "estrellitas/map",
                                        .ending = &estrellitas_ending_scene,
                                        .draw_boss = draw_boss,
                                        .draw_players = draw_players,
                                        .draw_goal = draw_goal,
                                        .aims = list_aims};

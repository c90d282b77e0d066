// How the shell's map, goal cards and tallies show the game's levels.
#include "games/selva/scenes/scenes.h"

#include "engine/motion.h"
#include "games/selva/view/mission_view.h"
#include "shell/play/levels.h"

static void draw_boss(Context *ctx, int world, Rect place, Colour tint) {
    gfx_sprite(
        ctx->gfx, phrase("selva/machine%d", world).text,
        (Sprite){
            .x = rect_centre(place).x, .y = rect_centre(place).y, .width = place.w, .tint = tint});
}

static void draw_players(Context *ctx, int32_t seats, Point feet) {
    for (int seat = 0; seat < seats_count(seats); seat++) {
        const float apart = seats_count(seats) == 2 ? 30 * (float)seat - 15 : 0;
        gfx_sprite(ctx->gfx, "selva/hero-happy",
                   (Sprite){.x = feet.x + apart,
                            .y = feet.y - 22 -
                                 5 * arch(fmodf(scene_time(ctx) + 20 * (float)seat, 40) / 40),
                            .width = 44,
                            .flip = seat == 1});
    }
}

// A twist shares the square with the task.
static void draw_goal(const Match *match, Context *ctx, Rect place) {
    const Brief *brief = brief_of(match);
    const int32_t twist = mission_of(match)->twist;
    const float aside = twist == TWIST_NONE ? 0 : 16;
    const Point at = {rect_centre(place).x, rect_centre(place).y + 2 * wave(scene_time(ctx), 80)};
    gfx_fill(ctx->gfx, place, 0xbfe3b0ff);
    mission_draw_task(ctx->gfx, brief, arena_wanted_species(mission_of(match)->arenas, brief),
                      (Point){at.x - aside, at.y + aside}, 70 - 1.5F * aside);
    if (twist != TWIST_NONE) {
        mission_draw_twist(ctx->gfx, twist, (Point){at.x + aside, at.y - aside}, 46);
    }
}

static void list_aims(const Match *match, const Context *ctx, LevelAim aims[TOP_RATING]) {
    const MissionTuning *tuning = &selva_tuning(match)->mission;
    const ExpeditionAims met = expedition_aims(mission_of(match), tuning);
    Phrase accuracy = lang_count(&ctx->lang, "selva.aim_accuracy", tuning->level.accuracy);
    if (met.cleared) {
        accuracy = phrase("%s (%d%%)", accuracy.text, (int)mission_accuracy(mission_of(match)));
    }
    const bool has_one_task = tuning->acts_count == 0;
    const Phrase key = has_one_task ? phrase("selva.task_%s", selva_task_names[tuning->level.task])
                                    : phrase("selva.aim_goal");
    aims[0] = (LevelAim){.icon = "🏆", .text = phrase("%s", tr(ctx, key.text)), .met = met.cleared};
    aims[1] = (LevelAim){
        .icon = "⏱",
        .text = lang_count(&ctx->lang, "selva.aim_time", seconds_from_ticks(met.par_ticks)),
        .met = met.in_time};
    if (met.cleared) {
        aims[1].text = phrase("%s (%d)", aims[1].text.text, (int)seconds_from_ticks(met.ticks));
    }
    aims[2] = (LevelAim){.icon = "👁", .text = accuracy, .met = met.accurate};
}

const LevelArt selva_level_art = {.world_length = LEVELS_A_PLACE,
                                  .map_music = "selva/menu",
                                  .map_backdrop = "selva/map",
                                  .ending = &selva_ending_scene,
                                  .draw_boss = draw_boss,
                                  .draw_players = draw_players,
                                  .draw_goal = draw_goal,
                                  .aims = list_aims};

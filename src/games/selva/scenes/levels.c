// How the shell's map, goal cards and tallies show the expedition.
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

static void draw_goal(const Match *match, Context *ctx, Rect place) {
    const Media media = media_of(ctx);
    gfx_fill(ctx->gfx, place, 0xbfe3b0ff);
    mission_draw_task(
        match, &media, &mission_of(match)->arenas[0],
        (Point){rect_centre(place).x, rect_centre(place).y + 2 + 2 * wave(scene_time(ctx), 80)},
        70);
}

static void list_aims(const Match *match, const Context *ctx, LevelAim aims[TOP_RATING]) {
    const Brief *brief = brief_of(match);
    const ExpeditionAims met = expedition_aims(mission_of(match), brief);
    Phrase accuracy = lang_count(&ctx->lang, "selva.aim_accuracy", brief->accuracy);
    if (met.cleared) {
        accuracy = phrase("%s (%d%%)", accuracy.text, (int)mission_accuracy(mission_of(match)));
    }
    aims[0] = (LevelAim){
        .icon = "🏆", .text = phrase("%s", tr(ctx, "selva.aim_goal")), .met = met.cleared};
    aims[1] = (LevelAim){
        .icon = "⏱",
        .text = lang_count(&ctx->lang, "selva.aim_time", seconds_from_ticks(met.par_ticks)),
        .met = met.in_time};
    if (met.cleared) {
        aims[1].text =
            phrase("%s (%d)", aims[1].text.text, (int)seconds_from_ticks(mission_of(match)->ticks));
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

// Points, time and difficulty on the left; the bar of lives on the right; the rounds left below.
#include "engine/motion.h"
#include "games/selva/view/view.h"

enum {

    ICON = 32,
    HURRY_SECONDS = 10,
    ARRIVAL_TICKS = 24,
    GOAL_TICKS = 130
};

enum { POINTS, CLOCK, LEVEL, LIVES, ROUNDS };

void selva_draw_plate(Gfx *gfx, Rect plate, const char *icon, const char *label, Colour colour,
                      float bump) {
    const float y = rect_centre(plate).y;
    gfx_panel(gfx, "selva/plate", plate, 0.08F * arch(bump), WHITE);
    gfx_sprite(gfx, icon,
               (Sprite){.x = plate.x + 23,
                        .y = y,
                        .width = ICON,
                        .grow = 0.3F * arch(bump),
                        .angle = 0.04F * arch(bump)});
    text_draw(gfx, label,
              (Text){.x = plate.x + (plate.w + 30) / 2,
                     .y = y,
                     .size = 21,
                     .width = plate.w - 50,
                     .colour = colour,
                     .grow = 0.25F * arch(bump)});
}

Readout selva_lives_readout(const Match *match, Space space, float widest) {
    const int slots = int_max(1, ((const SelvaView *)match->view)->slot_count);
    const float width = fminf(widest, (float)((ICON + 3) * (slots - 1) + ICON + 20));
    return (Readout){.key = "shell.lives_word",
                     .rect = {space.w - HUD_EDGE - width, HUD_EDGE, width, PLATE_HEIGHT},
                     .value = match->run.status.lives};
}

// Each life arrives with a hop and a swell. A heart then goes on wobbling, and hops now and again.
void selva_draw_lives(const Match *match, const Media *media, Rect plate) {
    const SelvaView *view = match->view;
    Gfx *gfx = media->gfx;
    const float blend = media->blend;
    const float time = (float)match->ticks + blend;
    const float pitch = (plate.w - ICON - 20) / fmaxf(1, (float)view->slot_count - 1);
    gfx_panel(gfx, "selva/plate", plate, 0, WHITE);
    for (int i = 0; i < view->slot_count && view->slots[i].age >= 0; i++) {
        const LifeSlot *slot = &view->slots[i];
        const float arrived = progress((float)slot->age + blend, 0, ARRIVAL_TICKS);
        const float own_time = time + 200 - 9 * (float)i;
        const float hop = slot->skull ? 0 : 5 * arch(progress(fmodf(own_time, 150), 0, 18));
        gfx_sprite(
            gfx, slot->skull ? "selva/skull" : "selva/heart",
            (Sprite){.x = plate.x + 10 + ICON / 2.0F + pitch * (float)i,
                     .y = rect_centre(plate).y - hop - 9 * arch(arrived),
                     .width = ICON,
                     .grow = (slot->skull ? 0 : ease_out(arrived) - 1) + 0.6F * arch(arrived),
                     .angle = slot->skull ? 0 : 0.02F * wave(own_time, 70)});
    }
}

Magazine selva_lone_magazine(const Match *match) {
    return (Magazine){.capacity = selva_tuning(match)->rounds,
                      .rounds = selva_state(match)->rounds,
                      .reloading = selva_state(match)->reloading,
                      .reload_ticks = fixed_ticks(selva_tuning(match)->reload_time)};
}

// The rounds fill up again one by one as the gun reloads.
void selva_draw_rounds(Gfx *gfx, Rect place, Magazine magazine) {
    const Point corner = {place.x, place.y};
    const float pitch = 150 / (float)int_max(6, magazine.capacity);
    const float reloaded = 1 - (float)magazine.reloading / (float)magazine.reload_ticks;
    const float full =
        magazine.reloading > 0 ? reloaded * (float)magazine.capacity : (float)magazine.rounds;
    gfx_panel(gfx, "selva/plate",
              (Rect){corner.x, corner.y, pitch * (float)magazine.capacity + 22, 40}, 0, WHITE);
    for (int i = 0; i < magazine.capacity; i++) {
        Sprite round = {
            .x = corner.x + 11 + pitch * ((float)i + 0.5F), .y = corner.y + 20, .width = 25};
        gfx_sprite(gfx, "selva/ammo-empty", round);
        round.grow = ease_back(progress(full, (float)i, 1)) - 1;
        round.fade = magazine.reloading > 0 ? 0.35F : 0;
        gfx_sprite(gfx, "selva/ammo", round);
    }
}

// Tells the player what to do, for the first two seconds, while the sky is still empty.
static void draw_goal(const Match *match, const Media *media, Space space) {
    const float time = (float)match->ticks + media->blend;
    Text text = {.x = space.w / 2,
                 .y = space.h / 2 - fmaxf(84, space.h * 0.16F),
                 .size = 34,
                 .width = space.w - 40,
                 .colour = SUNNY,
                 .outline = BARK,
                 .grow = ease_back(progress(time, 0, 16)) - 1,
                 .fade = progress(time, GOAL_TICKS - 20, 20)};
    text_draw(media->gfx, lang_count(&media->lang, "selva.goal", selva_tuning(match)->goal).text,
              text);
    text.y += 40;
    text.size = 22;
    text.colour = CREAM;
    text_draw(media->gfx, tr(media, "selva.spare"), text);
}

// In play, the button that leads home is under the rounds.
Hud selva_original_hud(const Match *match, Space space) {
    const Selva *game = selva_state(match);
    const float rounds_y = space.h - 48 - (float)(match_is_recording(match) ? 0 : HUD_ROW);
    return (Hud){.space = space,
                 .list = {[POINTS] = {.key = "selva.points",
                                      .rect = {HUD_EDGE, HUD_EDGE, 172, PLATE_HEIGHT},
                                      .value = game->points},
                          [CLOCK] = {.key = "shell.time_word",
                                     .rect = {HUD_EDGE, HUD_EDGE + HUD_ROW, 90, PLATE_HEIGHT},
                                     .value = seconds_from_ticks(game->ticks_left)},
                          [LEVEL] = {.key = "selva.difficulty",
                                     .rect = {HUD_EDGE + 96, HUD_EDGE + HUD_ROW, 76, PLATE_HEIGHT},
                                     .value = game->difficulty + 1},
                          [LIVES] = selva_lives_readout(match, space,
                                                        fminf(300, space.w - 172 - 3 * HUD_EDGE)),
                          [ROUNDS] = {.key = "selva.shots_left",
                                      .rect = {HUD_EDGE, rounds_y, 172, 40},
                                      .value = game->rounds}}};
}

void selva_draw_original_hud(const Match *match, const Media *media, const Hud *hud) {
    Gfx *gfx = media->gfx;
    const SelvaView *view = match->view;
    const Selva *game = selva_state(match);
    const int seconds = hud->list[CLOCK].value;
    const bool peques = game->difficulty == SELVA_PEQUES;
    selva_draw_plate(
        gfx, hud->list[POINTS].rect, "selva/medal",
        phrase("%d / %d", (int)view->shown_points, (int)selva_tuning(match)->goal).text, SUNNY,
        view->points_bump);
    selva_draw_plate(gfx, hud->list[CLOCK].rect, "selva/clock", phrase("%d", seconds).text,
                     seconds <= HURRY_SECONDS && !peques ? 0xff8a7aff : CREAM, view->timer_bump);
    selva_draw_plate(gfx, hud->list[LEVEL].rect, "selva/paw",
                     peques ? "⭐" : phrase("%d", (int)game->difficulty + 1).text, CREAM, 0);
    selva_draw_lives(match, media, hud->list[LIVES].rect);
    selva_draw_rounds(gfx, hud->list[ROUNDS].rect, selva_lone_magazine(match));
    if (match->role == MATCH_LIVE && match->ticks < GOAL_TICKS) {
        draw_goal(match, media, hud->space);
    }
}

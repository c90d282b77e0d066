// Points, time and difficulty on the left; the bar of lives on the right; the rounds left below.
#include "engine/motion.h"
#include "games/selva/view/view.h"

enum {
    EDGE = 8,
    PLATE_HEIGHT = 44,
    ICON = 32,
    HURRY_SECONDS = 10,
    ARRIVAL_TICKS = 24,
    GOAL_TICKS = 130
};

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

// Each life arrives with a hop and a swell. A heart then goes on wobbling, and hops now and again.
void selva_draw_lives(const Match *match, Context *ctx, Rect room) {
    const SelvaView *view = match->view;
    Gfx *gfx = ctx->gfx;
    const float blend = ctx->blend;
    const float time = (float)match->ticks + blend;
    const float pitch =
        fminf(ICON + 3, (room.w - ICON - 20) / fmaxf(1, (float)view->slot_count - 1));
    const float width = pitch * (float)(view->slot_count - 1) + ICON + 20;
    const Rect plate = {room.x + room.w - width, room.y, width, room.h};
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

// The rounds fill up again one by one as the gun reloads.
void selva_draw_rounds(const Match *match, Gfx *gfx, Point corner, Magazine magazine) {
    const SelvaTuning *tuning = selva_tuning(match);
    const float pitch = 150 / (float)int_max(6, magazine.capacity);
    const float reloaded = 1 - (float)magazine.reloading / (float)fixed_ticks(tuning->reload_time);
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
static void draw_goal(const Match *match, Context *ctx, Space space) {
    const float time = (float)match->ticks + ctx->blend;
    Text text = {.x = space.w / 2,
                 .y = space.h / 2 - fmaxf(84, space.h * 0.16F),
                 .size = 34,
                 .width = space.w - 40,
                 .colour = SUNNY,
                 .outline = BARK,
                 .grow = ease_back(progress(time, 0, 16)) - 1,
                 .fade = progress(time, GOAL_TICKS - 20, 20)};
    text_draw(ctx->gfx, lang_count(&ctx->lang, "selva.goal", selva_tuning(match)->goal).text, text);
    text.y += 40;
    text.size = 22;
    text.colour = CREAM;
    text_draw(ctx->gfx, tr(ctx, "selva.spare"), text);
}

void selva_draw_hud(const Match *match, Context *ctx, Space space) {
    Gfx *gfx = ctx->gfx;
    const SelvaView *view = match->view;
    const Selva *game = selva_state(match);
    const int seconds = seconds_from_ticks(game->ticks_left);
    const bool peques = game->difficulty == SELVA_PEQUES;
    const Rect points = {EDGE, EDGE, 172, PLATE_HEIGHT};
    gfx_push(gfx, space);
    selva_draw_plate(
        gfx, points, "selva/medal",
        phrase("%d / %d", (int)view->shown_points, (int)selva_tuning(match)->goal).text, SUNNY,
        view->points_bump);
    selva_draw_plate(gfx, (Rect){EDGE, EDGE + HUD_ROW, 90, PLATE_HEIGHT}, "selva/clock",
                     phrase("%d", seconds).text,
                     seconds <= HURRY_SECONDS && !peques ? 0xff8a7aff : CREAM, view->timer_bump);
    selva_draw_plate(gfx, (Rect){EDGE + 96, EDGE + HUD_ROW, 76, PLATE_HEIGHT}, "selva/paw",
                     peques ? "⭐" : phrase("%d", (int)game->difficulty + 1).text, CREAM, 0);
    const float room = fminf(300, space.w - points.w - 3 * EDGE);
    selva_draw_lives(match, ctx, (Rect){space.w - EDGE - room, EDGE, room, PLATE_HEIGHT});
    selva_draw_rounds(
        match, gfx, (Point){EDGE, space.h - 48 - (float)(match_is_recording(match) ? 0 : HUD_ROW)},
        (Magazine){.capacity = selva_tuning(match)->rounds,
                   .rounds = game->rounds,
                   .reloading = game->reloading});
    if (match->role == MATCH_LIVE && match->ticks < GOAL_TICKS) {
        draw_goal(match, ctx, space);
    }
    gfx_pop(gfx);
}

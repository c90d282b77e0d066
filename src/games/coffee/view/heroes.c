// Draws the players. Legs and body are separate pictures, as walking and firing are separate
// states.
#include "engine/motion.h"
#include "games/coffee/view/view.h"
#include "shell/match/round_view.h"

enum { TOP_IDLE, TOP_BLINK, TOP_WALK_A, TOP_WALK_B, TOP_UP, TOP_DIAGONAL = TOP_UP + 3 };
enum { POSE_AIMING, POSE_RECOIL, POSE_THREATENING };
enum { BODY_HIT, BODY_TUMBLE, BODY_VICTORY = BODY_TUMBLE + 4 };
enum { HALF_HEIGHT = 16, WALK_FRAMES = 6, SHOCK_TICKS = 18, GUN_RAISED_TICKS = 50 };

const char *const coffee_hero_names[HEROES] = {"Nico", "Vera", "Lola", "Tito"};

Phrase coffee_hero(int seat, const char *part) {
    return phrase("coffee/hero%d%s", seat + 1, part);
}

void coffee_draw_victory(Gfx *gfx, int seat, float x, float floor, int ticks) {
    enum { JUMP_TICKS = 36 };
    const int phase = (ticks + seat * JUMP_TICKS / 2) % JUMP_TICKS;
    gfx_sprite(gfx, coffee_hero(seat, "").text,
               (Sprite){.x = x,
                        .y = floor - HALF_HEIGHT - 9 * arch((float)phase / JUMP_TICKS),
                        .frame = BODY_VICTORY + phase * 4 / JUMP_TICKS,
                        .flip = seat % PAIR});
}

// A moment's shock, then up and away off the bottom of the screen.
static void draw_dying(const Match *match, const Media *media, int seat, Sprite sprite) {
    const Player *player = &coffee_state(match)->players[seat];
    const float flight = fmaxf(0, (float)(player->life_ticks - SHOCK_TICKS) + media->blend);
    sprite.x += flight * (sprite.x < CANVAS_WIDTH / 2.0F ? 0.8F : -0.8F);
    sprite.y += flight * (flight * 0.07F - 4.2F);
    sprite.frame = flight > 0 ? BODY_TUMBLE + player->life_ticks / 4 % 4 : BODY_HIT;
    sprite.flash = player->life_ticks < 4 ? 1 : 0;
    gfx_sprite(media->gfx, coffee_hero(seat, "").text, sprite);
}

static int top_frame(const Player *player, const PlayerView *view, int ticks, int stride) {
    if (view->since_shot < GUN_RAISED_TICKS) {
        const int lowered = view->since_shot < 16 ? POSE_AIMING : POSE_THREATENING;
        const int pose = view->since_shot >= 2 && view->since_shot < 7 ? POSE_RECOIL : lowered;
        return (player->aim ? TOP_DIAGONAL : TOP_UP) + pose;
    }
    if (player->walk) {
        return stride % 3 == 0 ? TOP_WALK_B : TOP_WALK_A;
    }
    return ticks % 170 < 8 ? TOP_BLINK : TOP_IDLE;
}

// Each coffee circles the player, passing behind and in front.
static void draw_cups(Gfx *gfx, const Player *player, Sprite body, int ticks, bool in_front) {
    for (int i = 0; i < player->coffees; i++) {
        const float angle = TURN * ((float)(ticks % 100) / 100 + (float)i / (float)player->coffees);
        if ((sinf(angle) > 0) == in_front) {
            gfx_sprite(gfx, "coffee/cup",
                       (Sprite){.x = body.x + 15 * cosf(angle), .y = body.y + 3 + 5 * sinf(angle)});
        }
    }
}

// Over the head, the beans that are left in a gun that can run out.
static void draw_beans(const Match *match, Gfx *gfx, int seat, Sprite body) {
    const RoomTuning *tuning = &coffee_tuning(match)->rooms;
    const int32_t left = gun_beans(&coffee_state(match)->room.players[seat], tuning);
    for (int i = 0; i < tuning->beans; i++) {
        gfx_sprite(gfx, "coffee/prop-bean",
                   (Sprite){.x = body.x + 4 * (float)(2 * i + 1 - tuning->beans),
                            .y = body.y - 25,
                            .fade = i < left ? 0 : 0.7F,
                            .flash = i < left ? 0.25F : 0});
    }
}

// At the feet, the pressure that good aim has built up, or what is left of a rush.
static void draw_pressure(const Match *match, Gfx *gfx, int seat, Sprite body) {
    const RoomTuning *tuning = &coffee_tuning(match)->rooms;
    const RoomPlayer *gun = &coffee_state(match)->room.players[seat];
    const Rect bar = rect_around(roundf(body.x), body.y + HALF_HEIGHT + 6, 22, 4);
    if (gun->rush > 0 || gun->pressure > 0) {
        const float filled = gun->rush > 0
                                 ? (float)gun->rush / (float)fixed_ticks(tuning->rush_time)
                                 : (float)gun->pressure / (float)tuning->rush_hits;
        gfx_fill(gfx, bar, INK);
        gfx_fill(gfx, (Rect){bar.x + 1, bar.y + 1, ceilf((bar.w - 2) * filled), 2},
                 gun->rush > 0 ? YELLOW : SKY_BLUE);
    }
}

static void draw_body(Gfx *gfx, int seat, const Player *player, const PlayerView *view, int ticks,
                      Sprite sprite) {
    const int stride = ticks / 4 % WALK_FRAMES;
    sprite.flip = view->facing < 0;
    sprite.frame = player->walk ? 1 + stride : 0;
    gfx_sprite(gfx, coffee_hero(seat, "-legs").text, sprite);
    sprite.frame = top_frame(player, view, ticks, stride);
    if (sprite.frame >= TOP_DIAGONAL) {
        sprite.flip = player->aim < 0;
    }
    gfx_sprite(gfx, coffee_hero(seat, "-top").text, sprite);
}

static void draw_alive(const Match *match, const Media *media, int seat, Sprite sprite) {
    Gfx *gfx = media->gfx;
    const Player *player = &coffee_state(match)->players[seat];
    const PlayerView *view = &((const CoffeeView *)match->view)->players[seat];
    const int ticks = match->ticks + seat * 40;
    const int32_t glowing = int_max(player->powered, coffee_state(match)->room.players[seat].rush);
    if (glowing > 0 && (glowing > 2 * TICKS_PER_SECOND || blink(ticks, 12))) {
        gfx_sprite(gfx, "coffee/aura",
                   (Sprite){.x = sprite.x, .y = sprite.y - 4, .frame = ticks / 4});
    }
    draw_cups(gfx, player, sprite, ticks, false);
    sprite.flash = player->invulnerable > 0 && !blink(player->invulnerable, 12) ? 0.7F : 0;
    draw_body(gfx, seat, player, view, ticks, sprite);
    draw_cups(gfx, player, sprite, ticks, true);
    draw_beans(match, gfx, seat, sprite);
    draw_pressure(match, gfx, seat, sprite);
}

// Asleep, with a bar that fills while the partner stands by, and a heart that calls them over.
static void draw_down(const Match *match, const Media *media, int seat, Sprite sprite) {
    enum { SNORING, STIRRING = 2, WAKING };
    Gfx *gfx = media->gfx;
    const RoomPlayer *sleeper = &coffee_state(match)->room.players[seat];
    const float waking =
        (float)sleeper->waking / (float)room_waking_ticks(sleeper, &coffee_tuning(match)->rooms);
    const Rect bar = rect_around(roundf(sprite.x), sprite.y - 20, 26, 5);
    sprite.frame = SNORING + match->ticks / 30 % 2;
    if (waking > 0) {
        sprite.frame = waking > 0.7F ? WAKING : STIRRING;
    }
    gfx_sprite(gfx, coffee_hero(seat, "-down").text, sprite);
    gfx_fill(gfx, bar, INK);
    gfx_fill(gfx, (Rect){bar.x + 1, bar.y + 1, (bar.w - 2) * waking, 3}, 0xa8ec55ff);
    text_draw(gfx, "♥",
              (Text){.x = sprite.x,
                     .y = bar.y - 8 + 2 * wave((float)match->ticks, 40),
                     .font = FONT,
                     .colour = RED,
                     .outline = INK});
}

// Where that seat's hero stands on this frame.
static Sprite place_of(const Match *match, const Media *media, int seat) {
    const Player *player = &coffee_state(match)->players[seat];
    const Player *before = &((const Coffee *)(const void *)&match->before)->players[seat];
    const float floor = fixed_to_float(coffee_floor(coffee_tuning(match)));
    return (Sprite){.x = before->life == player->life
                             ? mix_fixed(before->x, player->x, media->blend)
                             : fixed_to_float(player->x),
                    .y = floor - HALF_HEIGHT};
}

// A ghost has no view of its own, so its pose comes from its state alone.
static void draw_ghost(const Match *match, const Media *media, int seat) {
    const Coffee *game = coffee_state(match->ghost);
    const Player *player = &game->players[seat];
    const PlayerView pose = {.since_shot = player->cooldown > 0 ? 0 : GUN_RAISED_TICKS,
                             .facing = player->walk};
    const Sprite sprite = place_of(match->ghost, media, seat);
    gfx_push(media->gfx, (Space){.scale = 1});
    gfx_fade(media->gfx, GHOST_FADE);
    if (player->life == LIFE_DOWN) {
        gfx_sprite(media->gfx, coffee_hero(seat, "-down").text, sprite);
    } else if (game->phase == PHASE_COMPLETED && player->life == LIFE_ALIVE) {
        coffee_draw_victory(media->gfx, seat, fixed_to_float(player->x), sprite.y + HALF_HEIGHT,
                            match->ticks);
    } else if (player->life == LIFE_ALIVE || player->life == LIFE_ENTERING) {
        draw_body(media->gfx, seat, player, &pose, match->ticks, sprite);
    }
    gfx_pop(media->gfx);
}

static void draw_player(const Match *match, const Media *media, int seat) {
    const Coffee *game = coffee_state(match);
    const Player *player = &game->players[seat];
    const Sprite sprite = place_of(match, media, seat);
    if (player->life == LIFE_DYING) {
        draw_dying(match, media, seat, sprite);
    } else if (player->life == LIFE_DOWN) {
        draw_down(match, media, seat, sprite);
    } else if (game->phase == PHASE_COMPLETED && player->life == LIFE_ALIVE) {
        coffee_draw_victory(media->gfx, seat, sprite.x, sprite.y + HALF_HEIGHT, match->ticks);
    } else if (player->life == LIFE_ALIVE || player->life == LIFE_ENTERING) {
        draw_alive(match, media, seat, sprite);
    }
}

// Ghosts go behind everyone, and those who are down behind the rest. In a crowd, each has a pointer
// in their seat's colour.
void coffee_draw_players(const Match *match, const Media *media) {
    const Coffee *game = coffee_state(match);
    for (int seat = 0; seat < HEROES && match->ghost; seat++) {
        draw_ghost(match, media, seat);
    }
    for (int i = 2 * HEROES - 1; i >= 0; i--) {
        if ((game->players[i % HEROES].life >= LIFE_DYING) == (i >= HEROES)) {
            draw_player(match, media, i % HEROES);
        }
    }
    for (int seat = 0; seat < HEROES && coffee_is_crowded(game); seat++) {
        const Point tip = {roundf(fixed_to_float(game->players[seat].x)),
                           fixed_to_float(coffee_floor(coffee_tuning(match))) + 1};
        for (int row = 0; row < 5 && game->players[seat].life == LIFE_ALIVE; row++) {
            const Rect line = {tip.x - (float)row, tip.y + (float)row, (float)(2 * row + 1), 1};
            gfx_fill(media->gfx, (Rect){line.x - 1, line.y, line.w + 2, 2}, INK);
            gfx_fill(media->gfx, line, seat_colours[seat]);
        }
    }
}

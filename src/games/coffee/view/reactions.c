// Answers each event of the rules with sound, sparks and shake.
#include "games/coffee/view/reactions.h"

#include "engine/motion.h"

enum { WINCE_TICKS = 50, FIRST_LATE_STAGE = 6 };

void react_with_sound(const Reaction *r, const char *name, float transpose) {
    const float pan = r->event->x == 0 ? 0 : r->at.x / CANVAS_WIDTH - 0.5F;
    match_sound(r->match, r->media, name, (SoundPlay){.transpose = transpose, .pan = pan});
}

// Balloons are silent in a demo.
static void balloon_sound(const Reaction *r, const char *name, float transpose) {
    if (r->match->role != MATCH_DEMO) {
        react_with_sound(r, name, transpose);
    }
}

void react_with_music(const Reaction *r, const char *name) {
    if (!match_is_recording(r->match)) {
        audio_music(r->media->audio, name);
    }
}

void react_with_theme(const Reaction *r) {
    react_with_music(r, coffee_state(r->match)->stage + 1 >= FIRST_LATE_STAGE ? "coffee/theme-late"
                                                                              : "coffee/theme");
}

void react_with_banner(const Reaction *r, Banner banner) {
    r->view->banner = banner;
    r->view->banner_ticks = 0;
}

void react_with_sparkles(Particles *particles, Point at, int count, float speed, Colour colour) {
    particles_burst(particles,
                    (Particle){.picture = "coffee/spark",
                               .at = at,
                               .gravity = 0.02F,
                               .drag = 0.05F,
                               .colour = colour,
                               .life = 30,
                               .frames = 4,
                               .solid = true},
                    count, speed);
}

static void show_points(const Reaction *r) {
    static const Text label = {.font = FONT, .outline = INK};
    const Point at = {clamp(r->at.x, 20, CANVAS_WIDTH - 20), r->at.y - 10};
    if (r->event->value > 0) {
        particles_add(&r->view->sparks, (Particle){.label = &label,
                                                   .format = "%d",
                                                   .number = r->event->value,
                                                   .at = at,
                                                   .speed = {0, -1.4F},
                                                   .drag = 0.04F,
                                                   .colour = YELLOW,
                                                   .life = 60});
    }
}

static void throw_props(const Reaction *r, int count, float speed) {
    static const char *const props[] = {"coffee/prop-bean", "coffee/prop-sugar",
                                        "coffee/prop-spoon"};
    for (int i = 0; i < COUNT_OF(props); i++) {
        particles_burst(&r->view->props,
                        (Particle){.picture = props[i],
                                   .at = r->at,
                                   .speed = {0, -2},
                                   .gravity = 0.08F,
                                   .life = 150,
                                   .solid = true},
                        count, speed);
    }
}

static void on_formation(const Reaction *r) {
    balloon_sound(r, "coffee/arrive", 0);
}

static void on_pop(const Reaction *r) {
    static const char *const bursts[BALLOON_SIZES] = {"coffee/pop1", "coffee/pop2", "coffee/pop3",
                                                      "coffee/pop4"};
    static const Colour shreds[BALLOON_SIZES] = {0xee559fff, ORANGE, 0xa468eeff, RED};
    const int size = r->event->value;
    particles_add(&r->view->sparks, (Particle){.picture = bursts[size - 1],
                                               .at = r->at,
                                               .life = 12 + 2 * size,
                                               .frames = 5,
                                               .solid = true});
    particles_burst(
        &r->view->props,
        (Particle){.at = r->at,
                   .speed = {0, -0.8F},
                   .gravity = 0.09F,
                   .size = 2,
                   .life = 34,
                   .colour = r->event->kind == BALLOON_FLOATER ? 0xa8ec55ff : shreds[size - 1]},
        2 + 3 * size, 1 + 0.5F * (float)size);
    if (size == BALLOON_SIZES) {
        effects_shake(&r->view->effects, 2);
    }
    if (r->event - r->match->news.list < 6) { // A whole sky of them at once would be a din.
        balloon_sound(r, "coffee/pop", (float)(10 - 4 * size));
    }
}

static void on_drop(const Reaction *r) {
    react_with_sound(r, "coffee/drop", 0);
}

static void on_collect(const Reaction *r) {
    static const char *const sounds[] = {"coffee/coffee", "coffee/machine", "coffee/clock"};
    const int kind = r->event->kind;
    if (kind >= ITEM_SPREAD) {
        react_with_sound(r, "coffee/weapon", 0);
        react_with_sparkles(&r->view->sparks, r->at, 14, 2.6F, SKY_BLUE);
        return;
    }
    react_with_sound(r, kind < ITEM_COOKIE ? sounds[kind] : "coffee/points",
                     (float)(2 * int_max(0, kind - ITEM_COOKIE)));
    react_with_sparkles(&r->view->sparks, r->at, 6, 1.8F, WHITE);
    show_points(r);
    if (kind == ITEM_CLOCK) {
        effects_flash(&r->view->effects, colour_alpha(SKY_BLUE, 0.5F));
    }
}

static void on_powerball(const Reaction *r) {
    const bool hit = r->event->kind == VISIT_HIT;
    balloon_sound(r, hit ? "coffee/powerball" : "coffee/powerball-arrive", 0);
    if (hit) {
        effects_flash(&r->view->effects, colour_alpha(WHITE, 0.85F));
        effects_shake(&r->view->effects, 6);
        react_with_sparkles(&r->view->sparks, r->at, 28, 7, YELLOW);
        match_rumble(r->match, NO_SEAT, 0.6F);
    }
}

static void on_tabe(const Reaction *r) {
    const bool hit = r->event->kind == VISIT_HIT;
    react_with_sound(r, hit ? "coffee/tabe-hit" : "coffee/tabe", 0);
    if (hit) {
        react_with_sparkles(&r->view->sparks, r->at, 10, 2.5F, WHITE);
        show_points(r);
    }
}

static void on_hurt(const Reaction *r) {
    const float away = r->at.x < CANVAS_WIDTH / 2.0F ? 1.2F : -1.2F;
    r->view->players[r->event->player].hurt = WINCE_TICKS;
    particles_add(&r->view->props, (Particle){.picture = "coffee/item-coffee",
                                              .at = r->at,
                                              .speed = {away, -4.4F},
                                              .gravity = 0.14F,
                                              .spin = 0.04F,
                                              .life = 100,
                                              .solid = true});
    particles_burst(&r->view->sparks,
                    (Particle){.at = r->at,
                               .speed = {0, -1.6F},
                               .gravity = 0.14F,
                               .size = 2,
                               .colour = 0x7a4028ff,
                               .life = 36},
                    16, 2.2F);
    effects_shake(&r->view->effects, 4);
    react_with_sound(r, "coffee/hurt", 0);
    match_rumble(r->match, r->event->player, 0.6F);
}

static void on_death(const Reaction *r) {
    effects_shake(&r->view->effects, 6);
    effects_flash(&r->view->effects, colour_alpha(RED, 0.55F));
    throw_props(r, 2, 2.4F);
    react_with_sound(r, "coffee/death", 0);
    match_rumble(r->match, r->event->player, 1);
}

static void on_stage(const Reaction *r) {
    Reaction middle = *r;
    middle.at = (Point){CANVAS_WIDTH / 2.0F, 70};
    throw_props(&middle, 3, 3);
    react_with_banner(r, BANNER_STAGE);
    effects_flash(&r->view->effects, colour_alpha(WHITE, 0.4F));
    react_with_sound(r, "coffee/stage", 0);
    react_with_theme(r);
}

static void on_shot(const Reaction *r) {
    static const char *const sounds[] = {"coffee/shot", "coffee/shot-power", "coffee/shot-spread",
                                         "coffee/shot-steam", "coffee/shot-wire"};
    PlayerView *player = &r->view->players[r->event->player];
    const float side = r->event->value ? 4 * (float)r->event->value : 2 * (float)player->facing;
    player->since_shot = 0;
    particles_add(&r->view->sparks, (Particle){.picture = "coffee/muzzle",
                                               .at = {r->at.x + side, r->at.y - 12},
                                               .life = 5,
                                               .frames = 3,
                                               .solid = true});
    react_with_sound(r, sounds[r->event->kind], 0);
}

static void on_bounce(const Reaction *r) {
    for (int side = -1; side <= 1 && r->event->value > 1; side += 2) {
        const float spread = (float)(side * r->event->value);
        particles_add(&r->view->props, (Particle){.picture = "coffee/dust",
                                                  .at = {r->at.x + 3 * spread, r->at.y - 3},
                                                  .speed = {0.16F * spread, -0.1F},
                                                  .life = 16,
                                                  .frames = 4,
                                                  .solid = true});
    }
    balloon_sound(r, "coffee/bounce", (float)(8 - 3 * r->event->value));
}

static void on_join(const Reaction *r) {
    r->view->players[r->event->player].shown_score = 0;
    react_with_sound(r, "coffee/join", 0);
}

static void on_countdown(const Reaction *r) {
    react_with_sound(r, "coffee/count", 0);
}

static void on_waking(const Reaction *r) {
    balloon_sound(r, "coffee/wake", 0);
}

static void on_phase(const Reaction *r) {
    const ModeView *mode = coffee_mode_view(r->match);
    switch (r->event->value) {
    case PHASE_ENTER:
        react_with_theme(r);
        break;
    case PHASE_READY:
        react_with_banner(r, BANNER_READY);
        react_with_sound(r, "coffee/ready", 0);
        break;
    case PHASE_COMPLETED:
        react_with_banner(r, BANNER_COMPLETED);
        effects_flash(&r->view->effects, colour_alpha(WHITE, mode->won_flash));
        react_with_music(r, mode->won_music);
        break;
    case PHASE_GAME_OVER:
        react_with_banner(r, BANNER_GAME_OVER);
        react_with_music(r, mode->lost_music);
        break;
    default:
        break;
    }
}

static void (*const reactions[COFFEE_EVENTS])(const Reaction *) = {
    [COFFEE_FORMATION] = on_formation, [COFFEE_POP] = on_pop,
    [COFFEE_DROP] = on_drop,           [COFFEE_COLLECT] = on_collect,
    [COFFEE_POWERBALL] = on_powerball, [COFFEE_TABE] = on_tabe,
    [COFFEE_HURT] = on_hurt,           [COFFEE_DEATH] = on_death,
    [COFFEE_STAGE] = on_stage,         [COFFEE_SHOT] = on_shot,
    [COFFEE_BOUNCE] = on_bounce,       [EVENT_JOIN] = on_join,
    [COFFEE_COUNTDOWN] = on_countdown, [COFFEE_WAKING] = on_waking,
    [COFFEE_PHASE] = on_phase,
};

// Fireworks, and a steady fall of confetti and sweets.
static void celebrate(CoffeeView *view, int ticks) {
    static const Colour colours[] = {YELLOW, SKY_BLUE, 0xffa6c9ff, 0xa8ec55ff};
    Rng *rng = &view->sparks.rng;
    const float x = random_between(rng, 10, CANVAS_WIDTH - 10);
    const float y = random_between(rng, 20, 110);
    const Colour colour = colours[rng_below(rng, COUNT_OF(colours))];
    particles_add(&view->sparks, (Particle){.at = {x, -2},
                                            .speed = {y / 130 - 0.5F, 0.8F + y / 100},
                                            .size = 3,
                                            .colour = colour,
                                            .life = 150});
    if (ticks % 12 == 0) {
        react_with_sparkles(&view->props, (Point){x, y}, 24, 3.6F, colour);
    } else if (ticks % 12 == 6) {
        particles_add(&view->props,
                      (Particle){.picture = coffee_item_pictures[ITEM_COOKIE + ticks / 12 % 3],
                                 .at = {x, -10},
                                 .gravity = 0.04F,
                                 .life = 110,
                                 .solid = true});
    }
}

// Music starts at events, which a run that was resumed or has caught up did not show.
static void find_music(Match *match, const Media *media) {
    CoffeeView *view = match->view;
    const Coffee *game = coffee_state(match);
    const Reaction reaction = {.match = match, .media = media, .view = view};
    const bool has_leapt = match->run.tick > view->shown_tick + TICKS_PER_SECOND;
    view->shown_tick = match->run.tick;
    if (has_leapt && game->phase <= PHASE_PLAYING) {
        coffee_mode_view(match)->find_music(&reaction);
    }
}

void coffee_view_tick(Match *match, const Media *media) {
    CoffeeView *view = match->view;
    const Coffee *game = coffee_state(match);
    const Events *events = &match->news;
    particles_tick(&view->props);
    particles_tick(&view->sparks);
    view->banner_ticks++;
    coffee_ease(match);
    find_music(match, media);
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        const Reaction reaction = {.match = match,
                                   .media = media,
                                   .view = view,
                                   .event = event,
                                   .at = {fixed_to_float(event->x), fixed_to_float(event->y)}};
        if (reactions[event->type]) {
            reactions[event->type](&reaction);
        } else {
            react_to_room_event(&reaction);
        }
    }
    react_to_room_tick(match);
    if (game->phase == PHASE_COMPLETED) {
        celebrate(view, match->ticks);
    }
    effects_tick(&view->effects, media->is_calm);
}

// Answers each event of the rules with sound and particles, and keeps the bar of lives.
#include "engine/motion.h"
#include "games/selva/view/view.h"

enum { HEART_DELAY = 16, FLASH_TICKS = 7, TICKING_SECONDS = 5 };

static const struct {
    const char *spawn_sound, *hit_sound, *escape_sound;
    const char *hit_picture, *shreds;
    Colour colour;
} animals[ANIMAL_KINDS] = {
    [DRAGONFLY] = {.spawn_sound = "selva/wings",
                   .hit_sound = "selva/whoosh",
                   .hit_picture = "selva/dragonfly-0",
                   .shreds = "selva/spark",
                   .colour = 0x9ef0ffff},
    [RARE] = {.spawn_sound = "selva/chime",
              .hit_sound = "selva/whoosh",
              .hit_picture = "selva/rare-0",
              .shreds = "selva/spark",
              .colour = SUNNY},
    [OWL] = {.spawn_sound = "selva/hoot",
             .hit_sound = "selva/chirp",
             .escape_sound = "selva/boing",
             .hit_picture = "selva/owl-hit",
             .shreds = "selva/feather",
             .colour = 0xd8a070ff},
    [TOUCAN] = {.spawn_sound = "selva/call",
                .hit_sound = "selva/glass",
                .escape_sound = "selva/reward",
                .hit_picture = "selva/toucan-hit",
                .shreds = "selva/feather",
                .colour = 0xffb040ff},
};

// What happens off the field is shown just inside it.
static Point on_field(const Event *event) {
    return (Point){clamp(fixed_to_float(event->x), 90, SELVA_WIDTH - 90),
                   clamp(fixed_to_float(event->y), 90, SELVA_HEIGHT - 70)};
}

static void sound_at(const Match *match, const Media *media, const char *name, const Event *event) {
    if (name) {
        match_sound(match, media, name,
                    (SoundPlay){.pan = event->x ? on_field(event).x / SELVA_WIDTH - 0.5F : 0});
    }
}

static void show_points(SelvaView *view, const Event *event) {
    static const Text label = {.size = 46, .outline = BARK};
    const Point at = on_field(event);
    if (event->value != 0) {
        view->points_bump = 1;
        particles_add(&view->sparks, (Particle){.label = &label,
                                                .format = "%+d",
                                                .number = event->value,
                                                .at = {clamp(at.x, 50, SELVA_WIDTH - 50),
                                                       at.y + (at.y < 150 ? 120.0F : -70.0F)},
                                                .speed = {0, -3},
                                                .drag = 0.05F,
                                                .life = 50,
                                                .colour = event->value > 0 ? SUNNY : 0xff7a6aff});
    }
}

// An animal that is hit flashes white and drops out of sight, but a toucan flaps off in a fright.
static void show_hit(Match *match, const Event *event) {
    SelvaView *view = match->view;
    const LevelTuning *level = selva_level(selva_state(match), selva_tuning(match));
    const bool friend = event->kind == TOUCAN;
    const Point at = {fixed_to_float(event->x), fixed_to_float(event->y)};
    particles_add(&view->fallen, (Particle){.picture = "selva/puff",
                                            .at = at,
                                            .size = 150,
                                            .shrink = -0.4F,
                                            .life = 14,
                                            .age = -2});
    particles_add(
        &view->fallen,
        (Particle){.picture = animals[event->kind].hit_picture,
                   .at = at,
                   .speed = {friend ? 5 : 0, -5},
                   .gravity = friend ? -0.3F : 0.7F,
                   .spin = friend ? -0.002F : 0.02F,
                   .size = selva_animal_width(
                       event->kind, fixed_to_float(friend ? level->toucan_size : level->size)),
                   .shrink = friend ? 0 : 0.6F,
                   .life = 52,
                   .flash = FLASH_TICKS});
    particles_burst(&view->fallen,
                    (Particle){.picture = animals[event->kind].shreds,
                               .at = at,
                               .gravity = 0.12F,
                               .drag = 0.06F,
                               .spin = 0.02F,
                               .colour = animals[event->kind].colour,
                               .life = 44},
                    9, 11);
}

static void change_lives(Match *match, const Media *media, const Event *event) {
    SelvaView *view = match->view;
    const bool lost = event->value < 0;
    particles_add(&view->sparks, (Particle){.picture = lost ? "selva/skull" : "selva/heart",
                                            .at = on_field(event),
                                            .speed = {0, -2.4F},
                                            .drag = 0.03F,
                                            .size = 100,
                                            .shrink = -0.3F,
                                            .life = 60});
    if (!lost && view->slot_count < MAX_SLOTS) {
        view->slots[view->slot_count++] = (LifeSlot){.age = -1};
    }
    for (int i = view->slot_count - 1; i >= 0 && lost; i--) {
        if (!view->slots[i].skull) {
            view->slots[i] = (LifeSlot){.skull = true};
            match_sound(match, media, "selva/oops", (SoundPlay){0});
            match_rumble(match, NO_SEAT, 0.7F);
            return;
        }
    }
}

static void react(Match *match, const Media *media, const Event *event) {
    static const char *const gun_sounds[SELVA_EVENTS] = {[SELVA_SHOT] = "selva/shot",
                                                         [SELVA_MISS] = "selva/miss",
                                                         [SELVA_RELOAD] = "selva/reload",
                                                         [SELVA_EMPTY] = "selva/empty"};
    SelvaView *view = match->view;
    sound_at(match, media, gun_sounds[event->type], event);
    switch (event->type) {
    case SELVA_SPAWN:
        sound_at(match, media, animals[event->kind].spawn_sound, event);
        break;
    case SELVA_HIT:
        sound_at(match, media, animals[event->kind].hit_sound, event);
        show_hit(match, event);
        show_points(view, event);
        break;
    case SELVA_ESCAPE:
        sound_at(match, media, animals[event->kind].escape_sound, event);
        show_points(view, event);
        break;
    case SELVA_LIFE:
        change_lives(match, media, event);
        break;
    case SELVA_SHOT:
        view->sights[event->player].recoil = 1;
        break;
    case SELVA_MISS:
        particles_burst(&view->sparks,
                        (Particle){.picture = "selva/leaf",
                                   .at = {fixed_to_float(event->x), fixed_to_float(event->y)},
                                   .gravity = 0.14F,
                                   .drag = 0.08F,
                                   .spin = 0.02F,
                                   .life = 36},
                        4, 6);
        break;
    default:
        break;
    }
}

static void tick_lives(Match *match, const Media *media) {
    SelvaView *view = match->view;
    for (; match->ticks == 0 && view->slot_count < selva_tuning(match)->lives; view->slot_count++) {
        view->slots[view->slot_count].age = -HEART_DELAY * (view->slot_count + 1);
    }
    for (int i = 0; i < view->slot_count; i++) {
        if (++view->slots[i].age == 0) {
            match_sound(match, media, "selva/heart",
                        (SoundPlay){.transpose = (float)(2 * int_min(i, 6)), .pan = 0.4F});
        }
    }
}

static void follow_sight(SightView *sight, const Match *match, int seat) {
    const TickInput *input = &match->input;
    const Aide *aide = selva_aide(match, seat);
    const bool is_led = help_has(&aide->help, ASSIST_ONE_SWITCH);
    const Point led = {mix(sight->now.x, fixed_to_float(aide->sight.x), 0.5F),
                       mix(sight->now.y, fixed_to_float(aide->sight.y), 0.5F)};
    const Point aim = is_led ? led
                             : (Point){(float)(input->pointers[seat].x - SELVA_POINTER_MARGIN),
                                       (float)(input->pointers[seat].y - SELVA_POINTER_MARGIN)};
    const bool aimed = is_led ? aide->sight.x > 0 : input->pointers[seat].x > 0;
    // A finger puts the sight straight where it lands, which is further than anything could steer
    // it.
    const bool jumps =
        sight->now.x == 0 || ((input->buttons[seat] & BUTTON_PRESS) &&
                              hypotf(aim.x - sight->now.x, aim.y - sight->now.y) > 40);
    sight->before = sight->now;
    sight->now = aimed ? aim : (Point){SELVA_WIDTH / 2.0F, SELVA_HEIGHT / 2.0F};
    if (jumps) {
        sight->before = sight->now;
    }
    if (!(input->buttons[seat] & BUTTON_POINTER)) { // The gun stays tilted back until release.
        approach(&sight->recoil, 0, 0.25F);
    }
}

// Events change the hearts, but a run that has gone back to an earlier tick has none to say so.
static void follow_lives(Match *match) {
    SelvaView *view = match->view;
    const int lives = int_min(match->run.status.lives, MAX_SLOTS);
    int hearts = 0;
    for (int i = 0; i < view->slot_count; i++) {
        hearts += !view->slots[i].skull;
    }
    if (hearts != int_max(0, lives)) {
        view->slot_count = int_max(view->slot_count, lives);
        for (int i = 0; i < view->slot_count; i++) {
            view->slots[i].skull = i >= lives;
        }
    }
}

void selva_react(Match *match, const Media *media) {
    SelvaView *view = match->view;
    particles_tick(&view->fallen);
    particles_tick(&view->sparks);
    view->points_bump = fmaxf(0, view->points_bump - 0.07F);
    view->timer_bump = fmaxf(0, view->timer_bump - 0.07F);
    for (int seat = 0; seat < HUNTERS; seat++) {
        follow_sight(&view->sights[seat], match, seat);
        if (match->ghost) {
            follow_sight(&view->ghost_sights[seat], match->ghost, seat);
        }
    }
    for (int i = 0; i < match->news.count; i++) {
        react(match, media, &match->news.list[i]);
    }
}

void selva_react_with_lives(Match *match, const Media *media) {
    tick_lives(match, media);
    selva_react(match, media);
    follow_lives(match);
}

void selva_tick_original(Match *match, const Media *media) {
    SelvaView *view = match->view;
    const Selva *game = selva_state(match);
    const Selva *before = (const void *)&match->before;
    selva_react_with_lives(match, media);
    const int seconds = seconds_from_ticks(game->ticks_left);
    if (seconds != seconds_from_ticks(before->ticks_left)) {
        const bool hurry = seconds <= TICKING_SECONDS && game->difficulty != SELVA_PEQUES;
        view->timer_bump = hurry ? 1 : 0.12F;
        if (hurry) {
            match_sound(match, media, "selva/tick", (SoundPlay){0});
        }
    }
    counter_roll(&view->shown_points, game->points);
}

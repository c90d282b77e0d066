// Answers each event of the rules with sound and particles, and keeps the bar of lives.
#include "engine/motion.h"
#include "games/selva/view/view.h"

enum { HEART_DELAY = 16, FLASH_TICKS = 7, TICKING_SECONDS = 5 };

static const struct {
    const char *spawn_sound, *hit_sound, *escape_sound;
    const char *hit_picture, *shreds;
    Colour colour;
} animals[ANIMAL_KINDS] = {
    [DRAGONFLY] = {"selva/wings", "selva/whoosh", NULL, "selva/dragonfly-0", "selva/spark",
                   0x9ef0ffff},
    [RARE] = {"selva/chime", "selva/whoosh", NULL, "selva/rare-0", "selva/spark", SUNNY},
    [OWL] = {"selva/hoot", "selva/chirp", "selva/boing", "selva/owl-hit", "selva/feather",
             0xd8a070ff},
    [TOUCAN] = {"selva/call", "selva/glass", "selva/reward", "selva/toucan-hit", "selva/feather",
                0xffb040ff},
};

// What happens off the field is shown just inside it.
static Point on_field(const Event *event) {
    return (Point){clamp(real(event->x), 90, SELVA_WIDTH - 90),
                   clamp(real(event->y), 90, SELVA_HEIGHT - 70)};
}

static void sound_at(const Session *session, Context *ctx, const char *name, const Event *event) {
    if (name) {
        session_sound(session, ctx, name,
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

// It flashes white where it was, and then drops out of sight; a toucan flaps off in a fright.
static void show_hit(Session *session, const Event *event) {
    SelvaView *view = session->view;
    const LevelTuning *level = selva_level(selva_state(session), selva_tuning(session));
    const bool friend = event->kind == TOUCAN;
    const Point at = {real(event->x), real(event->y)};
    particles_add(&view->fallen, (Particle){"selva/puff", .at = at, .size = 150, .shrink = -0.4F,
                                            .life = 14, .age = -2});
    particles_add(
        &view->fallen,
        (Particle){animals[event->kind].hit_picture, .at = at, .speed = {friend ? 5 : 0, -5},
                   .gravity = friend ? -0.3F : 0.7F, .spin = friend ? -0.002F : 0.02F,
                   .size = selva_animal_width(event->kind,
                                              real(friend ? level->toucan_size : level->size)),
                   .shrink = friend ? 0 : 0.6F, .life = 52, .flash = FLASH_TICKS});
    particles_burst(&view->fallen,
                    (Particle){animals[event->kind].shreds, .at = at, .gravity = 0.12F,
                               .drag = 0.06F, .spin = 0.02F, .colour = animals[event->kind].colour,
                               .life = 44},
                    9, 11);
}

static void change_lives(Session *session, Context *ctx, const Event *event) {
    SelvaView *view = session->view;
    const bool lost = event->value < 0;
    particles_add(&view->sparks,
                  (Particle){lost ? "selva/skull" : "selva/heart", .at = on_field(event),
                             .speed = {0, -2.4F}, .drag = 0.03F, .size = 100, .shrink = -0.3F,
                             .life = 60});
    if (!lost && view->slot_count < MAX_SLOTS) {
        view->slots[view->slot_count++] = (LifeSlot){.age = -1};
    }
    for (int i = view->slot_count - 1; i >= 0 && lost; i--) {
        if (!view->slots[i].skull) {
            view->slots[i] = (LifeSlot){.skull = true};
            session_sound(session, ctx, "selva/oops", (SoundPlay){0});
            session_rumble(session, ctx, NO_SEAT, 0.7F);
            return;
        }
    }
}

static void react(Session *session, Context *ctx, const Event *event) {
    static const char *const gun_sounds[SELVA_EVENTS] = {[SELVA_SHOT] = "selva/shot",
                                                         [SELVA_MISS] = "selva/miss",
                                                         [SELVA_RELOAD] = "selva/reload",
                                                         [SELVA_EMPTY] = "selva/empty"};
    SelvaView *view = session->view;
    sound_at(session, ctx, gun_sounds[event->type], event);
    switch (event->type) {
    case SELVA_SPAWN:
        sound_at(session, ctx, animals[event->kind].spawn_sound, event);
        break;
    case SELVA_HIT:
        sound_at(session, ctx, animals[event->kind].hit_sound, event);
        show_hit(session, event);
        show_points(view, event);
        break;
    case SELVA_ESCAPE:
        sound_at(session, ctx, animals[event->kind].escape_sound, event);
        show_points(view, event);
        break;
    case SELVA_LIFE:
        change_lives(session, ctx, event);
        break;
    case SELVA_SHOT:
        view->recoil = 1;
        break;
    case SELVA_MISS:
        particles_burst(&view->sparks,
                        (Particle){"selva/leaf", .at = {real(event->x), real(event->y)},
                                   .gravity = 0.14F, .drag = 0.08F, .spin = 0.02F, .life = 36},
                        4, 6);
        break;
    default:
        break;
    }
}

static void tick_lives(Session *session, Context *ctx) {
    SelvaView *view = session->view;
    for (; session->ticks == 0 && view->slot_count < selva_tuning(session)->lives;
         view->slot_count++) {
        view->slots[view->slot_count].age = -HEART_DELAY * (view->slot_count + 1);
    }
    for (int i = 0; i < view->slot_count; i++) {
        if (++view->slots[i].age == 0) {
            session_sound(session, ctx, "selva/heart",
                          (SoundPlay){(float)(2 * int_min(i, 6)), 0.4F});
        }
    }
}

static void follow_sight(Session *session, const Context *ctx) {
    SelvaView *view = session->view;
    const TickInput *input = &session->input;
    const Point aim = {(float)(input->pointer_x - SELVA_POINTER_MARGIN),
                       (float)(input->pointer_y - SELVA_POINTER_MARGIN)};
    const bool aimed = input->pointer_x > 0;
    // A finger puts the sight straight where it lands.
    const bool jumps =
        session->ticks == 0 || (session->mode == SESSION_LIVE && ctx->input.device == DEVICE_TOUCH);
    view->sight_before = view->sight;
    view->sight = aimed ? aim : (Point){SELVA_WIDTH / 2.0F, SELVA_HEIGHT / 2.0F};
    view->sight_before = jumps ? view->sight : view->sight_before;
    if (!(input->buttons[0] & BUTTON_POINTER)) { // The gun stays tilted back until release.
        approach(&view->recoil, 0, 0.25F);
    }
}

void selva_view_tick(Session *session, Context *ctx) {
    SelvaView *view = session->view;
    const Selva *game = selva_state(session);
    const Selva *before = (const void *)&session->before;
    particles_tick(&view->fallen);
    particles_tick(&view->sparks);
    view->points_bump = fmaxf(0, view->points_bump - 0.07F);
    view->timer_bump = fmaxf(0, view->timer_bump - 0.07F);
    tick_lives(session, ctx);
    follow_sight(session, ctx);
    for (int i = 0; i < session->run.events.count; i++) {
        react(session, ctx, &session->run.events.list[i]);
    }
    const int seconds = seconds_from_ticks(game->ticks_left);
    if (seconds != seconds_from_ticks(before->ticks_left)) {
        const bool hurry = seconds <= TICKING_SECONDS && game->difficulty != SELVA_PEQUES;
        view->timer_bump = hurry ? 1 : 0.12F;
        if (hurry) {
            session_sound(session, ctx, "selva/tick", (SoundPlay){0});
        }
    }
    counter_roll(&view->shown_points, game->points);
}

// Answers a mission's events with sound and particles. reactions.c has those of the gun and the
// lives.
#include "games/selva/view/mission_view.h"

#include "engine/motion.h"

static void sound(const Match *match, const Media *media, const char *name, Point at) {
    match_sound(match, media, name, (SoundPlay){.pan = clamp(at.x / SELVA_WIDTH, 0, 1) - 0.5F});
}

static void scatter_bits(SelvaView *view, const char *picture, Point at, int count, float size) {
    particles_burst(&view->sparks,
                    (Particle){.picture = picture,
                               .at = at,
                               .speed = {0, -3},
                               .gravity = 0.16F,
                               .drag = 0.05F,
                               .spin = 0.01F,
                               .size = size,
                               .life = 44},
                    count, 10);
}

static void puff(SelvaView *view, Point at, float size) {
    particles_add(
        &view->sparks,
        (Particle){.picture = "selva/puff", .at = at, .size = size, .shrink = -0.4F, .life = 14});
}

// An animal that has been helped leaps for joy, and is off.
static void send_off(SelvaView *view, const Event *event, Point at) {
    particles_add(&view->fallen, (Particle){.picture = species_picture(event->value, 1),
                                            .at = at,
                                            .speed = {at.x < SELVA_WIDTH / 2.0F ? -3 : 3, -13},
                                            .gravity = 0.5F,
                                            .size = 150,
                                            .shrink = 0.5F,
                                            .life = 44,
                                            .flash = 5});
}

static void on_help(Match *match, const Media *media, const Event *event, Point at) {
    static const char *const sounds[] = {
        [ROLE_HUNGRY] = "selva/munch", [ROLE_MODEL] = "selva/shutter",
        [ROLE_CAGED] = "selva/free",   [ROLE_NETTED] = "selva/free",
        [ROLE_RING] = "selva/found",   [ROLE_PRIZE] = "selva/shutter",
        [ROLE_FIRE] = "selva/hiss",    [ROLE_SAW] = "selva/clank",
        [ROLE_EGG] = "selva/chirp",    [ROLE_THIEF] = "selva/machine-hit",
        [ROLE_GIFT] = "selva/gift",    [ROLE_UPGRADE] = "selva/gift"};
    // What is left over, and falls.
    static const char *const shells[COUNT_OF(sounds)] = {
        [ROLE_CAGED] = "selva/cage", [ROLE_NETTED] = "selva/net", [ROLE_THIEF] = "selva/drone"};
    SelvaView *view = match->view;
    sound(match, media, sounds[event->kind], at);
    if (shells[event->kind]) {
        particles_add(&view->fallen, (Particle){.picture = shells[event->kind],
                                                .at = at,
                                                .gravity = 0.7F,
                                                .spin = 0.012F,
                                                .life = 44});
    }
    if (event->kind == ROLE_SAW || event->kind >= ROLE_THIEF) {
        puff(view, at, 150);
        scatter_bits(view, "selva/spark", at, event->kind == ROLE_SAW ? 0 : 10, 36);
        return;
    }
    view->points_bump = 1;
    if (event->kind == ROLE_FIRE) {
        scatter_bits(view, "selva/drop", at, 12, 30);
    } else if (event->kind == ROLE_MODEL || event->kind == ROLE_PRIZE) {
        // The photograph: a white square with the animal on it.
        const Particle print = {.at = at,
                                .speed = {0, -2},
                                .drag = 0.04F,
                                .angle = -0.02F,
                                .size = 190,
                                .shrink = 0.3F,
                                .colour = CREAM,
                                .life = 48};
        Particle subject = print;
        subject.picture = species_picture(event->value, 0);
        subject.size = 150;
        subject.colour = WHITE;
        particles_add(&view->fallen, print);
        particles_add(&view->fallen, subject);
    } else {
        send_off(view, event, at);
        scatter_bits(view, event->kind == ROLE_HUNGRY ? "selva/heart" : "selva/spark", at, 7, 36);
    }
}

static void on_mistake(Match *match, const Media *media, const Event *event, Point at) {
    SelvaView *view = match->view;
    const bool fells = role_is_urgent(event->kind);
    sound(match, media, fells ? "selva/crash" : "selva/wrong", at);
    if (fells) {
        scatter_bits(view, "selva/leaf", at, 26, 44);
    } else if (event->kind == ROLE_BYSTANDER) {
        send_off(view, event, at);
    }
}

static void on_dent(Match *match, const Media *media, const Event *event, Point at) {
    const bool is_fire = event->kind == ROLE_FIRE;
    const char *knock = event->kind == ROLE_CAGED ? "selva/clank" : "selva/crack";
    sound(match, media, is_fire ? "selva/hiss" : knock, at);
    scatter_bits(match->view, is_fire ? "selva/drop" : "selva/spark", at, 5, 28);
}

static void shout(SelvaView *view, Phrase key) {
    view->notice = key;
    view->notice_ticks = NOTICE_TICKS;
}

// A picture that rises from there.
static void float_up(SelvaView *view, const char *picture, Point at) {
    particles_add(&view->sparks, (Particle){.picture = picture,
                                            .at = at,
                                            .speed = {0, -7},
                                            .drag = 0.04F,
                                            .size = 130,
                                            .life = 44});
}

static void react(Match *match, const Media *media, const Event *event) {
    SelvaView *view = match->view;
    const Point at = point_of((FixedPoint){event->x, event->y});
    switch (event->type) {
    case SELVA_ENTER:
        if (event->kind == ROLE_FIRE || event->kind == ROLE_SAW) {
            sound(match, media, event->kind == ROLE_FIRE ? "selva/fire" : "selva/saw", at);
        }
        break;
    case SELVA_HELP:
        on_help(match, media, event, at);
        break;
    case SELVA_DENT:
        on_dent(match, media, event, at);
        break;
    case SELVA_MISTAKE:
        on_mistake(match, media, event, at);
        break;
    case SELVA_MACHINE_HIT:
        view->points_bump = 1;
        sound(match, media, "selva/machine-hit", at);
        scatter_bits(view, "selva/spark", at, 9, 32);
        break;
    case SELVA_GIFT:
        shout(view, phrase("selva.gift_%s", selva_gift_names[event->value]));
        float_up(view, gift_picture(event->value), at);
        break;
    case SELVA_UPGRADE:
        float_up(view, upgrade_picture(event->value), (Point){SELVA_WIDTH / 2.0F, SELVA_HORIZON});
        break;
    case SELVA_PARADE:
        shout(view, phrase("selva.parade"));
        match_sound(match, media, "selva/parade", (SoundPlay){0});
        break;
    case SELVA_BLOCK:
        sound(match, media, "selva/glass", at);
        scatter_bits(view, "selva/ammo", at, 3, 26);
        break;
    case SELVA_SPLASH:
        sound(match, media, "selva/whoosh", at);
        puff(view, at, 2 * (float)event->value);
        break;
    case SELVA_SWOOP:
        sound(match, media, "selva/hoot", at);
        float_up(view, "selva/owl-rise", at);
        break;
    case SELVA_PARDON:
        float_up(view, "selva/shield", at);
        break;
    case SELVA_PHASE:
        view->notice_ticks = 0;
        if (event->value == ROUND_WON) {
            match_sound(match, media,
                        brief_of(match)->task == TASK_MACHINE ? "selva/machine-death"
                                                              : "selva/reward",
                        (SoundPlay){0});
        } else {
            match_sound(match, media, event->value == ROUND_LOST ? "selva/boing" : "selva/chime",
                        (SoundPlay){0});
        }
        break;
    default:
        break;
    }
}

void mission_view_tick(Match *match, const Media *media) {
    enum { BLAST_EVERY = 8, LAST_BLAST = 104 };
    SelvaView *view = match->view;
    const Mission *mission = mission_of(match);
    view->notice_ticks -= view->notice_ticks > 0;
    for (int i = 0; i < match->news.count; i++) {
        react(match, media, &match->news.list[i]);
    }
    const bool blows_up = mission->phase == ROUND_WON && brief_of(match)->task == TASK_MACHINE;
    if (blows_up && mission->phase_ticks <= LAST_BLAST && mission->phase_ticks % BLAST_EVERY == 0) {
        const bool is_last = mission->phase_ticks == LAST_BLAST;
        Point at = point_of(machine_place(brief_of(match), mission->arenas[0].time));
        at.x += is_last ? 0 : random_between(&view->sparks.rng, -140, 140);
        at.y += is_last ? 40 : random_between(&view->sparks.rng, -80, 100);
        puff(view, at, is_last ? 520 : 200);
        scatter_bits(view, is_last ? "selva/saw" : "selva/spark", at, is_last ? 12 : 5,
                     is_last ? 56 : 32);
    }
}

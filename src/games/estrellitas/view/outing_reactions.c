// Answers an outing's events with sound and particles.
#include "games/estrellitas/view/outing_view.h"

#include "engine/motion.h"
#include "games/estrellitas/view/beacons.h"

enum { TOSS_TICKS = 22 };

static const Text label_style = {.size = 34, .outline = 0x6a2596ff};

static Point place_of(const Event *event) {
    return (Point){fixed_to_float(event->x), fixed_to_float(event->y)};
}

static void sound_at(const Match *match, const Media *media, const char *name, const Event *event,
                     float transpose) {
    match_sound(match, media, name,
                (SoundPlay){.transpose = transpose,
                            .pan = media->is_by_ear ? 0 : place_of(event).x / OUTING_WIDTH - 0.5F});
}

void outing_add_label(Match *match, const Event *event, const char *format, int32_t number) {
    EstrellitasView *view = match->view;
    const Point at = place_of(event);
    particles_add(&view->particles, (Particle){.label = &label_style,
                                               .format = format,
                                               .number = number,
                                               .at = {at.x, at.y - 40},
                                               .speed = {0, -3},
                                               .drag = 0.05F,
                                               .life = 52});
}

void outing_add_sparkles(Match *match, Point at, int count) {
    particles_burst(&((EstrellitasView *)match->view)->particles,
                    (Particle){.picture = "estrellitas/sparkle",
                               .at = at,
                               .drag = 0.05F,
                               .size = 30,
                               .shrink = 0.6F,
                               .life = 40},
                    count, 7);
}

static void on_catch(Match *match, const Media *media, const Event *event) {
    EstrellitasView *view = match->view;
    const Outing *outing = outing_of(match);
    const Point at = place_of(event);
    if (drop_hurts(&(Drop){.kind = event->kind})) {
        estrellitas_burst(view, at, false, 0);
        if (outing->bags[event->player].powers[POWER_SHIELD] > 0) {
            sound_at(match, media, "estrellitas/blocked", event, 0);
        }
    } else if (event->kind == DROP_GIFT) {
        outing_add_sparkles(match, at, 14);
        sound_at(match, media, "estrellitas/gift", event, 0);
    } else if (event->kind == DROP_BALL) {
        sound_at(match, media, "estrellitas/bump", event, 7);
    } else if (event->kind != DROP_TOKEN) {
        estrellitas_burst(view, at, true, event->value);
        view->bags[event->player].happy = HAPPY_TICKS;
        sound_at(match, media, "estrellitas/catch", event, estrellitas_next_chime(view));
    }
    if (event->kind == DROP_SHOOTING || event->kind == DROP_BIG_STAR) {
        outing_add_sparkles(match, at, 10);
        const Plan *plan = plan_of(match);
        const int32_t worth = chain_worth(&estrellitas_before(match)->outing, plan);
        if (event->kind == DROP_BIG_STAR && plan->time_gift > 0) {
            view->bumps[CAPSULE_TIME] = 1;
            outing_add_label(match, event, "+%d ⏱", fixed_to_int(plan->time_gift));
        } else {
            outing_add_label(match, event, "+%d", worth * (plan->goal == GOAL_SHOOTING ? 1 : 3));
        }
    }
}

static void on_hurt(Match *match, const Media *media, const Event *event) {
    EstrellitasView *view = match->view;

    view->streak = 0;
    view->bags[event->player].hurt = HURT_TICKS;
    sound_at(match, media, "estrellitas/cloud", event, 0);
    match_rumble(match, event->player, 0.5F);
}

static void on_progress(Match *match, const Media *media, const Event *event) {
    EstrellitasView *view = match->view;
    const Outing *outing = outing_of(match);
    const Plan *plan = plan_of(match);
    const Point at = place_of(event);
    const float rise = 12 * (float)event->value / (float)outing->needed;
    view->bumps[CAPSULE_SCORE] = 1;
    if (plan->goal == GOAL_CHEER) {
        particles_add(
            &view->particles,
            (Particle){.picture = estrellitas_star_picture(event->value),
                       .at = at,
                       .speed = {(fixed_to_float(big_cloud_x(outing)) - at.x) / TOSS_TICKS,
                                 (outing_height(match, media, BIG_CLOUD_Y) - at.y) / TOSS_TICKS},
                       .spin = 0.03F,
                       .size = 48,
                       .life = TOSS_TICKS,
                       .solid = true});
        sound_at(match, media, "estrellitas/toss", event, roundf(rise));
    } else if (wanted_colour(outing, plan) !=
               wanted_colour(&estrellitas_before(match)->outing, plan)) {
        particles_add(&view->particles,
                      (Particle){.picture = estrellitas_star_picture(wanted_colour(outing, plan)),
                                 .at = {at.x, at.y - 90},
                                 .speed = {0, -1.5F},
                                 .size = 150,
                                 .swell = 10,
                                 .life = 50});
        sound_at(match, media, "estrellitas/found", event, 0);
    } else if (plan->goal >= GOAL_NUMBERS) {
        view->bags[event->player].happy = HAPPY_TICKS;
        outing_add_sparkles(match, at, 16);
        sound_at(match, media, "estrellitas/found", event, roundf(rise));
    }
}

static void on_chain(Match *match, const Media *media, const Event *event) {
    if (event->value > 1) {
        outing_add_sparkles(match, place_of(event), 12);
        outing_add_label(match, event, "×%d", event->value);
    }
    sound_at(match, media, event->value > 1 ? "estrellitas/chain" : "estrellitas/unchain", event,
             (float)event->value * 2 - 2);
}

static void on_phase(Match *match, const Media *media, RoundPhase phase) {
    EstrellitasView *view = match->view;
    if (phase == ROUND_PLAYING) {
        match_sound(match, media, "estrellitas/round", (SoundPlay){0});
    } else if (phase == ROUND_LOST) {
        match_sound(match, media, "estrellitas/wrong", (SoundPlay){.transpose = -5});
    } else if (phase == ROUND_WON) {
        match_sound(match, media,
                    plan_of(match)->goal == GOAL_CHEER ? "estrellitas/cheer" : "estrellitas/start",
                    (SoundPlay){0});
        for (int colour = 0; colour < STAR_COLOURS; colour++) {
            particles_burst(
                &view->particles,
                (Particle){.picture = estrellitas_star_picture(colour),
                           .at = {OUTING_WIDTH / 2.0F, outing_height(match, media, 250)},
                           .speed = {0, -4},
                           .gravity = 0.16F,
                           .drag = 0.015F,
                           .spin = 0.015F,
                           .size = 40,
                           .life = 90},
                7, 9);
        }
    }
}

static void react(Match *match, const Media *media, const Event *event) {
    EstrellitasView *view = match->view;
    switch (event->type) {
    case ESTRELLITAS_SPAWN:
        if (event->kind == DROP_SHOOTING) {
            sound_at(match, media, "estrellitas/shooting", event, 0);
        }
        break;
    case ESTRELLITAS_CATCH:
        on_catch(match, media, event);
        break;
    case ESTRELLITAS_MISS:
        if (event->kind == DROP_STAR) {
            view->streak = 0;
        } else if (event->kind == DROP_CLOUD && plan_of(match)->puddle_time > 0) {
            sound_at(match, media, "estrellitas/pop", event, -14);
        }
        break;
    case ESTRELLITAS_HURT:
        on_hurt(match, media, event);
        break;
    case ESTRELLITAS_PROGRESS:
        on_progress(match, media, event);
        break;
    case ESTRELLITAS_WRONG:
        outing_add_label(match, event, "✖", 0);
        sound_at(match, media, "estrellitas/wrong", event, 0);
        break;
    case ESTRELLITAS_THUNDER:
        sound_at(match, media, event->kind ? "estrellitas/thunder" : "estrellitas/thunder-warn",
                 event, 0);
        break;
    case ESTRELLITAS_BUMP:
        outing_add_sparkles(match, place_of(event), 6);
        sound_at(match, media, "estrellitas/bump", event, 0);
        match_rumble(match, NO_SEAT, 0.25F);
        break;
    case ESTRELLITAS_CHAIN:
        on_chain(match, media, event);
        break;
    case ESTRELLITAS_BOSS:
        outing_boss_react(match, media, event);
        break;
    case ESTRELLITAS_BAND:
        outing_add_sparkles(match, (Point){place_of(event).x, outing_height(match, media, BAND_Y)},
                            4);
        sound_at(match, media, "estrellitas/pop", event, event->kind == DROP_STAR ? 7 : -5);
        break;
    case ESTRELLITAS_HOP:
        sound_at(match, media, "estrellitas/bump", event, 4);
        break;
    case ESTRELLITAS_GUST:
        match_sound(match, media, "estrellitas/wind", (SoundPlay){0});
        break;
    case ESTRELLITAS_PHASE:
        on_phase(match, media, (RoundPhase)event->value);
        break;
    default:
        break;
    }
}

void outing_view_tick(Match *match, const Media *media) {
    EstrellitasView *view = match->view;
    const Outing *outing = outing_of(match);
    for (int i = 0; i < match->news.count; i++) {
        react(match, media, &match->news.list[i]);
    }
    for (int seat = 0; seat < BAGS; seat++) {
        const Bag *bag = &outing->bags[seat];
        approach(&view->bags[seat].lean,
                 clamp(fixed_to_float(bag->speed + bag->knock) / 7, -1.5F, 1.5F), 0.2F);
        approach(&view->bags[seat].width,
                 (float)((bag->powers[POWER_WIDE] > 0) + help_reaches(&outing->helps[seat])),
                 0.15F);
    }
    beacons_sound_outing(match, media);
    estrellitas_count_down(match, media,
                           outing_ticks_left(&estrellitas_before(match)->outing, plan_of(match)),
                           outing_ticks_left(outing, plan_of(match)));
}

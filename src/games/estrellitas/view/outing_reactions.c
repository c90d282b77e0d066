// Answers an outing's events with sound and particles.
#include "games/estrellitas/view/outing_view.h"

#include "engine/motion.h"

enum { TOSS_TICKS = 22 };

static const Text label_style = {.size = 34, .outline = 0x6a2596ff};

const char *outing_music(const Match *match) {
    static const char *const tunes[SKIES] = {"estrellitas/theme", "estrellitas/world2",
                                             "estrellitas/world3", "estrellitas/world4"};
    return outing_of(match)->mode == OUTING_VERSUS ? "estrellitas/duel"
                                                   : tunes[plan_of(match)->sky - 1];
}

static Point place_of(const Event *event) {
    return (Point){fixed_to_float(event->x), fixed_to_float(event->y)};
}

static void sound_at(const Match *match, Context *ctx, const char *name, const Event *event,
                     float transpose) {
    match_sound(
        match, ctx, name,
        (SoundPlay){.transpose = transpose, .pan = place_of(event).x / OUTING_WIDTH - 0.5F});
}

static void add_label(EstrellitasView *view, Point at, const char *format, int32_t number) {
    particles_add(&view->particles, (Particle){.label = &label_style,
                                               .format = format,
                                               .number = number,
                                               .at = {at.x, at.y - 40},
                                               .speed = {0, -3},
                                               .drag = 0.05F,
                                               .life = 52});
}

static void add_sparkles(EstrellitasView *view, Point at, int count) {
    particles_burst(&view->particles,
                    (Particle){.picture = "estrellitas/sparkle",
                               .at = at,
                               .drag = 0.05F,
                               .size = 30,
                               .shrink = 0.6F,
                               .life = 40},
                    count, 7);
}

static void on_catch(Match *match, Context *ctx, const Event *event) {
    EstrellitasView *view = match->view;
    const Outing *outing = outing_of(match);
    const Point at = place_of(event);
    if (event->kind == DROP_CLOUD || event->kind == DROP_TEAR) {
        estrellitas_burst(view, at, false, 0);
        if (outing->bags[event->player].powers[POWER_SHIELD] > 0) {
            sound_at(match, ctx, "estrellitas/blocked", event, 0);
        }
    } else if (event->kind == DROP_GIFT) {
        add_sparkles(view, at, 14);
        sound_at(match, ctx, "estrellitas/gift", event, 0);
    } else if (event->kind != DROP_TOKEN) {
        estrellitas_burst(view, at, true, event->value);
        view->bags[event->player].happy = HAPPY_TICKS;
        sound_at(match, ctx, "estrellitas/catch", event, estrellitas_next_chime(view));
    }
    if (event->kind == DROP_SHOOTING || event->kind == DROP_BIG_STAR) {
        add_sparkles(view, at, 10);
        add_label(view, at, "+%d", plan_of(match)->goal == GOAL_SHOOTING ? 1 : 3);
    }
    if (outing->mode == OUTING_VERSUS) {
        view->bumps[event->player ? CAPSULE_LIVES : CAPSULE_SCORE] = 1;
    }
}

static void on_hurt(Match *match, Context *ctx, const Event *event) {
    EstrellitasView *view = match->view;
    const bool is_versus = outing_of(match)->mode == OUTING_VERSUS;
    view->streak = 0;
    view->bags[event->player].hurt = HURT_TICKS;
    if (!is_versus) {
        view->bumps[CAPSULE_LIVES] = 1;
    }
    add_label(view, place_of(event), is_versus ? "%d ⭐" : "%d 💖", is_versus ? -2 : -1);
    sound_at(match, ctx, "estrellitas/cloud", event, 0);
    match_rumble(match, ctx, event->player, 0.5F);
}

static void on_progress(Match *match, Context *ctx, const Event *event) {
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
                                 (BIG_CLOUD_Y - at.y) / TOSS_TICKS},
                       .spin = 0.03F,
                       .size = 48,
                       .life = TOSS_TICKS,
                       .solid = true});
        sound_at(match, ctx, "estrellitas/toss", event, roundf(rise));
    } else if (plan->goal >= GOAL_NUMBERS) {
        view->bags[event->player].happy = HAPPY_TICKS;
        add_sparkles(view, at, 16);
        sound_at(match, ctx, "estrellitas/found", event, roundf(rise));
    }
}

static void on_phase(Match *match, Context *ctx, RoundPhase phase) {
    EstrellitasView *view = match->view;
    if (phase == ROUND_PLAYING) {
        match_sound(match, ctx, "estrellitas/round", (SoundPlay){0});
    } else if (phase == ROUND_LOST) {
        match_sound(match, ctx, "estrellitas/wrong", (SoundPlay){.transpose = -5});
    } else if (phase == ROUND_WON) {
        match_sound(match, ctx,
                    plan_of(match)->goal == GOAL_CHEER ? "estrellitas/cheer" : "estrellitas/start",
                    (SoundPlay){0});
        for (int colour = 0; colour < STAR_COLOURS; colour++) {
            particles_burst(&view->particles,
                            (Particle){.picture = estrellitas_star_picture(colour),
                                       .at = {OUTING_WIDTH / 2.0F, 250},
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

static void react(Match *match, Context *ctx, const Event *event) {
    EstrellitasView *view = match->view;
    switch (event->type) {
    case ESTRELLITAS_SPAWN:
        if (event->kind == DROP_SHOOTING) {
            sound_at(match, ctx, "estrellitas/shooting", event, 0);
        }
        break;
    case ESTRELLITAS_CATCH:
        on_catch(match, ctx, event);
        break;
    case ESTRELLITAS_MISS:
        if (event->kind == DROP_STAR) {
            view->streak = 0;
        }
        break;
    case ESTRELLITAS_HURT:
        on_hurt(match, ctx, event);
        break;
    case ESTRELLITAS_PROGRESS:
        on_progress(match, ctx, event);
        break;
    case ESTRELLITAS_WRONG:
        add_label(view, place_of(event), "✖", 0);
        sound_at(match, ctx, "estrellitas/wrong", event, 0);
        break;
    case ESTRELLITAS_THUNDER:
        sound_at(match, ctx, event->kind ? "estrellitas/thunder" : "estrellitas/thunder-warn",
                 event, 0);
        break;
    case ESTRELLITAS_BUMP:
        add_sparkles(view, place_of(event), 6);
        sound_at(match, ctx, "estrellitas/bump", event, 0);
        match_rumble(match, ctx, NO_SEAT, 0.25F);
        break;
    case ESTRELLITAS_GUST:
        match_sound(match, ctx, "estrellitas/wind", (SoundPlay){0});
        break;
    case ESTRELLITAS_PHASE:
        on_phase(match, ctx, (RoundPhase)event->value);
        break;
    default:
        break;
    }
}

void outing_view_tick(Match *match, Context *ctx) {
    EstrellitasView *view = match->view;
    const Outing *outing = outing_of(match);
    for (int i = 0; i < match->news.count; i++) {
        react(match, ctx, &match->news.list[i]);
    }
    for (int seat = 0; seat < BAGS; seat++) {
        const Bag *bag = &outing->bags[seat];
        approach(&view->bags[seat].lean,
                 clamp(fixed_to_float(bag->speed + bag->knock) / 7, -1.5F, 1.5F), 0.2F);
        approach(&view->bags[seat].width, bag->powers[POWER_WIDE] > 0 ? 1.0F : 0, 0.15F);
    }
    estrellitas_count_down(match, ctx,
                           outing_ticks_left(&estrellitas_before(match)->outing, plan_of(match)),
                           outing_ticks_left(outing, plan_of(match)));
}

#include "games/estrellitas/view/view.h"

#include "engine/motion.h"
#include "games/estrellitas/view/beacons.h"

enum { WARNING_SECONDS = 5, PREVIEW_WIDTH = 560, STAR_WIDTH = 72 };

static const Colour CLOUD_COLOUR = 0xa8e2ffff;
static const Colour SHADE = 0x2a0f5070;

static const struct {
    const char *picture;
    Colour colour;
} stars[STAR_COLOURS] = {
    {.picture = "estrellitas/star-yellow", .colour = 0xffe95cff},
    {.picture = "estrellitas/star-pink", .colour = 0xff6fb5ff},
    {.picture = "estrellitas/star-blue", .colour = 0x6fd4ffff},
    {.picture = "estrellitas/star-gold", .colour = 0xffb52effU},
};

Space estrellitas_window_space(const Media *media) {
    const Rect safe = media->safe;
    return space_zoom(safe, fmaxf(1, fmaxf(safe.w / 1920, safe.h / 1200)));
}

// A field narrower than the area has its sides in shade.
static void shade_sides(Gfx *gfx, Rect area, Space field) {
    const Rect inner = space_rect_out(field, space_bounds(field));
    if (inner.w < 0.85F * area.w) {
        gfx_fill(gfx, (Rect){area.x, area.y, inner.x - area.x, area.h}, SHADE);
        gfx_fill(gfx,
                 (Rect){inner.x + inner.w, area.y, area.x + area.w - inner.x - inner.w, area.h},
                 SHADE);
    }
}

const char *estrellitas_star_picture(int colour) {
    return stars[colour % STAR_COLOURS].picture;
}

// A mark tells its colour too, for those who see colours differently.
void estrellitas_draw_marked_star(Gfx *gfx, int colour, Sprite sprite) {
    static const char *const marks[] = {"estrellitas/mark-yellow", "estrellitas/mark-pink",
                                        "estrellitas/mark-blue"};
    const float width = sprite.width > 0 ? sprite.width : STAR_WIDTH;
    gfx_sprite(gfx, estrellitas_star_picture(colour), sprite);
    if (colour < COUNT_OF(marks)) {
        gfx_sprite(gfx, marks[colour],
                   (Sprite){.x = sprite.x + 0.26F * width * (1 + sprite.grow),
                            .y = sprite.y + 0.24F * width * (1 + sprite.grow),
                            .width = 0.46F * width,
                            .grow = sprite.grow,
                            .fade = sprite.fade});
    }
}

void estrellitas_burst(EstrellitasView *view, Point at, bool is_star, int colour) {
    particles_burst(&view->particles,
                    (Particle){.at = at,
                               .speed = {0, -1.6F},
                               .gravity = 0.09F,
                               .drag = 0.025F,
                               .size = 8,
                               .shrink = 0.5F,
                               .life = 46,
                               .colour = is_star ? stars[colour].colour : CLOUD_COLOUR},
                    is_star ? 14 : 22, 4.6F);
}

float estrellitas_next_chime(EstrellitasView *view) {
    static const float pentatonic[] = {0, 2, 4, 7, 9, 12, 14, 16};
    return pentatonic[int_min(view->streak++, COUNT_OF(pentatonic) - 1)];
}

void estrellitas_count_down(Match *match, const Media *media, int32_t before, int32_t now) {
    const int32_t seconds = seconds_from_ticks(now);
    if (seconds != seconds_from_ticks(before) && seconds <= WARNING_SECONDS && seconds > 0) {
        ((EstrellitasView *)match->view)->bumps[CAPSULE_TIME] = 1;
        match_sound(match, media, "estrellitas/tick", (SoundPlay){0});
    }
}

static void react_to_catch(Match *match, const Media *media, const Event *event) {
    static const Text label = {.size = 28, .outline = 0x6a2596ff};
    EstrellitasView *view = match->view;
    const Estrellitas *game = estrellitas_state(match);
    const EstrellitasTuning *tuning = estrellitas_tuning(match);
    const bool star = event->kind == FALLER_STAR;
    const Point at = {fixed_to_float(event->x), fixed_to_float(event->y)};
    SoundPlay how = {.pan = media->is_by_ear ? 0 : at.x / (float)game->width - 0.5F};
    estrellitas_burst(view, at, star, event->value);
    if (star) {
        particles_add(&view->particles, (Particle){.label = &label,
                                                   .format = "+%d",
                                                   .number = tuning->star_points,
                                                   .at = {at.x, at.y - 24},
                                                   .speed = {0, -3.2F},
                                                   .drag = 0.05F,
                                                   .life = 52});
        how.transpose = estrellitas_next_chime(view);
        view->bags[0].happy = HAPPY_TICKS;
    } else {
        view->streak = 0;
        view->bags[0].hurt = HURT_TICKS;
        match_rumble(match, NO_SEAT, 0.5F);
    }
    if (!star && !help_has(&game->help, ASSIST_PEQUES)) {
        particles_add(&view->particles, (Particle){.label = &label,
                                                   .format = "%d 💖",
                                                   .number = -1,
                                                   .at = {at.x, at.y - 24},
                                                   .speed = {0, -2},
                                                   .drag = 0.04F,
                                                   .life = 60});
    }
    view->bumps[star ? CAPSULE_SCORE : CAPSULE_LIVES] = 1;
    match_sound(match, media, star ? "estrellitas/catch" : "estrellitas/cloud", how);
}

static void tick_original(Match *match, const Media *media) {
    EstrellitasView *view = match->view;
    const Estrellitas *game = estrellitas_state(match);
    const Estrellitas *before = estrellitas_before(match);
    const Events *events = &match->news;
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        if (event->type == ESTRELLITAS_CATCH) {
            react_to_catch(match, media, event);
        } else if (event->type == ESTRELLITAS_MISS && event->kind == FALLER_STAR) {
            view->streak = 0;
        }
    }
    estrellitas_count_down(match, media, before->ticks_left, game->ticks_left);
    counter_roll(&view->shown_score, game->score);
    beacons_sound_original(match, media);
    approach(&view->bags[0].lean, clamp(fixed_to_float(game->bag_x - before->bag_x) / 7, -1, 1),
             0.2F);
}

static void draw_faller(Gfx *gfx, const Faller *faller, float blend, bool is_gentle) {
    // Its speed never changes, so it also serves as this one's own random number.
    const float quirk = scatter(faller->speed % 9973, 0);
    const float y = fixed_to_float(faller->y) - fixed_to_float(faller->speed) * (1 - blend);
    Sprite sprite = {
        .x = fixed_to_float(faller->x), .y = y, .angle = 0.025F * wave(y + quirk * 300, 300)};
    if (faller->kind == FALLER_STAR) {
        sprite.angle = quirk + y / (quirk < 0.5F ? 1100.0F : -1100.0F);
        sprite.grow = 0.04F * wave(y + quirk * 140, 140) + (is_gentle ? GENTLE_GROWTH : 0);
    }
    gfx_sprite(gfx,
               faller->kind == FALLER_STAR ? stars[faller->colour].picture : "estrellitas/cloud",
               sprite);
}

static void draw_bag(const Match *match, const Media *media, float time) {
    const EstrellitasView *view = match->view;
    const Estrellitas *game = estrellitas_state(match);
    const Estrellitas *before = estrellitas_before(match);
    const float x = before->width == game->width
                        ? mix_fixed(before->bag_x, game->bag_x, media->blend)
                        : fixed_to_float(game->bag_x);
    const float y = fixed_to_float(estrellitas_bag_y(game, estrellitas_tuning(match)));
    const float bob = wave(time, 110);
    const float hurt = (float)view->bags[0].hurt / HURT_TICKS;
    const float happy = (float)view->bags[0].happy / HAPPY_TICKS;
    const char *face = view->bags[0].happy > 0 ? "estrellitas/bag-happy" : "estrellitas/bag";
    gfx_sprite(media->gfx, "estrellitas/shadow",
               (Sprite){.x = x, .y = y + 58, .grow = 0.06F * bob});
    gfx_sprite(media->gfx, view->bags[0].hurt > 0 ? "estrellitas/bag-hurt" : face,
               (Sprite){.x = x,
                        .y = y + 3 * bob + 30,
                        .pivot = {0, 30},
                        .grow = help_reaches(&game->help) ? GENTLE_GROWTH : 0,
                        .squash = 0.13F * happy * wave((float)view->bags[0].happy, 15),
                        .angle = 0.022F * view->bags[0].lean + 0.03F * hurt * wave(time, 11),
                        .flash = 0.8F * progress(hurt, 0.8F, 0.2F)});
}

static void draw_original(const Match *match, const Media *media, Rect area) {
    Gfx *gfx = media->gfx;
    const EstrellitasView *view = match->view;
    const Estrellitas *game = estrellitas_state(match);
    const bool windowed = match->role != MATCH_PREVIEW;
    const Space field =
        space_fit(windowed ? media->safe : area, (float)game->width, (float)game->height);
    const float time = (float)match->ticks + media->blend;
    estrellitas_draw_sky(
        gfx, space_zoom(area, windowed ? estrellitas_window_space(media).scale : field.scale),
        time);
    shade_sides(gfx, area, field);
    gfx_push(gfx, field);
    draw_bag(match, media, time);
    const bool moving = game->ticks_left != estrellitas_before(match)->ticks_left;
    for (int i = 0; i < game->count; i++) {
        draw_faller(gfx, &game->fallers[i], moving ? media->blend : 1,
                    help_has(&game->help, ASSIST_PEQUES));
    }
    particles_draw(&view->particles, gfx, media->blend);
    gfx_pop(gfx);
}

static Hud original_hud(const Match *match, Space window) {
    const Estrellitas *game = estrellitas_state(match);
    const float width = fminf(112, (window.w - 40) / HUD_CAPSULES);
    Hud hud = {.space = window,
               .list = {[CAPSULE_SCORE] = {.key = "shell.score_word", .value = game->score},
                        [CAPSULE_LIVES] = {.key = "shell.lives_word", .value = game->lives},
                        [CAPSULE_TIME] = {.key = "shell.time_word",
                                          .value = seconds_from_ticks(game->ticks_left)}}};
    for (int i = 0; i < HUD_CAPSULES; i++) {
        hud.list[i].rect = estrellitas_capsule(
            mix(12 + width / 2, window.w - 12 - width / 2, (float)i / (HUD_CAPSULES - 1)), width);
    }
    return hud;
}

void estrellitas_draw_capsule(const Match *match, Gfx *gfx, const Hud *hud, int which,
                              const char *label) {
    const float swell = arch(((const EstrellitasView *)match->view)->bumps[which]);
    const Rect capsule = hud->list[which].rect;
    const Point at = rect_centre(capsule);
    gfx_panel(gfx, "estrellitas/capsule", capsule, 0.12F * swell, WHITE);
    text_draw(gfx, label ? label : "",
              (Text){.x = at.x,
                     .y = at.y,
                     .size = 22,
                     .width = capsule.w - 12,
                     .shadow = 0x3a106080,
                     .grow = 0.2F * swell});
}

static void draw_original_hud(const Match *match, const Media *media, const Hud *hud) {
    const Phrase labels[HUD_CAPSULES] = {
        [CAPSULE_SCORE] = phrase("⭐ %d", (int)((const EstrellitasView *)match->view)->shown_score),
        [CAPSULE_LIVES] = phrase("💖 %d", (int)hud->list[CAPSULE_LIVES].value),
        [CAPSULE_TIME] = phrase("⏱️ %d", (int)hud->list[CAPSULE_TIME].value),
    };
    for (int i = 0; i < HUD_CAPSULES; i++) {
        estrellitas_draw_capsule(match, media->gfx, hud, i, labels[i].text);
    }
}

const ModeView *estrellitas_mode_view(const Match *match) {
    static const ModeView original = {.tune = "estrellitas/theme",
                                      .tick = tick_original,
                                      .draw_field = draw_original,
                                      .hud = original_hud,
                                      .draw_hud = draw_original_hud};
    static const ModeView *const views[] = {&original,
                                            [OUTING_JOURNEY] = &journey_view,
                                            [OUTING_VERSUS] = &versus_view,
                                            [OUTING_ENCORE] = &outing_encore_view,
                                            [OUTING_DAILY] = &outing_daily_view,
                                            [OUTING_ENDLESS] = &outing_endless_view,
                                            [OUTING_CUSTOM] = &outing_custom_view,
                                            [OUTING_PACK] = &outing_custom_view};
    return views[match->run.options.mode];
}

void estrellitas_view_tick(Match *match, const Media *media) {
    EstrellitasView *view = match->view;
    particles_tick(&view->particles);
    for (BagView *bag = view->bags; bag < view->bags + BAGS; bag++) {
        bag->happy = int_max(0, bag->happy - 1);
        bag->hurt = int_max(0, bag->hurt - 1);
    }
    for (int i = 0; i < HUD_CAPSULES; i++) {
        view->bumps[i] = fmaxf(0, view->bumps[i] - 0.07F);
    }
    estrellitas_mode_view(match)->tick(match, media);
}

Hud estrellitas_view_hud(const Match *match, const Media *media) {
    return estrellitas_mode_view(match)->hud(match, estrellitas_window_space(media));
}

void estrellitas_draw_hud(const Match *match, const Media *media, Space window) {
    const ModeView *mode = estrellitas_mode_view(match);
    const Hud hud = mode->hud(match, window);
    gfx_push(media->gfx, hud.space);
    mode->draw_hud(match, media, &hud);
    gfx_pop(media->gfx);
}

void estrellitas_view_draw(const Match *match, const Media *media, Rect area) {
    const bool is_preview = match->role == MATCH_PREVIEW;
    estrellitas_mode_view(match)->draw_field(match, media, area);
    estrellitas_draw_hud(match, media,
                         is_preview ? space_zoom(area, area.w / PREVIEW_WIDTH)
                                    : estrellitas_window_space(media));
}

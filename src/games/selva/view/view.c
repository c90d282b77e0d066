// The gallery: animals between two layers of jungle, and the gun in front of it all.
#include "games/selva/view/mission_view.h"

#include "engine/motion.h"

static const Rect BACKDROP = {-500, -540, 1800, 1800}; // In the field.
static const Point GUN_GRIP = {0, 70};                 // From the middle of its picture.
static const float GUN_LENGTH = 190;

enum { EMERGING_TICKS = 12 };

Space selva_field(const Media *media) {
    return space_fit(media->safe, SELVA_WIDTH, SELVA_HEIGHT);
}

void selva_draw_backdrop(Gfx *gfx, const char *name, Space field, Colour tint) {
    gfx_backdrop(gfx, name, space_rect_out(field, BACKDROP), tint);
}

void selva_draw_fronds(Gfx *gfx, Space field, Rect area, float time) {
    const Rect seen = space_rect_in(field, area);
    gfx_push(gfx, field);
    for (int i = 0; i < 4; i++) {
        const float side = i % 2 ? 1 : -1;
        const float lean = i < 2 ? 0.05F : 0.16F;
        gfx_sprite(gfx, "selva/frond",
                   (Sprite){.x = rect_centre(seen).x + side * (seen.w / 2 + 10),
                            .y = seen.y + seen.h + 70,
                            .pivot = {0, 160},
                            .angle = -side * lean + 0.008F * wave(time + 70 * (float)i, 260),
                            .tint = i < 2 ? 0x90b0a0ff : WHITE});
    }
    gfx_pop(gfx);
}

float selva_animal_width(int kind, float size) {
    static const float widths[ANIMAL_KINDS] = {110, 90, 150, 190};
    return widths[kind] * size;
}

static const char *pose(const Animal *animal) {
    static const char *const dragonflies[][2] = {{"selva/dragonfly-0", "selva/dragonfly-1"},
                                                 {"selva/rare-0", "selva/rare-1"}};
    static const char *const toucans[] = {"selva/toucan-0", "selva/toucan-1", "selva/toucan-2",
                                          "selva/toucan-1"};
    if (animal->kind == TOUCAN) {
        return toucans[animal->age / 7 % COUNT_OF(toucans)];
    }
    if (animal->kind != OWL) {
        return dragonflies[animal->kind][animal->age / 3 % 2];
    }
    if (int_abs(animal->speed_y) < 26 * animal->gravity) { // Near the top of its leap.
        return "selva/owl-taunt";
    }
    return animal->speed_y < 0 ? "selva/owl-rise" : "selva/owl-fall";
}

static void draw_animal(Gfx *gfx, const Animal *animal, float blend) {
    const float age = (float)animal->age + blend;
    const Point speed = {fixed_to_float(animal->speed_x), fixed_to_float(animal->speed_y)};
    Sprite sprite = {.x = fixed_to_float(animal->x) - speed.x * (1 - blend),
                     .y = fixed_to_float(animal->y) - speed.y * (1 - blend),
                     .width = selva_animal_width(animal->kind, fixed_to_float(animal->size))};
    if (animal->kind == TOUCAN) {
        sprite.angle = atan2f(speed.y, speed.x) / TURN * 0.35F;
    } else if (animal->kind == OWL) {
        sprite.angle = 0.006F * speed.x + 0.02F * wave(age, 26);
    } else {
        sprite.angle = atan2f(speed.x, -speed.y) / TURN + 0.012F * wave(age, 30);
        sprite.grow = ease_back(progress(age, 0, EMERGING_TICKS)) - 1;
    }
    gfx_sprite(gfx, pose(animal), sprite);
    if (animal->kind == OWL && animal->speed_y > 0) { // It is about to cost a life.
        const float urgency = progress(sprite.y, SELVA_HORIZON - 200, 160);
        text_draw(gfx, "!",
                  (Text){.x = sprite.x,
                         .y = sprite.y - sprite.width * 0.66F,
                         .size = 64,
                         .colour = BERRY,
                         .outline = WHITE,
                         .grow = 0.12F * wave(age, 24),
                         .fade = 1 - urgency});
    }
}

const Aide *selva_aide(const Match *match, int seat) {
    const Aide *own = &selva_state(match)->aide;
    return own->help.assists && seat == 0 ? own : &mission_of(match)->hunters[seat].aide;
}

bool selva_can_aim_at(const Match *match, int seat, Point at) {
    if (help_has(&selva_aide(match, seat)->help, ASSIST_ONE_SWITCH)) {
        return false;
    }
    return !selva_mode_view(match)->splits_field || (at.x < SELVA_WIDTH / 2.0F) == (seat == 0);
}

Point selva_sight_now(const Match *match, const Media *media, int seat, Space field) {
    const SightView *sight = &((const SelvaView *)match->view)->sights[seat];
    if ((media->aimed_seats >> seat & 1) &&
        selva_can_aim_at(match, seat, space_point_in(field, media->aim))) {
        return space_point_in(field, media->aim);
    }
    return (Point){mix(sight->before.x, sight->now.x, media->blend),
                   mix(sight->before.y, sight->now.y, media->blend)};
}

// The gun is held below the aim and to its right, at the foot of what can be seen, and clear of the
// HUD's corner.
static Point grip_for(Point aim, Rect seen) {
    const float bottom = seen.y + seen.h;
    const float leftmost = seen.h > seen.w ? seen.x + 0.6F * seen.w : seen.x;
    return (Point){fmaxf(aim.x + 20, clamp(aim.x + 170, leftmost, seen.x + seen.w - 60)),
                   fmaxf(aim.y + 250, bottom + 30 - (bottom - aim.y) * 0.05F)};
}

void selva_draw_shot(Gfx *gfx, const char *picture, Point aim, Rect seen, float flown, float gone) {
    const Point grip = grip_for(aim, seen);
    const float along = mix(GUN_LENGTH / hypotf(aim.x - grip.x, aim.y - grip.y), 1, flown);
    gfx_sprite(gfx, picture,
               (Sprite){.x = mix(grip.x, aim.x, along),
                        .y = mix(grip.y, aim.y, along),
                        .width = 64,
                        .grow = (1 - 0.45F * along) * (1 - gone) - 1});
}

static void draw_shots(const Match *match, const Media *media, Rect seen) {
    const Selva *game = selva_state(match);
    const SelvaTuning *tuning = selva_tuning(match);
    const float flight = (float)fixed_ticks(tuning->flight_time);
    for (const Shot *shot = game->shots; shot < game->shots + game->shot_count; shot++) {
        const Point aim = {fixed_to_float(shot->x), fixed_to_float(shot->y)};
        const float age = (float)shot->age + media->blend;
        const float gone =
            progress(age, flight + (float)fixed_ticks(tuning->hit_time), SHOT_SHRINK_TICKS - 1);
        selva_draw_shot(media->gfx, "selva/bullet", aim, seen, progress(age, 0, flight), gone);
    }
}

// The gun kicks back with the trigger, and dips and twirls to reload.
void selva_draw_gun(const Match *match, const Media *media, int seat, Space field, Rect seen,
                    Magazine magazine) {
    const SightView *view = &((const SelvaView *)match->view)->sights[seat];
    const Point aim = selva_sight_now(match, media, seat, field);
    Point grip = grip_for(aim, seen);
    if (seat == 0 &&
        seats_count(match->run.facts.seats) > 1) { // With two, the first keeps to the left.
        grip.x = clamp(aim.x - 40, seen.x + 60, SELVA_WIDTH / 2.0F - 60);
    }
    const float length = (float)magazine.reload_ticks;
    const float reloaded =
        magazine.reloading > 0
            ? progress(length - (float)magazine.reloading + media->blend, 6, length - 6)
            : 0;
    gfx_sprite(media->gfx, seat ? "selva/gun2" : "selva/gun",
               (Sprite){.x = grip.x,
                        .y = grip.y + 22 * view->recoil - 50 * arch(reloaded),
                        .pivot = GUN_GRIP,
                        .angle = atan2f(aim.x - grip.x, grip.y - aim.y) / TURN +
                                 0.045F * view->recoil + ease_in_out(reloaded)});
}

const char *selva_sight_picture(int seat) {
    return seat ? "selva/sight2" : "selva/sight";
}

void selva_draw_sight(const Match *match, const Media *media, Space field) {
    const SelvaView *view = match->view;
    gfx_push(media->gfx, field);
    for (int seat = 0; seat < HUNTERS; seat++) {
        const Point aim = selva_sight_now(match, media, seat, field);
        const bool reloads =
            selva_state(match)->reloading > 0 || mission_of(match)->hunters[seat].reloading > 0;
        if (match->run.facts.seats >> seat & 1) {
            gfx_sprite(media->gfx, selva_sight_picture(seat),
                       (Sprite){.x = aim.x,
                                .y = aim.y,
                                .width = 84,
                                .grow = -0.16F * view->sights[seat].recoil,
                                .fade = reloads ? 0.55F : 0});
        }
    }
    gfx_pop(media->gfx);
}

static Colour draw_jungle(const Match *match, Gfx *gfx, Space field) {
    (void)match;
    selva_draw_backdrop(gfx, "selva/play-back", field, 0xe4f0e4ff);
    return WHITE;
}

static void draw_animals(const Match *match, const Media *media) {
    const Selva *game = selva_state(match);
    const float time = (float)match->ticks + media->blend;
    for (int i = 0; i < 2; i++) {
        gfx_sprite(media->gfx, "selva/shaft",
                   (Sprite){.x = 230 + 300 * (float)i,
                            .y = 260,
                            .additive = true,
                            .fade = 0.86F + 0.12F * wave(time + 170 * (float)i, 420)});
    }
    for (int i = 0; i < game->animal_count; i++) {
        draw_animal(media->gfx, &game->animals[i], match_is_over(match) ? 1 : media->blend);
    }
}

static void draw_lone_gun(const Match *match, const Media *media, Space field, Rect seen) {
    draw_shots(match, media, seen);
    selva_draw_gun(match, media, 0, field, seen, selva_lone_magazine(match));
}

static const char *original_music(const Match *match) {
    (void)match;
    return "selva/theme";
}

const ModeView *selva_mode_view(const Match *match) {
    static const ModeView original = {.music = original_music,
                                      .tick = selva_tick_original,
                                      .draw_backdrop = draw_jungle,
                                      .draw_field = draw_animals,
                                      .draw_guns = draw_lone_gun,
                                      .hud = selva_original_hud,
                                      .draw_hud = selva_draw_original_hud};
    static const ModeView *const views[] = {&original,
                                            [MISSION_EXPEDITION] = &expedition_view,
                                            [MISSION_VERSUS] = &trials_view,
                                            [MISSION_ENCORE] = &selva_encore_view,
                                            [MISSION_DAILY] = &selva_daily_view,
                                            [MISSION_ENDLESS] = &selva_endless_view,
                                            [MISSION_CUSTOM] = &expedition_view,
                                            [MISSION_PACK] = &expedition_view};
    return views[match->run.options.mode];
}

void selva_view_tick(Match *match, const Media *media) {
    selva_mode_view(match)->tick(match, media);
}

// Its units are the shell's, but finer on a tiny screen, where it would hide the animals.
Hud selva_view_hud(const Match *match, const Media *media) {
    const Rect safe = media->safe;
    return selva_mode_view(match)->hud(
        match, space_zoom(safe, fminf(media->zoom, safe.w / (safe.w > safe.h ? 600.0F : 360.0F))));
}

void selva_view_draw(const Match *match, const Media *media, Rect area) {
    Gfx *gfx = media->gfx;
    const ModeView *mode = selva_mode_view(match);
    const SelvaView *view = match->view;
    const bool is_preview = match->role == MATCH_PREVIEW;
    const Space field =
        is_preview ? space_fit(area, SELVA_WIDTH, SELVA_HEIGHT) : selva_field(media);
    const Hud hud = is_preview ? mode->hud(match, space_zoom(area, area.w / 540))
                               : selva_view_hud(match, media);

    gfx_push(gfx, (Space){.scale = 1});
    gfx_clip(gfx, space_rect_out(field, rect_grown(space_bounds(field),
                                                   FRAME_OVERLAP))); // The frame hides the rest.
    const Colour light = mode->draw_backdrop(match, gfx, field);
    gfx_push(gfx, field);
    mode->draw_field(match, media);
    particles_draw(&view->fallen, gfx, media->blend);
    gfx_pop(gfx);
    gfx_pop(gfx);

    selva_draw_backdrop(gfx, "selva/play-front", field, light);
    gfx_push(gfx, field);
    particles_draw(&view->sparks, gfx, media->blend);
    mode->draw_guns(match, media, field, space_rect_in(field, area));
    gfx_pop(gfx);
    gfx_push(gfx, hud.space);
    mode->draw_hud(match, media, &hud);
    gfx_pop(gfx);
    if (match_is_recording(match)) { // In play it goes above the buttons.
        selva_draw_sight(match, media, field);
    }
}

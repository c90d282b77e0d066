// How the bosses look and sound. Most are a body, with a face for each mood laid over it.
#include "games/estrellitas/view/outing_view.h"

#include "engine/motion.h"

enum { ARRIVAL_TICKS = 45, BOSS_WIDTH = 260 };

typedef struct Costume {
    const char *body; // NULL for the big cloud, which has a whole picture for each mood.
    const char *music, *cry;
    float pitch; // Semitones by which its cry is raised.
} Costume;

static const Costume costumes[OUTING_BOSSES] = {
    [BOSS_DRIZZLE] = {.music = "estrellitas/boss1", .cry = "estrellitas/sob"},
    [BOSS_GALE] = {.body = "estrellitas/boss-gale",
                   .music = "estrellitas/boss2",
                   .cry = "estrellitas/wind",
                   .pitch = 3},
    [BOSS_SHEEP] = {.body = "estrellitas/boss-sheep",
                    .music = "estrellitas/boss3",
                    .cry = "estrellitas/bleat"},
    [BOSS_THUNDER] = {.body = "estrellitas/boss-thunder",
                      .music = "estrellitas/boss4",
                      .cry = "estrellitas/bleat",
                      .pitch = -22},
    [BOSS_MOON] = {.body = "estrellitas/boss-moon"},
};

const char *outing_boss_music(const Match *match) {
    return costumes[outing_of(match)->boss.kind].music;
}

// The pictures that make it up, from back to front. The second may be NULL.
static void list_layers(int32_t kind, Mood mood, const char *layers[2]) {
    static const char *const clouds[] = {"estrellitas/big-cloud1", "estrellitas/big-cloud1",
                                         "estrellitas/big-cloud2", "estrellitas/big-cloud3"};
    static const char *const faces[] = {"estrellitas/mood-cross", "estrellitas/mood-shouting",
                                        "estrellitas/mood-softer", "estrellitas/mood-glad"};
    const char *body = costumes[kind % OUTING_BOSSES].body;
    layers[0] = body ? body : clouds[mood];
    layers[1] = body ? faces[kind == BOSS_MOON && mood == MOOD_CROSS ? MOOD_SOFTER : mood] : NULL;
}

void outing_boss_draw_portrait(Gfx *gfx, int32_t kind, Mood mood, Sprite sprite) {
    const char *layers[2];
    list_layers(kind, mood, layers);
    for (int i = 0; i < COUNT_OF(layers) && layers[i]; i++) {
        gfx_sprite(gfx, layers[i], sprite);
    }
}

Mood outing_boss_mood(const Match *match) {
    const Outing *outing = outing_of(match);
    const Fixed cheer = outing_boss_cheer(outing, plan_of(match));
    if (cheer == FIXED_ONE) {
        return MOOD_GLAD;
    }
    if (outing->boss.attack > 0) {
        return MOOD_SHOUTING;
    }
    return cheer >= FIXED_ONE / 2 ? MOOD_SOFTER : MOOD_CROSS;
}

// It shows where to stand with what has been gathered. Rising arrows tell it from thunder's
// warning.
static void draw_beam(const Match *match, const Media *media, Point from) {
    const Outing *outing = outing_of(match);
    const bool is_awaited = outing->bags[0].carried + outing->bags[1].carried > 0;
    gfx_stretch(media->gfx, "estrellitas/beam",
                (Rect){from.x - TOSSING_REACH, from.y, 2 * TOSSING_REACH, OUTING_HEIGHT - from.y},
                colour_alpha(WHITE, is_awaited ? 1 : 0.3F));
    for (int i = 0; i < 4 && is_awaited; i++) {
        const float risen = fmodf(outing_time(match, media) / 110 + (float)i / 4, 1);
        gfx_sprite(media->gfx, "shell/arrow-up",
                   (Sprite){.x = from.x,
                            .y = mix(OUTING_HEIGHT - 90, from.y + 40, risen),
                            .width = 64,
                            .tint = 0xfff2b0ff,
                            .fade = 1 - 0.8F * arch(risen)});
    }
}

// It swells and trembles through its warning, and leans the way that it is going.
void outing_boss_draw(const Match *match, const Media *media) {
    const float time = outing_time(match, media);
    const Outing *outing = outing_of(match);
    const Outing *before = &estrellitas_before(match)->outing;
    const OutingBoss *boss = &outing->boss;
    const Fixed x = big_cloud_x(outing);
    const Fixed from_x = before->boss.kind == boss->kind ? big_cloud_x(before) : x;
    const Point at = {mix_fixed(from_x, x, media->blend), outing_height(match, media, BIG_CLOUD_Y)};
    const float joy = arch(((const EstrellitasView *)match->view)->bumps[CAPSULE_SCORE]);
    const float breath = outing->phase != ROUND_PLAYING
                             ? 0
                             : progress((float)boss->attack, 0, BOSS_WARNING_TICKS) -
                                   progress((float)boss->attack, BOSS_WARNING_TICKS, 8);
    const bool is_newcomer = plan_of(match)->boss != boss->kind;
    draw_beam(match, media, at);
    outing_boss_draw_portrait(
        media->gfx, boss->kind, outing_boss_mood(match),
        (Sprite){
            .x = at.x + (media->is_calm ? 0 : 4 * breath * wave(time, 6)),
            .y = at.y + 5 * wave(time, 130),
            .grow =
                0.07F * joy + 0.18F * breath +
                (outing->phase == ROUND_WON ? 0.08F * wave(time, 26) : 0) +
                (is_newcomer ? ease_back(progress((float)boss->ticks, 0, ARRIVAL_TICKS)) - 1 : 0),
            .squash = 0.02F * wave(time, 90),
            .angle = 0.004F * fixed_to_float(x - from_x),
            .flip = boss->kind == BOSS_GALE && at.x > OUTING_WIDTH / 2.0F});
}

static void float_away(Match *match, const Media *media, const Event *event) {
    const Point at = {fixed_to_float(event->x), outing_height(match, media, BIG_CLOUD_Y)};
    const char *layers[2];
    list_layers(event->value, MOOD_GLAD, layers);
    for (int i = 0; i < COUNT_OF(layers) && layers[i]; i++) {
        particles_add(
            &((EstrellitasView *)match->view)->particles,
            (Particle){
                .picture = layers[i], .at = at, .gravity = -0.12F, .size = BOSS_WIDTH, .life = 80});
    }
    outing_add_sparkles(match, at, 24);
    outing_add_label(match, &(Event){.x = event->x, .y = FIXED(OUTING_BAG_Y - 60)}, "+%d 💖", 1);
}

void outing_boss_react(Match *match, const Media *media, const Event *event) {
    const Costume *costume = &costumes[event->value];
    if (event->kind == DEED_LEAVES) {
        float_away(match, media, event);
        match_sound(match, media, "estrellitas/cheer", (SoundPlay){0});
    } else if (event->kind == DEED_WARNS) {
        match_sound(match, media, "estrellitas/toss", (SoundPlay){.transpose = -17});
    } else {
        match_sound(match, media, costume->cry, (SoundPlay){.transpose = costume->pitch});
        match_rumble(match, NO_SEAT, 0.2F);
    }
}

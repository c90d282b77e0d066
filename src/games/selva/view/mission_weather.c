// Draws the twists that fill the whole field: the dark, the wind and the mirror. A gift of calm
// tints it too.
#include "games/selva/view/mission_view.h"

#include "engine/motion.h"

enum { TORCH_RADIUS = 170, GUSTS = 7 };

static const Rect FIELD = {-FRAME_OVERLAP, -FRAME_OVERLAP, SELVA_WIDTH + 2 * FRAME_OVERLAP,
                           SELVA_HEIGHT + 2 * FRAME_OVERLAP};

static Point torch_of(const Match *match, int seat) {
    return ((const SelvaView *)match->view)->sights[seat].now;
}

float mission_light_at(const Match *match, Point at) {
    const Mission *mission = mission_of(match);
    float light = mission->twist == TWIST_DARK ? 0 : 1;
    for (int seat = 0; seat < HUNTERS && light < 1; seat++) {
        const Point torch = torch_of(match, seat);
        if (mission->hunters[seat].plays) {
            light = fmaxf(
                light, 1 - progress(hypotf(torch.x - at.x, torch.y - at.y), TORCH_RADIUS - 60, 60));
        }
    }
    return light;
}

// The dusk is pale enough for black shapes to stand out against it.
static void draw_dusk(const Match *match, Gfx *gfx) {
    gfx_fill(gfx, FIELD, 0x3c4488d0);
    for (int seat = 0; seat < HUNTERS; seat++) {
        const Point at = torch_of(match, seat);
        if (mission_of(match)->hunters[seat].plays) {
            gfx_sprite(gfx, "shell/glow",
                       (Sprite){.x = at.x,
                                .y = at.y,
                                .width = 128,
                                .grow = 3,
                                .fade = 0.25F,
                                .tint = 0xfff0b0ff});
        }
    }
}

// The gusts fade as the wind drops, which hides their turning.
static void draw_gusts(const Match *match, const Media *media) {
    const float wind = fixed_to_float(twist_wind(mission_of(match), mission_of(match)->arenas));
    const float time = (float)match->ticks + media->blend;
    for (int i = 0; i < GUSTS; i++) {
        const float across =
            fmodf(time * (7 + 5 * scatter(i, 0)) + 1000 * scatter(i, 1), 1000) - 100;
        gfx_sprite(media->gfx, "selva/gust",
                   (Sprite){.x = wind > 0 ? across : SELVA_WIDTH - across,
                            .y = 90 + 90 * (float)i + 12 * wave(across, 400),
                            .width = 100,
                            .fade = 1 - fabsf(wind) / 150,
                            .flip = wind < 0});
    }
}

void mission_draw_weather(const Match *match, const Media *media) {
    const Mission *mission = mission_of(match);
    if (mission->twist == TWIST_DARK) {
        draw_dusk(match, media->gfx);
    } else if (mission->twist == TWIST_WIND) {
        draw_gusts(match, media);
    } else if (mission->twist == TWIST_MIRROR) {
        gfx_fill(media->gfx, rect_around(SELVA_WIDTH / 2.0F, SELVA_HEIGHT / 2.0F, 30, FIELD.h),
                 0xc8f4ff60);
        gfx_fill(media->gfx, rect_around(SELVA_WIDTH / 2.0F, SELVA_HEIGHT / 2.0F, 8, FIELD.h),
                 0xffffffd0);
    }
    if (mission->calm_ticks > 0) {
        gfx_fill(media->gfx, FIELD, 0x70d8ff00U + (Colour)int_min(2 * mission->calm_ticks, 80));
    }
}

// Where shots do not go straight, a dotted line leads from each sight to where its shot would land.
void mission_draw_landings(const Match *match, const Media *media, Space field) {
    enum { DOTS = 4 };
    const Mission *mission = mission_of(match);
    for (int seat = 0; seat < HUNTERS && mission->phase == ROUND_PLAYING; seat++) {
        const Point aim = selva_sight_now(match, media, seat, field);
        const FixedPoint from = {fixed_from_int((int32_t)aim.x), 0};
        const FixedPoint to = twist_landing(mission, seat, from);
        for (int dot = 1; dot <= DOTS && to.x != from.x && mission->hunters[seat].plays; dot++) {
            gfx_sprite(media->gfx, dot < DOTS ? "shell/disc" : "selva/ammo",
                       (Sprite){.x = mix(aim.x, fixed_to_float(to.x), (float)dot / DOTS),
                                .y = aim.y,
                                .width = dot < DOTS ? 10 : 44});
        }
    }
}

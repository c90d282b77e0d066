// Draws the things that fall in an outing, and the constellation that some of them fall from.
#include "games/estrellitas/view/outing_view.h"

#include "engine/motion.h"

#include <SDL3/SDL.h>

enum { TOKEN_SIZE = 84 };

const char *outing_gift_picture(int power) {
    static const char *const pictures[POWERS] = {[POWER_MAGNET] = "estrellitas/gift-magnet",
                                                 [POWER_SHIELD] = "estrellitas/gift-shield",
                                                 [POWER_WIDE] = "estrellitas/gift-wide"};
    return pictures[power];
}

// A word that a translation has made too short goes on with stars.
static Phrase letter_of(const char *word, int index) {
    for (int i = 0; i < index; i++) {
        SDL_StepUTF8(&word, NULL);
    }
    const char *end = word;
    return SDL_StepUTF8(&end, NULL) ? phrase("%.*s", (int)(end - word), word) : phrase("⭐");
}

// A letter that is not in the word, and that no child would take for one that is.
static Phrase decoy_letter(const char *word, int index) {
    static const char letters[] = "BEFHKPRTXYDZ";
    for (int i = 0; letters[i]; i++) {
        const char letter = letters[(index + i) % (COUNT_OF(letters) - 1)];
        if (!SDL_strchr(word, letter)) {
            return phrase("%c", letter);
        }
    }
    return phrase("?");
}

static Phrase token_text(const Match *match, const Media *media, int32_t value) {
    const Plan *plan = plan_of(match);
    if (plan->goal != GOAL_WORD) {
        return phrase("%d", (int)(plan->goal == GOAL_COUNTDOWN ? plan->count - value : value + 1));
    }
    const ModeView *mode = estrellitas_mode_view(match);
    const char *word =
        mode->word ? mode->word(match) : match_level_text(match, &media->lang, "word");
    return value >= 0 ? letter_of(word, value) : decoy_letter(word, -value);
}

void outing_draw_token(const Match *match, const Media *media, int32_t value, Sprite sprite) {
    gfx_sprite(media->gfx, "estrellitas/token", sprite);
    text_draw(media->gfx, token_text(match, media, value).text,
              (Text){.x = sprite.x,
                     .y = sprite.y + 0.02F * sprite.width,
                     .size = 0.46F * sprite.width,
                     .unchecked = true,
                     .colour = 0x4a1a86ff,
                     .grow = sprite.grow,
                     .fade = sprite.fade});
}

static Point node_place(const Node *node, float stretch) {
    return (Point){fixed_to_float(node->x), outing_stretched(fixed_to_float(node->y), stretch)};
}

void outing_draw_constellation(const Match *match, Gfx *gfx, int lit, float time, float stretch) {
    enum { DOT_PITCH = 16 };
    const Plan *plan = plan_of(match);
    for (int i = 1; i < plan->nodes_count; i++) {
        const Point from = node_place(&plan->nodes[i - 1], stretch);
        const Point to = node_place(&plan->nodes[i], stretch);
        const int dots = (int)hypotf(to.x - from.x, to.y - from.y) / DOT_PITCH;
        for (int dot = 1; dot < dots; dot++) {
            const float share = (float)dot / (float)dots;
            gfx_sprite(gfx, "estrellitas/speck",
                       (Sprite){.x = mix(from.x, to.x, share),
                                .y = mix(from.y, to.y, share),
                                .width = i < lit ? 20 : 12,
                                .tint = i < lit ? 0xffe95cff : WHITE,
                                .fade = i < lit ? 0 : 0.45F});
        }
    }
    for (int i = 0; i < plan->nodes_count; i++) {
        const Point at = node_place(&plan->nodes[i], stretch);
        gfx_sprite(gfx, "estrellitas/sparkle",
                   (Sprite){.x = at.x,
                            .y = at.y,
                            .width = 44,
                            .grow = i == lit ? 0.7F + 0.35F * wave(time, 36)
                                             : 0.08F * wave(time + 30 * (float)i, 90),
                            .tint = i < lit ? 0xffe95cff : WHITE,
                            .fade = i > lit ? 0.6F : 0});
    }
}

static const char *picture_of(const Drop *drop) {
    switch (drop->kind) {
    case DROP_STAR:
        return estrellitas_star_picture(drop->value);
    case DROP_CLOUD:
        return "estrellitas/cloud";
    case DROP_TEAR:
        return "estrellitas/tear";
    case DROP_SHOOTING:
        return "estrellitas/shooting-star";
    case DROP_BALL:
        return "estrellitas/ball";
    case DROP_LAMB:
        return "estrellitas/lamb";
    case DROP_GIFT:
        return outing_gift_picture(drop->value);
    default:
        return "estrellitas/star-big";
    }
}

// A patch on the ground shows where something that hops will come down.
static void mark_landing(const Match *match, Gfx *gfx, const Drop *drop, float fade) {
    const DropLanding landing = drop_landing(drop, outing_of(match), plan_of(match));
    gfx_sprite(gfx, "estrellitas/puddle",
               (Sprite){.x = fixed_to_float(landing.x),
                        .y = OUTING_BAG_Y + 52,
                        .grow = -0.5F * progress((float)landing.from, 0, 90),
                        .tint = drop_hurts(drop) ? 0xff3050ff : 0x40e880ff,
                        .fade = fmaxf(fade, 0.2F)});
}

static void draw_drop(const Match *match, const Media *media, const Drop *drop, float top) {
    const Outing *outing = outing_of(match);
    const Plan *plan = plan_of(match);
    const float back = match_is_over(match) ? 0 : 1 - media->blend;
    const float drift = fixed_to_float(drop_drift(drop, outing, plan));
    const float age = (float)drop->age - back;
    Sprite sprite = {.x = fixed_to_float(drop->x) - drift * back,
                     .y = fixed_to_float(drop->y) - fixed_to_float(drop->speed_y) * back,
                     .grow = ease_out(progress(age, 0, 14)) - 1,
                     .angle = 0.02F * wave(age, 100) + 0.008F * drift};
    sprite.fade =
        fmaxf(progress(sprite.y, OUTING_HEIGHT - 30, 30), 1 - progress(sprite.y, top, 30));
    if (outing->phase != ROUND_PLAYING) {
        sprite.fade = fmaxf(sprite.fade, progress((float)outing->phase_ticks, 0, 24));
    }
    sprite.fade = fmaxf(sprite.fade, 1 - fixed_to_float(drop_light(drop, outing, plan)));
    sprite.y = outing_height(match, media, sprite.y);
    if (drop_hops(drop)) {
        mark_landing(match, media->gfx, drop, sprite.fade);
    }
    if (drop->kind == DROP_TOKEN) {
        sprite.width = TOKEN_SIZE;
        outing_draw_token(match, media, drop->value, sprite);
        return;
    }
    if (drop->kind == DROP_SHOOTING) {
        sprite.angle =
            -atan2f(drift, fixed_to_float(drop->speed_y) * outing_stretch(match, media)) / TURN;
    } else if (drop->kind == DROP_LAMB) {
        sprite.flip = drop->speed_x < 0;
        sprite.angle = 0.004F * drift * fixed_to_float(drop->speed_y);
    } else if (drop->kind == DROP_BALL) {
        sprite.angle = sprite.x / 300;
    } else if (drop->kind == DROP_STAR) {
        sprite.angle = age / (drop->value % 2 ? 340.0F : -340.0F);
    }
    sprite.grow += outing->is_gentle && !drop_hurts(drop) ? GENTLE_GROWTH * (1 + sprite.grow) : 0;
    if (plan->goal == GOAL_COLOUR && drop->kind == DROP_STAR) { // The wanted ones are larger too.
        sprite.grow += drop_is_wanted(drop, outing, plan) ? 0.15F + 0.1F * wave(age, 30) : -0.22F;
        estrellitas_draw_marked_star(media->gfx, drop->value, sprite);
        return;
    }
    gfx_sprite(media->gfx, picture_of(drop), sprite);
    if (drop->kind == DROP_BIG_STAR && plan->time_gift > 0) {
        text_draw(media->gfx, "⏱",
                  (Text){.x = sprite.x + 22,
                         .y = sprite.y + 22,
                         .size = 40,
                         .grow = sprite.grow,
                         .fade = sprite.fade});
    }
}

// What hurts goes in front, so that nothing hides it.
void outing_draw_drops(const Match *match, const Media *media, float top) {
    const Outing *outing = outing_of(match);
    for (int hurts = 0; hurts <= 1; hurts++) {
        for (const Drop *drop = outing->drops; drop < outing->drops + outing->drop_count; drop++) {
            if (drop_hurts(drop) == hurts) {
                draw_drop(match, media, drop, top);
            }
        }
    }
}

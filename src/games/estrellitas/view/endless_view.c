// How `endless` looks and sounds: as a level does, with the name of each wave and its upgrades.
#include "games/estrellitas/view/outing_view.h"

#include "engine/motion.h"

enum { OFFER_SIZE = 130, OFFER_TOP = 300, OFFER_TEXT_WIDTH = 200, KEPT_PITCH = 48 };
static const Colour OUTLINE = 0x6a2596ff;

static const char *const upgrade_pictures[BAG_UPGRADES] = {
    [BAG_UPGRADE_WINGS] = "estrellitas/party-wings",
    [BAG_UPGRADE_WIDE] = "estrellitas/gift-wide",
    [BAG_UPGRADE_MAGNET] = "estrellitas/gift-magnet",
    [BAG_UPGRADE_UMBRELLA] = "estrellitas/gift-shield",
    [BAG_UPGRADE_HEART] = "shell/heart",
    [BAG_UPGRADE_CLOCK] = "shell/stopwatch",
    [BAG_UPGRADE_TURTLE] = "shell/turtle",
    [BAG_UPGRADE_RAINBOW] = "shell/rainbow",
    [BAG_UPGRADE_WISHES] = "estrellitas/shooting-star",
    [BAG_UPGRADE_SUNSHINE] = "estrellitas/big-cloud3",
    [BAG_UPGRADE_CROWN] = "estrellitas/crown",
};

static const OutingEndless *endless_of(const Match *match) {
    return &estrellitas_state(match)->endless;
}

static void draw_line(const Media *media, const char *key, Text text) {
    text.outline = OUTLINE;
    text_draw(media->gfx, tr(media, phrase("estrellitas.%s", key).text), text);
}

// They float down together, and the one that a bag would take is lit.
static void draw_offers(const Match *match, const Media *media) {
    const OutingEndless *endless = endless_of(match);
    const float age = CHOICE_TICKS - (float)endless->choosing + media->blend;
    const float fallen = progress(age, 0, CHOICE_TICKS);
    const float y = outing_height(match, media, mix(OFFER_TOP, OUTING_BAG_Y - 30, fallen * fallen));
    draw_line(media, "choose",
              (Text){.x = OUTING_WIDTH / 2.0F,
                     .y = outing_height(match, media, 140),
                     .size = 40,
                     .width = OUTING_WIDTH - 40});
    for (int offer = 0; offer < BAG_OFFERS; offer++) {
        const char *name = estrellitas_upgrade_names[endless->offers[offer]];
        const bool is_lit = offer == bag_offer_in_reach(outing_of(match));
        Sprite sprite = {.x = fixed_to_float(bag_offer_x(offer)),
                         .y = y,
                         .width = OFFER_SIZE,
                         .grow = ease_back(progress(age, 5 * (float)offer, 20)) - 1 +
                                 (is_lit ? 0.1F + 0.04F * wave(age, 40) : -0.1F)};
        if (is_lit) {
            gfx_stretch(media->gfx, "estrellitas/beam",
                        (Rect){sprite.x - 70, y, 140, OUTING_HEIGHT - y}, WHITE);
        }
        gfx_sprite(media->gfx, "estrellitas/orb", sprite);
        sprite.width = 0.58F * OFFER_SIZE;
        gfx_sprite(media->gfx, upgrade_pictures[endless->offers[offer]], sprite);
        draw_line(media, phrase("upgrade_%s", name).text,
                  (Text){.x = sprite.x,
                         .y = y - 98,
                         .size = 24,
                         .width = OFFER_TEXT_WIDTH,
                         .lines = 2,
                         .colour = is_lit ? GOLD : WHITE});
    }
}

// Under a new wave's number go the hint of its twist or its boss, and the upgrades so far.
static void draw_briefing(const Match *match, const Media *media) {
    const OutingEndless *endless = endless_of(match);
    const Plan *plan = &endless->plan;
    const float y = outing_height(match, media, 250);
    const Phrase key = plan->twist > 0 ? phrase("daily_hint_%d", (int)plan->twist)
                                       : phrase("journey_hint_%d", (int)plan->sky * LEVELS_A_SKY);
    draw_line(media, key.text,
              (Text){.x = OUTING_WIDTH / 2.0F,
                     .y = y + 80,
                     .size = 30,
                     .width = OUTING_WIDTH - 60,
                     .lines = 2,
                     .colour = GOLD});
    float x = OUTING_WIDTH / 2.0F + KEPT_PITCH / 2.0F;
    for (int upgrade = 0; upgrade < BAG_UPGRADES; upgrade++) {
        x -= endless->upgrades[upgrade] > 0 ? KEPT_PITCH / 2.0F : 0;
    }
    for (int upgrade = 0; upgrade < BAG_UPGRADES; upgrade++) {
        if (endless->upgrades[upgrade] > 0) {
            gfx_sprite(media->gfx, upgrade_pictures[upgrade],
                       (Sprite){.x = x, .y = y + 145, .width = KEPT_PITCH - 2});
            x += KEPT_PITCH;
        }
    }
}

static void draw_field(const Match *match, const Media *media, Rect area) {
    const Outing *outing = outing_of(match);
    gfx_push(media->gfx, outing_draw_sky(match, media, area, plan_of(match)->sky));
    if (endless_of(match)->choosing > 0) {
        outing_draw_play(match, media, 0, DROP_TOP);
        draw_offers(match, media);
    } else if (outing->phase == ROUND_READY) {
        journey_draw_play(match, media);
        outing_draw_banner(match, media,
                           lang_count(&media->lang, "estrellitas.wave", outing->level).text);
        draw_briefing(match, media);
    } else {
        journey_draw_play(match, media);
        outing_draw_banner(
            match, media,
            tr(media, outing->phase == ROUND_WON ? "estrellitas.hooray" : "estrellitas.oops"));
    }
    gfx_pop(media->gfx);
}

// The score has a capsule of its own, under the hearts, until the end card tells it.
static Hud hud_of(const Match *match, Space window) {
    Hud hud = journey_hud(match, window);
    const Rect lives = hud.list[CAPSULE_LIVES].rect;
    if (outing_of(match)->finished) {
        return hud;
    }
    hud.list[HUD_CAPSULES] = (Readout){.key = "shell.score_word",
                                       .rect = {lives.x, lives.y + lives.h + 4, lives.w + 24, 28},
                                       .value = outing_of(match)->score};
    return hud;
}

static void draw_hud(const Match *match, const Media *media, const Hud *hud) {
    const Rect capsule = hud->list[HUD_CAPSULES].rect;
    journey_draw_hud(match, media, hud);
    if (!hud->list[HUD_CAPSULES].key) {
        return;
    }
    gfx_panel(media->gfx, "shell/pill", capsule, 0, 0x2a0f5080);
    text_draw(media->gfx,
              phrase("🏆 %d", (int)((const EstrellitasView *)match->view)->shown_score).text,
              (Text){.x = rect_centre(capsule).x,
                     .y = rect_centre(capsule).y,
                     .size = 17,
                     .width = capsule.w - 8,
                     .unchecked = true});
}

static void tick(Match *match, const Media *media) {
    for (const Event *event = match->news.list; event < match->news.list + match->news.count;
         event++) {
        if (event->type == ESTRELLITAS_UPGRADE) {
            outing_add_sparkles(match, (Point){fixed_to_float(event->x), OUTING_BAG_Y}, 24);
            match_sound(match, media, "estrellitas/gift", (SoundPlay){0});
        }
    }
    counter_roll(&((EstrellitasView *)match->view)->shown_score, outing_of(match)->score);
    journey_view_tick(match, media);
}

const ModeView outing_endless_view = {.tune = "estrellitas/endless",
                                      .tick = tick,
                                      .draw_field = draw_field,
                                      .hud = hud_of,
                                      .draw_hud = draw_hud};

// The pictures that stand for a task, a twist, a gift or an upgrade, for those who cannot read.
#include "games/selva/view/mission_view.h"

const char *gift_picture(int32_t gift) {
    static const char *const pictures[GIFT_KINDS] = {[GIFT_HEART] = "selva/heart",
                                                     [GIFT_CLOCK] = "selva/clock",
                                                     [GIFT_FEAST] = "selva/party-mango3",
                                                     [GIFT_CALM] = "selva/turtle-1"};
    return pictures[gift];
}

const char *upgrade_picture(int32_t upgrade) {
    static const char *const pictures[UPGRADE_KINDS] = {
        [UPGRADE_POUCH] = "selva/ammo",   [UPGRADE_RELOAD] = "selva/gust",
        [UPGRADE_WIDE] = "selva/sight",   [UPGRADE_SPRAY] = "selva/drop",
        [UPGRADE_HEARTS] = "selva/heart", [UPGRADE_SLOW] = "selva/turtle-1",
        [UPGRADE_TIME] = "selva/clock",   [UPGRADE_GIFTS] = "selva/rare-0",
        [UPGRADE_STRONG] = "selva/paw",   [UPGRADE_OWL] = "selva/owl-rise",
        [UPGRADE_GOLD] = "selva/medal",   [UPGRADE_PARDON] = "selva/shield"};
    return pictures[upgrade];
}

// The second is below the first, and to its right.
static void draw_two(Gfx *gfx, const char *first, const char *second, Point at, float size) {
    gfx_sprite(gfx, first,
               (Sprite){.x = at.x - 0.16F * size, .y = at.y - 0.16F * size, .width = 0.68F * size});
    gfx_sprite(gfx, second,
               (Sprite){.x = at.x + 0.22F * size,
                        .y = at.y + 0.22F * size,
                        .width = 0.54F * size,
                        .flip = true});
}

void mission_draw_task(Gfx *gfx, const Brief *brief, int32_t species, Point at, float size) {
    const char *animal = species_picture(species, 0);
    const Sprite whole = {.x = at.x, .y = at.y, .width = size};
    const Sprite inside = {.x = at.x, .y = at.y + size / 12, .width = 0.6F * size};
    const Sprite badge = {
        .x = at.x - 0.34F * size, .y = at.y - 0.32F * size, .width = 0.46F * size};
    switch (brief->task) {
    case TASK_CAGES:
    case TASK_NETS:
        gfx_sprite(gfx, animal, inside);
        gfx_sprite(gfx, brief->task == TASK_CAGES ? "selva/cage" : "selva/net", whole);
        break;
    case TASK_FIRE:
        gfx_sprite(gfx, "selva/fire-0", (Sprite){.x = at.x, .y = at.y, .width = 0.85F * size});
        gfx_sprite(gfx, "selva/drop", (Sprite){.x = badge.x, .y = badge.y, .width = 0.3F * size});
        break;
    case TASK_MACHINE:
        gfx_sprite(gfx, phrase("selva/machine%d", (int)brief->place).text, whole);
        gfx_sprite(gfx, "selva/core",
                   (Sprite){.x = at.x, .y = at.y + 0.18F * size, .width = 0.34F * size});
        break;
    case TASK_ODD:
        gfx_panel(gfx, "shell/pill",
                  rect_around(at.x + 0.24F * size, at.y + 0.24F * size, 0.6F * size, 0.6F * size),
                  0, SUNNY);
        for (int i = 0; i < 4; i++) {
            gfx_sprite(gfx, species_picture(brief->cast[(i == 3) % brief->cast_count].species, 0),
                       (Sprite){.x = at.x + size * (i % 2 ? 0.24F : -0.24F),
                                .y = at.y + size * (i > 1 ? 0.24F : -0.24F),
                                .width = size / 2});
        }
        break;
    case TASK_ORDER:
        text_draw(
            gfx, "123",
            (Text){.x = at.x, .y = at.y, .size = 0.52F * size, .colour = WHITE, .outline = BARK});
        break;
    case TASK_EGGS:
        gfx_sprite(gfx, "selva/egg", whole);
        gfx_sprite(gfx, "selva/crack", whole);
        break;
    case TASK_GUARD:
        gfx_sprite(gfx, "selva/nest",
                   (Sprite){.x = at.x, .y = at.y + size / 5, .width = 0.9F * size});
        gfx_sprite(gfx, "selva/drone", (Sprite){.x = at.x, .y = badge.y, .width = 0.7F * size});
        break;
    case TASK_PAIRS:
        draw_two(gfx, animal, animal, at, size);
        break;
    case TASK_CHOOSE:
        gfx_sprite(gfx, "selva/medal", inside);
        break;
    case TASK_ONE_SHOT:
        draw_two(gfx, animal, "selva/camera", at, size);
        text_draw(gfx, "1",
                  (Text){.x = badge.x,
                         .y = at.y + size / 4,
                         .size = size / 2,
                         .colour = WHITE,
                         .outline = BARK});
        break;
    default:
        gfx_sprite(gfx, animal, whole);
        gfx_sprite(gfx, brief->task == TASK_FEED ? "selva/hungry" : "selva/camera", badge);
    }
}

void mission_draw_twist(Gfx *gfx, int32_t twist, Point at, float size) {
    static const char *const pictures[TWIST_KINDS][2] = {
        [TWIST_DARK] = {"selva/moon", "selva/bat-0"},
        [TWIST_WIND] = {"selva/gust", "selva/ammo"},
        [TWIST_SHIELDS] = {"selva/shield", "selva/clock"},
        [TWIST_SCARCE] = {"selva/ammo", "selva/ammo-empty"},
        [TWIST_SPLASH] = {"selva/puff", "selva/party-coconut"},
        [TWIST_SPLITS] = {"selva/frog-0", "selva/frog-1"},
        [TWIST_FICKLE] = {"selva/hungry", "selva/spare"},
        [TWIST_WILDFIRE] = {"selva/fire-0", "selva/fire-1"},
        [TWIST_MIRROR] = {"selva/mirror", "selva/sight"}};
    draw_two(gfx, pictures[twist][0], pictures[twist][1], at, size);
}

void mission_draw_bystander(Gfx *gfx, int32_t species, Point at, float size) {
    draw_two(gfx, species_picture(species, 0), "selva/spare", at, size);
}

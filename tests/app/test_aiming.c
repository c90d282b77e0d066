// Turned pictures, two mice, light guns, and the ports that tell two pads apart.
#include "games/selva/scenes/scenes.h"
#include "platform/pad_port.h"
#include "support/hands.h"

enum { WIDE = 480, TALL = 300 };

// Where the upright picture's pixel lies in a window of WIDE by TALL.
static Point in_window(Point at, int turns) {
    const Point places[] = {
        at, {WIDE - at.y, at.x}, {WIDE - at.x, TALL - at.y}, {at.y, TALL - at.x}};
    return places[turns];
}

static TickPointer sight(int seat) {
    const TickPointer sent = rig->ctx.play.match->input.pointers[seat];
    return (TickPointer){.x = sent.x - SELVA_POINTER_MARGIN, .y = sent.y - SELVA_POINTER_MARGIN};
}

static void open_turned(int turns, const char *scene) {
    rig_write("config.yaml", phrase("rotation: %d\n", 90 * turns).text);
    rig_open(phrase("--scene %s --seed 1 --window %dx%d", scene, WIDE, TALL).text);
    rig_settle();
}

TEST(a_turned_picture_is_the_upright_one_pixel_for_pixel) {
    for (int turns = 1; turns < 4; turns++) {
        rig_write("config.yaml", "");
        rig_open(phrase("--scene selva-play --seed 1 --window %dx%d", turns % 2 ? TALL : WIDE,
                        turns % 2 ? WIDE : TALL)
                     .text);
        rig_settle();
        app_draw_finished(rig);
        SDL_Surface *upright = SDL_DuplicateSurface(rig->ctx.screen.surface);
        open_turned(turns, "selva-play");
        app_draw_finished(rig);
        const uint32_t *turned = rig->ctx.screen.surface->pixels;
        for (int i = 0; i < WIDE * TALL; i++) {
            const int row = i / upright->w;
            const Point at =
                in_window((Point){(float)(i % upright->w) + 0.5F, (float)row + 0.5F}, turns);
            assert_int_equal(turned[(int)at.y * WIDE + (int)at.x] & 0xffffff,
                             ((uint32_t *)upright->pixels)[i] & 0xffffff);
        }
        SDL_DestroySurface(upright);
    }
}

TEST(a_click_and_a_tap_hit_a_corner_of_selva_at_each_rotation) {
    for (int turns = 0; turns < 8; turns++) {
        open_turned(turns % 4, "selva-play");
        const Space field = selva_field(&(Media){.safe = rig->ctx.screen.safe});
        const Point at =
            in_window((Point){field.x + 780 * field.scale, field.y + 700 * field.scale}, turns % 4);
        if (turns < 4) {
            rig_mouse(true, at);
        } else {
            app_handle(rig, &(SDL_Event){.tfinger = {.type = SDL_EVENT_FINGER_DOWN,
                                                     .x = at.x / WIDE,
                                                     .y = at.y / TALL}});
        }
        rig_ticks(1);
        assert_true(rig->ctx.play.match->input.buttons[0] & BUTTON_PRESS);
        assert_int_equal(sight(0).x, 780);
        assert_int_equal(sight(0).y, 700);
    }
}

static void open_with(const char *sights, const char *flags) {
    rig_open(phrase("%s --lang en --seed 1 --window %dx%d", flags, WIDE, TALL).text);
    rig->ctx.host.tells_mice_apart = true;
    rig->ctx.settings->now.sights = SDL_strcmp(sights, "mice") == 0 ? GUNS_MICE : GUNS_LIGHT;
    settings_changed(rig->ctx.settings);
    rig_settle();
}

static void move(SDL_MouseID id, Point to, Point by) {
    app_handle(rig, &(SDL_Event){.motion = {.type = SDL_EVENT_MOUSE_MOTION,
                                            .which = id,
                                            .x = to.x,
                                            .y = to.y,
                                            .xrel = by.x,
                                            .yrel = by.y}});
}

static void shoot(SDL_MouseID id) {
    SDL_Event event = {.button = {.type = SDL_EVENT_MOUSE_BUTTON_DOWN,
                                  .which = id,
                                  .button = SDL_BUTTON_LEFT,
                                  .down = true}};
    app_handle(rig, &event);
    event.button.type = SDL_EVENT_MOUSE_BUTTON_UP;
    event.button.down = false;
    app_handle(rig, &event);
    rig_ticks(1);
}

TEST(two_mice_have_a_sight_each_and_the_second_joins_with_a_shot) {
    open_with("mice", "--scene selva-play --mode expedition");
    move(7, (Point){0}, (Point){-60, 0});
    move(9, (Point){0}, (Point){60, 30});
    rig_ticks(300);
    assert_int_equal(rig->ctx.play.match->run.facts.seats, 1);
    shoot(9);
    assert_int_equal(rig->ctx.play.match->run.facts.seats, 3);
    rig_ticks(1);
    const int joined_at = sight(1).y;
    shoot(9);
    assert_int_equal(sight(1).y, joined_at);
    assert_int_equal(rig->ctx.play.match->input.buttons[0], 0);
    assert_true(rig->ctx.play.match->input.buttons[1] & BUTTON_PRESS);
    const Space field = selva_field(&(Media){.safe = rig->ctx.screen.safe});
    assert_in_range(sight(1).x - sight(0).x, (int)(119 / field.scale), (int)(121 / field.scale));
    move(11, (Point){0}, (Point){50, 50}); // A third has no seat.
    shoot(11);
    assert_int_equal(rig->ctx.play.match->input.buttons[0] | rig->ctx.play.match->input.buttons[1],
                     0);
}

// Each gun is off by its own amount.
static void point_gun(SDL_MouseID id, float x, float y) {
    const float scale = id == 7 ? 0.8F : 0.9F;
    move(id, (Point){(0.05F + x * scale) * WIDE, (0.1F + y * scale) * TALL}, (Point){0});
}

TEST(calibration_gives_each_light_gun_its_seat_and_its_aim) {
    open_with("guns", "--scene service-calibration");
    point_gun(7, 0.5F, 0.5F); // It moves first, but the other shoots first.
    for (SDL_MouseID id = 9; id >= 7; id -= 2) {
        point_gun(id, 0.15F, 0.15F);
        shoot(id);
        shoot(id); // A double shot is not taken for the second target.
        point_gun(id, 0.85F, 0.85F);
        shoot(id);
    }
    assert_contains(rig_notice(), "calibrated");
    assert_contains(rig_read("config.yaml"), "gun2:\n  left: 170\n");
    point_gun(9, 0.25F, 0.5F);
    point_gun(7, 1, 0);
    const Pointer *guns = &rig->ctx.input.pointers[GUN_POINTER];
    assert_true(hypotf(guns[0].at.x - WIDE / 4.0F, guns[0].at.y - TALL / 2.0F) < 1);
    assert_true(hypotf(guns[1].at.x - WIDE, guns[1].at.y) < 1);
}

static void assert_port(const char *device, const char *expected) {
    char port[96];
    pad_port_find(rig_home, device, port, sizeof port);
    assert_string_equal(port, expected);
}

TEST(a_pad_is_known_by_its_socket_whichever_driver_reaches_it) {
    static const char *const files[][2] = {
        {"input/event4/device/phys", "usb-0000:00:14.0-1/input0\n"},
        {"hidraw/hidraw0/device/uevent", "DRIVER=sony\nHID_ID=0003:0000054C:000005C4\nHID_PHYS=usb-"
                                         "0000:00:14.0-2/input3\nHID_UNIQ=\n"},
        {"hidraw/hidraw1/device/uevent",
         "HID_ID=0005:0000054C:000005C4\nHID_PHYS=00:11:22:33:44:55\nHID_UNIQ=aa:bb:cc:dd:ee:01\n"},
    };
    for (int i = 0; i < COUNT_OF(files); i++) {
        platform_make_folder(phrase("%s/%.*s", rig_home,
                                    (int)(SDL_strrchr(files[i][0], '/') - files[i][0]), files[i][0])
                                 .text);
        rig_write(files[i][0], files[i][1]);
    }
    assert_port("/dev/input/event4", "usb-0000:00:14.0-1/input0");
    assert_port("/dev/hidraw0", "usb-0000:00:14.0-2/input3");
    assert_port("/dev/hidraw1", "aa:bb:cc:dd:ee:01");
    assert_port("/dev/hidraw2", "/dev/hidraw2");
    assert_port(NULL, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_turned_picture_is_the_upright_one_pixel_for_pixel),
        RIG_TEST(a_click_and_a_tap_hit_a_corner_of_selva_at_each_rotation),
        RIG_TEST(two_mice_have_a_sight_each_and_the_second_joins_with_a_shot),
        RIG_TEST(calibration_gives_each_light_gun_its_seat_and_its_aim),
        RIG_TEST(a_pad_is_known_by_its_socket_whichever_driver_reaches_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include "engine/input/guns.h"

const char *const gun_kind_names[] = {"one", "mice", "guns", NULL};

void guns_set_up(Guns *guns, GunKind kind, const GunCalibration calibrations[GUN_SEATS]) {
    if (kind != guns->kind ||
        SDL_memcmp(calibrations, guns->calibrations, sizeof guns->calibrations) != 0) {
        *guns = (Guns){.kind = kind, .calibrations = {calibrations[0], calibrations[1]}};
    }
}

// SDL's number for a device changes from one start to the next.
void guns_name_device(SDL_MouseID id, GunCalibration *calibration) {
    const char *name = SDL_GetMouseNameForID(id);
    SDL_MouseID *all = SDL_GetMice(NULL);
    int place = 1;
    for (const SDL_MouseID *other = all; name && other && *other; other++) {
        const char *other_name = SDL_GetMouseNameForID(*other);
        place += *other < id && other_name && SDL_strcmp(name, other_name) == 0;
    }
    SDL_free(all);
    char start[64];
    SDL_utf8strlcpy(start, name ? name : "", sizeof start);
    SDL_zeroa(calibration->device);
    if (start[0]) {
        SDL_snprintf(calibration->device, sizeof calibration->device, "%s %d", start, place);
    }
}

// A new device takes the seat that it was calibrated for, or else the first that is free.
static int seat_of(Guns *guns, SDL_MouseID id) {
    for (int seat = 0; seat < GUN_SEATS; seat++) {
        if (guns->seats[seat].id == id) {
            return seat;
        }
    }
    GunCalibration own;
    guns_name_device(id, &own);
    int seat = own.device[0] && SDL_strcmp(own.device, guns->calibrations[1].device) == 0;
    const bool is_known =
        seat == 1 || (own.device[0] && SDL_strcmp(own.device, guns->calibrations[0].device) == 0);
    if (guns->seats[seat].id && !is_known) {
        seat = 1;
    }
    if (guns->seats[seat].id && !is_known) {
        return -1;
    }
    guns->seats[seat] = (Gun){.id = id, .reported = {0.5F, 0.5F}};
    return seat;
}

static void move(const Guns *guns, Gun *gun, const SDL_MouseMotionEvent *motion,
                 const Screen *screen) {
    const float scale =
        screen->window ? SDL_GetWindowPixelDensity(screen->window) : screen->density;
    const Point share = {scale / (float)screen->window_size.x,
                         scale / (float)screen->window_size.y};
    Point to = {motion->x * share.x, motion->y * share.y};
    // A mouse lies on the table, and has not been turned with the monitor.
    if (guns->kind == GUNS_MICE) {
        const Point step = point_turned((Point){motion->xrel, motion->yrel}, screen->quarter_turns);
        to = (Point){gun->reported.x + step.x * share.x, gun->reported.y + step.y * share.y};
    }
    gun->reported = (Point){clamp(to.x, 0, 1), clamp(to.y, 0, 1)};
}

int guns_handle(Guns *guns, const SDL_Event *event, const Screen *screen) {
    if (event->type == SDL_EVENT_MOUSE_REMOVED) {
        for (int seat = 0; seat < GUN_SEATS; seat++) {
            if (guns->seats[seat].id == event->mdevice.which) {
                guns->seats[seat].id = 0;
                guns->seats[seat].trigger = false;
                return seat;
            }
        }
        return -1;
    }
    const bool is_motion = event->type == SDL_EVENT_MOUSE_MOTION;
    const int seat = seat_of(guns, is_motion ? event->motion.which : event->button.which);
    if (seat >= 0 && is_motion) {
        move(guns, &guns->seats[seat], &event->motion, screen);
    } else if (seat >= 0 && event->button.button == SDL_BUTTON_LEFT) {
        guns->seats[seat].trigger = event->button.down;
    }
    return seat;
}

static float corrected(float reported, int32_t near, int32_t far) {
    const float along =
        near == far ? 0.5F : (reported * GUN_RANGE - (float)near) / (float)(far - near);
    return clamp((GUN_NEAR + along * (GUN_FAR - GUN_NEAR)) / GUN_RANGE, 0, 1);
}

Point guns_aim(const Guns *guns, int seat) {
    const GunCalibration *seen = &guns->calibrations[seat];
    const Point reported = guns->seats[seat].reported;
    if (guns->kind != GUNS_LIGHT) {
        return reported;
    }
    return (Point){corrected(reported.x, seen->left, seen->right),
                   corrected(reported.y, seen->top, seen->bottom)};
}

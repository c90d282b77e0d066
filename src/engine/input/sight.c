#include "engine/input/sight.h"

#include "engine/motion.h"

// Field units per tick. Keys start slowly, for fine aim, and gather speed.
static const float TOP_SPEED = 15;
static const float FIRST_SPEED = 5;
static const float STROKE_ACROSS = 960; // Field units for a stroke of 1.

enum { RUN_UP_TICKS = 14 };

static Point step_of(Sight *sight, unsigned held, Point stick) {
    const Point keys = {(float)buttons_direction(held),
                        (float)(!!(held & BUTTON_DOWN) - !!(held & BUTTON_UP))};
    const float tilt = hypotf(stick.x, stick.y);
    const float length = hypotf(keys.x, keys.y);
    sight->steering_ticks = length > 0 ? sight->steering_ticks + 1 : 0;
    if (tilt == 0 && length == 0) {
        return (Point){0};
    }
    const Point way = tilt > 0 ? stick : keys;
    const float speed = tilt > 0 ? TOP_SPEED * fminf(tilt, 1 / tilt)
                                 : mix(FIRST_SPEED, TOP_SPEED,
                                       progress((float)sight->steering_ticks, 1, RUN_UP_TICKS)) /
                                       length;
    return (Point){way.x * speed, way.y * speed};
}

void sight_steer(Sight *sight, const Input *input, int seat, bool alone, Rect range) {
    const Pad *seated = pads_seated(&input->pads, seat);
    const Pad own = seated ? *seated : (Pad){0};
    const Point stroke = alone ? input->stroke : own.stroke;
    Point step = step_of(sight, alone ? input->held.solo : input->held.buttons[seat],
                         alone ? input->stick : own.stick);
    step = (Point){step.x + stroke.x * STROKE_ACROSS, step.y + stroke.y * STROKE_ACROSS};
    if (step.x != 0 || step.y != 0) {
        sight->at = (Point){clamp(sight->at.x + step.x, range.x, range.x + range.w),
                            clamp(sight->at.y + step.y, range.y, range.y + range.h)};
    }
}

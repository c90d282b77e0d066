#include "net/couch_wire.h"

uint32_t read_below(Reader *frame, uint32_t limit) {
    const uint32_t number = read_unsigned(frame);
    frame->failed |= number >= limit;
    return frame->failed ? 0 : number;
}

void touch_write(Writer *frame, const PhoneTouch *touch) {
    write_unsigned(frame, touch->face);
    write_unsigned(frame, touch->held);
    write_unsigned(frame, touch->x);
    write_unsigned(frame, touch->y);
}

PhoneTouch touch_read(Reader *frame) {
    PhoneTouch touch = {.face = read_below(frame, PHONE_FACES + 1)};
    touch.held = read_below(frame, 1U << PHONE_BUTTONS);
    touch.x = read_below(frame, PHONE_STROKES);
    touch.y = read_below(frame, PHONE_STROKES);
    return touch;
}

void phone_report_write(Writer *frame, const PhoneReport *report) {
    write_unsigned(frame, report->id);
    write_unsigned(frame, report->visit);
    touch_write(frame, &report->touch);
    for (int button = 0; button < PHONE_BUTTONS; button++) {
        write_unsigned(frame, report->presses[button]);
    }
}

PhoneReport phone_report_read(Reader *frame) {
    PhoneReport report = {.id = read_below(frame, INT32_MAX)};
    report.visit = read_unsigned(frame);
    report.touch = touch_read(frame);
    for (int button = 0; button < PHONE_BUTTONS; button++) {
        report.presses[button] = (uint8_t)read_below(frame, UINT8_MAX + 1);
    }
    return report;
}

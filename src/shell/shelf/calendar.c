// The calendar in which each daily challenge that is played to its end leaves a stamp. There are no
// streaks, so a day that is missed costs nothing.
#include "engine/motion.h"
#include "shell/play/challenge.h"
#include "shell/progress/progress.h"
#include "shell/widgets/style.h"

enum { WEEKDAYS = 7, MONTHS = 12, WIDTH = 380, HEIGHT = 400, MOST_STAMPS_SHOWN = 3 };
static const Rect DAYS = {22, 100, 336, 234}; // Room for six weeks.

typedef struct Calendar {
    int months_back;
} Calendar;

// A month written as 202701, counted from the year 0.
static int month_number(int32_t month) {
    return month / 100 * MONTHS + month % 100 - 1;
}

static int months_on_record(const Context *ctx) {
    const int32_t now = challenge_date(0) / 100;
    int32_t first = now;
    for (int i = 0; i < ctx->records->all.lists[RECORD_MONTH].count; i++) {
        const MonthRecord *record = record_set_at(&ctx->records->all, RECORD_MONTH, i);
        first = int_min(first, record->month);
    }
    return month_number(now) - month_number(first);
}

static Next tick(void *self, Context *ctx) {
    Calendar *calendar = self;
    const Space space = ctx->ui->space = dialog_space(ctx, WIDTH, HEIGHT);
    const bool closed = dialog_closed(ctx, space);
    const int most_back = months_on_record(ctx);
    for (int way = -1; way <= 1 && most_back > 0; way += 2) {
        const Rect arrow =
            rect_around(WIDTH / 2.0F + 140 * (float)way, HEIGHT - 38, CHIP_SIZE, CHIP_SIZE);
        if (dialog_button(ctx, arrow, way < 0 ? "◀" : "▶", &icon_skin)) {
            calendar->months_back = int_clamp(calendar->months_back - way, 0, most_back);
        }
    }
    return closed ? CLOSE : STAY;
}

static Rect cell_rect(int cell) {
    const int week = cell / WEEKDAYS;
    const float width = DAYS.w / WEEKDAYS;
    const float height = DAYS.h / 6;
    return (Rect){DAYS.x + width * (float)(cell % WEEKDAYS) + 2, DAYS.y + height * (float)week,
                  width - 4, height - 3};
}

// Returns how many games have stamped it.
static int draw_day(Context *ctx, int32_t date, Rect cell, bool is_today) {
    Gfx *gfx = ctx->gfx;
    const Point at = rect_centre(cell);
    int stamps = 0;
    for (const Game *const *game = ctx->games; *game; game++) {
        stamps += progress_is_stamped(ctx->progress, (*game)->rules->id, date);
    }
    if (is_today) {
        gfx_panel(gfx, "shell/pill", rect_grown(cell, 2), 0, NEON_BLUE);
    }
    gfx_panel(gfx, "shell/pill", cell, 0, stamps > 0 ? 0xd83a9cff : 0x38277aff);
    text_draw(gfx, phrase("%d", (int)date % 100).text,
              (Text){.x = at.x,
                     .y = at.y - (stamps > 0 ? 7.0F : 0),
                     .size = 15,
                     .colour = stamps > 0 || is_today ? WHITE : LILAC});
    const int shown = int_min(stamps, MOST_STAMPS_SHOWN);
    for (int i = 0; i < shown; i++) {
        gfx_sprite(gfx, "shell/star",
                   (Sprite){.x = at.x + 13 * ((float)i - (float)(shown - 1) / 2),
                            .y = at.y + 10,
                            .width = 19,
                            .grow = is_today ? 0.15F * wave(scene_time(ctx), 60) : 0});
    }
    return stamps;
}

static void draw(const void *self, Context *ctx) {
    const Calendar *calendar = self;
    const int32_t today = challenge_date(0);
    const int number = month_number(today / 100) - calendar->months_back;
    const int year = number / MONTHS;
    const int month = number % MONTHS + 1;
    dialog_begin(ctx, dialog_space(ctx, WIDTH, HEIGHT),
                 phrase("%s %d", tr(ctx, phrase("shell.month_%d", month).text), year).text);
    for (int day = 0; day < WEEKDAYS; day++) {
        text_draw(ctx->gfx, tr(ctx, phrase("shell.weekday_%d", day + 1).text),
                  (Text){.x = rect_centre(cell_rect(day)).x,
                         .y = DAYS.y - 16,
                         .size = 14,
                         .colour = NEON_BLUE});
    }
    // SDL's week begins on Sunday, and this one on Monday.
    const int first_cell = (SDL_GetDayOfWeek(year, month, 1) + WEEKDAYS - 1) % WEEKDAYS;
    int stamps = 0;
    for (int day = 1; day <= SDL_GetDaysInMonth(year, month); day++) {
        const int32_t date = year * 10000 + month * 100 + day;
        stamps += draw_day(ctx, date, cell_rect(first_cell + day - 1), date == today);
    }
    text_draw(ctx->gfx,
              stamps > 0 ? lang_count(&ctx->lang, "shell.stamps", stamps).text
                         : tr(ctx, "shell.calendar_note"),
              (Text){.x = WIDTH / 2.0F,
                     .y = HEIGHT - 38,
                     .size = 16,
                     .width = 224,
                     .lines = 2,
                     .colour = GOLD});
    gfx_pop(ctx->gfx);
}

const SceneType calendar_scene = {
    .name = "calendar", .size = sizeof(Calendar), .overlay = true, .tick = tick, .draw = draw};

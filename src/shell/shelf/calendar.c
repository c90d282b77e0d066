// The calendar in which each daily challenge that is played to its end leaves a stamp. There are no
// streaks, so a day that is missed costs nothing.
#include "engine/motion.h"
#include "shell/play/challenge.h"
#include "shell/progress/progress.h"
#include "shell/widgets/dialog.h"

enum { WEEKDAYS = 7, WEEKS = 6, MONTHS = 12, MOST_STAMPS_SHOWN = 3 };

typedef struct Calendar {
    int months_back;
    int32_t today;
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

static int stamps_on(const Context *ctx, int32_t date) {
    int stamps = 0;
    for (const Game *const *game = ctx->games; *game; game++) {
        stamps += progress_is_stamped(ctx->progress, (*game)->rules->id, date);
    }
    return stamps;
}

// Its item's number is its date.
static void draw_day(const void *self, Context *ctx, const UiNode *node) {
    Gfx *gfx = ctx->gfx;
    const Rect cell = node->rect;
    const Point at = rect_centre(cell);
    const int32_t date = node->item.number;
    const bool is_today = date == ((const Calendar *)self)->today;
    const int stamps = stamps_on(ctx, date);
    if (is_today) {
        gfx_panel(gfx, "shell/pill", rect_grown(cell, 2), 0, NEON_BLUE);
    }
    gfx_panel(gfx, "shell/pill", cell, 0, stamps > 0 ? 0xd83a9cff : 0x38277aff);
    text_draw(gfx, phrase("%d", (int)date % 100).text,
              (Text){.x = at.x,
                     .y = at.y - (stamps > 0 ? 7.0F : 0),
                     .size = 15,
                     .colour = stamps > 0 || is_today ? WHITE : LILAC});
    bool is_assisted = false;
    for (const Game *const *game = ctx->games; *game; game++) {
        is_assisted |= progress_stamp_is_assisted(ctx->progress, (*game)->rules->id, date);
    }
    text_draw(gfx, is_assisted ? ASSIST_MARK : "",
              (Text){.x = cell.x + cell.w - 5, .y = cell.y + 5, .size = 10, .colour = NEON_BLUE});
    const int shown = int_min(stamps, MOST_STAMPS_SHOWN);
    for (int i = 0; i < shown; i++) {
        gfx_sprite(gfx, "shell/star",
                   (Sprite){.x = at.x + 13 * ((float)i - (float)(shown - 1) / 2),
                            .y = at.y + 10,
                            .width = 19,
                            .grow = is_today ? 0.15F * wave(scene_time(ctx), 60) : 0});
    }
}

// Returns how many stamps the month has.
static int declare_days(Context *ctx, int year, int month) {
    static const Skin weekday_skin = {.text = {.size = 14, .colour = NEON_BLUE}};
    Ui *ui = ctx->ui;
    // SDL's week begins on Sunday, and this one on Monday.
    const int first_cell = (SDL_GetDayOfWeek(year, month, 1) + WEEKDAYS - 1) % WEEKDAYS;
    int total = 0;
    ui_open(ui, (UiItem){.flow = UI_ROW, .gap = 4});
    for (int day = 1; day <= WEEKDAYS; day++) {
        ui_picture(ui, (UiItem){.text = tr(ctx, phrase("shell.weekday_%d", day).text),
                                .skin = &weekday_skin,
                                .h = 14});
    }
    ui_close(ui);
    ui_open(ui, (UiItem){.columns = WEEKDAYS, .gap = 4});
    for (int day = 1 - first_cell; day <= WEEKS * WEEKDAYS - first_cell; day++) {
        const int32_t date = year * 10000 + month * 100 + day;
        const bool is_day = day >= 1 && day <= SDL_GetDaysInMonth(year, month);
        const int stamps = is_day ? stamps_on(ctx, date) : 0;
        const Phrase words =
            stamps > 0 ? phrase("%d: %s", day, lang_count(&ctx->lang, "shell.stamps", stamps).text)
                       : (Phrase){0};
        ui_picture(ui, (UiItem){.id = is_day ? "day" : NULL,
                                .number = date,
                                .label = words.text,
                                .draw = is_day ? draw_day : NULL,
                                .h = 34});
        total += stamps;
    }
    ui_close(ui);
    return total;
}

static Next tick(void *self, Context *ctx) {
    Calendar *calendar = self;
    Ui *ui = ctx->ui;
    calendar->today = challenge_date(0);
    const int number = month_number(calendar->today / 100) - calendar->months_back;
    const int most_back = months_on_record(ctx);
    const int year = number / MONTHS;
    const int month = number % MONTHS + 1;
    dialog_open(ctx, 336);
    ui_open(ui, (UiItem){.flow = UI_ROW, .gap = 4});
    if (most_back > 0 &&
        ui_button(ui, (UiItem){NAMED(ctx, "shell.earlier"), .text = "◀", .skin = &icon_skin})) {
        calendar->months_back = int_min(calendar->months_back + 1, most_back);
    }
    dialog_title(ctx, phrase("%s %d", tr(ctx, phrase("shell.month_%d", month).text), year).text);
    if (most_back > 0 &&
        ui_button(ui, (UiItem){NAMED(ctx, "shell.later"), .text = "▶", .skin = &icon_skin})) {
        calendar->months_back = int_max(calendar->months_back - 1, 0);
    }
    const bool is_closed = dialog_cross(ctx);
    ui_close(ui);
    const int stamps = declare_days(ctx, year, month);
    ui_text(ui, (UiItem){.id = "stamps",
                         .label = stamps > 0 ? lang_count(&ctx->lang, "shell.stamps", stamps).text
                                             : tr(ctx, "shell.calendar_note"),
                         .skin = &gold_skin,
                         .h = 18});
    ui_close(ui);
    return is_closed ? CLOSE : STAY;
}

const SceneType calendar_scene = {
    .name = "calendar", .size = sizeof(Calendar), .overlay = true, .tick = tick};

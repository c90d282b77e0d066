// Learns which device is each player's, and where a light gun points: each shoots two targets.
#include "shell/notices.h"
#include "shell/service/service.h"
#include "shell/settings/settings.h"
#include "shell/widgets/sights.h"

enum { TARGETS = 2, PATIENCE = 15 * TICKS_PER_SECOND };
// In thousandths of the window. Shots that are closer than this were not at two corners.
enum { LEAST_APART = 200 };

typedef struct Calibration {
    int seat, target; // Whose turn it is, and at which.
    int waited;       // Ticks since the last shot that counted.
    const char
        *refusal; // The key of the text that says why the latest shot did not count, or NULL.
    SDL_MouseID devices[GUN_SEATS];
    GunCalibration found[GUN_SEATS];
} Calibration;

static int32_t thousandths(float share) {
    return (int32_t)lroundf(share * GUN_RANGE);
}

// Returns NULL, or the key of the reason why the shot does not count.
static const char *take_shot(Calibration *page, const Gun *gun, GunKind kind) {
    GunCalibration *found = &page->found[page->seat];
    const int32_t x = thousandths(gun->reported.x);
    const int32_t y = thousandths(gun->reported.y);
    if (page->seat == 1 && gun->id == page->devices[0]) {
        return "shell.gun_taken";
    }
    if (page->target > 0 && gun->id != page->devices[page->seat]) {
        return "shell.same_gun";
    }
    if (page->target == 0) {
        page->devices[page->seat] = gun->id;
        *found = (GunCalibration){.left = x, .top = y};
        guns_name_device(gun->id, found);
        return NULL;
    }
    found->right = x;
    found->bottom = y;
    const bool are_apart =
        abs(x - found->left) >= LEAST_APART && abs(y - found->top) >= LEAST_APART;
    if (kind == GUNS_MICE) { // A mouse points wherever its sight is.
        found->left = found->top = GUN_NEAR;
        found->right = found->bottom = GUN_FAR;
    }
    return are_apart || kind == GUNS_MICE ? NULL : "shell.cross_moved";
}

// Those who have shot both targets are kept, so that one gun can be calibrated alone.
static Next finish(const Calibration *page, Context *ctx) {
    Options *options = &ctx->settings->now;
    if (page->seat == 0) {
        return CLOSE;
    }
    if (page->seat == GUN_SEATS) {
        options->gun2 = page->found[1];
    } else if (SDL_strcmp(options->gun2.device, page->found[0].device) == 0) {
        options->gun2 = options->gun1;
    }
    options->gun1 = page->found[0];
    // Each device goes straight to its seat, even where the system gives it no name.
    const Guns before = ctx->input.guns;
    if (settings_changed(ctx->settings)) {
        const bool is_swapped = before.seats[0].id != page->devices[0];
        ctx->input.guns.seats[0] = before.seats[is_swapped];
        ctx->input.guns.seats[1] = before.seats[!is_swapped];
        ctx->input.guns.seats[0].trigger = ctx->input.guns.seats[1].trigger = false;
        notice_say(ctx->notices, "shell.calibrated");
    }
    return CLOSE;
}

static void declare(const Calibration *page, Context *ctx) {
    static const Skin player_skin = {.text = {.size = 30, .colour = GOLD}};
    static const Skin task_skin = {.text = {.size = 20}};
    Ui *ui = ctx->ui;
    ui_open_sheet(ui, (UiItem){.w = 300, .gap = 8}, (UiFit){0});
    ui_heading(ui, (UiItem){.id = "title",
                            .label = lang_count(&ctx->lang, "shell.player", page->seat + 1).text,
                            .skin = &player_skin});
    ui_text(ui, (UiItem){.id = "task",
                         .label = tr(ctx, page->refusal ? page->refusal : "shell.shoot_target"),
                         .skin = &task_skin});
    ui_text(ui, (UiItem){NAMED(ctx, "shell.wait_to_finish"), .skin = &line_skin});
    ui_picture(ui, (UiItem){.skin = &bar_skin, .level = 1 - (float)page->waited / PATIENCE});
    ui_close(ui);
}

static Next tick(void *self, Context *ctx) {
    Calibration *page = self;
    const Input *input = &ctx->input;
    ctx->hide_cursor = input->guns.kind == GUNS_LIGHT; // A wrong sight would lead the aim astray.
    for (int i = 0; i < GUN_SEATS && page->seat < GUN_SEATS; i++) {
        if (!input->pointers[GUN_POINTER + i].pressed) {
            continue;
        }
        page->refusal = take_shot(page, &input->guns.seats[i], input->guns.kind);
        audio_play(ctx->audio, page->refusal ? "shell/deny" : "shell/press");
        if (!page->refusal) {
            page->waited = 0;
            page->target = (page->target + 1) % TARGETS;
            page->seat += page->target == 0;
        }
    }
    declare(page, ctx);
    const bool is_over = page->seat == GUN_SEATS || ++page->waited > PATIENCE || back_pressed(ctx);
    return is_over ? finish(page, ctx) : STAY;
}

static void draw(const void *self, Context *ctx) {
    const Calibration *page = self;
    const float share = (float)(page->target == 0 ? GUN_NEAR : GUN_FAR) / GUN_RANGE;
    const Point target = screen_finger(&ctx->screen, share, share);
    gfx_fill(ctx->gfx, ctx->screen.bounds, 0x6a5aa8ff); // A light gun cannot see a dark screen.
    gfx_panel(ctx->gfx, "shell/pill", rect_around(target.x, target.y, 44, 44), 0, WHITE);
    sights_draw_cross(ctx, target, 60, page->seat);
}

const SceneType service_calibration_scene = {.name = "service-calibration",
                                             .size = sizeof(Calibration),
                                             .overlay = true,
                                             .tick = tick,
                                             .draw = draw};

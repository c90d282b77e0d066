// The video page, and the page for a real CRT.
#include "shell/video/video.h"
#include "shell/service/service.h"

static void add_window_rows(Menu *menu, Context *ctx) {
    Options *options = &ctx->settings->now;

    if (ctx->host.can_fullscreen &&
        menu_toggle(menu, "shell.fullscreen", video_is_fullscreen(ctx))) {
        video_toggle_fullscreen(ctx);
    }
    if (!ctx->host.sizes_window) {
        return;
    }
    const int step = menu_stepper(
        menu,
        (UiItem){
            NAMED(ctx, "shell.window"),
            .value =
                phrase("%d × %d", (int)options->window_width, (int)options->window_height).text});
    if (step) {
        video_step_window(ctx, step);
    }
    menu_switch(menu, "shell.vsync", &options->vsync);
}

static Next tick_video(void *self, Context *ctx) {
    Menu *menu = self;
    menu_begin(menu, ctx, (MenuText){.title = tr(ctx, "shell.video"), .slots = SERVICE_SLOTS});
    service_choose_game(menu, ctx);
    const int shader =
        menu_stepper(menu, (UiItem){NAMED(ctx, "shell.shader"), .value = video_shader_name(ctx)});
    const int preset = menu_stepper(
        menu, (UiItem){NAMED(ctx, "shell.shader_preset"), .value = video_preset_name(ctx)});
    if (shader) {
        video_step_shader(ctx, shader);
    } else if (preset) {
        video_step_preset(ctx, preset);
    }
    add_window_rows(menu, ctx);
    menu_switch(menu, "shell.integer_scale", &ctx->settings->now.integer_scale);
    menu_switch(menu, "shell.show_info", &ctx->settings->now.show_info);
    return menu_end(menu);
}

static Next tick_crt(void *self, Context *ctx) {
    Menu *menu = self;
    Options *options = &ctx->settings->now;
    menu_begin(menu, ctx, (MenuText){.title = tr(ctx, "shell.real_crt"), .slots = SERVICE_SLOTS});
    const char *mode = options->display_mode[0] ? options->display_mode : tr(ctx, "shell.desktop");
    const int step =
        ctx->host.sizes_window
            ? menu_stepper(menu, (UiItem){NAMED(ctx, "shell.display_mode"), .value = mode})
            : 0;
    if (step) {
        video_step_mode(ctx, step);
    }
    menu_choice(menu, "shell.aspect", "shell.aspect_", settings_aspect_names, &options->aspect);
    menu_percentage(menu, "shell.overscan_x", &options->overscan_x,
                    (UiRange){.highest = 12, .step = 1});
    menu_percentage(menu, "shell.overscan_y", &options->overscan_y,
                    (UiRange){.highest = 12, .step = 1});
    return menu_end(menu);
}

// A line round the frame shows whether the tube cuts any of it off.
static void draw_crt(const void *self, Context *ctx) {
    const Rect frame = ctx->screen.bounds;
    const Rect edges[] = {{0, 0, frame.w, 2},
                          {0, frame.h - 2, frame.w, 2},
                          {0, 0, 2, frame.h},
                          {frame.w - 2, 0, 2, frame.h}};
    (void)self;
    for (int i = 0; i < COUNT_OF(edges); i++) {
        gfx_fill(ctx->gfx, edges[i], NEON_BLUE);
    }
}

const SceneType service_video_scene = {MENU_SCENE("service-video", tick_video)};
const SceneType service_crt_scene = {.name = "service-crt",
                                     .size = sizeof(Menu),
                                     .overlay = true,
                                     .tick = tick_crt,
                                     .draw_above = draw_crt};

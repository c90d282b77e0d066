// Watches a replay, with pause, speed and seeking; and passes it, or its challenge, on.
#include "engine/data/tuning.h"
#include "engine/motion.h"
#include "shell/mods/rulebook.h"
#include "shell/play/challenge.h"
#include "shell/play/replay_request.h"
#include "shell/replay/timeline.h"
#include "shell/video/video.h"
#include "shell/widgets/style.h"
#include "shell/widgets/toolbar.h"

enum { WIDTH = 380, HEIGHT = 104, JUMP = 5 * TICKS_PER_SECOND, SHOWN_TICKS = 3 * TICKS_PER_SECOND };
enum { QUARTERS = 4, NORMAL_SPEED = 2 };

static const Rect TRACK = {62, 22, 256, 10};
static const struct {
    int quarters; // Quarter ticks of the replay to play on each tick.
    const char *label;
} speeds[] = {{.quarters = 1, .label = "×¼"},  {.quarters = 2, .label = "×½"},
              {.quarters = 4, .label = "×1"},  {.quarters = 8, .label = "×2"},
              {.quarters = 16, .label = "×4"}, {.quarters = 32, .label = "×8"}};

typedef struct Viewer {
    ReplayRequest request;
    Blob file;
    Timeline timeline;
    bool is_stock; // It was played with the stock numbers.
    bool is_ours;  // This arcade would play it with the same numbers.
    int speed;     // An index into `speeds`.
    int owed;      // Quarter ticks of the replay that are due and not yet played.
    bool paused;
    int over_ticks; // Ticks since the replay reached its end.
    float hidden;   // How far the controls have faded, from 0 to 1.
} Viewer;

static Space controls_space(const Context *ctx) {
    const Rect safe = ctx->screen.safe;
    const float scale = fminf(shell_space(ctx).scale, (safe.w - 8) / WIDTH);
    // Every game's action is low down, and where there is room its HUD is spared too.
    const float top = safe.y + (safe.h > 600 * scale ? 62.0F : 4.0F) * scale;
    return (Space){.x = rect_centre(safe).x - WIDTH * scale / 2,
                   .y = top,
                   .scale = scale,
                   .w = WIDTH,
                   .h = HEIGHT};
}

static void enter(void *self, Context *ctx) {
    Viewer *viewer = self;
    if (viewer->request.game) {
        ctx->game = viewer->request.game;
    }
    viewer->file = replay_request_load(ctx, &viewer->request);
    viewer->speed = NORMAL_SPEED;
    ctx->input.idle_ticks = 0;
    timeline_open(&viewer->timeline, ctx->game, blob_bytes(viewer->file));
    viewer->is_stock = tuning_is_stock(ctx->resources, &viewer->timeline.match->run);
    viewer->is_ours = rulebook_is_ours(ctx->rulebooks, &viewer->timeline.match->run);
    timeline_step(&viewer->timeline, ctx);
    audio_music(ctx->audio, phrase("%s/theme", ctx->game->rules->id).text);
}

static void leave(void *self, Context *ctx) {
    (void)ctx;
    Viewer *viewer = self;
    timeline_close(&viewer->timeline);
    blob_free(&viewer->file);
}

static void seek(Viewer *viewer, Context *ctx, int64_t tick) {
    timeline_seek(&viewer->timeline, ctx, SDL_max(1, tick));
}

static void toggle_pause(Viewer *viewer, Context *ctx) {
    const bool over = match_is_over(viewer->timeline.match);
    viewer->paused = !viewer->paused && !over;
    if (over) {
        seek(viewer, ctx, 0);
    }
}

// With the focus on the track, left and right seek and confirm pauses. A pointer can drag it.
static void tick_track(Viewer *viewer, Context *ctx) {
    static const Skin unseen = {.sound = "shell/focus"};
    Input *input = &ctx->input;
    const Match *match = viewer->timeline.match;
    const Rect reach = {TRACK.x - 12, 4, TRACK.w + 24, CHIP_SIZE};
    const bool confirmed = (input->actions & ACTION_CONFIRM) != 0;
    if ((ui_button(ctx->ui, (UiButton){.rect = reach, .label = "track", .skin = &unseen}) &&
         confirmed) ||
        input->actions == ACTION_PAUSE) {
        toggle_pause(viewer, ctx);
    }
    const int way = actions_sideways(input->actions);
    if (way && ctx->ui->focus == 0) {
        seek(viewer, ctx, (int64_t)match->run.tick + (int64_t)way * JUMP);
        input->actions = 0;
    }
    for (const Pointer *pointer = input->pointers; pointer < input->pointers + MAX_POINTERS;
         pointer++) {
        if ((pointer->down || pointer->pressed) && viewer->hidden < 0.5F &&
            rect_contains(reach, space_point_in(ctx->ui->space, pointer->start))) {
            const float share =
                progress(space_point_in(ctx->ui->space, pointer->at).x, TRACK.x, TRACK.w);
            seek(viewer, ctx, lroundf(share * (float)match->replay.ticks));
            viewer->owed = -speeds[viewer->speed].quarters; // It holds still under the finger.
        }
    }
}

static Next tick_buttons(Viewer *viewer, Context *ctx) {
    enum { CLOSING, REWIND, PLAY, FORWARD, SPEED, EXPORT, SHARE, TAKE_UP, BUTTONS };
    const Match *match = viewer->timeline.match;
    const Challenge challenge = challenge_of_run(ctx->game, &match->run, match->replay.score);
    const char *playing = viewer->paused ? "▶" : "⏸";
    const char *const labels[BUTTONS] = {
        "✖", "⏪",   match_is_over(match) ? "↻" : playing, "⏩", speeds[viewer->speed].label, "⬇",
        "🔗", "🕹"};
    // A score is a challenge only where the same numbers would be played.
    const bool withheld[BUTTONS] = {[EXPORT] = !ctx->host.can_share,
                                    [SHARE] = !ctx->host.can_share || !viewer->is_stock,
                                    [TAKE_UP] = !viewer->is_ours};
    int pressed = back_pressed(ctx) ? CLOSING : -1;
    const int missing = withheld[EXPORT] + withheld[SHARE] + withheld[TAKE_UP];
    for (int i = 0, place = 0; i < BUTTONS; place += !withheld[i++]) {
        const Rect rect = {(float)(7 + 23 * missing + 46 * place), 52, CHIP_SIZE, CHIP_SIZE};
        if (!withheld[i] && ui_button(ctx->ui, (UiButton){.rect = rect,
                                                          .label = labels[i],
                                                          .skin = &icon_skin,
                                                          .fade = viewer->hidden})) {
            pressed = i;
        }
    }
    switch (pressed) {
    case CLOSING:
        return go_to(viewer->request.back ? viewer->request.back : &lobby_scene, TRANSITION_FADE);
    case TAKE_UP:
        return challenge_take_up(ctx, challenge);
    case REWIND:
    case FORWARD:
        seek(viewer, ctx, (int64_t)match->run.tick + (pressed == FORWARD ? JUMP : -JUMP));
        break;
    case PLAY:
        toggle_pause(viewer, ctx);
        break;
    case SPEED:
        viewer->speed = (viewer->speed + 1) % COUNT_OF(speeds);
        break;
    case EXPORT:
        replay_export(ctx, &match->replay, blob_bytes(viewer->file));
        break;
    case SHARE:
        challenge_share(ctx, challenge);
        break;
    default:
        break;
    }
    return STAY;
}

static Next tick(void *self, Context *ctx) {
    Viewer *viewer = self;
    Match *match = viewer->timeline.match;
    const Space space = ctx->ui->space = controls_space(ctx);
    tick_track(viewer, ctx);
    const Next next = tick_buttons(viewer, ctx);
    const Rect safe = ctx->screen.safe;
    toolbar_tick(ctx, viewer->hidden > 0.5F ? TOOL_FAINT : 0,
                 safe.h > safe.w ? safe.h - 64 * space.scale
                                 : space.y - safe.y + HEIGHT * space.scale);

    const bool moving = !viewer->paused && !match_is_over(match);
    const bool watched = moving && ctx->input.idle_ticks > SHOWN_TICKS;
    if (watched) { // Watching is not idling.
        ctx->input.idle_ticks = SHOWN_TICKS + 1;
    }
    approach(&viewer->hidden, watched ? 1 : 0, 0.2F);
    audio_pause_music(ctx->audio, viewer->paused);
    match->muted = viewer->speed > NORMAL_SPEED + 1;
    if (match_is_over(match)) { // The view settles even if it was paused on the way here.
        viewer->paused = false;
        viewer->over_ticks++;
        match_show(match, ctx);
        return next;
    }
    viewer->over_ticks = 0;
    if (!viewer->paused) {
        viewer->owed += speeds[viewer->speed].quarters;
    }
    while (viewer->owed >= QUARTERS) {
        timeline_step(&viewer->timeline, ctx);
        viewer->owed -= QUARTERS;
    }
    viewer->owed = int_max(0, viewer->owed);
    return next;
}

static void draw_time(Context *ctx, float x, uint32_t ticks) {
    const int seconds = (int)(ticks / TICKS_PER_SECOND);
    text_draw(ctx->gfx, phrase("%d:%02d", seconds / 60, seconds % 60).text,
              (Text){.x = x, .y = rect_centre(TRACK).y, .size = 15, .width = 48});
}

// With the controls away, something must still say that nobody is playing.
static void draw_reminder(Context *ctx, float shown, float share) {
    Gfx *gfx = ctx->gfx;
    const Space space = shell_space(ctx);
    const Rect rect = rect_around(space.w / 2, space.h - 72, 140, 30);
    gfx_push(gfx, space);
    gfx_fade(gfx, 1 - shown);
    gfx_fill(gfx, (Rect){0, 0, space.w, 5}, colour_alpha(INDIGO, 0.7F));
    gfx_fill(gfx, (Rect){0, 0, space.w * share, 5}, NEON_PINK);
    if (space.h > 1.5F * space.w) { // Only a tall window has a place where words hide nothing.
        gfx_panel(gfx, "shell/chip", rect, 0, colour_alpha(WHITE, 0.8F));
        text_draw(gfx, phrase("👁 %s", tr(ctx, "shell.replay")).text,
                  (Text){.x = space.w / 2, .y = rect_centre(rect).y, .size = 15, .width = 120});
    }
    gfx_pop(gfx);
}

// It hangs under the controls, and stays when they fade.
static void draw_mod_mark(Context *ctx) {
    const Rect rect = rect_around(WIDTH / 2.0F, HEIGHT + 19, 250, 30);
    gfx_push(ctx->gfx, controls_space(ctx));
    gfx_panel(ctx->gfx, "shell/pill", rect, 0, GOLD);
    text_draw(ctx->gfx, phrase("🎨 %s", tr(ctx, "shell.other_rules")).text,
              (Text){.x = WIDTH / 2.0F,
                     .y = rect_centre(rect).y,
                     .size = 15,
                     .width = rect.w - 24,
                     .colour = INDIGO});
    gfx_pop(ctx->gfx);
}

static void draw_result(const Viewer *viewer, Context *ctx) {
    const float shown = ease_out(progress((float)viewer->over_ticks, 20, 16));
    const Space space = shell_space(ctx);
    const Space controls = controls_space(ctx);
    const float under_controls =
        space_point_in(space, (Point){0, controls.y + HEIGHT * controls.scale}).y +
        (viewer->is_stock ? 60.0F : 94.0F);
    const Rect card = rect_around(space.w / 2, fmaxf(space.h / 2, under_controls), 270, 104);
    const int32_t score = viewer->timeline.match->run.status.score;
    gfx_push(ctx->gfx, space);
    gfx_fade(ctx->gfx, 1 - shown);
    gfx_panel(ctx->gfx, "shell/panel", card, 0.1F * (shown - 1), WHITE);
    text_draw(
        ctx->gfx, tr(ctx, "shell.final_score"),
        (Text){.x = space.w / 2, .y = card.y + 30, .size = 17, .width = 230, .colour = LILAC});
    text_draw(ctx->gfx, phrase("🏆 %d", (int)score).text,
              (Text){.x = space.w / 2, .y = card.y + 66, .size = 34, .width = 230, .colour = GOLD});
    gfx_pop(ctx->gfx);
}

static void draw(const void *self, Context *ctx) {
    const Viewer *viewer = self;
    const Match *match = viewer->timeline.match;
    Gfx *gfx = ctx->gfx;
    const float quarters = (float)speeds[viewer->speed].quarters;
    ctx->blend = viewer->paused || ctx->covered || viewer->over_ticks > 0
                     ? 1
                     : fminf(1, ((float)viewer->owed + ctx->blend * quarters) / QUARTERS);
    match->game->view_draw(match, ctx, ctx->screen.bounds);
    video_shade(ctx, false);

    const float length = (float)SDL_max(1, match->replay.ticks);
    const float share = (float)match->run.tick / length;
    const float y = rect_centre(TRACK).y;
    draw_reminder(ctx, viewer->hidden, share);
    if (!viewer->is_stock) {
        draw_mod_mark(ctx);
    }
    if (viewer->over_ticks > 0) {
        draw_result(viewer, ctx);
    }
    gfx_push(gfx, controls_space(ctx));
    gfx_fade(gfx, viewer->hidden);
    gfx_panel(gfx, "shell/panel", (Rect){0, 0, WIDTH, HEIGHT}, 0, colour_alpha(WHITE, 0.94F));
    dialog_draw_bar(ctx, TRACK, share);
    if (viewer->request.marked_tick > 0) {
        text_draw(
            gfx, "🏆",
            (Text){.x = TRACK.x + TRACK.w * fminf(1, (float)viewer->request.marked_tick / length),
                   .y = y - 15,
                   .size = 12});
    }
    gfx_panel(gfx, "shell/pill", rect_around(TRACK.x + mix(5, TRACK.w - 5, share), y, 18, 18),
              0.3F * ctx->ui->widgets[0].glow,
              colour_mix(WHITE, NEON_BLUE, ctx->ui->widgets[0].glow));
    draw_time(ctx, 32, match->run.tick);
    draw_time(ctx, WIDTH - 32, match->replay.ticks);
    gfx_pop(gfx);
}

const SceneType viewer_scene = {.name = "viewer",
                                SCENE_STATE(Viewer, request),
                                .enter = enter,
                                .tick = tick,
                                .draw = draw,
                                .leave = leave};

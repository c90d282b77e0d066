// Watches a replay, with pause, speed and seeking; and passes it, or its challenge, on.
#include "engine/data/tuning.h"
#include "engine/motion.h"
#include "shell/mods/rulebook.h"
#include "shell/play/challenge.h"
#include "shell/play/ghost.h"
#include "shell/play/match_show.h"
#include "shell/play/replay_request.h"
#include "shell/replay/timeline.h"
#include "shell/video/video.h"
#include "shell/widgets/signs.h"
#include "shell/widgets/style.h"
#include "shell/widgets/toolbar.h"

enum { JUMP = 5 * TICKS_PER_SECOND, SHOWN_TICKS = 3 * TICKS_PER_SECOND };
enum { QUARTERS = 4, NORMAL_SPEED = 2 };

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

static Phrase clock_of(uint32_t ticks) {
    const int seconds = (int)(ticks / TICKS_PER_SECOND);
    return phrase("%d:%02d", seconds / 60, seconds % 60);
}

static void draw_track(const void *self, Context *ctx, const UiNode *node) {
    const Viewer *viewer = self;
    const float length = (float)SDL_max(1, viewer->timeline.match->replay.ticks);
    const float y = rect_centre(node->rect).y;
    const Rect track = {node->rect.x, y - 5, node->rect.w, 10};
    dialog_draw_bar(ctx, track, node->item.level);
    if (viewer->request.marked_tick > 0) {
        text_draw(
            ctx->gfx, "🏆",
            (Text){.x = track.x + track.w * fminf(1, (float)viewer->request.marked_tick / length),
                   .y = y - 15,
                   .size = 12});
    }
    gfx_panel(ctx->gfx, "shell/pill",
              rect_around(track.x + mix(5, track.w - 5, node->item.level), y, 18, 18),
              0.3F * node->glow, colour_mix(WHITE, NEON_BLUE, node->glow));
}

// With the focus on the track, left and right seek and confirm pauses. A pointer can drag it.
static void declare_track(Viewer *viewer, Context *ctx) {
    static const Skin time_skin = {.text = {.size = 15}, .w = 50};
    Ui *ui = ctx->ui;
    const Match *match = viewer->timeline.match;
    const int32_t now = (int32_t)match->run.tick;
    const Phrase time = clock_of(match->run.tick);
    ui_open(ui, (UiItem){.flow = UI_ROW});
    ui_heading(ui,
               (UiItem){.id = "title",
                        .label = phrase("%s: %s", tr(ctx, "shell.replay"), match->game->title).text,
                        .text = time.text,
                        .skin = &time_skin});
    const int32_t wanted = ui_slider(
        ui,
        (UiItem){NAMED(ctx, "shell.position"), .value = time.text, .draw = draw_track,
                 .h = CHIP_SIZE},
        now, (UiRange){.highest = (int32_t)match->replay.ticks, .step = JUMP, .is_smooth = true});
    ui_picture(ui, (UiItem){.text = clock_of(match->replay.ticks).text, .skin = &time_skin});
    ui_close(ui);
    const bool is_confirmed =
        ui_has_focus(ui, "position", 0) && (ctx->input.pressed.actions & ACTION_CONFIRM);
    if (is_confirmed || ctx->input.actions == ACTION_PAUSE) {
        toggle_pause(viewer, ctx);
    } else if (wanted != now) {
        seek(viewer, ctx, wanted);
    }
    if (ui->dragged) {
        viewer->owed = -speeds[viewer->speed].quarters; // It holds still under the finger.
    }
}

static bool is_narrow(const Context *ctx) {
    return shell_space(ctx).w < 380;
}

static bool button(Context *ctx, const char *key, const char *icon) {
    return ui_button(ctx->ui, (UiItem){NAMED(ctx, key), .text = icon, .skin = &icon_skin});
}

// A score is a challenge only where the same numbers would be played.
static Next declare_buttons(Viewer *viewer, Context *ctx) {
    const Match *match = viewer->timeline.match;
    const Challenge challenge = challenge_of_run(ctx->game, &match->run, match->replay.score);
    const bool is_over = match_is_over(match);
    const char *playing = viewer->paused ? "▶" : "⏸";
    const char *speed = speeds[viewer->speed].label;
    Next next = STAY;
    ui_open(ctx->ui, (UiItem){.flow = UI_ROW, .gap = 1});
    if (button(ctx, "shell.close", "✖") || back_pressed(ctx)) {
        next = go_to(viewer->request.back ? viewer->request.back : &lobby_scene, TRANSITION_FADE);
        next.is_return = true;
    }
    if (button(ctx, "shell.rewind", "⏪")) {
        seek(viewer, ctx, (int64_t)match->run.tick - JUMP);
    }
    if (ui_button(ctx->ui, (UiItem){.id = "playback",
                                    .label = tr(ctx, viewer->paused || is_over ? "shell.playback"
                                                                               : "shell.pause"),
                                    .text = is_over ? "↻" : playing,
                                    .skin = &icon_skin})) {
        toggle_pause(viewer, ctx);
    }
    if (!is_narrow(ctx) && button(ctx, "shell.forward", "⏩")) {
        seek(viewer, ctx, (int64_t)match->run.tick + JUMP);
    }
    if (ui_button(ctx->ui, (UiItem){NAMED(ctx, "shell.speed"), .text = speed, .value = speed,
                                    .skin = &icon_skin})) {
        viewer->speed = (viewer->speed + 1) % COUNT_OF(speeds);
    }
    if (ctx->host.can_share && button(ctx, "shell.save_replay", "⬇")) {
        replay_export(ctx, &match->replay, blob_bytes(viewer->file));
    }
    if (ctx->host.can_share && viewer->is_stock && button(ctx, "shell.dare", "🔗")) {
        challenge_share(ctx, challenge);
    }
    if (viewer->is_ours && !match_is_level(match) && button(ctx, "shell.take_up", "🕹")) {
        next = challenge_take_up(ctx, challenge);
    }
    Challenge race;
    if (viewer->is_ours && match_is_level(match) && button(ctx, "shell.race_ghost", "👻") &&
        ghost_choose(ctx, blob_bytes(viewer->file), tr(ctx, "shell.ghost"), NULL, &race)) {
        next = challenge_take_up(ctx, race);
    }
    ui_close(ctx->ui);
    return next;
}

static void declare_result(const Viewer *viewer, Context *ctx) {
    static const Skin panel_skin = {.panel = "shell/panel"};
    static const Skin score_skin = {.text = {.size = 34, .colour = GOLD}};
    Ui *ui = ctx->ui;
    ui_open_sheet(ui,
                  (UiItem){.skin = &panel_skin,
                           .w = 270,
                           .padding = {20, 14},
                           .fade = 1 - ease_out(progress((float)viewer->over_ticks, 20, 16))},
                  (UiFit){0});
    ui_heading(ui, (UiItem){NAMED(ctx, "shell.final_score"), .skin = &line_skin});
    ui_text(ui,
            (UiItem){.id = "score",
                     .label = phrase("🏆 %d", (int)viewer->timeline.match->run.status.score).text,
                     .skin = &score_skin});
    ui_close(ui);
}

// Every game's action is low down, so the controls are high up. A mod's mark stays when they fade.
static Next declare(Viewer *viewer, Context *ctx) {
    static const Skin panel_skin = {.panel = "shell/panel", .tint = 0xfffffff0};
    static const Skin mod_skin = {
        .panel = "shell/pill", .tint = GOLD, .text = {.size = 15, .colour = INDIGO}, .padding = 12};
    ui_open_sign(ctx->ui,
                 (UiItem){.skin = &panel_skin,
                          .w = is_narrow(ctx) ? 330 : 372,
                          .padding = {6, 6},
                          .fade = viewer->hidden},
                 UI_TOP);
    declare_track(viewer, ctx);
    const Next next = declare_buttons(viewer, ctx);
    ui_close(ctx->ui);
    if (!viewer->is_stock) {
        sign_declare(ctx,
                     (UiItem){.id = "mod",
                              .label = phrase("🎨 %s", tr(ctx, "shell.other_rules")).text,
                              .skin = &mod_skin},
                     UI_TOP);
    }
    if (viewer->over_ticks > 0) {
        declare_result(viewer, ctx);
    }
    toolbar_tick(ctx, viewer->hidden > 0.5F ? TOOL_FAINT : 0,
                 match_declare_hud(viewer->timeline.match, ctx));
    return next;
}

static Next tick(void *self, Context *ctx) {
    Viewer *viewer = self;
    Match *match = viewer->timeline.match;
    const Next next = declare(viewer, ctx);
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

static void draw(const void *self, Context *ctx) {
    const Viewer *viewer = self;
    const Match *match = viewer->timeline.match;
    const float quarters = (float)speeds[viewer->speed].quarters;
    ctx->blend = viewer->paused || ctx->covered || viewer->over_ticks > 0
                     ? 1
                     : fminf(1, ((float)viewer->owed + ctx->blend * quarters) / QUARTERS);
    match_draw(match, ctx, ctx->screen.bounds);
    video_shade(ctx, false);

    draw_reminder(ctx, viewer->hidden,
                  (float)match->run.tick / (float)SDL_max(1, match->replay.ticks));
}

const SceneType viewer_scene = {.name = "viewer",
                                SCENE_STATE(Viewer, request),
                                .enter = enter,
                                .tick = tick,
                                .draw = draw,
                                .leave = leave};

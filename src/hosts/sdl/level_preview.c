#include "hosts/sdl/level_preview.h"

#include "shell/custom/custom.h"
#include "shell/play/match_show.h"

// So much of a live level is played unseen, so that a change shows at once.
enum { HEAD_START_TICKS = 130 };

typedef struct Preview {
    PreviewRequest request;
    Match *match;
} Preview;

static void start(Preview *preview, Context *ctx) {
    const CustomLevel *level = &ctx->custom->level;
    RunOptions options = custom_level_options(level);
    Match *match = preview->match;
    options.invincible = true;
    match->run.tuning = *level->tuning;
    match_start(match, &options);
    match->role = MATCH_PREVIEW;
    match_show(match, ctx);
    match_seat_bots(match, ALL_SEATS, BOT_IDLE);
    for (int tick = 0; tick < HEAD_START_TICKS && preview->request.is_live; tick++) {
        match_advance(match, ctx);
    }
    match_seat_bots(match, ALL_SEATS, BOT_NOVICE);
}

static void enter(void *self, Context *ctx) {
    Preview *preview = self;
    preview->match = match_create(ctx->game);
    audio_music(ctx->audio, NULL);
    start(preview, ctx);
}

static Next tick(void *self, Context *ctx) {
    Preview *preview = self;
    if (preview->request.is_live && match_is_over(preview->match)) {
        start(preview, ctx);
    } else if (preview->request.is_live) {
        match_advance(preview->match, ctx);
    }
    return STAY;
}

static void draw(const void *self, Context *ctx) {
    const Preview *preview = self;
    gfx_fill(ctx->gfx, ctx->screen.bounds, INDIGO);
    gfx_clip(ctx->gfx, preview->request.place);
    match_draw(preview->match, ctx, preview->request.place);
}

static void leave(void *self, Context *ctx) {
    (void)ctx;
    match_destroy(((Preview *)self)->match);
}

const SceneType level_preview_scene = {.name = "level-preview",
                                       SCENE_STATE(Preview, request),
                                       .gameless = true,
                                       .enter = enter,
                                       .tick = tick,
                                       .draw = draw,
                                       .leave = leave};

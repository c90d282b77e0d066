// The credits screen ("Créditos"), whose words come from data/selva/credits.yaml.
#include "engine/motion.h"
#include "games/selva/scenes/scenes.h"
#include "shell/settings/lock.h"

static const Field credits_schema[] = {
    {TEXT_FIELD(Credits, author)}, {TEXT_FIELD(Credits, repository)}, {0}};

static bool read_credits(const Resources *resources, Credits *credits, Error *error) {
    const bool read =
        resources_bind(resources, "selva/credits.yaml", credits_schema, credits, true, error);
    // The system would open anything, a program included.
    if (credits->repository[0] && SDL_strncasecmp(credits->repository, "https://", 8) != 0) {
        credits->repository[0] = '\0';
        return error_add(error, "selva/credits.yaml: 'repository' must start with https://");
    }
    return read;
}

bool selva_check_credits(const Resources *resources, Error *error) {
    return read_credits(resources, &(Credits){0}, error);
}

Credits selva_read_credits(Context *ctx) {
    Credits credits = {0};
    Error error = {0};
    read_credits(ctx->resources, &credits, &error);
    assets_report(ctx->assets, &error);
    return credits;
}

static void enter(void *self, Context *ctx) {
    *(Credits *)self = selva_read_credits(ctx);
}

static Next tick(void *self, Context *ctx) {
    const Credits *credits = self;
    const Page page = selva_menu_begin(ctx);
    const Rect link =
        rect_around(page.space.w / 2, page.space.h - (page.tall ? 130.0F : 98.0F), 240, 52);
    if (credits->repository[0] && selva_button(ctx, link, tr(ctx, "selva.source"), &selva_skin) &&
        lock_allows(ctx->lock)) {
        platform_open_link(credits->repository);
    }
    return selva_menu_end(ctx, NULL);
}

static void draw(const void *self, Context *ctx) {
    const Credits *credits = self;
    Gfx *gfx = ctx->gfx;
    const float time = scene_time(ctx);
    const Page page = selva_draw_page(ctx, "selva/back-credits");
    const Point middle = {page.space.w / 2, page.tall ? 330 : 218};
    for (int i = 0; i < 16; i++) { // Fireflies.
        const float own = time + 900 * scatter(i, 0);
        gfx_sprite(gfx, "shell/glow",
                   (Sprite){.x = scatter(i, 1) * page.space.w + 24 * wave(own, 520),
                            .y = scatter(i, 2) * page.space.h + 16 * wave(own, 370),
                            .width = 26,
                            .fade = 0.45F + 0.45F * wave(own, 170),
                            .tint = 0xeaff80ff,
                            .additive = true});
    }
    selva_draw_heading(gfx, selva_heading_rect(page), tr(ctx, "selva.credits"));
    gfx_sprite(gfx, "selva/hero-happy",
               (Sprite){.x = middle.x, .y = middle.y - 76 + 4 * wave(time, 130), .width = 124});
    text_draw(gfx, tr(ctx, "selva.made_by"),
              (Text){.x = middle.x,
                     .y = middle.y + 16,
                     .size = 19,
                     .width = 350,
                     .colour = CREAM,
                     .outline = 0x10203cff});
    text_draw(gfx, credits->author,
              (Text){.x = middle.x,
                     .y = middle.y + 58,
                     .size = 42,
                     .width = 350,
                     .colour = SUNNY,
                     .outline = BARK});
    gfx_pop(gfx);
}

const SceneType selva_credits_scene = {.name = "selva-credits",
                                       .size = sizeof(Credits),
                                       .enter = enter,
                                       .tick = tick,
                                       .draw = draw,
                                       .draw_above = selva_draw_cursor};

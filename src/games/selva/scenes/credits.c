// The credits screen ("Créditos"), whose words come from data/selva/credits.yaml.
#include "engine/assets/assets.h"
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

static void draw_guardian(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    const Point at = rect_centre(node->rect);
    gfx_sprite(ctx->gfx, "selva/hero-happy",
               (Sprite){.x = at.x, .y = at.y + 4 * wave(scene_time(ctx), 130), .width = 124});
}

static Next tick(void *self, Context *ctx) {
    static const Skin made_skin = {.text = {.size = 19, .colour = CREAM, .outline = 0x10203cff}};
    static const Skin author_skin = {.text = {.size = 42, .colour = SUNNY, .outline = BARK},
                                     .w = 350};
    const Credits *credits = self;
    Ui *ui = ctx->ui;
    selva_page_begin(ctx, ui_is_wide(ui) ? 6 : 24);
    ui_heading(ui, (UiItem){NAMED(ctx, "selva.credits"), .skin = &selva_heading_skin});
    ui_picture(ui, (UiItem){.draw = draw_guardian, .w = 130, .h = 140});
    ui_text(ui, (UiItem){NAMED(ctx, "selva.made_by"), .skin = &made_skin});
    ui_text(ui, (UiItem){.id = "author", .label = credits->author, .skin = &author_skin});
    if (credits->repository[0] &&
        ui_button(ui, (UiItem){NAMED(ctx, "selva.source"), .skin = &selva_skin}) &&
        lock_allows(ctx->lock)) {
        platform_open_link(credits->repository);
    }
    return selva_page_end(ctx);
}

static void draw(const void *self, Context *ctx) {
    (void)self;
    Gfx *gfx = ctx->gfx;
    const float time = scene_time(ctx);
    const Space page = ui_find(ctx->ui, "page", 0)->space;
    selva_draw_page(ctx, "selva/back-credits");
    gfx_push(gfx, page);
    for (int i = 0; i < 16; i++) { // Fireflies.
        const float own = time + 900 * scatter(i, 0);
        gfx_sprite(gfx, "shell/glow",
                   (Sprite){.x = scatter(i, 1) * page.w + 24 * wave(own, 520),
                            .y = scatter(i, 2) * page.h + 16 * wave(own, 370),
                            .width = 26,
                            .fade = 0.45F + 0.45F * wave(own, 170),
                            .tint = 0xeaff80ff,
                            .additive = true});
    }
    gfx_pop(gfx);
}

const SceneType selva_credits_scene = {.name = "selva-credits",
                                       .size = sizeof(Credits),
                                       .enter = enter,
                                       .tick = tick,
                                       .draw = draw,
                                       .draw_above = selva_draw_cursor};

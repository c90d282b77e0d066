#include "hosts/sdl/mirror.h"

#include "app/node_json.h"
#include "platform/platform.h"

// In play the figures change all the time, so only what is pressed, typed in or announced is told.
static bool is_mirrored(const UiNode *node, bool is_playing) {
    return ui_is_on_show(node) &&
           (!is_playing || node->role >= UI_FIELD || node->layer == UI_ON_SIGN);
}

static Hash hash_of(const Ui *ui, bool is_playing) {
    Hash hash = ui->focus;
    for (const UiNode *node = ui->nodes; node < ui->nodes + ui->count; node++) {
        if (is_mirrored(node, is_playing)) {
            const Rect place = ui_place(node);
            const int32_t is_on = node->role == UI_SWITCH && node->item.level > 0;
            hash =
                hash_add_text(hash_add_text(hash + node->key, node->item.label), node->item.value);
            HASH_FIELDS(&hash, (int32_t)place.x, (int32_t)place.y, (int32_t)place.w,
                        (int32_t)place.h, is_on);
        }
    }
    return hash;
}

static void add_line(Blob *lines, const Json *json) {
    blob_append(lines,
                (Bytes){.data = (const uint8_t *)json->text, .size = SDL_strlen(json->text)});
    blob_append(lines, (Bytes){.data = (const uint8_t *)"\n", .size = 1});
}

void mirror_update(Mirror *mirror, const App *app) {
    const Context *ctx = &app->ctx;
    const Ui *ui = director_ui(&app->director);
    const bool is_playing = ctx->play.running && !director_is_covered(&app->director);
    const bool leads_back = !app_is_at_first_screen(app);
    // Nothing behind the curtain can be pressed, so a screen is told only as it appears.
    const bool is_unseen = app->director.curtain == 1;
    if (is_unseen && mirror->has_told_a_screen) {
        return;
    }
    mirror->has_told_a_screen = !is_unseen && ctx->base != &preload_scene;
    const int screen = is_unseen ? 0 : app->director.screens;
    Hash hash = hash_of(ui, is_playing);
    HASH_FIELDS(&hash, screen, leads_back, is_playing);
    if (hash == mirror->told) {
        return;
    }
    mirror->told = hash;

    Blob lines = {0};
    Json json = {0};
    json_number(&json, "screen", screen);
    json_text(&json, "title", ctx->base->gameless ? "Recreativa" : ctx->game->title);
    json_bool(&json, "playing", is_playing);
    json_bool(&json, "leadsBack", leads_back);
    json_bool(&json, "loading", ctx->base == &preload_scene);
    add_line(&lines, &json);
    for (const UiNode *node = ui->nodes; node < ui->nodes + ui->count; node++) {
        if (is_mirrored(node, is_playing) && !is_unseen) {
            node_json(&json, node);
            json_number(&json, "percent",
                        node->role == UI_SLIDER ? lroundf(100 * node->item.level) : 0);
            json_bool(&json, "focused", node->key == ui->focus);
            add_line(&lines, &json);
        }
    }
    platform_mirror(blob_bytes(lines));
    blob_free(&lines);
}

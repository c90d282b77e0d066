// The half of video.h that chooses each game's shader and preset.
#include "config/binder.h"
#include "engine/assets/assets.h"
#include "engine/data/storage.h"
#include "shell/notices.h"
#include "shell/video/video.h"

// A game's own shader is used only where there is a renderer to run it.
ShaderKind video_shader(Context *ctx) {
    const int32_t chosen = settings_of(ctx->settings, ctx->game)->shader;
    const ShaderKind usual = ctx->screen.renderer ? ctx->game->shader : SHADER_NONE;
    const ShaderKind shader = chosen == SHADER_UNCHOSEN ? usual : (ShaderKind)chosen;
    return ctx->host.runs_shaders ? shader : SHADER_NONE;
}

// The home folder gets a copy of the stock file to edit, and from then on that copy counts.
static const ShaderPresets *presets_for(Context *ctx, ShaderKind shader) {
    ShaderPresets *presets = &ctx->video->presets[shader];
    if (presets->presets_count > 0) {
        return presets;
    }
    const Phrase name = phrase("%s.yaml", shader_names[shader]);
    const Phrase stock = phrase("shell/%s", name.text);
    Error error = {0};
    shader_presets_load(ctx->resources, shader, presets, &error);
    assets_report(ctx->assets, &error);
    if (mod_find(&ctx->resources->mods, stock.text)) {
        return presets;
    }
    const int lock = storage_lock(ctx->storage);
    YamlNode *root = storage_load(ctx->storage, name.text);
    if (root && root->first) {
        error = (Error){0};
        binder_read(root, shader_presets_schema(shader), presets,
                    storage_path(ctx->storage, name.text).text, &error);
        storage_report(ctx->storage, &error);
    } else if (root) {
        storage_write(ctx->storage, name.text, resources_find(ctx->resources, stock.text));
    }
    platform_unlock(lock);
    document_free(root);
    return presets;
}

static char *preset_setting(Context *ctx) {
    GameSettings *game = settings_of(ctx->settings, ctx->game);
    return video_shader(ctx) == SHADER_POSTFX ? game->postfx_preset : game->crtpi_preset;
}

// Returns the preset that the settings name, or else the first.
static const ShaderPreset *chosen_preset(Context *ctx) {
    const ShaderPresets *list = presets_for(ctx, video_shader(ctx));
    int index = list->presets_count - 1;
    while (index > 0 && SDL_strcasecmp(list->presets[index].name, preset_setting(ctx)) != 0) {
        index--;
    }
    return &list->presets[index];
}

// Nobody is told that a renderer lacks shaders unless they have asked for one.
static bool shader_works(Context *ctx) {
    const ShaderKind shader = video_shader(ctx);
    Error error = {0};
    const bool works = shader != SHADER_NONE &&
                       presenter_prepare(&ctx->video->presenter, ctx->gfx, shader, &error);
    if (error.text[0] && (ctx->video->presenter.backend ||
                          settings_of(ctx->settings, ctx->game)->shader != SHADER_UNCHOSEN)) {
        SDL_Log("%s", error.text);
        notice_say(ctx->notices, "shell.shader_failed");
    }
    return works;
}

void video_begin(Context *ctx) {
    const bool shaded = !ctx->base->gameless && shader_works(ctx);
    presenter_begin(&ctx->video->presenter, ctx->gfx, &ctx->screen,
                    shaded ? video_shader(ctx) : SHADER_NONE, shaded ? chosen_preset(ctx) : NULL);
}

void video_shade(Context *ctx, bool aimed_at) {
    presenter_shade(&ctx->video->presenter, ctx->gfx, &ctx->screen, aimed_at);
}

bool video_step_shader(Context *ctx, int step) {
    GameSettings *game = settings_of(ctx->settings, ctx->game);
    if (ctx->host.runs_shaders) {
        game->shader = ((int)video_shader(ctx) + step + SHADER_KINDS) % SHADER_KINDS;
        settings_changed(ctx->settings);
    }
    const bool works = ctx->host.runs_shaders && (game->shader == SHADER_NONE ||
                                                  ctx->screen.avoids_opengl || shader_works(ctx));
    if (!works) {
        notice_say(ctx->notices, "shell.shader_failed");
    }
    return works;
}

void video_step_preset(Context *ctx, int step) {
    if (video_shader(ctx) != SHADER_NONE) {
        const ShaderPresets *list = presets_for(ctx, video_shader(ctx));
        const int index = ((int)(chosen_preset(ctx) - list->presets) + step + list->presets_count) %
                          list->presets_count;
        SDL_strlcpy(preset_setting(ctx), list->presets[index].name, SHADER_PRESET_NAME_SIZE);
        settings_changed(ctx->settings);
    }
}

const char *video_shader_name(Context *ctx) {
    static const char *const names[SHADER_KINDS] = {NULL, "PostFX", "CrtPi"};
    return video_shader(ctx) == SHADER_NONE ? tr(ctx, "shell.none") : names[video_shader(ctx)];
}

const char *video_preset_name(Context *ctx) {
    const char *name = video_shader(ctx) == SHADER_NONE ? "-" : chosen_preset(ctx)->name;
    return lang_text_or(&ctx->lang, phrase("shell.preset_%s", name).text, name);
}

#include "engine/video/presenter.h"

enum { VECTOR_LINES = 360 }; // About as many scanlines as a picture with no pixels of its own gets.

// Keeps a render target at that size, making it anew when the size changes. A size of 0 drops it.
static SDL_Texture *keep_target(SDL_Renderer *renderer, SDL_Texture **texture, SDL_Point size) {
    if (*texture && ((*texture)->w != size.x || (*texture)->h != size.y)) {
        SDL_DestroyTexture(*texture);
        *texture = NULL;
    }
    if (!*texture && size.x > 0) {
        // Where a shader may read or write the texture, its colours must be in the shader's order.
        const SDL_PixelFormat format =
            shader_backend_for(renderer) ? SDL_PIXELFORMAT_RGBA32 : SDL_PIXELFORMAT_XRGB8888;
        *texture = SDL_CreateTexture(renderer, format, SDL_TEXTUREACCESS_TARGET, size.x, size.y);
        SDL_SetTextureBlendMode(*texture, SDL_BLENDMODE_NONE);
    }
    return *texture;
}

void presenter_close(Presenter *presenter) {
    for (int i = 0; i < SHADER_KINDS; i++) {
        if (presenter->shaders[i]) {
            presenter->backend->destroy(presenter->shaders[i]);
        }
    }
    keep_target(NULL, &presenter->game, (SDL_Point){0});
    keep_target(NULL, &presenter->frame, (SDL_Point){0});
    *presenter = (Presenter){0};
}

bool presenter_prepare(Presenter *presenter, Gfx *gfx, ShaderKind shader, Error *error) {
    if (!presenter->tried[shader]) {
        presenter->tried[shader] = true;
        presenter->backend = shader_backend_for(gfx->renderer);
        if (!presenter->backend) {
            return error_add(error, "there are no shaders for the %s renderer",
                             SDL_GetRendererName(gfx->renderer));
        }
        presenter->shaders[shader] =
            presenter->backend->create(gfx->renderer, shader, gfx->assets->resources, error);
    }
    return presenter->shaders[shader] != NULL;
}

void presenter_begin(Presenter *presenter, Gfx *gfx, Screen *screen, ShaderKind shader,
                     const ShaderPreset *preset) {
    SDL_Renderer *renderer = screen->renderer;
    const SDL_Point none = {0};
    keep_target(renderer, &presenter->frame, screen->framed ? screen->size : none);
    keep_target(renderer, &presenter->game, shader != SHADER_NONE ? screen->size : none);
    presenter->shader = presenter->game ? shader : SHADER_NONE;
    presenter->preset = presenter->game ? *preset : (ShaderPreset){0};
    screen->curvature = 0;
    SDL_SetRenderTarget(renderer, presenter->game ? presenter->game : presenter->frame);
    gfx_begin(gfx, screen->density);
}

static void clear(SDL_Renderer *renderer, SDL_Texture *target) {
    SDL_SetRenderTarget(renderer, target);
    SDL_SetRenderClipRect(renderer, NULL);
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
    SDL_RenderClear(renderer);
}

void presenter_shade(Presenter *presenter, Gfx *gfx, Screen *screen, bool aimed_at) {
    if (presenter->shader == SHADER_NONE) {
        return;
    }
    const ShaderPreset *preset = &presenter->preset;
    const float width = (float)screen->size.x;
    const float height = (float)screen->size.y;
    const bool has_canvas = gfx->canvas_place.w > 0;
    const SDL_FRect tube = has_canvas ? gfx->canvas_place : (SDL_FRect){0, 0, width, height};
    const float least_pitch = preset->curvature > 0 ? 3 : 2; // Finer lines shimmer when bent.
    const float lines = has_canvas ? (float)gfx->canvas->h
                                   : height / fmaxf(least_pitch, roundf(height / VECTOR_LINES));

    clear(screen->renderer, presenter->frame);
    presenter->backend->draw(
        presenter->shaders[presenter->shader], screen->renderer, presenter->game,
        (ShaderUniforms){
            .tube = {tube.x / width, tube.y / height, tube.w / width, tube.h / height},
            .width = width,
            .height = height,
            .lines = lines,
            .curvature = fixed_to_float(preset->curvature),
            .scanlines = fixed_to_float(preset->scanlines),
            .mask = fixed_to_float(preset->mask),
            .glow = fixed_to_float(preset->glow),
            .vignette = fixed_to_float(preset->vignette),
            .aberration = fixed_to_float(preset->aberration),
            .brightness = fixed_to_float(preset->brightness),
        });
    presenter->shader = SHADER_NONE;
    screen->tube = tube;
    screen->curvature = aimed_at ? fixed_to_float(preset->curvature) : 0;
}

void presenter_end(Presenter *presenter, const Screen *screen) {
    if (presenter->frame) {
        clear(screen->renderer, NULL);
        SDL_RenderTexture(screen->renderer, presenter->frame, NULL, &screen->place);
    }
    SDL_RenderPresent(screen->renderer);
}

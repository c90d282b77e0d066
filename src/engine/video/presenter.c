#include "engine/video/presenter.h"

#include "engine/software/software.h"
#include "engine/video/frame.h"
#include "engine/video/gpu.h"

enum { VECTOR_LINES = 360 }; // About as many scanlines as a picture with no pixels of its own gets.

void presenter_close(Presenter *presenter, Gfx *gfx) {
    for (int i = 0; i < SHADER_KINDS; i++) {
        if (presenter->shaders[i]) {
            presenter->backend->destroy(presenter->shaders[i]);
        }
    }
    if (gfx) {
        texture_retire(gfx->compositor, presenter->game);
        texture_retire(gfx->compositor, presenter->frame);
    }
    *presenter = (Presenter){0};
}

bool presenter_prepare(Presenter *presenter, Gfx *gfx, ShaderKind shader, Error *error) {
    SDL_Renderer *renderer = gfx->compositor->renderer;
    if (!presenter->tried[shader]) {
        presenter->tried[shader] = true;
        presenter->backend = renderer ? shader_backend_for(renderer) : NULL;
        if (!presenter->backend) {
            return error_add(error, "there are no shaders for the %s renderer",
                             screen_renderer_name(renderer));
        }
        presenter->shaders[shader] =
            presenter->backend->create(renderer, shader, gfx->assets->resources, error);
    }
    return presenter->shaders[shader] != NULL;
}

void presenter_begin(Presenter *presenter, Gfx *gfx, Screen *screen, ShaderKind shader,
                     const ShaderPreset *preset) {
    const SDL_Point none = {0};
    texture_keep_target(gfx->compositor, &presenter->frame, screen->framed ? screen->size : none);
    texture_keep_target(gfx->compositor, &presenter->game,
                        shader != SHADER_NONE ? screen->size : none);
    presenter->shader = presenter->game ? shader : SHADER_NONE;
    presenter->preset = presenter->game ? *preset : (ShaderPreset){0};
    screen->curvature = 0;
    presenter->shaded_stamps = -1;
    presenter->uniforms = (ShaderUniforms){0};
    gfx_begin(gfx, screen->size, screen->density);
}

void presenter_shade(Presenter *presenter, Gfx *gfx, Screen *screen, bool aimed_at) {
    if (presenter->shader == SHADER_NONE || presenter->shaded_stamps >= 0) {
        return;
    }
    const ShaderPreset *preset = &presenter->preset;
    const float width = (float)screen->size.x;
    const float height = (float)screen->size.y;
    const bool has_canvas = gfx->canvas_place.w > 0;
    const SDL_FRect tube = has_canvas ? gfx->canvas_place : (SDL_FRect){0, 0, width, height};
    const float least_pitch = preset->curvature > 0 ? 3 : 2; // Finer lines shimmer when bent.
    const float lines = has_canvas ? (float)gfx->canvas_height
                                   : height / fmaxf(least_pitch, roundf(height / VECTOR_LINES));

    presenter->shaded_stamps = gfx->stamp_count;
    presenter->uniforms = (ShaderUniforms){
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
    };
    screen->tube = tube;
    screen->curvature = aimed_at ? fixed_to_float(preset->curvature) : 0;
}

// The stamp that puts the frame in its place in the window.
static Stamp frame_stamp(const Presenter *presenter, const Screen *screen) {
    const SDL_FRect all = {0, 0, (float)screen->size.x, (float)screen->size.y};
    const Point corner = screen_corner(screen);
    return (Stamp){.texture = presenter->frame,
                   .source = all,
                   .target = {corner.x, corner.y, screen->place.w, screen->place.h},
                   .angle = (float)screen->quarter_turns / 4,
                   .tint = WHITE,
                   .clip = {0, 0, screen->window_size.x, screen->window_size.y},
                   .smooth = all.w != screen->place.w};
}

static bool present_in_software(Presenter *presenter, Compositor *compositor, const Screen *screen,
                                Stamps stamps) {
    const Stamp frame = frame_stamp(presenter, screen);
    if (presenter->frame) {
        compositor->kind->draw(compositor, presenter->frame, stamps);
        stamps = (Stamps){.list = &frame, .count = 1};
    }
    return software_present(compositor, screen->window, screen->surface, stamps,
                            screen->is_exposed);
}

static bool present_on_gpu(Presenter *presenter, Compositor *compositor, const Screen *screen,
                           Stamps stamps) {
    const Stamp frame = frame_stamp(presenter, screen);
    const int shaded = int_max(0, presenter->shaded_stamps);
    const Hash hash = hash_stir(stamps_hash(stamps) ^ stamp_hash(&frame),
                                hash_bytes(&presenter->uniforms, sizeof presenter->uniforms) +
                                    (Hash)shaded * SHADER_KINDS + presenter->shader);
    if (hash == presenter->shown && !screen->is_exposed) {
        return false;
    }
    presenter->shown = hash;
    if (shaded > 0) {
        compositor->kind->draw(compositor, presenter->game,
                               (Stamps){.list = stamps.list, .count = shaded});
        stamps = (Stamps){.list = stamps.list + shaded, .count = stamps.count - shaded};
    }
    gpu_begin(compositor, presenter->frame ? presenter->frame->page : NULL);
    if (shaded > 0) {
        presenter->backend->draw(presenter->shaders[presenter->shader], screen->renderer,
                                 presenter->game->page, presenter->uniforms);
        compositor->counts.draw_calls++;
        compositor->counts.texture_changes++;
    }
    gpu_draw_over(compositor, stamps);
    if (presenter->frame) {
        gpu_begin(compositor, NULL);
        gpu_draw_over(compositor, (Stamps){.list = &frame, .count = 1});
    }
    SDL_RenderPresent(screen->renderer);
    return true;
}

bool presenter_end(Presenter *presenter, Gfx *gfx, Screen *screen) {
    const Stamps stamps = {.list = gfx->stamps, .count = gfx->stamp_count};
    const bool is_changed = (screen->renderer ? present_on_gpu : present_in_software)(
        presenter, gfx->compositor, screen, stamps);
    screen->is_exposed = false;
    return is_changed;
}

// Runs a shader on SDL's `gpu` renderer, from SPIR-V that the build makes. Needs SDL 3.4.
#include "engine/video/shader.h"

#include <crtpi.spv.h>
#include <postfx.spv.h>

typedef struct GpuShader {
    SDL_GPUDevice *device;
    SDL_GPUShader *code;
    SDL_GPURenderState *state;
} GpuShader;

static void destroy(void *shader) {
    GpuShader *gpu = shader;
    SDL_DestroyGPURenderState(gpu->state);
    SDL_ReleaseGPUShader(gpu->device, gpu->code);
    free(gpu);
}

static void *create(SDL_Renderer *renderer, ShaderKind kind, const Resources *resources,
                    Error *error) {
    (void)resources;
    const SDL_GPUShaderCreateInfo code = {
        .code = (const Uint8 *)(kind == SHADER_POSTFX ? postfx_spirv : crtpi_spirv),
        .code_size = kind == SHADER_POSTFX ? sizeof postfx_spirv : sizeof crtpi_spirv,
        .entrypoint = "main",
        .format = SDL_GPU_SHADERFORMAT_SPIRV,
        .stage = SDL_GPU_SHADERSTAGE_FRAGMENT,
        .num_samplers = 1,
        .num_uniform_buffers = 1,
    };
    GpuShader *gpu = NEW(GpuShader);
    gpu->device = SDL_GetGPURendererDevice(renderer);
    if (SDL_GetGPUShaderFormats(gpu->device) & SDL_GPU_SHADERFORMAT_SPIRV) {
        gpu->code = SDL_CreateGPUShader(gpu->device, &code);
    } else {
        SDL_SetError("the device does not take SPIR-V");
    }
    if (gpu->code) {
        gpu->state = SDL_CreateGPURenderState(
            renderer, &(SDL_GPURenderStateCreateInfo){.fragment_shader = gpu->code});
    }
    if (!gpu->state) {
        error_add(error, "the %s shader did not load: %s", shader_names[kind], SDL_GetError());
        destroy(gpu);
        return NULL;
    }
    return gpu;
}

static void draw(void *shader, SDL_Renderer *renderer, SDL_Texture *picture,
                 ShaderUniforms uniforms) {
    const GpuShader *gpu = shader;
    SDL_SetGPURenderStateFragmentUniforms(gpu->state, 0, &uniforms, sizeof uniforms);
    SDL_SetGPURenderState(renderer, gpu->state);
    SDL_RenderTexture(renderer, picture, NULL, NULL);
    SDL_SetGPURenderState(renderer, NULL);
}

const ShaderBackend shader_gpu_backend = {
    .renderers = "gpu", .create = create, .draw = draw, .destroy = destroy};

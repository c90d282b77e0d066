// A shader's presets, as postfx.yaml and crtpi.yaml give them.
#pragma once

#include "engine/video/shader.h"

enum { SHADER_PRESET_NAME_SIZE = 24 };

typedef struct ShaderPreset {
    char name[SHADER_PRESET_NAME_SIZE];
    Fixed scanlines, mask, curvature, brightness;
    Fixed glow, vignette, aberration; // PostFX only.
} ShaderPreset;

typedef struct ShaderPresets {
    int32_t version;
    ShaderPreset presets[16];
    int32_t presets_count;
} ShaderPresets;

const Field *shader_presets_schema(ShaderKind kind);

// The pack's, with any mod laid over them. Whatever the error, there is at least one.
bool shader_presets_load(const Resources *resources, ShaderKind kind, ShaderPresets *presets,
                         Error *error);

// A shader's presets, as postfx.yaml and crtpi.yaml give them.
#pragma once

#include "engine/video/shader.h"

enum { SHADER_PRESET_NAME_SIZE = 24 };

typedef struct ShaderPreset {
    char name[SHADER_PRESET_NAME_SIZE];
    Fixed scanlines, mask;            // From 0 to 1.
    Fixed curvature;                  // From 0 (flat) to 0.25.
    Fixed brightness;                 // From 0.5 to 2; 1 is unchanged.
    Fixed glow, vignette, aberration; // From 0 to 1. Only PostFX has these.
} ShaderPreset;

typedef struct ShaderPresets {
    int32_t version;
    ShaderPreset presets[16];
    int32_t presets_count;
} ShaderPresets;

const Field *shader_presets_schema(ShaderKind kind);

// Loads the pack's presets, with any mod laid over them. Even on error there is at least one.
bool shader_presets_load(const Resources *resources, ShaderKind kind, ShaderPresets *presets,
                         Error *error);

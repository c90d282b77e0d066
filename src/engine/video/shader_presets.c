#include "engine/video/shader_presets.h"

#include "engine/assets/lang.h"

// Only PostFX has this many fields at the start of the schema. CrtPi's schema is the rest.
enum { POSTFX_ONLY = 3 };
static const Field preset_schema[] = {
    {FIXED_FIELD(ShaderPreset, glow, 0, 1, 0)},
    {FIXED_FIELD(ShaderPreset, vignette, 0, 1, 0)},
    {FIXED_FIELD(ShaderPreset, aberration, 0, 1, 0)},
    {TEXT_FIELD(ShaderPreset, name), .required = true},
    {FIXED_FIELD(ShaderPreset, scanlines, 0, 1, 0)},
    {FIXED_FIELD(ShaderPreset, mask, 0, 1, 0)},
    {FIXED_FIELD(ShaderPreset, curvature, 0, 0.25, 0)},
    {FIXED_FIELD(ShaderPreset, brightness, 0.5, 2, 1)},
    {0},
};

static const Field schemas[SHADER_KINDS][3] = {
    [SHADER_POSTFX] = {{INT_FIELD(ShaderPresets, version, 1, INT32_MAX, 1)},
                       {LIST_FIELD(ShaderPresets, presets, preset_schema, 1)}},
    [SHADER_CRTPI] = {{INT_FIELD(ShaderPresets, version, 1, INT32_MAX, 1)},
                      {LIST_FIELD(ShaderPresets, presets, preset_schema + POSTFX_ONLY, 1)}},
};

const Field *shader_presets_schema(ShaderKind kind) {
    return schemas[kind];
}

bool shader_presets_load(const Resources *resources, ShaderKind kind, ShaderPresets *presets,
                         Error *error) {
    *presets = (ShaderPresets){0};
    schema_reset(schemas[kind], presets);
    return resources_bind(resources, phrase("shell/%s.yaml", shader_names[kind]).text,
                          schemas[kind], presets, true, error);
}

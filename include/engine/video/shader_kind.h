// The CRT shaders that a game can be drawn through.
#pragma once

typedef enum ShaderKind { SHADER_NONE, SHADER_POSTFX, SHADER_CRTPI, SHADER_KINDS } ShaderKind;

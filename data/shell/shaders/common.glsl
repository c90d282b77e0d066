// What both shaders start with. It compiles as GLSL ES 1.00, as GLSL 1.10, and for Vulkan.
#ifdef VULKAN
layout(location = 1) in vec2 place;
layout(location = 0) out vec4 result;
layout(set = 2, binding = 0) uniform sampler2D picture;
layout(set = 3, binding = 0) uniform Uniforms { vec4 u[4]; };
#define texture2D texture
#else
#ifdef GL_ES
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
#endif
varying vec2 place;
uniform sampler2D picture;
uniform vec4 u[4];
#define result gl_FragColor
#endif

#define TUBE u[0]
#define SIZE u[1].xy
#define LINES u[1].z
#define CURVATURE u[1].w
#define SCANLINES u[2].x
#define MASK u[2].y
#define GLOW u[2].z
#define VIGNETTE u[2].w
#define ABERRATION u[3].x
#define BRIGHTNESS u[3].y
#define UPSIDE_DOWN u[3].z

// The picture at a point of the tube, from (0, 0) to (1, 1).
vec3 look(vec2 at) {
  vec2 edge = 0.5 / (TUBE.zw * SIZE);
  return texture2D(picture, TUBE.xy + clamp(at, edge, 1.0 - edge) * TUBE.zw).rgb;
}

// From 0 in the middle of a scanline to 1 between two. Lines too fine to draw cleanly fade out.
float gap(vec2 at) {
  float pixels = TUBE.w * SIZE.y / LINES;
  float wave = 0.5 + 0.5 * cos(6.2831853 * fract(at.y * LINES + 0.5 / pixels));
  float needed = 1.9 + min(CURVATURE * 30.0, 1.0);
  return mix(0.35, wave, smoothstep(needed - 1.2, needed, pixels));
}

vec3 shade(vec2 at, float column);

void main() {
  vec2 here = vec2(place.x, mix(place.y, 1.0 - place.y, UPSIDE_DOWN));
  vec2 centred = (here - TUBE.xy) / TUBE.zw * 2.0 - 1.0;
  vec2 bent = centred * (1.0 + CURVATURE * centred.yx * centred.yx); // As screen.c bends the aim.
  vec2 inside = clamp((1.0 - abs(bent)) * TUBE.zw * SIZE * 0.5 + 0.5, 0.0, 1.0);
  vec3 tube = shade(bent * 0.5 + 0.5, floor(here.x * SIZE.x)) * inside.x * inside.y;
  bool beyond = max(abs(centred.x), abs(centred.y)) > 1.0;
  result = vec4(beyond ? texture2D(picture, here).rgb : tube, 1.0);
}

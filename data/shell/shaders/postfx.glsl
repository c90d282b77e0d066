// PostFX: colour fringes, glow, scanlines, an aperture grille and a vignette.
vec3 shade(vec2 at, float column) {
  vec2 unit = vec2(TUBE.w * SIZE.y / (TUBE.z * SIZE.x), 1.0) / 240.0;
  vec2 fringe = (at - 0.5) * ABERRATION * 0.01;
  vec3 colour = vec3(look(at + fringe).r, look(at).g, look(at - fringe).b);
  colour *= colour;

  vec3 halo = vec3(0.0);
  for (int i = 0; i < 8; i++) {
    float turn = float(i) * 2.39996;
    vec3 near = look(at + vec2(cos(turn), sin(turn)) * unit * (0.8 + 0.32 * float(i)));
    halo += near * near / 8.0;
  }

  // A bright beam is wider, and fills more of the gap.
  float light = dot(colour, vec3(0.3, 0.55, 0.15));
  colour *= (1.0 - SCANLINES * gap(at) * (1.0 - 0.35 * light)) * (1.0 + 0.42 * SCANLINES);
  vec3 stripe = step(abs(mod(column + 0.5, 3.0) - vec3(0.5, 1.5, 2.5)), vec3(0.4));
  colour *= 1.0 + MASK * (stripe - 0.38);
  colour = mix(colour, halo, 0.14 * GLOW) + 0.26 * GLOW * halo * halo;

  vec2 outward = at * 2.0 - 1.0;
  outward *= outward;
  colour *= 1.0 - VIGNETTE * min(0.3 * (outward.x + outward.y) + 0.4 * outward.x * outward.y, 1.0);
  return sqrt(colour) * BRIGHTNESS;
}

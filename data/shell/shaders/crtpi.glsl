// CrtPi: scanlines and a two-colour mask from one sample, for small GPUs.
vec3 shade(vec2 at, float column) {
  vec3 colour = look(at);
  float odd = mod(column, 2.0) * 2.0 - 1.0;
  colour *= 1.0 + 0.3 * SCANLINES - SCANLINES * gap(at) * (0.8 - 0.3 * colour);
  return colour * (1.0 + MASK * odd * vec3(0.2, -0.14, 0.2)) * BRIGHTNESS;
}

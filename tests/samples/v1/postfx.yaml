version: 1
presets:
  - {name: arcade, scanlines: 0.6}
  - {name: salón, scanlines: 0.7, mask: 0.4, glow: 0.7, vignette: 0.8, aberration: 0.7, curvature: 0.09, brightness: 1.04}

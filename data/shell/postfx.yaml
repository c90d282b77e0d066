# PostFX's presets. Edit them or add your own, then reset the arcade (F10).
# Each value is from 0 to 1, but curvature is at most 0.25 and brightness is from 0.5 to 2.
version: 1
presets:
  - {name: arcade, scanlines: 0.6, mask: 0.25, glow: 0.45, vignette: 0.45, aberration: 0.25, curvature: 0.035}
  - {name: soft, scanlines: 0.3, mask: 0.1, glow: 0.35, vignette: 0.25, aberration: 0.1}
  - {name: vintage, scanlines: 0.75, mask: 0.4, glow: 0.7, vignette: 0.85, aberration: 0.45, curvature: 0.09, brightness: 1.04}
  - {name: neon, scanlines: 0.2, glow: 1, vignette: 0.55, aberration: 0.3}

version: 1
presets:
  - {name: soft, scanlines: 0.22}
  - {name: fino, scanlines: 0.5, mask: 0.3, curvature: 0.06, brightness: 1.1}

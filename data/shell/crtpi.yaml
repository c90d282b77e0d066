# CrtPi's presets. Edit them or add your own, then reset the arcade (F10).
# Each value is from 0 to 1, but curvature is at most 0.25 and brightness is from 0.5 to 2.
version: 1
presets:
  - {name: soft, scanlines: 0.22}
  - {name: arcade, scanlines: 0.55, mask: 0.45}
  - {name: curved, scanlines: 0.5, mask: 0.3, curvature: 0.06}

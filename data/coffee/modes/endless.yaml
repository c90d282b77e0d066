# `endless`. A wave's size is its menace: a small balloon is 1, and each larger size is twice the last.
items:
  coffee: {odds: 0}        # Only bosses drop it, or good players would never run out.
  clock: {odds: 0.004}
rooms: {warning_time: 0.85, boss_shot_speed: 150, revive_time: 1.6}
endless:
  boss_every: 4            # Waves.
  first_menace: 14
  menace_step: 2           # More with each wave.
  pair_menace: 2           # With two players.
  first_tempo: 1.15
  tempo_step: 0.055
  first_boss_health: 0.5   # As a share of what it has in the story,
  boss_health_step: 0.06   # and this much more for each boss that has been beaten.
  patience: 40             # Seconds, after which a wave keeps being reinforced.
  gift_odds: 0.3           # That a wave begins with a weapon.
  starts_with: []          # For trying upgrades out, such as [{upgrade: quick}].
  # Each wave takes one of its scenery's settings. Rows 0 to 3 stay clear, as the balloons come in there.
  settings:
    - scenery: 1
      pieces:
        - {kind: awning, column: 0, row: 8, width: 5}
        - {kind: awning, column: 15, row: 8, width: 5}
    - scenery: 1
      pieces:
        - {kind: block, column: 8, row: 6, width: 4}
        - {kind: crate, column: 6, row: 6, width: 2}
        - {kind: crate, column: 12, row: 6, width: 2}
    - scenery: 1
      pieces:
        - {kind: awning, column: 7, row: 8, width: 6}
        - {kind: crate, column: 0, row: 5, width: 4}
        - {kind: crate, column: 16, row: 5, width: 4}
    - scenery: 1
      pieces:
        - {kind: crate, column: 3, row: 6, width: 4}
        - {kind: crate, column: 13, row: 6, width: 4}
    - scenery: 2
      gusts: 44
    - scenery: 2
      gusts: 36
      pieces:
        - {kind: block, column: 0, row: 5, width: 4}
        - {kind: block, column: 16, row: 5, width: 4}
    - scenery: 2
      gusts: 30
      pieces:
        - {kind: block, column: 4, row: 7, width: 2}
        - {kind: block, column: 14, row: 7, width: 2}
        - {kind: crate, column: 8, row: 5, width: 4}
    - scenery: 3
      pieces:
        - {kind: ice, column: 3, width: 14}
    - scenery: 3
      rain_clouds: 2
    - scenery: 3
      pieces:
        - {kind: block, column: 0, row: 5, width: 3}
        - {kind: block, column: 3, row: 7, width: 3}
        - {kind: ice, column: 12, width: 8}
    - scenery: 3
      rain_clouds: 1
      pieces:
        - {kind: crate, column: 8, row: 6, width: 4}
        - {kind: ice, column: 0, width: 5}
        - {kind: ice, column: 15, width: 5}
    - scenery: 4
      pieces:
        - {kind: belt-left, column: 0, width: 9}
        - {kind: belt-right, column: 11, width: 9}
    - scenery: 4
      pieces:
        - {kind: vent, column: 3}
        - {kind: late-vent, column: 7}
        - {kind: late-vent, column: 12}
        - {kind: vent, column: 16}
    - scenery: 4
      pieces:
        - {kind: block, column: 9, row: 5, width: 2}
        - {kind: vent, column: 2}
        - {kind: late-vent, column: 17}
        - {kind: belt-right, column: 4, width: 5}
        - {kind: belt-left, column: 11, width: 5}

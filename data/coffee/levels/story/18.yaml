# Nubarrón is armoured beneath and soft at the cheeks, and his hail leaves one gap, to be reached
# over ice.
level:
  feature: boss
  tempo: 1
  par: 70
  time_limit: 300
  boss: 3
  setting:
    scenery: 3
    pieces:
      - {kind: ice, column: 0, width: 4}
      - {kind: ice, column: 16, width: 4}

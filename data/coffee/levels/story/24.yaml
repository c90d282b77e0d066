# The Baron, in three phases that each borrow from an earlier boss, over belts that pull toward the
# middle.
level:
  feature: boss
  tempo: 1.15
  par: 160
  time_limit: 300
  boss: 4
  setting:
    scenery: 4
    pieces:
      - {kind: belt-right, column: 0, width: 4}
      - {kind: belt-left, column: 16, width: 4}
# He gives less notice than the others, his shots are faster, and the sleep that they bring is deeper.
rooms: {warning_time: 0.85, boss_shot_speed: 150, revive_time: 2.5}

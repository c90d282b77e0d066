# The party's rounds, in order. `seconds` is a round's length. `goal` is what one side must reach with
# four players, and `pair_goal` with two. `pace` is the players' speed and `speed` that of what they
# play with, in 960ths of the field's width a second. `gap` is in seconds.
rounds:
  # Pop: the gap is between balloons.
  - {seconds: 25, pace: 300, speed: 130, gap: 1.4}
  # Volley: the speed is that of the first hit of a rally.
  - {seconds: 30, pace: 270, speed: 270}
  # Pass: a fuse burns for one gap to two.
  - {seconds: 32, pace: 300, gap: 3}
  # Dodge: the gap is between bombs.
  - {seconds: 25, goal: 10, pair_goal: 5, pace: 240, gap: 0.9}
  # Carry.
  - {seconds: 35, goal: 3, pair_goal: 4, pace: 270}
  # Push: the speed is that of a charge, and the gap is between tentacles.
  - {seconds: 32, pace: 340, speed: 630, gap: 1.9}
  # Fill: the pot sets off again after each gap.
  - {seconds: 22, pace: 300, speed: 220, gap: 2.2}
  # Freeze: the light rests for the gap.
  - {seconds: 30, goal: 16, pair_goal: 5, pace: 250, gap: 1.4}

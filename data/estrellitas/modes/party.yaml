# The party's rounds, in order. `seconds` is a round's length. `goal` is what one side must reach with
# four players, and `pair_goal` with two. `pace` is the players' speed and `speed` that of what they
# play with, in 960ths of the field's width a second. `gap` is in seconds.
rounds:
  # Bump: the speed is the star's greatest, sideways.
  - {seconds: 32, pace: 490, speed: 330}
  # Deliver: the gap is between stars and clouds.
  - {seconds: 30, pace: 480, speed: 210, gap: 0.2}
  # Steal: the gap is between new stars.
  - {seconds: 25, pace: 240, gap: 0.7}
  # Stretch: the gap is between stars and clouds.
  - {seconds: 25, pace: 420, speed: 210, gap: 0.35}
  # Score: the gap is between stars.
  - {seconds: 28, goal: 31, pair_goal: 15, pace: 370, speed: 145, gap: 0.5}
  # Tilt: the speed is how hard the star is pulled downhill.
  - {seconds: 35, goal: 12, pair_goal: 12, pace: 440, speed: 240}
  # Climb: a cloud is gone for the gap.
  - {seconds: 30, pace: 400, gap: 1.1}
  # Hide.
  - {seconds: 32, pace: 760}

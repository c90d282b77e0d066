# The party's rounds, in order. `seconds` is a round's length. `goal` is what one side must reach with
# four players, and `pair_goal` with two. `pace` is the players' speed and `speed` that of what they
# play with, in 960ths of the field's width a second. `gap` is in seconds.
rounds:
  # Paint: the gap is between fireflies.
  - {seconds: 20, speed: 240, gap: 4}
  # Kick: the speed is that of a kick, and the gap is between shots.
  - {seconds: 30, speed: 270, gap: 0.5}
  # Wait: a mango gains a point in each gap.
  - {seconds: 25, gap: 0.35}
  # Find.
  - {seconds: 28}
  # Trap: the pace is the butterfly's, and the gap is between nets.
  - {seconds: 28, goal: 17, pair_goal: 20, pace: 320, gap: 2.55}
  # Juggle: the speed is the bubbles' fastest fall, and the gap is between new ones.
  - {seconds: 30, goal: 32, pair_goal: 20, speed: 170, gap: 1.5}
  # Follow: the gap is how long the bushes first take to change places.
  - {seconds: 31, gap: 0.6}
  # Lure: the speed is the fishes', and the gap is between new ones.
  - {seconds: 28, speed: 190, gap: 0.4}

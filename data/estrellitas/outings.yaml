# What `journey` and `versus` share. Their field is 640 units wide and 560 high. Times are seconds,
# and speeds are units a second.
outing:
  lives: 3            # In `journey`. Two players share one more.
  bag_speed: 460
  reach: 46           # How near a star must pass, sideways,
  wide_reach: 80      # and with the wide bag.
  power_time: 8       # For which a gift lasts.
  magnet_reach: 260
  pair_count: 1.35    # Multiplies a goal's count of stars for two players.

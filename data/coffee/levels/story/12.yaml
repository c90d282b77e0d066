# Captain Tila shuts his beak while he attacks, so the fight has a rhythm: dodge, then shoot, in the
# wind.
level:
  feature: boss
  tempo: 1
  par: 85
  time_limit: 300
  boss: 2
  setting:
    scenery: 2
    gusts: 30

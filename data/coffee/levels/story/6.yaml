# Queen Tabe teaches the language of bosses: shoot what glows, and leave what is marked in red.
level:
  feature: boss
  tempo: 0.95
  par: 55
  time_limit: 300
  boss: 1
  setting:
    scenery: 1

# Every level that a player makes is laid over this file, and a link holds only how its level differs
# from it. So it must never change, and no mod can change it. A key that it lacks has its schema's
# default. Its own level is what the editor starts with.
mission:
  level: {count: 12, par: 20, time_limit: 60}

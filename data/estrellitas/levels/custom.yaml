# Every level that a player makes is laid over this file, and a link holds only how its level differs
# from it. So it must never change, and no mod can change it. A key that it lacks has its schema's
# default. Its own level is what the editor starts with.
plan: {count: 20, par: 25}
outing: {pair_count: 1.35}
word: "ESTRELLA"

version: 1
levels:
- {game: coffee, mode: story, level: 1, cleared: 2, rating: 3, best_score: 4100}
- {game: coffee, mode: story, level: 2, cleared: 1, rating: 1, best_score: 1250, failures: 1}
- {game: coffee, mode: story, level: 3, failures: 3}
medals:
- {game: coffee, medal: pops, best: 30, earned: true}
- {game: selva, medal: steady, best: 11}
calendar:
- {game: selva, month: 202612, days: 5}

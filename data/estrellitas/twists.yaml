# What `daily` and `endless` share. They read this file in place of outings.yaml, and it takes the
# same keys. Each twist is a plan, and the Nth is named by the strings daily_name_N and daily_hint_N.
twists:
  - {count: 160, pattern: strings, gap: 0.27, fall: 230, cloud_share: 0.5, chain: 8, pair_pace: 1.5,
     pair_count: 1.3}
  - {count: 100, pattern: dare, gap: 0.7, pair_count: 1.2, fall: 220, cloud_share: 0, stride: 200,
     chain: 4, chain_time: 1.8}
  - {goal: colour, count: 44, colour_run: 8, gap: 0.42, fall: 230, cloud_share: 0.07, stride: 200,
     chain: 3}
  - {count: 75, gap: 0.65, fall: 210, cloud_share: 0.08, slip: 0.9, stride: 170, chain: 5,
     pair_pace: 1.2, pair_count: 1.3}
  - {goal: juggle, count: 33, gap: 1.1, fall: 200, cloud_share: 0.3, goal_gap: 0.5, chain: 3}
  - {count: 105, gap: 0.48, fall: 230, cloud_share: 0.1, twin: 1, chain: 5}
  - {count: 90, gap: 0.52, fall: 240, cloud_share: 0.86, band: swap, stride: 220, chain: 5}
  - {count: 80, gap: 0.58, fall: 220, cloud_share: 0.14, puddle_time: 2.5, stride: 220, chain: 5,
     pair_pace: 1.6, pair_count: 1.6}
  - {goal: shooting, count: 36, gap: 1.1, fall: 200, cloud_share: 0.3, shooting_gap: 1.4, chain: 4,
     pair_pace: 1.5, pair_count: 1.5}
  - {count: 80, gap: 0.5, fall: 210, cloud_share: 0.1, flee: 130, chain: 4, chain_time: 1.3,
     pair_count: 1.5}
  - {count: 95, gap: 0.56, fall: 230, cloud_share: 0.1, band: split, stride: 220, chain: 5,
     pair_pace: 1.6, pair_count: 1.6}
  - {count: 95, gap: 0.56, fall: 220, cloud_share: 0.15, lantern: 270, stride: 220, chain: 5,
     pair_pace: 1.6, pair_count: 1.6}

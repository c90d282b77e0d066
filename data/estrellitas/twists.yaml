# What `daily` and `endless` share. They read this file in place of outings.yaml, and it takes the
# same keys. Each twist is a plan, and the Nth is named by the strings daily_name_N and daily_hint_N.
twists:
  - {count: 150, pattern: strings, gap: 0.25, fall: 230, cloud_share: 0.6, chain: 8, chain_time: 1}
  - {count: 100, pattern: dare, gap: 0.55, fall: 210, cloud_share: 0, chain: 4, chain_time: 1.3}
  - {goal: colour, count: 30, colour_run: 6, gap: 0.4, fall: 200, cloud_share: 0.08, chain: 2, chain_time: 4}
  - {count: 70, gap: 0.55, fall: 200, cloud_share: 0.1, slip: 0.9, chain: 4, chain_time: 1.3}
  - {goal: juggle, count: 33, gap: 1.1, fall: 200, cloud_share: 0.3, goal_gap: 0.5, chain: 2, chain_time: 2.3}
  - {count: 90, gap: 0.5, fall: 200, cloud_share: 0.1, twin: true, chain: 4, chain_time: 1.3}
  - {count: 80, gap: 0.5, fall: 200, cloud_share: 0.85, band: swap, chain: 4, chain_time: 1.3}
  - {count: 70, gap: 0.5, fall: 200, cloud_share: 0.18, puddle_time: 3, chain: 4, chain_time: 1.3}
  - {goal: shooting, count: 42, gap: 1.1, fall: 200, cloud_share: 0.3, shooting_gap: 1.4, chain: 3, chain_time: 1.9}
  - {count: 70, gap: 0.5, fall: 200, cloud_share: 0.12, flee: 130, chain: 4, chain_time: 1.3}
  - {count: 80, gap: 0.5, fall: 200, cloud_share: 0.12, band: split, chain: 4, chain_time: 1.3}
  - {count: 80, gap: 0.5, fall: 200, cloud_share: 0.16, lantern: 270, chain: 4, chain_time: 1.3}

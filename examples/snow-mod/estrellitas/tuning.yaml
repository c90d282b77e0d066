# Only what differs from data/estrellitas/tuning.yaml.
duration: 45
slowest_fall: 90
fastest_fall: 150

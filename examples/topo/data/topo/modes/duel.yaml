# What the mode changes in tuning.yaml.
lives: 5

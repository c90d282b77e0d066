pictures:
  - art/bag-happy.svg
  - art/bag-hurt.svg
  - art/bag.svg
  - art/bubble.svg
  - {file: art/button.svg, corner: 40, margin: 12}
  - art/cabinet.svg
  - {file: art/capsule.svg, corner: 22}
  - {file: art/card.svg, corner: 64, margin: 24}
  - art/cloud.svg
  - art/hills.svg
  - art/pad.svg
  - art/shadow.svg
  - art/sky.svg
  - art/sparkle.svg
  - art/speck.svg
  - art/star-blue.svg
  - art/star-gold.svg
  - art/star-pink.svg
  - art/star-yellow.svg
sounds:
  - sounds/catch.yaml
  - sounds/cloud.yaml
  - sounds/lose.yaml
  - sounds/start.yaml
  - sounds/theme.yaml
  - sounds/tick.yaml
  - sounds/win.yaml
languages:
  - lang/ca.yaml
  - lang/en.yaml
  - lang/es.yaml
demos:
  - demos/1.replay
files:
  - tuning.yaml

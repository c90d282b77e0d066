# The groups in which balloons arrive. Each is as likely to come mirrored as not.
#   kind       bouncer (the default) or floater
#   size       1 to 4
#   x, y       its centre, from the top left of the 320-pixel playfield; y is 36 unless given
#   direction  left or right (the default)
#   delay      seconds after the formation begins; give at least one balloon none
formations:

  # Bouncers, a few at a time.
  - name: giant
    balloons:
      - {size: 4, x: 50}
  - name: twins
    balloons:
      - {size: 3, x: 70}
      - {size: 3, x: 250, direction: left}
  - name: parting
    balloons:
      - {size: 3, x: 140, direction: left}
      - {size: 3, x: 180}
  - name: leader
    balloons:
      - {size: 3, x: 60}
      - {size: 2, x: 30, y: 50, delay: 0.4}
  - name: trio
    balloons:
      - {size: 2, x: 100, direction: left}
      - {size: 2, x: 160, y: 24, delay: 0.3}
      - {size: 2, x: 220, delay: 0.6}
  - name: duo-far
    balloons:
      - {size: 3, x: 24}
      - {size: 2, x: 296, y: 60, direction: left, delay: 0.6}

  # Processions, one behind another.
  - name: parade
    balloons:
      - {size: 2, x: 20, y: 60}
      - {size: 2, x: 20, y: 60, delay: 0.35}
      - {size: 2, x: 20, y: 60, delay: 0.7}
      - {size: 2, x: 20, y: 60, delay: 1.05}
  - name: ducklings
    balloons:
      - {size: 3, x: 50, y: 50}
      - {size: 1, x: 20, y: 80, delay: 0.4}
      - {size: 1, x: 20, y: 80, delay: 0.7}
      - {size: 1, x: 20, y: 80, delay: 1}
      - {size: 1, x: 20, y: 80, delay: 1.3}
  - name: stairs
    balloons:
      - {size: 1, x: 30, y: 90}
      - {size: 2, x: 62, y: 70, delay: 0.25}
      - {size: 3, x: 104, y: 46, delay: 0.5}
  - name: caravan
    balloons:
      - {size: 3, x: 24, y: 40}
      - {size: 3, x: 24, y: 40, delay: 0.7}
      - {size: 3, x: 24, y: 40, delay: 1.4}
  - name: follow-the-giant
    balloons:
      - {size: 4, x: 60}
      - {size: 2, x: 16, y: 70, delay: 0.6}
      - {size: 2, x: 16, y: 70, delay: 1.2}

  # Floaters.
  - name: kite
    balloons:
      - {kind: floater, size: 4, x: 90}
  - name: gulls
    balloons:
      - {kind: floater, size: 2, x: 40, y: 20}
      - {kind: floater, size: 2, x: 76, y: 30, delay: 0.2}
      - {kind: floater, size: 2, x: 112, y: 40, delay: 0.4}
      - {kind: floater, size: 2, x: 148, y: 50, delay: 0.6}
  - name: scissors
    balloons:
      - {kind: floater, size: 3, x: 40}
      - {kind: floater, size: 3, x: 280, direction: left}
  - name: sails
    balloons:
      - {kind: floater, size: 3, x: 110, y: 30, direction: left}
      - {kind: floater, size: 3, x: 160, y: 30, delay: 0.5}
      - {kind: floater, size: 2, x: 210, y: 50, delay: 1}
  - name: arrowhead
    balloons:
      - {kind: floater, size: 3, x: 160, y: 56}
      - {kind: floater, size: 2, x: 128, y: 34, direction: left, delay: 0.3}
      - {kind: floater, size: 2, x: 192, y: 34, delay: 0.3}
  - name: shoal
    balloons:
      - {kind: floater, size: 1, x: 30, y: 20}
      - {kind: floater, size: 1, x: 50, delay: 0.12}
      - {kind: floater, size: 1, x: 70, y: 20, delay: 0.24}
      - {kind: floater, size: 1, x: 90, delay: 0.36}
      - {kind: floater, size: 1, x: 110, y: 20, delay: 0.48}
      - {kind: floater, size: 1, x: 130, delay: 0.6}

  # Pincers, from both walls.
  - name: pincer
    balloons:
      - {size: 3, x: 16, y: 70}
      - {size: 3, x: 304, y: 70, direction: left}
  - name: crossfire
    balloons:
      - {kind: floater, size: 3, x: 20, y: 30}
      - {size: 3, x: 300, y: 40, direction: left}
      - {kind: floater, size: 2, x: 300, y: 80, direction: left, delay: 0.8}
  - name: nutcracker
    balloons:
      - {size: 4, x: 30}
      - {size: 4, x: 290, direction: left}
  - name: zip
    balloons:
      - {size: 2, x: 20, y: 50}
      - {size: 2, x: 300, y: 50, direction: left, delay: 0.4}
      - {size: 2, x: 20, y: 50, delay: 0.8}
      - {size: 2, x: 300, y: 50, direction: left, delay: 1.2}
      - {size: 2, x: 20, y: 50, delay: 1.6}
      - {size: 2, x: 300, y: 50, direction: left, delay: 2}
  - name: bookends
    balloons:
      - {size: 2, x: 16, y: 90}
      - {kind: floater, size: 3, x: 160, y: 24, direction: left, delay: 0.5}
      - {size: 2, x: 304, y: 90, direction: left}

  # Showers of small ones.
  - name: drizzle
    balloons:
      - {size: 1, x: 40, y: 20}
      - {size: 1, x: 80, y: 20, delay: 0.25}
      - {size: 1, x: 120, y: 20, delay: 0.5}
      - {size: 1, x: 160, y: 20, delay: 0.75}
      - {size: 1, x: 200, y: 20, delay: 1}
      - {size: 1, x: 240, y: 20, delay: 1.25}
      - {size: 1, x: 280, y: 20, delay: 1.5}
  - name: hail
    balloons:
      - {size: 2, x: 40, y: 20}
      - {size: 2, x: 100, y: 20, direction: left, delay: 0.9}
      - {size: 2, x: 160, y: 20, delay: 0.3}
      - {size: 2, x: 220, y: 20, direction: left, delay: 1.2}
      - {size: 2, x: 280, y: 20, delay: 0.6}
  - name: fountain
    balloons:
      - {size: 2, x: 170, y: 50}
      - {size: 2, x: 150, y: 50, direction: left}
      - {size: 1, x: 170, y: 50, delay: 0.45}
      - {size: 1, x: 150, y: 50, direction: left, delay: 0.45}
      - {size: 1, x: 170, y: 50, delay: 0.9}
      - {size: 1, x: 150, y: 50, direction: left, delay: 0.9}
      - {size: 1, x: 170, y: 50, delay: 1.35}
      - {size: 1, x: 150, y: 50, direction: left, delay: 1.35}
  - name: confetti
    balloons:
      - {kind: floater, size: 1, x: 30, y: 18}
      - {size: 1, x: 67, y: 35, direction: left, delay: 0.15}
      - {kind: floater, size: 1, x: 104, y: 52, direction: left, delay: 0.3}
      - {size: 1, x: 141, y: 29, delay: 0.45}
      - {kind: floater, size: 1, x: 178, y: 46, direction: left, delay: 0.6}
      - {size: 1, x: 215, y: 23, direction: left, delay: 0.75}
      - {kind: floater, size: 1, x: 252, y: 40, delay: 0.9}
      - {size: 1, x: 289, y: 57, direction: left, delay: 1.05}
  - name: rain-cloud
    balloons:
      - {size: 4, x: 160, y: 28}
      - {size: 1, x: 120, y: 66, direction: left, delay: 0.5}
      - {size: 1, x: 147, y: 66, direction: left, delay: 0.7}
      - {size: 1, x: 174, y: 66, delay: 0.9}
      - {size: 1, x: 201, y: 66, delay: 1.1}

  # Giants.
  - name: boulders
    balloons:
      - {size: 4, x: 60}
      - {size: 4, x: 60, delay: 1.6}
  - name: odd-couple
    balloons:
      - {size: 4, x: 110, direction: left}
      - {kind: floater, size: 4, x: 210}
  - name: escort
    balloons:
      - {size: 4, x: 160}
      - {kind: floater, size: 2, x: 110, y: 40, direction: left, delay: 0.4}
      - {kind: floater, size: 2, x: 210, y: 40, delay: 0.4}
  - name: avalanche
    balloons:
      - {size: 4, x: 40}
      - {size: 3, x: 30, y: 50, delay: 1}
      - {size: 2, x: 20, y: 64, delay: 1.7}
      - {size: 1, x: 14, y: 80, delay: 2.2}
  - name: moons
    balloons:
      - {kind: floater, size: 4, x: 60}
      - {kind: floater, size: 4, x: 260, direction: left, delay: 1}

  # Swarms of floaters.
  - name: lattice
    balloons:
      - {kind: floater, size: 2, x: 40, y: 24, direction: left}
      - {kind: floater, size: 2, x: 88, y: 24, delay: 0.1}
      - {kind: floater, size: 2, x: 136, y: 24, direction: left, delay: 0.2}
      - {kind: floater, size: 2, x: 184, y: 24, delay: 0.3}
      - {kind: floater, size: 2, x: 232, y: 24, direction: left, delay: 0.4}
      - {kind: floater, size: 2, x: 280, y: 24, delay: 0.5}
  - name: bats
    balloons:
      - {kind: floater, size: 2, x: 16, y: 20}
      - {kind: floater, size: 2, x: 16, y: 42, delay: 0.3}
      - {kind: floater, size: 2, x: 16, y: 64, delay: 0.6}
      - {kind: floater, size: 2, x: 304, y: 20, direction: left}
      - {kind: floater, size: 2, x: 304, y: 42, direction: left, delay: 0.3}
      - {kind: floater, size: 2, x: 304, y: 64, direction: left, delay: 0.6}
  - name: diamond
    balloons:
      - {kind: floater, size: 3, x: 160, y: 18}
      - {kind: floater, size: 2, x: 120, y: 44, direction: left, delay: 0.3}
      - {kind: floater, size: 2, x: 200, y: 44, delay: 0.3}
      - {kind: floater, size: 3, x: 160, y: 70, direction: left, delay: 0.6}
  - name: comet
    balloons:
      - {kind: floater, size: 4, x: 90, y: 50}
      - {kind: floater, size: 2, x: 56, y: 26, delay: 0.2}
      - {kind: floater, size: 1, x: 42, y: 21, delay: 0.4}
      - {kind: floater, size: 1, x: 28, y: 16, delay: 0.6}

  # Production lines: steady and even.
  - name: conveyor
    balloons:
      - {size: 3, x: 20, y: 44}
      - {size: 3, x: 20, y: 44, delay: 0.9}
      - {size: 3, x: 20, y: 44, delay: 1.8}
      - {size: 3, x: 20, y: 44, delay: 2.7}
  - name: pistons
    balloons:
      - {size: 3, x: 64, y: 60}
      - {size: 3, x: 128, y: 24, direction: left, delay: 0.5}
      - {size: 3, x: 192, y: 60}
      - {size: 3, x: 256, y: 24, direction: left, delay: 0.5}
  - name: gears
    balloons:
      - {kind: floater, size: 3, x: 100, y: 40, direction: left}
      - {size: 3, x: 160, y: 40, delay: 0.4}
      - {kind: floater, size: 3, x: 220, y: 40, delay: 0.8}
  - name: press
    balloons:
      - {size: 2, x: 30, y: 30}
      - {size: 2, x: 82, y: 30}
      - {size: 2, x: 134, y: 30}
      - {size: 2, x: 186, y: 30, direction: left}
      - {size: 2, x: 238, y: 30, direction: left}
      - {size: 2, x: 290, y: 30, direction: left}

  # The Baron's best.
  - name: top-hat
    balloons:
      - {size: 4, x: 160, y: 28}
      - {kind: floater, size: 3, x: 104, y: 56, direction: left, delay: 0.5}
      - {kind: floater, size: 3, x: 216, y: 56, delay: 0.5}
  - name: moustache
    balloons:
      - {size: 3, x: 130, y: 50, direction: left}
      - {size: 3, x: 190, y: 50}
      - {size: 2, x: 90, y: 40, direction: left, delay: 0.3}
      - {size: 2, x: 230, y: 40, delay: 0.3}
      - {kind: floater, size: 1, x: 64, y: 26, direction: left, delay: 0.6}
      - {kind: floater, size: 1, x: 256, y: 26, delay: 0.6}
  - name: three-kings
    balloons:
      - {size: 4, x: 50}
      - {kind: floater, size: 4, x: 160, y: 30, direction: left, delay: 1.2}
      - {size: 4, x: 270, direction: left, delay: 2.4}
  - name: grand-finale
    balloons:
      - {size: 4, x: 40}
      - {kind: floater, size: 3, x: 280, y: 30, direction: left, delay: 0.6}
      - {size: 2, x: 160, y: 24, direction: left, delay: 1.2}
      - {kind: floater, size: 2, x: 160, y: 24, delay: 1.6}
      - {size: 3, x: 280, y: 50, direction: left, delay: 2.2}

name: Five Hours
briefing: >-
  The last ship out of Vesper has forty passengers aboard and one gun. The fleet is already in orbit, and more
  of it arrives every hour. You cannot win this fight; you can only leave it. Each round takes a fifth off the
  chance that the jump goes wrong, and each round they get another shot. Keep low, keep your hearts, and
  choose your moment.

models:
  - name: Lancer
    chassis: small
    slots: [fixed twin lasers, engines x2]
    temperament: zealot
    crew: [{name: Pilot, dex: 3, piloting: d8}]
  - name: Frigate
    chassis: huge
    slots: [heavy radium cannon, quad lasers, shields x3]
    temperament: zealot
    crew: [{name: Helm, dex: 4}, {name: Gunner, dex: 6}]

player:
  name: Last Bus
  chassis: large
  slots: [bulk drive, fuel tank, large passenger berth x2, quad lasers, shields x2, armor, engines]
  crew:
    - {name: Mrs Adeyemi, dex: 6, mnd: 3, piloting: d10, repair: d4}
    - {name: Conductor, dex: 7, mnd: 2, piloting: d4, repair: d10}
  food: 30
  credits: 1500

sector:
  size: [9, 7]
  systems:
    - {hex: 0304, name: Vesper, note: Burning.}
    - {hex: 0604, name: Matins, port: true, note: They have put out forty beds.}
    - {hex: 0502, name: Lauds, port: true}
    - {hex: 0506, name: Prime, gas_giant: true}
    - {hex: 0705, name: Terce, port: true}
    - {hex: 0802, name: Sext, gas_giant: true}
    - {hex: 0806, name: Compline, port: true}
start: Vesper

encounters:
  - text: '"Is everybody sitting down?"'
    parting: false
    enemies:
      - {model: Lancer, count: 2}
      - {model: Frigate, arrives: 4}
      - {model: Lancer, arrives: 5}
      - {model: Frigate, arrives: 6, count: 3}

goal: {reach: Matins}
bonuses:
  - hull: 24
  - kills: 1

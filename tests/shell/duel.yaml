name: Duel
briefing: One drone is in the way.
rules: classic
player:
  name: Heron
  chassis: large
  slots: [bulk drive, fuel tank, quad lasers, radium cannon, shields]
  crew:
    - {name: Ada, dex: 20, piloting: d12}
    - {name: Bo, dex: 20}
  credits: 1000
sector:
  size: [8, 5]
  systems:
    - {hex: 0203, name: Home, port: true}
    - {hex: 0403, name: Away, port: true}
    - {hex: 0703, name: Far, gas_giant: true}
start: Home
encounters:
  - parting: false
    cards: [AS, KH, QS, JS, AH, KS]
    enemies:
      - {name: Drone, chassis: medium, temperament: zealot, crew: [{name: Timer, dex: 0, robot: true}], cards: [5D, 4D, 3D, 6D]}
goal: {reach: Away}
bonuses: [destroy: Drone]

name: Long Odds
briefing: >-
  The fever at Providence will be past curing in 22 days, and the serum is in your hold. Every jump takes
  about a week, however far it goes, so the safe way round the Gap is too slow. Five hexes on skimmed fuel
  loses its way one time in four, and as often lands two hexes wide. Look at what lies around a target before
  you leap. The 400 credits would buy one clean load, but they were meant for blankets.

player:
  name: Dispensary
  chassis: medium
  slots: [bulk drive, cargo berth, laser cannon]
  crew:
    - {name: Dr Imre, dex: 3, mnd: 4, piloting: d6, repair: d6}
    - {name: Sal, dex: 5, mnd: 1, piloting: d8, repair: d8}
  fuel: none
  food: 40
  credits: 400

sector:
  name: The Gap
  size: [11, 8]
  systems:
    - {hex: 0205, name: Apothecary, port: true, gas_giant: true}
    - {hex: 0202, name: Patience, gas_giant: true, note: The safe way round starts here. It is four jumps.}
    - {hex: 0501, name: Prudence, gas_giant: true}
    - {hex: 0801, name: Thrift, gas_giant: true}
    - {hex: 0704, name: Evens, gas_giant: true, note: "Five hexes out, with other gas giants placed to catch a miss."}
    - {hex: 0702, name: High, gas_giant: true}
    - {hex: 0903, name: Long, gas_giant: true}
    - {hex: 0905, name: Wide, gas_giant: true}
    - {hex: 0706, name: Low, gas_giant: true}
    - {hex: 0708, name: Outsider, gas_giant: true, note: Also five hexes out. A miss here finds nothing but dark.}
    - {hex: 1004, name: Providence, port: true, note: Nine hundred sick.}
start: Apothecary
days: 22

goal: {reach: Providence}
bonuses:
  - credits: 400
  - days: 17

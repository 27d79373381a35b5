name: Breakout
briefing: >-
  Harrow is under embargo, and you have its whole year's harvest in the hold. Two pickets wait above the port.
  Landfall pays on delivery, twelve hexes east, until the harvest spoils on day 45. The north road is free
  fuel and bad company; the south road has ports, and a customs house. Between them is the dark, and you carry
  fuel for two jumps. Read the chart before you go.

models:
  - name: Picket
    chassis: small
    bulkheads: 14
    slots: [fixed twin lasers, twin lasers]
    temperament: interceptor
    crew: [{name: Pilot, dex: 7, mnd: 0, piloting: d6, repair: d4}, {name: Gunner, dex: 7}]
    deck: [AS, KS, JS, QH, 10H, 9D]
    intents:
      - {suits: [spade], name: dives, fires: [all], bonus: {hit: 5}, reach: medium}
      - {suits: [heart], name: weaves, fires: [all], bonus: {ac: 3, hit: 2}}
      - {suits: [diamond], name: lines up, spoiled_by: 8, then: {name: runs in, fires: [all], bonus: {hit: 8, initiative: 13, closer: 1}}}
  - name: Wrecker
    chassis: medium
    bulkheads: 8
    slots: [quad lasers, twin lasers]
    temperament: pirate
    crew: [{name: Skipper, dex: 6}, {name: Hand, dex: 5}]
    deck: [KS, QS, JD, 9D, 10H, 8H]
    intents:
      - {suits: [spade], name: comes alongside, fires: [all], bonus: {hit: 5}, reach: short}
      - {suits: [diamond], name: picks a seam, fires: [quad lasers], bonus: {hit: 6}, spoiled_by: 12}
      - {suits: [heart], name: ducks behind a hulk, fires: [twin lasers], screens: 8}

player:
  name: Kestrel
  chassis: large
  slots: [bulk drive, fuel tank, quad lasers, radium cannon, fixed missiles, armor, shields x3, cargo berth]
  crew:
    - {name: Ines, dex: 6, mnd: 2, piloting: d8, repair: d4}
    - {name: Okoro, dex: 7, mnd: 1, piloting: d4, repair: d6}
    - {name: Tally, dex: 5, mnd: 4, piloting: d4, repair: d8, robot: true}
  food: 30
  credits: 3200

sector:
  name: The Harrow Reach
  size: [14, 8]
  systems:
    - {hex: 0104, name: Harrow, port: true, note: Home. Two pickets hold the sky above it.}
    - {hex: 0207, name: Chaff, note: A dead rock. Nothing to buy and nothing to burn.}
    - {hex: 0402, name: Brine, gas_giant: true, note: "North road. Free fuel, and nobody watching."}
    - {hex: 0405, name: Stile, port: true, markup: 20, note: South road. A quiet port that knows what you are running from.}
    - {hex: 0608, name: Fallow, gas_giant: true, note: "Out of everybody's way, and yours."}
    - {hex: 0702, name: Mull, gas_giant: true, terrain: asteroids, note: North road. Wreckers lie up in the rings and wait for skimmers.}
    - {hex: 0706, name: Tollgate, port: true, note: South road. The customs cutter lets anyone in. It is leaving that she minds.}
    - {hex: 0904, name: Gleaning, terrain: debris, note: An old battlefield. No fuel.}
    - {hex: 1002, name: Cinder, port: true, markup: 50, note: "North road. Miners' prices, but they mend hulls."}
    - {hex: 1005, name: Sheaf, gas_giant: true, note: South road. The last fuel before Landfall.}
    - {hex: 1207, name: Tithe, port: true, note: Well off the road.}
    - {hex: 1304, name: Landfall, port: true, note: Your buyer. The embargo's best pilot has gone ahead to meet you.}
start: Harrow
days: 45

encounters:
  - text: The pickets drop on you as you clear the clouds. Five hours to a safe jump.
    enemies: [{model: Picket, count: 2}]
  - at: Mull
    text: The rings are full of stripped hulls. Two of them have their engines warm.
    enemies: [{model: Wrecker}, {model: Wrecker, hidden: true}]
  - at: Tollgate
    leaving: true
    text: '"Kestrel, heave to. We would like a word about your manifest."'
    enemies:
      - name: Due Diligence
        chassis: large
        slots: [heavy radium cannon, quad lasers, armor, shields x2]
        crew: [{name: Inspector, dex: 5, piloting: d8}, {name: Gunner, dex: 6}]
        bulkheads: 24
        deck: [KS, JS, 10D, 8D, QH, 9H]
        intents:
          - {suits: [spade], name: spot check, fires: [quad lasers], bonus: {hit: 7}, reach: medium}
          - {suits: [heart], name: cites a regulation, fires: [heavy radium cannon], screens: 6}
          - {suits: [diamond], name: opens a file, spoiled_by: 18, then: {name: throws the book, fires: [all], bonus: {hit: 8, closer: 1}}}
  - at: Landfall
    text: One fighter with a red nose sits between you and the dock. She has brought a friend, and sent for two more.
    parting: false
    enemies:
      - name: Red Marrow
        chassis: medium
        slots: [fixed twin lasers, twin lasers, shields x2]
        bulkheads: 12
        veteran: true
        temperament: ace
        crew: [{name: Sabine Roake, dex: 10, piloting: d10}, {name: Backseat, dex: 8}]
        deck: [AS, KS, QH, JH, 10D, 9D]
        intents:
          - {suits: [spade], name: head-on pass, fires: [all], bonus: {hit: 6, damage: 3}, reach: medium}
          - {suits: [heart], name: barrel roll, fires: [twin lasers], bonus: {ac: 4, hit: 4}}
          - {suits: [diamond], name: gets on your tail, spoiled_by: 12, then: {name: empties her guns, fires: [all], bonus: {hit: 9, damage: 3, initiative: 13, closer: 1}}}
        phases:
          - Showing Off
          - name: In Earnest
            intents: [{suits: [heart], name: scissors, fires: [all], bonus: {hit: 6, damage: 2}}]
      - {model: Picket, name: Wingman}
      - {model: Picket, name: Latecomer, temperament: zealot, arrives: 4, count: 2}

goal: {reach: Landfall}
bonuses:
  - hull: 24
  - kills: 7

name: Five Hours
briefing: >-
  The last ship out of Vesper has forty passengers aboard and one gun. The fleet is already in orbit, and more
  of it arrives every hour. You cannot win this fight; you can only leave it. Each round takes a fifth off the
  chance that the jump is scattered, and each round they get another shot. Keep low, give the shields your
  hearts, jam the frigates, and choose your moment.

talents:
  - name: Standing room only
    text: With forty aboard she outruns nobody. -15 in a chase.
    effects: [{stat: outrun, amount: -15}]

models:
  - name: Lancer
    chassis: small
    bulkheads: 8
    slots: [fixed twin lasers, engines x3]
    temperament: zealot
    crew: [{name: Pilot, dex: 8, piloting: d8}]
    deck: [AS, KS, JS, QH, 10H, 9D]
    intents:
      - {suits: [spade], name: close pass, fires: [all], bonus: {hit: 3, dice: 1}, reach: medium}
      - {suits: [heart], name: raking fire, fires: [all]}
      - {suits: [diamond], name: lines up, spoiled_by: 8, then: {name: runs in, fires: [all], bonus: {hit: 6, dice: 1, initiative: 13, closer: 1}}}
  - name: Frigate
    chassis: huge
    slots: [heavy radium cannon, missiles, shields x3]
    temperament: zealot
    crew: [{name: Helm, dex: 4}, {name: Gunner, dex: 6}]
    deck: [QS, 10S, 8S, JD, 9D, 7D]
    intents:
      - {suits: [spade], name: main battery, fires: [heavy radium cannon], bonus: {hit: 6}}
      - {suits: [diamond], name: finds the range, then: {name: full salvo, fires: [all], bonus: {hit: 9}}}

player:
  name: Last Bus
  chassis: large
  slots: [bulk drive, fuel tank, large passenger berth x2, quad lasers, shields x2, armor, engines]
  traits: [Standing room only]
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
      - {model: Frigate, arrives: 3}
      - {model: Lancer, arrives: 5}
      - {model: Frigate, arrives: 6, count: 3}

goal: {reach: Matins}
bonuses:
  - hull: 24
  - kills: 1

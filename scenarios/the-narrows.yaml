name: The Narrows
briefing: >-
  You have the governor's ledger down your shirt and a flier that two good hits will fold in half. Behind you
  are his speeders; ahead, nine miles of canyon and then the border. In the air, the better climber gets the
  better cards, and that is you. Win three lengths on them before the rest catch up. You are only the faster down
  among the rocks, with a seven or lower at the helm. Their nets cannot reach you there, but their carbines can.

talents:
  - name: Down in the weeds
    text: With a 3 to 7 at the helm, +12 in a chase.
    effects: [{stat: outrun, amount: 12, when: [long]}]
  - name: Supercharger
    text: +6 in a chase.
    effects: [{stat: outrun, amount: 6}]

weapons:
  - {name: carbine, to_hit: 1, damage: 1d3, range: medium, text: A rifle clamped to a roll bar.}
  - {name: net gun, to_hit: 10, damage: 1d2+2, range: short, text: Weighted at the corners.}
  - {name: flare gun, to_hit: 3, damage: 1d4, range: medium, text: Meant for signalling.}

models:
  - name: Constable
    chassis: speeder
    slots: [fixed carbine, net gun]
    traits: [Supercharger]
    temperament: zealot
    crew: [{name: Driver, dex: 8, piloting: d6}]
    deck: [QS, 10S, 9H, AD, KD, QD, 6C]
    intents:
      - {suits: [spade, heart], name: fires from above, fires: [carbine]}
      - {suits: [diamond], name: throws a net, fires: [net gun], reach: short}
      - {suits: [club], name: cuts the corner, bonus: {outrun: 4}}

player:
  name: Swift
  chassis: {name: flier, agility: 9}
  slots: [flare gun]
  traits: [Down in the weeds]
  deck: [AS, QS, 6S, 4S, KH, 10H, 7H, 4H, KD, 9D, 6D, 3D, AC, KC, JC, 5S]
  crew:
    - {name: Juno, dex: 6, mnd: 2, piloting: d8, repair: d6}
    - {name: Magpie, dex: 6, mnd: 2, repair: d6, built_in: true}

encounters:
  - text: The canyon closes over you like a book.
    terrain: atmosphere
    parting: false
    enemies:
      - {model: Constable, count: 2}
      - {model: Constable, arrives: 3}
      - {model: Constable, arrives: 6, count: 3}

goal: escape
bonuses:
  - hull: 5
  - rounds: 4

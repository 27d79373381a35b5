name: The Narrows
briefing: >-
  You have the governor's ledger down your shirt and a flier that one good hit will fold in half. Behind you
  are his speeders; ahead, nine miles of canyon and then the border. In the air, the better climber gets the
  better cards, and that is you. Open the throttle, win three lengths on them, and never let a fixed gun get
  above you.

weapons:
  - {name: carbine, to_hit: 1, damage: 1d3, range: medium, text: A rifle clamped to a roll bar.}
  - {name: flare gun, to_hit: 3, damage: 2d6, range: medium, text: Meant for signalling.}

models:
  - name: Constable
    chassis: speeder
    slots: [fixed carbine]
    temperament: zealot
    crew: [{name: Driver, dex: 5, piloting: d6}]

player:
  name: Swift
  chassis: {name: flier, agility: 9}
  slots: [flare gun]
  crew:
    - {name: Juno, dex: 8, mnd: 2, piloting: d8, repair: d6}
    - {name: Magpie, dex: 6, mnd: 2, repair: d6, built_in: true}

encounters:
  - text: The canyon closes over you like a book.
    terrain: atmosphere
    parting: false
    enemies:
      - {model: Constable, count: 2}
      - {model: Constable, arrives: 4}
      - {model: Constable, arrives: 6, count: 3}

goal: escape
bonuses:
  - hull: 5
  - kills: 1

name: Spare Parts
briefing: >-
  The mine took out your guns, your shields, your engines and your sensors, and now the people who laid it have
  come for the rest. Under the soot this is still a frigate, and they are only scavengers. You can mend one thing
  a round, and until the sensors are back their cards stay face down. A diamond at damage control never fails, and
  the Chief patches the hull with each one at the helm. There are not enough for both. Decide what you need first.

models:
  - name: Jackal
    chassis: small
    slots: [twin lasers]
    temperament: zealot
    crew: [{name: Scavenger, dex: 7, piloting: d6}]
    deck: [KS, QS, 10S, JH, 9H, 8D]
    intents:
      - {suits: [spade], name: darts in, fires: [all], bonus: {hit: 4, dice: 1}, reach: medium}
      - {suits: [heart], name: nips, fires: [all], bonus: {hit: 2}}
      - {suits: [diamond], name: sniffs at the wreck, bonus: {ac: -3}}

talents:
  - name: Chief's bench
    text: With a diamond at the helm, the ship regains 5 hull.
    effects: [{stat: mend, amount: 5, when: [diamond]}]

player:
  name: Perseverance
  chassis: huge
  slots: [twin radium cannons, quad lasers, twin lasers, shields x4, armor]
  traits: [Chief's bench]
  faults:
    offline: [shields, engines, sensors]
    damaged: [twin radium cannons, quad lasers]
  crew:
    - {name: Ensign Roe, dex: 6, mnd: 2, piloting: d12, repair: d4}
    - {name: Cook, dex: 7, mnd: 0, piloting: d4, repair: d4}
    - {name: Chief Anand, dex: 5, mnd: 3, piloting: d4, repair: d10}

encounters:
  - text: The lights come back on. You liked it better with them off.
    terrain: debris
    ambushed: player
    parting: false
    enemies:
      - {model: Jackal, count: 2}
      - {model: Jackal, arrives: 2}
      - {model: Jackal, arrives: 3}
      - name: Knacker
        chassis: large
        slots: [quad lasers, twin lasers, shields]
        temperament: zealot
        arrives: 4
        crew: [{name: Mother Gault, dex: 8}, {name: Cutter, dex: 7}]
        bulkheads: 24
        deck: [QS, 10S, JD, 8D, 9H]
        intents:
          - {suits: [spade], name: carves, fires: [quad lasers], bonus: {hit: 5}}
          - {suits: [heart], name: trims, fires: [twin lasers], bonus: {ac: 3}}
          - {suits: [diamond], name: chalks a line, spoiled_by: 18, then: {name: cuts along it, fires: [all], bonus: {hit: 8, closer: 1}}}

goal: destroy
bonuses:
  - hull: 30
  - rounds: 8

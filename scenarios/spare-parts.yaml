name: Spare Parts
briefing: >-
  The mine took out your guns, your shields and your engines, and now the people who laid it have come for the
  rest. Under the soot this is still a frigate, and they are only scavengers. You have three pairs of hands
  and too many things to mend. A diamond brings back an offline system, recharges the shields, and gives the
  Chief time to patch the hull. Decide what you need first.

models:
  - name: Jackal
    chassis: small
    slots: [twin lasers]
    temperament: zealot
    crew: [{name: Scavenger, dex: 6, piloting: d6}]

talents:
  - name: Chief's bench
    text: On a diamond, the ship regains 6 hull.
    effects: [{stat: mend, amount: 6, when: [diamond]}]

player:
  name: Perseverance
  chassis: huge
  hull: 30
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
      - {model: Jackal, count: 3}
      - name: Knacker
        chassis: large
        slots: [quad lasers, twin lasers, shields]
        temperament: zealot
        arrives: 4
        crew: [{name: Mother Gault, dex: 5}, {name: Cutter, dex: 4}]

goal: destroy
bonuses:
  - hull: 15
  - rounds: 7

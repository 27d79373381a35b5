name: The Long Arm
briefing: >-
  You have left Custody Station without signing out, or waiting for the gate to open. It is the size of a town
  and cannot chase you, but it does not need to: while its beam holds you, you cannot run, and once you have two
  wounds or no engines it will put you back in the same cell. Stand off from a snatch. The long arm reaches
  anywhere, so jam it, or aim your EMP at the beam. Three lengths of lead, and you are free.

player:
  name: Remand
  chassis: large
  hull: 25
  slots: [EMP cannon, twin lasers, shields x2, armor, engines x2]
  crew:
    - {name: Number Nine, dex: 7, mnd: 2, piloting: d8, repair: d4}
    - {name: Fingers, dex: 7, mnd: 2, piloting: d4, repair: d8}

encounters:
  - text: '"Prisoner, your vehicle is being recalled."'
    parting: false
    enemies:
      - name: Custody Station
        chassis: {name: colossal, hull: 80}
        slots: [gravitic beam, twin lasers, shields x8]
        temperament: zealot
        crew: [{name: Governor, dex: 4, piloting: d10}, {name: Turnkey, dex: 6}]
        deck: [AS, KS, QS, 10D, 8D, 6D, 9H]
        intents:
          - {suits: [spade], name: snatches, fires: [all], bonus: {hit: 10, damage: 5}, reach: medium}
          - {suits: [diamond], name: the long arm, fires: [all], bonus: {hit: 12, closer: 2, damage: 3}}
          - {suits: [heart], name: sweeps the yard, fires: [twin lasers], bonus: {hit: 6, dice: 1}}
      - &warder
        name: Warder
        chassis: small
        slots: [twin lasers]
        temperament: zealot
        arrives: 2
        crew: [{name: Warder, dex: 5, piloting: d6}]
        deck: [QS, JS, 10H, 9H, 7D]
        intents:
          - {suits: [spade], name: swings a truncheon, fires: [all], bonus: {hit: 5}, reach: medium}
          - {suits: [heart], name: warning shot, fires: [all], bonus: {hit: 2}}
          - {suits: [diamond], name: gives chase, bonus: {outrun: 4}}
      - {<<: *warder, arrives: 5, count: 2}

goal: escape
bonuses:
  - hull: 22
  - rounds: 5

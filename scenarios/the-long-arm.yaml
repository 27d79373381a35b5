name: The Long Arm
briefing: >-
  You have left Custody Station without signing out. It is the size of a town and cannot chase you, but it
  does not need to: while its beams hold you, you can neither run nor jump, and once you have two wounds or no
  engines they will put you back in the same cell. A beam reaches only on a queen or better. Your EMP can put
  one out. Three lengths of lead, and you are free.

player:
  name: Remand
  chassis: large
  slots: [EMP cannon, twin lasers, shields x2, armor, engines x2]
  crew:
    - {name: Number Nine, dex: 8, mnd: 2, piloting: d8, repair: d4}
    - {name: Fingers, dex: 7, mnd: 2, piloting: d4, repair: d8}

encounters:
  - text: '"Prisoner, your vehicle is being recalled."'
    parting: false
    enemies:
      - name: Custody Station
        chassis: {name: colossal, hull: 80}
        slots: [gravitic beam x2, twin lasers, laser cannon, shields x8]
        temperament: zealot
        crew: [{name: Governor, dex: 4, piloting: d10}, {name: Turnkey, dex: 6, count: 2}]
      - name: Warder
        chassis: small
        slots: [fixed twin lasers]
        temperament: zealot
        arrives: 2
        crew: [{name: Warder, dex: 4, piloting: d6}]

goal: escape
bonuses:
  - hull: 26
  - rounds: 4

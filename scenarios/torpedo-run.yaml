name: Torpedo Run
briefing: >-
  The siege monitor Adamant has shields that no gun of ours will dent, and in eight hours she is in range of
  the city. Torpedoes pass through shields. You have four. They fly wide unless you help them: go slow so that
  the bombsight can settle, have Lark lock on first, and save them for a spade.

talents:
  - name: Bombsight
    text: At slow speed, +5 to hit with ordnance.
    effects: [{stat: hit, amount: 5, when: [slow, ordnance]}]

player:
  name: Gadfly
  chassis: medium
  slots: [fixed torpedoes, laser cannon, armor, shields x2]
  traits: [Bombsight]
  crew:
    - {name: Dunn, dex: 6, mnd: 1, piloting: d10, repair: d4}
    - {name: Lark, dex: 4, mnd: 5, piloting: d4, repair: d8}

encounters:
  - text: She fills the canopy, and she has not bothered to turn.
    rounds: 8
    enemies:
      - name: Adamant
        chassis: huge
        slots: [twin lasers, laser cannon, shields x10, armor x3]
        temperament: bomber
        crew: [{name: Helm, dex: 2, piloting: d4}, {name: Flak, dex: 4, count: 2}]

goal: destroy
bonuses:
  - rounds: 4
  - hull: 20

name: Torpedo Run
briefing: >-
  The siege monitor Adamant has shields that no gun of ours will dent, and in eight hours she is in range of
  the city. Torpedoes pass through shields. You have four, and will need three. They fly wide unless you help
  them: give them a card of the helm's rank, go slow so that the bombsight can settle, and wait for her to open
  her vents. Until then, sleeve half of a pair and stay alive.

talents:
  - name: Bombsight
    text: At slow speed, +3 to hit with ordnance.
    effects: [{stat: hit, amount: 3, when: [slow, ordnance]}]

player:
  name: Gadfly
  chassis: medium
  bulkheads: 6
  slots: [fixed torpedoes, armor, shields x2]
  traits: [Bombsight]
  deck: [KS, KD, QS, QH, JD, JC, 10S, 10H, 9H, 9C, 6D, 5H, 4S, AC]
  crew:
    - {name: Dunn, dex: 4, mnd: 1, piloting: d10, repair: d4}
    - {name: Lark, dex: 4, mnd: 5, piloting: d4, repair: d8}

encounters:
  - text: She fills the canopy, and she has not bothered to turn.
    rounds: 8
    enemies:
      - name: Adamant
        chassis: gargantuan
        bulkheads: 4
        slots: [quad lasers, twin lasers, heavy radium cannon, shields x12, armor x5]
        temperament: zealot
        crew: [{name: Helm, dex: 4, piloting: d4}, {name: Flak, dex: 6}]
        deck: [KS, 10S, QH, 8H, 9D, 7C, 5C, 4C]
        intents:
          - {suits: [spade], name: wall of flak, fires: [quad lasers], bonus: {hit: 8}, reach: short}
          - {suits: [heart], name: rolls her belt up, fires: [twin lasers], bonus: {ac: 5, hit: 4}}
          - suits: [diamond]
            name: trains the big gun
            spoiled_by: 15
            then: {name: fires the big gun, fires: [heavy radium cannon], bonus: {hit: 8}}
          - {suits: [club], name: opens her vents, bonus: {ac: -4}}

goal: destroy
bonuses:
  - rounds: 4
  - hull: 30

name: A Hand of Clubs
briefing: >-
  You won this ship at cards, and her last owner was smiling when he signed. Now his cousins have come to take
  her back, and the deck is as crooked as he was: every high card in it is a club. At the helm a club breaks
  something. At the sensors it jams a cousin, and the big gun thrives on them. The honest cards are all low, but
  your guns reach a long way. Do you need to go first?

talents:
  - name: Marked deck
    text: You know every card by its back. A failed Piloting check still leaves you the choice.
    effects: [steady]
  - name: Creative wiring
    text: -2 on the Vigor check that a club calls for, and -2 to repair.
    effects: [{stat: vigor, amount: -2}, {stat: repair, amount: -2}]

player:
  name: Bad Penny
  chassis: large
  slots: [twin radium cannons, radium cannon, shields]
  traits: [Marked deck, Creative wiring]
  deck: [AC, KC, QC, JC, 10C, 10H, 9C, 9D, 8S, 7H, 6D, 5S, 4H, 3D]
  crew:
    - {name: Lucky Abara, dex: 7, mnd: 2, piloting: d6, repair: d4}
    - {name: Moth, dex: 7, mnd: 2, piloting: d4, repair: d4}

encounters:
  - text: Something under the deck plates goes ping.
    rounds: 8
    enemies:
      - name: Big Cousin
        chassis: large
        bulkheads: 24
        slots: [quad lasers, heavy radium cannon]
        temperament: zealot
        crew: [{name: Cousin, dex: 7, piloting: d6}]
        deck: [QS, 10S, 9S, JD, 8D, 7H]
        intents:
          - {suits: [spade], name: calls, fires: [quad lasers], bonus: {hit: 7}}
          - {suits: [heart], name: checks, screens: 8}
          - suits: [diamond]
            name: raises
            spoiled_by: 20
            then: {name: goes all in, fires: [heavy radium cannon], bonus: {hit: 10, dice: 1}}
      - name: Little Cousin
        chassis: small
        bulkheads: 18
        slots: [twin lasers]
        temperament: zealot
        crew: [{name: Cousin, dex: 7, piloting: d6}]
        deck: [AS, KS, QS, KH, 10H]
        intents:
          - {suits: [spade], name: kicks your shin, fires: [all], bonus: {hit: 6, dice: 1}, reach: medium}
          - {suits: [heart], name: plays it close, fires: [all], bonus: {ac: 4}}

goal: destroy
bonuses:
  - hull: 24
  - rounds: 5

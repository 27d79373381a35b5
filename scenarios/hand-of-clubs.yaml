name: A Hand of Clubs
briefing: >-
  You won this ship at cards, and her last owner was smiling when he signed. Now his cousins have come to take
  her back, and the deck is as crooked as he was: every high card that you see will be a club. The ace only
  distracts, the twos to sevens are the worst, and the honest cards are all low. Your guns reach a long way.
  Do you need to go first?

talents:
  - name: Marked deck
    text: You know every card by its back. A failed Piloting check still leaves you the choice.
    effects: [steady]
  - name: Creative wiring
    text: -2 on the Vigor check that a club calls for, and -2 to repair.
    effects: [{stat: vigor, amount: -2}, {stat: repair, amount: -2}]

player:
  name: Bad Penny
  chassis: medium
  slots: [heavy radium cannon, radium cannon, shields x3]
  traits: [Marked deck, Creative wiring]
  crew:
    - {name: Lucky Abara, dex: 8, mnd: 2, piloting: d4, repair: d4}
    - {name: Moth, dex: 8, mnd: 2, piloting: d4, repair: d4}

encounters:
  - text: Something under the deck plates goes ping.
    rounds: 7
    cards: [9C, 8S, 10C, 7S, AC, 7C, JC, 6S, 6C, 5H, QC, 4S, KC, 5C, 8C, 4D, 4C, 3S, 3C, 2C]
    enemies:
      - &cousin
        name: Big Cousin
        chassis: medium
        slots: [twin lasers, radium cannon]
        temperament: zealot
        crew: [{name: Cousin, dex: 7, piloting: d6}]
      - <<: *cousin
        name: Little Cousin
        chassis: small
        slots: [twin lasers]

goal: destroy
bonuses:
  - hull: 16
  - rounds: 4

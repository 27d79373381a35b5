name: In One Piece
briefing: >-
  The yacht Alibi is worth forty thousand to the bank, and nothing as scrap. Her owner will run the moment
  that he is frightened. A beam only takes a ship that has two wounds or no engines, and it only reaches on a
  queen or better. So put out her engines with the EMP, hunt for spades, which bring you closer, and reel her
  in before they come back. His bodyguard is not on the warrant.

talents:
  - name: Hot pursuit
    text: One more card on a success. A spade is one range band closer, and a further 8 to hit.
    effects: [cards, {stat: closer, when: [spade]}, {stat: hit, amount: 8, when: [spade]}]

player:
  name: Bailiff
  chassis: large
  slots: [EMP cannon, gravitic beam, quad lasers, shields x2, armor, engines]
  traits: [Hot pursuit]
  crew:
    - {name: Marguerite, dex: 2, mnd: 2, piloting: d12, repair: d4}
    - {name: Oss, dex: 2, mnd: 1, piloting: d4, repair: d6}
    - {name: Docket, dex: 1, mnd: 4, piloting: d4, repair: d8, robot: true}

encounters:
  - text: '"There must be some mistake," says the Alibi, and lights her engines.'
    rounds: 5
    enemies:
      - name: Alibi
        chassis: medium
        slots: [engines x2, shields x2, armor x3, passenger berth]
        temperament: skittish
        crew: [{name: Lord Fenn, dex: 2, piloting: d8}]
      - name: Bodyguard
        chassis: medium
        slots: [quad lasers, shields]
        temperament: escort
        crew: [{name: Mr Slate, dex: 5, piloting: d8}]

goal: {capture: Alibi}
bonuses:
  - captures: 2
  - hull: 24

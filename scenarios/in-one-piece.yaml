name: In One Piece
briefing: >-
  The yacht Alibi is worth forty thousand to the bank, and nothing as scrap. Her owner will run the moment that
  he is frightened. A beam only takes a ship that has two wounds or no engines, and it only reaches on a queen
  or better. So put out her engines with the EMP, keep a high card up your sleeve, and reel her in before they
  come back. His bodyguard is not on the warrant.

talents:
  - name: Hot pursuit
    text: A spade brings you one range band closer, and adds a further 4 to hit.
    effects: [{stat: closer, when: [spade]}, {stat: hit, amount: 4, when: [spade]}]

player:
  name: Bailiff
  chassis: large
  slots: [EMP cannon, gravitic beam, quad lasers, shields x2, armor, engines]
  traits: [Hot pursuit]
  crew:
    - {name: Marguerite, dex: 4, mnd: 2, piloting: d12, repair: d4}
    - {name: Oss, dex: 4, mnd: 1, piloting: d4, repair: d6}
    - {name: Docket, dex: 3, mnd: 4, piloting: d4, repair: d8, robot: true}

encounters:
  - text: '"There must be some mistake," says the Alibi, and lights her engines.'
    rounds: 5
    enemies:
      - name: Alibi
        chassis: medium
        slots: [engines, shields x2, passenger berth]
        temperament: skittish
        crew: [{name: Lord Fenn, dex: 3, piloting: d8}]
      - name: Bodyguard
        chassis: medium
        slots: [quad lasers, shields]
        temperament: escort
        crew: [{name: Mr Slate, dex: 7, piloting: d8}]

goal: {capture: Alibi}
bonuses:
  - captures: 2
  - hull: 24

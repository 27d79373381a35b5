name: Sleeping Dogs
briefing: >-
  The guard ship Mastiff was built for the last war, and fights by the classic rules: no suits and no sleeve.
  Her turrets could swat you in one salvo. But without advantage they may only return fire, and they reach no
  further than medium range. So stay above her, and read her card. On a seven or less, bite. On an eight or
  more, end your turn and let her lie.
rules: classic

talents:
  - name: Old blueprints
    text: You know what the enemy carries without a scan.
    effects: [insight]

player:
  name: Flea
  chassis: medium
  slots: [fixed quad lasers, engines x5, shields]
  traits: [Old blueprints]
  crew:
    - {name: Wren, dex: 9, mnd: 1, piloting: d12, repair: d6}
    - {name: Pip, dex: 9, mnd: 3, repair: d8, built_in: true}

encounters:
  - text: Her running lights are dim, and one turret twitches like a paw.
    rounds: 12
    enemies:
      - name: Mastiff
        chassis: gargantuan
        slots: [quad lasers x4]
        temperament: zealot
        cards: [9D, 10H, 8S, 9H, 5S, 6H, 10S, 8D, 4D, 7H, 3S, 6D, 9S, 8H, 5H, 7S, 4H, 6S, 3D, 5D, 7D, 4S, 3H, 5C]
        crew: [{name: Helm, dex: 0, piloting: d4, repair: d8}, {name: Gunner, dex: 12, repair: d8, count: 4}]

goal: destroy
bonuses:
  - hull: 24
  - rounds: 8

name: In One Piece
briefing: >-
  The yacht Alibi is worth forty thousand to the bank, and nothing as scrap. She will not fit in your bay until
  you have shot off the ballroom. After that, put out her engines with the EMP, and reel her in before they come
  back. The beam reaches only with a queen or better at the helm, and she is too slippery to hold without a
  diamond on it, so sleeve one. If she makes her excuses, jam her or stop her engines. Her bodyguard is not on the warrant.

talents:
  - name: Waxed hull
    text: +24 against a beam.
    effects: [{stat: beam, amount: 24}]
  - name: Panic room
    text: +12 shields.
    effects: [{stat: shields, amount: 12}]
  - name: Injunction
    text: Costs 4 hull in any round that it is not laid down.
    triggers: [{on: held, do: [damage 4]}]

parts:
  - {name: winch, text: "A diamond on the beam pulls 12 harder still.", effects: [{stat: beam, amount: 12, when: [laid_diamond]}]}

player:
  name: Bailiff
  chassis: large
  slots: [EMP cannon, gravitic beam, winch, quad lasers, shields x2, armor]
  deck: [AS, AH, KS, KD, QH, QS, JC, 10C, 9D, 9H, 8S, 7C, 7D, 5C, 4D, 3D]
  crew:
    - {name: Marguerite, dex: 5, mnd: 2, piloting: d10, repair: d4}
    - {name: Oss, dex: 5, mnd: 1, piloting: d4, repair: d6}
    - {name: Docket, dex: 4, mnd: 4, piloting: d4, repair: d8, robot: true}

encounters:
  - text: '"There must be some mistake," says the Alibi, and lights her engines.'
    rounds: 8
    enemies:
      - name: Alibi
        chassis: medium
        slots: [engines x2, shields, passenger berth]
        traits: [Waxed hull]
        temperament: zealot
        crew: [{name: Lord Fenn, dex: 2, piloting: d8}]
        deck: [6S, 4S, JH, 7H, 10C, 6C]
        cards: [7H]
        intents:
          - {suits: [spade], name: makes his excuses, then: {name: gets away, leaves: true}}
          - {suits: [heart], name: is not at home, bonus: {ac: 5}}
          - {suits: [club], name: rings his lawyer, do: [{kind: plant, talent: Injunction, target: other}]}
        phases: [The Ballroom, {name: The Owner's Suite, rule: Panic room}]
      - name: Bodyguard
        chassis: medium
        slots: [quad lasers, shields]
        traits: [Waxed hull]
        temperament: escort
        crew: [{name: Mr Slate, dex: 7, piloting: d8}]
        deck: [KS, JS, 10D, 8D, 9H]
        intents:
          - {suits: [spade], name: has a quiet word, fires: [all], bonus: {hit: 6}, reach: short}
          - {suits: [diamond], name: takes careful aim, fires: [all], bonus: {hit: 5}, spoiled_by: 8}
          - {suits: [heart], name: steps in front, screens: 10}

goal: {capture: Alibi}
bonuses:
  - captures: 2
  - rounds: 5

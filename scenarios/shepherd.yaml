name: Shepherd
briefing: >-
  The hospital ship Clemency has lost her engines, and help is six hours off. The raiders have sent a swarm of
  skiffs to keep you busy. They die easily, and your gunners will love them. It is the bombers behind that will
  kill her: each takes a round to lock on, and then puts missiles through her shields. You need not sink a bomber
  to spoil its lock. Pick your own targets.

models:
  - name: Skiff
    chassis: small
    slots: [twin lasers]
    temperament: escort
    text: An ore lighter with a gun bolted on. It is here to be shot at.
    crew: [{name: Bargee, dex: 4, piloting: d4}]
    deck: [QS, 10S, 9S, JH, 8H]
    intents:
      - {suits: [spade], name: gets in your face, fires: [all], bonus: {hit: 4}, reach: short}
      - {suits: [heart], name: pot shot, fires: [all]}
  - name: Bomber
    chassis: medium
    bulkheads: 12
    slots: [missiles, armor]
    temperament: warden
    crew: [{name: Pilot, dex: 7, piloting: d6}]
    deck: [KD, JD, 10D, 9D, 8D, 7H]
    intents:
      - {suits: [diamond], name: locks on, spoiled_by: 9, then: {name: bombs away, fires: [all], bonus: {hit: 10, dice: 1}}}
      - {suits: [heart], name: comes round, bonus: {ac: 3}}

player:
  name: Collie
  chassis: medium
  bulkheads: 6
  slots: [quad lasers, twin lasers, shields x2, engines]
  crew:
    - {name: Teague, dex: 8, mnd: 1, piloting: d10, repair: d4}
    - {name: Nan, dex: 8, mnd: 3, piloting: d4, repair: d8}
    - {name: Whistle, dex: 6, mnd: 3, piloting: d4, repair: d6, robot: true}

encounters:
  - text: '"Collie, this is Clemency. We have a surgeon in the middle of something. Do try to keep it smooth."'
    rounds: 6
    allies:
      - name: Clemency
        chassis: huge
        slots: [large passenger berth x6, shields x3]
        faults: {ruined: [engines]}
        temperament: zealot
        crew: [{name: Matron, dex: 2, piloting: d6}]
        intents: [{suits: [spade, heart, diamond, club], name: holds still}]
    enemies:
      - {model: Skiff, count: 2}
      - {model: Bomber, count: 2}
      - {model: Bomber, arrives: 3}

goal: {protect: Clemency}
bonuses:
  - kills: 3
  - hull: 28

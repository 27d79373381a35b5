name: Shepherd
briefing: >-
  The hospital ship Clemency has lost her engines, and help is six hours off. The raiders have sent two fat
  gunboats to keep you busy. They are easy to hit, and your gunners will love them. It is the little bombers
  behind that will kill her: they slow down, take a lock, and put missiles through her shields. Pick your own
  targets.

models:
  - name: Gunboat
    chassis: huge
    slots: [laser cannon]
    temperament: escort
    text: An ore barge with a gun bolted on. It is here to be shot at.
    crew: [{name: Bargee, dex: 4, piloting: d4}]
  - name: Bomber
    chassis: small
    slots: [missiles, armor, shields]
    temperament: bomber
    crew: [{name: Pilot, dex: 7, piloting: d6}, {name: Aimer, dex: 8, mnd: 4, built_in: true}]

player:
  name: Collie
  chassis: medium
  slots: [quad lasers, fixed quad lasers, shields x2, engines]
  crew:
    - {name: Teague, dex: 8, mnd: 1, piloting: d10, repair: d4}
    - {name: Nan, dex: 8, mnd: 3, piloting: d4, repair: d8}

encounters:
  - text: '"Collie, this is Clemency. We have a surgeon in the middle of something. Do try to keep it smooth."'
    rounds: 6
    allies:
      - name: Clemency
        chassis: huge
        slots: [large passenger berth x6, shields, armor]
        faults: {ruined: [engines]}
        crew: [{name: Matron, dex: 2, piloting: d6}]
    enemies:
      - {model: Gunboat, count: 2}
      - {model: Bomber, count: 2}
      - {model: Bomber, arrives: 4}

goal: {protect: Clemency}
bonuses:
  - kills: 3
  - hull: 22

# A damaged salvager that acts first, a yacht to take, a friend, and a ship that will not be found.
name: Prize
player:
  name: Magpie
  chassis: huge
  slots: [bulk drive, heavy EMP cannon, gravitic beam, quad lasers, torpedoes, shields, medium cargo berth]
  hull: 28
  faults: {damaged: [quad lasers], ruined: [torpedoes]}
  crew:
    - {name: Ada, dex: 20, mnd: -5, piloting: d12, repair: d4}
    - {name: Bo, dex: 19, mnd: -5, piloting: d4, repair: d12}
encounters:
  - terrain: asteroids
    cards: [AS, KS]
    allies:
      - {name: Tug, chassis: medium, slots: [armor], crew: [{name: Mate, mnd: -5}]}
    enemies:
      - {name: Yacht, chassis: large, slots: [shields, laser cannon], crew: [{name: Owner}], cards: [3H, 4H, 5H, 6H]}
      - {name: Lurker, chassis: small, slots: [engines x5], hidden: true, crew: [{name: Spy}], cards: [2H, 2D, 2S, 3D]}
goal: {capture: Yacht}

name: Swarm
player:
  name: Long Suffering
  chassis: gargantuan
  slots:
    [bulk drive, twin radium cannons x2, heavy EMP cannon, gravitic beam, quad lasers x3, fixed torpedoes x2,
     missiles, shields x4, armor x4, engines]
  faults: {damaged: [missiles], offline: [life support]}
  crew:
    - {name: Captain, dex: 8, piloting: d12}
    - {name: Gunner, dex: 7, count: 6}
encounters:
  - terrain: debris
    enemies:
      - name: Bailiff's Cutter
        chassis: small
        slots: [twin lasers, shields]
        crew: [{name: Pilot}]
        count: 8
      - name: Latecomer
        chassis: medium
        slots: [laser cannon]
        crew: [{name: Pilot}]
        arrives: 2
        count: 7
goal: survive

name: Breakout
briefing: Two pickets are waiting above Harrow. Climb out of the well and get to Landfall.
player:
  name: Kestrel
  chassis: large
  slots: [bulk drive, quad lasers, radium cannon, {part: missiles, mount: fixed}, armor, shields, shields, fuel tank]
  crew:
    - {name: Ines, dex: 6, mnd: 2, piloting: d8, repair: d4}
    - {name: Okoro, dex: 7, mnd: 1, piloting: d4, repair: d6}
    - {name: Tally, dex: 5, mnd: 4, piloting: d4, repair: d8, robot: true}
  credits: 2000
sector:
  size: [14, 9]
  systems:
    - {hex: 0205, name: Harrow, port: true}
    - {hex: 0503, name: Brine, gas_giant: true}
    - {hex: 0606, name: Tollgate, port: true}
    - {hex: 0803, name: Cinder, port: true}
    - {hex: 1005, name: Mull, gas_giant: true}
    - {hex: 1305, name: Landfall, port: true}
start: 0205
encounters:
  - enemies:
      - &picket
        name: Picket
        chassis: small
        slots: [{part: twin lasers, mount: fixed}]
        crew: [{name: Pilot, dex: 3, mnd: 0, piloting: d6, repair: d4}]
      - *picket
  - {at: 1005, terrain: asteroids, enemies: [*picket, *picket, *picket]}
goal: {reach: 1305}

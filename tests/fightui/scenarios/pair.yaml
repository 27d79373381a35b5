# Two pickets in a gravity well, with the first round's cards stacked.
name: Pair
player:
  name: Kestrel
  chassis: large
  slots: [bulk drive, quad lasers, radium cannon, fixed missiles, armor, shields x2, fuel tank]
  crew:
    - {name: Ines, dex: 6, mnd: 2, piloting: d12, repair: d4}
    - {name: Okoro, dex: 7, mnd: 1, piloting: d4, repair: d6}
    - {name: Tally, dex: 5, mnd: 4, piloting: d4, repair: d8, robot: true}
sector:
  size: [8, 6]
  systems:
    - {hex: 0203, name: Harrow, port: true}
    - {hex: 0503, name: Landfall, port: true}
start: 0203
encounters:
  - cards: [KC, 9S]
    enemies:
      - name: Red One
        chassis: small
        slots: [fixed twin lasers]
        crew: [{name: Pilot, dex: 5}]
        cards: [QD, QH]
      - name: Red Two
        chassis: medium
        slots: [quad lasers, shields]
        crew: [{name: Pilot, dex: 5}]
        cards: [10H, 10D]
goal: {reach: 0503}

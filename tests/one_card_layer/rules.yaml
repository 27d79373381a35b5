# The standard rules of release 0.1.0: one card a round, and no stations. Its saves and replays still hold them.
- name: standard
  ships:
    base_ac: 10
    acceleration: 3
    lowest_die: 4
    agility_dice: {3: 6, 5: 8, 7: 10, 9: 12}
    most_wounds: 3
    wound: -1
    airless: -1
    hurt: -1
    thruster_damage: -2
    plates_per_agility: 2
  rounds:
    speeds: {slow: 1, cruise: 2, full: 3}
    cards: 2
    agility_check: 1
    faster: 2
    twice_as_fast: 4
    better_climb: 2
    terrain: {asteroids: -2, debris: -2}
    shaken: -1
    ranges:
      {"2": out, "3": long, "4": long, "5": long, "6": long, "7": long,
       "8": medium, "9": medium, "10": medium, J: medium, Q: short, K: short, A: short, joker: short}
    clubs:
      "2": {kind: disaster, modifier: -4}
      "3": &major {kind: major, modifier: -4}
      "4": *major
      "5": *major
      "6": *major
      "7": *major
      "8": &complication {kind: complication, modifier: -2}
      "9": *complication
      "10": *complication
      J: *complication
      Q: *complication
      K: *complication
      A: {kind: distraction, modifier: -2}
    breach: 1d6
    parting: 5
    longest: 100
    crowd: 16
    numbered_as_seen: true
  turns:
    range_to_hit: {short: 0, medium: -2, long: -4}
    no_advantage: -2
    snapfire: -2
    fixed_damage: 1
    maneuver: -2
    lead_to_escape: 3
    repair_damaged: -2
    scan_difficulty: 10
    hiding: {asteroids: 5}
    emp_rounds: 1d6+10
    emp_resisted_rounds: 2
    emp_ignores_armor: true
    ammunition: true
    wounds:
      {2: maimed, 3: offline, 4: offline, 5: internal, 6: internal, 7: internal, 8: internal, 9: internal,
       10: engine, 11: cockpit, 12: cockpit}
  travel:
    leaps:
      1: &short {refined: 0, unrefined: 5, lost: 1d6, displaced: 1}
      2: *short
      3: *short
      4: {refined: 10, unrefined: 15, lost: 3d6, displaced: 1}
      5: {refined: 20, unrefined: 25, lost: 6d6, displaced: 2}
    days: 1d6+4
    well_hours: 5
    scatters: 3
    scatter_die: 4
    drive_wrecked: 60
    drive_only_damaged: 20
    fried: 25
    starving_days: 7
    airless_days: 7
    drifting_days: 120
    skim_days: 1
  ports:
    ration: 4
    hull: 40
    hull_a_day: 10
    repair: 150
    replacement: 1000
    food_lot: 10
    food_stock: 40
  effects:
    - {source: attack run, stat: hit, amount: 4, when: [spade]}
    - {source: evasion, stat: ac, amount: 4, when: [heart]}
    - {source: damage control, stat: recharge, when: [diamond]}
    - {source: damage control, stat: restore, when: [diamond]}
    - {source: joker, stat: as_spade, when: [joker]}
    - {source: joker, stat: as_heart, when: [joker]}
    - {source: joker, stat: as_diamond, when: [joker]}
    - {source: sleeve, stat: sleeve, when: [veteran]}
    - {source: distance, stat: ac, amount: 2, when: [medium]}
    - {source: distance, stat: ac, amount: 4, when: [long]}
    - {source: distance, stat: ac, amount: 6, when: [out]}
    - {source: traverse, stat: traverse}
    - {source: strain, stat: strain, amount: 2}
    - {source: lock, stat: lock, amount: 4}
    - {source: natural 20, stat: pierce, when: [natural_20]}
    - {source: ordnance, stat: pierce, when: [ordnance]}
    - {source: capture, stat: softening, amount: 2}

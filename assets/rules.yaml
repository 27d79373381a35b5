# The two rule sets. The classic figures are fixed; the standard ones are tuned by measurement.
# docs/players/rules.md explains each to a player, and docs/authors/content.md their keys.
- name: classic
  ships: &ships
    base_ac: 10
    acceleration: 3
    lowest_die: 4
    agility_dice: {3: 6, 5: 8, 7: 10, 9: 12}
    most_wounds: 3
    wound: -1
    airless: -1
    hurt: -1
    thruster_damage: -2
  rounds: &rounds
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
  turns: &turns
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
    wounds:
      {2: maimed, 3: offline, 4: offline, 5: internal, 6: internal, 7: internal, 8: internal, 9: internal,
       10: engine, 11: cockpit, 12: cockpit}
  travel: &travel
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
  ports: &ports
    ration: 4
    hull: 40
    hull_a_day: 10
    repair: 150
    replacement: 1000
    food_lot: 10
    food_stock: 40

- name: standard
  ships: {<<: *ships, plates_per_agility: 2}
  rounds: *rounds
  turns:
    {<<: *turns, emp_rounds: 1d2, emp_resisted_rounds: 1, emp_ignores_armor: true, ammunition: true}
  travel: *travel
  ports: *ports
  stations:
    worths: {"2": 1, "3": 1, "4": 2, "5": 2, "6": 3, "7": 3, "8": 4, "9": 4, "10": 5, J: 5, Q: 6, K: 6, A: 7, joker: 7}
    wants:
      laser: {suit: spade, gives: {dice: 1}}
      radium: {highest: 7, gives: {dice: 1}}
      ordnance: {match: helm_rank, gives: {hit: 5}}
      emp: {suit: club, gives: {pulse: 1}}
      beam: {suit: diamond, gives: {beam: 10}}
      shields: {suit: heart, gives: {double: 1}}
      sensors: {suit: club, match: above_target, gives: {jam: 1}}
      engines: {match: target_suit, gives: {sure: 1, outrun: 3}}
      damage control: {suit: diamond, gives: {sure: 1, weld: 1}}
    aimed: -4
    aimed_rounds: 1
    evasion: -6
    most_cards: 7
    most_welded: 12
    boss_pulses: 1
    deck: [AS, QS, 8S, 5S, KH, 10H, 7H, 4H, KD, 9D, 6D, 3D, AC, JC, 9C, 7C]
    other_deck: [AS, JS, QH, 9H, KD, 8D, 10C, 6C]
    intents:
      - {suits: [spade], name: attack run, fires: [all], bonus: {hit: 4}, reach: medium}
      - {suits: [heart], name: weaving fire, fires: [all], bonus: {ac: 3}}
      - {suits: [diamond], name: careful shot, fires: [all], bonus: {hit: 3}, spoiled_by: 8}
      - {suits: [club], name: wild shot, fires: [all], bonus: {closer: 1}}
    running: {name: parting shot, fires: [all], bonus: {hit: 4, closer: 1}, then: {name: gets away, leaves: true}}
    mending: {name: makes repairs, repairs: true}
  effects:
    - {source: moving target, stat: hit, amount: -2, when: [stations]}
    - {source: attack run, stat: hit, amount: 2, when: [spade, stations]}
    - {source: evasion, stat: ac, amount: 3, when: [heart, stations]}
    - {source: standing watch, stat: standby, when: [diamond, stations]}
    - {source: joker, stat: as_spade, when: [joker]}
    - {source: joker, stat: as_heart, when: [joker]}
    - {source: joker, stat: as_diamond, when: [joker]}
    - {source: pair, stat: worth, amount: 2, when: [set_pair]}
    - {source: three in a row, stat: initiative, amount: 15, when: [set_run]}
    - {source: three of a suit, stat: satisfied, when: [set_flush]}
    - {source: sleeve, stat: sleeve, when: [stations]}
    - {source: distance, stat: ac, amount: 1, when: [medium]}
    - {source: distance, stat: ac, amount: 3, when: [long]}
    - {source: distance, stat: ac, amount: 6, when: [out]}
    - {source: slow, stat: hit, amount: 1, when: [slow, stations]}
    - {source: slow, stat: ac, amount: -2, when: [slow, stations]}
    - {source: slow, stat: piloting, amount: -2, when: [slow, stations]}
    - {source: full run, stat: ac, amount: 2, when: [full, stations]}
    - {source: traverse, stat: traverse}
    - {source: lock, stat: lock, amount: 3}
    - {source: ordnance, stat: pierce, when: [ordnance]}
    - {source: capture, stat: softening, amount: 2}

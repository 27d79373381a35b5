# The ships that guard the exits. A reserve must be defined before the ship that calls it, so this file is read last.
- name: Fair Share
  faction: Wreckers
  text: Mother Tolliver's toll ship, welded together from people who would not pay.
  chassis: huge
  veteran: true
  temperament: warden
  slots: [twin lasers x2, shields x2, armor x2, large cargo berth]
  crew: [{name: Mother Tolliver, dex: 5, mnd: 4, piloting: d8}, {name: Son, dex: 4}]
  bulkheads: 22
  deck: [KS, JS, 9S, QD, 8D, 10H, 9H, JC]
  reserve: Magpie
  intents:
    - {suits: [spade], name: broadside, fires: [all], bonus: {hit: 8, dice: 1}}
    - suits: [diamond]
      name: counts to three
      fires: [all]
      bonus: {hit: 7, dice: -1}
      spoiled_by: 19
      then: {name: three, fires: [all], bonus: {hit: 9, dice: 1, closer: 2}, spoiled_by: 27}
    - {suits: [heart], name: drops a stitch, fires: [all], bonus: {hit: 6}, screens: 8}
    - {suits: [club], name: calls a nephew, fires: [all], bonus: {hit: 5, dice: -1}, do: [call]}
  phases:
    - {name: The Tollbooth, rule: Toll}
    - name: The Scrap Hold
      rule: Bad Coin
      intents:
        - suits: [club]
          name: throws scrap
          do: [{kind: damage, amount: 7, target: other}]
          spoiled_by: 18
          reach: medium
    - name: The Parlour
      rule: House Rules
      intents:
        - {suits: [heart], name: loses her temper, fires: [all], bonus: {hit: 5, dice: 1, ac: -3}}
        - {suits: [club], name: throws the teapot, do: [{kind: damage, amount: 9, target: other}], spoiled_by: 18}
- name: Standing Order
  faction: Leftovers
  text: A battleship told to hold this lane until relieved. That was ninety years ago.
  chassis: gargantuan
  veteran: true
  temperament: warden
  traits: [Self-Repairing]
  slots: [radium cannon, twin lasers x2, missiles, armor x4, shields x2]
  crew: [{name: Core, dex: 8, mnd: 3, piloting: d8, robot: true, count: 2}]
  bulkheads: 42
  deck: [KS, 10S, 9S, QD, 7D, JH, 8C, 6C]
  reserve: Sentry
  intents:
    - {suits: [spade], name: secondary battery, fires: [twin lasers], bonus: {hit: 8, dice: 1, damage: 1}}
    - suits: [diamond]
      name: loads missiles
      fires: [radium]
      bonus: {hit: 7}
      spoiled_by: 25
      then: {name: missile salvo, fires: [missiles], bonus: {hit: 15, dice: 1, damage: 1}, spoiled_by: 38}
    - {suits: [heart], name: turns out the guard, fires: [twin lasers], bonus: {hit: 6, damage: 1}, do: [call]}
    - {suits: [club], name: main gun, fires: [radium], bonus: {hit: 12, dice: 1, damage: 1}, spoiled_by: 34}
  phases:
    - {name: The Gun Deck, rule: By the Book}
    - name: The Magazine
      rule: Other Ranks
      intents:
        - suits: [heart]
          name: sows mines
          do: [{kind: plant, talent: Mine, target: other, amount: 2}]
          spoiled_by: 26
    - name: The Bridge
      rule: Skeleton Crew
      intents:
        - {suits: [heart], name: rams, do: [{kind: damage, amount: 12, target: other}], reach: medium, spoiled_by: 38}
- name: Final Notice
  faction: Receivers
  text: The station that sits on the road to court. It taxes whoever comes close, and its beam swallows a ship with two wounds.
  chassis: {name: colossal, hull: 95}
  temperament: warden
  traits: [Long Reach, Stamp Duty]
  slots: [gravitic beam, twin lasers x3, armor x5, shields x2]
  crew: [{name: Registrar, dex: 11, mnd: 2, piloting: d8}, {name: Gunner, dex: 11, count: 2}]
  deck: [KS, JS, 9S, QD, 10D, AC, 8C, 9H]
  reserve: Process Server
  intents:
    - {suits: [spade], name: all desks fire, fires: [twin lasers], bonus: {hit: 5, dice: 1}}
    - suits: [diamond]
      name: warms the beam
      fires: [twin lasers]
      bonus: {hit: 2}
      spoiled_by: 40
      then: {name: takes possession, fires: [beam, twin lasers], bonus: {hit: 6, closer: 2}, spoiled_by: 50, reach: medium}
    - {suits: [club], name: stamps you, do: [{kind: damage, amount: 8, target: other}], spoiled_by: 36}
    - {suits: [heart], name: rings for a porter, fires: [twin lasers], bonus: {dice: -1, hit: 2}, do: [call]}
  phases:
    - {name: The Front Desk, rule: Confiscation}
    - name: The Registry
      rule: In Triplicate
      intents:
        - {suits: [heart], name: raises the shutters, fires: [twin lasers], bonus: {hit: 3}, screens: 15}
    - name: The Vault
      rule: Depreciation
      intents:
        - suits: [heart]
          name: calls in the debt
          fires: [twin lasers]
          bonus: {hit: 2}
          do: [{kind: damage, amount: 6, target: other}]
          spoiled_by: 45

# The fleet behind you, and the station ahead. Well shielded, well paid and quite sure of their figures.
- name: Process Server
  faction: Receivers
  text: It only wants to hand you something.
  chassis: small
  temperament: interceptor
  slots: [twin lasers, shields, sensors]
  crew: [{dex: 6, piloting: d8}]
  bulkheads: 18
  deck: [KS, JS, 10C, 8C, QD, 9H]
  intents:
    - {suits: [spade], name: knocks, fires: [all], bonus: {hit: 7}}
    - suits: [club]
      name: serves papers
      fires: [all]
      bonus: {hit: 4, damage: -1}
      do: [{kind: plant, talent: Paperwork, target: other}]
      spoiled_by: 15
    - suits: [diamond]
      name: reports your position
      fires: [all]
      bonus: {hit: 3, damage: -1}
      do: [{kind: gain, talent: Painted, target: other, rounds: 2}]
      spoiled_by: 15
    - {suits: [heart], name: steps aside, fires: [all], bonus: {hit: 4, ac: 4, damage: -1}}
- name: Bailiff
  faction: Receivers
  text: Stands in the doorway, in front of whoever you wanted to speak to.
  chassis: medium
  temperament: escort
  slots: [quad lasers, shields x2]
  crew: [{dex: 5}]
  bulkheads: 16
  deck: [QS, 10S, 9H, 8H, JC, 9D]
  intents:
    - {suits: [spade], name: kicks the door, fires: [all], bonus: {hit: 7, damage: -1}, reach: medium}
    - {suits: [heart], name: stands in the doorway, screens: 10}
    - suits: [club]
      name: distrains
      fires: [all]
      bonus: {hit: 5, dice: -2, damage: -1}
      do: [{kind: gain, talent: Snagged, target: other, rounds: 2}]
      reach: short
    - suits: [diamond]
      name: rolls up its sleeves
      fires: [all]
      bonus: {hit: 8, dice: -3, damage: -1}
      spoiled_by: 14
      then: {name: forced entry, fires: [all], bonus: {hit: 9, closer: 2, damage: -1}, spoiled_by: 25}
- name: Auditor
  faction: Receivers
  text: Goes over your armor line by line, then sends missiles to the weak entry.
  chassis: medium
  temperament: bomber
  traits: [Plate Finder]
  slots: [missiles, sensors x2, armor]
  crew: [{dex: 9}, {dex: 6, mnd: 7}]
  bulkheads: 116
  deck: [10D, 7D, 5D, 9S, 6S, 8C]
  intents:
    - suits: [diamond]
      name: opens the books
      fires: [all]
      bonus: {hit: 11, dice: -2, damage: -2}
      spoiled_by: 45
      do: [{kind: gain, talent: Painted, target: other, rounds: 2}]
      then: {name: finds the error, fires: [all], bonus: {hit: 12}, spoiled_by: 62}
    - {suits: [spade], name: spot check, fires: [all], bonus: {hit: 15, dice: -1}}
    - suits: [club]
      name: asks for receipts
      do: [{kind: plant, talent: Paperwork, target: other}, {kind: damage, amount: 3, target: other}]
      spoiled_by: 62
- name: Garnisher
  faction: Receivers
  text: Its heat seekers take their share before your shields see any of it.
  chassis: medium
  temperament: interceptor
  slots: [heat seeking missiles, laser cannon, engines, armor]
  crew: [{dex: 9, piloting: d10}]
  bulkheads: 116
  deck: [AS, KS, QS, JC, 9C, 10D]
  intents:
    - {suits: [spade], name: takes its share, fires: [ordnance], bonus: {hit: 4}, reach: short}
    - suits: [club]
      name: docks your pay
      fires: [laser cannon]
      bonus: {hit: 9, dice: 1}
      do: [{kind: gain, talent: Hushed, target: other, rounds: 2}]
      spoiled_by: 52
    - suits: [diamond]
      name: closes in
      fires: [laser cannon]
      bonus: {hit: 7, damage: -2}
      spoiled_by: 45
      then: {name: at source, fires: [all], bonus: {hit: 4, closer: 2}, reach: medium}
- name: Lien
  faction: Receivers
  text: Attaches itself to your ship and prevents you from disposing of it.
  chassis: large
  temperament: pirate
  slots: [EMP cannon, gravitic beam, twin lasers, shields x2, armor]
  crew: [{dex: 9, count: 2}]
  bulkheads: 126
  deck: [JS, 9S, 10C, 8C, KD, QD]
  intents:
    - {suits: [spade], name: charges interest, fires: [twin lasers], bonus: {hit: 8, dice: 1, damage: -1}}
    - {suits: [club], name: freezes your assets, fires: [emp, twin lasers], bonus: {hit: 3, damage: -2}, reach: medium}
    - suits: [diamond]
      name: attaches
      fires: [beam, twin lasers]
      bonus: {hit: 5, damage: -1}
      do: [{kind: gain, talent: Snagged, target: other, rounds: 2}]
      reach: short
- name: Writ
  faction: Receivers
  text: A frigate. Not open to interpretation.
  chassis: huge
  slots: [radium cannon, quad lasers, shields x3, armor x3]
  crew: [{dex: 9, piloting: d8}, {dex: 9}]
  bulkheads: 360
  deck: [KS, JS, 7C, 6C, 10D, 9H]
  intents:
    - {suits: [spade], name: enforces, fires: [quad lasers], bonus: {hit: 6}, reach: medium}
    - {suits: [club], name: cites precedent, fires: [radium], bonus: {hit: 11}}
    - suits: [diamond]
      name: reads the charge
      fires: [radium]
      bonus: {hit: 7, dice: -1, damage: -1}
      spoiled_by: 86
      then: {name: passes sentence, fires: [all], bonus: {hit: 7, closer: 1}, spoiled_by: 123}
    - {suits: [heart], name: adjourns, fires: [radium], bonus: {hit: 4}, screens: 12}
- name: Foreclosure
  faction: Receivers
  text: A battleship of the main fleet. If you can see it, you are late.
  chassis: gargantuan
  temperament: zealot
  slots: [twin radium cannons, missiles, quad lasers, shields x4, armor x2]
  crew: [{dex: 10, mnd: 4, piloting: d8, count: 3}]
  bulkheads: 118
  deck: [QS, 10S, 9D, 6D, 7C, JH]
  reserve: Process Server
  intents:
    - {suits: [spade], name: repossesses, fires: [quad lasers, missiles], bonus: {hit: 7}, reach: medium}
    - suits: [diamond]
      name: gives notice
      fires: [missiles]
      bonus: {hit: 11, dice: -1, damage: -2}
      spoiled_by: 47
      then: {name: forecloses, fires: [radium], bonus: {hit: 12}, spoiled_by: 65}
    - {suits: [club], name: sends a reminder, fires: [missiles], bonus: {hit: 13}}
    - {suits: [heart], name: sends a boy round, do: [call]}
- name: Deputy Crale
  faction: Receivers
  text: Top of his year in repossession. He has told everyone.
  chassis: medium
  veteran: true
  temperament: ace
  slots: [fixed twin lasers, twin lasers, shields x2, engines]
  crew: [{name: Crale, dex: 7, piloting: d10, talents: [Early Riser]}, {name: Dictaphone, dex: 5, robot: true}]
  bulkheads: 26
  deck: [AS, KS, JH, 9D, 10C, 8C]
  reserve: Process Server
  intents:
    - {suits: [spade], name: shows initiative, fires: [all], bonus: {hit: 5, dice: 1}, reach: short}
    - {suits: [heart], name: covers himself, fires: [twin lasers], bonus: {hit: 5, dice: 1}, screens: 6}
    - suits: [diamond]
      name: prepares a remark
      fires: [all]
      bonus: {hit: 5, dice: -1}
      spoiled_by: 14
      then: {name: delivers it, fires: [all], bonus: {hit: 7, closer: 2, initiative: 6, dice: 1}, reach: medium}
    - {suits: [club], name: tells someone, fires: [twin lasers], bonus: {hit: 4, dice: 1}, do: [call]}
  phases:
    - On Probation
    - {name: On Report, rule: Confiscation}
- name: Commissioner Oyle
  faction: Receivers
  text: She has read your receipt, or one like it, and had it pulped.
  chassis: huge
  veteran: true
  temperament: ace
  slots: [heavy radium cannon, quad lasers, heavy EMP cannon, shields x3, armor x3]
  crew: [{name: Oyle, dex: 12, piloting: d10, talents: [Friends at Court, Bad Penny]}, {name: Clerk, dex: 11}]
  bulkheads: 192
  deck: [KS, QS, 7C, 6C, JD, 10H]
  intents:
    - {suits: [spade], name: overrules you, fires: [quad lasers], bonus: {hit: 5, damage: 3}}
    - {suits: [club], name: takes it under advisement, fires: [radium], bonus: {hit: 8, damage: 3}, spoiled_by: 70}
    - suits: [diamond]
      name: reaches for the stamp
      fires: [quad lasers]
      bonus: {hit: 3, dice: -2, damage: 1}
      spoiled_by: 60
      then: {name: denied, fires: [radium, quad lasers], bonus: {hit: 5, closer: 1, damage: 3}, spoiled_by: 86}
    - suits: [heart]
      name: refers you elsewhere
      do: [{kind: plant, talent: Paperwork, target: other, amount: 2}]
      screens: 10
  phases:
    - In Session
    - {name: In Camera, rule: Confiscation}
- name: Removal Van
  faction: Receivers
  text: Measures you in one round, and takes you in the next. It can be jammed or outflown, but seldom stopped.
  chassis: huge
  temperament: warden
  slots: [quad lasers, missiles, shields x2, armor x2, large cargo berth x2]
  crew: [{dex: 11, count: 2}]
  bulkheads: 90
  deck: [AD, KD, QD, AS, KS, QS]
  intents:
    - suits: [diamond]
      name: measures up
      do: [{kind: damage, amount: 3, target: other}]
      then: {name: takes the piano, fires: [all], bonus: {hit: 10, damage: -2}, spoiled_by: 78}
    - suits: [spade]
      name: lowers the ramp
      do: [{kind: damage, amount: 3, target: other}]
      then: {name: takes the doors, fires: [quad lasers], bonus: {hit: 9, damage: -2}, do: [{kind: damage, amount: 5, target: other}], spoiled_by: 78}

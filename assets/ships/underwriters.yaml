# Mercenaries who have insured the Receivers against you. They take no risk that they have not priced.
- name: Rider
  faction: Underwriters
  text: Attached to a larger policy, and goes for whoever claims against it.
  chassis: small
  temperament: escort
  slots: [twin lasers, shields, armor]
  crew: [{dex: 13, piloting: d8}]
  bulkheads: 194
  deck: [KS, JS, 10H, 8H, 9C, QD]
  intents:
    - {suits: [spade], name: contests the claim, fires: [all], bonus: {hit: 5, dice: 1, damage: 1}}
    - {suits: [heart], name: extends cover, screens: 15}
    - suits: [club]
      name: adds a clause
      fires: [all]
      bonus: {hit: 3, damage: 1}
      do: [{kind: gain, talent: Egged On, target: allies, rounds: 2}]
      spoiled_by: 64
    - suits: [diamond]
      name: surveys the damage
      fires: [all]
      bonus: {damage: 1, hit: 2}
      do: [{kind: gain, talent: Painted, target: other, rounds: 2}]
      reach: short
- name: Adjuster
  faction: Underwriters
  text: Gets above you and revises your value downward.
  chassis: medium
  veteran: true
  temperament: interceptor
  slots: [fixed quad lasers, engines, shields, armor]
  crew: [{dex: 11, piloting: d10}]
  bulkheads: 236
  deck: [AS, KS, QC, JC, 10D, 9D]
  intents:
    - {suits: [spade], name: revises you downward, fires: [all], bonus: {hit: 4, damage: 1}, reach: short}
    - {suits: [club], name: queries an item, fires: [all], bonus: {hit: 6, dice: -2, gimbal: 1, damage: 1}}
    - suits: [diamond]
      name: gains height
      fires: [all]
      bonus: {hit: 4, dice: -3, gimbal: 1, damage: -1}
      spoiled_by: 82
      then: {name: writes you off, fires: [all], bonus: {hit: 7, dice: 1, closer: 2, initiative: 6, damage: 1}, reach: medium}
- name: Actuary
  faction: Underwriters
  text: Knows how long you have, and prefers to watch from a distance.
  chassis: large
  temperament: sniper
  slots: [heavy radium cannon, sensors, shields, armor x2]
  crew: [{dex: 12}, {dex: 7, mnd: 7}]
  bulkheads: 250
  deck: [7S, 5S, 6D, 4D, 7C]
  intents:
    - {suits: [spade], name: plays the odds, fires: [all], bonus: {hit: 10, dice: -2, pierce: 1, damage: 2}}
    - suits: [diamond]
      name: works out the date
      fires: [all]
      bonus: {hit: 7, dice: -2, damage: -1}
      spoiled_by: 101
      then: {name: keeps the appointment, fires: [all], bonus: {hit: 13, dice: 1, damage: 1}, spoiled_by: 159}
    - suits: [club]
      name: shortens your odds
      do: [{kind: gain, talent: Painted, target: other, rounds: 2}, {kind: damage, amount: 4, target: other}]
      spoiled_by: 98
- name: Act of God
  faction: Underwriters
  text: Two torpedo tubes, for what shields do not cover. Hit it while the clouds gather.
  chassis: medium
  temperament: bomber
  slots: [torpedoes x2, armor x2, sensors, shields]
  crew: [{dex: 11, mnd: 5, piloting: d8, count: 2}]
  bulkheads: 234
  deck: [JD, 8D, 5D, QS, 9C]
  intents:
    - suits: [diamond]
      name: gathers clouds
      spoiled_by: 82
      then: {name: lightning, fires: [all], bonus: {hit: 10, closer: 3, dice: -1, damage: 1}, spoiled_by: 104}
    - {suits: [spade], name: hail, fires: [all], bonus: {hit: 10, dice: -2, damage: 1}, reach: short}
    - {suits: [club], name: flood, do: [{kind: plant, talent: Mine, target: other, amount: 2}], spoiled_by: 86}
- name: Indemnity
  faction: Underwriters
  text: Covered for everything. It leaves as soon as it might have to pay out.
  chassis: huge
  temperament: skittish
  slots: [radium cannon, heat seeking missiles, shields x5, armor]
  crew: [{dex: 11, count: 2}]
  bulkheads: 294
  deck: [KS, QS, 10H, 8H, 7C, 6C]
  intents:
    - {suits: [spade], name: recovers costs, fires: [ordnance], bonus: {hit: 3, damage: 1}, reach: short}
    - {suits: [heart], name: covers a friend, screens: 18}
    - {suits: [club], name: disputes liability, fires: [radium], bonus: {hit: 10, dice: 1, damage: 1}, spoiled_by: 64}
- name: Small Print
  faction: Underwriters
  text: Mr Vane has never lost a case. He will take a card off you, and it is in the contract.
  chassis: large
  veteran: true
  temperament: ace
  slots: [fixed quad lasers, quad lasers, engines x2, shields x2]
  crew: [{name: Vane, dex: 12, piloting: d12, talents: [Friends at Court]}, {name: Junior, dex: 10}]
  bulkheads: 200
  deck: [AS, KS, JH, QD, 10C, 9C]
  intents:
    - {suits: [spade], name: clause nineteen, fires: [all], bonus: {damage: 3, hit: 2}, reach: short}
    - suits: [heart]
      name: without prejudice
      fires: [quad lasers]
      bonus: {dice: -1, hit: 3, damage: 3}
      screens: 10
    - suits: [diamond]
      name: turns the page
      fires: [all]
      bonus: {dice: -3, hit: 2, damage: 1}
      spoiled_by: 53
      then: {name: penalty clause, fires: [all], bonus: {hit: 4, closer: 2, damage: 3}, spoiled_by: 78}
    - suits: [club]
      name: attaches a schedule
      do: [{kind: plant, talent: Mine, target: other}, {kind: plant, talent: Paperwork, target: other}]
      spoiled_by: 60
  phases:
    - The Offer
    - {name: The Exclusions, rule: Toll}

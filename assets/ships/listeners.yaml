# Pilgrims who believe that something in the bulk is about to speak. Your engines are interrupting.
- name: Novice
  faction: Listeners
  text: Has taken a vow of silence and no lessons in evasion.
  chassis: small
  temperament: zealot
  slots: [twin lasers, laser cannon]
  crew: [{dex: 9, talents: [Cudgel]}]
  bulkheads: 16
  deck: [KC, JC, 9C, 10S, 8H, 7H]
  intents:
    - {suits: [club], name: zeal, fires: [twin lasers], bonus: {damage: 1}}
    - {suits: [spade], name: penance, fires: [all], bonus: {hit: 5, dice: 1, ac: -4, damage: 1}}
    - {suits: [heart], name: prays for a friend, screens: 10}
- name: Censer
  faction: Listeners
  text: Swings wide and scatters missiles on the congregation.
  chassis: medium
  temperament: bomber
  slots: [missiles, laser cannon, shields]
  crew: [{dex: 9, mnd: 4, count: 2}]
  bulkheads: 18
  deck: [9S, 7S, 10D, 5D, QC, 8C]
  intents:
    - {suits: [spade], name: scatters missiles, fires: [missiles], bonus: {hit: 13, dice: -1, damage: 1}}
    - suits: [diamond]
      name: swings back
      fires: [laser cannon]
      bonus: {hit: 7, closer: 1}
      spoiled_by: 19
      then: {name: swings forward, fires: [all], bonus: {hit: 12, closer: 1, damage: 1}, spoiled_by: 26}
    - suits: [club]
      name: smoke
      fires: [laser cannon]
      bonus: {hit: 5, damage: 1}
      do: [{kind: gain, talent: Dazzled, target: other, rounds: 2}]
      reach: medium
- name: Hush
  faction: Listeners
  text: Silences three systems at a stroke, from a long way off and through any armor.
  chassis: medium
  temperament: sniper
  slots: [heavy EMP cannon, shields]
  crew: [{dex: 7}]
  bulkheads: 16
  deck: [7D, 5D, 6C, 4C, 9H]
  intents:
    - suits: [diamond]
      name: lifts a finger
      spoiled_by: 17
      then: {name: hush, fires: [all], bonus: {hit: 10, damage: 1}, spoiled_by: 22}
    - suits: [club]
      name: shushes you
      do: [{kind: gain, talent: Hushed, target: other, rounds: 2}, {kind: damage, amount: 3, target: other}]
      spoiled_by: 19
    - {suits: [heart], name: veils a friend, screens: 15}
- name: Anchorite
  faction: Listeners
  text: Walled up behind four shields. Ordnance goes straight through them.
  chassis: large
  temperament: escort
  slots: [twin lasers x2, shields x4]
  crew: [{dex: 7, talents: [Stout Heart]}, {dex: 6, mnd: 5}]
  bulkheads: 16
  deck: [QS, JS, 10H, 8H, 9D, KC]
  intents:
    - {suits: [spade], name: complains, fires: [all], bonus: {hit: 7, damage: 1}}
    - {suits: [heart], name: shares its walls, screens: 15}
    - suits: [diamond]
      name: opens the hatch
      fires: [all]
      bonus: {hit: 6, dice: -1}
      spoiled_by: 10
      then: {name: anathema, fires: [all], bonus: {hit: 9, dice: 1, closer: 2, damage: 1}}
    - suits: [club]
      name: blesses them
      fires: [twin lasers]
      bonus: {damage: 1, hit: 2}
      do: [{kind: gain, talent: Egged On, target: allies, rounds: 2}]
- name: Sister Tacet
  faction: Listeners
  text: She plays clubs on purpose, and nothing ever goes wrong for her.
  chassis: medium
  veteran: true
  temperament: ace
  slots: [quad lasers, shields x2, engines, armor]
  crew: [{name: Tacet, dex: 9, piloting: d12, talents: [Life Member, Cudgel, Pessimist]}]
  bulkheads: 28
  deck: [QC, 10C, 9C, 8C, KH, JD]
  intents:
    - {suits: [club], name: says nothing, fires: [all], bonus: {damage: 1}, reach: medium}
    - {suits: [heart], name: rests, screens: 12, do: [{kind: gain, talent: Hushed, target: other, rounds: 2}]}
    - suits: [diamond]
      name: counts the bars
      spoiled_by: 15
      then: {name: comes in, fires: [all], bonus: {hit: 6, closer: 2, dice: 1, damage: 1}, spoiled_by: 22}
  phases:
    - Rest
    - {name: Fortissimo, rule: Vow of Poverty}

# Pilgrims who believe that something in the bulk is about to speak. Your engines are interrupting.
- name: Novice
  faction: Listeners
  text: Has taken a vow of silence and no lessons in evasion.
  chassis: small
  temperament: zealot
  slots: [twin lasers, laser cannon]
  crew: [{dex: 9, talents: [Cudgel]}]
  bulkheads: 82
  deck: [KC, JC, 9C, 10S, 8H, 7H]
  intents:
    - {suits: [club], name: zeal, fires: [twin lasers], bonus: {damage: 1}}
    - {suits: [spade], name: penance, fires: [all], bonus: {hit: 5, dice: 1, ac: -4, damage: -1}}
    - {suits: [heart], name: prays for a friend, screens: 10}
- name: Censer
  faction: Listeners
  text: Swings wide and scatters missiles on the congregation.
  chassis: medium
  temperament: bomber
  slots: [missiles, laser cannon, shields]
  crew: [{dex: 9, mnd: 4, count: 2}]
  bulkheads: 92
  deck: [9S, 7S, 10D, 5D, QC, 8C]
  intents:
    - {suits: [spade], name: scatters missiles, fires: [missiles], bonus: {hit: 13, dice: -1, damage: -1}}
    - suits: [diamond]
      name: swings back
      fires: [laser cannon]
      bonus: {hit: 7, closer: 1, damage: -2}
      spoiled_by: 41
      then: {name: swings forward, fires: [all], bonus: {hit: 12, closer: 1, damage: -1}, spoiled_by: 60}
    - suits: [club]
      name: smoke
      fires: [laser cannon]
      bonus: {hit: 5, damage: -1}
      do: [{kind: gain, talent: Dazzled, target: other, rounds: 2}]
      reach: medium
- name: Hush
  faction: Listeners
  text: Silences three systems at a stroke, from a long way off and through any armor.
  chassis: medium
  temperament: sniper
  slots: [heavy EMP cannon, shields]
  crew: [{dex: 7}]
  bulkheads: 88
  deck: [7D, 5D, 6C, 4C, 9H]
  intents:
    - suits: [diamond]
      name: lifts a finger
      spoiled_by: 39
      then: {name: hush, fires: [all], bonus: {hit: 10, damage: -1}, spoiled_by: 52}
    - suits: [club]
      name: shushes you
      do: [{kind: gain, talent: Hushed, target: other, rounds: 2}, {kind: damage, amount: 3, target: other}]
      spoiled_by: 41
    - {suits: [heart], name: veils a friend, screens: 15}
- name: Anchorite
  faction: Listeners
  text: Walled up behind four shields. Ordnance goes straight through them.
  chassis: large
  temperament: escort
  slots: [twin lasers x2, shields x4]
  crew: [{dex: 7, talents: [Stout Heart]}, {dex: 6, mnd: 5}]
  bulkheads: 106
  deck: [QS, JS, 10H, 8H, 9D, KC]
  intents:
    - {suits: [spade], name: complains, fires: [all], bonus: {hit: 7, damage: -1}}
    - {suits: [heart], name: shares its walls, screens: 15}
    - suits: [diamond]
      name: opens the hatch
      fires: [all]
      bonus: {hit: 6, dice: -1, damage: -2}
      spoiled_by: 22
      then: {name: anathema, fires: [all], bonus: {hit: 9, dice: 1, closer: 2, damage: -1}}
    - suits: [club]
      name: blesses them
      fires: [twin lasers]
      bonus: {hit: 2, damage: -1}
      do: [{kind: gain, talent: Egged On, target: allies, rounds: 2}]
- name: Sister Tacet
  faction: Listeners
  text: She plays clubs on purpose, and nothing ever goes wrong for her.
  chassis: medium
  veteran: true
  temperament: ace
  slots: [quad lasers, shields x2, engines, armor]
  crew: [{name: Tacet, dex: 9, piloting: d12, talents: [Life Member, Cudgel, Pessimist]}]
  bulkheads: 86
  deck: [QC, 10C, 9C, 8C, KH, JD]
  intents:
    - {suits: [club], name: says nothing, fires: [all], bonus: {damage: 1}, reach: medium}
    - {suits: [heart], name: rests, screens: 12, do: [{kind: gain, talent: Hushed, target: other, rounds: 2}]}
    - suits: [diamond]
      name: counts the bars
      spoiled_by: 25
      then: {name: comes in, fires: [all], bonus: {hit: 6, closer: 2, dice: 1, damage: 1}, spoiled_by: 37}
  phases:
    - Rest
    - {name: Fortissimo, rule: Vow of Poverty}
- name: Antiphon
  faction: Listeners
  text: Says back whatever you say twice. Change the suit at the helm, or silence it.
  chassis: small
  temperament: interceptor
  traits: [Repetition]
  slots: [twin lasers, sensors]
  crew: [{dex: 9, piloting: d8}]
  bulkheads: 74
  deck: [QS, QS, 10C, 10C, 9D, 9D]
  intents:
    - {suits: [spade], name: answers back, fires: [all], bonus: {hit: 8}}
    - {suits: [club], name: carries, fires: [all], bonus: {hit: 9, dice: -1, pierce: 1, damage: -1}}
    - suits: [diamond]
      name: says it once
      fires: [all]
      bonus: {hit: 8, damage: -2}
      spoiled_by: 39
      then: {name: says it again, fires: [all], bonus: {hit: 8, dice: 1, damage: -2}}
- name: Almoner
  faction: Listeners
  text: Relieves you of what is up your sleeve, and gives it to the poor. Spend the card, or sleeve a bad one.
  chassis: medium
  temperament: escort
  slots: [twin lasers, shields x2, cargo berth]
  crew: [{dex: 9}]
  bulkheads: 92
  deck: [JH, 10H, 8H, QS, 9S, 9C]
  intents:
    - suits: [heart]
      name: passes the plate
      fires: [all]
      bonus: {hit: 7, damage: -1}
      do: [{kind: discard, pick: highest, target: other}, {kind: mend, amount: 6, target: allies}]
      spoiled_by: 52
    - {suits: [spade], name: rattles the tin, fires: [all], bonus: {hit: 8, dice: 1, damage: -2}}
    - {suits: [club], name: takes a tenth, do: [{kind: damage, amount: 3, target: other}], spoiled_by: 52}
- name: Verger
  faction: Listeners
  text: Finds spades much too loud. Lay them at the helm, or show it out first.
  chassis: large
  temperament: escort
  traits: [No Digging]
  slots: [twin lasers, radium cannon, shields]
  crew: [{dex: 9, count: 2}]
  bulkheads: 120
  deck: [JC, 9C, 10H, 8H, 7D, 5D]
  intents:
    - {suits: [club], name: uses the rod, fires: [all], bonus: {hit: 7, damage: -2}, reach: medium}
    - {suits: [heart], name: tuts, fires: [twin lasers], bonus: {hit: 9, dice: -1, pierce: 1}}
    - {suits: [diamond], name: glares down the nave, fires: [radium], bonus: {hit: 12, damage: -1}}
- name: Penitent
  faction: Listeners
  text: Hits far harder at whoever has just fired on it. Let it go first, or make sure of it.
  chassis: medium
  temperament: zealot
  traits: [Other Cheek]
  slots: [twin lasers, passenger berth]
  crew: [{dex: 9}]
  bulkheads: 126
  deck: [10S, 9S, 8S, 9C, 8C, 8H]
  intents:
    - {suits: [spade], name: forgives you, fires: [all], bonus: {hit: 9, damage: -1}}
    - {suits: [club], name: shares the pain, fires: [all], bonus: {hit: 9, dice: -1, pierce: 1, damage: -2}}
    - {suits: [heart], name: asks for more, fires: [all], bonus: {hit: 9, dice: 1, ac: -5, damage: -2}}
- name: Precentor
  faction: Listeners
  text: Keeps the others in time, and is no use alone. Whichever side it is on shoots better.
  chassis: small
  temperament: escort
  traits: [Gives the Note]
  slots: [laser cannon, shields x2]
  crew: [{dex: 9}]
  bulkheads: 54
  deck: [JS, 9S, 10H, 8H, 9D]
  intents:
    - {suits: [spade], name: beats time, fires: [all], bonus: {hit: 9, pierce: 1, damage: -2}}
    - {suits: [heart], name: holds a rest, screens: 12}
    - {suits: [diamond], name: brings them in early, do: [{kind: gain, talent: Hauled Up, target: allies, rounds: 2}]}
- name: Great Bell
  faction: Listeners
  text: Has no guns. You feel it through any shield or armor. Hit it hard as it swings, or jam it.
  chassis: huge
  temperament: zealot
  slots: [large passenger berth]
  crew: [{dex: 8, count: 2}]
  bulkheads: 232
  deck: [KD, JD, 9D, QC, 10C, 8C]
  intents:
    - suits: [diamond]
      name: swings up
      do: [{kind: damage, amount: 2, target: other}]
      spoiled_by: 83
      then: {name: tolls, do: [{kind: damage, amount: 9, target: other}], spoiled_by: 73}
    - suits: [club]
      name: hums
      do: [{kind: damage, amount: 2, target: other}, {kind: gain, talent: Hushed, target: other, rounds: 2}]
      spoiled_by: 83
      then: {name: tolls for thee, do: [{kind: damage, amount: 7, target: other}], spoiled_by: 73}
- name: The Abbess
  faction: Listeners
  text: Believes that you would be happier with less. A small hand, well laid, will do.
  chassis: large
  veteran: true
  temperament: ace
  slots: [radium cannon, twin lasers, shields x3]
  crew: [{name: Abbess, dex: 10, piloting: d10}, {name: Prioress, dex: 9}]
  bulkheads: 98
  deck: [QS, 9S, QH, 8H, 10D, 7C]
  intents:
    - {suits: [spade], name: corrects you, fires: [all], bonus: {hit: 6}, reach: medium}
    - {suits: [heart], name: withdraws, fires: [twin lasers], bonus: {hit: 7, damage: 2}, screens: 10}
    - suits: [diamond]
      name: looks at you
      do: [{kind: damage, amount: 2, target: other}]
      spoiled_by: 41
      then: {name: is disappointed, fires: [all], bonus: {hit: 9, closer: 1, damage: 2}, spoiled_by: 55}
    - {suits: [club], name: sets a penance, fires: [radium], bonus: {hit: 11, dice: -1, damage: 1, pierce: 1}}
  phases:
    - {name: Lent, rule: Plain Living}
    - name: Still Lent
      rule: Plain Living
      intents:
        - suits: [heart]
          name: looks up your sleeve
          fires: [all]
          bonus: {hit: 6}
          do: [{kind: discard, pick: highest, target: other}]
- name: Brother Anon
  faction: Listeners
  text: Is hardly there on a red card, and all too much so on a black one. Shield for one, and shoot on the other.
  chassis: medium
  veteran: true
  temperament: ace
  slots: [quad lasers, engines, sensors]
  crew: [{name: Anon, dex: 10, piloting: d10}]
  bulkheads: 94
  deck: [KS, 10S, QC, 9C, JH, JD]
  intents:
    - {suits: [spade], name: appears, fires: [all], bonus: {hit: 7, damage: 2, ac: -3}}
    - {suits: [club], name: is behind you, fires: [all], bonus: {hit: 8, dice: -2, pierce: 1, ac: -3}}
    - {suits: [heart, diamond], name: is elsewhere, fires: [all], bonus: {hit: 7, dice: -2, ac: 10}}
  phases:
    - Attributed
    - {name: Apocryphal, rule: Repetition}

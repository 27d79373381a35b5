# The lawyers of Chancery. None of them wants the case to end, and you are carrying the end of it.
- name: Silk
  faction: Benchers
  text: Holds only kings and aces, so it speaks first. Lay three in a row, or keep your distance.
  chassis: medium
  veteran: true
  temperament: interceptor
  slots: [fixed quad lasers, shields x2, engines]
  crew: [{dex: 13, piloting: d10}]
  bulkheads: 282
  deck: [AS, KS, AH, KH, AD, AC]
  intents:
    - {suits: [spade], name: cross-examines, fires: [all], bonus: {hit: 5, damage: -1}, reach: medium}
    - {suits: [heart], name: puts it to you, fires: [all], bonus: {hit: 6, dice: -3, damage: 1, pierce: 1}}
    - {suits: [diamond, club], name: objects, fires: [all], bonus: {hit: 5, dice: -2, damage: -1}, screens: 10}
- name: Usher
  faction: Benchers
  text: Treats three in a row, or three of a suit, as a disturbance. Pairs may stay if they are quiet.
  chassis: medium
  temperament: escort
  traits: [Order in Court]
  slots: [twin lasers, shields x2, armor]
  crew: [{dex: 13}]
  bulkheads: 268
  deck: [QS, 10S, JH, 9H, 10C, 8C]
  intents:
    - {suits: [spade], name: shows you out, fires: [all], bonus: {hit: 7, dice: 1, damage: 1}}
    - {suits: [heart], name: clears the gallery, screens: 20}
    - {suits: [club], name: calls for silence, do: [{kind: damage, amount: 3, target: other}], spoiled_by: 115}
- name: Tipstaff
  faction: Benchers
  text: Fetches those who will not come to court. Long range is no refuge, so come close of your own accord.
  chassis: large
  temperament: zealot
  traits: [Bench Warrant]
  slots: [radium cannon, missiles, armor x2]
  crew: [{dex: 13}]
  bulkheads: 366
  deck: [9S, 7S, 5S, 8C, 6C, 7D]
  intents:
    - {suits: [spade], name: feels your collar, fires: [radium], bonus: {hit: 8, damage: 1}}
    - {suits: [club], name: sends for you, fires: [missiles], bonus: {hit: 12, dice: -2, damage: 1}}
    - suits: [diamond]
      name: calls your name
      fires: [radium]
      bonus: {hit: 7, dice: -1, damage: -1}
      spoiled_by: 129
      then: {name: calls it again, fires: [missiles], bonus: {hit: 12, damage: -1}, spoiled_by: 158}
- name: Long Cause
  faction: Benchers
  text: In its ninetieth year. It serves a Summons on a card of every hand, and a thin deck is soon all Summons. End it early.
  chassis: gargantuan
  temperament: zealot
  traits: [Subpoena]
  slots: [radium cannon, twin lasers, large cargo berth x6]
  crew: [{dex: 12, count: 2}]
  bulkheads: 562
  deck: [10S, 8S, 9H, 7H, 6D, 5C]
  intents:
    - {suits: [spade], name: is mentioned, fires: [all], bonus: {hit: 8}}
    - {suits: [heart], name: is stood over, fires: [radium], bonus: {hit: 9, damage: -1}, do: [mend 10]}
    - {suits: [diamond, club], name: runs up costs, do: [{kind: damage, amount: 3, target: other}], spoiled_by: 158}
- name: Hanging Judge
  faction: Benchers
  text: Sums up, and then passes sentence. It cannot be hurried, but shields will stop what it says.
  chassis: gargantuan
  temperament: warden
  slots: [quad lasers x2, shields x2, armor]
  crew: [{dex: 13, count: 2}]
  bulkheads: 594
  deck: [AS, KS, QS, AC, KC, QC]
  intents:
    - suits: [spade]
      name: sums up
      do: [{kind: damage, amount: 3, target: other}]
      then: {name: puts on the cap, fires: [all], bonus: {hit: 7, dice: -1}}
    - suits: [club]
      name: directs the jury
      do: [{kind: damage, amount: 2, target: other}, {kind: gain, talent: Painted, target: other, rounds: 2}]
      then: {name: sends you down, fires: [all], bonus: {hit: 5, dice: -1}}
- name: Serjeant Snubb
  faction: Benchers
  text: Argues one side until he is losing, and then the other. Red cards beat him first, and black ones after.
  chassis: huge
  veteran: true
  temperament: ace
  slots: [quad lasers, radium cannon, shields x3, armor]
  crew: [{name: Snubb, dex: 13, piloting: d10}, {name: Devil, dex: 11}]
  bulkheads: 280
  deck: [KS, JS, QH, 9H, 10D, 8C]
  intents:
    - {suits: [spade], name: thunders, fires: [all], bonus: {hit: 5, damage: 1}, reach: medium}
    - {suits: [heart], name: weeps for the jury, fires: [quad lasers], bonus: {hit: 6, dice: -1, damage: 1}, screens: 14}
    - suits: [diamond]
      name: has one last question
      fires: [radium]
      bonus: {hit: 7, damage: 1}
      spoiled_by: 86
      then: {name: asks it, fires: [all], bonus: {hit: 7, damage: 3}, spoiled_by: 119}
    - {suits: [club], name: is sarcastic, do: [{kind: damage, amount: 5, target: other}], spoiled_by: 96}
  phases:
    - {name: For the Plaintiff, rule: Leading for Red}
    - {name: For the Defence, rule: Leading for Black}

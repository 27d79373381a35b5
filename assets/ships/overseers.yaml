# The company's men, in the Tied Estates. They own the air, and have noticed you breathing it.
- name: Blackleg
  faction: Overseers
  text: Works twice as hard once it is half wrecked. Finish it, or leave it whole.
  chassis: small
  temperament: zealot
  traits: [Danger Money]
  slots: [twin lasers, cargo berth]
  crew: [{dex: 5}]
  bulkheads: 20
  deck: [KS, 10S, 9S, JC, 9C, 8H]
  intents:
    - {suits: [spade], name: crosses the line, fires: [all], bonus: {hit: 9, damage: -1}}
    - {suits: [club], name: puts the boot in, fires: [all], bonus: {hit: 8, dice: 1, damage: -1}, reach: medium}
    - {suits: [heart], name: keeps its head down, fires: [all], bonus: {hit: 8, ac: 3, damage: -1}}
- name: Canary
  faction: Overseers
  text: Wound it and it sings for a Blackleg. Kill it with one shot, or leave it until last.
  chassis: small
  temperament: zealot
  traits: [Sings]
  slots: [laser cannon, sensors]
  crew: [{dex: 6}]
  bulkheads: 8
  deck: [QS, 10S, 8S, JD, 9D]
  reserve: Blackleg
  intents:
    - {suits: [spade], name: pecks, fires: [all], bonus: {hit: 11, pierce: 1, damage: -1}}
    - suits: [diamond]
      name: smells gas
      fires: [all]
      bonus: {hit: 9, damage: -1}
      do: [{kind: gain, talent: Painted, target: other, rounds: 2}]
- name: Pit Pony
  faction: Overseers
  text: Hauls its friends to the front of the queue. Its cards are low, so most clubs will jam it.
  chassis: small
  temperament: escort
  slots: [twin lasers, engines, cargo berth]
  crew: [{dex: 5}]
  bulkheads: 14
  deck: [7S, 6S, 4S, 6H, 5H, 3H]
  intents:
    - {suits: [spade], name: kicks, fires: [all], bonus: {hit: 10, closer: 1}}
    - suits: [heart]
      name: takes the strain
      fires: [all]
      bonus: {hit: 9, closer: 1, dice: -1, damage: -1}
      do: [{kind: gain, talent: Hauled Up, target: allies, rounds: 2}]
- name: Tallyman
  faction: Overseers
  text: Puts your best card on the slate, hand after hand. Lay the others, or close the account early.
  chassis: medium
  temperament: pirate
  traits: [On the Slate]
  slots: [twin lasers, shields, cargo berth]
  crew: [{dex: 6}]
  bulkheads: 16
  deck: [QS, 10S, JD, 9D, 10C, 8C]
  intents:
    - {suits: [spade], name: calls on Friday, fires: [all], bonus: {hit: 8}}
    - {suits: [diamond], name: takes a little, do: [{kind: damage, amount: 3, target: other}], spoiled_by: 17}
    - {suits: [club], name: rounds it up, fires: [all], bonus: {hit: 7, dice: 1, damage: -1}, reach: medium}
- name: Rock Drill
  faction: Overseers
  text: Bores through any shield, but only straight ahead. Play above its card, and it cannot.
  chassis: medium
  slots: [fixed twin lasers, armor]
  crew: [{dex: 6}]
  bulkheads: 18
  deck: [KS, QS, 10S, JD, 9D, QC]
  intents:
    - {suits: [spade], name: bores, fires: [all], bonus: {hit: 8, pierce: 1, damage: -1}}
    - suits: [diamond]
      name: changes the bit
      fires: [all]
      bonus: {hit: 8, dice: -1, pierce: 1, damage: -1}
      spoiled_by: 18
      then: {name: breaks through, fires: [all], bonus: {hit: 9, dice: 1, pierce: 1, initiative: 2, damage: -1}}
    - {suits: [club], name: throws a chip, fires: [all], bonus: {hit: 9, dice: -1, pierce: 1, gimbal: 1, damage: -1}}
- name: Timekeeper
  faction: Overseers
  text: Harmless at clocking-on, and a little worse every round. Deal with it before the hooter.
  chassis: medium
  temperament: zealot
  traits: [The Hooter]
  slots: [laser cannon, shields, sensors]
  crew: [{dex: 6}]
  bulkheads: 16
  deck: [JS, 10S, 8S, QC, 9C, 9H]
  intents:
    - {suits: [spade], name: taps its watch, fires: [all], bonus: {hit: 10, damage: -1}}
    - {suits: [club], name: docks you a minute, fires: [all], bonus: {hit: 9, dice: 1, damage: -1}, reach: medium}
    - {suits: [heart], name: takes its break, fires: [all], bonus: {hit: 8, damage: -1}, screens: 6}
- name: Overman
  faction: Overseers
  text: Will not have two of anything getting together. Lay no pair, or be rid of it first.
  chassis: large
  temperament: escort
  traits: [No Combinations]
  slots: [twin lasers, laser cannon, shields]
  crew: [{dex: 6, count: 2}]
  bulkheads: 20
  deck: [KS, JS, 9S, 10H, QC, 9C]
  intents:
    - {suits: [spade], name: makes an example, fires: [all], bonus: {hit: 8, damage: -1}}
    - {suits: [heart], name: locks the gates, screens: 10}
    - suits: [club]
      name: takes names
      fires: [twin lasers]
      bonus: {hit: 7, damage: -1}
      do: [{kind: gain, talent: Painted, target: other, rounds: 2}]
      spoiled_by: 19
- name: Slag Tipper
  faction: Overseers
  text: Every hit on it shakes a Dent into your next hand. Use one big gun, and not several small ones.
  chassis: large
  temperament: bomber
  traits: [Loose Load]
  slots: [radium cannon, large cargo berth]
  crew: [{dex: 6}]
  bulkheads: 14
  deck: [7S, 5S, 4S, 8D, 6D, 7C]
  intents:
    - {suits: [spade], name: lobs clinker, fires: [all], bonus: {hit: 12, dice: -1}}
    - {suits: [diamond], name: tips, do: [{kind: damage, amount: 4, target: other}], reach: medium, spoiled_by: 24}
    - {suits: [club], name: lobs it hot, fires: [all], bonus: {hit: 12, dice: -1, pierce: 1, damage: -1}}
- name: Pay Wagon
  faction: Overseers
  text: Worth three of its guards, and it will not wait. Spoil its run, or aim at the engines.
  chassis: large
  veteran: true
  temperament: zealot
  slots: [twin lasers, armor x2, medium cargo berth]
  crew: [{dex: 5}]
  bulkheads: 14
  deck: [10D, 9D, 8D, JS, 9S]
  intents:
    - {suits: [spade], name: rides shotgun, fires: [all], bonus: {hit: 9}}
    - suits: [diamond]
      name: whips up
      fires: [all]
      bonus: {hit: 8, damage: -1}
      spoiled_by: 19
      then: {name: makes for the bank, spoiled_by: 19, leaves: true}
- name: Steam Hammer
  faction: Overseers
  text: Goes up in one round and comes down in the next, on a fixed line. Keep a high card, and act first.
  chassis: huge
  temperament: zealot
  slots: [fixed quad lasers, laser cannon, armor]
  crew: [{dex: 6, count: 2}]
  bulkheads: 28
  deck: [AD, KD, QD, KS, QS, JS]
  intents:
    - suits: [diamond]
      name: gets up steam
      fires: [laser cannon]
      bonus: {hit: 9, pierce: 1, damage: -1}
      then: {name: comes down, fires: [all], bonus: {hit: 8, damage: -1}}
    - suits: [spade]
      name: goes up
      do: [{kind: damage, amount: 2, target: other}]
      spoiled_by: 31
      then: {name: cracks a nut, fires: [quad lasers], bonus: {hit: 8, dice: -2, pierce: 1, gimbal: 1, damage: -1}}
- name: Mrs Truck
  faction: Overseers
  text: Keeps the only shop. Have another card, dear, and pay when you can. Hit her before she collects.
  chassis: large
  veteran: true
  temperament: ace
  slots: [twin lasers x2, shields, medium cargo berth]
  crew: [{name: Mrs Truck, dex: 6, piloting: d8}, {name: Boy, dex: 4}]
  bulkheads: 34
  deck: [KS, JS, 10D, 9D, QH, 9C]
  intents:
    - {suits: [spade], name: short measure, fires: [all], bonus: {hit: 7}}
    - suits: [diamond]
      name: lets you have it on tick
      do: [{kind: draw, target: other}]
      spoiled_by: 30
      then: {name: sends the bill, do: [{kind: damage, amount: 7, target: other}], spoiled_by: 21}
    - {suits: [heart], name: shuts for lunch, fires: [all], bonus: {hit: 6, dice: -1}, screens: 8}
    - {suits: [club], name: thumb on the scale, fires: [all], bonus: {hit: 8, dice: -1, pierce: 1}}
  phases:
    - Open All Hours
    - {name: No Credit, rule: On the Slate}
- name: Old Knocker
  faction: Overseers
  text: A tunneller that the company lost, and still bills for. It knocks first, and only a low helm is clear of the fall.
  chassis: large
  veteran: true
  temperament: zealot
  slots: [radium cannon, armor x2]
  crew: [{name: Core, dex: 7, robot: true}]
  bulkheads: 34
  deck: [7D, 6D, 4D, 7S, 5S, 8C]
  intents:
    - suits: [diamond]
      name: knocks twice
      fires: [all]
      bonus: {hit: 11, dice: -1}
      then: {name: brings the roof down, do: [{kind: damage, amount: 8, target: other}], reach: medium}
    - {suits: [spade], name: cuts a seam, fires: [all], bonus: {hit: 12, damage: 1}}
    - {suits: [club], name: goes to ground, fires: [all], bonus: {hit: 10, dice: -1, pierce: 1, ac: 4}}
  phases:
    - The Upper Level
    - {name: The Deep Seam, rule: Low Roof}
- name: The Young Master
  faction: Overseers
  text: Was given every high card for his birthday. He cannot be bothered with anything far away.
  chassis: small
  veteran: true
  temperament: ace
  slots: [fixed twin lasers, engines, shields x2]
  crew: [{name: Peregrine, dex: 6, piloting: d10}]
  bulkheads: 26
  deck: [AS, KS, AH, KH, AD, KD]
  reserve: Blackleg
  intents:
    - {suits: [spade], name: rides you down, fires: [all], bonus: {hit: 6, dice: 2}, reach: short}
    - {suits: [heart], name: bags a brace, fires: [all], bonus: {hit: 6, dice: 1}, reach: medium}
    - {suits: [diamond], name: rings for a man, fires: [all], bonus: {hit: 6}, do: [call]}
  phases:
    - Cubbing
    - {name: Telling Father, rule: Deference}

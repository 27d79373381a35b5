# Those who hold the Offshore on behalf of somebody else. None of it is theirs, and they will kill you for it.
- name: Brass Plate
  faction: Nominees
  text: Very hard to hit, as there is almost nothing behind it. Lock on, or give a gun your best card.
  chassis: small
  temperament: escort
  traits: [Nobody In]
  slots: [twin lasers, armor]
  crew: [{name: Answerphone, dex: 13, robot: true}]
  bulkheads: 76
  deck: [QS, 10S, 8S, JC, 9C, 9H]
  intents:
    - {suits: [spade], name: takes a message, fires: [all], bonus: {hit: 7, dice: 1}}
    - {suits: [club], name: forwards the post, fires: [all], bonus: {hit: 8, dice: -1, pierce: 1}}
    - {suits: [heart], name: fronts for a friend, screens: 18}
- name: Shell Company
  faction: Nominees
  text: Has another inside it, and another inside that. No volley breaks two, so spare it one gun a round.
  chassis: medium
  temperament: zealot
  slots: [twin lasers, cargo berth x2]
  crew: [{name: Director, dex: 13, robot: true}]
  bulkheads: 108
  deck: [KS, JS, 9S, 10D, 8D, 9C]
  intents:
    - {suits: [spade], name: trades, fires: [all], bonus: {hit: 7, dice: 1, damage: 1}}
    - {suits: [diamond, club], name: invoices you, fires: [all], bonus: {hit: 8, dice: -1, damage: 1, pierce: 1}}
  phases: [Holdings, Holdings (Two), Holdings (Three)]
- name: Croupier
  faction: Nominees
  text: Calls next round's colour. Sleeve a card to match, and it is doing you a favour.
  chassis: medium
  slots: [quad lasers, shields x2, sensors]
  crew: [{dex: 13}]
  bulkheads: 276
  deck: [QH, 9H, JD, QS, 9S, JC]
  intents:
    - suits: [heart, diamond]
      name: calls red
      fires: [all]
      bonus: {hit: 7, dice: -1, damage: -1}
      do: [{kind: gain, talent: Red Pays, target: other, rounds: 2}]
      then: {name: spins, fires: [all], bonus: {hit: 6, dice: -3, damage: 1, pierce: 1}}
    - suits: [spade, club]
      name: calls black
      fires: [all]
      bonus: {hit: 8, dice: -3, damage: 1, pierce: 1}
      do: [{kind: gain, talent: Black Pays, target: other, rounds: 2}]
      then: {name: rakes it in, fires: [all], bonus: {hit: 6, dice: -1, damage: -1}}
- name: Card Sharp
  faction: Nominees
  text: Has marked your court cards, and knows where you will be. Steer by a number or an ace.
  chassis: small
  temperament: interceptor
  traits: [Marked Pack]
  slots: [twin lasers, shields, engines]
  crew: [{dex: 13, piloting: d10}]
  bulkheads: 194
  deck: [AS, AS, AS, JD, 9D, 8C]
  intents:
    - {suits: [spade], name: finds another ace, fires: [all], bonus: {hit: 3, dice: 1, damage: 2}}
    - {suits: [diamond], name: deals seconds, fires: [all], bonus: {hit: 5, pierce: 1, damage: -1}, reach: medium}
    - suits: [club]
      name: palms one
      fires: [all]
      bonus: {hit: 5, damage: -1}
      do: [{kind: rank, amount: -5, pick: highest, target: other}]
- name: Loan Shark
  faction: Nominees
  text: Lends you two cards, and collects a round later. Spend them on the shark.
  chassis: large
  temperament: zealot
  slots: [twin lasers, shields, armor, medium cargo berth]
  crew: [{dex: 13}]
  bulkheads: 338
  deck: [JD, 10D, 9D, 8D, KS, JS]
  intents:
    - suits: [diamond]
      name: sees you right
      do: [{kind: draw, amount: 2, target: other}]
      then: {name: collects, do: [{kind: damage, amount: 7, target: other}], spoiled_by: 129}
    - {suits: [spade], name: circles, fires: [all], bonus: {hit: 7, dice: 1, damage: 2}}
- name: Bouncer
  faction: Nominees
  text: Puts you a range band further off than your card says. Jam it, or keep a court card for the lasers.
  chassis: large
  temperament: escort
  slots: [quad lasers, armor x2]
  crew: [{dex: 13}]
  bulkheads: 348
  deck: [10C, 9C, 8C, QS, 10S, 9H]
  intents:
    - suits: [club]
      name: not in those shoes
      fires: [all]
      bonus: {hit: 7, dice: -2}
      do: [{kind: gain, talent: Barred, target: other, rounds: 2}]
    - {suits: [spade], name: has a quiet word, fires: [all], bonus: {hit: 7, damage: 1}, reach: medium}
    - {suits: [heart], name: folds its arms, screens: 22}
- name: Laundry
  faction: Nominees
  text: Whatever you do to it comes out in the wash. Give it everything in one round, or nothing.
  chassis: huge
  temperament: zealot
  traits: [Boil Wash]
  slots: [radium cannon, laser cannon, large cargo berth x3]
  crew: [{dex: 13, count: 2}]
  bulkheads: 322
  deck: [10S, 8S, 7D, 5D, 9H, 6C]
  intents:
    - {suits: [spade], name: mangles, fires: [all], bonus: {hit: 8}}
    - {suits: [diamond, club], name: takes you to the cleaners, fires: [radium], bonus: {hit: 10, dice: -1, pierce: 1, damage: -1}}
    - suits: [heart]
      name: does a service wash
      do: [{kind: mend, amount: 14, target: allies}, {kind: restore, amount: 2, target: allies}]
      spoiled_by: 123
- name: Pyramid
  faction: Nominees
  text: Pays out more every round, and falls down by itself in its fifth. Break it early, or shield and wait.
  chassis: huge
  temperament: zealot
  traits: [Guaranteed Returns]
  slots: [twin lasers, shields x2, large passenger berth x4]
  crew: [{dex: 13}]
  bulkheads: 464
  deck: [KS, QS, 10S, JD, 9D, 8D]
  intents:
    - {suits: [spade], name: pays a dividend, fires: [all], bonus: {hit: 7, dice: -1, damage: 1}}
    - suits: [diamond]
      name: recruits
      fires: [all]
      bonus: {hit: 7, dice: -1, damage: -1}
      do: [{kind: gain, talent: Egged On, target: allies, rounds: 2}]
      spoiled_by: 143
- name: Tax Exile
  faction: Nominees
  text: Is easy to hit only on the days when it is resident. Hold your fire for a black card, or jam it ashore.
  chassis: large
  temperament: sniper
  slots: [heavy radium cannon, engines, shields, passenger berth]
  crew: [{dex: 13, piloting: d8}]
  bulkheads: 260
  deck: [7H, 5H, 6D, 7S, 4S, 5C]
  intents:
    - {suits: [heart, diamond], name: is abroad, fires: [all], bonus: {hit: 10, dice: -2, pierce: 1, ac: 9, damage: -1}}
    - {suits: [spade, club], name: is resident, fires: [all], bonus: {hit: 12, dice: -1, damage: 1, ac: -3}}
- name: Whale
  faction: Nominees
  text: Stakes everything on two torpedoes, every other round. They can be made to miss, so lay a ♥ and maneuver.
  chassis: gargantuan
  temperament: warden
  slots: [torpedoes x2, twin lasers, shields, large passenger berth x2]
  crew: [{dex: 13, count: 2}]
  bulkheads: 624
  deck: [KD, QD, JD, KH, QH, JH]
  intents:
    - suits: [diamond]
      name: buys in
      fires: [twin lasers]
      bonus: {hit: 7, dice: -1, pierce: 1, damage: 1}
      then: {name: all on black, fires: [torpedoes], bonus: {hit: 10, dice: -2, closer: 1}}
    - suits: [heart]
      name: tips the staff
      do: [{kind: damage, amount: 2, target: other}, {kind: gain, talent: Egged On, target: allies, rounds: 2}]
      then: {name: lets it ride, fires: [torpedoes], bonus: {hit: 7, dice: -1, closer: 1}}
- name: Lady Luck
  faction: Nominees
  text: Smiles on you at first, and then does not. Sleeve something while it lasts.
  chassis: large
  veteran: true
  temperament: ace
  slots: [quad lasers, heat seeking missiles, engines, shields x2]
  crew: [{name: Fortuna, dex: 13, piloting: d12}, {name: Escort, dex: 10}]
  bulkheads: 276
  deck: [AS, 7S, AH, 7H, 7D, 7C]
  intents:
    - {suits: [spade], name: cuts the pack, fires: [quad lasers], bonus: {hit: 7, closer: 1, damage: 3}}
    - {suits: [heart], name: blows on the dice, fires: [ordnance], bonus: {hit: 2, dice: -2, closer: 2, damage: 3}}
    - suits: [diamond]
      name: spins the wheel
      do: [{kind: damage, amount: 2, target: other}]
      spoiled_by: 96
      then: {name: comes up zero, fires: [all], bonus: {hit: 4, dice: -1, closer: 2, damage: 1}, spoiled_by: 119}
    - {suits: [club], name: looks away, do: [{kind: damage, amount: 5, target: other}], reach: medium}
  phases:
    - {name: Smiling, rule: Beginner's Luck}
    - {name: Not Smiling, rule: Losing Streak}
- name: Beneficial Owner
  faction: Nominees
  text: Is behind all of this, at some remove. A lock finds him, so work the sensors.
  chassis: large
  veteran: true
  temperament: ace
  slots: [heavy radium cannon, twin lasers, shields x3, sensors]
  crew: [{name: A Client, dex: 13, piloting: d10}, {name: Adviser, dex: 12}]
  bulkheads: 208
  deck: [9S, 7S, 8H, 6D, 5D, 10C]
  reserve: Brass Plate
  intents:
    - {suits: [spade], name: takes an interest, fires: [radium], bonus: {hit: 9, damage: 2}}
    - {suits: [heart], name: appoints a nominee, fires: [twin lasers], bonus: {hit: 7, damage: 3}, do: [call]}
    - suits: [diamond]
      name: moves some money
      fires: [radium]
      bonus: {hit: 9, dice: -2, pierce: 1, damage: 1}
      spoiled_by: 78
      then: {name: takes the benefit, fires: [all], bonus: {hit: 9, closer: 1, damage: 3}, spoiled_by: 109}
    - {suits: [club], name: has never heard of you, fires: [all], bonus: {hit: 6, dice: -1, damage: 1}, screens: 14}
  phases:
    - {name: In Trust, rule: Undisclosed}
    - {name: In Person, rule: Marked Pack}
- name: Honest Ivo
  faction: Nominees
  text: Will lay you odds on anything. He pays out on a set, and collects on a hand without one.
  chassis: medium
  veteran: true
  temperament: ace
  slots: [quad lasers, twin lasers, shields x2, armor]
  crew: [{name: Ivo, dex: 13, piloting: d10}, {name: Tic-Tac, dex: 11}]
  bulkheads: 264
  deck: [KS, 10S, QD, 9D, JH, 9C]
  intents:
    - {suits: [spade], name: shortens the price, fires: [all], bonus: {hit: 5, damage: 1}, reach: medium}
    - suits: [diamond]
      name: doubles the stake
      fires: [twin lasers]
      bonus: {hit: 6, damage: 3}
      spoiled_by: 83
      then: {name: cleans you out, fires: [all], bonus: {hit: 7, damage: 4}, spoiled_by: 114}
    - {suits: [heart], name: lays it off, fires: [quad lasers], bonus: {hit: 6, dice: -1, damage: 1}, screens: 14}
    - {suits: [club], name: takes his commission, do: [{kind: damage, amount: 4, target: other}], spoiled_by: 86}
  phases:
    - {name: Evens, rule: Side Bet}
    - name: Odds On
      rule: Side Bet
      intents:
        - {suits: [heart], name: fixes the race, fires: [all], bonus: {hit: 6, dice: -1, pierce: 1, damage: 1}, reach: short}

# The people of the Marches: the ships that a run starts in, and those that fight beside them.
- name: Fair Copy
  faction: Marchers
  text: A mail corvette with three crew, five pairs in its deck, and a use for every one. Start here.
  chassis: large
  veteran: true
  traits: [Carbon Copy]
  slots: [bulk drive, fuel tank, quad lasers, radium cannon, shields x2, armor, cargo berth]
  crew:
    - {name: Okafor, dex: 5, mnd: 2, piloting: d8, repair: d4}
    - {name: Lisle, dex: 6, mnd: 3, piloting: d6, repair: d6}
    - {name: Teodor, dex: 4, mnd: 6, piloting: d4, repair: d8}
  deck: [AS, JS, 9S, 4S, QH, 10H, 7H, 4H, KD, 9D, 6D, 3D, QC, 10C, 7C, 5C]
- name: Last Word
  faction: Marchers
  text: One pilot, one fixed gun and more cards than hands. Get above them, or do not shoot at all.
  chassis: medium
  veteran: true
  traits: [One-Woman Band]
  slots: [bulk drive, fixed quad lasers, shields x2]
  crew:
    - {name: Imre, dex: 6, mnd: 6, piloting: d10, repair: d8}
  bulkheads: 8
  deck: [AS, KS, QS, JS, 9S, AH, QH, 10H, 8H, KD, JD, 9D, AC, QC, 10C, 8C]
- name: Blunt Instrument
  faction: Marchers
  text: A torpedo boat with four ranks in its deck. Match the helm and end the argument. Ammunition costs.
  chassis: large
  veteran: true
  traits: [Steady Platform]
  bulkheads: 12
  slots: [bulk drive, fuel tank, torpedoes x2, missiles, twin lasers, armor, shields x2, sensors]
  crew:
    - {name: Maddox, dex: 5, mnd: 2, piloting: d8, repair: d4}
    - {name: Perpetua, dex: 6, mnd: 2, piloting: d4, repair: d6}
    - {name: Soames, dex: 3, mnd: 7, piloting: d4, repair: d8}
  deck: [KS, QS, 9S, 6S, KH, QH, 9H, 6H, KD, QD, 9D, 6D, KC, QC, 9C, 6C]
- name: Nothing to Declare
  faction: Marchers
  text: A smuggler with berths to fill, a short climb, and clubs that pass for anything.
  chassis: large
  veteran: true
  traits: [False Bottom]
  slots: [bulk drive, fuel tank, quad lasers, twin lasers, engines, shields x2, armor, medium cargo berth, passenger berth]
  crew:
    - {name: Zuleika, dex: 7, mnd: 4, piloting: d10, repair: d4}
    - {name: Finch, dex: 6, mnd: 6, piloting: d6, repair: d8}
  deck: [AS, JS, 8S, KH, 9H, 5H, QD, 10D, 4D, KC, JC, 9C, 7C, 5C, 3C]
- name: Finders Keepers
  faction: Marchers
  text: A salvage tug that makes the most of low cards. Wound them, beam them in, and keep the best two.
  chassis: large
  veteran: true
  traits: [Right of Salvage]
  bulkheads: 4
  slots: [bulk drive, fuel tank, gravitic beam, quad lasers, twin lasers, shields, armor]
  crew:
    - {name: Bragg, dex: 5, mnd: 3, piloting: d8, repair: d6}
    - {name: Odile, dex: 6, mnd: 2, piloting: d6, repair: d6}
    - {name: Winch, dex: 4, mnd: 5, piloting: d4, repair: d10, robot: true}
  deck: [KS, 7S, 5S, 3S, QH, 6H, 4H, AD, JD, 10D, 8D, 6D, 5D, QC, 8C, 7C]

- name: Militia Cutter
  faction: Marchers
  text: Flown on rest days by someone who otherwise keeps bees.
  chassis: small
  temperament: escort
  slots: [twin lasers, shields, armor, passenger berth]
  crew: [{dex: 6, piloting: d8}]
  bulkheads: 8
  deck: [KS, JS, 10S, 9H, 8D]
  intents:
    - {suits: [spade], name: has a go, fires: [all], bonus: {hit: 6}}
    - {suits: [heart], name: covers you, screens: 6}
    - {suits: [diamond], name: aims carefully, fires: [all], bonus: {hit: 8}}
- name: Stolen Fighter
  faction: Marchers
  text: A Receivers' scout, flown by a clerk who has read the manual twice.
  chassis: small
  temperament: escort
  slots: [twin lasers, shields x2, engines]
  crew: [{dex: 6, mnd: 6}]
  bulkheads: 8
  deck: [QS, 10S, 9S, JH, 8H]
  intents:
    - {suits: [spade], name: follows the manual, fires: [all], bonus: {hit: 6}}
    - {suits: [heart], name: covers you, screens: 6}
- name: Grain Barge
  faction: Marchers
  text: Nine thousand tons of oats and one gun.
  chassis: huge
  temperament: escort
  slots: [bulk drive, laser cannon, shields, large cargo berth x4]
  crew: [{dex: 3}]
  bulkheads: 20
  deck: [10S, 9H, 7H, 5H]
  intents:
    - {suits: [spade], name: fires the gun, fires: [all], bonus: {hit: 5}}
    - {suits: [heart], name: battens down, screens: 4}
- name: Borrowed Speeder
  faction: Marchers
  text: The keys were in it.
  chassis: speeder
  slots: [twin lasers, shields]
  crew: [{count: 2}]
  deck: [KS, 10S, 6S, QH, 8H, 5H, JD, 9D, 7D, QC, 10C, 8C]

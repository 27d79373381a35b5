# The starting ships that deeds open. Each has a rule, in talents/ships.yaml, that changes how a hand is played.
- name: Parent Company
  faction: Marchers
  text: A carrier with a fighter for each suit. It stays well back, and takes the credit.
  chassis: huge
  art: carrier
  veteran: true
  traits: [Arm's Length]
  slots: [bulk drive, fuel tank, bomber, chaser, raider, brawler, shields, cargo berth]
  crew:
    - {name: Halloran, dex: 5, mnd: 4, piloting: d8, repair: d4}
    - {name: Nkechi, dex: 5, mnd: 2, piloting: d6, repair: d6}
    - {name: Pym, dex: 4, mnd: 4, piloting: d4, repair: d8}
  deck: [KS, 10S, 7S, 3S, QH, 9H, 6H, 4H, AD, 10D, 7D, 5D, QC, JC, 8C, 5C]
- name: Automatic Renewal
  faction: Marchers
  text: Three robots and ten cards, 5 to ace. They never eat, never learn and never lose count.
  chassis: large
  art: automaton
  veteran: true
  traits: [By the Numbers]
  slots: [bulk drive, fuel tank, twin lasers, radium cannon, shields x2, armor]
  crew:
    - {name: Item One, dex: 6, mnd: 4, piloting: d6, repair: d8, robot: true}
    - {name: Item Two, dex: 6, mnd: 4, piloting: d4, repair: d8, robot: true}
    - {name: Sundry, dex: 5, mnd: 6, piloting: d4, repair: d10, robot: true}
  deck: [5D, 6H, 7S, 8D, 9C, 10H, JS, QC, KD, AH]
- name: All Inclusive
  faction: Marchers
  text: A liner with two crew and a deck full of passengers, who were promised activities.
  chassis: gargantuan
  art: liner
  veteran: true
  traits: [Audience Participation]
  slots: [bulk drive, fuel tank, ballroom, quad lasers, radium cannon x2, shields, large passenger berth]
  crew:
    - {name: Fairweather, dex: 5, mnd: 4, piloting: d8, repair: d6}
    - {name: Dacosta, dex: 5, mnd: 5, piloting: d4, repair: d8}
  deck: [AS, QS, 8S, KH, JH, 7H, KD, 10D, 6D, AC, QC, 9C, 5S, 9D,
         {card: 3S, marks: [Passenger]}, {card: 4H, marks: [Passenger]},
         {card: 3H, marks: [Passenger]}, {card: 5D, marks: [Passenger]},
         {card: 4C, marks: [Passenger]}, 6C]
- name: Rainy Day
  faction: Marchers
  text: A savings bank under way. It puts cards by, and every other round it pays out.
  chassis: large
  art: strongbox
  veteran: true
  traits: [Lump Sum]
  bulkheads: 6
  slots: [bulk drive, fuel tank, quad lasers, radium cannon, shields x3, armor, cargo berth]
  crew:
    - {name: Thackeray, dex: 6, mnd: 3, piloting: d10, repair: d4}
    - {name: Minna, dex: 6, mnd: 4, piloting: d6, repair: d6}
    - {name: Osei, dex: 4, mnd: 5, piloting: d4, repair: d8}
  deck: [AS, QS, 10S, 6S, KH, JH, 8H, 5H, KD, QD, 9D, 4D, AC, JC, 8C]
- name: Flight Risk
  faction: Marchers
  text: A racer with one gun, two seats and no brakes. The cards that it does not play are its fuel.
  chassis: small
  art: racer
  veteran: true
  traits: [Slipstream]
  slots: [pocket drive, quad lasers, shields]
  bulkheads: 22
  crew:
    - {name: Vesna, dex: 6, mnd: 3, piloting: d8, repair: d4}
    - {name: Tuck, dex: 6, mnd: 5, piloting: d4, repair: d8}
  deck: [AS, JS, 10S, 8S, 5S, KH, QH, 9H, 8H, 6H, AD, QD, 10D, 9D, KC, JC]

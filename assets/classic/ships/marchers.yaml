# The people of the Marches: the ships that a run starts in, and those that fight beside them.
- name: Fair Copy
  faction: Marchers
  text: A mail corvette with three crew, room to grow, and a second copy of a bad hand. Start here.
  chassis: large
  veteran: true
  traits: [Carbon Copy]
  slots: [bulk drive, fuel tank, quad lasers, radium cannon, shields x2, armor, cargo berth]
  crew:
    - {name: Okafor, dex: 5, mnd: 2, piloting: d8, repair: d4}
    - {name: Lisle, dex: 6, mnd: 3, piloting: d6, repair: d6}
    - {name: Teodor, dex: 4, mnd: 6, piloting: d4, repair: d8}
- name: Last Word
  faction: Marchers
  text: One pilot, one fixed gun and more cards than anyone. Get above them, or do not shoot at all.
  chassis: medium
  veteran: true
  traits: [One-Woman Band]
  slots: [bulk drive, fixed quad lasers, shields x2]
  crew:
    - {name: Imre, dex: 6, mnd: 6, piloting: d10, repair: d8}
- name: Blunt Instrument
  faction: Marchers
  text: A torpedo boat. Slow down, get above them and end the argument.
  chassis: large
  veteran: true
  traits: [Steady Platform]
  slots: [bulk drive, fuel tank, torpedoes x2, missiles, twin lasers, armor x2, shields x2, sensors]
  crew:
    - {name: Maddox, dex: 5, mnd: 2, piloting: d8, repair: d4}
    - {name: Perpetua, dex: 6, mnd: 2, piloting: d4, repair: d6}
    - {name: Soames, dex: 3, mnd: 7, piloting: d4, repair: d8}
- name: Nothing to Declare
  faction: Marchers
  text: A smuggler with berths to fill, a short climb and no fear of clubs. Lightly armed until the money comes in.
  chassis: large
  veteran: true
  traits: [False Bottom]
  slots: [bulk drive, fuel tank, quad lasers, twin lasers, engines, shields x2, armor, medium cargo berth, passenger berth]
  crew:
    - {name: Zuleika, dex: 7, mnd: 4, piloting: d10, repair: d4}
    - {name: Finch, dex: 6, mnd: 6, piloting: d6, repair: d8}
- name: Finders Keepers
  faction: Marchers
  text: A salvage tug. Get close, take the small ones with the beam, and keep the best two to fight for you.
  chassis: large
  veteran: true
  traits: [Right of Salvage]
  slots: [bulk drive, fuel tank, gravitic beam, quad lasers, twin lasers, shields, armor]
  crew:
    - {name: Bragg, dex: 5, mnd: 3, piloting: d8, repair: d6}
    - {name: Odile, dex: 6, mnd: 2, piloting: d6, repair: d6}
    - {name: Winch, dex: 4, mnd: 5, piloting: d4, repair: d10, robot: true}

- name: Militia Cutter
  faction: Marchers
  text: Flown on rest days by someone who otherwise keeps bees.
  chassis: small
  temperament: escort
  slots: [twin lasers, shields, armor, passenger berth]
  crew: [{dex: 6, piloting: d8}]
- name: Stolen Fighter
  faction: Marchers
  text: A Receivers' scout, flown by a clerk who has read the manual twice.
  chassis: small
  temperament: escort
  slots: [twin lasers, shields x2, engines]
  crew: [{dex: 6, mnd: 6}]
- name: Grain Barge
  faction: Marchers
  text: Nine thousand tons of oats and one gun.
  chassis: huge
  temperament: escort
  slots: [bulk drive, laser cannon, shields, large cargo berth x4]
  crew: [{dex: 3}]
- name: Borrowed Speeder
  faction: Marchers
  text: The keys were in it.
  chassis: speeder
  slots: [twin lasers, shields]
  crew: [{count: 2}]
- name: Judge's Launch
  faction: Marchers
  text: Built to carry one judge and his lunch. The plating was for the lunch.
  chassis: huge
  temperament: escort
  slots: [laser cannon, armor x4, shields x3, passenger berth]
  crew: [{dex: 4}]

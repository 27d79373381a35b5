# Machines from a war that ended. Nobody with the authority to tell them so survived it.
- name: Sentry
  faction: Leftovers
  text: Lies cold among the wreckage until something fails to give the password.
  chassis: small
  temperament: zealot
  slots: [fixed twin lasers, armor, sensors]
  crew: [{name: Core, dex: 10, robot: true}]
  bulkheads: 74
  deck: [AS, QS, JS, 10D, 9C, 8C]
  intents:
    - {suits: [spade], name: challenges you, fires: [all], bonus: {hit: 4, dice: 1, damage: -1}, reach: short}
    - suits: [diamond]
      name: paints you
      fires: [all]
      bonus: {gimbal: 1, hit: 2, damage: -1}
      do: [{kind: gain, talent: Painted, target: other, rounds: 2}]
      spoiled_by: 39
    - {suits: [club], name: warning shot, fires: [all], bonus: {hit: 5, gimbal: 1, damage: -1}}
- name: Ambulance
  faction: Leftovers
  text: Very quick, and has never lost a patient. Standing off is no help. Put its engines out, or its gun.
  chassis: small
  temperament: zealot
  slots: [twin lasers, engines, passenger berth]
  crew: [{name: Driver, dex: 12, robot: true}]
  bulkheads: 48
  deck: [KS, JS, 9S, QD, 10D, 8D]
  intents:
    - {suits: [spade], name: sounds its bell, fires: [all], bonus: {hit: 7}}
    - {suits: [diamond], name: gives you a jab, fires: [all], bonus: {hit: 7, pierce: 1, damage: -1}, spoiled_by: 34}
- name: Limpet
  faction: Leftovers
  text: Stares, and then lets go a torpedo. Shields mean nothing to it, so hit it while it stares.
  chassis: small
  temperament: bomber
  slots: [torpedoes, sensors]
  crew: [{name: Core, dex: 8, robot: true}, {name: Eye, dex: 3, mnd: 6, built_in: true}]
  bulkheads: 66
  deck: [9D, 6D, 4D, JS, 8C]
  intents:
    - suits: [diamond]
      name: stares
      spoiled_by: 27
      then: {name: lets go, fires: [all], bonus: {hit: 12, closer: 3, damage: -1}, spoiled_by: 36}
    - {suits: [spade], name: drifts into you, do: [{kind: damage, amount: 6, target: other}, damage 6], reach: medium}
    - {suits: [club], name: lays an egg, do: [{kind: plant, talent: Mine, target: other}], spoiled_by: 36}
- name: Lamplighter
  faction: Leftovers
  text: One long gun that shields do not stop. Its cards are low, so most clubs will jam it.
  chassis: medium
  temperament: sniper
  slots: [radium cannon, armor, shields]
  crew: [{name: Core, dex: 10, robot: true}]
  bulkheads: 88
  deck: [7S, 5S, 3S, 6D, 4D, 7C]
  intents:
    - {suits: [spade], name: long shot, fires: [all], bonus: {hit: 11, dice: -1, pierce: 1}}
    - suits: [diamond]
      name: trims the wick
      fires: [all]
      bonus: {hit: 10, dice: -1, damage: -2}
      spoiled_by: 45
      then: {name: full beam, fires: [all], bonus: {hit: 12, dice: 1, pierce: 1}, spoiled_by: 68}
    - suits: [club]
      name: lights you up
      do: [{kind: gain, talent: Painted, target: other, rounds: 2}, {kind: damage, amount: 2, target: other}]
- name: Quartermaster
  faction: Leftovers
  text: Plates its friends and mends them, with pieces of whoever came last. Deal with it first, or never.
  chassis: large
  temperament: escort
  traits: [Self-Repairing]
  slots: [twin lasers x2, armor x2]
  crew: [{name: Core, dex: 8, repair: d10, robot: true, count: 2}]
  bulkheads: 118
  deck: [KS, 10S, JH, 9H, QD, 8D]
  intents:
    - {suits: [spade], name: issues ammunition, fires: [all], bonus: {hit: 7, damage: -1}}
    - {suits: [heart], name: issues plating, screens: 15}
    - suits: [diamond]
      name: issues spares
      fires: [twin lasers]
      bonus: {hit: 4, damage: -1}
      do: [{kind: mend, amount: 8, target: allies}]
      spoiled_by: 52
- name: Old Sweat
  faction: Leftovers
  text: A frigate that is mostly armor. It has to open its ports to fire them all.
  chassis: huge
  temperament: zealot
  slots: [radium cannon, twin lasers, armor x5]
  crew: [{name: Core, dex: 8, robot: true, count: 2}]
  bulkheads: 168
  deck: [JS, 9S, 7C, 6C, 10D, 8D]
  intents:
    - {suits: [spade], name: volley fire, fires: [all], bonus: {hit: 8, damage: -1}}
    - {suits: [club], name: ranging shot, fires: [radium], bonus: {hit: 10, damage: -1}}
    - suits: [diamond]
      name: opens its ports
      fires: [twin lasers]
      bonus: {hit: 7, ac: -6, damage: -2}
      spoiled_by: 62
      then: {name: full broadside, fires: [all], bonus: {hit: 9, dice: 1, closer: 1, ac: -6, damage: -1}, spoiled_by: 75}
- name: Last Post
  faction: Leftovers
  text: The only one that has worked out that the war is over. It has not taken it well.
  chassis: large
  veteran: true
  temperament: ace
  traits: [Cornered]
  slots: [heavy radium cannon, twin lasers, armor x3, shields x2]
  crew:
    - {name: Core, dex: 10, piloting: d10, robot: true, talents: [Long Division]}
    - {name: Bugle, dex: 9, robot: true}
  bulkheads: 96
  deck: [7S, 5S, 10H, QD, 9D, JC]
  reserve: Sentry
  intents:
    - {suits: [spade], name: long note, fires: [radium], bonus: {hit: 4, damage: 1}, spoiled_by: 44}
    - {suits: [heart], name: stands to, fires: [twin lasers], bonus: {hit: 5, damage: 1}, screens: 10}
    - suits: [diamond]
      name: draws breath
      fires: [twin lasers]
      bonus: {hit: 4}
      spoiled_by: 34
      then: {name: sounds the charge, fires: [all], bonus: {hit: 5, closer: 1, damage: 1}, spoiled_by: 58}
    - {suits: [club], name: sounds reveille, fires: [twin lasers], bonus: {hit: 4, damage: 1}, do: [call]}
  phases:
    - Reveille
    - {name: Lights Out, rule: Two Minutes}
- name: Dud
  faction: Leftovers
  text: It is not. It hurts its own side three times as much as you, so you might let it go off, or stand clear.
  chassis: medium
  temperament: zealot
  slots: [laser cannon, armor]
  crew: [{name: Fuse, dex: 9, robot: true}]
  bulkheads: 74
  deck: [10D, 9D, 8D, JS, 9S]
  intents:
    - {suits: [spade], name: fizzes, fires: [all], bonus: {hit: 9, pierce: 1, damage: -2}}
    - suits: [diamond]
      name: ticks
      fires: [all]
      bonus: {hit: 8, damage: -2}
      then:
        name: goes off
        do: [{kind: damage, amount: 6, target: other}, {kind: damage, amount: 18, target: allies}, damage 100]
        reach: medium
- name: Flak Tender
  faction: Leftovers
  text: Fills the sky with foil, in which missiles and long shots get lost. Go in close with lasers.
  chassis: medium
  temperament: escort
  traits: [Foil Screen]
  slots: [twin lasers, laser cannon, armor]
  crew: [{name: Core, dex: 9, robot: true, count: 2}]
  bulkheads: 88
  deck: [QS, 10S, 8S, JC, 9C, 9H]
  intents:
    - {suits: [spade], name: box barrage, fires: [all], bonus: {hit: 8, damage: -1}}
    - {suits: [club], name: shrapnel, do: [{kind: damage, amount: 3, target: other}], spoiled_by: 52}
    - {suits: [heart], name: tracer, fires: [laser cannon], bonus: {hit: 10, pierce: 1}}
- name: Tripwire
  faction: Leftovers
  text: Strung across the lane at about the height of a ship. Fly slow, or cut it.
  chassis: small
  temperament: zealot
  traits: [Wire]
  slots: [laser cannon, armor]
  crew: [{name: Core, dex: 9, robot: true}]
  bulkheads: 54
  deck: [JS, 9S, 8S, 10D, 8D]
  intents:
    - {suits: [spade], name: twangs, fires: [all], bonus: {hit: 9}}
    - {suits: [diamond], name: sends up a flare, do: [{kind: gain, talent: Painted, target: other, rounds: 2}]}
- name: Drill Sergeant
  faction: Leftovers
  text: Makes your highest card lower and your lowest higher. Bad for extremes, and rather good for pairs.
  chassis: large
  temperament: zealot
  traits: [Dressing]
  slots: [quad lasers, armor x2]
  crew: [{name: Core, dex: 9, robot: true}]
  bulkheads: 118
  deck: [JS, 10S, JC, 10C, JH, 10H]
  intents:
    - {suits: [spade], name: by numbers, fires: [all], bonus: {hit: 9, dice: -1, damage: -1}}
    - {suits: [club], name: bawls, fires: [all], bonus: {hit: 9, dice: -3, pierce: 1}}
    - suits: [heart]
      name: calls them horrible
      fires: [all]
      bonus: {hit: 7, dice: -2, damage: -2}
      do: [{kind: gain, talent: Egged On, target: allies, rounds: 2}]
- name: Monitor
  faction: Leftovers
  text: One enormous gun, and a round to load it. It has no other, so aim at that.
  chassis: huge
  temperament: zealot
  slots: [twin radium cannons, armor x2]
  crew: [{name: Core, dex: 10, robot: true}]
  bulkheads: 196
  deck: [JD, 9D, 7D, QS, 10S, 8S]
  intents:
    - suits: [diamond]
      name: loads shell
      do: [{kind: damage, amount: 2, target: other}]
      then: {name: fires for effect, fires: [all], bonus: {hit: 11, damage: -2}}
    - suits: [spade]
      name: loads shot
      fires: [all]
      bonus: {hit: 10, dice: -3, damage: -2}
      then: {name: plunging fire, fires: [all], bonus: {hit: 11, dice: -2, pierce: 1, damage: -2}}
- name: Brass Hat
  faction: Leftovers
  text: Directs the battle from well behind it, and takes orders only from a court card. Sleeve one.
  chassis: huge
  veteran: true
  temperament: ace
  slots: [radium cannon, missiles, shields x2, passenger berth]
  crew: [{name: Staff, dex: 10, robot: true, count: 2}]
  bulkheads: 98
  deck: [6S, 4S, 5D, 3D, 7H, 6C]
  reserve: Sentry
  intents:
    - {suits: [spade], name: moves a pin, fires: [radium], bonus: {hit: 11, damage: 2}}
    - suits: [diamond]
      name: plans a big push
      fires: [radium]
      bonus: {hit: 9, dice: -1}
      spoiled_by: 47
      then: {name: gains nine yards, fires: [all], bonus: {hit: 13, dice: -1}, spoiled_by: 64}
    - {suits: [heart], name: sends more men, fires: [radium], bonus: {hit: 9}, do: [call]}
    - {suits: [club], name: shells everybody, do: [{kind: damage, amount: 4, target: other}], spoiled_by: 51}
  phases:
    - The Chateau
    - {name: The Cellar, rule: Officers Only}
- name: Forlorn Hope
  faction: Leftovers
  text: First into the breach, and burning itself up to get there. You need only be alive when it has finished.
  chassis: medium
  veteran: true
  temperament: zealot
  slots: [fixed quad lasers, engines x2, armor]
  crew: [{name: Core, dex: 10, piloting: d12, robot: true}]
  bulkheads: 156
  deck: [AS, KS, QS, KC, JC, QD]
  intents:
    - {suits: [spade], name: goes over the top, fires: [all], bonus: {hit: 6, gimbal: 1}, reach: medium}
    - {suits: [club], name: fixes bayonets, fires: [all], bonus: {hit: 7, dice: 1}}
    - {suits: [diamond], name: writes home, fires: [all], bonus: {hit: 8, dice: -2, pierce: 1, gimbal: 1}}
  phases:
    - {name: The Ladder, rule: Burning Up}
    - {name: The Breach, rule: Burning Out}

# Machines from a war that ended. Nobody with the authority to tell them so survived it.
- name: Sentry
  faction: Leftovers
  text: Lies cold among the wreckage until something fails to give the password.
  chassis: small
  temperament: zealot
  slots: [fixed twin lasers, armor, sensors]
  crew: [{name: Core, dex: 8, robot: true}]
- name: Limpet
  faction: Leftovers
  text: Slows, stares, and lets go a torpedo. Shields mean nothing to it.
  chassis: small
  temperament: bomber
  slots: [torpedoes, sensors]
  crew: [{name: Core, dex: 6, robot: true}, {name: Eye, dex: 1, mnd: 6, built_in: true}]
- name: Lamplighter
  faction: Leftovers
  text: One long gun and endless patience. Low cards suit it.
  chassis: medium
  temperament: sniper
  slots: [radium cannon, armor, shields]
  crew: [{name: Core, dex: 8, robot: true}]
- name: Quartermaster
  faction: Leftovers
  text: Mends itself with pieces of whoever came last.
  chassis: large
  temperament: escort
  traits: [Self-Repairing]
  slots: [twin lasers x2, armor x2]
  crew: [{name: Core, dex: 6, repair: d10, robot: true, count: 2}]
- name: Old Sweat
  faction: Leftovers
  text: A frigate that is mostly armor. An EMP does not care, and a lock helps.
  chassis: huge
  temperament: zealot
  slots: [radium cannon, twin lasers, armor x5]
  crew: [{name: Core, dex: 6, robot: true, count: 2}]
- name: Last Post
  faction: Leftovers
  text: The only one that has worked out that the war is over. It has not taken it well.
  chassis: large
  veteran: true
  temperament: ace
  slots: [heavy radium cannon, twin lasers, armor x3, shields x2]
  crew:
    - {name: Core, dex: 8, piloting: d10, robot: true, talents: [Long Division, Backs to the Wall]}
    - {name: Bugle, dex: 7, robot: true}
- name: Standing Order
  faction: Leftovers
  text: A battleship told to hold this lane until relieved. That was ninety years ago.
  chassis: gargantuan
  veteran: true
  temperament: warden
  traits: [Self-Repairing]
  slots: [radium cannon, twin lasers x2, missiles, armor x4, shields x2]
  crew: [{name: Core, dex: 6, mnd: 3, piloting: d8, robot: true, count: 2}]

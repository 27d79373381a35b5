# Machines from a war that ended. Nobody with the authority to tell them so survived it.
- &sentry
  name: Sentry
  faction: Leftovers
  text: Lies cold among the wreckage until something fails to give the password.
  chassis: small
  temperament: zealot
  slots: [fixed quad lasers, armor, sensors]
  crew: [{name: Core, dex: 11, piloting: d8, robot: true}]
- {<<: *sentry, name: Ambulance, text: "Very quick, and has never lost a patient."}
- name: Limpet
  faction: Leftovers
  text: Slows, stares, and lets go a torpedo. It hardly ever hits.
  chassis: small
  temperament: bomber
  slots: [torpedoes, sensors]
  crew: [{name: Core, dex: 13, piloting: d8, robot: true}]
- name: Lamplighter
  faction: Leftovers
  text: One long gun and endless patience. Low cards suit it.
  chassis: medium
  temperament: sniper
  traits: [Weapons Free]
  slots: [radium cannon, armor, shields]
  crew: [{name: Core, dex: 11, piloting: d8, robot: true}]
- name: Quartermaster
  faction: Leftovers
  text: Mends itself with pieces of whoever came last.
  chassis: large
  temperament: escort
  traits: [Self-Repairing, Weapons Free]
  slots: [quad lasers, twin lasers, armor x2]
  crew: [{name: Core, dex: 9, repair: d10, robot: true, count: 2}]
- name: Old Sweat
  faction: Leftovers
  text: A frigate that is mostly armor. Get close, or you will hit nothing else.
  chassis: huge
  temperament: zealot
  traits: [Weapons Free]
  slots: [radium cannon, twin lasers, armor x5]
  crew: [{name: Core, dex: 9, piloting: d8, robot: true, count: 2}]
- name: Last Post
  faction: Leftovers
  text: The only one that has worked out that the war is over. It has not taken it well.
  chassis: large
  veteran: true
  temperament: ace
  slots: [heavy radium cannon, twin lasers, armor x3, shields x2]
  crew:
    - {name: Core, dex: 11, piloting: d10, robot: true, talents: [Long Division, Backs to the Wall]}
    - {name: Bugle, dex: 10, robot: true}
- name: Monitor
  faction: Leftovers
  text: A very large gun, with as little ship as will hold it up.
  chassis: huge
  temperament: sniper
  slots: [heavy radium cannon, armor]
  crew: [{name: Core, dex: 11, piloting: d8, robot: true}]

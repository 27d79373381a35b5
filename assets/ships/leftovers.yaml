# Machines from a war that ended. Nobody with the authority to tell them so survived it.
- name: Sentry
  faction: Leftovers
  text: Lies cold among the wreckage until something fails to give the password.
  chassis: small
  temperament: zealot
  slots: [fixed twin lasers, armor, sensors]
  crew: [{name: Core, dex: 10, robot: true}]
  bulkheads: 14
  deck: [AS, QS, JS, 10D, 9C, 8C]
  intents:
    - {suits: [spade], name: challenges you, fires: [all], bonus: {hit: 4, dice: 1, damage: 1}, reach: short}
    - suits: [diamond]
      name: paints you
      fires: [all]
      bonus: {gimbal: 1, damage: 1, hit: 2}
      do: [{kind: gain, talent: Painted, target: other, rounds: 2}]
      spoiled_by: 17
    - {suits: [club], name: warning shot, fires: [all], bonus: {hit: 5, gimbal: 1, damage: 1}}
- name: Limpet
  faction: Leftovers
  text: Stares, and then lets go a torpedo. Shields mean nothing to it, so hit it while it stares.
  chassis: small
  temperament: bomber
  slots: [torpedoes, sensors]
  crew: [{name: Core, dex: 8, robot: true}, {name: Eye, dex: 3, mnd: 6, built_in: true}]
  bulkheads: 12
  deck: [9D, 6D, 4D, JS, 8C]
  intents:
    - suits: [diamond]
      name: stares
      spoiled_by: 12
      then: {name: lets go, fires: [all], bonus: {hit: 12, closer: 3, damage: 1}, spoiled_by: 15}
    - {suits: [spade], name: drifts into you, do: [{kind: damage, amount: 6, target: other}, damage 6], reach: medium}
    - {suits: [club], name: lays an egg, do: [{kind: plant, talent: Mine, target: other}], spoiled_by: 15}
- name: Lamplighter
  faction: Leftovers
  text: One long gun that shields do not stop. Its cards are low, so most clubs will jam it.
  chassis: medium
  temperament: sniper
  slots: [radium cannon, armor, shields]
  crew: [{name: Core, dex: 10, robot: true}]
  bulkheads: 16
  deck: [7S, 5S, 3S, 6D, 4D, 7C]
  intents:
    - {suits: [spade], name: long shot, fires: [all], bonus: {hit: 11, dice: -1, pierce: 1, damage: 2}}
    - suits: [diamond]
      name: trims the wick
      fires: [all]
      bonus: {hit: 10, dice: -1}
      spoiled_by: 20
      then: {name: full beam, fires: [all], bonus: {hit: 12, dice: 1, pierce: 1, damage: 2}, spoiled_by: 30}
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
  bulkheads: 20
  deck: [KS, 10S, JH, 9H, QD, 8D]
  intents:
    - {suits: [spade], name: issues ammunition, fires: [all], bonus: {hit: 7, damage: 1}}
    - {suits: [heart], name: issues plating, screens: 15}
    - suits: [diamond]
      name: issues spares
      fires: [twin lasers]
      bonus: {hit: 4, damage: 1}
      do: [{kind: mend, amount: 8, target: allies}]
      spoiled_by: 22
- name: Old Sweat
  faction: Leftovers
  text: A frigate that is mostly armor. It has to open its ports to fire them all.
  chassis: huge
  temperament: zealot
  slots: [radium cannon, twin lasers, armor x5]
  crew: [{name: Core, dex: 8, robot: true, count: 2}]
  bulkheads: 32
  deck: [JS, 9S, 7C, 6C, 10D, 8D]
  intents:
    - {suits: [spade], name: volley fire, fires: [all], bonus: {hit: 8, damage: 1}}
    - {suits: [club], name: ranging shot, fires: [radium], bonus: {hit: 10, damage: 1}}
    - suits: [diamond]
      name: opens its ports
      fires: [twin lasers]
      bonus: {hit: 7, ac: -6}
      spoiled_by: 27
      then: {name: full broadside, fires: [all], bonus: {hit: 9, dice: 1, closer: 1, ac: -6, damage: 1}, spoiled_by: 34}
- name: Last Post
  faction: Leftovers
  text: The only one that has worked out that the war is over. It has not taken it well.
  chassis: large
  veteran: true
  temperament: ace
  slots: [heavy radium cannon, twin lasers, armor x3, shields x2]
  crew:
    - {name: Core, dex: 10, piloting: d10, robot: true, talents: [Long Division, Backs to the Wall]}
    - {name: Bugle, dex: 9, robot: true}
  bulkheads: 28
  deck: [7S, 5S, 10H, QD, 9D, JC]
  reserve: Sentry
  intents:
    - {suits: [spade], name: long note, fires: [radium], bonus: {hit: 4, damage: 1}, spoiled_by: 26}
    - {suits: [heart], name: stands to, fires: [twin lasers], bonus: {hit: 5, damage: 1}, screens: 10}
    - suits: [diamond]
      name: draws breath
      fires: [twin lasers]
      bonus: {hit: 4}
      spoiled_by: 20
      then: {name: sounds the charge, fires: [all], bonus: {hit: 5, closer: 1, damage: 1}, spoiled_by: 34}
    - {suits: [club], name: sounds reveille, fires: [twin lasers], bonus: {hit: 4, damage: 1}, do: [call]}
  phases:
    - Reveille
    - {name: Lights Out, rule: Two Minutes}

# The fleet behind you, and the station ahead. Well shielded, well paid and quite sure of their figures.
- name: Process Server
  faction: Receivers
  text: It only wants to hand you something.
  chassis: small
  temperament: interceptor
  slots: [twin lasers, shields, sensors]
  crew: [{dex: 9, piloting: d8}]
- name: Bailiff
  faction: Receivers
  text: Stands in the doorway. Small guns only polish it.
  chassis: medium
  temperament: escort
  slots: [quad lasers, shields x2]
  crew: [{dex: 8, piloting: d8}]
- name: Auditor
  faction: Receivers
  text: Goes over your armor line by line, then sends missiles to the weak entry.
  chassis: medium
  temperament: bomber
  traits: [Plate Finder]
  slots: [missiles, sensors x2, armor]
  crew: [{dex: 8, piloting: d8}, {dex: 5, mnd: 7}]
- name: Garnisher
  faction: Receivers
  text: Its heat seekers seldom miss, but it has to get close.
  chassis: medium
  temperament: interceptor
  slots: [heat seeking missiles, laser cannon, engines, armor]
  crew: [{dex: 8, piloting: d10}]
- name: Lien
  faction: Receivers
  text: Attaches itself to your ship and prevents you from disposing of it.
  chassis: large
  temperament: pirate
  slots: [EMP cannon, gravitic beam, twin lasers, shields x2, armor]
  crew: [{dex: 10, piloting: d8, count: 2}]
- name: Writ
  faction: Receivers
  text: A frigate. Not open to interpretation.
  chassis: huge
  traits: [Weapons Free]
  slots: [radium cannon, quad lasers, shields x3, armor x3]
  crew: [{dex: 10, piloting: d8}, {dex: 10}]
- name: Foreclosure
  faction: Receivers
  text: A battleship of the main fleet. If you can see it, you are late.
  chassis: gargantuan
  temperament: zealot
  slots: [twin radium cannons, missiles, quad lasers, shields x4, armor x2]
  crew: [{dex: 9, mnd: 4, piloting: d8, count: 3}]
- name: Deputy Crale
  faction: Receivers
  text: Top of his year in repossession. He fires first, and he has told everyone.
  chassis: medium
  veteran: true
  temperament: ace
  slots: [fixed twin lasers, twin lasers, shields x2, engines]
  crew: [{name: Crale, dex: 10, piloting: d10, talents: [Early Riser]}]
- name: Commissioner Oyle
  faction: Receivers
  text: She has read your receipt, or one like it, and had it pulped.
  chassis: huge
  veteran: true
  temperament: ace
  slots: [heavy radium cannon, quad lasers, heavy EMP cannon, shields x3, armor x3]
  crew: [{name: Oyle, dex: 11, piloting: d10, talents: [Friends at Court, Bad Penny]}, {name: Clerk, dex: 10}]
- name: Removal Van
  faction: Receivers
  text: It has room for all of it, if you will just stand clear.
  chassis: huge
  traits: [Weapons Free]
  slots: [quad lasers, heat seeking missiles, shields, armor x2, large cargo berth]
  crew: [{dex: 10, piloting: d8, count: 2}]

# The fleet behind you, and the station ahead. Well shielded, well paid and quite sure of their figures.
- name: Process Server
  faction: Receivers
  text: It only wants to hand you something.
  chassis: small
  temperament: interceptor
  slots: [twin lasers, shields, sensors]
  crew: [{dex: 6, piloting: d8}]
- name: Bailiff
  faction: Receivers
  text: Stands in the doorway. Its shields tire if you keep knocking.
  chassis: medium
  temperament: escort
  slots: [quad lasers, shields x2]
  crew: [{dex: 5}]
- name: Auditor
  faction: Receivers
  text: Goes over your armor line by line, then sends missiles to the weak entry.
  chassis: medium
  temperament: bomber
  traits: [Plate Finder]
  slots: [missiles, sensors x2, armor]
  crew: [{dex: 5}, {dex: 2, mnd: 7}]
- name: Garnisher
  faction: Receivers
  text: Its heat seekers take their share before your shields see any of it.
  chassis: medium
  temperament: interceptor
  slots: [heat seeking missiles, laser cannon, engines, armor]
  crew: [{dex: 5, piloting: d10}]
- name: Lien
  faction: Receivers
  text: Attaches itself to your ship and prevents you from disposing of it.
  chassis: large
  temperament: pirate
  slots: [EMP cannon, gravitic beam, twin lasers, shields x2, armor]
  crew: [{dex: 7, count: 2}]
- name: Writ
  faction: Receivers
  text: A frigate. Not open to interpretation.
  chassis: huge
  slots: [radium cannon, quad lasers, shields x3, armor x3]
  crew: [{dex: 7, piloting: d8}, {dex: 7}]
- name: Foreclosure
  faction: Receivers
  text: A battleship of the main fleet. If you can see it, you are late.
  chassis: gargantuan
  temperament: zealot
  slots: [twin radium cannons, missiles, quad lasers, shields x4, armor x2]
  crew: [{dex: 6, mnd: 4, piloting: d8, count: 3}]
- name: Deputy Crale
  faction: Receivers
  text: Top of his year in repossession. He always has a card in reserve, and he has told everyone.
  chassis: medium
  veteran: true
  temperament: ace
  slots: [fixed twin lasers, twin lasers, shields x2, engines]
  crew: [{name: Crale, dex: 7, piloting: d10, talents: [Early Riser, Sunday Best]}]
- name: Commissioner Oyle
  faction: Receivers
  text: She has read your receipt, or one like it, and had it pulped.
  chassis: huge
  veteran: true
  temperament: ace
  slots: [heavy radium cannon, quad lasers, heavy EMP cannon, shields x3, armor x3]
  crew: [{name: Oyle, dex: 8, piloting: d10, talents: [Friends at Court, Bad Penny]}, {name: Clerk, dex: 7}]
- name: Final Notice
  faction: Receivers
  text: The station that sits on the road to court. Its beam swallows any ship with two wounds or dead engines.
  chassis: {name: colossal, hull: 130}
  temperament: warden
  traits: [Long Reach]
  slots: [gravitic beam, twin lasers x3, armor x5, shields x2]
  crew: [{name: Registrar, dex: 7, mnd: 2, piloting: d8}, {name: Gunner, dex: 11, count: 2}]

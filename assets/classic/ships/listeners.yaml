# Pilgrims who believe that something in the bulk is about to speak. Your engines are interrupting.
- name: Novice
  faction: Listeners
  text: Has taken a vow of silence and no lessons in evasion.
  chassis: small
  temperament: zealot
  slots: [twin lasers, laser cannon]
  crew: [{dex: 10, piloting: d8, talents: [Cudgel]}]
- name: Censer
  faction: Listeners
  text: Swings wide and scatters missiles on the congregation.
  chassis: medium
  temperament: bomber
  slots: [missiles, laser cannon, shields]
  crew: [{dex: 10, mnd: 4, count: 2}]
- name: Hush
  faction: Listeners
  text: Silences three systems at a stroke, from a long way off.
  chassis: medium
  temperament: sniper
  slots: [heavy EMP cannon, shields]
  crew: [{dex: 8, piloting: d8}]
- name: Anchorite
  faction: Listeners
  text: Walled up behind four shields. Bring one big gun, or an EMP.
  chassis: large
  temperament: escort
  traits: [Weapons Free]
  slots: [quad lasers, shields x4]
  crew: [{dex: 8, piloting: d8}, {dex: 6, mnd: 5}]
- name: Sister Tacet
  faction: Listeners
  text: She plays clubs on purpose, and nothing ever goes wrong for her.
  chassis: medium
  veteran: true
  temperament: ace
  slots: [quad lasers, shields x2, engines, armor]
  crew: [{name: Tacet, dex: 10, piloting: d12, talents: [Life Member, Cudgel]}]
- name: Great Bell
  faction: Listeners
  text: It is rung on special occasions, and you are one.
  chassis: huge
  temperament: zealot
  slots: [heavy radium cannon, shields]
  crew: [{dex: 10, piloting: d8}]

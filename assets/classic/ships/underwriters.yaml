# Mercenaries who have insured the Receivers against you. They take no risk that they have not priced.
- name: Rider
  faction: Underwriters
  text: Attached to a larger policy, and goes for whoever claims against it.
  chassis: small
  veteran: true
  temperament: escort
  slots: [quad lasers, shields, armor]
  crew: [{dex: 14, piloting: d8}]
- name: Adjuster
  faction: Underwriters
  text: Gets above you and revises your value downward.
  chassis: medium
  veteran: true
  temperament: interceptor
  slots: [fixed quad lasers, engines, shields, armor]
  crew: [{dex: 12, piloting: d10}]
- name: Actuary
  faction: Underwriters
  text: Knows how long you have, and prefers to watch from a distance.
  chassis: large
  veteran: true
  temperament: sniper
  traits: [Weapons Free]
  slots: [heavy radium cannon, sensors, shields, armor x2]
  crew: [{dex: 13, piloting: d8}, {dex: 8, mnd: 7}]
- name: Act of God
  faction: Underwriters
  text: Two torpedo tubes, for what your shields do not cover.
  chassis: medium
  veteran: true
  temperament: bomber
  slots: [torpedoes x2, armor x2, sensors, shields]
  crew: [{dex: 12, mnd: 5, piloting: d8, count: 2}]
- name: Indemnity
  faction: Underwriters
  text: Covered for everything. It leaves as soon as it might have to pay out.
  chassis: huge
  veteran: true
  temperament: skittish
  traits: [Weapons Free]
  slots: [radium cannon, heat seeking missiles, shields x5, armor]
  crew: [{dex: 12, piloting: d8, count: 2}]
- name: Small Print
  faction: Underwriters
  text: Mr Vane has never lost a case. He draws more cards than you, and pairs are in his contract.
  chassis: large
  veteran: true
  temperament: ace
  slots: [fixed quad lasers, quad lasers, engines x2, shields x2]
  crew: [{name: Vane, dex: 13, piloting: d12, talents: [Second Opinion, Double Entry]}, {name: Junior, dex: 11}]

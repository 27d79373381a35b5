# What guards the exits. The events are the standard run's, and each boss here is one ship with one hull.
- name: Fair Share
  faction: Wreckers
  text: Mother Tolliver's toll ship, welded together from people who would not pay. Three turrets, and all answer back.
  chassis: huge
  art: toll-ship
  veteran: true
  temperament: warden
  slots: [twin lasers x2, quad lasers, shields x2, armor x2, large cargo berth]
  crew: [{name: Mother Tolliver, dex: 5, mnd: 4, piloting: d8}, {name: Son, dex: 5, count: 2}]
- name: Company Store
  faction: Overseers
  text: Everything is behind the counter, and the counter is three shields thick. Small guns will not get you served.
  chassis: huge
  art: shop
  veteran: true
  temperament: warden
  slots: [quad lasers, twin lasers, shields x3, large cargo berth]
  crew: [{name: Mr Pennyweight, dex: 6, mnd: 4, piloting: d8}, {name: Assistant, dex: 6}]
- name: Overburden
  faction: Wreckers
  text: A dredger. Its cutters point only forward, so stay above it, and put up with the radium.
  chassis: gargantuan
  art: dredger
  veteran: true
  temperament: warden
  slots: [fixed quad lasers, fixed twin lasers, radium cannon, armor x3, shields]
  crew: [{name: Foreman Gudge, dex: 5, piloting: d6}, {name: Lad, dex: 4, count: 2}]

- name: Standing Order
  faction: Leftovers
  text: A battleship told to hold this lane until relieved. That was ninety years ago, and it has kept itself in repair.
  chassis: gargantuan
  art: battleship
  veteran: true
  temperament: warden
  traits: [Self-Repairing]
  slots: [radium cannon, quad lasers, missiles, armor x5, shields x2]
  crew: [{name: Core, dex: 8, mnd: 3, piloting: d8, robot: true, count: 3}]
- name: Dead Air
  faction: Listeners
  text: A cathedral that switches off whatever it can hear. Your pilot finds it hard to think.
  chassis: gargantuan
  art: cathedral
  veteran: true
  temperament: warden
  slots: [EMP cannon, radium cannon, quad lasers, armor x3, shields x3]
  crew: [{name: The Prioress, dex: 9, mnd: 5, piloting: d8, talents: [Bad Penny]}, {name: Sister, dex: 8, count: 2}]
- name: Bedside Manner
  faction: Leftovers
  text: A hospital ship that operates on whoever is nearest. It is at its best with the seriously ill.
  chassis: gargantuan
  art: hospital
  veteran: true
  temperament: warden
  traits: [Self-Repairing]
  slots: [quad lasers, twin lasers, radium cannon, armor x2, shields x2]
  crew:
    - {name: Matron, dex: 9, mnd: 5, piloting: d8, robot: true, talents: [Closing Time]}
    - {name: Orderly, dex: 8, robot: true, count: 2}

- name: Final Notice
  faction: Receivers
  text: The station that sits on the road to court. It is never out of range, and its beam swallows the badly hurt.
  chassis: {name: colossal, hull: 130}
  art: station
  temperament: warden
  traits: [Long Reach, Due Process, Weapons Free]
  slots: [gravitic beam, quad lasers x2, radium cannon, armor x5, shields x2]
  crew: [{name: Registrar, dex: 4, mnd: 2, piloting: d8}, {name: Gunner, dex: 14, count: 2}]
- name: Utmost Good Faith
  faction: Underwriters
  text: The flagship. Every hit that it takes is subject to a large excess.
  chassis: {name: colossal, hull: 100}
  art: flagship
  traits: [Weapons Free]
  veteran: true
  temperament: warden
  slots: [heavy radium cannon, quad lasers, heat seeking missiles, armor x4, shields x4]
  crew: [{name: The Chairman, dex: 12, mnd: 4, piloting: d8}, {name: Name, dex: 12, count: 2}]
- name: House Edge
  faction: Nominees
  text: A casino. It draws more cards than you do, and the court cards are in its pay.
  chassis: {name: colossal, hull: 120}
  art: casino
  veteran: true
  temperament: warden
  slots: [quad lasers x2, fixed quad lasers, armor x5, shields x2]
  crew:
    - {name: Madame Zero, dex: 13, mnd: 4, piloting: d10, talents: [Second Opinion, Friends at Court]}
    - {name: Dealer, dex: 13, count: 2}

# Rare parts for one card a round, beside those of the standard run that suit it.
- name: fool's compass
  kind: device
  slots: 0
  price: 2400
  text: An ace or a joker mends 5 hull.
  effects: [{stat: mend, amount: 5, when: [ace]}, {stat: mend, amount: 5, when: [joker]}]
- name: tea urn
  kind: device
  slots: 0
  price: 1800
  text: When slow, +4 Piloting and a further card on a success. Nobody rushes tea.
  effects: [{stat: cards, when: [slow]}, {stat: piloting, amount: 4, when: [slow]}]
- name: lightning rod
  kind: device
  slots: 0
  price: 1500
  text: A ♣ closes a range band. The complication still comes.
  effects: [{stat: closer, when: [club]}]
- name: shell press
  kind: device
  slots: 0
  price: 1800
  text: Torpedoes and missiles get +3 to hit.
  effects: [{stat: hit, amount: 3, when: [ordnance]}]
- name: opera glasses
  kind: sensors
  amount: 3
  price: 2000
  text: +3 Sensors. Enemy loadouts are known from the start, and long range is at +2 to hit.
  effects: [insight, {stat: hit, amount: 2, when: [long]}]
- name: storm shutters
  kind: shields
  amount: 2
  price: 3000
  text: Shields that stop 2, and 2 more in a round that the ship starts at half hull or less.
  effects: [{stat: shields, amount: 2, when: [half_hull]}]
- name: darning engine
  kind: device
  price: 2600
  text: Mends 5 hull after every fight.
  effects: [{stat: patch, amount: 5}]
- {name: duelling laser, price: 1800, family: laser, to_hit: 4, damage: 3d6, range: short,
   text: "A great deal of gun for one slot, at short range only."}
- {name: survey lance, slots: 2, price: 3200, family: radium, to_hit: 4, damage: 2d10, range: long,
   text: "Made to take core samples from a safe distance. It still does."}

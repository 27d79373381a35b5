# The enemies' own.
- name: Self-Repairing
  text: A ♦ mends 3 hull.
  effects: [{stat: mend, amount: 3, when: [diamond]}]
- name: Plate Finder
  text: +5 to hit with a lock, on top of the usual bonus.
  effects: [{stat: lock, amount: 5}]
- name: Long Reach
  text: It is never out of range, and long range counts as medium.
  effects: [{stat: closer, when: [long]}, {stat: closer, when: [out]}]

# What intents leave behind.
- {name: Egged On, text: +3 damage., effects: [{stat: damage, amount: 3}]}
- {name: Painted, text: -4 AC., effects: [{stat: ac, amount: -4}]}
- {name: Dazzled, text: -3 to hit., effects: [{stat: hit, amount: -3}]}
- {name: Hushed, text: Cards at stations are worth 3 less., effects: [{stat: worth, amount: -3}]}
- {name: Snagged, text: One card fewer in the hand., effects: [{stat: hand, amount: -1}]}

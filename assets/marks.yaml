# What a card can be marked with. Each is a talent that the ship has for the round in which it lays the card.
- name: Gilded
  text: In a round when it is laid, every card at a station is worth 1 more.
  effects: [worth]

# Bad cards. These are never offered.
- name: Mine
  harmful: true
  text: Lay it down somewhere, or lose 5 hull.
  triggers: [{on: held, do: [damage 5]}]
- name: Paperwork
  harmful: true
  text: If it is laid, every card at a station is worth 2 less.
  effects: [{stat: worth, amount: -2}]
- name: Dent
  harmful: true
  text: If it is laid, -2 AC.
  effects: [{stat: ac, amount: -2}]
- name: Summons
  harmful: true
  text: Lay it down somewhere, or lose 2 hull.
  triggers: [{on: held, do: [damage 2]}]
- name: Debt
  harmful: true
  text: If it is laid, -2 to hit.
  effects: [{stat: hit, amount: -2}]

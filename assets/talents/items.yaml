# What one-use items give for a while. These are never offered.
- name: Called In
  text: Any card may take the helm.
  effects: [steady]
- name: Well Oiled
  text: +2 AC, and acts 4 ranks sooner. Any card may take the helm, and a club there is safe.
  effects: [steady, immune, {stat: initiative, amount: 4}, {stat: ac, amount: 2}]
- name: Carte Blanche
  text: Every card is the one wanted, and is worth 4 more.
  effects: [satisfied, {stat: worth, amount: 4}]
- name: Temporary Staff
  text: One more hand for the stations, and one more card in the deal.
  effects: [actions, hand]
- name: Overloaded
  text: +3 to hit, and two more damage dice.
  effects: [{stat: hit, amount: 3}, {stat: dice, amount: 2}]
- name: Not At Home
  text: +10 AC.
  effects: [{stat: ac, amount: 10}]
- name: Off The Chart
  text: +6 AC, and acts 13 ranks sooner.
  effects: [{stat: ac, amount: 6}, {stat: initiative, amount: 13}]

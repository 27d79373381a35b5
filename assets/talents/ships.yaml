# The starting ships' own.
- name: Carbon Copy
  text: Every fight starts with a card in the sleeve, and a pair laid down gives +2 AC and a card for next round.
  effects: [primed, {stat: ac, amount: 2, when: [set_pair]}]
  triggers: [{on: card, when: [set_pair], do: [draw]}]
- name: One-Woman Band
  text: >-
    The pilot works two stations and has two more cards, and the shields hold without her. Three in a row adds two
    dice to every gun. The ship has +2 AC, and jumps are a day shorter.
  effects:
    - actions
    - {stat: hand, amount: 2}
    - standby
    - {stat: dice, amount: 2, when: [set_run]}
    - {stat: ac, amount: 2}
    - {stat: jump_days, amount: -1}
- name: Steady Platform
  text: Flying slow costs no AC, and ordnance that has the card it wants uses no ammunition.
  effects:
    - {stat: ac, amount: 2, when: [slow]}
    - {stat: reload, when: [wanted]}
- name: False Bottom
  text: >-
    Every station takes a ♣ for the card that it wants, and at the helm a ♣ is harmless. The well is an hour
    shorter, and climbs are contested less.
  effects:
    - {stat: satisfied, when: [laid_club]}
    - immune
    - well
    - {stat: notice, amount: -10}
- name: Right of Salvage
  text: >-
    At a station, a 7 or lower is worth 2 more. A ♦ at the helm closes a range band. The beam takes a smaller ship
    after one wound, and the bay holds two escorts.
  effects:
    - {stat: worth, amount: 2, when: [laid_low]}
    - {stat: softening, amount: -1}
    - {stat: closer, when: [diamond]}
    - hangar

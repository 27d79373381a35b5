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
- name: Arm's Length
  text: >-
    A gun with the card it wants ignores range. All four suits laid add a hand. One more card is dealt. Short range: -3 AC.
  effects:
    - {stat: actions, per: suits, every: 4}
    - {stat: hit, amount: 4, when: [wanted, long]}
    - {stat: hit, amount: 2, when: [wanted, medium]}
    - {stat: ac, amount: -3, when: [short]}
    - hand
    - {stat: bunks, amount: -1}
- name: By the Numbers
  text: >-
    A helm card one rank above last round's doubles your damage. The helm can always take any card.
  effects: [{stat: multiplier, amount: 100, when: [one_up]}, steady]
- name: Audience Participation
  text: >-
    Each bad card that you lay, such as a Passenger, brings a further hand. You are dealt two more cards.
  effects:
    - {stat: actions, per: bad}
    - {stat: hand, amount: 2}
    - {stat: bunks, amount: -3}
- name: Lump Sum
  text: >-
    The sleeve holds four, and starts with two. Lay four from it for double damage and +4 to hit.
  effects:
    - {stat: multiplier, amount: 100, per: from_sleeve, every: 4}
    - {stat: hit, amount: 4, per: from_sleeve, every: 4}
    - {stat: sleeve, amount: 3}
    - {stat: primed, amount: 2}
- name: Slipstream
  text: >-
    A full run is free, and adds 3 AC, and three dice for each card of the helm's suit held back. Two more cards are dealt.
    It repairs a system each round.
  effects:
    - {stat: dice, amount: 3, per: unlaid_suit, when: [full]}
    - {stat: actions, when: [full]}
    - {stat: ac, amount: 3, when: [full]}
    - {stat: hand, amount: 2}
  triggers: [{on: round_start, do: [repair]}]

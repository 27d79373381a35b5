# What a card can be marked with. Each is a talent that the ship has for the round in which it lays the card.
# With `here` or `at_helm` it acts only where its own card lies, and with `per: copies` two such cards act twice.

# At the card's own station
- name: Hot
  text: The gun that it is laid at rolls four more dice.
  effects: [{stat: dice, amount: 4, when: [here]}]
- name: Volatile
  text: The gun that it is laid at does double damage. If that gun misses, you lose 3 hull.
  effects: [{stat: multiplier, amount: 100, when: [here]}]
  triggers: [{on: miss, when: [here], do: [damage 3]}]
- name: Echo
  text: Laid at a gun that wants it, your best gun then fires again.
  triggers: [{on: miss, when: [here, wanted], do: [fire]}, {on: hit, when: [here, wanted], do: [fire]}]
- name: Wild
  text: Every station wants it, and it is worth 4 more there. A jam must still beat their card.
  effects: [{stat: satisfied, when: [here]}, {stat: worth, amount: 4, when: [here]}]
- name: Noisy
  text: At the sensors it jams the target, whatever their card.
  effects: [{stat: jam, when: [here]}]

# At the helm
- name: Captain
  text: At the helm, every gun does 60% more damage.
  effects: [{stat: multiplier, amount: 60, when: [at_helm]}]
- name: Foggy
  text: At the helm, +6 AC.
  effects: [{stat: ac, amount: 6, when: [at_helm]}]
- name: Quick
  text: At the helm it acts 13 ranks sooner, which is first, with +3 to hit and no complication.
  effects: [{stat: initiative, amount: 13, when: [at_helm]}, {stat: hit, amount: 3, when: [at_helm]}, {stat: immune, when: [at_helm]}]
- name: Overtime
  text: At the helm, the pilot works a further station.
  effects: [{stat: actions, when: [at_helm]}]

# Laid anywhere
- name: Gilded
  text: When it is laid, every card at a station is worth 2 more, and a gun that has the card it wants does 15% more damage.
  effects: [{stat: worth, amount: 2, per: copies}, {stat: multiplier, amount: 15, per: copies, when: [wanted]}]
- name: Barbed
  text: When it is laid, every enemy loses 3 hull.
  triggers: [{on: card, do: [{kind: damage, amount: 3, target: enemies, per: copies}]}]
- name: Lucky
  text: When it is laid, draw a card for next round.
  triggers: [{on: card, do: [{kind: draw, per: copies}]}]
- name: Tonic
  text: When it is laid on a wounded ship, mend 3 hull. It works in two rounds a fight.
  triggers: [{on: card, when: [wounded], limit: 2, do: [{kind: mend, amount: 3, per: copies}]}]

# Kept back. Holding an Iron or a Reserve has a cost, which laying it avoids. A second of either adds nothing.
- name: Aged
  text: Laid at a station from the sleeve, it is worth 5 more, and a gun there does double damage.
  effects:
    - {stat: multiplier, amount: 100, when: [here, laid_sleeved]}
    - {stat: worth, amount: 5, when: [here, laid_sleeved]}
- name: Iron
  text: If not laid, +4 AC and the shields stop 8 more unmanned, but 15% less damage.
  triggers: [{on: held, do: [{kind: gain, talent: Ironclad, rounds: 1}]}]
- name: Reserve
  text: If not laid, 15% more damage for each card held back, but -3 AC.
  triggers: [{on: held, do: [{kind: gain, talent: In Reserve, rounds: 1}]}]

# Bad cards. These are never offered.
- name: Mine
  harmful: true
  text: Lay it down somewhere, or lose 5 hull.
  triggers: [{on: held, do: [damage 5]}]
- name: Paperwork
  harmful: true
  text: If it is laid, every card at a station is worth 2 less.
  effects: [{stat: worth, amount: -2, per: copies}]
- name: Dent
  harmful: true
  text: If it is laid, -2 AC.
  effects: [{stat: ac, amount: -2, per: copies}]
- name: Summons
  harmful: true
  text: Lay it down somewhere, or lose 3 hull.
  triggers: [{on: held, do: [damage 3]}]
- name: Debt
  harmful: true
  text: If it is laid, -2 to hit.
  effects: [{stat: hit, amount: -2, per: copies}]
- name: Passenger
  harmful: true
  text: If it is laid, -1 to hit. It means well.
  effects: [{stat: hit, amount: -1, per: copies}]

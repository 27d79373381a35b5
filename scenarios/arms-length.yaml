name: Arm's Length
seed: arms-length
briefing: >-
  One point of hull, no engines, and one round to live through. The ram must get close to hurt you. The gun need
  not. An ace is a fine card, but where does it put you?

talents:
  - name: Stacked hand
    text: The whole deck is in your hand, and any card may take the helm.
    effects: [steady, {stat: hand, amount: 2}]
weapons:
  - {name: ram, damage: 1d2+28, to_hit: 25, range: long}
  - {name: long gun, damage: 1d2+10, to_hit: 25, range: long}

player:
  name: Last Legs
  chassis: large
  hull: 1
  slots: [shields]
  faults: {ruined: [engines]}
  traits: [Stacked hand]
  crew: [Ness]
  deck: [AS, KD, 10H, 7H]

encounters:
  - text: Two of them, and they have seen you.
    rounds: 1
    unaided: true
    cards: [AS, KD, 10H, 7H]
    enemies:
      - name: Goat
        chassis: medium
        slots: [ram]
        crew: [Gunner]
        deck: [QS]
        intents: [{suits: [spade], name: charges, fires: [all], reach: medium}]
      - name: Heron
        chassis: small
        slots: [long gun]
        crew: [Gunner]
        deck: [9D]
        intents: [{suits: [diamond], name: takes aim, fires: [all]}]

goal: survive
hints:
  - phase: plan
    text: The helm's card sets your range, and 3 to 7 is long. A card at the shields adds its worth, and a ♥ adds it twice.

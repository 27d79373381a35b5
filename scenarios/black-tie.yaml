name: Black Tie
seed: black-tie
briefing: >-
  Your only club is too low to jam anyone, and your one heart is no help against a torpedo. The rest of the hand
  is dressed for a funeral. It need not be yours.

talents:
  - name: Stacked hand
    text: The whole deck is in your hand, and any card may take the helm.
    effects: [steady, {stat: hand, amount: 3}]
weapons:
  - {name: ram, damage: 1d2+28, to_hit: 25, range: long}
  - {name: torpedo, damage: 1d2+18, to_hit: 25, range: long, family: ordnance}
  - {name: long gun, damage: 1d2+8, to_hit: 25, range: long}

player:
  name: Last Legs
  chassis: large
  hull: 1
  slots: [shields]
  faults: {ruined: [engines]}
  traits: [Stacked hand]
  crew: [Ness, Bram]
  deck: [AH, QS, 9S, 8C, 5S, 4D]

encounters:
  - text: They have brought a wreath.
    rounds: 1
    unaided: true
    cards: [AH, QS, 9S, 8C, 5S, 4D]
    enemies:
      - name: Sexton
        chassis: medium
        slots: [ram]
        crew: [Gunner]
        deck: [KS]
        intents: [{suits: [spade], name: digs, fires: [all], reach: medium}]
      - name: Undertaker
        chassis: small
        slots: [torpedo]
        crew: [Gunner]
        deck: [JD]
        intents: [{suits: [diamond], name: measures you, fires: [all]}]
      - name: Mute
        chassis: small
        slots: [long gun]
        crew: [Gunner]
        deck: [10H]
        intents: [{suits: [heart], name: pays respects, fires: [all]}]

goal: survive
hints:
  - phase: plan
    text: With three of a suit laid, every station has the card that it wants. A jam must still beat their card.

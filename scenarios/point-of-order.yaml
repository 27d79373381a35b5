name: Point of Order
seed: point-of-order
briefing: >-
  Three ships are about to speak, and you can interrupt only one. A club at the sensors jams a ship whose card
  it beats. Find the one that nothing else will stop, and have an answer left for the other two.

talents:
  - name: Stacked hand
    text: The whole deck is in your hand, and any card may take the helm.
    effects: [steady, {stat: hand, amount: 1}]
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
  deck: [KD, JC, 9H, 8C]

encounters:
  - text: The motion is that you be destroyed.
    rounds: 1
    unaided: true
    cards: [KD, JC, 9H, 8C]
    enemies:
      - name: Proposer
        chassis: medium
        slots: [ram]
        crew: [Gunner]
        deck: [4S]
        intents: [{suits: [spade], name: moves, fires: [all], reach: short}]
      - name: Seconder
        chassis: small
        slots: [torpedo]
        crew: [Gunner]
        deck: [10S]
        intents: [{suits: [spade], name: seconds it, fires: [all]}]
      - name: Heckler
        chassis: small
        slots: [long gun]
        crew: [Gunner]
        deck: [9D]
        intents: [{suits: [diamond], name: heckles, fires: [all]}]

goal: survive
hints:
  - phase: plan
    text: A torpedo passes through shields. A club at the helm does no harm until your own turn comes.

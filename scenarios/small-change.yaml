name: Small Change
seed: small-change
briefing: >-
  Two aces are diving on you with fixed guns, which fire only at a ship that acts after them. Nothing in your
  hand beats an ace. Nothing by itself.

talents:
  - name: Stacked hand
    text: The whole deck is in your hand, and any card may take the helm.
    effects: [steady, {stat: hand, amount: 2}]
weapons:
  - {name: nose gun, damage: 1d2+28, to_hit: 25, range: long}
  - {name: torpedo, damage: 1d2+18, to_hit: 25, range: long, family: ordnance}
  - {name: long gun, damage: 1d2+6, to_hit: 25, range: long}

player:
  name: Last Legs
  chassis: large
  hull: 1
  slots: [shields]
  faults: {ruined: [engines]}
  traits: [Stacked hand]
  crew: [Ness, Bram]
  deck: [KH, JC, 7C, 6H, 5D]

encounters:
  - text: They come out of the sun.
    rounds: 1
    unaided: true
    cards: [KH, JC, 7C, 6H, 5D]
    enemies:
      - name: Castor
        chassis: small
        slots: [fixed nose gun]
        crew: [Gunner]
        deck: [AS]
        intents: [{suits: [spade], name: dives, fires: [all]}]
      - name: Pollux
        chassis: small
        slots: [fixed nose gun]
        crew: [Gunner]
        deck: [AH]
        intents: [{suits: [heart], name: dives, fires: [all]}]
      - name: Pike
        chassis: small
        slots: [torpedo]
        crew: [Gunner]
        deck: [6S]
        intents: [{suits: [spade], name: lets one go, fires: [all]}]
      - name: Gnat
        chassis: small
        slots: [long gun]
        crew: [Gunner]
        deck: [9D]
        intents: [{suits: [diamond], name: stings, fires: [all]}]

goal: survive
hints:
  - phase: plan
    text: Three ranks in a row, at the helm and the stations together, act before everyone. Each must still do its job.

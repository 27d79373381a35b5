name: Nobody at the Pumps
seed: nobody-at-the-pumps
briefing: >-
  The shields must be worked and the torpedo must be jammed, and there is one of you. The rest of the crew left
  a note. It says that one suit at the helm looks after the shields by itself.

talents:
  - name: Stacked hand
    text: The whole deck is in your hand, and any card may take the helm.
    effects: [steady, {stat: hand, amount: 3}]
weapons:
  - {name: ram, damage: 1d2+28, to_hit: 25, range: long}
  - {name: torpedo, damage: 1d2+18, to_hit: 25, range: long, family: ordnance}
  - {name: long gun, damage: 1d2+4, to_hit: 25, range: long}

player:
  name: Last Legs
  chassis: large
  hull: 1
  slots: [shields x3]
  faults: {ruined: [engines]}
  traits: [Stacked hand]
  crew: [Ness]
  deck: [AD, KH, QC, 7H, 6D]

encounters:
  - text: It is very quiet aboard.
    rounds: 1
    unaided: true
    cards: [AD, KH, QC, 7H, 6D]
    enemies:
      - name: Goat
        chassis: medium
        slots: [ram]
        crew: [Gunner]
        deck: [KS]
        intents: [{suits: [spade], name: charges, fires: [all], reach: medium}]
      - name: Pike
        chassis: small
        slots: [torpedo]
        crew: [Gunner]
        deck: [9S]
        intents: [{suits: [spade], name: lets one go, fires: [all]}]
      - name: Gnat
        chassis: small
        slots: [long gun]
        crew: [Gunner]
        deck: [8D]
        intents: [{suits: [diamond], name: stings, fires: [all]}]

goal: survive
hints:
  - phase: plan
    text: A ♦ at the helm keeps the shields up with nobody at them. It still sets your range.

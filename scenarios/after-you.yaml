name: After You
seed: after-you
briefing: >-
  A ship that is destroyed before its turn does not get one. Your limpet gun cannot fail while it has a spade,
  and any spade will do. The trouble is going first.
  The forecast has never trusted limpets, and will not promise better than 95%.

talents:
  - name: Stacked hand
    text: The whole deck is in your hand, and any card may take the helm.
    effects: [steady, {stat: hand, amount: 1}]
weapons:
  - name: limpet gun
    text: With a ♠, a limpet finds its target whether the shot hits or not, and takes 16 hull.
    damage: 1d2
    range: long
    wants: {suit: spade, gives: {hit: 1}}
    triggers:
      - {on: hit, when: [wanted], do: [{kind: damage, amount: 16, target: other}]}
      - {on: miss, when: [wanted], do: [{kind: damage, amount: 16, target: other}]}
  - {name: torpedo, damage: 1d2+18, to_hit: 25, range: long, family: ordnance}
  - {name: long gun, damage: 1d2+12, to_hit: 25, range: long}

player:
  name: Last Legs
  chassis: large
  hull: 1
  slots: [limpet gun, shields]
  faults: {ruined: [engines]}
  traits: [Stacked hand]
  crew: [Ness, Bram]
  deck: [AS, KH, JH, 3S]

encounters:
  - text: They are holding the door for you.
    rounds: 1
    unaided: true
    cards: [AS, KH, JH, 3S]
    enemies:
      - name: Usher
        chassis: small
        slots: [long gun]
        crew: [Gunner]
        deck: [9D]
        intents: [{suits: [diamond], name: takes aim, fires: [all]}]
      - name: Doorman
        chassis: small
        slots: [torpedo]
        crew: [Gunner]
        deck: [KS]
        intents: [{suits: [spade], name: shows you out, fires: [all]}]

goal: survive
hints:
  - phase: plan
    text: Ships act from the highest card down, and ♠ wins a tie. A low card is as much wanted as a high one.

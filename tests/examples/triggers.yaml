name: Sharp Practice
briefing: Two card sharps, and only one of them is you.
talents:
  - name: Trophy
    text: To the victor, one more card.
    triggers: [{on: kill, do: [draw]}]
  - name: Rattled
    text: Deep sleeves, and things fall out of them.
    effects: [sleeve, primed]
    triggers: [{on: wound, do: [discard]}]
  - name: Plating
    effects: [{stat: ac, amount: 4}]
  - name: Temper
    triggers:
      - on: damaged
        when: [half_hull]
        limit: 1
        do: [lose Plating, gain Fury]
  - name: Fury
    effects: [{stat: damage, amount: 8}]
  - name: Lucky
    effects: [{stat: hit, amount: 2}]
parts:
  - name: autoloader
    triggers: [{on: turn_end, when: [spade], every: 3, do: [fire]}]
models:
  - {name: Shill, chassis: small, slots: [laser cannon], crew: [Pilot], temperament: zealot}
  - name: Dealer
    chassis: huge
    slots: [quad lasers]
    crew: [Boss]
    traits: [Plating, Temper]
    temperament: zealot
player:
  name: Knave
  chassis: large
  slots: [quad lasers, autoloader, shields]
  crew: [{name: Ada, dex: 8, talents: [Trophy]}]
  traits: [Rattled]
  deck: [AS, KS, QS, JS, 9S x2, KH, QH, 9H, JD, 7D, 7D, {card: 10C, marks: [Lucky]}]
encounters:
  - {enemies: [Shill, Dealer], parting: false}
goal: destroy
hints:
  - {phase: choose, text: A wound costs you a card. Pick the one that you will miss least.}

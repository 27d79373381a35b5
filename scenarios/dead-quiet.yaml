name: Dead Quiet
briefing: >-
  Three ore barges went into the Scree this month, and none came out. Two spotters lie cold among the rocks,
  calling the shots for a third ship with the guns. A ship that hides cannot be hit until a sweep of the sensors
  finds it, and the spotters will never give themselves away. Your towed array hears far better at slow speed,
  which is the worst speed to be shot at. You have eight hours before they slip off. Find all three.

talents:
  - name: Towed array
    text: +8 to scans at slow speed.
    effects: [{stat: scan, amount: 8, when: [slow]}]
  - name: Called shot
    text: A spotter has the range. +4 to hit.
    effects: [{stat: hit, amount: 4}]
  - name: Spotting
    text: Its friends are at +4 to hit for as long as it lasts.
    triggers: [{on: round_start, do: [{kind: gain, talent: Called shot, target: allies, rounds: 1}]}]

models:
  - name: Spotter
    chassis: small
    slots: [sensors x3, engines]
    traits: [Spotting]
    temperament: zealot
    crew: [{name: Poacher, dex: 2, piloting: d4}]
    deck: [9D, 7D, 5D, 8H, 4H]
    intents:
      - {suits: [diamond], name: lies cold}
      - {suits: [heart], name: hugs a rock, bonus: {ac: 4}}

player:
  name: Terrier
  chassis: large
  slots: [heavy radium cannon, quad lasers, shields x2, armor]
  traits: [Towed array]
  crew:
    - {name: Halloran, dex: 7, mnd: 0, piloting: d10, repair: d4}
    - {name: Beck, dex: 8, mnd: 0, piloting: d4, repair: d6}
    - {name: Ears, dex: 5, mnd: 0, piloting: d4, repair: d8, robot: true}

encounters:
  - text: Rocks, and more rocks. One of them is a little too warm.
    terrain: asteroids
    rounds: 8
    enemies:
      - {model: Spotter, name: Hush, hidden: true}
      - {model: Spotter, name: Whisper, hidden: true, arrives: 3}
      - name: Last Word
        chassis: large
        bulkheads: 16
        slots: [missiles, radium cannon, shields]
        temperament: zealot
        hidden: true
        crew: [{name: Wrecker, dex: 6, piloting: d8}]
        deck: [QS, 10S, 7S, JD, 8D, 9H]
        cards: [8D]
        intents:
          - {suits: [spade], name: snipes, fires: [radium cannon], bonus: {hit: 5}}
          - {suits: [heart], name: shifts cover, screens: 12}
          - {suits: [diamond], name: takes a bearing, spoiled_by: 20, then: {name: has the last word, fires: [missiles], bonus: {hit: 6}}}

goal: destroy
bonuses:
  - hull: 28
  - rounds: 6

name: Dead Quiet
briefing: >-
  Three ore barges went into the Scree this month, and none came out. Two spotters lie cold among the rocks,
  calling the shots for a third ship with the guns. A ship that hides cannot be hit until a scan finds it, and
  the spotters will never give themselves away. Your towed array hears far better at slow speed, which is the
  worst speed to be shot at. You have eight hours before they slip off. Find all three.

talents:
  - name: Towed array
    text: +9 to scans at slow speed.
    effects: [{stat: scan, amount: 9, when: [slow]}]

models:
  - name: Spotter
    chassis: small
    slots: [sensors x3, engines]
    temperament: zealot
    crew: [{name: Poacher, dex: 2, piloting: d4}]

player:
  name: Terrier
  chassis: large
  slots: [heavy radium cannon, quad lasers, shields x3, armor]
  traits: [Towed array]
  crew:
    - {name: Halloran, dex: 7, mnd: 0, piloting: d10, repair: d4}
    - {name: Beck, dex: 8, mnd: 0, piloting: d4, repair: d6}
    - {name: Ears, dex: 5, mnd: 1, piloting: d4, repair: d8, robot: true}

encounters:
  - text: Rocks, and more rocks. One of them is a little too warm.
    terrain: asteroids
    rounds: 8
    enemies:
      - {model: Spotter, name: Hush, hidden: true}
      - {model: Spotter, name: Whisper, hidden: true, arrives: 3}
      - name: Last Word
        chassis: medium
        slots: [heat seeking missiles, radium cannon, shields]
        temperament: zealot
        hidden: true
        crew: [{name: Wrecker, dex: 5, piloting: d8}]

goal: destroy
bonuses:
  - hull: 26
  - rounds: 6

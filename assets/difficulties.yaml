# From the easiest up. docs/authors/content.md explains each field, and run.yaml names the default.
- {name: easy, enemy_dex: -4, enemy_hull: 60, pay: 125, head_start: 8, score: 50,
   text: "A polite reminder. Enemies are flimsier and aim worse, work pays better, and the fleet starts late."}
- {name: normal, enemy_dex: 0, pay: 100, head_start: 0, score: 100,
   text: "A formal demand. It takes a deck built for one thing, and the detours that pay for it."}
- {name: hard, enemy_dex: 2, pay: 85, head_start: -4, score: 160,
   text: "Without further warning. Enemies aim better, money is short, and the fleet is early."}

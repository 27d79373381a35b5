# Hulls are the tabletop's at every difficulty.
- {name: easy, enemy_dex: -3, pay: 125, head_start: 8, score: 50,
   text: "A polite reminder. Enemies aim worse, work pays better, and the fleet starts late."}
- {name: normal, enemy_dex: 0, pay: 100, head_start: 0, score: 100,
   text: "A formal demand. It takes a well-fitted ship, and knowing when to jump."}

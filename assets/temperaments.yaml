# How opponents and allies fight. docs/authors/content.md explains each field; what is left out is as in steady.
- name: steady
  text: Cruises, and runs once it is nearly wrecked.
- name: interceptor
  text: Flies flat out, so it is hard to be the faster ship, and runs once it is nearly wrecked.
  speed: full
  range: short
  caution: 15
  dogfights: true
- name: bomber
  text: Flies slow to steady its ordnance, and goes for the largest ship. Slow ships are easy to outfly.
  speed: slow
  caution: 30
  prey: largest
  locks: true
- name: pirate
  text: Wants your ship whole. It picks on the weakest, and leaves at its second wound or when half of its pack is gone.
  prey: weakest
  grabs: true
  flees_wounds: 2
  flees_losses: 50
- name: escort
  text: Goes for whoever fires on its friends, and never leaves them.
  caution: 30
  prey: raider
  dogfights: true
  flees_wounds: never
- name: skittish
  text: Keeps its head down, and runs at its second wound or once half of its side is gone.
  caution: 200
  flees_wounds: 2
  flees_losses: 50
- name: zealot
  text: Takes no thought for its own hull, and never runs.
  caution: 0
  flees_wounds: never
- name: warden
  text: Has come for the largest ship, and will not be drawn off by its escorts. It never runs.
  caution: 0
  prey: largest
  flees_wounds: never
- name: sniper
  text: Hangs back, picks on the weakest, and runs at its second wound.
  range: long
  caution: 120
  prey: weakest
  flees_wounds: 2
- name: ace
  text: Has a reputation to keep up. In a classic fight, it works out your answer to each card before it plays one.
  caution: 70
  foresight: 9

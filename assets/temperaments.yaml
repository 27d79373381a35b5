# How opponents and allies fight. game/rules/temperament.py explains each field; what is left out is as in steady.
- name: steady
  text: Cruises, takes the best shot that it has, and runs once it is nearly wrecked.
- name: interceptor
  text: Presses to short range on its highest cards, flies flat out if it has the crew, and turns inside your guns.
  speed: full
  range: short
  caution: 15
  dogfights: true
- name: bomber
  text: Slows down and takes a lock before it lets go of its ordnance. Slow ships are easy to outfly.
  speed: slow
  caution: 30
  prey: largest
  locks: true
- name: pirate
  text: Wants your ship whole. It knocks out engines and grabs, and leaves when half of its pack is gone.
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
  text: Hangs back at long range on low cards, where it is hard to hit, and picks on the weakest.
  range: long
  caution: 120
  prey: weakest
  flees_wounds: 2
- name: ace
  text: Works out how you would answer each of its cards before it plays one, and saves a good one for later.
  caution: 70
  foresight: 9

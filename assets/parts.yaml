# The parts of the classic rules. Prices, and the size of magazines, are the game's own.
# An item with `damage` or `family` is a weapon. docs/authors/scenarios.md explains the keys.
- {name: armor, kind: armor, amount: 2, price: 1400, text: Plate that turns a shot aside.}
- {name: shields, kind: shields, amount: 2, price: 1200, text: A field that softens every hit.}
- {name: engines, kind: engines, amount: 1, price: 1900, text: More thrust. It takes more slots in a larger hull.}
- {name: sensors, kind: sensors, amount: 1, price: 500, text: A sharper eye for scans and wrecks.}
- {name: bulk drive, kind: drive, slots: 5, amount: 1, price: 3000, text: "Makes jumps, and holds the fuel for one."}
- {name: fuel tank, kind: tank, amount: 1, price: 400, text: The fuel for one more jump.}
- {name: passenger berth, kind: passengers, amount: 5, price: 400, text: Five seats.}
- {name: large passenger berth, kind: passengers, slots: 3, amount: 20, price: 700, text: Twenty seats.}
- {name: cargo berth, kind: cargo, amount: 5, price: 250, text: Room for five tons.}
- {name: medium cargo berth, kind: cargo, slots: 2, amount: 20, price: 600, text: Room for twenty tons.}
- {name: large cargo berth, kind: cargo, slots: 3, amount: 50, price: 1200, text: Room for fifty tons.}

- name: laser cannon
  price: 300
  family: laser
  to_hit: 1
  damage: 1d6
  wants: {highest: 5, gives: {dice: 2}}
  range: medium
- name: twin lasers
  slots: 2
  price: 900
  family: laser
  to_hit: 2
  damage: 2d6
  wants: {suit: diamond, gives: {dice: 1}}
  range: medium
- name: quad lasers
  slots: 3
  price: 3800
  family: laser
  to_hit: 2
  damage: 4d6
  range: medium
- name: torpedoes
  price: 1000
  family: ordnance
  to_hit: -5
  damage: 4d8
  range: short
  snapfire: true
  ammo: 4
  ammo_price: 60
- name: missiles
  slots: 3
  price: 1100
  family: ordnance
  to_hit: -3
  damage: 3d8
  range: long
  wants: {match: helm_suit, gives: {hit: 5}}
  snapfire: true
  ammo: 8
  ammo_price: 30
- name: heat seeking missiles
  slots: 3
  price: 2100
  family: ordnance
  to_hit: 5
  damage: 3d8
  range: short
  wants: {suit: heart, gives: {dice: 1}}
  ammo: 6
  ammo_price: 60
- name: radium cannon
  slots: 3
  price: 2200
  family: radium
  to_hit: 1
  damage: 2d10
  range: long
- name: heavy radium cannon
  slots: 4
  price: 4200
  family: radium
  to_hit: 1
  damage: 3d10
  wants: {highest: 5, gives: {dice: 1, hit: 2}}
  range: long
- name: twin radium cannons
  slots: 5
  price: 6400
  family: radium
  to_hit: 1
  damage: 4d10
  wants: {suit: club, gives: {dice: 1}}
  range: long
- name: EMP cannon
  slots: 4
  price: 900
  family: emp
  to_hit: 3
  disables: 1
  range: medium
- name: heavy EMP cannon
  slots: 6
  price: 3200
  family: emp
  to_hit: 1
  disables: 3
  range: long
- name: gravitic beam
  slots: 5
  price: 1400
  family: beam
  to_hit: 1
  range: short

# What some starting ships are built round. No yard sells or buys a part that is `built_in`.
- {name: bomber, built_in: true, slots: 4, family: laser, to_hit: 1, damage: 1d8, range: long,
   wants: {suit: spade, gives: {dice: 3}}, text: A fighter. It scrambles for a ♠.}
- {name: chaser, built_in: true, slots: 4, family: laser, to_hit: 1, damage: 1d6, range: long,
   wants: {suit: heart, gives: {dice: 2, hit: 3}}, text: A fighter. It scrambles for a ♥.}
- {name: raider, built_in: true, slots: 4, family: laser, to_hit: 1, damage: 1d6, range: long,
   wants: {suit: diamond, gives: {dice: 2, pierce: 1}}, text: A fighter. It scrambles for a ♦.}
- {name: brawler, built_in: true, slots: 4, family: laser, to_hit: 1, damage: 1d8, range: long,
   wants: {suit: club, gives: {dice: 2}}, text: A fighter. It scrambles for a ♣.}
- {name: ballroom, built_in: true, kind: passengers, slots: 34, amount: 5, text: Five seats and a great deal of floor.}
- {name: pocket drive, built_in: true, kind: drive, amount: 2, text: "A bulk drive in one slot, with the fuel for two jumps."}

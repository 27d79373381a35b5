# The parts of the classic rules. Prices, and the size of magazines, are the game's own.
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
  kind: weapon
  price: 300
  weapon: {family: laser, to_hit: 1, damage: {count: 1, sides: 6}, range: medium}
- name: twin lasers
  kind: weapon
  slots: 2
  price: 900
  weapon: {family: laser, to_hit: 2, damage: {count: 2, sides: 6}, range: medium}
- name: quad lasers
  kind: weapon
  slots: 3
  price: 3800
  weapon: {family: laser, to_hit: 2, damage: {count: 4, sides: 6}, range: medium}
- name: torpedoes
  kind: weapon
  price: 1000
  weapon:
    {family: ordnance, to_hit: -5, damage: {count: 4, sides: 8}, range: short, snapfire: true, ammo: 4, ammo_price: 60}
- name: missiles
  kind: weapon
  slots: 3
  price: 1100
  weapon:
    {family: ordnance, to_hit: -3, damage: {count: 3, sides: 8}, range: long, snapfire: true, ammo: 8, ammo_price: 30}
- name: heat seeking missiles
  kind: weapon
  slots: 3
  price: 2100
  weapon: {family: ordnance, to_hit: 5, damage: {count: 3, sides: 8}, range: short, ammo: 6, ammo_price: 60}
- name: radium cannon
  kind: weapon
  slots: 3
  price: 2200
  weapon: {family: radium, to_hit: 1, damage: {count: 2, sides: 10}, range: long}
- name: heavy radium cannon
  kind: weapon
  slots: 4
  price: 4200
  weapon: {family: radium, to_hit: 1, damage: {count: 3, sides: 10}, range: long}
- name: twin radium cannons
  kind: weapon
  slots: 5
  price: 6400
  weapon: {family: radium, to_hit: 1, damage: {count: 4, sides: 10}, range: long}
- name: EMP cannon
  kind: weapon
  slots: 4
  price: 900
  weapon: {family: emp, to_hit: 3, disables: 1, range: medium}
- name: heavy EMP cannon
  kind: weapon
  slots: 6
  price: 3200
  weapon: {family: emp, to_hit: 1, disables: 3, range: long}
- name: gravitic beam
  kind: weapon
  slots: 5
  price: 1400
  weapon: {family: beam, to_hit: 1, range: short}

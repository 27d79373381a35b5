# `varies` gives the least and most that a ship may set for itself. A chassis without `sensors` can have none.
- {name: flier, size: 0, hull: 5, agility: 8, slots: 1, engine_slots: 1, vigor: 4,
   price: 2000, atmosphere_only: true, presumed: laser cannon, varies: {agility: [8, 9]},
   text: A saddle with wings. It never leaves the air.}
- {name: speeder, size: 1, hull: 10, agility: 7, sensors: 0, slots: 3, engine_slots: 1, vigor: 4,
   price: 4000, atmosphere_only: true, presumed: laser cannon, varies: {slots: [1, 3]},
   text: A ground skimmer. It never leaves the air.}
- {name: small, size: 2, hull: 16, agility: 7, sensors: 1, slots: 5, engine_slots: 1, vigor: 4,
   refuel: 200, price: 20000, presumed: twin lasers, text: A fighter with one seat.}
- {name: medium, size: 3, hull: 24, agility: 5, sensors: 2, slots: 10, engine_slots: 1, vigor: 6,
   refuel: 400, price: 32000, presumed: quad lasers, text: A heavy fighter or a bomber.}
- {name: large, size: 4, hull: 32, agility: 4, sensors: 3, slots: 20, engine_slots: 2, vigor: 8,
   refuel: 600, price: 50000, presumed: quad lasers, text: A corvette or a private freighter.}
- {name: huge, size: 5, hull: 40, agility: 3, sensors: 4, slots: 30, engine_slots: 5, vigor: 10,
   refuel: 800, price: 75000, presumed: heavy radium cannon, text: A frigate or a line freighter.}
- {name: gargantuan, size: 6, hull: 48, agility: 2, sensors: 5, slots: 60, engine_slots: 7, vigor: 12,
   refuel: 1000, price: 140000, presumed: twin radium cannons, text: A cruiser or a battleship.}
- {name: colossal, size: 7, hull: 55, agility: 1, sensors: 22, slots: 100, engine_slots: 10, vigor: 12,
   refuel: 1200, price: 400000, presumed: twin radium cannons,
   varies: {hull: [55, 2000], sensors: [22, 100], slots: [100, 500]},
   text: A carrier or a station under way.}

# What each part can be made into. The price is that of the upgrade.
- {name: triple lasers, of: twin lasers, slots: 2, price: 1400, family: laser, to_hit: 2, damage: 3d6, range: medium,
   wants: {suit: diamond, gives: {dice: 1}}}

# Upgrades for one card a round. Each gun has two, which pull it towards different cards.
- {name: long twins, of: twin lasers, slots: 2, price: 1200, family: laser, to_hit: 4, damage: 2d6, range: long,
   text: "They reach as far as a 3 does."}
- {name: triplets, of: twin lasers, slots: 2, price: 1500, family: laser, to_hit: 2, damage: 3d6, range: medium,
   text: "Nobody was expecting the third."}
- {name: far lasers, of: quad lasers, slots: 3, price: 2600, family: laser, to_hit: 2, damage: 4d6, range: long,
   text: "For those who are dealt low cards, and bear a grudge."}
- {name: point-blank lasers, of: quad lasers, slots: 3, price: 2200, family: laser, to_hit: 3, damage: 6d6,
   range: short, text: "They need a queen or better, and then they need a mop."}
- {name: rifled radium, of: radium cannon, slots: 3, price: 1700, family: radium, to_hit: 5, damage: 2d10,
   range: long, text: "It arrives spinning, and where it was sent."}
- {name: sawn-off radium, of: radium cannon, slots: 3, price: 2000, family: radium, to_hit: 1, damage: 3d10,
   range: medium, text: "All of the bang, with less of the barrel."}
- {name: trained torpedoes, of: torpedoes, price: 1500, family: ordnance, to_hit: -2, damage: 4d8, range: short,
   snapfire: true, text: "They have been shown a picture."}
- {name: fat torpedoes, of: torpedoes, price: 1300, family: ordnance, to_hit: -5, damage: 6d8, range: short,
   snapfire: true, text: "No more likely to hit, but it need happen only once."}
- {name: express missiles, of: missiles, slots: 3, price: 1600, family: ordnance, to_hit: -1, damage: 3d8,
   range: long, text: "They can be fired at any speed, and do not stop on the way."}
- {name: parcel missiles, of: missiles, slots: 3, price: 1500, family: ordnance, to_hit: -3, damage: 5d8,
   range: long, snapfire: true, text: "Somebody will have to be in."}
- {name: dragnet, of: gravitic beam, slots: 5, price: 1500, family: beam, to_hit: 5, range: short,
   text: "It is hard to miss with something this wide."}
- {name: tow rope, of: gravitic beam, slots: 2, price: 1200, family: beam, to_hit: 1, range: short,
   text: "The same grip, and three slots to spare."}

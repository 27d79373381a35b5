# What each part can be made into. The price is that of the upgrade, and none takes more slots than its part.
# Of several shields, sensors or engines, the first that states a want speaks for all, so only one line of each does.

# Lasers
- {name: needle laser, of: laser cannon, price: 1200, slots: 1, family: laser, to_hit: 3, damage: 2d6, range: long,
   wants: {highest: 5, gives: {dice: 2, pierce: 1}},
   text: "It finds the gap, given time and a small enough card."}
- {name: signal lamp, of: laser cannon, price: 1200, slots: 1, family: laser, to_hit: 2, damage: 2d6, range: medium,
   wants: {match: helm_suit, gives: {dice: 3}},
   text: "It repeats whatever the helm says, louder."}
- {name: triple lasers, of: twin lasers, price: 1400, slots: 2, family: laser, to_hit: 2, damage: 3d6, range: medium,
   wants: {suit: diamond, gives: {dice: 2}},
   text: "The twins have had a sibling."}
- {name: long lasers, of: twin lasers, price: 1400, slots: 2, family: laser, to_hit: 2, damage: 3d6, range: long,
   wants: {highest: 7, gives: {dice: 1, hit: 2}},
   text: "The same lasers, on stilts."}
- {name: diamond drill, of: triple lasers, price: 2400, slots: 2, family: laser, to_hit: 3, damage: 4d6, range: medium,
   wants: {suit: diamond, gives: {multiplier: 60, pierce: 1}},
   text: "It goes through shields, and then through the rest."}
- {name: horizon lasers, of: long lasers, price: 2400, slots: 2, family: laser, to_hit: 3, damage: 4d6, range: long,
   wants: {highest: 7, gives: {multiplier: 50, hit: 2}},
   text: "For enemies that you would rather not meet."}
- {name: black lasers, of: quad lasers, price: 2200, slots: 3, family: laser, to_hit: 2, damage: 5d6, range: medium,
   wants: {suit: spade, gives: {dice: 2}},
   text: "Suitable for formal occasions."}
- {name: matched lasers, of: quad lasers, price: 2200, slots: 3, family: laser, to_hit: 2, damage: 5d6, range: medium,
   wants: {match: helm_suit, gives: {multiplier: 35}},
   text: "They go with whatever the helm is wearing."}
- {name: hearse lasers, of: black lasers, price: 3000, slots: 3, family: laser, to_hit: 3, damage: 6d6, range: medium,
   wants: {suit: spade, gives: {multiplier: 60}},
   text: "Other traffic pulls over."}
- {name: court lasers, of: black lasers, price: 3000, slots: 3, family: laser, to_hit: 3, damage: 6d6, range: medium,
   wants: {lowest: J, gives: {dice: 2}},
   text: "They fire only for the best people."}
- {name: choir of lasers, of: matched lasers, price: 3000, slots: 3, family: laser, to_hit: 3, damage: 6d6, range: medium,
   wants: {match: helm_suit, gives: {multiplier: 50, hit: 1}},
   text: "Six parts, one note."}
- {name: unison lasers, of: matched lasers, price: 3000, slots: 3, family: laser, to_hit: 3, damage: 6d6, range: medium,
   wants: {match: helm_rank, gives: {multiplier: 80}},
   text: "When they agree with the helm, they are very sure."}

# Ordnance
- {name: heavy torpedoes, of: torpedoes, price: 1800, slots: 1, family: ordnance, to_hit: -5, damage: 5d8, range: short,
   snapfire: true, ammo: 4, ammo_price: 60, wants: {match: helm_rank, gives: {hit: 6, dice: 1}},
   text: "Two to load, and one to say when."}
- {name: homing torpedoes, of: torpedoes, price: 1800, slots: 1, family: ordnance, to_hit: -3, damage: 4d8, range: medium,
   snapfire: true, ammo: 5, ammo_price: 60, wants: {match: helm_suit, gives: {hit: 4, dice: 1}},
   text: "They know the address."}
- {name: ship breakers, of: heavy torpedoes, price: 2800, slots: 1, family: ordnance, to_hit: -4, damage: 6d8, range: short,
   snapfire: true, ammo: 4, ammo_price: 80, wants: {match: helm_rank, gives: {hit: 6, multiplier: 40}},
   text: "Made for scrapyards, where the ships keep still."}
- {name: cruise missiles, of: missiles, price: 1600, slots: 3, family: ordnance, to_hit: -2, damage: 4d8, range: long,
   snapfire: true, ammo: 8, ammo_price: 30, wants: {highest: 7, gives: {hit: 7}},
   text: "They take the scenic route."}
- {name: salvo missiles, of: missiles, price: 1600, slots: 3, family: ordnance, to_hit: -2, damage: 4d8, range: long,
   snapfire: true, ammo: 8, ammo_price: 30, wants: {match: helm_rank, gives: {hit: 5, dice: 1}},
   text: "They hate to go anywhere alone."}
- {name: grand tour rack, of: cruise missiles, price: 2600, slots: 3, family: ordnance, to_hit: -1, damage: 5d8, range: long,
   snapfire: true, ammo: 8, ammo_price: 40, wants: {highest: 7, gives: {hit: 7, dice: 1}},
   text: "Gone for ages, and then all anybody talks about."}
- {name: heart seekers, of: heat seeking missiles, price: 1800, slots: 3, family: ordnance, to_hit: 5, damage: 3d8, range: medium,
   ammo: 6, ammo_price: 60, wants: {suit: heart, gives: {dice: 2}},
   text: "A misprint on the order form, and an improvement."}
- {name: cold seekers, of: heat seeking missiles, price: 1800, slots: 3, family: ordnance, to_hit: 5, damage: 4d8, range: short,
   ammo: 6, ammo_price: 60, wants: {suit: spade, gives: {dice: 1, reload: 1}},
   text: "Given a spade, they come back for more."}

# Radium
- {name: siege radium, of: radium cannon, price: 2000, slots: 3, family: radium, to_hit: 1, damage: 3d10, range: long,
   wants: {highest: 7, gives: {dice: 1, hit: 2}},
   text: "It is prepared to wait."}
- {name: tandem radium, of: radium cannon, price: 2000, slots: 3, family: radium, to_hit: 1, damage: 3d10, range: long,
   wants: {match: helm_rank, gives: {dice: 2}},
   text: "Both ends have to pedal."}
- {name: deep radium, of: siege radium, price: 3000, slots: 3, family: radium, to_hit: 2, damage: 4d10, range: long,
   wants: {highest: 5, gives: {multiplier: 60, hit: 3}},
   text: "From the bottom of the mine, and of the deck."}
- {name: critical mass, of: tandem radium, price: 3000, slots: 3, family: radium, to_hit: 2, damage: 4d10, range: long,
   wants: {match: helm_rank, gives: {multiplier: 75}},
   text: "Two halves, best kept apart."}
- {name: radium mortar, of: heavy radium cannon, price: 2400, slots: 4, family: radium, to_hit: 1, damage: 4d10, range: long,
   wants: {highest: 5, gives: {dice: 2, hit: 3}},
   text: "It goes up a long way first."}
- {name: radium lance, of: heavy radium cannon, price: 2400, slots: 4, family: radium, to_hit: 2, damage: 4d10, range: long,
   wants: {lowest: J, gives: {dice: 1, pierce: 1}},
   text: "For the gentry, who like to see it go in."}
- {name: radium bludgeon, of: twin radium cannons, price: 2800, slots: 5, family: radium, to_hit: 1, damage: 5d10, range: long,
   wants: {suit: club, gives: {multiplier: 50}},
   text: "Subtlety was an optional extra."}
- {name: radium duet, of: twin radium cannons, price: 2800, slots: 5, family: radium, to_hit: 1, damage: 5d10, range: long,
   wants: {match: helm_suit, gives: {dice: 1, hit: 3}},
   text: "They have been practising."}

# EMPs and beams
- {name: fuse blower, of: EMP cannon, price: 1200, slots: 4, family: emp, to_hit: 5, disables: 2, range: medium,
   wants: {suit: club, gives: {pulse: 1, hit: 2}},
   text: "Somebody over there is looking for a torch."}
- {name: long fuse, of: EMP cannon, price: 1200, slots: 4, family: emp, to_hit: 5, disables: 1, range: long,
   wants: {highest: 7, gives: {pulse: 1, hit: 3}},
   text: "It puts the lights out from the next street."}
- {name: blackout cannon, of: heavy EMP cannon, price: 1800, slots: 6, family: emp, to_hit: 3, disables: 4, range: long,
   wants: {suit: club, gives: {pulse: 2}},
   text: "It has been known to stop watches."}
- {name: curfew cannon, of: heavy EMP cannon, price: 1600, slots: 4, family: emp, to_hit: 3, disables: 3, range: long,
   wants: {match: target_suit, gives: {pulse: 2, hit: 4}},
   text: "Smaller, and it knows whom it is looking for."}
- {name: long arm, of: gravitic beam, price: 1800, slots: 4, family: beam, to_hit: 3, range: long,
   wants: {highest: 7, gives: {beam: 18, hit: 3}},
   text: "Of no law in particular."}
- {name: bailiff's grip, of: gravitic beam, price: 1800, slots: 3, family: beam, to_hit: 3, range: medium,
   wants: {suit: diamond, gives: {beam: 22}},
   text: "Taken from a professional."}
- {name: dead hand, of: bailiff's grip, price: 2800, slots: 2, family: beam, to_hit: 5, range: medium,
   wants: {suit: diamond, gives: {beam: 35, hit: 2}},
   text: "Nothing has ever been got back from it."}

# Fighters
- {name: heavy bomber, of: bomber, price: 2000, slots: 4, family: laser, to_hit: 1, damage: 1d10, range: long,
   wants: {suit: spade, gives: {dice: 4}},
   text: "It takes the whole deck to get off the deck."}
- {name: dive bomber, of: bomber, price: 2000, slots: 4, family: laser, to_hit: 2, damage: 2d8, range: long,
   wants: {lowest: 10, gives: {dice: 2}},
   text: "Any suit will do, so long as it starts from a height."}
- {name: chaser wing, of: chaser, price: 1800, slots: 4, family: laser, to_hit: 1, damage: 1d8, range: long,
   wants: {suit: heart, gives: {dice: 3, hit: 3}},
   text: "Three of them, and one moustache."}
- {name: wingman, of: chaser, price: 1800, slots: 4, family: laser, to_hit: 2, damage: 2d6, range: long,
   wants: {match: helm_rank, gives: {dice: 4, hit: 3}},
   text: "It goes wherever the helm went."}
- {name: corporate raider, of: raider, price: 1800, slots: 4, family: laser, to_hit: 2, damage: 1d8, range: long,
   wants: {suit: diamond, gives: {dice: 3, pierce: 1}},
   text: "It is inside before anyone has called a meeting."}
- {name: night raider, of: raider, price: 1800, slots: 4, family: laser, to_hit: 2, damage: 2d6, range: long,
   wants: {highest: 7, gives: {dice: 2, pierce: 1}},
   text: "It comes in low."}
- {name: prize fighter, of: brawler, price: 1800, slots: 4, family: laser, to_hit: 2, damage: 1d10, range: long,
   wants: {suit: club, gives: {dice: 3}},
   text: "It has turned professional."}
- {name: bar fighter, of: brawler, price: 1800, slots: 4, family: laser, to_hit: 2, damage: 2d8, range: long,
   wants: {match: target_suit, gives: {dice: 3}},
   text: "It uses whatever they brought."}

# Rare weapons
- {name: pitch pipe, of: tuning fork, price: 1400, slots: 2, family: emp, to_hit: 3, disables: 1, range: long,
   ammo: 6, ammo_price: 60, effects: [pulse], wants: {match: helm_suit, gives: {pulse: 1, hit: 2}},
   text: "It carries further. Every EMP hit still disables one more system."}
- {name: point of honour, of: duelling laser, price: 2000, slots: 1, family: laser, to_hit: 5, damage: 4d6, range: short,
   wants: {lowest: J, gives: {dice: 3, multiplier: 40}},
   text: "It will not go out with anybody below a jack."}
- {name: core sampler, of: survey lance, price: 2400, slots: 2, family: radium, to_hit: 5, damage: 3d10, range: long,
   wants: {highest: 7, gives: {dice: 3, pierce: 1}},
   text: "The samples are larger now, and mostly of ships."}
- {name: gaff, of: boathook, price: 1600, slots: 2, family: beam, to_hit: 4, range: medium,
   wants: {match: helm_suit, gives: {beam: 20}},
   text: "For the ones that would have got away."}
- {name: blackjack, of: knuckleduster, price: 2400, slots: 2, family: laser, to_hit: 3, damage: 3d8, range: medium,
   wants: {suit: club, gives: {multiplier: 100, dice: 1, hit: 2, pierce: 1}},
   text: "It leaves no mark on the shields."}
- {name: barnacle rack, of: limpet rack, price: 2200, slots: 2, family: ordnance, to_hit: -1, damage: 4d10, range: medium,
   ammo: 4, ammo_price: 50, wants: {match: helm_rank, gives: {hit: 4, dice: 1, reload: 1}},
   text: "They breed."}

# Shields, sensors and engines
- {name: deep shields, of: shields, price: 1600, kind: shields, amount: 3,
   wants: {suit: heart, gives: {double: 1, shields: 5}},
   text: "Shields that stop 3. A ♥ counts twice at them, and stops 5 more."}
- {name: spiked shields, of: shields, price: 1600, kind: shields, amount: 3,
   triggers: [{on: blocked, do: [{kind: damage, amount: 3, target: other}]}],
   text: "Shields that stop 3. Whenever your shields stop damage, the ship that fired loses 3 hull."}
- {name: bastion shields, of: deep shields, price: 2600, kind: shields, amount: 5,
   wants: {suit: heart, gives: {double: 1, shields: 8}}, effects: [{stat: standby, when: [heart]}],
   text: "Shields that stop 5. A ♥ counts twice at them and stops 8 more, and at the helm it keeps them up with no hand."}
- {name: hedgehog shields, of: spiked shields, price: 2400, kind: shields, amount: 4,
   triggers: [{on: blocked, do: [{kind: damage, amount: 3, target: enemies}]}],
   text: "Shields that stop 4. Whenever your shields stop damage, every enemy loses 3 hull."}
- {name: pirate radio, of: sensors, price: 2600, kind: sensors, amount: 1,
   wants: {match: above_target, gives: {jam: 1}},
   text: "+1 Sensors, and a card of any suit jams if it is above the target's."}
- {name: range finder, of: sensors, price: 1200, kind: sensors, amount: 3,
   effects: [{stat: scan, amount: 8, when: [laid_low]}, {stat: lock, amount: 2}],
   text: "+3 Sensors, and +8 to a scan with a 7 or lower. A lock gives 2 more to hit."}
- {name: racing engines, of: engines, price: 2000, kind: engines, amount: 2,
   wants: {lowest: 10, gives: {sure: 1, outrun: 5}},
   text: "+2 Agility. With a 10 or higher, a maneuver needs no roll and a chase is at +5."}
- {name: sidling engines, of: engines, price: 1800, kind: engines, amount: 1,
   effects: [{stat: sure, when: [laid_low]}, {stat: ac, amount: 2, when: [long]}],
   text: "+1 Agility, and +2 AC at long range. With a 7 or lower, a maneuver or a repair needs no roll."}

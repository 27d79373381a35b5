# Parts that turn up as rewards, and now and then in a yard. A ship can have one of each.
# As with a talent, the first effect and the first trigger decide whether one is offered.
- name: glove box
  slots: 0
  price: 2600
  text: The sleeve holds one more card, and every fight starts with up to two more in it.
  effects: [{stat: sleeve}, {stat: primed, amount: 2}]
- name: fool's compass
  slots: 0
  price: 2000
  text: At the helm, an ace also counts as ♠, ♥ and ♦, and once a fight a joker mends 6 hull on a wounded ship.
  effects:
    - {stat: as_spade, when: [ace]}
    - {stat: as_heart, when: [ace]}
    - {stat: as_diamond, when: [ace]}
  triggers: [{on: card, when: [joker, wounded], limit: 1, do: [mend 6]}]
- name: adding machine
  slots: 0
  price: 2000
  text: Every hit does 1 more damage for each paired card laid, and a pair draws you a card for next round.
  effects: [{stat: damage, per: paired}]
  triggers: [{on: card, when: [set_pair], do: [draw]}]
- name: tea urn
  price: 2200
  text: After a slow round, +2 Piloting and a further card on a success. Nobody rushes tea.
  effects: [{stat: cards, when: [slow]}, {stat: piloting, amount: 2, when: [slow]}]
- name: lightning rod
  slots: 0
  price: 1500
  text: A ♣ at the helm counts as ♠ and ♦ too, and guns do 20% more damage for each ♣ laid. The complication still comes.
  effects:
    - {stat: as_spade, when: [club]}
    - {stat: as_diamond, when: [club]}
    - {stat: multiplier, amount: 20, per: clubs, when: [club]}
- name: rose lens
  slots: 0
  price: 2000
  text: With a ♥ at the helm, lasers roll a further die for each ♥ laid. With any helm, they roll one for every three ♦.
  effects:
    - {stat: dice, per: hearts, when: [laser, heart]}
    - {stat: dice, per: diamonds, every: 3, when: [laser]}
- name: afterburner
  price: 2400
  text: At a full run your card acts two ranks sooner, and guns do 30% more damage.
  effects: [{stat: multiplier, amount: 30, when: [full]}, {stat: initiative, amount: 2, when: [full]}]
- name: gimbal ring
  slots: 0
  price: 2200
  text: Fixed guns can fire without advantage, as turrets do, and roll a further die.
  effects: [{stat: gimbal}, {stat: dice, when: [fixed]}]
- name: shell press
  slots: 0
  price: 1400
  text: Ordnance gets +2 to hit, and uses no ammunition on a red card.
  effects:
    - {stat: hit, amount: 2, when: [ordnance]}
    - {stat: reload, when: [heart]}
    - {stat: reload, when: [diamond]}
- name: tuning fork
  slots: 2
  price: 2400
  text: An EMP cannon in two slots that soon needs retuning. With it aboard, every EMP hit disables one more system.
  family: emp
  to_hit: 1
  disables: 1
  range: medium
  ammo: 4
  ammo_price: 60
  effects: [{stat: pulse}]
- name: opera glasses
  kind: sensors
  amount: 3
  price: 1500
  text: +3 Sensors. Enemy loadouts are known from the start, and a lock gives 2 more to hit.
  effects: [{stat: insight}, {stat: lock, amount: 2}]
- name: storm shutters
  kind: shields
  amount: 4
  price: 3000
  text: Shields that stop 4, and all your shields hold with nobody at them.
  effects: [standby]
- name: darning engine
  price: 2600
  text: Mends 4 hull after every fight. Once in a fight, a ♦ at the helm of a wounded ship mends 2 for each ♦ laid.
  effects: [{stat: patch, amount: 4}]
  triggers: [{on: card, when: [diamond, wounded], limit: 1, do: [{kind: mend, amount: 2, per: diamonds}]}]
- name: moonshine still
  kind: tank
  amount: 1
  price: 1500
  text: Holds a load of fuel, and refines all that you skim.
  effects: [{stat: refinery}]
- name: pilot's almanac
  slots: 0
  price: 2200
  text: +1 Piloting, and 10 points off every chance of a misjump. Four hexes on refined fuel is safe.
  effects: [{stat: misjump, amount: -10}, piloting]
- name: filed governor
  slots: 0
  price: 1600
  text: Every jump is a day shorter, and the well an hour. She handles like a wardrobe, at -1 Piloting.
  effects: [{stat: jump_days, amount: -1}, {stat: well}, {stat: piloting, amount: -1}]
- name: letter of marque
  slots: 0
  price: 1600
  text: Bounties and prizes pay 40% more. Climbs are contested 25 points more often.
  effects: [{stat: salvage, amount: 40}, {stat: notice, amount: 25}]
- name: plumb line
  slots: 0
  price: 1800
  text: At long range, +1 to hit for each 7 or lower laid. A 2 at the helm is at long range too.
  effects:
    - {stat: hit, per: low, when: [long]}
    - {stat: closer, when: [out]}
- name: dowsing rod
  slots: 0
  price: 2400
  text: Lay three of a suit with a ♠ at the helm, and the best ♠ in your deck or discards joins your next hand.
  triggers: [{on: card, when: [spade, set_flush], do: [{kind: dig, suit: spade}]}]
- name: copying press
  slots: 0
  price: 1800
  text: In the first three rounds of a fight, the highest card of your hand is copied. The copies last for the fight.
  triggers: [{on: dealt, limit: 3, do: [{kind: copy, pick: highest}]}]
- name: stepladder
  price: 1800
  text: After every deal, raise a card of your choice by one rank for the rest of the fight.
  triggers: [{on: dealt, do: [rank 1]}]
- name: ratchet
  slots: 0
  price: 2000
  text: Each round that you lay three in a row, hits do 3 more damage for the rest of the fight, up to 15.
  triggers: [{on: card, when: [set_run], limit: 5, do: [grow]}]
  effects: [{stat: damage, amount: 3, per: growth}]
- name: tumble dryer
  slots: 0
  price: 1800
  text: Whenever your deck is reshuffled, every enemy loses a sixth of the hull that it has left. It is the buttons, mostly.
  triggers: [{on: reshuffle, do: [{kind: damage, target: enemies, per: hull_left, every: 6}]}]
- name: branding iron
  price: 2400
  text: In the first round of a fight, your lowest card is marked Hot, for four more dice at a gun. It cools again.
  triggers: [{on: dealt, limit: 1, do: [{kind: mark, talent: Hot, pick: lowest}]}]
- name: false cuff
  slots: 0
  price: 2000
  text: Every station wants a card from the sleeve, and it is worth 2 more there.
  effects: [{stat: satisfied, when: [laid_sleeved]}, {stat: worth, amount: 2, when: [laid_sleeved]}]
- name: smoke pots
  price: 2400
  text: Once a round, a ship that your ordnance hits with the card that it wants is at -3 to hit through next round.
  triggers:
    - {on: hit, when: [ordnance, wanted], limit: 1, per: round, do: [{kind: gain, talent: Smoked Out, target: other, rounds: 2}]}
- name: barn doors
  slots: 0
  price: 1800
  text: The beam can capture a ship of your own size, and gets +8 in its contest. The bay holds one more escort.
  effects: [bay, {stat: beam, amount: 8}, hangar]
- name: mirror plate
  price: 2800
  text: Once a round, with three ♥ laid, your best gun fires again when the shields stop damage.
  triggers: [{on: blocked, limit: 1, per: round, do: [{kind: fire, per: hearts, every: 3}]}]
- name: in-tray
  slots: 0
  price: 1600
  text: You are dealt one more card, and the helm can always take any. A fight's first hand gains a Debt, until it ends.
  triggers: [{on: round_start, limit: 1, do: [plant Debt]}]
  effects: [hand, steady]
- name: calling card
  slots: 0
  price: 2200
  text: A J, Q or K at a gun does 40% more damage to a ship that began the round unwounded.
  effects: [{stat: multiplier, amount: 40, when: [laid_face, target_fresh]}]
- name: duelling laser
  price: 1800
  text: A great deal of gun for one slot, at short range only.
  family: laser
  to_hit: 4
  damage: 3d6
  wants: {lowest: J, gives: {dice: 3}}
  range: short
- name: survey lance
  slots: 2
  price: 3200
  text: Made to take core samples from a safe distance. It still does.
  family: radium
  to_hit: 4
  damage: 2d10
  wants: {highest: 7, gives: {dice: 2, pierce: 1}}
  range: long
- name: boathook
  slots: 2
  price: 2200
  text: A gravitic beam in two slots that reaches medium range.
  family: beam
  to_hit: 2
  range: medium
- name: knuckleduster
  slots: 2
  price: 2400
  text: Not much of a laser, until somebody hands it a club.
  family: laser
  to_hit: 2
  damage: 2d8
  wants: {suit: club, gives: {multiplier: 100, dice: 1, hit: 2}}
  range: medium
- name: limpet rack
  slots: 2
  price: 2400
  text: Each one is delivered by hand, and needs a signature.
  family: ordnance
  to_hit: -2
  damage: 3d10
  wants: {match: helm_rank, gives: {hit: 4, dice: 1}}
  range: medium
  ammo: 4
  ammo_price: 50

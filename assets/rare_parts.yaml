# Parts that turn up as rewards, and now and then in a yard. A ship can have one of each.
- name: glove box
  slots: 0
  price: 2600
  text: The sleeve holds one more card, and every fight starts with one in it.
  effects: [{stat: sleeve}, {stat: primed}]
- name: fool's compass
  slots: 0
  price: 3400
  text: At the helm, an ace also counts as ♠, ♥ and ♦, and a joker mends 6 hull.
  effects:
    - {stat: as_spade, when: [ace]}
    - {stat: as_heart, when: [ace]}
    - {stat: as_diamond, when: [ace]}
    - {stat: mend, amount: 6, when: [joker]}
- name: adding machine
  price: 2000
  text: If you were holding the helm card's pair, you act five ranks sooner and every hit does 5 more damage.
  effects: [{stat: damage, amount: 5, when: [pair]}, {stat: initiative, amount: 5, when: [pair]}]
- name: tea urn
  slots: 0
  price: 1800
  text: After a slow round, +4 Piloting and a further card on a success. Nobody rushes tea.
  effects: [{stat: cards, when: [slow]}, {stat: piloting, amount: 4, when: [slow]}]
- name: lightning rod
  price: 1500
  text: A ♣ at the helm counts as ♠ and ♦ too. The complication still comes.
  effects: [{stat: as_spade, when: [club]}, {stat: as_diamond, when: [club]}]
  slots: 0
- name: rose lens
  price: 2000
  text: Lasers do 4 more damage with a ♥ at the helm, and 2 more with a ♦.
  effects: [{stat: damage, amount: 4, when: [laser, heart]}, {stat: damage, amount: 2, when: [laser, diamond]}]
  slots: 0
- name: afterburner
  price: 3200
  text: At a full run your card acts two ranks sooner and gives +1 AC.
  effects: [{stat: initiative, amount: 2, when: [full]}, {stat: ac, when: [full]}]
- name: gimbal ring
  slots: 0
  price: 3000
  text: Fixed guns can fire without advantage, as turrets do.
  effects: [{stat: gimbal}]
- name: shell press
  slots: 0
  price: 1400
  text: Ordnance gets +2 to hit, and uses no ammunition on a red card.
  effects:
    - {stat: hit, amount: 2, when: [ordnance]}
    - {stat: reload, when: [heart]}
    - {stat: reload, when: [diamond]}
- name: tuning fork
  price: 1800
  text: An EMP cannon in one slot. With it aboard, every EMP hit disables one more system.
  family: emp
  to_hit: 4
  disables: 1
  range: medium
  effects: [{stat: pulse}]
- name: opera glasses
  kind: sensors
  amount: 3
  price: 2400
  text: +3 Sensors. Enemy loadouts are known from the start, and a lock gives 2 more to hit.
  effects: [{stat: insight}, {stat: lock, amount: 2}]
- name: storm shutters
  kind: shields
  amount: 2
  price: 3400
  text: Shields that stop 2, and all your shields hold with nobody at them.
  effects: [standby]
- name: darning engine
  price: 2600
  text: Mends 5 hull after every fight, and 2 with a ♦ at the helm.
  effects: [{stat: patch, amount: 5}, {stat: mend, amount: 2, when: [diamond]}]
- name: moonshine still
  kind: tank
  amount: 1
  price: 1500
  text: Holds a load of fuel, and refines all that you skim.
  effects: [{stat: refinery}]
- name: pilot's almanac
  slots: 0
  price: 1800
  text: 10 points off every chance of a misjump. Four hexes on refined fuel is safe.
  effects: [{stat: misjump, amount: -10}]
- name: filed governor
  slots: 0
  price: 1600
  text: Every jump is a day shorter, and the well an hour.
  effects: [{stat: jump_days, amount: -1}, {stat: well}]
- name: letter of marque
  slots: 0
  price: 1200
  text: Bounties and prizes pay 40% more. Climbs are contested 10 points more often.
  effects: [{stat: salvage, amount: 40}, {stat: notice, amount: 10}]
- name: duelling laser
  price: 1800
  text: A great deal of gun for one slot, at short range only.
  family: laser
  to_hit: 4
  damage: 3d6
  wants: {lowest: Q, gives: {dice: 1}}
  range: short
- name: survey lance
  slots: 2
  price: 3200
  text: Made to take core samples from a safe distance. It still does.
  family: radium
  to_hit: 4
  damage: 2d10
  wants: {highest: 4, gives: {dice: 1, pierce: 1}}
  range: long
- name: boathook
  slots: 2
  price: 3200
  text: A gravitic beam in two slots that reaches medium range.
  family: beam
  to_hit: 2
  range: medium

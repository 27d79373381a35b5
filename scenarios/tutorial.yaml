name: Checkride
practice: true
briefing: >-
  Examiner Voss has a clipboard, three range drones and a lunch at one. Fly what she asks, then take the
  school's ship to Landfall, and the licence is yours. Her advice appears at every step, and Enter always does
  something sensible.

talents:
  - name: Dual controls
    text: The examiner has a hand on the stick. +2 to Piloting, and a failure still leaves the choice of cards.
    effects: [steady, {stat: piloting, amount: 2}]
  - name: Crib sheet
    text: You know what every drone carries without a scan.
    effects: [insight]

weapons:
  - {name: marker gun, to_hit: 14, damage: 1d2+5, range: long, ammo: 1, text: "One round, and it is meant to sting."}
  - {name: paint gun, to_hit: 4, damage: 1d4, range: long}

player:
  name: Learner
  chassis: large
  slots: [bulk drive, fuel tank x3, quad lasers, fixed twin lasers, radium cannon, shields]
  traits: [Dual controls, Crib sheet]
  crew:
    - {name: Cadet, dex: 7, mnd: 2, piloting: d10, repair: d4}
    - {name: Okoro, dex: 8, mnd: 1, piloting: d4, repair: d6}
    - {name: Tally, dex: 6, mnd: 5, piloting: d4, repair: d10, robot: true}
  fuel: none
  food: 40
  credits: 9000

sector:
  name: The school range
  size: [9, 5]
  systems:
    - {hex: 0203, name: Primer, port: true, note: "The flight school, and its canteen."}
    - {hex: 0302, name: Blot, gas_giant: true, note: Skimming here is free. The fuel is a little less safe.}
    - {hex: 0404, name: Margin, port: true}
    - {hex: 0503, name: Landfall, port: true, note: The licence office. Three hexes is always a safe jump on refined fuel.}
    - {hex: 0602, name: Footnote, gas_giant: true}
    - {hex: 0704, name: Errata, port: true}
start: Primer

encounters:
  - text: '"Part one: cards and guns. It does not shoot back."'
    rounds: 2
    cards: [KS, 5H, 9S, 4D, QH, 10S, JS, AS, 8S, QS]
    enemies:
      - name: Target
        chassis: medium
        temperament: zealot
        crew: [{name: Timer, dex: 0, piloting: d4, robot: true}]
        cards: [9D, 8D, 10D, JD, 7D, 6D, 5D, 3D]
  - text: '"Part two: being shot. Everybody passes this one."'
    rounds: 2
    cards: [QC, 10H, 10D, 9D, KD, JD, QD, 8D, 7D, 6D]
    enemies:
      - name: Stinger
        chassis: large
        slots: [marker gun x2]
        temperament: zealot
        crew: [{name: Gun layer, dex: 8, piloting: d4, robot: true, count: 2}]
        cards: [AH, KH, AD, KS, AS, QS]
  - text: '"Part three: leaving. Nobody beats this one."'
    at: Primer
    leaving: true
    hours: 4
    rounds: 3
    cards: [7H, 10S, 9H, 4H]
    enemies:
      - name: Truant Officer
        chassis: gargantuan
        slots: [paint gun, shields x8, armor x2]
        temperament: zealot
        crew: [{name: Warden, dex: 4, piloting: d4, robot: true}]
        cards: [QD, JD, 9D, 8D]

goal: {reach: Landfall}
bonuses:
  - destroy: Target
  - jumps: 1

hints:
  - {encounter: 1, round: 1, phase: speed, text: "Speed comes first, then a Piloting roll that can win you more cards. Outpace the enemy for better odds; a full run costs one crew action."}
  - {encounter: 1, round: 1, phase: card, text: "The highest card acts first and has advantage. Each ship's card is its range too: Q and up is short. Play K♠: a spade adds 4 to hit."}
  - {encounter: 1, round: 1, phase: move, text: "One move a turn. A maneuver steals advantage from a ship with a higher card. If you are ahead already, hold steady."}
  - {encounter: 1, round: 1, phase: act, text: "Each of the crew has one slot action: fire, scan or repair. Enter gives these orders. Press w to see the guns: a fixed one needs advantage."}
  - {encounter: 1, phase: speed, text: "It is still there. One more round: your speed is remembered, so Enter keeps it."}
  - {encounter: 1, phase: card, text: "The card in your sleeve can be played too. Under each card is the damage that you can expect to deal and to take with it."}
  - {encounter: 1, phase: act, text: "Finish it. A scan by a spare hand locks on, for +4 to hit."}
  - {encounter: 2, round: 1, phase: speed, text: "This drone shoots, and it has been dealt the better cards. You will be hit. Pick a speed."}
  - {encounter: 2, round: 1, phase: card, text: "High is not always best: a club risks a breakdown. Try 10♥. A heart adds 4 to AC, the roll needed to hit you, though this drone hardly misses."}
  - {encounter: 2, round: 1, phase: move, text: "Each quarter of your hull lost is a wound, and a wound can break a system. Press d for the damage readout; Esc comes back."}
  - {encounter: 2, round: 1, phase: act, text: "A repair takes one action, and Tally is best at it. The damage readout (d) has the odds. Enter repairs what is worth it, and fires."}
  - {encounter: 2, phase: speed, text: "The drone has used its shots. A wound is -1 to Piloting and Repair until a port mends the hull."}
  - {encounter: 2, phase: card, text: "A diamond recharges shields and brings back a system that is offline. One that is damaged needs a repair."}
  - {encounter: 2, phase: act, text: "Mend what is still broken, or shoot back. Voss marks either as correct."}
  - {encounter: 2, at: Primer, phase: travel, text: "In port. Restock for fuel, mend the hull, then set a course for Landfall. Climb first: a jump is only safe five hours from the planet."}
  - {encounter: 3, round: 1, phase: speed, text: "In a fight each round is an hour. You are four out, so a jump now is 20% scattered. Sit out one round: pick a speed."}
  - {encounter: 3, phase: speed, text: "Five hours out: the jump is safe. Press m for the map, pick Landfall (0503) and jump. Up to three hexes carries no risk."}
  - {encounter: 3, phase: card, text: "You only have to last. A low card keeps you far away and hard to hit, and a heart harder still."}
  - {encounter: 3, phase: move, text: "Win a maneuver and that enemy is at -2 to hit you. Three won outruns at a full run would also get you away."}
  - {encounter: 3, phase: act, text: "Its shields stop nearly everything. Fire if it makes you feel better; the way out is the jump."}
  - {phase: sleeve, text: "Keep one card up your sleeve. You can play it in a later round of this fight, even if that round's hand is poor."}
  - {phase: move, text: "Hold steady, or maneuver for advantage. Enter picks whichever is better for your guns."}
  - {phase: travel, text: "Press m for the map and jump to Landfall (0503). Each jump burns a load of fuel and about a week of food, however long it is."}

name: Checkride
practice: true
briefing: >-
  Examiner Voss has a clipboard, six range drones and a lunch at one. Each drone teaches one thing, and fires
  nothing worse than paint. Do as she says at the foot of the screen, then take the school's ship to Landfall,
  and the licence is yours.

# Every hand is three cards, so the stacked cards below are dealt as the hints name them.
talents:
  - name: Dual controls
    text: Voss deals three cards a round whatever you roll, and any of them may take the helm.
    effects: [steady, {stat: piloting, amount: 6}, {stat: cards, amount: -100}]
  - name: Hose
    text: The paint is washed off before each lesson.
    triggers: [{on: fight_start, when: [wounded], do: [mend 60]}]

weapons:
  - {name: school laser, to_hit: 9, damage: 1d4+5, range: medium, wants: {suit: spade, gives: {damage: 7}}}
  - {name: paint gun, to_hit: 10, damage: 1d2+4, range: long}
  - {name: paint hose, to_hit: 14, damage: 1d3+11, range: long}
  - {name: paint bomb, to_hit: 14, damage: 1d3+9, range: long, family: ordnance}

models:
  - name: Drone
    chassis: large
    temperament: zealot
    crew: [{name: Timer, dex: 2, piloting: d4, robot: true}]

player:
  name: Learner
  chassis: large
  bulkheads: 28
  slots: [bulk drive, fuel tank x3, school laser, shields]
  traits: [Dual controls, Hose]
  crew:
    - {name: Cadet, dex: 7, mnd: 2, piloting: d10, repair: d6}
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
  - text: '"One: the helm and a gun. It does not shoot back."'
    rounds: 3
    cards: [KH, 7D, 4H, QD, 9H, 3D, AH, 10D, 6H]
    enemies:
      - model: Drone
        name: Target
        chassis: small
        hull: 6
        deck: [5D, 4D, 3D]
        intents: [{suits: [diamond], name: drifts}]
  - text: '"Two: it tells you what it will do. Believe it."'
    rounds: 3
    cards: [AD, 10H, 6D, KS, 9D, 4H, QH, 8S, 3D]
    enemies:
      - model: Drone
        name: Telltale
        chassis: small
        bulkheads: 3
        slots: [paint gun]
        deck: [QD, 5H, 6H]
        cards: [QD, 5H, 6H]
        intents:
          - {suits: [diamond], name: takes aim, fires: [all], spoiled_by: 5}
          - {suits: [heart], name: thinks it over}
  - text: '"Three: being shot at. You cannot sink this one, so stay clean."'
    rounds: 2
    cards: [QH, 9D, 4D, KD, 10D, 5H]
    enemies:
      - model: Drone
        name: Decorator
        chassis: gargantuan
        slots: [paint hose, paint bomb]
        deck: [AH, AD]
        cards: [AH, AD]
        intents:
          - {suits: [heart], name: first coat, fires: [paint hose]}
          - {suits: [diamond], name: second coat, fires: [paint bomb], reach: short}
  - text: '"Four: the best shot to take is the one that is never fired."'
    rounds: 2
    cards: [KD, 8S, 4H, QC, 10D, 5H]
    enemies:
      - model: Drone
        name: Slowcoach
        chassis: gargantuan
        bulkheads: 20
        slots: [paint bomb]
        deck: [AD, JH]
        cards: [AD, JH]
        intents:
          - {suits: [diamond], name: winds up, spoiled_by: 12, then: {name: lets fly, fires: [all], bonus: {dice: 2}}}
          - {suits: [heart], name: lobs one, fires: [all]}
  - text: '"Five: cheating. It is on the syllabus."'
    rounds: 3
    cards: [QD, 9S, 3H, 10H, 8D, 4D, KH, 7S, 5D]
    enemies:
      - model: Drone
        name: Quickdraw
        chassis: small
        hull: 13
        slots: [paint hose]
        deck: [6H, AD, 5D]
        cards: [6H, AD, 5D]
        intents:
          - {suits: [heart], name: shutters down, screens: 30}
          - {suits: [diamond], name: draws, fires: [all]}
  - text: '"Six: leaving. Nobody beats this one."'
    at: Primer
    leaving: true
    hours: 4
    rounds: 3
    cards: [KD, 9H, 5D, 10H, 7D, 4H, QH, 8D, 6D]
    enemies:
      - model: Drone
        name: Truant Officer
        chassis: gargantuan
        slots: [paint gun, paint bomb, shields x10]
        deck: [QD, JH, 10H]
        cards: [QD, JH, 10H]
        intents:
          - {suits: [diamond], name: grabs your collar, fires: [paint bomb], reach: medium}
          - {suits: [heart], name: takes your name, fires: [paint gun]}

goal: {reach: Landfall}
bonuses:
  - kills: 3
  - jumps: 1

hints:
  - {encounter: 1, round: 1, phase: plan, text: "Press 1 to lay K♥ at the helm: high cards get you close. Press 2 to lay 7♦ on the gun. Enter gives the idle crew a job, and Enter again commits."}
  - {encounter: 1, phase: plan, text: "It is still there. High card to the helm, another on the gun. Enter fills in the rest, and Enter again commits. Backspace undoes."}
  - {encounter: 2, round: 1, phase: plan, text: "Its card is its intent: a shot, which 5 damage will spoil. The higher card acts first, so beat its Q♦ with A♦ at the helm, and fire."}
  - {encounter: 2, round: 2, phase: plan, text: "Each station wants a card, and your gun hits twice as hard with a ♠. The 9♦ is enough for the helm, so put K♠ on the gun."}
  - {encounter: 2, phase: plan, text: "Finish it: Q♥ at the helm, and 8♠ on the gun, which wants a ♠."}
  - {encounter: 3, round: 1, phase: plan, text: "You cannot beat an ace, so block it. Shields want a ♥, which counts double: 9♦ at the helm, then → to the shields and lay Q♥."}
  - {encounter: 3, phase: plan, text: "Bombs pass through shields, but this one reaches only short range: Q and up at your helm. Stand off with 10♦, and it fails."}
  - {encounter: 4, round: 1, phase: plan, text: "It is charging a shot for next round. 12 damage spoils that, even after its turn. K♦ at the helm, and 8♠ on the gun will do it."}
  - {encounter: 4, phase: plan, text: "A ♣ at the helm breaks things. At the sensors, a ♣ above their card jams it. Lay 10♦ at the helm, then → to the sensors and lay Q♣."}
  - {encounter: 5, round: 1, phase: plan, text: "Nothing gets through its screen, so save your best card. Lay Q♦ at the helm, then → to the sleeve and lay 9♠: it stays for next round."}
  - {encounter: 5, round: 2, phase: plan, text: "Laid cards make sets, and three in a row acts before even an ace. 10♥ at the helm, the sleeved 9♠ on the gun, 8♦ on the shields."}
  - {encounter: 5, phase: plan, text: "Finish it: K♥ at the helm, a ♠ on the gun. The other sets are a pair and three of a suit, and the table says what each pays."}
  - {encounter: 5, at: Primer, phase: travel, text: "Restock for fuel, then set a course for Landfall. Enter climbs first: a jump made within five hours of a planet may be scattered."}
  - {encounter: 6, round: 1, phase: plan, text: "A round is an hour of the climb. A jump now may be scattered, and next round it is safe. Last it out: stand off with 5♦ at the helm."}
  - {encounter: 6, phase: plan, text: "Five hours out, so the jump is safe. You need not win a fight that you can leave: press j, pick Landfall (0503) and jump."}
  - {phase: travel, text: "Press m for the map and jump to Landfall (0503). Each jump burns a load of fuel and about a week of food, however long it is."}

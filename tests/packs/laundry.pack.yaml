# A pack with something in every section.
pack: Laundry
text: Somebody has to wash the flags.
starts:
  - {ship: Mangle, credits: 2500, food: 45}
chassis:
  - {name: copper, like: large, hull: 34}
models:
  - name: Mangle
    text: Flat out, in every sense.
    chassis: copper
    slots: [bulk drive, fuel tank, quad lasers, steam iron, shields x2]
    crew: [{name: Wyn, dex: 6, piloting: d8}, Odile, {name: Peg, robot: true}]
    traits: [Spin Cycle]
    deck: [AS, KS, 8S, 3S, QH, 8H, 5H, JD, 6D x2, KC, 9C, {card: 4C, marks: [Starched]}]
  - name: Lost Sock
    chassis: small
    slots: [twin lasers]
    crew: [Pilot]
    temperament: clingy
    art: |
      ==#...
      ==#...
      ==###+
    intents:
      - {suits: [spade, club], name: clings, fires: [all], bonus: {hit: 1}}
  - name: Matron
    chassis: medium
    bulkheads: 4
    slots: [twin lasers, missiles]
    crew: [Matron, Maid]
    reserve: Lost Sock
    intents:
      - {suits: [heart], name: rings for help, do: [call]}
    phases: [Soak, {name: Rinse, rule: Spin Cycle}]
  - {name: Gleaner, model: Gleaner, faction: Launderers}
temperaments:
  - {name: clingy, text: It will not come off., speed: slow, caution: 10, flees_wounds: never}
squads:
  - {stage: 1, ships: [Lost Sock, Lost Sock], late: [Gleaner], arrives: 2, text: Two socks that do not match.}
  - {sector: The Arrears, role: ace, ships: [Matron], text: The matron wants a word about your collar.}
  - {role: opening, hidden: [Lost Sock], text: Something small has got behind the drum.}
talents:
  - name: Spin Cycle
    text: Every third round, draw a card.
    triggers: [{on: dealt, every: 3, do: [draw]}]
  - name: Sharp Crease
    text: +2 to hit with a spade at the helm.
    effects: [{stat: hit, amount: 2, when: [spade]}]
  - name: Damp
    text: -1 AC.
    effects: [{stat: ac, amount: -1}]
marks:
  - {name: Starched, text: +3 AC at the helm., effects: [{stat: ac, amount: 3, when: [at_helm]}]}
  - {name: Stained, harmful: true, triggers: [{on: held, do: [damage 1]}]}
items:
  - {name: clothes peg, price: 300, do: [{kind: jam, target: other}]}
weapons:
  - {name: steam iron, damage: 2d8, range: short, slots: 2, price: 1500, wants: {suit: heart, gives: {dice: 1}}}
parts:
  - {name: airing cupboard, slots: 1, price: 900, effects: [{stat: patch, amount: 1}]}
rare_parts:
  - name: washboard
    price: 2500
    triggers: [{on: struck, limit: 1, per: round, do: [{kind: damage, amount: 2, target: other}]}]
upgrades:
  - {name: trouser press, of: steam iron, damage: 3d8, range: short, slots: 2, price: 1400}
twists:
  - name: Wash Day
    text: Enemies have a fifth more hull, and you start with a clothes peg.
    enemies: {hull: 120}
    items: [clothes peg]
    deck: [{cards: lowest, count: 2, mark: Starched}]
    score: 10
difficulties:
  - {name: delicates, text: Gentle., enemy_dex: -2, pay: 120, head_start: 5, score: 50, enemy_hull: 50}
endings:
  laundered: "{ship} is taken in, and pressed into service."
names:
  systems: [Lye, Bluebag]
  people: [Dolly]
run:
  name: The Laundry List
  yards: {hull: 40, hull_a_day: 6, fuel: 50}
sectors:
  - name: The Drying Green
    like: The Arrears
    text: Lines are strung from moon to moon.
    size: [12, 6]
    density: 40
    rule: Damp
    exit: Last Peg
    set_piece: inspection
  - name: The Copper
    text: It is all steam.
    stage: 2
    size: [10, 5]
    density: 35
    ports: 30
    gas_giants: 60
    asteroids: 10
    atmospheres: 20
    debris: 5
    signs: {signal: 5, unknown: 5, hostile: 3, ace: 1}
    unknown_fight: 40
    contested: 20
    head_start: 20
    pace: 3
    exit: Plughole
    purse: 900
    squads: [{ships: [Lost Sock, Gleaner], answers: armor, text: Shapes in the steam.}]
    aces: [{ships: [Matron], late: [Lost Sock], text: The matron is on her rounds.}]
    fleet: [{ships: [Bailiff], text: The fleet has come for the linen.}]
events:
  - id: ticket
    title: A laundry ticket
    text: It is stuck to the windscreen.
    weight: 2
    options:
      - id: claim
        label: Claim the bundle
        roll: mnd
        target: 12
        price: 100
        then: {reward: washboard, flag: ticketed, text: "{name} remembers the number."}
        otherwise: {cards: [2C], marked: Stained, days: 1, text: It was somebody else's.}
      - id: leave
        label: Leave it
        then: {credits: 50, food: 2, fuel: 1}
  - id: bundle
    title: The bundle moves
    text: There is somebody in it.
    flag: ticketed
    sectors: [2]
    options:
      - id: keep
        label: Let them stay
        needs: company
        then: {crew: joins, deck: raised, escort: Lost Sock, experience: 1}
      - id: fight
        label: Shake it out
        then:
          battle: {ships: [Lost Sock], allies: [Gleaner], goal: protect, target: Gleaner, rounds: 4, won: {reward: item}}
  - id: inspection
    where: set_piece
    title: Inspection
    text: Nobody leaves with a stain.
    options:
      - id: pay
        label: Have it all pressed
        price: 3000
        then: {passage: true, hull: 5}
      - id: give up
        label: Join the staff
        needs: robot
        then: {ending: laundered, text: The work is steady.}
      - id: wait
        label: Queue
        roll: luck
        target: 50
        then: {passage: true, days: 2}
        otherwise: {days: 3, delay: 1}
  - id: matron
    where: boss
    sectors: [2]
    boss: Matron
    title: The matron
    text: She stands in the door with her arms folded.
    options:
      - id: fight
        label: Push past
        then:
          battle:
            ships: [Matron]
            parting: false
            goal: destroy
            softened: 10
            won: {passage: true, reward: rare, also: edit}
            lost: {days: 2}

# The ships that guard the exits.
# A boss's own intents are those of its first section. Each later section replaces all four suits.

# Stage 1.
- name: Fair Share
  faction: Wreckers
  text: >-
    Mother Tolliver's toll ship, welded together from people who would not pay. She is hard on low cards and on
    hearts, and has a soft spot for clubs. Each round costs 1 hull or more.
  art: toll-ship
  chassis: huge
  veteran: true
  temperament: warden
  traits: [Blast Doors, Curtain Fire, Feedback]
  slots: [twin lasers x2, shields x2, armor, large cargo berth]
  crew: [{name: Mother Tolliver, dex: 7, mnd: 4, piloting: d8}, {name: Son, dex: 6}]
  bulkheads: 48
  deck: [KS, JS, 9S, QD, 8D, KH, 9H, JC]
  reserve: Magpie
  intents:
    - suits: [spade]
      name: drops the barrier
      fires: [all]
      bonus: {hit: 9, damage: -1}
      do: [{kind: damage, target: other}]
    - suits: [diamond]
      name: counts to three
      fires: [all]
      bonus: {hit: 9, dice: -1}
      spoiled_by: 35
      then:
        name: three
        fires: [all]
        bonus: {hit: 9, damage: 1}
        do: [{kind: damage, target: other}]
        spoiled_by: 45
    - {suits: [heart], name: drops a stitch, fires: [all], bonus: {hit: 8, damage: -1}, screens: 5}
    - {suits: [club], name: calls a nephew, fires: [all], bonus: {hit: 7, dice: -1, damage: -1}, do: [call]}
  phases:
    - {name: The Tollbooth, rule: Toll}
    - name: The Scrap Hold
      rule: Bad Coin
      intents:
        - {suits: [spade], name: fires nuts and bolts, fires: [all], bonus: {hit: 11, dice: -1, pierce: 1}}
        - {suits: [club], name: throws a cooker, do: [{kind: damage, amount: 5, target: other}], reach: medium}
        - {suits: [heart], name: welds on a door, fires: [all], bonus: {hit: 8, damage: -1}, do: [mend 6], spoiled_by: 40}
        - suits: [diamond]
          name: swings the magnet
          fires: [all]
          bonus: {hit: 8, damage: -1}
          do: [{kind: break, target: other}]
          reach: short
    - name: The Parlour
      rule: House Rules
      intents:
        - suits: [spade]
          name: uses both needles
          fires: [all]
          bonus: {hit: 10, damage: -1}
          do: [{kind: damage, target: other}]
        - suits: [heart]
          name: loses her temper
          fires: [all]
          bonus: {hit: 8, ac: -4, damage: -1}
          do: [{kind: damage, target: other}]
        - {suits: [club], name: throws the teapot, do: [{kind: damage, amount: 5, target: other}], spoiled_by: 30}
        - suits: [diamond]
          name: gives you a look
          fires: [all]
          bonus: {hit: 9, damage: -1}
          do: [{kind: gain, talent: Dazzled, target: other, rounds: 2}]
          spoiled_by: 40

- name: Company Store
  faction: Overseers
  text: >-
    Mr Pennyweight sells everything, on credit, and nobody leaves owing. He is hard on pairs and on a deck that leans
    on a few high cards, and soft on three in a row. Each round costs 1 hull or more.
  art: shop
  chassis: huge
  veteran: true
  temperament: warden
  traits: [Blast Doors, Curtain Fire, Feedback]
  slots: [twin lasers, laser cannon x2, shields x2, armor, large cargo berth x2]
  crew: [{name: Mr Pennyweight, dex: 7, mnd: 6, piloting: d6}, {name: Assistant, dex: 6, count: 2}]
  bulkheads: 64
  deck: [AS, QS, 9S, KD, 10D, QH, 8H, 10C]
  reserve: Process Server
  intents:
    - suits: [spade]
      name: shows you the range
      fires: [all]
      bonus: {hit: 10, damage: -1}
      do: [{kind: damage, amount: 2, target: other}]
    - suits: [heart]
      name: offers a free sample
      fires: [twin lasers]
      bonus: {hit: 11, pierce: 1}
      spoiled_by: 40
    - suits: [diamond]
      name: tots it up
      fires: [laser cannon]
      bonus: {hit: 11, damage: -1}
      spoiled_by: 40
      then:
        name: presents the bill
        fires: [all]
        bonus: {hit: 11, damage: -1}
        do: [{kind: damage, amount: 2, target: other}]
        reach: medium
    - {suits: [club], name: rings for the boy, fires: [laser cannon], bonus: {hit: 10, damage: -1}, do: [call]}
  phases:
    - {name: The Shop Window, rule: Easy Terms}
    - name: The Counter
      rule: One Per Customer
      intents:
        - suits: [spade]
          name: works the bacon slicer
          fires: [all]
          bonus: {hit: 10, damage: -1}
          do: [{kind: damage, amount: 2, target: other}]
          reach: medium
        - {suits: [heart], name: shuts for lunch, fires: [laser cannon], bonus: {hit: 11, damage: -1}, screens: 12}
        - suits: [diamond]
          name: thumbs the scales
          fires: [all]
          bonus: {hit: 9, damage: -1}
          do: [{kind: gain, talent: Painted, target: other, rounds: 2}]
          spoiled_by: 45
        - {suits: [club], name: charges for the bag, do: [{kind: damage, amount: 5, target: other}]}
    - name: The Stockroom
      rule: Everything Must Go
      intents:
        - suits: [spade]
          name: slashes prices
          fires: [all]
          bonus: {hit: 11, ac: -3, damage: -1}
          do: [{kind: damage, target: other}]
        - {suits: [heart], name: restocks, fires: [all], bonus: {hit: 9, damage: -1}, do: [mend 8], spoiled_by: 45}
        - suits: [diamond]
          name: smells smoke
          do: [{kind: damage, amount: 2, target: other}]
          then: {name: holds a fire sale, fires: [all], bonus: {hit: 11}, do: [damage 6], spoiled_by: 50}
        - {suits: [club], name: topples the tins, do: [{kind: damage, amount: 6, target: other}], reach: short}

- name: Overburden
  faction: Overseers
  text: >-
    A dredger that has eaten three moons. Foreman Gudge has not been told to stop. It is hard on the sleeve and on
    standing off, and soft on a deck that gives its stations what they want. Each round costs 1 hull or more.
  art: dredger
  chassis: gargantuan
  veteran: true
  temperament: warden
  traits: [Blast Doors, Curtain Fire, Feedback]
  slots: [twin lasers x2, radium cannon, armor, large cargo berth x3]
  crew: [{name: Foreman Gudge, dex: 7, mnd: 2, piloting: d6}, {name: Banksman, dex: 6}]
  bulkheads: 58
  deck: [AS, JS, 9S, KD, 9D, QH, 10H, JC]
  intents:
    - suits: [spade]
      name: turns the wheel
      fires: [laser]
      bonus: {hit: 9, damage: -1}
      do: [{kind: damage, amount: 2, target: other}]
      reach: medium
    - {suits: [heart], name: takes a bite, do: [{kind: damage, amount: 8, target: other}, mend 8], reach: short}
    - {suits: [diamond], name: drills a test hole, fires: [radium], bonus: {hit: 12, dice: -1, pierce: 1}}
    - suits: [club]
      name: sounds the hooter
      fires: [laser]
      bonus: {hit: 9, damage: -2}
      do: [{kind: damage, amount: 2, target: other}]
      spoiled_by: 35
  phases:
    - {name: The Bucket Wheel, rule: Conveyor}
    - name: The Sorting Shed
      rule: Paid by Results
      intents:
        - suits: [spade]
          name: riddles you
          fires: [laser]
          bonus: {hit: 10, damage: -1}
          do: [{kind: damage, amount: 2, target: other}]
        - {suits: [heart], name: dumps slag, fires: [laser], bonus: {hit: 9, damage: -2}, screens: 10}
        - suits: [diamond]
          name: tamps a charge
          fires: [laser]
          bonus: {hit: 9, dice: -1, damage: -2}
          spoiled_by: 45
          then: {name: blasts, do: [{kind: damage, amount: 9, target: other}], reach: medium}
        - suits: [club]
          name: docks a quarter hour
          fires: [laser]
          bonus: {hit: 9, damage: -2}
          do: [{kind: gain, talent: Snagged, target: other, rounds: 2}]
    - name: The Foreman's Hut
      rule: Bag Search
      intents:
        - suits: [spade]
          name: calls for overtime
          fires: [laser]
          bonus: {hit: 8}
          do: [{kind: damage, amount: 2, target: other}]
          spoiled_by: 50
        - {suits: [heart], name: has his tea, fires: [radium], bonus: {hit: 10, damage: -2}, do: [mend 6]}
        - suits: [diamond]
          name: bawls you out
          fires: [laser]
          bonus: {hit: 10, damage: -2}
          do: [{kind: damage, amount: 2, target: other}]
        - {suits: [club], name: reverses over you, do: [{kind: damage, amount: 9, target: other}], reach: short}

# Stage 2.
- name: Standing Order
  faction: Leftovers
  text: >-
    A battleship told to hold this lane until relieved. That was ninety years ago. It is hard on high cards and on
    small hands, and soft on low cards. Each round costs a tenth of your hull.
  art: battleship
  chassis: gargantuan
  veteran: true
  temperament: warden
  traits: [Blast Doors, Tithe, Feedback, Self-Repairing]
  slots: [radium cannon, twin lasers x2, missiles, armor x2, shields x2]
  crew: [{name: Core, dex: 9, mnd: 3, piloting: d8, robot: true, count: 2}]
  bulkheads: 172
  deck: [KS, JS, 9S, QD, 9D, KH, 10H, 8C]
  reserve: Sentry
  intents:
    - suits: [spade]
      name: secondary battery
      fires: [twin lasers]
      bonus: {hit: 9}
      do: [{kind: damage, amount: 2, target: other}]
    - suits: [diamond]
      name: brackets you
      fires: [twin lasers]
      bonus: {hit: 8}
      spoiled_by: 75
      then:
        name: fires for effect
        fires: [radium, twin lasers]
        bonus: {hit: 11}
        do: [{kind: damage, amount: 2, target: other}]
        spoiled_by: 100
    - {suits: [heart], name: turns out the guard, fires: [twin lasers], bonus: {hit: 8}, do: [call]}
    - suits: [club]
      name: main gun
      fires: [radium]
      bonus: {hit: 12, damage: 1}
      do: [{kind: damage, amount: 2, target: other}]
      spoiled_by: 85
  phases:
    - {name: The Gun Deck, rule: By the Book}
    - name: The Magazine
      rule: Other Ranks
      intents:
        - {suits: [spade], name: fires old stock, fires: [missiles], bonus: {hit: 15, dice: -2}}
        - suits: [diamond]
          name: loads missiles
          fires: [twin lasers]
          bonus: {hit: 9}
          spoiled_by: 75
          then: {name: missile salvo, fires: [missiles], bonus: {hit: 15, dice: -1}, spoiled_by: 100}
        - suits: [heart]
          name: sows mines
          fires: [twin lasers]
          bonus: {hit: 8}
          do: [{kind: plant, talent: Mine, target: other}]
        - {suits: [club], name: cooks off, do: [{kind: damage, amount: 6, target: other}, damage 7], reach: medium}
    - name: The Bridge
      rule: Skeleton Crew
      intents:
        - suits: [spade]
          name: fires at will
          fires: [twin lasers]
          bonus: {hit: 10, ac: -3}
          do: [{kind: damage, amount: 2, target: other}]
        - {suits: [heart], name: rams, do: [{kind: damage, amount: 8, target: other}], reach: medium, spoiled_by: 100}
        - {suits: [diamond], name: nails up its colours, fires: [twin lasers], bonus: {hit: 9}, screens: 12}
        - {suits: [club], name: fires the saluting gun, fires: [radium], bonus: {hit: 12, dice: -1, pierce: 1}}

- name: Dead Air
  faction: Listeners
  text: >-
    A cathedral built round an ear. The Prioress has nearly heard something, and you are in the way of it. It is hard on
    ordnance, jamming and decks of one suit, and soft on long range. Each round costs a tenth of your hull.
  art: cathedral
  chassis: gargantuan
  veteran: true
  temperament: warden
  traits: [Blast Doors, Tithe, Feedback]
  slots: [twin lasers x2, radium cannon, EMP cannon, shields x4, armor, sensors x3]
  crew: [{name: The Prioress, dex: 9, mnd: 9, piloting: d8}, {name: Sexton, dex: 9}]
  bulkheads: 162
  deck: [KS, 10S, 9S, QD, 8D, AH, 9H, JC]
  reserve: Novice
  intents:
    - suits: [spade]
      name: intones
      fires: [laser]
      bonus: {hit: 9}
      do: [{kind: damage, amount: 3, target: other}]
    - {suits: [heart], name: passes the plate, fires: [laser], bonus: {hit: 8}, do: [call]}
    - suits: [diamond]
      name: draws a long breath
      fires: [laser]
      bonus: {hit: 8}
      spoiled_by: 60
      then:
        name: amen
        fires: [radium, laser]
        bonus: {hit: 11}
        do: [{kind: damage, amount: 3, target: other}]
        spoiled_by: 80
    - {suits: [club], name: shushes you, fires: [emp, laser], bonus: {hit: 7, damage: 1}, reach: medium}
  phases:
    - {name: The Nave, rule: In Unison}
    - name: The Belfry
      rule: Ringing the Changes
      intents:
        - {suits: [spade], name: rings a peal, fires: [laser], bonus: {hit: 11, dice: -1, pierce: 1}}
        - {suits: [heart], name: muffles the bells, fires: [laser], bonus: {hit: 9}, screens: 14}
        - suits: [diamond]
          name: hauls on the rope
          do: [{kind: damage, amount: 3, target: other}]
          then: {name: tolls for you, do: [{kind: damage, amount: 10, target: other}], reach: medium, spoiled_by: 80}
        - suits: [club]
          name: drops a clanger
          fires: [radium]
          bonus: {hit: 12, damage: 2}
          do: [{kind: damage, amount: 3, target: other}]
          spoiled_by: 65
    - name: The Ear
      rule: Heard It Coming
      intents:
        - {suits: [spade], name: hears a pin drop, fires: [radium], bonus: {hit: 12, dice: -1, pierce: 1, damage: 1}}
        - suits: [heart]
          name: turns a deaf ear
          fires: [laser]
          bonus: {hit: 7, ac: 4}
          do: [{kind: damage, amount: 3, target: other}]
        - suits: [diamond]
          name: listens closely
          fires: [laser]
          bonus: {hit: 7}
          do: [{kind: gain, talent: Painted, target: other, rounds: 2}]
          spoiled_by: 65
        - suits: [club]
          name: raises her voice
          fires: [radium, laser]
          bonus: {hit: 9, damage: 1}
          do: [{kind: damage, amount: 3, target: other}]
          reach: medium

- name: Bedside Manner
  faction: Leftovers
  text: >-
    A hospital ship that ran out of patients. Matron thinks that you look peaky. She is hard on small crews, thin
    decks, clubs and spades, and soft on hearts and on one big gun. Each round costs a tenth of your hull.
  art: hospital
  chassis: gargantuan
  veteran: true
  temperament: warden
  traits: [Blast Doors, Tithe, Feedback]
  slots: [twin lasers x2, laser cannon, radium cannon, shields x2, armor, large passenger berth x4]
  crew: [{name: Matron, dex: 9, mnd: 7, piloting: d6, robot: true}, {name: Orderly, dex: 9, robot: true, count: 2}]
  bulkheads: 162
  deck: [AS, JS, 9S, KD, 9D, QH, 8H, 10C]
  intents:
    - {suits: [spade], name: takes blood, fires: [twin lasers], bonus: {hit: 9}, do: [mend 5]}
    - {suits: [heart], name: draws the curtain, fires: [twin lasers], bonus: {hit: 9}, screens: 10}
    - {suits: [diamond], name: takes an X-ray, fires: [radium], bonus: {hit: 12, dice: -1, pierce: 1}}
    - suits: [club]
      name: takes your details
      fires: [twin lasers]
      bonus: {hit: 9}
      do: [{kind: plant, talent: Paperwork, target: other}]
      spoiled_by: 65
  phases:
    - {name: Admissions, rule: Further Tests}
    - name: The Theatre
      rule: Count Back from Ten
      intents:
        - suits: [spade]
          name: makes an incision
          fires: [laser]
          bonus: {hit: 10}
          do: [{kind: damage, amount: 2, target: other}]
        - {suits: [heart], name: counts the swabs, fires: [twin lasers], bonus: {hit: 9}, do: [mend 10], spoiled_by: 75}
        - suits: [diamond]
          name: scrubs up
          fires: [laser cannon]
          bonus: {hit: 11, pierce: 1}
          spoiled_by: 70
          then:
            name: operates
            fires: [laser]
            bonus: {hit: 11}
            do: [{kind: damage, amount: 2, target: other}]
            spoiled_by: 90
        - suits: [club]
          name: has something out
          do: [{kind: break, target: other}, {kind: damage, amount: 4, target: other}]
          reach: medium
    - name: The Dispensary
      rule: Kill or Cure
      intents:
        - suits: [spade]
          name: says it will not hurt
          fires: [twin lasers]
          bonus: {hit: 11, dice: -1, pierce: 1}
        - {suits: [heart], name: takes her own medicine, fires: [laser], bonus: {hit: 9}, do: [mend 12], spoiled_by: 75}
        - suits: [diamond]
          name: doubles the dose
          fires: [twin lasers]
          bonus: {hit: 9}
          do: [{kind: damage, amount: 2, target: other}]
          reach: medium
        - suits: [club]
          name: repeats the prescription
          fires: [laser cannon]
          bonus: {hit: 11}
          do: [{kind: damage, amount: 2, target: other}]
          then: {name: and again after meals, do: [{kind: damage, amount: 4, target: other}], spoiled_by: 85}

# Stage 3.
- name: Final Notice
  faction: Receivers
  text: >-
    The station on the road to court. It taxes whoever comes close, and its beam swallows a ship with three wounds. It
    is hard on high cards, and soft on long range, sets of three and the sleeve. Each round costs a sixth of your hull.
  art: station
  chassis: {name: colossal, hull: 350}
  temperament: warden
  traits: [Blast Doors, Last Ditch, Feedback, Long Reach, Stamp Duty]
  slots: [gravitic beam, twin lasers x2, armor x3, shields x2]
  crew: [{name: Registrar, dex: 13, mnd: 2, piloting: d8}, {name: Gunner, dex: 13, count: 2}]
  deck: [KS, JS, 9S, QD, 10D, AC, 8C, 9H]
  reserve: Process Server
  intents:
    - suits: [spade]
      name: all desks fire
      fires: [twin lasers]
      bonus: {hit: 7, dice: -1, damage: -1}
      do: [{kind: damage, amount: 2, target: other}]
    - suits: [diamond]
      name: calls your number
      fires: [twin lasers]
      bonus: {hit: 7, dice: -1, damage: -3}
      spoiled_by: 125
      then:
        name: asks you to wait
        fires: [beam, twin lasers]
        bonus: {hit: 7, closer: 2, softening: 1, damage: -2}
        reach: medium
    - {suits: [club], name: stamps you, do: [{kind: damage, amount: 3, target: other}], spoiled_by: 125}
    - {suits: [heart], name: rings for a porter, fires: [twin lasers], bonus: {hit: 6, dice: -1, damage: -3}, do: [call]}
  phases:
    - {name: The Front Desk, rule: Confiscation}
    - name: The Registry
      rule: In Triplicate
      intents:
        - {suits: [spade], name: punches holes, fires: [twin lasers], bonus: {hit: 7, dice: -1, pierce: 1, damage: -3}, spoiled_by: 165}
        - {suits: [heart], name: raises the shutters, fires: [twin lasers], bonus: {hit: 6, damage: -3}, screens: 20}
        - suits: [diamond]
          name: encloses a form
          fires: [twin lasers]
          bonus: {hit: 6, damage: -3}
          do: [{kind: plant, talent: Paperwork, target: other}]
        - suits: [club]
          name: loses your file
          do: [{kind: break, target: other}, {kind: damage, amount: 2, target: other}]
          reach: medium
    - name: The Vault
      rule: Time Lock
      intents:
        - suits: [spade]
          name: compounds the interest
          fires: [twin lasers]
          bonus: {hit: 7, dice: -1}
          do: [{kind: damage, amount: 2, target: other}]
          spoiled_by: 165
        - {suits: [heart], name: calls in the debt, do: [{kind: damage, amount: 4, target: other}], spoiled_by: 125}
        - suits: [diamond]
          name: warms the beam
          fires: [twin lasers]
          bonus: {hit: 6, dice: -1, damage: -3}
          spoiled_by: 140
          then:
            name: takes possession
            fires: [beam, twin lasers]
            bonus: {hit: 6, closer: 2, softening: 1, damage: -3}
            spoiled_by: 165
            reach: medium
        - {suits: [club], name: slams the door, fires: [twin lasers], bonus: {hit: 6, damage: -3}, screens: 15, reach: medium}

- name: Utmost Good Faith
  faction: Underwriters
  text: >-
    The Underwriters' flagship, insured against everything that you are good at. It is hard on every kind of set and
    on small guns, and soft on clubs and court cards. Each round costs a sixth of your hull.
  art: flagship
  chassis: {name: colossal, hull: 330}
  temperament: warden
  traits: [Blast Doors, Last Ditch, Feedback]
  slots: [twin lasers x2, radium cannon, missiles, armor x2, shields x3]
  crew: [{name: The Name, dex: 13, mnd: 6, piloting: d8}, {name: Broker, dex: 13}]
  deck: [AS, QS, 9S, KD, 9D, KH, 10H, JC]
  reserve: Rider
  intents:
    - suits: [spade]
      name: spreads the risk
      fires: [laser]
      bonus: {hit: 8, damage: -2}
      do: [{kind: damage, amount: 2, target: other}]
    - {suits: [heart], name: attaches a rider, fires: [laser], bonus: {hit: 7, dice: -1, damage: -2}, do: [call]}
    - suits: [diamond]
      name: assesses you
      fires: [radium]
      bonus: {hit: 9}
      do: [{kind: gain, talent: Painted, target: other, rounds: 2}]
      spoiled_by: 135
    - {suits: [club], name: collects the premium, do: [{kind: damage, amount: 3, target: other}, mend 10]}
  phases:
    - {name: The Underwriting Room, rule: Fully Covered}
    - name: The Claims Office
      rule: Policy Excess
      intents:
        - suits: [spade]
          name: denies liability
          fires: [laser]
          bonus: {hit: 7, ac: 3, damage: -2}
          do: [{kind: damage, amount: 2, target: other}]
        - {suits: [heart], name: reinsures, fires: [laser], bonus: {hit: 7, damage: -2}, screens: 18}
        - suits: [diamond]
          name: reads the exclusions
          fires: [laser]
          bonus: {hit: 7, dice: -1, damage: -2}
          spoiled_by: 125
          then: {name: voids your cover, fires: [missiles], bonus: {hit: 13, dice: -1}, spoiled_by: 165}
        - {suits: [club], name: blames wear and tear, do: [{kind: damage, amount: 3, target: other}], reach: medium}
    - name: The Bell
      rule: Knock for Knock
      intents:
        - suits: [spade]
          name: rings once
          fires: [laser]
          bonus: {hit: 8, damage: -1}
          do: [{kind: damage, amount: 2, target: other}]
        - suits: [heart]
          name: calls on the Names
          fires: [laser]
          bonus: {hit: 7, damage: -2}
          do: [mend 20]
          spoiled_by: 165
        - suits: [diamond]
          name: writes you off
          fires: [radium, laser]
          bonus: {hit: 8, damage: -1}
          do: [{kind: damage, amount: 2, target: other}]
          reach: medium
        - {suits: [club], name: cuts its losses, fires: [missiles], bonus: {hit: 13, dice: -2, damage: 1}}

- name: House Edge
  faction: Nominees
  text: >-
    A casino, which has taken a great many bets against you. Madame Zero prefers not to gamble. It is hard on long
    range and on mixed hands, and soft on one suit, pairs and aces. Each round costs a sixth of your hull.
  art: casino
  chassis: {name: colossal, hull: 410}
  temperament: warden
  traits: [Blast Doors, Last Ditch, Feedback, Doormen]
  slots: [twin lasers x2, quad lasers, armor x2, shields x2, large passenger berth x5]
  crew: [{name: Madame Zero, dex: 13, mnd: 8, piloting: d10}, {name: Dealer, dex: 13, count: 2}]
  deck: [AS, JS, 8S, AD, 10D, QH, 9H, KC]
  intents:
    - suits: [spade]
      name: deals you in
      fires: [twin lasers]
      bonus: {hit: 8, damage: -2}
      do: [{kind: damage, amount: 2, target: other}]
    - suits: [heart]
      name: stands you a drink
      fires: [twin lasers]
      bonus: {hit: 7, damage: -2}
      do: [{kind: gain, talent: Dazzled, target: other, rounds: 2}]
      spoiled_by: 150
    - suits: [diamond]
      name: pulls the handle
      fires: [twin lasers]
      bonus: {hit: 8, dice: -1, damage: -1}
      spoiled_by: 140
      then:
        name: three lemons
        fires: [twin lasers]
        bonus: {hit: 8}
        do: [{kind: damage, amount: 2, target: other}]
        spoiled_by: 180
    - {suits: [club], name: sends the doormen, do: [{kind: damage, amount: 6, target: other}], reach: short}
  phases:
    - {name: The Floor, rule: Minimum Stake}
    - name: The Wheel
      rule: Rouge et Noir
      intents:
        - suits: [spade, club]
          name: comes up black
          fires: [twin lasers]
          bonus: {hit: 8, damage: -1}
          do: [{kind: damage, amount: 2, target: other}]
        - suits: [heart]
          name: comes up red
          fires: [twin lasers]
          bonus: {hit: 8, dice: -1, pierce: 1}
          spoiled_by: 170
        - suits: [diamond]
          name: spins
          fires: [quad lasers]
          bonus: {hit: 8, damage: -2}
          screens: 15
          then: {name: zero, do: [{kind: damage, amount: 6, target: other}], spoiled_by: 170, reach: medium}
    - name: The Private Room
      rule: Double or Quits
      intents:
        - suits: [spade]
          name: raises
          fires: [twin lasers]
          bonus: {hit: 5}
          do: [{kind: damage, amount: 2, target: other}]
        - {suits: [heart], name: rakes it in, fires: [twin lasers], bonus: {hit: 5, damage: -2}, do: [mend 20], spoiled_by: 170}
        - suits: [diamond]
          name: goes all in
          fires: [quad lasers, twin lasers]
          bonus: {hit: 5, ac: -5, damage: -2}
          do: [{kind: damage, amount: 2, target: other}]
          spoiled_by: 205
        - {suits: [club], name: finds a fifth ace, fires: [quad lasers], bonus: {hit: 7, dice: -2, pierce: 1}}

# Ships that are met only on the other ways through.
- name: Cousin Wilf
  faction: Wreckers
  text: Has held the canyon record since he was nine. Unseat him, or you will never pull away.
  chassis: speeder
  temperament: interceptor
  slots: [laser cannon, engines]
  crew: [{name: Wilf, dex: 5, piloting: d10}]
  bulkheads: 2
  deck: [AS, JS, QC, 9C, 10D]
  intents:
    - {suits: [spade], name: takes the inside, fires: [all], bonus: {hit: 4, damage: 1}}
    - {suits: [club, diamond], name: trades paint, do: [{kind: damage, amount: 2, target: other}], reach: medium}
- name: Judge's Launch
  faction: Marchers
  text: Stoutly built, like its passenger, and about as quick.
  chassis: large
  temperament: escort
  slots: [laser cannon, shields x2, armor x2, passenger berth]
  crew: [{name: Boatman, dex: 5}]
  bulkheads: 28
  deck: [10S, 9H, 7H, 5H]
  intents:
    - {suits: [spade], name: calls for order, fires: [all], bonus: {hit: 6}}
    - {suits: [heart], name: rises for lunch, screens: 5}

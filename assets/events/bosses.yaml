# What guards the exits. docs/authors/content.md explains each field.
# A way through that is survived but not won can be tried again, so nothing good comes before its battle.

# Stage 1.
- id: tollgate
  where: boss
  sectors: [1]
  boss: Fair Share
  title: The toll
  text: >-
    Mother Tolliver has parked the Fair Share across the only lane out. Her toll is your ship.
    The lane's beacon is worked from a hut on the planet, at the far end of a canyon that her nephews patrol.
  options:
    - id: militia
      label: Call on the people you helped
      flag: friends
      then:
        text: They said that they owed you one. To your surprise, they meant it.
        battle: &fair-share
          ships: [Fair Share]
          allies: [Militia Cutter]
          parting: false
          goal: destroy
          target: Fair Share
          text: Mother Tolliver puts down her knitting. Beat the Fair Share and her family will scatter.
          won: &first-prize
            passage: true
            reward: rare
            also: edit
            credits: 1500
            hull: 12
            experience: 2
            text: The lane is open. Her nephews are already arguing over the wreck, and do not miss the plate that you take.
          lost: {days: 2, text: The lane is still shut. She has gone back to her knitting.}
    - id: informer
      label: Ask your handler when she has her nap
      flag: informer
      then:
        text: Ten past two, says the Receivers' file. The gun crew are under orders not to wake her.
        battle: {<<: *fair-share, allies: [], softened: 35, ambush: enemy}
    - id: fight
      label: Fight the Fair Share
      then:
        battle: {<<: *fair-share, allies: []}
    - id: canyon
      label: Run the canyon in a speeder built for two
      then:
        days: 3
        text: You leave the ship under a hay tarpaulin, walk for three days and borrow something faster.
        battle:
          ships: [Cousin Wilf, Dust Devil, Gnat]
          late: [Dust Devil, Gnat]
          vehicle: Borrowed Speeder
          terrain: atmosphere
          parting: false
          goal: escape
          wins: [beaten, escaped]
          text: Eleven miles of canyon to the beacon hut. Outrun the nephews, or unseat them.
          won: {passage: true, reward: talent, credits: 600, text: "You throw the switch, and empty the honesty box. The lane opens behind her back."}
          lost: {crew: hurt, days: 3, credits: -800, text: "It is a long walk back, and {name} is carried for most of it."}

- id: closing-account
  where: boss
  sectors: [1]
  boss: Company Store
  title: Your account
  text: >-
    Nobody leaves who owes the Company Store, and Mr Pennyweight finds that you have been breathing since you arrived.
    His customers, who are everyone, say that he shuts on the dot of six, whatever is happening.
  options:
    - id: union
      label: Ask the union to come out
      flag: union
      then:
        text: The motion is carried. So are a number of pick handles.
        battle: &company-store
          ships: [Company Store]
          allies: [Militia Cutter]
          parting: false
          goal: destroy
          target: Company Store
          text: Mr Pennyweight turns the sign to OPEN, and runs out the guns.
          won: {<<: *first-prize, text: "The account books burn for a week. You help yourself from Hardware, and leave the right money."}
          lost: {days: 2, text: He thanks you for your custom and adds the ammunition to your bill.}
    - id: debtor
      label: Go in as a valued debtor
      flag: debtor
      then:
        text: He would never fire first on someone who owes so much. You are shown right up to the window.
        battle: {<<: *company-store, allies: [], softened: 35, ambush: enemy}
    - id: fight
      label: Dispute the bill
      then:
        battle: {<<: *company-store, allies: []}
    - id: browse
      label: Browse until he shuts, in six rounds
      then:
        battle:
          ships: [Company Store, Process Server]
          late: [Bailiff, Process Server]
          arrives: 3
          rounds: 6
          parting: false
          target: Company Store
          wins: [beaten, outlasted]
          text: You are only looking. Stay alive for six rounds, while the staff ask whether they can help you.
          won: {passage: true, reward: rare, credits: 600, hull: 12, experience: 1, text: "The shutters come down in mid-volley. You leave with something under your coat."}
          beaten: *first-prize
          lost: {days: 2, text: He opens again on Monday.}

- id: diggings
  where: boss
  sectors: [1]
  boss: Overburden
  title: Works ahead
  text: >-
    The dredger Overburden is eating the lane. Its owners went bust years ago, but Foreman Gudge has a quota. There is
    a gap under the bucket wheel, now and then, and his lads race anyone who tries it.
  options:
    - id: union
      label: Tell his crew about the union
      flag: union
      then:
        text: They had not heard of tea breaks. They take nine years' worth, and leave the wheel running dry.
        battle: &overburden
          ships: [Overburden]
          softened: 60
          terrain: asteroids
          parting: false
          goal: destroy
          target: Overburden
          text: Foreman Gudge has you down as forty tons of mixed ore.
          won: {<<: *first-prize, text: "The wheel stops. Gudge signs off the shift, and lets you have the pick of the spoil heap."}
          lost: {days: 2, text: He has eaten a little more of the lane.}
    - id: friends
      label: Send for those whose moon is next
      flag: friends
      then:
        text: They have written to the council, and now they would like to try your way.
        battle: {<<: *overburden, softened: 0, allies: [Militia Cutter]}
    - id: fight
      label: Stop the works
      then:
        battle: {<<: *overburden, softened: 0}
    - id: gap
      label: Race his lads for the gap
      then:
        battle:
          ships: [Overburden, Magpie]
          late: [Gleaner]
          arrives: 3
          terrain: asteroids
          parting: false
          goal: escape
          target: Overburden
          wins: [beaten, escaped]
          text: Outrun them all, under the wheel. The fastest pursuer sets the pace.
          won: {passage: true, reward: talent, also: edit, credits: 600, hull: 12, experience: 1, text: "You come out with a bucket on your tail fin, half full of platinum."}
          beaten: *first-prize
          lost: {days: 2, text: The gap has been filled in.}

# Stage 2.
- id: narrows
  where: boss
  sectors: [2]
  boss: Standing Order
  title: Until relieved
  text: >-
    The battleship Standing Order holds the one clear lane out, and will until it is relieved.
    A grain barge full of evicted families has been waiting here nine days for someone else to go first.
  options:
    - id: relieve
      label: Relieve it, with the admiral's code
      flag: code
      then:
        text: The gun deck stands down at once. The bridge would like it in writing.
        battle: &standing-order
          ships: [Standing Order]
          late: [Sentry]
          arrives: 3
          softened: 85
          terrain: debris
          parting: false
          goal: destroy
          target: Standing Order
          text: Ninety years of readiness, and at last somebody has come.
          won: &second-prize
            passage: true
            reward: rare
            also: edit
            credits: 2000
            hull: 13
            experience: 2
            text: Its last signal asks whether the lane was held. You tell it yes, and it leaves you its stores.
          lost: {days: 2, text: It logs a victory and resumes its station.}
    - id: pardon
      label: Show your pardon, and ask for safe conduct
      flag: pardon
      then:
        text: It cannot fire until it has read both sides. One of its sentries reads faster, and changes its allegiance.
        battle: {<<: *standing-order, softened: 0, ambush: enemy, allies: [Sentry]}
    - id: fight
      label: Go first
      then:
        battle: {<<: *standing-order, softened: 0}
    - id: convoy
      label: Shepherd the barge through the minefield
      then:
        days: 3
        text: It takes three days to get everybody back aboard.
        battle:
          ships: [Limpet, Limpet, Lamplighter, Sentry]
          late: [Old Sweat, Monitor, Monitor, Sentry]
          arrives: 2
          allies: [Grain Barge]
          terrain: debris
          rounds: 7
          parting: false
          goal: protect
          target: Grain Barge
          wins: [beaten, outlasted]
          text: Seven hours round the side, at the barge's best speed. Keep it alive.
          won: {passage: true, reward: talent, flag: witnesses, text: "Four hundred people are through. They ask which court."}
          lost: {days: 5, text: You spend five days picking up boats. Another barge joins the queue.}

- id: evensong
  where: boss
  sectors: [2]
  boss: Dead Air
  title: Quiet, please
  text: >-
    The cathedral Dead Air has been listening down this lane for a century, and a jump would spoil it. The Prioress
    holds up a card that says NO. Her congregation lies moored all round, and is under a vow not to call for her.
  options:
    - id: choir
      label: Have the choir strike up
      flag: choir
      then:
        text: Four parts, with a descant. Every window in the nave goes.
        battle: &dead-air
          ships: [Dead Air]
          late: [Novice]
          arrives: 3
          softened: 70
          parting: false
          goal: destroy
          target: Dead Air
          text: The Prioress turns her card over. The other side says FIRE.
          won: {<<: *second-prize, text: "In the hush afterwards she hears it at last, and will not say what it was. She gives you the roof fund."}
          lost: {days: 2, text: She holds up a card that says THANK YOU.}
    - id: informer
      label: Ask your handler which is her deaf side
      flag: informer
      then:
        text: It is the left, your handler says. You are not the only informer here, and a novice gives you the sign.
        battle: {<<: *dead-air, softened: 0, ambush: enemy, allies: [Novice]}
    - id: fight
      label: Make a noise
      then:
        battle: {<<: *dead-air, softened: 0}
    - id: pews
      label: Fight your way out along the pews
      then:
        battle:
          ships: [Great Bell, Censer, Novice]
          hidden: [Novice]
          late: [Great Bell, Censer]
          arrives: 2
          parting: false
          goal: destroy
          text: Six lesser ships, all very sorry. Beat them all.
          won: {passage: true, credits: 900, hull: 13, experience: 1, text: "You leave by the vestry, with the plate. She never hears a thing."}
          lost: {days: 3, text: The pews fill up again.}

- id: visiting-hours
  where: boss
  sectors: [2]
  boss: Bedside Manner
  title: A routine check
  text: >-
    The hospital ship Bedside Manner has put the lane in quarantine. Matron will discharge you as soon as she has
    found out what is wrong, if need be by taking you apart. Her ambulances are very quick.
  options:
    - id: code
      label: Pull rank, with the admiral's code
      flag: code
      then:
        text: Admissions waves you through. Matron, however, outranks admirals.
        battle: &bedside-manner
          ships: [Bedside Manner]
          late: [Limpet]
          arrives: 3
          softened: 85
          parting: false
          goal: destroy
          target: Bedside Manner
          text: Matron warms her hands, and then her lasers.
          won: {<<: *second-prize, deck: cleansed, text: "She pronounces you fit, with her last valve. The orderlies take out whatever was bothering you."}
          lost: {days: 2, text: She books you in for Thursday.}
    - id: choir
      label: Send the choir round the wards
      flag: choir
      then:
        text: There is nothing in her orders about carols. An ambulance is so moved that it joins you.
        battle: {<<: *bedside-manner, softened: 0, ambush: enemy, allies: [Sentry]}
    - id: fight
      label: Refuse treatment
      then:
        battle: {<<: *bedside-manner, softened: 0}
    - id: discharge
      label: Discharge yourself, at speed
      then:
        battle:
          ships: [Bedside Manner, Ambulance]
          late: [Ambulance]
          arrives: 3
          parting: false
          goal: escape
          target: Bedside Manner
          wins: [beaten, escaped]
          text: No running in the corridors. Outrun them all; the fastest ambulance sets the pace.
          won: {passage: true, reward: talent, also: item, credits: 600, hull: 13, experience: 1, text: "You are out, against advice, with a trolley still caught on the hull."}
          beaten: *second-prize
          lost: {days: 2, text: You are wheeled back to the waiting room.}

# Stage 3.
- id: final-notice
  where: boss
  sectors: [3]
  boss: Final Notice
  title: Final Notice
  text: >-
    The court is in session on the world below. Between you and it hangs the station Final Notice, whose beam
    swallows any ship with three wounds or dead engines. The receipt has only to be seen, or heard, by a judge.
  options:
    - id: witnesses
      label: Storm it, with the Marches behind you
      flag: witnesses
      then:
        text: Word has gone all round the Marches. Two cutters have come a long way to be here.
        battle: &storm
          ships: [Final Notice]
          late: [Auditor]
          arrives: 3
          allies: [Militia Cutter, Militia Cutter]
          terrain: open
          parting: false
          goal: destroy
          target: Final Notice
          text: Break the station, or leave it half wrecked, with no engines and no guns.
          won: {passage: true, ending: station_broken}
          lost: {days: 2, text: The station notes your withdrawal and sends for welders.}
    - id: plans
      label: Storm it where the plans say to
      flag: plans
      then:
        text: The lowest bidder left out a bulkhead. Your first shot finds the place.
        battle: {<<: *storm, allies: [], softened: 60, ambush: enemy}
    - id: storm
      label: Storm the station
      then:
        battle: {<<: *storm, allies: []}
    - id: manifest
      label: Dock as a delivery, and plant a charge
      needs: hold
      price: 2000
      roll: mnd
      target: 18
      then:
        text: "{name} gets a signature for it. You are well clear when it goes off."
        battle: {<<: *storm, allies: [], softened: 85}
      otherwise:
        text: The form is the wrong colour. Every gun on the station turns round.
        battle: {<<: *storm, allies: [], ambush: player}
    - id: broadcast
      label: Read it aloud, and last eight rounds
      then:
        battle:
          ships: [Final Notice]
          late: [Garnisher, Auditor, Rider]
          arrives: 3
          terrain: open
          rounds: 8
          parting: false
          target: Final Notice
          wins: [beaten, outlasted]
          text: The receipt has eight schedules, and each takes a round to read. Stay alive until the end.
          won: {passage: true, ending: read_aloud}
          beaten: {passage: true, ending: station_broken}
          lost: {days: 2, text: The court rules that a partial reading is no reading at all.}
    - id: run
      label: Run the blockade
      then:
        battle:
          ships: [Final Notice, Rider]
          late: [Garnisher]
          arrives: 3
          terrain: open
          parting: false
          goal: escape
          target: Final Notice
          wins: [beaten, escaped]
          text: Outrun them all to the courthouse steps. The fastest pursuer sets the pace, and the beam can hold you.
          won: {passage: true, ending: blockade_run}
          beaten: {passage: true, ending: station_broken}
          lost: {days: 2, text: The blockade closes up again.}

- id: total-loss
  where: boss
  sectors: [3]
  boss: Utmost Good Faith
  title: A material fact
  text: >-
    The Underwriters have insured the Receivers against your reaching court, and have parked their flagship over it.
    The risk is shared among a syndicate of smaller ships. The policy runs out at noon.
  options:
    - id: ledger
      label: Publish the ledger, and then open fire
      flag: ledger
      then:
        text: It shows what the reserves are really worth. Half of the Underwriting Room leaves in boats.
        battle: &good-faith
          ships: [Utmost Good Faith]
          late: [Adjuster, Rider]
          arrives: 3
          softened: 70
          terrain: open
          parting: false
          goal: destroy
          target: Utmost Good Faith
          text: It has never paid a claim. Make one that it cannot refuse.
          won: {passage: true, ending: claim_paid}
          lost: {days: 2, text: Your claim is closed. You may open another.}
    - id: witnesses
      label: Bring your witnesses to the accident
      flag: witnesses
      then:
        text: They saw the whole thing, they say, and it has not even happened yet.
        battle: {<<: *good-faith, softened: 0, allies: [Militia Cutter, Militia Cutter]}
    - id: claim
      label: Make a claim, with every gun
      then:
        battle: {<<: *good-faith, softened: 0}
    - id: syndicate
      label: Break the syndicate, ship by ship
      then:
        battle:
          ships: [Indemnity, Indemnity, Adjuster, Act of God]
          late: [Removal Van, Removal Van, Actuary, Act of God, Adjuster]
          arrives: 3
          terrain: open
          parting: false
          goal: destroy
          text: Nine ships carry the risk, and the flagship will not fire uninsured. Beat them all.
          won: {passage: true, ending: syndicate_broken}
          lost: {days: 2, text: The risk is placed again by teatime.}
    - id: noon
      label: Last until noon, in eight rounds
      then:
        battle:
          ships: [Utmost Good Faith, Adjuster]
          late: [Act of God, Actuary, Rider]
          arrives: 3
          terrain: open
          rounds: 8
          parting: false
          target: Utmost Good Faith
          wins: [beaten, outlasted]
          text: After eight rounds you are somebody else's problem. Stay alive.
          won: {passage: true, ending: policy_lapsed}
          beaten: {passage: true, ending: claim_paid}
          lost: {days: 2, text: The policy is renewed.}

- id: last-bets
  where: boss
  sectors: [3]
  boss: House Edge
  title: No more bets
  text: >-
    The casino House Edge has offered a thousand to one against you, and has been towed over the courthouse to protect
    its position. The judge is aboard, losing. He would come down to sit if someone saw his launch safely home.
  options:
    - id: debtor
      label: Remind them how much you owe
      flag: debtor
      then:
        text: Anyone who owes that much is shown straight across the floor, ship and all.
        battle: &house-edge
          ships: [House Edge]
          late: [Loan Shark]
          arrives: 3
          softened: 70
          terrain: open
          parting: false
          goal: destroy
          target: House Edge
          text: Madame Zero breaks the seal on a new gun. Break the bank.
          won: {passage: true, ending: bank_broken}
          lost: {days: 2, text: The odds go out to two thousand.}
    - id: ledger
      label: Show the punters the ledger
      flag: ledger
      then:
        text: It lists what the wheel will do until March. Two of them would like a word with the management.
        battle: {<<: *house-edge, softened: 0, allies: [Militia Cutter, Militia Cutter]}
    - id: bank
      label: Break the bank
      then:
        battle: {<<: *house-edge, softened: 0}
    - id: judge
      label: See the judge home
      then:
        battle:
          ships: [House Edge, Loan Shark]
          late: [Card Sharp, Bouncer, Adjuster]
          arrives: 3
          allies: [Judge's Launch]
          terrain: open
          rounds: 8
          parting: false
          goal: protect
          target: Judge's Launch
          wins: [beaten, outlasted]
          text: Eight rounds to the courthouse roof, and he has not settled up. Keep him alive, for there is no other judge.
          won: {passage: true, ending: judge_delivered}
          lost: {ending: no_judge}
    - id: bolt
      label: Leave the table, and run for the court
      then:
        battle:
          ships: [House Edge, Adjuster]
          late: [Loan Shark]
          arrives: 3
          terrain: open
          parting: false
          goal: escape
          target: House Edge
          wins: [beaten, escaped]
          text: Outrun them all. The fastest pursuer sets the pace, and the house is taking bets on him.
          won: {passage: true, ending: long_odds}
          beaten: {passage: true, ending: bank_broken}
          lost: {days: 2, text: The stewards declare a false start.}

# What guards the exits. game/rules/run/stories.py explains each field.
- id: tollgate
  where: boss
  sectors: [1]
  boss: Fair Share
  title: Tollgate
  text: >-
    Mother Tolliver has parked the Fair Share across the only lane out of the Arrears. Her toll is your ship.
    The lane's beacon is worked from a hut on the planet, at the far end of a canyon that her nephews patrol.
  options:
    - id: militia
      label: Call on the people you helped
      flag: friends
      then:
        text: They said that they owed you one. To your surprise, they meant it.
        battle: &fair-share
          ships: [Fair Share]
          late: [Magpie]
          allies: [Militia Cutter]
          parting: false
          goal: destroy
          target: Fair Share
          text: Mother Tolliver puts down her knitting. Beat the Fair Share and her family will scatter.
          won: {passage: true, reward: rare, credits: 1500, experience: 2, text: The lane is open. Her nephews are already arguing over the wreck.}
          lost: {days: 2, text: The lane is still shut. She has gone back to her knitting.}
    - id: fight
      label: Fight the Fair Share
      then:
        battle: {<<: *fair-share, allies: []}
    - id: canyon
      label: Run the canyon in a speeder
      then:
        text: You leave the ship under a hay tarpaulin and borrow something faster.
        battle:
          ships: [Dust Devil, Dust Devil, Gnat]
          late: [Dust Devil, Gnat]
          vehicle: Borrowed Speeder
          terrain: atmosphere
          parting: false
          goal: escape
          wins: [beaten, escaped]
          text: Eleven miles of canyon to the beacon hut. Outrun the nephews, or unseat them.
          won: {passage: true, reward: talent, text: You throw the switch. The lane opens behind her back.}
          lost: {crew: hurt, days: 5, credits: -800, text: "It is a long walk back, and {name} is carried for most of it."}

- id: narrows
  where: boss
  sectors: [2]
  boss: Standing Order
  title: The Narrows
  text: >-
    The battleship Standing Order holds the one clear lane through the wreckage, and will until it is relieved.
    A grain barge full of evicted families has been waiting here nine days for someone else to go first.
  options:
    - id: relieve
      label: Relieve it, with the admiral's code
      flag: code
      roll: mnd
      target: 13
      then: {passage: true, reward: rare, experience: 2, text: "'I stand relieved,' it says, and one by one its lights go out."}
      otherwise:
        text: "{name} gets the salute wrong. It has at least opened its gunports to return it."
        battle: &standing-order
          ships: [Standing Order]
          late: [Sentry]
          softened: 30
          terrain: debris
          parting: false
          goal: destroy
          target: Standing Order
          text: Ninety years of readiness, and at last somebody has come.
          won: {passage: true, reward: rare, credits: 2000, experience: 2, text: Its last signal asks whether the lane was held. You tell it yes.}
          lost: {days: 2, text: It logs a victory and resumes its station.}
    - id: fight
      label: Go first
      then:
        battle: {<<: *standing-order, softened: 0}
    - id: convoy
      label: Shepherd the barge through the minefield
      then:
        battle:
          ships: [Limpet, Limpet, Lamplighter, Sentry]
          late: [Sentry, Old Sweat]
          arrives: 3
          allies: [Grain Barge]
          terrain: debris
          rounds: 7
          parting: false
          goal: protect
          target: Grain Barge
          wins: [beaten, outlasted]
          text: Seven hours round the side, at the barge's best speed. Keep it alive.
          won: {passage: true, reward: talent, flag: witnesses, text: Four hundred people are through. They ask which court.}
          lost: {days: 5, text: You spend five days picking up boats. Another barge joins the queue.}

- id: final-notice
  where: boss
  sectors: [3]
  boss: Final Notice
  title: Final Notice
  text: >-
    The court is in session on the world below. Between you and it hangs the station Final Notice, whose beam
    swallows any ship with two wounds or dead engines. The receipt has only to be seen, or heard, by a judge.
  options:
    - id: witnesses
      label: Storm it, with the Marches behind you
      flag: witnesses
      then:
        text: Word has gone all round the Marches. Two cutters have come a long way to be here.
        battle: &storm
          ships: [Final Notice]
          late: [Rider]
          arrives: 3
          allies: [Militia Cutter, Militia Cutter]
          terrain: open
          parting: false
          goal: destroy
          target: Final Notice
          text: Break the station, or leave it with no engines and no guns.
          won: {passage: true, ending: station_broken}
          lost: {days: 2, text: The station notes your withdrawal and sends for welders.}
    - id: plans
      label: Storm it where the plans say to
      flag: plans
      then:
        text: The lowest bidder left out a bulkhead. Your first shot finds the place.
        battle: {<<: *storm, allies: [], softened: 30, ambush: enemy}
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
        battle: {<<: *storm, allies: [], softened: 35}
      otherwise:
        text: The form is the wrong colour. Every gun on the station turns round.
        battle: {<<: *storm, allies: [], ambush: player}
    - id: broadcast
      label: Read it aloud, and last five rounds
      then:
        battle: &reading
          ships: [Final Notice]
          late: [Actuary, Garnisher, Rider]
          arrives: 3
          terrain: open
          rounds: 5
          parting: false
          target: Final Notice
          wins: [beaten, outlasted]
          text: The receipt has five schedules, and each takes a round to read. Stay alive until the end.
          won: {passage: true, ending: read_aloud}
          beaten: {passage: true, ending: station_broken}
          lost: {days: 2, text: The court rules that a partial reading is no reading at all.}
    - id: chorus
      label: Read it aloud with your friends, in four rounds
      flag: friends
      then:
        text: Everyone whom you helped on the way has tuned in, and they have taken the longest schedule.
        battle: {<<: *reading, rounds: 4, text: "Four schedules are yours, at a round each. Stay alive until the end."}
    - id: run
      label: Run the blockade
      then:
        battle:
          ships: [Final Notice, Garnisher]
          late: [Rider]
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

# Events of any system in any sector.
- id: lifeboat
  title: The lifeboat
  text: >-
    A lifeboat is tumbling end over end with its hatch welded shut from outside. Someone within is tapping out,
    over and over, a request to speak to a manager.
  options:
    - id: beam
      label: Steady it with the beam
      needs: beam
      then: {crew: joins, text: "Out steps {name}, green but grateful, and asks if there is any work."}
    - id: match
      label: Match its tumble and dock
      roll: piloting
      target: 5
      then: {crew: joins, text: "Out steps {name}, who was thrown off a freighter for reading the contract."}
      otherwise: {hull: -5, crew: joins, text: "You dock on the third collision. {name} has notes on your technique."}
    - id: report
      label: Report it to the nearest coastguard
      then: {credits: 300, text: "There is a small finder's fee. The tapping fades behind you."}

- id: survey-buoy
  title: The survey buoy
  text: >-
    The fleet steers by buoys like this one. It has a service panel, a tamper alarm, and a plate saying that it
    is worth more than you are.
  options:
    - id: robot
      label: Have your robot talk it round
      needs: robot
      then: {delay: 5, text: "They chat for a while. The buoy now sincerely believes that it is somewhere else."}
    - id: edit
      label: Move it a light-year, on paper
      roll: mnd
      target: 15
      then: {delay: 5, text: "{name} transposes two digits. A squadron sets off to repossess nothing at all."}
      otherwise: {delay: -2, text: "The alarm sends your position, and a picture of {name} holding a screwdriver."}
    - id: strip
      label: Sell it for parts
      then: {credits: 1100, delay: -1, text: "The plate was exaggerating. The fleet notes where the silence began."}

- id: card-game
  title: A friendly game
  text: >-
    Four tug pilots have been playing cards here since their firm was wound up. One has died, and they would
    like to make up the table. They play for money or for secrets.
  options:
    - id: secrets
      label: Play for secrets
      price: 600
      roll: mnd
      target: 12
      then: {reward: talent, text: "{name} takes the last trick, and the eldest leans over to whisper."}
      otherwise: {experience: 1, text: "You learn one secret: they cheat."}
    - id: money
      label: Play for money
      price: 1000
      roll: luck
      target: 50
      then: {credits: 2600, text: "They pay up in good spirits. It was the dead man's money."}
      otherwise: {text: "They hope that you will come again."}
    - id: watch
      label: Watch a hand and go
      then: {experience: 1, text: "You had not known that a sleeve could hold so much."}

- id: distress-call
  title: Too good a distress call
  text: >-
    A yacht reports engine failure, no weapons and a cargo of loose diamonds. The voice is reading from a card.
  options:
    - id: scan
      label: Find the trap, and come at it from behind
      roll: sensors
      target: 16
      then:
        text: "{name} finds them behind a moonlet, eating lunch."
        battle: {ambush: enemy, won: {reward: any, credits: 600}}
      otherwise:
        text: "{name} has just declared that moonlet clear when they come out from behind it."
        battle: {ambush: player, won: {reward: any, credits: 600}}
    - id: coach
      label: Offer notes on the performance
      roll: mnd
      target: 14
      then: {credits: 700, text: "There is a silence. Then they ask if you could write them a better one, and pay for it."}
      otherwise: {text: "They take it badly.", battle: {}}
    - id: ignore
      label: Leave them to it
      then: {text: "As you go, the voice adds some rubies."}

- id: school-ship
  title: The school ship
  text: >-
    A school ship with sixty children aboard has lost its air plant. The teacher has told them that it is a
    breathing exercise, and is running out of ways to make it fun.
  options:
    - id: fix
      label: Go across with the toolbox
      roll: repair
      target: 5
      then: {flag: friends, experience: 2, text: "{name} mends it with a hair slide. Sixty sets of parents hear about it."}
      otherwise: {days: 2, flag: friends, text: "It takes two days and most of your tape, but it holds."}
    - id: part
      label: Give them parts from your own ship
      needs: spare
      then: {ship: stripped, flag: friends, reward: talent, text: "The teacher flew in the militia once, and insists on a lesson in return."}
    - id: relay
      label: Relay their call and press on
      then: {delay: 2, text: "The fleet is nearest. To be fair to the Receivers, they stop."}

- id: old-robot
  title: Free to a good home
  text: >-
    A robot is sitting on a navigation marker with a suitcase. It was written down to zero last quarter, it
    explains, and so cannot legally be anywhere.
  options:
    - id: hire
      label: Put it on your books
      price: 400
      then: {crew: robot, text: "{name} is valued at four hundred credits, and cannot stop mentioning it."}
    - id: suitcase
      label: Ask what is in the suitcase
      roll: mnd
      target: 17
      then: {reward: rare, text: "Its leaving present. It never liked them, and would rather you had it."}
      otherwise: {text: "'Personal effects,' it says, and turns to face the other way."}
    - id: lift
      label: Give it a lift to the planet
      then: {days: 1, hull: 8, text: "It cannot sit still, and has been over the hull with patches by the time you land."}

- id: flare
  title: Weather
  text: >-
    The star is about to flare. There is a moon to hide behind, two days out of your way. There is also the
    fact that nobody will be able to follow a trail through it.
  options:
    - id: shields
      label: Ride it out behind the shields
      needs: shields
      roll: repair
      then: {delay: 3, text: "{name} feeds the shields by hand all night. Your trail is wiped clean."}
      otherwise: {delay: 3, hull: -4, ship: damaged, text: "Your trail is wiped clean, along with the paint."}
    - id: race
      label: Race it round the limb of the star
      roll: piloting
      target: 7
      then: {delay: 4, experience: 2, text: "{name} will be telling this one for years."}
      otherwise: {hull: -9, text: "The flare wins."}
    - id: hide
      label: Wait behind the moon
      then: {days: 2, text: "It is very beautiful, by all accounts."}

- id: deserter
  title: A junior clerk
  text: >-
    A Receivers' clerk has stolen a fighter and would like to defect. She found your payment in the ledger, and
    was told to look again until she didn't. Her former colleagues are ten minutes behind.
  options:
    - id: stand
      label: Stand by her
      then:
        battle:
          ships: [Process Server, Process Server]
          late: [Process Server]
          allies: [Stolen Fighter]
          goal: protect
          target: Stolen Fighter
          wins: [beaten, outlasted]
          text: They want the fighter back. They are flexible about the clerk.
          won: {escort: Stolen Fighter, flag: clerk, text: "She asks where she should sign."}
          lost: {text: "You never got her name."}
    - id: timetable
      label: Take the fleet's timetable, and wish her luck
      then: {delay: 3, text: "She reads it out while running. It is in excellent order."}

- id: stowaway
  title: The food is going
  needs: company
  text: >-
    The stores are short, and there is a nest of blankets behind the water tank. Whoever it is has also been
    tightening bolts.
  options:
    - id: supper
      label: Lay an extra place at supper
      rations: 6
      then: {crew: joins, text: "On the second evening {name} sits down as if nothing had happened."}
    - id: hunt
      label: Search the ship
      roll: sensors
      target: 15
      then: {credits: 900, text: "A bankrupt notary, who pays his fare in cufflinks and gets off here."}
      otherwise: {food: -8, text: "You find nobody. The cheese goes too."}
    - id: leave
      label: Let them get on with the bolts
      then: {food: -6, hull: 8, text: "At the next stop the blankets are gone, and the hull has never been tighter."}

- id: duel
  title: A matter of honour
  text: >-
    A young man in an inherited fighter must win one duel before he can come into his money. He will pay well
    for an opponent who loses convincingly.
  options:
    - id: dive
      label: Take a dive
      roll: piloting
      target: 6
      then: {credits: 1800, text: "{name} spirals away trailing flour. His aunt weeps with pride."}
      otherwise: {credits: 1800, hull: -10, text: "He shuts his eyes to fire, and so hits you."}
    - id: teach
      label: Win, gently, with one shot
      roll: dex
      target: 19
      then: {reward: rare, text: "{name} takes off his aerial. The aunt, who has been hoping for this, sends a present."}
      otherwise: {credits: -500, text: "{name} takes off his wing. He is fine. The wing was antique."}
    - id: decline
      label: Decline
      then: {text: "He asks if you know anyone else."}

- id: customs
  title: Anything to declare
  needs: cargo
  text: >-
    A customs launch comes alongside. The officer has not been paid since spring, and inspects your cargo with
    the slowness of a man who is open to suggestions.
  options:
    - id: cut
      label: Offer him a share of the contraband
      needs: contraband
      then: {credits: 900, delay: 2, text: "He knows a better buyer for the samples, and logs you as leaving the other way."}
    - id: tip
      label: Contribute to the widows' fund
      price: 400
      then: {delay: 2, text: "He stamps everything, and promises to inspect the fleet just as carefully."}
    - id: quote
      label: Quote the regulations at him
      roll: mnd
      target: 15
      then: {experience: 2, text: "{name} gets as far as subsection four. He salutes."}
      otherwise: {forfeit: true, text: "He knows subsection five."}
    - id: wait
      label: Let him take his time
      then: {days: 3, text: "He counts everything twice, and gets two answers."}

- id: birth
  title: One more passenger
  needs: passengers
  text: >-
    One of your passengers has gone into labour, five weeks early. There is a clinic two days off your course,
    and a chapter in the manual between Bilges and Boarding.
  options:
    - id: clinic
      label: Make for the clinic
      then: {days: 2, credits: 900, crew: healed, text: "A girl. The family pays her fare, and the nurse looks over the crew as well."}
    - id: manual
      label: Get the manual
      roll: mnd
      target: 12
      then: {credits: 900, experience: 3, text: "A girl. She is named {name}, poor mite."}
      otherwise: {days: 3, crew: hurt, text: "{name} faints and hits the sink. You make for the clinic after all. A girl."}

- id: wingman
  title: A word about pay
  needs: escort
  text: >-
    Your escort's pilot has been talking to a cousin who flies for the other side, and has learned two things:
    where their pay boat stops, and what they earn.
  options:
    - id: raise
      label: Match the cousin's wages
      price: 700
      then: {reward: talent, text: "The pilot is so moved as to show you how it is really done."}
    - id: payboat
      label: Go and meet the pay boat
      then:
        battle: {ships: [Bailiff, Process Server], ambush: enemy, text: "It is exactly where the cousin said.", won: {credits: 2200, text: "It comes in little brown envelopes."}}
    - id: speech
      label: Make a speech about justice
      then: {text: "It is heard in silence, and later set to music."}

- id: robot-dream
  title: A request
  needs: robot
  text: >-
    Your robot has seen its old factory on the chart. It has never asked for anything, it says, and would like
    to know how that is done.
  options:
    - id: visit
      label: Go and see the factory
      then: {days: 2, ship: overhauled, hull: 12, text: "The line is still running. Two hundred of its relations turn out to service the ship."}
    - id: stores
      label: Go, and look in the stockroom
      roll: repair
      target: 6
      then: {days: 2, reward: rare, text: "{name} finds a prototype under a dust sheet. Your robot signs for it as next of kin."}
      otherwise: {days: 2, text: "It is a car park now. Your robot stands in one of the spaces for a while."}
    - id: later
      label: Say that there is no time
      then: {text: "It says that it quite understands. It does, too."}

- id: mine
  title: Something on the hull
  text: >-
    There is a clank, and then a ticking. A drifting mine has taken hold just aft of the galley. Its label gives
    a number to call with any comments.
  options:
    - id: emp
      label: Give it a touch of the EMP
      needs: emp
      then: {reward: torpedoes, text: "It stops. With a tube round it, it would be a perfectly good torpedo."}
    - id: defuse
      label: Go out and defuse it
      roll: repair
      target: 5
      then: {credits: 1000, experience: 1, text: "{name} comes back in with the warhead under one arm, and asks for a chair."}
      otherwise: {hull: -6, crew: hurt, text: "It was the other wire."}
    - id: plate
      label: Unbolt that piece of the ship
      then: {hull: -4, text: "It goes off a mile astern, with your spice rack."}

- id: pedlar
  title: The pedlar
  text: >-
    A barge hung all over with saucepans matches your course. Its owner has one really good thing, she says, and
    would take money or fuel. You may not see it first.
  options:
    - id: money
      label: Pay her price
      price: 1800
      then: {reward: rare, text: "She turns out to have several really good things, and lets you pick."}
    - id: fuel
      label: Offer fuel and haggle
      loads: 1
      roll: mnd
      target: 16
      then: {reward: rare, text: "{name} walks to the airlock twice. She enjoys it enormously."}
      otherwise: {food: 5, text: "You get a saucepan. There is some stew in it."}
    - id: pass
      label: Not today
      then: {text: "She says that that is what the last lot said, and points out their wreck."}

- id: journalist
  title: The press
  text: >-
    The last reporter in the Marches wants a picture of the receipt. It would put heart into a great many people.
    It would also tell the fleet exactly where you are.
  options:
    - id: pose
      label: Hold it up and smile
      then: {credits: 1800, delay: -3, flag: friends, text: "Readers send in what they can. The Receivers take the paper too."}
    - id: misdate
      label: Pose in front of the wrong planet
      roll: mnd
      target: 16
      then: {credits: 900, delay: 3, text: "{name} paints the backdrop. The fleet makes for it at once."}
      otherwise: {delay: -3, text: "A reader writes in to identify the real one, from a reflection in the tin."}
    - id: refuse
      label: No comment
      then: {text: "She runs that, with a picture of your exhaust."}

- id: fever
  title: Bulk fever
  needs: company
  text: >-
    Half the crew have come out of the jump convinced that it is last Tuesday. It passes with rest. In the
    meantime they know things about Wednesday.
  options:
    - id: rest
      label: Put them to bed
      then: {days: 2, crew: healed, text: "They catch up on the second morning, rather embarrassed."}
    - id: notes
      label: Keep them talking, and take notes
      roll: mnd
      target: 14
      then: {reward: talent, text: "{name} sorts the prophecy from the remarks about lunch."}
      otherwise: {crew: hurt, days: 1, text: "{name} catches it, and walks into a door that was open last week."}
    - id: work
      label: Work through it
      then: {ship: damaged, text: "Somebody undoes a repair so as to have it ready to do."}

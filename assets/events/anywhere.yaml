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
      then: {credits: 800, text: "There is a finder's fee. The tapping fades behind you."}

- id: survey-buoy
  title: The survey buoy
  text: >-
    The fleet steers by buoys like this one. It has a service panel, a tamper alarm, and a plate saying that it is
    worth more than you are.
  options:
    - id: robot
      label: Have your robot talk it round
      needs: robot
      then: {delay: 7, text: "They chat for a while. The buoy now sincerely believes that it is somewhere else."}
    - id: edit
      label: Move it a light-year, on paper
      roll: mnd
      target: 13
      then: {delay: 9, text: "{name} transposes two digits. A squadron sets off to repossess nothing at all."}
      otherwise: {delay: -2, text: "The alarm sends your position, and a picture of {name} holding a screwdriver."}
    - id: strip
      label: Sell it for parts
      then: {credits: 1100, delay: -1, text: "The plate was exaggerating. The fleet notes where the silence began."}

- id: card-game
  title: A friendly game
  text: >-
    Four tug pilots have been playing cards here since their firm was wound up. One has died, and they would like
    to make up the table. They play for money or for secrets.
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
      label: Ask for the dead man's hand
      then: {cards: [AS, AC, 8S, 8C], text: "They say that it is a very good one, and that he hardly used it."}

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
      then:
        credits: 900
        reward: item
        text: "There is a silence. Then they ask if you could write them a better one, and pay for it."
      otherwise:
        text: "They take it badly."
        battle: {}
    - id: ignore
      label: Pass the call on to the fleet
      then: {delay: 4, text: "As you go, the voice adds some rubies. The fleet slows down."}

- id: school-ship
  title: The school ship
  text: >-
    A school ship with sixty children aboard has lost its air plant. The teacher has told them that it is a
    breathing exercise, and is running out of ways to make it fun.
  options:
    - id: fix
      label: Go across with the toolbox
      roll: repair
      target: 4
      then:
        flag: friends
        experience: 2
        reward: Lucky
        text: "{name} mends it with a hair slide. Sixty sets of parents hear about it, and the class signs one of your cards."
      otherwise: {days: 2, flag: friends, text: "It takes two days and most of your tape, but it holds."}
    - id: part
      label: Give them parts from your own ship
      needs: spare
      then:
        ship: stripped
        flag: friends
        reward: talent
        text: "The teacher flew in the militia once, and insists on a lesson in return."
    - id: relay
      label: Relay their call and press on
      then: {delay: 4, text: "The fleet is nearest. To be fair to the Receivers, they stop."}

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
      then: {days: 1, hull: 12, text: "It cannot sit still, and has been over the hull with patches by the time you land."}

- id: flare
  title: Weather
  text: >-
    The star is about to flare. There is a moon to hide behind, two days out of your way. There is also the fact
    that nobody will be able to follow a trail through it.
  options:
    - id: shields
      label: Ride it out behind the shields
      needs: shields
      roll: repair
      then: {delay: 6, text: "{name} feeds the shields by hand all night. Your trail is wiped clean."}
      otherwise: {delay: 6, hull: -4, ship: damaged, text: "Your trail is wiped clean, along with the paint."}
    - id: race
      label: Race it round the limb of the star
      roll: piloting
      target: 6
      then: {delay: 8, experience: 2, text: "{name} will be telling this one for years."}
      otherwise: {hull: -9, text: "The flare wins."}
    - id: hide
      label: Hide, and leave the cards out in it
      then: {days: 2, reward: suit, also: mark, text: "It is very beautiful, by all accounts. Some of them have caught the sun."}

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
      then: {credits: 1400, reward: card, text: "A bankrupt notary, who pays his fare in cufflinks and gets off here."}
      otherwise: {food: -8, text: "You find nobody. The cheese goes too."}
    - id: leave
      label: Let them get on with the bolts
      then: {food: -6, hull: 12, text: "At the next stop the blankets are gone, and the hull has never been tighter."}

- id: duel
  title: A matter of honour
  text: >-
    A young man in an inherited fighter must win one duel before he can come into his money. He will pay well for
    an opponent who loses convincingly.
  options:
    - id: dive
      label: Take a dive
      roll: piloting
      target: 6
      then: {credits: 1500, text: "{name} spirals away trailing flour. His aunt weeps with pride."}
      otherwise: {credits: 1500, hull: -10, text: "He shuts his eyes to fire, and so hits you."}
    - id: teach
      label: Win, gently, with one shot
      roll: dex
      target: 19
      then: {reward: rare, text: "{name} takes off his aerial. The aunt, who has been hoping for this, sends a present."}
      otherwise: {credits: -500, text: "{name} takes off his wing. He is fine. The wing was antique."}
    - id: decline
      label: Suggest cutting cards instead
      then: {deck: loses_lowest, credits: 500, text: "You take care to draw your worst. He has it mounted."}

- id: customs
  title: Anything to declare
  needs: cargo
  text: >-
    A customs launch comes alongside. The officer has not been paid since spring, and inspects your cargo with the
    slowness of a man who is open to suggestions.
  options:
    - id: cut
      label: Offer him a share of the contraband
      needs: contraband
      then: {credits: 900, delay: 2, text: "He knows a better buyer for the samples, and logs you as leaving the other way."}
    - id: tip
      label: Contribute to the widows' fund
      price: 300
      then: {delay: 6, text: "He stamps everything, and promises to inspect the fleet just as carefully."}
    - id: quote
      label: Quote the regulations at him
      roll: mnd
      target: 12
      then:
        experience: 2
        reward: item
        also: item
        text: "{name} gets as far as subsection four. He salutes, and opens the confiscations cupboard."
      otherwise: {forfeit: true, text: "He knows subsection five."}
    - id: wait
      label: Let him take his time
      then: {days: 2, reward: remove, also: copy, text: "He counts your cards twice, and gets two answers. Both are now official."}

- id: birth
  title: One more passenger
  needs: passengers
  text: >-
    One of your passengers has gone into labour, five weeks early. There is a clinic two days off your course, and
    a chapter in the manual between Bilges and Boarding.
  options:
    - id: clinic
      label: Make for the clinic
      then:
        days: 2
        credits: 1300
        crew: healed
        text: "A girl. The family pays her fare, and the nurse looks over the crew as well."
    - id: manual
      label: Get the manual
      roll: mnd
      target: 12
      then: {credits: 1300, experience: 3, cards: [QH], text: "A girl. She is named {name}, poor mite, and you are sent a card."}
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
        battle:
          ambush: enemy
          text: "It is exactly where the cousin said, with a hired guard."
          won: {credits: 2200, text: "It comes in little brown envelopes."}
    - id: speech
      label: Make a speech about solidarity
      then:
        flag: union
        experience: 1
        reward: suit
        text: "It goes down better than you meant. There is now a branch, and it has views on your cards."

- id: robot-dream
  title: A request
  needs: robot
  text: >-
    Your robot has seen its old factory on the chart. It has never asked for anything, it says, and would like to
    know how that is done.
  options:
    - id: visit
      label: Go and see the factory
      then:
        days: 2
        ship: overhauled
        hull: 12
        text: "The line is still running. Two hundred of its relations turn out to service the ship."
    - id: stores
      label: Go, and look in the stockroom
      roll: repair
      target: 6
      then: {days: 2, reward: rare, text: "{name} finds a prototype under a dust sheet. Your robot signs for it as next of kin."}
      otherwise: {days: 2, text: "It is a car park now. Your robot stands in one of the spaces for a while."}
    - id: later
      label: Say that there is no time
      then: {delay: 3, text: "It says that it quite understands, and works through the night to make some. It does understand, too."}

- id: mine
  title: Something on the hull
  text: >-
    There is a clank, and then a ticking. A drifting mine has taken hold just aft of the galley. Its label gives a
    number to call with any comments.
  options:
    - id: emp
      label: Give it a touch of the EMP
      needs: emp
      then: {reward: torpedoes, text: "It stops. With a tube round it, it would be a perfectly good torpedo."}
    - id: defuse
      label: Go out and defuse it
      roll: repair
      target: 4
      then:
        credits: 700
        experience: 1
        reward: parcel bomb
        text: "{name} comes back in with the warhead under one arm, and asks for a chair."
      otherwise: {hull: -6, crew: hurt, text: "It was the other wire."}
    - id: indoors
      label: Bring it in, and keep it with the cards
      then:
        cards: [AD]
        marked: Mine
        reward: mark
        credits: 500
        text: "You ring the number. They send a voucher, and say not to leave it lying about."
    - id: plate
      label: Unbolt that piece, and leave it for the fleet
      then: {hull: -4, delay: 5, text: "It goes off some days astern, with your spice rack."}

- id: pedlar
  title: The pedlar
  text: >-
    A barge hung all over with saucepans matches your course. Its owner has one really good thing, she says, and
    would take money or fuel. You may not see it first.
  options:
    - id: money
      label: Pay her price
      price: 1200
      then: {reward: rare, text: "She turns out to have several really good things, and lets you pick."}
    - id: fuel
      label: Offer fuel and haggle
      loads: 1
      roll: mnd
      target: 16
      then: {reward: rare, text: "{name} walks to the airlock twice. She enjoys it enormously."}
      otherwise: {food: 5, text: "You get a saucepan. There is some stew in it."}
    - id: swap
      label: Offer her a marked card
      needs: marked_card
      then: {deck: loses_marked, reward: rare, text: "She picks one without looking, and bites it."}
    - id: pass
      label: Ask for something out of the bargain bin
      then: {reward: item, text: "She says that that is what the last lot had, and points out their wreck."}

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
      target: 14
      then: {credits: 900, delay: 6, text: "{name} paints the backdrop. The fleet makes for it at once."}
      otherwise: {delay: -3, text: "A reader writes in to identify the real one, from a reflection in the tin."}
    - id: refuse
      label: Sell her some gossip instead
      then:
        credits: 700
        flag: informer
        text: "She runs it, with a picture of your exhaust. The Receivers write to ask if you have any more."

- id: fever
  title: Bulk fever
  needs: company
  text: >-
    Half the crew have come out of the jump convinced that it is last Tuesday. It passes with rest. In the
    meantime they know things about Wednesday.
  options:
    - id: rest
      label: Put them to bed
      then:
        days: 1
        crew: healed
        reward: card
        text: "They catch up next morning, rather embarrassed. One is holding a card that you have not bought yet."
    - id: notes
      label: Keep them talking, and take notes
      roll: mnd
      target: 14
      then: {reward: talent, text: "{name} sorts the prophecy from the remarks about lunch."}
      otherwise: {crew: hurt, days: 1, text: "{name} catches it, and walks into a door that was open last week."}
    - id: work
      label: Work through it
      then: {ship: damaged, delay: 5, text: "You gain most of a week. Somebody undoes a repair so as to have it ready to do."}

- id: census
  title: The census
  text: >-
    A census taker needs to know how many cards are living at this address. It is an offence to give a wrong
    figure, so whatever you put on the form will be made true.
  options:
    - id: fewer
      label: Put down two fewer
      then: {reward: remove, also: remove, text: "He waits while you see to it."}
    - id: more
      label: Put down one more, and claim the allowance
      then: {reward: copy, credits: 500, text: "He issues a twin, and a book of milk tokens."}
    - id: fleet
      label: Say that there are some more behind you
      then: {delay: 5, text: "He looks at the fleet, and sharpens his pencil."}

- id: ship-cat
  title: The cat
  text: >-
    A cat has come aboard, in deep space, by no means that anyone can establish. It has gone to sleep on your best
    card. It has a collar with a disc, offering a reward from an address two days back.
  options:
    - id: stay
      label: Let it have the card
      then:
        deck: loses_highest
        reward: mark
        also: item
        crew: healed
        text: "It is the cat's card now. It brings you things from inside the walls."
    - id: return
      label: Take it home
      then: {days: 3, credits: 1800, text: "It is on the mat when you get there. They pay anyway; they say that it is simpler."}
    - id: move
      label: Move the cat
      roll: dex
      target: 17
      then: {reward: copy, also: mark, text: "{name} slides it off. It had been sitting on two more, and hatching them."}
      otherwise: {crew: hurt, text: "{name} will be able to use that hand again."}

- id: funeral
  title: A shortage of mourners
  text: >-
    A hearse asks if you can spare an hour. The deceased was a bailiff for fifty years, and nobody has come. The
    will leaves his effects to be shared among those present who can say something nice.
  options:
    - id: true
      label: Think of something true
      roll: mnd
      target: 14
      then: {reward: rare, text: "{name} says that he always shut the gate. The undertaker nods, and hands over the lot."}
      otherwise: {days: 1, reward: item, text: "The silence lasts until morning. You are given something for trying."}
    - id: lie
      label: Say that he was much loved
      then: {credits: 1700, cards: [6S], marked: Debt, text: "You inherit his savings and, it turns out, a share of his overdraft."}
    - id: invite
      label: Tell the fleet that attendance is expected
      then: {delay: 5, text: "They all come, and stand at the back, and look thoughtful."}

- id: driving-test
  title: The examiner
  text: >-
    A man with a clipboard gets in at the lights, apologises for being late, and asks you to move off when you are
    ready. He has the wrong ship. The licence that he is holding is for a much better class of vessel.
  options:
    - id: test
      label: Take the test
      roll: piloting
      target: 6
      then: {reward: upgrade, text: "{name} reverses round a moon. You are now allowed to take the limiter off."}
      otherwise: {cards: [4H], marked: Paperwork, experience: 2, text: "You fail on mirrors, and are given a sheet."}
    - id: lesson
      label: Ask what you are doing wrong
      then: {days: 1, reward: edit, also: remove, text: "He has never been asked beforehand. He has a list."}
    - id: learner
      label: Find the right ship, and lend it to the fleet
      then: {delay: 4, text: "It gets in front of them on a narrow stretch."}

- id: ice-cream
  title: Chimes
  text: >-
    An ice cream van is playing Greensleeves on all frequencies, nine light-years from the nearest child. The
    driver says that trade is quiet. He also does a few things from under the counter.
  options:
    - id: under
      label: Something from under the counter
      price: 200
      then: {reward: item, also: item, food: 3, text: "He asks if you want a flake in them."}
    - id: freezer
      label: Make an offer for the freezer motor
      price: 800
      then: {reward: upgrade, text: "It is military. He does not want to talk about it."}
    - id: school
      label: Tell him where there are children
      then: {flag: friends, delay: 3, text: "It is a long way, and straight through the fleet. They all stop him."}

- id: chain-letter
  title: Do not break the chain
  text: >-
    A message says that a captain who passed it on to five ships came into money, and that one who did not was
    eaten by his own airlock. It comes with a card, to be copied. It has been round the galaxy twice.
  options:
    - id: copy
      label: Copy it out five times
      then: {days: 1, cards: [7H, 7D, 7C], credits: 900, text: "You spoil three, and keep them. Annoyingly, you come into money."}
    - id: fleet
      label: Send it to every ship in the fleet
      then: {delay: 6, cards: [7S], marked: Paperwork, text: "Each sends it to five others. One sends it back to you."}
    - id: break
      label: Break the chain
      roll: luck
      target: 70
      then: {reward: remove, also: mark, text: "Nothing happens. You feel lighter, and people write from all over to thank you."}
      otherwise: {hull: -5, reward: remove, text: "It is only a nip."}

- id: toll-troll
  title: The honesty box
  text: >-
    A disused toll gate has an honesty box, and a notice asking you to pay what you think the journey has been
    worth so far. The box is very full. There is no camera, and a second notice saying so.
  options:
    - id: pay
      label: Pay what it has been worth
      price: 500
      then: {reward: mark, also: mark, hull: 3, text: "A drawer slides out, marked FOR THE FIRST ONE WHO MEANT IT."}
    - id: card
      label: Put in something that you are ashamed of
      needs: bad_card
      then: {deck: cleansed, text: "The box says thank you, and that it gets a lot of those."}
    - id: take
      label: Take the box
      then: {credits: 1700, cards: [5H], marked: Debt, text: "Nobody will ever know. You find that you keep bringing it up."}

- id: twin-ship
  title: A sister ship
  text: >-
    She came off the same slip as yours, one number later, and has spent her life carrying yoghurt. Her captain is
    retiring. The two of you walk round each other's ships, saying 'Oh, is that what that is for.'
  options:
    - id: manual
      label: Borrow the manual, which he still has
      then: {days: 3, reward: upgrade, text: "There is a whole second half."}
    - id: panels
      label: Swap your dented panels for his
      then: {hull: 14, food: 6, text: "He is thrilled. He is going to tell people that it was pirates."}
    - id: plates
      label: Swap number plates
      then: {delay: 7, credits: -300, text: "He is arrested on Thursday, and has the time of his life. You are fined for his yoghurt."}

- id: fortune
  title: The fortune teller
  text: >-
    A machine in a glass case offers to read your cards. It turns over three, says 'Oh dear,' and asks whether you
    would like to hear the future or, for a little more, have it altered.
  options:
    - id: alter
      label: Have it altered
      price: 300
      then: {reward: rank, also: mark, experience: 1, text: "It gets out a small brush."}
    - id: hear
      label: Hear it, and brace
      then: {hull: 7, delay: 2, text: "It is very specific about the port side, and Wednesday."}
    - id: worse
      label: Sell it your good luck
      then: {deck: lowered, credits: 1900, text: "It has a customer waiting. Everything feels very slightly further down."}

- id: message-bottle
  title: The lighthouse keepers
  text: >-
    Two lighthouse keepers, a day apart, have been flashing at each other for thirty years, strictly about rocks.
    One has written a letter. He has been holding it since before you were born, and asks if you are going that
    way.
  options:
    - id: carry
      label: Carry the letter
      then:
        days: 2
        cards: [KH, QH]
        reward: mark
        credits: 500
        text: "She reads it, and goes upstairs. The light says YES, and then, from habit, ROCKS."
    - id: him
      label: Carry the keeper
      then: {days: 1, delay: 7, text: "Both lights are out for a week. The fleet has to proceed at a walk."}
    - id: lens
      label: Mind the light while he goes himself
      then: {days: 4, reward: upgrade, text: "He does not come back. He sends word that you can keep the spare lens."}

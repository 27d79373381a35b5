# Events that need a port, a gas giant or a kind of terrain.
- id: dock-strike
  where: port
  title: The dockers are out
  text: >-
    The dockers have not been paid since the Receivers froze the harbour account. They are sorry about your
    receipt, but a picket is a picket.
  options:
    - id: feed
      label: Send your stores to the picket line
      rations: 12
      then:
        ship: overhauled
        hull: 15
        flag: friends
        text: "That night persons unknown, in a purely private capacity, overhaul your ship."
    - id: join
      label: Join the picket
      then: {days: 2, delay: 6, flag: union, text: "They vote to be on strike when the fleet comes, too."}
    - id: cross
      label: Unload the harbourmaster's yacht for him
      then: {credits: 1200, hull: -3, text: "He pays well. Someone keys your hull."}

- id: auction
  where: port
  title: Lot forty-one
  text: >-
    The effects of a bankrupt captain are being sold on the quay. Lot forty-one is a crate, unopened. The captain
    is standing at the back, looking at it.
  options:
    - id: return
      label: Buy it, and give it back to him
      price: 900
      then: {reward: talent, text: "It is his wife's piano. He sits down with your crew and tells them all he knows."}
    - id: bid
      label: Bid on the lots that nobody understands
      price: 900
      roll: mnd
      target: 14
      then: {reward: rare, text: "{name} knows what that is, and keeps a straight face."}
      otherwise: {credits: 200, text: "It is a device for stoning olives. You sell it on."}
    - id: carry
      label: Earn something carrying crates
      then: {credits: 400, reward: card, text: "Lot forty-one goes to a hotel. Something falls out of it on the stairs."}

- id: forger
  where: port
  title: A second opinion
  text: >-
    A forger examines the receipt and pronounces it, with distaste, genuine. She could run off a dozen, and post
    them to the court by a dozen different roads.
  options:
    - id: decoys
      label: Order the dozen
      price: 500
      then: {delay: 8, text: "The fleet splits twelve ways. Hers are, if anything, more convincing."}
    - id: papers
      label: Ask for a privateer's papers instead
      price: 500
      then: {reward: letter of marque, text: "It is signed by a queen whom she made up, and has never been questioned."}
    - id: cards
      label: Have her do some of your cards
      price: 300
      then: {reward: copy, also: carbon paper, text: "She improves the noses, and leaves you the carbon."}
    - id: lend
      label: Let her study the stamp for a day
      then: {days: 1, credits: 800, text: "You do not ask. PAID IN FULL is soon seen all over the sector."}

- id: bar-fight
  where: port
  title: Closing time
  text: >-
    In the harbour bar an off-duty bailiff is explaining that people who pay their debts have nothing to fear. One
    of your crew has stood up.
  options:
    - id: argue
      label: Bet him that he is wrong
      roll: mnd
      target: 13
      then: {credits: 1700, text: "{name} shows him the receipt. He pays, and sits for a long time without drinking."}
      otherwise: {credits: -400, delay: -1, text: "He says that he has no record of the bet, and steps out to make a call."}
    - id: swing
      label: Let it happen
      roll: dex
      target: 14
      then:
        experience: 3
        cards: [AC]
        marked: Barbed
        credits: 600
        text: "{name} is carried round the room, and presented with the chair leg and a collection."
      otherwise: {crew: hurt, credits: -300, text: "{name} is carried round the room, looking for the exit. The mirror is extra."}
    - id: leave
      label: Get everyone's coats, and his
      then: {reward: item, text: "On the way back you all think of what you should have said, and go through the pockets."}

- id: quarantine
  where: port
  title: Yellow flag
  text: >-
    The port's outer ring has measles, and the serum is on the inner ring. No local pilot will cross the cordon,
    as it would void their insurance.
  options:
    - id: hold
      label: Take the whole lot over in your hold
      needs: hold
      then: {days: 1, credits: 1400, flag: friends, text: "It is four hundred yards. They give you a plaque."}
    - id: throw
      label: Lob it across to their airlock
      roll: dex
      target: 18
      then: {credits: 1400, experience: 1, text: "{name} lands it on the mat."}
      otherwise: {days: 2, text: "You spend two days fetching it back from orbit, and then deliver it by hand."}
    - id: keep-out
      label: Sell the inner ring your own medicine chest
      then: {credits: 900, crew: hurt, text: "{name} comes out in spots the next morning."}

- id: shipwright
  where: port
  title: The apprentice piece
  text: >-
    A shipwright's apprentice needs a hull to sit her final examination on. It is free. Her master says that she
    is either the best he has taught or the other thing.
  options:
    - id: supervise
      label: Let her, and hold the torch
      roll: repair
      then: {days: 1, reward: upgrade, text: "{name} coughs at the right moments. She passes, with distinction."}
      otherwise: {days: 1, ship: damaged, text: "She can resit in the autumn."}
    - id: free-hand
      label: Give her a free hand
      roll: luck
      target: 45
      then: {days: 2, reward: rare, text: "The examiners ask her how it works."}
      otherwise: {days: 2, hull: -8, text: "It was the other thing."}
    - id: no
      label: Let her do the written paper on you
      then: {hull: 5, text: "She tightens a few things while measuring, and goes off to ask a hospital ship."}

- id: deep-skim
  where: gas_giant
  title: The good stuff
  text: >-
    Far down in the gas giant is a layer so pure that it needs no refining. The pressure there is a little over
    what your hull is rated for, but ratings are cautious.
  options:
    - id: armor
      label: Go down, and trust the armor
      needs: armor
      roll: piloting
      then: {fuel: 3, credits: 700, text: "The plates sing. You take three loads, and fill every bottle aboard to sell."}
      otherwise: {fuel: 3, hull: -5, text: "You come up heavier, and slightly smaller."}
    - id: diamonds
      label: Go lower still, to where it hails diamonds
      then: {hull: -8, fuel: 1, cards: [AD, KD], credits: 1200, text: "They come in through the roof."}
    - id: shallow
      label: Settle for the layer above
      then: {fuel: 2, days: 1, reward: card, text: "A day's sieving gives two clean loads, and something that another ship dropped."}

- id: balloon-town
  where: gas_giant
  title: The sinking town
  text: >-
    A town of two thousand hangs under balloons in the giant's clouds. The Receivers have repossessed one balloon
    in ten. It is going down at about the speed of a lift.
  options:
    - id: tow
      label: Haul it up with the beam
      needs: beam
      then:
        reward: rare
        flag: friends
        hull: -6
        text: "You set it on a rising current, and strain something. The mayor gives you the pick of the ballast."
    - id: seats
      label: Take off the old and the heavy
      needs: berth
      then: {days: 1, credits: 1700, text: "It levels off. Nobody asks which they were."}
    - id: fuel
      label: Give them fuel for the burners
      loads: 1
      then: {reward: talent, days: 2, text: "It rises, slowly. People who live under balloons know a good deal about flying."}
    - id: ballast
      label: Catch what they throw overboard
      then: {credits: 600, reward: card, text: "Mostly pianos. The town steadies, and you feel that you helped."}

- id: grazers
  where: gas_giant
  title: Grazers
  text: >-
    Creatures a mile long are browsing in the cloud tops. A calf has taken your ship for a relative, and is
    bringing it things.
  options:
    - id: play
      label: Play with it
      roll: piloting
      target: 5
      then: {reward: any, text: "{name} rolls when it rolls. It fetches up its best thing, which used to be a warship."}
      otherwise: {hull: -6, text: "Its mother comes to see what is going on."}
    - id: follow
      label: Follow the herd to where it feeds
      then: {days: 1, fuel: 2, reward: item, text: "They know where the clean hydrogen is. It is best not to ask how it gets clean."}

- id: fuel-depot
  where: gas_giant
  title: The fleet's fuel
  text: >-
    The Receivers have sent a fuel dump on ahead, and left it in orbit with some hired locals and a sign about
    prosecution.
  options:
    - id: torpedo
      label: Put one round into it from a distance
      needs: ordnance
      then: {delay: 6, text: "For a few minutes the system has two suns."}
    - id: siphon
      label: Siphon some off quietly
      roll: piloting
      target: 6
      then: {fuel: 3, delay: 4, text: "{name} leaves a note saying that you have no record of it."}
      otherwise:
        text: "You back into the sign."
        battle: {ambush: player, won: {fuel: 3, delay: 3}}
    - id: raid
      label: Deal with the guard, and open the taps
      then:
        battle:
          text: "The guard points at the sign."
          won: {fuel: 3, delay: 8, text: "You take what you can carry and let out the rest."}
    - id: obey
      label: Sign for some, as a member of the fleet
      then:
        fuel: 3
        cards: [4D]
        marked: Paperwork
        reward: item
        text: "You get a free glass with it. You keep the pink copy, for ever."

- id: prospector
  where: asteroids
  title: The prospector
  text: >-
    After thirty years a prospector has found the rock that she was looking for, and her drill has broken. She is
    being very calm.
  options:
    - id: radium
      label: Split it with the radium cannon
      needs: radium
      then: {credits: 1700, text: "It is platinum all the way through. She gives you a corner, and has no idea what to do next."}
    - id: laser
      label: Cut it with a laser
      needs: laser
      roll: dex
      target: 17
      then: {credits: 1700, text: "{name} opens it like an egg. She gives you the top."}
      otherwise: {hull: -5, credits: 400, text: "It bursts. Some of your share is embedded in the hull."}
    - id: drill
      label: Stay and mend the drill
      then: {days: 2, credits: 1000, text: "She wanted to do it herself anyway."}

- id: short-cut
  where: asteroids
  title: The Colander
  text: >-
    The locals have a way through the thick of the belt that saves days, and that a fleet cannot follow. They call
    it the Colander, after what comes out.
  options:
    - id: guide
      label: Hire a local child to steer
      price: 400
      then: {delay: 5, reward: short cut, text: "She does it while eating a sandwich, and draws you another on the bag."}
    - id: thread
      label: Fly it yourselves
      roll: piloting
      target: 6
      then: {delay: 7, experience: 2, text: "{name} has to be helped to let go of the controls."}
      otherwise: {delay: 7, hull: -9, text: "It is well named."}
    - id: round
      label: Go round, by the wrecks
      then: {reward: card, text: "The long way has a nice view of them, and things drift out."}

- id: cache
  where: asteroids
  title: Somebody's savings
  text: >-
    One asteroid has a door in it. The lock is good, the tracks outside are fresh, and a notice says BACK SOON.
  options:
    - id: pick
      label: Pick the lock
      roll: repair
      target: 6
      then: {reward: upgrade, text: "{name} is in and out in ten minutes, and wipes the handle."}
      otherwise:
        text: "The notice was accurate."
        battle: {ambush: player, won: {reward: upgrade}}
    - id: wait
      label: Lie in wait for the owners
      then:
        days: 2
        battle: {ambush: enemy, won: {reward: upgrade, credits: 400, text: "They had the key on them."}}
    - id: leave
      label: Leave a note, offering a swap
      then:
        deck: loses_highest
        reward: item
        also: mark
        text: "In the morning your card has gone, and there is a parcel. You straighten the notice."

- id: harvest
  where: atmosphere
  title: Harvest
  text: >-
    The wheat is ripe, rain is coming, and the combines have been repossessed. The whole district is standing in a
    field with kitchen knives, looking up at you.
  options:
    - id: laser
      label: Mow it with a laser, very low
      needs: laser
      roll: dex
      target: 14
      then: {food: 25, credits: 700, flag: friends, text: "Nine hundred acres by teatime, lightly toasted."}
      otherwise: {credits: -500, food: 10, text: "You pay for the barn."}
    - id: help
      label: Land, and ask for a knife
      then: {days: 3, food: 25, experience: 2, flag: friends, text: "It is in by the first drops. Everyone sleeps like the dead."}
    - id: go
      label: Fly up and break the rain cloud
      then:
        hull: -4
        flag: friends
        reward: Hot
        text: "It has lightning in it, and so now has one of your cards. Some of them wave."

- id: salt-flats
  where: atmosphere
  title: The Salt Cup
  text: >-
    It is race day on the salt flats. The rules are that you start together. A team has dropped out for medical
    reasons, and its speeder is going spare.
  options:
    - id: race
      label: Enter the race
      then:
        battle:
          ships: [Dust Devil, Gnat]
          vehicle: Borrowed Speeder
          terrain: atmosphere
          parting: false
          goal: escape
          wins: [beaten, escaped]
          salvage: false
          text: "Get clear of the field, or be the only one left in it."
          won: {credits: 1200, reward: talent, text: "The cup is made of salt. The cheque is good."}
          lost: {crew: hurt, text: "{name} is found some way from the speeder, asking who won."}
    - id: bet
      label: Study the form, and bet
      price: 500
      roll: mnd
      target: 14
      then: {credits: 2800, text: "{name} backs the only one who is wearing a helmet."}
      otherwise: {text: "Yours is disqualified, posthumously."}
    - id: pies
      label: Hang about the pits, with a pie
      then: {food: 3, reward: Quick, text: "A mechanic shows you how to start before the flag. The pie needs nothing added."}

- id: shore-leave
  where: atmosphere
  title: An afternoon off
  text: >-
    The planet has a beach, an orchard and nobody on it who wants anything. It is pointed out to you that the crew
    have not seen a sky for some time.
  options:
    - id: day
      label: One day
      then: {days: 1, crew: healed, food: 8, reward: card, text: "Everyone comes back sunburnt, with their shirts full of plums."}
    - id: week
      label: Stay until it has done some good
      then: {days: 6, crew: healed, food: 12, reward: talent, text: "On the sixth day {name}, thinking about nothing, has an idea."}
    - id: none
      label: There is a fleet behind us
      then: {delay: 4, text: "They work very fast and do not speak to you."}

- id: live-round
  where: debris
  title: One careful owner
  text: >-
    Half a cruiser is turning slowly in the debris with its guns still in their grease. Its reactor is also still
    on, in the sense that a fire is.
  options:
    - id: robot
      label: Send the robot in
      needs: robot
      then: {reward: heavy radium cannon, text: "It comes back glowing slightly, and pleased to have been asked."}
    - id: dash
      label: Go in quickly with a spanner
      roll: repair
      target: 6
      then: {reward: heavy radium cannon, text: "{name} undoes forty bolts in one breath."}
      otherwise: {crew: hurt, text: "{name} gets to the thirty-ninth bolt, and has to be pulled out on the line."}
    - id: plates
      label: Take some plate from the cool end
      then: {hull: 8, text: "It is better steel than yours."}

- id: post-bag
  where: debris
  sectors: [1, 2]
  title: Dead letters
  text: >-
    A mail sack from the war is caught on a spar. The letters are ninety years late. Most are addressed to one
    village, which is still there, two days off.
  options:
    - id: deliver
      label: Deliver them
      then: {days: 4, reward: talent, text: "A very old woman reads hers at the gate. Then she tells you how her father flew."}
    - id: read
      label: Look for anything official
      roll: mnd
      target: 13
      then: {flag: code, reward: mark, text: "{name} finds an admiral's order relieving all ships, with the code. It was never sent."}
      otherwise: {reward: card, text: "They are mostly about socks. Nobody feels like talking afterwards."}
    - id: stamps
      label: Sell the stamps
      then: {credits: 1100, text: "They are worth far more for never having arrived."}

- id: tattooist
  where: port
  title: The tattooist
  text: >-
    The harbour tattooist has run out of sailors, and has taken to doing cards. She works freehand. She does her
    best work after lunch, she says, and her most interesting work after a long lunch.
  options:
    - id: before
      label: Before lunch
      price: 200
      then: {reward: mark, also: mark, text: "They are very neat. One says MOTHER, but only if you know."}
    - id: after
      label: After a long lunch
      roll: luck
      target: 55
      then: {reward: talent, text: "She misses the card and does {name}. It is a diagram, and it works."}
      otherwise: {cards: [9S], marked: Dent, reward: mark, text: "One is lovely. The other was meant to be a swallow."}
    - id: remove
      label: Ask if she does removals
      needs: bad_card
      then: {deck: cleansed, hull: -2, text: "She does it with a sander, and leans on the ship."}
    - id: lunch
      label: Just go to the lunch
      then: {days: 1, food: 6, reward: card, experience: 2, text: "She has known everybody, and drawn on most of them."}

- id: left-luggage
  where: port
  title: Left luggage
  text: >-
    The attendant says that you left a trunk here nineteen years ago, and that there is a good deal to pay. You
    have never been here. It does have your name on it, in your writing, and it is ticking over nicely.
  options:
    - id: pay
      label: Pay the nineteen years
      price: 1100
      then: {reward: rare, text: "There is a note inside: 'You will want this. Sorry about the charges.'"}
    - id: leave
      label: Leave something for next time
      needs: item
      then:
        ship: emptied
        credits: 900
        reward: copy
        text: "He checks the book, and finds that you have already collected it, and left a tip."
    - id: deny
      label: Say that it is not yours
      then: {reward: item, text: "He says that you said you would say that, and hands you an envelope."}

- id: weather-ship
  where: gas_giant
  title: The weather ship
  text: >-
    A forecaster has been watching the same storm for forty years. It is about to stop, and he is the only one who
    will mind. He wonders if you could fly round it a few times, the way that it goes.
  options:
    - id: stir
      label: Give it a stir
      roll: piloting
      target: 5
      then: {reward: suit, also: Foggy, fuel: 1, text: "It picks up. So does he. Your cards have all been blown one way."}
      otherwise: {hull: -6, fuel: 1, reward: suit, text: "It picks up a good deal."}
    - id: aim
      label: Stir it towards the fleet's fuel stop
      loads: 1
      then: {delay: 8, text: "He issues a warning, with quiet pride, slightly too late."}
    - id: end
      label: Stay with him until it stops
      then: {days: 3, reward: upgrade, text: "It goes at ten past four. He writes 'Fine', and gives you the instruments."}

- id: ring-road
  where: gas_giant
  title: The ring sweeper
  text: >-
    Somebody has to keep the rings tidy. She has been round once since she left school, and is just coming up to
    where she started. She has found a good many things, and would love a hand with the last bit.
  options:
    - id: sweep
      label: Do the last bit with her
      then:
        days: 2
        reward: item
        also: mark
        credits: 400
        text: "She looks at it, all clean, for about a minute. Then she sees a bit that she has missed."
    - id: sort
      label: Have her tidy your cards
      then: {reward: rank, deck: loses_lowest, text: "She puts them in bands, by size, with a gap."}
    - id: mess
      label: Ask her to leave some in the fleet's lane
      then: {delay: 6, credits: -200, text: "It goes against her nature, and you have to pay for the bags."}

- id: hermit-rock
  where: asteroids
  title: Planning permission
  text: >-
    A man has carved an asteroid into a likeness of his late wife. It has taken twenty years, and the council says
    that it is a hazard to navigation and must come down. He cannot do it himself.
  options:
    - id: shoot
      label: Do it for him, quickly
      then: {credits: 700, reward: mark, text: "He looks the other way. He keeps an ear, and gives you the chisel."}
    - id: move
      label: Push her out of the lane
      then:
        hull: -6
        days: 1
        reward: upgrade
        text: "He walks ahead with a flag. Afterwards he goes over your ship with his finest tools."
    - id: lane
      label: Move the lane markers instead
      roll: mnd
      target: 14
      then: {delay: 8, text: "The fleet comes round the corner and meets her eye."}
      otherwise: {cards: [3D], marked: Summons, delay: 3, text: "It works, but the council has your number."}

- id: drive-in
  where: atmosphere
  title: The drive-in
  text: >-
    The planet's one cinema is showing a film of your story, rushed out by the Receivers. You are played by a man
    with a scar, who kicks a dog. The audience is cheering for him anyway.
  options:
    - id: appear
      label: Make a personal appearance
      then: {credits: 1500, delay: -2, flag: friends, text: "They are disappointed by your height, but buy the photographs."}
    - id: ending
      label: Stay and see how they catch you
      then: {days: 1, delay: 6, text: "It is the fleet's actual plan. They were short of writers."}
    - id: tricks
      label: Take notes on the flying
      then: {reward: edit, also: card, text: "It is all impossible, except for two things."}

- id: black-box
  where: debris
  title: The black box
  text: >-
    A flight recorder is still playing the last minute of somebody's battle. It is a good crew, doing everything
    right. After a few times through you begin to see the one card that they should not have laid.
  options:
    - id: learn
      label: Listen until you are sure
      then: {days: 1, reward: remove, also: mark, text: "You have one just like it. You had."}
    - id: home
      label: Send it home to the families
      price: 200
      then:
        flag: code
        reward: item
        also: card
        text: "They write back with what was in the lockers, and the password that nobody had the heart to change."
    - id: sell
      label: Sell it to a training college
      then: {credits: 1000, text: "They will die at ten every Monday, for ever, to a room of people eating crisps."}

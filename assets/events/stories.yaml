# Stories that span the run. A first part is drawn like any event, but with more weight. Each later part asks for
# a flag, and is put on the chart by its title in the stage after.
# The junior clerk, and the ledger in which she found the payment.
- id: deserter
  sectors: [1]
  weight: 4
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
          text: "They want the fighter back. They are flexible about the clerk."
          won: {escort: Stolen Fighter, flag: clerk, text: "She asks where she should sign."}
          lost: {text: "You never got her name."}
    - id: timetable
      label: Take the fleet's timetable, and wish her luck
      then:
        delay: 4
        flag: clerk-caught
        text: "She reads it out while running. It is in excellent order, and stops in the middle of a word."

- id: clerk-skip
  sectors: [2]
  flag: clerk
  title: Where the ledger was dumped
  text: >-
    The clerk's note was right: the Receivers tip their mistakes here. Somewhere in nine miles of drifting paper
    is the ledger with your payment in it. An incinerator barge is working in from the far end.
  options:
    - id: sift
      label: Sift it, by her filing system
      then:
        days: 2
        flag: ledger
        reward: edit
        also: edit
        text: "It is under M, for Mustn't. You tidy your own papers while you are in the mood."
    - id: barge
      label: Stop the barge, and search in peace
      then:
        battle:
          ambush: enemy
          text: "The barge has hired some local protection."
          won: {flag: ledger, reward: talent, text: "It was next on the shovel."}
    - id: bonds
      label: "Forget the ledger: those are bearer bonds"
      then: {credits: 2000, text: "The smoke is visible for some days. Nobody mentions it."}

- id: clerk-hulk
  sectors: [2]
  flag: clerk-caught
  title: A prison hulk, with one clerk in it
  text: >-
    They caught her. She has been sentenced to add up the same column until it comes out differently. She has the
    page with your payment on it in her shoe, and is polite enough not to bring up last time.
  options:
    - id: bail
      label: Stand bail for her
      price: 1000
      then:
        flag: ledger
        crew: joins
        reward: mark
        text: "She signs out under the name of {name}, and corrects the sergeant's arithmetic."
    - id: swap
      label: Sign for her sentence yourself
      then:
        flag: ledger
        cards: [3C, 3S]
        marked: Summons
        reward: talent
        text: "It is perfectly legal. She did not think that anybody knew that, or would."
    - id: break
      label: Break her out
      then:
        battle:
          text: "The warders are contractors, and paid by the shot."
          won: {flag: ledger, reward: upgrade, text: "She finishes the column first. It is the same."}
    - id: again
      label: Ask for the new timetable, and go
      then: {delay: 6, text: "She taps it out on the pipes. At the end she wishes you luck."}

- id: ledger-audit
  sectors: [3]
  flag: ledger
  title: An auditor who cannot be bought
  text: >-
    The last honest auditor has been given an office on a comet. She reads your piece of the ledger, and asks for
    a glass of water. With this she can do one thing to the Receivers before they notice her.
  options:
    - id: clerk
      label: Let the clerk take her through it
      flag: clerk
      then:
        reward: talent
        also: upgrade
        delay: 4
        text: "They talk all night, like two people who have found someone else who speaks Cornish."
    - id: freeze
      label: Have her freeze the fleet's wages
      then: {delay: 12, reward: edit, text: "Four thousand bailiffs discover a principle."}
    - id: refund
      label: Have her work out the overpayment
      then: {credits: 4200, delay: -3, text: "With interest. The cheque is honoured by a machine, which is then dismissed."}
    - id: strike
      label: Have her strike out all that is against you
      then: {deck: cleansed, reward: rare, also: remove, text: "She uses a ruler."}

# Mr Pell, who lends money.
- id: easy-terms
  sectors: [1]
  unless: debtor
  weight: 4
  title: Easy terms
  text: >-
    Mr Pell of Pell's Friendly Loans has a launch with window boxes. He will lend to anyone. He has just turned
    down a widow who wants to start a pie shop, as she looked likely to pay it back.
  options:
    - id: borrow
      label: Borrow all that he will lend
      then:
        credits: 2800
        cards: [4D, 6H, 8S]
        marked: Debt
        flag: debtor
        text: "He says not to give it another thought. He will do that."
    - id: widow
      label: Lend to the widow yourself
      price: 600
      then: {food: 15, reward: item, flag: pie-shop, text: "Mrs Abara writes you in a notebook, under Partners."}
    - id: terms
      label: Read his terms aloud to the queue
      then: {credits: 500, experience: 2, text: "He pays you to stop at clause nine."}

- id: pell-calls
  sectors: [2]
  flag: debtor
  title: Mr Pell would like a word
  text: >-
    Mr Pell has your account, and has come a long way with a pot plant. He is not here about the money. He only
    wonders whether you would like to settle, or whether you have ever thought of owing a really serious amount.
  options:
    - id: settle
      label: Settle in full
      price: 1000
      then:
        deck: cleansed
        reward: mark
        also: mark
        flag: paid-up
        text: "He has to look up how to write a receipt. He seems shaken."
    - id: more
      label: Owe a really serious amount
      then: {reward: rare, credits: 900, cards: [5C, 7D, 9H], marked: Debt, flag: too-big, text: "He has the figure framed."}
    - id: plant
      label: Take the plant, and run
      then: {delay: -1, reward: item, credits: 600, text: "There is something buried in the pot. There is also a transmitter."}

- id: pie-shop
  sectors: [2]
  flag: pie-shop
  title: Abara's Pies (second branch)
  text: >-
    Mrs Abara has eleven vans, and a contract to feed the fleet. She has your share ready in a tin. Or you could
    leave it in the business: she has her eye on a loan company.
  options:
    - id: stay
      label: Leave it in the business
      then: {food: 20, hull: 8, flag: paid-up, text: "She has the ship patched, and tells you to call at Pell's when you are passing."}
    - id: pies
      label: Ask about the fleet's pies
      then: {delay: 9, text: "She says that it goes against the grain, and leaves the prawns out overnight."}
    - id: tin
      label: Take the tin
      then: {credits: 1900, food: 10, text: "It is still warm."}

- id: pell-sale
  sectors: [3]
  flag: paid-up
  title: Pell's is closing down
  text: >-
    Word got round that somebody had come out of an arrangement with money in hand, and there has been a run on
    Pell's. Mr Pell sits among forty years of forfeited pledges. He says that you may as well have first pick.
  options:
    - id: partner
      label: Take a partner's share, as Mrs Abara says
      flag: pie-shop
      then: {credits: 2500, reward: rare, text: "She has bought the building. She is keeping him on, to do the washing up."}
    - id: pick
      label: Take the pick of the pledges
      then: {reward: rare, also: mark, credits: 300, text: "Each has a label saying whose it was. You try not to read them."}
    - id: return
      label: Post them all back to their owners
      then:
        days: 3
        reward: talent
        flag: witnesses
        delay: 6
        text: "Nine thousand parcels. People come out to thank you, and stand in the fleet's way."
    - id: till
      label: Take what is in the till
      then: {credits: 3000, text: "He asks if you would like to borrow it instead, for old times' sake."}

- id: too-big
  sectors: [3]
  flag: too-big
  title: Too big to fail
  text: >-
    Your debt has been sliced, bundled and sold to every bank in the sector. If you are killed, so is the economy.
    Nine chairmen have come out in one launch to ask if there is anything that you need.
  options:
    - id: guns
      label: Say that you feel under-armed
      then: {reward: upgrade, also: upgrade, hull: 6, cards: [JC], marked: Debt, text: "They put it on your account."}
    - id: bailout
      label: Ask to be bailed out
      then: {deck: cleansed, credits: 2000, text: "It is explained that this is not the same as being let off, and you are let off."}
    - id: fleet
      label: Mention that you are being chased
      then: {delay: 14, credits: 500, text: "One of them owns the fleet's fuel. He had no idea."}

# Mr Lovage, who buys information.
- id: retainer
  sectors: [1]
  unless: informer
  weight: 4
  title: A small retainer
  text: >-
    A man named Lovage, in a raincoat, in space, says that the Receivers pay for little bits of news. Nothing that
    would hurt anyone: who waved at you, who sold you eggs. He has an envelope ready.
  options:
    - id: take
      label: Take the envelope
      then: {credits: 1700, cards: [4C], marked: Paperwork, flag: informer, text: "Your code name is Ship."}
    - id: follow
      label: Refuse, and follow him home
      then:
        days: 1
        reward: item
        also: card
        flag: letter-box
        text: "He leaves his reports in a hollow buoy, with a list of the other hollow buoys."
    - id: warn
      label: Warn everyone who sold you eggs
      then: {days: 1, flag: friends, food: 15, delay: 3, text: "By evening nobody in the district has ever seen a hen."}

- id: handler
  sectors: [2]
  flag: informer
  title: Mr Lovage has a present for you
  text: >-
    Your handler, Mr Lovage, is feeding ducks that he has brought with him. Head office wants names. He has been
    authorised to give you something rather good, and he would not know a made-up name if it bit him.
  options:
    - id: names
      label: Give him real names
      then:
        reward: rare
        deck: loses_highest
        flag: trusted
        text: "It is only a few. One of them had sent you a card, which you find that you cannot keep."
    - id: invent
      label: Invent a resistance movement
      roll: mnd
      target: 12
      then: {reward: edit, credits: 900, flag: phantom, text: "{name} gives it a leader, a fleet and a newsletter."}
      otherwise: {cards: [5D], marked: Paperwork, flag: phantom, text: "He believes every word, and will need it in writing, weekly."}
    - id: resign
      label: Resign
      then:
        deck: cleansed
        delay: 3
        text: "He loses your file, on purpose. He says that he has never had anybody to talk to before."

- id: letter-box
  sectors: [2]
  flag: letter-box
  title: Mr Lovage's hollow buoy
  text: >-
    Here is the next buoy on the list. Inside are Mr Lovage's wages, his sandwiches, and a report, not yet
    collected, that names everyone who has helped you. There is also a pencil.
  options:
    - id: rewrite
      label: Rewrite it, with a rebel fleet in it
      then:
        delay: 5
        reward: sharp pencil
        flag: phantom
        text: "You give it ninety ships and a leader called the Heron, and keep the pencil."
    - id: sign
      label: Sign it yourself, and take the credit
      then: {credits: 1800, flag: trusted, text: "Head office is impressed. Mr Lovage is moved to Stationery."}
    - id: burn
      label: Burn it, and eat the sandwiches
      then: {flag: witnesses, food: 6, reward: item, delay: 4, text: "Sixty people are not arrested, and somehow get to hear of it."}

- id: staff-award
  sectors: [3]
  flag: trusted
  title: Informant of the quarter
  text: >-
    There is a buffet. Nobody here has connected their best source with the ship that they are chasing, as those
    are different departments. You are asked to say a few words, and to choose from the prize table.
  options:
    - id: prize
      label: Thank everyone, and take the top prize
      then: {reward: rare, also: upgrade, cards: [6C], marked: Paperwork, text: "It is engraved with the number of arrests."}
    - id: confess
      label: Read out the names, and say sorry
      then:
        battle:
          ambush: enemy
          text: "Security has a plate in each hand."
          won:
            reward: talent
            credits: 1000
            flag: witnesses
            text: "It went out live. The people on the list are let go, and some of them forgive you."
    - id: office
      label: Slip upstairs during the raffle
      then: {flag: plans, credits: 1500, delay: 5, text: "You photograph the station's plans, and approve the whole fleet's leave."}

- id: phantom-fleet
  sectors: [3]
  flag: phantom
  title: The rebel fleet that you made up
  text: >-
    The Receivers have told everyone about the rebel fleet, so as to warn them off it, and people have been
    turning up to join. There are now sixty ships at the place that you invented. They ask for orders.
  options:
    - id: attack
      label: Send them against the fleet
      then: {delay: 13, reward: item, text: "They have no guns to speak of, but they match the description, and the fleet digs in."}
    - id: refit
      label: Have them give you the best of their gear
      then: {reward: upgrade, also: mark, hull: 12, text: "They had been told that you would say that. It is in the newsletter."}
    - id: truth
      label: Tell them the truth
      then: {flag: witnesses, reward: talent, escort: Militia Cutter, text: "There is a pause. Someone says that they are here now."}

# The union, and the ballot box.
- id: ballot-box
  sectors: [1]
  unless: union
  weight: 4
  title: The ballot box
  text: >-
    The Amalgamated Diggers have voted on a strike, and the box must get past the company's pickets to be counted.
    A company man on the other channel is offering a good price for second-hand boxes.
  options:
    - id: run
      label: Run it past the pickets
      roll: piloting
      target: 5
      then: {flag: union, reward: mark, experience: 1, text: "{name} is made an honorary digger, and given a card with a stamp on it."}
      otherwise:
        flag: union
        reward: mark
        hull: -6
        text: "The box arrives with a hole in it. The hole is counted as an abstention."
    - id: slow
      label: Go round, by the old workings
      then: {days: 2, flag: union, reward: card, hull: 6, text: "They count it in your galley, and weld things while they wait."}
    - id: sell
      label: Sell the box
      then:
        credits: 1200
        delay: -1
        flag: blackleg
        text: "It turns out that nobody voted. The company says that it will remember you."

- id: conference
  sectors: [2]
  flag: union
  title: Conference has a motion about you
  text: >-
    The unions are meeting in a hired hangar. Motion 41 is that all labour be withdrawn from the fleet until the
    receipt is heard. Motion 42 is to give you something now and go to lunch. You may speak for three minutes.
  options:
    - id: strike
      label: Speak for 41, and stay for the count
      then: {days: 2, reward: mark, also: card, flag: all-out, text: "It is carried, as amended, from a date to be fixed. They sing."}
    - id: fund
      label: Put your own money in the strike fund
      price: 800
      then:
        reward: upgrade
        flag: all-out
        text: "Nobody has ever done that. The fitters see to your ship during the standing ovation."
    - id: lunch
      label: Speak for 42
      then: {credits: 700, hull: 8, food: 10, text: "It is the shortest conference on record."}

- id: directorship
  sectors: [2]
  flag: blackleg
  title: A directorship, with lunch
  text: >-
    The company has remembered you. There is a seat on the board, with no duties. Outside the dining room window,
    very small, a digger is holding up a picture of a ballot box.
  options:
    - id: seat
      label: Take the seat
      then: {credits: 1900, cards: [KD], marked: Paperwork, flag: director, text: "They draw the curtain, on account of the glare."}
    - id: minutes
      label: Steal the minutes, and take them outside
      then:
        battle:
          text: "The company has its own police, who have not had lunch."
          won: {reward: talent, flag: all-out, text: "The digger reads them. She does not thank you, but she puts the picture down."}
    - id: lunch
      label: Just have the lunch
      then: {food: 15, reward: item, also: item, text: "You leave with your pockets full. It was a very long table."}

- id: everybody-out
  sectors: [3]
  flag: all-out
  title: Everybody out
  text: >-
    The date has been fixed. Nothing is moving in the whole sector: not a crane, not a tug, not a tea trolley.
    Eleven thousand skilled people are standing about with nothing to do, and the committee asks where you want
    them.
  options:
    - id: picket
      label: Across the fleet's way
      then: {delay: 15, text: "The fleet's own stokers will not cross it. The admiral is seen looking for the boiler."}
    - id: hobby
      label: On your ship, strictly as a hobby
      then:
        days: 2
        reward: upgrade
        also: upgrade
        ship: overhauled
        text: "It is not work if they enjoy it. There has been a ruling."
    - id: court
      label: Outside the court, with banners
      then:
        flag: witnesses
        reward: talent
        hull: 10
        text: "An old steward tells you how to talk to a judge, and where to stand if it turns nasty."

- id: other-business
  sectors: [3]
  flag: director
  title: Any other business
  text: >-
    The rest of the board has fled with the pension fund, and you are the only director at the annual meeting. You
    are quorate. The secretary waits, with her pen over the page.
  options:
    - id: bonus
      label: Vote yourself a bonus
      then: {credits: 4200, cards: [QD], marked: Paperwork, text: "Carried. She asks if you would like the silence minuted."}
    - id: yacht
      label: Requisition the chairman's yacht, for parts
      then: {reward: rare, also: item, hull: 6, text: "It has a gun for clay pigeons that could open a bank."}
    - id: diggers
      label: Give the company to the diggers
      then: {deck: cleansed, flag: union, reward: talent, text: "She has had the resolution typed for nineteen years."}

# The note that the ship hums.
- id: the-hum
  sectors: [1]
  weight: 4
  title: A note in the pipes
  text: >-
    Since the last jump the ship has been humming. It is a little under B flat, it is not coming from anything,
    and it is the sort of note that comes in the middle of something. People have begun to cry at breakfast.
  options:
    - id: tune
      label: Tune the ship to it
      then: {reward: suit, also: card, flag: hum, text: "Everything aboard now rattles in agreement."}
    - id: jar
      label: Chase it into a jam jar
      roll: repair
      then: {reward: item, hull: 5, flag: jar, text: "{name} gets the lid on. The jar is warm, and will not stand still."}
      otherwise: {ship: damaged, reward: item, flag: jar, text: "{name} gets it in the end, with most of the pipe."}
    - id: lag
      label: Lag the pipes until it stops
      then: {hull: 10, text: "It stops. For weeks you all keep listening for it."}

- id: one-short
  sectors: [2]
  flag: hum
  title: Forty voices, and one missing
  text: >-
    A choir of Listeners has been rehearsing the same chord for sixty years, with a gap in it. As your ship comes
    alongside, the gap closes. The conductor puts down her stick and asks what you are doing for the rest of your
    life.
  options:
    - id: rehearse
      label: Stay for three rehearsals
      then: {days: 3, reward: talent, flag: choir, text: "You are told that you are flat, and that they will follow you anywhere."}
    - id: teach
      label: Teach it to an alto, and press on
      then:
        reward: copy
        deck: loses_highest
        delay: 4
        flag: choir
        text: "She takes the top off your voice with it. They promise to sing it at the fleet."
    - id: record
      label: Record the chord, and sell it
      then: {credits: 1800, flag: jingle, text: "A man from the Receivers' telephone department takes all rights."}

- id: jar-buyers
  sectors: [2]
  flag: jar
  title: Two bidders for a jam jar
  text: >-
    Your jar has been heard of. A choir of Listeners has come with everything that they own, which is a hamper. A
    man from the Receivers' telephone department has come with a chequebook.
  options:
    - id: choir
      label: Give it to the choir
      then:
        food: 15
        reward: mark
        also: edit
        flag: choir
        text: "They take off the lid, and come in on the beat. You have to sit down."
    - id: cheque
      label: Take the cheque
      then: {credits: 1700, flag: jingle, text: "He shakes it next to his ear, and says that it will do."}

- id: first-performance
  sectors: [3]
  flag: choir
  title: The bulk clears its throat
  text: >-
    The choir has followed you here to sing the whole chord, once, at the edge of the bulk. They sing it. After a
    moment something very large and a long way off hums the next bar, and waits. Everyone looks at you.
  options:
    - id: high
      label: Answer it, going up
      then: {deck: raised, reward: talent, text: "Everything aboard is a little better than it was, and stays so."}
    - id: low
      label: Answer it, going down
      then: {deck: lowered, reward: talent, also: rare, text: "It seems to have been hoping for that. Something is left on the step."}
    - id: listen
      label: Say nothing, and listen
      then:
        deck: cleansed
        delay: 9
        hull: 15
        text: "It goes on for an hour. The fleet, which was in the bulk at the time, comes out next week in tears."

- id: on-hold
  sectors: [3]
  flag: jingle
  title: Your call is important to us
  text: >-
    The Receivers are using your note as their hold music. Nobody can bear to hang up. Two million callers and
    most of the fleet's captains are on the line, and the exchange has sent for you as the composer.
  options:
    - id: royalties
      label: Ask about royalties
      then: {credits: 3300, text: "It is a hundredth of a credit a minute."}
    - id: transfer
      label: Put the fleet through to Complaints
      then: {delay: 12, reward: edit, text: "They are told that they are moving up the queue."}
    - id: read
      label: Read the receipt to everyone on hold
      then: {flag: witnesses, reward: talent, also: item, text: "It is the first time that the number has ever given an answer."}

# Judge Ollery, and his wig.
- id: marooned-judge
  sectors: [1]
  weight: 4
  title: A judge on a rock
  text: >-
    Mr Justice Ollery once found against the Receivers, and has been on circuit ever since. The circuit is this
    rock. He is ninety-one, has tried everything on it, and would like either a lift or something for his wig.
  options:
    - id: lift
      label: Give him a lift, and your bunk
      rations: 6
      then: {reward: remove, also: rank, flag: judge, text: "He goes through your cards, and has one of them taken down."}
    - id: wig
      label: Buy the wig
      price: 300
      then: {reward: mark, delay: 3, flag: wig, text: "He says that it does most of the work. A patrol salutes it on the way out."}
    - id: opinion
      label: Ask his opinion of your case
      then: {experience: 2, delay: 4, text: "He grants a stay, on the back of a seed packet. You leave him summing up to a lichen."}

- id: last-assize
  sectors: [2]
  flag: judge
  title: Judge Ollery's last sitting
  text: >-
    The judge asked to be brought here, where he was born, and the doctor says that it was only just in time. He
    would like to hear one more case. There is nobody to try but you.
  options:
    - id: guilty
      label: Plead guilty to everything
      then:
        days: 1
        cards: [3H]
        marked: Summons
        reward: talent
        flag: pardon
        text: "It takes all day, and he has never enjoyed anything more. He pardons you, and does not wake."
    - id: receipt
      label: Have him try the receipt
      then:
        reward: mark
        delay: 4
        flag: precedent
        text: "He finds for the Marches in four words. You write them down, and the time."
    - id: sleep
      label: Adjourn, and sit with him
      then: {days: 2, reward: rare, text: "He talks about a dog. In the morning you find that he has left you his luggage."}

- id: any-judge
  sectors: [2]
  flag: wig
  title: "Wanted: a judge, any judge"
  text: >-
    A settlement has had a courthouse for thirty years and nobody to sit in it. They have seen the wig. First on
    the list is a farmer who paid the Receivers twice. In the drawer is a pad of blank pardons.
  options:
    - id: sit
      label: Hear the whole list, properly
      then: {days: 3, reward: talent, flag: precedent, text: "You find that a thing paid for is paid for. It is thought very bold."}
    - id: pad
      label: Pardon yourself, and rise for lunch
      then: {deck: cleansed, reward: item, flag: pardon, text: "You find that you have shown real remorse."}
    - id: fines
      label: Fine everybody
      then: {credits: 1600, text: "They are delighted. It is just how they had imagined it."}

- id: amnesty
  sectors: [3]
  flag: pardon
  title: Everything taken into consideration
  text: >-
    A registrar examines your pardon and turns pale. The date has been left blank. Until she can get it to the
    stamping room, which is a ten-minute walk, nothing that you do is a crime. She sets off, not very fast.
  options:
    - id: pound
      label: Help yourself from the Receivers' pound
      then: {reward: rare, also: item, credits: 400, text: "The attendant holds the gate."}
    - id: bank
      label: Rob the bank
      then: {credits: 4000, hull: -6, text: "You are in the vault when she gets there, and have to leave through the wall."}
    - id: files
      label: Set fire to your file, and the fleet's orders
      then: {deck: cleansed, delay: 11, reward: remove, text: "She stops on the way to do up her shoe."}

- id: cited
  sectors: [3]
  flag: precedent
  title: You have been cited
  text: >-
    That ruling has got into the law reports. Every debtor in the sector is quoting it, and the Receivers have
    sent an armed appeal to seize the original. Three hundred law students have chained themselves to it.
  options:
    - id: defend
      label: Stand with the students
      then:
        battle:
          allies: [Militia Cutter]
          text: "The appeal is on a point of firepower."
          won: {reward: talent, also: upgrade, flag: witnesses, text: "The appeal is dismissed, in several directions."}
    - id: lecture
      label: Give a lecture, while it lasts
      then: {reward: talent, also: edit, text: "The questions are so good that you learn a great deal."}
    - id: copies
      label: Have them each lodge a copy
      then: {delay: 10, credits: 1000, text: "Every one must be appealed separately. They have a whip-round for your costs."}

# The egg.
- id: the-egg
  sectors: [1]
  weight: 4
  title: An egg
  text: >-
    A grazer's egg the size of a garden shed has been put out with the rubbish from a repossessed zoo. It is
    getting cold. A showman is on his way with cash, and your drive casing is just the right temperature.
  options:
    - id: warm
      label: Strap it to the drive
      then: {hull: -3, reward: card, also: mark, flag: egg, text: "It knocks when you jump. Somebody starts knocking back."}
    - id: sell
      label: Wait for the showman
      then: {credits: 1300, flag: circus, text: "He says that it will want for nothing, and asks if they can be taught to count."}

- id: hatching
  sectors: [2]
  flag: egg
  title: A warm cloud, good for hatching
  text: >-
    It hatches in the cloud tops at dawn, forty feet long and damp, and decides that the ship is its mother. A
    wild herd is passing, a long way down. It has not noticed them. It is trying to eat your worst card.
  options:
    - id: keep
      label: Let it follow you
      rations: 10
      then: {deck: loses_lowest, reward: remove, hull: 6, flag: calf, text: "It eats rubbish, licks the hull, and is named Dennis."}
    - id: herd
      label: Lead it down to the herd, and slip away
      then:
        days: 1
        fuel: 2
        reward: mark
        also: item
        flag: herd
        text: "You switch off all the lights. It calls for a while, and then one of the others answers."

- id: circus
  sectors: [2]
  flag: circus
  title: The Amazing Counting Grazer
  text: >-
    It hatched. It lives in a tank a little shorter than it is, and picks cards out of a pack twice nightly. When
    your ship comes in it stops in the middle of the act, and presses itself against the glass.
  options:
    - id: buy
      label: Buy it back
      price: 1000
      then:
        reward: copy
        also: Wild
        cards: [AD]
        flag: calf
        text: "It follows you out, and shows you how the trick is done. It answers to Dennis."
    - id: glass
      label: Break the tank, over a gas giant
      then:
        battle:
          ambush: enemy
          text: "The showman has friends in low orbits."
          won: {reward: mark, credits: 600, flag: herd, text: "It falls for a mile, and then finds out what its sides are for."}
    - id: cut
      label: Ask for a cut of the gate
      then: {credits: 1400, text: "It gets the next three cards wrong."}

- id: dennis
  sectors: [3]
  flag: calf
  title: Dennis has found something
  text: >-
    Dennis is now a quarter of a mile long and cannot come to court. He has gone on ahead, and is waiting at a gas
    giant with the air of someone who has brought you a present. It is a Receivers' cruiser.
  options:
    - id: parts
      label: Say good boy, and go through it for parts
      then: {reward: rare, also: upgrade, hull: -6, text: "He wags. It takes off the aerial."}
    - id: ransom
      label: Make him drop it, for a consideration
      then: {credits: 3200, text: "The captain pays from his own pocket, on condition that it is not written down."}
    - id: fetch
      label: Point at the fleet, and say fetch
      then: {delay: 13, reward: remove, text: "He eats one last card from your hand, and goes. You hear of him for years."}

- id: migration
  sectors: [3]
  flag: herd
  title: Four hundred miles of relatives
  text: >-
    The herd is on the move between the stars, which nobody knew that they did. A young one peels off and hangs
    beside the ship, exactly where the egg used to be. The old ones slow down, and seem to be offering something.
  options:
    - id: ride
      label: Ride in the middle of the herd
      then: {delay: 11, hull: 15, text: "They know a way that is not on the chart. It leans on you the whole time."}
    - id: graveyard
      label: Follow them to where they spit things out
      then: {days: 2, reward: rare, also: upgrade, text: "Ten thousand years of swallowed ships, sorted by flavour."}
    - id: watch
      label: Watch how they turn
      then: {reward: talent, also: mark, text: "It is so simple. At the end it knocks on the hull, twice, and goes."}

# Madame Sixpence, who plays for cards.
- id: sixpence
  sectors: [1]
  weight: 4
  title: Madame Sixpence
  text: >-
    An old woman in a gondola looks through your cards without asking, and says that she has seen better in a
    cracker. She takes pupils. There are two schools, she says: having fewer cards, and having more of the same
    one.
  options:
    - id: fewer
      label: Fewer. She may keep your best, as her fee
      then:
        deck: loses_highest
        reward: remove
        also: mark
        flag: school-few
        text: "'You were leaning on it,' she says, and puts it in her hat."
    - id: same
      label: More of the same
      price: 300
      then: {reward: rank, also: copy, flag: school-same, text: "'Once is luck. Four times is a policy.'"}
    - id: play
      label: Offer to play her instead
      roll: luck
      target: 50
      then: {credits: 1800, text: "She lets you win, to see what you do with your face."}
      otherwise: {credits: -300, reward: card, text: "She gives you one card back, for the bus."}

- id: sixpence-few
  sectors: [2]
  flag: school-few
  title: Madame Sixpence, with scissors
  text: >-
    She has set up on an upturned landing craft, with your card still in her hat. She weighs the pack in her hand
    and says that it is still mostly packing. Then she coughs for rather a long time.
  options:
    - id: cut
      label: Let her cut
      then:
        deck: loses_lowest
        reward: remove
        also: mark
        flag: last-hand
        text: "She does it without looking. It is like having a tooth out, and being able to fly."
    - id: doctor
      label: Put the cards away, and fetch a doctor
      then:
        days: 2
        reward: talent
        flag: sixpence-mended
        text: "She is furious. She tells you things in the waiting room, to pass the time."
    - id: hat
      label: Ask for your card back, and call it quits
      then: {cards: [AS], credits: 900, text: "It is a better one than you gave her. She refunds the fee, which is meant to hurt."}

- id: sixpence-same
  sectors: [2]
  flag: school-same
  title: Madame Sixpence needs a partner
  text: >-
    She is in a game with three arms dealers, and has so far been dealt the same queen five times. They are
    starting to think about it. She signals that you should either sit in or bring the ship round.
  options:
    - id: sit
      label: Sit in, and hold the spare queens
      then:
        cards: [QH, QH, QS]
        credits: 900
        flag: last-hand
        text: "You leave with them in your boot. She coughs all the way down the stairs."
    - id: ship
      label: Bring the ship round
      then:
        battle:
          text: "The dealers have brought samples."
          won:
            reward: copy
            also: copy
            credits: 600
            flag: sixpence-mended
            text: "She has not had such fun in years. It has quite cleared her chest."
    - id: tell
      label: Count the queens out loud
      then: {reward: upgrade, text: "The dealers are grateful. She looks at you as if you were a four."}

- id: sixpence-last
  sectors: [3]
  flag: last-hand
  title: Madame Sixpence's last hand
  text: >-
    The gondola is tied up outside a nursing home. She has dealt two hands on the counterpane, and staked
    everything that she owns. She can no longer see the cards, and is holding hers the wrong way round.
  options:
    - id: win
      label: Play properly, and win
      then: {reward: rare, also: copy, credits: 400, text: "'Good,' she says. 'I should have haunted you.'"}
    - id: lose
      label: Lose, so that she cannot tell
      roll: mnd
      target: 13
      then:
        reward: talent
        also: mark
        cards: [AS, AH]
        text: "She dies undefeated. Under the pillow is a note: 'Nicely done. Now try this.'"
      otherwise: {reward: mark, also: mark, cards: [AS], text: "She can tell. She leaves you the hat anyway."}
    - id: pack
      label: Ask her to go through your pack once more
      then:
        deck: cleansed
        reward: edit
        also: mark
        credits: 1200
        text: "She does it by touch. 'That's a deck,' she says, and tips you."

- id: sixpence-bank
  sectors: [3]
  flag: sixpence-mended
  title: Madame Sixpence breaks the bank
  text: >-
    She is in rude health and has been barred from everywhere but the Receivers' staff club. She has won the
    chairs. She can carry out only so much, and asks what her pupil would like her to play for next.
  options:
    - id: wages
      label: The fleet's wages
      then: {credits: 2000, delay: 6, text: "The paymaster had a very good hand. She had dealt it to him herself."}
    - id: case
      label: The club's own pack, from the glass case
      then:
        cards: [AS, AD, KS]
        reward: mark
        also: mark
        credits: 600
        text: "It has never been played with. You can hear it breathing."
    - id: gun
      label: The thing over the mantelpiece
      then: {reward: rare, also: edit, credits: 300, text: "She wins the mantelpiece too, but lets them keep it."}

# Captain Fanshawe, who has a receipt too.
- id: fanshawe
  sectors: [1]
  weight: 4
  title: The other receipt
  text: >-
    Captain Fanshawe has a white ship, a fine jaw and the receipt, which he is taking to Assize. He lets you hold
    it. He paid a man a great deal for it, and PAID is spelt with a Y. He is so happy.
  options:
    - id: tell
      label: Tell him
      then:
        reward: card
        also: item
        flag: fanshawe-told
        text: "He thanks you. He gives you a few things that he will not be needing, and flies off quite slowly."
    - id: decoy
      label: Wish him luck, on the open channel
      then: {delay: 6, flag: fanshawe-decoy, text: "Half the fleet turns to follow him. He waggles his wings."}

- id: fanshawe-bar
  sectors: [2]
  flag: fanshawe-told
  title: Captain Fanshawe is selling up
  text: >-
    The white ship is on a forecourt with a price on the windscreen. Fanshawe is in the hut, in a cardigan. He
    says that he had only ever wanted to be some use, and that you can have any part of it at cost.
  options:
    - id: buy
      label: Buy the best part
      price: 600
      then:
        reward: rare
        flag: fanshawe-gone
        text: "He wraps it himself. Afterwards he stands looking at the rest, and then at the sky."
    - id: need
      label: Tell him that you need him
      then:
        days: 2
        reward: Captain
        experience: 2
        delay: 5
        flag: fanshawe-back
        text: "It takes two days, and is not true until about halfway through."

- id: fanshawe-stand
  sectors: [2]
  flag: fanshawe-decoy
  title: Fanshawe, surrounded
  text: >-
    They have caught up with him. He is reading them his receipt over the radio, with one engine out. He sees you
    and signals, in clear, that you are to save yourself, as he has the only thing that matters.
  options:
    - id: rescue
      label: Go in after him
      then:
        battle:
          ambush: enemy
          text: "They are all facing the other way, listening."
          won: {reward: talent, flag: fanshawe-back, text: "He has known since the first sector. He can spell."}
    - id: tow
      label: Dash in, and tow him out
      roll: piloting
      target: 6
      then: {reward: upgrade, credits: 400, flag: fanshawe-back, text: "{name} hooks him in mid-sentence. He finishes it."}
      otherwise: {hull: -8, flag: fanshawe-back, text: "You both come out on fire. He says that it was splendid."}
    - id: go
      label: Save yourself
      then: {delay: 8, flag: fanshawe-gone, text: "He gets as far as the fourth schedule."}

- id: fanshawe-rides
  sectors: [3]
  flag: fanshawe-back
  title: Fanshawe rides again
  text: >-
    He has had the ship repainted to look like yours, dents and all. He has been practising your walk. He says
    that he knows exactly what he is for now, and asks only where you would like it done.
  options:
    - id: away
      label: As far from here as possible
      then: {delay: 15, text: "He is sighted in four systems, and arrested in two. He has never been so well."}
    - id: wing
      label: On your wing, where you can see him
      then:
        escort: Militia Cutter
        reward: talent
        text: "He sends his own ship off empty and borrows a cutter. He turns out to be extremely good."
    - id: swap
      label: Ask for his ship's insides instead
      then: {reward: upgrade, also: mark, hull: 10, text: "He says that of course, that is more sensible. He helps you carry them."}

- id: fanshawe-statue
  sectors: [3]
  flag: fanshawe-gone
  title: A statue of the wrong man
  text: >-
    Fanshawe flew at the whole fleet in the end, and they have put up a statue: THE MAN WHO CARRIED THE RECEIPT.
    People have been leaving money and spare parts. His mother is here, and asks if you knew him.
  options:
    - id: true
      label: Say that his was the real one
      then:
        reward: talent
        flag: witnesses
        cards: [KH]
        marked: Lucky
        text: "She gives you his notebook, and his lucky card. The crowd will be coming to court."
    - id: fund
      label: Say that he wanted you to have the money
      then: {credits: 3800, cards: [2H], marked: Debt, text: "He would have, too. That is what is the matter with it."}
    - id: parts
      label: Say nothing, and come back after dark
      then:
        days: 1
        reward: rare
        also: upgrade
        deck: loses_highest
        text: "You leave your best card on the plinth. It is not enough, but it is dark."

# The partwork.
- id: partwork
  sectors: [1]
  weight: 4
  title: Build your own dreadnought
  text: >-
    A newsagent's barge has issue one of Build Your Own Dreadnought, at a special low price, with a free bolt. It
    builds week by week into a weapon that you will treasure. There are said to be three issues, or nine hundred.
  options:
    - id: subscribe
      label: Subscribe
      price: 200
      then:
        reward: item
        also: mark
        cards: [6D]
        marked: Paperwork
        flag: subscriber
        text: "It is a very good bolt. The direct debit is written on something that will not tear."
    - id: returns
      label: Go through the returns for free gifts
      then:
        days: 1
        reward: item
        hull: 8
        flag: bodger
        text: "You get ninety bolts and a corner of the plan. It seems clear enough what goes where."
    - id: paper
      label: Just a paper, and the shipping forecast
      then: {delay: 4, text: "The fleet's movements are on page six, beside the crossword."}

- id: issue-two
  sectors: [2]
  flag: subscriber
  title: Issue two, with free breech
  text: >-
    Issue two has been left for you on a buoy. It comes with the whole middle of a gun, and a slip saying that the
    price has gone up. The middle would fit your own ship as it stands, if you did not mind never finishing.
  options:
    - id: pay
      label: Pay, and keep it in the binder
      price: 400
      then: {reward: card, also: mark, flag: full-set, text: "You resist taking it out of the wrapper. There is a collector's card."}
    - id: fit
      label: Fit it now, and cancel
      then:
        reward: upgrade
        cards: [3S]
        marked: Summons
        flag: lapsed
        text: "You write to say that you are cancelling. The reply is from a solicitor."

- id: bodger
  sectors: [2]
  flag: bodger
  title: A man who has all the even numbers
  text: >-
    He has been collecting for thirty years and has everything but the bolts, which came with issue one and were
    never reprinted. He has seen your hull. He is trying to keep his voice steady.
  options:
    - id: pool
      label: Pull out the bolts, and go halves
      then:
        hull: -6
        reward: mark
        also: edit
        flag: full-set
        text: "He will meet you at the publisher's. He has to go and lie down first."
    - id: trade
      label: Trade them for his subscription and spares
      then: {hull: -6, reward: upgrade, flag: lapsed, text: "He signs it over very quickly. It is some way in arrears."}
    - id: sell
      label: Name a price
      then: {hull: -6, credits: 2000, text: "He would have gone to three."}

- id: final-issue
  sectors: [3]
  flag: full-set
  title: The final issue
  text: >-
    Nobody has ever reached the last issue, and the publishers have not designed it. The editor comes down in
    person. She says that you can have what there is in the prop room, or they can settle out of court.
  options:
    - id: build
      label: Make them finish it, however long it takes
      then:
        days: 4
        reward: rare
        also: upgrade
        hull: 10
        text: "It is one-twelfth scale, as it said in the small print, and still the best thing aboard."
    - id: props
      label: Take the one from the cover photograph
      then: {reward: rare, also: item, credits: 300, text: "Only the front is painted, but that is the end that matters."}
    - id: settle
      label: Settle, and cancel the direct debit
      then: {credits: 2500, deck: cleansed, text: "You may keep the binder."}

- id: retentions
  sectors: [3]
  flag: lapsed
  title: We are sorry to see you go
  text: >-
    The Customer Retention Department has three warships. It would like to understand why you are leaving, and is
    authorised to make you a very special offer, or to open fire.
  options:
    - id: leave
      label: Insist on cancelling
      then:
        battle:
          text: "This fight may be recorded for training purposes."
          won: {reward: rare, credits: 1800, deck: cleansed, text: "You are the first. There is a short survey."}
    - id: offer
      label: Take the very special offer
      then:
        reward: rare
        also: upgrade
        cards: [5D, 7C]
        marked: Paperwork
        text: "It is for life, and then passes to your children."
    - id: friend
      label: "Recommend a friend: the admiral"
      then: {delay: 10, reward: item, also: mark, text: "They set off at once. You get a free gift for the introduction."}

# Events of Chancery.
- id: barrister
  places: [Chancery]
  title: Counsel's opinion
  text: >-
    A barrister in a very fast yacht has heard about your case and thinks it hopeless, which is her speciality.
    She could get an injunction against the fleet. It would not stand, but they would have to read it.
  options:
    - id: clerk
      label: Have the junior clerk swear to the ledger
      flag: clerk
      then: {delay: 8, reward: talent, text: "Counsel takes off her glasses. She will do it for nothing, and coach you too."}
    - id: retain
      label: Retain her
      price: 700
      then: {delay: 7, reward: injunction, text: "It runs to nine hundred pages, and the operative clause is in a footnote."}
    - id: draft
      label: Draft one yourselves
      roll: mnd
      target: 15
      then: {delay: 10, text: "{name} puts 'heretofore' in twice. It is granted."}
      otherwise: {delay: -2, text: "It asks for your address, and {name} fills that in."}
    - id: decline
      label: Ask her to look over your papers instead
      then: {credits: -200, reward: remove, also: remove, text: "She strikes out two, and bills you for the ink."}

- id: policy
  places: [Chancery]
  title: Cover
  text: >-
    An Underwriter points out, without prejudice, that his firm would be glad to insure you as well. It likes to
    be on both sides of a thing. The policy comes with a free gift.
  options:
    - id: buy
      label: Take out the policy
      price: 2000
      then: {reward: rare, hull: 14, text: "They mend the hull at once, to protect their position. The gift is rather good."}
    - id: sell
      label: Sell him a policy on your own death
      then:
        credits: 2200
        text: "He pays in cash, and makes a short call."
        battle: {ships: [Adjuster, Rider, Actuary], won: {}}
    - id: no
      label: Say that you will think about it
      then: {reward: item, also: card, text: "He leaves some samples, and a calendar. It stops next month."}

- id: archive
  places: [Chancery]
  title: The archive
  text: >-
    This moon is where the Receivers keep the records that they do not have. One night watchman looks after eleven
    miles of shelves, and nobody has ever asked him for anything.
  options:
    - id: ask
      label: Ask him for the Marches' file
      roll: mnd
      target: 15
      then: {flag: witnesses, reward: edit, text: "He goes straight to it, and sends a copy to every militia in the Marches."}
      otherwise: {days: 2, text: "He is so pleased to have company that it is two days before you get away."}
    - id: plans
      label: Slip in and look under Stations
      roll: sensors
      target: 20
      then: {flag: plans, text: "{name} finds the plans of the Final Notice. It was built by the lowest bidder."}
      otherwise:
        text: "The shelves are alarmed."
        battle: {won: {flag: plans, reward: any}}
    - id: ledger
      label: Go along the shelves until you find it
      then: {days: 3, flag: ledger, reward: card, text: "The ledger is in the ninth mile, holding up a shelf."}
    - id: leave
      label: Help him with his crossword
      then: {reward: remove, delay: 2, text: "Seven across is ESTOPPEL. He offers to lose something for you."}

- id: settlement
  places: [Chancery]
  title: Without prejudice
  text: >-
    A pleasant man from the Receivers offers a large sum, no strings, merely to stop for a few days and think
    things over. His launch is unarmed. He has brought cake.
  options:
    - id: pump
      label: Get him talking about the station
      roll: mnd
      target: 13
      then: {flag: plans, food: 3, delay: 4, text: "He is on the maintenance committee, and has been longing to tell someone."}
      otherwise: {days: 1, food: 3, text: "He is better at this than {name}. It is suddenly tomorrow."}
    - id: take
      label: Take the money, and think slowly
      then: {credits: 2800, days: 6, text: "You think it over, and decide to go on. He says that they usually do."}
    - id: cake
      label: Take the cake
      then: {food: 3, reward: item, text: "It is seed cake, with a file in it. These people will stop at nothing."}

- id: pensioner
  places: [Chancery]
  title: A shareholder
  text: >-
    A retired teacher hails you from a caravan. Her pension is invested in the Receivers, and she has just worked
    out what in. She would like to know what she can do.
  options:
    - id: meeting
      label: Have her call an extraordinary meeting
      then: {delay: 6, text: "It takes one shareholder and a stamp. Every captain in the fleet must attend."}
    - id: sell
      label: Tell her to sell, today
      then: {credits: 1200, text: "She does, and sends you the commission. She says that you had better win."}
    - id: lesson
      label: Ask what she taught
      roll: luck
      target: 60
      then: {reward: talent, text: "Ballistics."}
      otherwise: {experience: 1, text: "Recorder."}

- id: the-queue
  places: [Chancery]
  title: The queue
  text: >-
    The queue for the Enquiries window is eleven years long, and has a school. The man at the front has forgotten
    his question. He will sell his place, but is frightened of what comes after.
  options:
    - id: buy
      label: Buy his place, and ask for a pardon
      price: 700
      then:
        flag: pardon
        deck: cleansed
        reward: edit
        text: "The clerk says yes, of course, and why did nobody ask before? The man goes to the back."
    - id: job
      label: Offer him a berth, and something to do
      then: {crew: joins, cards: [6H], marked: Paperwork, reward: mark, text: "{name} stands behind you for the first few days."}
    - id: fleet
      label: Tell the queue that the fleet is pushing in
      then: {delay: 6, hull: -2, text: "You have never seen anything like it, and are hit by a flask."}

- id: jarndyce
  places: [Chancery]
  title: The oldest case
  text: >-
    A suit over a will has run so long that the estate is down to one crate, and the heirs to two old ladies, who
    share a flat. Either would win if somebody swore to a signature. They cannot think what they would do on
    Mondays.
  options:
    - id: swear
      label: Swear to it, for the crate
      then:
        reward: rare
        cards: [3D, 3S]
        marked: Summons
        text: "It is over in a minute. They stand on the steps, holding each other's coats."
    - id: claim
      label: Put in a claim of your own, to keep it going
      then: {days: 1, reward: mark, also: card, text: "That should be good for thirty years. They ask you to tea, as the enemy."}
    - id: join
      label: Name the admiral as a long-lost nephew
      then: {delay: 5, text: "He is required to attend on Mondays."}

- id: stamp-office
  places: [Chancery]
  title: The stamp
  text: >-
    The man who works the great stamp at the Registry retires tonight. In forty years he has only ever been
    allowed to use REFUSED. He has the others in a drawer, still in their tissue paper, and ink for one go.
  options:
    - id: approved
      label: APPROVED, on your cards
      then: {reward: mark, also: mark, text: "He does it twice, on the bounce, and has to take off his glasses."}
    - id: void
      label: VOID, on everything against you
      needs: bad_card
      then: {deck: cleansed, flag: pardon, text: "It makes a lovely noise."}
    - id: return
      label: RETURN TO SENDER, on the fleet's orders
      then: {delay: 6, text: "He posts them on his way to the party."}

# Events of The Tied Estates.
- id: company-store
  places: [The Tied Estates]
  title: The company store
  text: >-
    The store sells everything, at a little more than anyone earns. The manager says that cash is rather frowned
    on, and that you would be surprised what he can do for a customer with an account.
  options:
    - id: account
      label: Open an account
      then:
        reward: upgrade
        also: item
        cards: [4S, 6D]
        marked: Debt
        flag: debtor
        text: "You are given a number. It was somebody's grandfather's, and has his boots on it still."
    - id: slate
      label: Pay off the longest slate in the shop
      price: 700
      then:
        flag: union
        reward: mark
        also: mark
        text: "It goes back four generations. The family brings you things all afternoon, and cannot be stopped."
    - id: scrip
      label: Change money for the miners, honestly
      then: {days: 1, credits: 900, text: "Even at a fair rate you cannot help making a profit."}

- id: canary
  places: [The Tied Estates]
  title: The canary
  text: >-
    The canary at Number Nine pit has fallen off its perch. The company's vet has certified that it is resting.
    The night shift is due down in an hour, and is standing at the gate, not quite going in.
  options:
    - id: scan
      label: Take a reading, and publish it
      roll: sensors
      target: 13
      then: {flag: union, reward: mark, delay: 3, text: "{name} reads it out. Nobody goes down, or refuels anything for the fleet."}
      otherwise: {flag: union, cards: [3S], marked: Summons, text: "It is gas. It is also, the company says, trespass."}
    - id: vent
      label: Blow the gas out with your engines
      then:
        hull: -6
        fuel: 2
        credits: 1200
        text: "It goes up like a birthday. The company pays for the shift saved, and the canary comes round."
    - id: canary
      label: Sell the company a clockwork canary
      then:
        credits: 1400
        cards: [2D]
        marked: Debt
        text: "It sings in all conditions. You do not follow the local news after that."

- id: pit-ponies
  places: [The Tied Estates]
  title: The last pit robot
  text: >-
    It has hauled ore for sixty years and never been above ground. It is to be scrapped on Friday. The men have
    clubbed together to show it the stars first, and are short of a ship.
  options:
    - id: keep
      label: Buy it, and keep going
      price: 300
      then: {crew: robot, reward: card, text: "{name} looks out for a long time, and asks who is holding up the roof."}
    - id: scrap
      label: Offer a better price for the parts
      price: 600
      then: {reward: upgrade, text: "They are beautifully worn in. Nobody comes to see you off."}
    - id: trip
      label: Once round the moon, and back by Friday
      then: {days: 2, flag: union, reward: mark, also: item, text: "It says that they are very like coal. The men give you its lamp."}

- id: time-and-motion
  places: [The Tied Estates]
  title: Time and motion
  text: >-
    A woman with a stopwatch has finished making the mine efficient, and there is nobody left in it. She has been
    timing your crew through the window, and could not help noticing some things.
  options:
    - id: cut
      label: Let her make cuts
      then: {deck: loses_lowest, reward: remove, food: -6, credits: 400, text: "Two cards and elevenses."}
    - id: standard
      label: Let her standardise
      then:
        reward: rank
        also: Overtime
        cards: [5S]
        marked: Paperwork
        credits: 500
        text: "Everything is now much more like everything else. There is a sheet to fill in when it is."
    - id: fleet
      label: Give her the admiral's address
      then: {delay: 5, text: "The fleet is reorganised into a faster one, which takes five days."}

- id: air-meter
  places: [The Tied Estates]
  title: The meter
  text: >-
    The air in Harmony Villas is on a meter, and the whole street has run out of coins. They are taking it in
    turns to lie down. The meter is on the outside of the dome, about as big as a biscuit tin.
  options:
    - id: shoot
      label: Shoot the meter
      roll: dex
      target: 16
      then: {flag: union, credits: 1500, text: "{name} hits the lock. The air stays on, and eleven years of coins drift your way."}
      otherwise:
        flag: union
        cards: [3H]
        marked: Summons
        text: "{name} gets it with the third shot. The second got the rent office."
    - id: coins
      label: Put in all your change
      price: 400
      then:
        flag: friends
        reward: card
        also: mark
        text: "It is good until spring. Someone who can stand brings out the family's best cards."
    - id: report
      label: Report the meter as running slow
      then: {credits: 800, flag: informer, text: "The company thanks you, and passes your name to a friend."}

- id: brass-band
  places: [The Tied Estates]
  title: The colliery band
  text: >-
    The pit has shut, but the band has reached the sector final and has no way of getting there. There are
    twenty-eight of them. The company has repossessed the instruments, and keeps them in a shed with one guard.
  options:
    - id: shed
      label: Get the instruments back
      then:
        battle:
          text: "The guard has friends, and no ear for music."
          won:
            reward: suit
            also: mark
            flag: union
            credits: 600
            text: "They come second, and tell everyone that it was you who won."
    - id: pipes
      label: Let them make new ones out of your pipes
      then: {hull: -6, reward: suit, also: mark, credits: 400, text: "The euphonium was your shower. They split the prize with you."}
    - id: hum
      label: Take them as they are, to hum it
      then:
        days: 2
        flag: choir
        reward: card
        credits: 500
        text: "They are disqualified. A Listener in the audience has to be helped out, and asks for your address."

- id: model-village
  places: [The Tied Estates]
  title: The model village
  text: >-
    The founder built his workers a perfect village, with no pub. He is a hundred and six, and still goes round at
    nine to see that they are in bed. He disapproves of cards, and will pay you to give some up.
  options:
    - id: pledge
      label: Give up your best card, and sign the pledge
      then: {deck: loses_highest, credits: 1700, text: "He burns it on the green. The village watches it go with real longing."}
    - id: low
      label: Give up a little one, and look sorry
      then: {deck: loses_lowest, credits: 400, text: "He says that it is a start."}
    - id: den
      label: Open the hold as a den, after nine
      roll: luck
      target: 65
      then: {credits: 1000, reward: mark, also: card, text: "They have been playing in the dark for sixty years, and are terrifying."}
      otherwise: {days: 2, reward: card, text: "He comes round at ten as well. The sermon is in two parts."}

- id: spoil-heap
  places: [The Tied Estates]
  title: The spoil heap
  text: >-
    The company has piled its waste into a small moon, which is now sliding towards the school. The company's
    position is that it is a natural feature. There is a good deal of ore still in it.
  options:
    - id: beam
      label: Tow it off with the beam
      needs: beam
      then: {credits: 1000, flag: union, reward: item, text: "You leave it over the manager's house, as a natural feature."}
    - id: push
      label: Put your nose against it, and push
      then:
        hull: -5
        cards: [2H]
        marked: Dent
        reward: talent
        text: "It takes all night. The headmistress, who taught half the militia, takes you aside."
    - id: sift
      label: Move the school, and sift the heap
      then: {days: 3, credits: 1600, text: "The children think that it is the best week of their lives."}

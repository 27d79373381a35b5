# Events of The Offshore.
- id: brass-plate
  places: [The Offshore]
  title: Registered office
  text: >-
    Ninety thousand companies have their head office in this shed. The caretaker polishes the plates. For a small
    fee your ship can be one too, and its liabilities can belong to a different one.
  options:
    - id: shell
      label: Move your liabilities next door
      needs: bad_card
      price: 300
      then: {deck: cleansed, reward: card, text: "They now belong to a firm in the umbrella stand."}
    - id: nominee
      label: Be a director of a few, for a fee
      then: {credits: 2400, cards: [5H, 8C], marked: Paperwork, text: "You sign for an hour. You may be a shipping line."}
    - id: plate
      label: Unscrew the Receivers' plate
      then: {delay: 6, text: "Until it is found, the fleet does not belong to anyone, and cannot buy milk."}

- id: roulette
  places: [The Offshore]
  title: The big wheel
  text: >-
    The casino is a space station, and the space station is the wheel. Guests are the ball. You are fired round
    the rim, and the house pays on where you come to rest, less breakages.
  options:
    - id: steer
      label: Go round, and steer a little
      roll: piloting
      target: 6
      then: {credits: 2600, hull: -3, text: "{name} drops into seventeen as if by accident."}
      otherwise: {hull: -8, credits: 400, text: "Zero. You are given a voucher."}
    - id: card
      label: Stake a marked card on red
      needs: marked_card
      roll: luck
      target: 50
      then: {reward: rare, also: copy, text: "Red. The croupier pushes it all across with a tug."}
      otherwise: {deck: loses_marked, text: "Black. It is taken away with a little rake."}
    - id: floor
      label: Look under the tables
      then: {reward: card, credits: 400, text: "People here do not bend down for less than a thousand."}

- id: tax-exile
  places: [The Offshore]
  title: The exile
  text: >-
    The ninth richest man alive cannot be in any one system for more than a day, for tax reasons. He has not had a
    conversation to the end since he was forty. He asks, already looking at his watch, how you are.
  options:
    - id: along
      label: Fly alongside, and tell him
      then:
        days: 3
        reward: rare
        text: "It takes three systems. He says that he had a ship like yours once, and has something sent over."
    - id: hold
      label: Keep him talking past midnight
      roll: mnd
      target: 15
      then: {credits: 2600, text: "The Revenue pays ten per cent of the first second. He looks, if anything, relieved."}
      otherwise: {delay: -2, text: "His people move you on, and tell the fleet where to."}
    - id: fine
      label: Say 'Fine, thanks'
      then: {credits: 800, text: "He says that it has meant a lot, and tips you."}

- id: freeport
  places: [The Offshore]
  title: In transit
  text: >-
    The finest things ever made are kept here in crates, in the dark, legally on their way somewhere. The night
    porter has never seen any of them. He says that nobody checks the crates so long as the weight is right.
  options:
    - id: part
      label: Swap a part of the same weight
      needs: spare
      then: {ship: stripped, reward: rare, text: "Your old one will go up in value every year."}
    - id: plating
      label: Make up the weight with hull
      then: {hull: -12, reward: upgrade, also: item, text: "It is catalogued as Untitled."}
    - id: look
      label: Open one, just so that he can look
      then:
        days: 1
        reward: mark
        also: edit
        text: "It is a small picture of a woman peeling an apple. You both come away different."

- id: laundry
  places: [The Offshore]
  title: The laundry
  text: >-
    It really is a laundry. The proprietor is tired of explaining this to men with suitcases, and has a back room
    full of what they left anyway. She offers to do your cards, which are a disgrace.
  options:
    - id: boil
      label: A boil wash
      then: {deck: cleansed, reward: remove, days: 1, text: "Everything nasty comes out, and one card goes wherever socks go."}
    - id: dye
      label: Put them in with something that runs
      then: {reward: suit, also: suit, credits: 300, text: "Several come out a new colour. She insists on compensating you."}
    - id: starch
      label: Extra starch
      price: 200
      then: {reward: Iron, also: rank, text: "They stand up by themselves, and one would stop a bullet."}
    - id: suitcase
      label: Say that you have come for your suitcase
      then:
        credits: 2000
        text: "So has the man behind you."
        battle: {won: {}}

- id: futures
  places: [The Offshore]
  title: A market in you
  text: >-
    There is a lively trade here in whether you will reach Assize. You are at nine to one. A broker points out
    that you are in a position to move the price, either way, and that there is no law against it because there is
    no law.
  options:
    - id: limp
      label: Limp past the window, trailing smoke
      then: {hull: -8, credits: 2200, text: "It has to be real smoke. You go out to forty to one, and he splits the difference."}
    - id: show
      label: Put on a show of strength
      then:
        battle:
          text: "Some people who are short of you have come to protect their position."
          won: {credits: 1200, reward: upgrade, text: "You close at three to one, and are sent a hamper with a gun in it."}
    - id: admiral
      label: Get the admiral to bet on you
      roll: mnd
      target: 14
      then: {delay: 10, text: "He has a mortgage. The fleet develops engine trouble."}
      otherwise: {delay: -2, text: "He bets the other way, heavily."}

- id: flag
  places: [The Offshore]
  title: A flag of convenience
  text: >-
    The Sovereign Republic of Gary is a raft with a printer on it. It has the largest merchant navy in space. Gary
    can offer you a flag, a peerage or diplomatic immunity, but he has to pick up the kids at three.
  options:
    - id: immunity
      label: Diplomatic immunity
      price: 500
      then: {flag: pardon, delay: 6, text: "You are ambassador to wherever you happen to be. The fleet has to write to Gary."}
    - id: peerage
      label: Peerages all round
      price: 300
      then: {cards: [KD, QD, JD], reward: mark, text: "The court cards come with it. He laminates one."}
    - id: flag
      label: A flag, and no more safety inspections
      then:
        hull: -6
        reward: upgrade
        cards: [2C]
        marked: Dent
        credits: 300
        text: "It is wonderful what a ship can do with the guards off."

- id: trust-fund
  places: [The Offshore]
  title: The beneficiary
  text: >-
    A girl of nine lives alone on a yacht with eleven trustees, on screens. She owns a sixth of the Receivers. She
    is allowed anything that is an investment, and has never had anybody to play snap with.
  options:
    - id: snap
      label: Play snap until bedtime
      then:
        days: 2
        reward: rank
        also: copy
        credits: 700
        text: "She is merciless. You come away with a deep feeling for pairs, and your fee as a consultant."
    - id: invest
      label: Be an investment
      then:
        reward: upgrade
        cards: [9D]
        marked: Debt
        text: "The trustees take a charge on the ship. She asks if you will be coming back, and they say quarterly."
    - id: show
      label: Show her what her sixth is doing
      then:
        flag: ledger
        delay: 4
        text: "She reads it with her finger. Then she asks the trustees for the big book, and gives it to you."

# Events of The Write-Off.
- id: admiral
  places: [The Write-Off]
  title: The flagship
  text: >-
    The admiral is still on the bridge of her flagship, with the order to stand down in her hand. It has the
    fleet's code on it. Her bodyguard is still there too, and has been keeping her dusted.
  options:
    - id: robot
      label: Let your robot explain
      needs: robot
      then:
        flag: code
        reward: item
        text: "It takes four seconds. The bodyguard hands over the paper and its sidearm, and sits down."
    - id: salute
      label: Report as the courier, ninety years late
      roll: mnd
      target: 14
      then: {flag: code, reward: mark, text: "{name} is reprimanded, decorated, and given the paper."}
      otherwise:
        text: "It asks for your unit."
        battle: {ships: [Quartermaster, Sentry], late: [Sentry], won: {flag: code, reward: any}}
    - id: leave
      label: Finish her game of patience, and go
      then: {reward: rank, also: card, text: "It comes out. As you go, the bodyguard is straightening her cap."}

- id: field-hospital
  places: [The Write-Off]
  title: The field dock
  text: >-
    An automatic repair dock lights up and offers repairs to any friendly vessel. It asks which side you are on.
    Both of them had names like the League.
  options:
    - id: look
      label: Read the badge on its door first
      roll: sensors
      target: 17
      then: {hull: 30, ship: overhauled, text: "{name} makes out a heron. You are all for the heron."}
      otherwise: {hull: -5, text: "It was a stork."}
    - id: guess
      label: Say that you are on its side
      roll: luck
      target: 50
      then: {hull: 12, ship: overhauled, reward: armor, text: "Nobody has ever said that to it."}
      otherwise:
        text: "That is just what the enemy would say."
        battle: {ships: [Sentry, Limpet, Lamplighter], ambush: player, won: {reward: item}}
    - id: neutral
      label: Claim to be neutral
      then: {food: 8, hull: 4, reward: gaffer tape, text: "You are issued a blanket, some biscuits and a field dressing for the ship."}

- id: cold-sleeper
  places: [The Write-Off]
  title: The sleeper
  text: >-
    A gunner from the war is frozen in an escape pod, with a note asking to be woken when it is all over and
    things are better.
  options:
    - id: wake
      label: Wake her, and be honest
      roll: repair
      then: {crew: joins, text: "{name} listens, says that it sounds about the same, and asks where the guns are."}
      otherwise: {days: 2, crew: joins, text: "The thaw takes two days. {name} complains of the cold throughout."}
    - id: logbook
      label: Copy her logbook, and let her sleep
      then:
        flag: code
        reward: rank
        experience: 1
        text: "The fleet's codes are inside the cover, with her range tables. You add a note: not yet."

- id: salvage-queue
  places: [The Write-Off]
  title: A machine with a question
  text: >-
    A sentry has shot all its ammunition at a rock, and has been following you since. It would like to know
    whether you have any orders. Anything would do.
  options:
    - id: enlist
      label: Rearm it, and tell it to follow you
      price: 700
      then: {escort: Sentry, text: "It does a small roll."}
    - id: guard
      label: Order it to guard this spot against the fleet
      then: {delay: 5, text: "The Receivers will not know that it is empty. It has never been happier."}
    - id: dismiss
      label: Tell it that it can stop now
      then: {credits: 900, text: "It says thank you, and comes apart into saleable pieces."}

- id: medal-press
  places: [The Write-Off]
  title: For conspicuous gallantry
  text: >-
    An automatic ministry has ninety years of medals to give out and nobody left to pin them on. It will decorate
    you for anything. The higher orders need a wound, which it can supply.
  options:
    - id: high
      label: The Grand Cross, with wound
      then:
        hull: -6
        cards: [2D]
        marked: Dent
        reward: talent
        text: "It is over very quickly, and comes with a course at the staff college."
    - id: pension
      label: The long service medal, with back pay
      roll: mnd
      target: 15
      then: {credits: 2400, text: "{name} claims to be a hundred and twelve."}
      otherwise:
        cards: [5C]
        marked: Paperwork
        credits: 500
        text: "You get something on account, and a form to prove that you are alive."
    - id: low
      label: A campaign ribbon, for turning up
      then:
        reward: Captain
        experience: 2
        text: "It plays eleven seconds of an anthem, and says that your country is grateful, wherever it is."

- id: minefield
  places: [The Write-Off]
  title: The minefield retires
  text: >-
    The mines have held a meeting, and feel that they have waited long enough. They would like to go off, at
    something, before they rust. Their spokesman asks, shyly, whether you are going anywhere with enemies in it.
  options:
    - id: carry
      label: Take two along, in with the cards
      then:
        cards: [AS, AC]
        marked: Mine
        reward: Volatile
        also: parcel bomb
        credits: 500
        text: "They are very powerful, and no trouble so long as they are not left out of things."
    - id: fleet
      label: Give them the fleet's route
      then: {delay: 7, hull: -3, text: "One of them is so excited that it goes off there and then."}
    - id: talk
      label: Talk them into civilian life
      roll: repair
      target: 5
      then: {credits: 1800, text: "{name} takes out the fuses. They are going to be buoys."}
      otherwise: {credits: 600, hull: -7, text: "Most of them come round to it."}

- id: armistice
  places: [The Write-Off]
  title: The last two
  text: >-
    Two wrecked cruisers, one from each side, have been firing one shell a year at each other. One has just run
    out. The other has sent for you, in some distress, to ask if you would take half of its own across.
  options:
    - id: ferry
      label: Take the shells across
      then:
        days: 1
        reward: mark
        also: card
        text: "The first shot comes back within the hour. 'Missed,' says the cruiser, tenderly."
    - id: peace
      label: Negotiate a peace
      roll: mnd
      target: 15
      then: {reward: upgrade, flag: code, text: "They sign, give you their codes and a gun, and then cannot think of anything to say."}
      otherwise: {hull: -7, text: "They agree on one thing, and it is you."}
    - id: keep
      label: Agree, and keep the shells
      then: {credits: 1100, ship: overhauled, delay: -1, text: "It asks, as you go, whether they got there all right."}

- id: quartermaster
  places: [The Write-Off]
  title: Stores
  text: >-
    The depot holds four million of everything. The machine at the hatch will issue nothing unless an old one is
    handed in, and has thus kept its stock complete through the whole war, which was lost for want of it.
  options:
    - id: part
      label: Hand in a part
      needs: spare
      then: {ship: stripped, reward: rare, text: "It is marked Worn, and replaced with something that was secret at the time."}
    - id: item
      label: Hand in something from the locker
      needs: item
      then: {ship: emptied, reward: upgrade, text: "It is the wrong stock number, in your favour."}
    - id: card
      label: Hand in your lowest card
      then: {deck: loses_lowest, reward: card, text: "Card, playing, crews for the use of, one."}

# Events of The Arrears.
- id: eviction
  places: [The Arrears]
  title: An eviction
  text: >-
    A bailiff is towing away a farm, dome and all, with the family still at the table. The militia's one cutter is
    following at a distance, under orders not to start anything.
  options:
    - id: start
      label: Start something
      then:
        battle:
          ships: [Bailiff, Process Server]
          allies: [Militia Cutter]
          text: "The cutter's orders say nothing about joining in."
          won: {reward: any, flag: friends, text: "You put the farm back. The militia takes your name, in a good way."}
    - id: pay
      label: Pay off their arrears
      price: 500
      then:
        flag: friends
        food: 25
        reward: mark
        text: "You insist on a receipt. They fill your galley with preserves, and the youngest draws on a card."
    - id: assume
      label: Have the debt put in your name
      then:
        flag: debtor
        cards: [4H, 6C]
        marked: Debt
        reward: talent
        text: "The bailiff does not care whose it is. The grandfather flew in the war, and has nothing else to give."
    - id: pass
      label: You have forty worlds to think of
      then: {delay: 3, text: "It will keep the bailiff busy for days. The youngest watches you from the window."}

- id: wrecker-gran
  places: [The Arrears]
  title: A first offence
  text: >-
    You are being held up by a grandmother in a crop duster. She has not done this before, and asks whether it is
    usual to say how much.
  options:
    - id: recruit
      label: Show her the receipt
      roll: mnd
      target: 13
      then: {escort: Gleaner, text: "She reads it with her other glasses on, and says that she is coming with you."}
      otherwise: {credits: -300, text: "She has seen a lot of paper. You settle on three hundred."}
    - id: feed
      label: Give her what she is really short of
      rations: 10
      then: {flag: friends, delay: 4, text: "She promises to hold up the fleet next, and does."}
    - id: go
      label: Let her rob you of something small
      then:
        deck: loses_lowest
        reward: item
        text: "She takes a card, gives you change, and calls after you that your landing light is out."

- id: parish-gun
  places: [The Arrears]
  title: The war memorial
  text: >-
    The village has a real quad laser on its war memorial, and the council has voted five to four that you should
    have it. The four are sitting on it.
  options:
    - id: persuade
      label: Address the four
      roll: mnd
      target: 14
      then: {reward: quad lasers, text: "{name} asks what the names on the plinth would have done. They get down."}
      otherwise: {days: 1, text: "The matter is referred to a subcommittee."}
    - id: replica
      label: Pay for a replica
      price: 800
      then: {reward: quad lasers, text: "The replica is bigger, and everyone prefers it."}
    - id: wreath
      label: Lay your best card as a wreath, and go
      then:
        flag: friends
        deck: loses_highest
        reward: mark
        also: item
        text: "All nine are touched. The eldest gives you two things of her brother's."

- id: seed-bank
  places: [The Arrears]
  title: The seed bank
  text: >-
    The Receivers have heard that there is a bank here, and will not be told that it is seeds. The curator has
    three days' packing to do, and their scout is due in one.
  options:
    - id: hold
      label: Shovel it all into your hold, and hide it
      needs: hold
      then: {days: 1, credits: 1000, food: 10, text: "You leave it on a moon. She lets you keep the duplicates, which are lentils."}
    - id: scout
      label: Go and meet the scout
      then:
        battle:
          ships: [Process Server, Bailiff]
          ambush: enemy
          text: "It is not expecting a bank to have guns."
          won: {reward: any, flag: friends}
    - id: sign
      label: Repaint the sign to say LIBRARY
      then:
        reward: card
        also: copy
        text: "The scout goes by without slowing. She gives you a seedling, and shows you how to take cuttings."

- id: county-show
  places: [The Arrears]
  title: The county show
  text: >-
    Everything else having been repossessed, the only entries in the county show are a marrow and, if you will,
    your ship. The marrow's owner has been up with it every night since March.
  options:
    - id: win
      label: Polish the ship, and win
      then: {days: 1, credits: 700, reward: Gilded, text: "You get a rosette. He takes the marrow home in a pram."}
    - id: lose
      label: Come second, on purpose
      then: {flag: friends, food: 20, reward: item, text: "He makes a speech, and then makes you take half of it."}
    - id: judge
      label: Enter as a marrow
      roll: mnd
      target: 16
      then: {credits: 2200, text: "{name} finds that the rules do not say. You are Best in Show."}
      otherwise: {hull: -4, text: "The judge takes a slice."}

- id: scarecrow
  places: [The Arrears]
  title: The scarecrow
  text: >-
    A farmer has built a battleship out of silage wrap to keep the bailiffs off. It has worked for two years. She
    has run out of wrap, and it is beginning to sag in a way that battleships do not.
  options:
    - id: plate
      label: Give her some real plating
      then: {hull: -7, reward: upgrade, text: "In return you get the one part of it that was genuine."}
    - id: tow
      label: Buy it, and leave it in the fleet's way
      price: 300
      then: {delay: 8, text: "The fleet calls on it to surrender for a week."}
    - id: pose
      label: Park next to it, and look fierce
      then: {days: 2, credits: 700, reward: card, text: "Two bailiffs come, count the guns, and remember another appointment."}

- id: gleaning
  places: [The Arrears]
  title: Gleaning rights
  text: >-
    By ancient custom the poor may have whatever falls off a Receivers' convoy. One is passing now. The poor have
    come out with baskets, and are looking at your guns and whistling.
  options:
    - id: shake
      label: See that a good deal falls off
      then:
        battle:
          ships: [Bailiff, Process Server]
          ambush: enemy
          text: "The load is not very well tied on."
          won: {reward: upgrade, flag: friends, text: "Custom gives the biggest piece to whoever happened to be passing."}
    - id: nudge
      label: Clip the last wagon by accident
      roll: piloting
      target: 5
      then: {reward: item, also: card, credits: 400, text: "{name} says sorry. It rains cutlery for an hour."}
      otherwise: {reward: item, cards: [3D], marked: Summons, text: "They take your number."}
    - id: basket
      label: Borrow a basket
      then: {days: 1, credits: 500, cards: [3C, 4C], text: "It is mostly small stuff, but it is honest."}

- id: dowser
  places: [The Arrears]
  title: The dowser
  text: >-
    The village dowser has found everything that there is to find here, and is bored. She walks through your ship
    with a hazel twig. It dips hard over the cards, and nearly breaks her wrist over the wall behind the galley.
  options:
    - id: cards
      label: Ask her what is wrong with the cards
      then: {reward: remove, also: rank, text: "'That one's dry,' she says. 'And those want digging deeper.'"}
    - id: wall
      label: Have the wall out
      roll: luck
      target: 60
      then: {hull: -4, reward: rare, text: "The last owner did not trust banks."}
      otherwise: {hull: -4, fuel: 1, text: "It is the water main. She says that she never claimed otherwise."}

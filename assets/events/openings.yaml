# The ways in which the receipt comes aboard. A run begins with one of them.
- id: the-receipt
  where: opening
  title: The receipt
  text: >-
    It turned up in a biscuit tin: one sheet, stamped PAID IN FULL. The town clerk has carried it to your dock
    inside her coat. The fleet is on its way. People have had a whip-round, and she asks what you need most.
  options:
    - id: advice
      label: Advice from the old pilots
      then: {reward: talent, text: "They all talk at once. Some of it is good."}
    - id: shed
      label: Whatever is in the harbour shed
      then: {reward: rare, also: item, days: 2, text: "It takes two days to find the key."}
    - id: luck
      label: Everybody's lucky cards
      then:
        cards: [AH]
        marked: Lucky
        reward: mark
        also: mark
        text: "They come out of hatbands and prayer books. None has worked yet, so they are due."
    - id: money
      label: The money
      then: {credits: 2300, text: "Most of it is in small coins. One child has put in a tooth."}

- id: the-will
  where: opening
  title: The will
  text: >-
    Your aunt has left you her library, and the receipt was keeping her place in a thriller. The solicitor says
    that you may have one other thing. Your cousins are in the hall, with a van.
  options:
    - id: workshop
      label: Her workshop, and the bills in it
      then:
        reward: upgrade
        also: upgrade
        cards: [4D, 6S]
        marked: Debt
        text: "She never finished anything, or paid for it. Two of the things fit."
    - id: diaries
      label: Her war diaries, which want deciphering
      then: {reward: talent, also: mark, days: 3, text: "You had been told that she was in catering."}
    - id: patience
      label: The pack that she played patience with
      then:
        reward: remove
        also: copy
        deck: loses_lowest
        credits: 600
        text: "It always came out. You now see why, and where she kept her winnings."
    - id: cousins
      label: Let the cousins buy you out
      then: {credits: 2200, text: "They go through the house like moths. You never do learn who did it."}

- id: the-pawnshop
  where: opening
  title: Unredeemed
  text: >-
    The treasurer of the Marches pawned his overcoat eleven years ago, and you have just bought it. The receipt is
    in the lining. The pawnbroker reads it twice, turns the sign to CLOSED, and asks what you can afford.
  options:
    - id: tick
      label: The best in the shop, on tick
      then:
        reward: rare
        also: upgrade
        cards: [3D, 5S, 7H]
        marked: Debt
        flag: debtor
        text: "He sells the debt on before you reach the door. It is nothing personal."
    - id: swap
      label: Pawn your best card for the top shelf
      then:
        deck: loses_highest
        reward: rare
        also: item
        text: "He gives you a ticket for it. You put it somewhere safer than a coat."
    - id: drawer
      label: The drawer of odds and ends
      then:
        reward: item
        also: mark
        credits: 1000
        text: "There is money at the back of it. He looks out of the window until you have finished."

- id: the-post
  where: opening
  title: Not known at this address
  text: >-
    The Receivers have posted their only copy of the receipt to you, in mistake for a final demand. A man has
    already rung to say that there is no such document, and that they would like it back.
  options:
    - id: string
      label: Say that you might be able to help him
      then:
        credits: 1800
        delay: 4
        cards: [4C]
        marked: Paperwork
        flag: informer
        text: "He puts you on a retainer, and asks the fleet to give you room. There is a form."
    - id: enclosures
      label: See what else is in the envelope
      then:
        reward: talent
        also: card
        cards: [3C]
        marked: Summons
        text: "A staff manual, a luncheon voucher and, now that you have opened it, a summons."
    - id: leave
      label: Leave now, with the phone off the hook
      then: {delay: 8, reward: edit, text: "He is still explaining your position a week later."}

- id: the-last-hand
  where: opening
  title: Table stakes
  text: >-
    At four in the morning the harbourmaster ran out of money and put in an old piece of paper. You had two pair.
    Everyone has now read it and sobered up, and they feel that you should leave with a better pack than that.
  options:
    - id: low
      label: "The stoker's pack: all low, all trouble"
      then: {deck: lowered, reward: talent, also: mark, text: "'Nobody watches the little ones,' she says, and shows you."}
    - id: high
      label: "The purser's pack: a cut above"
      then: {deck: raised, reward: copy, credits: 500, text: "Every card in it is slightly better than it has any right to be."}
    - id: flush
      label: "The vicar's pack: nearly all one colour"
      then: {reward: suit, also: suit, credits: 1200, text: "He says that it was like that when he got it, and adds the roof fund."}
    - id: pot
      label: Keep your own, and play one more hand
      roll: luck
      target: 55
      then: {credits: 3600, text: "They cannot bring themselves to bluff you."}
      otherwise: {credits: 500, days: 1, text: "You lose the receipt, and it takes until Thursday to win it back."}

- id: the-fire
  where: opening
  title: A small fire at the record office
  text: >-
    The record office caught fire an hour after the Receivers' surveyor left. You have backed the ship through the
    wall and got the receipt. The roof has a minute left in it, and there is room for one more armful.
  options:
    - id: strongroom
      label: Back further in, to the strongroom
      then:
        hull: -10
        reward: rare
        also: mark
        cards: [2S]
        marked: Dent
        credits: 700
        text: "You come out wearing part of the stairs."
    - id: archivist
      label: The archivist, who will not leave
      then:
        crew: joins
        reward: card
        flag: witnesses
        text: "{name} is carried out, still indexing. The whole town sees it, and sees who had the matches."
    - id: surveyor
      label: Leave it, and get after the surveyor
      then:
        battle:
          ships: [Process Server, Process Server]
          ambush: enemy
          text: "He has stopped to wash his hands."
          won: {reward: talent, delay: 4, text: "His report will be late."}
    - id: cash
      label: The petty cash, and out
      then: {credits: 1500, reward: item, text: "You leave a chit. It burns."}

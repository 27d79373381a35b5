# Events that belong to one sector.
- id: eviction
  sectors: [1]
  title: An eviction
  text: >-
    A bailiff is towing away a farm, dome and all, with the family still at the table. The militia's one cutter
    is following at a distance, under orders not to start anything.
  options:
    - id: start
      label: Start something
      then:
        battle:
          ships: [Bailiff, Process Server]
          allies: [Militia Cutter]
          text: The cutter's orders say nothing about joining in.
          won: {reward: any, flag: friends, text: "You put the farm back. The militia takes your name, in a good way."}
    - id: pay
      label: Pay off their arrears
      price: 800
      then: {flag: friends, food: 25, text: "You insist on a receipt. They fill your galley with preserves."}
    - id: pass
      label: You have forty worlds to think of
      then: {delay: 1, text: "It will keep the bailiff busy for a day. The youngest watches you from the window."}

- id: wrecker-gran
  sectors: [1]
  title: A first offence
  text: >-
    You are being held up by a grandmother in a crop duster. She has not done this before, and asks whether it
    is usual to say how much.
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
      then: {flag: friends, delay: 2, text: "She promises to hold up the fleet next, and does."}
    - id: go
      label: Accelerate gently away
      then: {text: "She calls after you that your landing light is out."}

- id: parish-gun
  sectors: [1]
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
      price: 1200
      then: {reward: quad lasers, text: "The replica is bigger, and everyone prefers it."}
    - id: wreath
      label: Lay a wreath and go
      then: {flag: friends, text: "All nine are touched."}

- id: seed-bank
  sectors: [1]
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
        battle: {ships: [Process Server, Bailiff], ambush: enemy, text: "It is not expecting a bank to have guns.", won: {reward: any, flag: friends}}
    - id: sign
      label: Repaint the sign to say LIBRARY
      then: {experience: 1, text: "The scout goes by without slowing."}

- id: admiral
  sectors: [2]
  title: The flagship
  text: >-
    The admiral is still on the bridge of her flagship, with the order to stand down in her hand. It has the
    fleet's code on it. Her bodyguard is still there too, and has been keeping her dusted.
  options:
    - id: robot
      label: Let your robot explain
      needs: robot
      then: {flag: code, experience: 1, text: "It takes four seconds. The bodyguard hands over the paper, and sits down."}
    - id: salute
      label: Report as the courier, ninety years late
      roll: mnd
      target: 14
      then: {flag: code, text: "{name} is reprimanded, and given the paper."}
      otherwise: {text: "It asks for your unit.", battle: {ships: [Quartermaster, Sentry], late: [Sentry], won: {flag: code, reward: any}}}
    - id: leave
      label: Leave her in peace
      then: {text: "As you go, it is straightening her cap."}

- id: silence
  sectors: [2]
  title: The great silence
  text: >-
    Three hundred Listeners are drifting with everything switched off. They believe that the bulk is about to
    say something, and ask you to coast through, which would take three days.
  options:
    - id: coast
      label: Switch off and listen
      then: {days: 3, reward: talent, delay: 2, text: "It says nothing. But {name} has had time to think, and the fleet will be asked too."}
    - id: tiptoe
      label: Creep through on thrusters
      roll: piloting
      target: 6
      then: {experience: 2, text: "{name} does it in socks."}
      otherwise: {text: "The kettle whistles.", battle: {ships: [Novice, Novice, Hush]}}
    - id: speak
      label: Put on a deep voice, and be the bulk
      roll: mnd
      target: 18
      then: {delay: 6, credits: 800, text: "{name} reveals that the Receivers are very loud. They take up a collection, and go to see about it."}
      otherwise: {text: "The bulk is not thought to have that accent.", battle: {ships: [Censer, Novice, Novice]}}

- id: field-hospital
  sectors: [2]
  title: The field dock
  text: >-
    An automatic repair dock lights up and offers repairs to any friendly vessel. It asks which side you are
    on. Both of them had names like the League.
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
      then: {hull: 30, ship: overhauled, reward: armor, text: "Nobody has ever said that to it."}
      otherwise: {text: "That is just what the enemy would say.", battle: {ships: [Sentry, Limpet, Lamplighter]}}
    - id: neutral
      label: Claim to be neutral
      then: {food: 8, text: "You are issued a blanket and some biscuits."}

- id: cold-sleeper
  sectors: [2]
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
      then: {flag: code, text: "The fleet's codes are inside the cover. You add a note: not yet."}

- id: salvage-queue
  sectors: [2]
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
      then: {delay: 3, text: "The Receivers will not know that it is empty. It has never been happier."}
    - id: dismiss
      label: Tell it that it can stop now
      then: {credits: 900, text: "It says thank you, and comes apart into saleable pieces."}

- id: barrister
  sectors: [3]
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
      price: 1500
      then: {delay: 8, text: "It runs to nine hundred pages, and the operative clause is in a footnote."}
    - id: draft
      label: Draft one yourselves
      roll: mnd
      target: 18
      then: {delay: 6, text: "{name} puts 'heretofore' in twice. It is granted."}
      otherwise: {delay: -2, text: "It asks for your address, and {name} fills that in."}
    - id: decline
      label: Thank her for her time
      then: {credits: -200, text: "She bills you for it."}

- id: policy
  sectors: [3]
  title: Cover
  text: >-
    An Underwriter points out, without prejudice, that his firm would be glad to insure you as well. It likes to
    be on both sides of a thing. The policy comes with a free gift.
  options:
    - id: buy
      label: Take out the policy
      price: 2000
      then: {reward: rare, hull: 20, text: "They mend the hull at once, to protect their position. The gift is rather good."}
    - id: sell
      label: Sell him a policy on your own death
      then: {credits: 3000, text: "He pays in cash, and makes a short call.", battle: {ships: [Adjuster, Rider, Actuary], won: {}}}
    - id: no
      label: Say that you will think about it
      then: {text: "He leaves a calendar. It stops next month."}

- id: archive
  sectors: [3]
  title: The archive
  text: >-
    This moon is where the Receivers keep the records that they do not have. One night watchman looks after
    eleven miles of shelves, and nobody has ever asked him for anything.
  options:
    - id: ask
      label: Ask him for the Marches' file
      roll: mnd
      target: 15
      then: {flag: witnesses, text: "He goes straight to it, and sends a copy to every militia in the Marches."}
      otherwise: {days: 2, text: "He is so pleased to have company that it is two days before you get away."}
    - id: plans
      label: Slip in and look under Stations
      roll: sensors
      target: 20
      then: {flag: plans, text: "{name} finds the plans of the Final Notice. It was built by the lowest bidder."}
      otherwise: {text: "The shelves are alarmed.", battle: {won: {flag: plans, reward: any}}}
    - id: leave
      label: Leave him to his crossword
      then: {text: "Seven across is ESTOPPEL."}

- id: settlement
  sectors: [3]
  title: Without prejudice
  text: >-
    A pleasant man from the Receivers offers a large sum, no strings, merely to stop for a few days and think
    things over. His launch is unarmed. He has brought cake.
  options:
    - id: pump
      label: Get him talking about the station
      roll: mnd
      target: 16
      then: {flag: plans, food: 3, text: "He is on the maintenance committee, and has been longing to tell someone."}
      otherwise: {days: 1, food: 3, text: "He is better at this than {name}. It is suddenly tomorrow."}
    - id: take
      label: Take the money, and think slowly
      then: {credits: 4500, days: 6, text: "You think it over, and decide to go on. He says that they usually do."}
    - id: cake
      label: Take the cake
      then: {food: 3, text: "It is seed cake. These people will stop at nothing."}

- id: pensioner
  sectors: [3]
  title: A shareholder
  text: >-
    A retired teacher hails you from a caravan. Her pension is invested in the Receivers, and she has just worked
    out what in. She would like to know what she can do.
  options:
    - id: meeting
      label: Have her call an extraordinary meeting
      then: {delay: 4, text: "It takes one shareholder and a stamp. Every captain in the fleet must attend."}
    - id: sell
      label: Tell her to sell, today
      then: {credits: 1500, text: "She does, and sends you the commission. She says that you had better win."}
    - id: lesson
      label: Ask what she taught
      roll: luck
      target: 60
      then: {reward: talent, text: "Ballistics."}
      otherwise: {experience: 1, text: "Recorder."}

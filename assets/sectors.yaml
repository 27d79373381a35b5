# The run's sectors, in order. game/rules/run/campaign.py explains each field. No two squads share a text.
- name: The Arrears
  text: Farm worlds, a season behind on everything. Those whom the Receivers ruined first have taken up wrecking.
  size: [15, 8]
  density: 33
  ports: 38
  gas_giants: 40
  asteroids: 15
  atmospheres: 35
  debris: 5
  signs: {signal: 8, unknown: 7, hostile: 5, ace: 2}
  unknown_fight: 45
  contested: 20
  head_start: 26
  pace: 2
  exit: Tollgate
  set_piece: tollgate
  purse: 900
  opening:
    - {ships: [Gleaner, Gleaner], late: [Gleaner], text: "Two crop dusters ask for your cargo. One of them says please."}
    - {ships: [Magpie, Tinker], late: [Gleaner], text: "A fighter with one fixed gun, and its mechanics. Play above its card, and it cannot fire."}
    - {ships: [Tinker, Gleaner], late: [Tick], text: "A wrecker hails you twice, with different demands."}
    - {ships: [Rag Barge, Gleaner], late: [Magpie], text: "Someone a long way off begins shelling you, without much hope."}
    - {ships: [Process Server, Process Server], late: [Tick], text: "Two Receivers' scouts have papers for you. They are attached to lasers."}
    - {ships: [Tick, Firework], late: [Gleaner], arrives: 2, text: "One to switch you off, one to open you up, and one to carry things."}
  squads:
    - {ships: [Magpie, Rag Barge, Gleaner], late: [Tinker], arrives: 2, text: "A wrecker has brought her mother and her apprentice along to watch."}
    - {ships: [Hookboat, Magpie, Gleaner], late: [Gleaner], arrives: 2, text: "A hookboat is measuring you through a telescope."}
    - {ships: [Tinker, Rag Barge, Tick], late: [Magpie], arrives: 2, answers: armor, text: "They have seen your plating, and brought something that ignores it."}
    - {ships: [Firework, Firework, Tinker], late: [Gleaner], arrives: 2, answers: shields, text: "Quarry charges. They go through shields, if they go anywhere near."}
    - {ships: [Rag Barge, Tick, Gleaner], hidden: [Magpie], text: "A barge sits in plain view, trying to look harmless."}
    - {ships: [Process Server, Process Server, Tick], late: [Bailiff], text: "Two scouts have hired a local guide, and you hear them telling a colleague."}
    - {ships: [Bailiff, Process Server, Process Server], late: [Process Server], text: "A bailiff is putting stickers on a moon. It has one left over."}
  aces:
    - {ships: [Two-Spoons Maud, Tick], text: "Two-Spoons Maud offers you the first shot. It is not a kindness."}
    - {ships: [Deputy Crale, Process Server], text: "Deputy Crale has come on ahead of the fleet, in hope of a mention."}
  fleet:
    - {ships: [Process Server, Bailiff], late: [Writ], arrives: 4, text: "The fleet's outriders. Something heavier is behind them."}
    - {ships: [Lien, Process Server], late: [Bailiff], text: "The fleet is here, and would like you to stay where you are."}

- name: The Write-Off
  text: A battlefield that was cheaper to forget than to clear. Ports are few. The machines are still at their posts.
  size: [15, 8]
  density: 33
  ports: 28
  gas_giants: 50
  asteroids: 25
  atmospheres: 10
  debris: 40
  signs: {signal: 8, unknown: 8, hostile: 4, ace: 2}
  unknown_fight: 45
  contested: 22
  head_start: 23
  pace: 2
  exit: The Narrows
  set_piece: narrows
  purse: 1200
  squads:
    - {ships: [Quartermaster, Lamplighter, Limpet], hidden: [Sentry], text: "A supply ship asks for a password that expired before you were born."}
    - {ships: [Limpet, Lamplighter], hidden: [Sentry, Sentry], late: [Limpet], text: "Some of the wreckage is slightly warm."}
    - {ships: [Limpet, Limpet, Limpet, Quartermaster], late: [Sentry], answers: shields, text: "Three mines wake up and begin, slowly, to aim."}
    - {ships: [Lamplighter, Lamplighter, Sentry], late: [Quartermaster], arrives: 2, text: "Two lights come on, very far away. They are pointed at you."}
    - {ships: [Old Sweat, Sentry, Lamplighter], late: [Sentry], arrives: 2, text: "A frigate signals that it has been expecting the enemy, and that you will do."}
    - {ships: [Novice, Novice, Hush], late: [Anchorite], arrives: 2, text: "The Listeners ask you to be quiet. They have brought the means."}
    - {ships: [Hush, Censer, Novice], late: [Novice], arrives: 2, answers: armor, text: "A pilgrim ship lays a finger on its lips."}
    - {ships: [Censer, Censer, Novice], late: [Anchorite], arrives: 2, answers: shields, text: "You have arrived in the middle of a service."}
    - {ships: [Anchorite, Novice, Censer], late: [Novice], arrives: 2, text: "A hermit has come out to complain about the noise."}
  aces:
    - {ships: [Sister Tacet, Novice], text: "Sister Tacet says nothing, at length, and arms her guns."}
    - {ships: [Last Post, Limpet], text: "An old machine is playing a bugle call on every channel. It stops."}
  fleet:
    - {ships: [Writ, Process Server], late: [Garnisher], text: "The fleet has caught up, and has added the cost of doing so."}
    - {ships: [Lien, Auditor], late: [Foreclosure], arrives: 5, text: "They mean to hold you until the battleship comes."}

- name: Chancery
  text: Rich, tidy and closely watched. Everything is for sale here, and the Underwriters have been paid to stop you.
  size: [15, 8]
  density: 35
  ports: 48
  gas_giants: 28
  asteroids: 15
  atmospheres: 25
  debris: 5
  signs: {signal: 8, unknown: 7, hostile: 5, ace: 2}
  unknown_fight: 50
  contested: 26
  head_start: 21
  pace: 2
  exit: Assize
  set_piece: final-notice
  purse: 1500
  squads:
    - {ships: [Adjuster, Adjuster, Rider], late: [Actuary, Rider], text: "Three Underwriters have come about your claim."}
    - {ships: [Actuary, Actuary, Adjuster, Rider], late: [Rider], text: "An actuary transmits your life expectancy. It is in minutes."}
    - {ships: [Act of God, Act of God, Rider, Actuary], late: [Rider], answers: shields, text: "Your shields, they regret, do not cover this."}
    - {ships: [Indemnity, Adjuster, Rider, Rider], late: [Act of God], text: "A very expensive ship has been told that you are no risk at all."}
    - {ships: [Auditor, Auditor, Bailiff], late: [Writ], arrives: 2, answers: armor, text: "Your armor has been selected for audit."}
    - {ships: [Garnisher, Garnisher, Bailiff, Auditor], late: [Process Server], answers: shields, text: "A customs patrol proposes to deduct you at source."}
    - {ships: [Lien, Auditor, Rider], hidden: [Adjuster], late: [Garnisher], answers: armor, text: "A tug signals you to a parking orbit. Something else is parked there."}
    - {ships: [Writ, Bailiff, Auditor], late: [Garnisher], arrives: 2, text: "A frigate reads you your rights. It does not take long."}
  aces:
    - {ships: [Small Print, Rider, Rider], text: "Mr Vane draws your attention to clause nineteen, and opens fire."}
    - {ships: [Commissioner Oyle, Auditor, Process Server], text: "Commissioner Oyle will see you now."}
  fleet:
    - {ships: [Foreclosure, Process Server], text: "The main fleet. It takes some time to finish arriving."}
    - {ships: [Writ, Lien], late: [Garnisher, Garnisher], text: "The fleet is all around you, and in no hurry now."}

# game/rules/run/campaign.py explains each field.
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
  contested: 35
  head_start: 18
  pace: 2
  exit: The Narrows
  stage: 2
  rule: War Surplus
  caches: 3
  prizes: {talent: 5, rare: 2, upgrade: 3, mark: 2, edit: 1, item: 1}
  purse: 900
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

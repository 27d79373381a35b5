- name: The Write-Off
  text: A battlefield that was cheaper to forget than to clear. Ports are few. The machines are still at their posts.
  size: [15, 8]
  density: 33
  ports: 28
  gas_giants: 50
  asteroids: 25
  atmospheres: 10
  debris: 40
  signs: {signal: 8, unknown: 8, hostile: 4, ace: 1}
  unknown_fight: 45
  contested: 28
  head_start: 18
  pace: 2
  exit: The Narrows
  stage: 2
  rule: War Surplus
  caches: 2
  prizes: {talent: 2, rare: 3, upgrade: 3}
  purse: 1000
  squads:
    - {ships: [Quartermaster], hidden: [Sentry, Sentry], text: "A supply ship asks for a password that expired before you were born."}
    - {ships: [Lamplighter], hidden: [Sentry, Sentry], text: "Some of the wreckage is slightly warm."}
    - {ships: [Limpet, Limpet, Limpet], answers: shields, text: "Three mines wake up and begin, slowly, to aim."}
    - {ships: [Lamplighter, Lamplighter], late: [Sentry], text: "Two lights come on, very far away. They are pointed at you."}
    - {ships: [Old Sweat, Sentry], late: [Sentry], text: "A frigate signals that it has been expecting the enemy, and that you will do."}
    - {ships: [Monitor, Sentry], answers: shields, text: "What you took for a tunnel is being loaded."}
    - {ships: [Garnisher, Auditor], answers: armor, text: "Two Receivers are valuing the battlefield, and you are on it."}
  aces:
    - {ships: [Last Post, Sentry], text: "A lone machine is playing a bugle call on every channel. It stops."}
  pickets:
    - {ships: [Sentry, Sentry], late: [Monitor, Lamplighter], text: "Two sentries challenge you. Turning out the guard takes two hours."}
    - {ships: [Limpet, Lamplighter], late: [Old Sweat], text: "You have been posted as a deserter."}
  fleet:
    - {ships: [Writ, Process Server], late: [Garnisher], text: "The fleet has caught up, and has added the cost of doing so."}
    - {ships: [Lien, Auditor], late: [Foreclosure], arrives: 5, text: "They mean to hold you until the battleship comes."}

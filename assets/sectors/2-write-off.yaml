# docs/authors/content.md explains each field.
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
  contested: 38
  head_start: 16
  pace: 2
  exit: The Narrows
  stage: 2
  rule: War Surplus
  caches: 2
  prizes: {talent: 2, rare: 5, upgrade: 3, mark: 2, edit: 2, item: 2}
  purse: 900
  squads:
    - {ships: [Quartermaster, Lamplighter, Limpet], hidden: [Sentry], late: [Flak Tender], text: "A supply ship asks for a password that expired before you were born."}
    - {ships: [Limpet, Lamplighter], hidden: [Sentry, Sentry], late: [Drill Sergeant], text: "Some of the wreckage is slightly warm."}
    - {ships: [Limpet, Limpet, Limpet, Quartermaster], late: [Sentry], answers: shields, text: "Three mines wake up and begin, slowly, to aim."}
    - {ships: [Lamplighter, Lamplighter, Sentry], late: [Quartermaster], text: "Two lights come on, very far away. They are pointed at you."}
    - {ships: [Old Sweat, Sentry, Lamplighter], late: [Sentry], text: "A frigate signals that it has been expecting the enemy, and that you will do."}
    - {ships: [Dud, Old Sweat, Drill Sergeant], late: [Sentry], text: "Two old soldiers are sitting on an unexploded bomb. You might let it remind them."}
    - {ships: [Tripwire, Sentry, Sentry], late: [Lamplighter, Limpet], answers: armor, text: "Slow down for the wire, and the sentries have a sitting target."}
    - {ships: [Flak Tender, Lamplighter, Lamplighter], late: [Drill Sergeant], text: "The long guns can reach you. Through all this foil, you cannot say the same."}
    - {ships: [Drill Sergeant, Sentry, Sentry], late: [Flak Tender], text: "You need a high card for the sentries, and the sergeant will not have anybody standing out."}
    - {ships: [Dud, Dud, Quartermaster], late: [Old Sweat, Limpet], text: "An ammunition dump, and a quartermaster who insists that it is all quite safe."}
    - {ships: [Monitor, Flak Tender, Tripwire], late: [Sentry], text: "One great gun, well dug in. You will have to go close to spike it."}
    - {ships: [Tripwire, Limpet, Limpet], late: [Flak Tender, Dud], answers: shields, text: "A minefield, with a fence round it. The fence is also a mine."}
    - {ships: [Monitor, Quartermaster, Dud], late: [Lamplighter], text: "A siege is going on. The town was taken away some years ago."}
    - {ships: [Drill Sergeant, Flak Tender, Limpet], late: [Sentry], answers: armor, text: "Kit inspection. Yours is a disgrace."}
    - {ships: [Auditor, Old Sweat, Dud], late: [Bailiff], text: "An auditor is valuing the wrecks, and has told one of them that you are the enemy."}
    - {ships: [Garnisher, Tripwire, Lamplighter], late: [Lien], answers: shields, text: "The Receivers have taken over a checkpoint, with its fixtures and fittings."}
  aces:
    - {ships: [Last Post, Limpet, Tripwire], late: [Lamplighter], arrives: 2, text: "An old machine is playing a bugle call on every channel. It stops."}
    - {ships: [Brass Hat, Drill Sergeant, Lamplighter], late: [Limpet], arrives: 2, text: "Headquarters has found you on a map, and is prepared to make sacrifices."}
    - {ships: [Forlorn Hope, Flak Tender, Lamplighter], late: [Sentry], arrives: 2, text: "Something has volunteered. It is already on fire."}
  pickets:
    - {ships: [Sentry, Tripwire], late: [Monitor, Lamplighter, Limpet], arrives: 2, text: "You have touched a wire. A long way off, a tarpaulin slides off something."}
    - {ships: [Lamplighter, Flak Tender], late: [Monitor, Old Sweat], arrives: 3, text: "A spotter is correcting the fall of shot. There has not been any yet."}
    - {ships: [Sentry, Sentry], late: [Limpet, Limpet, Limpet, Monitor], arrives: 2, text: "The climb goes through a minefield, which takes a moment to remember what it is."}
    - {ships: [Drill Sergeant], late: [Monitor, Monitor], arrives: 2, text: "A sergeant tells you to stand still, as the battery is not ready."}
    - {ships: [Dud, Flak Tender], late: [Old Sweat, Monitor, Sentry], arrives: 2, text: "The barrage is timed for dawn. It has been nearly dawn for ninety years."}
    - {ships: [Quartermaster, Tripwire], late: [Lamplighter, Lamplighter, Monitor], arrives: 2, text: "One by one, all along the ridge, the lamps are being lit."}
  fleet:
    - {ships: [Writ, Process Server], late: [Garnisher, Removal Van, Removal Van], arrives: 2, text: "The fleet has caught up, and has added the cost of doing so."}
    - {ships: [Lien, Auditor], late: [Foreclosure, Removal Van, Garnisher], arrives: 2, text: "They mean to hold you until the battleship comes."}
    - {ships: [Bailiff, Garnisher], late: [Removal Van, Removal Van], arrives: 2, text: "The fleet is clearing the battlefield, at last, and you are on it."}

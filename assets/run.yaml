# The run's figures. docs/authors/content.md explains each; the sectors are in sectors/.
name: The Receipt
briefing: >-
  The Marches paid off their founding loan eleven years ago. The Receivers say that they have no record of it,
  and have sent a fleet to repossess forty worlds. You have the receipt. The court sits at Assize, three sectors
  from here.
stranded: stranded
escort: escort
needs_working: true
difficulty: normal

pursuit:
  {grace: 40, carried: 100, most_carried: 30, most_lost: 6, near: 6, scouts: 14, contraband: 20, passage_days: 4,
   caught_at: 2, amber: 20, red: 45}

yards: {hull: 30, hull_a_day: 6, fuel: 35}
scatter: {scatters: 1, scatter_die: 2, drive_wrecked: 20, drive_only_damaged: 90}
fight_ends: {longest: 30, surrender_wounds: 2}
airless_days: 14

deck:
  fewest: 9
  most: 40
  marked: 75
  reranked: 1
  resuited: 2
  skip: 100
  dents: [2C Dent, 2D Dent, 2H Dent, 2S Dent]
  dented: 30
  summonses: [3C Summons]
  purge_days: 2

shop:
  stock: {card: 3, edit: 3, upgrade: 1, talent: 1, item: 2}
  prices: {card: 300, remove: 450, copy: 1100, mark: 900, rank: 450, suit: 350, talent: 2800, delay: 600}
  rising: {remove: 150, delay: 250}
  delay: 3
  item_room: 3
  preparing: {upgrade: 12, talent: 8, mark: 5}

fights:
  opening: 3
  stacked: 3
  answered: 45
  bounty: {flier: 50, speeder: 100, small: 170, medium: 240, large: 350, huge: 500, gargantuan: 800, colossal: 1200}
  veteran_bounty: 150
  surrender_bounty: 140
  prize: 180
  escorts: 1
  escort_name: Our
  rewards: 3
  rare: 40
  patch: 30
  wreck: 40
  wreck_difficulty: 15
  forget_lost_tries: true
  forget_unpaid: true

crew:
  hurt: 35
  lost: 50
  level: 5
  pilot_gains: [dex, piloting, dex, mnd]
  gains: [dex, mnd, dex, repair]
  bunks: {small: 2, medium: 2, large: 4, huge: 5, gargantuan: 6}
  dex: [3, 6]
  mnd: [2, 6]
  wage: 400
  wage_per_point: 120
  talented: 35
  talent_wage: 1200
  robot_wage: 300

market:
  markups: [-15, -10, 0, 0, 0, 10, 20]
  weapons: 2
  parts: 3
  rare: 1
  fixed: 80
  resale: 50
  rising: 60
  hulls: 100
  hull_price: 27
  scar: 5
  recruits: 2
  contracts: 3
  tons: {5: 50, 20: 110, 50: 200}
  seats: {3: 70, 5: 100, 15: 260}
  per_hex: 40
  contraband: 35
  contraband_pay: 180

score: {sector: 1000, win: 3000, kill: 50, capture: 100, crew: 150, day_ahead: 20, credits_a_point: 20}

# The most of the content that a seed deals to one run. They bound the size of its save.
deal:
  {sectors: 2, bosses: 3, events: 20, rare_events: 4, squads: 20, talents: 90, parts: 24, rare_parts: 50, upgrades: 3,
   marks: 24, items: 20}

cargoes:
  cargo: [seed potatoes, pump valves, school atlases, insulin, a church organ, winter coats, beehives, roofing felt]
  contraband: [unlisted heirlooms, a printing press, the real ledgers, untaxed gin, parish silver]
  passengers: [witnesses, evicted tenants, a wedding party, retired miners, nurses, law students]

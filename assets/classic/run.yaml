# The classic run. This folder lies over assets/ as a later layer, so each key or name here takes the place of the
# standard run's, and the rest is shared. Whatever needs the standard rules is then left out.
pursuit:
  {grace: 30, carried: 100, most_carried: 20, most_lost: 6, near: 6, scouts: 14, contraband: 20, passage_days: 4}

yards: {hull: 40, hull_a_day: 8, fuel: 50}

shop:
  stock: {upgrade: 2, talent: 1}
  prices: {card: 0, remove: 0, copy: 0, mark: 0, rank: 0, suit: 0, talent: 4000, delay: 600}
  rising: {delay: 250}
  delay: 3
  item_room: 0

fights:
  opening: 3
  stacked: 3
  answered: 50
  bounty: {flier: 50, speeder: 100, small: 200, medium: 300, large: 450, huge: 650, gargantuan: 1000, colossal: 1500}
  veteran_bounty: 150
  surrender_bounty: 160
  prize: 180
  escorts: 1
  escort_name: Our
  rewards: 3
  rare: 40
  patch: 40
  wreck: 40
  wreck_difficulty: 15
  forget_lost_tries: true

# Armor and shields count against every shot here, so each costs much more than the last.
market:
  markups: [-15, -10, 0, 0, 0, 10, 20]
  weapons: 2
  parts: 3
  rare: 1
  fixed: 80
  resale: 50
  rising: 100
  hulls: 100
  hull_price: 30
  scar: 5
  recruits: 2
  contracts: 3
  tons: {5: 50, 20: 110, 50: 200}
  seats: {3: 70, 5: 100, 15: 260}
  per_hex: 40
  contraband: 35
  contraband_pay: 180

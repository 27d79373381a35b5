# The rules of bosses and their phases.
- name: Stamp Duty
  text: Coming close is taxed. Your helm card costs 3 hull at short range, and 2 at medium.
  triggers: [{on: dealt, do: [{kind: gain, talent: Dutiable, target: enemies, rounds: 1}]}]
- name: Dutiable
  text: The helm card costs 3 hull at short range, and 2 at medium.
  triggers:
    - {on: card, when: [stations, short], do: [damage 3], source: Stamp Duty}
    - {on: card, when: [stations, medium], do: [damage 2], source: Stamp Duty}
- name: Toll
  text: Your lowest card is taken from every hand.
  triggers: [{on: dealt, do: [{kind: discard, pick: lowest, target: enemies}]}]
- name: Confiscation
  text: Your highest card is taken from every hand.
  triggers: [{on: dealt, do: [{kind: discard, pick: highest, target: enemies}]}]
- name: Bad Coin
  text: Every round, a mine is slipped into your next hand.
  triggers: [{on: turn_end, do: [{kind: plant, talent: Mine, target: enemies}]}]
- name: In Triplicate
  text: Every round, paperwork is slipped into your next hand.
  triggers: [{on: turn_end, do: [{kind: plant, talent: Paperwork, target: enemies}]}]
- name: By the Book
  text: The highest card of every hand is demoted by three ranks, and stays so.
  triggers: [{on: dealt, do: [{kind: rank, amount: -3, pick: highest, target: enemies}]}]
- name: Depreciation
  text: The two highest cards of every hand each lose two ranks, and stay so.
  triggers:
    - on: dealt
      do: [{kind: rank, amount: -2, pick: highest, target: enemies}, {kind: rank, amount: -2, pick: highest, target: enemies}]
- name: House Rules
  text: At your stations, a ♥ is worth nothing and a ♣ is worth 3 more.
  triggers: [{on: dealt, do: [{kind: gain, talent: Heartless, target: enemies, rounds: 1}]}]
- name: Heartless
  text: At a station, a ♥ is worth nothing and a ♣ is worth 3 more.
  effects: [{stat: worth, amount: -12, when: [laid_heart]}, {stat: worth, amount: 3, when: [laid_club]}]
- name: Other Ranks
  text: At your stations, an 8 or higher is worth 4 less, and a 7 or lower 3 more.
  triggers: [{on: dealt, do: [{kind: gain, talent: Upside Down, target: enemies, rounds: 1}]}]
- name: Vow of Poverty
  text: At your stations, an 8 or higher is worth 4 less, and a 7 or lower 3 more.
  triggers: [{on: dealt, do: [{kind: gain, talent: Upside Down, target: enemies, rounds: 1}]}]
- name: Upside Down
  text: At a station, an 8 or higher is worth 4 less, and a 7 or lower 3 more.
  effects: [{stat: worth, amount: -4, when: [laid_high]}, {stat: worth, amount: 3, when: [laid_low]}]
- name: Skeleton Crew
  text: You are dealt one card fewer.
  triggers: [{on: round_start, do: [{kind: gain, talent: Snagged, target: enemies, rounds: 1}]}]
- name: Two Minutes
  text: Cards at your stations are worth 3 less.
  triggers: [{on: dealt, do: [{kind: gain, talent: Hushed, target: enemies, rounds: 1}]}]
- name: Cheek
  text: The lowest card of every hand is raised by four ranks, whether you like it or not, and she has +2 to hit.
  effects: [{stat: hit, amount: 2}]
  triggers: [{on: dealt, do: [{kind: rank, amount: 4, pick: lowest, target: enemies}]}]

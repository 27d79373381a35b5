# The ships that a classic run can start in. Food is in days.
- {ship: Fair Copy, credits: 3000, food: 40}
- {ship: Last Word, credits: 4500, food: 60}
- {ship: Blunt Instrument, credits: 3000, food: 40}
- {ship: Nothing to Declare, credits: 3500, food: 40}
- {ship: Finders Keepers, credits: 1500, food: 40}

# The deeds. game/rules/run/deeds.py explains each field and each figure.
deeds:
  # These open a ship, and teach how it is flown.
  - name: Diversified Portfolio
    text: Lay all four suits at once, in three rounds of one fight.
    figure: four_suits
    goal: 3
    opens: Parent Company
    runs: &with-a-deck [standard, daily, easy, custom]
  - name: Annual Increment
    text: Put a card one rank higher at the helm each round, three rounds running, as in 9, 10, J.
    figure: rising
    goal: 3
    opens: Automatic Renewal
    runs: *with-a-deck
  - name: The Customer Is Always Right
    text: Find work for two bad cards, such as Dents, in one round.
    figure: bad_laid
    goal: 2
    opens: All Inclusive
    runs: *with-a-deck
  - name: Something Put By
    text: Lay six cards from the sleeve in one fight.
    figure: unsleeved
    goal: 6
    opens: Rainy Day
    runs: *with-a-deck
  - name: No Fixed Address
    text: Destroy two ships in one fight, each while you are at a full run.
    figure: fast_kills
    goal: 2
    opens: Flight Risk
    runs: *with-a-deck

  # A round, or a fight.
  - name: Balloon Payment
    text: Deal 250 damage in one round. Percentages multiply.
    figure: volley
    goal: 250
  - name: Class Action
    text: Destroy three ships in one round.
    figure: round_kills
    goal: 3
  - name: In Quintuplicate
    text: Lay five cards of one rank at once. Ports will copy a card.
    figure: of_a_kind
    goal: 5
  - name: Belt, Braces and String
    text: Make a pair, three in a row and three of a suit in the same round.
    figure: sets
    goal: 3
  - name: Job Satisfaction
    text: Give five stations the card that they want, in one round.
    figure: wanted
    goal: 5
  - name: Your Call Is Important
    text: Jam six intents in one fight.
    figure: jams
    goal: 6
  - name: Limited Liability
    text: Stop 100 damage with your shields in one fight.
    figure: stopped
    goal: 100
  - name: No Claims Bonus
    text: Beat five ships, and leave none, in a fight that costs you no hull.
    figure: unscathed
    goal: 5
  - name: Minimum Balance
    text: Stay to beat the last enemy, and finish with 2 hull or less.
    figure: last_hull
    goal: 2
  - name: Early Withdrawal
    text: Jump out of a fight at a risk of 40% or more from the well, and get away with it.
    figure: rash_jump
    goal: 40

  # A route.
  - name: Four Aces
    text: Beat four aces in one run. The suggested route goes round them.
    figure: aces
    goal: 4
  - name: Refused Delivery
    text: Let the fleet catch you, and beat every ship that it sends.
    figure: fleet_wins
  - name: Hostile Takeover
    text: Take twelve ships whole in one run, by the beam or by surrender.
    figure: captures
    goal: 12
  - name: Personal Use Only
    text: Deliver three loads of contraband in one run.
    figure: contraband
    goal: 3
  - name: Further to Our Last
    text: Follow a story to its last part. Each part is marked on the chart.
    figure: stories

  # A way past a boss.
  - name: Summary Judgment
    text: Beat a boss in three rounds, a section in each.
    figure: boss_rounds
    goal: 3
  - name: Executive Summary
    text: Beat a boss with a deck of ten cards or fewer.
    figure: boss_deck
    goal: 10
  - name: Follow Suit
    text: Beat a boss with 80 percent of your deck in one suit.
    figure: boss_suit
    goal: 80
  - name: Toxic Assets
    text: Beat a boss with six bad cards in your deck. Some talents are glad of them.
    figure: boss_bad_cards
    goal: 6
  - name: Cheque's in the Post
    text: Beat a boss ten days or more after the fleet has taken its system.
    figure: boss_days_late
    goal: 10
  - name: Courtesy Car
    text: Open the way out of a sector without your ship.
    figure: vehicle_exits
  - name: Character References
    text: Pass two bosses in one run by options that earlier events opened.
    figure: favours
    goal: 2
  - name: Settled Out of Court
    text: Win a run, and leave all three bosses standing.
    figure: bosses_spared
    goal: 3
    also: {won: 1}

  # Many runs.
  - name: Paid in Full
    text: Get the receipt to Assize.
    figure: won
  - name: Supreme Court
    text: Win at the twelfth level of the ladder.
    figure: level
    goal: 12
    also: {won: 1}
    runs: [standard]
  - name: Repeat Business
    text: Win three runs in a row.
    figure: streak
    goal: 3
    runs: [standard]
  - name: Case Law
    text: Win by five different endings. Each way past the last boss has its own.
    figure: endings
    goal: 5
    runs: [standard]
  - name: Same-Day Delivery
    text: Win a daily run at the first try.
    figure: won
    runs: [daily]
  - name: Terms and Conditions
    text: Win a custom run with three twists.
    figure: twists
    goal: 3
    also: {won: 1}
    runs: [custom]
  - name: Letter of the Law
    text: Win a run by the classic rules.
    figure: won
    runs: [classic]

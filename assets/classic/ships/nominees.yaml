# Companies with one address and no staff, who have armed themselves for tax reasons.
- name: Brass Plate
  faction: Nominees
  text: There is hardly anything there to hit.
  chassis: small
  veteran: true
  temperament: interceptor
  slots: [quad lasers, engines, armor]
  crew: [{dex: 12, piloting: d8}]
- name: Card Sharp
  faction: Nominees
  text: It always seems to have one more card than it was dealt.
  chassis: small
  veteran: true
  temperament: interceptor
  slots: [fixed quad lasers, shields]
  crew: [{dex: 12, piloting: d8, talents: [Second Opinion]}]
- name: Croupier
  faction: Nominees
  text: Your cards are worse while it is dealing.
  chassis: medium
  veteran: true
  traits: [Weapons Free]
  slots: [quad lasers, shields, armor]
  crew: [{dex: 14, piloting: d8, talents: [Bad Penny]}]
- name: Loan Shark
  faction: Nominees
  text: Quite friendly until you are in difficulties.
  chassis: large
  veteran: true
  temperament: zealot
  slots: [heat seeking missiles, twin lasers, shields, armor]
  crew: [{dex: 12, piloting: d8, talents: [Closing Time]}, {dex: 12}]
- name: Bouncer
  faction: Nominees
  text: Your name is not on the list. He has not looked.
  chassis: large
  veteran: true
  temperament: escort
  traits: [Weapons Free]
  slots: [quad lasers, shields x3, armor]
  crew: [{dex: 14, piloting: d8, talents: [Right of Reply]}]
- name: Tax Exile
  faction: Nominees
  text: It may not come within medium range for more than ninety days a year.
  chassis: large
  veteran: true
  temperament: sniper
  slots: [heavy radium cannon, shields, armor]
  crew: [{dex: 12, piloting: d8, talents: [Long Division]}]
- name: Lady Luck
  faction: Nominees
  text: She has never been seen to hold a bad hand, or to be searched.
  chassis: large
  veteran: true
  temperament: ace
  slots: [quad lasers, heat seeking missiles, shields x2, armor x2, engines]
  crew: [{name: Luck, dex: 13, piloting: d12, talents: [Last Laugh, Second Opinion]}, {name: Maid, dex: 12}]
- name: Honest Ivo
  faction: Nominees
  text: He would like you to pick a card. He has already picked yours.
  chassis: medium
  veteran: true
  temperament: ace
  slots: [fixed quad lasers, shields x3, armor x2, engines]
  crew: [{name: Ivo, dex: 15, piloting: d12, talents: [Bad Penny, Friends at Court]}]

"""The odds of the run's choices, each in a line."""

from game.rules.choice import Choice, Verb
from game.rules.run import odds as kinds
from game.rules.run import yard
from game.rules.run.pursuit import campaign_of
from game.rules.state import View
from game.rules.travel.jump_odds import JumpOdds
from game.rules.travel.travel_choices import ClimbOdds
from game.words import abilities, run_terms, terms
from game.words.terms import clauses, percent
from game.words.told import summarise


@summarise.register
def _(odds: kinds.RunJumpOdds, view: View, choice: Choice) -> str:
    least, most = odds.lead
    return clauses(
        summarise.dispatch(JumpOdds)(odds, view, choice),
        odds.sign and run_terms.SIGNS[odds.sign] + f" ({percent(odds.fight)} a fight)" * (0 < odds.fight < 1),
        least > 0 and f"{least} to {most} days ahead of the fleet",
        odds.overtaken and f"{percent(odds.overtaken)} the fleet is there first",
        odds.pay and f"delivers for {terms.credits(odds.pay)}",
    )


@summarise.register
def _(odds: kinds.RunClimbOdds, view: View, choice: Choice) -> str:
    risk = f"{percent(odds.contested)} a fight on the way" + ", with the fleet so near" * odds.fleet
    return clauses(summarise.dispatch(ClimbOdds)(odds, view, choice), odds.contested and risk)


@summarise.register
def _(odds: kinds.OptionOdds, view: View, choice: Choice) -> str:
    cost, roll, then = run_terms.cost(odds), run_terms.roll(odds), run_terms.result_text(odds.then)
    battles = [result.battle for result in (odds.then, odds.otherwise) if result and result.battle]
    setback = run_terms.failure_cost(battles[0]) if battles else ""
    return clauses(
        cost and f"costs {cost}",
        f"{roll}: {then}" if roll else "" if cost and then == "nothing" else then,
        odds.otherwise and f"else {run_terms.result_text(odds.otherwise)}",
        setback and f"if the fight is not won, {setback}",
    )


def _part(view: View, name: str) -> str:
    fitting, campaign = yard.fitting_named(view, name), campaign_of(view)
    part = fitting.part
    facts = abilities.part(part) if part.weapon else part.text.rstrip(".") if part.effects else ""
    rare = part.name in campaign.rare_parts
    return clauses(rare and "rare", facts, fitting.mount == "fixed" and "needs advantage")


@summarise.register
def _(odds: kinds.RefitOdds, view: View, choice: Choice) -> str:
    money = f"brings {terms.credits(-odds.price)}" if choice.verb == Verb.SELL else terms.credits(odds.price)
    return clauses(money, choice.verb == Verb.FIT and _part(view, choice.what), run_terms.refit(odds))


@summarise.register
def _(odds: kinds.RewardOdds, view: View, choice: Choice) -> str:
    if odds.refit:
        return clauses(_part(view, choice.what), run_terms.refit(odds.refit))
    if odds.reward.kind == "repairs":
        return f"{odds.reward.amount} hull, and every system mended"
    return f"{odds.text} {odds.who} learns it." if odds.who else ""


@summarise.register
def _(odds: kinds.HireOdds, view: View, choice: Choice) -> str:
    return clauses(
        odds.price and terms.credits(odds.price),
        terms.crew(odds.member),
        *(talent.text.rstrip(".") for talent in odds.member.talents),
        odds.pilot and "would take the helm",
    )


@summarise.register
def _(odds: kinds.ContractOdds, view: View, choice: Choice) -> str:
    contract, hexes = odds.contract, terms.count(odds.distance, "hex", "hexes")
    return clauses(
        f"{run_terms.load(contract)} to {odds.system} ({contract.to}), {hexes}",
        f"pays {terms.credits(contract.pay)} within {terms.count(odds.lead - 1, 'day')}",
        contract.kind == "passengers" and "they eat too",
        contract.kind == "contraband"
        and f"climbs are {campaign_of(view).pursuit.contraband} points more contested",
    )


@summarise.register
def _(odds: kinds.PrizeOdds, view: View, choice: Choice) -> str:
    if choice.verb == Verb.RANSOM:
        return f"brings {terms.credits(odds.price)}"
    return clauses(
        f"it fights beside you with {terms.listed(odds.weapons)}",
        f"hull {odds.hull} of {odds.max_hull}, mended free at each port of call",
        odds.replaces and f"{odds.replaces} is sold to make room",
    )


@summarise.register
def _(odds: kinds.OnwardOdds, view: View, choice: Choice) -> str:
    return clauses(
        f"{terms.count(odds.days, 'day')}, and it burns no fuel",
        f"the fleet will be {terms.count(odds.head_start, 'day')} behind",
        odds.forfeited and f"contracts worth {terms.credits(odds.forfeited)} lapse",
        odds.death and f"{percent(odds.death)} the crew dies",
    )

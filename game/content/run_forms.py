"""The forms of the run's figures, sectors and events. The dataclass that each one fills explains its keys."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from game import limits
from game.content.form import Form
from game.content.layers import distinct
from game.content.problems import quoted
from game.content.record_form import RecordForm, form_for
from game.content.run_content import FightEnds, RunSettings, ScatterRates, YardRates
from game.content.values import (
    Amount,
    CardName,
    Count,
    Few,
    Figure,
    FlagName,
    MapSize,
    Modifier,
    Name,
    Percent,
    Positive,
    Several,
    SignedFigure,
    counted_list,
    list_of,
    one_of,
    one_or_list,
    reference,
    span,
    table,
    whole,
)
from game.rules.run import campaign, stories
from game.rules.run.campaign import CONTRACT_KINDS, WARES

_SIDES = (4, 40), (3, 20)
"""The least and the most columns of a run's sector, and rows."""
_Stage = Annotated[int, whole(1, 20)]


@dataclass(frozen=True)
class Start:
    """A ship that a run can start in, by the name of its model, with what is aboard."""

    ship: str
    credits: int
    food: int
    """Days of it."""


@dataclass(frozen=True)
class PlacedSquad(stories.Squad):
    """A squad that is written apart from the sectors that it joins."""

    role: Literal["usual", "opening", "ace", "picket", "fleet"] = "usual"
    sector: tuple[str, ...] = ()
    stage: tuple[int, ...] = ()


def _check_squad(form: Form, squad: stories.Squad) -> None:
    if not (squad.ships or squad.hidden):
        form.refuse('a squad needs "ships" or "hidden": the models that are there from the start')
    _check_size(form, squad)


def _check_size(form: Form, squad: stories.Squad, allies: int = 0) -> None:
    if (ships := len(squad.ships + squad.hidden + squad.late) + allies) > limits.SHIPS_IN_ENCOUNTER:
        form.refuse(f"too many ships: {ships:,}; the limit is {limits.SHIPS_IN_ENCOUNTER} to an encounter")


def _check_battle(form: Form, battle: stories.Battle) -> None:
    _check_size(form, battle, len(battle.allies))
    enemies = battle.ships + battle.hidden + battle.late
    role, side = ("allies", battle.allies) if battle.goal == "protect" else ("enemies", enemies)
    if battle.goal == "protect":
        form.require("target", "the ally to protect")
    if battle.target and (battle.target not in side or (enemies + battle.allies).count(battle.target) > 1):
        form.refuse(
            f"target: {quoted(battle.target)} must be one of the {role}, and the only such ship", "target"
        )


def _check_change(form: Form, change: stories.Change) -> None:
    if change.marked:
        form.require("cards", "the cards that have the mark")
    if change.also:
        form.require("reward", "the one that is dealt first")


def _check_option(form: Form, option: stories.Option) -> None:
    if option.roll:
        form.require("otherwise", "what comes of failing the roll")
    elif stray := next(filter(form.given, ("otherwise", "target")), None):
        form.refuse(f'{stray}: is for an option with a "roll"', stray)


def _check_event(form: Any, event: stories.Story) -> None:
    distinct(form.options, "id")
    if event.where == "boss":
        form.require("boss", "the model that the chart shows")
    last = event.options[-1]
    if key := next(
        (key for key in ("needs", "flag", "price", "rations", "loads") if getattr(last, key)), None
    ):
        form.options[-1].refuse(
            f"{key}: the last option must always be open; add one that asks for nothing", key
        )


def _check_sector(form: Form, sector: campaign.Leg) -> None:
    if not all(least <= side <= most for side, (least, most) in zip(sector.size, _SIDES, strict=True)):
        form.refuse(
            "size: expected {} to {} columns, and {} to {} rows".format(*_SIDES[0], *_SIDES[1]), "size"
        )
    if not any(sector.signs.values()):
        form.refuse("signs: at least one needs a weight above 0", "signs")
    if sector.signs.get("cache"):
        form.refuse('signs: caches are not drawn; give their number as "caches"', "signs")
    if sector.signs.get("exit"):
        form.refuse("signs: the exit is not drawn; leave it out", "signs")
    if sector.caches:
        form.require("prizes", "what the caches hold")
    texts = [squad.text for squad in (*sector.opening, *sector.squads, *sector.aces)]
    if sector.prizes and ("" in texts or len(set(texts)) < len(texts)):
        form.refuse("each squad needs a text of its own, by which the chart knows it", "squads")


def _check_deck(form: Form, deck: campaign.DeckRules) -> None:
    if deck.fewest > deck.most:
        form.refuse('fewest: must not be above "most"', "fewest")


_Models = counted_list(reference("model"), limits.SHIPS_IN_ENCOUNTER)
_SQUAD = {"ships": _Models, "hidden": _Models, "late": _Models, "arrives": Several}
_CHANGE = {
    "credits": Annotated[int, whole(-limits.NUMBER, limits.NUMBER)],
    "days": Figure,
    "flag": FlagName,
    "experience": Count,
    "fuel": Modifier,
    "reward": reference("reward"),
    "also": reference("reward"),
    "escort": reference("model"),
    "hulk": reference("model"),
    "cards": list_of(CardName, most=10),
    "marked": reference("mark"),
}

_SquadForm = form_for(stories.Squad, "a squad", check=_check_squad, **_SQUAD)
PlacedSquadForm = form_for(
    PlacedSquad,
    "a squad",
    check=_check_squad,
    **_SQUAD,
    sector=one_or_list(reference("sector"), fewest=0),
    stage=one_or_list(_Stage, fewest=0),
)
PlacedSquadForm.required = ("text",)
PlacedSquadForm.synonyms = {"sectors": "sector", "places": "sector", "stages": "stage"}
ChangeForm = form_for(stories.Change, "a result", numbers=SignedFigure, check=_check_change, **_CHANGE)
_BattleForm = form_for(
    stories.Battle,
    "a battle",
    check=_check_battle,
    **_SQUAD,
    allies=_Models,
    rounds=Several,
    target=reference("model"),
    softened=Annotated[int, whole(0, 99, "%")],
    vehicle=reference("model"),
    won=ChangeForm,
    beaten=ChangeForm,
    lost=ChangeForm,
)
_ResultForm = form_for(
    stories.Result, "a result", numbers=SignedFigure, check=_check_change, **_CHANGE, battle=_BattleForm
)
_OptionForm = form_for(
    stories.Option,
    "an option",
    check=_check_option,
    then=_ResultForm,
    otherwise=_ResultForm,
    price=Amount,
    flag=FlagName,
)
EventForm = form_for(
    stories.Story,
    "an event",
    numbers=Several,
    check=_check_event,
    options=list_of(_OptionForm, 1, 100),
    flag=FlagName,
    unless=FlagName,
    boss=reference("model"),
    places=list_of(reference("sector")),
)
ChangeForm.synonyms = _ResultForm.synonyms = {
    **dict.fromkeys(("talent", "part", "item"), "reward"),
    "sets": "flag",
    "win": "passage",
}
EventForm.synonyms = {
    "requires": "flag",
    "choices": "options",
    **dict.fromkeys(("stage", "stages"), "sectors"),
}
_OptionForm.synonyms = {"requires": "flag", "cost": "price", "else": "otherwise"}
_OptionForm.elsewhere = dict.fromkeys(("credits", "reward", "battle", "text"), 'it belongs under "then"')

RunSectorForm = form_for(
    campaign.Leg,
    "a sector of the run",
    numbers=Percent,
    check=_check_sector,
    size=MapSize,
    head_start=Figure,
    pace=Positive,
    set_piece=reference("event"),
    squads=list_of(_SquadForm, 1),
    aces=list_of(_SquadForm, 1),
    fleet=list_of(_SquadForm, 1),
    purse=Amount,
    opening=list_of(_SquadForm),
    pickets=list_of(_SquadForm),
    stage=_Stage,
    like=Name,
    rule=reference("talent"),
    prizes=table(reference("reward"), Several),
)

StartForm = form_for(Start, "a start", ship=reference("model"), credits=Amount)
DifficultyForm = form_for(
    campaign.Difficulty, "a difficulty", enemy_dex=Modifier, enemy_hull=Positive, head_start=SignedFigure
)


def _group(record: Any, what: str, /, **types: Any) -> type[RecordForm]:
    """Make the form for a group of the run's figures."""
    form = form_for(record, what, **types)
    form.partial = True
    return form


_BadCards = list_of(reference("bad card"), 1)
_Gains = list_of(Annotated[str, one_of(campaign.Gain)], 1)
SettingsForm = form_for(
    RunSettings,
    "the run",
    opening=reference("event"),
    stranded=reference("event"),
    escort=reference("temperament"),
    difficulty=reference("difficulty"),
    pursuit=_group(campaign.PursuitRules, "the pursuit", near=Several),
    fights=_group(
        campaign.FightRules,
        "the figures of fights",
        bounty=table(reference("chassis"), Amount),
        escorts=Count,
        rewards=Count,
    ),
    crew=_group(
        campaign.CrewRules,
        "the figures of the crew",
        level=Positive,
        pilot_gains=_Gains,
        gains=_Gains,
        bunks=table(reference("chassis"), Annotated[int, whole(1, limits.CREW)], fewest=1),
        dex=span(Modifier),
        mnd=span(Modifier),
    ),
    market=_group(
        campaign.MarketRules,
        "the figures of the market",
        markups=list_of(Annotated[int, whole(-90, 1000, "%")], 1),
        weapons=Count,
        parts=Count,
        rare=Count,
        recruits=Count,
        contracts=Count,
        tons=table(Positive, Figure, fewest=1),
        seats=table(Positive, Figure, fewest=1),
    ),
    deck=_group(
        campaign.DeckRules,
        "the figures of the deck",
        numbers=Percent,
        check=_check_deck,
        fewest=Annotated[int, whole(1, limits.DECK)],
        most=Annotated[int, whole(1, limits.DECK)],
        reranked=Several,
        resuited=Several,
        skip=Amount,
        dents=_BadCards,
        summonses=_BadCards,
        purge_days=Several,
    ),
    shop=_group(
        campaign.ShopRules,
        "the figures of the shop",
        numbers=Count,
        prices=table(Annotated[str, one_of(Literal[WARES])], Amount, WARES),
        rising=table(Annotated[str, one_of(Literal["remove", "copy", "delay"])], Amount),
        preparing=table(reference("reward"), Several),
    ),
    yards=_group(YardRates, "the yards' rates", hull_a_day=Positive, fuel=Positive),
    scatter=_group(ScatterRates, "a scattered jump", numbers=Percent, scatters=Few, scatter_die=Few),
    fight_ends=_group(FightEnds, "the ends of a fight", longest=Several, surrender_wounds=Count),
    airless_days=Several,
    deal=_group(campaign.DealLimits, "the limits of a run's share", numbers=Positive),
    score=_group(campaign.ScoreRules, "the score", numbers=Amount, credits_a_point=Positive),
    cargoes=table(Annotated[str, one_of(Literal[CONTRACT_KINDS])], list_of(Name, 1), CONTRACT_KINDS),
)
SettingsForm.elsewhere = {key: f"they are listed in {key}.yaml" for key in ("starts", "difficulties")}
SettingsForm.required = ()

"""The forms of rule sets, chassis, temperaments and names. Their dataclasses explain their keys."""

from typing import Annotated, Any, Literal, get_args

from game import limits
from game.content.ability_forms import EffectForm, TriggerForm
from game.content.form import Form
from game.content.record_form import form_for
from game.content.ship_forms import VARIABLE_FIGURES, CardForm, Hull
from game.content.station_forms import Intents, StandingIntentForm, WantForm
from game.content.values import (
    Amount,
    Count,
    Die,
    Few,
    Modifier,
    Name,
    Positive,
    Several,
    list_of,
    never_or,
    one_of,
    reference,
    span,
    table,
    whole,
)
from game.rules import tables
from game.rules.cards import RANKS
from game.rules.parts import Chassis
from game.rules.run.campaign import Names
from game.rules.station_rules import WANTING, StationRules
from game.rules.temperament import Temperament

RuleSetName = Annotated[str, one_of(Literal["standard", "classic"])]


_Sides = Annotated[int, whole(2, limits.SIDES)]
_Slots = Annotated[int, whole(1, limits.SLOTS)]
_WOUND_ROLLS = range(2, 13)


def _word(*words: str) -> Any:
    return Annotated[str, one_of(Literal[words])]


def _row_for_each(words: tuple[str, ...], value: Any) -> Any:
    return table(_word(*words), value, words)


def _check_leaps(form: Form, travel: tables.TravelRules) -> None:
    if missing := [hexes for hexes in range(1, travel.reach) if hexes not in travel.leaps]:
        form.refuse(
            f"leaps: needs a row for every distance up to {travel.reach}, and lacks {missing[0]}", "leaps"
        )


def _check_variable_figures(form: Form, _: Chassis) -> None:
    for figure, (least, most) in (vars(form)["varies"] or {}).items():
        lowest = 1 if figure in ("hull", "slots") else 0
        if least < lowest or most > VARIABLE_FIGURES[figure]:
            form.refuse(
                f"varies: {figure} must be from {lowest} to {VARIABLE_FIGURES[figure]:,}", "varies", figure
            )


def _check_flight(form: Form, _: Temperament) -> None:
    form.refuse_blank("flees_wounds", "never")


RulesForm = form_for(
    tables.Rules,
    "a rule set",
    name=RuleSetName,
    ships=form_for(
        tables.ShipRules,
        "the rules of ships",
        numbers=Modifier,
        agility_dice=table(Several, _Sides, fewest=1),
        lowest_die=_Sides,
        most_wounds=Several,
        plates_per_agility=Count,
    ),
    rounds=form_for(
        tables.RoundRules,
        "the rules of a round",
        numbers=Modifier,
        speeds=_row_for_each(get_args(tables.Speed), Several),
        cards=Few,
        ranges=_row_for_each((*RANKS, "joker"), _word(*tables.RANGES)),
        clubs=_row_for_each(RANKS, form_for(tables.Club, "a club's complication", numbers=Modifier)),
        parting=Several,
        longest=Several,
        crowd=Annotated[int, whole(2, 26)],
    ),
    turns=form_for(
        tables.TurnRules,
        "the rules of a turn",
        numbers=Modifier,
        range_to_hit=_row_for_each(("short", "medium", "long"), Modifier),
        lead_to_escape=Several,
        surrender_wounds=Count,
        wounds=table(Annotated[int, whole(2, 12)], _word(*get_args(tables.WoundEffect)), _WOUND_ROLLS),
    ),
    travel=form_for(
        tables.TravelRules,
        "the rules of travel",
        numbers=Count,
        check=_check_leaps,
        leaps=table(
            Few, form_for(tables.Leap, "a row of the jump table", numbers=Count, displaced=Few), fewest=1
        ),
        well_hours=Several,
        scatters=Few,
        scatter_die=Few,
        drifting_days=Annotated[int, whole(1, 1000)],
    ),
    stations=form_for(
        StationRules,
        "the rules of stations",
        numbers=Modifier,
        worths=_row_for_each((*RANKS, "joker"), Count),
        wants=_row_for_each(WANTING, WantForm),
        aimed_rounds=Count,
        most_cards=Annotated[int, whole(3, 9)],
        most_welded=Count,
        boss_pulses=Count,
        deck=list_of(CardForm, 3, limits.DECK),
        other_deck=list_of(CardForm, 1, limits.DECK),
        intents=Intents,
        running=StandingIntentForm,
        mending=StandingIntentForm,
    ),
    ports=form_for(tables.PortRules, "the rules of ports", numbers=Positive),
    effects=list_of(EffectForm),
    triggers=list_of(TriggerForm),
)

_CHASSIS: dict[str, Any] = {
    "numbers": Amount,
    "size": Count,
    "hull": Hull,
    "agility": Modifier,
    "sensors": Modifier,
    "slots": _Slots,
    "engine_slots": _Slots,
    "presumed": reference("weapon"),
}
ChassisTypeForm = form_for(
    Chassis,
    "a chassis",
    check=_check_variable_figures,
    **_CHASSIS,
    vigor=_Sides,
    varies=table(_word(*VARIABLE_FIGURES), span(Amount)),
)
OwnChassisForm = form_for(Chassis, "a chassis", **_CHASSIS, vigor=Die, like=reference("chassis"))
"""A file's own chassis, which has the figures of the one that it is `like` where it gives none."""
OwnChassisForm.required = ("name",)

TemperamentForm = form_for(
    Temperament, "a temperament", check=_check_flight, flees_wounds=never_or(0, 100), foresight=Count
)
TemperamentForm.required = ("name",)

NamesForm = form_for(
    Names, "the names", **dict.fromkeys(("systems", "people", "robots"), list_of(Name, 1, 5000))
)
NamesForm.required = ()

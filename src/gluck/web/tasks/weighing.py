"""The odds of a draft, beside those of the game without its changes, and the table that suits a length."""

import os
from collections.abc import Sequence
from contextlib import suppress

from gluck.analysis.figures import Odds, house_rules_of
from gluck.analysis.job import weigh_each
from gluck.analysis.plan import MOST_JOBS, Plan
from gluck.analysis.tuning import job
from gluck.analysis.tuning.wish import Wish
from gluck.analysis.watch import Progress
from gluck.api.loading import game_beneath
from gluck.model.errors import GluckError, RulesetError
from gluck.model.ruleset import Ruleset
from gluck.model.table import USUAL_PACE, Aim, Table, lay_table
from gluck.model.text import capitalised, listed, printable
from gluck.render.odds import tuning
from gluck.render.odds.lines import Line, lines_of, over_by
from gluck.render.odds.numbers import share_in
from gluck.render.odds.words import answer, differences, method, seating, skill, whims, who_plays_best
from gluck.web.tasks.findings import digest
from gluck.web.tasks.importing import ask_model
from gluck.web.tasks.request import Context, Data, Draft, Seating

Column = tuple[Ruleset, Table]

_NICENESS = 5


def prepare(context: Context) -> None:
    if hasattr(os, "nice"):
        os.nice(_NICENESS)


def weigh(
    context: Context,
    draft: Draft,
    table: Seating,
    beside: str | None,
    games: int | None,
    pace: float = USUAL_PACE,
    best: str | None = None,
    aim: Aim | None = None,
) -> Data:
    """`beside` is a file to compare with, or "" for the game without the changes, or None for nothing."""
    rules = context.layers(draft).rules()
    own = rules, table.table(rules, pace)
    # One core is left for typing and playing.
    plan = Plan(games=games, jobs=min(max((os.cpu_count() or 1) - 1, 1), MOST_JOBS), best=best, aim=aim)
    notes = []
    try:
        if other := _rival(context, draft, rules, beside):
            columns = [(other, _like(*own, other)), own]
            return _weighed(context, plan, columns, _labels(columns, beside), [])
    except GluckError as error:
        # If the fault is the draft's own, it is raised again below.
        reason = error.findings[0].message if isinstance(error, RulesetError) else error
        notes = [f"The other game could not be weighed beside it: {reason}."]
    return _weighed(context, plan, [own], [_title(*own)], notes)


def tune(
    context: Context, draft: Draft, table: Seating, minutes: float, tried: list[str], pace: float = USUAL_PACE
) -> Data:
    """The `table` pins whatever it gives. `tried` are house rules that may be added."""

    def load(mix: tuple[str, ...]) -> Ruleset:
        return context.layers(draft.model_copy(update={"house_rules": [*draft.house_rules, *mix]})).rules()

    table.table(load(()), pace)
    wish = Wish(minutes, **dict(table), pace=pace, tried=tuple(dict.fromkeys(tried)))
    found = job.tune(load, wish, progress=context.tell_progress)
    offers = [
        {
            "words": tuning.terms(offer),
            "facts": [*tuning.facts(offer)],
            "tried": offer.tried,
            "players": len(offer.odds.table.names),
            "coins": offer.coins,
            "settings": offer.settings,
        }
        for offer in found.offers
    ]
    return {"verdict": tuning.verdict(found), "offers": offers, "method": tuning.method(found)}


def _labels(columns: list[Column], beside: str | None) -> list[str]:
    if beside == "":
        return ["Without the changes", "With the changes"]
    other, own = (_title(*column) for column in columns)
    return [f"{other}, as saved", f"{own}, as in the editor"] if other == own else [other, own]


def _title(rules: Ruleset, table: Table) -> str:
    """The game with its house rules and settings."""
    house_rules = [name for name in house_rules_of(rules) if name != rules.name]
    title = f"{rules.name} with {listed(house_rules)}" if house_rules else rules.name
    return printable(f"{title} ({_settings(table)})" if table.settings else title)


def _settings(table: Table) -> str:
    return ", ".join(f"{name}: {value:,}" for name, value in table.settings.items())


def _weighed(context: Context, plan: Plan, columns: list[Column], labels: list[str], notes: list[str]) -> Data:
    def tell(column: int, progress: Progress) -> None:
        context.tell_progress({"label": labels[column], "column": column, "columns": len(labels), **vars(progress)})

    results = weigh_each(columns, plan, tell)
    return {
        "title": _title(*columns[-1]),
        "answer": answer(results[-1]),
        "difference": differences(labels, results)[1:] if results[1:] else [*skill(results[0]), *whims(results[0])],
        "who_plays_best": [*who_plays_best(results[-1])],
        "columns": [
            {
                "label": label,
                "title": _title(*column),
                "seating": seating(odds),
                "settings": "" if _settings(odds.table) in label else _settings(odds.table),
                "method": method(odds),
                "over_by": over_by(odds),
            }
            for label, column, odds in zip(labels, columns, results, strict=True)
        ],
        "rows": [_row(line, results) for line in lines_of(results)],
        "notes": notes,
        "pace": columns[-1][1].pace,
    }


def _rival(context: Context, draft: Draft, rules: Ruleset, beside: str | None) -> Ruleset | None:
    """Without the changes is the file as it is saved, or if that is what the draft is, the game beneath it."""
    if beside != "":
        return None if beside is None else context.layers(Draft(file=beside)).rules()
    with suppress(GluckError):
        if digest(unchanged := context.layers(Draft(file=draft.file)).rules()) != digest(rules):
            return unchanged
    return game_beneath(context.layers(draft).assembled().playable())


def _like(own: Ruleset, table: Table, other: Ruleset) -> Table:
    """The same players. A purse or a setting goes along only if both games usually have the same."""
    settings = {name: value for name, value in table.settings.items() if other.settings.get(name) == own.settings[name]}
    return lay_table(other, len(table.names), table.coins if other.coins == own.coins else None, settings, table.pace)


def _row(line: Line, results: Sequence[Odds]) -> Data:
    cells = [
        None if each is None else {"value": each.value, "text": line.spell(each, odds), "is_noise": line.is_noise(at)}
        for at, (each, odds) in enumerate(zip(line.figures, results, strict=True))
    ]
    return {"name": capitalised(line.in_full or line.name), "is_share": line.spell is share_in, "cells": cells}


TASKS = weigh, tune, ask_model

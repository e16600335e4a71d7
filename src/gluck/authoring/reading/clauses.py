"""From a verb and the roles round it, in any order and either voice, to the steps that its frames make of them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any

from gluck.authoring.reading import meanings, terms
from gluck.authoring.reading.grammar import Row, rows
from gluck.authoring.reading.meanings import ANOTHER, OWNER, THEY, Guess, Step, named, together
from gluck.loader.sentences.builders import phrases
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model import limits, ruleset, scoring
from gluck.model.tree import swapped, walk

Roles = frozenset[tuple[str, Any]]

_MARKS = ("also", "instead", "may", "must", "in turn", "unitless")
_OF_ANY_VERB = ("Verb", "passive", "fronted", "By", "But", "Each", "Rounding", "some", "apiece", *_MARKS)
_PLACES = ("To", "From", "Object", "With")
# What can come before such a verb and not be its doer, as in "two coins go to the pot" or "the game ends".
_UNDERGONE = ("move", "end", "resolve", "reverse", "double", "add", "subtract", "bare")
# What a verb means for the one to whom it is done, as in "you are paid" or "a 4 costs you".
_SUFFERED = {"pay": "get", "get": "get", "score": "score", "cost": "lose", "miss": "miss"}


def roles(*parts: Roles | str | None, **filled: Any) -> Roles | None:
    """None can be filled twice, nor be of no use to the verb. A word is a flag, which may be said twice."""
    pairs = [pair for part in parts if part for pair in ([(part, True)] if isinstance(part, str) else part)]
    pairs += [pair for pair in filled.items() if pair[1] is not None]
    names, given = [role for role, value in pairs if value is not True], dict[str, Any](pairs)
    needed = {role for role, value in given.items() if role not in _OF_ANY_VERB and value != x.YOU}
    is_usable = "Verb" not in given or any(needed <= usable for _, usable in _frames(given["Verb"][0]))
    return frozenset(given.items()) if is_usable and len(set(names)) == len(names) else None


def steps(clause: Roles) -> list[Guess]:
    """A deed for two places is done for each."""
    given = dict(clause)
    (frame, form), is_passive, is_fronted = given.pop("Verb"), given.pop("passive", False), given.pop("fronted", False)
    doubt = form == "ing" or "may" in given or (is_passive and "By" not in given)
    # In "everyone hand a coin to your left", each may be "you".
    doubt += form == "plain" and given.get("Subject") == x.Players() and x.YOU in walk(tuple(given.values()))
    if (form == "ed") != is_passive or (is_fronted and not is_passive and frame not in _UNDERGONE):
        return []
    if is_passive and "By" in given:
        given |= {"Object": given.pop("Subject")} if "Subject" in given else {}
        given |= {"Subject" if terms.is_player(doer := given.pop("By")) else "Payer": doer}
    elif "Subject" in given if is_passive else given.get("Object") == x.YOU and not given.keys() & {"Subject", "Payer"}:
        frame, given["Subject"] = _SUFFERED.get(frame), given.get("Subject") or given.pop("Object")
    elif form == "s" and not (is_fronted or is_passive or "Payer" in given):
        given.setdefault("Subject", THEY)
    if given.pop("some", False) and isinstance(given.get("Sum"), x.Amount):
        given.pop("unitless", None)
    marks, ways = frozenset(mark for mark in _MARKS if given.pop(mark, None)), [given]
    for role in (role for role in ("Subject", *_PLACES) if isinstance(given.get(role), tuple)):
        ways = [way | {role: each} for way in ways for each in given[role]]
    found = together(list(_framed(frame, _settled(way), marks)) for way in ways)
    return [Guess(script, doubt + more + bool(ways[1:]) + any(map(_is_vague, script))) for script, more in found]


def _settled(given: dict[str, Any]) -> dict[str, Any]:
    """Works the roles that speak of the sum into it. Whoever the subject names again is the subject."""
    if given.get("Sum") == "half" and "Rounding" in given:
        given["Sum"] = f"half {given.pop('Rounding')}"
    if isinstance(coins := given.get("Sum"), x.Amount) and (each := given.pop("Each", None)):
        given["Sum"] = each if coins == terms.ONE else x.Arithmetic("*", coins, each)
    if any(isinstance(given.get(role), x.Group | x.Neighbour) for role in ("Subject", *_PLACES)):
        given.pop("apiece", None)
    if "But" in given and isinstance(given.get("Subject"), x.Players):
        given["Subject"] = replace(given["Subject"], other_than=given.pop("But"))
    subject = given.get("Subject", x.YOU)
    for role, value in given.items():
        if role in ("To", "From", "Of") and value == subject in (x.YOU, THEY):
            given[role] = x.SUBJECT
        elif subject != x.YOU and role != "Subject" and not (role in _PLACES and value == THEY):
            given[role] = swapped(value, {THEY: x.SUBJECT})
    return given


def _is_vague(step: Step) -> bool:
    """With two players in it, "the next player" may be reckoned from either. Each of several would undo a reversal."""
    is_undone = isinstance(step.subject, x.Group) and step.deed == a.Control.REVERSE
    return is_undone or (OWNER in walk(step.deed) and len(named(step, ANOTHER | x.Players)) > 1)


@cache
def _frames(verb: str | None) -> list[tuple[Row, set[str]]]:
    """Each with the roles that it can use."""
    found = (row for row in rows(">")["Frame"] if verb in row.symbols[0].names)
    return [(row, {"Subject", *(name for role in row.symbols[1:] for name in role.names)}) for row in found]


def _framed(verb: str | None, given: dict[str, Any], marks: frozenset[str]) -> Iterator[Guess]:
    for row in (row for row, usable in _frames(verb) if given.keys() <= usable):
        filled = [(role, [given[name] for name in role.names if name in given]) for role in row.symbols[1:]]
        if all(len(values) == 1 or (role.is_optional and not values) for role, values in filled):
            handed = (next(iter(values), None) for role, values in filled if role.is_handed)
            for made, doubt in builder(row.term)(*handed):
                step = made if isinstance(made, Step) else Step(given.get("Subject", x.YOU), made)
                yield Guess(replace(step, marks=marks), row.doubt + doubt)


NAMES: dict[str, Any] = {
    **vars(phrases), **vars(ruleset), **vars(scoring), **vars(terms), **vars(meanings), **vars(x),
    **vars(a), **a.Control.__members__, "roles": roles, "steps": steps, "limits": limits,
}  # fmt: skip


@cache
def builder(term: str) -> Any:
    """A term is an expression in gluck's own grammar file. Nothing that a host wrote is ever part of one."""
    return eval(f"lambda _1=None, _2=None, _3=None, _4=None, _5=None, _6=None: guesses_in(({term}))", NAMES)

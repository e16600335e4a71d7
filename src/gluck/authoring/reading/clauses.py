"""From a verb and the roles round it, in any order and either voice, to the steps that its frames make of them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any

from gluck.authoring.reading import meanings, terms
from gluck.authoring.reading.grammar import Rule, rules
from gluck.authoring.reading.guessing import Guess, guesses_in
from gluck.authoring.reading.meanings import THEY, Aside, Entry, Step
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model import limits, ruleset, scoring

Roles = frozenset[tuple[str, Any]]

_MARKS = ("also", "instead", "may", "in turn", "unitless")
_OF_THE_SUM = ("Each", "Cap", "Rounding", "But", "Spare", "some", "apiece")
_OF_ANY_VERB = ("Verb", "passive", "fronted", "not", "By", "When", *_MARKS, *_OF_THE_SUM)
# What can come before such a verb and not be its doer, as in "two coins go to the pot" or "the game ends".
_UNDERGONE = ("move", "end", "resolve", "reverse", "double", "add", "subtract", "bare")
_NEED_NO_DOER = (*_UNDERGONE, "share", "empty", "roll", "reroll")
# What a verb means for the one to whom it is done, as in "you are paid" or "a 4 costs you".
_SUFFERED = {"pay": "get", "get": "get", "score": "score", "cost": "cost", "lose": "lose"}


def roles(*parts: Roles | str | None, **named: Any) -> Roles | None:
    """None can be filled twice, nor be of no use to the verb. A word is a flag, which may be said twice."""
    pairs = [pair for part in parts if part for pair in ([(part, True)] if isinstance(part, str) else part)]
    pairs += [pair for pair in named.items() if pair[1] is not None]
    filled, given = [role for role, value in pairs if value is not True], dict[str, Any](pairs)
    if isinstance(given.get("Sum"), x.Amount) and given.pop("some", None):
        given.pop("unitless", None)
    needed = {role for role, value in given.items() if role not in _OF_ANY_VERB and value != x.YOU}
    is_usable = "Verb" not in given or any(needed <= usable for _, usable in _frames(given["Verb"][0]))
    return frozenset(given.items()) if is_usable and len(set(filled)) == len(filled) else None


def steps(clause: Roles) -> list[Guess]:
    """The pieces of a passage that a clause can be. A deed for several places is done for each."""
    given = dict(clause)
    frame, form = given.pop("Verb")
    is_passive, is_fronted, doubt = given.pop("passive", False), given.pop("fronted", False), int(form == "ing")
    if (form == "ed") != is_passive or (is_fronted and not is_passive and frame not in _UNDERGONE):
        return []
    if is_passive and "By" in given:
        given |= {"Object": given.pop("Subject")} if "Subject" in given else {}
        given |= {"Subject" if terms.is_player(doer := given.pop("By")) else "Payer": doer}
    elif "Subject" in given if is_passive else given.get("Object") == x.YOU and not given.keys() & {"Subject", "Payer"}:
        frame, given["Subject"] = _SUFFERED.get(frame), given.get("Subject") or given.pop("Object")
    elif is_passive:
        doubt += frame not in _NEED_NO_DOER and not given.keys() >= {"From", "To"}
    # In "everyone pays the richest but you", either may be the one who is not you.
    doubt += "But" in given and any(isinstance(each, x.Ranked) for each in given.values())
    when, marks = given.pop("When", ()), frozenset((form, frame, *(mark for mark in _MARKS if given.pop(mark, None))))
    doubt += terms.may_be_theirs([Step(given.get("Subject"), None)], when)
    ways = [given]
    for role, value in [*given.items()]:
        is_several = isinstance(value, Aside) and value.kind == "several"
        is_to_each = (is_several or isinstance(value, x.Group)) and all(way.pop("apiece", False) for way in ways)
        # "All of it" is the same from one as from several, and "all the players" act one by one.
        is_plain = (role, given.get("Sum")) == ("From", "all") or given.get("Sum", terms.ONE) == terms.ONE
        doubt += is_several and not (is_to_each or is_plain or (role in ("Subject", "Among") and not value.what[1:]))
        ways = [way | {role: each} for way in ways for each in value.what] if is_several else ways
    return [
        Guess(when + tuple(piece for each in alike for piece in ("and", *each.meaning))[1:], doubt + alike[0].doubt)
        for alike in zip(*(_framed(frame, _summed(way), marks) for way in ways), strict=False)
    ]


def _summed(given: dict[str, Any]) -> dict[str, Any]:
    """Works the roles that speak of the sum into it. Whoever the subject names again is the subject."""
    if "Spare" in given and given.get("Sum", "all") == "all":
        pile = given.get("From") or given.get("Of") or x.SUBJECT
        given["Sum"] = x.Arithmetic("-", x.Coins(pile), given.pop("Spare"))
    if given.get("Sum") == "half" and "Rounding" in given:
        given["Sum"] = f"half {given.pop('Rounding')}"
    if isinstance(coins := given.get("Sum"), x.Amount):
        if each := given.pop("Each", None):
            coins = each if coins == terms.ONE else x.Arithmetic("*", coins, each)
        if getattr(coins, "operator", "")[:1] == "/" and "Rounding" in given:
            coins = replace(coins, operator=f"/ {given.pop('Rounding')}")
        is_capped = "Cap" in given and not isinstance(coins, x.Number | x.PickedNumber)
        given["Sum"] = x.Arithmetic("smaller", coins, given.pop("Cap")) if is_capped else coins
    elif given.get("Sum") == "all" and "Cap" in given and not isinstance(given.get("From"), x.Group | None):
        given["Sum"] = given.pop("Cap")
    # What is spared is spared from the first set that it can be.
    for role, place in ({"From": terms.BOARD} | given if given.get("Sum") == "all" else {**given}).items():
        if "But" in given and (fewer := terms.without(place, given["But"])):
            given[role], _ = fewer, given.pop("But")
    subject = given.get("Subject", x.YOU)
    for role in given.keys() & {"To", "From", "Of"}:
        is_own = given[role] == subject and subject in (x.YOU, THEY)
        given[role] = (
            x.SUBJECT if is_own or (role == "Of" and given[role] == THEY and subject != x.YOU) else given[role]
        )
    return given


@cache
def _frames(verb: str | None) -> list[tuple[Rule, set[str]]]:
    """Each with the roles that it can use."""
    found = (rule for rule in rules(">")["Frame"] if verb in rule.symbols[0].names)
    return [(rule, {"Subject", *(name for role in rule.symbols[1:] for name in role.names)}) for rule in found]


def _framed(verb: str | None, given: dict[str, Any], marks: frozenset[str]) -> Iterator[Guess]:
    for rule in (rule for rule, usable in _frames(verb) if given.keys() <= usable):
        filled = [(role, [given[name] for name in role.names if name in given]) for role in rule.symbols[1:]]
        if all(len(values) == 1 or (role.is_optional and not values) for role, values in filled):
            handed = [next(iter(values), None) for role, values in filled if role.is_handed]
            for made, doubt in built(rule.term, handed):
                made = made if isinstance(made, Step | Entry | tuple) else Step(given.get("Subject"), made)
                is_for_all = given.get("Subject") in (None, x.YOU, x.Players()) and not marks & {"also", "may"}
                if is_for_all or not isinstance(made, Entry):
                    yield Guess(made if isinstance(made, tuple) else (replace(made, marks=marks),), rule.doubt + doubt)


NAMES: dict[str, Any] = {
    **vars(terms), **vars(meanings), **vars(ruleset), **vars(scoring), **vars(x), **vars(a), **a.Control.__members__,
    "roles": roles, "steps": steps, "PLAYERS": limits.PLAYERS, "FACES": limits.FACES,
}  # fmt: skip


@cache
def compiled(term: str) -> Any:
    """A term is an expression in gluck's own grammar file. Nothing that a host wrote is ever part of one."""
    return eval(f"lambda _1=None, _2=None, _3=None, _4=None, _5=None: ({term})", NAMES)


def built(term: str, handed: list[Any]) -> Iterator[Guess]:
    return guesses_in(compiled(term)(*handed))

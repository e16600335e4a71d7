"""The merged rules in plain words, as an outline that a terminal or a page can set out."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.dice import Dice, Faces
from gluck.model.ruleset import After, Hook, Ruleset
from gluck.model.table import Table, table_sizes
from gluck.model.text import counted, listed
from gluck.model.values import Values


@dataclass(frozen=True)
class Point:
    """A sentence, or a heading with the points beneath it."""

    text: str
    points: tuple["Point", ...] = ()


_BEFORE_THE_ROLLS: dict[Hook, str] = {"setup": "Before the first turn", "before turn": "At the start of each turn"}
_AFTER_THE_ROLLS: dict[Hook, str] = {
    "after roll": "After each roll",
    "after turn": "At the end of each turn",
    "after round": "After each round",
}


def rulebook(rules: Ruleset, table: Table) -> list[Point]:
    """The sections, leaving out those with nothing to say."""
    sections = [
        Point("What you need", tuple(map(Point, _equipment(rules, table)))),
        *(Point(heading, _script(rules.hooks[hook], rules)) for hook, heading in _BEFORE_THE_ROLLS.items()),
        Point(
            "On your turn, throw the dice" + (", and follow each in turn" * _several_words(rules)),
            _rolls(rules.rolls, rules),
        ),
        *(Point(heading, _script(rules.hooks[hook], rules)) for hook, heading in _AFTER_THE_ROLLS.items()),
        Point("If you cannot pay in full", _when_short(rules) if _anyone_owes(rules) else ()),
        Point("Joining late", _joining(rules)),
        Point("The end", _ending(rules, table)),
    ]
    return [section for section in sections if section.points]


def computer_choices(rules: Ruleset) -> Point:
    advice = {x.ALWAYS: "always", x.NEVER: "never"}
    return Point(
        "A computer player says yes",
        tuple(
            Point(f'To "{question}": {advice.get(when.condition) or "when " + when.span.text}.')
            for question, when in rules.choices.items()
        ),
    )


def _equipment(rules: Ruleset, table: Table) -> Iterator[str]:
    players = "1 player" if rules.players == range(1, 2) else f"{table_sizes(rules.players)} players"
    yield f"{players}, with {counted(table.coins, 'coin')} each."
    yield _sentence(_dice(rules.dice))
    if rules.rooms:
        yield f"A board with room{'s' * (len(rules.rooms) > 1)} {Values.of(rules.rooms)}."
    if named := [f"{room} is {name}" for room, name in rules.names.items() if not _has_own_row(room, rules)]:
        yield f"{listed(named)}."
    if rules.pots:
        yield f"A place for {listed(f'the {pot}' for pot in rules.pots)}, empty at first."
    yield from (f'Agreed beforehand: "{name}" is {value:,}.' for name, value in table.settings.items())
    yield from (f'A tally of "{name}", starting at {value:,}.' for name, value in rules.counters.items())
    yield from (
        f'A tally of "{name}" for each player, starting at {value:,}.' for name, value in rules.player_counters.items()
    )


def _dice(dice: Dice) -> str:
    if dice.count:
        return f"dice {_faces(dice.faces[0])}. The number that you throw is {dice.span.text}"
    return listed(
        f"{count} {'die' if count == 1 else 'dice'} {_faces(die)}" for die, count in Counter(dice.faces).items()
    )


def _faces(die: Faces) -> str:
    return f"with {counted(len(die), 'side')}" if die == tuple(range(1, len(die) + 1)) else f"marked {listed(die)}"


def _several_words(rules: Ruleset) -> bool:
    return rules.dice.has_words and (len(rules.dice.faces) > 1 or rules.dice.count is not None)


def _grouped(table: a.RollTable, rules: Ruleset) -> list[tuple[Values, a.Script]]:
    """The possible outcomes with their scripts, lowest first. Outcomes that do the same share a row."""
    by_script: dict[a.Script, Values] = {}
    for outcomes, row in table.cases(rules.outcomes):
        if outcomes:
            by_script[row.script] = by_script.get(row.script, Values()) | outcomes
    rows = [(outcomes, script) for script, outcomes in by_script.items()]
    return rows if rules.dice.has_words else sorted(rows, key=lambda row: row[0].runs[0].start)


def _has_own_row(outcome: object, rules: Ruleset) -> bool:
    return any(len(outcomes) == 1 and outcome in outcomes for outcomes, _ in _grouped(rules.rolls, rules))


def _rolls(table: a.RollTable, rules: Ruleset) -> tuple[Point, ...]:
    def heading(outcomes: Values) -> str:
        name = rules.names.get(next(iter(outcomes))) if len(outcomes) == 1 and table is rules.rolls else None
        return f"{outcomes}, {name}" if name else str(outcomes)

    return tuple(Point(heading(outcomes), _script(script, rules)) for outcomes, script in _grouped(table, rules))


def _script(script: a.Script, rules: Ruleset) -> tuple[Point, ...]:
    return tuple(point for action in script for point in _action(action, rules))


def _action(action: a.Action, rules: Ruleset) -> tuple[Point, ...]:
    match action:
        case a.If(branches):
            return tuple(
                _block(_branch_heading(branch, place), branch.script, rules) for place, branch in enumerate(branches)
            )
        case a.ForEach(_, script, span) | a.Repeat(_, script, span):
            return (_block(span.text, script, rules),)
        case a.SecondRoll(table):
            return (Point("Throw again, and this time", _rolls(table, rules)),)
        case a.Part(script):
            return _script(script, rules)
        case _:
            return (Point(_sentence(action.span.text)),)


def _branch_heading(branch: a.Branch, place: int) -> str:
    words = branch.span.text.split()
    test = " ".join(words[1:] if words[0].casefold() in ("else", "otherwise") else words)
    return test if place == 0 else f"otherwise, {_lowered(test)}".removesuffix(", ")


def _block(heading: str, script: a.Script, rules: Ruleset) -> Point:
    """A block of one sentence reads better as one sentence."""
    if len(script) == 1 and isinstance(script[0], a.Sentence):
        return Point(_sentence(f"{heading}, {_lowered(script[0].span.text)}"))
    return Point(_capitalised(heading), _script(script, rules))


def _anyone_owes(rules: Ruleset) -> bool:
    return any(isinstance(node, a.Transfer) and node.owed and not isinstance(node.coins, str) for node in rules.nodes())


def _when_short(rules: Ruleset) -> tuple[Point, ...]:
    idle = rules.when_short == (a.Sentence(x.YOU, a.Control.NOTHING, rules.dice.span),)
    return (
        (Point("Pay what you have, and stay in."),)
        if idle
        else (Point("Pay what you have."), *_script(rules.when_short, rules))
    )


def _joining(rules: Ruleset) -> tuple[Point, ...]:
    if rules.joining == "never":
        return ()
    when = (
        "between any two turns"
        if rules.joining == "any time"
        else f"straight after a turn with a roll of {rules.joining}"
    )
    return (Point(f"A newcomer may sit down {when}, with a full purse."), *_script(rules.hooks["when joining"], rules))


def _ending(rules: Ruleset, table: Table) -> tuple[Point, ...]:
    ends = [
        f"after {counted(table.settings[ending.amount.name], ending.unit[:-1])}"
        if isinstance(ending, After) and isinstance(ending.amount, x.Setting)
        else _lowered(ending.span.text).removesuffix(".")
        for ending in rules.ends
    ]
    named = any(node is a.Control.WIN for node in rules.nodes())
    ends += ["when someone wins"] * named
    ends.append("when you are out" if rules.players == range(1, 2) else "when only one player is left")
    ranking = f"the {rules.winner.end} {rules.winner.counter or 'coins'}"
    winner = f"{'Unless someone has won already, of' if named else 'Of'} those still in, whoever has {ranking} wins."
    return (
        Point(f"The game ends {listed(ends, 'or')}."),
        *_script(rules.hooks["at end"], rules),
        Point(
            winner
            if len(ends) > 1 or rules.hooks["at end"]
            else "That player wins."
            if rules.players[0] > 1
            else winner
        ),
    )


def _sentence(text: str) -> str:
    return _capitalised(text) + ("" if text.endswith((".", '!"', '."', '?"')) else ".")


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _lowered(text: str) -> str:
    return text[:1].lower() + text[1:] if text[1:2].islower() else text

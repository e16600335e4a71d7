"""Says back what one line of a file was understood to mean."""

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, replace
from typing import TypeVar

from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model import limits
from gluck.model.messages import msg
from gluck.model.ruleset import HOOKS, Ruleset, When
from gluck.model.scoring import Box, Rank, Scoring
from gluck.model.source import Span
from gluck.model.table import lay_table
from gluck.model.values import Values
from gluck.render.words.language import ENGLISH
from gluck.render.words.rulebook import equipment, rulebook
from gluck.render.words.rulebook.ending import ending_words, ends_when, tie_breaks, verdict
from gluck.render.words.rulebook.hands import table_line
from gluck.render.words.rulebook.moments import (
    MOMENTS,
    at_moment,
    computer_choice,
    computer_way,
    joining,
    voice_of,
    when_short,
)
from gluck.render.words.voice import Clause, Point, Voice, finished, in_one_line
from gluck.render.words.voice.conditions import negated
from gluck.render.words.voice.scripts import NOTHING
from gluck.render.words.voice.tables import on_a_throw

IsHere = Callable[[Span | None], bool]
Block = TypeVar("Block", a.Row, a.Branch)


def read_back(rules: Ruleset, path: str, line: int) -> str | None:
    """The rule on that line of the file with that `Source.path`, and when it applies.

    None, if the line holds no rule that is in force.
    """
    return in_one_line(points_on(rules, path, [line])) or None


def points_on(rules: Ruleset, path: str, lines: Container[int]) -> list[Point]:
    """The same for several lines, with their blocks kept."""

    def is_here(span: Span | None) -> bool:
        return span is not None and span.source.path == path and span.line in lines

    voice = replace(voice_of(rules, lay_table(rules)), tells_idle_deeds=True)
    return [*dict.fromkeys(finished(_clauses(voice, is_here), ENGLISH))]


def whole_lines(rules: Ruleset) -> set[str]:
    """Those of the game's sheet, but for the ones whose heading is a moment, and so a part of the rule."""
    sections = (each for each in rulebook(rules, lay_table(rules)) if each.text not in MOMENTS.values())
    return {line.text for each in sections for line in each.points}


def _clauses(voice: Voice, is_here: IsHere) -> Iterator[Clause]:
    rules, pruning = voice.rules, _Pruning(is_here, voice.rules.outcomes)

    for line in voice.lines(pruning.table(rules.rolls), rules.outcomes):
        if line.clauses != NOTHING:
            is_all = line.is_rest and line.outcomes == rules.outcomes and not rules.rolls.patterns
            yield Clause(msg("on any throw"), line.clauses) if is_all else on_a_throw(line)
    for hook in HOOKS:
        if clauses := at_moment(voice, hook).script(pruning.script(rules.hooks[hook])):
            yield Clause(MOMENTS[hook], clauses)
    if clauses := when_short(voice).script(pruning.script(rules.when_short)):
        yield Clause(msg("If you cannot pay in full"), clauses)
    for ending in rules.ends:
        if is_here(ending.span) and getattr(voice.known.folded(ending), "condition", None) != x.NEVER:
            yield Clause(ends_when(ending_words(at_moment(voice, "at end"), ending), isinstance(ending, When)))
    yield from (computer_choice(voice, question) for question, when in rules.choices.items() if is_here(when.span))
    yield from (computer_way(voice, kind) for kind, way in rules.ways.items() if is_here(way.span))
    tables: list[Scoring | Rank | Box] = [*rules.scoring, *rules.ranks, *rules.boxes]
    yield from (table_line(voice, line) for line in tables if is_here(line.span))
    if is_here(rules.spans.get(("winner",))):
        yield from map(Clause, (verdict(rules.winner), *tie_breaks(rules.winner)))
    if is_here(rules.spans.get(("joining",))):
        yield from joining(voice, ())[:1]
    if is_here(rules.spans.get(("players",))) or is_here(rules.spans.get(("coins",))):
        yield Clause(equipment.players(voice))
    if is_here(rules.spans.get(("dice",))):
        yield from map(Clause, equipment.dice(voice))


@dataclass(frozen=True)
class _Pruning:
    """Leaves only what stands on the line, inside the blocks that lead to it."""

    is_here: IsHere
    outcomes: Values

    def script(self, script: a.Script) -> a.Script:
        return tuple(part for action in script for part in self._action(action))

    def table(self, table: a.RollTable) -> a.RollTable:
        rest = Values.of([range(-limits.NUMBER, limits.NUMBER + 1), *self.outcomes.words]) - table.named
        rows = (*table.rows, replace(table.otherwise, outcomes=rest)) if table.otherwise else table.rows
        return a.RollTable(self._rows(rows), patterns=self._rows(table.patterns))

    def _rows(self, rows: tuple[a.Row, ...]) -> tuple[a.Row, ...]:
        return tuple(pruned for row in rows if (pruned := self._block(row)).script)

    def _block(self, block: Block) -> Block:
        return block if self.is_here(block.span) else replace(block, script=self.script(block.script))

    def _action(self, action: a.Action) -> a.Script:
        if self.is_here(getattr(action, "span", None)):
            return (action,)
        match action:
            case a.If(branches):
                return self._branches(branches)
            case a.ForEach() | a.Repeat() | a.RepeatUntil() | a.Part() if inner := self.script(action.script):
                return (replace(action, script=inner),)
            case a.SecondRoll(table) | a.FallBack(table) if (pruned := self.table(table)) != a.RollTable():
                return (replace(action, table=pruned),)
        return ()

    def _branches(self, branches: tuple[a.Branch, ...]) -> a.Script:
        pruned = tuple(map(self._block, branches))
        first = next((place for place, branch in enumerate(pruned) if branch.script), None)
        if first is None:
            return ()
        not_before = [negated(branch.condition) for branch in branches[:first]]
        only, *later = (branch for branch in pruned[first:] if branch.script)
        if not later:
            return (a.If((replace(only, condition=x.And((*not_before, only.condition))),)),)
        return (a.If((a.Branch(x.And(tuple(not_before)), (a.If(pruned[first:]),), only.span),)),)

"""Words for tables of rolls."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from gluck.loader.resolve.scopes import throws_of
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.messages import msg
from gluck.model.patterns import fits
from gluck.model.text import listed
from gluck.model.tree import contains
from gluck.model.values import Values
from gluck.render.words import names
from gluck.render.words.voice.amounts import dice, pattern_words
from gluck.render.words.voice.points import Clause
from gluck.render.words.voice.scripts import NOTHING, one_line_or_block

if TYPE_CHECKING:
    from gluck.render.words.voice import Voice

_MOST_OUTCOMES_IN_A_LABEL = 12


@dataclass(frozen=True)
class Line:
    """One line of a table of rolls. `is_rest` if it is for whatever the lines before it leave."""

    outcomes: Values
    clauses: tuple[Clause, ...]
    pattern: str = ""
    is_rest: bool = False
    caught: x.Pattern | None = None
    """What `pattern` puts into words."""


def _most_dice(voice: Voice) -> int | None:
    """None, if that hangs on the game."""
    if voice.extra_throw and voice.extra_throw.dice:
        return voice.extra_throw.dice
    return None if voice.rules.dice.count else len(voice.rules.dice.faces)


def _dice_thrown(voice: Voice) -> int | None:
    """None, if that varies."""
    return None if voice.rules.keeps_dice and not voice.extra_throw else _most_dice(voice)


def lines(voice: Voice, table: a.RollTable, possible: Values) -> list[Line]:
    """Patterns first, as they are tried, then the rest from the lowest. Outcomes that do alike share a line."""
    lines: list[Line] = []
    caught: list[x.Pattern] = []
    patterns, left = _reached(voice, table, possible)
    for row in patterns:
        if row.pattern and (outcomes := row.outcomes & _totals_with(voice, row.pattern, possible)):
            if (is_sure := _has_pattern(voice, row.pattern)) is False:
                continue
            clauses = replace(voice.thrown(outcomes), pattern=row.pattern).script(row.script) or NOTHING
            if is_sure and not possible - outcomes:
                return [*lines, Line(outcomes, clauses, is_rest=True)]
            label = _pattern(voice, row.pattern, outcomes, possible, caught)
            lines.append(Line(outcomes, clauses, label, caught=row.pattern))
            caught += [row.pattern] if outcomes == _totals_with(voice, row.pattern, possible) else []
    # A pattern that sends you on to the line for your total needs the lines for its totals.
    left = Values.union([left, *(line.outcomes for line in lines if contains(line.clauses, Line))])
    rows = grouped(table, possible)
    rest = max(rows, key=lambda row: len(row[0]), default=None)
    is_whole = not possible - Values.union(outcomes for outcomes, _ in rows)
    if rest and not (is_whole and (len(rows) == 1 or len(rest[0]) > _MOST_OUTCOMES_IN_A_LABEL)):
        rest = None
    rows = sorted((row for row in rows if row[0] & left), key=lambda row: row is rest)
    return lines + [
        Line(outcomes, voice.thrown(outcomes).script(script) or NOTHING, is_rest=bool(rest and rest[0] is outcomes))
        for outcomes, script in rows
    ]


def _reached(voice: Voice, table: a.RollTable, possible: Values) -> tuple[list[a.Row], Values]:
    """The patterns that catch any throw, and the totals that they leave."""
    if not (table.patterns and _most_dice(voice)):
        return list(table.patterns), possible
    cases, left = throws_of(voice.rules, voice.extra_throw).sorted_by(table.patterns)
    patterns = [row for caught, row in cases if caught.outcomes]
    return patterns, left.outcomes


def _totals_with(voice: Voice, pattern: x.Pattern, possible: Values) -> Values:
    if isinstance(pattern, x.Shows) and pattern.whole:
        return possible & Values.of([sum(map(int, pattern.faces))])
    if isinstance(pattern, x.Alike) and pattern.dice == _dice_thrown(voice):
        return possible & Values.of(int(face) * pattern.dice for face in voice.rules.dice.faces[0])
    return possible


def _has_pattern(voice: Voice, pattern: x.Pattern) -> bool | None:
    """None, if that is not known."""
    match voice.pattern, pattern:
        case x.Shows(faces, True), _:
            return fits(pattern, tuple(map(int, faces)))
        case x.Alike(known), x.Alike(count) if known >= count:
            return True
    return None


def _pattern(voice: Voice, pattern: x.Pattern, outcomes: Values, possible: Values, caught: list[x.Pattern]) -> str:
    """`caught` are the patterns that earlier lines take wholly."""
    if not isinstance(pattern, x.Alike):
        return whole_throws([pattern]) if isinstance(pattern, x.Shows) else pattern_words(pattern)
    is_all = pattern.dice == _most_dice(voice)
    is_exact = is_all or x.Alike(pattern.dice + 1) in caught
    alike = pattern_words(pattern) if is_exact else msg("at least {things}", things=pattern_words(pattern))
    alike = msg("doubles") if is_all and pattern.dice == 2 else alike
    if barred := _totals_with(voice, pattern, possible) - outcomes:
        return msg("{pattern} (but not with a total of {totals})", pattern=alike, totals=names.faces(barred, "or"))
    return alike


def second_roll(voice: Voice, block: a.SecondRoll) -> tuple[Clause, ...]:
    possible = voice.rules.outcomes
    throw = msg("make an extra throw") if voice.you is None else msg("{who} makes an extra throw", who=voice.you)
    if block.dice:
        throw = msg("{throw} with {dice}", throw=throw, dice=dice(block.dice))
        possible = throws_of(voice.rules, block).outcomes
    lines = replace(voice, pattern=None, extra_throw=block).lines(block.table, possible)
    clauses = table_clauses(lines)
    if len(lines) == len(clauses) == 1 and clauses[0].is_deed and clauses != NOTHING:
        return (Clause(msg("{throw}, and then {deed}", throw=throw, deed=clauses[0].text), about=clauses[0]),)
    return (Clause(msg("{throw}, for which only this counts", throw=throw), clauses or NOTHING),)


def sure_script(voice: Voice, table: a.RollTable) -> a.Script | None:
    """What the table does with this throw, if that is known."""
    possible = voice.known.rolls or voice.rules.outcomes
    for row in table.patterns:
        can_fit = row.pattern and row.outcomes & _totals_with(voice, row.pattern, possible)
        if row.pattern and can_fit and (is_sure := _has_pattern(voice, row.pattern)) is not False:
            return row.script if is_sure and not possible - row.outcomes else None
    rows = grouped(table, possible)
    return rows[0][1] if len(rows) == 1 and rows[0][0] == possible else None


def fall_back(voice: Voice, table: a.RollTable) -> tuple[Clause, ...]:
    possible = voice.known.rolls or voice.rules.outcomes
    lines = voice.lines(table, possible)
    if len(lines) > 1 and not table.patterns and grouped(table, possible) == grouped(voice.rules.rolls, possible):
        return (Clause(msg("do what the line for your total says"), about=tuple(lines), is_deed=True),)
    return table_clauses(lines)


def whole_throws(patterns: list[x.Shows]) -> str:
    throws = listed(map(_throw, patterns), "or")
    return msg("{dice}, in any order", dice=throws) if any(len(set(each.faces)) > 1 for each in patterns) else throws


def _throw(pattern: x.Shows) -> str:
    faces = names.thrown(sorted(pattern.faces, key=int))
    return faces if pattern.whole else msg("{dice} with any others", dice=faces)


def grouped(table: a.RollTable, possible: Values) -> list[tuple[Values, a.Script]]:
    by_script: dict[a.Script, list[Values]] = {}
    for outcomes, row in replace(table, patterns=()).cases(possible):
        if outcomes:
            by_script.setdefault(row.script, []).append(outcomes)
    rows = [(Values.union(outcomes), script) for script, outcomes in by_script.items()]
    return rows if possible.words else sorted(rows, key=lambda row: row[0].runs[0].start)


def table_clauses(lines: list[Line]) -> tuple[Clause, ...]:
    """A table of rolls inside a script."""
    if len(lines) == 1 and lines[0].is_rest:
        return lines[0].clauses
    return tuple(
        on_a_throw(line, after_a_pattern=place > 0 and bool(lines[0].pattern)) for place, line in enumerate(lines)
    )


def on_a_throw(line: Line, after_a_pattern: bool = False) -> Clause:
    heading = msg("on {throw}", throw=line.pattern or names.faces(line.outcomes, "or"))
    if line.is_rest:
        heading = msg("on any other throw")
    elif after_a_pattern:
        heading = msg("failing that, {heading}", heading=heading)
    return one_line_or_block(
        heading, msg("{heading}, {deed}", heading=heading, deed=line.clauses[0].text), line.clauses
    )

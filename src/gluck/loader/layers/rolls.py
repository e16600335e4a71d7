"""Lays one table of rolls over another, throw by throw."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import groupby

from gluck.loader.layers.claims import OTHERWISE, Claim, Claims
from gluck.loader.layers.stack import Placed
from gluck.loader.resolve.throws import Throws
from gluck.loader.schema.numbers import NUMBER
from gluck.loader.sentences.roll_keys import INSTEAD
from gluck.loader.sentences.usual import exchanged, filled, narrowed
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model import limits
from gluck.model.findings import Finding, error
from gluck.model.patterns import sizes_of
from gluck.model.source import Source, Span
from gluck.model.text import listed, quoted
from gluck.model.tree import contains, walk
from gluck.model.values import Values

_ADDITIONAL = re.compile(rf"({NUMBER}|\ban) additional\b", re.IGNORECASE)
_NOWHERE = Span(Source(""))
_NOTHING = (a.Sentence(x.YOU, a.Control.NOTHING, _NOWHERE),)


def laid(upper: a.RollTable, lower: a.RollTable) -> a.RollTable:
    rest = _the_rest(upper, lower)
    rows, patterns = list(rest.rows), [_falling_back(row, lower) for row in upper.patterns]
    for row in upper.rows:
        if contains(row.script, a.AsUsual):
            under = _under(row.outcomes, upper, lower)
            patterns += [_round(row, each) for each in under.patterns]
            rows += [_round(row, each) for each in under.rows]
        else:
            rows.append(row)
    return a.RollTable(tuple(rows), rest.otherwise, _reachable([*patterns, *rest.patterns]))


def _reachable(patterns: list[a.Row]) -> tuple[a.Row, ...]:
    """Without what an earlier pattern is bound to catch, which would double the table at each `as usual`."""
    caught: dict[x.Pattern | None, Values] = {}
    kept = []
    for row in patterns:
        wider = [row.pattern, *map(x.Alike, range(2, _most_alike(row.pattern) + 1))]
        if left := row.outcomes - Values.union(caught[each] for each in wider if each in caught):
            kept.append(replace(row, outcomes=left))
            caught[row.pattern] = caught.get(row.pattern, Values()) | left
    return tuple(kept)


def _most_alike(pattern: x.Pattern | None) -> int:
    if isinstance(pattern, x.Shows):
        return max(Counter(pattern.faces).values())
    return min(sizes_of(pattern)[0], limits.DICE) if isinstance(pattern, x.Alike | x.Groups) else 0


def _the_rest(upper: a.RollTable, lower: a.RollTable) -> a.RollTable:
    """What becomes of the outcomes that the upper table does not name."""
    rows, patterns = (
        tuple(replace(row, outcomes=left) for row in each if (left := row.outcomes - upper.named))
        for each in (lower.rows, lower.patterns)
    )
    if not (last := upper.otherwise):
        return a.RollTable(rows, lower.otherwise, patterns)
    otherwise = _round(last, lower.otherwise or a.Row(Values(), (), last.span))
    if not _has_any(upper):
        return a.RollTable(rows, otherwise, patterns)
    if not contains(last.script, a.AsUsual):
        return a.RollTable((), otherwise)
    rows, patterns = (tuple(_round(last, row) for row in each) for each in (rows, patterns))
    return a.RollTable(rows, otherwise, patterns)


def _has_any(table: a.RollTable) -> bool:
    return bool(table.otherwise and table.otherwise.outcomes)


def _under(outcomes: Values, upper: a.RollTable, lower: a.RollTable) -> a.RollTable:
    """What `as usual` under these outcomes stands for. Those that nothing catches get a row with no script."""
    under = narrowed(lower, outcomes)
    if not (unnamed := outcomes - lower.named):
        return under
    own_any = upper.otherwise if _has_any(upper) and not contains(upper.otherwise, a.AsUsual) else None
    last = lower.otherwise or own_any or a.Row(Values(), (), _NOWHERE)
    return a.RollTable((*under.rows, replace(last, outcomes=unnamed)), None, under.patterns)


def _round(row: a.Row, usual: a.Row) -> a.Row:
    return replace(usual, script=filled(row.script, usual.script), span=row.span)


def _falling_back(row: a.Row, lower: a.RollTable) -> a.Row:
    """A pattern falls back on the rest of its own file, and that on the layers beneath."""

    def further(back: a.FallBack) -> a.Script:
        return (a.FallBack(narrowed(laid(back.table, narrowed(lower, row.outcomes)), row.outcomes)),)

    return replace(row, script=exchanged(row.script, a.FallBack, further))


def claim(upper: a.RollTable, lower: a.RollTable, by: Placed, claims: Claims, throws: Throws) -> None:
    """Notes which rolls the upper layer has a say in, and what it overrules."""
    claims.report.add(*cuts_across(upper, lower, throws, by.layer.mentions("dice")))
    made, replaced = [], []
    keys = [(row.outcomes, row) for row in upper.rows]
    if upper.otherwise:
        keys.append((OTHERWISE | throws.outcomes - upper.named if _has_any(upper) else OTHERWISE, upper.otherwise))
    for outcomes, row in keys:
        under = _under(outcomes, upper, lower)
        if contains(row.script, a.AsUsual):
            made += [Claim(by, row.span, each.outcomes, lacks_usual=each.span is _NOWHERE) for each in under.rows]
            continue
        others = (each for each in (*under.patterns, *under.rows) if each.script != row.script)
        if changed := Values.union(each.outcomes for each in others):
            claims.overrule("rolls", Claim(by, row.span, changed))
        made.append(Claim(by, row.span, outcomes))
        replaced.append(outcomes)
    for row in upper.patterns:
        made.append(Claim(by, row.span, (caught := throws.split(row)[0]).outcomes & row.outcomes, throws=caught))
        if made[-1].outcomes and not contains(row.script, a.FallBack) and row not in lower.patterns:
            claims.overrule("rolls", made[-1])
    claims.withdraw("rolls", Values.union(replaced))
    claims.on["rolls"].extend(made)


def usual_scripts(lower: a.RollTable, outcomes: Values) -> list[a.Script]:
    """What the layers beneath do for these outcomes, where that is more than nothing."""
    return [row.script for row in lower.rows_naming(outcomes) if row.script != _NOTHING]


def additions_to_nothing(upper: a.RollTable, lower: a.RollTable) -> Iterator[Finding]:
    """A row that begins `take 1 additional coin` would replace the very script that it means to add to."""
    for row in upper.rows:
        match row.script:
            case (a.Sentence(_, a.Transfer(), span), *_) if _ADDITIONAL.search(span.text):
                if not contains(row.script, a.AsUsual) and usual_scripts(lower, row.outcomes):
                    message = 'this says "additional", and yet replaces all that the roll did'
                    yield error("ambiguous", span, message, 'put "as usual" before it, or leave out "additional"')


def cuts_across(upper: a.RollTable, lower: a.RollTable, throws: Throws, has_own_dice: bool) -> Iterator[Finding]:
    """A key that takes throws from a key of another kind beneath it may mean as well, or instead."""
    totals = [row for row in upper.rows if not contains(row.script, a.AsUsual)]
    patterns = [row for row in upper.patterns if not contains(row.script, a.FallBack)]
    if upper.otherwise and _has_any(upper) and not contains(upper.otherwise, a.AsUsual):
        if not (upper.rows or upper.patterns or has_own_dice or _stands_for_a_table(upper.otherwise.script)):
            yield from _replacing(upper.otherwise, (*lower.patterns, *lower.rows))
        return
    if not (upper.patterns or lower.patterns):
        return
    (own, left), renamed = throws.sorted_by(patterns), Values.union(row.outcomes for row in totals)
    for taken, row in (*own, *((left, row) for row in totals)):
        theirs, plain = taken.sorted_by(lower.patterns)
        outcomes = row.outcomes - renamed if row.pattern else row.outcomes
        lost = (
            under
            for caught, under in (*theirs, *((plain, each) for each in lower.rows_naming(outcomes)))
            if under.pattern != row.pattern
            if caught.outcomes & under.outcomes & outcomes and not _is_one_roll(row, under, throws)
        )
        yield from _replacing(row, lost)


def _stands_for_a_table(script: a.Script) -> bool:
    """Whether it plainly says all that any roll does: it leads each to a room, has an `else`, or does nothing."""
    has_else = any(isinstance(node, a.Branch) and node.condition == x.ALWAYS for node in walk(script))
    by_number = any(isinstance(node, x.Room) and not isinstance(node.number, x.Number) for node in walk(script))
    return has_else or by_number or contains(script, x.ThisRoom) or script == _NOTHING


def _replacing(row: a.Row, beneath: Iterable[a.Row]) -> Iterator[Finding]:
    lost = (quoted(each.span.text) for each in beneath if each.script not in (row.script, _NOTHING))
    if not INSTEAD.search(row.span.text) and (keys := list(dict.fromkeys(lost))):
        some = listed(keys[:3] + ["others"] * (len(keys) > 3))
        message = f"where both fit a throw, this would replace {some} of the rules beneath"
        hint = f'to keep that too, put "as usual" first; to replace it, write {quoted(row.span.text + " instead")}'
        yield error("hidden-roll", row.span, message, hint)


def _is_one_roll(upper: a.Row, lower: a.Row, throws: Throws) -> bool:
    """`6+6` and `12` are one roll of two dice, in two spellings."""
    whole, total = (upper, lower) if upper.pattern else (lower, upper)
    return isinstance(whole.pattern, x.Shows) and not total.pattern and len(throws.making(whole.outcomes)) == 1


def without_the_replaced(table: a.RollTable, throws: Throws) -> a.RollTable:
    """Takes out what another file's patterns leave no throw for, as `doubles` leaves none for a 12."""
    patterns: list[a.Row] = []

    @cache
    def left_for(file: Source, ahead: int) -> Throws:
        others = (row for row in patterns[:ahead] if row.span.source is not file)
        return throws.sorted_by([row for row in others if not contains(row.script, a.FallBack)])[1]

    for file, own in groupby(table.patterns, lambda row: row.span.source):
        left = left_for(file, len(patterns))
        patterns += [row for row in own if left.split(row)[0].outcomes or not throws.split(row)[0].outcomes]
    rows = []
    for row in table.rows:
        replaced = throws.outcomes - left_for(row.span.source, len(patterns)).outcomes
        rows += [replace(row, outcomes=row.outcomes - replaced)] if row.outcomes - replaced else []
    return a.RollTable(tuple(rows), table.otherwise, tuple(patterns))

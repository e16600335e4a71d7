"""Lays each layer over those beneath it."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from gluck.loader.meaning import Meaning
from gluck.loader.report import Report, refusal
from gluck.loader.stack import Placed
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model import limits
from gluck.model.findings import error
from gluck.model.ruleset import HOOKS
from gluck.model.source import Span
from gluck.model.text import quoted
from gluck.model.tree import children, contains, rebuilt
from gluck.model.values import Face, Values

BY_ENTRY = ("names", "emblems", "pots", "settings", "counters", "player counters", "choices")
_NESTING = a.If | a.ForEach | a.Repeat | a.SecondRoll | a.Part
_OTHERWISE = Values(words=("otherwise",))


@dataclass(frozen=True)
class Say:
    """A layer's say in a key, or in some outcomes of `rolls`, while it is still in force."""

    by: Placed
    span: Span
    outcomes: Values | None = None
    lacks_usual: bool = False


class Merged:
    def __init__(self, report: Report) -> None:
        self.report = report
        self.values: dict[str, Any] = {}
        self.spans: dict[tuple[Face, ...], Span] = {}
        self.says: dict[str, list[Say]] = {}

    def add(self, placed: Placed, meaning: Meaning) -> None:
        for key, text in placed.layer.file.drop.items():
            if key not in meaning.said or meaning.said[key] != self._in_force(key):
                self._overrule(key, Say(placed, text.span), "drops")
            self.values.pop(key, None)
            self.says.pop(key, None)
            self.spans = {where: span for where, span in self.spans.items() if where[0] != key}
        if "layout" in meaning.said:
            self.spans = {where: span for where, span in self.spans.items() if where[0] != "layout"}
        self.spans |= meaning.spans
        for key, value in meaning.said.items():
            say = Say(placed, placed.layer.keys[key])
            if key == "rolls":
                self._add_rolls(value, placed)
            else:
                self.values[key] = self._merged(key, value, say)
                self.says.setdefault(key, []).append(say)
            _refuse_if_huge(self.values[key], say.span)

    def _in_force(self, key: str) -> object:
        value = self.values.get(key)
        return value[0].script if key in HOOKS and value and len(value) == 1 else value

    def _merged(self, key: str, value: Any, say: Say) -> object:
        beneath = self.values.get(key)
        if key in BY_ENTRY:
            return {**(beneath or {}), **value}
        if key in HOOKS or key == "ends":
            own = filled(value, beneath or ())
            own = own if key == "ends" else (a.Part(own),)
            return own if contains(value, a.AsUsual) else (*(beneath or ()), *own)
        if key == "when short" and contains(value, a.AsUsual):
            return filled(value, beneath or leaving(say.span))
        if value != beneath:
            self._overrule(key, say, "replaces")
        self.says.pop(key, None)
        return value

    def _add_rolls(self, upper: a.RollTable, placed: Placed) -> None:
        lower: a.RollTable = self.values.get("rolls", a.RollTable())
        rows = [replace(row, outcomes=left) for row in lower.rows if (left := row.outcomes - upper.named)]
        for row in upper.rows:
            under: list[tuple[Values, a.Row | None]] = [(row.outcomes - lower.named, lower.otherwise)]
            under += [(row.outcomes & each.outcomes, each) for each in lower.rows] if row.outcomes & lower.named else []
            rows += self._rows_over(row, [(outcomes, each) for outcomes, each in under if outcomes], placed)
        otherwise = lower.otherwise
        if upper.otherwise:
            (otherwise,) = self._rows_over(upper.otherwise, [(_OTHERWISE, lower.otherwise)], placed)
            otherwise = replace(otherwise, outcomes=Values())
        self.values["rolls"] = a.RollTable(tuple(rows), otherwise)

    def _rows_over(self, row: a.Row, under: list[tuple[Values, a.Row | None]], placed: Placed) -> list[a.Row]:
        """A row as it stands over those beneath. With `as usual`, that is a row for each of them."""
        says = self.says.setdefault("rolls", [])
        if contains(row.script, a.AsUsual):
            says += [Say(placed, row.span, outcomes, lacks_usual=each is None) for outcomes, each in under]
            return [
                a.Row(outcomes, filled(row.script, each.script if each else ()), row.span) for outcomes, each in under
            ]
        covered = Values.union(outcomes for outcomes, _ in under)
        if changed := Values.union(outcomes for outcomes, each in under if each and each.script != row.script):
            self._overrule("rolls", Say(placed, row.span, changed), "replaces")
        if any(each for _, each in under):
            says[:] = [replace(say, outcomes=left) for say in says if (left := (say.outcomes or Values()) - covered)]
        says.append(Say(placed, row.span, covered))
        return [row]

    def _overrule(self, key: str, say: Say, verb: str) -> None:
        """A house rule may overrule the game, but not another house rule."""
        for earlier in reversed(self.says.get(key, [])):
            shared = say.outcomes & earlier.outcomes if say.outcomes and earlier.outcomes else None
            if earlier.by.is_rival_of(say.by) and (shared is None or shared):
                what = (
                    quoted(key) if shared is None else '"otherwise"' if shared == _OTHERWISE else f"a roll of {shared}"
                )
                names = [f"{quoted(each.by.layer.name)} ({each.span})" for each in (say, earlier)]
                keeps_both = verb == "replaces" and key in ("rolls", "when short")
                hint = "use only one of the two" + (', or keep both with "as usual" in this one' if keeps_both else "")
                self.report.add(error("conflict", say.span, f"{names[0]} {verb} what {names[1]} says for {what}", hint))
                return


def leaving(span: Span) -> a.Script:
    """What a short player does where no layer says."""
    return (a.Sentence(x.YOU, a.Control.LEAVE, replace(span, text="leave the game")),)


def filled(node: Any, usual: tuple[Any, ...]) -> Any:
    """The script, or the endings, with `usual` in place of each `as usual`."""
    if isinstance(node, tuple):
        return tuple(
            part for each in node for part in (usual if isinstance(each, a.AsUsual) else [filled(each, usual)])
        )
    return (
        rebuilt(node, partial(filled, usual=usual))
        if isinstance(node, a.If | a.Branch | a.ForEach | a.Repeat)
        else node
    )


def _refuse_if_huge(value: object, span: Span) -> None:
    """Each `as usual` copies all that is beneath it, so a few small layers could make a vast script."""
    measured: dict[int, tuple[int, int]] = {}

    def size_and_depth(node: object) -> tuple[int, int]:
        if not isinstance(node, _NESTING | tuple | a.Branch | a.RollTable | a.Row):
            return isinstance(node, a.Sentence), 0
        if id(node) not in measured:
            inner = list(map(size_and_depth, children(node)))
            depth = max((depth for _, depth in inner), default=0) + isinstance(node, _NESTING)
            measured[id(node)] = sum(size for size, _ in inner), depth
        return measured[id(node)]

    size, depth = size_and_depth(value)
    if size > limits.MERGED_SENTENCES or depth > limits.NESTING + 1:
        message = f'with every "as usual" filled in, this is {"too large" if depth <= limits.NESTING else "too deep"}'
        hint = f"the limits are {limits.MERGED_SENTENCES:,} sentences, in blocks {limits.NESTING} deep"
        raise refusal("too-large", span, message, hint)

"""The changes that might put an error right. None of them has been tried yet."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from itertools import islice, takewhile
from typing import Any, NamedTuple

from gluck.authoring.editing.manuscript import Manuscript
from gluck.authoring.editing.writing import script
from gluck.authoring.offers.layout import layout_fixes
from gluck.authoring.offers.prose import without
from gluck.authoring.offers.spots import Spot, lines_under, outline_of, spots_in
from gluck.authoring.reading import BODY, Context, Path, Reader, Reading
from gluck.authoring.reading.words import is_slip
from gluck.authoring.unmeant import meant
from gluck.loader.assembly import Assembly
from gluck.loader.data import word_table
from gluck.loader.document.tree import Text, unplaced
from gluck.loader.report import Report
from gluck.loader.resolve.rules import Rules
from gluck.loader.schema.keys import KEYS, key_meant
from gluck.loader.sentences import fits, parse
from gluck.loader.sentences.roll_keys import INSTEAD, read_roll_key
from gluck.model import expressions as x
from gluck.model.errors import GluckError, RulesetError
from gluck.model.findings import Finding
from gluck.model.fixes import edited
from gluck.model.source import Source
from gluck.model.text import listed

OF_WORDS = {"bad-sentence", "unknown-word", "ambiguous", "unknown-name", "not-a-number", "bad-value", "unknown-outcome"}
_OF_KEYS = {"unknown-key", "wrong-shape", "unknown-ruleset"}
_SINGLE = ("coins", "players", "dice", "rooms", "joining", "winner", "loser", "player counters", "choices")
_GOALS: dict[Any, Any] = {"ends": "ending", "winner": "ranking", "choices": "condition", "examples": "condition"}
_MOST_READINGS, _MOST_LINES = 5, 40


class Proposal(NamedTuple):
    """One that is `said_back` comes with what it means."""

    text: str
    title: str
    is_guess: bool
    said_back: bool = False
    passed: int = 0


class Attempt(NamedTuple):
    """Words to read, and how to `write` what a reading has for their place.

    The `body` under them stays as it is, and the key of a `row` of rolls stays where it is.
    """

    outline: list[str]
    context: Context
    write: Callable[[Sequence[str]], Manuscript]
    body: Sequence[Spot] = ()
    row: Text | None = None


class Proposals:
    """For the errors in one file of an assembly. `trouble` is what the reader had to say of the last one."""

    def __init__(self, source: Source, assembly: Assembly, spend: Callable[[int], bool]) -> None:
        self.file, self.spend, self.spots = Manuscript(source), spend, list[Spot]()
        self.trouble: str | None = None
        self.context: Any = source in assembly.laid and Context(assembly.vocabulary, *assembly.laid[source])
        if self.context and any("rolls" in each.file.drop for each in assembly.layers if each.source is source):
            self.context = self.context._replace(beneath=replace(self.context.beneath, rolls=None))
        self._parsed = cache(self._parse)
        with suppress(RulesetError):
            self.spots = list(spots_in(self.file.document)) if self.context else []

    def for_(self, finding: Finding, surely: bool) -> Iterator[Iterable[Proposal]]:
        """Sets of them, of which the first that holds up is to be offered."""
        self.trouble, source = None, self.file.source
        if finding.code == "prose":
            rest = Manuscript(Source(source.path, without(source.text, finding.span)))
            yield self._read(Attempt([finding.span.text], self.context, lambda _: rest), surely) if self.context else ()
            return
        fixes = (*meant(finding), *layout_fixes(finding))
        yield (Proposal(edited(source.text, fix.edits), fix.title, fix.is_guess) for fix in fixes)
        spot = next((spot for spot in reversed(self.spots) if spot.holds(finding.span)), None)
        if spot and finding.code == "duplicate-key" and spot.role == "key":
            moved = partial(self.file.moved, spot.row or spot.entry, [spot.key])
            yield _tried(moved, f'put all of "{spot.key}" under one key', False)
        if spot and finding.code in OF_WORDS | _OF_KEYS:
            is_unknown = spot.role == "key" and not spot.row and spot.key not in KEYS
            yield self._renamed(spot) if is_unknown and surely else ()
            wasteful = []
            for proposals in (list(self._read(each, surely)) for each in self._attempts(spot, surely)):
                # What one reading passes over, a wider one may use.
                wasteful += [proposals] if proposals and proposals[0].passed else []
                yield () if proposals in wasteful else proposals
            yield from sorted(wasteful, key=lambda proposals: proposals[0].passed)
            yield self._renamed(spot) if is_unknown and not surely else ()

    def _attempts(self, spot: Spot, surely: bool) -> Iterator[Attempt]:
        """The line alone, with those under it, and with all of its block. Then its key and all under that, as prose."""
        entry = spot.row or spot.entry
        whole = Spot(entry[0], "key", spot.entry, spot.row, body=entry[1])
        lines, depth = list(lines_under(whole)), len(spot.headings)
        if spot.role == "value":
            yield self._in_place(whole, [spot], [spot], outline_of([spot]))
        elif spot.role == "line":
            block = [each for each in lines if each.place[:depth] == spot.place[:depth]]
            own = [each for each in lines if each.place[: depth + 1] == spot.place]
            first, *inner = outline_of(own)
            yield self._in_place(whole, block, own, [first, *[f"  {BODY}"] * bool(inner)], own[1:])
            if inner:
                yield self._in_place(whole, block, own, [first, *inner])
            if len(inner) == 1 and not surely:
                # As in "Robin Hood: take 2 from the richest", which has no heading.
                yield self._in_place(whole, block, own, [f"{first} {inner[0].strip()}"])
            if len(pair := block[block.index(spot) :][:2]) == 2 < len(block) and not any(each.body for each in pair):
                # As in "Divide the roll by 3, and round up", and then "Take that many coins".
                yield self._in_place(whole, block, pair, outline_of(pair))
            if len(own) < len(block) <= _MOST_LINES:
                yield self._in_place(whole, block, block, outline_of(block))
        else:
            key, said = f"{spot.text.value}:", map(str.strip, outline_of(lines))
            joined = " ".join([key, *(line if line[-1:] in ":.!" else f"{line}." for line in said)])
            as_prose = partial(Attempt, context=self.context, write=lambda _: self.file.without(entry))
            yield from [as_prose([joined])] * (len(lines) == 1 and not spot.row)
            yield as_prose([key, f"  {BODY}"], body=lines, row=spot.row and spot.text)
            yield from [as_prose([joined])] * (not surely and (len(lines) > 1 or bool(spot.row)))

    def _renamed(self, spot: Spot) -> Iterator[Proposal]:
        """A name that the game declares goes under its own key."""
        key, value = spot.entry
        for kind in ("SETTING", "COUNTER", "PLAYER_COUNTER") if isinstance(value, Text) else ():
            if name := self.context.vocabulary.lookup(key.value, kind):
                path = kind.lower().replace("_", " ") + "s", str(name)
                return _tried(partial(self.file.moved, spot.entry, path), f'put it under "{path[0]}"', False)
        if not (other := key_meant(key, value)):
            return iter(())
        is_sure = is_slip(spot.key, other) or spot.key in word_table("keys", "other words").get(other, "").split(", ")
        moved, rewritten = partial(self.file.moved, spot.entry), partial(self.file.rewritten, key, key)
        return _tried(partial(moved if self.file.find(other) else rewritten, [other]), f'write "{other}"', not is_sure)

    def _in_place(
        self, whole: Spot, block: list[Spot], stretch: list[Spot], outline: list[str], body: Sequence[Spot] = ()
    ) -> Attempt:
        lines, first = list(lines_under(whole)), stretch[0]
        is_second = any(each.value.lower().startswith("second roll") for each in first.headings)
        read = {each.place for each in stretch} - {each.place for each in body}
        above = takewhile(lambda each: each.place != first.place, block)
        context = self._context(whole, is_second)._replace(
            headings=tuple(self._parsed(each, True) for each in first.headings),
            before=self._actions([each for each in above if len(each.place) == len(first.place)]),
            others=self._actions([each for each in lines if each.place not in read and first.role == "line"]),
        )

        def write(new: Sequence[str]) -> Manuscript:
            if not new:
                return self.file.without(first.entry) if len(lines) == 1 else self.file
            if new[1:] == [f"  {BODY}"] or first.role == "value":
                return self.file.rewritten(first.text, first.text, [line for line in new if line.strip() != BODY])
            if len(stretch) == len(lines) > 1:
                path = [whole.key, whole.text.value] if whole.row else [whole.key]
                return self.file.put(path, script(_filled(new, body)), instead=True)
            return self.file.rewritten(first.text, stretch[-1].text, _filled(new, body))

        return Attempt(outline, context, write, body)

    def _read(self, attempt: Attempt, surely: bool) -> Iterator[Proposal]:
        outline, context, write, body, row = attempt
        if not self.spend(0):
            return
        reader = Reader(outline, context, self._actions(body))
        goal = _GOALS.get(context.key, "heading" if body else "sentence")
        for spelt, is_sure in reader.respellings() if context.key and len(outline) == 1 + bool(body) else ():
            if fits(unplaced(spelt.removesuffix(":")), goal, context.vocabulary):
                own = [spelt, *outline[1:]]
                yield Proposal(write(own).source.text, _title(Reading(own)), not is_sure, True)
        readings = list(islice(reader.readings(surely), _MOST_READINGS))
        self.spend(reader.work)
        self.trouble = reader.trouble() or "" if self.trouble is None else self.trouble
        for reading in readings:
            with suppress(GluckError):
                file, is_sure, elsewhere = write(reading.own), reading.is_sure, reading.elsewhere
                match elsewhere:
                    case [(("rolls", key), [line])] if row and line == BODY and not self.file.find("rolls", key):
                        file, elsewhere = self.file.rewritten(row, row, [key]), ()
                for path, lines in elsewhere:
                    # What the file already says of the same thing may have been meant to stay, or to go.
                    taken = file.find(*path) if path[0] in ("rolls", "when short", *_SINGLE) else None
                    is_sure &= not taken or lines[0].startswith(f"{getattr(taken[1], 'value', '')} then ")
                    lines = _filled(lines[bool(taken) and lines[0] == "as usual" :], body)
                    file = file.put(path, script(lines), instead=path[0] in _SINGLE)
                yield Proposal(
                    file.source.text, _title(reading), not is_sure, True, len(" ".join(reading.passed).split())
                )

    def _context(self, whole: Spot, is_second: bool) -> Context:
        context: Context = self.context
        throw: Any = None
        with suppress(RulesetError):
            key = whole.text.part(0, len(INSTEAD.sub("", whole.text.value)))
            if whole.row and key.value.lower() in ("any", "otherwise"):
                throw = x.Among(x.Roll(), context.rules.throws().outcomes)
            elif whole.key == "rolls":
                values, patterns = read_roll_key(key, context.vocabulary, Report())
                throw = patterns[0] if patterns else x.Among(x.Roll(), values)
        beneath = Rules() if INSTEAD.search(whole.text.value) else context.beneath
        return context._replace(key=whole.key, throw=None if is_second else throw, beneath=beneath)

    def _actions(self, lines: Sequence[Spot]) -> tuple[Any, ...]:
        return tuple(self._parsed(each.text, bool(each.body)) for each in lines[-_MOST_LINES:])

    def _parse(self, text: Text, is_heading: bool) -> Any:
        with suppress(RulesetError):
            return parse(text, "heading" if is_heading else "sentence", self.context.vocabulary)
        return None


def _tried(change: Callable[[], Manuscript], title: str, is_guess: bool) -> Iterator[Proposal]:
    with suppress(GluckError):
        yield Proposal(change().source.text, title, is_guess)


def _filled(outline: Sequence[str], body: Sequence[Spot]) -> list[str]:
    inner = outline_of(body)
    return [line.removesuffix(BODY) + each for line in outline for each in (inner if line.strip() == BODY else [""])]


def _title(reading: Reading) -> str:
    def cited(lines: Sequence[str], path: Path = ()) -> str:
        keys = (f"{key}:" for key in path[path[:1] == ("rolls",) :])
        words = "; ".join([*keys, *map(str.strip, lines)]).replace(":;", ":").removesuffix(f": {BODY}")
        return f"'{words}'" if '"' in words else f'"{words}"'

    added = listed(cited(lines, path) for path, lines in reading.elsewhere)
    title = f"write {cited(reading.own)}" + f", and add {added}" * bool(added) if reading.own else f"write {added}"
    return title + f", passing over {listed(cited([each]) for each in reading.passed)}" * bool(reading.passed)

"""The changes that might put an error right. None of them has been tried yet."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from functools import cache, partial
from itertools import chain, dropwhile, islice, zip_longest
from typing import Any, NamedTuple

from gluck.authoring.editing.manuscript import Manuscript, end_of, start_of
from gluck.authoring.editing.writing import script
from gluck.authoring.offers.layout import layout_fixes
from gluck.authoring.offers.prose import without
from gluck.authoring.offers.runs import Runs
from gluck.authoring.offers.spots import Spot, loose_keys, outline_of, spots_in, with_inner
from gluck.authoring.reading import Path, Reader, Reading
from gluck.authoring.reading.meanings import BODY, Context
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
from gluck.model.ruleset import HOOKS
from gluck.model.source import Source, Span
from gluck.model.text import listed
from gluck.render.words.read_back import whole_lines

OF_WORDS = {"bad-sentence", "unknown-word", "ambiguous", "unknown-name", "not-a-number", "bad-value", "unknown-outcome"}
_SINGLE = ("coins", "players", "dice", "rooms", "joining", "winner", "loser", "player counters", "choices")
_STRICT_GOALS: dict[Any, Any] = {"ends": "ending", "winner": "ranking", "choices": "condition", "examples": "condition"}
_MOST_READINGS, _MOST_LINES, _LONGEST_RUN = 5, 40, 3
_IDLE = "take it out, as the rules say so already"
Write = Callable[[Sequence[str]], Manuscript]


class Proposal(NamedTuple):
    """One that comes from the reader says how much it `passed` over, and is offered with what it means."""

    text: str
    title: str
    is_guess: bool
    passed: int | None = None


class Proposals:
    """For the errors in one file of an assembly. `trouble` is what the reader had to say of the last one."""

    def __init__(self, source: Source, assembly: Assembly, prose: list[Span], spend: Callable[[int], bool]) -> None:
        self.file, self.spend, self.spots = Manuscript(source), spend, list[Spot]()
        self.trouble: str | None = None
        self.context: Any = source in assembly.laid and Context(assembly.vocabulary, *assembly.laid[source])
        if self.context and any("rolls" in each.file.drop for each in assembly.layers if each.source is source):
            self.context = self.context._replace(beneath=replace(self.context.beneath, rolls=None))
        self._parsed = cache(self._parse)
        self._together = cache(lambda stretch, _surely: list(self._in_place(stretch, [])))
        with suppress(RulesetError):
            self.spots = list(spots_in(self.file.document)) if self.context else []
        self.prose = {each.line: each for each in prose}
        self.sheet = whole_lines(assembly.rules) if prose and assembly.rules else set()
        self.has_a_game = assembly.main and not assembly.main.is_house_rule
        loose = {each.line: _words(each) for each in prose} | loose_keys(self.spots)
        self.runs = Runs(loose, lambda words: self._reader([words], self.context, surely=True))

    def for_(self, finding: Finding, surely: bool) -> Iterator[Iterable[Proposal]]:
        """Sets of them, of which the first that holds up is to be offered."""
        self.trouble, self.surely = None, surely
        self.below = [each for each in self.spots if not each.outer and each.text.span.line > finding.span.line]
        if finding.code == "prose" and self.context:
            yield from self._of_prose(finding.span) if self.spend(0) else ()
            return
        fixes = (*meant(finding), *layout_fixes(finding))
        yield (Proposal(edited(self.file.source.text, fix.edits), fix.title, fix.is_guess) for fix in fixes)
        at = finding.span.line, finding.span.column
        spot = next((each for each in reversed(self.spots) if start_of(each.text) <= at <= end_of(each.text)), None)
        if spot and finding.code == "duplicate-key" and spot.role == "key":
            yield _placed(partial(self.file.moved, spot.entry, [spot.key]), f'put all of "{spot.key}" under one key')
        if spot and finding.code in (*OF_WORDS, "unknown-key", "wrong-shape", "unknown-ruleset"):
            renamed = [self._renamed(spot)] if not spot.outer and spot.key not in KEYS else []
            read = self._as_prose(spot) if spot.role == "key" else self._widening(spot)
            if surely:
                yield from renamed
                yield from read if spot.outer or self.runs.stands_alone(spot.text.span.line) else ()
            else:
                yield from chain(_fullest_first(read), renamed)

    def _of_prose(self, line: Span) -> Iterator[Iterable[Proposal]]:
        """A line that the rules say already is surely idle only if no other could change what they say."""

        def read(*lines: Span) -> Iterator[Proposal]:
            rest = Manuscript(Source(source.path, without(source.text, *lines)))
            yield from self._read([_words(*lines)], self.context, lambda _: rest)

        source, has_news = self.file.source, not self.sheet.issuperset(self.runs.lines.values())
        idle = [Proposal(without(source.text, line), _IDLE, has_news)] if _words(line) in self.sheet else []
        # In a file with no game yet, "Two ordinary dice" is news, though the game that is assumed has them.
        yield idle if self.has_a_game else ()
        if not self.surely:
            run = [self.prose[at] for at in self.runs.run_of(line.line)[:_LONGEST_RUN] if at in self.prose]
            as_one = (each for each in read(*run) if not each.passed) if run[1:] and run[0] == line else ()
            yield filter(None, chain.from_iterable(zip_longest(as_one, read(line))))
        elif self.runs.stands_alone(line.line):
            yield read(line)
        yield idle

    def _as_prose(self, key: Spot) -> Iterator[Iterable[Proposal]]:
        """A key may be the start of a sentence, or name the occasion of the lines under it."""
        first, *said = outline_of(lines := with_inner([key]))
        attempt = partial(self._read, write=lambda _: self.file.without(key.entry))
        whole = attempt([f"{first} {said[0].strip()}"] if len(said) == 1 else [first, *said], self.context)
        yield from [whole] * (len(said) == 1 and not key.outer)
        context = self.context._replace(others=self._actions(lines[1:]))
        yield attempt([first, f"  {BODY}"], context, body=lines[1:], key=key)
        yield from [whole] * (not self.surely and bool(said[1:] or key.outer))

    def _widening(self, spot: Spot) -> Iterator[Iterable[Proposal]]:
        """A line alone, then with those under it, with the next, and with all of its block."""
        rest = list(dropwhile(lambda each: each != spot, block := spot.outer[-1].inner))
        yield self._in_place([spot], with_inner(spot.inner) if rest else [])
        wider = (rest[:1], rest[:2], block if rest and not self.surely else [])
        stretches = dict.fromkeys(tuple(with_inner(each)) for each in wider)
        yield from (self._together(each, self.surely) for each in stretches if 1 < len(each) <= _MOST_LINES)

    def _renamed(self, spot: Spot) -> Iterator[Proposal]:
        """A name that the game declares goes under its own key."""
        key, value = spot.entry
        for kind in ("SETTING", "COUNTER", "PLAYER_COUNTER") if isinstance(value, Text) else ():
            if name := self.context.vocabulary.lookup(key.value, kind):
                path = kind.lower().replace("_", " ") + "s", str(name)
                return _placed(partial(self.file.moved, spot.entry, path), f'put it under "{path[0]}"')
        if not (other := key_meant(key, value)):
            return iter(())
        is_near = get_close_matches(spot.key, [other], cutoff=0.85) and spot.key.count(" ") == other.count(" ")
        is_known = spot.key in word_table("keys", "other words").get(other, "").split(", ")
        is_sure = is_near or is_known or sorted(spot.key) == sorted(other)
        moved, rewritten = partial(self.file.moved, spot.entry), partial(self.file.rewritten, key, key)
        return _placed(partial(moved if self.file.find(other) else rewritten, [other]), f'write "{other}"', not is_sure)

    def _in_place(self, stretch: Sequence[Spot], body: Sequence[Spot]) -> Any:
        first, keys = stretch[0], [each for each in stretch[0].outer if each.role == "key"]
        lines = with_inner(keys[-1].inner) if first.role == "line" else []
        context = self._context(first)._replace(
            headings=self._actions(first.outer[len(keys) :]),
            before=self._actions(first.outer[-1].inner[: first.outer[-1].inner.index(first)] if lines else []),
            others=self._actions([each for each in lines if each not in stretch]),
        )

        def write(new: Sequence[str]) -> Manuscript:
            if not new:
                return self.file.without(keys[-1].entry) if len(keys[-1].inner) == 1 else self.file
            if new[1:] == [f"  {BODY}"] or not lines:
                return self.file.rewritten(first.text, first.text, [line for line in new if line.strip() != BODY])
            if len(stretch) + len(body) == len(lines) > 1:
                path = [first.key, *(each.text.value for each in keys[1:])]
                return self.file.put(path, script(_filled(new, body)), instead=True)
            return self.file.rewritten(first.text, [*stretch, *body][-1].text, _filled(new, body))

        return self._read([*outline_of(stretch), *[f"  {BODY}"] * bool(body)], context, write, body)

    def _read(self, outline: list[str], context: Context, write: Write, body: Any = (), key: Any = None) -> Any:
        """`write` puts what a reading has for the place of the words. A `key` takes its `body` with it, as it is."""
        if not self.spend(0):
            return
        reader = self._reader(outline, context, self.surely)
        self.trouble = reader.trouble() if self.trouble is None else self.trouble
        goal = _STRICT_GOALS.get(context.key, "heading" if body else "sentence")
        for own, is_sure in reader.words.respellings() if context.key and len(outline) == 1 + bool(body) else ():
            if fits(unplaced(own[0].removesuffix(":")), goal, context.vocabulary):
                yield Proposal(write(own).source.text, _title(Reading(own)), not is_sure, 0)
        for reading in islice(reader.readings(), _MOST_READINGS):
            with suppress(GluckError):
                file, is_sure, elsewhere = write(reading.own), reading.is_sure, reading.elsewhere
                match elsewhere:
                    case [(path, [line])] if key and line == BODY and not self.file.find(*path):
                        renamed = key.outer and path[0] == "rolls" and self.file.rewritten(key.text, key.text, path[1:])
                        file, elsewhere = renamed or self.file.moved(key.entry, path), ()
                for path, lines in elsewhere:
                    # What the file already says of the same thing may have been meant to stay, to go, or to come later.
                    taken = file.find(*path) if path[0] in ("rolls", "when short", *_SINGLE) else None
                    is_sure &= path[0] not in HOOKS or all(it.key != path[0] for it in self.below)
                    is_sure &= not taken or lines[0].startswith(f"{getattr(taken[1], 'value', '')} then ")
                    lines = _filled(lines[bool(taken) and lines[0] == "as usual" :] or lines, body)
                    file = file.put(path, script(lines), instead=path[0] in _SINGLE)
                where = 'under "rolls", ' if not context.key and re.match(r"[\d, -]+:", outline[0]) else ""
                yield Proposal(file.source.text, where + _title(reading), not is_sure, len("".join(reading.passed)))

    def _reader(self, outline: list[str], context: Context, surely: bool) -> Reader:
        self.spend((reader := Reader(outline, context, surely)).work)
        return reader

    def _context(self, spot: Spot) -> Context:
        context: Context = self.context._replace(key=spot.key)
        key = spot.outer[1].text if spot.outer[1:] and spot.key == "rolls" else None
        if not key or any(each.text.value.lower().startswith("second roll") for each in spot.outer):
            return context
        if INSTEAD.search(key.value):
            context, key = context._replace(beneath=Rules()), key.part(0, len(INSTEAD.sub("", key.value)))
        if key.value.lower() in ("any", "otherwise"):
            return context._replace(throw=x.Among(x.Roll(), context.rules.throws().outcomes))
        with suppress(RulesetError):
            values, patterns = read_roll_key(key, context.vocabulary, Report())
            return context._replace(throw=patterns[0] if patterns else x.Among(x.Roll(), values))
        return context

    def _actions(self, lines: Sequence[Spot]) -> tuple[Any, ...]:
        return tuple(self._parsed(each.text, bool(each.inner)) for each in lines[-_MOST_LINES:])

    def _parse(self, text: Text, is_heading: bool) -> Any:
        with suppress(RulesetError):
            return parse(text, "heading" if is_heading else "sentence", self.context.vocabulary)
        return None


def _fullest_first(attempts: Iterable[Iterable[Proposal]]) -> Iterator[list[Proposal]]:
    """What one reading passes over, a wider one may use. So those that pass over words wait for all the others."""
    loose = list[list[Proposal]]()
    for proposals in filter(None, map(list, attempts)):
        if proposals[0].passed:
            loose.append(proposals)
        else:
            yield proposals
    yield from sorted(loose, key=lambda proposals: proposals[0].passed or 0)


def _words(*lines: Span) -> str:
    return " ".join(word for line in lines for word in line.text.split())


def _placed(change: Callable[[], Manuscript], title: str, is_guess: bool = False) -> Iterator[Proposal]:
    with suppress(GluckError):
        yield Proposal(change().source.text, title, is_guess)


def _filled(outline: Sequence[str], body: Sequence[Spot]) -> list[str]:
    return [it.removesuffix(BODY) + end for it in outline for end in (outline_of(body) if it.strip() == BODY else [""])]


def _title(reading: Reading) -> str:
    def cited(lines: Sequence[str], path: Path = ()) -> str:
        keys = (f"{key}:" for key in path[path[:1] == ("rolls",) :])
        words = "; ".join([*keys, *map(str.strip, lines)]).replace(":;", ":").removesuffix(f": {BODY}")
        return f"'{words}'" if '"' in words else f'"{words}"'

    added = listed(cited(lines, path) for path, lines in reading.elsewhere)
    title = f"write {cited(reading.own)}" + f", and add {added}" * bool(added) if reading.own else f"write {added}"
    return title + f", passing over {listed(cited([each]) for each in reading.passed)}" * bool(reading.passed)

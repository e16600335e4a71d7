"""What could be typed at the caret: a key, a name, or the next words of a sentence."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache

from gluck.authoring.editing.caret import Caret, caret_in
from gluck.authoring.editing.forms import Gap, Own, Part, after, forms, words, written
from gluck.authoring.editing.writing import is_note
from gluck.loader.assembly import names_in
from gluck.loader.document.tree import unplaced
from gluck.loader.files.bundled import bundled, bundled_files
from gluck.loader.files.references import Shelf
from gluck.loader.schema.keys import FREE_TEXT, key_spelling
from gluck.loader.schema.models import Example, Model, RulesetFile, json_schema
from gluck.loader.schema.validation import read_layer
from gluck.loader.sentences import parse
from gluck.loader.sentences.grammar import END, Goal, terminals
from gluck.loader.sentences.vocabulary import Vocabulary, describe
from gluck.model.errors import RulesetError
from gluck.model.ruleset import HOOKS
from gluck.model.scoring import WAYS
from gluck.model.source import Source
from gluck.model.text import fold

_GOALS: dict[str, Goal] = {"ends": "ending", "expect": "condition", "count": "amount", "bets against": "place"}
_ENTRY_GOALS: dict[str, Goal] = {"choices": "condition", "boxes": "box_line", "scoring": "amount", "ranks": "amount"}
_NOT_WORDS = {"NUMBER": "a number", "QUOTATION": "words in quotation marks"}
_LONGEST_PHRASE = 6
_MOST = 80


@dataclass(frozen=True)
class Completion:
    """`text` takes the place of what stands between `column` and the caret."""

    text: str
    column: int
    about: str = ""
    goes_on: bool = False
    """Whether more must follow it."""


@dataclass
class Completions:
    items: list[Completion] = field(default_factory=list)
    is_whole: bool = False
    """Whether the line could end at the caret."""
    also: list[str] = field(default_factory=list)
    """What else could come that no list can hold, such as a number."""


def complete(source: Source, line: int, column: int, shelf: Shelf) -> Completions:
    """Lines and columns count from 1."""
    lines = source.lines
    caret = caret_in(source, line, column)
    if caret is None:
        return Completions()
    # The line itself is half written, and might keep the rest from being read.
    others = Source(source.path, "\n".join([*lines[: line - 1], caret.stand_in, *lines[line:]]))
    found = _under_a_key(caret, lambda: names_in(others, (), shelf)) if caret.path else Completions()
    following = next((each for each in lines[line:] if not is_note(each)), "")
    # Enter indents, so a key that is meant for the margin is often begun further in.
    is_astray = caret.may_be_key and len(caret.typed) > 1 and not following.startswith((" ", "\t", "-"))
    if not caret.path or (is_astray and key_spelling(caret.path[0]) not in FREE_TEXT):
        found.items += _matching(_keys(RulesetFile, lines), caret.typed, 0)
    return found


def _under_a_key(caret: Caret, vocabulary: Callable[[], Vocabulary]) -> Completions:
    top, *inner = key_spelling(caret.path[0]), *map(str.lower, caret.path[1:])
    last = inner[-1] if inner else top
    offers: Iterable[tuple[str, str]]
    if top == "choices" and inner and inner[0] in WAYS:
        ways: list[Goal] = ["way", "sentence", "heading"] if WAYS[inner[0]] == "dice" else ["way"]
        return _next_words(caret.typed, caret.start, ways, vocabulary())
    if goal := (_ENTRY_GOALS.get(top) if inner else None) or _GOALS.get(last):
        return _next_words(caret.typed, caret.start, [goal], vocabulary())
    if top in ("ranks", "scoring"):
        return _next_words(caret.typed, caret.start, ["pattern"], vocabulary())
    if last == "rolls" or last.startswith("second roll"):
        offers = ((f"{key}: ", "") for key in (*vocabulary().named("FACE"), "otherwise") if caret.may_be_key)
        return Completions(_matching(offers, caret.typed, caret.start), also=[] if caret.typed else ["a roll"])
    if top in (*HOOKS, "when short", "rolls"):
        goals: list[Goal] = ["sentence", "heading"] if caret.may_be_key else ["sentence"]
        return _next_words(caret.typed, caret.start, goals, vocabulary())
    if top == "examples":
        offers = _keys(Example, ()) if caret.may_be_key else ()
    elif top in ("winner", "loser"):
        counts = ("coins", *vocabulary().named("PLAYER_COUNTER"))
        offers = ((ranking.replace("coins", count), "") for count in counts for ranking, _ in _values(top))
    elif top == "choices" and caret.may_be_key:
        offers = ((f"{key}: ", "how the computer chooses") for key in WAYS)
    else:
        offers = _values(top)
    return Completions(_matching(offers, caret.typed, caret.start))


def _matching(offers: Iterable[tuple[str, str]], typed: str, start: int) -> list[Completion]:
    return [Completion(text, start + 1, about, text.endswith(" ")) for text, about in offers if _goes_on(text, typed)]


def _goes_on(offer: str, typed: str) -> bool:
    begun = f"{fold(typed)} " if typed.endswith(" ") else fold(typed)
    ways = fold(offer), fold(offer).removeprefix("the ")
    return any(each.startswith(begun) and each != fold(typed) for each in ways)


def _keys(model: type[Model], lines: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Those that the file does not have yet."""
    taken = {line.partition(":")[0] for line in lines if ":" in line}
    for key, each in zip(model.keys(), model.model_fields.values(), strict=True):
        if key not in taken:
            yield f"{key}: ", each.description or ""


@cache
def _values(key: str) -> list[tuple[str, str]]:
    if key in ("extends", "for", "with"):
        layers = {name: read_layer(bundled(name)) for name in bundled_files()}
        return [(name, layer.name) for name, layer in layers.items() if layer.is_house_rule == (key == "with")]
    schema = json_schema()["properties"].get(key, {})
    kinds = [schema, schema.get("additionalProperties", {}), *schema.get("anyOf", ())]
    return [(str(value), "") for kind in kinds for value in kind.get("enum", kind.get("examples", ()))]


def _next_words(typed: str, start: int, goals: Sequence[Goal], vocabulary: Vocabulary) -> Completions:
    """The last few words may be the beginning of a phrase, so each of them is tried as its start."""
    found, items = Completions(), dict[str, Completion]()
    starts = [word.start() for word in re.finditer(r"[\w']+", typed)][-_LONGEST_PHRASE:]
    is_between_words = not typed or typed[-1] in " ("
    names = list(_names(vocabulary))
    for goal in goals:
        whole = after(typed, goal, vocabulary)
        found.is_whole |= bool(whole and whole.accepts(END))
        if whole and is_between_words and typed:
            found.also = [said for kind, said in _NOT_WORDS.items() if whole.accepts(kind)] or found.also
        for at in [*starts, len(typed)] if is_between_words else starts:
            head, begun = typed[:at], typed[at:]
            if head.lower().split()[-1:] == ["the"]:
                continue
            fitting = [offer for offer in (*names, *_phrases()) if offer.may_go_on(begun)]
            for text, about, goes_on in _accepted(fitting, head, goal, vocabulary) if fitting else ():
                if _goes_on(text, begun):
                    items.setdefault(fold(head + text), Completion(text, start + at + 1, about, goes_on))
    found.items = list(items.values())[:_MOST]
    return found


@dataclass(frozen=True)
class _Offer:
    parts: tuple[Part, ...]
    terminals: tuple[str, ...]
    text: str
    about: str = ""
    is_place: bool = False
    is_last_resort: bool = False
    """A single word, which is offered only where no phrase begins with it."""

    def may_go_on(self, begun: str) -> bool:
        """A quick test, which allows for a verb that is yet to agree with its subject."""
        first = begun[:2].lower()
        return self.text.lower().startswith((first, f"the {first}")) or self.parts[0] in ("is", "is safe")


def _offer(parts: Sequence[Part], about: str = "", is_place: bool = False, is_last_resort: bool = False) -> _Offer:
    kinds = (part.kind if isinstance(part, Own) else terminals()[str(part)] for part in parts)
    return _Offer(tuple(parts), tuple(kinds), written(parts), about, is_place, is_last_resort)


def _accepted(
    offers: Sequence[_Offer], head: str, goal: Goal, vocabulary: Vocabulary
) -> Iterator[tuple[str, str, bool]]:
    cursor, last = after(head, goal, vocabulary), "".join(head.lower().split()[-1:])
    if cursor is None:
        return
    roller = terminals()["roller"]
    has_subject = cursor.accepts(terminals()["pay"]) and not cursor.accepts(roller)
    # Some players could only be followed by "'s", as after "with".
    takes_a_place = not cursor.accepts(roller) or any(cursor.accepts(roller, each) for each in (END, *words()))
    begun = set()
    for offer in offers:
        first = offer.parts[0]
        if (offer.is_last_resort and first in begun) or not cursor.accepts(*offer.terminals):
            continue
        # Only the tokeniser knows where a face may stand.
        if offer.terminals == ("FACE",) and not after(head + offer.text, goal, vocabulary):
            continue
        if not vocabulary.boxes and cursor.accepts(*offer.terminals, "BOX_NAME"):
            continue
        begun.add(first)
        if offer.is_place and not takes_a_place:
            continue
        if last == "you":
            text = written(("you", *offer.parts)).removeprefix("you ")
        else:
            text = written(offer.parts, has_subject and last not in ("winners", "players"))
        yield text, offer.about, not cursor.accepts(*offer.terminals, END)


def _names(vocabulary: Vocabulary) -> Iterator[_Offer]:
    for kind, name in vocabulary.declared.values():
        own = Own(kind, name)
        yield _offer([own], describe(kind), is_place=kind == "TITLE")
        if kind == "PLAYER_COUNTER":
            yield _offer(["your", own], "player counter")
    for room, spelt in {room: spelt for spelt, room in reversed(vocabulary.rooms.items())}.items():
        yield _offer([Own("ROOM_NAME", f"the {' '.join(spelt).title()}")], f"room {room}")
    for face in vocabulary.named("FACE"):
        yield _offer([Own("FACE", face)], "face")
    for box in vocabulary.named("BOX_NAME"):
        yield _offer([Own("BOX_NAME", box)], "box")
    for question in vocabulary.questions.values():
        yield _offer([Own("QUOTATION", f'"{question}"')], "question")


@cache
def _phrases() -> list[_Offer]:
    """How each form begins, with one wording for each meaning, and then every single word."""
    found: dict[object, _Offer] = {}
    for rule, frame in {"deed": "{}", "place": "take 1 from {}", "portion": "pay {} to the bank"}.items():
        for form in forms((rule,)):
            length = next((n for n, part in enumerate(form.parts) if isinstance(part, Gap | Own)), None)
            meaning: object = form.parts[:length]
            if length is None:
                with suppress(RulesetError):
                    meaning = parse(unplaced(frame.format(written(form.parts))), "sentence", Vocabulary(), True)
            if "except" not in form.parts and length != 0:
                offer = _offer(form.parts[:length], is_place=rule == "place")
                found.setdefault((rule, meaning, "their" in form.parts), offer)
    phrases = dict.fromkeys(found.values())
    return [*phrases, *(_offer([word], is_last_resort=True) for word in words().values())]

"""What each stretch of an outline can be: an entry of `grammar/lexicon.yaml`, a name, a number, or a gap."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from difflib import get_close_matches
from functools import cache
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from gluck.authoring.reading.grammar import rows
from gluck.authoring.reading.meanings import BODY
from gluck.loader.data import grammar_file
from gluck.loader.document.lexemes import Lexeme, Phrase, lexemes, phrase
from gluck.loader.sentences.grammar import terminals
from gluck.loader.sentences.vocabulary import Vocabulary
from gluck.model import expressions as x
from gluck.model.text import third_person

_MOST_WORDS, _LONGEST_IDIOM = 160, 6
_NODES: dict[str, Any] = {"POT": x.Pot, "TITLE": x.Holder, "SETTING": x.Setting, "COUNTER": x.Counter}
_SYMBOLS = {"ROOM_NAME": "Name", "BOX_NAME": "Box", "PLAYER_COUNTER": "Score"}


class Item(NamedTuple):
    """What the words up to `end` can mean, with the places of those that were `passed` over."""

    end: int
    symbol: str
    meaning: Any
    doubt: int = 0
    passed: tuple[int, ...] = ()


def _listed(words: str) -> Iterator[tuple[Phrase, int]]:
    """Each with its doubt."""
    for doubt, part in enumerate(re.split(r"(?<=\S); ", words)):
        yield from ((tuple(each.split()), doubt) for each in re.split(r"(?<=\S), ", part) if each)


def _conjugated(verb: str, past: list[str]) -> Iterator[tuple[str, str]]:
    stem, doubled = re.sub("(?<=[^aeiou])y$", "i", verb).removesuffix("e"), verb + verb[-1]
    forms = {
        "plain": ("be", "are", "art", "get") if verb == "be" else (verb, f"{stem}est"),
        "s": ("is", "'s", "gets") if verb == "be" else (third_person(verb), f"{stem}eth"),
        "ed": past or (f"{stem}ed", f"{doubled}ed"),
        "ing": (verb.removesuffix("e") + "ing", f"{doubled}ing"),
    }
    return ((each, form) for form, spelt in forms.items() for each in spelt)


@cache
def _lexicon() -> dict[Phrase, list[tuple[str, Any, int]]]:
    file, senses = grammar_file("lexicon"), defaultdict[Phrase, list[tuple[str, Any, int]]](list)
    past = {verb: forms for (verb, *forms), _ in _listed(file["past"])}
    for frame, verbs in file["verbs"].items():
        for (first, *rest), doubt in _listed(f"{frame}, {verbs}"):
            for spelt, form in _conjugated(first, past.get(first, [])):
                senses[spelt, *rest] += [("Verb", (frame, form), doubt), (f"v:{frame}", form, doubt + (spelt == "had"))]
    literals = {name for some in rows(">").values() for row in some for each in row.symbols for name in each.names}
    for head in dict.fromkeys((*file["words"], *literals, *_class("small"), *_class("weighty"), *terminals())):
        for words, doubt in ((tuple(head.split()), 0), *_listed(file["words"].get(head, ""))):
            senses[words].append((head, file["values"].get(head, head), doubt))
    for symbol, numbers in file["numbers"].items():
        for (*name, number), doubt in _listed(numbers):
            senses[*name,].append((symbol, int(number), doubt))
    for hint, notions in file["notions"].items():
        for words, _ in _listed(notions):
            senses[words].append(("notion", hint, 0))
    return dict(senses)


@cache
def _class(name: str) -> frozenset[str]:
    return frozenset(word.replace("_", " ") for word in grammar_file("lexicon")[name].split())


def _cut(outline: Sequence[str], known: Container[str]) -> Iterator[Lexeme]:
    """A hyphen between words is a space, and a contraction is two words. Marks say how each line goes on."""
    contractions, offset = {short: long for (short, *long), _ in _listed(grammar_file("lexicon")["contractions"])}, 0
    for line, below in pairwise([*outline, ""]):
        found = [Lexeme("mark", "<body>", 0, 0)] if line.strip() == BODY else lexemes(line, _MOST_WORDS)
        for kind, text, start, end in found:
            long = kind == "word" and text not in known and contractions.get(text.replace("'", ""))
            if not re.fullmatch(r"[^\W\d]-[^\W\d]", line[max(start - 1, 0) : end + 1]):
                yield from (Lexeme(kind, each, offset + start, offset + end) for each in long or [text])
        offset += len(line) + 1
        deeper = (len(below) - len(below.lstrip()) - len(line) + len(line.lstrip())) // 2
        marks = ["<in>"] if deeper > 0 else ["<out>"] * -deeper + ["<line>" if below else "<end>"]
        yield from (Lexeme("mark", it, offset - 1, offset - 1) for it in (["<more>"] if found[_MOST_WORDS:] else marks))


class Words:
    """For each word and mark, the `senses` and the `gaps` that begin there."""

    def __init__(self, outline: Sequence[str], vocabulary: Vocabulary) -> None:
        self._name_parts = {part: None for name in (*vocabulary.declared, *vocabulary.rooms) for part in name}
        self.text, self.vocabulary, self.lexemes = "\n".join(outline), vocabulary, list(_cut(outline, self._name_parts))
        self.words = tuple(f'"{each.text}"' if each.kind == "quotation" else each.text for each in self.lexemes)
        places = range(0 if "<more>" in self.words else len(self.words))
        known = [list(self._senses(at, self.words[at:])) for at in places]
        covered = {inside for at in places for item in known[at] for inside in range(at, item.end)}
        self.unknown = [at for at in places if at not in covered]
        self.notions = {range(at, it.end): it.meaning for at in places for it in known[at] if it.symbol == "notion"}
        self._sure = [*({item.symbol for item in items if not item.doubt} for items in known), {"<end>"}]
        self._may = [*({item.symbol for item in items} for items in known), set()]
        self.senses = [[*known[at], *self._guesses(at)] for at in places]
        self.gaps = [*(list(self._gaps(at)) for at in places), []]

    def whole(self, start: int, end: int) -> str:
        return self.text[self.lexemes[start].start : self.lexemes[end - 1].end]

    def typed(self, start: int, end: int) -> str:
        return re.sub("(?i)^the ", "", self.whole(start, end))

    def stretches(self, places: Sequence[int]) -> list[str]:
        runs = ([at for _, at in run] for _, run in groupby(enumerate(places), lambda pair: pair[1] - pair[0]))
        return list(filter(None, (self.whole(run[0], run[-1] + 1).strip(",;:.!?()-–—= ") for run in runs)))

    def footing(self, passed: Container[int]) -> int:
        """How many of the words that were read say much, and are known, names, or slips."""
        read = (at for at, each in enumerate(self.lexemes) if at not in passed and each.kind != "mark")
        telling = (at for at in read if not self._sure[at] & _class("small") - {"you"})
        return sum(at not in self.unknown or self.typed(at, at + 1).istitle() or bool(self.slips(at)) for at in telling)

    def slips(self, at: int) -> list[str]:
        """What an unknown word may be a slip for, which is never a number."""
        word, lexicon = self.words[at], _lexicon()
        known = dict.fromkeys((*self._name_parts, *(each[0] for each in lexicon if each[0][0] == word[0])))
        alike = [each for each in known if each[0] == word[0] and each != word]
        alike = [each for each in alike if not any(isinstance(sense[1], int) for sense in lexicon.get((each,), ()))]
        near = get_close_matches(word, [each for each in alike if abs(len(each) - len(word)) < 2], 2, 0.8)
        clipped = [each for each in alike if each[0] + re.sub("[aeiou]", "", each[1:]) == word]
        return [each for each in alike if sorted(each) == sorted(word)] or clipped[:2] or near

    def respellings(self) -> Iterator[tuple[list[str], bool]]:
        """The outline with one slip put right, and whether that only changes letters about, in the one way."""
        for at, meant in [(place, each) for place in self.unknown[:2] for each in self.slips(place)]:
            start, end = self.lexemes[at].end - len(self.words[at]), self.lexemes[at].end
            text = self.text[:start] + (meant.capitalize() if self.text[start].isupper() else meant) + self.text[end:]
            yield text.split("\n"), self.slips(at) == [meant] and sorted(meant) == sorted(self.words[at])

    def _senses(self, at: int, words: Phrase) -> Iterator[Item]:
        for end in range(at + 1, at + min(max(_LONGEST_IDIOM, self.vocabulary.longest), len(words)) + 1):
            yield from (names := list(self._names(end, words[: end - at])))
            # A declared name wins over a word of the lexicon, if it is of a kind that can stand nearly anywhere.
            wins = any(each.symbol in ("Pot", "Title", "Name", "Score") for each in names)
            yield from (Item(end, *sense[:2], sense[2] + 2 * wins) for sense in _lexicon().get(words[: end - at], ()))
        if grouped := re.match(r"[0-9]{1,3}(,[0-9]{3}){1,2}\b", self.text[self.lexemes[at].start :]):
            yield Item(at + 1 + 2 * grouped[0].count(","), "Number", int(grouped[0].replace(",", "")))
        elif figures := re.fullmatch(r"([0-9]{1,9})(|s|st|nd|rd|th|x)", words[0]):
            yield Item(at + 1, {"": "Number", "s": "Numbers", "x": "Times"}.get(figures[2], "Ordinal"), int(figures[1]))
        elif (run := re.fullmatch(r"([0-9]{1,9})[-–—]([0-9]{1,9})", words[0])) and int(run[1]) <= int(run[2]):
            yield Item(at + 1, "Range", range(int(run[1]), int(run[2]) + 1))
        elif self.lexemes[at].kind == "quotation":
            yield from self._names(at + 1, phrase(self.lexemes[at].text))
            yield Item(at + 1, "Quotation", " ".join(self.lexemes[at].text.split()))
        elif re.search(r"\d", words[0]) or self.lexemes[at].kind == "fraction":
            yield Item(at + 1, "figure", None)

    def _names(self, end: int, words: Phrase) -> Iterator[Item]:
        for kind, name in self.vocabulary.meanings(words):
            yield Item(end, _SYMBOLS.get(kind, kind.capitalize()), _NODES.get(kind, type(name))(name))
        if counter := words and self.vocabulary.player_counter_like(words):
            yield Item(end, "Score", counter)

    def _guesses(self, at: int) -> Iterator[Item]:
        """What a word may be besides. Spelling comes before declaring."""
        word, pots, here = self.words[at], self.vocabulary.named("POT")[:2], self._sure[at]
        for item in self._senses(at, self.words[at:]) if not here & {"Pot", "Score", "Title"} else ():
            if item.symbol == "pot":
                yield from (Item(item.end, "Pot", x.Pot(each), item.doubt + 1) for each in pots)
                yield Item(item.end, "Pot", x.Pot(self.typed(at, item.end)), item.doubt + 2 * bool(pots))
            if item.symbol == "Name" or (item.symbol == "pot" and item.doubt):
                yield Item(item.end, "NewTitle", x.Holder(self.typed(at, item.end)), item.doubt + 1)
            elif item.symbol == "point":
                yield Item(item.end, "NewScore", self.typed(at, item.end), item.doubt)
            elif item.symbol in ("room", "Number") and not self._sure[item.end] & {"Number", "coin"}:
                # A room may be spoken of without its number, or by that alone.
                bare = x.Room(x.Number(item.meaning))
                yield Item(item.end, "Bare" if item.symbol == "Number" else "<some room>", bare, item.doubt + 1)
            elif item.symbol in ("someone", "player", "they"):
                # In "when someone joins, you get a coin", those may be two players.
                yield Item(item.end, "<thrower>", True, item.doubt + any({"you", "your"} & each for each in self._sure))
        ends = range(at + 1, min(self._end_of_clause(at), at + 4, len(self.words) - 1) + 1)
        yield from (Item(end, "Forfeit" if "v:perform" in here else "Label", self.whole(at, end)) for end in ends)
        is_titled = at > 0 and "." not in self._sure[at - 1] and self.typed(at, at + 1).istitle()
        is_strange = is_titled if at not in self.unknown else not self._name_parts.keys() & {*self.slips(at)}
        if word.isalpha() and "Name" not in here and (is_strange or here & {"coin", "levy"}):
            # A strange word is likelier to be a name if it comes twice, is counted, or stands before "jar".
            is_counted = self._sure[at - 1] & {"Number", "a", "most", "fewest"} or self._may[at + 1] & {"pot", "point"}
            doubt = 1 if is_counted or self.words.count(word) > 1 else 2
            for to in ends[: 1 + (at + 1 in self.unknown)]:
                if (kinds := self._may[to] & {"pot", "point"}) or self.typed(to, to + 1).istitle():
                    yield Item(to + 1, "NewScore" if kinds == {"point"} else "NewName", self.typed(at, to + 1), doubt)
            yield from [Item(at + 1, "NewName", self.typed(at, at + 1), doubt)] * is_strange
        if word.isalpha() and at in self.unknown:
            yield Item(at + 1, "Unknown", word, 2)
            for item in (item for meant in self.slips(at) for item in self._senses(at, (meant, *self.words[at + 1 :]))):
                yield item._replace(doubt=item.doubt + 1 + (item.symbol == "Verb"))
        # The end of a name may stand for all of it, as "the Pig" does.
        for whole in (*self.vocabulary.rooms, *self.vocabulary.declared):
            is_its_end = whole[-1] == word not in (whole[0], "room")
            yield from (item._replace(doubt=1) for item in self._names(at + 1, whole) if is_its_end)

    def _gaps(self, at: int) -> Iterator[Item]:
        for idle in (item for item in self.senses[at] if item.symbol == "idle"):
            yield idle._replace(passed=tuple(range(at, idle.end)) if idle.doubt else ())
        if self._is_passable(at):
            may_matter = any(each.doubt < 2 for each in self.senses[at] if each.symbol != "Label")
            is_slight = not may_matter if at in self.unknown else self._sure[at] & _class("small")
            yield Item(at + 1, "", None, 1 if is_slight else 2 + bool(self._sure[at] & _class("telling")), (at,))
        # A whole clause may be there only for colour, as in "the Pig is hungry, so pay it", or say what is not so.
        clause = range(at, self._end_of_clause(at))
        is_idle = all(self._is_passable(each) or self._sure[each] & _class("denials") for each in clause)
        if self._sure[at - 1] & _class("breaks") and clause[1:] and is_idle:
            is_odd = not all(map(self._is_passable, clause)) or {*clause} & {*self.unknown}
            is_colour = is_odd and not any("coin" in self._sure[each] for each in clause)
            yield Item(clause.stop, "", None, 3 if is_colour else 6, tuple(clause))

    def _is_passable(self, at: int) -> bool:
        is_binding = self._sure[at] & _class("binding") and self._sure[at + 1] & _class("bound")
        is_unit = "Number" in self._sure[at - 1] and self._sure[at] & _class("units")
        is_weighty = self._sure[at] & _class("weighty") or any(at in each for each in self.notions)
        return not (is_binding or is_unit or is_weighty)

    def _end_of_clause(self, at: int) -> int:
        return next(end for end in range(at + 1, len(self._sure)) if self._sure[end] & _class("breaks"))

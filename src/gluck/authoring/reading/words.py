"""What each stretch of a text can be: an entry of `grammar/lexicon.yaml`, a name, a number, or a gap."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator
from functools import cache
from itertools import groupby, takewhile
from typing import Any, NamedTuple

from gluck.authoring.reading.grammar import rules
from gluck.authoring.reading.meanings import BENEATH, Named
from gluck.loader.data import grammar_file
from gluck.loader.document.lexemes import Lexeme, Phrase, lexemes, phrase
from gluck.loader.sentences.grammar import terminals
from gluck.loader.sentences.vocabulary import Vocabulary
from gluck.model import expressions as x
from gluck.model.text import third_person

MOST_WORDS, _LONGEST_IDIOM = 160, 6
_LOUD_NAMES = {"Pot", "Title", "Name", "Score"}
_NODES = {"POT": x.Pot, "TITLE": x.Holder, "SETTING": x.Setting, "COUNTER": x.Counter}


class Item(NamedTuple):
    """What the words up to `end` can mean. Its `doubt` is 0 only if nothing was guessed, respelt or `passed` over."""

    end: int
    symbol: str
    meaning: Any
    doubt: int = 0
    passed: tuple[int, ...] = ()


def _listed(words: str) -> Iterator[tuple[Phrase, int]]:
    """Each with its doubt."""
    for doubt, part in enumerate(re.split(r"(?<=\S); ", words)):
        yield from ((tuple(each.split()), doubt) for each in part.split(", ") if each)


def _conjugated(verb: str, past: list[str]) -> Iterator[tuple[str, str]]:
    if verb == "be":
        yield from (
            (each, "s" if each[-1] == "s" else "plain") for each in ("be", "are", "art", "is", "'s", "get", "gets")
        )
        return
    stem = re.sub("(?<=[^aeiou])y$", "i", verb).removesuffix("e")
    yield from [("'s", "s"), ("hath", "s"), ("hast", "plain")] * (verb == "have")
    yield from ((verb, "plain"), (third_person(verb), "s"), (f"{stem}eth", "s"))
    yield from ((each, "ed") for each in past or (f"{stem}ed", f"{verb}{verb[-1]}ed"))
    yield from ((verb.removesuffix("e") + "ing", "ing"), (f"{verb}{verb[-1]}ing", "ing"))


@cache
def _lexicon() -> dict[Phrase, list[tuple[str, Any, int]]]:
    file, senses = grammar_file("lexicon"), defaultdict[Phrase, list[tuple[str, Any, int]]](list)
    past = {verb: forms for (verb, *forms), _ in _listed(file["past"])}
    for frame, verbs in file["verbs"].items():
        for (first, *rest), doubt in _listed(f"{frame}, {verbs}"):
            for spelt, form in _conjugated(first, past.get(first, [])):
                senses[spelt, *rest] += [("Verb", (frame, form), doubt), (f"v:{frame}", form, doubt + (spelt == "had"))]
    for head, others in file["words"].items():
        for words, doubt in _listed(f"{head}, {others}"):
            senses[words].append((head, head, doubt))
    for symbol, numbers in file["numbers"].items():
        for (*name, number), doubt in _listed(numbers):
            senses[*name,].append((symbol, int(number), doubt))
    for hint, notions in file["notions"].items():
        for words, _ in _listed(notions):
            senses[words].append(("notion", hint, 0))
    quoted = (name for some in rules(">").values() for rule in some for each in rule.symbols for name in each.names)
    return {(word,): [] for word in (*quoted, *_class("small"), *_class("weighty"), *terminals())} | senses


@cache
def _class(name: str) -> frozenset[str]:
    return frozenset(word.replace("_", " ") for word in grammar_file("lexicon")[name].split())


@cache
def _spellings(first_letter: str) -> list[str]:
    """No slip is taken for a number."""
    alike = (words for words in _lexicon() if len(words) == 1 and words[0][0] == first_letter)
    return [words[0] for words in alike if not any(isinstance(sense[1], int) for sense in _lexicon()[words])]


def _cut(text: str, known: Container[str]) -> Iterator[Lexeme]:
    """A hyphen between words is a space. A contraction is two words, and so is "pay1"."""
    contractions = {short: long for (short, *long), _ in _listed(grammar_file("lexicon")["contractions"])}
    for each in lexemes(text, MOST_WORDS):
        joined = re.fullmatch(r"(x|[a-z]{3,})([0-9]+)|([0-9]+)([a-z]{3,})", each.text)
        parts = filter(None, joined.groups()) if joined else contractions.get(each.text.replace("'", ""))
        if parts and each.kind == "word" and each.text not in known:
            yield from (each._replace(text=word) for word in parts)
        elif not re.fullmatch(r"[^\W\d]-[^\W\d]", text[max(each.start - 1, 0) : each.end + 1]):
            yield each


class Words:
    """For each word, and for the end, the `senses` and the `gaps` that begin there."""

    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self._name_parts = {
            part: None for name in (*vocabulary.declared, *vocabulary.rooms, *vocabulary.faces) for part in name
        }
        self.text, self.vocabulary, self.lexemes = text, vocabulary, list(_cut(text, self._name_parts))
        self.words = tuple(f'"{each.text}"' if each.kind == "quotation" else each.text for each in self.lexemes)
        places, last = range(len(self.words)), Item(len(self.words) + 1, "$", (BENEATH,) if text.endswith(":") else ())
        known = [list(self._senses(at, self.words[at:])) for at in places]
        covered = {inside for at in places for item in known[at] for inside in range(at, item.end)}
        self.unknown = [at for at in places if at not in covered]
        self.notions = {range(at, it.end): it.meaning for at in places for it in known[at] if it.symbol == "notion"}
        self._sure = [*({item.symbol for item in items if not item.doubt} for items in known), {"$"}]
        self.senses = [*([*known[at], *self._guesses(at)] for at in places), [last]]
        self.gaps = [*(list(self._gaps(at)) for at in places), []]

    def typed(self, start: int, end: int) -> str:
        return self.text[self.lexemes[start].start : self.lexemes[end - 1].end]

    def stretches(self, places: tuple[int, ...]) -> list[str]:
        """The words at those places, without the marks round them."""
        runs = ([at for _, at in run] for _, run in groupby(enumerate(places), lambda pair: pair[1] - pair[0]))
        return list(filter(None, (self.typed(run[0], run[-1] + 1).strip(",;:.!?()-–—= ") for run in runs)))

    def footing(self, passed: Container[int]) -> int:
        """How many of the words that were read say much, and are known or only have letters changed about."""
        small = _class("small") - {"you"}
        read = (at for at in range(len(self.words)) if at not in passed and not self._sure[at] & small)
        return sum(at not in self.unknown or sorted(self.words[at]) in map(sorted, self.slips(at)) for at in read)

    def _bare(self, start: int, end: int) -> str:
        return re.sub("(?i)^the ", "", self.typed(start, min(end, len(self.words))))

    def _senses(self, at: int, words: Phrase) -> Iterator[Item]:
        for length in range(1, min(max(_LONGEST_IDIOM, self.vocabulary.longest), len(words)) + 1):
            names = list(self._names(at, at + length, words[:length]))
            # A declared name wins over a word of the lexicon, if it is of a kind that can stand nearly anywhere.
            senses, wins = _lexicon().get(words[:length], ()), {each.symbol for each in names} & _LOUD_NAMES
            yield from (*names, *(Item(at + length, *sense[:2], sense[2] + 2 * bool(wins)) for sense in senses))
        if words[:1] in _lexicon():
            yield Item(at + 1, words[0], words[0]) if words[0] != "$" else Item(at + 1, "dollar", None)
        if grouped := re.match(r"[0-9]{1,3}(,[0-9]{3}){1,2}\b", self.text[self.lexemes[at].start :]):
            yield Item(at + 1 + 2 * grouped[0].count(","), "Number", int(grouped[0].replace(",", "")))
        elif figures := re.fullmatch(r"([0-9]{1,9})(|s|st|nd|rd|th|x|d6)", words[0]):
            symbol = {"": "Number", "s": "Numbers", "x": "Times", "d6": "Dice"}.get(figures[2], "Ordinal")
            yield Item(at + 1, symbol, int(figures[1]))
        elif (run := re.fullmatch(r"([0-9]{1,9})[-–—]([0-9]{1,9})", words[0])) and int(run[1]) <= int(run[2]):
            yield Item(at + 1, "Range", range(int(run[1]), int(run[2]) + 1))
        elif self.lexemes[at].kind == "quotation":
            yield from self._names(at, at + 1, phrase(self.lexemes[at].text))
            yield Item(at + 1, "Quotation", " ".join(self.lexemes[at].text.split()))
        elif re.search(r"\d", words[0]) or self.lexemes[at].kind == "fraction":
            yield Item(at + 1, "Fraction", 2) if words[0] == "½" else Item(at + 1, "figure", None)

    def _names(self, at: int, end: int, words: Phrase) -> Iterator[Item]:
        for kind, name in self.vocabulary.meanings(words):
            node: Any = _NODES.get(kind, str)
            if isinstance(name, int):
                yield Item(end, "Name", Named(x.Number(name), self._bare(at, end)))
            else:
                yield Item(end, kind.partition("_")[0].capitalize().replace("Player", "Score"), node(name))
        if counter := words and self.vocabulary.player_counter_like(words):
            yield Item(end, "Score", counter)

    def _guesses(self, at: int) -> Iterator[Item]:
        """What a word may be besides. Spelling comes before declaring."""
        word, pots = self.words[at], self.vocabulary.named("POT")[:2]
        for item in self._senses(at, self.words[at:]) if not self._sure[at] & {"Pot", "Score", "Title"} else ():
            if item.symbol == "pot":
                yield from (Item(item.end, "Pot", x.Pot(each), item.doubt + 1) for each in pots)
                yield Item(item.end, "Pot", x.Pot(self._bare(at, item.end)), item.doubt + 2 * bool(pots))
            elif item.symbol == "point":
                yield Item(item.end, "NewScore", self._bare(at, item.end), item.doubt)
            elif item.symbol in ("most", "fewest") and not self.vocabulary.named("PLAYER_COUNTER"):
                # There is nothing but coins to have the most of.
                yield item._replace(symbol="Most", meaning=x.Ranked(item.meaning))
            elif item.symbol in ("someone", "player"):
                # In "when someone joins, you get a coin", those may be two players.
                yield Item(item.end, "Thrower", True, item.doubt + any({"you", "your"} & each for each in self._sure))
            elif item.symbol == "room" and "Number" not in self._sure[item.end]:
                yield item._replace(symbol="LoneRoom")
            elif item.symbol == "Number" and "coin" not in self._sure[item.end]:
                # In "hand in 2 coins", the number is no room.
                yield item._replace(
                    symbol="TheNumber" if self.typed(at, at + 1)[:4].lower() == "the " else "LoneNumber"
                )
        yield from (item._replace(doubt=1) for item in self._parts_of_names(at, word))
        end = self._end_of_clause(at)
        yield from (Item(last, "Label", self._bare(at, last)) for last in range(at + 1, min(end, at + 4) + 1))
        if "v:perform" in self._sure[at]:
            yield Item(end, "Forfeit", self.typed(at, end).replace('"', "'"), 1)
        is_strange = word.isalpha() and (at in self.unknown or (at > 0 and self._bare(at, at + 1).istitle()))
        if self._sure[at + 1] & {"pot", "point"} and (is_strange or self._sure[at] & {"coin", "pot", "levy"}):
            yield Item(at + 2, "NewName", self._bare(at, at + 2), 1)
        if is_strange and "Name" not in self._sure[at]:
            ends = [at + 1, at + 2] if at + 1 in self.unknown or self._bare(at, at + 2).istitle() else [at + 1]
            yield from (Item(end, "NewName", self._bare(at, end), 2) for end in ends if end <= len(self.words))
        if is_strange and at in self.unknown:
            yield Item(at + 1, "Unknown", word, 2)
            yield from [Item(at + 1, "NewScore", word, 1)] * self._is_counted(at)
            for meant in self.slips(at):
                found = (*self._senses(at, (meant, *self.words[at + 1 :])), *self._parts_of_names(at, meant))
                yield from (item._replace(doubt=item.doubt + 1 + (item.symbol == "Verb")) for item in found)

    def _is_counted(self, at: int) -> bool:
        """As in "3 ticks", but not "3 shiny coins"."""
        return (
            at > 0 and bool(self._sure[at - 1] & {"Number", "a", "most", "fewest"}) and "coin" not in self._sure[at + 1]
        )

    def _parts_of_names(self, at: int, word: str) -> Iterator[Item]:
        for whole in (*self.vocabulary.rooms, *self.vocabulary.declared):
            yield from self._names(at, at + 1, whole) if whole[-1] == word not in (whole[0], "room") else ()

    def slips(self, at: int) -> list[str]:
        """What an unknown word may be a slip for."""
        word, names = self.words[at], self._name_parts
        known = dict.fromkeys((*names, *_spellings(word[0])))
        alike = (each for each in known if each[0] == word[0] and each != word)
        near = (each for each in alike if is_slip(word, each) or _is_short_for(word, each, each in names))
        return sorted(near, key=lambda each: abs(len(each) - len(word)))[:3]

    def _gaps(self, at: int) -> Iterator[Item]:
        for idle in (item for item in self.senses[at] if item.symbol == "idle"):
            yield idle._replace(passed=tuple(range(at, idle.end)) if idle.doubt else ())
        if self._is_passable(at):
            may_be = {item.symbol for item in self.senses[at]}
            may_matter = may_be & _class("weighty") or ("NewScore" in may_be and "a" not in self._sure[at - 1])
            is_slight = not may_matter if at in self.unknown else self._sure[at] & _class("small")
            yield Item(at + 1, "", None, 1 if is_slight else 2 + bool(self._sure[at] & _class("telling")), (at,))
        # A whole clause may be there only for colour, as in "the Pig is hungry, so pay it".
        clause = range(at, self._end_of_clause(at))
        if (at == 0 or self._sure[at - 1] & _class("breaks")) and clause[1:] and all(map(self._is_passable, clause)):
            is_colour = {*clause} & {*self.unknown} and not any("coin" in self._sure[each] for each in clause)
            yield Item(clause.stop, "", None, 3 if is_colour else 6, tuple(clause))

    def _is_passable(self, at: int) -> bool:
        is_binding = self._sure[at] & _class("binding") and self._sure[at + 1] & _class("bound")
        is_unit = "Number" in self._sure[at - 1] and self._sure[at] & _class("units")
        return not (
            is_binding or is_unit or self._sure[at] & _class("weighty") or any(at in each for each in self.notions)
        )

    def _end_of_clause(self, at: int) -> int:
        return next(end for end in range(at + 1, len(self._sure)) if self._sure[end] & _class("breaks"))


def _is_short_for(typed: str, meant: str, is_name: bool) -> bool:
    """As "btwn" is. A name may also be clipped or drawn out, as in "wed" and "piggy"."""
    is_like = is_name and min(len(typed), len(meant)) > 2 and (meant.startswith(typed) or typed.startswith(meant))
    return is_like or (len(typed) > 1 and typed == meant[0] + re.sub("[aeiou]", "", meant[1:]))


def is_slip(typed: str, meant: str) -> bool:
    """Two letters changed about, or one too many, too few or wrong. In a short word that makes another word."""
    same = len([*takewhile(lambda pair: pair[0] == pair[1], zip(typed, meant, strict=False))])
    one, other = typed[same:], meant[same:]
    is_longer, is_shorter = len(typed) > 3 and one[1:] == other, len(meant) > 3 and one == other[1:]
    return one[1::-1] + one[2:] == other or is_longer or is_shorter or (len(typed) > 4 and one[1:] == other[1:])

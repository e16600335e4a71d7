"""Feeds a sentence to the parser. What a word means depends on what the parser can accept where it stands."""

from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from functools import cache
from itertools import accumulate, chain

from lark import Token, Tree

from gluck.loader.document.lexemes import Lexeme, Phrase, lexemes, phrase
from gluck.loader.document.tree import Text
from gluck.loader.report import refusal
from gluck.loader.schema.numbers import digits, fraction_refused, number_range
from gluck.loader.sentences import synonyms
from gluck.loader.sentences.grammar import END, Cursor, Goal, terminals
from gluck.loader.sentences.vocabulary import Kind, Vocabulary
from gluck.model import limits
from gluck.model.errors import RulesetError
from gluck.model.text import NUMBER_WORDS

# How many lexemes it uses up, and the terminals that they stand for, each with its value.
Offer = tuple[int, list[tuple[str, object]]]

_LONGEST_PHRASE = 5
_AFTER_A_COMMA = {"then", "else", "unless", "if", "rounded", "rounding", "except"}
_BEFORE_COINS = ("NUMBER", "SETTING", "COUNTER", "PLAYER_COUNTER", ")", "roll", "additional")
_AFTER_A_VALUE = {"", ",", ")", "and", "or", "to", "then", "else", "unless", "if"}


@cache
def _known_stems() -> frozenset[str]:
    return frozenset(word for words in synonyms.readings() for word in words)


def is_keyword(word: str) -> bool:
    return synonyms.stem(word) in _known_stems()


def parse_tree(text: Text, goal: Goal, vocabulary: Vocabulary, blind_at: int | None = None) -> Tree[Token] | None:
    """None if the grammar does not take the text, with no time spent on why."""
    with suppress(RulesetError):
        return Tokeniser(text, goal, vocabulary, blind_at).parse()
    return None


def fits(text: Text, goal: Goal, vocabulary: Vocabulary) -> bool:
    return parse_tree(text, goal, vocabulary) is not None


class Tokeniser:
    """After `parse`, `index` is the lexeme at which it stopped, and `cursor` knows what could have stood there.

    It sees no name that begins at the lexeme `blind_at`.
    """

    def __init__(self, text: Text, goal: Goal, vocabulary: Vocabulary, blind_at: int | None = None) -> None:
        self.text, self.goal, self.vocabulary = text, goal, vocabulary
        self.lexemes = _within_limits(text)
        self.words = [f'"{lexeme.text}"' if lexeme.kind == "quotation" else lexeme.text for lexeme in self.lexemes]
        self.stems = [synonyms.stem(word) for word in self.words]
        self.names = [[] if at == blind_at else vocabulary.names_at(self.words, at) for at in range(len(self.words))]
        self.cursor = Cursor(goal)
        self.index = 0
        self._fed: list[Token] = []

    def parse(self) -> Tree[Token] | None:
        while self.index < len(self.lexemes):
            offer = self._best_offer()
            if offer is None:
                return None
            self._take(offer)
        return self.cursor.finish() if self.cursor.accepts(END) else None

    def _best_offer(self) -> Offer | None:
        """Where a name and a word of the language meet, the next word decides: a pot `bet` leaves `bet 1` alone."""
        fitting = (offer for offer in self._offers() if self.cursor.accepts(*_terminals_of(offer)))
        first = next(fitting, None)
        reach = max(first[0], next(self._keywords(), first)[0]) if first else 0
        if first and self._has_a_name(0, reach) and (second := next(fitting, None)):
            return next(filter(self._leads_on, chain([first, second], fitting)), first)
        return first

    def _leads_on(self, offer: Offer) -> bool:
        then = copy(self)
        then.index, then._fed = self.index + offer[0], [*self._fed[-4:], *(Token(*token) for token in offer[1])]
        upcoming = map(_terminals_of, then._offers()) if then.index < len(self.lexemes) else [[END]]
        return any(self.cursor.accepts(*_terminals_of(offer), *following) for following in upcoming)

    def _has_a_name(self, start: int, stop: int) -> bool:
        return any(self.names[self.index + start : self.index + stop])

    def _take(self, offer: Offer) -> None:
        length, tokens = offer
        start, end = self.lexemes[self.index].start, self.lexemes[self.index + length - 1].end
        for terminal, value in tokens:
            self._fed.append(Token(terminal, value, start, 1, 1, 1, 1, end))
            self.cursor.feed(self._fed[-1])
        if not tokens and self._stem(0) == "coins":
            self._fed[-1].end_pos = end
        self.index += length

    def _offers(self) -> Iterator[Offer]:
        """What the next words could be, best first."""
        yield from self._names()
        yield from self._list_separators()
        if self._stem(0) == "," and self._stem(1) in _AFTER_A_COMMA:
            yield 1, []
        if self._stem(0) in (".", ";"):
            yield 1, [] if self._stem(1) == "else" else [("_STOP", ".")]
        if self._stem(0) == "times" and self._stem(1):
            yield 1, [(terminals()["*"], "*")]
        yield from self._literal()
        yield from self._counters_alike()
        # A phrase that would swallow a name comes last: with a counter `aside`, `set aside to 3` sets it.
        yield from sorted(self._keywords(), key=lambda offer: self._has_a_name(1, offer[0]))
        if self._stem(0) == "coins" and self._after(*_BEFORE_COINS):
            yield 1, []

    def _names(self) -> Iterator[Offer]:
        for words in self._phrases(0):
            for kind, meaning in self.vocabulary.meanings(words):
                if self._may_follow(kind, len(words)):
                    yield len(words), [(kind, meaning)]

    def _counters_alike(self) -> Iterator[Offer]:
        for words in self._phrases(0):
            if counter := self.vocabulary.player_counter_like(words):
                yield len(words), [("PLAYER_COUNTER", counter)]

    def _may_follow(self, kind: Kind, length: int) -> bool:
        if kind == "ROOM_NAME" and self._after("for"):
            # "for empty rooms" is not about a room called Empty.
            return not self._stem(length)
        return kind != "FACE" or self._face_may_follow()

    def _face_may_follow(self) -> bool:
        recent = [token.value for token in self._fed[-4:] if token.type != terminals()["not"]]
        about_a_die = recent[-2:] in (["roll", "is"], ["die", "is"]) or recent[-3::2] == ["die", "is"]
        return about_a_die or self._after("dice showing", "show", "+", "_COMMA", "_OR")

    def _literal(self) -> Iterator[Offer]:
        lexeme = self.lexemes[self.index]
        if lexeme.kind == "quotation":
            yield 1, [("QUOTATION", lexeme.text)]
            # The rule sheet sets a name off with quotes, and what it says can be copied.
            for kind, meaning in self.vocabulary.meanings(phrase(lexeme.text)):
                yield 1, [(kind, meaning)]
        elif lexeme.kind == "number":
            yield 1, [("NUMBER", digits(self._text_of(lexeme)))]
        elif lexeme.kind == "range":
            yield 1, [("RANGE", number_range(self._text_of(lexeme)))]
        elif lexeme.kind == "fraction":
            raise fraction_refused(self._text_of(lexeme))

    def _keywords(self) -> Iterator[Offer]:
        for length in range(min(_LONGEST_PHRASE, len(self.stems) - self.index), 0, -1):
            # "everyone else" is one phrase, and "everyone otherwise" is not.
            if "otherwise" in self.words[self.index + 1 : self.index + length]:
                continue
            for reading in synonyms.readings().get(tuple(self.stems[self.index : self.index + length]), ()):
                yield length, [("NUMBER" if isinstance(word, int) else terminals()[word], word) for word in reading]

    def _list_separators(self) -> Iterator[Offer]:
        if self._stem(0) not in (",", "and", "or"):
            return
        length = 2 if self._stem(0) == "," and self._stem(1) in ("and", "or") else 1
        separator = self._stem(length - 1)
        if separator != "or" and self._is_room(length):
            yield length, [("_AND_ROOM", separator)]
        if value := self._value_length(length):
            following = self._stem(length + value)
            if separator == "or" and following in _AFTER_A_VALUE:
                yield length, [("_OR", separator)]
            if separator == "," and following in (",", "or", "to"):
                yield length, [("_COMMA", separator)]

    def _is_room(self, ahead: int) -> bool:
        named = any(words in self.vocabulary.rooms for words in self._phrases(ahead))
        numbered = self._is_number(ahead) or (self._stem(ahead) == "room" and self._is_number(ahead + 1))
        return named or numbered or (self._stem(ahead), self._stem(ahead + 1)) in (("this", "room"), ("room", "("))

    def _value_length(self, ahead: int) -> int:
        faces = (len(words) for words in self._phrases(ahead) if words in self.vocabulary.faces)
        return next(faces, int(self._is_number(ahead)))

    def _is_number(self, ahead: int) -> bool:
        word = self._stem(ahead)
        return word in NUMBER_WORDS or (word != "" and self.lexemes[self.index + ahead].kind in ("number", "range"))

    def _phrases(self, ahead: int) -> list[Phrase]:
        return self.names[self.index + ahead] if self._stem(ahead) else []

    def _stem(self, ahead: int) -> str:
        return self.stems[self.index + ahead] if self.index + ahead < len(self.stems) else ""

    def _after(self, *kinds: str) -> bool:
        return bool(self._fed) and self._fed[-1].type in (terminals().get(kind, kind) for kind in kinds)

    def _text_of(self, lexeme: Lexeme) -> Text:
        return self.text.part(lexeme.end - len(lexeme.text), lexeme.end)


def _terminals_of(offer: Offer) -> list[str]:
    return [terminal for terminal, _ in offer[1]]


def _within_limits(text: Text) -> list[Lexeme]:
    found = lexemes(text.value, most=limits.SENTENCE_WORDS)
    depths = accumulate({"(": 1, ")": -1}.get(lexeme.text, 0) for lexeme in found if lexeme.kind == "sign")
    if max(depths, default=0) > limits.NESTING:
        message = f"the brackets here are nested too deep: the limit is {limits.NESTING}"
        raise refusal("too-deep", text.span, message, "work it out in steps, with a counter")
    if len(found) > limits.SENTENCE_WORDS:
        message = f"this sentence is too long: the limit is {limits.SENTENCE_WORDS:,} words"
        raise refusal("too-large", text.span, message, "split it into several")
    return found

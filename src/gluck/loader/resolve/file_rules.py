"""What one layer says, key by key, with its sentences parsed and its names resolved."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from gluck.loader.document.lexemes import phrase
from gluck.loader.document.tree import Node, Text
from gluck.loader.report import Report, refusal
from gluck.loader.resolve.names import declare
from gluck.loader.resolve.rules import Endings, Joining, NotEnding, Opponent, Rules
from gluck.loader.schema.dice import WrittenDice
from gluck.loader.schema.keys import RULE_KEYS
from gluck.loader.schema.numbers import digits, is_number, pieces, tidy
from gluck.loader.schema.shapes import as_text
from gluck.loader.schema.validation import Layer
from gluck.loader.sentences import fits, parse
from gluck.loader.sentences.roll_keys import read_outcomes, read_roll_key
from gluck.loader.sentences.scoring import ScoringReader
from gluck.loader.sentences.vocabulary import Kind, Vocabulary
from gluck.model import expressions as x
from gluck.model import limits
from gluck.model.actions import AsUsual, Script
from gluck.model.dice import Dice
from gluck.model.errors import RulesetError
from gluck.model.ruleset import HOOKS, Cell, Ending, Layout, Ranking, When
from gluck.model.scoring import WAYS, Way
from gluck.model.source import Span
from gluck.model.text import did_you_mean, quoted
from gluck.model.values import Face, Values
from gluck.model.wording import OwnLine, Question, Subject, Topic

_MOST_CELLS = 10 * limits.ROOMS

T = TypeVar("T")


def resolve(layer: Layer, vocabulary: Vocabulary, report: Report) -> tuple[Rules, set[str]]:
    """The layer's rules, and the keys of which some part could not be read."""
    declare(layer, vocabulary, report)
    resolver = _Resolver(layer, vocabulary, report)
    rules = resolver.rules()
    if rules.rolls and not all(row.outcomes for row in rules.rolls.rows):
        resolver.unread.add("rolls")
    tables = (key for key in ("ranks", "scoring", "boxes") if getattr(layer.file, key))
    resolver.unread.update(key for key in tables if not rules.under(key))
    return rules, resolver.unread


def _few(outcomes: Values, key: Text) -> Values:
    if len(outcomes) > limits.ROOMS:
        raise refusal("too-large", key.span, f"this covers more than {limits.ROOMS:,} numbers", "name fewer")
    return outcomes


class _Resolver:
    def __init__(self, layer: Layer, vocabulary: Vocabulary, report: Report) -> None:
        self.layer, self.file, self.vocabulary, self.report = layer, layer.file, vocabulary, report
        self.scripts = ScoringReader(vocabulary, report)
        self.spans: dict[tuple[Face, ...], Span] = {(key,): layer.keys[key] for key in RULE_KEYS if key in layer.keys}
        self.unread = set(layer.unread)

    def rules(self) -> Rules:
        file = self.file
        names = {key: " ".join(name.value.split()) for key, name in file.names.items()}
        return Rules(
            players=file.players,
            coins=file.coins,
            dice=self._read("dice", self.dice),
            rooms=self._read("rooms", tuple),
            names=self.labels("names", names, self._outcomes),
            emblems=self.labels("emblems", file.emblems, self._piles),
            wording=self.wording(),
            layout=self._read("layout", self.layout),
            pots=self.declared("pots", "POT", dict.fromkeys(file.pots, 0)),
            settings=self.declared("settings", "SETTING", file.settings),
            counters=self.declared("counters", "COUNTER", file.counters),
            player_counters=self.declared("player counters", "PLAYER_COUNTER", file.player_counters),
            titles=self.declared("titles", "TITLE", dict.fromkeys(file.titles, 0)),
            choices=self.choices(),
            ranks=self._read("ranks", self.scripts.ranks),
            scoring=self.scripts.scoring(file.scoring),
            boxes=self.scripts.boxes(file.boxes),
            rolls=self._read("rolls", self.scripts.table),
            hooks={hook: script for hook in HOOKS if (script := self.script(hook)) is not None},
            when_short=self.script("when short"),
            bets_against=self._read("bets against", self.opponent),
            joining=self._read("joining", self.joining),
            ends=self._read("ends", self.ends),
            winner=self._read("loser" if file.loser else "winner", self.winner),
            spans=self.spans,
        )

    def _read(self, key: str, read: Callable[[Any], T]) -> T | None:
        """None if the file does not have the key, or it cannot be read."""
        if key in self.layer.keys:
            with self.report.catching():
                return read(getattr(self.file, key.replace(" ", "_")))
            self.unread.add(key)
        return None

    def script(self, key: str) -> Script | None:
        return self._read(key, lambda written: self.scripts.script(written, self.layer.keys[key]))

    def joining(self, written: Text | Joining) -> Joining:
        return read_outcomes(written, self.vocabulary, self.report) if isinstance(written, Text) else written

    def opponent(self, text: Text) -> Opponent:
        place = parse(text, "place", self.vocabulary)
        if not isinstance(place, Opponent):
            hint = 'write one player, such as "the banker", or a pot, or "the bank"'
            raise refusal("bad-value", text.span, f"bets cannot be against {quoted(text.value)}", hint)
        return place

    def dice(self, written: WrittenDice) -> Dice:
        spelt = {
            die: tuple(self.vocabulary.faces[phrase(face)] if isinstance(face, str) else face for face in die)
            for die in set(written.faces)
        }
        faces = tuple(spelt[die] for die in written.faces)
        if written.count is None:
            return Dice(faces, None, self.layer.keys["dice"])
        count = parse(written.count, "amount", self.vocabulary)
        if not isinstance(count, x.Number):
            return Dice(faces, count, written.count.span)
        if not 1 <= count.value <= limits.DICE:
            message = f"a throw has at least 1 die and at most {limits.DICE}"
            code = "too-large" if count.value > 0 else "bad-value"
            raise refusal(code, written.count.span, message, "change the count")
        return Dice(faces * count.value, None, self.layer.keys["dice"])

    def declared(self, key: str, kind: Kind, entries: dict[Text, int]) -> dict[str, int]:
        found = {}
        for text, value in entries.items():
            if isinstance(name := self.vocabulary.lookup(text.value, kind), str):
                found[name], self.spans[key, name] = value, text.span
        return found

    def labels(self, key: str, written: Mapping[Text, T], read: Callable[[Text], Iterable[Face]]) -> dict[Face, T]:
        """What each roll, room or pot is given under that key."""
        found = {}
        for text, label in written.items():
            with self.report.catching():
                for each in read(text):
                    found[each], self.spans[key, each] = label, text.span
        return found

    def wording(self) -> dict[Topic, OwnLine]:
        found: dict[Topic, OwnLine] = {}
        for key, text in self.file.wording.items():
            with self.report.catching():
                found |= dict.fromkeys(self._topics(key), OwnLine(" ".join(text.value.split()), key.span))
        return found

    def _topics(self, key: Text) -> list[Topic]:
        if (words := phrase(key.value)) not in self.vocabulary.faces:
            if words in self.vocabulary.questions:
                return [Question(self.vocabulary.questions[words])]
            if tidy(key) == "dice":
                return [Subject.DICE]
            if self.scripts.word_for_the_rest(key):
                return [Subject.OTHER_ROLLS]
        outcomes, patterns = read_roll_key(key, self.vocabulary, self.report)
        return [*_few(outcomes, key), *patterns]

    def _piles(self, key: Text) -> Iterable[Face]:
        return self._outcomes(key) if (named := self._pile_called(key.value)) is None else [named]

    def _outcomes(self, key: Text) -> Values:
        return _few(read_outcomes(key, self.vocabulary, self.report), key)

    def _pile_called(self, name: str) -> Face | None:
        pot = self.vocabulary.lookup(name, "POT")
        return self.vocabulary.lookup(name, "ROOM_NAME") if pot is None else pot

    def layout(self, grid: list[Text]) -> Layout:
        rows = list(map(self._cells, grid))
        width = max(map(len, rows), default=0)
        if width * len(rows) > _MOST_CELLS:
            message = f"a layout has at most {_MOST_CELLS:,} cells"
            raise refusal("too-large", self.layer.keys["layout"], message, "draw it with fewer")
        # A short row is centred.
        left = [(width - len(row)) // 2 for row in rows]
        return tuple(
            (*[None] * gap, *row, *[None] * (width - gap - len(row))) for gap, row in zip(left, rows, strict=True)
        )

    def _cells(self, row: Text) -> list[Cell]:
        words, cells, index = list(pieces(row, r"[\s,|]"))[: _MOST_CELLS + 1], [], 0
        while index < len(words):
            cell, length = self._cell(words[index : index + self.vocabulary.longest + 1])
            if cell is not None:
                self.spans.setdefault(("layout", cell), words[index].span)
            cells.append(cell)
            index += length
        return cells

    def _cell(self, words: list[Text]) -> tuple[Cell, int]:
        """The first cell in these words, and how many of them it takes."""
        first = words[0]
        if not first.value.strip(".-_·…"):
            return None, 1
        if is_number(tidy(first)):
            return digits(first), 1
        for length in range(len(words), 0, -1):
            name = " ".join(word.value for word in words[:length])
            if not name.endswith((".", " the")) and (pile := self._pile_called(name)) is not None:
                return pile, length
        return first.value, 1

    def choices(self) -> dict[str, When | Way]:
        found: dict[str, When | Way] = {}
        for key, node in self.file.choices.items():
            question = self.vocabulary.questions.get(phrase(key.value), tidy(key))
            self.spans["choices", question] = key.span
            with self.report.catching():
                if question in WAYS:
                    found[question] = self.scripts.way(WAYS[question], key, node)
                else:
                    found[question] = When(x.ALWAYS, node.span)
                    found[question] = When(self._advice(node), node.span)
        return found

    def _advice(self, node: Node) -> x.Condition:
        text = as_text(node, "when a computer player says yes", '"always", "never" or a condition')
        fixed: dict[str, x.Condition] = {"always": x.ALWAYS, "yes": x.ALWAYS, "never": x.NEVER, "no": x.NEVER}
        if tidy(text) in fixed:
            return fixed[tidy(text)]
        if len(phrase(text.value)) == 1:
            hint = did_you_mean(text.value, fixed) or 'write "always", "never", or a condition'
            raise refusal("bad-value", text.span, f"{quoted(text.value)} does not say when to answer yes", hint)
        lead = re.match(r"(when|if) ", text.value, re.IGNORECASE)
        if lead and not self.vocabulary.meanings(phrase(lead[1])):
            text = text.part(lead.end(), len(text.value))
        return parse(text, "condition", self.vocabulary, they_are_you=True)

    def ends(self, lines: list[Text]) -> Endings:
        found: list[Ending | NotEnding | AsUsual] = []
        for text in lines:
            with self.report.catching():
                denial = re.match(r"not (?=when|after)", text.value, re.IGNORECASE)
                ending = parse(text.part(denial.end(), len(text.value)) if denial else text, "ending", self.vocabulary)
                found.append(NotEnding(ending) if denial and not isinstance(ending, AsUsual) else ending)
        return tuple(found)

    def winner(self, text: Text) -> Ranking:
        key, fate = ("loser", "lose") if self.file.loser else ("winner", "win")
        self.spans["winner",] = self.layer.keys[key]
        if self.file.loser and self.file.winner:
            message = 'where there is a "loser", all the others win, so there can be no "winner" too'
            raise refusal("duplicate-key", self.layer.keys[key], message, "keep one of the two")
        if among := re.search(r",? among (the )?(players|those) still in\W*$", text.value, re.IGNORECASE):
            text = text.part(0, among.start())
        if fits(text, "ranking", self.vocabulary):
            ranking, said = parse(text, "ranking", self.vocabulary)
            if said in (None, fate):
                return replace(ranking, loses=key == "loser", among_those_in=bool(among))
        words = phrase(text.value)
        if self.vocabulary.doubtful.intersection(words[-1:]):
            raise RulesetError([])
        hint = 'write "most coins" or "fewest coins", or the same with a player counter'
        if "last" in words:
            hint = 'the last player in always wins, so leave "winner" out'
        message = f"{quoted(text.value)} does not say who {fate}s"
        raise refusal("bad-value", text.span, message, hint)

"""Says why the grammar refused a sentence, in the author's words, and what could have stood there."""

from functools import cache

from gluck.loader.report import refusal
from gluck.loader.sentences import fits, synonyms
from gluck.loader.sentences.grammar import END, Cursor, Goal, terminals
from gluck.loader.sentences.slips import slip_at
from gluck.loader.sentences.tokeniser import Tokeniser, is_keyword
from gluck.loader.vocabulary import Kind, describe
from gluck.model.errors import RulesetError
from gluck.model.source import Span
from gluck.model.text import did_you_mean, listed, nearest, quoted

_KINDS: tuple[Kind, ...] = ("FACE", "POT", "SETTING", "COUNTER", "PLAYER_COUNTER", "ROOM_NAME")
_WHOLE_PHRASES: dict[Goal, str] = {
    "sentence": 'what to do, such as "pay 1 to room 7", "take all from the board" or "roll again"',
    "condition": 'a condition, such as "this room is empty" or "the roll is 7"',
    "amount": 'an amount, such as "2" or "coins in room 7"',
    "place": 'a place, such as "room 7", "the bank" or "the next player"',
}
_WORDS_FOR = {
    "NUMBER": "a number",
    "QUOTATION": "words in quotation marks",
    "FACE": "a face of the dice",
    "POT": "a pot",
    "SETTING": "a setting",
    "COUNTER": "a counter",
    "PLAYER_COUNTER": "a player counter",
    "ROOM_NAME": "a room's name",
    END: "nothing more",
}
_AS_WRITTEN = {"end turn": "end the turn", "end game": "end the game", "leave game": "leave the game"}
_DECLARE: dict[Kind, str] = {
    "POT": 'if it is a pile of coins, declare it: "pots: {}"',
    "PLAYER_COUNTER": 'if each player keeps count of it, declare it: "player counters: {{{}: 0}}"',
    "COUNTER": 'if it is a number to keep, declare it: "counters: {{{}: 0}}"',
}


def diagnose(stuck: Tokeniser) -> RulesetError:
    if stuck.vocabulary.doubtful.intersection(stuck.words[stuck.index : stuck.index + 1]):
        return RulesetError([])
    diagnosis = Diagnosis(stuck)
    return (
        diagnosis.missing_dashes()
        or diagnosis.misplaced_heading()
        or diagnosis.known_slip()
        or diagnosis.wrong_kind_of_name()
        or diagnosis.unknown_word()
        or diagnosis.out_of_place()
    )


class Diagnosis:
    def __init__(self, stuck: Tokeniser) -> None:
        self.stuck, self.text, self.vocabulary = stuck, stuck.text, stuck.vocabulary
        self.expected = stuck.cursor.expected()
        self.lexeme = stuck.lexemes[stuck.index] if stuck.index < len(stuck.lexemes) else None
        self.word = self.lexeme.text if self.lexeme else ""

    @property
    def span(self) -> Span:
        """The word at fault, or the last one if the sentence stops short."""
        if not self.stuck.lexemes:
            return self.text.span
        lexeme = self.lexeme or self.stuck.lexemes[-1]
        return self.text.locate(lexeme.start, lexeme.end)

    def missing_dashes(self) -> RulesetError | None:
        """YAML joins lines with no dashes into one."""
        first_line = self.text.span.line
        later = (each for each in self.stuck.lexemes if self.text.locate(each.start, each.end).line != first_line)
        second = next(later, None)
        if not second or not fits(self.text.part(0, second.start), self.stuck.goal, self.vocabulary):
            return None
        message = "these lines are read as one sentence, because they have no dashes"
        return refusal("missing-dash", self.text.locate(second.start, second.end), message, 'begin each with "- "')

    def misplaced_heading(self) -> RulesetError | None:
        if self.stuck.goal == "sentence" and fits(self.text, "heading", self.vocabulary):
            hint = 'end it with a colon, and put what happens after that or beneath it; or go on with "then"'
            if self.stuck.stems[0] not in ("if", "else"):
                hint = "end it with a colon, and put what happens after that or beneath it"
            return refusal("bad-sentence", self.text.span, f"{quoted(self.text.value)} does not say what happens", hint)
        if self.stuck.goal == "heading" and self.stuck.index == 0 and not nearest(self.word, self._spellings()):
            message = f"{quoted(self.text.value)} has a colon after it, but does not begin a block"
            hint = 'a block begins with "if", "else", "for each", "repeat" or "second roll"; a sentence has no colon'
            return refusal("bad-sentence", self.text.span, message, hint)
        return None

    def known_slip(self) -> RulesetError | None:
        words = ['"' if stem.startswith('"') else stem[:40] for stem in self.stuck.stems[:100]]
        slip = slip_at(words, self.stuck.index)
        return refusal("bad-sentence", self.span, slip.message, slip.hint) if slip else None

    def wrong_kind_of_name(self) -> RulesetError | None:
        words = self.stuck.words[self.stuck.index :][: self.vocabulary.longest]
        meanings = (self.vocabulary.meanings(tuple(words[:length])) for length in range(len(words), 0, -1))
        kind, name = next((found[-1] for found in meanings if found), (None, ""))
        wants_counter = "COUNTER" in self.expected and "(" not in self._expected_words()
        if wants_counter and (kind in ("POT", "ROOM_NAME") or self._is_a_place()):
            message = '"add", "subtract" and "set" change counters, and coins have to come from somewhere'
            return refusal("bad-sentence", self.span, message, 'write "pay 1 to ..." or "move 1 from the bank to ..."')
        if kind is None:
            return None
        hints = {
            "PLAYER_COUNTER": f'say whose, as in "your {name}"' if "COUNTER" in self.expected else None,
            "SETTING": 'no rule can change a setting; declare it under "counters" instead' if wants_counter else None,
            "COUNTER": 'it is one number for the whole table; for one each, declare it under "player counters"'
            if "PLAYER_COUNTER" in self.expected
            else 'a counter is not coins: write "add 1 to ..." or "subtract 1 from ..."'
            if "POT" in self.expected
            else None,
            "POT": f'for what it holds, write "coins in the {name}"' if "SETTING" in self.expected else None,
            "FACE": 'a face can stand only after "die 1 is", "the roll is" or "showing"',
        }
        message = f"{quoted(self.span.text)} is a {describe(kind)}, which cannot stand here"
        return refusal("bad-sentence", self.span, message, hints.get(kind) or self._what_could_come())

    def unknown_word(self) -> RulesetError | None:
        if not self.lexeme or self.lexeme.kind != "word" or is_keyword(self.word):
            return None
        spellings = self._spellings()
        cuts = range(1, min(len(self.word), 20))
        split = (cut for cut in cuts if self.word[:cut] in spellings and _could_be_word(self.word[cut:]))
        cut = next(split, None)
        guess = did_you_mean(self.word, spellings)
        if cut and not (guess and len(self.word) - cut < 2):
            guess = f'did you mean "{self.word[:cut]} {self.word[cut:]}"?'
        declare = next((how.format(self.word[:40]) for kind, how in _DECLARE.items() if kind in self.expected), None)
        hint = guess or "; ".join(filter(None, (self._what_could_come(), declare)))
        return refusal("unknown-word", self.span, f"{quoted(self.word)} is not a word that these rules know", hint)

    def out_of_place(self) -> RulesetError:
        if self.lexeme:
            before = self.text.value[: self.lexeme.start].strip()
            message = f"cannot follow {quoted(before[-60:])}" if before else f"cannot begin {_A[self.stuck.goal]}"
            return refusal("bad-sentence", self.span, f"{quoted(self.span.text)} {message}", self._what_could_come())
        return refusal("bad-sentence", self.span, f"{quoted(self.text.value)} stops short", self._what_could_come())

    def _is_a_place(self) -> bool:
        stems = self.stuck.stems[self.stuck.index :][:2]
        return bool({"room", "rooms", "board", "bank", "coins"}.intersection(stems)) or self.word.isdigit()

    def _expected_words(self) -> list[str]:
        return [word for word, terminal in terminals().items() if terminal in self.expected]

    def _spellings(self) -> list[str]:
        """Every single word, and every name, that could stand here."""
        firsts = {word.split()[0] for word in self._expected_words()}
        forms = [form for form, stem in synonyms.forms().items() if stem in firsts]
        everyone = ["everyone", "anyone"] if "each" in firsts else []
        names = [name for kind in _KINDS if kind in self.expected for name in self.vocabulary.named(kind)]
        return [*sorted(firsts), *forms, *everyone, *names]

    def _what_could_come(self) -> str:
        left, options = set(self.expected), []
        for goal, description in _WHOLE_PHRASES.items():
            if _first_words(goal) <= self.expected and len(_first_words(goal) & left) > 5:
                left -= _first_words(goal)
                options.append(description)
        words = [_AS_WRITTEN.get(word, word) for word, terminal in terminals().items() if terminal in left]
        options += [quoted(word) for word in sorted(words, key=lambda word: (not word[0].isalpha(), word))]
        if not any(description in options for description in _WHOLE_PHRASES.values()):
            options += [
                description
                for terminal, description in _WORDS_FOR.items()
                if terminal in left and (terminal not in _KINDS or self.vocabulary.named(terminal))
            ]
        separator = "; or " if any("," in option for option in options[:-1]) else None
        return f"what can come {'next' if self.stuck.index else 'first'} is " + (
            separator.join(options) if separator and len(options) < 4 else listed(options, "or")
        )


_A: dict[Goal, str] = {
    "sentence": "a sentence",
    "heading": "a block",
    "condition": "a condition",
    "ending": "an ending",
    "amount": "an amount",
    "place": "a place",
}


@cache
def _first_words(goal: Goal) -> set[str]:
    """How such a phrase can begin, wherever it stands."""
    return Cursor(goal).expected() - {terminals()[word] for word in ("if", "else", "as usual")}


def _could_be_word(text: str) -> bool:
    return text.isdigit() or text == "the" or is_keyword(text)

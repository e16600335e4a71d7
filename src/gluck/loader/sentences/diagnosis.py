"""Says why the grammar refused a sentence, in the author's words. It has a hint only where it knows the cause."""

from dataclasses import replace

from gluck.loader.document.lexemes import Lexeme
from gluck.loader.report import refusal
from gluck.loader.schema.keys import KEYS, is_roll, key_spelling
from gluck.loader.sentences.grammar import terminals
from gluck.loader.sentences.tokeniser import Tokeniser, fits, is_keyword, parse_tree
from gluck.loader.sentences.vocabulary import Kind, describe
from gluck.model.errors import RulesetError
from gluck.model.source import Span
from gluck.model.text import listed, quoted

# How many words after a name the grammar may stop.
_LOOK_BACK = 6

# For a name of one kind where the grammar wants another, which is known by one of its terminals. The first pair counts.
_WRONG_KIND: dict[tuple[Kind, str], str] = {
    ("POT", "SETTING"): 'for what it holds, write "coins in the {0}"; to pay it, write "pay 1 to the {0}"',
    ("ROOM_NAME", "SETTING"): 'the amount comes first: "pay 1 to room {0}", or "pay 1 to you" for whoever threw',
    ("PLAYER_COUNTER", "COUNTER"): 'say whose, as in "your {0}"',
    ("PLAYER_COUNTER", "POT"): 'a counter is not coins: write "add 1 to your {0}" or "subtract 1 from your {0}"',
    ("SETTING", "COUNTER"): 'no rule can change a setting; declare it under "counters" instead',
    ("COUNTER", "PLAYER_COUNTER"): 'it is one number for the whole table; for one each, use "player counters"',
    ("COUNTER", "POT"): 'a counter is not coins: write "add 1 to {0}", or declare it under "pots" instead',
    ("FACE", "NUMBER"): 'a face can stand only after "die 1 is", "the roll is", "shows" or "showing"',
}


def diagnose(stuck: Tokeniser) -> RulesetError:
    if not stuck.lexemes:
        return refusal("bad-sentence", stuck.text.span, "this says nothing", 'write "do nothing", or take it out')
    if stuck.vocabulary.doubtful.intersection(stuck.words[stuck.index : stuck.index + 1]):
        return RulesetError([])
    diagnosis = Diagnosis(stuck)
    return (
        diagnosis.missing_dashes()
        or diagnosis.heading_alone()
        or diagnosis.name_in_the_way()
        or diagnosis.hidden_title()
        or diagnosis.coins_as_counter()
        or diagnosis.wrong_kind_of_name()
        or diagnosis.unknown_face()
        or diagnosis.not_a_heading()
        or diagnosis.stumble()
    )


class Diagnosis:
    """Each method is one explanation, or None if it does not apply."""

    def __init__(self, stuck: Tokeniser) -> None:
        self.stuck, self.text, self.vocabulary = stuck, stuck.text, stuck.vocabulary
        self.stops_short = stuck.index == len(stuck.lexemes)
        self.at = stuck.index - self.stops_short
        self.fault = stuck.lexemes[self.at]
        names = (*self.vocabulary.declared, *self.vocabulary.rooms, *self.vocabulary.faces)
        is_known = is_keyword(self.fault.text) or any(self.fault.text in name for name in names)
        self.expected = stuck.cursor.expected()
        self.span = self._span_of(self.fault)
        # "The house" is meant as a name, though the language has a full house.
        is_name = "POT" in self.expected and self.span.text.lower().startswith("the ") and not self._name()[0]
        self.is_unknown = not self.stops_short and self.fault.kind == "word" and (is_name or not is_known)

    def missing_dashes(self) -> RulesetError | None:
        """YAML joins lines with no dashes into one."""
        first_line = self.text.span.line
        second = next((each for each in self.stuck.lexemes if self._span_of(each).line != first_line), None)
        if not second or not fits(self.text.part(0, second.start), self.stuck.goal, self.vocabulary):
            return None
        message = "these lines are read as one sentence, because they have no dashes"
        return refusal("missing-dash", self._span_of(second), message, 'begin each with "- "')

    def heading_alone(self) -> RulesetError | None:
        if self.stuck.goal != "sentence" or not fits(self.text, "heading", self.vocabulary):
            return None
        hint = "end it with a colon, and put what happens after that or beneath it"
        return refusal("bad-sentence", self.text.span, f"{quoted(self.text.value)} does not say what happens", hint)

    def name_in_the_way(self) -> RulesetError | None:
        """A declared name wins over a word of the language, even where that spoils the sentence."""
        stuck, known = self.stuck, self.vocabulary
        for at in range(max(stuck.index - _LOOK_BACK, 0), min(stuck.index + 2, len(stuck.words))):
            if stuck.names[at] and is_keyword(stuck.words[at]) and parse_tree(self.text, stuck.goal, known, at):
                name = stuck.names[at][0]
                kind = describe("PLAYER_COUNTER" if known.player_counter_like(name) else known.meanings(name)[-1][0])
                span = self.text.locate(stuck.lexemes[at].start, stuck.lexemes[at + len(name) - 1].end)
                message = f"here {quoted(' '.join(name))} is read as the {kind} of that name, which cannot stand there"
                hint = f"rename the {kind}: a name always wins over a word of the language"
                return refusal("bad-sentence", span, message, hint)
        return None

    def hidden_title(self) -> RulesetError | None:
        words = self.stuck.words[: self.stuck.index + self.vocabulary.longest]
        titles = [name for name in self.vocabulary.declared if self.vocabulary.is_hidden_title(name)]
        for name in (name for name in titles if set(name) <= set(words)):
            rooms = {other: room for other, room in self.vocabulary.rooms.items() if other != name}
            if fits(self.text, self.stuck.goal, replace(self.vocabulary, rooms=rooms)):
                title = self.vocabulary.declared[name][1]
                message = f"in this file {quoted(title)} is room {self.vocabulary.rooms[name]}, and not the title"
                return refusal("bad-sentence", self.span, message, f'add "titles: {title}" to this file too')
        return None

    def coins_as_counter(self) -> RulesetError | None:
        wants_counter = "COUNTER" in self.expected and terminals()["("] not in self.expected
        stems = self.stuck.stems[self.stuck.index :][:2]
        is_pile = self._name()[0] in ("POT", "ROOM_NAME") or {"room", "rooms", "board", "bank"}.intersection(stems)
        if not (wants_counter and (is_pile or (not self.stops_short and self.fault.kind == "number"))):
            return None
        message = '"add", "subtract" and "set" change counters, and coins have to come from somewhere'
        return refusal("bad-sentence", self.span, message, 'write "pay 1 to ..." or "move 1 from the bank to ..."')

    def wrong_kind_of_name(self) -> RulesetError | None:
        kind, name = self._name()
        for (its_kind, wanted), hint in _WRONG_KIND.items():
            if its_kind == kind and wanted in self.expected:
                message = f"{quoted(self.span.text)} is a {describe(its_kind)}, which cannot stand here"
                return refusal("bad-sentence", self.span, message, hint.format(name))
        return None

    def unknown_face(self) -> RulesetError | None:
        faces = self.vocabulary.named("FACE")
        about_dice = {"roll", "die", "showing"}.intersection(self.stuck.stems[: self.stuck.index][-4:])
        if not (faces and about_dice and "FACE" in self.expected and self.is_unknown):
            return None
        return self._unknown(f"the faces of the dice are {listed(map(quoted, faces[:12]))}")

    def not_a_heading(self) -> RulesetError | None:
        if self.stuck.goal != "heading" or self.stuck.index:
            return None
        message = f"{quoted(self.text.value)} has a colon after it, but does not begin a block"
        hint = 'a block begins with "if", "else", "for each", "repeat" or "second roll"; a sentence has no colon'
        if is_roll(self.text) or key_spelling(self.text.value) in KEYS:
            hint = "take its dash out, and move it left to line up with the others of its kind"
        return refusal("bad-sentence", self.text.span, message, hint)

    def stumble(self) -> RulesetError:
        """The bare fact of where the grammar stopped."""
        before = self.text.value[: self.fault.start].strip()
        if self.stops_short:
            message = f"{quoted(self.text.value)} stops short"
        elif self.is_unknown:
            return self._unknown()
        elif self.span.text in ('"', "“", "”"):
            message = "this quotation mark has no partner"
        elif before:
            message = f"{quoted(self.span.text)} cannot follow {quoted(before[-60:])}"
        else:
            message = f"{quoted(self.text.value)} cannot begin with {quoted(self.span.text)}"
        return refusal("bad-sentence", self.span, message)

    def _unknown(self, hint: str | None = None) -> RulesetError:
        message = f"{quoted(self.fault.text)} is not a word that these rules know"
        return refusal("unknown-word", self.span, message, hint)

    def _name(self) -> tuple[Kind | None, str | int]:
        """The longest declared name that starts at the fault."""
        meanings = map(self.vocabulary.meanings, self.vocabulary.names_at(self.stuck.words, self.stuck.index))
        return next((found[-1] for found in meanings if found), (None, ""))

    def _span_of(self, lexeme: Lexeme) -> Span:
        return self.text.locate(lexeme.start, lexeme.end)

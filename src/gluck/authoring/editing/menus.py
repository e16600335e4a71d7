"""Menus that make one sentence. Each offers only what the loader would take, given the choices before it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice, product
from typing import Literal, cast

from gluck.authoring.editing.forms import ASKS, Form, Gap, Own, Part, forms, written
from gluck.loader.data import word_table
from gluck.loader.document.tree import unplaced
from gluck.loader.resolve.scopes import Scope, scoped
from gluck.loader.resolve.soundness import Soundness
from gluck.loader.resolve.unmeant import unmeant_among
from gluck.loader.sentences import built, parse, parse_tree
from gluck.loader.sentences.vocabulary import Kind, Vocabulary, describe
from gluck.model import expressions as x
from gluck.model.account import Fact, account_of
from gluck.model.errors import GluckError, RulesetError
from gluck.model.ruleset import Ruleset
from gluck.model.tree import contains

NEW_NAMES = word_table("menus", "new names")
_CALLED = word_table("menus", "called")
SOME_WORDS = "some words"

_WHO, _DEED = Gap(("player", "players", "winners")), Gap(("deed", "statement"))
_ONLY_IF, _ENDING = Gap(("test",)), Gap(("ending",))
_LABELS = {_WHO: "Who", _ONLY_IF: "Only if", _ENDING: "How"}
_DEEPEST = 3
_MOST_TRIES = 12
_MOST_NAMES = 40


@dataclass(frozen=True)
class Menu:
    """With no `options`, it is typed. `lead` is the words that come before it in the sentence."""

    key: str
    label: str
    value: str
    options: Mapping[str, str] | None = None
    """Each with its heading."""
    lead: str = ""
    is_number: bool = False


@dataclass(frozen=True)
class _Open:
    """A part of the sentence, and where it stands among the menus."""

    part: Part
    key: str = ""
    depth: int = 0
    lead: str = ""


@dataclass
class Composer:
    """`rules` and `vocabulary` already hold a name of each kind in `new_names`, and the questions that were typed."""

    rules: Ruleset
    vocabulary: Vocabulary
    scope: Scope
    new_names: Mapping[str, str]
    menus: list[Menu] = field(default_factory=list)
    parts: list[Part] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._goal: Literal["ending", "sentence"] = "ending" if self.scope.key == "ends" else "sentence"
        self._soundness = Soundness(self.rules)
        self._known: dict[tuple[Gap, int], list[Form]] = {}
        self._fillings: dict[Gap, list[Sequence[Part]]] = {}

    def compose(self, chosen: Mapping[str, str], settled: int = 0) -> str | None:
        """Fills `menus` up to the first that is still open. Gives the sentence if none is. Raises GluckError.

        To try every option is slow, so the first menus, which the caller has as `settled`, list only their choice.
        """
        gaps = [_ENDING] if self._goal == "ending" else [_WHO, _DEED, _ONLY_IF]
        waiting = [_Open(gap, _label(gap)) for gap in gaps]
        while waiting:
            first, *waiting = waiting
            if isinstance(first.part, Gap):
                form = self._ask(first, first.part, waiting, chosen, len(self.menus) < settled)
                if form is None:
                    return None
                waiting = [*_opened(form, first), *waiting]
            elif isinstance(first.part, Own) and first.part.text is None:
                typed = self._take_typed(first, first.part, waiting, chosen)
                if typed is None:
                    return None
                self.parts.append(typed)
            else:
                self.parts.append(first.part)
        self.meaning(self.parts)
        return written(self.parts)

    def _ask(
        self, at: _Open, gap: Gap, rest: Sequence[_Open], chosen: Mapping[str, str], is_settled: bool
    ) -> Form | None:
        by_meaning: dict[object, Form] = {}
        for form in self._forms(gap, at.depth):
            is_wanted = not is_settled or self._caption(form, gap) == chosen.get(at.key)
            if is_wanted and (example := self._example([*_opened(form, at), *rest])):
                by_meaning.setdefault(example, form)
        options: dict[str, Form] = {}
        for form in by_meaning.values():
            options.setdefault(self._caption(form, gap), form)
        first = next(iter(options), "")
        usual = [()] if self.parts[-1:] in (["if"], ["when"]) else [(), (Own("NUMBER"),)]
        is_usual = len(options) == 1 or (first and options[first].parts in usual)
        value = chosen[at.key] if chosen.get(at.key) in options else first if is_usual else ""
        headings = {caption: form.heading for caption, form in options.items()}
        self.menus.append(Menu(at.key, _label(gap), value, headings, at.lead))
        return options.get(value)

    def _take_typed(self, at: _Open, own: Own, rest: Sequence[_Open], chosen: Mapping[str, str]) -> Own | None:
        if own.kind == "NUMBER":
            usual = next(each for each in self._stand_ins(at) if self._example([*map(_Open, each), *rest]))[0]
            assert isinstance(usual, Own)
            value = chosen.get(at.key, usual.text or "")
            self.menus.append(Menu(at.key, "Number", value, lead=at.lead, is_number=True))
            if value and not re.fullmatch(r"[0-9]+", value):
                raise GluckError("this takes a whole number, from 0 up")
        else:
            key = typed_key(own.kind)
            value = tidied(chosen.get(key, ""))
            self.menus.append(Menu(key, key, chosen.get(key, "")))
        typed = Own(own.kind, f'"{value}"' if own.kind == "QUOTATION" else value)
        if value and not self._example([_Open(typed), *rest]):
            self.meaning([*self.parts, typed, *next(self._ways_on(rest))])
        return typed if value else None

    def _forms(self, gap: Gap, depth: int) -> list[Form]:
        """The grammar's forms, with this game's names in them."""
        if (gap, depth) not in self._known:
            found = [
                replace(form, parts=parts)
                for form in _grammar_forms(gap)
                if depth < _DEEPEST or not any(isinstance(part, Gap) for part in form.parts)
                for parts in product(*map(self._names, [gap] * len(form.parts), ("", *form.parts), form.parts))
            ]
            headings = [form.heading for form in found]
            self._known[gap, depth] = sorted(found, key=lambda form: headings.index(form.heading))
        return self._known[gap, depth]

    def _names(self, gap: Gap, before: Part, part: Part) -> Sequence[Part]:
        if not isinstance(part, Own) or part.kind == "QUOTATION":
            return [part]
        if part.kind == "NUMBER":
            is_room = before == "room" and len(self.rules.rooms) <= _MOST_NAMES
            return [Own(part.kind, str(room)) for room in self.rules.rooms] if is_room else [part]
        declared = self.vocabulary.named(cast(Kind, part.kind))
        names = [name for name in declared if name != self.new_names.get(part.kind)]
        new = [part] if NEW_NAMES.get(part.kind) in gap.rules else []
        return [*(Own(part.kind, name) for name in names[:_MOST_NAMES]), *new]

    def _caption(self, form: Form, gap: Gap) -> str:
        match form.parts:
            case ():
                return "you" if gap == _WHO else "always"
            case ("if", *rest):
                return self._caption(Form(tuple(rest)), gap)
            case (Gap((rule, *_)), *rest) if rule in _CALLED and gap in (_DEED, _ONLY_IF, Gap(("condition",))):
                return f"{_CALLED[rule]} {written(rest)}"
            case (Own("NUMBER", None),):
                return "a number"
            case ("room", Own("NUMBER", str(room))) if int(room) in self.rules.names:
                return f"room {room} ({self.rules.names[int(room)]})"
            case (*words, Own(kind, None)) if kind in NEW_NAMES:
                return f"{written(words)} (a new {describe(kind)})" if words else f"a new {describe(kind)}"
        return written(form.parts, after_another=bool(self.parts) and self.parts[-1] not in ("you", "winners"))

    def _example(self, rest: Sequence[_Open]) -> object:
        """What the sentence means when it is ended in the simplest way that is sound, if there is one."""
        for ending in islice(self._ways_on(rest), _MOST_TRIES):
            text = unplaced(written([*self.parts, *ending]))
            with suppress(RulesetError):
                if tree := parse_tree(text, self._goal, self.vocabulary):
                    node = self._soundness.fitted(built(tree, text, self.vocabulary, they_are_you=False), self.scope)
                    if not any(unmeant_among(scoped(node, self.scope, self.rules), self.rules)):
                        return node if self._suits_the_game(node) else None
        return None

    def _suits_the_game(self, node: object) -> bool:
        """Bets and kept dice are read only where there can be any. Once dice are kept, any total can be thrown."""
        account, made = account_of(node), self.rules.account.writes
        if Fact.KEPT_DICE not in made and Fact.KEPT_DICE in (*account.reads, *account.writes):
            return Fact.KEPT_DICE in account.writes and self.rules.rolls.otherwise is not None
        return Fact.BETS in (*made, *account.writes) or not contains(node, x.Staked)

    def _ways_on(self, rest: Sequence[_Open]) -> Iterator[list[Part]]:
        for ways in product(*map(self._stand_ins, rest)):
            yield [part for way in ways for part in way]

    def _stand_ins(self, at: _Open) -> list[Sequence[Part]]:
        """A few ways to fill it, as unlike as can be."""
        match at.part:
            case Own("NUMBER", None):
                return [[Own("NUMBER", str(number))] for number in dict.fromkeys((1, 2, *self.rules.rooms[:1]))]
            case Own("QUOTATION", None):
                return [[Own("QUOTATION", f'"{SOME_WORDS}"')]]
            case Own(kind, None):
                return [[Own(kind, self.new_names[kind])]]
            case Gap(("condition",)) if self._goal == "ending":
                # The simplest conditions are about the dice, which an ending cannot ask.
                return [["any player is out"]]
            case Gap() as gap:
                if gap not in self._fillings:
                    firsts: dict[str, Form] = {}
                    for form in self._forms(gap, _DEEPEST) or self._forms(gap, 0):
                        firsts.setdefault(form.heading, form)
                    self._fillings[gap] = [next(self._ways_on(_opened(form, at))) for form in firsts.values()]
                return self._fillings[gap]
            case _:
                return [[at.part]]

    def meaning(self, parts: Sequence[Part]) -> object:
        """Raises RulesetError."""
        return self._soundness.fitted(parse(unplaced(written(parts)), self._goal, self.vocabulary), self.scope)


def typed_key(kind: str) -> str:
    return "The words" if kind == "QUOTATION" else f"Name of the {describe(kind)}"


def tidied(typed: str) -> str:
    return " ".join(re.sub('["“”„]', "", typed).split())


def _label(gap: Gap) -> str:
    return _LABELS.get(gap) or ASKS[gap.rules[0]]


def _grammar_forms(gap: Gap) -> list[Form]:
    if gap == _ONLY_IF:
        return [Form(()), *(Form(("if", *form.parts)) for form in forms(gap.rules))]
    if gap == _WHO:
        return [Form((), "One player"), *forms(gap.rules)]
    return [form for form in forms(gap.rules) if Gap(("deed",)) not in form.parts]


def _opened(form: Form, at: _Open) -> list[_Open]:
    opened, labels, lead = [], list[str](), list[Part]()
    for part in form.parts:
        if isinstance(part, str) or (isinstance(part, Own) and part.text):
            opened.append(_Open(part))
            lead.append(part)
            continue
        labels.append(_label(part) if isinstance(part, Gap) else "Number")
        key = f"{at.key}/{labels[-1]} {labels.count(labels[-1])}"
        opened.append(_Open(part, key, at.depth + 1, written(lead) if len(labels) > 1 else ""))
        lead = []
    return opened

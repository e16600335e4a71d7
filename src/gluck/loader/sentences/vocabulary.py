"""The names that a file can use: its own, and those of the layers beneath it."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Literal

from gluck.loader.document.lexemes import Phrase, phrase
from gluck.model.text import NUMBER_WORDS

# Each is also the grammar's terminal for such a name.
Kind = Literal["FACE", "POT", "SETTING", "COUNTER", "PLAYER_COUNTER", "TITLE", "ROOM_NAME", "BOX_NAME"]

# The words that cannot be names. Any other gives way to a name, so the language can grow without adding to them.
RESERVED = frozenset((
    *NUMBER_WORDS, "a", "an", "the", "all", "any", "each", "every", "no", "not", "this", "you", "your", "their", "and",
    "or", "with", "except", "rounded", "at", "more", "less", "fewer", "exactly", "half", "up", "won", "even", "odd",
    "bank", "board", "game", "round", "roll", "roller", "die", "number", "seat", "next", "previous", "richest",
    "poorest", "smaller", "larger", "everyone", "everybody", "anyone", "everything", "another",
    *(noun + ending for noun in ("room", "space", "square", "field", "coin", "token", "chip", "player", "winner")
      for ending in ("", "s")),
))  # fmt: skip


def describe(kind: str) -> str:
    return kind.lower().replace("_", " ")


@dataclass
class Vocabulary:
    """A name keeps the spelling with which it was first declared."""

    declared: dict[Phrase, tuple[Kind, str]] = field(default_factory=dict)
    faces: dict[Phrase, str] = field(default_factory=dict)
    rooms: dict[Phrase, int] = field(default_factory=dict)
    questions: dict[Phrase, str] = field(default_factory=dict)
    boxes: dict[Phrase, str] = field(default_factory=dict)
    longest: int = 1
    doubtful: set[str] = field(default_factory=set)
    """Words from declarations that could not be read. To stumble on one of them is only an echo of that fault."""
    _room_names: dict[int, list[list[Phrase]]] = field(default_factory=dict)

    def name_room(self, room: int, ways_to_say: list[Phrase]) -> None:
        self._room_names.setdefault(room, []).append(ways_to_say)

    def settle(self, titles: Collection[Phrase]) -> None:
        """For reading a file that lists these titles, which hide rooms of the same name in that file alone.

        A former name still stands for its room, and a shared name for none.
        """
        former = [(words, room) for room, names in self._room_names.items() for name in names for words in name]
        present = [(words, room) for room, names in self._room_names.items() for words in names[-1]]
        owners = _owners(former) | _owners(present)
        self.rooms = {words: min(rooms) for words, rooms in owners.items() if len(rooms) == 1 and words not in titles}
        self.longest = max(map(len, (*self.declared, *self.faces, *self.rooms, *self.boxes)), default=1)

    def meanings(self, words: Phrase) -> list[tuple[Kind, str | int]]:
        found: list[tuple[Kind, str | int]] = [("FACE", self.faces[words])] if words in self.faces else []
        if words in self.declared and not self.is_hidden_title(words):
            found.append(self.declared[words])
        elif words in self.rooms:
            found.append(("ROOM_NAME", self.rooms[words]))
        return [*found, ("BOX_NAME", self.boxes[words])] if words in self.boxes else found

    def names_at(self, words: Sequence[str], at: int) -> list[Phrase]:
        """The names that begin at that word of a sentence, longest first."""
        runs = (tuple(words[at:end]) for end in range(min(at + self.longest, len(words)), at, -1))
        return [run for run in runs if self.meanings(run) or self.player_counter_like(run)]

    def is_hidden_title(self, words: Phrase) -> bool:
        return words in self.rooms and self.declared.get(words, ("",))[0] == "TITLE"

    def named(self, kind: Kind) -> list[str]:
        if kind in ("FACE", "BOX_NAME"):
            return list((self.faces if kind == "FACE" else self.boxes).values())
        if kind == "ROOM_NAME":
            return [" ".join(words) for words in self.rooms]
        return [name for its_kind, name in self.declared.values() if its_kind == kind]

    def lookup(self, name: str, kind: Kind) -> str | int | None:
        return dict(self.meanings(phrase(name))).get(kind)

    def player_counter_like(self, words: Phrase) -> str | None:
        """The counter `strikes` for `strike`, and the other way about."""
        *first, last = words
        if not first and last in RESERVED:
            return None
        plurals = f"{last}s", f"{last}es", re.sub("fe?$", "ves", last), re.sub("y$", "ies", last)
        forms = (self.declared.get((*first, form)) for form in (last, *plurals, last.removesuffix("s")))
        return next((found[1] for found in forms if found and found[0] == "PLAYER_COUNTER"), None)


def _owners(names: list[tuple[Phrase, int]]) -> dict[Phrase, set[int]]:
    owners: dict[Phrase, set[int]] = {}
    for words, room in names:
        owners.setdefault(words, set()).add(room)
    return owners

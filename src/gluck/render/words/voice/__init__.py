"""The one voice that tells rules. It speaks from the model and never quotes a file, so it says what will happen.

Each module has the words for one kind of node. All they give is a `Message`, in lower case and with no full stop,
until `points` finishes it in a language.
"""

from dataclasses import dataclass, replace
from typing import Literal

from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.ruleset import Ruleset
from gluck.model.tree import walk
from gluck.model.values import Values
from gluck.render.words.voice import amounts, conditions, places, scripts, tables
from gluck.render.words.voice.folding import Known
from gluck.render.words.voice.points import Clause, Point, finished, in_one_line
from gluck.render.words.voice.tables import Line

__all__ = ["Clause", "Line", "Point", "Voice", "finished", "in_one_line"]


@dataclass(frozen=True)
class Voice:
    """The fields say what the small words mean where the telling has got to."""

    known: Known
    you: str | None = None
    """What `you` is called, where that is not whoever reads the rule."""
    you_are_the_roller: bool = True
    another_acts: bool = False
    """Whether the sentence that is being told is in the third person."""
    another_is_named: bool = False
    """Whether `everyone else` could be taken to leave out a player who was just spoken of."""
    this_room: Literal["thrown", "visited"] = "thrown"
    topic: x.Place | None = None
    """The room that was just spoken of, and can be `it`."""
    extra_throw: a.SecondRoll | None = None
    pattern: x.Pattern | None = None
    """What the throw is known to have."""
    sees_the_hand: bool = False
    """Whether the dice are all that lie there, and not just the latest throw."""
    seated: int | None = None
    """How many sit down, where that is known and yet may change."""
    more_follows: bool = False
    tells_idle_deeds: bool = False

    @property
    def rules(self) -> Ruleset:
        return self.known.rules

    def person(self, place: x.Place) -> Literal["you", "they", "another"]:
        if place == x.SUBJECT and self.another_acts:
            return "they"
        is_you = place in (x.YOU, x.SUBJECT) or (place == x.ROLLER and self.you_are_the_roller)
        return "you" if is_you and self.you is None else "another"

    def by_person(self, player: x.Player, you: str, they: str, another: str) -> str:
        return {"you": you, "they": they, "another": another}[self.person(player)]

    def after(self, told: object) -> "Voice":
        is_named = any(isinstance(node, x.Player | x.Count) and not isinstance(node, x.Role) for node in walk(told))
        return replace(self, another_is_named=True) if is_named else self

    def thrown(self, outcomes: Values) -> "Voice":
        return replace(self, known=self.known.thrown(outcomes), this_room="thrown", topic=None)

    # Nodes nest in one another, so the modules reach each other through these.
    place = places.place
    amount = amounts.amount
    term = amounts.term
    showing = amounts.showing
    condition = conditions.condition
    such = conditions.such
    script = scripts.script
    lines = tables.lines
    second_roll = tables.second_roll
    fall_back = tables.fall_back
    sure_script = tables.sure_script

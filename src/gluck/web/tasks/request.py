"""What a task is given: what the page holds, as the library wants it, and the context of its worker."""

from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Event
from typing import Any

from pydantic import BaseModel, Field

from gluck.loader import Assembly, Disk, assemble
from gluck.loader.files.bundled import bundled, is_bundled
from gluck.model import limits
from gluck.model.errors import TableError
from gluck.model.expressions import Setting
from gluck.model.messages import authored, msg
from gluck.model.ruleset import After, Ruleset
from gluck.model.source import Source
from gluck.model.table import USUAL_PACE, Table, lay_table
from gluck.model.text import quoted
from gluck.render.words.language import ENGLISH, Language
from gluck.web.tasks.folder import Folder

Data = dict[str, Any]
Labels = dict[str, Data]


class Draft(BaseModel):
    """A `file`, like each house rule, is a bundled name or a path in the folder. Without `text`, it is as saved.

    `others` has the text of further files in the folder that have been edited.
    """

    file: str
    text: str | None = None
    house_rules: list[str] = Field(default=[], max_length=limits.LAYERS)
    others: dict[str, str] = {}


class Seating(BaseModel):
    """Whatever is left out is as the game says. A fraction is let in, to be refused in plain words."""

    players: int | float | list[str] | None = None
    coins: int | float | None = None
    settings: dict[str, int | float] = {}

    def table(self, rules: Ruleset, pace: float = USUAL_PACE) -> Table:
        """For a game that has some play in it. Raises TableError."""
        if isinstance(self.players, float):
            raise TableError("a table seats a whole number of players")
        table = lay_table(rules, **dict(self), pace=pace)
        for name in lengths(rules):
            if table.settings[name] < 1:
                name = quoted(authored(name))
                raise TableError(msg("{setting} says how long the game lasts, so it must be 1 or more", setting=name))
        return table


def lengths(rules: Ruleset) -> list[str]:
    """The settings that say after how much the game ends."""
    amounts = (ending.amount for ending in rules.ends if isinstance(ending, After))
    return [amount.name for amount in amounts if isinstance(amount, Setting)]


@dataclass(frozen=True)
class Layers:
    """A draft's files, and a shelf from which no reference leads out of the folder."""

    main: Source
    house_rules: dict[str, Source]
    shelf: Disk

    def assembled(self, ticks: int | None = None) -> Assembly:
        """With all the ticked house rules, or just the first few."""
        return assemble(self.main, [*self.house_rules.values()][:ticks], self.shelf, over_its_game=True)

    def rules(self) -> Ruleset:
        """A house rule comes laid over the game that it is for. Raises RulesetError."""
        whole = self.assembled()
        rules = whole.playable()
        if not (whole.main and whole.main.is_house_rule):
            return rules
        # Again with the game as the first file, as a saved game needs it.
        game = next(iter(rules.origin.links.values()))
        return assemble(game, [self.main, *self.house_rules.values()], self.shelf).playable()


@dataclass(frozen=True)
class Context:
    """`unwanted` is set once the page no longer waits for the task. `labels` saves reading each file to list it."""

    folder: Folder
    tell_progress: Callable[[object], None]
    unwanted: Event
    language: Language = field(default=ENGLISH, compare=False)
    labels: Labels = field(default_factory=dict, compare=False)

    def layers(self, draft: Draft) -> Layers:
        """Raises GluckError."""
        main = self._saved(draft.file) if draft.text is None else Source(draft.file, draft.text)
        edited = {file: Source(file, text) for file, text in draft.others.items()}
        ticked = {file: edited.get(file) or self._saved(file) for file in draft.house_rules if file != draft.file}
        shelf = Disk(self.folder.root)
        for file, source in {**edited, **ticked, draft.file: main}.items():
            if not is_bundled(file):
                self.folder.locate(file)
                shelf.stand_in(source)
        return Layers(main, ticked, shelf)

    def _saved(self, file: str) -> Source:
        return bundled(file) if is_bundled(file) else self.folder.open(file)

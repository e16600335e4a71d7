"""The one table that this worker keeps. Its file is held only during a move, so `gluck play` can take it over.

The page knows a game by its file's name, with `./` before it if it is in the user's folder.
"""

import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import lru_cache, partial
from pathlib import Path

from gluck.analysis.table_adviser import TableAdviser
from gluck.analysis.watch import Watch
from gluck.model.errors import GluckError
from gluck.model.messages import msg
from gluck.model.table import Aim
from gluck.model.text import quoted
from gluck.table import LiveTable, games_folder
from gluck.table.folder import fresh_paths
from gluck.web.tasks.folder import Folder
from gluck.web.tasks.request import Context

# A page that shows a timed game keeps asking after it. Once none has for this long, the clock counts as stopped.
_SECONDS_UNWATCHED = 150


class OpenTable:
    def __init__(self) -> None:
        self._table: LiveTable | None = None
        self._asked_at = 0.0

    def keep(self, table: LiveTable) -> LiveTable:
        self._table, self._asked_at = table, time.monotonic()
        return table

    def forget(self, path: Path) -> None:
        """The clock stands still from now on, as the game is next opened from its file."""
        if (held := self.held(path)) and not held.save_error:
            self._table = None

    def held(self, path: Path) -> LiveTable | None:
        """The table as it was last left, whatever has become of its file."""
        return self._table if self._table and self._table.path == path else None

    @contextmanager
    def opened(self, game: str, context: Context) -> Iterator[LiveTable]:
        """Raises SaveError."""
        held = self.held(path := path_of(game, context.folder))
        if held and not self._has_run_on_alone(held):
            table = held.reopen()
        else:
            table = LiveTable.resume(path, hire=partial(adviser, context))
        try:
            with table:
                yield table
        finally:
            self.keep(table)

    def _has_run_on_alone(self, table: LiveTable) -> bool:
        """Then its file has the clock as it was last seen."""
        is_running = table.seconds_left is not None and not table.paused
        return is_running and not table.save_error and time.monotonic() - self._asked_at > _SECONDS_UNWATCHED


@lru_cache(maxsize=1)
def adviser(context: Context, aim: Aim) -> TableAdviser:
    """The same for as long as the aim is. It shows its progress to the page, and stops when that no longer waits."""
    return TableAdviser(aim, lambda: nullcontext(Watch(context.tell_progress, context.unwanted)))


def path_of(game: str, folder: Folder) -> Path:
    """Raises GluckError."""
    path = (folder.root if game.startswith("./") else games_folder()) / (name := game.removeprefix("./"))
    if not re.fullmatch(r"[^/\\:\0]{1,200}\.json", name) or path.is_symlink():
        raise GluckError(msg("{name} is not one of the games that gluck keeps", name=quoted(game)))
    return path


def name_of(path: Path, folder: Folder) -> str | None:
    """None for a game that is in neither place."""
    return {folder.root: f"./{path.name}", games_folder().resolve(): path.name}.get(path.parent.resolve())


def free_path_in(folder: Folder, game_name: str) -> Path:
    paths = (folder.root / path.name for path in fresh_paths(game_name))
    return next(path for path in paths if not os.path.lexists(path))

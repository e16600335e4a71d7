"""The games that gluck keeps in the user's data folder."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path

import platformdirs

from gluck.model.text import printable
from gluck.table.errors import SaveError
from gluck.table.file import read
from gluck.table.format import decode


@dataclass(frozen=True)
class Summary:
    """`players` are all who have sat at the table."""

    path: Path
    name: str
    players: tuple[str, ...]
    moves: int
    over: bool
    last_played: datetime


def games_folder() -> Path:
    return platformdirs.user_data_path("gluck", appauthor=False) / "games"


def saved_games() -> list[Summary]:
    """The latest first. Whatever is not a sound saved game is passed over."""
    found = []
    with suppress(OSError):
        for path in games_folder().glob("*.json"):
            with suppress(SaveError, OSError):
                found += [_summary(path)] if path.is_file() else []
    return sorted(found, key=lambda game: game.last_played, reverse=True)


def fresh_paths(game_name: str) -> Iterator[Path]:
    """Names for a new game, to try in turn. They are plain enough to type in any shell."""
    folder = games_folder()
    with suppress(OSError):  # The first save reports it.
        folder.mkdir(parents=True, exist_ok=True)
    letters = unicodedata.normalize("NFKD", game_name).encode("ascii", "ignore").decode().lower().replace("'", "")
    stem = f"{'-'.join(re.findall('[a-z0-9]+', letters))[:30].strip('-') or 'game'}-{datetime.now():%Y-%m-%d}"
    return (folder / f"{stem}{f'-{number}' * (number > 1)}.json" for number in count(1))


def _summary(path: Path) -> Summary:
    saved = decode(read(path), path)
    newcomers = (move.removeprefix("join ") for move in saved.moves if move.startswith("join "))
    players = tuple(map(printable, (*saved.table.players, *newcomers)))
    last_played = datetime.fromtimestamp(path.stat().st_mtime)
    return Summary(path, printable(saved.name), players, len(saved.moves), saved.over, last_played)

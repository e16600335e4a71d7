"""The user's folder. Every path that comes from the page passes through `locate`."""

import hashlib
import os
from collections import deque
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import islice
from pathlib import Path, PurePosixPath

from gluck.loader.files.decoding import decode, encoded_like
from gluck.loader.files.references import SUFFIXES, within
from gluck.model import limits
from gluck.model.errors import GluckError
from gluck.model.source import Source
from gluck.model.text import printable, quoted
from gluck.storage import ChangedError, WholeFile, content_of, reason

# The folder may be a whole home folder.
_MOST_FOLDERS, _MOST_ENTRIES = 200, 5_000

_FORBIDDEN = set('\\:*?"<>|')


class ClashError(GluckError):
    """Saving would replace something that the user has not seen."""


class Folder:
    """On a site, the collection's files are in the folder called `published`, and are never saved over."""

    def __init__(self, root: Path, published: str | None = None) -> None:
        self.root, self._published = root, published

    def is_published(self, path: str) -> bool:
        return path.partition("/")[0] == self._published

    def locate(self, path: str) -> Path:
        """Where a ruleset of that name is or would be, with every link followed. Raises GluckError."""
        parts = path.split("/")
        if any(not part or part.startswith(".") for part in parts) or _FORBIDDEN & set(path) or printable(path) != path:
            hint = "use letters, digits, spaces and dashes, as in my-tavern.yaml"
            raise GluckError(f"{quoted(path)} is not a name for a file in the folder", hint)
        if not (real := within(self.root, Path(path))):
            raise GluckError(f"{quoted(path)} leads outside the folder", "copy the file into the folder")
        if not (_is_ruleset_name(path) and _is_ruleset_name(real.name)):
            raise GluckError(f"{quoted(path)} is not a ruleset's name", "end it with .yaml")
        return real

    def rulesets(self) -> Iterator[tuple[str, float]]:
        """Their paths and when they changed, from the top down. Hidden files and linked folders do not count."""
        folders = deque([PurePosixPath()])
        for _ in range(_MOST_FOLDERS):
            if not folders:
                return
            folder = folders.popleft()
            with suppress(OSError), os.scandir(self.root / folder) as entries:
                for entry in sorted(islice(entries, _MOST_ENTRIES), key=lambda entry: entry.name.casefold()):
                    if entry.is_dir(follow_symlinks=False) and not entry.name.startswith("."):
                        folders.append(folder / entry.name)
                    elif _is_ruleset_name(entry.name):
                        with suppress(GluckError, OSError):
                            if (real := self.locate(path := str(folder / entry.name))).is_file():
                                yield path, real.stat().st_mtime

    def open(self, path: str) -> Source:
        return decode(self.content(path), path)

    def content(self, path: str) -> bytes:
        """Raises GluckError."""
        real = self.locate(path)
        try:
            if not real.is_file():
                raise GluckError(f"there is no file {quoted(path)} in the folder")
            return content_of(real, limits.FILE_BYTES)
        except OSError as error:
            raise GluckError(f"{quoted(path)} cannot be read: {reason(error)}") from None

    def save(self, path: str, text: str, version: str | None) -> str:
        """Replaces that `version` of the file and no other, or with None makes a new file. Gives the new version."""
        real, content = self.locate(path), text.encode()
        if self.is_published(path):
            raise GluckError(f"{quoted(path)} would be among the collection's own files", "choose another name")
        decode(content, path)
        try:
            with closing(WholeFile(real, limits.FILE_BYTES)) as file:
                if version is not None and os.path.lexists(real):
                    if version_of(before := file.open()) != version:
                        raise ChangedError
                    content = encoded_like(before, text) or content
                file.write(content)
        except FileExistsError:
            raise ClashError(f"there is a file called {quoted(path)} already", "choose another name") from None
        except (ChangedError, BlockingIOError):
            raise ClashError(f"{quoted(path)} has been changed since you opened it") from None
        except OSError as error:
            why = "there is no such folder" if isinstance(error, FileNotFoundError) else reason(error)
            raise GluckError(f"{quoted(path)} cannot be saved: {why}", "your draft is kept; try another name") from None
        return version_of(content)

    def remove(self, path: str, version: str) -> None:
        """That `version` of the file and no other."""
        if self.is_published(path) or version_of(self.content(path)) != version:
            raise ClashError(f"{quoted(path)} has been changed since you opened it")
        self.locate(path).unlink()


def _is_ruleset_name(name: str) -> bool:
    return name.lower().removesuffix(".txt").endswith(SUFFIXES)


def version_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()

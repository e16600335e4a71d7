"""A file that is whole at every instant, and that one table alone writes."""

import errno
import hashlib
import os
import shutil
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

from gluck.table.errors import InUseError, NameTakenError, SaveError, cited, reason
from gluck.table.format import MOST_BYTES
from gluck.table.lock import Lock


def read(path: Path) -> bytes:
    """No more than it takes to tell that a file is too large. Raises SaveError."""
    try:
        return _content_of(path)
    except (OSError, ValueError) as error:
        raise _unreadable(path, error) from None


class SaveFile:
    """Each version is written beside the file, forced to disk, and then given the file's name in one step."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.content: bytes | None = None
        """What was last read or written. Nothing else is ever replaced."""
        try:
            self._real = Path(os.path.realpath(path))
        except (OSError, ValueError) as error:
            raise SaveError(f"{cited(path)} cannot be used: {reason(error)}") from None
        self._draft_prefix = f".gluck-{hashlib.sha256(os.fsencode(self._real.name)).hexdigest()[:12]}-"
        self._lock = Lock(self._real)
        self._held = ExitStack()

    def open(self) -> bytes:
        """Takes the lock on a file that is there, and reads it. Raises SaveError."""
        self.close()
        try:
            if self._real.exists() and not self._real.is_file():
                raise SaveError(f"{cited(self.path)} is not a file", "name a saved game")
            with ExitStack() as held:
                held.enter_context(self._lock.on(self._real))
                content = _content_of(self._real)
                self._held = held.pop_all()
        except BlockingIOError:
            raise InUseError(self.path) from None
        except OSError as error:
            raise _unreadable(self.path, error) from None
        self._sweep()
        self.content = content
        return content

    def write(self, content: bytes) -> None:
        """Returns once the content is on disk. Raises SaveError, and then the file is whole all the same."""
        draft = self._real.parent / f"{self._draft_prefix}{os.urandom(6).hex()}.tmp"
        try:
            if len(content) > MOST_BYTES:
                raise OSError(errno.EFBIG, f"a saved game holds at most {MOST_BYTES / 1e6:g} MB")
            if self.content is None and os.path.lexists(self.path):
                raise NameTakenError(self.path)
            with ExitStack() as held:
                _write_new(draft, content)
                held.enter_context(self._lock.on(draft))
                self._publish(draft)
                self.content = content
                self._held, before = held.pop_all(), self._held
                before.close()
            _sync_folder(self._real.parent)
        except BlockingIOError:
            raise InUseError(self.path) from None
        except OSError as error:
            raise SaveError(f"the game cannot be saved in {cited(self.path)}: {reason(error)}") from None
        finally:
            with suppress(OSError):
                draft.unlink()

    def close(self) -> None:
        self._held.close()

    def is_at(self, path: Path) -> bool:
        return self._real == SaveFile(path)._real

    def _publish(self, draft: Path) -> None:
        if self.content is None or not os.path.lexists(self._real):
            try:
                _name_anew(draft, self._real)
            except FileExistsError:
                raise NameTakenError(self.path) from None
            return
        if not self._real.is_file() or _content_of(self._real) != self.content:
            raise SaveError(f"something else has changed {cited(self.path)}, so it was left as it is")
        if not os.access(self._real, os.W_OK):
            raise PermissionError(errno.EACCES, "the file is read-only")
        with suppress(OSError):
            shutil.copymode(self._real, draft)
        draft.replace(self._real)

    def _sweep(self) -> None:
        """Clears away the draft of a table that was killed while it saved."""
        with suppress(OSError):
            for draft in self._real.parent.glob(f"{self._draft_prefix}*.tmp"):
                draft.unlink()


def _content_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read((min(os.fstat(file.fileno()).st_size, MOST_BYTES) or MOST_BYTES) + 1)


def _write_new(path: Path, content: bytes) -> None:
    with path.open("xb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _name_anew(draft: Path, path: Path) -> None:
    """Unlike renaming, linking fails if the name is taken."""
    try:
        os.link(draft, path)
    except FileExistsError:
        raise
    except OSError:
        # Memory sticks have no links, so there an empty file claims the name first.
        path.touch(exist_ok=False)
        try:
            draft.replace(path)
        except OSError:
            path.unlink()
            raise


def _sync_folder(folder: Path) -> None:
    """Makes the new name outlast a power cut, where the system has a way to ask for that."""
    if sys.platform == "win32" or not os.access(folder, os.R_OK):
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):
            raise
    finally:
        os.close(descriptor)


def _unreadable(path: Path, error: OSError | ValueError) -> SaveError:
    if isinstance(error, FileNotFoundError):
        return SaveError(f"there is no file {cited(path)}", '"gluck play --resume" lists the games that gluck keeps')
    return SaveError(f"{cited(path)} cannot be read: {reason(error)}", "check the name and its permissions")

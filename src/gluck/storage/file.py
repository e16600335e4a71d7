"""A file that is whole at every instant, and that has one writer at a time."""

import errno
import hashlib
import os
import shutil
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from stat import S_ISREG

from gluck.storage.lock import Lock


class NotAFileError(OSError):
    """A folder, a pipe or a device has the name."""


class ChangedError(OSError):
    """Something else has written the file since it was read."""


class WholeFile:
    """Each version is written beside the file, forced to disk, and then given the file's name in one step.

    From `open` or `write` until `close`, any other WholeFile for the same file raises BlockingIOError.
    """

    def __init__(self, path: Path, most_bytes: int) -> None:
        """Raises OSError, or ValueError if no file could have that name."""
        self.path, self._most_bytes = path, most_bytes
        self.content: bytes | None = None
        """What was last read or written. Nothing else is ever replaced."""
        self._real = Path(os.path.realpath(path))
        self._draft_prefix = f".gluck-{hashlib.sha256(os.fsencode(self._real.name)).hexdigest()[:12]}-"
        self._lock = Lock(self._real)
        self._held = ExitStack()

    def open(self) -> bytes:
        """Takes the lock on a file that is there, and reads it as `content_of` does. Raises OSError."""
        self.close()
        if not S_ISREG(self._real.stat().st_mode):
            raise NotAFileError("it is not an ordinary file")
        with ExitStack() as held:
            held.enter_context(self._lock.on(self._real))
            self.content = content_of(self._real, self._most_bytes)
            self._held = held.pop_all()
        self._sweep()
        return self.content

    def write(self, content: bytes) -> None:
        """Returns once the content is on disk. Raises OSError, and then the file is whole all the same.

        A file that has not been opened is made anew, and FileExistsError says that its name is taken.
        """
        if self.content is None and os.path.lexists(self.path):
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST))
        draft = self._real.parent / f"{self._draft_prefix}{os.urandom(6).hex()}.tmp"
        try:
            with ExitStack() as held:
                _write_new(draft, content)
                held.enter_context(self._lock.on(draft))
                self._publish(draft)
                self.content = content
                self._held, before = held.pop_all(), self._held
                before.close()
            _sync_folder(self._real.parent)
        finally:
            with suppress(OSError):
                draft.unlink()

    def close(self) -> None:
        self._held.close()

    def is_same(self, other: "WholeFile") -> bool:
        return self._real == other._real

    def _publish(self, draft: Path) -> None:
        if self.content is None or not os.path.lexists(self._real):
            _name_anew(draft, self._real)
            return
        if not self._real.is_file() or content_of(self._real, self._most_bytes) != self.content:
            raise ChangedError("something else has changed it")
        if not os.access(self._real, os.W_OK):
            raise PermissionError(errno.EACCES, "the file is read-only")
        with suppress(OSError):
            shutil.copymode(self._real, draft)
        draft.replace(self._real)

    def _sweep(self) -> None:
        """Clears away the draft of a writer that was killed while it saved."""
        with suppress(OSError):
            for draft in self._real.parent.glob(f"{self._draft_prefix}*.tmp"):
                draft.unlink()


def content_of(path: Path, most_bytes: int) -> bytes:
    """No more than it takes to tell that the file has over `most_bytes`. Raises OSError or ValueError."""
    with path.open("rb") as file:
        # Asking for the most would set aside that much memory each time. A pipe gives its size as 0.
        size = os.fstat(file.fileno()).st_size or most_bytes
        return file.read(min(size, most_bytes) + 1)


def reason(error: OSError | ValueError) -> str:
    """Why a file cannot be used, in words to follow a colon."""
    words = (error.strerror or str(error)) if isinstance(error, OSError) else "that is not a possible name"
    return words[:1].lower() + words[1:]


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

"""Keeps a file to one writer. The system drops the lock when its process ends, however that comes about."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

if sys.platform == "win32":
    from filelock import FileLock, Timeout

    class Lock:
        """Windows cannot replace a file that is open, so there the lock is another file beside it."""

        def __init__(self, path: Path) -> None:
            self._beside = FileLock(path.with_name(f".{path.name}.gluck-lock"), timeout=0, thread_local=False)

        @contextmanager
        def on(self, version: Path) -> Iterator[None]:
            try:
                self._beside.acquire()
            except Timeout:
                raise BlockingIOError from None
            try:
                yield
            finally:
                self._beside.release()

else:
    import fcntl

    class Lock:
        """The lock is on the file itself, so it holds under every name for it, and leaves nothing behind."""

        def __init__(self, path: Path) -> None:
            pass

        @contextmanager
        def on(self, version: Path) -> Iterator[None]:
            """Holds the file, or one that is about to replace it. Raises BlockingIOError if another does."""
            # Network drives lock only what is open for writing.
            with version.open("r+b" if os.access(version, os.W_OK) else "rb") as file:
                try:
                    fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                except BlockingIOError:
                    raise
                except OSError:
                    pass  # This drive has no locks. A save still refuses to replace what it did not write.
                if not os.path.samestat(os.fstat(file.fileno()), version.stat()):
                    raise BlockingIOError  # The other writer saved between the opening and the locking.
                yield

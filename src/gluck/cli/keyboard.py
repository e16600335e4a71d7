"""Lines from a person at a terminal, or from a pipe."""

import io
import sys
from contextlib import suppress
from importlib import import_module

from gluck.cli import terminal
from gluck.model.text import printable

_LONGEST_LINE = 10_000
_PROMPT = "> "


class Keyboard:
    """Whatever is not text comes through as U+FFFD."""

    def __init__(self, rules_came_by_it: bool = False) -> None:
        if rules_came_by_it and sys.stdout and sys.stdout.isatty():
            with suppress(OSError):
                sys.stdin = open("CONIN$" if sys.platform == "win32" else "/dev/tty")  # noqa: PTH123, SIM115
        self.is_terminal = bool(sys.stdin and sys.stdin.isatty())
        if self.is_terminal and isinstance(sys.stdin, io.TextIOWrapper):
            with suppress(io.UnsupportedOperation):
                sys.stdin.reconfigure(errors="replace")
            with suppress(ImportError):
                import_module("readline")  # Gives `input` its arrow keys.

    def line(self) -> str | None:
        """The next line, trimmed, or None at the end of input."""
        return self._typed() if self.is_terminal else self._piped()

    def _typed(self) -> str | None:
        try:
            return input(_PROMPT).strip()
        except EOFError:
            terminal.out()
            return None

    def _piped(self) -> str | None:
        data = rest = sys.stdin.buffer.readline(_LONGEST_LINE) if sys.stdin else b""
        while len(rest) == _LONGEST_LINE and not rest.endswith(b"\n"):
            data, rest = data[:100] + b"\xff", sys.stdin.buffer.readline(_LONGEST_LINE)
        if not data:
            return None
        text = data.decode("utf-8-sig", "replace").strip()
        terminal.out(f"{_PROMPT}{printable(text)}".rstrip())
        return text

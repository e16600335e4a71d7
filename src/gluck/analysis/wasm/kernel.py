"""Has the browser compile finished code, so that Python can call it."""

import ctypes
from importlib import import_module
from typing import Any

from gluck.analysis.llvm.code import Code
from gluck.analysis.wasm.translation import Translation


def best_lanes() -> int:
    return 1


class Kernel:
    """Takes its arguments by name, as `llvm.jit.Kernel` does.

    No other thread can signal to it, so it calls `look` now and then, and is told by that whether to stop.
    """

    def __init__(self, code: Code, is_trial: bool = False) -> None:
        self.lanes, self.size, self.parameters = code.lanes, len(code.lines), code.parameters
        self._translation = Translation(code.module(), code.parameters)
        # That is host.js, which whoever starts Pyodide gives this name.
        self._function = import_module("gluck_host").compile(self._translation.module)

    def __call__(self, **arguments: Any) -> None:
        given = (arguments[name] for name in self.parameters)
        self._function(
            arguments["look"], *(each if isinstance(each, int) else ctypes.addressof(each) for each in given)
        )

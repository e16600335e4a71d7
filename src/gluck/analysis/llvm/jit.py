"""Turns finished code into machine code for this processor, which Python can call."""

import ctypes
import re
import threading
from functools import cache
from typing import Any

import llvmlite.binding as llvm

from gluck.analysis.llvm.code import Code

# Longer code would take more time to optimise than it is likely to spend running. Lanes are only for long runs.
_WORTH_OPTIMISING, _WORTH_IT_FOR_A_TRIAL = 30_000, 6_000

# LLVM's context is shared, and is not safe in two threads at once.
_LOCK = threading.Lock()


@cache
def _features() -> str:
    """What this processor can do."""
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    try:
        return str(llvm.get_host_cpu_features().flatten())
    except RuntimeError:
        return ""


def best_lanes() -> int:
    """As many as a vector register has bytes, since most of a small game's numbers fit in one."""
    features = _features().split(",")
    return 64 if "+avx512bw" in features else 32 if "+avx2" in features else 16


class Kernel:
    """Takes its arguments by name: numbers, and ctypes or NumPy arrays. Other threads run while it does."""

    def __init__(self, code: Code, is_trial: bool = False) -> None:
        self.lanes, self.size, self.parameters = code.lanes, len(code.lines), code.parameters
        most = _WORTH_IT_FOR_A_TRIAL if is_trial else _WORTH_OPTIMISING
        with _LOCK:
            self._engine = _compile(code.module(), optimise=self.lanes > 1 or self.size < most)
            self.address: int = self._engine.get_function_address("kernel")
        kinds = (ctypes.c_uint64 if kind == "i64" else ctypes.c_void_p for kind in code.parameters.values())
        self._function = ctypes.CFUNCTYPE(None, *kinds)(self.address)

    def __call__(self, **arguments: Any) -> None:
        given = (arguments[name] for name in self.parameters)
        self._function(*(each.ctypes.data if hasattr(each, "ctypes") else each for each in given))


def _processor() -> str:
    """Tuning for AMD's and Intel's gains a sixth. LLVM aborts on some others that it knows, such as oryon-1."""
    name: str = llvm.get_host_cpu_name()
    return name if re.search("^znver|lake|well|rapids", name) else ""


def _compile(text: str, optimise: bool) -> Any:
    features = _features()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    machine = target.create_target_machine(_processor(), features, opt=2 if optimise else 0, jit=True)
    module = llvm.parse_assembly(text)
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    module.verify()
    if optimise:
        # LLVM's whole pipeline takes twice as long as these few, and the code runs no faster.
        passes = llvm.create_new_module_pass_manager()
        passes.add_sroa_pass()
        passes.add_simplify_cfg_pass()
        passes.add_instruction_combine_pass()
        passes.add_simplify_cfg_pass()
        passes.add_aggressive_dce_pass()
        passes.run(module, llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(2)))
    engine = llvm.create_mcjit_compiler(module, machine)
    engine.finalize_object()
    return engine

"""The classic game, simulated and solved, against another release. Times are by the clock, so it needs two idle cores.

python benchmarks/against_release.py PYTHON_OF_THAT_RELEASE
"""

import sys

from timing import compare, report

AS_IT_IS = "from gluck.cli import main; main()"
WITHOUT_AVX_512 = f"""
import llvmlite.binding as llvm
features = llvm.get_host_cpu_features()
features.update(dict.fromkeys([name for name in features if name.startswith(("avx512", "avx10", "evex"))], False))
llvm.get_host_cpu_features = lambda: features
{AS_IT_IS}
"""


def both(program: str, *flags: object) -> list[list[object]]:
    return [[python, "-c", program, "odds", "classic", *flags, "--json"] for python in (sys.executable, sys.argv[1])]


if __name__ == "__main__":
    for what, program in ("", AS_IT_IS), (" without AVX-512", WITHOUT_AVX_512):
        ours, theirs = compare(*both(program, "--games", 30_000_000, "--seed", 1, "--jobs", 1), runs=3)
        report(f"simulated on one core{what}", ours.seconds, theirs.seconds, "s", at_most=0.667)
    ours, theirs = compare(*both(AS_IT_IS, "--exact"), runs=3)
    report("solved", ours.seconds, theirs.seconds, "s", at_most=0.5)
    report("its memory", ours.megabytes, theirs.megabytes, "MB", at_most=1)

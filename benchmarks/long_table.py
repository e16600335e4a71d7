"""Whether a move and an undo answer as fast at turn 5,000 as at turn 5.

Two `gluck play` processes take turns. Each time runs from sending a line to reading the next prompt, save included.
Give a folder to save on that drive rather than in the temporary folder.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from timing import GLUCK, report

TURNS = (5, 5_000)
ROUNDS = 300
# The project's bound, in milliseconds, for an answer that feels instant.
INSTANT = 100


class Table:
    def __init__(self, turns: int, folder: Path) -> None:
        saved = folder / f"{turns}.json"
        # Every turn of the classic game is one roll, and with these purses nobody goes out.
        terms = ["classic", "--coins", "100000", "--seed", "1", "--max-rolls", str(turns)]
        subprocess.run([*GLUCK, "run", *terms, "--save", saved], check=True, capture_output=True)
        self.process = subprocess.Popen(
            [*GLUCK, "play", "--resume", saved], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
        )
        self.times: dict[str, list[float]] = {"": [], "undo": []}
        self.await_prompt()

    def await_prompt(self) -> None:
        shown = b""
        while not shown.rstrip().endswith(b"your throw."):
            shown += self.process.stdout.read(65536) or sys.exit("the table has ended")

    def type(self, line: str) -> None:
        began = time.perf_counter()
        self.process.stdin.write(f"{line}\n".encode())
        self.await_prompt()
        self.times[line].append(1000 * (time.perf_counter() - began))


def main() -> None:
    with tempfile.TemporaryDirectory(dir=sys.argv[1] if sys.argv[1:] else None) as folder:
        early, late = tables = [Table(turns, Path(folder)) for turns in TURNS]
        for _ in range(ROUNDS):
            for table in tables:
                table.type("")
                table.type("undo")
        for table in tables:
            table.process.communicate()
    for what, line in (("a move", ""), ("an undo", "undo")):
        measured, baseline = statistics.median(late.times[line]), statistics.median(early.times[line])
        report(f"{what} at turn 5,000, against turn 5", measured, baseline, "ms", at_most=3)
    slowest = statistics.quantiles([*late.times[""], *late.times["undo"]], n=100)[-1]
    report("the 99th percentile at turn 5,000, against what feels instant", slowest, INSTANT, "ms", at_most=1)


if __name__ == "__main__":
    main()

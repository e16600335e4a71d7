"""How long a host waits for each bundled game, and for a refusal, against `gluck run classic`. Times are CPU time.

python benchmarks/waits.py [GAME...]
"""

import re
import sys
import tempfile
from pathlib import Path

from timing import GLUCK, compare, cost_of

RULESETS = Path(__file__).parents[1] / "rulesets"
# The others are house rules.
WHOLE = [path for path in RULESETS.rglob("*.yaml") if re.search("(?m)^(dice|extends):", path.read_text("utf-8"))]
GAMES = sys.argv[1:] or sorted(path.stem for path in WHOLE if path.parent.name != "house-rules")
MOST_TIMES, MOST_MEGABYTES = 10, 1024

THIRTY_DICE = """
dice: 30d6
player counters: {points: 0}
rolls: {any: [keep the highest die, roll again]}
after turn: score the total of the kept dice
ends: after 1 round
winner: most points
"""
TOO_LARGE = (
    "thirty-dice.yaml --exact",
    "classic --players 100 --exact",
    "classic --players 5 --exact",
    "pig --players 4 --best 1",
    "farkle --players 2 --best all",
    "yatzy --players 2 --best 1",
)


def times(baseline: float, *arguments: object, status: int = 0) -> str:
    cost = cost_of([*GLUCK, *arguments], status)
    missed = cost.cpu_seconds > MOST_TIMES * baseline or cost.megabytes > MOST_MEGABYTES
    return f"{cost.cpu_seconds / baseline:4.1f} times, {cost.megabytes:4.0f} MB{' MISSED' if missed else ''}"


def generated(lines: int) -> str:
    deeds = (
        "pay {} to the pot",
        "if the pot is empty then pay {} to the pot else take all from the pot",
        "take {} from the pot",
    )
    rolls = "".join(f"  {roll}: {deeds[roll % 3].format(roll)}\n" for roll in range(1, lines + 1))
    return f"dice: 1d{lines}\npots: pot\nends: after 10 rounds\nrolls:\n{rolls}"


def main(folder: Path) -> None:
    baseline = compare([*GLUCK, "run", "classic", "--seed", 1])[0].cpu_seconds
    print(f"gluck run classic: {baseline:.2f} s. At most {MOST_TIMES} times that, in {MOST_MEGABYTES} MB.")
    for game in GAMES:
        jobs = ["odds", game], ["validate", game], ["tune", game, "--minutes", 15]
        print(f"{game:20}", *(f"{job[0]} {times(baseline, *job)}" for job in jobs), sep="   ", flush=True)
    for lines in 100, 1_000:
        (file := folder / "generated.yaml").write_text(generated(lines))
        print(f"validate {lines:,} lines of rules: {times(baseline, 'validate', file)}", flush=True)
    (folder / "thirty-dice.yaml").write_text(THIRTY_DICE)
    for game, *flags in map(str.split, TOO_LARGE if not sys.argv[1:] else ()):
        refusal = times(baseline, "odds", folder / game if "." in game else game, *flags, status=1)
        print(f"refusing odds {game} {' '.join(flags)}: {refusal}", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))

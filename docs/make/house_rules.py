"""Writes the table of house rules in docs/odds.md from `gluck compare`. Run it again when the rules change."""

import json
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
TERMS = "--players", "4", "--games", "4000000", "--seed", "1"
HEAD = """\
| house rule | first seat | last seat | best less worst | rolls | minutes | first out watches |
|---|--:|--:|--:|--:|--:|--:|
"""


def row(result: dict) -> str:
    wins = [100 * win["value"] for win in result["wins"]]
    noise = result["within_noise"] or {"wins": [False], "rolls": False}
    first, last, rolls = (" ~" * same for same in (noise["wins"][0], noise["wins"][-1], noise["rolls"]))
    cells = (
        f"`{result['label'][2:]}`" if result["within_noise"] else "none",
        f"{wins[0]:.2f}%{first}",
        f"{wins[-1]:.2f}%{last}",
        f"{max(wins) - min(wins):.1f}",
        f"{result['rolls']['value']:.1f}{rolls}",
        f"{result['minutes']['value']:.0f}",
        f"{result['watching']['value'] * result['pace'] / 60:.0f}" if result["watching"] else "-",
    )
    return f"| {' | '.join(cells)} |\n"


def main() -> None:
    each = [word for file in sorted((ROOT / "rulesets/house-rules").glob("*.yaml")) for word in ("--each", file.stem)]
    command = [sys.executable, "-m", "gluck", "compare", "classic", *each, *TERMS, "--json"]
    results = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)["results"]
    page = ROOT / "docs" / "odds.md"
    table = re.compile(r"^\| house rule \|.*\n(?:\|.*\n)*", re.MULTILINE)
    page.write_text(table.sub(HEAD + "".join(map(row, results)), page.read_text(encoding="utf-8")), encoding="utf-8")


if __name__ == "__main__":
    main()

"""What checking an edit costs in the workbench, from request to answer, against the quick checks alone."""

import json
import statistics
import subprocess
import tempfile
from http.client import HTTPConnection, HTTPResponse
from pathlib import Path
from time import perf_counter
from urllib.parse import urlsplit

from timing import GLUCK, report

import gluck

RULESETS = Path(__file__).parents[1] / "rulesets"
GAMES = {
    "a variant of three lines": "extends: classic\nrolls:\n  4: roll again\n",
    **{name: (RULESETS / f"{name}.yaml").read_text(encoding="utf-8") for name in ("classic", "strawberry")},
}
EDITS = 100


def post(connection: HTTPConnection, task: str, **request: object) -> HTTPResponse:
    connection.request("POST", f"/api/{task}", json.dumps(request).encode(), {"Content-Type": "application/json"})
    return connection.getresponse()


def typing(game: str, folder: Path, address: str, when: str) -> None:
    """The two take turns, and every edit is a text that neither has seen."""
    connection, file = HTTPConnection(address), folder / "draft.yaml"
    alone, served = [], []
    for edit in range(EDITS):
        text = f"{GAMES[game]}# Edit {edit} {when}\n"
        file.write_text(text, encoding="utf-8")
        began = perf_counter()
        findings = gluck.validate(file, quick=True)
        between = perf_counter()
        answer = post(connection, "writing/check", draft={"file": file.name, "text": text}).read()
        served.append(perf_counter() - between)
        alone.append(between - began)
        if findings or not json.loads(answer)["result"]["board"]:
            raise SystemExit(f"{game} was not checked and drawn")
    medians = (1000 * statistics.median(times) for times in (served, alone))
    report(f"checking an edit of {game}, {when}", *medians, "ms", at_most=2)


def main(folder: Path) -> None:
    command = [*GLUCK, "serve", folder, "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            address = urlsplit(server.stdout.readline()).netloc
            for game in GAMES:
                typing(game, folder, address, "at rest")
            request = {"draft": {"file": "classic"}, "table": {}, "beside": None, "games": 10**11}
            odds = post(HTTPConnection(address), "weighing/weigh", **request)
            if "progress" not in json.loads(odds.readline()):
                raise SystemExit("the odds are not running")
            for game in GAMES:
                typing(game, folder, address, "while odds run")
        finally:
            server.terminate()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))

import math

import pytest
from user_data import data_kept_in

from gluck.table import games_folder


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """Every test works in a folder of its own, and has no saved games but its own."""
    monkeypatch.chdir(tmp_path)
    for name, value in data_kept_in(tmp_path / "data").items():
        monkeypatch.setenv(name, value)
    return games_folder()


@pytest.fixture(autouse=True)
def _no_hurry(monkeypatch):
    """How far the computer plays must not depend on how busy this machine is."""
    monkeypatch.setattr("gluck.table.host._SECONDS_IN_A_ROW", math.inf)


@pytest.fixture
def play(cli):
    """Types the lines at a table that saves in game.json. What it gives has the `game` as it then replays."""

    def sit(*arguments, lines=(), status=0):
        own = () if "--resume" in arguments else ("--save", "game.json")
        ran = cli("play", *arguments, *own, stdin="".join(f"{line}\n" for line in lines), status=status)
        ran.game = cli("replay", "game.json", "--json").json
        return ran

    return sit

import platformdirs
import pytest


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """Every test works in a folder of its own, and none can reach the real user's games."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setattr(platformdirs, "user_data_path", lambda name, **_: tmp_path / "data" / name)
    return tmp_path / "data" / "gluck" / "games"


@pytest.fixture
def play(cli):
    """Types the lines at a table that saves in game.json. What it gives has the `game` as it then replays."""

    def sit(*arguments, lines=(), status=0):
        own = () if "--resume" in arguments else ("--save", "game.json")
        ran = cli("play", *arguments, *own, stdin="".join(f"{line}\n" for line in lines), status=status)
        ran.game = cli("replay", "game.json", "--json").json
        return ran

    return sit

"""Playing and weighing, as the page asks for them."""

import json
from pathlib import Path

import pytest
from support import BUNDLED

import gluck
from gluck.render.paper import board_svg
from gluck.table import LiveTable
from gluck.web.tasks import playing

CLASSIC = {"file": "classic"}
FAILS_ON_FOUR = "extends: classic\nrolls:\n  4: take 1 / (the roll - 4) rounded up from the bank\n"


@pytest.mark.parametrize("name", [file.stem for file in BUNDLED])
def test_every_bundled_ruleset_is_checked_drawn_and_played(served, name, cli):
    draft = {"file": name, "text": served.ask("writing/read", file=name)["text"]}
    checked = served.ask("writing/check", draft=draft)
    assert checked["findings"] == []
    assert checked["board"].startswith("<svg")
    game = served.start_game(draft, players=None)
    for _ in range(6):
        if due := game["due"]:
            game = served.act(game, "play", due["options"][0]["move"]) if due["options"] else served.act(game, "throw")
            assert game["problems"] == []
    replayed = cli("replay", game["path"], "--json").json
    assert [each["coins"] for each in replayed["players"]] == [each["coins"] for each in game["players"]]


def test_the_terminal_takes_a_game_over_and_hands_it_back(served):
    game = served.act(served.start_game(CLASSIC), "play", "3+4")
    assert served.gluck("play", "--resume", game["path"], stdin="5+2\nquit\n").returncode == 0
    stale = served.act(game, "play", "6+6")
    assert "moved on" in stale["problems"][0]["message"]
    assert [player["coins"] for player in served.act(stale, "play", "6+6")["players"]] == [11, 9]


def test_a_game_that_is_open_elsewhere_is_left_alone(served):
    game = served.start_game(CLASSIC)
    with LiveTable.resume(Path(game["path"])):
        request = {"game": game["game"], "seen": game["position"], "action": "throw", "lines": 1}
        assert "another table" in served.answer("playing/act", **request)["error"]["message"]
    assert served.act(game, "throw")["throw"]["number"] == 1


def test_a_game_that_another_worker_has_for_a_moment_is_waited_for(monkeypatch):
    with LiveTable.start(gluck.load("classic"), 2) as other:
        monkeypatch.setattr("time.sleep", lambda seconds: (other.play("7"), other.close()))
        assert playing.look(None, other.path.name, lines=1)["throw"]["total"] == 7


def test_a_rule_that_fails_in_play_is_cited_and_the_game_stands(served):
    game = served.start_game({"file": "zero.yaml", "text": FAILS_ON_FOUR})
    after = served.act(game, "play", "2+2")
    assert (after["problems"][0]["code"], after["problems"][0]["place"]["line"]) == ("play-error", 3)
    assert after["position"] == game["position"]


def test_the_clock_runs_and_calls_time(served):
    timed = {"file": "classic", "house_rules": ["timer"]}
    assert 0 < served.start_game(timed, settings={"minutes": 30})["seconds_left"] <= 1800
    game = served.start_game(timed, settings={"minutes": 0})
    assert (game if game["result"] else served.act(game, "throw"))["result"]


@pytest.mark.parametrize(
    "draft, beside, coins",
    [
        ({"file": "classic"}, "", [10]),
        ({"file": "classic", "text": "extends: classic\ncoins: 3"}, "", [10, 3]),
        ({"file": "short.yaml"}, "", [10, 2]),
        ({"file": "short.yaml", "house_rules": ["timer"]}, "", [2, 2]),
        ({"file": "short.yaml", "text": "extends: classic\ncoins: 3"}, "", [2, 3]),
        ({"file": "short.yaml"}, None, [2]),
        ({"file": "classic"}, "short.yaml", [2, 10]),
    ],
)
def test_what_the_odds_are_set_beside(served, draft, beside, coins):
    (served.folder / "short.yaml").write_text("extends: classic\ncoins: 2\n")
    odds = served.ask("weighing/weigh", draft=draft, table={"players": 2}, beside=beside, games=50)
    assert [column["seating"] for column in odds["columns"]] == [f"2 players with {n} coins each" for n in coins]


def test_the_odds_are_those_of_the_command(served, cli):
    table = {"players": 2, "coins": 2}
    odds = served.ask("weighing/weigh", draft=CLASSIC, table=table, beside="../elsewhere.yaml", games=None)
    wins = cli("odds", "classic", "--players", 2, "--coins", 2, "--json").json["wins"]
    assert [row["cells"][0]["value"] for row in odds["rows"][:2]] == pytest.approx([win["value"] for win in wins])
    assert "could not be weighed beside it" in odds["notes"][0]


def test_the_board_keeps_up_with_each_edit(served, write):
    text = "extends: classic\n"
    for line in ("", "rolls: {4: roll again}", "names: {5: Five}", "pots: jar", "emblems: {jar: key}", "name: Inn"):
        text += f"{line}\n"
        checked = served.ask("writing/check", draft={"file": "rules.yaml", "text": text})
        assert checked["board"] == board_svg(gluck.load(write(text)))


def test_findings_do_not_wait_for_a_new_board(served):
    draft = {"file": "rules.yaml", "text": "extends: classic\npots: urn\n"}
    first, last = map(json.loads, served.begin("writing/check", draft=draft).iter_lines())
    assert [finding["code"] for finding in first["progress"]["findings"]] == ["unused"]
    assert 'data-pot="urn"' in last["result"]["board"]


def test_a_mended_game_is_weighed_although_its_saved_text_fails(served):
    (served.folder / "zero.yaml").write_text(FAILS_ON_FOUR)
    request = {"table": {"players": 2}, "beside": "", "games": 50}
    assert served.answer("weighing/weigh", draft={"file": "zero.yaml"}, **request)["error"]["code"] == "play-error"
    odds = served.ask("weighing/weigh", draft={"file": "zero.yaml", "text": "extends: classic"}, **request)
    assert len(odds["columns"]) == 1
    assert "divides by zero" in odds["notes"][0]

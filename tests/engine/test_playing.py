"""The Python API, moves, and the order of play."""

import subprocess
import sys

import pytest

import gluck


@pytest.fixture
def game_of(write):
    return lambda text, players=3, **terms: gluck.Game(gluck.load(write(text)), players, **terms)


def test_the_public_names():
    assert all(getattr(gluck, name) for name in gluck.__all__)
    assert not hasattr(gluck, "Interpreter")


def test_a_move_returns_its_events():
    game = gluck.Game(gluck.load("strawberry", with_=["pay-the-house"]), players=3, seed=7)
    assert [event.type for event in game.play("3+4")] == ["throw", "coins", "turn"]
    game.finish()
    assert game.over and len(game.winners) == 1


def test_a_seed_plays_the_same_game_in_every_release(write):
    game = gluck.Game(gluck.load("strawberry"), 4, seed=1)
    game.finish()
    assert (game.moves[:6], game.rolls, game.winners) == (["5+6", "2+6", "3+3", "5+1", "3+4", "4+3"], 165, [2])
    picks = gluck.Game(
        gluck.load(write("dice: [a, b, c]\nrooms: 1-9\nrolls: {otherwise: pay 1 to a room of your choice}")),
        seed=2**64 - 1,
    )
    picks.finish(max_rolls=4)
    assert picks.moves == ["c", "room 1", "c", "room 7", "a", "room 6", "b", "room 6"]


def test_playing_imports_nothing_heavy():
    program = "import sys; from gluck.cli import gluck; gluck(['run', 'strawberry', '-q'], standalone_mode=False)"
    heavy = {"numpy", "scipy", "llvmlite", "starlette", "matplotlib", "jinja2", "gluck.authoring", "gluck.table"}
    program += f"; print(*{heavy} & set(sys.modules))"
    printed = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert printed.splitlines()[-1] == ""


@pytest.mark.parametrize(
    "move", ["13", "1", "3+7", "3+4+1", "", "yes", "room 5", "time up", "leave player 9", "9" * 5000, "3.5"]
)
def test_an_illegal_move_is_refused_and_changes_nothing(move):
    game = gluck.Game(gluck.load("strawberry"))
    with pytest.raises(gluck.MoveError):
        game.play(move)
    assert (game.moves, game.rolls, game.next) == ([], 0, 1)


def test_a_rule_that_fails_says_where_and_how_and_leaves_the_game_playable(game_of):
    game = game_of("extends: classic\nrolls:\n  4: pay (5 / coins in room 5 rounded up) to room 7")
    game.play("6")
    with pytest.raises(gluck.PlayError) as failed:
        game.play("4")
    (finding,) = failed.value.findings
    assert (finding.line, finding.column, finding.moves, finding.players) == (3, 6, ("6", "4"), 3)
    game.play("5")
    game.play("4")
    assert game.rooms[7] == 5


def test_a_newcomer_comes_before_the_next_turn_begins(game_of):
    game = game_of("extends: strawberry\nbefore turn: pay (number of players) to room 2", 2)
    game.play("4")
    assert game.rooms[2] == 4
    game.play("join Dora")
    assert (game.rooms[2], game.next) == (5, 2)


def test_an_early_join_waits_for_the_turn_to_end(cli):
    game = cli("run", "strawberry", "--with", "pig-bonus", "--players", 2, "--moves", "2, join Dora, 5", "--json").json
    assert (game["moves"], len(game["players"]), game["next"]) == (["2", "5", "join Dora"], 3, 2)


def test_time_can_be_up_where_a_roll_again_is_due(cli):
    game = cli("run", "classic", "--with", "timer", "--with", "pig-bonus", "--moves", "2, time up", "--json").json
    assert (game["over"], game["rolls"]) == (True, 1)


def test_the_pace_is_the_clock_unless_the_moves_call_time(cli):
    timed = ["run", "classic", "--with", "timer", "--set", "minutes=1", "--pace", 30, "--json"]
    assert cli(*timed).json["rolls"] == 2
    assert cli(*timed, "--moves", "4, 4, 4, time up").json["rolls"] == 3


def test_leaving_can_close_the_round(game_of):
    game = game_of("extends: classic\ncounters: {laps: 0}\nafter round: add 1 to laps")
    for move in ("4", "4", "leave player 3"):
        game.play(move)
    assert (game.counters, game.next) == ({"laps": 1}, 1)


def test_a_second_roll_does_not_open_the_door(cli):
    table = ["run", "strawberry", "--with", "join-after-king", "--with", "-", "--moves"]
    second = "rolls: {4: {second roll: {otherwise: do nothing}}}"
    assert "only straight after" in cli(*table, "4, 12, join Dora", stdin=second, status=1).err


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("setup: {repeat many times: do nothing}", "100,000"),
        ("setup: [you take 999999999 from the bank]", "1,000,000,000"),
        ("dice: {faces: [1], count: many}", "at most 100"),
        ("before turn: end the turn", "10,000"),
    ],
)
def test_limits_that_show_only_in_play(write, keys, words):
    write("dice: 1d6\ncounters: {many: 100001}\nrolls: {otherwise: do nothing}", "base.yaml")
    rules = gluck.load(write(f"extends: base.yaml\n{keys}"))
    with pytest.raises(gluck.PlayError, match=words):
        gluck.Game(rules)


@pytest.mark.parametrize(
    "terms",
    [{"players": 1}, {"players": 101}, {"players": ["Ann", "ann"]}, {"players": ["Ann", "B,en"]}, {"coins": -1},
     {"settings": {"stake": 1}}, {"pace": 0}, {"pace": float("nan")}, {"seed": -1}],
)  # fmt: skip
def test_terms_that_do_not_suit_the_game(terms):
    with pytest.raises(gluck.TableError):
        gluck.Game(gluck.load("classic"), **terms)


def test_an_early_time_up_takes_the_place_of_a_roll_again(cli):
    rules = "extends: classic\nwith: timer\nrolls: {4: [pay 1 to a player of your choice, roll again]}"
    game = cli("run", "-", "--moves", "4, time up, player 2", "--json", stdin=rules).json
    assert (game["over"], game["moves"]) == (True, ["4", "player 2", "time up"])


@pytest.mark.parametrize("face", ["N", "y", "leave", "join"])
def test_a_face_in_a_list_of_moves_is_a_throw(cli, face):
    rules = f"""
        dice: [G, {face}]
        choices: {{dare: always}}
        before turn: if you choose "dare" then take 1 from the bank
        rolls: {{otherwise: do nothing}}
    """
    assert cli("run", "-", "--moves", f"G, {face}", "--json", stdin=rules).json["moves"] == [
        "yes",
        "G",
        "yes",
        face,
        "yes",
    ]


@pytest.mark.parametrize("count", ["number of rooms", "number of players", "2 * the smaller of your coins and 1"])
def test_only_the_totals_that_a_count_can_give_need_a_script(write, count):
    rules = f"players: 2\nrooms: 1-2\ndice: {{faces: d6, count: {count}}}\nrolls: {{2-12: pay 1 to each room}}"
    assert gluck.validate(write(rules), quick=True) == []


def test_an_example_cannot_pick_winners_before_the_end(write):
    rules = write("extends: classic\nexamples: [{moves: 5, expect: [the winner has 10 coins, player 2 has won]}]")
    assert [finding.code for finding in gluck.validate(rules, quick=True)] == ["example-failed"] * 2

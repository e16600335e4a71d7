"""No rule is decided by the order of the seats where its author could not have meant that."""

import json
import random

import pytest

import gluck

LOWEST_PAYS = """
    dice: 2d6
    coins: 1
    pots: pot
    player counters: {score: 0}
    rolls: {any: set your score to the roll}
    after round: the player with the fewest score pays 1 to the pot
    ends: after 2 rounds
"""


def played(write, text, moves, players=3):
    game = gluck.Game(gluck.load(write(text)), players)
    for move in moves.split(", "):
        game.play(move)
    return game


@pytest.mark.parametrize(
    ("rule", "purses"),
    [
        ("everyone pays 2 to the richest player", [0, 2, 10]),
        ("everyone takes 1 from the richest player", [3, 5, 4]),
        ("everyone pays half to the next player rounded down", [4, 3, 5]),
        ("everyone pays their coins to the player on their left", [6, 2, 4]),
        ("everyone takes all from the player on their right", [6, 2, 4]),
        ("everyone takes the next player's coins from the bank", [6, 10, 8]),
        ("everyone pays 1 to each player with fewer coins than player 3", [3, 5, 4]),
        ("everyone in turn pays all to the player on their left", [12, 0, 0]),
        ("[move 7 from the bank to the pot, everyone takes the pot]", [4, 6, 8]),
        ("[move 7 from the bank to the pot, everyone in turn takes the pot]", [9, 4, 6]),
    ],
)
def test_several_doers_read_the_purses_as_they_stood(write, rule, purses):
    text = (
        f"dice: 1d6\ncoins: 0\npots: pot\nsetup: everyone takes twice their seat from the bank\nrolls:\n  any: {rule}"
    )
    assert [player.coins for player in played(write, text, "1").players] == purses


@pytest.mark.parametrize(
    ("rule", "points"),
    [
        ("everyone sets their points to the next player's points", [2, 3, 1]),
        ("everyone adds their points to the next player's points", [4, 3, 5]),
        ("everyone adds 1 to the player with the fewest points's points", [4, 2, 3]),
    ],
)
def test_and_the_counters(write, rule, points):
    setup = "everyone sets their points to their seat"
    text = f"dice: 1d6\nplayer counters: {{points: 0}}\nsetup: {setup}\nrolls:\n  any: {rule}"
    assert [player.counters["points"] for player in played(write, text, "1").players] == points


def test_a_lot_is_nobodys_move_and_a_throw_does_not_answer_it(write):
    game = played(write, LOWEST_PAYS, "7, 9, 7")
    assert (game.next, game.lot, game.over) == (None, [1, 3], False)
    with pytest.raises(gluck.MoveError, match="Player 1 and Player 3 are level"):
        game.play("3")
    assert [event.type for event in game.play("player 3")][:2] == ["lot", "coins"]


@pytest.mark.parametrize(
    ("flags", "typed", "falls_on"),
    [((), "Ben", "Ben"), ((), "", ""), (("--own-dice",), "\nAnn", "Ann")],
)
def test_people_are_asked_for_the_throw_off_and_may_leave_it_to_gluck(cli, write, flags, typed, falls_on):
    ran = cli("play", write(LOWEST_PAYS), "--players", "Ann,Ben", *flags, stdin=f"7\n7\n{typed}\n")
    assert "Who wins the throw-off?" in ran.out and f"are level, and the lot falls on {falls_on}" in ran.out
    assert ("gluck draws lots" in ran.out) == ("--own-dice" not in flags) == (not ran.err)


@pytest.mark.parametrize(("leaves", "winners"), [("you have no cards", [1]), ("the roll is 6", [2])])
def test_who_ran_out_of_a_counter_has_the_fewest_only_if_that_puts_them_out(write, leaves, winners):
    text = f"""
        dice: 1d6
        player counters: {{cards: 1}}
        rolls: {{any: [subtract 1 from your cards, leave the game if {leaves}]}}
        winner: fewest cards
    """
    assert played(write, text, "6", players=2).winners == winners


def seatless_ruleset(seed):
    """Each turn touches only the roller and the bank. Between rounds, leaders do and get things."""
    pick = random.Random(seed).choice

    def one():
        return f"the player with the {pick(['most', 'fewest'])} {pick(['coins', 'points'])}"

    def turn():
        return pick(
            ["take the roll from the bank", "pay up to 1 to the bank", "add the roll to your points", "nothing"]
        )

    def between_rounds():
        return pick([
            f"{one()} pays up to 2 to {one()}",
            f"{one()} takes 2 from the bank",
            f"everyone pays up to 1 to {one()}",
            "everyone pays up to 3 to the player on their left",
            "everyone takes 3 from the player on their left",
            f"{one()} pays up to 2 to each other player",
            f"everyone takes their points from {one()}",
            "everyone pays up to 2 to each other player",
            f"each player except {one()} pays up to 1 to the bank",
            f"add 2 to {one()}'s points",
            f"everyone adds {one()}'s coins to their points",
            f"everyone pays half to {one()} rounded down",
            f"{one()} swaps purses with {one()}",
            {f"for {one()}": ["add 1 to your points", "take 1 from the bank"]},
            {f"if {one()} has at least 2 points": "everyone takes their points from the bank"},
        ])  # fmt: skip

    rules = {"dice": "1d2", "coins": 2, "player counters": {"points": 0}, "rolls": {"1": turn(), "2": turn()}}
    rules |= {key: [between_rounds()] for key in ("setup", "after round", "at end")}
    return json.dumps(
        rules | {"ends": "after 2 rounds", "winner": f"{pick(['most', 'fewest'])} {pick(['coins', 'points'])}"}
    )


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 24))])
def test_seats_that_no_rule_names_have_equal_chances(write, seed):
    players = 2 + seed % 2
    odds = gluck.odds(gluck.load(write(seatless_ruleset(seed))), players, exact=True)
    assert [figure.value for figure in odds.wins] == pytest.approx([1 / players] * players)

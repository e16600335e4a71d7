"""The compiled code and the interpreter reach the same position from the same moves."""

import re
from collections import namedtuple
from contextlib import suppress
from functools import cache
from statistics import median

import pytest
from analysis.twin import assert_same, record
from executed import every_kind, watching
from generated import LEAST_ROLLS, ruleset_text
from support import BUNDLED, cases, layers_of, sampled

import gluck
from gluck import loads
from gluck.analysis.simulation.luck import Luck
from gluck.engine.playlist import play_list, split_moves
from gluck.model.table import lay_table

LANES = 8
SEEDS = range(36)
CASES = cases("language.yaml", "tavern.yaml", "tavern-corners.yaml", "scoring.yaml")
WITHOUT_INTERRUPTIONS = [case for case in CASES if not re.search("join|leave|time up", case.values[0]["moves"])]

Generated = namedtuple("Generated", "rules table records rolls executed")


def assert_same_in_random_games(rules, table, lanes=(1, LANES), games=LANES, moves=150):
    def game(number):
        luck = Luck(rules, 1, number, whims=True)
        return record(rules, table, lambda game: game.move_count < moves - number and luck.move(game.due))

    records = [game(number) for number in range(games)]
    for width in lanes:
        assert_same(rules, table, records, width)


@pytest.mark.parametrize("file", sampled(BUNDLED, 11), ids=lambda file: file.stem)
def test_bundled_rulesets(file):
    game, *house_rule = layers_of(file)
    rules = gluck.load(game, house_rule)
    assert_same_in_random_games(rules, lay_table(rules))


@pytest.mark.parametrize("case", sampled(WITHOUT_INTERRUPTIONS, 10))
def test_language_cases(case, write):
    layers = [case["ruleset"], *case.get("with", ())]
    game, *house_rules = (write(text, f"{n}.yaml") if ":" in text else text for n, text in enumerate(layers))
    try:
        rules = gluck.load(game, house_rules)
    except gluck.RulesetError:
        assert case["expect"] == "refused"
        return
    settings = {name: int(value) for name, value in re.findall("(.+)=(.+)", case.get("set", ""))}
    table = lay_table(rules, case.get("players"), case.get("coins"), settings)
    try:
        played = gluck.Game(rules, table.names, coins=table.coins, settings=settings)
        with suppress(gluck.MoveError):
            play_list(played, split_moves(case["moves"]))
        moves = played.moves
    except gluck.PlayError as error:
        moves = error.findings[0].moves
    records = [record(rules, table, lambda game: moves[game.move_count :] and game.read(moves[game.move_count]))]
    for lanes in 1, LANES:
        assert_same(rules, table, records, lanes)


@cache
def generated_games(seed):
    """A ruleset, its table, its games, the rolls of each, and the kinds of node that ran in those that did not fail."""
    rules = loads(ruleset_text(seed))
    table = lay_table(rules, 1 + seed % 4)
    records, rolls, executed = [], [], set()
    # Some games stop early, so that a position is compared even where a rule fails later.
    for number, most_rolls in enumerate(range(LEAST_ROLLS + 5, LEAST_ROLLS + 45, 5)):
        luck, games = Luck(rules, 1, number, whims=True), set()

        def next_move(game, luck=luck, games=games, most_rolls=most_rolls):
            games.add(game)
            return game.rolls < most_rolls and luck.move(game.due)

        with watching() as kinds:
            records.append(record(rules, table, next_move))
        # The move at which a rule fails is taken back, and it may have been a throw.
        rolls.append(sum(game.rolls for game in games) + (records[-1].game is None))
        executed |= kinds if records[-1].game else set()
    return Generated(rules, table, records, rolls, executed)


@pytest.mark.parametrize("seed", sampled(SEEDS, 18))
def test_generated_rulesets(seed):
    rules, table, records, rolls, _ = generated_games(seed)
    assert min(rolls) >= LEAST_ROLLS
    for lanes in (1, 4) if seed % 5 == 0 else (1,):
        assert_same(rules, table, records, lanes)


@pytest.mark.slow
def test_the_generated_games_are_long_and_run_every_kind_of_node():
    generated = [generated_games(seed) for seed in SEEDS]
    assert median(rolls for each in generated for rolls in each.rolls) >= 2 * LEAST_ROLLS
    assert sum(record.game is None for each in generated for record in each.records) >= len(SEEDS) / 3, "few rules fail"
    # Nobody joins a compiled game.
    never_run = every_kind().difference(["when joining"], *(each.executed for each in generated))
    assert not never_run, "tests/generated.py must write these, where play reaches them"


@pytest.mark.parametrize(
    ("players", "coins"), sampled([(1, 127), (1, 128), (2, 63), (2, 64), (6, 21), (7, 18), (8, 16)], 4)
)
def test_coins_and_sets_of_seats_at_the_edge_of_a_byte(players, coins):
    rules = loads(
        """
        dice: 1d6
        players: 1-8
        pots: pot
        rolls:
          1: everyone pays all to the pot
          2: take all from the pot
          3: pay half rounded up to the next player
          4: share the pot among everyone
          5: pay (your coins + coins in the pot - 100) to the poorest player
          6: if you have no coins then leave the game
        """
    )
    assert_same_in_random_games(rules, lay_table(rules, players, coins), lanes=(LANES,))


@pytest.mark.parametrize(
    ("rule", "coins"),
    sampled(
        [
            ("the richest player pays 3 to each other player", 4),
            ("everyone pays their seat to each other player", 4),
            ("everyone takes their seat from the poorest player", 4),
            ("everyone takes 2 from each room", 4),
            ("the players with coins take half from each other player rounded up", 4),
            ("all bets win 5 to 2", 2),
            ("everyone takes their seat * 90000007 from player 1", 123456789),
        ],
        7,
    ),
)
def test_too_few_coins_between_turns(rule, coins):
    rules = loads(
        f"""
        dice: 1d3
        rooms: 1-3
        bets against: player 2
        rolls: {{1: pay up to 3 to this room, 2: bet 1 on each room, 3: take 2 from the bank}}
        after round: {rule}
        when short: take 1 from the bank
        """
    )
    assert_same_in_random_games(rules, lay_table(rules, 4, coins), moves=40)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(100, 104))
def test_the_largest_table(seed):
    rules = loads(ruleset_text(seed))
    assert_same_in_random_games(rules, lay_table(rules, 100), lanes=(1,), games=2, moves=20)


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [
        "dice: 100d1000\nrooms: 1-1000\nrolls: {otherwise: pay 1 to room (die 100)}",
        "dice: 100d6\nrolls: {otherwise: take (number of dice showing 6) from the next player}",
        "dice: 30d1000\nrolls: {otherwise: if all dice differ then take 1 from the bank}",
        "dice: [5, 70000, 999999999]\nrooms: 5, 9, 70000, 999999999\nrolls: {otherwise: pay 1 to this room}",
        "dice: 1d1000\nrooms: 1-1000\nrolls: {1-900: pay 1 to this room, otherwise: share the board among everyone}",
        "dice: {faces: [-3, 0, 7], count: your coins * 8}\nrolls: {otherwise: take the roll from the bank}",
        "dice: 1d6\ncounters: {n: -7}\nrolls: {1-6: set n to (n * 5 + the roll) / (the roll - 8) rounded up - n * 3}",
        "dice: 1d2\ncounters: {n: 0}\nrolls: {1: add 1 to n, 2: {repeat 100000 + n times: nothing}}",
        "dice: 1d2\nrolls: {1: everyone misses 3000 turns, 2: everyone misses 4000 turns}",
        "dice: 1d6\ncoins: 999999990\npots: pot\nrolls: {1: pay all to the pot, otherwise: take 3 from player 2}",
        "dice: 1d6\nrolls:\n  1-6: " + "{for each player with at least 11 coins: " * 55 + "win" + "}" * 55,
        "dice: 1d40\nrolls: {" + ", ".join(f"{n * 7 % 41}: take {n} from the bank" for n in range(1, 41)) + "}",
    ],
)
def test_the_limits(text):
    rules = loads(text)
    lanes = (1, LANES) if len(rules.rooms) < 10 and len(rules.dice.faces) < 10 and len(text) < 2000 else (1,)
    slow = "repeat" in text or "misses" in text
    assert_same_in_random_games(rules, lay_table(rules, 3), lanes, games=2, moves=2 if slow else 60)

"""What `gluck odds` and `gluck.odds` say, against figures that are known by other means."""

import math
import pickle
import threading
from fractions import Fraction

import pytest
from generated import ruleset_text
from support import cases

import gluck
from gluck import loads
from gluck.analysis.compiler.survey import Survey
from gluck.analysis.exact import symmetry
from gluck.analysis.job import weigh
from gluck.analysis.llvm import jit
from gluck.analysis.plan import Plan
from gluck.analysis.simulation.estimates import estimate
from gluck.analysis.simulation.run import Run
from gluck.analysis.simulation.simulator import Simulator
from gluck.analysis.watch import Watch
from gluck.model.table import lay_table

RUIN = "dice: 1d2\nrolls: {1: pay 1 to the next player, 2: take 1 from the next player}\nends: when anyone has no coins"
HALF_ENDLESS = """
dice: 1d2
counters: {stuck: 0}
rolls:
  1: win unless stuck is 1
  2: set stuck to 1
"""


def paired(got, expected):
    if isinstance(expected, dict):
        return [pair for key in expected for pair in paired(got[key], expected[key])]
    if isinstance(expected, list):
        return [pair for each in zip(got, expected, strict=True) for pair in paired(*each)]
    return [(got, expected)]


def figures(odds):
    return [*odds.wins, odds.no_winner, odds.unfinished, odds.rolls, *odds.coins, *odds.pots.values(), odds.bank]


@pytest.mark.parametrize("case", cases("odds.yaml", "tavern-odds.yaml"))
@pytest.mark.parametrize("method", ["exact", "simulation"])
def test_published_figures(case, method, cli, case_arguments):
    flags = ["--exact"] if method == "exact" else ["--games", 200_000, "--seed", 1]
    odds = cli("odds", *case_arguments(case), *flags, "--json").json
    assert odds["method"] == method
    for figure, value in paired(odds, case["expect"]):
        # 2.3 half-intervals are 4.5 standard errors.
        assert abs(figure["value"] - value) <= 1e-6 * max(1, abs(value)) + 2.3 * figure["error"]
        assert figure["error"] <= (1e-6 if method == "exact" else 0.02) * max(1, abs(value))
    assert sum(share["value"] for share in [*odds["wins"], odds["no_winner"], odds["unfinished"]]) == pytest.approx(1)


@pytest.mark.parametrize("coins", [3, 100, 1000])
def test_the_bound_holds_for_the_gamblers_ruin(coins):
    odds = gluck.odds(loads(RUIN), 2, coins=coins, exact=True)
    assert abs(odds.wins[0] - 0.5) <= odds.wins[0].error < 1e-8
    assert abs(odds.rolls - coins**2) <= odds.rolls.error < 1e-8 * coins**2


def test_the_bound_holds_where_the_solver_stops_early(monkeypatch):
    monkeypatch.setattr("gluck.analysis.exact.visits._DIGITS", 5)
    odds = gluck.odds(gluck.load("classic"), 2, exact=True)
    assert 1e-7 < abs(odds.rolls - 73.277863981) <= odds.rolls.error
    assert abs(odds.wins[0] - 0.482585691) <= odds.wins[0].error


def test_the_first_to_throw_a_one_at_the_largest_table():
    odds = gluck.odds(loads("dice: 1d50\nrolls: {1: win, otherwise: nothing}"), 100, exact=True)
    miss = Fraction(49, 50)
    for seat, win in enumerate(odds.wins):
        assert abs(win - miss**seat * (1 - miss) / (1 - miss**100)) <= win.error < 1e-9


@pytest.mark.parametrize(("sixes", "chance"), [(1, 0.6651020233), (2, 0.6186673737), (3, 0.5973456859)])
@pytest.mark.parametrize("dice", ["{0}d6", "{{faces: [1, 1, 1, 2, 2, 6], count: {0}}}"])
def test_the_problem_that_pepys_put_to_newton(sixes, chance, dice):
    rolls = f"rolls: {{otherwise: if number of dice showing 6 is at least {sixes} then win else leave the game}}"
    rules = loads(f"players: 1\ndice: {dice.format(6 * sixes)}\n{rolls}")
    assert gluck.odds(rules, exact=True).wins[0] == pytest.approx(chance, abs=1e-9)


def test_a_counted_throw_of_many_dice():
    text = "players: 1\ndice: {faces: [0, 1], count: your coins}\nrolls: {otherwise: take the roll from the bank}"
    odds = gluck.odds(loads(text + "\nends: after 2 rolls"), coins=40, exact=True)
    assert (odds.coins[0], odds.bank) == pytest.approx((90, -50))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_exact_and_simulated_odds_agree_on_generated_rulesets(seed, monkeypatch):
    monkeypatch.setattr("gluck.analysis.simulating.best_lanes", lambda: 1)
    rules = loads(ruleset_text(seed))
    try:
        exact = gluck.odds(rules, 2, max_rolls=3, exact=True)
    except gluck.PlayError as error:
        with pytest.raises(gluck.PlayError):
            game = gluck.Game(rules, 2)
            for move in error.findings[0].moves:
                game.play(move)
        return
    for truth, guess in zip(
        figures(exact), figures(gluck.odds(rules, 2, max_rolls=3, games=20_000, seed=1)), strict=True
    ):
        assert truth is None or abs(truth - guess) <= 2.3 * guess.error + 1e-3


@pytest.mark.parametrize(
    ("rule", "is_folded"),
    [
        ("4: do nothing", True),
        ("4: take 1 from each room", True),
        ("4: pay 1 to a room of your choice", True),
        ("4: take all from rooms 3-5", True),
        ("4: pay 1 to room 6", True),
        ("4: pay up to 1 to each empty room", False),
        ("4: share the board among everyone", False),
        ("3, 5, 6, 8-11: [as usual, take (the roll - 8) from room 7]", False),
        ("3, 5, 6, 8-11: [as usual, take (the room's number - 8) from room 7]", False),
    ],
)
def test_folding_rooms_that_are_alike_changes_no_figure(rule, is_folded, monkeypatch):
    rules = loads(f"extends: classic\ncoins: 3\nrolls:\n  {rule}")
    folded = gluck.odds(rules, 2, exact=True)
    monkeypatch.setattr(symmetry, "alike_rooms", lambda *_: [])
    whole = gluck.odds(rules, 2, exact=True)
    assert (folded.states < whole.states) == is_folded
    assert figures(folded) == pytest.approx(figures(whole), abs=1e-7)


@pytest.mark.parametrize(
    ("rules", "is_turned"),
    [
        ("4: reverse direction", True),
        ("4: take 1 from the richest player", True),
        ("4: swap purses with a player of your choice", True),
        ("{4: you become the host, 1: pay 1 to the host}", True),
        ("{4: bet 1 on room 3, 1: bets on room 3 lose}", True),
        ("4: set your mark to 1 - your mark", True),
        ("4: pay 1 to player 2", False),
    ],
)
def test_turning_the_table_changes_no_figure(rules, is_turned, monkeypatch):
    game = """
        {dice: 1d4, rooms: 3, coins: 1, titles: host, player counters: {mark: 0}, setup: player 2 takes 1 from the bank,
        rolls: {2: pay (1 + your mark) to room 3, 3: take all from room 3, otherwise: do nothing, RULES},
        when short: leave the game}"""
    rules = loads(game.replace("RULES", rules.strip("{}")))
    turned = gluck.odds(rules, 3, exact=True)
    monkeypatch.setattr(symmetry, "is_worth_turning", lambda *_: False)
    whole = gluck.odds(rules, 3, exact=True)
    assert (turned.states < whole.states / 2) == is_turned
    assert figures(turned) == pytest.approx(figures(whole), abs=1e-7)


def test_single_precision_on_the_way_leaves_the_bound_true(monkeypatch):
    rules = gluck.load("classic")
    double = gluck.odds(rules, 3, coins=3, exact=True)
    monkeypatch.setattr("gluck.analysis.exact.refining._LONG", 1)
    single = gluck.odds(rules, 3, coins=3, exact=True)
    assert single.wins != double.wins
    for one, other in zip(figures(single), figures(double), strict=True):
        assert abs(one - other) <= one.error + other.error < 1e-7


@pytest.mark.parametrize("ways", [5, 1000])
def test_a_second_thread_finds_the_very_same_states(monkeypatch, ways):
    rules = gluck.load("classic")
    alone = gluck.odds(rules, 3, coins=3, exact=True)
    monkeypatch.setattr("gluck.analysis.exact.explorer._MANY", 32)
    monkeypatch.setattr("gluck.analysis.exact.explorer._MANY_WAYS", ways)
    shared = gluck.odds(rules, 3, coins=3, exact=True)
    assert (shared.states, figures(shared)) == (alone.states, figures(alone))


@pytest.mark.parametrize(("dice", "players"), [(12, 4), (12, 1), (40, 3)])
def test_an_end_that_is_very_rare(dice, players):
    rules = loads(f"players: 1+\ndice: {dice}d6\nrolls: {{{6 * dice}: win, otherwise: do nothing}}")
    odds, miss = gluck.odds(rules, players, exact=True), 1 - Fraction(1, 6**dice)
    assert abs(odds.rolls - 6**dice) <= odds.rolls.error < 1e-9 * 6**dice
    for seat, win in enumerate(odds.wins):
        assert abs(Fraction(win) - miss**seat * (1 - miss) / (1 - miss**players)) <= win.error < 1e-9


@pytest.mark.slow
@pytest.mark.parametrize(
    "throw",
    [
        "set your points to the roll",
        "if the roll is more than top: [set top to the roll, you become the leader]",
    ],
)
def test_everyone_throws_and_the_highest_wins(throw):
    text = """
        {dice: 2d6, player counters: {points: 0}, counters: {top: 0}, titles: leader, winner: most points,
        rolls: {any: [for each player: [second roll: {any: [THROW]}], the leader wins, end the game]}}"""
    odds = gluck.odds(loads(text.replace("THROW", throw)), 6, exact=True)
    chances = {total: Fraction(6 - abs(total - 7), 36) for total in range(2, 13)}
    below = {total: sum(chance for lower, chance in chances.items() if lower < total) for total in chances}
    for seat, win in enumerate(odds.wins):
        first = sum(p * below[total] ** seat * (below[total] + p) ** (5 - seat) for total, p in chances.items())
        assert abs(win - (first if "leader" in throw else Fraction(1, 6))) <= win.error < 1e-9
    assert "leader" not in throw or odds.states < 1000


def test_a_throw_off_that_has_no_bound_is_solved():
    text = """
        {dice: 1d6, player counters: {points: 0}, rolls: {any: set your points to the roll}, ends: after 1 round,
        after round: [repeat until number of players with the most points is 1:
        [for each player: [second roll: {any: set your points to the roll}]]], winner: most points}"""
    odds = gluck.odds(loads(text), 2, exact=True)
    assert (*odds.wins, odds.rolls) == pytest.approx((0.5, 0.5, 2.4))


def test_a_bank_that_fills_a_pot_without_end():
    text = "dice: 1d3\npots: pot\nrolls: {1: win, 2: move 3 from the bank to the pot, 3: pay up to 1 to the bank}"
    odds = gluck.odds(loads(text), 2, coins=50, exact=True)
    assert (odds.pots["pot"], odds.bank, odds.rolls) == pytest.approx((3, -2, 3))


def test_games_that_never_end_are_counted(cli, write):
    path = write(HALF_ENDLESS)
    exact = cli("odds", path, "--players", 2, "--json").json
    assert (exact["method"], exact["rolls"], exact["unfinished"]["value"]) == ("exact", None, pytest.approx(0.5))
    simulated = cli("odds", path, "--games", 2000, "--seed", 1, "--max-rolls", 100, "--json").json
    assert simulated["unfinished"]["value"] == pytest.approx(0.5, abs=0.05)
    assert simulated["rolls"]["lower_bound"] is simulated["percentile_90"]["lower_bound"] is True
    assert simulated["rolls"]["value"] == pytest.approx(1 + 99 * simulated["unfinished"]["value"])
    assert "50.0% of games never end" in " ".join(cli("odds", path).out.split())


def test_how_long_the_first_player_out_watches():
    odds = gluck.odds(loads("dice: 1d4\nrolls: {1: leave the game, otherwise: nothing}"), 4, games=20_000, seed=1)
    assert odds.lengths.watching == pytest.approx(2 * 4, abs=2.3 * odds.lengths.watching.error)


def test_max_rolls_counts_in_exact_odds_too():
    odds = gluck.odds(loads("dice: 1d6\nrolls: {6: win, otherwise: nothing}"), 2, max_rolls=3)
    assert (odds.method, odds.unfinished) == ("exact", pytest.approx((5 / 6) ** 3))


@pytest.mark.slow
def test_a_seed_gives_the_same_figures_with_any_jobs_and_lanes(monkeypatch):
    rules = gluck.load("strawberry", ["kings-second-roll"])

    def simulated(jobs, seed=5):
        odds = gluck.odds(rules, 3, games=5001, seed=seed, jobs=jobs)
        return [(figure.value, figure.error) for figure in figures(odds)], odds.lengths

    monkeypatch.setattr("gluck.analysis.simulation.run._LINES_TO_A_SECOND", 10**9)
    alone = simulated(1)
    assert alone == simulated(3) != simulated(1, seed=6)
    for lanes in 1, 8:
        monkeypatch.setattr("gluck.analysis.simulating.best_lanes", lambda lanes=lanes: lanes)
        assert alone == simulated(2)


def test_a_processor_with_no_extensions_gives_the_same_figures(monkeypatch):
    rules = gluck.load("left-center-right")
    here = gluck.odds(rules, games=500, seed=1)
    monkeypatch.setattr(jit, "_features", lambda: "")
    assert gluck.odds(rules, games=500, seed=1) == here


@pytest.mark.parametrize("name", ["strawberry", "left-center-right", "pig"])
def test_a_simulated_game_can_be_played_again_in_the_interpreter(name):
    rules = gluck.load(name)
    simulator = Simulator(Survey(rules, lay_table(rules, 3)), 300, whims=True)
    simulator.widen(8, 100_000)
    sums = simulator.play(9, range(10, 30), Watch()).sums
    games = [simulator.replay(9, number) for number in range(10, 30)]
    assert list(simulator.lengths[10:30]) == [game.rolls + (not game.over) for game in games]
    assert sums["coins", 2].squares == sum(game.players[1].coins ** 2 for game in games)


@pytest.mark.slow
def test_intervals_cover_the_truth_19_times_in_20():
    rules = gluck.load("classic")
    simulator, covered = Simulator(Survey(rules, lay_table(rules, 2)), 100_000), [0, 0]
    for seed in range(400):
        run = Run(simulator, seed, Watch())
        run.play(200)
        odds = estimate(run)
        covered[0] += abs(odds.wins[0] - 0.482585691) <= odds.wins[0].error
        covered[1] += abs(odds.rolls - 73.277863981) <= odds.rolls.error
    assert all(367 <= times <= 397 for times in covered)


@pytest.mark.parametrize(
    ("dice", "prize", "games"), [(2, "100", 100), (4, "1000", 300), (4, "50 * the roll", 1000), (6, "9000", 3000)]
)
def test_an_interval_allows_for_a_prize_that_has_not_come_up(dice, prize, games):
    rolls = f"{{{6 * dice}: take {prize} from the bank, otherwise: do nothing}}"
    rules = loads(f"players: 1\ndice: {dice}d6\nrolls: {rolls}\nends: after 1 roll")
    simulator, truth, covered = Simulator(Survey(rules, lay_table(rules)), 10), gluck.odds(rules).coins[0], 0
    for seed in range(100):
        run = Run(simulator, seed, Watch())
        run.play(games)
        purse = estimate(run).coins[0]
        covered += abs(purse - truth) <= purse.error < 100 * (truth - 10)
    assert covered >= 95


def test_the_json_says_when_the_games_are_too_few_for_an_interval(cli):
    odds = cli("odds", "sympkyn", "--games", 30, "--json").json
    assert odds["rolls"]["too_few_games"] and odds["coins"][0]["error"] == 1e9
    assert "too_few_games" not in odds["wins"][0]


@pytest.mark.parametrize("processor", ["oryon-1", "apple-m9", "unheard-of"])
def test_the_name_of_a_doubtful_processor_never_reaches_llvm(processor, monkeypatch):
    """LLVM aborts on some that it knows, such as oryon-1, and on x86 on any that it does not."""
    monkeypatch.setattr(jit.llvm, "get_host_cpu_name", lambda: processor)
    names, make = [], jit.llvm.Target.create_target_machine
    monkeypatch.setattr(
        jit.llvm.Target, "create_target_machine", lambda it, cpu, *a, **k: names.append(cpu) or make(it, cpu, *a, **k)
    )
    gluck.odds(loads(RUIN), 2, games=10)
    assert set(names) == {""}


def test_huge_piles_do_not_overflow_the_sums():
    text = (
        "players: 1\ncoins: 0\ndice: [0, 1]\nrolls: {0-1: take the roll * 1000000000 from the bank}\nends: after 1 roll"
    )
    odds = gluck.odds(loads(text), games=100_000, seed=1)
    assert odds.bank == -odds.coins[0] == pytest.approx(-5e8, rel=0.02)
    assert odds.bank.error == pytest.approx(1.96 * 5e8 / math.sqrt(100_000), rel=0.01)


@pytest.mark.parametrize("flags", [["--exact"], ["--games", 1000], []])
def test_a_rule_that_fails_is_reported_with_its_moves(flags, cli, write):
    path = write("extends: classic\ncoins: 2\nrolls:\n  4: pay (1 / coins on the board rounded down) to room 7")
    error = cli("odds", path, "--players", 2, *flags, status=1).err
    assert ":4:6: error[play-error]: this divides by zero" in error
    assert "--moves" in error


def test_too_many_states_is_a_refusal_or_a_simulation(cli):
    states = cli("odds", "classic", "--players", 2, "--coins", 2, "--exact", "--json").json["states"]
    table = "odds", "classic", "--players", 2, "--coins", 2, "--json", "--max-states"
    assert cli(*table, states, "--exact").json["method"] == "exact"
    assert f"more than {states - 1:,} states" in cli(*table, states - 1, "--exact", status=1).err
    assert cli(*table, states - 1).json["method"] == "simulation"


@pytest.mark.slow
def test_cancelling_gives_the_first_games_of_the_seed():
    rules, cancel = gluck.load("classic"), threading.Event()
    plan = Plan(games=10**11, seed=3)
    stopped = weigh(rules, lay_table(rules), plan, lambda progress: progress.done and cancel.set(), cancel)
    assert stopped.interrupted
    assert stopped.wins == gluck.odds(rules, games=stopped.games, seed=3).wins
    with pytest.raises(gluck.GluckError, match="stopped before"):
        weigh(rules, lay_table(rules), Plan(exact=True), cancel=cancel)


@pytest.mark.parametrize(
    "terms", [{"games": 0}, {"games": 1.5}, {"exact": True, "games": 5}, {"seed": -1}, {"pace": 1e300}]
)
def test_a_request_that_makes_no_sense_is_refused(terms):
    with pytest.raises(gluck.TableError):
        gluck.odds(gluck.load("classic"), **terms)


def test_odds_can_be_sent_to_another_process():
    odds = gluck.odds(gluck.load("sympkyn"), games=10, seed=1)
    copy = pickle.loads(pickle.dumps(odds))
    assert (copy, copy.rolls.error) == (odds, odds.rolls.error)


def test_solving_shows_its_progress_on_the_way(monkeypatch):
    shown = []
    monkeypatch.setattr(Watch, "progress", property(lambda _: None, lambda _, now: shown.append(now)), raising=False)
    gluck.odds("classic", 2, exact=True)
    assert any(0 < each.done < each.total for each in shown if each and each.stage == "solving")

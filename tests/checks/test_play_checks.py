"""What `gluck validate` finds by playing."""

import pytest
from support import cases, sampled

FOUR = "extends: classic\ncoins: 2\n{}\nrolls:\n  4: {}\n"


@pytest.fixture
def verdict(cli, write):
    return lambda text, *flags: cli("validate", write(text), *flags, "--json", status=None).json["files"][0]


def codes(verdict):
    return [finding["code"] for finding in verdict["findings"]]


@pytest.mark.slow
@pytest.mark.parametrize("case", cases("play-checks.yaml"))
def test_known_faults(case, cli, case_arguments):
    arguments = case_arguments(case)
    findings = cli("validate", *arguments, "--json", status=None).json["files"][0]["findings"]
    assert [finding["code"] for finding in findings] == case["codes"]
    for finding in findings:
        assert finding["line"] == case.get("line", finding["line"])
        if finding["code"] in ("endless", "play-error"):
            evidence = "--players", finding["players"], "--moves", ", ".join(finding["moves"])
            cli("run", *arguments, *evidence, status=int(finding["code"] == "play-error"))


def test_the_evidence_is_a_shortest_list_with_answers_that_the_computer_never_gives(verdict):
    rule = """'if room 7 has 2 coins and you choose "dare" then pay (1 / (coins in room 7 - 2) rounded up) to room 7'"""
    [finding] = verdict(FOUR.format("choices: {dare: never}", rule))["findings"]
    assert (finding["code"], finding["players"], finding["moves"]) == ("play-error", 2, ["7", "7", "4", "yes"])


def test_shortest_counts_every_move_and_not_only_the_turns(verdict):
    text = """
        dice: 1d2
        counters: {steps: 0}
        rolls:
          1:
            - repeat 3 times:
                - second roll: {1-2: add 1 to steps}
          2: add 1 to steps
        ends: when 1 / (steps - 3) rounded up is more than 0
        """
    assert verdict(text)["findings"][0]["moves"] == ["2", "2", "2"]


def test_the_evidence_gives_single_dice_where_the_rules_look_at_them(verdict):
    divisor = "(number of dice showing 2 * number of dice showing 5 - 4)"
    text = f"dice: 4d6\nrolls:\n  4-24: take (1 / {divisor} rounded up) from the bank\nends: after 1 roll"
    assert verdict(text)["findings"][0]["moves"] == ["2+2+5+5"]


def test_each_rule_that_can_fail_is_found(verdict):
    text = """
        dice: 1d3
        rooms: 1
        rolls:
          1: win
          2: pay 1 to room (the roll + 1)
          3: take (1 / (the roll - 3) rounded up) from room 1
        """
    assert [(finding["line"], finding["moves"]) for finding in verdict(text)["findings"]] == [(5, ["2"]), (6, ["3"])]


def test_a_fault_that_needs_a_larger_table(verdict):
    text = "players: 2-12\ndice: 1d2\nrooms: 1-11\nrolls: {1-2: pay 1 to room (your seat)}\nends: after 1 round"
    [finding] = verdict(text)["findings"]
    assert (finding["code"], finding["players"], len(finding["moves"])) == ("play-error", 12, 12)


def test_a_count_that_nothing_reads_can_still_pass_the_limit(verdict):
    assert codes(verdict(FOUR.format("counters: {fours: 0}", "add 600000000 to fours"))) == ["play-error"]


def test_nor_is_it_said_to_when_it_cannot(verdict):
    keys = "counters: {left: 1000000000}\nsetup: subtract 5 from left\nends: after 3 rolls"
    assert codes(verdict(FOUR.format(keys, "add 1 to left"))) == []


def test_endless_is_proved_even_where_other_positions_are_without_number(verdict):
    text = """
        dice: 1d3
        counters: {stuck: 0, laps: 0}
        rolls:
          1: if stuck is 0 and laps is even then win
          2: if stuck is 0 then add 1 to laps
          3: set stuck to 1
        """
    [finding] = verdict(text)["findings"]
    assert (finding["code"], finding["moves"]) == ("endless", ["3"])


def test_a_game_that_only_a_choice_can_end_is_long_and_not_endless(verdict):
    text = 'dice: 1d2\nchoices: {stop: never}\nrolls: {1-2: if you choose "stop" then win}'
    assert codes(verdict(text)) == ["long-game"]


@pytest.mark.slow
def test_a_search_that_runs_out_says_so_and_finds_nothing(verdict):
    found = verdict(FOUR.format("", "if room 8 has exactly 2 coins then win"), "--coins", 80, "--players", 2)
    assert (codes(found), found["unsettled"]) == ([], ["endless", "dead-rule"])


@pytest.mark.slow
def test_only_the_outermost_dead_branch_is_told(verdict):
    rule = "\n    - if room 8 has exactly 2 coins:\n      - if room 7 is empty: win\n      - else: end the game"
    assert [(finding["code"], finding["line"]) for finding in verdict(FOUR.format("", rule))["findings"]] == [
        ("dead-rule", 6)
    ]


@pytest.mark.parametrize(
    ("keys", "rule", "is_dead"),
    sampled(
        [
            ("settings: {hard: 0}", "if hard is 1 then win", False),
            ("settings: {hard: 0}\ncounters: {mode: 0}\nsetup: set mode to hard", "if mode is 1 then win", False),
            ("settings: {ante: 0}\nsetup: you pay ante to room 2", "if room 2 is occupied then win", False),
            ("settings: {ante: 0}\nsetup: you pay ante to room 2", "if room 8 has exactly 2 coins then win", True),
            ("", "if your seat is 30 then win", False),
            ("", "if your coins is exactly 5 then win", False),
            ("", "if anyone has exactly 1000 coins then you win", True),
            ("joining: any time\ncounters: {late: 0}\nwhen joining: add 1 to late", "if late is 1 then win", False),
            ("joining: any time\nwhen joining: if room 7 is empty then pay 1 to room 7", "do nothing", False),
        ],
        9,
    ),
)
def test_a_branch_for_another_table_is_not_dead(keys, rule, is_dead, verdict):
    assert codes(verdict(FOUR.format(keys, rule))) == ["dead-rule"] * is_dead


COIN = "dice: 1d2\ncounters: {{n: 0}}\nsettings: {{goal: 2}}\npots: pot\nrolls:\n  1: {}\n  2: {}\n{}\n"


@pytest.mark.parametrize(
    ("one", "two", "keys"),
    sampled(
        [
            ("add 1 to n", "if n is 5 then win", "after roll: if n is at least goal then win"),
            ("nothing", "if the round is 20 then win", "ends: after 2 minutes"),
            (
                "take 1 from the bank",
                "if you have exactly 20 coins then win",
                "ends: when anyone has at least (goal + 10) coins",
            ),
            ("nothing", "[if goal is 2 then end the turn, if the roll is 2 then win]", "ends: after 2 rounds"),
            ("add 1 to n", "if n is 2 then win", "before turn: set n to 0\nafter roll: if goal is 3 then roll again"),
            ("win", "if the pot has exactly 5 coins then win", "setup: each player pays 1 to the pot"),
            ("add 1 to n", "if n is 18 then win", "ends: after 2 rounds"),
            (
                "win",
                "[add 1 to n, if n is 30 and the pot has exactly 3 coins then win]",
                "setup: everyone pays 1 to the pot\nends: after 40 rolls",
            ),
            ("nothing", "if anyone is out then win", "ends: after 2 rounds"),
            (
                "pay all to the pot",
                "if your coins is exactly 10 and the pot has exactly 30 coins then win",
                "players: 2-3\njoining: any time",
            ),
        ],
        5,
    ),
)
def test_a_branch_for_a_longer_game_or_a_rarer_table_is_not_dead(one, two, keys, verdict):
    found = verdict(COIN.format(one, two, keys) + "ends: after 9 rolls" * ("ends" not in keys))
    assert "dead-rule" not in codes(found)
    assert found["ok"]


@pytest.mark.slow
def test_a_round_after_the_last_is_dead(verdict):
    assert "dead-rule" in codes(verdict(COIN.format("nothing", "if the round is 5 then win", "ends: after 3 rounds")))


def test_rounds_do_not_end_a_turn_that_goes_on_for_ever(verdict):
    keys = "after roll: if n is 1 then roll again\nends: after 3 rounds"
    found = verdict(COIN.format("set n to 1", "nothing", keys))["findings"]
    assert [finding["moves"] for finding in found if finding["code"] == "endless"] == [["1"]]


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["10 rolls", "1 minutes"])
def test_an_end_that_waits_for_the_round_is_not_sure_to_come(verdict, ending):
    found = verdict(f"dice: 1d6\nrolls: {{any: roll again}}\nends: after {ending} then finish the round\n")
    assert "endless" in [*codes(found), *found["unsettled"]]


def test_endless_only_at_a_larger_table(verdict):
    found = verdict(COIN.format("if your seat is 1 then pay 1 to the bank", "nothing", "coins: 1"))["findings"]
    assert [finding["players"] for finding in found if finding["code"] == "endless"] == [3]


@pytest.mark.slow
def test_a_long_game_is_laid_at_the_house_rule_that_makes_it(verdict, write):
    game = "coins: 3\ndice: 1d2\nrolls: {1: pay 1 to the bank, 2: nothing}"
    house_rule = write("name: Mercy\nwhen short: if the round is more than 9000 then leave the game", "mercy.yaml")
    found = verdict(game, "--with", house_rule)["findings"]
    assert [(each["path"], each["line"]) for each in found if each["code"] == "long-game"] == [(str(house_rule), 2)]

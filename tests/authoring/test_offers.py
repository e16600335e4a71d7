"""Rules in a host's own words: read as typed, fixed, or refused, and never misread."""

import random
import re
from collections import Counter
from pathlib import Path

import pytest
import yaml
from support import ROOT

import gluck
from gluck.loader import assemble_files
from gluck.model.fixes import edited

CASES = yaml.safe_load((ROOT / "tests" / "cases" / "wordings.yaml").read_bytes())


def model(path):
    """All that decides how it plays, or None if it is refused."""
    rules = assemble_files(path, (), over_its_game=True).rules
    names = "coins dice rolls hooks when_short ends winner pots titles settings counters player_counters choices"
    return rules and {name: getattr(rules, name) for name in names.split()}


def errors(path):
    return [finding for finding in gluck.validate(path, quick=True) if finding.severity == "error"]


@pytest.fixture
def fixed(cli, write):
    def run(content, *flags):
        path = write(content, "typed.yaml")
        cli("validate", path, "--quick", "--fix", *flags, status=None)
        after = Path(path).read_bytes()
        return after if isinstance(content, bytes) else after.decode()

    return run


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_rule_is_fixed_or_offered_as_meant_or_is_refused(case, fixed, write):
    text = fixed(case["typed"])
    path = write(text, "after.yaml")
    assert fixed(text) == text
    for taken in case.get("offers", ()):
        offers = next(finding.fixes for finding in errors(path) if finding.fixes)
        path = write(text := edited(text, offers[taken - 1].edits), "after.yaml")
    if "refused" in case:
        assert case["refused"] == f"{errors(path)[0].code}: {errors(path)[0].span.text}"
    else:
        assert model(path)
        assert model(path) == model(write(case["means"], "meant.yaml"))


@pytest.mark.parametrize("seed", range(8))
def test_a_fix_cures_its_error_brings_no_other_and_loses_no_comment(seed, fixed, write):
    """Two rules in one file, which often have a key in common, with comments anywhere."""
    dice = random.Random(seed)
    lines = [
        line
        for case in dice.sample([case for case in CASES if case["typed"][0].islower()], 2)
        for line in case["typed"].splitlines()
        if line[:5] != "name:"
    ]
    forms = ("{line}", "{line}  # note {at}.", "# note {at}.\n{line}")
    text = "".join(dice.choice(forms).format(line=line, at=at) + "\n" for at, line in enumerate(lines))
    notes = set(re.findall(r"# note \d+\.", text))
    found = errors(write(text, "both.yaml"))
    for finding in found:
        for fix in finding.fixes:
            after = edited(text, fix.edits)
            left = Counter((each.code, each.span.text) for each in errors(write(after, "after.yaml")))
            assert (finding.code, finding.span.text) not in left or left.total() < len(found)
            assert all(words in text for _, words in left)
            assert notes <= set(re.findall(r"# note \d+\.", after))
    once = fixed(text)
    assert notes <= set(re.findall(r"# note \d+\.", once))
    assert fixed(once) == once


@pytest.mark.parametrize(
    ("typed", "means"),
    [
        ("everyone pays you 1 coin", "everyone pays 1 to you"),
        ("give the poorest player 2", "pay 2 to the poorest player"),
        ("pay the pot a penny", "pay 1 to the pot"),
        ("take all from room 7, then roll again", "[take all from room 7, roll again]"),
        ("Pay 2 to the bank. Then miss a turn.", "[pay 2 to the bank, miss a turn]"),
        ("if you have coins, pay 1 to the pot and win", "[if you have coins: [pay 1 to the pot, win]]"),
        ("if you have coins, win. Otherwise miss a turn", "if you have coins then win else miss a turn"),
        ("the bank pays 1 to you", "move 1 from the bank to you"),
        ("the pot pays each of the other players 1", "move 1 from the pot to each other player"),
        ("put 1 coin from the bank in each room", "move 1 from the bank to each room"),
        ("steal 1 from the player who has the fewest coins", "take 1 from the poorest player"),
        ("you must now lay 1 additional coin on your left neighbour", "pay 1 to the player on your left"),
        ("take everything except the Wedding", "take all from the board except 7"),
        ("take half of the coins in the pot, rounding down", "take half from the pot rounded down"),
        ("share the pot equally among all remaining players", "share the pot among all players"),
        ("if there are no coins in the pot, the game ends", "if the pot has no coins then end the game"),
        ("if it is the first round then shout 'Go'", "if the round is 1 then say 'Go'"),
    ],
)
def test_a_wording_with_one_meaning_needs_no_fix(typed, means, write):
    def script(words):
        rules = gluck.load("classic", with_=[write(f"pots: pot\nrolls:\n  4: {words}\n")])
        return rules.rolls.row_for(4).script

    assert script(typed) == script(means)


@pytest.mark.parametrize(
    "line",
    [
        "4: lose a turn",
        "4: pay 2",
        "4: take half of the Wedding",
        "4: if you have coins, pay 1 to the bank. Roll again",
        "4: pay 1 to the bank and roll again if you have coins",
        "4: pay 1 to the bride",
        "4: [roll again, if it is even then win]",
        "7: if you are broke, take 1 from the bank",
        "2: take the lot",
        "doubles: go again",
        "pasch: roll again",
        "4: take 2 from the bank on Sundays",
        "4: 2 each",
        "12: everyone pays the King 1 coin",
    ],
)
def test_what_could_mean_two_things_is_offered_and_left(line, fixed, write):
    text = f"rolls:\n  {line}\n"
    assert fixed(text) == text
    assert errors(write(text))[0].fixes


@pytest.mark.parametrize(
    "sentence",
    [
        "never pay 1 to the bank",
        "do not roll again",
        "pay 6 equally to each player",
        "pay 1 to the youngest player",
        "pay 1 to the bank only once",
    ],
)
def test_no_word_that_carries_meaning_is_dropped(sentence, write):
    (finding,) = errors(write(f"rolls:\n  4: {sentence}\n"))
    assert not finding.fixes


def test_an_addition_keeps_what_the_roll_did(fixed):
    after = fixed("rolls:\n  12: take an extra coin from the bank  # Greedy.\n")
    assert after == "rolls:\n  12:\n    - as usual\n    - take 1 from the bank  # Greedy.\n"


def test_a_block_that_moves_takes_its_comments_with_it(fixed):
    lines = "  # Ann's idea.\n  - roll again  # Once.\n  - pay 1 to the bank\n"
    after = fixed(f"coins: 5\nOn a 4:\n{lines}")
    assert after.endswith("  4:\n" + "".join(f"  {line}" for line in lines.splitlines(keepends=True)))


def test_rows_with_no_key_above_them_go_under_rolls(write, fixed):
    text = "4: miss a turn\n7: pay 2 to room 7\n"
    assert errors(write(text))[0].hint == 'under "rolls", write "4: miss a turn"'
    assert yaml.safe_load(fixed(text))["rolls"] == yaml.safe_load(text)


def test_a_key_that_was_indented_after_a_list_is_moved_back(fixed, write):
    text = "rolls:\n  4:\n    - roll again\n    ends:\n      - after 3 rounds\n"
    assert "left margin" in errors(write(text))[0].hint
    assert fixed(text) == "rolls:\n  4:\n    - roll again\nends:\n  - after 3 rounds\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252", "mac-roman"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_file_keeps_its_encoding_and_line_ends(encoding, end, fixed):
    before = "# Für Jörg\nrolls:\n  4: chuck 1 in the kitty  # schön\n  5: roll again"
    after = "# Für Jörg\npots: kitty\nrolls:\n  4: pay 1 to the kitty  # schön\n  5: roll again"
    assert fixed(before.replace("\n", end).encode(encoding)) == after.replace("\n", end).encode(encoding)


def test_diff_shows_the_change_and_reads_it_back(cli, write, fixed):
    text = "rolls:\n  4: skip your next go\n"
    out = cli("validate", write(text), "--diff", "--quick", status=1).out
    assert "  -   4: skip your next go\n  +   4: miss a turn\n  means: On 4, " in out
    assert fixed(text, "--diff") == text


def test_a_bundled_file_is_never_written(cli, write, monkeypatch, tmp_path):
    text, path = "rolls:\n  4: go again\n", tmp_path.resolve() / "bundled.yaml"
    path.write_text(text)
    monkeypatch.setattr("gluck.cli.fixing.bundled_files", lambda: {"bundled": path})
    assert "is unchanged" in cli("validate", path, "--fix", "--quick", status=1).out
    assert path.read_text() == text


def test_json_gives_each_fix_as_edits(cli, write):
    (file,) = cli("validate", write("rolls:\n  4: go again\n"), "--json", status=1).json["files"]
    edit = {"line": 2, "column": 6, "end_line": 2, "end_column": 8, "text": "roll"}
    assert file["findings"][0]["fixes"] == [
        {"title": 'write "roll again"', "means": "On 4, throw again.", "sure": True, "edits": [edit]}
    ]


def test_a_json_file_stays_json(fixed):
    assert fixed('{"rolls": {"4": "go again"}}') == '{"rolls": {"4": "roll again"}}'


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("extends: classic\nwhen you have no coins: take 1 from the bank", '"when short: take'),
        ("rolls: {5: if the room is empty then win else as usual}", "room 5 is empty"),
        ("dice: 2d6\nrolls: {any: pay 1 to this room}", '"rooms: 2-12"'),
        ("after turn: if time is up then win", "after 20 minutes"),
        ("dice: 2d6-1\nrolls: {any: do nothing}", "leave out the 1"),
        ("rolls: {4: pay 1 too room 7}", "pay 1 to room 7"),
        ("rolls: {4: Zahle 2 Münzen in die Kasse}", "another language"),
    ],
)
def test_a_hint_leads_the_right_way(text, words, write):
    assert words in errors(write(text))[0].hint


def test_each_recipe_that_a_hint_names_is_in_the_cookbook():
    named = re.findall(r'recipe "([^"]+)"', (ROOT / "grammar" / "lexicon.yaml").read_text(encoding="utf-8"))
    titles = re.findall(r"^## (.+)", (ROOT / "docs" / "cookbook.md").read_text(encoding="utf-8"), re.MULTILINE)
    assert named and set(named) <= set(titles)


TAVERN = """dice: 3d6
rooms: 1-6
before turn: bet 1 on room 3
ends: after 3 rounds
rolls:
  any: {}
"""


@pytest.mark.parametrize(
    ("typed", "means"),
    [
        ("place a bet of 2 on room 4", "bet 2 on room 4"),
        ("bets on room 3 win 2:1", "bets on room 3 win 2 to 1"),
        ("keep at least one die", "keep at least 1 die of your choice"),
        ("bets on room 3 pay 2 to 1", "bets on room 3 win 2 to 1"),
        ("bets on room 3 win at 3:2", "bets on room 3 win 3 to 2"),
        ("all other bets win even money", "all bets win 1 to 1"),
        ("bets on room 3 win double", "bets on room 3 win double"),
        ("return all bets", "all bets are returned"),
        ("keep any dice you like", "keep dice of your choice"),
        ("keep the sixes", "keep each 6"),
        ("keep the highest", "keep the highest die"),
        ("put aside the lowest die", "keep the lowest die"),
        ("you must keep at least 2 dice", "keep at least 2 dice of your choice"),
    ],
)
def test_bets_and_kept_dice_are_mended_where_they_have_one_reading(typed, means, fixed):
    assert fixed(TAVERN.format(typed)) == TAVERN.format(means)

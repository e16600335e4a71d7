"""Whatever gluck says of a rule in English, `--fix` makes that rule of again."""

import json
import re

import pytest
import yaml
from generated import SCRIPTS, accepted, ruleset_text

import gluck
from gluck.loader.files.bundled import bundled_files
from gluck.model.table import lay_table
from gluck.render.words.read_back import points_on
from gluck.render.words.rulebook import computer_choices, rulebook
from gluck.render.words.voice import Point

TABLES = ("ranks", "scoring", "boxes")
RULES = (*SCRIPTS, "rolls", "ends", "joining", "winner", "loser", *TABLES, "choices", "players")
EQUIPMENT = {
    "dice": r"\b[Dd]ic?e\b", "rooms": "^A board", "pots": "^A place", "titles": "^A marker",
    "counters": "for the whole table", "player counters": "each player's",
}  # fmt: skip
HEADINGS = {"rolls": "On your turn", "ranks": "The hands", "scoring": "What scores", "boxes": "The boxes"}
SHORT = "If you cannot pay in full"
NOTES = ("The aim", "Who starts", "What you need", "Bets", SHORT, "Good to know", "Joining late", "The end")
GAMES = list(bundled_files())


def outline(points, margin=""):
    """As `show` sets it out, with a dash for each line under a heading."""
    for point in points:
        yield f"{margin}{'- ' * bool(margin)}{point.text}{':' * bool(point.points)}"
        yield from outline(point.points, margin + "    ")


def in_a_line(point):
    is_short = len(point.points) == 1 and not point.points[0].points
    return Point(f"{point.text}: {point.points[0].text}") if is_short else point


def section(rules, heading):
    return next((each.points for each in rulebook(rules, lay_table(rules)) if each.text.startswith(heading)), ())


def told(path, key, line):
    """What gluck says of that key, as lines of a file."""
    rules = gluck.load(path)
    if key in EQUIPMENT:
        return [each.text for each in section(rules, "What you need") if re.search(EQUIPMENT[key], each.text)]
    if key == "names":
        return [each.text for each in section(rules, "What you need") if each.text.startswith("By name")]
    if key == "rolls":
        return ["rolls:", *(f"  {each}" for each in outline(section(rules, HEADINGS[key])))]
    if key in TABLES:
        return [
            f"{key}:",
            *(f"  {'- ' * (key == 'ranks')}{in_a_line(row).text}" for row in section(rules, HEADINGS[key])),
        ]
    if key == "when short" and (points := section(rules, SHORT)):
        return list(outline([Point(SHORT, points[:1])]))
    points = points_on(rules, str(path), range(line, 1000))
    if key != "choices":
        return list(outline(points))
    questions, ways = points[: len(rules.choices)], map(in_a_line, points[len(rules.choices) :])
    return [*outline(questions), *["choices:"] * bool(rules.ways), *(f"  {each}" for each in outline(ways))]


def shown(path):
    """The rules as `show` has them. Its notes hang on lines that can never run, too."""
    rules = gluck.load(path)
    sections = (*rulebook(rules, lay_table(rules)), computer_choices(rules, lay_table(rules)))
    lines = outline(each for each in sections if each.text not in ("Who starts", "Good to know"))
    return [line.lower() for line in lines if "Spare coins" not in line]


def played(path):
    rules = gluck.load(path)
    for seed in range(3):
        game = gluck.Game(rules, min(max(3, rules.players[0]), rules.players[-1]), seed=seed)
        try:
            game.finish(max_rolls=25)
        except gluck.GluckError:
            yield "fails"
        players = [(rules.has_coins and each.coins, each.is_in, dict(each.counters)) for each in game.players]
        yield players, dict(game.rooms), game.rolls


def parted(game, key):
    """The lines of the other keys, and those of this one."""
    own = (key, "coins") if key == "players" else (key,)
    lines = {each: f"{each}: {json.dumps(value, ensure_ascii=False)}\n" for each, value in game.items()}
    return ("".join(line for each, line in lines.items() if (each in own) == is_own) for is_own in (False, True))


def generated(seed):
    """For each key, a game of it and the declarations."""
    rules = json.loads(ruleset_text(seed))
    game = {key: value for key, value in rules.items() if key not in (*SCRIPTS, "ends", "joining")}
    game["rolls"] = {"any": ["add 1 to clock", "pay up to 1 to the pot"]}
    # That nobody may join goes without saying.
    for key in (key for key in RULES if rules.get(key, "never") != "never"):
        yield key, json.loads(accepted(json.dumps(game | {key: rules[key]}, indent=1)))


def whole(name):
    """A generated or bundled game, or a house rule over its game. A host's own `wording` is not gluck's."""
    if name not in GAMES:
        return json.loads(accepted(ruleset_text(name)))
    rules = yaml.load(bundled_files()[name].read_bytes(), yaml.BaseLoader)
    game = {key: value for key, value in rules.items() if key not in ("examples", "wording", "for")}
    return game if "dice" in game else {"extends": rules.get("for", "classic")} | game


def bundled(name):
    """The same for the keys of a bundled file."""
    game = whole(name)
    # A score card stands for the counter that it adds to.
    for key in (
        key for key in (*RULES, *EQUIPMENT) if key in game and not (key == "player counters" and "boxes" in game)
    ):
        # Where no throw has a script, the table that is shown is that of `after roll`.
        yield key, {other: value for other, value in game.items() if (key, other) != ("rolls", "after roll")}


def said_and_meant(key, game, write):
    """A file in which the key is in gluck's words, and one in which it is as it was."""
    rest, rule = parted(game, key)
    source = write(rest + rule, "source.yaml")
    # The table that is shown has the rows of the game beneath too.
    beneath = ["drop: rolls"] * (key == "rolls" and "extends" in game)
    return write(rest + "\n".join([*beneath, *told(source, key, rest.count("\n") + 1), ""]), "typed.yaml"), source


@pytest.mark.parametrize("game", [*range(16), *GAMES])
@pytest.mark.slow
def test_what_gluck_says_it_reads(game, cli, write):
    for key, rules in bundled(game) if game in GAMES else generated(game):
        typed, source = said_and_meant(key, rules, write)
        ran = cli("validate", typed, "--quick", "--fix", status=None)
        assert ran.status == 0, ran.out
        assert shown(typed) == shown(source)
        assert list(played(typed)) == list(played(source)), key


@pytest.mark.parametrize("game", [*range(4), "strawberry", "crown-and-anchor", "farkle", "schocken", "yatzy"])
@pytest.mark.slow
def test_the_rest_of_a_game_s_sheet_adds_nothing_to_it(game, cli, write):
    """Its aim, its notes and its verdict, which follow from the rules."""
    source = write("".join(parted(whole(game), "rolls")), "source.yaml")
    notes = [each.text for heading in NOTES for each in section(gluck.load(source), heading) if not each.points]
    typed = write("\n".join([source.read_text(encoding="utf-8"), *notes]), "typed.yaml")
    cli("validate", typed, "--quick", "--fix")
    assert shown(typed) == shown(source)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("dice", "[[put, take], [1, 2, all]]"),
        ("dice", "[2d6, [sun, moon, moon], d4]"),
        ("dice", "[[2, 4, 6], [2, 4, 6], [1, 3]]"),
        ("names", "{2: The Hog, 3: the little pig, 5: Wedding}"),
    ],
)
def test_mixed_dice_and_names_are_read_back(key, value, cli, write):
    game = "ends: after 3 rounds\nrolls: {any: take 1 from the bank}\n" + "dice: 2d6\n" * (key != "dice")
    source = write(f"{game}{key}: {value}", "source.yaml")
    typed = write(game + "\n".join(told(source, key, 0)), "typed.yaml")
    cli("validate", typed, "--quick", "--fix")
    assert getattr(gluck.load(typed), key) == getattr(gluck.load(source), key)


@pytest.mark.parametrize("line", ["d6, d4", "two dice, six sides each", "1,5"])
def test_a_line_of_dice_is_never_taken_for_faces(line, write):
    path = write(f"dice:\n  - {line}\nrolls: {{any: take 1 from the bank}}\nends: after 3 rounds")
    assert gluck.validate(path, quick=True)[0].severity == "error"


def test_a_pattern_that_a_house_rule_has_narrowed_plays_the_same(cli, write):
    game = "dice: 2d6\nends: after 30 rounds\n"
    write(game + "rolls: {doubles: take 3 from the bank, any: take 1 from the bank}", "beneath.yaml")
    source = write("extends: beneath.yaml\nrolls:\n  2, 4, 6 instead: miss a turn", "source.yaml")
    said = told(source, "rolls", 2)
    typed = write(game + "\n".join(said), "typed.yaml")
    assert "but not with a total of" in said[1]
    cli("validate", typed, "--quick", "--fix")
    assert list(played(typed)) == list(played(source))

"""What must hold of the reader, whatever it is given."""

import random
import re

import pytest

import gluck

SURE = (
    "rolls:\n  4: chuck 2 coins in the kitty",
    "rolls:\n  4: the richest hands a coin to his left neighbour",
    "rolls:\n  4: if you have over 5 coins, nick a coin off the poorest and go again",
    "On a 4, pay one coin to the house.",
    "After each round, everybody chucks a coin on the Wedding.",
    "The first player to reach 20 coins wins.",
    "player counters: {stars: 0}\nwinner: the richest, and ties go to whoever has the most stars",
)


@pytest.fixture
def fixed(cli, write):
    def run(text):
        path = write(text.encode(), "typed.yaml")
        return cli("validate", path, "--quick", "--fix", status=None), path.read_text(encoding="utf-8")

    return run


def fixes(path):
    return [fix for finding in gluck.validate(path, quick=True) for fix in finding.fixes]


@pytest.mark.parametrize("rule", SURE)
def test_a_sure_fix_passes_over_no_word(rule, write):
    (fix,) = fixes(write(rule))
    assert not fix.is_guess
    dice = random.Random(rule)
    for word in ("not", "3", "twice", "unless", "glumly", "less", "before", "half"):
        at = dice.choice([gap.end() for gap in re.finditer(r"(?<=\w) ", rule)])
        for other in fixes(write(f"{rule[:at]}{word} {rule[at:]}")):
            assert other.is_guess or other.means != fix.means
            assert other.means != fix.means or (word == "glumly" and "passing over" in other.title)


@pytest.mark.parametrize(
    "line",
    [
        "the next player gets 1 of your coins",
        "both your neighbours get a coin from you",
        "pay 3 coins in total to the other players",
        "Pay 1 coin to the Wedding. From round 3 onward, pay 3 coins instead",
        "add 2 coins to your purse",
        "the richest pays 2 to the bank and he misses a turn",
        "hand the next player 2 coins if they have none",
        "grab a coin from anyone with more coins than you",
        "while you have coins, chuck 1 on the Wedding",
        "chuck 2 on the Wedding and the King",
        "everyone else hands the richest a coin",
        "pay 1 to the Weeding",
        "you may add 5 to your score or go again",
        "pay 2 in total to the other players",
        "chuck 1 on the Wedding, not 2",
        "hand in 2 coins",
        "grab 2 from the Wedding and chuck it on the King",
        "put your coin on the King",
        "you're safe",
        "chuck 1 on the Wedding if it's empty, grab it if it's occupied",
        "pay 1 to the bank before you collect the board",
        "you can keep 20 coins at most",
        "if you choose to double then pay 2 to the bank",
        "chuck all but 3 on the Wedding",
        "split the Wedding with the others",
        "take 2 coins off your purse",
        "the richest chucks 2 on the Wedding, everyone else chucks 1 on the Wedding",
        "chuck 1 on the Wedding if there is one",
        "chuck 1 on the Wedding if you are free",
        "the poorest player doesn't have to pay",
        "chuck 1 on the Wedding if you have over 5 coins, then go again",
        "if the richest has over 5 coins, chucks 1 on the Wedding",
        "nothing, unless you are the poorest, then grab 2 from the bank",
        "chuck 2 coins to all the others",
        "grab 2 coins from rooms 3 and 5",
        "your neighbours grab the Wedding",
        "the richest hands a coin to the next player",
        "the richest hands a coin to a player of choice",
        "grab the Wedding and chuck half on the King, rounded up",
        "hand the Wedding the board",
        "grab any coin from the Wedding",
        "hand the next player the round",
        "forfeit 2",
        "nick 2 from the richest, and nick 1 from everyone else",
        "everyone hand a coin to the player on your left",
        "grab everything from every room, at most 5 coins",
        "go again, and grab as many coins as you throw from the bank",
        "hand a coin to either neighbour",
        "every remaining player chucks 1 on the Wedding",
        "everybody switches direction",
        "swipe 2 from the richest unless he is broke",
        "claim the Wedding if the King has more coins than it",
        "for each player, transfer 1 from the bank to you",
        "finish the round",
        "draw back up to 2 coins from the bank",
        "next go cough up 2 to the bank",
        "snatch 2 from the neighbour with the most coins",
        "if room 5 has the most coins, grab room 5",
        "if you are left with a coin, grab the Wedding",
        "give one player 2 coins",
        "the richest pays what is on the Wedding to the bank",
        "if someone is broke, everyone else hands the bank a coin",
        "put a coin on the one with the fewest coins",
        "change the turn order",
        "snatch 2 from the King when the Wedding is bare, else toss 1 on it",
        "the next player tosses as many coins as he rolls on the Wedding",
        "a coin passes from each player to the player on the left",
        "everyone tosses a coin to the richest but you",
        "you start a turn",
        "if the richest has over 15 coins, one coin is returned to the bank",
        "if the Wedding has over 5 coins, return one to the bank",
        "repeat 3 times grab 1 from the bank, then skip a go",
        "whoever is winning hands you a coin",
        "the player who starts grabs 1 from the bank",
        "if you have over 5 coins, chuck 1 on the Wedding, otherwise chuck 1 on the King, then go again",
    ],
)
def test_a_small_word_that_could_change_the_game_is_left_to_the_host(line, fixed):
    text = f"rolls:\n  4: {line}\n"
    assert fixed(text)[1] == text


@pytest.mark.parametrize(
    "text",
    [
        "ends: when somebody reaches 3 coins",
        "ends: when the Wedding is taken",
        "Each player chucks 1 on the Wedding before their turn.",
        "Every player chucks 1 on the Wedding when they roll a 4.",
        "Everybody starts with 5 extra coins.",
        "If you roll another 4, chuck 1 on the Wedding.",
        "After 4, go again.",
        "rolls:\n  over 10: go again too",
        "rolls:\n  4:\n    - the poorest player takes 2 from the bank\n    - then goes again",
        "rolls:\n  7: chuck two coins on the Wedding, as always",
        "Everyone who cannot pay leaves.",
        "The richest hands the bank 2 on throwing a four.",
        "Everyone hands the bank a coin when joining.",
        "After a 7, put two coins on the Wedding.",
        "If you have already thrown a 7, put two coins on the Wedding.",
        "Before you go, chuck a coin on the Wedding.",
        "player counters: {stars: 0}\nEveryone starts with 3.",
        "If I roll a 4, you put a coin on the Wedding.",
        "The first player with exactly 3 coins wins.",
        "rolls:\n  4:\n    - the richest player pays 1 to the bank\n    - skips a go",
        "When play ends, the richest wins.",
        "If a guest rolls a 7, we also get a coin from the bank.",
        "after round 3: everyone bungs the bank 1",
        "ends: when there are over 20 coins on all the rooms",
        "rolls:\n  4:\n    - roll again\n    - if you throw doubles, grab the Wedding",
        "rolls:\n  7: as always, pay a coin to the Wedding",
        "Play until the whole board is covered.",
        "after turn 10: end the game",
        "On doubles, you pay nothing.",
        "On a 4, pay 2 coins to the bank. If you can't pay, miss a turn instead.",
        "On a 4, roll again. If you roll a 7, also take the Wedding.",
        "If you roll a 1 or a 6, also roll again.",
        "after roll: if you roll sixes, go again",
        "Before rolling, each player puts a coin on the King.",
        "when out of coins: leave the game",
        "ends: after 5 rounds\nWhoever has at least 15 coins wins.",
        "rolls:\n  4:\n    - each opponent does this:\n        - pay 1 to you",
        "rolls:\n  4:\n    - second roll:\n        7: reroll\n        otherwise: do nothing",
        "Before the game, everyone gives 1 coin to room 3.\nsetup: move all from room 3 to room 5",
        "When someone joins, you grab 2 from the bank.",
        "rolls:\n  7: everyone chucks 1 on the Wedding too",
        "player counters: {stars: 0}\nrolls:\n  4: earn a star and hand the next player one",
        "player counters: {stars: 0}\nrolls:\n  4: the next player earns one of your stars",
        "player counters: {stars: 0}\nrolls:\n  4: whoever has the most hands you a coin",
    ],
)
def test_so_is_one_that_could_change_when_or_for_whom(text, fixed):
    assert fixed(text)[1] == text


@pytest.mark.parametrize(
    ("typed", "means"),
    [
        ("raise your stars to 3", "set your stars to 3"),
        ("double your stars", "set your stars to 2 * your stars"),
        ("raise your stars by 3", "add 3 to your stars"),
        (
            "the richest nicks a coin off each of your opponents",
            "the richest player takes 1 from each player except you",
        ),
        ("go again, unless you are broke", "if you have coins then roll again"),
    ],
)
def test_a_small_word_that_settles_it_is_heeded(typed, means, fixed):
    text = "player counters: {{stars: 0}}\nrolls:\n  4: {}\n"
    assert fixed(text.format(typed))[1] == text.format(means)


@pytest.mark.parametrize("line", ["keep two dice", "wait five minutes", "keep calm", "pay attention", "hello world"])
def test_nonsense_gets_no_offer(line, write):
    assert not fixes(write(f"rolls:\n  4: {line}"))


def test_an_offer_says_what_it_means_and_what_it_passed_over(write):
    fix, *_ = fixes(write("rolls:\n  4: it's your birthday! Everybody else gives you a coin"))
    assert fix.title == 'write "each other player pays 1 to you", passing over "it\'s your birthday"'
    assert (fix.means, fix.is_guess) == ("On 4, everyone else pays you one coin.", True)


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("rolls:\n  4: the poorest gets 2 from the Wedding, not from you", "the poorest player takes 2 from room 7"),
        ("rolls:\n  12: before you collect the board, tip the bank 1", "pay 1 to the bank; take all from the board"),
        ("The King doesn't take the Wedding.", "12: take all from the board except 7"),
        ("Four: one on the Wedding, go again.", "4: pay 1 to room 7; roll again"),
        ("rolls:\n  4: everyone else hands the richest a coin", "each player except the richest player pays 1"),
        ("A 4 counts the same as a 12.", "4: take all from the board"),
        ("The Wedding starts with 3 coins on it.", "setup: move 3 from the bank to room 7"),
        ("The richest player pays double on a 7.", "the richest player pays 2 to room 7"),
        ("rolls:\n  7: the poorest needn't pay", "if you are the poorest player then do nothing else as usual"),
        ("Each player chucks 1 on the Wedding before their turn.", "before turn: pay 1 to room 7"),
        ("rolls:\n  4: look at the lower die and pay that many to the pig", "pay the lowest die to room 2"),
        ("rolls:\n  4:\n    - Robin Hood: nick 2 from the richest", "take 2 from the richest player"),
        ("We stop after 5 rounds and share the board among everyone.", "at end: share the board among all players"),
        ("rolls:\n  4: the Wedding is yours", "take all from room 7"),
        ("rolls:\n  4: free throw", "roll again"),
        ("rolls:\n  4: the Wedding costs 2 coins", "pay 2 to room 7"),
        ("rolls:\n  4: tak 3 frm the prev plyr", "take 3 from the previous player"),
        ("rolls:\n  4: top up to 5 from the bank", "take 5 - your coins from the bank"),
        ("rolls:\n  4: pay the bank 1 for every 5 coins you have", "your coins / 5 rounded down"),
        ("On a 4, throw one die: on a 6 grab the Wedding.", "second roll with 1 die: 6: take all from room 7"),
    ],
)
def test_an_everyday_turn_of_phrase_is_offered_first(text, title, write):
    first = fixes(write(text))[0]
    assert first.is_guess and title in first.title


def test_a_key_in_another_spelling_makes_a_ruleset_too(fixed):
    assert fixed("after each round: switch direction\n")[1] == "after each round: reverse direction\n"


def test_spelling_comes_before_declaring(write):
    assert fixes(write("rolls:\n  4: pay 1 to the Weeding"))[0].title == 'write "pay 1 to the Wedding"'


def test_a_key_that_the_game_has_as_a_setting_is_that_setting(fixed):
    assert fixed("extends: hazard\nstake: 2\n")[1] == "extends: hazard\n\nsettings:\n  stake: 2\n"


@pytest.mark.parametrize(
    "text",
    [
        "On a 4, pay one coin\nto the house.",
        "- On a 4, pay one coin to the house  # Ann's idea",
        "name: Toll\nHouse rules:\n  - On a 4, pay one coin to the house\n",
        "name: Toll\nrolls:\n  5: roll again\n  On a 4, pay one coin to the house\n",
        "If you roll a 4, pay one coin to the house.\nrolls:\n  5: roll again\n",
        "rolls:\n  5: roll again\n\nOn a 4: a coin is paid to the house by you.\n",
    ],
)
def test_a_line_of_prose_becomes_a_rule_wherever_it_stands(text, fixed, write):
    ran, after = fixed(text)
    game = gluck.Game(gluck.load("classic", with_=[write(after.encode())]), 2)
    game.play("4")
    assert (ran.status, [player.coins for player in game.players]) == (0, [9, 10])
    assert ("# Ann's idea" in after) == ("Ann" in text)


@pytest.mark.parametrize(
    "text",
    [
        "On a 4, pay 2 coins to the bank.\nIf you cannot pay, miss a turn.",
        "1. On a 4, roll again.\n2. If you roll a 3, also pay 1 to the bank.\n3. If you roll a 5, also win.",
        "On a 4, take 2 from the bank.\n\nAt the end of your turn, pay 2 to the bank.",
        "On a 4, miss a turn.\nIf the Wedding is empty, the game ends.",
        "On a 4, miss a turn. If the Wedding is empty, the game ends.",
        "On a 4, pay 2 coins to the bank.\nThis holds only on Sundays.",
        "The following rules apply only after round 3.\nOn a 4, pay 2 to the bank.",
        "On a 4, pay 2 to the bank.\nThe game ends after 9 rounds.\nThese rules are for Sundays.",
        "First round only.\nOn a 4, pay 2 to the bank.",
        "Last round rules:\nOn a 4, pay 2 to the bank.",
        "If there is a tie:\nThe poorest player wins.",
        "On a 4, pay 2 to the bank.\nIf you cannot pay:\n  - take 2 from the bank",
        "On a 4: roll again\nOn a 6, take 3 from the bank instead.",
        "On a 4, pay 2 to the richest player.\nOn a 5, they also miss a turn.",
        "On a double, also take 1 from the bank.\nIf the total is less than 6, also roll again.",
        "The game ends at the end of the round.",
    ],
)
def test_lines_that_may_be_one_rule_are_left_to_the_host(text, fixed):
    assert fixed(f"coins: 9\n{text}")[1] == f"coins: 9\n{text}"


def test_lines_that_may_be_one_rule_are_offered_as_one(write):
    path = write("On a 4, pay 1 to the bank.\nIf you have over 10 coins, pay 2 to the bank instead.")
    assert fixes(path)[0].title == (
        'write "4: if you have more than 10 coins: pay 2 to the bank; else: pay 1 to the bank"'
    )


def test_a_line_that_the_game_has_already_counts_while_another_could_change_it(fixed):
    said = "Whoever has the most stars wins.\nIf several tie, it is whoever of them has the most points."
    assert "winner: most stars then most points" in fixed(f"extends: bunco\n{said}")[1].splitlines()


def test_the_end_of_the_game_is_a_moment_and_no_ending(fixed):
    assert "ends: when" not in fixed("coins: 9\nWhen the game is over:\n  - The game ends at once.")[1]


def test_a_throw_after_rolling_again_is_offered_as_a_second_roll(write):
    found = fixes(write("On a 4, roll again.\nIf you roll a 6, take 3 from the bank."))
    assert 'write "4: second roll: 6: take 3 from the bank; otherwise: do nothing"' in [fix.title for fix in found]


def test_lines_with_occasions_of_their_own_are_each_fixed(fixed):
    ran, after = fixed("On a 4, miss a turn.\nAfter each round, everybody tips the bank 1.\nWe stop after 5 rounds.")
    assert ran.status == 0
    assert {"  4: miss a turn", "after round: each player pays 1 to the bank"} < {*after.splitlines()}


def test_is_fixed_is_said_only_when_no_error_is_left(fixed):
    ran, after = fixed("name: Ours\ncoins: 5\nOn a 4, skip a go.\nOn a 7, everybody bows to the bride.\n")
    assert "4: miss a turn" in after and "everybody bows" in after
    assert ran.status == 1 and "is fixed" not in ran.out


@pytest.mark.parametrize(
    "text",
    [
        "On a 4, pay two coins to the bank.\nOn a 12, take the toll.\nThe game ends after 10 rounds.\n",
        "Our house rules\n\nOn a 4, go again.\n",
        "title: My blog\ndescription: Notes on dice\n",
        '{"name": "dice", "description": "A package", "author": "Ann"}\n',
        "name: CI\non: push\njobs:\n  test:\n    with:\n      ref: main\n",
    ],
)
def test_a_file_that_is_no_ruleset_is_never_written(text, fixed):
    assert fixed(text)[1] == text


@pytest.mark.parametrize(
    "words", ["pay 1 and ", "if 1 or 2 ", "the next player's ", "1 , ", "all of it , ", "blorp ", "( ", "twice 2 plus "]
)
def test_a_line_with_countless_readings_is_given_up(words, write):
    found = gluck.validate(write(f"rolls:\n  4: chuck {words * (85 // len(words.split()))} pay"), quick=True)
    assert found and not any(fix for finding in found for fix in finding.fixes if not fix.is_guess)


@pytest.mark.parametrize(
    "line",
    [
        "0 sided dice.",
        "At least 999 players.",
        "players: between 2 and 3000000",
        "We have 0-999999999 players here.",
        f"On a 4, if the roll is {'not ' * 40} 4, hand over 1 coin to the bank.",
    ],
)
def test_an_absurd_line_is_answered(line, write):
    assert gluck.validate(write(f"extends: classic\n{line}"), quick=True)[0].severity == "error"


def test_the_end_of_a_line_that_is_too_long_is_never_dropped(fixed):
    text = (
        f"rolls:\n  4:\n    - {'grab 1 from bank , skip a go , ' * 17} grab 1 coin from bank now now , win\n    - win\n"
    )
    assert fixed(text)[1] == text


def test_a_fix_that_would_break_the_game_beneath_is_not_offered(write):
    write("dice: 2d6\n" + "\n" * 30 + "rolls: {any: take die 2 from the bank}\nends: after 3 rounds", "base.yaml")
    assert not fixes(write("extends: base.yaml\nOne ordinary die."))

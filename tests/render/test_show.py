"""The voice that tells the rules, as `gluck show` has it."""

import pytest
from support import MARKUP_NAMES, with_name

TABLE = """
dice: 2d6
rooms: 2-12
pots: pot
titles: banker
settings: {stake: 2, toll: 0}
counters: {wins: 0}
player counters: {strikes: 0}
"""


@pytest.fixture
def shown(cli):
    """What `gluck show` says, on one line."""

    def show(ruleset, *flags):
        ran = cli("show", "-", *flags, stdin=ruleset) if ":" in ruleset else cli("show", ruleset, *flags)
        return " ".join(ran.out.split())

    return show


def on_a_four(script):
    return f"{TABLE}rolls:\n  4: {script}\n  otherwise: pay 1 to this room"


@pytest.mark.parametrize(
    ("script", "reading"),
    [
        ("pay 1 to the pot unless you have no coins", "If you have coins, pay one coin to the pot."),
        ("If the pot is empty then win, else Miss a turn.", "you win the game. Otherwise, miss a turn."),
        ("if your coins is 1 + 2 then roll again", "If you have exactly three coins, throw again."),
        ("take half from the pot rounded up", "Take half the coins from the pot, rounded up."),
        ("pay stake to the pot", "4: Pay two coins to the pot."),
        ("pay toll to the pot", "4: Nothing happens."),
        ("pay the roll to this room", "4: Put four coins on room 4."),
        ("if the roll is 5 then win else miss 2 turns", "4: Miss two turns."),
        ("[end the turn, win]", "4: Your turn ends at once. If you cannot"),
        ("everyone else pays 1 to you", "Everyone else pays you one coin."),
        ("everyone pays 1 to the player on their left", "Everyone pays one coin to the player on their left."),
        ("everyone pays 1 to the player on your left", "Everyone pays one coin to the player on your left."),
        ("pay up to 1 to each empty room", "Put one coin on every empty room, as far as your coins go."),
        ("if nobody has 3 strikes then win", "If nobody has exactly 3 strikes, you win the game."),
        ("win unless the pot is empty or you are the banker", "not empty and you are not"),
        ("if nobody is the banker then you become the banker", "If nobody is the banker, you become the banker."),
        ('say "Any number of stake!"', 'Call out "Any number of stake!"'),
        ("[roll again, take the pot]", "Take all the coins from the pot. Then throw again."),
        ("[if the pot is empty then roll again, pay 1 to the pot]", "throw again once the rest is done. Pay one"),
        ("{repeat stake times: add 1 to wins}", 'Do this two times: Add 1 to the count of "wins".'),
        ("{for each player: the roller pays 1 to you}", "The player whose turn it is pays you one coin."),
        (
            "{second roll: {otherwise: do nothing, '2, 12': miss a turn}}",
            "for which only this counts: On 2 or 12, miss a turn. On 3-11, nothing happens.",
        ),
        (
            "{second roll with one die: {any: add the roll to your strikes}}",
            "Make an extra throw with one die, and then add the",
        ),
        ("{for each player: pay your strikes to the roller}", "Everyone pays you coins, as many as their strikes."),
        ("{for each player: [pay 1 to the bank, {second roll: {any: win}}]}", "Make an extra throw, and then you win"),
        ("[pay 1 to the banker, everyone else pays 1 to you]", "Everyone except you pays you one coin."),
        ("{for the banker: take 1 from the next player}", "The banker takes one coin from the player after them."),
        ("{for each player: pay 1 to the poorest player}", "everyone does this: Pay one coin to the poorest player."),
        ("{for each other player: win}", "everyone else does this: You win the game."),
        ("take all from room (the highest die)", "from the room with the number on the highest die."),
        ("add twice wins to your strikes", 'Add twice the count of "wins" to your strikes.'),
        ("bet an amount of your choice from 1 to your coins on room 7", "you like, from 1 to as many as you have."),
        ("all bets win (your strikes) to 2", "win, for every two coins of the bet, as many coins as your strikes."),
        ("add the matching number to wins", "If no two dice match, the number on the matching dice is 0."),
        ("add the unmatched die to wins", "If every die matches another, the number on the odd die out is 0."),
        ("set your strikes to your strikes * 2", "Double your strikes."),
        ("if number of throws this turn is 1 then win", "If this is the first throw of the turn, you win"),
        (
            "{second roll: {otherwise: if number of throws this turn is 1 then win}}",
            "If this turn has had exactly one throw, you win",
        ),
    ],
)
def test_a_script_reads_aloud(shown, script, reading):
    assert reading in shown(on_a_four(script))


@pytest.mark.parametrize(
    ("condition", "reading"),
    [
        ("number of kept dice showing 1 is at least 1", "If a kept die shows 1, you win"),
        ("number of kept dice showing 1 is 0", "If no kept die shows 1, you win"),
        ("number of kept dice showing 6 is 2", "If exactly two kept dice show 6, you win"),
        ("number of dice left is 1", "If exactly one die is left, you win"),
    ],
)
def test_kept_dice_are_counted_as_dice(shown, condition, reading):
    assert reading in shown(f"dice: 3d6\nrolls: {{any: [keep the highest die, if {condition} then win]}}")


@pytest.mark.parametrize(
    ("script", "reading"),
    [
        ("everyone else pays 1 to you", "Jeder Mitspieler zahlt dir eine Münze."),
        ("take 1 from the richest player", "Nimm eine Münze vom reichsten Spieler."),
        (
            "if you have 1 strikes then the banker misses a turn",
            "hast, setzt der Spieler mit dem Titel „banker“ einmal aus.",
        ),
        ("pay 1 to each player with fewer than 2 coins", "je eine Münze an jeden Spieler mit weniger als zwei Münzen."),
    ],
)
def test_german_has_its_cases_and_its_word_order(shown, script, reading):
    assert reading in shown(on_a_four(script), "--lang", "de")


@pytest.mark.parametrize(
    ("script", "reading"),
    [
        ("if the roll is your doom then win", "gleich deinen „doom“-Punkten ist"),
        ("if your doom is less than 5 then win", "deine „doom“-Punkte weniger als 5 betragen"),
        ("if your doom is even then win", "die Zahl deiner „doom“-Punkte gerade ist"),
        ("pay 1 to the player with the most doom", "an den Spieler mit den meisten „doom“-Punkten"),
        ("keep each (the matching number)", "jeden Würfel mit der Augenzahl der gleichen Würfel beiseite"),
        ("keep each 2 or 5", "jeden Würfel mit der Augenzahl 2 oder 5 beiseite"),
        ("if you have 1 Leben then win", "deine Leben 1 betragen"),
    ],
)
def test_german_can_decline_any_counter_or_face(shown, script, reading):
    rules = f"dice: 2d6\nplayer counters: {{doom: 0, Leben: 3}}\nrolls: {{any: {script}}}"
    assert reading in shown(rules, "--lang", "de")


def test_the_host_s_own_names_need_no_declining(shown):
    rules = "extends: classic\npots: kitty\nnames: {3: Der alte Hut}\nrolls: {4: move 1 from the kitty to room 3}"
    assert "Lege eine Münze aus dem Topf „kitty“ auf Feld 3 (Der alte Hut)." in shown(rules, "--lang", "de")


@pytest.mark.parametrize(
    ("game", "reading"),
    [
        ("classic", "The aim Be the last player left in the game. Who starts Agree who starts"),
        ("classic", "The game ends when only one player is left. The last player left wins."),
        ("sympkyn", "before you check this. Whoever has the most coins wins."),
        ("sympkyn", "2 or 12, The Pig or The King: Take all the coins from the board."),
        ("sympkyn", "4, The Forbidden Room: The board has no room 4. Nothing happens."),
        ("sympkyn", "Pay what you have, and stay in."),
        ("caid", "What goes to the owner stays there, and no player wins it."),
        ("buy-in", "if your coins run out on the way, you cannot pay in full."),
        ("strawberry", "In turn, starting with you, everyone does this:"),
        ("lustige-sieben", "go round in order of play from whoever's turn it is."),
        ("cee-lo", "Any other throw: Throw again."),
        ("drop-dead", "Then, in any case, throw again."),
        ("chicago", "1 or more players. Two ordinary dice."),
        ("chicago", "The game ends after eleven rounds. Whoever has the most points wins."),
        ("pig", "The aim You win if your score is at least 100."),
        ("pig", "The game ends as soon as someone wins. How the computer plays"),
        ("left-center-right", "they all win. Then share the coins in the center equally among all the winners."),
        ("caid", "is over, move all the coins from room 4 to the owner. The last player left wins."),
        ("strawberry", "As you join, put one coin on room 7 (the Wedding)."),
    ],
)
def test_a_bundled_game_reads_as_its_rules(shown, game, reading):
    assert reading in shown(game)


def test_house_rules_and_the_table_are_worked_in(shown):
    text = shown("classic", "--with=king-reroll", "--with=timer", "--with=wedding-token", "--set=minutes=1")
    assert "12, The King: Take all the coins from the board. Then throw again." in text
    assert "ends after one minute. It also ends when only one" in text
    assert "Spare coins for the bank" in text and "House rule: Timer" in text


def test_another_throw_is_told_after_what_a_later_layer_adds(shown):
    text = shown("sympkyn", "--with=king-reroll", "--with=refill-after-king")
    assert "on every room except room 7 (the Wedding Room). Then throw again." in text


def test_a_pattern_hands_on_to_what_it_was_laid_over(shown):
    text = shown("extends: classic\nrolls: {doubles: [as usual, roll again], 6+6: [as usual, miss a turn]}")
    assert "6+6: Take all the coins from the board. Miss a turn. Then throw again." in text
    assert "Doubles: Do what the line for your total says. Then throw again." in text


def test_a_line_that_no_throw_reaches_is_left_out(shown):
    text = shown("extends: classic\nrolls: {triples: win, doubles instead: miss a turn}")
    assert "Doubles: Miss a turn. 3, 5, 6 or 8-11:" in text
    assert not any(words in text for words in ("alike", "someone wins", "Take all the coins from the board"))
    assert "12, The King: Take all" in shown("extends: classic\nrolls: {doubles: [as usual, roll again]}")


def test_whole_throws_that_do_alike_share_a_line(shown):
    text = shown("dice: 3d6\nrolls: {'1+2+3, 4+5+6': win, 6+6+6: miss a turn, any: keep a 6, triples: roll again}")
    assert "1+2+3 or 4+5+6, in any order: You win the game. 6+6+6: Miss a turn. Three of a kind:" in text


def test_a_known_table_gets_plain_numbers(shown):
    assert "Divide 10 by the number of players in the game, and round up (that is 5 with 2" in shown(
        "refill-after-king"
    )
    steady = shown("sympkyn", "--with=refill-after-king", "--players=4")
    assert "Everyone puts three coins on room 7 (the Wedding Room). Put one" in steady
    shrinking = shown("refill-after-king", "--players=4")
    assert "three coins on room 7 (the Wedding). As players drop out, that becomes 4 with 3 players and 5" in shrinking


def test_a_tie_is_explained_once_and_only_where_one_can_matter(shown):
    assert shown(on_a_four("[the poorest player takes the pot, pay 1 to the richest player]")).count("several tie") == 1
    assert "several tie" not in shown(on_a_four("if you have fewer coins than the richest player then roll again"))


def test_between_rounds_a_tie_goes_by_a_throw_off(shown):
    rule, note = "the poorest player takes the pot", "several tie, they throw off"
    assert note in shown(f"{on_a_four('do nothing')}\nafter round: {rule}") and note not in shown(on_a_four(rule))


def test_the_notes_on_bets_fit_the_game(shown):
    betting = on_a_four("[bet 2 on room 7, all bets win 9 to 2, you become the banker]") + "\nbets against: "
    against_a_pot, against_a_title = shown(betting + "the pot"), shown(betting + "the banker")
    assert '"9 to 2" means nine coins of winnings for every two coins of the bet.' in against_a_pot
    assert "If the pot runs out" in against_a_pot and "If the pot runs out" not in against_a_title
    assert "If nobody in the game is the banker, bets go back instead." in against_a_title
    assert "go back instead" not in against_a_pot


def test_what_cannot_happen_is_left_out(shown):
    text = shown("dice: 1d6\nrolls: {1-6: take 1 from the bank}\nwhen joining: say 'Hello'\nends: after 3 rounds")
    assert not any(words in text for words in ("cannot pay", "Hello", "one player is left", "still in"))


def test_coins_that_go_nowhere_are_left_out(shown):
    text = shown(on_a_four("[move 3 from room 2 to room 2, move 2 from room 2 to room 3]"))
    assert "two coins from room 2" in text and "three coins" not in text


def test_everyone_else_is_spelt_out_after_any_branch_that_names_a_player(shown):
    branches = (
        "if the round is 1: win",
        "else if the richest player has no coins: you win",
        "else: everyone else pays 1 to you",
    )
    assert "Otherwise, everyone except you pays" in shown(on_a_four(f"[{', '.join(branches)}]"))


def test_a_debt_has_its_rule_and_a_lenient_payment_has_none(shown):
    rules = "dice: 1d6\npots: pot\nrolls: {any: take 1 from the pot}\nends: after 3 rounds\nsetup: everyone pays "
    assert "cannot pay" in shown(rules + "4 to the pot") and "cannot pay" not in shown(rules + "up to 4 to the pot")
    assert "one player is left" not in shown("left-center-right")


def test_the_sheet_tells_at_once_from_in_turn(shown):
    at_once = shown(on_a_four("everyone pays all to the player on their left"))
    assert "go by what everyone had just before" in at_once and "in turn" not in at_once
    for script in (
        "everyone in turn pays all to the player on their left",
        "{for each player: pay all to the next player}",
    ):
        in_turn = shown(on_a_four(script))
        assert "Everyone in turn pays all their coins" in in_turn and "just before" not in in_turn
        assert "Nacheinander zahlt jeder" in shown(on_a_four(script), "--lang", "de")
    assert "in turn" not in shown(on_a_four("everyone in turn pays 1 to the pot"))


def test_the_sheet_says_who_wins_alone_and_who_has_the_fewest(shown):
    alone = shown("players: 1\ndice: 1d6\nrolls: {6: win, otherwise: do nothing}\nends: after 4 rolls")
    assert "you win only where a rule says so" in alone and "Failing that" not in alone
    shedding = shown("extends: classic\nwinner: fewest coins")
    assert "Have the fewest coins" in shedding and "fewest coins wins, even if they went out with none" in shedding


def test_a_note_that_a_house_rule_may_have_made_untrue_is_not_repeated(shown):
    assert "on a bare board" in shown("classic")
    assert "on a bare board" not in shown("classic", "--with=wedding-token") + shown("pickpocket")
    assert "a purse is 10 coins" not in shown("strawberry", "--coins=3")


def test_every_name_is_given(shown):
    assert "By name, 3 is The Soldier, 5 is The Maiden" in shown("sympkyn", "--with=room-names")


@pytest.mark.parametrize("name", MARKUP_NAMES)
@pytest.mark.parametrize("language", ["en", "de"])
def test_markup_in_a_name_stays_text(cli, name, language):
    text = cli("show", "-", "--lang", language, stdin=with_name(name)).out
    assert " ".join(text.split()).count(" ".join(name.replace("\x1b", " ").split())) >= 3
    assert "\x1b" not in text and "\r" not in text


@pytest.mark.parametrize(
    "amount", [" + ".join(["wins"] * 110), " * ".join(["wins"] * 110), "(wins - " * 60 + "1" + ")" * 60]
)
@pytest.mark.parametrize("language", ["en", "de"])
def test_the_longest_sums_can_be_told(shown, amount, language):
    text = shown(on_a_four(f"pay ({amount}) to the pot"), "--lang", language)
    assert text.count("wins") > amount.count("wins")


GIFT = 'extends: classic\nwording: {7: "Bring the couple a gift: one coin.", 5: Klopf an!}'


def test_the_host_s_own_line_stands_for_a_roll(shown):
    for language in ("en", "de"):
        text = shown(GIFT, "--lang", language)
        assert ": Bring the couple a gift: one coin. 12," in text and "5: Klopf an! 7," in text
    assert "3, 6 or 8-11: If the room you threw is empty" in shown(GIFT)


def test_it_goes_once_the_roll_is_changed(shown, write):
    text = shown(GIFT, "--with", write("rolls: {7: [as usual, roll again], 5: as usual}"))
    assert "Bring the couple" not in text and "Klopf an!" in text
    assert "one coin" in shown("hazard") and "one coin" not in shown("hazard", "--set=stake=2")


def test_a_house_rule_may_word_a_roll_that_it_leaves_alone(shown, write):
    assert "4: Take a breath." in shown("classic", "--with", write("wording: {4: Take a breath}"))


WORDED = """
dice: 2d6
settings: {stake: 1}
choices: {risk: your coins is more than stake}
rolls:
  doubles: roll again
  7: pay 1 to the bank
  any: if you choose "risk" then take 1 from the bank
ends: after 3 rounds
wording: {doubles: Once more!, any: Dare you?, 5: High five., dice: Two bones., risk: Only when rich.}
"""
OWN_LINES = ["Two bones.", "Doubles: Once more!", "5: High five.", "Dare you?", "Only when rich."]


def test_any_key_of_rolls_can_be_worded_and_so_can_the_dice_and_a_question(shown):
    text = shown(WORDED)
    assert [line for line in OWN_LINES if line in text] == OWN_LINES
    assert "7: Pay one coin to the bank." in text and "2-4, 6 or 8-12: Dare you?" in text


@pytest.mark.parametrize(
    ("change", "dropped"),
    [
        ("dice: 2d8", ["Two bones."]),
        ("rolls: {doubles: [as usual, miss a turn]}", ["Doubles: Once more!"]),
        ("rolls: {otherwise: do nothing}", ["5: High five.", "Dare you?"]),
        ("rolls: {9: miss a turn}", []),
        ("choices: {risk: never}", ["Only when rich."]),
    ],
)
def test_a_house_rule_drops_just_the_lines_that_it_makes_untrue(shown, write, change, dropped):
    text = shown(WORDED, "--with", write(f"for: classic\n{change}"))
    assert [line for line in OWN_LINES if line not in text] == dropped


def test_a_changed_setting_drops_the_line_for_a_question(shown):
    assert "Only when rich." not in shown(WORDED, "--set=stake=2")


@pytest.mark.parametrize("key", ["doubles", "any"])
def test_a_line_for_a_key_that_the_rules_lack_is_warned_of(cli, key):
    assert "no such entry" in cli("show", "-", stdin=f"extends: classic\nwording: {{{key}: Hurrah}}").err


def test_a_line_for_a_roll_that_cannot_come_is_warned_of(cli):
    assert "never give 13" in cli("show", "-", stdin="extends: classic\nwording: {13: Unlucky}").err


def test_a_later_layer_s_setting_drops_a_line_that_gives_the_old_number(shown):
    assert "one coin" not in shown("extends: hazard\nsettings: {stake: 2}")
    assert "one coin" in shown("extends: hazard\nsettings: {rounds: 2}")


def test_the_end_is_checked_before_another_throw(shown):
    assert "before anyone throws again" in shown("sympkyn", "--with=refill-after-king", "--with=king-reroll")


def test_a_throw_that_does_nothing_ends_a_turn_that_others_prolong(shown):
    assert "1: Your run is lost, and your turn is over." in shown("pig")
    assert "1: Nothing happens, and your turn is over." in shown("dice: 1d6\nrolls: {1: do nothing, 2-6: roll again}")


def test_german_odds_do_not_run_into_a_room_s_number(shown):
    text = shown(on_a_four("[bet 1 on room 2, if the pot is empty then bets on room 2 win 1 to 1]"), "--lang", "de")
    assert "Feld 2 im Verhältnis 1 zu 1" in text

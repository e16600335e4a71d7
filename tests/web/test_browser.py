"""The page, in Chromium. `visit` fails a test that logs an error in the console."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support import MARKUP_NAMES, with_name

import gluck
from gluck.model.text import printable

TAVERN = "name: Tavern\nextends: classic\ncoins: 2\nrolls:\n  4: pay 1 to room 7\n"


def editor(page):
    return page.get_by_role("textbox", name="The rules")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tab(page, name):
    page.get_by_role("tab", name=name).click()


def pick(page, file):
    page.get_by_label("Game", exact=True).select_option(file)
    expect(page.locator("#file-name")).to_have_text(file)
    expect(page.locator("#report")).to_have_attribute("aria-busy", "false")


def edit(page, old, new):
    assert old in editor(page).input_value()
    editor(page).fill(editor(page).input_value().replace(old, new))
    expect(page.locator("#report")).to_have_attribute("aria-busy", "false")


def try_edits_in_play(page):
    page.evaluate("window.wantsPlayChecks = true")


def save_as(page, name):
    page.get_by_label("File name").fill(name)
    page.get_by_role("dialog").get_by_role("button", name="Save").click()


def start(page, *names):
    tab(page, "Play")
    for seat in range(4, len(names), -1):
        button(page, f"Remove player {seat}").click()
    for seat, name in enumerate(names, 1):
        page.get_by_label(f"Name of player {seat}").fill(name)
    button(page, "Start the game").click()
    expect(page.locator("#table")).to_be_visible()


def settled(page):
    expect(page.locator("#play")).to_have_attribute("aria-busy", "false")


def throw(page, *throws):
    for dice in throws:
        page.get_by_label("Or your own dice").fill(dice)
        page.keyboard.press("Enter")
        settled(page)


def purses(page):
    return page.locator("#table .coins")


@pytest.fixture
def tavern(served, visit):
    (served.folder / "tavern.yaml").write_text(TAVERN)
    page = visit(served)
    pick(page, "tavern.yaml")
    return page


def test_a_broken_rule_is_marked_on_its_line_until_it_is_mended(tavern):
    edit(tavern, "1 to room", "1 too room")
    expect(tavern.locator("#editor .line").nth(4).locator("mark")).to_have_text("too")
    expect(tavern.locator("#editor .line.error")).to_have_count(1)
    expect(tavern.locator("#findings")).to_contain_text('Did you mean "to"?')
    button(tavern, "Line 5").click()
    tavern.keyboard.press("Delete")
    tavern.keyboard.press("ArrowRight")
    tavern.keyboard.press("Backspace")
    tavern.keyboard.press("Control+z")
    expect(editor(tavern)).to_have_value(TAVERN.replace(" to ", " oo "))
    try_edits_in_play(tavern)
    edit(tavern, " oo ", " to ")
    expect(tavern.locator("#verdict")).to_contain_text("Nothing wrong. Tried in play")
    expect(tavern.locator("#editor mark")).to_have_count(0)


def test_ticks_change_the_board_explain_a_conflict_and_can_be_saved(served, visit):
    page = visit(served)
    page.get_by_label("Pay the house").check()
    expect(page.locator("#preview [data-pot=house]")).to_be_visible()
    rival = page.get_by_label("Roll again on four")
    rival.check()
    expect(rival).to_have_accessible_description(re.compile('what "Pay the house" says for a roll of 4'))
    rival.uncheck()
    button(page, "Save with house rules…").click()
    save_as(page, "friday")
    expect(page.get_by_label("Pay the house")).to_be_disabled()
    assert gluck.load(served.folder / "friday.yaml").pots == ("house",)


def test_a_finding_s_moves_are_played_on_the_board(tavern):
    try_edits_in_play(tavern)
    edit(tavern, "pay 1 to room 7", "if room 7 is occupied then take 1 / (the roll - 4) rounded up from the bank")
    button(tavern, "Play these moves").click()
    shown = tavern.get_by_role("dialog")
    expect(shown.locator("[data-room='7'] [data-coins='1']")).to_be_visible()
    expect(shown.get_by_role("alert")).to_contain_text("divides by zero")
    button(tavern, "Back").click()
    expect(shown).to_contain_text("Move 1 of 2")
    button(tavern, "Back").click()
    expect(shown.locator("[data-coins]")).to_have_count(0)


def test_a_draft_outlasts_a_reload_and_another_game_and_is_saved_under_a_new_name(served, visit):
    (served.folder / "taken.yaml").write_text(TAVERN)
    page = visit(served)
    edit(page, "name: Classic Glückshaus", "name: Zum Glück")
    draft = editor(page).input_value()
    pick(page, "dreidel")
    page.reload()
    expect(page.locator("#file-name")).to_have_text("dreidel")
    pick(page, "classic")
    expect(editor(page)).to_have_value(draft)
    button(page, "Save a copy…").click()
    save_as(page, "taken.yaml")
    expect(page.get_by_role("dialog")).to_contain_text("already")
    save_as(page, "mine")
    expect(page.locator("#file-state")).to_have_text("Saved")
    assert {file.name: file.read_text(encoding="utf-8") for file in served.folder.iterdir()} == {
        "taken.yaml": TAVERN,
        "mine.yaml": draft,
    }
    pick(page, "classic")
    expect(editor(page)).to_have_value(re.compile("name: Classic Glückshaus"))


def test_saving_loses_neither_text_when_the_file_has_changed(served, tavern):
    file = served.folder / "tavern.yaml"
    edit(tavern, "coins: 2", "coins: 3")
    tavern.keyboard.press("Control+s")
    expect(tavern.locator("#file-state")).to_have_text("Saved")
    assert gluck.load(file).coins == 3
    edit(tavern, "coins: 3", "coins: 4")
    file.write_text(TAVERN.replace("coins: 2", "coins: 5"))
    tavern.reload()
    button(tavern, "Save").click()
    expect(tavern.get_by_role("dialog")).to_contain_text("has changed since you opened it")
    tavern.keyboard.press("Enter")
    expect(tavern.locator("#file-name")).to_have_text("tavern-2.yaml")
    assert [gluck.load(each).coins for each in (file, served.folder / "tavern-2.yaml")] == [5, 4]


def test_an_edit_in_another_program_shows_on_coming_back_and_a_draft_can_be_discarded(served, tavern):
    (served.folder / "tavern.yaml").write_text(newer := TAVERN + "about: Newer\n")
    tavern.evaluate("dispatchEvent(new Event('focus'))")
    expect(editor(tavern)).to_have_value(newer)
    edit(tavern, "Newer", "Mine")
    button(tavern, "Discard changes").click()
    button(tavern, "Discard them").click()
    expect(editor(tavern)).to_have_value(newer)


def test_a_game_is_played_to_its_end_across_a_reload(tavern):
    start(tavern, "Ann", "Ben")
    throw(tavern, "3+4", "2+3", "13")
    expect(tavern.locator("#table .problems")).to_contain_text("cannot make 13")
    tavern.reload()
    expect(purses(tavern)).to_have_text(["1 coin", "1 coin"])
    expect(tavern.locator("#table [data-room='5'] [data-coins='1']")).to_be_visible()
    button(tavern, "Undo").click()
    expect(purses(tavern)).to_have_text(["1 coin", "2 coins"])
    throw(tavern, "7", "7", "7", "7")
    expect(tavern.locator("#table .prompt")).to_have_text("Ben wins with 0 coins, after 5 rolls.")
    expect(button(tavern, "Throw the dice")).to_be_hidden()


def test_questions_picks_joining_leaving_and_a_computer(served, visit):
    rules = "extends: strawberry\nrolls:\n  4: pay 1 to a room of your choice\n  otherwise: do nothing\n"
    (served.folder / "fair.yaml").write_text(rules)
    page = visit(served)
    pick(page, "fair.yaml")
    start(page, "Ann", "Ben")
    throw(page, "2+2")
    page.locator("#table [data-room='9']").click()
    expect(page.locator("#table [data-room='9'] [data-coins='1']")).to_be_visible()
    throw(page, "6+6")
    expect(page.locator("#table .prompt")).to_have_text("Ben: stay in?")
    page.get_by_label("Newcomer").fill("Dora")
    button(page, "Join").click()
    expect(page.locator("#waiting")).to_have_text("Dora is waiting to join after this turn.")
    for _ in range(2):
        button(page, "Yes").click()
        settled(page)
    button(page, "Leave: Ann").click()
    expect(page.locator("#table .who")).to_have_text(["Ann out", "Ben", "Dora"])

    button(page, "Other games").click()
    page.get_by_label("Computer plays player 1").check()
    button(page, "Start the game").click()
    expect(page.locator("#table .story")).to_contain_text("Ann throws")


def test_a_stale_tab_cannot_make_the_move_again(served, visit, tavern):
    start(tavern, "Ann", "Ben")
    other = visit(served)
    tab(other, "Play")
    expect(other.locator("#table .prompt")).to_have_text("Ann to throw")
    throw(tavern, "7")
    # With no click, which could give it the focus and so let it catch up first.
    button(other, "Throw the dice").dispatch_event("click")
    expect(other.locator("#table .problems")).to_contain_text("moved on")
    expect(other.locator("#table .throw-line")).to_have_text(["Ann throws 7, The Wedding"])


def test_a_game_outlasts_the_server_and_its_port(own_server, visit):
    page = visit(own_server)
    start(page, "Ann", "Ben")
    throw(page, "7")
    page.close()
    own_server.kill()
    own_server.start()
    page = visit(own_server)
    page.evaluate("localStorage.clear()")
    tab(page, "Play")
    page.get_by_role("button", name="Resume").click()
    expect(purses(page)).to_have_text(["9 coins", "10 coins"])


def test_the_story_leads_to_a_rule_in_any_layer_even_after_edits(tavern):
    start(tavern, "Ann", "Ben")
    throw(tavern, "1+3", "2+3")
    cited, from_caret = tavern.locator("#rule mark"), "area => area.value.slice(area.selectionStart)"
    button(tavern, "Ben pays 1 to room 5, and has 1").click()
    expect(cited).to_have_text("pay 1 to this room")
    expect(tavern.get_by_role("dialog")).to_contain_text("Classic Glückshaus, line")
    tavern.keyboard.press("Escape")

    tab(tavern, "Write")
    edit(tavern, "coins: 2\n", "coins: 2\n# Two\n# more lines\n")
    tab(tavern, "Play")
    button(tavern, "Ann pays 1 to room 7, and has 1").click()
    button(tavern, "Go to it in the editor").click()
    expect(editor(tavern)).to_be_focused()
    assert editor(tavern).evaluate(from_caret) == "pay 1 to room 7\n"

    edit(tavern, "pay 1 to room 7", "roll again")
    tab(tavern, "Play")
    button(tavern, "Ann pays 1 to room 7, and has 1").click()
    expect(cited).to_have_text("pay 1 to room 7")
    expect(tavern.get_by_role("dialog")).to_contain_text("you have since changed it")


def test_two_variants_are_compared_and_a_long_job_is_cancelled(tavern):
    tavern.get_by_label("Fixed rounds").check()
    tab(tavern, "Weigh")
    tavern.get_by_role("spinbutton", name="Rounds").fill("1")
    tavern.get_by_role("spinbutton", name="Players").fill("100")
    tavern.get_by_label("Effort").select_option(label="100 million games")
    button(tavern, "Work out the odds").click()
    expect(tavern.locator("#weighing")).to_contain_text("games played")
    tab(tavern, "Write")
    edit(tavern, "name: Tavern", "name: Inn")
    expect(tavern.locator("#preview svg > title")).to_have_text("Inn")
    tab(tavern, "Weigh")
    button(tavern, "Cancel").click()
    expect(tavern.locator("#weighing")).to_be_hidden()

    tavern.get_by_role("spinbutton", name="Players").fill("2")
    tavern.get_by_label("Effort").select_option(index=0)
    button(tavern, "Work out the odds").click()
    expect(tavern.get_by_role("columnheader")).to_have_text(["Without the changes", "With the changes"])
    expect(tavern.get_by_role("row", name="Rolls, on average").get_by_role("cell").last).to_have_text("2.0")
    expect(tavern.locator(".plot img")).not_to_have_js_property("naturalWidth", 0)


def test_the_sheet_is_shown_and_can_be_taken_away(tavern):
    tab(tavern, "Print")
    tavern.get_by_role("spinbutton", name="Coins each").fill("33")
    expect(tavern.frame_locator("iframe").locator("main")).to_contain_text("33 coins")
    with tavern.expect_download() as download:
        button(tavern, "Download the board").click()
    assert download.value.suggested_filename == "tavern.svg"
    assert Path(download.value.path()).read_text(encoding="utf-8").startswith("<svg")


def test_a_game_is_started_and_played_by_keyboard_alone(served, visit):
    page = visit(served)
    for key in ("Tab", "Tab", "ArrowRight", "Tab", *"Ann", "Enter"):
        page.keyboard.press(key)
    expect(button(page, "Throw the dice")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#table .prompt")).to_have_text("Player 2 to throw")
    expect(button(page, "Throw the dice")).to_be_focused()
    # Past the typed dice, Enter, Undo, Other games and the four who could leave, to the story.
    for key in ("Tab",) * 9 + ("Home", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("dialog")).to_contain_text("Ann throws")


def test_every_control_has_a_name_and_nothing_sticks_out_of_a_narrow_window(tavern):
    def check():
        controls = re.findall(r"- (?:button|textbox|checkbox|combobox|spinbutton|tab)\b.*", page.aria_snapshot())
        assert controls
        assert [control for control in controls if not re.match(r'- \w+ "', control)] == []
        assert tavern.evaluate("document.documentElement.scrollWidth") <= 390

    page = tavern.locator("body")
    tavern.set_viewport_size({"width": 390, "height": 800})
    for name in ("Write", "Weigh", "Print", "Play"):
        tab(tavern, name)
        check()
    start(tavern, "A" * 100, "Ben")
    check()


@pytest.mark.parametrize("name", MARKUP_NAMES)
def test_markup_stays_text(served, visit, name):
    def shows(where, words=name):
        # A control code is dropped or made a space, and what follows it stays.
        pieces = map(re.escape, printable(words).split())
        expect(where).to_contain_text(re.compile(r"[\s\S]?\s*".join(pieces)))

    (served.folder / "odd.yaml").write_text(with_name(name) + "coins: 1\n", encoding="utf-8")
    page, player = visit(served), printable(name).replace(",", "")
    pick(page, "odd.yaml")
    shows(page.get_by_label("Game", exact=True))
    shows(page.locator("#preview [data-room='7']"))
    start(page, player, "Ben")
    throw(page, "7")
    shows(page.locator("#table .purses"), player)
    shows(page.locator("#table .story"))
    page.locator("#table .throw-line button").click()
    shows(page.locator("#rule-title"))
    page.keyboard.press("Escape")
    button(page, "Other games").click()
    shows(page.locator("#saved-games"))
    tab(page, "Weigh")
    page.get_by_role("spinbutton", name="Players").fill("2")
    page.get_by_label("Compare with").select_option(label="Nothing")
    button(page, "Work out the odds").click()
    shows(page.locator("#odds h2"))
    expect(page.locator(".plot img")).not_to_have_js_property("naturalWidth", 0)
    tab(page, "Print")
    shows(page.frame_locator("iframe").locator("h1"))
    assert [frame.locator("script").count() for frame in page.frames] == [1, 0]

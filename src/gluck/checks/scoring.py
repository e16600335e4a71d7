"""Warns of dice that are kept, and scores that are made, to no purpose."""

from collections.abc import Iterator
from contextlib import suppress

from gluck.engine.evaluator import worths_at
from gluck.engine.scope import RuleFailed
from gluck.loader.resolve.hands import unfit_dice
from gluck.loader.resolve.scopes import scoped_rules
from gluck.loader.resolve.throws import can_be_kept
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.account import Fact
from gluck.model.arithmetic import constant
from gluck.model.findings import Finding, warning
from gluck.model.ruleset import After, Ruleset
from gluck.model.text import counted
from gluck.model.values import Values


def always_tied(rules: Ruleset) -> Iterator[Finding]:
    """A game that keeps score, and then names its winner by purses that never change."""
    decides = rules.account.flows or Fact.WINNERS in rules.account.writes
    by_a_counter = any(test.counter for test in rules.winner.tests)
    if rules.player_counters and rules.ends and rules.players[-1] > 1 and not (decides or by_a_counter):
        hint = f'write "winner: most {next(iter(rules.player_counters))}"'
        message = "the winner goes by coins, and no coin ever moves, so all who are in at this end tie"
        yield warning("always-tied", rules.ends[0].span, message, hint)


def idle_score(rules: Ruleset) -> Iterator[Finding]:
    """A line of `scoring` that no set of dice is ever worth."""
    if not rules.scoring or any(unfit_dice(rules, len(rules.dice.faces))):
        return
    # A worth that cannot be worked out is for the checks that play.
    with suppress(RuleFailed):
        used = worths_at(rules, tuple(rules.settings.items())).used
        for line in rules.scoring:
            if line not in used:
                message = "this never scores: the dice cannot make it, or other lines give more for them"
                yield warning("idle-score", line.span, message, "check it, or take it out")


def short_card(rules: Ruleset) -> Iterator[Finding]:
    """A score card that is full before the last round, which leaves turns that count for nothing."""
    each_turn = (action for part in rules.hooks["after turn"] if isinstance(part, a.Part) for action in part.script)
    if not any(isinstance(action, a.Sentence) and isinstance(action.deed, a.FillBox) for action in each_turn):
        return
    match rules.ends:
        case (After(amount, "rounds", span),):
            rounds = constant(amount, rules.settings) or 0
            if rounds > len(rules.boxes) > 0:
                enough = counted(len(rules.boxes), "round")
                message = f"the card is full after {enough}, but the game has {rounds:,}"
                yield warning("short-card", span, message, f'write "after {enough}", or add boxes')


def idle_keep(rules: Ruleset) -> Iterator[Finding]:
    """Keeping that can do nothing, and of counting kept dice where there can be none."""
    if not (rules.keeps_dice and can_be_kept(rules.dice)):
        return
    faces = Values.of(rules.dice.faces[0])
    any_are_kept = any(isinstance(node, a.Keep | a.KeepChosen) for node in rules.nodes())
    it_matters = Fact.KEPT_DICE in rules.account.reads or Fact.ROLL_AGAIN in rules.account.writes
    for node, scope in scoped_rules(rules):
        match node:
            case a.Keep(_, showing) if (wanted := _known_faces(showing)) and not wanted & faces:
                message = f"no die can show {wanted.in_short()}, so this keeps nothing"
                yield warning("idle-keep", scope.span, message, f"a die shows {faces.in_short()}")
            case a.Keep() | a.KeepChosen() if not it_matters:
                message = "nothing comes of this: no rule throws the other dice again, or counts the kept ones"
                yield warning(
                    "idle-keep", scope.span, message, 'add "roll again", or score "the total of the kept dice"'
                )
            case x.KeptDice() | a.Control.PICK_UP if not any_are_kept:
                message = "this speaks of the kept dice, but no rule keeps any"
                yield warning("idle-keep", scope.span, message, 'add a rule such as "keep the highest die"')
            case x.KeptDice() if scope.key in ("setup", "before turn"):
                message = "no die has been kept yet when a turn begins"
                yield warning("idle-keep", scope.span, message, 'count them under "after turn"')


def _known_faces(showing: x.Showing | None) -> Values | None:
    if isinstance(showing, x.Number):
        return Values.of([showing.value])
    return showing if isinstance(showing, Values) else None

"""What anyone at the table can see, and the state does not hold: the dice of each hand, and what a box would give."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice

from gluck.engine import events as e
from gluck.engine.budget import UNLIMITED
from gluck.engine.evaluator import worths_at
from gluck.engine.game import Game
from gluck.engine.log import Log
from gluck.engine.referee import Referee
from gluck.engine.scope import RuleFailed
from gluck.model.expressions import HAND
from gluck.model.ruleset import Ruleset
from gluck.model.scoring import NO_HAND
from gluck.model.table import Table


def hands_thrown(events: Iterable[e.Event]) -> Iterator[tuple[e.Threw, tuple[int, ...]]]:
    """Each main throw, with the hand that it makes, from the highest. The events begin with a turn."""
    kept: tuple[int, ...] = ()
    for event in events:
        match event:
            case e.TurnBegan() | e.PickedUp():
                kept = ()
            case e.KeptDice():
                kept = event.kept
            case e.Threw(second=False):
                yield event, tuple(sorted((*kept, *map(int, event.dice)), reverse=True))


def ranked_hands(game: Game) -> dict[int, tuple[int, ...]]:
    """By seat, of those who have had their turn in this round."""
    hands = hands_of_round(game)
    return {seat: hand for seat, hand in hands.items() if game.state.player_counters[seat, HAND] != NO_HAND}


def hands_of_round(game: Game, ago: int = 0) -> dict[int, tuple[int, ...]]:
    """By seat, the last that each threw in it. There are none in a game that does not rank them."""
    events = game.events if game.rules.ranks else []
    openings = (at for at in reversed(range(len(events))) if getattr(events[at], "opens_round", False))
    end, start, *_ = *islice(chain([len(events)], openings), ago, ago + 2), 0, 0
    return {throw.seat: hand for throw, hand in hands_thrown(events[start:end])}


def is_bust(throw: e.Threw, rules: Ruleset, table: Table) -> bool:
    """Whether dice score in this game, and none of these do."""
    if not rules.scoring:
        return False
    return tuple(sorted(throw.dice, reverse=True)) not in worths_at(rules, tuple(table.settings.items())).best_part


def prospects(game: Game) -> dict[str, int]:
    """What the dice as they lie would give in each of the roller's empty boxes."""
    state = game.state
    if game.rules.boxes and state.hand and not game.over:
        referee = Referee(game.rules, game.table, state.copy(), Log(), UNLIMITED)
        # A box that cannot be reckoned fails in earnest when one is to be filled.
        with suppress(RuleFailed):
            return referee.empty_boxes(referee.scope_of(state.roller))
    return {}

"""A whole game: all its layers merged, and every name resolved."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, fields
from functools import cache, cached_property, partial
from typing import Literal, get_args

from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.account import Account, Fact, Sight, account_of, joined, own_account
from gluck.model.dice import Dice
from gluck.model.fairness import Care, care_for
from gluck.model.scoring import NO_HAND, PICKS, Box, Pickable, Rank, Scale, Scoring, Way
from gluck.model.shown import Shown
from gluck.model.source import Source, Span
from gluck.model.text import fold
from gluck.model.tree import Frozen, contains, remembered, walk
from gluck.model.values import Face, Values
from gluck.model.wording import OwnLine, Topic, rules_behind
from gluck.model.work import Tariff

Hook = Literal[
    "setup", "before turn", "before roll", "after roll", "after turn", "after round", "at end", "when joining"
]
HOOKS: tuple[Hook, ...] = get_args(Hook)
BETWEEN_TURNS: tuple[Hook, ...] = ("setup", "after round", "at end", "when joining")

Emblem = Literal["crown", "rings", "pig", "star", "sun", "moon", "key", "sword", "goblet", "heart", "tower", "purse"]
EMBLEMS: tuple[Emblem, ...] = get_args(Emblem)

# A room's number, a pot's name, or a gap. All rows of a layout are as long.
Cell = int | str | None
Layout = tuple[tuple[Cell, ...], ...]


class When(Frozen):
    """A condition that stands alone: an ending, a computer player's choice, or what an example expects."""

    condition: x.Condition
    span: Span
    finishes_round: bool = False
    gives_last_turns: bool = False
    """Whether everyone but the roller has one more turn."""


class After(Frozen):
    amount: x.Amount
    unit: Literal["rounds", "turns", "rolls", "minutes"]
    span: Span
    finishes_round: bool = False
    gives_last_turns: bool = False


Ending = When | After


class Question(Frozen):
    """An amount or a condition that is asked of the end of a game, in these `words`."""

    words: str
    phrase: x.Amount | x.Condition
    span: Span


class Ranking(Frozen):
    """Who wins when nobody said `win`: the most or fewest of a player counter, or of coins if `counter` is None.

    `then` breaks ties. If that player `loses`, all the others win.
    """

    end: Literal["most", "fewest"] = "most"
    counter: str | None = None
    then: tuple[x.Ranked, ...] = ()
    loses: bool = False
    among_those_in: bool = False
    """Whether just those still in are ranked, even at a table of one, or where the fewest wins."""

    @property
    def tests(self) -> tuple[x.Ranked, ...]:
        return x.Ranked(self.end, self.counter), *self.then

    @property
    def score(self) -> x.Ranked | None:
        """The player counter that it goes by, and which end of it is good."""
        for test in self.tests:
            if test.counter not in (None, x.HAND):
                return x.Ranked("most" if (test.end == "most") != self.loses else "fewest", test.counter)
        return None


class Credit(Frozen):
    """What one layer says of itself. `source` is its `source:` key, and `file` is where it was read."""

    name: str
    source: str
    about: str
    file: Source
    is_house_rule: bool


class Origin(Frozen):
    """All that it takes to load the same rules again with no file at hand.

    `links` holds what each `extends` and `with` led to, by the file that said it and its words.
    """

    game: Source
    house_rules: tuple[Source, ...]
    links: Mapping[tuple[Source, str], Source]


@dataclass(frozen=True, eq=False, repr=False)
class Ruleset(Shown):
    """A game that can be played. `gluck.load` makes one."""

    name: str
    credits: tuple[Credit, ...]
    origin: Origin
    players: range
    coins: int
    dice: Dice
    outcomes: Values
    """Every total, or every face of word dice, that a throw can give."""
    rooms: tuple[int, ...]
    names: Mapping[Face, str]
    emblems: Mapping[Face, Emblem]
    """By a room's number or a pot's name."""
    layout: Layout
    pots: tuple[str, ...]
    settings: Mapping[str, int]
    counters: Mapping[str, int]
    player_counters: Mapping[str, int]
    titles: tuple[str, ...]
    choices: Mapping[str, When]
    rolls: a.RollTable
    hooks: Mapping[Hook, a.Script]
    """Every hook is here, as a row of `Part`s, which may be empty."""
    when_short: a.Script
    joining: Literal["never", "any time"] | Values
    ends: tuple[Ending, ...]
    winner: Ranking
    spans: Mapping[tuple[Face, ...], Span]
    """Where a key, such as `("rolls",)`, or an entry, such as `("pots", "house")`, was last written."""
    wording: Mapping[Topic, OwnLine] = field(default_factory=dict)
    ranks: tuple[Rank, ...] = ()
    scoring: tuple[Scoring, ...] = ()
    boxes: tuple[Box, ...] = ()
    ways: Mapping[Pickable, Way] = field(default_factory=dict)
    """How the computer makes each kind of choice that is no question. Without one it chooses at random."""
    asked: tuple[Question, ...] = ()
    """No file has these. They are among the rules so that whatever they read is kept."""

    def __repr__(self) -> str:
        return f"<Ruleset {self.name!r}>"

    def __getstate__(self) -> dict[str, object]:
        """Without the caches, some of which go by identity."""
        return {each.name: getattr(self, each.name) for each in fields(self)}

    def nodes(self) -> Iterator[object]:
        """Every action and phrase in the rules."""
        return iter(self._nodes)

    @cached_property
    def _nodes(self) -> list[object]:
        scripts = self.rolls, *self.hooks.values(), self.when_short
        tables = self.ranks, self.scoring, self.boxes, *self.choices.values(), *self.ways.values()
        return list(walk((self.dice, *scripts, self.ends, *tables, self.asked)))

    @cached_property
    def account(self) -> Account:
        """All that the rules can do."""
        return joined(map(own_account, self._nodes))

    def with_questions(self, *scripts: object) -> tuple[object, ...]:
        """Those, and how the computer answers what they ask."""
        return *scripts, *(self.choices.get(node.question) for node in walk(scripts) if isinstance(node, x.Chooses))

    def span_of(self, key: str) -> Span:
        return self.spans.get((key,), self.dice.span)

    def behind(self, topic: Topic) -> tuple[object, ...]:
        return rules_behind(topic, self.dice, self.rolls, self.choices)

    @cached_property
    def tariff(self) -> Callable[[int], Tariff]:
        """For a table of that many seats."""
        choices = {question: choice.condition for question, choice in self.choices.items()}
        return cache(partial(Tariff, rooms=len(self.rooms), choices=choices, dice_count=self.dice.count))

    @cached_property
    def care(self) -> Callable[[object], Care]:
        return remembered(care_for)

    @cached_property
    def exits_by_choice(self) -> frozenset[Span]:
        """Where a player leaves upon an answer, and so may return if the game lets people join."""
        forks = (node for node in self._nodes if isinstance(node, a.If))
        asking = (node for node in forks if any(contains(branch.condition, x.Chooses) for branch in node.branches))
        exits = (node for node in walk(tuple(asking)) if isinstance(node, a.Sentence) and node.deed is a.Control.LEAVE)
        return frozenset(node.span for node in exits if self.joining != "never")

    @cached_property
    def names_winners(self) -> bool:
        """Whether a rule can say who wins. A game for one is then won in no other way."""
        return Fact.WINNERS in self.account.writes and not self.winner.among_those_in

    @cached_property
    def has_coins(self) -> bool:
        """Whether purses are worth a word. Coins that go only between the bank and the rooms are markers."""
        moved = (end for flow in self.account.flows for end in flow[:2])
        counted = (held.place for held in self.account.reads if isinstance(held, x.Coins))
        return not all(isinstance(place, x.OneRoom | x.Rooms | x.Bank) for place in (*moved, *counted))

    @property
    def has_losers(self) -> bool:
        """Whether the game is played to find who loses."""
        return self.winner.loses or Fact.SAFETY in self.account.writes

    @cached_property
    def orders_rounds(self) -> bool:
        """Whether rules say who plays in a round. If not, the dice just go on round the table."""
        return Fact.ROUND_ORDER in self.account.writes

    @cached_property
    def is_won_by_running_out(self) -> bool:
        """Whether those who went out with nothing are ranked too, as the fewest wins or one player loses."""
        counter = self.winner.counter
        tests = (_test_for_leaving(node) for node in self._nodes) if counter else ()
        runs_out = not counter or any(_is_lack_of(counter, node) for test in tests for node in walk(test))
        return runs_out and (self.winner.end == "fewest" or self.winner.loses) and not self.winner.among_those_in

    @cached_property
    def sight(self) -> Sight:
        """How much of a throw can make a difference. Word dice are followed one by one, in their order."""
        least = Sight.FACES if self.keeps_dice or self.has_hands else Sight.TOTAL
        return Sight.ORDER if self.dice.has_words else max(least, self.account.sight)

    @property
    def reads_single_dice(self) -> bool:
        """Whether a throw must be known die by die, so that its total will not do."""
        return self.sight >= Sight.FACES

    @cached_property
    def keeps_dice(self) -> bool:
        """Whether any rule sets dice aside, or asks which have been."""
        return Fact.KEPT_DICE in (*self.account.reads, *self.account.writes)

    @cached_property
    def has_hands(self) -> bool:
        """Whether any rule looks at all the dice as they lie."""
        after_turn = account_of(self.with_questions(self.hooks["after turn"]))
        rethrows = any(isinstance(node, a.KeepChosen) and node.among == "the hand" for node in self._nodes)
        return bool(self.ranks or self.boxes or rethrows or after_turn.sight)

    @cached_property
    def picks(self) -> tuple[Pickable, ...]:
        """The kinds of choice that a player can have, besides questions."""
        return tuple(dict.fromkeys(PICKS[type(node)] for node in self._nodes if type(node) in PICKS))

    @cached_property
    def ranks_as_tried(self) -> list[tuple[int, Rank]]:
        """Each line with its height, which is 1 for the worst."""
        return sorted(zip(range(len(self.ranks), 0, -1), self.ranks, strict=True), key=lambda pair: pair[1].tried)

    @cached_property
    def scale(self) -> Scale:
        return Scale.of(self.dice, len(self.ranks))

    @property
    def no_hand(self) -> dict[str, int]:
        """What is kept beside each player's counters, as it is until they have had their turn in a round."""
        return {x.HAND: NO_HAND, x.HAND_WORTH: 0} if self.ranks else {}

    @cached_property
    def dice_vary(self) -> bool:
        """Whether one throw can have more dice than another."""
        return bool(self.dice.count) or self.keeps_dice or Fact.DICE_THROWN in self.account.writes

    @cached_property
    def faces_by_room(self) -> Mapping[Face, Values]:
        """The faces that stand for each room: its number, and any word that is its name."""
        words = {_bare(word): word for word in self.outcomes.words}
        named = {room: words.get(_bare(self.names.get(room, ""))) for room in self.rooms}
        return {room: Values.of([room, word] if word else [room]) for room, word in named.items()}

    @property
    def timed_endings(self) -> list[After]:
        return [ending for ending in self.ends if isinstance(ending, After) and ending.unit == "minutes"]

    @property
    def is_timed(self) -> bool:
        return bool(self.timed_endings)


def _test_for_leaving(node: object) -> object:
    match node:
        case a.Sentence(subject, a.Control.LEAVE):
            return subject
        case a.Branch(condition, script) if a.Control.LEAVE in walk(script):
            return condition
    return None


def _is_lack_of(counter: str, node: object) -> bool:
    match node:
        case x.Compare("=" | "<=", x.PlayerCounter(_, name), x.Number(0)) | x.Compare(
            "<", x.PlayerCounter(_, name), x.Number(1)
        ):
            return name == counter
        case x.Not(x.Compare(">", x.PlayerCounter(_, name), x.Number(0))):
            return name == counter
    return False


def _bare(name: str) -> str:
    return fold(name).removeprefix("the ")

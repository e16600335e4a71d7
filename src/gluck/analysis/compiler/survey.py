"""What a ruleset can and cannot do, so that the code leaves out all that it never needs."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple, TypeVar, assert_never

from gluck.analysis.compiler.counts import readings
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model import limits
from gluck.model.account import Fact, Held, account_of, own_account
from gluck.model.arithmetic import constant
from gluck.model.ruleset import After, Ending, Ruleset
from gluck.model.scoring import Keeping, Pickable, Way
from gluck.model.table import Table
from gluck.model.tree import walk

T = TypeVar("T")

_SLOW_FACTS = Fact.BOXES, Fact.ROUND, Fact.TABLE_SIZE


class Evening(NamedTuple):
    """What has come about at a real table, which the rules alone might never bring about."""

    coins: int
    """As many as there are, wherever they lie."""
    someone_is_out: bool
    began_alone: bool


class Survey:
    """With an `evening`, the code takes up a game that is under way."""

    def __init__(self, rules: Ruleset, table: Table, evening: Evening | None = None) -> None:
        self.rules, self.table, self.evening, self.players = rules, table, evening, len(table.names)
        self.began_alone = evening.began_alone if evening else self.players == 1
        self.tariff = rules.tariff(self.players)
        reads, writes = self.reads, self.writes = set(rules.account.reads), set(rules.account.writes)
        units = {ending.unit for ending in self.every(After)}

        self.has_losers = rules.has_losers and self.players > 1
        self.puts_out = Fact.WHO_IS_IN in writes or bool(evening and evening.someone_is_out)
        self.rolls_again = Fact.ROLL_AGAIN in writes
        self.misses_turns = Fact.MISSED_TURNS in writes
        self.has_second_rolls = bool(self.every(a.SecondRoll))
        self.has_bets = Fact.BETS in writes
        before_throwing = rules.hooks["before turn"] + rules.hooks["before roll"]
        self.may_idle = self.misses_turns or bool(rules.dice.count) or _may_stop(before_throwing)
        ends_turns = Fact.TURN_OVER in account_of((before_throwing, rules.when_short)).writes
        may_stall = self.may_idle and (self.misses_turns or bool(rules.dice.count) or ends_turns)
        # Otherwise a turn has no throw only if its player has just gone out.
        self.most_idle_turns = limits.IDLE_TURNS + 1 if may_stall else self.players if self.may_idle else 0
        count = self.constant(rules.dice.count) if rules.dice.count else len(rules.dice.faces)
        self.most_dice = limits.DICE if count is None else min(max(count, 1), limits.DICE)
        self.counts_passes = self._most_between_throws(lambda _: 0, per_pass=1) > limits.LOOP_PASSES
        self.counts_work = self._most_between_throws(self.tariff.steps, per_pass=0) > limits.WORK
        self.reads_rolls = bool(units & {"rolls", "minutes"})
        self.reads_turns = "turns" in units
        self.reads_round = "rounds" in units or Fact.ROUND in reads
        self.reads_throws = Fact.THROWS in reads
        self.finishes_round = any(ending.finishes_round for ending in rules.ends)
        self.gives_last_turns = any(ending.gives_last_turns for ending in rules.ends)
        orders_play = self.finishes_round or rules.orders_rounds or bool(rules.hooks["after round"] or rules.ranks)
        # The endings are tested again after each round, and that is work.
        self.has_rounds = self.reads_round or orders_play or self.counts_work

        self.reads_bank = x.Coins(x.Bank()) in reads
        gifts = sum(isinstance(flow.source, x.Bank) for flow in rules.account.flows)
        opening = self._opening_gifts()
        coins = max(self.players * table.coins + sum(opening), evening.coins if evening else 0)
        self.all_coins = coins if gifts == len(opening) and coins <= limits.NUMBER else None
        """How many coins there can be in play, unless the bank may give without end."""

        read, score = readings(rules.nodes() if rules.counters or rules.player_counters else ()), rules.winner.score
        self.read_counters = {*read, *(test.counter for test in rules.winner.tests)}
        is_alone = self.players == 1 and not rules.is_won_by_running_out
        self.reward = score.counter if score and is_alone and score.counter not in read else None
        """The score, if it is only ever added to and has no other to beat."""

    def allows(self, evening: Evening) -> bool:
        """Whether code that was compiled for one evening will do for this one."""
        has_room = self.all_coins is None or evening.coins <= self.all_coins
        return has_room and (self.puts_out or not evening.someone_is_out)

    def every(self, kind: type[T]) -> list[T]:
        return [node for node in self.rules.nodes() if isinstance(node, kind)]

    def reads_pot(self, pot: x.Pot) -> bool:
        is_taken = any(flow.source == pot for flow in self.rules.account.flows)
        return is_taken or x.Coins(pot) in self.reads or Fact.EVERY_POT in self.reads

    def box_bits(self, names: tuple[str, ...]) -> int:
        return sum(1 << place for place, box in enumerate(self.rules.boxes) if box.name in names)

    def constant(self, amount: x.Amount | None) -> int | None:
        return constant(amount, self.table.settings)

    def _opening_gifts(self) -> list[int]:
        """The most that the bank can give in each sentence of `setup` that runs once, for a fixed amount."""
        parts = (part.script for part in self.rules.hooks["setup"] if isinstance(part, a.Part))
        deeds = (action.deed for script in parts for action in script if isinstance(action, a.Sentence))
        gifts = (flow for deed in deeds for flow in own_account(deed).flows if isinstance(flow.source, x.Bank))
        amounts = (self.constant(gift.coins) for gift in gifts)
        receivers = self.players * max(self.players, len(self.rules.rooms))
        return [max(amount, 0) * receivers for amount in amounts if amount is not None]

    @cached_property
    def after_throwing(self) -> set[Held]:
        """What may still be read or changed once the last die of a turn has fallen."""
        rules, hooks = self.rules, self.rules.hooks
        scripts = rules.with_questions(hooks["after turn"], hooks["after round"], hooks["at end"], rules.when_short)
        ways = tuple(way for kind, way in rules.ways.items() if kind != "dice")
        account = account_of((scripts, ways, rules.ends, rules.ranks, rules.boxes, rules.dice.count))
        return {*account.reads, *account.writes}

    def waits_for_the_turn(self, ending: Ending) -> bool:
        """Whether nothing before `after turn` could bring that ending about, so that no throw need test it."""
        rules, hooks = self.rules, self.rules.hooks
        scripts = rules.rolls, hooks["before turn"], hooks["before roll"], hooks["after roll"], rules.when_short
        if isinstance(ending, After):
            return ending.unit in ("rounds", "turns") and self.constant(ending.amount) is not None
        reads, writes = account_of(ending).reads, account_of(scripts).writes
        players = {node for node in walk(ending) if isinstance(node, x.Player)}
        return (
            (self.players == 1 or players <= {x.CANDIDATE})
            and all(isinstance(read, x.Counter | x.Setting) or read in _SLOW_FACTS for read in reads)
            and {*reads, Fact.WHO_IS_IN}.isdisjoint(writes)
            and not rules.ranks
        )

    def _most_between_throws(self, cost: Callable[[object], int], per_pass: int) -> int:
        """No less than play can add up to, given the cost of each sentence and phrase, and of each pass of a loop."""
        rules = self.rules

        def of_script(script: a.Script, when_short: int) -> int:
            return sum(of_action(action, when_short) for action in script)

        def of_table(table: a.RollTable, when_short: int) -> int:
            dearest = max((of_script(row.script, when_short) for _, row in table.cases(rules.outcomes)), default=0)
            return cost(rules.dice.count) + (cost(table) + dearest) * (limits.DICE if rules.dice.has_words else 1)

        def of_choices(rule: object) -> int:
            """A computer player weighs every option, and a card is looked through."""
            asked = len(account_of(rule).asks) * self.players if rules.ways or rules.boxes else 0
            return asked and asked * (sum(map(of_way, rules.ways.items())) + sum(map(cost, rules.boxes)))

        def of_way(item: tuple[Pickable, Way]) -> int:
            kind, way = item
            options = {
                "dice": 2**self.most_dice,
                "box": len(rules.boxes),
                "room": len(rules.rooms),
                "player": self.players,
            }
            if isinstance(way, Keeping):
                return of_script(way.script, 0)
            return cost(way) * min(options.get(kind, 1 if way.end == "nearest" else limits.OPTIONS), limits.OPTIONS)

        def of_action(action: a.Action, when_short: int) -> int:
            match action:
                case a.Sentence(deed=deed):
                    may_fall_short = any(flow.owed for flow in own_account(deed).flows)
                    return cost(action) + of_choices(action) + (when_short if may_fall_short else 0)
                case a.If(branches):
                    return sum(cost(branch.condition) + of_script(branch.script, when_short) for branch in branches)
                case a.ForEach(group, script):
                    times = len(rules.rooms) if isinstance(group, x.Rooms) else self.players
                    return cost(group) + of_choices(group) + times * (per_pass + of_script(script, when_short))
                case a.Repeat(amount, script):
                    times = limits.NUMBER if (fixed := self.constant(amount)) is None else max(fixed, 0)
                    return cost(amount) + times * (per_pass + of_script(script, when_short))
                case a.RepeatUntil(condition, script):
                    return limits.NUMBER * (per_pass + cost(condition) + of_script(script, when_short))
                case a.SecondRoll(table) | a.FallBack(table):
                    return of_table(table, when_short)
                case a.Part(script):
                    return of_script(script, when_short)
                case a.AsUsual():
                    return 0
                case _:
                    assert_never(action)

        short = self.players * of_script(rules.when_short, 0)
        hooks = {hook: of_script(script, short) for hook, script in rules.hooks.items()}
        once = of_table(rules.rolls, short) + sum(hooks.pop(hook) for hook in ("setup", "after roll", "at end"))
        turn = sum(hooks.values()) + sum(map(cost, (rules.dice.count, *rules.ends, *rules.ends, *rules.ranks)))
        return once + turn * (self.most_idle_turns + 2)


def _may_stop(script: a.Script) -> bool:
    """Whether the script could end the turn or put its player out."""
    account = account_of(script)
    return not {Fact.TURN_OVER, Fact.WHO_IS_IN}.isdisjoint(account.writes) or any(flow.owed for flow in account.flows)

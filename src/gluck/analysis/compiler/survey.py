"""What a ruleset can and cannot do, so that the code leaves out all that it never needs."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model import limits
from gluck.model.ruleset import After, Ruleset
from gluck.model.table import Table
from gluck.model.tree import children, walk

T = TypeVar("T")


class Survey:
    def __init__(self, rules: Ruleset, table: Table) -> None:
        self.rules, self.table, self.players = rules, table, len(table.names)
        self._nodes = list(rules.nodes())
        self._controls = set(self.every(a.Control))
        units = {ending.unit for ending in self.every(After)}
        transfers = self.every(a.Transfer)

        self.reverses = a.Control.REVERSE in self._controls
        self.puts_out = a.Control.LEAVE in self._controls
        self.rolls_again = a.Control.ROLL_AGAIN in self._controls
        self.misses_turns = bool(self.every(a.MissTurns))
        self.reads_rolls = bool(units & {"rolls", "minutes"})
        self.reads_turns = "turns" in units
        self.reads_round = "rounds" in units or bool(self.every(x.Round))
        self.has_rounds = self.reads_round or bool(rules.hooks["after round"])
        self.may_idle = self.misses_turns or bool(rules.dice.count) or self._may_stop(rules.hooks["before turn"])
        self.counts_passes = self._passes_between_throws() > limits.LOOP_PASSES

        self.uses_bank = bool(self.every(x.Bank))
        gifts = sum(isinstance(transfer.source, x.Bank) for transfer in transfers)
        opening = self._opening_gifts()
        coins = self.players * table.coins + sum(opening)
        self.all_coins = coins if gifts == len(opening) and coins <= limits.NUMBER else None
        """How many coins there can be in play, unless the bank may give without end."""

        mentions = Counter(self.every(x.Pot)) + Counter(self.every(x.Bank))
        mentions -= Counter(transfer.target for transfer in transfers if isinstance(transfer.target, x.Pot | x.Bank))
        reads_every_pile = any(status.that == "has all the coins" for status in self.every(x.Status))
        self.read_pots = {pot for pot in rules.pots if reads_every_pile or mentions[x.Pot(pot)]}
        self.reads_bank = x.Coins(x.Bank()) in self.every(x.Coins)
        self.read_counters = self._read_counters()

    def every(self, kind: type[T]) -> list[T]:
        return [node for node in self._nodes if isinstance(node, kind)]

    def constant(self, amount: object) -> int | None:
        if isinstance(amount, x.Setting):
            return self.table.settings[amount.name]
        return amount.value if isinstance(amount, x.Number) else None

    def _may_stop(self, script: a.Script) -> bool:
        """Whether the script could end the turn or put its player out."""
        return any(
            node in (a.Control.END_TURN, a.Control.LEAVE) or (isinstance(node, a.Transfer) and node.owed)
            for node in walk(script)
        )

    def _opening_gifts(self) -> list[int]:
        """The most that the bank can give in each sentence of `setup` that runs once, for a fixed amount."""
        parts = (part.script for part in self.rules.hooks["setup"] if isinstance(part, a.Part))
        deeds = (action.deed for script in parts for action in script if isinstance(action, a.Sentence))
        gifts = (deed for deed in deeds if isinstance(deed, a.Transfer) and isinstance(deed.source, x.Bank))
        amounts = (self.constant(gift.coins) for gift in gifts)
        receivers = self.players * max(self.players, len(self.rules.rooms))
        return [max(amount, 0) * receivers for amount in amounts if amount is not None]

    def _read_counters(self) -> set[str]:
        """Every counter but those that are only ever added to, which can make no difference to the game."""
        counters: list[x.Counter | x.PlayerCounter] = [*self.every(x.Counter), *self.every(x.PlayerCounter)]
        mentions = Counter(counter.name for counter in counters)
        for setting in self.every(a.SetCounter):
            value = setting.value
            adds = isinstance(value, x.Arithmetic) and value.operator in ("+", "-") and value.left == setting.counter
            mentions[setting.counter.name] -= 2 if adds else 1
        return {*+mentions, self.rules.winner.counter or ""}

    def _passes_between_throws(self) -> int:
        rules = self.rules
        when_short = self.players * self._passes(rules.when_short, 0)
        turn = self._passes((rules.rolls, *rules.hooks.values()), when_short)
        return turn * (limits.IDLE_TURNS + 2 if self.may_idle else 2)

    def _passes(self, node: object, when_short: int) -> int:
        """No fewer than the loop passes that this can make."""
        inner: Iterable[object] = children(node)
        match node:
            case a.Sentence(deed=deed):
                return when_short if isinstance(deed, a.Transfer) and deed.owed else 0
            case a.ForEach(group, script):
                times = len(self.rules.rooms) if isinstance(group, x.Rooms) else self.players
                return times * (1 + self._passes(script, when_short))
            case a.Repeat(amount, script):
                fixed = self.constant(amount)
                return (limits.NUMBER if fixed is None else max(fixed, 0)) * (1 + self._passes(script, when_short))
            case a.Branch(script=script):
                inner = script
        passes = 0
        for child in inner:
            passes += self._passes(child, when_short)
        return passes * limits.DICE if isinstance(node, a.RollTable) and self.rules.dice.has_words else passes

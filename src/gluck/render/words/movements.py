"""Tells how coins moved. One sentence can serve for several events."""

from collections.abc import Sequence

from gluck.engine import events as e
from gluck.engine.state import Pile, Stake, purse
from gluck.model.messages import msg, msg_in, plural
from gluck.model.text import listed
from gluck.model.values import Values
from gluck.render.words import names


class Movements:
    def __init__(self, players: Sequence[str]) -> None:
        self.players = players

    def moved(self, batch: Sequence[e.Moved], is_taking: bool) -> str:
        """Between two players, a taking is told from the side of the one who gets the coins."""
        last, total = batch[-1], sum(move.coins for move in batch)
        sources = list(dict.fromkeys(move.source for move in batch))
        targets = list(dict.fromkeys(move.target for move in batch))
        payer, payee, source, to = self.piles(sources), self.piles(targets), self.out_of(sources), self.into(targets)
        coins = _figure(total)
        if len(batch) > 1:
            is_even = len({move.coins for move in batch}) == 1
            coins = msg("{coins} each", coins=_figure(last.coins)) if is_even else msg("{coins} in all", coins=coins)
        left, has = last.source_holds, last.target_holds
        if last.target.kind == "bet":
            return msg("{who} bets {coins} on {rooms}, and has {left}", who=payer, coins=coins, rooms=payee, left=left)
        if len(sources) == 1 and last.source.kind == "player" and not (is_taking and len(targets) == 1):
            laid = msg_in("room", "{who} pays {coins} {to}, and has {left}", who=payer, coins=coins, to=to, left=left)
            paid = msg("{who} pays {coins} {to}, and has {left}", who=payer, coins=coins, to=to, left=left)
            return laid if last.target.kind == "room" else paid
        if len(targets) == 1 and last.target.kind == "player":
            coins = _figure(total)
            return msg("{who} takes {coins} {source}, and has {has}", who=payee, coins=coins, source=source, has=has)
        if (last.source.kind, last.target.kind) == ("player", "room"):
            return msg_in("room", "{players} pay {coins} {to}", players=payer, coins=coins, to=to)
        if last.source.kind == "player":
            return msg("{players} pay {coins} {to}", players=payer, coins=coins, to=to)
        if last.target.kind == "player":
            return msg("{players} take {coins} {source}", players=payee, coins=coins, source=source)
        return plural("{n} coin goes {source} {to}", "{n} coins go {source} {to}", total, source=source, to=to)

    def settled(self, bet: e.Settled, moves: Sequence[e.Moved]) -> str:
        """The first move is of the stake, and any other is of the winnings."""
        who, room, stake, last = self.players[bet.seat - 1], names.room(bet.room), _figure(bet.stake), moves[-1]
        if bet.verdict == "lost" and last.target != purse(bet.seat):
            to = self.into([last.target])
            return msg("{who} loses the {stake} on {room} {to}", who=who, stake=stake, room=room, to=to)
        if len(moves) == 1:
            has = last.target_holds
            return msg("{who} gets back the {stake} on {room}, and has {has}", who=who, stake=stake, room=room, has=has)
        return msg(
            "{who} wins {coins} {source} on {room}, and has {has}",
            who=who, coins=_figure(last.coins), source=self.out_of([last.source]), room=room, has=last.target_holds,
        )  # fmt: skip

    def swapped(self, swap: e.Swapped, moves: Sequence[e.Moved]) -> str:
        who, other = self.players[swap.seat - 1], self.players[swap.other - 1]
        if not moves:
            return msg("{who} swaps purses with {other}", who=who, other=other)
        has = moves[0].source_holds if moves[0].source == purse(swap.seat) else moves[0].target_holds
        return msg("{who} swaps purses with {other}, and has {has}", who=who, other=other, has=has)

    def corrected(self, count: e.Corrected) -> str:
        """By the difference, since the count that was typed may have included a stake of the next turn."""
        place, more = self.piles([count.pile]), count.coins - count.before
        if more < 0:
            return msg("The count for {place} is put right: {n} fewer", place=place, n=-more)
        added = msg("The count for {place} is put right: {n} more", place=place, n=more)
        return added if more else msg("The count for {place} is right", place=place)

    def piles(self, piles: Sequence[Pile]) -> str:
        """Piles of one kind. A bet goes by its room."""
        first = piles[0]
        if first.kind == "player":
            return listed(self.players[pile.number - 1] for pile in piles)
        if first.kind in ("room", "bet"):
            return names.rooms(Values.of(pile.key.room if isinstance(pile.key, Stake) else pile.key for pile in piles))
        return names.pot(str(first.key)) if first.kind == "pot" else names.bank()

    def out_of(self, piles: Sequence[Pile]) -> str:
        place = self.piles(piles)
        return (
            msg_in("pot", "from {place}", place=place) if piles[0].kind == "pot" else msg("from {place}", place=place)
        )

    def into(self, piles: Sequence[Pile]) -> str:
        place = self.piles(piles)
        if piles[0].kind == "room":
            return msg_in("room", "to {place}", place=place)
        return msg_in("pot", "to {place}", place=place) if piles[0].kind == "pot" else msg("to {place}", place=place)


def moves_with(move: e.Event, batch: list[e.Event]) -> bool:
    """Whether it is a movement that belongs in the sentence of the events just before it."""
    if not isinstance(move, e.Moved):
        return False
    match batch:
        case [e.Settled()]:
            return True
        case [e.Settled(seat, verdict="won", rule=rule), _]:
            return (move.rule, move.target) == (rule, purse(seat))
        case [e.Swapped(rule=rule)]:
            return move.rule == rule
        case [e.Moved(source, target, rule=rule), *_] if isinstance(last := batch[-1], e.Moved):
            # What one sentence moved, from one pile or to one.
            alike = (move.rule, move.source.kind, move.target.kind) == (rule, source.kind, target.kind)
            from_one, to_one = move.source == last.source == source, move.target == last.target == target
            return alike and (from_one or to_one) and (move.source, move.target) != (source, target)
    return False


def _figure(coins: int) -> str:
    """English leaves the word for coins out here."""
    return plural("{n}", "{n}", coins)

"""Code for deeds that move coins: paying, sharing, swapping and betting."""

from collections.abc import Callable, Iterable, Iterator

from gluck.analysis.compiler.choices import Choices
from gluck.analysis.compiler.piles import Piles
from gluck.analysis.compiler.scope import Scope
from gluck.analysis.llvm.cells import Cells
from gluck.analysis.llvm.numbers import Bool, Int
from gluck.analysis.llvm.storage import Variable
from gluck.engine.state import NOBODY
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model import limits

# Writes a loop over what is due: each pass has the key of the pile that pays, the seat that is paid, and the coins.
Claims = Callable[[], Iterator[tuple[Int, Int, Int]]]


class Coins(Choices):
    def live(self, piles: Piles) -> Piles:
        return piles.where(self.position.still_in.get().has) if piles.cells is self.position.purses else piles

    def asked(self, coins: x.Amount | a.Portion, scope: Scope) -> Iterable[Int | a.Portion]:
        return [coins] if isinstance(coins, str) else self.amount(coins, scope)

    def transfer(self, transfer: a.Transfer, scope: Scope) -> Bool:
        """Says whether the subject paid less than was asked."""
        short = self.b.flag(self.b.false)
        for asked in self.asked(transfer.coins, scope):
            sources = self.live(self.places(transfer.source, scope))
            targets = self.live(self.places(transfer.target, scope))
            if transfer.coins == "all" and targets.is_lone and targets.cells is not sources.cells:
                self.sweep(sources, targets, scope)
                return self.b.false
            for source in sources:
                coins = _portion(asked, scope.as_it_stood(sources.cells), source)
                for target in targets:
                    paid = self.move_coins(sources.cells, source, targets.cells, target, coins, scope)
                    short.set(short.get() | (paid < coins))
        return short.get()

    def sweep(self, sources: Piles, targets: Piles, scope: Scope) -> None:
        """It needs one addition to the target, not one for each source."""
        for target in targets:
            self.change(targets.cells, target, self.coins(sources), scope)
            for source in sources.in_any_order():
                sources.cells.set(0, source)

    def transfer_at_once(self, transfer: a.Transfer, doers: Piles, scope: Scope) -> Variable:
        position, source = self.position, transfer.source
        row = position.rooms if isinstance(source, x.OneRoom | x.Rooms) else position.purses
        row = position.pots[source.name] if isinstance(source, x.Pot) else row

        def claims() -> Iterator[tuple[Int, Int, Int]]:
            for doer in (scope._replace(subject=seat) for seat in doers.in_any_order()):
                for asked in self.asked(transfer.coins, doer):
                    sources, targets = (self.live(self.piles(end, doer)) for end in (source, transfer.target))
                    for key in sources.in_any_order():
                        yield from ((key, seat, _portion(asked, row, key)) for seat in targets.in_any_order())

        return self.pay_rationed(row, claims, scope)

    def pay_rationed(self, row: Cells, claims: Claims, scope: Scope) -> Variable:
        """Gives the seats that had too few coins. No pile changes until all is reckoned."""
        b, purses, everyone = self.b, self.position.purses, self.position.still_in.high

        def real() -> Iterator[tuple[Int, Int, Int]]:
            for key, seat, coins in claims():
                with b.when((coins > 0) & (key != seat if row is purses else b.true)):
                    yield key, seat, coins.larger(0)

        due, left = self.blank_row(row.keys, 0, limits.NUMBER), self.row_of(row, row.get)
        unpaid, gains = self.blank_row(row.keys, 0, everyone), self.blank_row(purses.keys, 0, len(row.keys) * row.high)
        for key, _, coins in real():
            due.set(self.within_limit(due.get(key) + coins, scope), key)
        for key, seat, coins in real():
            share = b.variable(0, coins.high, coins)
            with b.when(due.get(key) > row.get(key)):
                share.set(_in_proportion(coins, row.get(key), due.get(key)))
                unpaid.set(unpaid.get(key) | seat.bit(), key)
            left.add(-share.get(), key)
            gains.add(share.get(), seat)
        short = b.variable(0, everyone)
        for payer in self.seats(x.Players(), scope).where(lambda seat: unpaid.get(seat) != 0) if row is purses else ():
            short.add(payer.bit())
            for _ in b.count(0, left.get(payer).smaller(unpaid.get(payer).size())):
                seat = self.draw_lot(unpaid.get(payer), scope).larger(1)
                unpaid.set(unpaid.get(payer).without(seat.bit()), payer)
                left.add(-1, payer)
                gains.add(1, seat)
        for key in b.each(row.keys):
            row.set(left.get(key), key)
        for seat in b.each(purses.keys):
            self.change(purses, seat, gains.get(seat), scope)
        return short

    def share(self, share: a.Share, scope: Scope) -> None:
        sources, targets = self.live(self.places(share.source, scope)), self.piles(share.among, scope)
        each = self.within_limit(self.coins(sources), scope) // targets.count()
        for target in targets:
            wanted = self.b.variable(0, each.high, each)
            for source in sources:
                wanted.add(-self.move_coins(sources.cells, source, targets.cells, target, wanted.get(), scope))

    def swap(self, swap: a.SwapPurses, scope: Scope) -> None:
        purses, own = self.position.purses, scope.subject
        for other in self.live(self.places(swap.other, scope)):
            with self.b.when(self.is_in(own)):
                mine, theirs = purses.get(own), purses.get(other)
                purses.set(theirs, own)
                purses.set(mine, other)

    def bet(self, bet: a.Bet, scope: Scope) -> None:
        position, own = self.position, scope.subject
        with self.b.when(self.is_in(own) & (position.purses.get(own) > 0)):
            for asked in self.asked(bet.coins, scope):
                coins = _portion(asked, position.purses, own)
                for room in self.places(bet.on, scope):
                    self.move_coins(position.purses, own, position.bets, position.stake(room, own), coins, scope)

    def settle(self, settle: a.Settle, scope: Scope) -> Piles:
        """Gives the opponent, if that is a player who could not pay in full."""
        b, purses, bets, verdict = self.b, self.position.purses, self.position.bets, settle.verdict
        odds = None
        if isinstance(verdict, a.Wins):
            odds = self.number(verdict.coins, scope), self.number(verdict.to, scope)
        rooms, owners = self.places(settle.bets.on, scope), self.owners(settle.bets.owner, scope)
        opponent, debtor = self.live(self.piles(settle.against, scope)), b.variable(0, self.survey.players)
        # The order matters only where the opponent can run out.
        in_order = odds is not None and opponent.cells is not self.position.bank

        def stakes() -> Iterator[tuple[Int, Int, Int]]:
            for room in rooms:
                for seat in owners if in_order else owners.in_any_order():
                    staked = bets.get(stake := self.position.stake(room, seat))
                    with b.when(staked > 0):
                        yield stake, seat, staked

        def claims(seat: Int, staked: Int) -> Iterator[tuple[Int, Int, Int]]:
            if odds:
                yield from ((payer, seat, self.winnings(staked, *odds, scope)) for payer in opponent)

        def all_claims() -> Iterator[tuple[Int, Int, Int]]:
            return (claim for _, seat, staked in stakes() for claim in claims(seat, staked))

        if scope.rations:
            debtors = self.pay_rationed(opponent.cells, all_claims, scope).get()
            debtor.set((debtors != 0).choose(debtors.lowest(), NOBODY))
        for stake, seat, staked in stakes():
            for taker in opponent if verdict == "lose" else ():
                self.move_coins(bets, stake, opponent.cells, taker, staked, scope)
            self.move_coins(bets, stake, purses, seat, staked, scope)
            for payer, _, won in () if scope.rations else claims(seat, staked):
                short = self.move_coins(opponent.cells, payer, purses, seat, won, scope) < won
                debtor.set(short.choose(payer if opponent.cells is purses else NOBODY, debtor.get()))
        return self.purse(debtor.get())

    def winnings(self, staked: Int, coins: Int, to: Int, scope: Scope) -> Int:
        return self.calculate("/ rounded down", self.calculate("*", staked, coins, scope), to, scope)

    def return_bets(self, owner: x.Player | None, scope: Scope) -> None:
        if self.survey.has_bets:
            self.settle(a.Settle(x.Bets(x.Rooms(), owner), "are returned"), scope)

    def move_coins(self, sources: Cells, source: Int, targets: Cells, target: Int, wanted: Int, scope: Scope) -> Int:
        """Says how many of the coins count as paid."""
        same = source == target if sources is targets else self.b.false
        there = wanted if sources is self.position.bank else wanted.smaller(sources.get(source))
        coins = same.choose(0, there.larger(0))
        self.change(sources, source, -coins, scope)
        self.change(targets, target, coins, scope)
        return same.choose(wanted, coins)

    def change(self, piles: Cells, key: Int, coins: Int, scope: Scope) -> None:
        after = piles.get(key) + coins
        may_overflow = self.survey.all_coins is None
        piles.set(self.within_limit(after, scope) if may_overflow else after, key)


def _in_proportion(coins: Int, held: Int, due: Int) -> Int:
    """Division goes by way of a double, so that of so large a product may be out by one at first."""
    share = (coins * held // due).within(0, limits.NUMBER)
    return share + (coins * held - share * due) // due


def _portion(asked: Int | a.Portion, piles: Cells, key: Int) -> Int:
    if isinstance(asked, Int):
        return asked
    return piles.get(key) if asked == "all" else (piles.get(key) + (1 if asked == "half rounded up" else 0)) // 2

"""Deeds that move coins: paying, sharing, swapping and betting."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from gluck.engine import events as e
from gluck.engine.choices import Choices, Steps
from gluck.engine.scope import Scope, within_limit
from gluck.engine.state import BANK, Pile, Stake, purse
from gluck.model import actions as a
from gluck.model import expressions as x


class Claim(NamedTuple):
    source: Pile
    target: Pile
    coins: int


class Coins(Choices):
    """Where a deed can leave someone short, it gives their seat."""

    def transfer(self, transfer: a.Transfer, scope: Scope) -> Steps[list[int]]:
        state = self.state
        asked = transfer.coins if isinstance(transfer.coins, str) else (yield from self.amount(transfer.coins, scope))
        if asked is None:
            return []
        sources = yield from self.places(transfer.source, scope)
        targets = yield from self.places(transfer.target, scope)
        short = False
        for source in filter(state.is_live, sources):
            coins = _portion(asked, self.coins_in(source, scope))
            for target in filter(state.is_live, targets):
                short |= self.move_coins(source, target, coins, scope) < coins
        return [scope.subject] if short and transfer.owed else []

    def transfer_at_once(self, transfer: a.Transfer, doers: list[int], scope: Scope) -> Steps[list[int]]:
        claims = [claim for seat in doers for claim in self.claims(transfer, scope._replace(subject=seat))]
        short = []
        for claim, share in zip(claims, (yield from self.rationed(claims, scope)), strict=True):
            if self.move_coins(claim.source, claim.target, share, scope) < claim.coins and transfer.owed:
                short.append(claim.source.number)
        return short

    def claims(self, transfer: a.Transfer, scope: Scope) -> Iterator[Claim]:
        state = self.state
        asked = transfer.coins if isinstance(transfer.coins, str) else self.number(transfer.coins, scope)
        sources, targets = self.piles(transfer.source, scope), self.piles(transfer.target, scope)
        for source in filter(state.is_live, sources):
            for target in filter(state.is_live, targets):
                yield Claim(source, target, _portion(asked, state.piles[source]))

    def rationed(self, claims: list[Claim], scope: Scope) -> Steps[list[int]]:
        """What each gets. A pile with too few coins pays in proportion, and the odd coins of a purse go by lot."""
        piles, shares = self.state.piles, [claim.coins for claim in claims]
        real = {place: claim for place, claim in enumerate(claims) if claim.coins > 0 and claim.source != claim.target}
        due, paid, unpaid = Counter[Pile](), Counter[Pile](), dict[tuple[Pile, Pile], int]()
        for source, _, coins in real.values():
            due[source] = within_limit(due[source] + coins, scope)
        for place, (source, target, coins) in real.items():
            if due[source] > piles[source]:
                shares[place] = coins * piles[source] // due[source]
                paid[source] += shares[place]
                unpaid[source, target] = place
        seats = self.seats(x.Players(), scope)
        for payer in filter(paid.__contains__, map(purse, seats)):
            hopeful = [seat for seat in seats if (payer, purse(seat)) in unpaid]
            for _ in range(min(piles[payer] - paid[payer], len(hopeful))):
                hopeful.remove(seat := (yield from self.draw_lot(hopeful, scope)))
                shares[unpaid[payer, purse(seat)]] += 1
        return shares

    def share(self, share: a.Share, scope: Scope) -> Steps[None]:
        sources = list(filter(self.state.is_live, (yield from self.places(share.source, scope))))
        targets = self.piles(share.among, scope)
        total = within_limit(sum(self.state.piles[source] for source in sources), scope)
        for target in targets:
            wanted = total // len(targets)
            for source in sources:
                wanted -= self.move_coins(source, target, wanted, scope)

    def swap(self, swap: a.SwapPurses, scope: Scope) -> Steps[None]:
        state, own = self.state, purse(scope.subject)
        for other in (yield from self.places(swap.other, scope)):
            if state.is_live(own) and state.is_live(other) and own != other:
                self.tell(e.Swapped(scope.subject, other.number, scope.rule))
                poorer, richer = sorted((own, other), key=state.piles.__getitem__)
                self.move_coins(richer, poorer, state.piles[richer] - state.piles[poorer], scope)

    def bet(self, bet: a.Bet, scope: Scope) -> Steps[None]:
        state, own = self.state, purse(scope.subject)
        if not (state.is_live(own) and state.piles[own]):
            return
        asked = bet.coins if isinstance(bet.coins, str) else (yield from self.amount(bet.coins, scope))
        if asked is None:
            return
        coins = _portion(asked, state.piles[own])
        for room in (yield from self.places(bet.on, scope)):
            self.move_coins(own, Pile("bet", Stake(room.number, scope.subject)), coins, scope)

    def settle(self, settle: a.Settle, scope: Scope) -> Steps[list[int]]:
        verdict, odds = settle.verdict, None
        if isinstance(verdict, a.Wins):
            odds = self.number(verdict.coins, scope), self.number(verdict.to, scope)
        stakes = self.stakes((yield from self.places(settle.bets.on, scope)), settle.bets.owner, scope)
        opponent = next(filter(self.state.is_live, self.piles(settle.against, scope)), None)
        if opponent is None or verdict == "are returned":
            self.return_stakes(stakes, scope)
        elif odds is None:
            for stake in stakes:
                self.close_bet(stake, "lost", opponent, scope)
        else:
            return (yield from self.pay_winners(stakes, opponent, odds, scope))
        return []

    def pay_winners(self, stakes: list[Stake], opponent: Pile, odds: tuple[int, int], scope: Scope) -> Steps[list[int]]:
        bets, short = self.state.bets, False
        claims = [Claim(opponent, purse(stake.seat), self.winnings(bets[stake], *odds, scope)) for stake in stakes]
        shares = (yield from self.rationed(claims, scope)) if scope.rations else [claim.coins for claim in claims]
        for stake, claim, share in zip(stakes, claims, shares, strict=True):
            self.close_bet(stake, "won", claim.target, scope)
            short |= self.move_coins(opponent, claim.target, share, scope) < claim.coins
        return [opponent.number] if short and opponent.kind == "player" else []

    def winnings(self, staked: int, coins: int, to: int, scope: Scope) -> int:
        return self.calculate("/ rounded down", self.calculate("*", staked, coins, scope), to, scope)

    def return_bets(self, owner: x.Player | None, scope: Scope) -> None:
        if self.state.bets:
            self.return_stakes(self.stakes(self.piles(x.Rooms(), scope), owner, scope), scope)

    def return_stakes(self, stakes: list[Stake], scope: Scope) -> None:
        for stake in stakes:
            self.close_bet(stake, "returned", purse(stake.seat), scope)

    def close_bet(self, stake: Stake, verdict: Literal["won", "lost", "returned"], target: Pile, scope: Scope) -> None:
        pile = Pile("bet", stake)
        self.tell(e.Settled(stake.seat, stake.room, self.state.piles[pile], verdict, scope.rule))
        self.move_coins(pile, target, self.state.piles[pile], scope)
        del self.state.piles[pile]

    def correct(self, pile: Pile, difference: int, scope: Scope) -> None:
        before = self.state.piles[pile]
        self.tell(e.Corrected(pile, before, max(0, before + difference)))
        source, target = (BANK, pile) if difference > 0 else (pile, BANK)
        self.move_coins(source, target, abs(difference), scope)

    def move_coins(self, source: Pile, target: Pile, wanted: int, scope: Scope) -> int:
        """The only thing that changes a pile. Says how many of the coins count as paid."""
        piles = self.state.piles
        if source == target:
            return wanted
        coins = max(0, wanted if source == BANK else min(wanted, piles[source]))
        if coins:
            piles[source] = within_limit(piles[source] - coins, scope)
            piles[target] = within_limit(piles.get(target, 0) + coins, scope)
            self.tell(e.Moved(source, target, coins, piles[source], piles[target], scope.rule))
        return coins


def _portion(asked: int | a.Portion, coins: int) -> int:
    if isinstance(asked, int):
        return asked
    return {"all": coins, "half rounded down": coins // 2, "half rounded up": (coins + 1) // 2}[asked]

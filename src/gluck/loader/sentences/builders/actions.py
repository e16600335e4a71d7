"""Builds actions from the parse tree, and refuses the sentences that could mean two things."""

from dataclasses import replace
from functools import partial
from typing import Any, Literal, cast

from gluck.loader.sentences.builders.hands import HandBuilder
from gluck.loader.sentences.builders.phrases import ZERO, Rounding, They, Unit, score_of
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model import limits
from gluck.model.ruleset import After, Ranking, When
from gluck.model.scoring import Aiming
from gluck.model.tree import Frozen, changed, rebuilt, walk


class Doer(x.Role):
    """Whose counter `score 5` means. With no other subject it is yours, as in `add 5 to your points`."""


DOER = Doer("subject")


class Else(Frozen):
    """Branches that go on from the `if` before them."""

    branches: tuple[a.Branch, ...]


class Half(Frozen):
    """Half of a purse, or else of the pile that pays. Its rounding may not come until the end of the sentence."""

    of: x.Amount | None
    rounding: Rounding | None


class Whole(Frozen):
    """`all your coins`."""

    of: x.Amount


Period = Literal["rounds", "turns", "rolls", "minutes"]
Steps = a.Action | a.Script
Portion = x.Amount | Half | Whole | Literal["all"]


class Builder(HandBuilder):
    """A heading gives its block with an empty script, for the caller to fill."""

    # Sentences and headings

    last_round = "round"
    last_turns = "turns"

    def statement(self, subject: x.Player | x.Players | x.Winners | None, deed: a.Deed) -> a.Sentence:
        deed = _settled(Doer, x.YOU, deed) if subject in (None, x.YOU) else deed
        if subject is None:
            self.orders.append(order := a.Sentence(x.YOU, deed, self.here))
            return order
        sentence: a.Sentence = self.in_turn(subject, deed)
        match sentence.subject, sentence.deed:
            case x.Players() | x.Winners() as takers, a.Transfer("all", source, x.SUBJECT) if _is_shared(source):
                # Otherwise the first of them would have it all.
                return a.Sentence(x.YOU, a.Share(source, takers), sentence.span)
        return replace(sentence, in_turn=False)

    def in_turn(self, subject: x.Player | x.Players | x.Winners, deed: a.Deed) -> a.Sentence:
        if isinstance(deed, a.Become) and isinstance(subject, x.Group):
            hint = 'name one player, such as "the player with the most coins"'
            raise self.refuse("one player at a time can hold a title", hint, "ambiguous")
        if isinstance(subject, x.Players) and isinstance(deed, a.Transfer) and any(deed is gift for gift in self.gifts):
            hint = 'put "everyone else pays 1 to you" under a heading such as "for the poorest player:"'
            if subject.other_than == x.SUBJECT:
                raise self.refuse("the others could be all but you, or all but the one who is paid", hint, "ambiguous")
        deed = _settled(Doer, x.SUBJECT, _settled(They, x.SUBJECT, deed))
        return a.Sentence(subject, deed, self.here, isinstance(subject, x.Group) or _pays_several(deed))

    def one_by_one(self, sentence: a.Sentence | a.AsUsual) -> a.Sentence:
        if isinstance(sentence, a.Sentence) and (isinstance(sentence.subject, x.Group) or _pays_several(sentence.deed)):
            return replace(sentence, in_turn=True, span=self.here)
        raise self.refuse('"in turn" is said of several players', 'write "everyone in turn pays ..."')

    def only_play(self, players: x.Player | x.Players | x.Winners) -> a.Sentence:
        return a.Sentence(players, a.Control.ONLY_PLAY, self.here)

    def settle(self, bets: x.Bets, verdict: a.Wins | Literal["lose", "are returned"]) -> a.Sentence:
        return a.Sentence(x.YOU, a.Settle(bets, verdict), self.here)

    def vacate(self, title: str) -> a.Sentence:
        return a.Sentence(x.YOU, a.Vacate(title), self.here)

    def pay_out(self, payer: x.Place, portion: Portion, target: x.Place, rounding: Rounding | None) -> a.Sentence:
        return a.Sentence(x.YOU, self.move(portion, payer, target, rounding), self.here)

    def pay_out_to(self, payer: x.Place, target: x.Place, amount: x.Amount) -> a.Sentence:
        return self.pay_out(payer, amount, target, None)

    def steps(self, earlier: Steps, action: a.Action) -> a.Script:
        last = _script(earlier)[-1]
        if isinstance(last, a.Sentence) and last.subject != x.YOU and any(action is order for order in self.orders):
            message = "the last of these deeds could be yours, or that of whoever did the one before"
            raise self.refuse(message, "say who does each", "ambiguous")
        return self.passage(earlier, action)

    def passage(self, earlier: Steps, later: Steps) -> a.Script:
        return (*_script(earlier), *_script(later))

    def as_usual(self) -> a.AsUsual:
        return a.AsUsual(self.here)

    def if_clause(self, condition: x.Condition) -> a.If:
        return a.If((a.Branch(condition, (), self.here),))

    def unless_clause(self, condition: x.Condition) -> a.If:
        return self.if_clause(x.Not(condition))

    def else_clause(self) -> Else:
        return Else((a.Branch(x.ALWAYS, (), self.here),))

    def else_if(self, clause: a.If) -> Else:
        return Else((a.Branch(clause.branches[0].condition, (), self.here),))

    def conditional(self, clause: a.If, action: Steps, rest: Else | None = None) -> a.If:
        return a.If((_filled(clause, action), *(rest.branches if rest else ())))

    def qualified(self, action: a.Action, clause: a.If) -> a.If:
        return a.If((_filled(clause, action),))

    def else_part(self, clause: Else, action: Steps) -> Else:
        return Else((_filled(clause, action),))

    def else_conditional(self, conditional: a.If) -> Else:
        return Else(conditional.branches)

    def for_each(self, group: x.Group | x.Player | x.OneRoom) -> a.ForEach:
        return a.ForEach(group, (), self.here)

    # It plays the same, and only shows that the order is meant.
    for_each_in_turn = for_each

    def repeat(self, times: x.Amount) -> a.Repeat:
        return a.Repeat(times, (), self.here)

    def repeat_until(self, condition: x.Condition) -> a.RepeatUntil:
        return a.RepeatUntil(condition, (), self.here)

    def second_roll(self, dice: int | None) -> a.SecondRoll:
        if dice is not None and not 1 <= dice <= limits.DICE:
            message = f"a throw has at least 1 die and at most {limits.DICE}"
            raise self.refuse(message, "change the number", "too-large" if dice else "bad-value")
        return a.SecondRoll(a.RollTable(), self.here, dice)

    def after(self, amount: x.Amount, unit: Period, then: str | None) -> After:
        return After(amount, unit, self.here, then == "round", then == "turns")

    def when(self, condition: x.Condition, then: str | None) -> When:
        return When(condition, self.here, then == "round", then == "turns")

    def ranking(self, first: x.Ranked, fate: str | None, *then: x.Ranked) -> tuple[Ranking, str | None]:
        return Ranking(first.end, first.counter, then), fate

    def aiming(self, amount: x.Amount, end: Literal["highest", "lowest", "nearest"]) -> Aiming:
        return Aiming(_settled(They, x.CANDIDATE, amount), end, self.text.span)

    def nearest(self, amount: x.Amount) -> Aiming:
        return self.aiming(amount, "nearest")

    def favourite(self, player: x.Player) -> Aiming:
        if not isinstance(player, x.Ranked):
            hint = 'write "the richest player", or "whichever makes their points lowest"'
            raise self.refuse("a computer player picks by who has the most or the fewest", hint)
        return self.aiming(score_of(x.CANDIDATE, player), "highest" if player.end == "most" else "lowest")

    # Deeds

    miss = a.MissTurns
    set = a.SetCounter
    one = x.Number(1)
    become = a.Become
    keep_one = a.Keep
    rethrow = a.KeepChosen(DOER, ZERO, "the hand")

    def control(self, words: str) -> a.Control:
        return next(control for control in a.Control if control.value.replace(" the ", " ") == words)

    def say(self, text: str) -> a.Say:
        return a.Say(" ".join(text.split()))

    def add(self, amount: x.Amount, counter: x.Counter | x.PlayerCounter) -> a.SetCounter:
        return a.SetCounter(counter, x.Arithmetic("+", counter, amount))

    def subtract(self, amount: x.Amount, counter: x.Counter | x.PlayerCounter) -> a.SetCounter:
        return a.SetCounter(counter, x.Arithmetic("-", counter, amount))

    def score(self, amount: x.Amount, unit: Unit | None) -> a.SetCounter:
        counter = unit(DOER) if unit else x.PlayerCounter(DOER, x.SCORE)
        if not isinstance(counter, x.PlayerCounter):
            raise self.refuse("coins have to come from somewhere", 'write "take 2 from the bank"', "ambiguous")
        return self.add(amount, counter)

    def gain(self, amount: x.Amount, counter: str) -> a.SetCounter:
        if self.here.text.casefold().startswith("steal"):
            raise self.refuse("this does not say who loses them", "subtract them from that player's, too", "ambiguous")
        return self.add(amount, x.PlayerCounter(DOER, counter))

    def forfeit(self, amount: x.Amount, counter: str) -> a.SetCounter:
        return self.subtract(amount, x.PlayerCounter(DOER, counter))

    def keep_a(self, faces: x.Showing) -> a.Keep:
        return a.Keep("highest", faces)

    def keep_each(self, faces: x.Showing | None = None) -> a.Keep:
        return a.Keep("each", faces)

    def keep_chosen(self, at_least: x.Amount | None, by: x.Player) -> a.KeepChosen:
        return a.KeepChosen(by, at_least or ZERO)

    def keep_scoring(self, by: x.Player) -> a.KeepChosen:
        return a.KeepChosen(by, self.one, "scoring dice")

    def fill_box(self, by: x.Player) -> a.FillBox:
        return a.FillBox(by, x.PlayerCounter(DOER, x.SCORE))

    # Coins

    all = "all"
    all_of = Whole
    half_of = Half
    swap = a.SwapPurses
    lose = "lose"
    returned = "are returned"

    def half(self, rounding: Rounding | None) -> Half:
        return Half(None, rounding)

    def pay(self, portion: Portion, target: x.Place, rounding: Rounding | None) -> a.Transfer:
        return self.move(portion, x.SUBJECT, target, rounding, owed=True)

    def pay_to(self, target: x.Place, amount: x.Amount) -> a.Transfer:
        payment = self.pay(amount, target, None)
        self.gifts += [payment] if isinstance(target, x.Ranked | x.Holder) else []
        return payment

    def pay_up_to(self, amount: x.Amount, target: x.Place) -> a.Transfer:
        return self.move(amount, x.SUBJECT, target, None)

    def take(self, portion: Portion, source: x.Place, rounding: Rounding | None) -> a.Transfer:
        return self.move(portion, source, x.SUBJECT, rounding)

    def take_all(self, source: x.Place) -> a.Transfer:
        return self.take("all", source, None)

    def take_all_but(self, *rooms: x.Room | x.ThisRoom) -> a.Transfer:
        return self.take_all(self.board(self.room_exception(self.room_list(*rooms))))

    def take_half(self, source: x.Place, rounding: Rounding | None) -> a.Transfer:
        return self.take(Half(None, None), source, rounding)

    def move(
        self, portion: Portion, source: x.Place, target: x.Place, rounding: Rounding | None, owed: bool = False
    ) -> a.Transfer:
        coins = self._rounded(portion, rounding)
        if coins != "all" and any(isinstance(end, x.Rooms) and end.as_one for end in (source, target)):
            message = 'an amount from or to "the board" could mean that much in all, or that much for each room'
            raise self.refuse(message, 'write "each room" for that much each, or name one room', "ambiguous")
        if (coins == "all" or isinstance(portion, Whole)) and isinstance(target, x.Group):
            hint = 'name one place, give an amount for each, or write "share ... among ..."'
            raise self.refuse('"all" cannot go to several places', hint, "ambiguous")
        if isinstance(source, x.Group) and isinstance(target, x.Group):
            hint = 'make one side a single place, or put this under "for each ...:"'
            raise self.refuse("coins cannot move from several places to several places", hint, "ambiguous")
        if isinstance(coins, str):
            self._not_the_bank(source)
        return a.Transfer(coins, source, target, owed)

    def share(self, source: x.Place, among: x.Group) -> a.Share:
        self._not_the_bank(source)
        if isinstance(source, x.Group) and isinstance(source, x.Rooms) == isinstance(among, x.Rooms):
            hint = "move the coins to a pot first, and share the pot"
            raise self.refuse("a set cannot be shared among a set of its own kind", hint, "ambiguous")
        return a.Share(source, among)

    def bet(self, portion: Portion, on: x.OneRoom | x.Rooms, rounding: Rounding | None) -> a.Bet:
        return a.Bet(self.move(portion, x.SUBJECT, on, rounding).coins, on)

    def wins(self, coins: x.Amount, to: x.Amount) -> a.Wins:
        if to == ZERO:
            raise self.refuse("odds to 0 divide by zero", 'write "1 to 1" for even money', "play-error")
        return a.Wins(coins, to)

    def _rounded(self, portion: Portion, rounding: Rounding | None) -> x.Amount | a.Portion:
        if not isinstance(portion, Half):
            if rounding:
                raise self.refuse("there is nothing here to round", f'leave out "{rounding}"')
            return portion.of if isinstance(portion, Whole) else portion
        if (rounding is None) == (portion.rounding is None):
            hint = 'end the sentence with "rounded up" or "rounded down", once'
            raise self.refuse("half of an odd number of coins has to be rounded", hint, "ambiguous")
        rounding = rounding or portion.rounding
        if portion.of and rounding:
            return self.divide(portion.of, x.Number(2), rounding)
        return cast(a.Portion, f"half {rounding}")

    def _not_the_bank(self, source: x.Place) -> None:
        if isinstance(source, x.Bank):
            message = "the bank never runs out, so there is no taking all, half or a share of it"
            raise self.refuse(message, 'give an amount, as in "take 2 from the bank"', "ambiguous")

    # The whole sentence

    def finished(self, built: Any, they_are_you: bool) -> Any:
        nodes = list(walk(built))
        if sum(map(_is_pick, nodes)) != sum(_is_pick(end) for node in nodes for end in _ends(node)):
            hint = 'a pick can only be who acts, or where coins go or come from: "pay 1 to a room of your choice"'
            raise self.refuse("there can be no pick inside an amount or a condition", hint)
        if any(isinstance(node, They) for node in nodes):
            # Beside "you", or as "they", the author means someone else, and the loop does not say who.
            return self._settle_they(x.YOU if they_are_you and not self.pronouns else None, built)
        return built

    def _settle_they(self, meant: x.Player | None, node: Any) -> Any:
        if isinstance(node, x.Players):
            node = replace(node, where=_settled(They, x.CANDIDATE, node.where))
        if not isinstance(node, They):
            return rebuilt(node, partial(self._settle_they, meant))
        if meant is None:
            hint = 'begin with who does it, or write "you". Inside "for each player" that is each of them in turn, and'
            hint += ' whoever threw is "the roller"'
            raise self.refuse('it is not clear whom "they" or "their" means here', hint, "ambiguous")
        return meant


def _script(steps: Steps) -> a.Script:
    return steps if isinstance(steps, tuple) else (steps,)


def _filled(clause: a.If | Else, steps: Steps) -> a.Branch:
    (branch,) = clause.branches
    return a.Branch(branch.condition, _script(steps), branch.span)


def _settled(role: type[x.Role], player: x.Player, node: Any) -> Any:
    """With the player in place of each `They`, or of each `Doer`."""
    return changed(node, lambda part: isinstance(part, role) and player)


def _pays_several(deed: a.Deed) -> bool:
    match deed:
        case a.Transfer(target=x.Players() | x.Winners()) | a.Settle(_, a.Wins()):
            return True
    return False


def _is_shared(source: x.Place) -> bool:
    """Whether it is the same pile for each who takes from it, and nobody's purse."""
    is_the_same = x.SUBJECT not in walk(source) and not _is_pick(source)
    return is_the_same and isinstance(source, x.Pot | x.OneRoom | x.Rooms)


def _is_pick(node: object) -> bool:
    return isinstance(node, x.PickedPlayer | x.PickedRoom)


def _ends(node: object) -> tuple[object, ...]:
    """The spots where a pick may stand. Anywhere else it is refused."""
    match node:
        case a.Transfer(_, source, target):
            return source, target
        case (
            a.Sentence(end) | a.ForEach(end) | a.Share(end) | a.SwapPurses(end) | a.Bet(_, end) | a.Settle(x.Bets(end))
        ):
            return (end,)
        case _:
            return ()

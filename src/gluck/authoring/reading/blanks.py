"""Fills in each pronoun, and each role that was left unsaid, from what stands round it."""

from dataclasses import replace
from typing import Any

from gluck.authoring.reading import meanings as m
from gluck.authoring.reading.guessing import Guesses
from gluck.authoring.reading.meanings import NOWHERE, THEY, NoSenseError, Step, changed, swapped
from gluck.authoring.reading.terms import BOARD, ONE, OTHERS, USUAL
from gluck.loader.document.lexemes import phrase
from gluck.loader.layers.rolls import usual_scripts
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.arithmetic import OPERATORS, RELATIONS
from gluck.model.tree import children, contains, walk
from gluck.model.values import Values

ONESELF = (None, x.YOU, x.ROLLER)
_BETWEEN_TURNS = ("setup", "before round", "after round", "at end")
_IN_A_TURN = ("before turn", "before roll", "after turn", "when short")
_OF_ONE_S_OWN = {x.SUBJECT, x.YOU, m.OWNER, a.Control.LEAVE, a.Control.ROLL_AGAIN, a.Control.WIN, a.MissTurns(ONE)}
_NO_SUMS = x.Coins | x.Roll | x.Round | x.SeatOf | x.PlayerCounter
_PILES = x.OneRoom | x.Pot | x.Rooms
_ANOTHER = x.Ranked | x.Neighbour | x.Seat | x.Holder | x.PickedPlayer
_OTHERS = _ANOTHER | x.Players


def _named(nodes: Any, kinds: Any) -> list[Any]:
    """The latest first. What only narrows a set, as in `every empty room`, is not named."""
    found, waiting = [], [nodes]
    while waiting:
        found.append(node := waiting.pop())
        waiting += () if isinstance(node, kinds | x.Group) else children(node)
    return list(dict.fromkeys(node for node in found if isinstance(node, kinds) and not contains(node, m.Blank)))


class Blanks:
    """A pronoun can look back on what was `said` and on the line `above`. `usual` is what the layers beneath do."""

    def __init__(self, context: m.Context, passage: tuple[Any, ...], guesses: Guesses) -> None:
        self.context, self.passage, self.guesses, self.guess = context, passage, guesses, guesses.among
        self.said: tuple[Any, ...] = () if context.before else context.headings[-1:]
        self.above = context.before[-1:]
        self.pieces, self.marks, self.questions, self.meant_again = list[Any](), set[str](), list[m.Entry](), set[Any]()
        self.doer: Any = None
        self.rolls = self.totals(context.throw)
        self.usual = usual_scripts(context.beneath.rolls or a.RollTable(), self.rolls)
        if context.beneath.rolls and (context.key == "when short" or isinstance(context.throw, x.Pattern)):
            self.usual = [()]
        self.usual_moves = [node for node in walk(tuple(self.usual)) if isinstance(node, a.Transfer)]

    def totals(self, condition: Any) -> Values:
        """Those that a condition stands for, if it is about nothing else."""
        match condition:
            case x.Not(inner) if totals := self.totals(inner):
                return self.totals(x.Among(x.Roll(), self.context.rules.throws().outcomes - totals))
            case x.Among(x.Roll(), values):
                return values
            case x.Compare("=", x.Roll(), x.Number(total)):
                return Values.of([total])
            case x.Compare("=", x.Roll(), m.Named(x.Number(total), name)):
                # A title hides the room of that name, but the rule sheet still heads its roll with it.
                return Values.of([total] * (phrase(name) == phrase(self.context.rules.names.get(total, ""))))
            case x.Compare(relation, x.Roll(), x.Number(size)) if relation != "!=":
                possible = (each for each in self.context.rules.throws().outcomes if isinstance(each, int))
                return Values.of(each for each in possible if RELATIONS[relation](each, size))
        return Values()

    def action(self, step: Step) -> a.Sentence | a.AsUsual:
        subject, deed = self._with_its_doer(step)
        # Only the roller has a usual deed to do, or to be let off.
        self.guesses.doubt += 3 * (deed in (USUAL, a.Control.NOTHING) and subject not in (*ONESELF, THEY, *m.STANDINS))
        if isinstance(deed, a.AsUsual):
            return deed
        # "Everyone else" may be all but someone who has just been named.
        lately = tuple(each for each in (*self.above, *self.said) if not hasattr(each, "script"))
        named = (*_named(deed, x.Ranked | x.Holder), *_named(lately, _ANOTHER))
        if (one := next((each for each in named if each != subject), None)) and OTHERS in walk((subject, deed)):
            subject, deed = self.guess(swapped((subject, deed), {OTHERS: x.Players(one)}), (subject, deed))
        if subject not in (None, x.YOU) and THEY not in (getattr(deed, "target", None), getattr(deed, "source", None)):
            deed = swapped(deed, {THEY: x.SUBJECT})
        if deed == a.Control.SAFE and self.context.beneath.rolls:
            deed = self.guess(a.Control.NOTHING, deed)
        span = m.SPELT_OUT if m.STANDINS.keys() & walk(subject or deed) else NOWHERE
        self.doer = subject = self.filled(subject or x.YOU)
        is_from_another = (
            isinstance(deed, a.Transfer) and isinstance(deed.source, _OTHERS) and m.OWNER in walk(deed.target)
        )
        if is_from_another or (isinstance(subject, _ANOTHER) and m.OWNER in walk(deed)):
            deed = self.guess(deed, swapped(deed, {m.OWNER: x.YOU}))
        deed = self._transfer(deed) if isinstance(deed, a.Transfer) else self.filled(deed)
        if "unitless" in step.marks and isinstance(deed, a.Transfer):
            # "Give him two" may be of stars, or of the pile that was just counted. "Give him your throw" is no sum.
            piles = {each.place for each in walk(self.said) if isinstance(each, x.Coins)} - {deed.target}
            is_of_another = deed.source == x.SUBJECT and any(isinstance(each, x.Room | x.Pot) for each in piles)
            self.guesses.doubt_if(
                is_of_another or self.context.rules.player_counters or isinstance(deed.coins, _NO_SUMS)
            )
        match subject, deed:
            case x.Winners() | x.Players(), a.Transfer("all", pile, x.SUBJECT) if "in turn" not in step.marks:
                if isinstance(pile, _PILES):
                    subject, deed = x.YOU, a.Share(pile, self.guess(subject))
            case _, a.Transfer("all", pile, x.Winners() | x.Players() as among):
                deed = a.Share(pile, self.guess(among))
        return a.Sentence(subject, deed, span, "in turn" in step.marks)

    def _with_its_doer(self, step: Step) -> Any:
        subject, deed, above = step.subject, step.deed, self.above
        is_yours = subject in (None, x.YOU) and _OF_ONE_S_OWN & set(walk(deed))
        if subject is None and self.doer not in ONESELF:
            # "Everyone pays and misses a turn", but "everyone pays you, and roll again".
            return self.guess(*(self._recall(self.doer), x.YOU)[:: 1 if "s" in step.marks else -1]), deed
        if (
            subject is None
            and "s" in step.marks
            and is_yours
            and (None in above or _named((above, self.said), _OTHERS))
        ):
            return THEY, deed
        if is_yours and self.context.key in _BETWEEN_TURNS and not self._is_under(x.Player | x.Players | x.Winners):
            # Between turns, "you" may be each player, and an order may be for the bank to carry out.
            banks = [(x.YOU, replace(deed, source=x.Bank(), owed=False))] if getattr(deed, "owed", False) else []
            return self.guess(*[(x.Players(), deed), *banks][:: -1 if contains(deed, x.Rooms) else 1])
        if isinstance(subject, x.Group) and deed == a.Control.REVERSE:
            # Each would undo what the last did.
            return self.guess(x.YOU), deed
        if subject == x.Players() and "plain" in step.marks and x.YOU in walk(deed) and x.YOU not in children(deed):
            # As in "everyone hand a coin to your left neighbour".
            return subject, self.guess(swapped(deed, {x.YOU: x.SUBJECT}), deed)
        if subject == x.Players() and self.context.key in _IN_A_TURN and self.guesses.doubt:
            # As in "each player pays before their turn".
            return self.guess(x.YOU, subject), deed
        return subject, deed

    def _is_under(self, kinds: Any) -> bool:
        loops = (each for each in self.context.headings if isinstance(each, a.ForEach))
        return any(isinstance(loop.group, kinds) for loop in loops)

    def _transfer(self, deed: Any) -> Any:
        if deed.coins == m.THOSE_COINS:
            self.guesses.doubt_if(contains(self.said, a.Transfer))
            deed = replace(swapped(deed, {m.SOURCE: m.IT}), coins="all" if deed.source != x.SUBJECT else m.STAKE)
        if deed.coins == "half":
            deed = replace(deed, coins=self.guess("half rounded down", "half rounded up"))
        if deed.source == m.SOURCE:
            deed = replace(deed, source=self._source(isinstance(deed.coins, str)))
        for end in ("source", "target") if deed.coins != "all" else ():
            if isinstance(place := getattr(deed, end), x.Rooms) and place.as_one:
                deed = replace(deed, **{end: self.guess(replace(place, as_one=False))})
        filled = self.filled(deed)
        if deed.source == THEY and filled.source == self.doer:
            filled = replace(filled, source=x.SUBJECT, owed=True)
        ends = {self.doer if each == x.SUBJECT else each for each in (filled.source, filled.target)}
        if len(ends) == 1 and not isinstance(self.doer, x.Group) and self.guesses.doubt:
            raise NoSenseError
        return filled

    def _source(self, is_whole: bool) -> Any:
        piles, pots = _named((self.context.before, self.said), _PILES)[:1], map(x.Pot, self.context.rules.pots)
        if not is_whole:
            return self.guess(*piles, x.Bank(), *self._own_room(), *pots)
        emptied = [deed.source for deed in self.usual_moves if deed.coins == "all"]
        board = [BOARD] * contains(tuple(emptied), x.Rooms)
        return self.guess(*piles, *board, *emptied, *self._own_room(), *pots, BOARD)

    def _own_room(self) -> list[Any]:
        has_rooms = self.rolls and not self.rolls - Values.of(self.context.rules.rooms or ())
        return [x.ThisRoom() if len(self.rolls) > 1 else x.Room(x.Number(self.rolls.runs[0][0]))] if has_rooms else []

    def _recall(self, one: Any) -> Any:
        self.meant_again |= {one} if isinstance(one, x.Ranked | x.Players | x.PickedPlayer | x.PickedRoom) else set()
        return one

    def filled(self, node: Any) -> Any:
        self.said += (changed(node, self._meant),)
        return self.said[-1]

    def _meant(self, node: Any) -> Any:
        match node:
            case m.Named(x.Number(room)):
                # "The King" is a room, whoever has thrown it, or a title.
                self.guesses.doubt += 2 * (room in self.rolls and contains(tuple(self.usual), x.Rooms))
                return x.Room(x.Number(room))
            case x.Holder(title) if self.context.vocabulary.lookup(title, "ROOM_NAME") in self.rolls:
                return x.YOU if contains(tuple(self.usual), x.Rooms) else self.guess(node, x.YOU)
            case m.Aside("several", (group,)):
                return changed(group, self._meant)
            case x.Compare(_, unit, m.Aside("goal", size)):
                unit, size, rules = self.filled(unit), self.filled(size), self.context.rules
                starts = {**rules.counters, **rules.player_counters, "": rules.coins}
                start = 0 if contains(unit, _PILES) else starts.get(getattr(unit, "name", ""), 0)
                is_above = isinstance(size, x.Number) and start is not None and size.value > start
                return x.Compare(">=" if is_above else self.guess(">=", "<="), unit, size)
            case x.Arithmetic(sign, m.STAKE, x.Number(size)):
                return x.Number(OPERATORS[sign](getattr(self._meant(m.STAKE), "value", 1), size))
            case x.PlayerCounter(player, x.SCORE):
                named = (each.name for each in walk(self.passage) if isinstance(each, x.PlayerCounter))
                known = [*self.context.rules.player_counters, *(name for name in named if name != x.SCORE)]
                return x.PlayerCounter(self.filled(player), self.guess(*known or ["points"] * (player == x.SUBJECT)))
        return self._pronoun(node) if isinstance(node, m.Blank) else None

    def _pronoun(self, blank: m.Blank) -> Any:
        piles, earlier = _named(self.said, _PILES), (self.context.headings, self.context.before, self.said)
        payments, pots = [deed for deed in self.usual_moves if deed.owed], map(x.Pot, self.context.rules.pots)
        match blank:
            case _ if blank in m.STANDINS:
                otherwise = x.Seat(ONE) if blank == m.STARTER else x.Neighbour(x.YOU, "previous")
                return x.YOU if self.context.key in m.STANDINS[blank] else self.guess(otherwise)
            case m.THAT_ROOM if self._is_under(x.Rooms | x.OneRoom) or self.context.key == "choices":
                return x.ThisRoom()
            case m.IT | m.THAT_ROOM if len(piles) == 1 and isinstance(piles[0], x.Room | x.ThisRoom | x.Pot):
                return piles[0] if blank == m.IT or not isinstance(piles[0], x.Pot) else self.guess(*self._own_room())
            case m.IT | m.THAT_ROOM:
                visited = [x.ThisRoom()] * self._is_under(x.Rooms | x.OneRoom)
                piles = [
                    *visited,
                    *_named(earlier, _PILES),
                    *_named(self.passage, _PILES)[::-1],
                    *self._own_room(),
                    *pots,
                ]
                return self._recall(self.guess(*(changed(each, self._meant) for each in piles)))
            case m.TARGET:
                return self.guess(*piles[:1], *(deed.target for deed in payments), x.Bank(), *self._own_room(), *pots)
            case m.THAT_MANY:
                return self.guess(x.Roll())
            case m.STAKE:
                return self.guess(*(deed.coins for deed in payments), ONE)
        others = _named((self.passage, earlier), _OTHERS)
        # Beside "you", or at the other end of a payment, they are someone else.
        ends = tuple((node.source, node.target) for node in walk(self.passage) if isinstance(node, a.Transfer))
        is_other = others or x.YOU in walk(self.passage) or THEY in walk(ends) or None in self.context.before
        is_plain = not is_other and self.context.key not in _BETWEEN_TURNS
        return x.YOU if is_plain else self._recall(self.guess(*others, x.YOU))

"""Fills in each pronoun, and each role that was left unsaid, from what stands round it."""

from dataclasses import replace
from itertools import takewhile
from typing import Any

from gluck.authoring.reading import meanings as m
from gluck.authoring.reading.meanings import Guess, Step, every_way, named
from gluck.authoring.reading.terms import BOARD, ONE, OTHERS, USUAL, asked, branched
from gluck.loader.layers.rolls import usual_scripts
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.arithmetic import RELATIONS
from gluck.model.tree import contains, swapped, walk
from gluck.model.values import Values

_BETWEEN_TURNS = ("setup", "after round", "at end")
_STANDINS = {m.STARTER: ("setup",), m.LATEST: ("after round", "at end", "ends", None)}
_OF_ONE_S_OWN = {x.SUBJECT, x.YOU, m.OWNER, m.SPARED, a.Control.LEAVE, a.Control.WIN, a.MissTurns(ONE)}


def totals(condition: Any, context: m.Context) -> Values:
    """Those that a condition stands for, if it is about nothing else."""
    match condition:
        case x.Among(x.Roll(), values):
            return values
        case x.Compare(relation, x.Roll(), x.Number(size)):
            possible = (each for each in context.rules.throws().outcomes if isinstance(each, int))
            return Values.of(each for each in possible if RELATIONS[relation](each, size))
    return Values()


class Blanks:
    """Those in what was `told`. `usual` is what the layers beneath do on that occasion, in its `own` room."""

    def __init__(self, told: Any, context: m.Context) -> None:
        self.told, self.context, self.rolls = told, context, totals(context.throw, context)
        self.near = context.headings, context.before, told
        own = x.Room(x.Number(self.rolls.runs[0][0])) if len(self.rolls) == 1 and self.rolls.runs else x.ThisRoom()
        self.own = {x.ThisRoom(): own} if self.rolls and not self.rolls - Values.of(context.rules.rooms or ()) else {}
        self.usual = swapped(tuple(usual_scripts(context.beneath.rolls or a.RollTable(), self.rolls)), self.own)
        if context.beneath.rolls and (context.key == "when short" or isinstance(context.throw, x.Pattern)):
            self.usual = ((),)  # There is one, whatever it does.

    def filled(self) -> list[Guess]:
        you = {blank: x.YOU for blank, keys in _STANDINS.items() if self.context.key in keys}
        return [Guess(swapped(way, you), doubt) for way, doubt in every_way(self.told, self._meant)]

    def _meant(self, node: Any) -> Any:
        rules = self.context.rules
        match node:
            case m.Blank() if node not in _STANDINS:
                return self._pronoun(node)
            case Step(marks=marks):
                return Guess(self._action(node), "unitless" in marks and self._may_be_no_coins(node.deed))
            case a.Transfer("half") | a.Bet("half"):
                return [replace(node, coins=f"half rounded {way}") for way in ("down", "up")]
            case a.Transfer(_, x.Pot(name)) if name not in rules.pots:
                return Guess(node, 2)
            case x.Arithmetic("*", x.Number(stake), x.Number(times)):
                return x.Number(stake * times)
            case x.Room(x.Number(room)) if room in self.rolls and contains(self.usual, x.Rooms):
                # Whoever throws the King may be called so too.
                return [x.YOU, node]
            case x.Compare("reaches", unit, size):
                starts = {**rules.counters, **rules.player_counters, "": rules.coins}
                start = 0 if contains(unit, m.PILES) else starts.get(getattr(unit, "name", ""), 0)
                ways = [x.Compare(relation, unit, size) for relation in (">=", "<=")]
                is_above = isinstance(size, x.Number) and start is not None and size.value > start
                return replace(node, relation="=") if size == x.Number(0) else ways[0] if is_above else ways
            case a.Branch(x.Not(test) | test) if self.rolls and (tested := totals(test, self.context)):
                return None if tested & self.rolls or contains(self.told, a.SecondRoll) else []
            case a.ForEach():
                # Under this heading, "pay 1 to you" would have each player pay themselves.
                paid = (it for it in named(self.context.others, a.Sentence) if isinstance(it.deed, a.Transfer))
                return Guess(node, any(it.deed.goes_nowhere(it.subject) for it in paid))
        return None

    def _action(self, step: Step) -> Any:
        subject, deed, is_in_turn = step.subject, step.deed, "in turn" in step.marks and step.subject != x.YOU
        span = m.SPELT_OUT if _STANDINS.keys() & walk(step) else m.NOWHERE
        action = deed if deed == USUAL else a.Sentence(subject, deed, span, is_in_turn)
        is_yours = subject == x.YOU and _OF_ONE_S_OWN & set(walk(deed)) and not contains(self.near, a.ForEach)
        match subject, deed:
            case _, a.Control.NOTHING if isinstance(subject, m.ANOTHER | x.Players):
                # In "the poorest need not pay", the subject only says which roller is let off.
                test = subject.where or x.ALWAYS if isinstance(subject, x.Players) else x.SamePlayer(x.YOU, subject)
                return list(branched(swapped(test, {x.CANDIDATE: x.YOU}), (replace(action, subject=x.YOU),)))
            case _, a.AsUsual():
                return Guess(action, 3 * isinstance(subject, m.ANOTHER | x.Group))
            case _, x.Among(values=alike):
                return [script[0] for script in usual_scripts(self.context.rules.rolls or a.RollTable(), alike)]
            case _, a.Transfer() if deed.goes_nowhere(subject):
                return []
            case _ if is_yours and self.context.key in _BETWEEN_TURNS:
                # Between turns, "you" may be each player, and an order may be for the bank to carry out.
                banks = [replace(deed, source=x.Bank(), owed=False)] if getattr(deed, "owed", False) else []
                ways = [replace(action, subject=x.Players()), *(replace(action, deed=each) for each in banks)]
                return ways[:: -1 if contains(deed, x.Rooms) else 1]
            case _, a.Transfer("all", pile, target) if isinstance(pile, m.PILES) and not is_in_turn:
                if isinstance(among := subject if target == x.SUBJECT else target, x.Winners | x.Players):
                    return [a.Sentence(x.YOU, a.Share(pile, among), span)]
            case _ if OTHERS in walk(step) and (others := {*named(deed, x.Ranked | x.Holder)} - {subject}):
                # "Everyone else" may be all but the one whom they pay.
                return [*(swapped(action, {m.SPARED: each}) for each in others), action]
            case _, a.Transfer(owed=True) if "may" in step.marks:
                return [(asked((action,)) or [action])[0], action]
        return Guess(action, deed == a.Control.SAFE and bool(self.context.beneath.rolls))

    def _may_be_no_coins(self, deed: Any) -> bool:
        """In "give him two", those may be stars, or of the pile that was just counted."""
        is_counted = any(isinstance(each.place, m.PILES) for each in named(self.near, x.Coins))
        is_odd = self.context.rules.player_counters or (is_counted and getattr(deed, "source", 0) == x.SUBJECT)
        return isinstance(deed, a.Transfer) and bool(is_odd or not isinstance(deed.coins, x.Number | x.Setting))

    def _pronoun(self, blank: m.Blank) -> Any:
        context, nodes, piles = self.context, list(walk(self.near)), named(self.near, m.PILES)
        moves = [each for each in walk(self.usual) if isinstance(each, a.Transfer)]
        own, pots = self.own.values(), list(map(x.Pot, context.rules.pots))
        is_visiting = any(isinstance(each, a.ForEach) and isinstance(each.group, m.PILES) for each in nodes)
        visited = [x.ThisRoom()] * (is_visiting or context.key == "choices")
        # Beside "you", between turns, or after a player who was named, they are someone else.
        topics = (getattr(each, "condition", getattr(each, "subject", None)) for each in walk(self.told))
        others = named((self.near[:2], *takewhile(lambda each: each != m.THEY, topics)), m.ANOTHER | x.Players)
        is_other = others or x.YOU in walk(self.told) or None in context.before or context.key in _BETWEEN_TURNS
        if (blank == m.THAT_ROOM and visited) or (blank == m.THEY and not is_other):
            return x.YOU if blank == m.THEY else x.ThisRoom()
        emptied = [BOARD if isinstance(each.source, x.Rooms) else each.source for each in moves if each.coins == "all"]
        ways = {
            m.THEY: [*others, x.YOU],
            m.IT: [*visited, *piles, *emptied, *own, *pots, BOARD],
            m.THAT_ROOM: [*(each for each in piles if isinstance(each, x.OneRoom)), *own],
            m.SOURCE: [x.Bank(), *piles[:1], *own, *pots],
            m.TARGET: [*(each.target for each in moves if each.owed), *piles[:1], x.Bank(), *own, *pots],
            m.STAKE: [*(each.coins for each in moves if each.owed), ONE],
            m.THAT_MANY: [x.Roll()],
        }
        return list(dict.fromkeys(ways.get(blank, ())))

"""From the steps and conditions of one rule to its script, with the blocks that its words imply."""

from dataclasses import replace
from typing import Any

from gluck.authoring.reading import meanings as m
from gluck.authoring.reading.blanks import ONESELF, Blanks
from gluck.authoring.reading.meanings import NOWHERE, Aside, Entry, NoSenseError, Step, swapped
from gluck.authoring.reading.terms import LINKS
from gluck.loader.layers.rolls import usual_scripts
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.tree import contains, walk
from gluck.model.values import Values

_NOTHING = a.Sentence(x.YOU, a.Control.NOTHING, NOWHERE)
_OF_THE_DICE = x.Roll | x.Pattern | x.Die | x.OfDice | x.DiceShowing
_ENDS = (a.Control.END_GAME, a.Control.WIN)


def branched(condition: Any, script: Any, otherwise: Any = ()) -> a.If:
    return a.If((a.Branch(condition, script, NOWHERE), *[a.Branch(x.ALWAYS, otherwise, NOWHERE)] * bool(otherwise)))


def _open_tests(script: Any) -> list[Any]:
    """The conditions of the "if" that it ends with, unless that has its "else"."""
    tests = [branch.condition for branch in getattr(script[-1], "branches", ())] if script else []
    return [] if x.ALWAYS in tests else tests


class Script(Blanks):
    """After `read`, `marks` holds the words such as `also` that it met, and `questions` those that it made up."""

    def read(self, pieces: Any) -> Any:
        outer, self.pieces = self.pieces, list(pieces)
        script, self.pieces = self._block(), outer
        return script

    def _block(self, is_inner: bool = False) -> Any:
        script: list[Any] = []
        link: Any = ""
        while self.pieces and not (is_inner and script and self._closes()):
            match piece := self.pieces.pop(0):
                case "else" | "rest":
                    script[-1:] = [self._with_else(script, piece)]
                case "stop" | "end" if self._goes_on_otherwise(script):
                    script[-1] = self._with_else(script, "else")
                case "or":
                    script = [self._asked(self.guess(*[tuple(script)] * bool(script)), self._block(is_inner=True))]
                case "line":
                    self.said, self.doer = (), None
                    self.above = tuple(each for each in script[-1:] if isinstance(each, a.Sentence))
                case Aside() if script:
                    raise NoSenseError
                case Aside(kind, lines):
                    script += self.read(lines) if kind == "lines" else [piece]
                case Step():
                    self._step(piece, script)
                case a.ForEach() | a.Repeat() | a.RepeatUntil() | a.SecondRoll():
                    script.append(self._loop(piece))
                case _ if piece not in LINKS:
                    self._test(piece, script, link)
            link = piece
        if not script:
            raise NoSenseError
        # Within one line, "do nothing" adds nothing to a deed.
        is_one_line = link != "line" and not isinstance(link, Aside)
        busy = [each for each in script if each != _NOTHING or not is_one_line] or script[:1]
        self.guesses.doubt_if(len(busy) < len(script))
        return self._settled(tuple(busy))

    def _body(self) -> Any:
        """Of an "else" or a loop. In "otherwise pay 1, then go again", the last deed may stand outside it."""
        is_indented, script = contains(tuple(self.pieces[:2]), Aside), self._block(is_inner=True)
        self.guesses.doubt_if(len(script) > 1 and not is_indented)
        return script

    def _closes(self) -> Any:
        """Whether the block that a condition opened ends here."""
        link, following = self.pieces[0], [each for each in self.pieces if each not in LINKS]
        if link in ("end", "else", "rest", "line") or not following:
            return True
        if not isinstance(following[0], Step):
            return link == "stop" or self.guess(True, False)
        return link == "stop" and self.guess(*[True] * ("else" not in self.pieces), False)

    def _goes_on_otherwise(self, script: list[Any]) -> Any:
        """Whether the sentence after an "if" is for when that does not hold."""
        deed = getattr(next(iter(self.pieces), None), "deed", None)
        return deed and _open_tests(script) and self.guess(*(True, False)[:: 1 if isinstance(deed, a.AsUsual) else -1])

    def _settled(self, script: Any) -> Any:
        """Whoever is picked, or is the richest, must be the same player in each deed that speaks of them."""
        for one in self.meant_again & set(walk(script)):
            places = [at for at, action in enumerate(script) for node in walk(action) if node == one]
            if len(places) > 1 and self.guess(True, False):
                swaps = {one: x.ThisRoom()} if isinstance(one, x.PickedRoom) else {one: x.YOU, x.YOU: x.ROLLER}
                block = a.ForEach(one, swapped(script[places[0] : places[-1] + 1], swaps), NOWHERE)
                self.meant_again.remove(one)
                return *script[: places[0]], block, *script[places[-1] + 1 :]
        return script

    def _with_else(self, script: list[Any], link: str) -> a.If:
        """With nothing before it, it goes on from the line above. The `rest` of the throws needs all its lines."""
        above = self.context.before if link == "else" and not script else ()
        tests = [x.NEVER] if above[-1:] == (None,) else _open_tests(script or above)
        if not tests:
            raise NoSenseError
        self.said, self.doer = (*self.said, tests[0]), None
        otherwise = self._body()
        is_chain = len(otherwise) == 1 and isinstance(otherwise[0], a.If)
        chain = otherwise[0] if is_chain else branched(x.ALWAYS, otherwise)
        return a.If((script[-1] if script else branched(x.NEVER, ())).branches + chain.branches)

    def _test(self, test: Any, script: list[Any], link: Any) -> None:
        totals, is_of_dice = self.totals(test), contains(test, x.Roll | x.Pattern)
        is_late = is_of_dice and link != "line" and a.Control.ROLL_AGAIN in walk(tuple(script))
        if is_late or isinstance(test, m.Moment | Entry) or (totals and self.rolls and not totals & self.rolls):
            raise NoSenseError
        self._doubt_the_throw(test, script)
        condition = self.filled(m.changed(test, lambda node: isinstance(node, x.Shows) and x.Shows(node.faces)))
        marks, self.marks = self.marks, set()
        inner, earlier = self._block(is_inner=True), _open_tests(script)
        # An "else" after two conditions may go with either.
        self.guesses.doubt_if(self.pieces[:1] == ["else"] and isinstance(inner[-1], a.If))
        is_table = totals and all(self.totals(each) and not self.totals(each) & totals for each in earlier)
        if "instead" in self.marks and script:
            self.marks.remove("instead")
            script[-1] = self.guess(branched(condition, inner, (script[-1],)))
        elif earlier and (is_table if link == "line" else self.guess(True, False)):
            script[-1] = a.If(script[-1].branches + branched(condition, inner).branches)
        else:
            script.append(branched(condition, inner))
        self.marks |= marks

    def _doubt_the_throw(self, node: Any, script: list[Any]) -> None:
        """After "roll again", or a line that has not been read, the dice may be those of the next throw."""
        deeds = (each and getattr(each, "deed", each) for each in (*self.context.before, *script))
        self.guesses.doubt_if(
            contains(node, _OF_THE_DICE) and any(each in (None, a.Control.ROLL_AGAIN) for each in deeds)
        )

    def _loop(self, heading: Any) -> Any:
        outer, heading = self.context, self.filled(heading)
        self.context = outer._replace(headings=(*outer.headings, heading))
        is_throw = isinstance(heading, a.SecondRoll)
        block = self._second_roll(heading) if is_throw else replace(heading, script=self._body())
        self.context = outer
        return block

    def _second_roll(self, heading: a.SecondRoll) -> a.SecondRoll:
        """It is about the lines under it, or the rest of its own, or else all that follows."""
        beneath, rules = [each.kind for each in self.pieces[:2] if isinstance(each, Aside)], self.context.rules
        if beneath == ["body"]:
            raise NoSenseError
        self.rolls, self.usual_moves = Values(), []
        script = self._block(is_inner=bool(beneath) or (self.pieces[:1] == ["and"] and "line" in self.pieces))
        self.guesses.doubt_if(not beneath and not contains(script, x.Roll | x.Pattern))
        if rules.dice and heading.dice:
            rules = replace(rules, dice=replace(rules.dice, faces=rules.dice.faces[:1] * heading.dice, count=None))
        tests = _open_tests(script) if len(script) == 1 else []
        if tests and rules.throws().outcomes - Values.union(map(self.totals, tests)):
            script = (a.If(script[0].branches + branched(x.ALWAYS, (_NOTHING,)).branches),)
        return replace(heading, table=a.RollTable(otherwise=a.Row(Values(), script, NOWHERE)))

    def _asked(self, script: Any, otherwise: Any = ()) -> a.If:
        """A question, which the computer says yes to always, or where it can pay."""
        deed: Any = getattr(script[0], "deed", None)
        is_cost = getattr(deed, "owed", False) and isinstance(deed.coins, x.Number)
        name = "pay" if is_cost else "take" if isinstance(deed, a.Transfer) else getattr(deed, "value", None)
        name = name if isinstance(name, str) else "go on"
        if getattr(script[0], "subject", x.YOU) not in ONESELF:
            raise NoSenseError
        answer = self.guess(x.ALWAYS, *([x.Compare(">=", x.Coins(x.YOU), deed.coins)] if is_cost else ()))
        self.questions.append(Entry("choices", answer, name))
        return branched(x.Chooses(x.YOU, name), script, otherwise)

    def _step(self, step: Step, script: list[Any]) -> None:
        self.marks |= step.marks
        self._doubt_the_throw(step, script)
        deed, is_instead, last = step.deed, "instead" in step.marks, script and getattr(script[-1], "deed", None)
        is_cost = getattr(deed, "owed", False) or is_instead or isinstance(deed, a.Bet | a.SwapPurses)
        is_free = "may" in step.marks and deed != a.Control.NOTHING and "or" not in self.pieces
        match deed:
            case _ if is_free and self.guess(is_cost, not is_cost):
                self.pieces.insert(0, replace(step, marks=step.marks - {"may"}))
                otherwise = (script.pop(),) if is_instead and script else ()
                script.append(self._asked(self._block(is_inner=True), otherwise))
            case _ if is_instead and script:
                raise NoSenseError
            case a.SecondRoll() if step.subject in (*ONESELF, *m.STANDINS, m.THEY):
                self.pieces.insert(0, deed)
            case m.LIKEWISE:
                self._step(replace(step, deed=self.guess(*[last] * bool(last))), script)
            case Aside("work", amount) if m.THAT_MANY in walk(tuple(self.pieces)):
                at = next(at for at, piece in enumerate(self.pieces) if m.THAT_MANY in walk(piece))
                self.pieces[at] = swapped(self.pieces[at], {m.THAT_MANY: amount})
            case Aside("like", x.Among(values=totals)) if len(totals) == 1:
                script += self.guess(*usual_scripts(self.context.rules.rolls or a.RollTable(), totals))
            case Aside("pick", picked) if step.subject in ONESELF and contains(tuple(self.pieces), m.Blank):
                self.filled(picked)
            case Aside() | a.SecondRoll():
                raise NoSenseError
            case a.Transfer(m.THOSE_COINS, x.SUBJECT, target) if isinstance(last, a.Transfer) and last.target in (
                x.SUBJECT,
                x.Bank(),
            ):
                # As in "take a coin from the bank and put it on the King".
                script[-1] = replace(script[-1], deed=self.guess(replace(last, target=self.filled(target))))
            case _:
                action, is_one_line = self.action(step), "line" not in self.pieces
                # "A free go: roll again" says one thing twice, and nothing is done once the game has ended.
                if not (is_one_line and action in script and self.guess(True, False)):
                    script.insert(len(script) - (is_one_line and last in _ENDS and self.guess(True)), action)

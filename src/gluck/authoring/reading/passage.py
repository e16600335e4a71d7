"""From the rules of a passage to entries of a ruleset: which occasion each has, and what becomes of the usual."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from gluck.authoring.reading import meanings as m
from gluck.authoring.reading.blanks import Blanks, totals
from gluck.authoring.reading.meanings import Context, Entry, Guess, Rule, Step, guesses_in, plain, together
from gluck.authoring.reading.terms import USUAL, after, branched
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.ruleset import HOOKS, Ranking
from gluck.model.tree import contains, swapped, walk

_UNSCRIPTED = (None, "ends", "winner", "loser")
_SCRIPTS = (*HOOKS, "rolls", "when short", "choices")


def entries(passage: Any, context: Context) -> Iterator[Guess]:
    """Under a key, all the steps are one rule."""
    if context.key and sum(isinstance(each, Rule) and not each.key for each in passage) > 1:
        return
    ways = (_rule(it, context, passage) if isinstance(it, Rule) else Blanks(it, context).filled() for it in passage)
    for found, doubt in together(map(list, ways)):
        yield from guesses_in(_in_place(plain(found), context), doubt)


def _in_place(found: tuple[Entry, ...], context: Context) -> Any:
    """Who wins is said once, with any tie-breaks, and only if it is news. What goes under another key is a guess."""
    ranking, kept = context.rules.winner or Ranking(), [it for it in found if it.key not in ("winner", "loser", "tie")]
    verdict = old = Entry("loser" if ranking.loses else "winner", ranking.tests)
    for entry in (each for each in found if each not in kept):
        verdict = replace(verdict, value=verdict.value + entry.value) if entry.key == "tie" else entry
    is_stray = len(kept) < len(found) and context.key in _SCRIPTS and a.Control.END_GAME not in walk(found)
    kept += [verdict] * (verdict != old or context.key == verdict.key or not kept)
    is_moved = context.key and any(each.key != context.key for each in kept)
    is_another = context.key != "ends" and context.beneath.ends and any(each.key == "ends" for each in kept)
    is_stuck = context.headings or context.key not in (*_UNSCRIPTED, *HOOKS)
    is_lost = is_stray or (is_moved and is_stuck and verdict == old)
    return not is_lost and Guess(tuple(kept), bool(is_moved or is_another))


def _thrown(script: Any, context: Context) -> tuple[Any, Any]:
    """The key of `rolls` that all of a script is for, and the script without that test. Under a key, only its own."""
    match script:
        case [a.If([a.Branch(x.And([first, *more]), inner)])]:
            nested = branched(first, branched(x.And(tuple(more)) if more[1:] else more[0], inner))
            return found if (found := _thrown(nested, context))[0] else (None, script)
        case [a.If([a.Branch(test, inner)])] if test != x.ALWAYS:
            caught, outcomes = totals(test, context), context.rules.throws().outcomes
            is_pattern = all(isinstance(each, x.Pattern) for each in getattr(test, "conditions", ()) or [test])
            throw = test if is_pattern else caught and not caught - outcomes and x.Among(x.Roll(), caught)
            if throw and (context.key in _UNSCRIPTED or (throw == context.throw and not context.headings)):
                return throw, inner
            throw, inner = _thrown(inner, context)
            return throw, branched(test, inner)
    return None, script


def _occasions(rule: Rule, context: Context, passage: Any) -> Any:
    """Each as its key, its throw and its script. Only a rule with a condition can do without one."""
    throw, script = (None, rule.script) if rule.key else _thrown(rule.script, context)
    if context.key != rule.key in ("before turn", "before roll", "after turn") and x.Players() in walk(script):
        # In "each player pays before their turn", only one pays.
        return [(rule.key, None, each) for each in (swapped(script, {x.Players(): x.YOU}), script)]
    if rule.key or throw or context.key not in _UNSCRIPTED:
        return rule.key or ("rolls" if throw else context.key), None if rule.key else throw or context.throw, script
    has_ended = any(each.key == "ends" for each in passage[: passage.index(rule)])
    keys = ["at end"] * (has_ended or contains(script, x.Winners))
    keys += ["after round"] * bool({x.Round(), a.Control.START_ROUND} & set(walk(script)))
    tested = ("after roll", "after turn", "before turn") * contains(script, x.Condition)
    return Guess([(key, None, script) for key in (*keys, *tested)], 0 if keys else len(passage))


def _rule(rule: Rule, outer: Context, passage: Any) -> Iterator[Guess]:
    for (key, throw, told), doubt in guesses_in(_occasions(rule, outer, passage)):
        is_prose = (key, throw) != (outer.key, outer.throw)
        context = Context(*outer[:3], key, throw, others=() if outer.key else outer.others) if is_prose else outer
        # The line above may be spoken of. After "roll again", or a line not yet read, the dice may be the next throw's.
        told, more = after((None, *context.headings, *context.before)[-1], told)
        deeds, blanks = [getattr(each, "deed", each) for each in context.before], Blanks(told, context)
        doubt += more + (contains(told, m.OF_THE_DICE) and (None in deeds or a.Control.ROLL_AGAIN in deeds))
        for script, more in blanks.filled() if key in _SCRIPTS else ():
            ways = guesses_in(_beside_the_usual(script, blanks, is_prose), doubt + more)
            yield from (Guess(Entry(key, each, throw), doubt) for each, doubt in ways)


def _beside_the_usual(script: Any, blanks: Blanks, is_prose: bool) -> Any:
    """A script takes the place of what was there, which its author may not have meant."""
    context, added = blanks.context, (USUAL, *script)
    marks = {mark for each in walk(blanks.told) if isinstance(each, Step) for mark in each.marks}
    is_added, is_instead, is_short = "also" in marks, "instead" in marks, context.key == "when short"
    hides = blanks.usual and not contains((script, context.others), a.AsUsual)
    if not hides or context.before or context.headings:
        # "Instead" may speak of another line or key, and "again" of a second roll. A row may not have been read yet.
        is_vague = is_instead and (context.before or not (is_short or context.key == "rolls"))
        is_vague = is_vague or (a.Control.ROLL_AGAIN in walk(script) and contains(context.headings, a.SecondRoll))
        return Guess(script, bool(is_vague or (is_added and (hides or (context.key == "rolls" and not context.throw)))))
    whole = swapped((*script, *context.others), blanks.own)
    is_idle = [getattr(each, "deed", each) for each in whole] == [a.Control.NOTHING]
    replaces = is_instead or is_short or is_idle or _flows(whole) & _flows(blanks.usual)
    ways = [added, script] if is_added or (not replaces and (is_prose or not blanks.rolls)) else [script, added]
    match script:
        case [*first, a.If([a.Branch(condition, inner)])] if not context.others and (is_short or not first):
            otherwise = (*first, *branched(condition, inner, (USUAL,)))
            return [ways[0], otherwise] if is_added else [Guess(otherwise, not is_instead), *ways]
        # In "everyone pays too", the roller may have paid as usual.
        case [a.Sentence(subject)] if is_added and not is_instead and subject != x.Players():
            return added
    is_verdict = is_instead or {a.Control.NOTHING, a.Control.LEAVE, m.BODY} & set(walk(script))
    is_sure = replaces and not is_added and (is_verdict or not (is_short and is_prose))
    return [Guess(ways[0], not is_sure), (is_short or not is_sure) and ways[1]]


def _flows(script: Any) -> set[Any]:
    """Where you pay and take. A rule that does so where the usual one did is that rule changed."""
    own = (each.deed for each in walk(plain(script)) if isinstance(each, a.Sentence) and each.subject == x.YOU)
    ends = ((deed.source, deed.target) for deed in own if isinstance(deed, a.Transfer))
    return {tuple(x.Rooms if isinstance(end, x.Rooms) else end for end in pair) for pair in ends}

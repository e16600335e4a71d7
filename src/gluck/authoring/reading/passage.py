"""From the pieces of a passage to entries of a ruleset: which occasion each deed has, and what becomes of the usual."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any

from gluck.authoring.reading.blanks import Blanks
from gluck.authoring.reading.guessing import Guess, Guesses
from gluck.authoring.reading.meanings import Aside, Context, Entry, Moment, NoSenseError, Step, name_of, plain
from gluck.authoring.reading.script import Script, branched
from gluck.authoring.reading.terms import LINKS, USUAL, rolled
from gluck.loader.document.lexemes import phrase
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.ruleset import HOOKS, Ranking
from gluck.model.tree import contains, walk

Pieces = list[Any]
_APART = (None, "ends", "winner", "loser")
_SCRIPTS = (*HOOKS, "rolls", "when short", "before round", "choices")


def entries(passage: tuple[Any, ...], context: Context, guesses: Guesses) -> tuple[Entry, ...]:
    """Raises NoSenseError."""
    blanks, stated = Blanks(context, passage, guesses), [piece for piece in passage if isinstance(piece, Entry)]
    guesses.doubt += 2 * len(_idle_names(passage, context))
    # What is done next, once the game has ended, is done at its end.
    later = [piece for piece in passage if piece not in LINKS]
    endings = [one for one, other in pairwise(later) if one in stated and one.key == "ends" and isinstance(other, Step)]
    rest = [
        Moment("at end") if piece in endings else piece for piece in passage if piece in endings or piece not in stated
    ]
    is_idle = stated and all(piece in (*LINKS, Moment("setup"), Moment("at end")) for piece in rest)
    found = [] if is_idle else [entry for rule in _rules(rest, blanks) for entry in _rule(rule, blanks)]
    return (*found, *_stated(stated, found, blanks))


def _idle_names(passage: tuple[Any, ...], context: Context) -> set[str]:
    """New pots, titles and counters that nothing here fills, gives or counts. Such a word is likely to be no name."""
    nodes = list(walk(passage))
    filled = (getattr(each, role, None) for each in nodes for role in ("target", "counter"))
    given = {name_of(each) for each in filled if not isinstance(each, x.Holder)}
    given |= {each.title for each in nodes if isinstance(each, a.Become)}
    names = {name_of(each) for each in nodes if context.key not in ("ends", "winner")}
    return {name for name in names - given - {""} if phrase(name) not in context.vocabulary.declared}


def _stated(stated: list[Entry], scripts: list[Entry], blanks: Blanks) -> Iterator[Entry]:
    """What is said of the game as a whole. Who wins is said once, with any tie-breaks, and only if it is news."""
    context, ranking = blanks.context, blanks.context.rules.winner or Ranking()
    verdict = old = Entry("loser" if ranking.loses else "winner", ranking.tests)
    has_ended = a.Control.END_GAME in walk(tuple(scripts))
    for entry in map(blanks.filled, stated):
        is_at_setup = context.key in ("setup", "coins") and entry.key in ("coins", "player counters")
        is_verdict = entry.key in ("winner", "loser", "tie")
        is_in_place = context.key in (*_APART, entry.key) or entry.key in HOOKS or is_at_setup
        is_thrown = entry.key == "ends" and contains(entry.value, x.Roll | x.Pattern)
        if is_thrown or not (is_in_place or (is_verdict and has_ended)):
            raise NoSenseError
        is_another = entry.key == "ends" != context.key and context.beneath.ends
        blanks.guesses.doubt_if(is_another or (scripts and not has_ended and entry.key not in HOOKS))
        blanks.guesses.doubt_if("unitless" in entry.marks and context.rules.player_counters)
        if is_verdict:
            verdict = replace(verdict, value=verdict.value + entry.value) if entry.key == "tie" else entry
        elif context.key == "ends" or entry.value not in (context.rules.ends or ()):
            yield replace(entry, marks=frozenset())
    if verdict != old or context.key == verdict.key or (not scripts and {each.key for each in stated} == {old.key}):
        yield verdict


def _throw(piece: Any, blanks: Blanks) -> Any:
    """The key of `rolls` that a condition stands for, or begins with. Under a key, only its own throw is one."""
    first, context = piece.conditions[0] if isinstance(piece, x.And) and piece.conditions else piece, blanks.context
    totals = blanks.totals(first)
    is_pattern = all(isinstance(each, x.Pattern) for each in (first.conditions if isinstance(first, x.Or) else [first]))
    throw = first if is_pattern else totals and rolled(*(totals & context.rules.throws().outcomes).parts)
    is_key = getattr(throw, "values", True)
    if isinstance(throw, x.Shows) and not throw.whole:
        is_key = len(throw.faces) < context.rules.throws().most_dice
    return is_key and (context.key in _APART or (throw == context.throw and not context.headings)) and throw


def _rules(pieces: Pieces, blanks: Blanks) -> Iterator[Pieces]:
    """A second occasion begins another rule, after the last deed of this one."""
    rule: Pieces = []
    for piece in pieces:
        cut = max((at + 1 for at, each in enumerate(rule) if isinstance(each, Step)), default=0)
        is_throw = blanks.context.key in _APART and _throw(piece, blanks) and not contains(tuple(rule), a.SecondRoll)
        if cut and (isinstance(piece, Moment) or is_throw):
            has_one = any(isinstance(each, Moment) or _throw(each, blanks) for each in rule)
            is_clear = "stop" in rule[cut:] and not isinstance(piece, x.Pattern)
            if piece not in rule and (is_clear or (has_one and blanks.guess(True, False))):
                yield rule[:cut]
                rule = [each for each in rule[cut:] if each not in LINKS]
        rule.append(piece)
    yield rule


def _occasion(pieces: Pieces, blanks: Blanks) -> tuple[str, Any, Pieces]:
    """The key and the throw that a rule is for, and the rule without the words that say so."""
    context, moments = blanks.context, [piece for piece in pieces if isinstance(piece, Moment)]
    if moments and moments[0].key != context.key and (context.key == "rolls" or context.headings):
        raise NoSenseError
    if moments:
        blanks.guesses.doubt_if(context.key not in (None, moments[0].key))
        key = blanks.guess(*moments[::-1]).key if len(set(moments)) > 1 else moments[0].key
        return key, None, [piece for piece in pieces if piece not in moments]
    for at, piece in enumerate(pieces):
        if (throw := _throw(piece, blanks)) and not contains(tuple(pieces[:at]), a.SecondRoll):
            more = piece.conditions[1:] if isinstance(piece, x.And) else ()
            rest = [*pieces[:at], *([x.And(more)] if more[1:] else more), *pieces[at + 1 :]]
            blanks.guesses.doubt_if(piece in rest)
            return "rolls", throw, [each for each in rest if each != piece]
    if context.key not in _APART:
        return str(context.key), context.throw, pieces
    nodes, keys = list(walk(tuple(pieces))), list[str]()
    keys += ["at end"] * contains(tuple(pieces), x.Winners)
    keys += ["setup"] * (contains(tuple(pieces), a.Become) and contains(tuple(pieces), x.Seat))
    keys += ["after round"] * bool({x.Round(), a.Control.START_ROUND} & set(nodes))
    # Only a rule with a condition can do without its occasion.
    is_tested = any(isinstance(node, x.Condition | x.Roll | x.DiceShowing | x.OfDice) for node in nodes)
    blanks.guesses.doubt += not keys
    return blanks.guess(*keys, *("after roll", "after turn", "before turn") * is_tested), None, pieces


def _rule(pieces: Pieces, blanks: Blanks) -> Iterator[Entry]:
    key, throw, pieces = _occasion(pieces, blanks)
    context, guesses = blanks.context, blanks.guesses
    if key not in _SCRIPTS:
        raise NoSenseError
    is_prose = (key, throw) != (context.key, context.throw)
    # A further sentence may be a rule of its own, with its occasion left unsaid.
    guesses.doubt_if(is_prose and "stop" in pieces[1:-1])
    reader = Script(Context(*context[:3], key, throw) if is_prose else context, blanks.passage, guesses)
    script = _beside_the_usual(reader.read(pieces), reader, is_prose)
    # A round has no script for its start, which is the setup and then the end of the round before.
    keys = guesses.among(("setup", "after round"), ("after round",)) if key == "before round" else (key,)
    yield from (*(Entry(each, script, throw) for each in keys), *reader.questions)


def _beside_the_usual(script: Any, reader: Script, is_prose: bool) -> Any:
    """A script takes the place of what was there, which its author may not have meant."""
    context, guesses, added = reader.context, reader.guesses, (USUAL, *script)
    is_added, is_instead = "also" in reader.marks, "instead" in reader.marks
    # "Instead" may speak of another line, or of a rule under another key.
    guesses.doubt_if(is_instead and (context.before or context.key not in ("rolls", "when short")))
    # Under a key that has not been read, what is usual is not known.
    guesses.doubt_if(is_added and context.key == "rolls" and not context.throw)
    if not reader.usual or contains((script, context.others), a.AsUsual):
        return script
    if context.before or context.headings:
        guesses.doubt_if(is_added)
        return script
    replaces = is_instead or _says_again((script, context.others), reader) or context.key == "when short"
    match script:
        case [*first, a.If([branch])] if not context.others and (not first or context.key == "when short"):
            otherwise = (*first, branched(branch.condition, branch.script, (USUAL,)))
            if is_added or (replaces and branch.script == reader.usual[0]):
                return guesses.among(added if is_added else script, otherwise)
            return otherwise if is_instead else guesses.among(otherwise, *(added, script)[:: -1 if replaces else 1])
        # In "everyone pays too", the roller may have paid as usual.
        case [a.Sentence(subject)] if is_added and not is_instead and subject != x.Players():
            return added
    if replaces and not is_added:
        is_verdict = {a.Control.NOTHING, a.Control.LEAVE} & set(walk(script))
        guesses.doubt_if(context.key == "when short" and is_prose and not is_instead and not is_verdict)
        return script
    is_more = is_prose or is_added or isinstance(context.throw, x.Pattern)
    return guesses.weighing(map(Guess, (added, script) if is_more else (script, added)))


def _says_again(script: Any, reader: Script) -> bool:
    """Whether you pay or take where you used to, so that this is the same rule changed."""

    def flows(nodes: Any) -> set[Any]:
        own = (each.deed for each in walk(plain(nodes)) if isinstance(each, a.Sentence) and each.subject == x.YOU)
        return {(pile(deed.source), pile(deed.target)) for deed in own if isinstance(deed, a.Transfer)}

    def pile(place: Any) -> Any:
        is_own = isinstance(place, x.Room) and getattr(place.number, "value", None) in reader.rolls
        return x.ThisRoom() if is_own else x.Rooms if isinstance(place, x.Rooms) else place

    deeds = {each.deed for each in walk(script) if isinstance(each, a.Sentence)}
    return (deeds == {a.Control.NOTHING} and not contains(script, Aside)) or bool(
        flows(script) & flows(tuple(reader.usual))
    )

"""Refuses rules that could be played, and would make another game than their author meant."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, pairwise
from typing import TypeGuard

from gluck.loader.resolve.scopes import Scope, scoped_rules
from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.account import Fact, account_of, own_account
from gluck.model.fairness import care_for
from gluck.model.findings import Finding, error, warning
from gluck.model.ruleset import BETWEEN_TURNS, Ruleset, When
from gluck.model.source import Span
from gluck.model.text import NUMBER_WORDS, quoted
from gluck.model.tree import children, contains, walk

_ONE_MORE = '"roll again" gives one more throw, however often it is said'
_COUNT_THE_THROWS = 'count the throws: "if the number of throws this turn is less than 3 then roll again"'
_STOPS = {Fact.TURN_OVER, Fact.GAME_OVER}
_SPACED = re.compile(r"\b(?:is|not|or) (\d{1,10})(?: [-–—] ?|[-–—] )(\d{1,10})\b", re.IGNORECASE)
_YOUR_PURSE = re.compile(r"\b(?:all|half)(?: of)? your (?:coin|token|chip)", re.IGNORECASE)
_NAMES_ITS_DOER = re.compile(r"you\b", re.IGNORECASE)
_ONE_LOSER = re.compile(r"(?<!each )(?<!every )\bloser\b", re.IGNORECASE)
_SO_MANY = rf"{'|'.join(NUMBER_WORDS)}|\d+ (?:coin|token|chip)s?"
_BUT_SO_MANY = re.compile(
    rf"\b(?:but \d+|(?:but|except(?: for)?|other than) (?:{_SO_MANY}))\b(?!,| and)", re.IGNORECASE
)
_IN_TURN = re.compile(r"\bin\s+turn\b", re.IGNORECASE)
_WHO_ALONE = {"setup": "seat 1", "after round": "whoever threw last"}
_BOTH_WAYS = (x.Neighbour(x.SUBJECT, "next"), x.Neighbour(x.SUBJECT, "previous"))
_FATES = (a.Control.LEAVE, a.Control.WIN, a.Control.SAFE)
_LAST_DEEDS = (a.Control.WIN, a.Control.END_GAME, a.Control.END_TURN)


def unmeant(rules: Ruleset) -> Iterator[Finding]:
    yield from unmeant_among(scoped_rules(rules), rules)
    yield from _race_without_a_winner(rules)
    if any(isinstance(node, a.Settle) and node.against != x.Bank() for node in rules.nodes()):
        scripts = (node for node, _ in scoped_rules(rules) if _is_script(node))
        throws = ((*row.script, *rules.hooks["after roll"]) for _, row in rules.rolls.cases(rules.outcomes))
        for script in chain(scripts, throws):
            yield from _win_before_loss(script)


def unmeant_among(nodes: Iterable[tuple[object, Scope]], rules: Ruleset) -> Iterator[Finding]:
    for node, scope in nodes:
        if scope.key in ("after round", "at end") and rules.players[-1] > 1:
            yield from _about_whom(node, scope, rules)
        if isinstance(node, a.Sentence):
            yield from _two_readings(node)
        match node:
            case a.Sentence(x.YOU | x.ROLLER, a.MissTurns(), span) if (
                scope.key == "before turn" and "next" not in span.text
            ):
                hint = 'for this one, write "end the turn"; for the next, move it under "after turn"'
                yield error("misleading", span, "this turn has begun, so it is the next that would be missed", hint)
            case a.Sentence(x.Players() | x.Winners(), in_turn=False):
                yield from _several_at_once(node, scope)
            case a.Sentence(x.YOU) if scope.key in _WHO_ALONE and rules.players[-1] > 1:
                yield from _nobodys_turn(node, scope)
            case a.Repeat() | a.RepeatUntil() | a.ForEach():
                yield from chain(_loop(node, rules), _first_come(node, scope))
            case a.Branch():
                yield from chain(_spaced_range(node), _whoever_it_is(node))
            case When():
                yield from chain(_spaced_range(node), _round_cut_off(node) if scope.key == "ends" else ())
            case _ if _is_script(node):
                yield from chain(_after_rolling_again(node), _too_late(node), _read_anew(node, scope))


def _race_without_a_winner(rules: Ruleset) -> Iterator[Finding]:
    """Where no coin moves all would tie, and a warning says so."""
    if rules.account.flows and rules.players[-1] > 1 and not (("winner",) in rules.spans or rules.names_winners):
        for ending in (each for each in rules.ends if isinstance(each, When)):
            for node in walk(ending.condition):
                match node:
                    case x.Compare(">=" | ">", x.PlayerCounter(_, "points" | "score" as name)):
                        message = f"this is a race for {name}, but the winner would go by coins"
                        hint = f'write "winner: most {name}", or "winner: most coins" if that is meant'
                        yield error("misleading", ending.span, message, hint)


def _is_script(node: object) -> TypeGuard[a.Script]:
    return isinstance(node, tuple) and bool(node) and isinstance(node[0], a.Action)


def _two_readings(sentence: a.Sentence) -> Iterator[Finding]:
    match sentence.deed:
        case a.Transfer("all", x.Rooms()) | a.Share(x.Rooms()) if _BUT_SO_MANY.search(sentence.span.text):
            message = "this could leave out the room of that number, or leave that many coins"
            hint = 'for the room, put "room" before its number; for the coins, take all and then pay some back'
        case _ if sentence.subject in _BOTH_WAYS and all(each in walk(sentence) for each in _BOTH_WAYS):
            message = '"next" and "previous" would count back to you, as the second counts from the first'
            hint = 'write "you", or "the player on your left" and "the player on your right"'
        case _:
            return
    yield error("misleading", sentence.span, message, hint)


def _several_at_once(sentence: a.Sentence, scope: Scope) -> Iterator[Finding]:
    # The winner is most often just one.
    is_scramble = scope.key in BETWEEN_TURNS and isinstance(sentence.subject, x.Players)
    match sentence.deed:
        case a.SwapPurses():
            message = "several cannot swap at once, as a purse would be swapped twice"
            hint = 'to pass the purses round, write "everyone pays all to the player on their left"'
        case a.Transfer(str(), x.Pot() | x.Room(x.Number())) if is_scramble:
            message = "whoever came first would get the most, and it is nobody's turn"
            hint = 'write "share ... among ...", or "everyone in turn takes ..." if that is meant'
        case a.Transfer("all", purse, x.SUBJECT) if _is_one_purse_for_many(purse, sentence.subject):
            message = "the first would get the whole purse, and the others nothing"
            hint = 'write "share ... among ...", or "everyone in turn takes ..." if that is meant'
        case a.Share(purse) if isinstance(purse, x.Player):
            message = "each would share a purse that the one before has just changed"
            hint = 'write "everyone pays all to the pot", and then "share the pot among ..."'
        case a.Control.START_ROUND if isinstance(sentence.subject, x.Players):
            message, hint = "only one player can start a round", 'name one, such as "the player with the worst hand"'
        case deed if _YOUR_PURSE.search(sentence.span.text) or _sets_your_counter(deed):
            message, hint = '"your" means one player, though several do this', 'write "their"'
        case _:
            return
    yield error("misleading", sentence.span, message, hint)


def _is_one_purse_for_many(purse: x.Place, doers: x.Place) -> bool:
    return (
        isinstance(doers, x.Players)
        and not doers.where
        and isinstance(purse, x.Player)
        and x.SUBJECT not in walk(purse)
    )


def _sets_your_counter(deed: a.Deed) -> bool:
    """All may well add to it, but not each set it anew."""
    match deed:
        case a.SetCounter(x.PlayerCounter(x.YOU) as counter, value):
            return counter not in walk(value)
    return False


def _first_come(loop: a.Repeat | a.RepeatUntil | a.ForEach, scope: Scope) -> Iterator[Finding]:
    """`for each player: if you have 20 coins then win`. Those who throw or choose for it may well go by turns."""
    is_round_the_table = isinstance(loop, a.ForEach) and isinstance(loop.group, x.Players | x.Winners)
    is_by_turns = _IN_TURN.search(loop.span.text) or contains(loop, a.SecondRoll) or account_of(loop).asks
    if is_round_the_table and scope.key in BETWEEN_TURNS and not is_by_turns:
        for sentence in (node for node in walk(loop) if isinstance(node, a.Sentence) and node.subject == x.YOU):
            match sentence.deed:
                case a.Control.WIN:
                    cure = 'write "each player with ... wins"'
                case a.Transfer(_, source, x.SUBJECT | x.YOU) if source != x.Bank() and x.YOU not in walk(source):
                    cure = 'write "each player with ... takes ..."'
                case a.Become() | a.Control.START_ROUND:
                    cure = 'name one player, such as "the richest player"'
                case _:
                    continue
            hint = f'{cure}, or end the heading with "in turn" if that is meant'
            yield error("misleading", sentence.span, "it is nobody's turn, so their seats would decide who gains", hint)


def _whoever_it_is(branch: a.Branch) -> Iterator[Finding]:
    """`if anyone has at least 20 coins then win` is not about the one who has them."""
    match branch.condition:
        case x.Compare(">", x.Count(x.Players(None, test, False)), x.Number(0)) if x.YOU not in walk(test):
            pass
        case x.Compare(_, x.Coins(x.Ranked()) | x.PlayerCounter(x.Ranked()), x.Number() | x.Setting()):
            pass
        case _:
            return
    for each in (each for each in branch.script if isinstance(each, a.Sentence) and each.subject == x.YOU):
        if each.deed in _FATES and not _NAMES_ITS_DOER.match(each.span.text):
            hint = 'write "each player with ... wins" or the like, or begin this with "you" if that is meant'
            yield error("misleading", each.span, "this would be you, and not the player whom the test finds", hint)


def _round_cut_off(ending: When) -> Iterator[Finding]:
    match ending.condition:
        case x.Compare("=" | ">=", x.Round(), x.Number() | x.Setting()):
            message = "this is so as soon as that round begins, so it would never be played"
            yield error("misleading", ending.span, message, 'write how many are played, as in "after 10 rounds"')


def _nobodys_turn(sentence: a.Sentence, scope: Scope) -> Iterator[Finding]:
    """`setup: put 5 coins in the chest` reads like a word to the host, or to everyone."""
    match sentence.deed:
        case a.Transfer(_, source, target):
            is_own = x.SUBJECT in (source, target) and not contains((source, target), x.Seat)
        case a.SetCounter(counter):
            is_own = counter == x.PlayerCounter(x.YOU, counter.name)
        case deed:
            is_own = isinstance(deed, a.Bet | a.MissTurns) or deed in _FATES
    if is_own and not (scope.in_player_block or scope.in_second_roll or _NAMES_ITS_DOER.match(sentence.span.text)):
        message = f"it is nobody's turn, so only {_WHO_ALONE[scope.key]} would do this"
        hint = 'begin it with who does it, such as "each player" or "you", or write "move ... from the bank to ..."'
        yield error("nobodys-turn", sentence.span, message, hint)


def _about_whom(node: object, scope: Scope, rules: Ruleset) -> Iterator[Finding]:
    """`everyone else pays 1 to the winner` leaves out whoever threw last, and `the loser` is all who did not win."""
    if scope.key == "at end" and node == x.Winners(lost=True) and _ONE_LOSER.search(scope.span.text):
        if rules.players[-1] > 2 and not rules.has_losers:
            hint = 'write "the losers" for all of them, or name one, such as "the poorest player"'
            yield error("misleading", scope.span, "all who do not win are losers, so there can be several", hint)
    elif _counts_from_you(node, scope) and not (scope.in_player_block or scope.in_second_roll):
        # Whoever ends a game or a round by their own deed is the one to count from.
        is_own_doing = (
            rules.names_winners and not rules.ends if scope.key == "at end" else a.Control.END_ROUND in rules.nodes()
        )
        if not is_own_doing:
            hint = 'name whom you mean, as in "each player except the richest player", "anyone" or "the roller"'
            yield error("nobodys-turn", scope.span, "it is nobody's turn, so this would go by whoever threw last", hint)


def _counts_from_you(node: object, scope: Scope) -> bool:
    match node:
        case a.Branch(condition) if scope.key == "after round" and x.YOU in walk(condition):
            return True
        case a.Sentence(x.YOU, phrase) if not _NAMES_ITS_DOER.match(scope.span.text):
            pass
        case a.Sentence(phrase) | a.ForEach(phrase) | a.Branch(phrase):
            pass
        case _:
            return False
    return any(isinstance(each, x.Players | x.Neighbour) and x.SUBJECT in children(each) for each in walk(phrase))


def _read_anew(script: a.Script, scope: Scope) -> Iterator[Finding]:
    """The second of two lines speaks of what the first spoke of, and finds it changed."""
    for pair in pairwise(script):
        match pair:
            case a.Sentence() as one, a.Sentence(span=span) as then if _in_one_file(one, then):
                leaders = care_for(then).lots
                is_drawn = scope.key in BETWEEN_TURNS and not set(leaders).isdisjoint(care_for(one).lots)
                is_gone = one.deed is a.Control.LEAVE and isinstance(one.subject, x.Neighbour | x.Ranked)
                is_changed = any(_changes_who(one, who, then) for who in (then.subject, *leaders))
                if is_drawn or is_changed or (is_gone and one.subject in walk(then)):
                    message = "who this is would be settled anew, and need not be whom the sentence before was about"
                    hint = 'put both under one heading, such as "for the richest player:", and begin them with "you"'
                    yield error("misleading", span, message, hint)
            case a.If((first,)), a.If((second,)) if _in_one_file(first, second) and _makes_true(first, second):
                hint = 'write "else" in place of this test, or leave the test out if that is meant'
                yield error("misleading", second.span, "after the line before, this always holds", hint)


def _in_one_file(one: a.Sentence | a.Branch, other: a.Sentence | a.Branch) -> bool:
    return one.span.source is other.span.source


def _changes_who(first: a.Sentence, who: x.Place, then: a.Sentence) -> bool:
    """`each player with coins` may well pay twice, each time if they can."""
    does = own_account(first.deed)
    if not contains(who, x.Ranked) and own_account(then.deed).flows:
        return False
    reads, ends = account_of(who).reads, [end for flow in does.flows for end in flow[:2]]
    if any(isinstance(each, x.Coins) for each in reads):
        return who in ends or (who == first.subject and x.SUBJECT in ends)
    return who == first.subject and any(isinstance(each, x.Counter) and each in does.writes for each in reads)


def _makes_true(first: a.Branch, second: a.Branch) -> bool:
    """One fills an empty pile, empties a full one or turns a counter on, and the other then asks whether that is so."""
    match first, second.condition:
        case a.Branch(x.Compare("=", tested), (*_, a.Sentence(_, a.SetCounter(counter, value)))), x.Compare("="):
            return tested == counter and second.condition == x.Compare("=", counter, value)
    pile, if_empty = _emptiness(first.condition)
    if pile is None or _emptiness(second.condition) != (pile, not if_empty):
        return False
    flows = account_of(tuple(each for each in first.script if isinstance(each, a.Sentence))).flows
    return any(flow.target == pile if if_empty else flow.source == pile and not flow.coins for flow in flows)


def _emptiness(test: x.Condition) -> tuple[x.Place | None, bool]:
    """The pile that is tested, and whether for being empty."""
    match test:
        case x.Compare("=" | "!=" | ">" as relation, x.Coins(pile), x.Number(0)):
            return pile, relation == "="
        case x.Not(inner):
            tested, if_empty = _emptiness(inner)
            return tested, not if_empty
    return None, False


def _loop(loop: a.Repeat | a.RepeatUntil | a.ForEach, rules: Ruleset) -> Iterator[Finding]:
    match loop:
        case a.Repeat(x.Number(0 | 1)):
            return
        case a.ForEach(group) if not isinstance(group, x.Group):
            return
    over_players = isinstance(loop, a.ForEach) and not isinstance(loop.group, x.Rooms)
    sure = [each for each in _rolling_again(loop.script) if each.subject == x.ROLLER or not over_players]
    # A test inside a loop over players or rooms may well look for one that earns the throw.
    if again := sure or (isinstance(loop, a.Repeat) and _rolling_again(tuple(_under_tests(loop.script)))):
        hint = _COUNT_THE_THROWS
        if isinstance(loop, a.RepeatUntil):
            hint = 'write "roll again unless ..."; under "after roll" it is asked after every throw'
        yield error("misleading", again[0].span, _ONE_MORE, hint)
    elif isinstance(loop, a.RepeatUntil) and not _can_end(loop, rules):
        message = "nothing inside this loop changes what it waits for, so once begun it never ends"
        hint = 'change that inside it, or write "unless" in place of "repeat until"'
        yield error("misleading", loop.span, message, hint)


def _under_tests(script: a.Script) -> Iterator[a.Action]:
    branches = (branch for action in script if isinstance(action, a.If) for branch in action.branches)
    return (action for branch in branches for action in branch.script)


def _can_end(loop: a.RepeatUntil, rules: Ruleset) -> bool:
    test, pass_ = account_of(loop.condition), account_of(loop.script)
    if any(flow.owed for flow in pass_.flows):
        pass_ = account_of((loop.script, rules.when_short))
    # A fact, such as who is in, can change what any phrase about a player stands for.
    needs_facts = contains(loop.condition, x.Player | x.Group)
    facts = {each for each in pass_.writes if isinstance(each, Fact)}
    if test.asks or facts & _STOPS or (facts and (needs_facts or any(isinstance(each, Fact) for each in test.reads))):
        return True
    reads_coins = any(isinstance(each, x.Coins) for each in test.reads)
    return (reads_coins and bool(pass_.flows)) or not set(test.reads).isdisjoint(pass_.writes)


def _rolling_again(script: a.Script) -> list[a.Sentence]:
    return [each for each in script if isinstance(each, a.Sentence) and each.deed is a.Control.ROLL_AGAIN]


def _after_rolling_again(script: a.Script) -> Iterator[Finding]:
    """Two layers that each say it mean one throw, and each speaks of the dice that it saw."""
    for again in _rolling_again(script)[:1]:
        rest = script[next(place for place, each in enumerate(script) if each is again) + 1 :]
        for later in (each.branches[0] if isinstance(each, a.If) else each for each in rest):
            if not isinstance(later, a.Sentence | a.Branch) or not _in_one_file(later, again):
                continue
            if isinstance(later, a.Sentence) and later.deed is again.deed and later.span != again.span:
                yield error("misleading", later.span, _ONE_MORE, _COUNT_THE_THROWS)
            elif _sounds_like_the_new_throw(later, again):
                message = '"roll again" waits until this script is done, so this is still about the first throw'
                hint = 'put it before "roll again"; or for the new throw, write "second roll:" and a line for each'
                yield error("misleading", later.span, message, hint)


def _sounds_like_the_new_throw(later: a.Sentence | a.Branch, again: a.Sentence) -> bool:
    if isinstance(later, a.Branch):
        return x.Roll() in walk(later.condition)
    return x.Roll() in walk(later) and _are_joined(again.span, later.span)


def _too_late(script: a.Script) -> Iterator[Finding]:
    """`win and take the pot`, and `leave the game and pay all to the pot`."""
    for first, then in pairwise(script):
        if isinstance(first, a.Sentence) and isinstance(then, a.Sentence) and first.subject == x.YOU:
            is_shut_out = first.deed is a.Control.LEAVE and then.subject == x.YOU and x.SUBJECT in children(then.deed)
            if (first.deed in _LAST_DEEDS or is_shut_out) and _in_one_file(first, then):
                # On a line of its own, a deed after a stop reads as too late, but a forfeit reads as paid.
                is_forfeit = is_shut_out and any(flow.source == x.SUBJECT for flow in own_account(then.deed).flows)
                is_error = is_forfeit or _are_joined(first.span, then.span)
                found = partial(error, "misleading") if is_error else partial(warning, "no-effect")
                message = f"this never happens, as it comes after {quoted(first.span.text)}"
                yield found(then.span, message, "put it first")


def _are_joined(one: Span, other: Span) -> bool:
    is_on_its_line = (one.source, one.line) == (other.source, other.line)
    between = one.source.lines[one.line - 1][one.column + one.length - 1 : other.column - 1] if is_on_its_line else ""
    return bool(re.search(r"\b(?:and|then)\b", between, re.IGNORECASE))


def _win_before_loss(script: a.Script) -> Iterator[Finding]:
    win = None
    for action in script:
        inside = [node for node in walk(action) if isinstance(node, a.Sentence)]
        own_win = next((each for each in inside if _settles(each, "win")), None)
        # Room by room, a win on a low room is paid before the loss on a high one.
        is_mixed = isinstance(action, a.ForEach) and own_win and any(_settles(each, "lose") for each in inside)
        if early := (own_win if is_mixed else _is_sure_loss(action) and win):
            message = "this pays out before the lost bets have come in, so whoever pays can run short for nothing"
            hint = 'settle the losers first: "bets on every room except this room lose", and then the winners'
            yield error("win-before-loss", early.span, message, hint)
            return
        stops = any(_STOPS.intersection(own_account(each.deed).writes) for each in inside)
        win = None if stops else win or own_win


def _is_sure_loss(action: a.Action) -> bool:
    if isinstance(action, a.ForEach | a.Part):
        return any(map(_is_sure_loss, action.script))
    return isinstance(action, a.Sentence) and _settles(action, "lose")


def _settles(sentence: a.Sentence, verdict: str) -> bool:
    deed = sentence.deed
    return isinstance(deed, a.Settle) and verdict == ("win" if isinstance(deed.verdict, a.Wins) else deed.verdict)


def _spaced_range(test: a.Branch | When) -> Iterator[Finding]:
    if (found := _SPACED.search(test.span.text)) and int(found[1]) < int(found[2]):
        message = f"with a space beside the dash, this is {found[1]} minus {found[2]}"
        yield error("spaced-range", test.span, message, f'for the range, write "{found[1]}-{found[2]}"')

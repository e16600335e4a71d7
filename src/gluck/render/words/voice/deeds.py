"""Words for sentences: who does what."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, assert_never

from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model import text
from gluck.model.fairness import care_for
from gluck.model.messages import msg, msg_in, plural
from gluck.model.tree import walk
from gluck.render.words import names
from gluck.render.words.voice.amounts import as_many, bets_named, coins, dice, spelt
from gluck.render.words.voice.places import all_of, chosen, into, lying_at, members, out_of

if TYPE_CHECKING:
    from gluck.render.words.voice import Voice

_SINGLED_OUT, _PILE = x.Ranked | x.Holder, x.OneRoom | x.Rooms | x.Pot


def clause_of(voice: Voice, sentence: a.Sentence, that_many: bool = False) -> str:
    """With `that_many`, the amount of coins has just been given."""
    subject, deed = sentence.subject, sentence.deed
    voice = voice.after(tuple(node for node in walk(deed) if isinstance(node, _SINGLED_OUT)))
    if voice.person(subject) == "you" or (subject == x.YOU and _is_anyone_s(deed)):
        return _deed(voice, deed, None, that_many)
    if deed is a.Control.ONLY_PLAY and isinstance(subject, x.Group):
        return msg("only the {players} play the next round", players=members(voice, subject, "all"))
    who, voice = voice.place(subject), replace(voice, another_acts=True)
    if isinstance(subject, x.Group) and isinstance(deed, a.SetCounter):
        # In "everyone sets your points", each might take it to mean their own.
        voice = replace(voice, you_are_the_roller=False)
    if sentence.in_turn and _order_matters(sentence):
        # Some languages say it of the deed, and some of the doer.
        told = _deed(voice, deed, msg("{who} in turn", who=who), that_many)
        return msg_in("in turn", "{deed}", deed=told)
    return _deed(voice, deed, who, that_many)


def _order_matters(sentence: a.Sentence) -> bool:
    """At once, several would share a pile, and could not swap, share a purse or set one player's counter."""
    at_once = care_for(replace(sentence, in_turn=False))
    match sentence.deed:
        case a.Transfer(str(), pile) if isinstance(pile, _PILE):
            is_singly = True
        case a.SwapPurses() | a.SetCounter(x.PlayerCounter(x.YOU)):
            is_singly = True
        case deed:
            is_singly = isinstance(deed, a.Share) and isinstance(deed.source, x.Player)
    is_singly &= isinstance(sentence.subject, x.Group)
    return is_singly or at_once.settles or at_once.rations


def _deed(voice: Voice, deed: a.Deed, who: str | None, that_many: bool) -> str:
    """Where `who` is None, the deed is the reader's, and is told as an order."""
    match deed:
        case a.Transfer():
            return _transfer(voice, deed, who, that_many)
        case a.Share(source, among):
            what, group = msg("the coins {where}", where=lying_at(voice, source)), all_of(voice, among)
            told = msg("{who} shares {coins} equally among {group}", who=who, coins=what, group=group)
            return told if who else msg("share {coins} equally among {group}", coins=what, group=group)
        case a.SwapPurses(other):
            told = msg("{who} swaps all their coins with {other}", who=who, other=voice.place(other))
            return told if who else msg("swap all your coins with {other}", other=voice.place(other))
        case a.Bet(amount, on):
            stake, to = _coins(voice, amount, True, that_many), into(voice, on)
            told = msg("{who} bets {coins} {to}", who=who, coins=stake, to=to)
            return _how_many(voice, told if who else msg("bet {coins} {to}", coins=stake, to=to), amount, that_many)
        case a.Settle():
            return _for(who, _settle(voice, deed))
        case a.Become(title):
            told = msg("{who} becomes {title}", who=who, title=names.title(title))
            return told if who else msg("you become {title}", title=names.title(title))
        case a.Vacate(title):
            return _for(who, msg("nobody is {title} any more", title=names.title(title)))
        case a.KeepChosen(by, _, "the hand"):
            some = msg("any dice") if voice.person(by) != "another" else chosen(voice, msg("any dice"), by)
            told = msg("{who} throws {dice} again", who=who, dice=some)
            return told if who else msg("throw {dice} again", dice=some)
        case a.FillBox(by):
            box = chosen(voice, msg("a box"), by)
            return msg("{who} fills {box}", who=who, box=box) if who else msg("fill {box}", box=box)
        case a.Keep() | a.KeepChosen():
            told = msg("{who} sets aside {dice}", who=who, dice=_kept(voice, deed))
            return told if who else msg("set aside {dice}", dice=_kept(voice, deed))
        case a.SetCounter():
            return _count(voice, deed, who)
        case a.MissTurns(amount):
            n = amount.value if isinstance(amount, x.Number) else 1 if isinstance(amount, x.DiceShowing) else None
            turns = msg("some turns") if n is None else plural("a turn", "{count} turns", n, count=spelt(n))
            told = msg("{who} misses {turns}", who=who, turns=turns) if who else msg("miss {turns}", turns=turns)
            return _how_many(voice, told, amount, False)
        case a.Say(saying):
            words = names.saying(saying)
            told = plural("{who} says {words}", "{who} say {words}", 1, who=who, words=words)
            return told if who else msg("call out {words}", words=words)
        case a.Control():
            return _control(voice, deed, who)
        case _:
            assert_never(deed)


def _control(voice: Voice, deed: a.Control, who: str | None) -> str:
    match deed:
        case a.Control.ROLL_AGAIN:
            return msg("{who} throws again", who=who) if who else msg("throw again")
        case a.Control.PICK_UP:
            return msg("{who} picks the kept dice up again", who=who) if who else msg("pick the kept dice up again")
        case a.Control.END_TURN:
            ends = msg("your turn ends at once") if voice.person(x.ROLLER) == "you" else msg("the turn ends at once")
            return msg("{who} ends the turn at once", who=who) if who else ends
        case a.Control.REVERSE:
            told = msg("{who} reverses the direction of play", who=who)
            return told if who else msg("play goes round the other way from now on")
        case a.Control.LEAVE:
            return msg("{who} is out of the game", who=who) if who else msg("you are out of the game")
        case a.Control.WIN:
            return msg("{who} wins the game", who=who) if who else msg("you win the game")
        case a.Control.END_GAME:
            return msg("{who} ends the game at once", who=who) if who else msg("the game ends at once")
        case a.Control.START_ROUND:
            return msg("{who} starts the next round", who=who) if who else msg("you start the next round")
        case a.Control.END_ROUND:
            return msg("{who} ends the round", who=who) if who else msg("end the round")
        case a.Control.ONLY_PLAY:
            return msg("only {who} plays the next round", who=who) if who else msg("only you play the next round")
        case a.Control.SAFE:
            return msg("{who} is safe", who=who) if who else msg("you are safe")
        case a.Control.NOTHING:
            return msg("nothing happens")
        case _:
            assert_never(deed)


# Coins


def _transfer(voice: Voice, deed: a.Transfer, who: str | None, that_many: bool) -> str:
    doer = "they" if who else "you"
    pays, takes = voice.person(deed.source) == doer, voice.person(deed.target) == doer
    what, source, to = _coins(voice, deed.coins, pays, that_many), out_of(voice, deed.source), into(voice, deed.target)
    if isinstance(deed.coins, x.Number) and any(isinstance(end, x.Group) for end in (deed.source, deed.target)):
        what = msg_in("for each", "{coins}", coins=what)
    is_laid = isinstance(deed.target, x.OneRoom | x.Rooms)
    if pays and is_laid:
        told = msg("{who} puts {coins} {to}", who=who, coins=what, to=to)
        told = told if who else msg("put {coins} {to}", coins=what, to=to)
    elif pays and who and voice.person(deed.target) == "you":
        told = msg("{who} pays you {coins}", who=who, coins=what)
    elif pays:
        told = msg("{who} pays {coins} {to}", who=who, coins=what, to=to)
        told = told if who else msg("pay {coins} {to}", coins=what, to=to)
    elif takes:
        told = msg("{who} takes {coins} {source}", who=who, coins=what, source=source)
        told = told if who else msg("take {coins} {source}", coins=what, source=source)
    elif is_laid:
        told = msg("{who} puts {coins} {source} {to}", who=who, coins=what, source=source, to=to)
        told = told if who else msg("put {coins} {source} {to}", coins=what, source=source, to=to)
    else:
        told = msg("{who} moves {coins} {source} {to}", who=who, coins=what, source=source, to=to)
        told = told if who else msg("move {coins} {source} {to}", coins=what, source=source, to=to)
    if pays and is_lenient(deed):
        theirs = msg("{deed}, as far as their coins go", deed=told)
        told = theirs if who else msg("{deed}, as far as your coins go", deed=told)
    return _how_many(voice, told, deed.coins, that_many)


def _coins(voice: Voice, amount: x.Amount | a.Portion, are_own: bool, that_many: bool) -> str:
    if isinstance(amount, x.Number):
        return coins(amount.value)
    if isinstance(amount, x.DiceShowing):
        return coins(1)
    if not isinstance(amount, str):
        return msg("that many coins") if that_many else msg("coins")
    if not are_own:
        return msg("all the coins") if amount == "all" else msg("half the coins")
    if voice.another_acts:
        return msg("all their coins") if amount == "all" else msg("half their coins")
    return msg("all your coins") if amount == "all" else msg("half your coins")


def _how_many(voice: Voice, deed: str, amount: x.Amount | a.Portion, that_many: bool) -> str:
    if isinstance(amount, x.Number) or amount == "all" or that_many:
        return deed
    if amount == "half rounded up":
        return msg("{deed}, rounded up", deed=deed)
    if amount == "half rounded down":
        return msg("{deed}, rounded down", deed=deed)
    if isinstance(amount, x.DiceShowing):
        return msg("for each die that shows {face}, {deed}", face=voice.showing(amount.face), deed=deed)
    if isinstance(amount, x.PickedNumber) and voice.person(amount.by) != "another":
        low, high = voice.term(amount.low), voice.amount(amount.high)
        if isinstance(amount.high, x.Coins) and voice.person(amount.high.place) == voice.person(amount.by):
            high = voice.by_person(amount.by, msg("as many as you have"), msg("as many as they have"), "")
        yours = msg("{deed}, as many as you like, from {low} to {high}", deed=deed, low=low, high=high)
        theirs = msg("{deed}, as many as they like, from {low} to {high}", deed=deed, low=low, high=high)
        return voice.by_person(amount.by, yours, theirs, "")
    return msg("{deed}, {as_many}", deed=deed, as_many=as_many(voice, amount))


def _settle(voice: Voice, deed: a.Settle) -> str:
    bets = bets_named(voice, deed.bets)
    if not isinstance(deed.verdict, a.Wins):
        return msg("{bets} lose", bets=bets) if deed.verdict == "lose" else msg("{bets} go back", bets=bets)
    won, to = deed.verdict.coins, deed.verdict.to
    if isinstance(won, x.Number) and isinstance(to, x.Number):
        return msg("{bets} win {won} to {staked}", bets=bets, won=voice.term(won), staked=voice.term(to))
    if isinstance(won, x.DiceShowing):
        face, staked = voice.showing(won.face), voice.term(to)
        return msg("{bets} win 1 to {staked} for each die that shows {face}", bets=bets, staked=staked, face=face)
    stake = each_stake(voice, to)
    return msg(
        "{bets} win, for {stake} of the bet, as many coins as {won}", bets=bets, stake=stake, won=voice.term(won)
    )


def each_stake(voice: Voice, size: x.Amount) -> str:
    n, count = (size.value, spelt(size.value)) if isinstance(size, x.Number) else (2, voice.term(size))
    return plural("each coin", "every {count} coins", n, count=count)


# Dice and counters


def _kept(voice: Voice, deed: a.Keep | a.KeepChosen) -> str:
    match deed:
        case a.KeepChosen(by, _, "scoring dice"):
            return chosen(voice, msg("scoring dice"), by)
        case a.KeepChosen(by, x.Number(least)) if least > 0:
            return chosen(voice, msg("at least {things}", things=dice(least)), by)
        case a.KeepChosen(by, x.Number()):
            return chosen(voice, msg("any dice"), by)
        case a.KeepChosen(by, least):
            return msg(
                "{dice} (at least {number})", dice=chosen(voice, msg("any dice"), by), number=voice.amount(least)
            )
        case a.Keep(which, None):
            return {
                "highest": msg("the highest die"),
                "lowest": msg("the lowest die"),
                "each": msg("all the dice"),
            }[which]
        case a.Keep(which, showing):
            face = voice.showing(showing) if showing is not None else ""
            each = msg("every die that shows {face}", face=face)
            return each if which == "each" else msg("one die that shows {face} (if there is one)", face=face)
        case _:
            assert_never(deed)


def _count(voice: Voice, deed: a.SetCounter, who: str | None) -> str:
    tally, value = voice.amount(deed.counter), deed.value
    if value in (x.Arithmetic("*", x.Number(2), deed.counter), x.Arithmetic("*", deed.counter, x.Number(2))):
        return msg("{who} doubles {tally}", who=who, tally=tally) if who else msg("double {tally}", tally=tally)
    if not (isinstance(value, x.Arithmetic) and value.left == deed.counter and value.operator in ("+", "-")):
        told = msg("{who} sets {tally} to {amount}", who=who, tally=tally, amount=voice.amount(value))
        return told if who else msg("set {tally} to {amount}", tally=tally, amount=voice.amount(value))
    if isinstance(value.right, x.Number) and value.right.value < 0:
        value = x.Arithmetic("-" if value.operator == "+" else "+", value.left, x.Number(-value.right.value))
    match deed.counter, value.right:
        case x.PlayerCounter(player, name), x.Number(n) if value.operator == "-" and n > 0 and name.endswith("s"):
            if voice.person(player) == ("they" if who else "you"):
                told = msg("{who} loses {some}", who=who, some=text.tally(n, name))
                return told if who else msg("lose {some}", some=text.tally(n, name))
    is_product = isinstance(value.right, x.Arithmetic) and value.right.operator == "*"
    amount = voice.amount(value.right) if is_product else voice.term(value.right)
    if value.operator == "+":
        told = msg("{who} adds {amount} to {tally}", who=who, tally=tally, amount=amount)
        return told if who else msg("add {amount} to {tally}", tally=tally, amount=amount)
    told = msg("{who} takes {amount} off {tally}", who=who, tally=tally, amount=amount)
    return told if who else msg("take {amount} off {tally}", tally=tally, amount=amount)


def is_lenient(deed: a.Transfer) -> bool:
    """Whether a payer may lack the coins and come to no harm."""
    return deed.source in (x.SUBJECT, x.YOU) and not deed.owed and not isinstance(deed.coins, str)


def _is_anyone_s(deed: a.Deed) -> bool:
    """Whether it is all one who does it."""
    is_impersonal = isinstance(deed, a.Transfer | a.Share | a.Settle | a.Vacate | a.SetCounter | a.Say) or deed in (
        a.Control.REVERSE, a.Control.END_GAME, a.Control.END_TURN, a.Control.END_ROUND,
    )  # fmt: skip
    return is_impersonal and x.SUBJECT not in walk(deed)


def _for(who: str | None, deed: str) -> str:
    return msg("for {who}, {deed}", who=who, deed=deed) if who else deed

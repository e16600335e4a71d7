"""What the language takes for granted, and a newcomer to the table cannot.

`told` are the nodes that the sheet speaks of, so that nothing is explained which cannot happen.
"""

from collections.abc import Iterator
from typing import Any

from gluck.model import actions as a
from gluck.model import expressions as x
from gluck.model.account import account_of
from gluck.model.fairness import care_for
from gluck.model.messages import msg
from gluck.model.ruleset import After, Ruleset
from gluck.model.tree import walk
from gluck.render.words import names
from gluck.render.words.voice import Clause, Line, Voice
from gluck.render.words.voice.amounts import coins, counter
from gluck.render.words.voice.deeds import each_stake, is_lenient
from gluck.render.words.voice.places import into, out_of


def _any(told: list[object], kind: Any) -> bool:
    return any(isinstance(node, kind) for node in told)


def who_starts(rules: Ruleset, told: list[object]) -> Iterator[str]:
    if rules.players[-1] == 1:
        return
    yield msg("agree who starts; play then passes to the left")
    if _any(told, x.Seat | x.SeatOf):
        yield msg("whoever starts is player 1, the one on their left is player 2, and so on")
    counts_rounds = x.Round() in told or any(isinstance(node, After) and node.unit == "rounds" for node in told)
    goes_by_rounds = rules.orders_rounds or rules.ranks or rules.hooks["after round"]
    if counts_rounds or goes_by_rounds or any(each.finishes_round for each in rules.ends):
        yield msg("a round is one turn for everyone, and the first is round 1")
    if a.Control.END_ROUND in told:
        yield msg("if a rule ends the round, that turn is finished, and it is the round's last")
    if a.Control.START_ROUND in told or a.Control.END_ROUND in told:
        yield msg("unless a rule says otherwise, a round is begun by whoever began the last")


def bets(voice: Voice, told: list[object]) -> Iterator[str]:
    settlements = [node for node in told if isinstance(node, a.Settle)]
    if not _any(told, a.Bet):
        return
    yield msg("keep your bets apart from everyone else's, and bet no more than you have")
    if not settlements:
        return
    against = settlements[0].against
    yield msg("a bet that loses goes {to}", to=into(voice, against))
    yield msg("a bet that wins goes back to its owner, with winnings {source}", source=out_of(voice, against))
    odds = [each.verdict for each in settlements if isinstance(each.verdict, a.Wins)]
    if odds:
        yield _what_odds_mean(odds, voice)
    if any(each.to != x.Number(1) for each in odds):
        yield msg("round winnings down")
    if odds and not isinstance(against, x.Bank):
        yield msg("winnings are paid from the lowest room up, and on one room in order of play")
    if odds and isinstance(against, x.Pot):
        yield msg("if {pot} runs out, the rest of the winnings are not paid", pot=voice.place(against))
    if isinstance(against, x.Holder):
        yield msg("if nobody in the game is {title}, bets go back instead", title=voice.place(against))


def _what_odds_mean(odds: list[a.Wins], voice: Voice) -> str:
    """By the example of this game that is the least obvious."""
    plain = (
        (it.to.value, it.coins.value) for it in odds if isinstance(it.to, x.Number) and isinstance(it.coins, x.Number)
    )
    staked, won = max((pair for pair in plain if min(pair) > 0), default=(1, 1))
    return msg(
        '"{won} to {staked}" means {coins} of winnings for {stake} of the bet',
        won=won, staked=staked, coins=coins(won), stake=each_stake(voice, x.Number(staked)),
    )  # fmt: skip


def on_falling_short(short: tuple[Clause, ...], told: list[object]) -> Iterator[str]:
    deeds = [node.deed for node in walk(short) if isinstance(node, a.Sentence)]
    if deeds and any(isinstance(node, a.Transfer) and is_lenient(node) for node in told):
        yield msg('this does not apply where a rule says "as far as your coins go"')
    if a.Control.LEAVE in deeds:
        yield msg("with no coins you stay in, until you next have to pay")


def on_turns(rules: Ruleset, lines: list[Line], told: list[object], shown: list[object]) -> Iterator[str]:
    """`shown` lacks what the host has worded, whose own line says how many throws there are."""
    if a.Control.ROLL_AGAIN in shown and not all(line.clauses[-1].about is a.Control.ROLL_AGAIN for line in lines):
        yield msg("your turn is one throw, unless a rule lets you throw again")
    if any(isinstance(node, a.Keep | a.KeepChosen) and not _throws_again(node) for node in told):
        if a.Control.PICK_UP in told:
            yield msg("dice that you set aside are kept; do not throw them until you pick them up or your turn ends")
        else:
            yield msg("dice that you set aside are kept; you do not throw them again in that turn")
            yield msg("with no dice left, there is no further throw")
    for name in _at_risk(rules, shown):
        yield msg("when your turn ends, whatever you have not scored of {tally} is lost", tally=counter(name))
    if _any(told, a.MissTurns) and (rules.hooks["before turn"] or rules.hooks["after turn"]):
        yield msg("in a turn that you miss, skip its start and its end too")
    if len(rules.dice.faces) > 3 and (x.OfDice("matching") in told or x.OfDice("unmatched") in told):
        yield msg("of two pairs, or of two odd dice out, the higher counts")
    if x.OfDice("matching") in shown:
        yield msg("if no two dice match, the number on the matching dice is 0")
    if x.OfDice("unmatched") in shown:
        yield msg("if every die matches another, the number on the odd die out is 0")


def _at_risk(rules: Ruleset, shown: list[object]) -> list[str]:
    """The counters that each turn builds up from nothing, and that a rule may then add to a player's own."""
    opening = list(walk(rules.hooks["before turn"]))
    resets = [] if _any(opening, a.If) else opening
    scorings = [node for node in shown if isinstance(node, a.SetCounter) and isinstance(node.counter, x.PlayerCounter)]
    return [
        name
        for name in rules.counters
        if a.SetCounter(x.Counter(name), x.Number(0)) in resets
        and any(each.value == x.Arithmetic("+", each.counter, x.Counter(name)) for each in scorings)
    ]


def _throws_again(keep: a.Keep | a.KeepChosen) -> bool:
    return isinstance(keep, a.KeepChosen) and keep.among == "the hand"


def on_coins(voice: Voice, told: list[object]) -> Iterator[str]:
    # Only these have a source that can run dry.
    transfers = [node for node in told if isinstance(node, a.Transfer) and not isinstance(node.coins, str)]
    transfers = [each for each in transfers if each.source != x.Bank()]
    fillings = [each for each in transfers if isinstance(each.target, x.Rooms)]
    if any(each.owed for each in fillings):
        yield msg("fill rooms from the lowest number up; if your coins run out on the way, you cannot pay in full")
    elif fillings:
        yield msg("fill rooms from the lowest number up, for as long as the coins last")
    takings = [each.source for each in transfers if each.source != x.SUBJECT and each not in fillings]
    if any(isinstance(source, x.Player | x.Players | x.Winners) for source in takings):
        yield msg("if coins are taken from someone who has too few, they lose what they have and stay in")
    if any(not isinstance(source, x.Player | x.Players | x.Winners) for source in takings):
        yield msg("if there are too few coins to take, take what there is")
    if _any(told, a.Share):
        yield msg("what cannot be shared equally stays where it is")
    sources = {flow.source for flow in voice.rules.account.flows}
    for pot in voice.rules.pots:
        if x.Pot(pot) in told and x.Pot(pot) not in sources:
            yield msg("what goes {to} stays there, and no player wins it", to=into(voice, x.Pot(pot)))


def on_players(rules: Ruleset, told: list[object], within_turns: object, between_turns: object) -> Iterator[str]:
    if _order_counts(within_turns):
        yield msg("where a rule is about several players, go round in order of play from whoever's turn it is")
    if _order_counts(between_turns) and rules.hooks["after round"]:
        yield msg("after a round, go round from whoever had its last turn")
    if any(care_for(node).settles for node in told if isinstance(node, a.Sentence)):
        yield msg("where several do something at once, go by what everyone had just before")
    if any(care_for(node).rations for node in walk(between_turns) if isinstance(node, a.Sentence)):
        yield msg(
            "if between turns there are too few coins for all who are to get some, share them in proportion; "
            "throw off for the odd coins of a purse"
        )
    if care_for(within_turns).lots:
        yield msg("if several tie for most or fewest, the first of them counts, going round from whoever's turn it is")
    if care_for(between_turns).lots:
        yield msg(
            "where a rule between turns needs one player and several tie, they throw off with a die, "
            "and it falls on the highest"
        )
    if a.Control.SAFE in told:
        yield msg("once you are safe you stop playing, and no rule touches you until the game is over")
    for title in rules.titles:
        yield msg("while nobody is {title}, skip whatever that player would do or get", title=names.title(title))


def _order_counts(clauses: object) -> bool:
    """Whether several players choose, or get coins."""
    sentences = (node for node in walk(clauses) if isinstance(node, a.Sentence))
    of_several = account_of(tuple(each for each in sentences if isinstance(each.subject, x.Players)))
    are_paid = any(isinstance(flow.target, x.Players) and flow.coins for flow in account_of(clauses).flows)
    return are_paid or bool(of_several.asks) or any(flow.target == x.SUBJECT for flow in of_several.flows)

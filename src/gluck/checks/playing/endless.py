"""The game can reach a position from which it can never end. This is said only on proof."""

from gluck.analysis.compiler.position import Status
from gluck.analysis.compiler.survey import Survey
from gluck.analysis.exact.sweeps import Chain
from gluck.analysis.watch import Watch
from gluck.checks.playing.evidence import LONGEST_EVIDENCE, Evidence, UnsettledError
from gluck.model import actions as a
from gluck.model.findings import Finding
from gluck.model.ruleset import After
from gluck.model.text import counted
from gluck.model.tree import walk

CODE = "endless"


def check(evidence: Evidence) -> list[Finding]:
    survey = evidence.survey
    if any(survey.constant(ending.amount) is not None for ending in survey.every(After)):
        return []
    if not _has_any_end(survey) and not evidence.has_found("play-error"):
        return [_finding(evidence, "nothing ends this game, and no rule puts a player out", ())]

    search, watch = evidence.search(evidence.smallest), Watch()
    # A position that the search did not go on from may, for all that is known, lead to an end.
    hopes = search.numbers(search.position.status) > Status.PLAYING
    hopes[search.graph.explored :] = True
    can_end = watch.run(lambda: Chain(search.graph).can_reach(hopes, watch), evidence.seconds_to_spend())
    for state in map(int, search.nearest_first(~can_end)[:1]):
        if len(search.path_to(state)) > LONGEST_EVIDENCE:
            raise UnsettledError
        moves, table = tuple(search.play_to(state).moves), counted(evidence.smallest, "player")
        fault = f"after {counted(len(moves), 'move')} it can be that" if moves else "from the start,"
        return [_finding(evidence, f"with {table}, {fault} no throws or choices will ever end the game", moves)]
    if watch.stopped or not search.is_complete:
        raise UnsettledError
    return []


def _has_any_end(survey: Survey) -> bool:
    rules, anything_owed = survey.rules, any(transfer.owed for transfer in survey.every(a.Transfer))
    scripts = rules.rolls, *rules.hooks.values(), rules.when_short if anything_owed else ()
    enders = a.Control.LEAVE, a.Control.WIN, a.Control.END_GAME
    return bool(rules.ends) or any(node in enders for node in walk(scripts))


def _finding(evidence: Evidence, message: str, moves: tuple[str, ...]) -> Finding:
    hint = 'add an end that always comes, such as "ends: after 20 rounds"'
    return Finding(
        "error", CODE, evidence.span_of("ends", "when short", "rolls"), message, hint, moves, evidence.smallest
    )

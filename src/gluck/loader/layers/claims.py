"""Which layer has the say in each key and roll, and the conflicts between house rules."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from gluck.loader.layers.stack import Placed
from gluck.loader.report import Report
from gluck.loader.resolve.throws import Throws
from gluck.model.findings import error, warning
from gluck.model.messages import twofold
from gluck.model.source import Span
from gluck.model.text import quoted
from gluck.model.values import Values

OTHERWISE = Values(words=("otherwise",))


@dataclass(frozen=True)
class Claim:
    """A layer's say in a key, or in some outcomes of `rolls`, while it is still in force."""

    by: Placed
    span: Span
    outcomes: Values = field(default_factory=Values)
    lacks_usual: bool = False
    throws: Throws | None = None
    """Those of a pattern, which has a say in only some of the throws of each total."""

    def shared_with(self, other: "Claim") -> Values:
        shared = self.outcomes & other.outcomes
        return shared & (self.throws & other.throws).outcomes if shared and self.throws and other.throws else shared


class Claims:
    def __init__(self, report: Report) -> None:
        self.report = report
        self.on: defaultdict[str, list[Claim]] = defaultdict(list)

    def withdraw(self, key: str, outcomes: Values | None = None) -> None:
        """All claims on the key, or on those of its outcomes."""
        kept = [] if outcomes is None else [replace(each, outcomes=each.outcomes - outcomes) for each in self.on[key]]
        self.on[key] = [claim for claim in kept if claim.outcomes]

    def overrule(self, key: str, claim: Claim, verb: str = "replaces") -> None:
        """A house rule may overrule the game, but not another house rule."""
        for earlier in reversed(self.on[key]):
            shared = claim.shared_with(earlier)
            if (shared or not claim.outcomes) and claim.by.would_undo(earlier.by):
                what = '"otherwise"' if shared == OTHERWISE else f"a roll of {(shared - OTHERWISE).in_short()}"
                upper, lower = (quoted(each.by.layer.name) for each in (claim, earlier))
                says = f"says for {what if shared else quoted(key)}"
                message = twofold(
                    f"{upper} ({claim.span}) {verb} what {lower} ({earlier.span}) {says}",
                    f"{upper} {verb} what {lower} {says}",
                )
                keeps_both = verb == "replaces" and key in ("rolls", "when short")
                hint = "use only one of the two" + (', or keep both with "as usual" in this one' if keeps_both else "")
                if claim.by.is_rival_of(earlier.by):
                    self.report.add(error("conflict", claim.span, message, hint))
                    return
                self.report.add(warning("conflict", claim.span, message, hint))

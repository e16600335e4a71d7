"""What the caller asks for."""

from dataclasses import dataclass

from gluck.model import limits
from gluck.model.errors import TableError

USUAL_MAX_STATES = 5_000_000
MOST_STATES = 400_000_000
MOST_GAMES = 10**12
MOST_JOBS = 256


@dataclass(frozen=True)
class Plan:
    """How to get the odds. With neither `exact` nor `games`, they are exact if that is quick. Raises TableError."""

    exact: bool = False
    games: int | None = None
    seed: int | None = None
    jobs: int | None = None
    max_states: int | None = None
    max_rolls: int | None = None
    haste: int = 1
    """Divides the work that is done unasked."""

    def __post_init__(self) -> None:
        if self.exact and self.games is not None:
            raise TableError("the odds are either exact or from a number of games, not both")
        for what, number, low, high in (
            ("the number of games", self.games, 1, MOST_GAMES),
            ("a seed", self.seed, 0, limits.SEED),
            ("the number of jobs", self.jobs, 1, MOST_JOBS),
            ("the most states", self.max_states, 1, MOST_STATES),
            ("the most rolls", self.max_rolls, 1, limits.NUMBER),
        ):
            if number is not None and not (isinstance(number, int) and low <= number <= high):
                raise TableError(f"{what} must be a whole number from {low} to {high:,}")

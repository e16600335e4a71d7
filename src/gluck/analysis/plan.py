"""What the caller asks for."""

from collections.abc import Sequence
from dataclasses import dataclass

from gluck.model import limits
from gluck.model.errors import GluckError, TableError
from gluck.model.messages import msg, plural, twofold
from gluck.model.table import Aim, Table
from gluck.model.text import counted, fold, listed, quoted

USUAL_MAX_STATES = 10_000_000
MOST_STATES = 400_000_000
MOST_GAMES = 10**12
MOST_JOBS = 256
USUAL_ROWS = 10_000

MOST_LINES = 1_500_000
"""Of compiled code: half a minute of compiling, and about ten thousand sentences."""

QUICK_SECONDS = 2.5
"""Only for rules whose every roll is slow. What is done unasked is otherwise measured in states and rolls, so that a
seed gives the same answer on a busy machine."""

Seats = int | str | Sequence[int | str]
"""Numbers or names, which may be in one text with commas between them, or `all`."""


class TooBigError(GluckError):
    """The game cannot be weighed within the limits that were set."""


class TooManyStatesError(TooBigError):
    """Fewer players or coins might do."""

    def __init__(self, max_states: int) -> None:
        super().__init__(f"this game has more than {counted(max_states, 'state')}, too many to solve")


class TableTooBigError(TooBigError):
    """A smaller table might do, and one that was tried `fits`."""

    def __init__(self, message: str, asked: Table, fits: Table | None, otherwise: str = "") -> None:
        table = fits or asked
        settings = [f"{name}={value}" for name, value in table.settings.items() if value != asked.settings[name]]
        flags = [
            *([f"--players {len(table.names)}"] if table.names != asked.names else []),
            *([f"--coins {table.coins}"] if table.coins != asked.coins else []),
            *(f"--set {quoted(each) if ' ' in each else each}" for each in settings),
        ]
        hint = f"{' '.join(flags)} would fit" if fits else "no smaller table was found to fit"
        hint += f"; {'or ' if fits else ''}{otherwise}" if otherwise else ""
        super().__init__(message, twofold(hint, _could_be_solved(fits, settings) if fits else ""))


def _could_be_solved(table: Table, settings: list[str]) -> str:
    players, coins = plural("{n} player", "{n} players", len(table.names)), plural("{n} coin", "{n} coins", table.coins)
    seating = msg("{players} with {coins} each", players=players, coins=coins) if table.coins else players
    return msg("it could be solved for {table}", table=listed([seating, *settings]))


@dataclass(frozen=True)
class Best:
    """One seat that plays for the most of its `aim`, or two that each play for their own less the other's."""

    seats: tuple[int, ...]
    aim: Aim = "wins"


def best_at(names: Sequence[str], seats: Seats | None, aim: Aim | None = None) -> Best | None:
    """Who is to play their best among those players, if anyone. Raises TableError."""
    typed = seats.split(",") if isinstance(seats, str) else [seats] if isinstance(seats, int) else seats or ()
    found = sorted({seat for each in typed for seat in _seats_called(str(each), names)})
    if seats is not None and not found:
        raise TableError("no seat is named to play its best")
    if aim and not found:
        raise TableError("only a seat that plays its best has an aim", "add --best and a seat")
    if len(found) > 1 and len(names) > 2:
        raise TableError(
            f"best play by {len(found)} seats at a table of {len(names)} has no single answer, "
            "as what is best for one hangs on whom the others help",
            "name one seat, as in --best 1, or seat two players",
        )
    return Best(tuple(found), aim or "wins") if found else None


def _seats_called(typed: str, names: Sequence[str]) -> Sequence[int]:
    seats = range(1, len(names) + 1)
    called = {
        "all": seats,
        **{str(seat): [seat] for seat in seats},
        **{fold(names[seat - 1]): [seat] for seat in seats},
    }
    if fold(typed) not in called:
        named = [name for seat, name in enumerate(names, 1) if name != f"Player {seat}"]
        raise TableError(
            f"no seat is called {quoted(typed)}",
            f"give {listed([f'a number up to {len(names)}', *named, 'all'], 'or')}",
        )
    return called[fold(typed)]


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
    effort: float | None = None
    """There are fewer `games` if they would take more."""
    best: Seats | None = None
    aim: Aim | None = None
    rows: bool = False
    """Whether each game is kept."""

    def __post_init__(self) -> None:
        if self.exact and self.rows:
            raise TableError("exact odds come of no games, so they have no rows", "give a number of games instead")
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

    @property
    def forfeits(self) -> bool:
        """Whether a game that never ends leaves no purse, in best play and in the usual play beside it."""
        return self.aim == "coins" and not self.max_rolls

"""Plays a list of moves as `--moves` and examples write it: answers may be left out, and interruptions may be early."""

import re
from collections import deque
from collections.abc import Sequence

from gluck.engine.game import Game
from gluck.engine.moves import AnswerDue
from gluck.engine.notation import ANSWERS, is_interruption, read_interruption
from gluck.model.errors import MoveError
from gluck.model.text import fold, quoted


class ListedMoveError(MoveError):
    """`position` counts the list's moves from 1."""

    def __init__(self, position: int, error: MoveError) -> None:
        super().__init__(f"move {position}: {error}", error.hint)
        self.position = position


def split_moves(text: str) -> list[str]:
    return [move.strip() for move in re.split("[,\n]", text) if move.strip()]


def calls_time(moves: Sequence[str]) -> bool:
    """Whether the moves say when time is up, so that no pace must."""
    return any(fold(move).startswith("time") and is_interruption(move, None) for move in moves)


def play_list(game: Game, moves: Sequence[str]) -> None:
    """Plays the moves, and stops where the next throw or pick is due."""
    waiting: deque[tuple[int, str]] = deque()

    def play(position: int, text: str) -> None:
        try:
            if is_interruption(text, game.due) and not _is_time_for(text, game):
                waiting.append((position, text))
            else:
                game.play(text)
        except MoveError as error:
            raise ListedMoveError(position, error) from None

    def admit_waiting() -> None:
        while waiting and game.between_turns:
            play(*waiting.popleft())

    def answer_until(text: str) -> None:
        while isinstance(game.due, AnswerDue) and fold(text) not in ANSWERS:
            if game.between_turns and is_interruption(text, game.due):
                return
            game.make(game.computer_move())
            admit_waiting()

    for position, text in enumerate(moves, 1):
        answer_until(text)
        play(position, text)
        admit_waiting()
    answer_until("")
    if waiting and game.over:
        position, text = waiting[0]
        raise ListedMoveError(position, MoveError(f"the game was over before {quoted(text)} could take effect"))


def _is_time_for(interruption: str, game: Game) -> bool:
    return game.over or game.between_turns or game.has_gap_for(read_interruption(interruption, game.rules, game.state))

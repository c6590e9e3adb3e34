"""Where a game was lost."""

from typing import NamedTuple

from geduld.core.position import Position
from geduld.solve.hints import Stop, assess
from geduld.solve.known import Known
from geduld.solve.verdict import UNWINNABLE, WINNABLE, Verdict


class Review(NamedTuple):
    """After `last_won` moves the game could be won by `line`; after `first_lost` it could not.

    None stands for no such position found. Between the two, the solver is not sure.
    """

    last_won: int | None
    first_lost: int | None
    line: list[str]


def review(position: Position, known: Known, seconds: float, stop: Stop = lambda: False) -> Review:
    """Halves the game again and again, since a lost game stays lost. Each search has `seconds`."""
    moves, start = position.moves, position.beginning()
    verdicts: dict[int, Verdict] = {}

    def has_win(count: int) -> bool:
        verdicts[count] = assess(start.play_all(moves[:count]), known, seconds, stop).verdict
        return verdicts[count] == WINNABLE

    # The ends come first: often nothing is lost yet, or all was lost from the start.
    if not has_win(len(moves)) and (has_win(0) or verdicts[0] != UNWINNABLE):
        doubted = len(moves)
        while (low := max(known.last_won(moves), 0)) + 1 < doubted and not stop():
            if not has_win(middle := (low + doubted) // 2):
                doubted = middle
    won = known.last_won(moves)
    lost = min((count for count in verdicts if verdicts[count] == UNWINNABLE), default=None)
    return Review(won, lost, known.recall(moves[:won]).line) if won >= 0 else Review(None, lost, [])

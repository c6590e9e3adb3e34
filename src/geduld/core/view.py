"""What one seat may know. Pages, bots and fair hints get this and nothing else."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from geduld.core.game import Game, Score, Seen


class Sight(NamedTuple):
    """The cards and public notes of a view, without the work of finding its moves."""

    game: Game
    piles: dict[str, Seen]
    notes: dict[str, Any]


@dataclass(frozen=True)
class View:
    """Piles hold None for each hidden card. `legal` has only this seat's moves."""

    game: Game
    seat: int | None
    piles: dict[str, Seen]
    notes: dict[str, Any]
    legal: tuple[str, ...]
    status: str
    score: Score
    turn: int | None

"""What one seat may know. Pages, bots and fair hints get this and nothing else."""

from dataclasses import dataclass
from typing import Any

from geduld.core.game import Game, Score, Seen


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

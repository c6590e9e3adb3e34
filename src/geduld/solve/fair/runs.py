"""Aribert and Nasty Elevens: turn cards up, join runs, and give each run's head a column."""

from functools import lru_cache
from typing import cast

from geduld.core.board import Board
from geduld.core.cards import Pile
from geduld.games.runs import RunGame, height
from geduld.solve.fair.player import Player

W = dict(down=1.5, brk=1.0, inv=0.15, head=1.0, empty=1.0, out=0.05, run=0.01, two=0.3)


@lru_cache(maxsize=8192)
def _trouble(column: Pile, head: int) -> float:
    """What stands between a column and its being one run that starts with its head."""
    if not column:
        return -W["empty"]
    trouble, run = 0.0, 0
    for place, card in enumerate(column):
        under = column[place - 1] if place else None
        if not card.face_up:
            trouble += W["down"] + W["brk"]
        elif (
            under and under.face_up and height(under) == height(card) + 1 and under.red != card.red
        ):
            run += 1
            trouble -= W["run"] * run
        elif under or card.rank != head:
            run = 0
            trouble += W["brk"] + W["head"] * (card.rank == head)
            # A higher card may need the very cards that it buries.
            trouble += W["inv"] * sum(
                low.face_up and 0 < height(low) < height(card) for low in column[:place]
            )
    return trouble + W["two"] * (column[-1].rank == 2)


class Fair(Player):
    effort = 20
    search = 20_000

    def worth(self, board: Board) -> float:
        game = cast(RunGame, self.game)
        trouble = sum(_trouble(board[name], game.head) for name in game.columns)
        return (W["out"] + 6 * W["run"]) * len(board["out"]) - trouble

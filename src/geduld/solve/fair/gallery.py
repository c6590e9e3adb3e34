"""Picture Gallery: take from the grid before the piles, and free cards that their cover needs."""

from functools import lru_cache

from geduld.core.board import Board
from geduld.core.cards import Pile
from geduld.games.gallery import PILES, PLACES, rooted
from geduld.solve.fair.player import Player

W = dict(stray=0.5, knot=0.6, low=0.02, size=0.02)


@lru_cache(maxsize=4096)
def _trouble(pile: Pile) -> float:
    """Cards that lie over one of their own series which must go first, and low cards buried."""
    trouble = 0.0
    for place, low in enumerate(pile):
        if low.rank > 0:
            above = pile[place + 1 :]
            knots = sum(c.suit == low.suit and c.rank - low.rank in (3, 6, 9) for c in above)
            trouble += W["knot"] * knots + W["low"] * (13 - low.rank) * len(above) ** 0.5
    return trouble + W["size"] * len(pile)


class Fair(Player):
    effort = 6
    search = 20_000

    def worth(self, board: Board) -> float:
        strays = sum(bool(board[place]) and not rooted(board, place) for place in PLACES)
        placed = sum(len(board[place]) for place in PLACES) - strays
        return 3 * placed - W["stray"] * strays - sum(_trouble(board[name]) for name in PILES)

"""What all fair players do: remember, look ahead over the cards that they know, keep to a plan."""

import heapq
import math
from collections.abc import Hashable, Iterator
from typing import cast

from geduld.core.board import Board
from geduld.core.moves import Move
from geduld.core.patience import Patience
from geduld.core.position import Origin, Position
from geduld.core.view import View
from geduld.solve.fair.memory import after_seeing, blanks, first_sight
from geduld.solve.solver import solve
from geduld.solve.stages import stage_of
from geduld.solve.verdict import UNWINNABLE, WINNABLE, Result

Step = tuple[tuple[Move, ...], Board]

# What a player falls back on when nothing improves the table, in this order.
LAST_RESORTS = ("putback", "deal", "redeal", "count")
_MOVE_COST = 0.001
_SEARCH_MEMORY = 64 << 20


class Player:
    """Makes for the table of the highest `worth` within reach, and else turns to the stock.

    Each plan ends higher than it began or uses up some of the stock, so play comes to an end.
    """

    effort = 12  # tables that are looked at for one plan
    search = 0  # positions for the solver, once nothing is hidden any more
    reshuffles = False  # whether `redeal` brings cards that nobody can foresee

    def __init__(self, view: View, seed: int) -> None:
        self.seed = seed
        self.game = cast(Patience, view.game)
        self.view = view
        self.board = first_sight(view)
        self._plan: list[str] = []
        self._wins = self._hopeless = False
        self._been: set[Hashable] = set()
        self._stage = self._knowledge()

    def observe(self, move: str, view: View) -> None:
        """Take note of a move, the player's own or not, and of the view after it."""
        followed = self._plan[:1] == [move]
        self._been.add(self.board.key())
        self.board, self.view = after_seeing(self.board, move, view), view
        stage, self._stage = self._stage, self._knowledge()
        if followed and (self._wins or stage == self._stage):
            del self._plan[0]
        else:
            self._plan, self._been, self._wins = [], set(), False

    def intentions(self) -> list[str]:
        if not self._plan and self.view.legal:
            self._plan = self._winning_line() or self.plan()
        return self._plan.copy()

    def plan(self) -> list[str]:
        resorts = [move for move in LAST_RESORTS if move in self.view.legal]
        if len(resorts) == len(self.view.legal):
            return resorts[:1]
        return self.look_ahead() or resorts[:1]

    def worth(self, board: Board) -> float:
        return self.game.progress(board)

    def promise(self, board: Board, worth: float) -> float:
        """How keen the player is to look further from a table."""
        return worth

    def steps(self, board: Board) -> Iterator[Step]:
        """The moves to consider, each with the table after it."""
        for move in self.game.legal(board):
            if move.verb not in LAST_RESORTS:
                yield (move,), self.game.after(board, move)

    def look_ahead(self) -> list[str]:
        """The way to the best table found, best first; nothing if none is better than this."""
        best, best_line = self.worth(self.board), cast(tuple[Move, ...], ())
        seen = {self.board.key(), *self._been}
        waiting = [(-best, 0, best_line, self.board)]
        for _ in range(self.effort):
            if not waiting:
                break
            line, board = heapq.heappop(waiting)[2:]
            for moves, there in self.steps(board):
                if (key := there.key()) not in seen:
                    seen.add(key)
                    worth = self.worth(there) - _MOVE_COST * len(line + moves)
                    promise = self.promise(there, worth)
                    heapq.heappush(waiting, (-promise, len(seen), line + moves, there))
                    if worth > best:
                        best, best_line = worth, line + moves
        return [str(move) for move in best_line]

    def solved(self, board: Board, positions: int, shorten: bool = True) -> Result:
        """The solver's word on a table without blanks. No clock limits it, so it is repeatable."""
        position = Position(Origin(self.game, None, None), board)
        return solve(
            position, math.inf, memory=_SEARCH_MEMORY, positions=positions, shorten=shorten
        )

    def _knowledge(self) -> tuple[int, Hashable]:
        return blanks(self.board), stage_of(self.game, self.board)

    def _winning_line(self) -> list[str]:
        """With every card known, searching is as fair as thinking."""
        hidden = self._stage[0] or (self.reshuffles and self.game.passes_left(self.board))
        if hidden or self._hopeless or self._been or not self.search:
            return []
        result = self.solved(self.board, self.search)
        self._wins, self._hopeless = result.verdict == WINNABLE, result.verdict == UNWINNABLE
        return list(result.line)

"""Canfield."""

import time
from functools import partial
from itertools import pairwise

import numpy as np

from geduld.core.board import Board
from geduld.core.cards import CARDS, SUITS, Pile
from geduld.core.moves import Move, shift, word
from geduld.core.position import Position
from geduld.games.canfield import COLUMNS, FOUNDATIONS
from geduld.games.records import start
from geduld.solve.best_first import BestFirst, Weights, with_restarts
from geduld.solve.budget import Budget
from geduld.solve.kernels.canfield import DESK, ON_FOUNDATION, advance, steps_of
from geduld.solve.kernels.frontier import MOVE
from geduld.solve.shorten import shorten as shorten_by_referee
from geduld.solve.verdict import WINNABLE, Result

# What makes a position seem far from a win: moves so far that sent no card home; cards not home,
# in the reserve and in the talon; columns in use; low cards at their bottoms; uneven foundations.
QUICK = [(0, 8, 32, 8, 8, 2, 4, 2, 2, 2, 2, 2)]
BRIEF = (6, 8, 32, 8, 8, 2, 4, 2, 2, 2, 2, 2)
_FIRST_TRY = 3000
_POSITIONS_FOR_BREVITY = 15_000


class Search(BestFirst):
    def __init__(self, position: Position, weights: Weights, plain: bool = False) -> None:
        self._position, board = position, position.board
        base, rule = board.notes["base"], position.game.options["moves"]
        self._cards = sorted(
            CARDS.values(), key=lambda card: ((card.rank - base) % 13, SUITS.index(card.suit))
        )
        bits = {card: 1 << number for number, card in enumerate(self._cards)}

        def sets(pile: Pile) -> list[int]:
            return [bits[card.up] for card in pile]

        reserve, talon = sets(board["r"]), sets(board["w"] + board["s"][::-1])
        self._desks = np.zeros(1, DESK)
        desk = self._desks[0]
        desk["single_moves"], desk["part_moves"] = rule != "whole", rule == "any"
        desk["plain"], desk["weights"] = plain, weights
        desk["reserve_cards"][1 : len(reserve) + 1] = reserve
        desk["reserve_sets"] = desk["reserve_cards"].cumsum()
        desk["talon_cards"][: len(talon)] = talon
        columns = sorted(sum(sets(board[name])) for name in COLUMNS)
        home, waste = sum(sum(sets(board[name])) for name in FOUNDATIONS), len(board["w"])
        stock = (1 << len(talon)) - 1 << 10 | len(reserve) << 6 | waste
        super().__init__(advance, self._desks, [*columns, stock, home, waste], home.bit_count(), 52)

    def line(self, node: int | None = None) -> list[str]:
        game, board, line = self._position.game, self._position.board, []
        for parent, child in pairwise([0, *self.path(node)]):
            count = steps_of(self._desks, self.nodes, parent, self.nodes.item(child, MOVE))
            for step in self._desks["steps"][0, :count].tolist():
                move = None
                while move is None or move.verb != "shift":
                    move = self._next_move(board, step)
                    board = game.after(board, move)
                    line.append(str(move))
        return line

    def _next_move(self, board: Board, step: int) -> Move:
        """The step as a move, or the turn of the stock that brings its card nearer."""
        card, place = self._cards[step & 63], step >> 6
        source = next((name for name in COLUMNS if card in board[name]), None)
        source = source or next((name for name in "rw" if board.top(name) == card), None)
        if source is None:
            return word("deal" if board["s"] else "redeal")
        if place == ON_FOUNDATION:
            return shift(source, FOUNDATIONS[SUITS.index(card.suit)])
        under = self._cards[place] if place < len(self._cards) else None
        target = next(name for name in COLUMNS if board.top(name) == under)
        return shift(source, target, len(board[source]) - board[source].index(card))


def search(position: Position, budget: Budget) -> Result:
    verdict, best = with_restarts(partial(Search, position), QUICK, _FIRST_TRY, budget)
    return best.result(verdict)


def shorten(position: Position, line: list[str], deadline: float) -> list[str]:
    """A win with fewer passes through the stock is rarely a mere tidying of the first one found."""
    brief = Search(position, BRIEF)
    if brief.run(Budget(deadline - time.monotonic()), _POSITIONS_FOR_BREVITY) == WINNABLE:
        line = min(line, brief.line(), key=len)
    return shorten_by_referee(position, line, deadline)


def warm() -> None:
    search(start("canfield", 2), Budget(positions=100))

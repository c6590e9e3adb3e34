"""Counting, and any game that never offers a choice: the referee plays it out."""

from geduld.core.position import Position
from geduld.solve.budget import Budget
from geduld.solve.verdict import UNKNOWN, UNWINNABLE, WINNABLE, Result


def search(position: Position, budget: Budget) -> Result:
    game, board = position.game, position.board
    line: list[str] = []
    while move := next(iter(game.legal(board)), None):
        if budget.exhausted():
            return Result(UNKNOWN, best_line=line)
        budget.spend(1)
        board = game.after(board, move)
        line.append(str(move))
    if game.outcome(board) == "won":
        return Result(WINNABLE, line)
    return Result(UNWINNABLE, best_line=line)


def shorten(position: Position, line: list[str], deadline: float) -> list[str]:
    """There is no other way."""
    return line


def warm() -> None:
    """There is no kernel."""

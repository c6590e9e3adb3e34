"""What the table works out for the player of a patience, without any search for a win."""

from collections.abc import Generator

from geduld.core.board import Board
from geduld.core.moves import Move
from geduld.core.patience import Patience

# Far above what shifting cards to and fro reaches in real games. Past it, nothing is claimed.
_MOST_IDLE_POSITIONS = 50_000


def automatic_moves(game: Patience, board: Board, autoplay: bool) -> list[Move]:
    """The moves that the table makes next: safe ones if wanted, and a finish without decisions."""
    moves: list[Move] = []
    while True:
        homeward = _homeward(game, board)
        if homeward and (finish := _finish(game, board, homeward[0])):
            return moves + finish
        safe = next((move for move in homeward if autoplay and game.is_safe(board, move)), None)
        if safe is None:
            return moves
        moves.append(safe)
        board = game.after(board, safe)


def _homeward(game: Patience, board: Board) -> list[Move]:
    if game.won(board):
        return []
    moves = (move for move in game.candidates(board) if game.goes_home(board, move))
    return [move for move in moves if not game.refusal(board, move)]


def _finish(game: Patience, board: Board, first: Move) -> list[Move]:
    """A win that only sends cards home, once no card is face down; else nothing."""
    if not all(card.face_up for pile in board.piles.values() for card in pile):
        return []
    line = [first]
    board = game.after(board, first)
    while homeward := _homeward(game, board):
        line.append(min(homeward, key=lambda move: len(board.piles.get(move.target, ()))))
        board = game.after(board, line[-1])
    return line if game.won(board) else []


def check_blocked(game: Patience, board: Board) -> Generator[None, None, bool]:
    """Whether every move that can ever come only goes round in circles.

    Yields after each position, so that a server can do other work in between.
    """
    seen, waiting = {board.key()}, [board]
    while waiting:
        board = waiting.pop()
        for move in game.legal(board):
            if not game.is_idle(board, move):
                return False
            there = game.after(board, move)
            if (key := there.key()) not in seen:
                seen.add(key)
                waiting.append(there)
        if len(seen) > _MOST_IDLE_POSITIONS:
            return False
        yield
    return not game.won(board)


def is_blocked(game: Patience, board: Board) -> bool:
    check = check_blocked(game, board)
    try:
        while True:
            next(check)
    except StopIteration as done:
        return bool(done.value)


def obviousness(game: Patience, board: Board, move: Move) -> int:
    """Orders a card's moves for a double tap: home, onto its suit, onto any card, to an empty
    place, to a cell."""
    if game.goes_home(board, move):
        return 4
    if move.target.startswith("c"):
        return 0
    under = board.piles.get(move.target)
    return 2 + (under[-1].suit == board[move.source][-1].suit) if under else 1

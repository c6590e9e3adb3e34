"""Aribert."""

from collections import defaultdict
from collections.abc import Iterable

from geduld.core.board import Board, names
from geduld.core.cards import ACE
from geduld.core.game import Facts
from geduld.core.moves import Move
from geduld.games.building import face_down_under
from geduld.games.runs import RunGame, run_length


class Aribert(RunGame):
    id = "aribert"
    facts = Facts(minutes=40, difficulty=5, luck=2)
    columns = names("t", 12)
    piles = ("s", *columns, "out")
    head = ACE
    full_run = 13

    def lay_out(self, board: Board) -> None:
        for face_up in (False, True, False, True):
            board.deal_row(self.columns, face_up)

    def at_once(self, board: Board) -> None:
        for column in self.columns:
            board.turn_up(column)

    def _dealt_to(self, board: Board) -> list[str]:
        """All columns but those whose run starts with an ace."""
        piles = ((name, board[name]) for name in self.columns)
        return [name for name, pile in piles if not pile or pile[-run_length(pile)].rank != ACE]

    def play_deal(self, board: Board, move: Move) -> None:
        board.deal_row(self._dealt_to(board))

    def looks(self, board: Board) -> Iterable[tuple[str, int]]:
        rivals = defaultdict(list)
        for move in self.legal(board):
            if move.target in self.columns:
                rivals[move.target].append(move)
        return {
            (move.source, len(board[move.source]) - move.size - 1)
            for moves in rivals.values()
            for move in moves
            if len(moves) > 1 and face_down_under(board[move.source], move.size)
        }

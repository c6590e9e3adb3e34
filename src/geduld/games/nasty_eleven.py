"""Nasty Elevens (Eklige Elfer, Once Desagradables)."""

from geduld.core.board import Board, names
from geduld.core.cards import ACE, KING
from geduld.core.game import Facts
from geduld.core.moves import Move
from geduld.games.runs import RunGame


class NastyEleven(RunGame):
    id = "nasty_eleven"
    facts = Facts(minutes=30, difficulty=4, luck=2)
    columns = names("t", 11)
    piles = ("s", *columns, "out")
    head = KING
    full_run = 12

    def lay_out(self, board: Board) -> None:
        board.deal_row(self.columns, face_up=False)
        board.deal_row(self.columns)

    def at_once(self, board: Board) -> None:
        for column in self.columns:
            board.turn_up(column)
            while board[column] and board[column][-1].rank == ACE:
                board.shift(column, "out")
                board.turn_up(column)

    def play_deal(self, board: Board, move: Move) -> None:
        board.deal_row(self.columns)

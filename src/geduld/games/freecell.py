"""FreeCell: Baker's Game, built in alternating colours."""

from geduld.core.board import Board
from geduld.core.cards import Card
from geduld.core.game import Facts
from geduld.core.moves import Move
from geduld.games.baker import Baker
from geduld.games.building import other_colour_home, refuse_down_in_colours
from geduld.text import Said


class FreeCell(Baker):
    id = "freecell"
    facts = Facts(minutes=10, difficulty=3, luck=1, fame=2)
    choices = {"spaces": ("any", "kings")}

    def refuse_building(self, card: Card, under: Card) -> Said | None:
        return refuse_down_in_colours(card, under)

    def is_safe(self, board: Board, move: Move) -> bool:
        return other_colour_home(board, move)

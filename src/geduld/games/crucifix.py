"""The Reversed Crucifix (Das vertauschte Kruzifix)."""

from collections.abc import Iterable, Sequence

from geduld.core.board import Board, names
from geduld.core.cards import ACE, CARDS, KING, ONE_PACK, SUITS, in_pack_order
from geduld.core.game import Facts
from geduld.core.layout import Layout, Slots, grid, stock
from geduld.core.moves import Move, word
from geduld.core.patience import Patience
from geduld.games.building import homeward, refill, refuse_foundation, twin_is_served
from geduld.text import Said

PILES = names("t", 12)
UPRIGHT = names("f", 4)
BEAM = names("f", 8, first=5)


class Crucifix(Patience):
    id = "crucifix"
    facts = Facts(minutes=20, difficulty=2, luck=4)
    choices = {"refill": ("empty", "always")}
    verbs = {"shift": 0, "deal": 0, "redeal": 0}
    cards = tuple(in_pack_order([*ONE_PACK, *(c for c in ONE_PACK if ACE < c.rank < KING)]))
    piles = ("s", *UPRIGHT, *BEAM, *PILES)
    reshuffles = True

    def lay_out(self, board: Board) -> None:
        for suit, up, down in zip(SUITS, UPRIGHT, BEAM, strict=True):
            board.put(up, [CARDS["A" + suit]])
            board.put(down, [CARDS["K" + suit]])
        board.deal_row(PILES)

    def candidates(self, board: Board) -> Iterable[Move]:
        return (*homeward(board, PILES), word("deal"), word("redeal"))

    def refuse_shift(self, board: Board, move: Move) -> Said | None:
        if move.source not in PILES:
            return Said("refused.stays_home")
        if move.target in UPRIGHT:
            return refuse_foundation(board, move)
        if move.target in BEAM:
            return refuse_foundation(board, move, KING, step=-1)
        return Said("refused.cross_only")

    def play_shift(self, board: Board, move: Move) -> None:
        super().play_shift(board, move)
        refill(board, move.source, self.options["refill"])

    def play_deal(self, board: Board, move: Move) -> None:
        board.deal_row(PILES)

    def play_redeal(self, board: Board, move: Move) -> None:
        board.reshuffle(PILES)
        board.deal_row(PILES)

    def won(self, board: Board) -> bool:
        return all(len(board[name]) == 13 for name in UPRIGHT + BEAM)

    def passes_left(self, board: Board) -> float:
        return 2 - board.shuffles

    def is_safe(self, board: Board, move: Move) -> bool:
        # While cards are still to be dealt, each one sent home changes where they fall.
        return not board["s"] and not self.passes_left(board) and twin_is_served(board, move)

    def layouts(self) -> Sequence[Layout]:
        def layout(x: float, piles: Slots, makeshift: bool = False) -> Layout:
            upright = grid(UPRIGHT, x + 2.2, 0, 1, down=1.47, builds="up")
            beam = grid(BEAM[:2], x, 1.47, builds="down")
            beam |= grid(BEAM[2:], x + 3.3, 1.47, builds="down")
            slots = upright | beam | stock(x, 4.41) | piles
            return Layout(slots, makeshift, [("upright", UPRIGHT), ("beam", BEAM)])

        return [
            layout(3.85, grid(PILES, 0, 6.1, spread="down", room=3.4)),
            layout(0, grid(PILES, 5.9, 0, 6, down=3.55, spread="down", room=3.4), True),
            layout(0.55, grid(PILES, 0, 6.1, 6, down=3.35, spread="down", room=3.2), True),
        ]

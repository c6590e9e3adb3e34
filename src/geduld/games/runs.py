"""What Aribert and Nasty Elevens share: runs in alternating colours, removed when full."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from geduld.core.board import Board
from geduld.core.cards import ACE, TWO_PACKS, Card, Pile
from geduld.core.layout import Layout, long_columns
from geduld.core.moves import Move, shift, word
from geduld.core.patience import Patience
from geduld.text import Said


def height(card: Card) -> int:
    """The ace ranks above the king."""
    return 14 if card.rank == ACE else card.rank


def run_length(pile: Pile) -> int:
    """How many cards at the top fall by one in alternating colours."""
    length = min(len(pile), 1)
    while length < len(pile):
        card, under = pile[-length], pile[-length - 1]
        if not under.face_up or under.red == card.red or height(under) != height(card) + 1:
            break
        length += 1
    return length


class RunGame(Patience):
    verbs = {"shift": 0, "deal": 0}
    cards = TWO_PACKS
    columns: ClassVar[tuple[str, ...]]
    head: ClassVar[int]  # the rank that starts a full run, and an empty column
    full_run: ClassVar[int]

    def candidates(self, board: Board) -> Iterable[Move]:
        # An empty column stands one above the head of a run.
        tops = [
            (name, height(board[name][-1]) if board[name] else self.full_run + 2)
            for name in self.columns
        ]
        for source, low in tops:
            length = run_length(board[source])
            yield from (
                shift(source, name, top - low) for name, top in tops if 0 < top - low <= length
            )
            if length == self.full_run:
                yield shift(source, "out", length)
        yield word("deal")

    def refuse_shift(self, board: Board, move: Move) -> Said | None:
        if move.source not in self.columns:
            return Said("refused.stays_out")
        pile = board[move.source]
        if move.size > run_length(pile):
            return Said("refused.no_run_in_colours")
        if move.target == "out":
            full = move.size == self.full_run
            return None if full else Said("refused.full_run_only", rank=self.head)
        if move.target not in self.columns:
            return Said("refused.not_built_on")
        card, under = pile[-move.size], board.top(move.target)
        if under is None:
            if card.rank != self.head:
                return Said("refused.ace_starts" if self.head == ACE else "refused.king_starts")
            return Said("refused.whole_column") if move.size == len(pile) else None
        if height(under) != height(card) + 1:
            return Said("refused.nothing_on_two" if under.rank == 2 else "refused.one_lower")
        return Said("refused.other_colour") if card.red == under.red else None

    def won(self, board: Board) -> bool:
        return len(board["out"]) == 104

    def layouts(self) -> Sequence[Layout]:
        return long_columns(self.columns)

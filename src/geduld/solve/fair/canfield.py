"""Canfield: go through the stock once to learn it, then work on the reserve before all else."""

from collections.abc import Iterator

from geduld.core.board import Board
from geduld.core.moves import Move, shift, word
from geduld.games.building import foundations_of
from geduld.games.canfield import COLUMNS, FOUNDATIONS
from geduld.solve.fair.memory import BLANK
from geduld.solve.fair.player import Player, Step

W = dict(res=6, home=0.5, talon=0.3, spread=0.1)


class Fair(Player):
    effort = 30
    search = 50_000

    def plan(self) -> list[str]:
        if BLANK.down in self.board["s"]:
            return ["deal"]
        return self.look_ahead()

    def worth(self, board: Board) -> float:
        heights = [len(board[name]) for name in FOUNDATIONS]
        talon = len(board["s"]) + len(board["w"])
        # A suit that runs far ahead takes with it the cards that the others need to lie on.
        ahead = sum(max(height - min(heights) - 2, 0) for height in heights)
        return (
            W["home"] * sum(heights)
            - W["res"] * len(board["r"])
            - W["talon"] * talon
            - W["spread"] * ahead
        )

    def steps(self, board: Board) -> Iterator[Step]:
        """Besides the moves on the table, each play from the waste that dealing on would bring."""
        yield from super().steps(board)
        turns: tuple[Move, ...] = ()
        met = {len(board["w"])}
        while board["s"] or board["w"]:
            turns += (word("deal" if board["s"] else "redeal"),)
            board = self.game.after(board, turns[-1])
            if len(board["w"]) in met:
                return
            met.add(len(board["w"]))
            for move in self._from_waste(board):
                yield (*turns, move), self.game.after(board, move)

    def _from_waste(self, board: Board) -> Iterator[Move]:
        if card := board.top("w"):
            near = [n for n in COLUMNS if not board[n] or (board[n][-1].rank - card.rank) % 13 == 1]
            for target in (foundations_of(card)[0], *near):
                if not self.game.refusal(board, move := shift("w", target)):
                    yield move

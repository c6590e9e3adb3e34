"""The Bridge."""

from collections.abc import Iterable, Sequence
from functools import cache

from geduld.core.board import Board
from geduld.core.game import Game
from geduld.core.moves import Move, shift, word
from geduld.core.position import Position
from geduld.games.bridge import LEFT, NEIGHBOURS, PLACES, RIGHT
from geduld.solve.kernels import bridge
from geduld.solve.searches._sweep import Sweeper, number, padded


def _bits(places: Iterable[str]) -> int:
    return sum(1 << number(place) for place in places)


class Bridge(Sweeper):
    kernel = bridge
    detours = False
    noise = 3
    crowding = 3
    weights = (7, 7, 3, 15, 7, 8, 8, 10, 6, 23, 10, 3)

    def state(self, position: Position) -> Sequence[int]:
        board = position.board
        ranks = (board[name][0].rank if board[name] else 0 for name in (*PLACES, "h"))
        return *ranks, len(board["s"]), bool(board.notes["chain"])

    def constants(self, position: Position) -> Iterable[int]:
        board, chain = position.board, position.board.notes["chain"]
        return (
            position.game.options["wrap"],
            _bits(chain),
            number(chain[-1]) if chain else 0,
            *(_bits(NEIGHBOURS[place]) for place in PLACES),
            *padded((card.rank for card in board["s"]), bridge.WEIGHTS - bridge.STOCK),
        )

    def code(self, board: Board, move: Move) -> int:
        """A link has the number of the chain so far, which is a move once it is across."""
        return _bits((*board.notes["chain"], *move.args) if move.args else [move.target])

    def spell(self, game: Game, board: Board, code: int) -> list[Move]:
        if not code & bridge.LEFT:
            return [shift("h", PLACES[code.bit_length() - 1])]
        apart = (0, 1, 12) if game.options["wrap"] else (0, 1)

        @cache
        def way_on(place: str, rest: int) -> tuple[str, ...] | None:
            """An order for the rest of the places, if there is one."""
            if place in RIGHT:
                return None if rest else ()
            for other in NEIGHBOURS[place]:
                bit = _bits([other])
                joins = rest & bit and abs(board[place][0].rank - board[other][0].rank) in apart
                if joins and (way := way_on(other, rest ^ bit)) is not None:
                    return other, *way
            return None

        chain = board.notes["chain"]
        first = () if chain else tuple(place for place in LEFT if code & _bits([place]))
        way = way_on((chain or first)[-1], code ^ _bits(chain or first)) or ()
        return [word("link", place) for place in (*first, *way)]


SWEEPER = Bridge()

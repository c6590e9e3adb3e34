"""The Bridge: lay each card where it leaves the most ways across, and make bridges long."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from geduld.games.bridge import LEFT, NEIGHBOURS, PLACES, RIGHT
from geduld.solve.fair.memory import unseen
from geduld.solve.fair.player import Player

W = dict(c=2.0, a=0.0, v=1.0, keep=0.3)
Ranks = dict[str, int]
Weights = NDArray[np.float64]

_NEXT_ROWS = np.array([[abs(one - other) <= 1 for one in range(4)] for other in range(4)], float)
_MOST_CHAINS = 400


class Fair(Player):
    def plan(self) -> list[str]:
        board = self.board
        ranks = {place: board[place][0].rank for place in PLACES if board[place]}
        begun = board.notes["chain"]
        free = [move[2:] for move in self.view.legal if move.startswith("h-")]
        laid = [ranks | {place: board["h"][0].rank} for place in free]
        chains = list(self._chains(ranks, begun))
        if not chains:
            return [f"h-{free[int(self._ways_across(laid).argmax())]}"]
        longest = max(map(len, chains))
        # A card that lengthens the bridge leaves with it, and so costs no place.
        for place, table in zip(free, laid, strict=True):
            if any(len(chain) > longest for chain in self._chains(table, ())):
                return [f"h-{place}"]
        chains = list({frozenset(c): c for c in chains if len(c) >= longest - 1}.values())
        rests = [{place: ranks[place] for place in ranks if place not in c} for c in chains]
        worth = W["keep"] * np.log(self._ways_across(rests) + 1e-12) + [len(c) for c in chains]
        return [f"link:{place}" for place in chains[int(worth.argmax())][len(begun) :]]

    def _joins(self, one: int, other: int) -> bool:
        return abs(one - other) <= 1 or (abs(one - other) == 12 and self.game.options["wrap"])

    def _chains(self, ranks: Ranks, begun: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
        """Finished bridges; the tangle of a very rich table is not followed to its end."""
        links = {
            place: [
                other
                for other in NEIGHBOURS[place]
                if other in ranks and other not in LEFT and self._joins(rank, ranks[other])
            ]
            for place, rank in ranks.items()
        }
        waiting = [begun] if begun else [(place,) for place in LEFT if place in ranks]
        found = 0
        while waiting and found < _MOST_CHAINS:
            chain = waiting.pop()
            if chain[-1] in RIGHT:
                found += 1
                yield chain
            else:
                waiting += [(*chain, place) for place in links[chain[-1]] if place not in chain]

    def _ways_across(self, tables: list[Ranks]) -> Weights:
        """For each table, the bridges that could still come, each counted by how likely it is."""
        to_come = np.full(13, 0.01)
        for card, count in unseen(self.game.cards, self.board).items():
            to_come[card.rank - 1] += count
        gaps = 28 - len(tables[0])
        # Row 0 is an empty place. It does better than chance, since we choose what goes there.
        odds = np.vstack(
            [to_come / to_come.sum() * W["c"] * (max(gaps, 1) / 8) ** W["a"], np.eye(13)]
        )
        weights = odds[[[table.get(place, 0) for place in PLACES] for table in tables]]
        columns = weights.reshape(-1, 4, 7, 13).transpose(2, 0, 1, 3)
        joins = np.array([[self._joins(a, b) for a in range(13)] for b in range(13)], float)
        ways = columns[0]
        for column in columns[1:6]:
            entering = _NEXT_ROWS @ ways @ joins * column
            down, up = entering.copy(), entering.copy()
            for row in range(1, 4):
                down[:, row] += W["v"] * down[:, row - 1] @ joins * column[:, row]
                up[:, 3 - row] += W["v"] * up[:, 4 - row] @ joins * column[:, 3 - row]
            ways = down + up - entering
        return np.asarray((_NEXT_ROWS @ ways @ joins * columns[6]).sum(axis=(1, 2)))

"""Each patience's search, found by the game's id. It is the first of these that exists:

1. the module of that name here, for a kernel with a state of its own;
2. the module of that name in `kernels/`, which then builds on `kernels/piles.py`;
3. the referee's own search, which needs nothing.
"""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Protocol

from geduld.core.position import Position
from geduld.solve.budget import Budget
from geduld.solve.verdict import Result

_KERNELS = "geduld.solve.kernels"


class Searcher(Protocol):
    """A module here is one itself, or else has a `SWEEPER`. It may also have:

    - `warm()`, which compiles or loads what importing it does not;
    - `shorten(position, line, deadline) -> list[str]`, in place of the general shortener.
    """

    def search(self, position: Position, budget: Budget) -> Result:
        """For a position that is still being played.

        It reports the positions that it visits to the budget, and returns soon after the budget is
        exhausted. Its lines are only proposals: the solver has the referee replay them, and fills
        in the rest. "unwinnable" is taken on trust, so it must be a proof.
        """


def has_pile_kernel(game_id: str) -> bool:
    return bool(find_spec(f"{_KERNELS}.{game_id}") and not find_spec(f"{__name__}.{game_id}"))


@cache
def searcher_of(game_id: str) -> Searcher:
    """Compiles or loads the game's kernels."""
    if has_pile_kernel(game_id):
        from geduld.solve.searches._piles import PileSweeper

        return PileSweeper(import_module(f"{_KERNELS}.{game_id}"))
    own = f"{__name__}.{game_id}"
    module = import_module(own if find_spec(own) else f"{__name__}._referee")
    if hasattr(module, "warm"):
        module.warm()
    searcher: Searcher = getattr(module, "SWEEPER", module)
    return searcher

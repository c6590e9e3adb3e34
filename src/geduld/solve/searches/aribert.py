"""Aribert."""

from geduld.solve.searches._runs import Runs
from geduld.solve.searches._sweep import warm

__all__ = ["search", "shorten", "warm"]

SWEEPER = Runs((11, 21, 47, 1, 46, 19, 8, 3, 13, -1, 6, 4, 10, 15, -2, 0, 8, 2, -4, 15))
search, shorten = SWEEPER.search, SWEEPER.shorten

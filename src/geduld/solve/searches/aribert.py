"""Aribert."""

from geduld.solve.searches._runs import Runs
from geduld.solve.searches._sweep import warm

__all__ = ["search", "shorten", "warm"]

SWEEPER = Runs((6, 10, 20, 2, 16, 6, 6, 2, 2, 0, 2, 4, 0, 6, 0, 0, 2), depths=16, noise=3)
search, shorten = SWEEPER.search, SWEEPER.shorten

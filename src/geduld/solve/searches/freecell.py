"""FreeCell shares its search with Baker's Game."""

from geduld.solve.searches.baker import search, shorten, warm

__all__ = ["search", "shorten", "warm"]

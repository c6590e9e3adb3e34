"""Roll Call offers no choice, like Counting."""

from geduld.solve.searches.counting import search, shorten, warm

__all__ = ["search", "shorten", "warm"]

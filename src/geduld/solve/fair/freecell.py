"""FreeCell is played like Baker's Game."""

from geduld.solve.fair.baker import Fair

__all__ = ["Fair"]

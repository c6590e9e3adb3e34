"""Aribert is played by the rules of thumb for runs."""

from geduld.solve.fair.runs import Fair

__all__ = ["Fair"]

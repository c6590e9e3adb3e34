"""Patiences and Solo Whist. The names exported here are the whole Python interface."""

from geduld.core.errors import BadDeal, BadOption, BadRecord, GeduldError, IllegalMove, UnknownGame
from geduld.core.position import Position
from geduld.games.records import load, start

# This binds the function over the package of the same name. Python sets that attribute only when it
# first imports the package, which is here, so later imports leave the function in place.
from geduld.solve.solver import solve
from geduld.solve.whist import solve_whist

__all__ = [
    "BadDeal",
    "BadOption",
    "BadRecord",
    "GeduldError",
    "IllegalMove",
    "Position",
    "UnknownGame",
    "load",
    "solve",
    "solve_whist",
    "start",
]

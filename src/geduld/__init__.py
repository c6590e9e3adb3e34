"""Patiences and Solo Whist. The names exported here are the whole Python interface."""

from geduld.core.errors import BadDeal, BadOption, BadRecord, GeduldError, IllegalMove, UnknownGame
from geduld.core.position import Position
from geduld.games.records import load, start

__all__ = [
    "BadDeal",
    "BadOption",
    "BadRecord",
    "GeduldError",
    "IllegalMove",
    "Position",
    "UnknownGame",
    "load",
    "start",
]

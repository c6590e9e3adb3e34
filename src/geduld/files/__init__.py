"""Files as people have them: records, bare decks, and Freecell Solver's boards."""

from geduld.files.errors import RefusedInput
from geduld.files.reading import positions_in, read_positions

__all__ = ["RefusedInput", "positions_in", "read_positions"]

"""Reading records from files."""

import json
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path

from geduld.core.errors import BadRecord, GeduldError
from geduld.core.position import Position
from geduld.games.records import load
from geduld.text import Said


def read_positions(file: str) -> Iterator[Position | GeduldError]:
    """The position of each record in a file ("-" is standard input), or why it is refused."""
    with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as lines:
        for number, line in enumerate(lines, 1):
            try:
                if line.strip():
                    yield load(json.loads(line))
            except GeduldError as error:
                yield error
            except (ValueError, RecursionError):
                yield BadRecord(Said("error.json", line=number))

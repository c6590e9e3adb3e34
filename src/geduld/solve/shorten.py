"""Shortening a line of any game, with nothing but the referee."""

import time

from geduld.core.position import Position


def shorten(position: Position, line: list[str], deadline: float) -> list[str]:
    """A line to the same end, no longer. `deadline` is on the clock of `time.monotonic`."""
    path = [position]
    for move in line:
        if time.monotonic() > deadline:
            return line
        path.append(path[-1].play(move))
    last_visit = {each.board.key(): index for index, each in enumerate(path)}
    shorter, index = [], 0
    while (index := last_visit[path[index].board.key()]) < len(line):
        shorter.append(line[index])
        index += 1
    return shorter

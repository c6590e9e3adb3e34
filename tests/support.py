"""What many tests share: the cases, and every game with every choice of options."""

import json
from pathlib import Path

from geduld.games import GAMES, patiences

CASES = Path(__file__).parent / "cases"


def cases(pattern):
    """The records in the case files that match a pattern."""
    paths = sorted(CASES.glob(pattern))
    assert paths, f"no case file matches {pattern}"
    return [json.loads(line) for path in paths for line in path.read_text("utf-8").splitlines()]


def variants(games=None):
    return [game for kind in games or GAMES.values() for game in kind.variants()]


def variant_name(game):
    return game.variant


PATIENCES = patiences()

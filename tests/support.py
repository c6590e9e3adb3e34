"""What many tests share: the cases, and every game with every choice of options."""

import json
from itertools import product
from pathlib import Path

from geduld.games import GAMES

CASES = Path(__file__).parent / "cases"


def cases(pattern):
    """The records in the case files that match a pattern."""
    paths = sorted(CASES.glob(pattern))
    assert paths, f"no case file matches {pattern}"
    return [json.loads(line) for path in paths for line in path.read_text("utf-8").splitlines()]


def variants(games=None):
    return [
        game(dict(zip(game.choices, values, strict=True)))
        for game in games or GAMES.values()
        for values in product(*game.choices.values())
    ]


def variant_name(game):
    return "-".join([game.id, *map(str, game.options.values())])


PATIENCES = [game for game in variants() if game.seats == 1]

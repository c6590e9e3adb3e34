"""The measured odds that Geduld ships. `survey` makes the file."""

import json
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Any

from geduld.core.game import Game
from geduld.games import GAMES

ODDS_FILE = Path(__file__).with_name("odds.json")

# For each of `name_of`'s names, the reports of its "solver" and its "fair" study.
Odds = dict[str, dict[str, dict[str, Any]]]


def read_odds(path: Path = ODDS_FILE) -> Odds:
    odds: Odds = json.loads(path.read_text(encoding="utf-8"))
    return odds


def name_of(game: Game) -> str:
    return "-".join([game.id, *map(str, game.options.values())]).lower()


def variants_of(kind: type[Game]) -> Iterator[Game]:
    """A game with each choice of options, the default first."""
    for values in product(*kind.choices.values()):
        yield kind(dict(zip(kind.choices, values, strict=True)))


def patiences() -> list[Game]:
    return [game for kind in GAMES.values() for game in variants_of(kind) if game.seats == 1]

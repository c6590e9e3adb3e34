"""Fair players, one module for each patience, named after the game's id.

A player is handed what it may see (`Sight`) and nothing else. A game without a module gets the
player that its kernel gives (`glancing.py`), or else the plain `Player`.
"""

import importlib
import importlib.util
from collections.abc import Callable
from functools import cache

from geduld.core.position import Position
from geduld.solve.fair.player import Player
from geduld.solve.searches import has_pile_kernel
from geduld.solve.stages import path_to, stage_start


def fair_plan(
    position: Position, seed: int = 0, stop: Callable[[], bool] = lambda: False
) -> list[str]:
    """The moves that the fair player means to make next; none if none is worth making.

    It relives the game, so it remembers what was shown and holds to a plan that it has begun.
    Once `stop()` is true it thinks only about the present position.
    """
    path = path_to(position)
    player, since = _player(path[0], seed), stage_start(path)
    for index, move in enumerate(position.moves):
        if index >= since and not stop():
            player.intentions()
        player.observe(move, path[index + 1].sight(looking=True))
    return player.intentions()


def play_out(position: Position, seed: int = 0) -> Position:
    """Where the fair player ends. `seed` fixes its samples of the unseen cards."""
    path = path_to(position)
    player = _player(path[0], seed)
    for move, after in zip(position.moves, path[1:], strict=True):
        player.observe(move, after.sight(looking=True))
    while plan := player.intentions():
        position = position.play(plan[0])
        player.observe(plan[0], position.sight(looking=True))
    return position


def _player(start: Position, seed: int) -> Player:
    return _kind(start.game.id)(start.sight(looking=True), seed)


@cache
def _kind(game_id: str) -> type[Player]:
    name = f"{__name__}.{game_id}"
    if not importlib.util.find_spec(name):
        if not has_pile_kernel(game_id):
            return Player
        name = f"{__name__}.glancing"
    kind: type[Player] = importlib.import_module(name).Fair
    return kind

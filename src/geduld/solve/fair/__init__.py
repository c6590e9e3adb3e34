"""Fair players, one module for each patience, named after the game's id.

A player is handed views and nothing else. A game without a module gets the plain `Player`.
"""

import importlib
import importlib.util
from collections.abc import Callable

from geduld.core.position import Position
from geduld.solve.fair.player import Player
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
        player.observe(move, path[index + 1].view(looking=True))
    return player.intentions()


def play_out(position: Position, seed: int = 0) -> Position:
    """Where the fair player ends. `seed` fixes its samples of the unseen cards."""
    path = path_to(position)
    player = _player(path[0], seed)
    for move, after in zip(position.moves, path[1:], strict=True):
        player.observe(move, after.view(looking=True))
    while plan := player.intentions():
        position = position.play(plan[0])
        player.observe(plan[0], position.view(looking=True))
    return position


def _player(start: Position, seed: int) -> Player:
    name = f"{__name__}.{start.game.id}"
    kind = importlib.import_module(name).Fair if importlib.util.find_spec(name) else Player
    player: Player = kind(start.view(looking=True), seed)
    return player

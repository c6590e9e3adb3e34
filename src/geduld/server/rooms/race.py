"""A race: everyone plays the same deal of a patience, each at a table of their own."""

import json
import time
from collections.abc import Callable
from typing import cast

from geduld.core.position import Position
from geduld.games.records import load
from geduld.server.live import LiveGame
from geduld.server.rooms.room import Refused, Room, Run
from geduld.server.rooms.store import racer
from geduld.server.rooms.table import Table
from geduld.server.sitting import Sitting
from geduld.server.store.games import SavedGame
from geduld.text import Said


def places(room: Room) -> dict[int, int]:
    """Each racer's chair and place: winners by their time, then the rest by cards brought home."""

    def standing(run: Run) -> tuple[float, float]:
        return (0, run.seconds) if run.seconds is not None else (1, -run.best)

    runs = {n: standing(chair.run) for n, chair in enumerate(room.chairs) if chair.run.entered}
    return {n: 1 + sum(other < own for other in runs.values()) for n, own in runs.items()}


class Race:
    """`changed` is called when the room has changed through a racer's move."""

    def __init__(self, table: Table, changed: Callable[[], None]) -> None:
        self._table, self._changed = table, changed
        self._open: dict[int, LiveGame] = {}

    def game_of(self, player: str) -> LiveGame:
        room, chair = self._table.room, self._table.room.chair_of(player)
        if not room.race or room.phase != "playing" or chair is None:
            raise Refused(Said("refused.room.not_racing"))
        if room.chairs[chair].run.stopped:
            raise Refused(Said("refused.room.not_racing"))
        if chair not in self._open:
            self._open[chair] = live = LiveGame(self._sitting(chair))
            live.watchers.append(lambda: self._note(chair, live))
            self._note(chair, live)  # the server may have ended between a move and its note
        return self._open[chair]

    def is_open(self, game: LiveGame) -> bool:
        return game in self._open.values()

    def _saved(self, chair: int) -> SavedGame | None:
        found = self._table.store.games.select("id=?", [f"{self._table.room.id}-{chair}"])
        return found[0] if found else None

    def _sitting(self, chair: int) -> Sitting:
        room, games = self._table.room, self._table.store.games
        record = json.dumps(room.deal)
        new = SavedGame(racer(room.id), room.game, record, f"{room.id}-{chair}", shared=True)
        return Sitting(games, self._saved(chair) or games.add(new))

    def _note(self, chair: int, live: LiveGame) -> None:
        room, position = self._table.room, live.sitting.position
        if not self.is_open(live):
            return
        old = room.chairs[chair].run
        run = old.but(best=max(old.best, live.sitting.game.progress(position.board)))
        if position.status == "won" and run.seconds is None:
            run = run.but(seconds=time.time() - room.started)
        if run != old:
            self._table.change(room.with_chair(chair, room.chairs[chair].but(run=run)))
            self._changed()

    def stop(self, chair: int) -> None:
        room = self._table.room
        stopped = room.chairs[chair].but(run=room.chairs[chair].run.but(stopped=True))
        self._table.change(room.with_chair(chair, stopped))

    @property
    def seconds_left(self) -> float | None:
        """Nought once all have won or stopped; None if there is no limit."""
        room = self._table.room
        runs = [chair.run for chair in room.chairs if chair.player]
        if all(run.stopped or run.seconds is not None for run in runs):
            return 0
        minutes = room.rules.minutes
        return max(room.started + 60 * minutes - time.time(), 0) if minutes else None

    def finish(self) -> None:
        table, room = self._table, self._table.room
        ranking, ended = places(room), room.but(phase="finished")
        with table.store.database.transaction():
            for number, chair in enumerate(room.chairs):
                if chair.player and (end := self._end_of(number)):
                    score = cast(int | None, end.score)
                    won = ranking[number] == 1 and chair.run.seconds is not None
                    table.keep_result(chair.player, end, won, score, chair.run.seconds)
            table.rooms.clear_table(room.id)
            table.rooms.save(ended)
        table.room = ended

    def _end_of(self, chair: int) -> Position | None:
        """Where a racer's game stands, if they have touched it."""
        saved = self._saved(chair)
        if saved is None or not saved.touched:
            return None
        entries = self._table.store.games.entries(saved.id)[: saved.cursor]
        return load(json.loads(saved.record)).play_all(entry.move for entry in entries)

    def hang_up(self, everyone: bool = False) -> None:
        """Close the games of those who are no longer racing."""
        room = self._table.room
        for chair in list(self._open):
            if everyone or room.phase != "playing" or room.chairs[chair].run.stopped:
                live = self._open.pop(chair)
                live.close()
                for line in live.lines:
                    line.close()

"""One player at one patience. Every change is stored first, and only then takes effect."""

import json
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from geduld.core.assist import automatic_moves
from geduld.core.errors import IllegalMove
from geduld.core.history import Entry, History
from geduld.core.patience import Patience, is_home
from geduld.core.position import Position
from geduld.games.records import MOST_MOVES, load
from geduld.server.store.games import Games, SavedGame
from geduld.text import Said

LONGEST_PAUSE = 180  # seconds between two moves that still count as playing time


class Sitting:
    """The page and the terminal both play through this."""

    def __init__(self, games: Games, saved: SavedGame) -> None:
        self._games = games
        self.saved = saved
        self.history = History(load(json.loads(saved.record)), games.entries(saved.id))
        self.history.go_to(saved.cursor)
        self._last_active = time.monotonic()

    @property
    def position(self) -> Position:
        return self.history.position

    @property
    def game(self) -> Patience:
        return cast(Patience, self.position.game)

    @property
    def pause(self) -> float:
        """Playing time since the last change. The clock starts with the first move."""
        if not self.saved.touched or self.saved.outcome:
            return 0
        return min(time.monotonic() - self._last_active, LONGEST_PAUSE)

    def play(self, move: str, autoplay: bool = True) -> list[tuple[str, Position]]:
        """Make a move and those that follow by themselves; gives each with its position."""
        steps = [(move, self.position.play(move))]
        # A card that has just been taken back from its foundation is not sent there again.
        taken_back = is_home(move.partition("-")[0])
        following = [] if taken_back else automatic_moves(self.game, steps[0][1].board, autoplay)
        for automatic in map(str, following):
            steps.append((automatic, steps[-1][1].play(automatic)))
        if steps[-1][1].move_count > MOST_MOVES:
            raise IllegalMove(Said("error.too_many_moves", most=MOST_MOVES))
        entries = [Entry(made, index > 0) for index, (made, _) in enumerate(steps)]
        self._save(replace(self._at(steps[-1][1]), touched=True), entries)
        self.history.extend(entries)
        return steps

    def go_to(self, cursor: int) -> None:
        """Undo or redo to any place in the line."""
        if cursor != self.history.cursor and 0 <= cursor <= len(self.history.entries):
            saved = self._at(self.history.at(cursor))
            undone = cursor < self.history.cursor and self.saved.outcome != "won"
            self._save(saved.with_aid("undo") if undone else saved)
            self.history.go_to(cursor)

    def note_aid(self, aid: str) -> None:
        """Wins with an aid are counted apart. A game already won keeps its standing."""
        if aid not in self.saved.aids.split() and self.saved.outcome != "won":
            self._note(self.saved.with_aid(aid))

    def note_blocked(self) -> None:
        if self.saved.outcome is None:
            self._note(replace(self.saved, outcome="lost"))

    def _at(self, position: Position) -> SavedGame:
        saved = replace(
            self.saved,
            cursor=position.move_count,
            version=self.saved.version + 1,
            put_away=False,
        )
        if saved.outcome == "won":
            return saved
        outcome, score = self._result(position)
        return replace(
            saved,
            outcome=outcome,
            score=score,
            seconds=saved.seconds + self.pause,
            updated=time.time(),
        )

    def _result(self, position: Position) -> tuple[str | None, int | None]:
        status = position.status
        return None if status == "playing" else status, cast(int | None, position.score)

    def _save(self, saved: SavedGame, entries: Sequence[Entry] = ()) -> None:
        self._note(saved, entries)
        self._last_active = time.monotonic()

    def _note(self, saved: SavedGame, entries: Sequence[Entry] = ()) -> None:
        self._games.update(self.saved, saved, entries)
        self.saved = saved

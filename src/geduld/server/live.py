"""A patience that is open in one tab or more, and keeps them all in step."""

import asyncio
import time
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress

from geduld.core.assist import check_blocked
from geduld.core.errors import GeduldError
from geduld.server.line import Line
from geduld.server.scene import Json, frames, scene
from geduld.server.sitting import LONGEST_PAUSE, Sitting

_SLICE = 0.001  # seconds of looking for a real move, before others get their turn


class LiveGame:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.lines: set[Line] = set()
        # Called after each change of position, and with no line left when the last tab has gone.
        self.watchers: list[Callable[[], None]] = []
        self.blocked = False
        self._checking: asyncio.Task[None] | None = None
        self._look_for_block()

    def state(self) -> Json:
        sitting, history = self.sitting, self.sitting.history
        running = sitting.saved.touched and not sitting.saved.outcome
        return {
            "type": "state",
            "version": sitting.saved.version,
            "scene": scene(sitting.position),
            "blocked": self.blocked,
            "moves": history.cursor,
            "canRedo": history.cursor < len(history.entries),
            "seconds": sitting.saved.seconds + sitting.pause,
            "clockRuns": LONGEST_PAUSE - sitting.pause if running else 0,
        }

    def play(self, move: str, autoplay: bool, by: Line | None = None) -> None:
        before = self.sitting.position
        self._changed(by, frames(before, self.sitting.play(move, autoplay)))

    def go_to(self, cursor: int, by: Line | None = None) -> None:
        self.sitting.go_to(cursor)
        self._changed(by)

    def take_over(self, sitting: Sitting, by: Line | None = None) -> None:
        """Go on from the game as another process has left it."""
        self.sitting = sitting
        self._changed(by)

    def close(self) -> None:
        if self._checking:
            self._checking.cancel()
        self._call_watchers()

    def _changed(self, by: Line | None, steps: Sequence[Json] = ()) -> None:
        self._look_for_block()
        state = self.state() | {"frames": steps}
        for line in self.lines:
            line.send(state | {"answer": line is by})
        self._call_watchers()

    def _call_watchers(self) -> None:
        for watcher in list(self.watchers):
            watcher()

    def _look_for_block(self) -> None:
        """Nearly always known at once; a long check goes on after the move has been answered."""
        if self._checking:
            self._checking.cancel()
        self.blocked = False
        if self.sitting.position.status == "playing":
            check = check_blocked(self.sitting.game, self.sitting.position.board)
            if not self._advance(check):
                self._checking = asyncio.create_task(self._finish(check))

    def _advance(self, check: Generator[None, None, bool]) -> bool:
        """Check for one slice of time; True once the answer is known."""
        until = time.perf_counter() + _SLICE
        try:
            while time.perf_counter() < until:
                next(check)
        except StopIteration as done:
            self.blocked = done.value
            if self.blocked:
                with suppress(GeduldError):  # it is found again when the game is next opened
                    self.sitting.note_blocked()
            return True
        return False

    async def _finish(self, check: Generator[None, None, bool]) -> None:
        await asyncio.sleep(_SLICE)
        while not self._advance(check):
            await asyncio.sleep(_SLICE)
        for line in self.lines if self.blocked else ():
            line.send(self.state())

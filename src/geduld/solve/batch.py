"""Solving many positions on all cores, with the answers in the order of the questions."""

import multiprocessing
import os
import queue
import signal
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, wait
from contextlib import suppress
from multiprocessing.connection import wait as wait_for_handles
from typing import Any

from geduld.core.errors import GeduldError
from geduld.core.position import Position
from geduld.solve.budget import DEFAULT_MEMORY
from geduld.solve.solver import refuse_seats, solve, warm
from geduld.solve.verdict import Result
from geduld.text import Said

Answer = Result | GeduldError
_Job = tuple[Position, Future[Answer]]

_AHEAD = 256  # positions a core that are read before their turn to be answered
_PATIENCE = 0.3  # seconds of work that are done before any process is started
_POLL = 0.1  # On Windows, Ctrl-C does not interrupt a wait.


def all_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def solve_all(
    positions: Iterable[Position | GeduldError],
    seconds: float,
    jobs: int | None = None,
    memory: int = DEFAULT_MEMORY,
) -> Generator[tuple[Position | None, Answer], None, None]:
    """Each position with its result, as soon as that is known, even while `positions` waits.

    An error among the positions is passed on in its place. Closing the generator ends all work.
    """
    batch = _Batch(seconds, jobs or all_cores(), memory)
    threading.Thread(target=batch.read, args=(positions,), daemon=True).start()
    threading.Thread(target=batch.work, args=(batch.solve_here,), daemon=True).start()
    try:
        while job := batch.next_job():
            position, answer = job
            while not wait([answer], _POLL).done:
                batch.hire_if_behind()
            yield position, answer.result()
            batch.hire_if_behind()
    finally:
        batch.close()


class _Batch:
    """This process solves too, so that a few quick records do not wait for others to start."""

    def __init__(self, seconds: float, jobs: int, memory: int) -> None:
        self._seconds, self._jobs, self._memory = seconds, jobs, memory
        self._in_order: queue.Queue[tuple[Position | None, Future[Answer]] | None]
        self._in_order = queue.Queue(_AHEAD * jobs)
        self._waiting: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._workers: list[_Worker] = []
        self._game_id = ""
        self._busy_since: float | None = None
        self._closed = False

    def read(self, positions: Iterable[Position | GeduldError]) -> None:
        # Python aborts if it closes standard input at exit while this thread waits for a line.
        _kept_open = sys.stdin
        try:
            for position in positions:
                answer: Future[Answer] = Future()
                if isinstance(position, GeduldError):
                    answer.set_result(position)
                    self._in_order.put((None, answer))
                else:
                    self._waiting.put((position, answer))
                    self._in_order.put((position, answer))
                if self._closed:
                    return
        except Exception as error:
            answer = Future()
            answer.set_exception(error)
            self._in_order.put((None, answer))
        self._in_order.put(None)

    def next_job(self) -> tuple[Position | None, Future[Answer]] | None:
        while True:
            with suppress(queue.Empty):
                return self._in_order.get(timeout=_POLL)

    def work(self, solve_one: Callable[[Position], Result]) -> None:
        while (job := self._waiting.get()) and not self._closed:
            position, answer = job
            try:
                answer.set_result(solve_one(position))
            except GeduldError as error:
                answer.set_result(error)
            except Exception as error:
                answer.set_exception(error)

    def solve_here(self, position: Position) -> Result:
        refuse_seats(position)
        self._game_id = position.game.id
        warm(self._game_id)  # Workers that are hired later find the kernels compiled.
        self._busy_since = self._busy_since or time.monotonic()
        return solve(position, self._seconds, memory=self._memory, cancelled=lambda: self._closed)

    def hire_if_behind(self) -> None:
        if self._busy_since is None or time.monotonic() < self._busy_since + _PATIENCE:
            return
        for _ in range(min(self._waiting.qsize(), self._jobs - 1) - len(self._workers)):
            self._workers.append(worker := _Worker(self._seconds, self._memory))
            threading.Thread(target=self._employ, args=(worker,), daemon=True).start()

    def _employ(self, worker: "_Worker") -> None:
        # It takes no position while it loads. If it cannot even do that, the others go on alone.
        with suppress(Exception):
            worker.ask(self._game_id)
            self.work(worker.ask)

    def close(self) -> None:
        self._closed = True
        for _ in range(self._jobs):
            self._waiting.put(None)
        for worker in self._workers:
            worker.close()
        with suppress(queue.Empty):  # The reader may be waiting for room.
            while True:
                self._in_order.get_nowait()


class _Worker:
    """A process that solves one position at a time. If it dies, another has one more try."""

    def __init__(self, seconds: float, memory: int) -> None:
        self._limits = seconds, memory
        self._lock = threading.Lock()
        self._closed = False
        self._start()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end, *self._limits), daemon=True)
        with far_end:
            start_deaf(self._process)

    def ask(self, question: Position | str) -> Any:
        """The result for a position. A game's id only has its kernels loaded."""
        for _ in range(2):
            try:
                self._pipe.send(question)
                answer = self._pipe.recv()
            except (EOFError, OSError):
                with self._lock:
                    if not self._closed:
                        self._process.kill()
                        self._start()
                continue
            if isinstance(answer, Exception):
                raise answer
            return answer
        raise GeduldError(Said("error.worker_died"))

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._process.kill()
        self._process.join()


def start_deaf(process: Any) -> None:
    """Start a process that ignores Ctrl-C even while it loads: that is for its parent to answer."""
    if threading.current_thread() is not threading.main_thread():
        process.start()
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        process.start()
    finally:
        signal.signal(signal.SIGINT, handler)


def end_with_parent() -> None:
    """Make this worker deaf to Ctrl-C, and have it end when its parent does, however that ends."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            wait_for_handles([parent.sentinel])
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def _serve(pipe: Any, seconds: float, memory: int) -> None:
    end_with_parent()
    with suppress(EOFError, OSError):
        while True:
            question = pipe.recv()
            try:
                if isinstance(question, str):
                    warm(question)
                    pipe.send(None)
                else:
                    pipe.send(solve(question, seconds, memory=memory))
            except Exception as error:
                pipe.send(error)

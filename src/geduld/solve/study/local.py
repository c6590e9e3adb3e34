"""Workers on this machine. Each has a pipe of its own, so any can be killed at any moment."""

import multiprocessing
import queue
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

from geduld.core.errors import GeduldError
from geduld.solve.batch import end_with_parent, start_deaf
from geduld.solve.study.trial import Row, Study, try_deals
from geduld.text import Said


@contextmanager
def local_workers(jobs: int) -> Iterator["_Pool"]:
    context, pool = multiprocessing.get_context("spawn"), _Pool(jobs)
    with ExitStack() as stack:
        stack.callback(pool.threads.shutdown, cancel_futures=True)
        for _ in range(jobs):
            pipe, far_end = context.Pipe()
            process = context.Process(target=_work, args=(far_end,), daemon=True)
            with far_end:
                start_deaf(process)
            stack.callback(process.kill)
            pool.idle.put(pipe)
        yield pool


class _Pool:
    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self.threads = ThreadPoolExecutor(jobs)
        self.idle: queue.SimpleQueue[Any] = queue.SimpleQueue()

    def count(self) -> int:
        return self._jobs

    def submit(self, study: Study, deals: list[int]) -> Future[list[Row]]:
        return self.threads.submit(self._ask, study, deals)

    def result(self, future: Future[list[Row]]) -> list[Row]:
        return future.result()

    def _ask(self, study: Study, deals: list[int]) -> list[Row]:
        pipe = self.idle.get()
        try:
            pipe.send((study, deals))
            answer: list[Row] | Exception = pipe.recv()
        except (EOFError, OSError):
            raise GeduldError(Said("study.worker_lost")) from None
        finally:
            self.idle.put(pipe)
        if isinstance(answer, Exception):
            raise answer
        return answer


def _work(pipe: Any) -> None:
    end_with_parent()
    with suppress(EOFError, OSError):
        while True:
            study, deals = pipe.recv()
            try:
                pipe.send(try_deals(study, deals))
            except Exception as error:
                pipe.send(error)

"""Jobs for the tests of the worker pool; a spawned process must be able to import them."""

import os
import sys
import time
from pathlib import Path

from geduld.server.workers import should_stop


def until_told(started):
    Path(started).write_text(str(os.getpid()))
    while not should_stop():
        time.sleep(0.005)
    return "stopped"


def deaf(started):
    Path(started).write_text(str(os.getpid()))
    time.sleep(600)


def crash_once(mark):
    if not Path(mark).exists():
        Path(mark).touch()
        os._exit(1)
    return "done"


def has_numba():
    return "numba" in sys.modules

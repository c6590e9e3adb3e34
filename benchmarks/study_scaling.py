"""How `geduld study` scales: speed with the workers, and memory with the deals.

python -m benchmarks.study_scaling speed    # needs two idle cores
python -m benchmarks.study_scaling memory   # further flags go to the study
"""

import argparse
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil


def measure(*arguments: object) -> tuple[float, float, float]:
    """Seconds, and the peak MB of the study's own process and of its largest worker."""
    command = [sys.executable, "-m", "geduld", "study", *map(str, arguments), "--json"]
    own = worker = 0
    began = time.perf_counter()
    with psutil.Popen(command, stdout=subprocess.DEVNULL) as study:
        while study.poll() is None:
            with suppress(psutil.Error):
                own = max(own, study.memory_info().rss)
                worker = max([worker, *(child.memory_info().rss for child in study.children())])
            with suppress(psutil.TimeoutExpired):
                study.wait(0.2)
    if study.returncode:
        sys.exit("the study failed")
    return time.perf_counter() - began, own / 2**20, worker / 2**20


def speed(game: str, deals: int) -> None:
    measure(game, "--deals", 1)  # compiles
    one, two = (measure(game, "--deals", deals, "--jobs", jobs)[0] for jobs in (1, 2))
    print(f"{game}, {deals} deals: one worker {one:.1f} s, two {two:.1f} s, {one / two:.2f} times")


def memory(game: str, most: int, flags: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for deals in (most // 100, most):
            out = Path(folder, f"{deals}.csv")
            for run in ("new", "resumed"):
                seconds, own, worker = measure(game, "--deals", deals, *flags, "--out", out)
                print(
                    f"{game}, {deals} deals, {run}: {seconds:.0f} s, "
                    f"study {own:.0f} MB, worker {worker:.0f} MB"
                )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["speed", "memory"])
    parser.add_argument("--game")
    parser.add_argument("--deals", type=int)
    asked, flags = parser.parse_known_args()
    if asked.what == "speed":
        speed(asked.game or "baker", asked.deals or 20_000)
    else:
        memory(asked.game or "eight_packets", asked.deals or 1_000_000, flags)

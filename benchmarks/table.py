"""How quick and small the table is: `python -m benchmarks.table`.

The peer is a bare FastAPI application that echoes, on the same uvicorn, in the same run.
"""

import json
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager

import httpx
import psutil
from playwright.sync_api import Browser, sync_playwright
from rich.console import Console
from rich.table import Table
from websockets.sync.client import connect

from geduld import start
from tests.running import Server, launch_chromium

MOVES = 2200
STARTS = 5
PEER = """
import sys, fastapi, uvicorn
app = fastapi.FastAPI()
app.get("/")(lambda: fastapi.responses.HTMLResponse("<p data-card>ready"))
@app.websocket("/echo")
async def echo(socket: fastapi.WebSocket):
    await socket.accept()
    async for text in socket.iter_text():
        await socket.send_text(text)
uvicorn.run(app, fd=int(sys.argv[1]), log_level="error", ws="websockets-sansio")
"""


@contextmanager
def peer() -> Iterator[tuple[str, int]]:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        command = [sys.executable, "-c", PEER, str(listener.fileno())]
        with subprocess.Popen(command, pass_fds=[listener.fileno()]) as process:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}", process.pid
            process.kill()


@contextmanager
def table_server() -> Iterator[tuple[str, int]]:
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        yield server.url, server.process.pid


def first_page(browser: Browser, path: str) -> tuple[float, float]:
    """Seconds from the command to cards on the screen of a running browser, and kB sent."""
    page = browser.new_page(bypass_csp=True)  # for the polling below
    began = time.perf_counter()
    with (table_server if path else peer)() as (url, _):
        page.goto(url + path, wait_until="commit")
        page.wait_for_function("() => document.querySelector('[data-card], .tile')", polling=10)
        seconds = time.perf_counter() - began
        page.wait_for_load_state("networkidle")
        sizes = page.evaluate("performance.getEntries().map((each) => each.transferSize ?? 0)")
    page.close()
    return seconds, sum(sizes) / 1000


def megabytes(pid: int) -> float:
    process = psutil.Process(pid)
    return sum(each.memory_info().rss for each in (process, *process.children(True))) / 2**20


def echo_times() -> tuple[list[float], float]:
    times = []
    with peer() as (url, pid), connect(url.replace("http", "ws") + "/echo", proxy=None) as line:
        for _ in range(MOVES):
            began = time.perf_counter()
            line.send("x" * 2000)
            line.recv()
            times.append(1000 * (time.perf_counter() - began))
        return times, megabytes(pid)


def move_times(game: str, deal: int) -> tuple[list[float], float]:
    """A long game: its first moves that can be taken back or turn the stock, again and again."""
    times = []
    with table_server() as (url, pid), httpx.Client(base_url=url, trust_env=False) as browser:
        browser.get("/")
        opened = browser.post("/api/games", json={"game": game, "deal": str(deal)}).json()
        address = f"{url.replace('http', 'ws')}/api/games/{opened['id']}/live"
        cookie = {"Cookie": f"geduld={browser.cookies['geduld']}"}
        with connect(address, additional_headers=cookie, proxy=None) as line:
            state = json.loads(line.recv())
            for move in endless_game(game, deal):
                began = time.perf_counter()
                line.send(json.dumps({"type": "move", "move": move, "version": state["version"]}))
                while not (state := json.loads(line.recv())).get("answer"):
                    assert state["type"] != "refused", state
                times.append(1000 * (time.perf_counter() - began))
        return times, megabytes(pid)


def endless_game(game: str, deal: int) -> list[str]:
    position = start(game, deal)
    while position.move_count < MOVES:
        idle = [move for move in position.legal if position.game.is_idle(position.board, move)]
        position = position.play(str((idle or position.legal)[0]))
    return position.moves


def main() -> None:
    table = Table("figure", "Geduld", "bare FastAPI", "ratio", "target")

    def row(name: str, ours: float, theirs: float | None, target: str) -> None:
        versus = (f"{theirs:.2f}", f"{ours / theirs:.1f}") if theirs else ("", "")
        table.add_row(name, f"{ours:.2f}", *versus, target)

    with sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        runs = {
            path: [first_page(browser, path) for _ in range(STARTS)]
            for path in ("", "/", "/play/aribert?deal=1")
        }
    seconds = {path: statistics.median(each for each, _ in run) for path, run in runs.items()}
    for name, path in (("the list", "/"), ("a table", "/play/aribert?deal=1")):
        row(f"command to {name}, s", seconds[path], seconds[""], "1.5")
        row(f"{name}, kB", runs[path][0][1], None, "400")

    def p99(times: list[float]) -> float:
        return statistics.quantiles(times, n=100)[-1]

    echoes, bare_memory = echo_times()
    for game, deal in (("canfield", 1), ("aribert", 1)):
        times, memory = move_times(game, deal)
        row(f"{game}: a move, 99th percentile, ms", p99(times), p99(echoes), "10")
        for first in (20, 2000):
            around = slice(first, first + 100)
            ours, theirs = statistics.median(times[around]), statistics.median(echoes[around])
            row(f"{game}: median from move {first}, ms", ours, theirs, "alike")
        row(f"{game}: memory, MB", memory, bare_memory, "100")
    Console().print(table)


if __name__ == "__main__":
    main()

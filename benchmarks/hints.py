"""Hints over a real server's line: how soon they come, and whether following them wins.

    python -m benchmarks.hints [--deals N] [GAME ...]

The deals are not among the shipped ones, and autoplay is on. The peer is a plain move on the same
line. The straying player makes a random move instead of every fifth hint.
"""

import argparse
import json
import random
import statistics
import tempfile
import time
from collections import Counter

import httpx
from websockets.sync.client import connect

from geduld.games import GAMES
from tests.running import Server

FIRST_DEAL = 1_000_001


def play(client, game, deal, strays, times):
    """Gives the first hint's verdict and the game's last status."""
    opened = client.post("/api/games", json={"game": game, "deal": str(deal), "fresh": True}).json()
    address = f"ws://{client.base_url.netloc.decode()}/api/games/{opened['id']}/live"
    cookies = "; ".join(f"{name}={value}" for name, value in client.cookies.items())
    lots, verdicts = random.Random(deal), []
    with connect(address, additional_headers={"Cookie": cookies}, proxy=None) as line:
        state = json.loads(line.recv())

        def ask(kind, answer_kind, **fields):
            time.sleep(0.03)  # the server allows only so many messages a second
            began = time.perf_counter()
            line.send(json.dumps({"type": kind, "version": state["version"], **fields}))
            while (answer := json.loads(line.recv()))["type"] != answer_kind:
                assert answer["type"] != "refused", answer
            times[kind].append(1000 * (time.perf_counter() - began))
            return answer

        while state["scene"]["legal"] and (hint := ask("hint", "hint"))["move"]:
            verdicts.append(hint["verdict"])
            own = strays and len(verdicts) % 5 == 0
            move = lots.choice(state["scene"]["legal"]) if own else hint["move"]
            state = ask("move", "state", move=move, autoplay=True)
    return verdicts[:1] == ["winnable"], state["scene"]["status"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*")
    parser.add_argument("--deals", type=int, default=3)
    given = parser.parse_args()
    games = given.games or [n for n, g in GAMES.items() if g().seats == 1 and not g.runs_itself]
    with tempfile.TemporaryDirectory() as data, Server(data) as server:
        client = httpx.Client(base_url=server.url, trust_env=False)
        client.get("/")
        for strays in (False, True):
            times, ends = {"hint": [], "move": []}, Counter()
            for game in games:
                for deal in range(FIRST_DEAL, FIRST_DEAL + given.deals):
                    ends[play(client, game, deal, strays, times)] += 1
            hint, move = (statistics.quantiles(times[kind], n=10)[-1] for kind in times)
            soon = sum(each <= 200 for each in times["hint"]) / len(times["hint"])
            sure = sum(count for (winnable, _), count in ends.items() if winnable)
            print(
                f"{'straying' if strays else 'following'}: {len(times['hint'])} hints, "
                f"{soon:.1%} within 200 ms; nine in ten within {hint:.0f} ms, {hint / move:.1f} "
                f"times a move; won {ends[True, 'won']} of {sure} winnable games",
                flush=True,
            )


if __name__ == "__main__":
    main()

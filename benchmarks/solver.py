"""The solver against its targets, on one core, with Freecell Solver as the peer in the same run.

    python benchmarks/solver.py [GAME ...] [--deals N] [--seconds S]

Times are CPU time without start-up. The peer is Debian's freecell-solver-bin.
"""

import argparse
import importlib
import math
import os
import shutil
import subprocess
import time
from collections import Counter

from rich.console import Console
from rich.table import Table

import geduld
from geduld.solve.budget import Budget
from geduld.solve.solver import warm

PEER = "freecell-solver-range-parallel-solve"
COMPLETE = ["-g", "bakers_game", "-to", "01ABCDE", "-sp", "r:tf"]
# Options, deals, the peer's flags, and the most time as a share of the peer's
RACES = {
    "baker": [
        ({"spaces": "any"}, 1000, COMPLETE, 0.5),
        ({"spaces": "kings"}, 1000, [*COMPLETE, "--empty-stacks-filled-by", "kings"], 0.5),
    ],
    "freecell": [({"spaces": "any"}, 32_000, ["-l", "lg"], 2)],
}
# Deals, what is counted, and the least percentage
SHARES = {
    **dict.fromkeys(
        ("counting", "roll_call", "eight_packets", "prisoner"), (10_000, "decided", 100)
    ),
    "canfield": (500, "decided", 98),
    **dict.fromkeys(("domino", "gallery", "crucifix", "eighteen_fans"), (100, "decided", 85)),
    "nasty_eleven": (100, "won", 80),
    "aribert": (100, "won", 45),
}
SHORTENED = ("baker", "freecell", "canfield", "domino")


def searcher(game):
    warm(game)
    return importlib.import_module(f"geduld.solve.searches.{game}")


def peers_seconds(deals, flags):
    if not shutil.which(PEER):
        return math.nan
    before = os.times()
    subprocess.run([PEER, "1", str(deals), str(deals), *flags], check=True, capture_output=True)
    after = os.times()
    return sum(after[2:4]) - sum(before[2:4]) or math.nan


def race(game, options, deals, flags, most):
    """From a position to the verdict and its line as moves. Dealing is timed apart."""
    search, verdicts, lost = searcher(game).search, Counter(), []
    dealing = searching = positions = 0
    for deal in range(1, deals + 1):
        began = time.process_time()
        position = geduld.start(game, deal, **options)
        dealt = time.process_time()
        verdict = search(position, budget := Budget(60)).verdict
        dealing, searching = dealing + dealt - began, searching + time.process_time() - dealt
        positions += budget.spent
        verdicts[verdict] += 1
        lost += [deal] * (verdict == "unwinnable")
    peer = peers_seconds(deals, flags)
    met = not verdicts["unknown"] and searching <= most * peer
    if game == "freecell":
        met = met and lost == [11982] * (deals >= 11982)
    measured = (
        f"{verdicts['unknown']} undecided, {len(lost)} lost; {searching:.2f} s against "
        f"{peer:.2f} s: {searching / peer:.2f} ({(searching + dealing) / peer:.2f} with dealing); "
        f"{positions / deals:,.0f} positions a deal"
    )
    return f"{game}, {options['spaces']}", deals, f"all decided, {most} of the peer", measured, met


def share(game, deals, counted, least, seconds):
    warm(game)
    verdicts, longest, began = Counter(), 0, time.process_time()
    for deal in range(1, deals + 1):
        position, start = geduld.start(game, deal), time.process_time()
        # The limit is on CPU time, so that a busy machine gives the same figures.
        result = geduld.solve(
            position,
            math.inf,
            cancelled=lambda stop=start + seconds: time.process_time() > stop,
            shorten=False,
        )
        verdicts[result.verdict] += 1
        longest = max(longest, time.process_time() - start)
    good = verdicts["winnable"] + (verdicts["unwinnable"] if counted == "decided" else 0)
    measured = (
        f"{good / deals:.1%} ({verdicts['winnable']} won, {verdicts['unwinnable']} lost); "
        f"mean {(time.process_time() - began) / deals * 1000:,.1f} ms, longest {longest:.3f} s"
    )
    target = f"{least}% {counted}, {seconds:g} s a deal"
    return game, deals, target, measured, 100 * good >= least * deals


def shortening(game, deals):
    module = searcher(game)
    general = importlib.import_module("geduld.solve.shorten").shorten
    spent, lengths = 0, []
    for deal in range(1, deals + 1):
        position = geduld.start(game, deal)
        if line := module.search(position, Budget(positions=200_000)).line:
            began = time.process_time()
            short = getattr(module, "shorten", general)(position, line, math.inf)
            assert position.play_all(short).status == "won"
            spent += time.process_time() - began
            lengths.append((len(line), len(short)))
    lines = max(len(lengths), 1)
    before, after = (sum(pair[side] for pair in lengths) / lines for side in (0, 1))
    measured = f"{spent / lines * 1000:.1f} ms; {before:.0f} moves become {after:.0f}"
    return f"{game}: shorten, replay", deals, "10 ms a line", measured, 0 < spent <= 0.01 * lines


def rows(game, deals, seconds):
    for options, usual, flags, most in RACES.get(game, ()):
        yield race(game, options, deals or usual, flags, most)
    if game in SHARES:
        usual, counted, least = SHARES[game]
        yield share(game, deals or usual, counted, least, seconds)
    if game in SHORTENED:
        yield shortening(game, min(deals or 200, 200))


def main():
    known = [*RACES, *SHARES]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"of {', '.join(known)}")
    parser.add_argument("--deals", type=int, help="deals 1 to N, in place of each row's number")
    parser.add_argument("--seconds", type=float, default=5, help="for each deal")
    arguments = parser.parse_args()
    if unknown := set(arguments.games) - set(known):
        parser.error(f"no target for {', '.join(sorted(unknown))}")
    table = Table("work", "deals", "target", "measured", "met")
    with Console(stderr=True).status("") as status:
        for game in arguments.games or known:
            status.update(game)
            for work, deals, target, measured, met in rows(
                game, arguments.deals, arguments.seconds
            ):
                table.add_row(work, f"{deals:,}", target, measured, "yes" if met else "no")
    Console().print(table)


if __name__ == "__main__":
    main()

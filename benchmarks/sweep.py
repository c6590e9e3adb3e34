"""Measure or tune the sweep search, which solves Domino and the two-pack games.

    python benchmarks/sweep.py measure gallery --deals 40 -o refill=never
    python benchmarks/sweep.py tune aribert --seconds 120

Seconds are CPU seconds, so that a busy machine gives much the same figures.
"""

import argparse
import importlib
import math
import random
import time
from collections import Counter
from itertools import count
from statistics import mean, median

import geduld
from geduld.solve.budget import Budget
from geduld.solve.solver import solve, warm

FIRST_TUNING_DEAL = 1001  # apart from the deals that are measured


def measure(game, options, deals, seconds):
    """Verdicts for the first deals. A win's time includes shortening and the referee's replay."""
    warm(game)
    verdicts, wins, scores = Counter(), [], []
    for deal in range(1, deals + 1):
        position, began = geduld.start(game, deal=deal, **options), time.process_time()
        end = began + seconds
        result = solve(position, math.inf, cancelled=lambda end=end: time.process_time() > end)
        verdicts[result.verdict] += 1
        if result.line:
            wins.append((time.process_time() - began, len(result.line)))
        if result.best_score is not None:
            scores.append(result.best_score)
    told = [f"{verdicts[name]} {name}" for name in ("winnable", "unwinnable", "unknown")]
    if wins:
        times, lengths = zip(*wins, strict=True)
        told.append(f"median win {1000 * median(times):.0f} ms, {median(lengths):.0f} moves")
    if scores:
        told.append(f"mean best score {mean(scores):.0f}")
    print(game, options or "", ", ".join(told), flush=True)


def tune(game, options, seconds, positions):
    """Simultaneous perturbation: try two opposite changes on one deal, lean to the better."""
    sweeper = importlib.import_module(f"geduld.solve.searches.{game}").SWEEPER
    weights, chance = list(sweeper.weights), random.Random(0)
    steps = [max(abs(weight) * 0.3, 3) for weight in weights]

    def effort(position, change, sign):
        trial = zip(weights, change, strict=True)
        sweeper.weights = [math.floor(one + sign * by + chance.random()) for one, by in trial]
        budget = Budget(positions=positions)
        found = sweeper.search(position, budget)
        if position.score is not None:
            return -position.play_all(found.line or found.best_line).score / 100
        return math.log(budget.spent + positions / 30) + 0.7 * (found.verdict == "unknown")

    began = time.process_time()
    for deal in count(FIRST_TUNING_DEAL):
        left = 1 - (time.process_time() - began) / seconds
        if left <= 0:
            break
        position = geduld.start(game, deal=deal, **options)
        change = [step * chance.choice((-1, 1)) for step in steps]
        worse = max(-2, min(effort(position, change, 1) - effort(position, change, -1), 2))
        pace = 0.1 * (left + 0.1) * worse
        weights = [one - pace * by for one, by in zip(weights, change, strict=True)]
    print(game, options or "", tuple(map(round, weights)), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("task", choices=("measure", "tune"))
    parser.add_argument("games", nargs="+")
    parser.add_argument("-o", "--option", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--deals", type=int, default=40, help="how many to measure")
    parser.add_argument("--seconds", type=float, default=5, help="for a deal, or for all tuning")
    parser.add_argument("--positions", type=int, default=50_000, help="for a deal while tuning")
    given = parser.parse_args()
    options = dict(option.split("=", 1) for option in given.option)
    for game in given.games:
        if given.task == "measure":
            measure(game, options, given.deals, given.seconds)
        else:
            tune(game, options, given.seconds, given.positions)


if __name__ == "__main__":
    main()

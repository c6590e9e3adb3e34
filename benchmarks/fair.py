"""The fair players: games won, mean score and CPU time a game.

python -m benchmarks.fair [--deals N] [GAME ...]
"""

import argparse
import statistics
import time

import geduld
from geduld.games import GAMES
from geduld.solve.fair import play_out


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*")
    parser.add_argument("--deals", type=int, default=100)
    given = parser.parse_args()
    print("| game | won | mean score | ms a game |\n|---|---|---|---|")
    for game in given.games or [name for name, kind in GAMES.items() if kind().seats == 1]:
        play_out(geduld.start(game, deal=given.deals + 1))  # loads the kernels
        began = time.process_time()
        ends = [play_out(geduld.start(game, deal=n)) for n in range(1, given.deals + 1)]
        each = 1000 * (time.process_time() - began) / given.deals
        won = sum(end.status == "won" for end in ends)
        scores, mean = [end.score for end in ends if end.score is not None], ""
        if len(scores) > 1:
            error = statistics.stdev(scores) / len(scores) ** 0.5
            mean = f"{statistics.mean(scores):.0f} ± {1.96 * error:.0f}"
        print(f"| {game} | {won} of {given.deals} | {mean} | {each:.0f} |", flush=True)


if __name__ == "__main__":
    main()

"""How a player has fared: one tally for each game and set of options."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from geduld.core.game import spell
from geduld.games import find_game
from geduld.server.scene import Json
from geduld.server.store.database import Database

# A game counts once it has been touched, and has ended or been put away.
COUNTED = "touched AND (outcome IS NOT NULL OR put_away)"


class Kind(NamedTuple):
    """Games that can be compared. A patience played as a race is a kind of its own."""

    game: str
    options: tuple[tuple[str, str], ...]
    race: bool


class Played(NamedTuple):
    """`result` is "unaided" or "aided" for a win, else "lost", or "left" if it was put away."""

    id: str
    kind: Kind
    deal: int | None
    result: str
    aids: list[str]
    score: int | None
    seconds: float
    ended: float

    @property
    def won(self) -> bool:
        return self.result in ("unaided", "aided")


@lru_cache(maxsize=512)
def _kind(game_id: str, options: str, shared: bool) -> Kind:
    game = find_game(game_id, json.loads(options))
    spelled = tuple((name, spell(value)) for name, value in game.options.items())
    return Kind(game_id, spelled, shared and game.seats == 1)


def _result(outcome: str | None, aids: str) -> str:
    if outcome == "won":
        return "aided" if aids else "unaided"
    return outcome or "left"


def counted_games(database: Database, player: str, game: str | None = None) -> list[Played]:
    """The games that count, the earliest first."""
    rows = database.rows(
        "SELECT id, game, shared, outcome, aids, score, seconds, updated,"
        " json_extract(record, '$.options'),"
        " CASE WHEN json_type(record, '$.deck') IS NULL THEN json_extract(record, '$.deal') END"
        f" FROM games WHERE player=? AND game=coalesce(?, game) AND {COUNTED} ORDER BY updated",
        (player, game),
    )
    return [
        Played(
            game_id,
            _kind(name, options, bool(shared)),
            deal,
            _result(outcome, aids),
            aids.split(),
            score,
            seconds,
            ended,
        )
        for game_id, name, shared, outcome, aids, score, seconds, ended, options, deal in rows
    ]


def by_kind(games: Iterable[Played]) -> dict[Kind, list[Played]]:
    """The kind that was played last comes first."""
    kinds = defaultdict(list)
    for game in games:
        kinds[game.kind].append(game)
    return dict(sorted(kinds.items(), key=lambda each: -each[1][-1].ended))


def _streaks(wins: Iterable[bool]) -> Json:
    streak = longest = 0
    for won in wins:
        streak = streak + 1 if won else 0
        longest = max(longest, streak)
    return {"streak": streak, "longestStreak": longest}


def _bests(games: Sequence[Played]) -> Json:
    """Only a win has a time worth keeping; some games are played for their score alone."""
    times = [game.seconds for game in games if game.won]
    scores = [game.score for game in games if game.score is not None]
    return {
        "won": len(times),
        "bestTime": min(times, default=None),
        "bestScore": max(scores, default=None),
    }


def tally(games: Sequence[Played]) -> Json:
    """An aided win ends a streak of unaided ones, and adds to the streak of all wins."""
    unaided = [game for game in games if not game.aids]
    return {
        "played": len(games),
        "all": _bests(games) | _streaks(game.won for game in games),
        "unaided": _bests(unaided) | _streaks(game.result == "unaided" for game in games),
        "aided": _bests([game for game in games if game.aids]),
    }

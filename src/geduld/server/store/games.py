"""Saved games: a record's beginning, its moves, and how the player fared."""

import json
import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any

from geduld.core.errors import GeduldError
from geduld.core.history import Entry
from geduld.core.position import Position
from geduld.server.store.database import Database, Values
from geduld.text import Said

_UNTOUCHED_DAYS = 30


class Stale(GeduldError):
    """Another process has changed or deleted the game since it was read."""


@dataclass(frozen=True)
class SavedGame:
    """A row of `games`; migrations.py says what each column means."""

    player: str
    game: str
    record: str
    id: str = field(default_factory=lambda: secrets.token_hex(12))
    shared: bool = False
    cursor: int = 0
    version: int = 0
    outcome: str | None = None
    touched: bool = False
    put_away: bool = False
    aids: str = ""
    score: int | None = None
    seconds: float = 0
    created: float = field(default_factory=time.time)
    updated: float = field(default_factory=time.time)

    def with_aid(self, aid: str) -> "SavedGame":
        return replace(self, aids=" ".join(sorted({*self.aids.split(), aid})))


def record_text(position: Position) -> str:
    """One spelling for one record, so that a deal can be looked up."""
    return json.dumps(position.record(), sort_keys=True)


_COLUMNS = [column.name for column in fields(SavedGame)]
_INSERT = f"INSERT INTO games ({','.join(_COLUMNS)}) VALUES (:{',:'.join(_COLUMNS)})"
_CHANGING = [name for name in _COLUMNS if name not in ("id", "player", "game", "record")]
_UPDATE = f"UPDATE games SET {','.join(f'{name}=:{name}' for name in _CHANGING)}"


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    def select(self, where: str, values: Values, most: int = -1) -> list[SavedGame]:
        """The games that meet an SQL condition of ours, the latest played first."""
        query = f"SELECT * FROM games WHERE {where} ORDER BY updated DESC LIMIT {most}"
        return [SavedGame(**row) for row in self._database.rows(query, values)]

    def get(self, player: str, game_id: str) -> SavedGame | None:
        return next(iter(self.select("id=? AND player=? AND NOT shared", (game_id, player))), None)

    def of_deal(self, player: str, start: Position) -> SavedGame | None:
        where = "player=? AND game=? AND record=? AND NOT shared"
        return next(iter(self.select(where, (player, start.game.id, record_text(start)), 1)), None)

    def unfinished(self, player: str) -> list[SavedGame]:
        return self.select("player=? AND outcome IS NULL AND NOT put_away AND NOT shared", [player])

    def entries(self, game_id: str) -> list[Entry]:
        query = "SELECT move, automatic FROM moves WHERE game_id=? ORDER BY number"
        return [Entry(move, bool(auto)) for move, auto in self._database.rows(query, [game_id])]

    def add(self, saved: SavedGame, entries: Sequence[Entry] = ()) -> SavedGame:
        with self._database.transaction() as connection:
            connection.execute(_INSERT, vars(saved))
            self._write_moves(saved.id, 0, entries)
        return saved

    def begin(self, player: str, start: Position, aids: str = "") -> SavedGame:
        """A new game from its first layout. Deals that lay untouched for a month make way."""
        with self._database.transaction() as connection:
            old = time.time() - _UNTOUCHED_DAYS * 86400
            where = (
                "player=? AND game=? AND NOT touched AND updated<? AND record LIKE '{\"deal\":%'"
            )
            connection.execute(f"DELETE FROM games WHERE {where}", (player, start.game.id, old))
            return self.add(SavedGame(player, start.game.id, record_text(start), aids=aids))

    def add_result(self, player: str, end: Position, won: bool, **columns: Any) -> None:
        """Keep a finished game that was played with others, for the player's statistics."""
        saved = SavedGame(player, end.game.id, record_text(end), shared=True, touched=True)
        self.add(replace(saved, outcome="won" if won else "lost", **columns))

    def update(self, old: SavedGame, new: SavedGame, entries: Sequence[Entry] = ()) -> None:
        """Store a change; `entries` replace the moves from the old cursor on."""
        with self._database.transaction() as connection:
            query = f"{_UPDATE} WHERE id=:id AND version=:old"
            if not connection.execute(query, vars(new) | {"old": old.version}).rowcount:
                raise Stale(Said("store.stale"))
            if entries:
                self._write_moves(old.id, old.cursor, entries)

    def put_away(self, player: str, game_id: str) -> None:
        with self._database.transaction() as connection:
            query = "UPDATE games SET put_away=1 WHERE id=? AND player=?"
            connection.execute(query, (game_id, player))

    def _write_moves(self, game_id: str, first: int, entries: Sequence[Entry]) -> None:
        with self._database.transaction() as connection:
            connection.execute("DELETE FROM moves WHERE game_id=? AND number>=?", (game_id, first))
            rows = ((game_id, number, *entry) for number, entry in enumerate(entries, first))
            connection.executemany("INSERT INTO moves VALUES (?,?,?,?)", rows)

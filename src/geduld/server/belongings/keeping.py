"""Export, import and deletion. Each works in small pieces, so that other players do not wait."""

import asyncio
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from geduld.files.errors import RefusedInput
from geduld.server.belongings import file
from geduld.server.context import House
from geduld.server.sitting import Sitting
from geduld.server.store import Store
from geduld.server.store.games import SavedGame
from geduld.server.store.players import OWNER
from geduld.text import Said

_BATCH_LETTERS = 20_000  # of a file; storing so much takes a few milliseconds
_BREATH = 0.001  # seconds; long enough for a waiting request to be answered in full
_GAMES_AT_ONCE = 10


@dataclass
class Report:
    """`games` counts those that were "added", "updated", or "known" already."""

    games: Counter[str] = field(default_factory=Counter)
    faults: list[RefusedInput] = field(default_factory=list)
    missing: int = 0
    settings: bool = False


def _game_ids(store: Store, player: str) -> list[str]:
    query = "SELECT id FROM games WHERE player=? ORDER BY created"
    return [row["id"] for row in store.database.rows(query, [player])]


async def exported(store: Store, player: str) -> str:
    lines = []
    for number, game_id in enumerate(_game_ids(store, player), 1):
        # In one transaction, since the terminal may be playing this very game.
        with store.database.transaction():
            for saved in store.games.select("id=?", [game_id]):
                lines.append(file.game_line(saved, store.games.entries(game_id)))
        if number % _GAMES_AT_ONCE == 0:
            await asyncio.sleep(_BREATH)
    return file.header_line(store.players.settings(player), len(lines)) + "".join(lines)


async def take_in(house: House, player: str, data: bytes) -> Report:
    contents = await house.workers.run(file.take_apart, data)
    report = Report(faults=contents.faults, settings=bool(contents.settings))
    report.missing = max((contents.announced or 0) - len(contents.games) - len(report.faults), 0)
    for batch in _batches(contents.games):
        for result in await house.workers.run(file.check_games, batch):
            if isinstance(result, RefusedInput):
                report.faults.append(result)
            else:
                report.games[_keep(house, player, result)] += 1
    if contents.settings:
        players = house.store.players
        players.save_settings(player, players.settings(player) | contents.settings)
    report.faults.sort(key=lambda fault: fault.line)
    return report


def _batches(games: Sequence[tuple[int, str]]) -> Iterator[list[tuple[int, str]]]:
    batch, size = [], 0
    for game in games:
        batch.append(game)
        size += len(game[1])
        if size >= _BATCH_LETTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _cards(saved: SavedGame) -> list[object]:
    record = json.loads(saved.record)
    return [saved.game, *(record.get(name) for name in ("deal", "deck", "setup"))]


def _progress(saved: SavedGame) -> tuple[bool, float, bool, bool]:
    """Of two copies of a game the one further on is kept, and a win is never given up."""
    return saved.outcome == "won", saved.updated, bool(saved.outcome), bool(saved.put_away)


def _keep(house: House, player: str, checked: file.Checked) -> str:
    """A file names no row of the store: its game is looked for among this player's alone."""
    games, new = house.store.games, replace(checked.saved, player=player)
    with house.store.database.transaction() as connection:
        begun_then = games.select(
            "player=?1 AND created BETWEEN ?2 - 0.001 AND ?2 + 0.001", (player, new.created)
        )
        old = next((each for each in begun_then if _cards(each) == _cards(new)), None)
        if old is None:
            games.add(new, checked.entries)
            return "added"
        if _progress(new) <= _progress(old):
            return "known"
        connection.execute("DELETE FROM games WHERE id=?", [old.id])
        new = games.add(replace(new, id=old.id, version=old.version + 1), checked.entries)
    if live := house.live.get(new.id):
        live.take_over(Sitting(games, new))
    return "updated"


async def delete_everything(house: House, player: str, secret: str) -> None:
    """Other devices are parted from the player; the owner's asking browser stays the owner."""
    store, hall = house.store, house.hall
    names = {player, *hall.rooms.former_ids(player)}
    for name in names:
        for room in hall.rooms.of(name):
            hall.leave(room.id, name)
    for live_room in list(hall.live.values()):
        for line in [line for line, watcher in live_room.lines.items() if watcher in names]:
            line.close()
    while game_ids := _game_ids(store, player):
        for first in range(0, len(game_ids), _GAMES_AT_ONCE):
            _delete_games(house, game_ids[first : first + _GAMES_AT_ONCE])
            await asyncio.sleep(_BREATH)
    store.players.forget(player, staying=secret if player == OWNER else None)
    # Until then, the log beside the database still holds what was deleted.
    store.database.rows("PRAGMA wal_checkpoint(TRUNCATE)")


def _delete_games(house: House, game_ids: Sequence[str]) -> None:
    with house.store.database.transaction() as connection:
        connection.executemany("DELETE FROM games WHERE id=?", [[each] for each in game_ids])
    for live in filter(None, map(house.live.get, game_ids)):
        for line in live.lines:
            line.refuse(Said("belongings.error.deleted"))
            line.close()

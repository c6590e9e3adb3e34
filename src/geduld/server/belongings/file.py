"""The export file: a header line, then one record a line. docs/your-games.md describes it.

Nothing here touches the store, so that workers can do the reading.
"""

import io
import json
from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field, PositiveInt, TypeAdapter, ValidationError

from geduld.core.errors import BadRecord, GeduldError
from geduld.core.history import Entry
from geduld.core.position import Position
from geduld.files.card_lines import is_json
from geduld.files.errors import RefusedInput
from geduld.files.json_values import Value, json_values
from geduld.files.lines import Line, Lines
from geduld.files.reading import read_stream
from geduld.files.records import Given, read_record
from geduld.games.records import MOST_MOVES
from geduld.server.scene import Json
from geduld.server.settings import Settings
from geduld.server.store.games import SavedGame
from geduld.text import Said

VERSION = 1
_MARK = "geduld_export"
_MOST_GAMES = 200_000
_MOST_STRAY_LINES = 1000
_YEAR_3000 = 32_503_680_000

Seconds = Annotated[float, Field(ge=0, le=_YEAR_3000)]


class Standing(BaseModel):
    """What a record does not tell: the `saved` of a game's line."""

    created: Seconds  # with the cards, this is what tells one game from another
    updated: Seconds
    seconds: Seconds = 0
    outcome: Literal["won", "lost"] | None = None
    score: Annotated[int, Field(ge=-(10**9), le=10**9)] | None = None
    aids: Annotated[list[Annotated[str, Field(pattern="^[a-z_]{1,20}$")]], Field(max_length=9)] = []
    touched: bool = False
    put_away: bool = False
    shared: bool = False
    seat: Annotated[int, Field(ge=1, le=4)] | None = None
    redo: list[str] = []
    automatic: list[int] = []  # places in `moves` followed by `redo`, from 0


class Checked(NamedTuple):
    """A game that the referee has replayed. It has a new id, and as yet no player."""

    saved: SavedGame
    entries: list[Entry]


class Contents(NamedTuple):
    """A file taken apart. Games stay text, each with its line, until they are checked."""

    settings: Json
    games: list[tuple[int, str]]
    faults: list[RefusedInput]
    announced: int | None


def header_line(settings: Json, games: int) -> str:
    return json.dumps({_MARK: VERSION, "games": games, "settings": settings}) + "\n"


def game_line(saved: SavedGame, entries: Sequence[Entry]) -> str:
    record, moves = json.loads(saved.record), [entry.move for entry in entries]
    standing = {name: value for name, value in vars(saved).items() if name in Standing.model_fields}
    standing |= {name: bool(standing[name]) for name in ("touched", "put_away", "shared")}
    standing |= {
        "aids": saved.aids.split(),
        "seat": record.pop("seat", None),
        "redo": moves[saved.cursor :],
        "automatic": [place for place, entry in enumerate(entries) if entry.automatic],
    }
    made = record.pop("moves") + moves[: saved.cursor]
    told = {name: value for name, value in standing.items() if value not in (None, [])}
    return json.dumps({"game": saved.game} | record | {"moves": made, "saved": told}) + "\n"


def take_apart(data: bytes) -> Contents:
    """Raises if this is no export at all, or one from a newer Geduld."""
    header: Value | None = None
    games, faults = [], []
    for found in read_stream(io.BytesIO(data), _values_from):
        if isinstance(found, RefusedInput):
            faults.append(found)
        elif isinstance(found.content, dict) and _MARK in found.content:
            _check_version(found)
            header = header or found
        elif isinstance(found.content, dict) and "saved" in found.content:
            games.append((found.line, json.dumps(found.content)))
        else:
            faults.append(RefusedInput(found.line, Said("belongings.error.no_saved")))
        if len(faults) > _MOST_STRAY_LINES:
            raise BadRecord(Said("belongings.error.no_export"))
        if len(games) > _MOST_GAMES:
            raise BadRecord(Said("belongings.error.too_many", most=_MOST_GAMES))
    if header is None:
        if not games:
            raise BadRecord(Said("belongings.error.no_export"))
        return Contents({}, games, faults, None)
    announced = header.content.get("games")
    settings = _settings_in(header, faults)
    return Contents(settings, games, faults, announced if type(announced) is int else None)


def _values_from(line: Line, lines: Lines) -> Iterator[Value | RefusedInput]:
    if not is_json(line):
        raise RefusedInput(line.number, Said("belongings.error.no_saved"))
    return json_values(line, lines)


def _check_version(header: Value) -> None:
    try:
        version = TypeAdapter(PositiveInt).validate_python(header.content[_MARK])
    except ValidationError:
        raise RefusedInput(header.line, Said("belongings.error.field", name=_MARK)) from None
    if version > VERSION:
        raise BadRecord(Said("belongings.error.newer"))


def _settings_in(header: Value, faults: list[RefusedInput]) -> Json:
    """Each setting stands or falls by itself; one that we do not know is passed over."""
    given, settings = header.content.get("settings") or {}, Json()
    if not isinstance(given, dict):
        faults.append(RefusedInput(header.line, Said("belongings.error.field", name="settings")))
        return settings
    for name in (name for name in Settings.model_fields if name in given):
        try:
            settings[name] = getattr(Settings.model_validate({name: given[name]}), name)
        except ValidationError:
            said = Said("belongings.error.field", name=f"settings.{name}")
            faults.append(RefusedInput(header.line, said))
    return settings


def check_games(games: Sequence[tuple[int, str]]) -> list[Checked | RefusedInput]:
    results: list[Checked | RefusedInput] = []
    for line, text in games:
        try:
            results.append(_checked(json.loads(text), line))
        except GeduldError as error:
            results.append(RefusedInput.at(line, error))
    return results


def _checked(content: Json, line: int) -> Checked:
    try:
        standing = Standing.model_validate(content["saved"])
    except ValidationError as error:
        name = ".".join(["saved", *map(str, error.errors()[0]["loc"])])
        raise BadRecord(Said("belongings.error.field", name=name)) from None
    position = read_record(content, line, Given(None, {}))
    if position.move_count + len(standing.redo) > MOST_MOVES:
        raise BadRecord(Said("error.too_many_moves", most=MOST_MOVES))
    end, automatic = position.play_all(standing.redo), set(standing.automatic)
    record: Json = position.record() | {"moves": []}
    if standing.seat is not None:
        if standing.seat > position.game.seats:
            raise BadRecord(Said("belongings.error.field", name="saved.seat"))
        record["seat"] = standing.seat
    saved = SavedGame(
        player="",
        game=position.game.id,
        record=json.dumps(record, sort_keys=True),
        cursor=position.move_count,
        aids=" ".join(sorted(set(standing.aids))),
        **standing.model_dump(include={"created", "updated", "seconds", "touched", "put_away"}),
        **_result(position, standing),
    )
    return Checked(saved, [Entry(move, n in automatic) for n, move in enumerate(end.moves)])


def _result(position: Position, standing: Standing) -> Json:
    """The referee's word, where the record decides it.

    It does not where others played too, nor for a win that was undone afterwards.
    """
    shared = standing.shared or position.game.seats > 1
    if shared or standing.outcome == "won":
        return {"shared": shared, "outcome": standing.outcome, "score": standing.score}
    outcome = standing.outcome if position.status == "playing" else position.status
    if not standing.touched:
        return {"outcome": standing.outcome, "score": standing.score}
    return {"outcome": outcome, "score": position.score}

"""Patiences from a file, from pasted text or from real cards, and back into a file."""

import json
from dataclasses import replace
from itertools import islice
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from geduld.core.errors import GeduldError
from geduld.core.history import Entry
from geduld.core.position import Position
from geduld.files import RefusedInput, positions_in
from geduld.files.dealing import falls
from geduld.games import find_game
from geduld.games.records import load
from geduld.server.context import Visiting, Visitor
from geduld.server.description import description
from geduld.server.routes.pages import shell
from geduld.server.scene import Json, sentence
from geduld.server.store.games import SavedGame, record_text
from geduld.text import Said

MOST_LISTED = 200

router = APIRouter()


@router.get("/cards/{game}")
async def cards_page(visitor: Visiting) -> Response:
    return shell(visitor)


@router.get("/api/dealing/{name}")
async def dealing(name: str, request: Request) -> Json:
    """The game's cards, and for each place of its deck the pile, its row, and which side is up.

    The `packOptions` decide which cards there are, so they are asked first, and given in the query.
    """
    usual = find_game(name)
    asked = [
        option
        for option, values in usual.choices.items()
        if any(find_game(name, {option: value}).cards != usual.cards for value in values)
    ]
    game = find_game(name, {key: v for key, v in request.query_params.items() if key in asked})
    if game.seats > 1:
        raise GeduldError(_not_a_patience(game.id))
    slots = game.layouts()[0].slots
    places = [
        {"pile": pile, "faceUp": face_up, "row": slots[pile].y if pile in slots else 0}
        for pile, face_up in falls(game)
    ]
    return {"game": description(game), "cards": game.cards, "places": places, "packOptions": asked}


@router.post("/api/files")
async def open_file(
    request: Request,
    visitor: Visiting,
    game: Annotated[str | None, Query(max_length=100)] = None,
    option: Annotated[list[str] | None, Query(max_length=20)] = None,
    pick: Annotated[int | None, Query(ge=0, lt=MOST_LISTED)] = None,
) -> Json:
    """The `link` to the file's one game, or to the one picked. Else a list of what was `found`."""
    options = dict(setting.partition("=")[::2] for setting in option or ())
    game_id = find_game(game, options).id if game else None
    found = await visitor.house.workers.run(_read, await request.body(), game_id, options)
    chosen = found[pick : pick + 1] if pick is not None else found
    if len(chosen) == 1:
        if isinstance(chosen[0], Said):
            raise GeduldError(chosen[0])
        saved = _saved(*chosen[0], visitor)
        return {"link": f"/play/{saved.game}?id={saved.id}"}
    language = visitor.language
    listed = [
        {"error": sentence(each, language)} if isinstance(each, Said) else _summary(each[0])
        for each in found[:MOST_LISTED]
    ]
    return {"found": listed, "more": len(found) > MOST_LISTED}


@router.get("/api/games/{game_id}/record")
async def download(game_id: str, visitor: Visiting) -> Response:
    saved = visitor.store.games.get(visitor.player, game_id)
    if saved is None:
        raise GeduldError(Said("error.no_saved_game"))
    moves = [entry.move for entry in visitor.store.games.entries(saved.id)[: saved.cursor]]
    record = load(json.loads(saved.record)).record() | {"moves": moves}
    name = "-".join(str(part) for part in (saved.game, record.get("deal")) if part)
    headers = {"Content-Disposition": f'attachment; filename="{name}.json"'}
    return Response(json.dumps(record) + "\n", media_type="application/json", headers=headers)


def _not_a_patience(game_id: str) -> Said:
    return Said("open.patiences_only", game=Said(f"game.{game_id}"))


def _read(content: bytes, game: str | None, options: Json) -> list[tuple[Json, str] | Said]:
    """In a worker, as long records take long to check: each one with its status, or a refusal."""

    def told(found: Position | GeduldError) -> tuple[Json, str] | Said:
        if isinstance(found, RefusedInput) and found.cause.said == Said("files.which_game"):
            return Said("real.which_game")
        if isinstance(found, GeduldError):
            return found.said
        if found.game.seats > 1:
            return _not_a_patience(found.game.id)
        return found.record(), found.status

    return list(map(told, islice(positions_in(content, game, options), MOST_LISTED + 1)))


def _summary(record: Json) -> Json:
    deal = None if "deck" in record else record.get("deal")
    return {"game": record["game"], "deal": deal, "moves": len(record["moves"])}


def _saved(record: Json, status: str, visitor: Visitor) -> SavedGame:
    """What was played or stacked elsewhere is aided play, and a finished game is no new result."""
    moves = record["moves"]
    saved = SavedGame(visitor.player, record["game"], record_text(load(record | {"moves": []})))
    if moves or "deck" in record or "setup" in record:
        over = status != "playing"
        saved = replace(saved, cursor=len(moves), aids="file", touched=not over, put_away=over)
    return visitor.store.games.add(saved, [Entry(move) for move in moves])

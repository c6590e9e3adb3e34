"""A player's games as a file, on another device, or gone."""

from datetime import date

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from geduld.core.errors import GeduldError
from geduld.server.belongings import keeping
from geduld.server.context import Visiting
from geduld.server.inputs import Short
from geduld.server.invitation import link_for_others, qr_svg
from geduld.server.routes.pages import shell
from geduld.server.scene import Json, sentence
from geduld.server.store import Store
from geduld.text import Said

IMPORT_PATH, IMPORT_BYTES = "/api/belongings/import", 64 * 2**20
_FAULTS_TOLD = 20
_PURPOSE = "device"

router = APIRouter()


@router.get("/my-games")
@router.get("/join")
async def page(visitor: Visiting) -> Response:
    return shell(visitor)


def _games_of(store: Store, player: str) -> int:
    query = "SELECT count(*) FROM games WHERE player=? AND touched"
    return int(store.database.rows(query, [player])[0][0])


@router.get("/api/belongings")
async def summary(visitor: Visiting) -> Json:
    return {"games": _games_of(visitor.store, visitor.player)}


@router.get("/api/belongings/export")
async def export(visitor: Visiting) -> Response:
    saving = {"Content-Disposition": f'attachment; filename="geduld-{date.today()}.jsonl"'}
    text = await keeping.exported(visitor.store, visitor.player)
    return Response(text, headers=saving, media_type="application/jsonl")


@router.post(IMPORT_PATH)
async def take_in(request: Request, visitor: Visiting) -> Json:
    language = visitor.language
    report = await keeping.take_in(visitor.house, visitor.player, await request.body())
    return {name: report.games[name] for name in ("added", "updated", "known")} | {
        "refused": len(report.faults),
        "reasons": [sentence(fault.said, language) for fault in report.faults[:_FAULTS_TOLD]],
        "missing": report.missing,
        "settings": visitor.settings.model_dump() if report.settings else None,
    }


@router.delete("/api/belongings")
async def delete_everything(visitor: Visiting) -> Json:
    secret = visitor.connection.state.secret
    await keeping.delete_everything(visitor.house, visitor.player, secret)
    return {"settings": visitor.settings.model_dump()}


@router.post("/api/belongings/ticket")
async def new_ticket(visitor: Visiting) -> Json:
    """The ticket stands in the fragment, which no browser sends and no link preview spends."""
    path = f"/join#{visitor.store.players.new_ticket(visitor.player, _PURPOSE)}"
    found = link_for_others(str(visitor.connection.base_url), visitor.house.host, path)
    return found | {"code": qr_svg(found["link"]).decode()}


class Joining(BaseModel):
    ticket: Short
    confirmed: bool = False  # without it, the answer only tells what joining would do


@router.post("/api/belongings/join")
async def join(wish: Joining, visitor: Visiting) -> Json:
    store = visitor.store
    holder = store.players.holder_of(wish.ticket, _PURPOSE)
    if holder is None:
        raise GeduldError(Said("belongings.error.ticket"))
    answer = {
        "theirs": _games_of(store, holder),
        "own": _games_of(store, visitor.player),
        "same": holder == visitor.player,
    }
    if wish.confirmed:
        store.players.redeem(wish.ticket, _PURPOSE, visitor.connection.state.secret)
    return answer

"""The list of games, and the pages that explain them."""

import json
from functools import cache

from fastapi import APIRouter, HTTPException

from geduld.core.position import begin
from geduld.games import GAMES
from geduld.server.context import Visiting
from geduld.server.description import description
from geduld.server.odds import odds_of, odds_of_all
from geduld.server.scene import Json, layouts, link, piles
from geduld.text.manual import page, page_names

router = APIRouter(prefix="/api")


@cache
def _picture(game_id: str) -> Json:
    """A first layout with its faces reduced to suits, so that it names no card."""
    position = begin(GAMES[game_id](), deal=1)
    suits = {name: [c and c[-1] for c in pile] for name, pile in piles(position).items()}
    return {"layout": layouts(position.game)[0], "piles": suits}


@router.get("/library")
async def library(visitor: Visiting) -> Json:
    playing = [saved for saved in visitor.store.games.unfinished(visitor.player) if saved.touched]
    language = visitor.language
    return {
        "games": [
            description(game()) | {"picture": _picture(game.id), "odds": odds_of(game(), language)}
            for game in sorted(GAMES.values(), key=lambda game: -game.facts.fame)
        ],
        "inProgress": [
            {
                "id": saved.id,
                "game": saved.game,
                "deal": json.loads(saved.record).get("deal"),
                "link": link(json.loads(saved.record), saved.id),
                "moves": saved.cursor,
                "seconds": saved.seconds,
            }
            for saved in playing
        ],
    }


@router.get("/pages/{name}")
async def manual_page(name: str, visitor: Visiting) -> Json:
    from markdown_it import MarkdownIt

    if name not in page_names():
        raise HTTPException(404)
    html = MarkdownIt("commonmark", {"html": False}).render(page(name, visitor.language))
    odds = odds_of_all(GAMES[name], visitor.language) if name in GAMES else []
    return {"html": html, "picture": _picture(name) if name in GAMES else None, "odds": odds}

"""The page itself, the way in for its owner, and the player's settings."""

import json
from string import Template

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from geduld.server.context import Visiting, Visitor
from geduld.server.settings import Settings
from geduld.server.static import WEB
from geduld.text import catalogue

# The server puts these into sentences itself.
SERVER_TOPICS = (
    "commands",
    "errors",
    "files",
    "lesson_steps",
    "refusals",
    "server",
    "solver",
    "study",
    "terminal",
    "whist_bots",
)

router = APIRouter()


def shell(visitor: Visitor, status: int = 200) -> HTMLResponse:
    """Every address gets the same page; web/main.js picks the screen."""
    language, settings = visitor.language, visitor.settings
    texts = catalogue(language, without=SERVER_TOPICS)
    boot = {"language": language, "settings": settings.model_dump(), "texts": texts}
    template = Template((WEB / "index.html").read_text(encoding="utf-8"))
    data = json.dumps(boot, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return HTMLResponse(
        template.substitute(language=language, theme=settings.theme, boot=data), status
    )


@router.get("/")
@router.get("/play/{game}")
@router.get("/rules/{name}")
async def page(visitor: Visiting) -> Response:
    return shell(visitor)


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health() -> dict[str, str]:
    return {"status": "ok"}


@router.get("/enter/{ticket}")
async def enter(ticket: str, visitor: Visiting) -> Response:
    """The link that `geduld` opens. A spent one leads to the list of games all the same."""
    visitor.store.players.redeem(ticket, "owner", visitor.connection.state.secret)
    return RedirectResponse("/", 303)


@router.patch("/api/settings")
async def change_settings(changes: Settings, visitor: Visiting) -> Settings:
    settings = visitor.settings.model_copy(update=changes.model_dump(exclude_unset=True))
    visitor.store.players.save_settings(visitor.player, settings.model_dump())
    return settings

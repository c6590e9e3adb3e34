"""What routes ask for: the store, the player behind a request, and that player's language."""

from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from geduld.server.guard import browser_language
from geduld.server.live import LiveGame
from geduld.server.rooms.hall import Hall
from geduld.server.settings import Settings
from geduld.server.store import Store
from geduld.server.workers import Workers


@dataclass
class House:
    """What one server holds. All routes are `async`, so only the event loop touches it."""

    store: Store
    host: str
    live: dict[str, LiveGame] = field(default_factory=dict)
    workers: Workers = field(default_factory=Workers)
    hall: Hall = field(init=False)

    def __post_init__(self) -> None:
        self.hall = Hall(self.store, self.workers)


@dataclass(frozen=True)
class Visitor:
    house: House
    player: str
    connection: HTTPConnection

    @property
    def store(self) -> Store:
        return self.house.store

    @property
    def settings(self) -> Settings:
        return Settings.model_validate(self.store.players.settings(self.player))

    @property
    def language(self) -> str:
        return self.settings.language or browser_language(self.connection)


async def visitor(connection: HTTPConnection) -> Visitor:
    house: House = connection.app.state.house
    return Visitor(house, house.store.players.known_by(connection.state.secret), connection)


async def _hall(connection: HTTPConnection) -> Hall:
    house: House = connection.app.state.house
    return house.hall


Visiting = Annotated[Visitor, Depends(visitor)]
InHall = Annotated[Hall, Depends(_hall)]

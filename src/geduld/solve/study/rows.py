"""A deal's result as a line of JSON or CSV. Each line names its study, so none can stray."""

import csv
import json
from typing import Any, get_args

from pydantic import TypeAdapter

from geduld.core.game import Game, spell
from geduld.solve.study.trial import Played, Row, Searched, Study
from geduld.solve.verdict import Verdict


def settings_of(game: Game) -> str:
    return " ".join(f"{name}={spell(value)}" for name, value in game.options.items())


class JsonRows:
    """Writes rows, and reads them back. `read` raises `ValueError` on any line but this study's."""

    header = ""

    def __init__(self, study: Study) -> None:
        self._kind: type[Row] = Played if study.fair else Searched
        self._checker: TypeAdapter[Row] = TypeAdapter(self._kind)
        self._study = self._naming(study.game)

    def _naming(self, game: Game) -> dict[str, Any]:
        return {"game": game.id, "options": game.options}

    @property
    def beginning(self) -> str:
        """How a file of this study begins."""
        return json.dumps(self._study)[:-1]

    def line(self, row: Row) -> str:
        return json.dumps(self._study | row._asdict()) + "\n"

    def _fields(self, line: str) -> Any:
        return json.loads(line)

    def read(self, line: str) -> Row:
        try:
            fields = self._fields(line)
            ours = all(fields[name] == value for name, value in self._study.items())
            row = self._checker.validate_python([fields[name] for name in self._kind._fields])
        except (KeyError, TypeError, RecursionError, csv.Error) as error:
            raise ValueError(line) from error
        if not ours or (isinstance(row, Searched) and row.verdict not in get_args(Verdict)):
            raise ValueError(line)
        return row


class CsvRows(JsonRows):
    def __init__(self, study: Study) -> None:
        super().__init__(study)
        self._columns = [*self._study, *self._kind._fields]
        self.header = ",".join(self._columns) + "\n"

    def _naming(self, game: Game) -> dict[str, Any]:
        return {"game": game.id, "options": settings_of(game) or None}

    @property
    def beginning(self) -> str:
        return self.header

    def line(self, row: Row) -> str:
        values = (*self._study.values(), *row)
        return ",".join("" if value is None else spell(value) for value in values) + "\n"

    def _fields(self, line: str) -> Any:
        values = (value.strip() or None for value in next(csv.reader([line])))
        return dict(zip(self._columns, values, strict=True))

"""A refusal, with its place in the file."""

from typing import Any

from geduld.core.errors import BadRecord, GeduldError, IllegalMove
from geduld.text import Said


class RefusedInput(GeduldError):
    """Why the record, deck or board at a line of a file was refused."""

    def __init__(self, line: int, cause: GeduldError | Said) -> None:
        self.line = line
        self.cause = BadRecord(cause) if isinstance(cause, Said) else cause
        super().__init__(Said("files.at_line", line=line, cause=self.cause.said))

    @classmethod
    def at(cls, line: int, error: GeduldError) -> "RefusedInput":
        """The error at this line, unless it names a line already."""
        return error if isinstance(error, RefusedInput) else cls(line, error)

    def __reduce__(self) -> tuple[Any, ...]:
        return RefusedInput, (self.line, self.cause)

    def as_json(self) -> dict[str, object]:
        """Programs rely on an illegal move's text beginning with "move N"."""
        told = self.cause if isinstance(self.cause, IllegalMove) else self
        return {"error": str(told), "line": self.line}

"""What runs in a worker."""

from geduld.core.position import Position
from geduld.server.workers import should_stop
from geduld.solve import hints
from geduld.solve import review as reviewing
from geduld.solve.known import Known
from geduld.solve.verdict import Result


def assess(position: Position, known: Known, seconds: float) -> Result:
    return hints.assess(position, known, seconds, should_stop)


def hint_from(position: Position, result: Result | None) -> hints.Hint:
    return hints.hint_from(position, result, stop=should_stop)


def review(position: Position, known: Known, seconds: float) -> tuple[reviewing.Review, Known]:
    return reviewing.review(position, known, seconds, should_stop), known

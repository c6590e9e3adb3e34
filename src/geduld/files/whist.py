"""Whist positions with all cards open, as someone typed them, put into `solve_whist`'s spelling."""

from collections.abc import Iterator
from typing import Any

from geduld.core.errors import BadRecord, GeduldError
from geduld.files.card_lines import is_json
from geduld.files.errors import RefusedInput
from geduld.files.json_values import Value, json_values
from geduld.files.lines import Line, Lines
from geduld.files.notation import card_spelled
from geduld.files.reading import read_file
from geduld.files.records import pile_spelled, whole_number
from geduld.text import Said

_KEYS = ("hands", "trump", "leader", "side", "goal", "trick")


def read_questions(file: str) -> Iterator[Value | GeduldError]:
    """The arguments for `solve_whist` of each position in a file, or why it is refused.

    What cannot be understood is passed on as it is, for `solve_whist` to refuse.
    """
    return read_file(file, _beginning_on)


def _beginning_on(line: Line, lines: Lines) -> Iterator[Value | GeduldError]:
    if not is_json(line):
        raise RefusedInput(line.number, Said("whist.error.object"))
    for value in json_values(line, lines):
        try:
            yield Value(value.line, _question(value)) if isinstance(value, Value) else value
        except GeduldError as error:
            yield RefusedInput.at(value.line, error)


def _question(value: Value) -> dict[str, Any]:
    if not isinstance(value.content, dict):
        raise BadRecord(Said("whist.error.object"))
    loose = {key.strip().lower(): each for key, each in value.content.items()}
    given: dict[str, Any] = {"trick": None} | loose | value.content
    if isinstance(given.get("goal"), str):
        given["goal"] = given["goal"].strip().lower()
    # Only a misère goes without saying that it has no trumps.
    if given.get("goal") == "none":
        given.setdefault("trump", None)
    for name in _KEYS:
        if name not in given:
            raise BadRecord(Said("whist.error.missing", name=name))
    hands, trump, leader, side, goal, trick = (given[name] for name in _KEYS)
    return {
        "hands": [pile_spelled(h, value.line) for h in hands] if isinstance(hands, list) else hands,
        "trump": _suit(trump),
        "leader": whole_number(leader),
        "side": list(map(whole_number, side if isinstance(side, list) else [side])),
        "goal": goal,
        "trick": pile_spelled(trick, value.line),
    }


def _suit(name: object) -> object:
    ace = card_spelled("A" + name.strip()) if isinstance(name, str) else None
    return ace.suit if ace else name

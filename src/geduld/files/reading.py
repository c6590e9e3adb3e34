"""Going through a file, and giving each position as soon as its last line has come."""

import io
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import nullcontext
from pathlib import Path
from typing import Any, BinaryIO

from geduld.core.errors import BadRecord, GeduldError
from geduld.core.position import Position
from geduld.files.card_lines import has_cards, is_filler, is_json, read_cards
from geduld.files.errors import RefusedInput
from geduld.files.json_values import Value, json_values
from geduld.files.lines import MEGABYTE, Line, Lines
from geduld.files.records import Given, read_record
from geduld.text import Said

LARGEST_FILE = 64 * MEGABYTE

Options = Mapping[str, object] | None


def read_positions(
    file: str, game: str | None = None, options: Options = None
) -> Iterator[Position | GeduldError]:
    """The position of each record, deck or board in a file, or why it is refused.

    "-" is standard input. `game` and `options` are for what does not name its own.
    """
    with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as stream:
        if file != "-" and os.fstat(stream.fileno()).st_size > LARGEST_FILE:
            yield BadRecord(Said("files.file_size", most=LARGEST_FILE // MEGABYTE))
        else:
            yield from _positions(stream, Given(game, options or {}, wanted=True))


def positions_in(
    content: str | bytes, game: str | None = None, options: Options = None
) -> Iterator[Position | GeduldError]:
    """Like `read_positions`, for pasted text or the bytes of a dropped file.

    A record that names its game takes no notice of `options`, which the page always sends.
    """
    data = content.encode("utf-8", "replace") if isinstance(content, str) else content
    return _positions(io.BytesIO(data), Given(game, options or {}))


def _positions(stream: BinaryIO, given: Given) -> Iterator[Position | GeduldError]:
    raw: Any = stream
    lines = Lines(stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(raw))
    empty = True
    while True:
        try:
            line = next(lines, None)
            if line is None:
                break
            for found in () if is_filler(line) else _beginning_on(line, lines, given):
                empty = False
                yield found
        except RefusedInput as refusal:
            empty = False
            yield refusal
    if empty:
        yield RefusedInput(1, Said("files.empty"))


def _beginning_on(line: Line, lines: Lines, given: Given) -> Iterator[Position | GeduldError]:
    if is_json(line):
        for value in json_values(line, lines):
            yield _from_value(value, given) if isinstance(value, Value) else value
    elif has_cards(line):
        try:
            yield read_cards(line, lines, given)
        except GeduldError as error:
            yield _placed(error, line.number)
    elif given.game and line.text.strip(' \t"#').isdecimal():
        yield _from_value(Value(line.number, {"deal": line.text.strip(' \t"#')}), given)
    else:
        yield RefusedInput(line.number, Said("files.unreadable", text=line.text.strip()[:30]))


def _from_value(value: Value, given: Given) -> Position | GeduldError:
    try:
        return read_record(value.content, value.line, given)
    except GeduldError as error:
        return _placed(error, value.line)


def _placed(error: GeduldError, line: int) -> RefusedInput:
    return error if isinstance(error, RefusedInput) else RefusedInput(line, error)

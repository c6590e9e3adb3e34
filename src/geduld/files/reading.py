"""Going through a file, and giving each position as soon as its last line has come."""

import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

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
Found = TypeVar("Found")
# Gives what begins on a line, and takes as many further lines as that needs.
Reader = Callable[[Line, Lines], Iterable[Found]]


def read_positions(
    file: str, game: str | None = None, options: Options = None
) -> Iterator[Position | GeduldError]:
    """The position of each record, deck or board in a file, or why it is refused.

    "-" is standard input. `game` and `options` are for what does not name its own.
    """
    return read_file(file, partial(_beginning_on, Given(game, options or {}, wanted=True)))


def positions_in(
    content: str | bytes, game: str | None = None, options: Options = None
) -> Iterator[Position | GeduldError]:
    """Like `read_positions`, for pasted text or the bytes of a dropped file.

    A record that names its game takes no notice of `options`, which the page always sends.
    """
    data = content.encode("utf-8", "replace") if isinstance(content, str) else content
    return read_stream(io.BytesIO(data), partial(_beginning_on, Given(game, options or {})))


def read_file(file: str, reader: Reader[Found]) -> Iterator[Found | GeduldError]:
    """Like `read_stream`, for a path; "-" is standard input."""
    with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as stream:
        if file != "-" and os.fstat(stream.fileno()).st_size > LARGEST_FILE:
            yield BadRecord(Said("files.file_size", most=LARGEST_FILE // MEGABYTE))
        else:
            yield from read_stream(stream, reader)


def read_stream(stream: BinaryIO, reader: Reader[Found]) -> Iterator[Found | RefusedInput]:
    """All that the reader finds, past comments and empty lines. A refusal stops nothing."""
    raw: Any = stream
    lines = Lines(stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(raw))
    empty = True
    while True:
        try:
            line = next(lines, None)
            if line is None:
                break
            for found in () if is_filler(line) else reader(line, lines):
                empty = False
                yield found
        except RefusedInput as refusal:
            empty = False
            yield refusal
    if empty:
        yield RefusedInput(1, Said("files.empty"))


def _beginning_on(given: Given, line: Line, lines: Lines) -> Iterator[Position | GeduldError]:
    if is_json(line):
        for value in json_values(line, lines):
            yield _from_value(value, given) if isinstance(value, Value) else value
    elif has_cards(line):
        try:
            yield read_cards(line, lines, given)
        except GeduldError as error:
            yield RefusedInput.at(line.number, error)
    elif given.game and line.text.strip(' \t"#').isdecimal():
        yield _from_value(Value(line.number, {"deal": line.text.strip(' \t"#')}), given)
    else:
        yield RefusedInput(line.number, Said("files.unreadable", text=line.text.strip()[:30]))


def _from_value(value: Value, given: Given) -> Position | GeduldError:
    try:
        return read_record(value.content, value.line, given)
    except GeduldError as error:
        return RefusedInput.at(value.line, error)

"""JSON values one after another: one a line, indented, or in an array.

`json` parses each value. This module only finds where it ends, without reading ahead, and where
the next begins after a broken one.
"""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from geduld.files.errors import RefusedInput
from geduld.files.lines import LONGEST_RECORD, Line, Lines, too_long
from geduld.text import Said

DEEPEST = 32

_STRING = r'"(?:[^"\\]|\\.)*+"?'
_TOKEN = re.compile(_STRING + r"|[][{}]")
_SCALAR = re.compile(_STRING + r"|[^\s,\]]*")
_BETWEEN = re.compile(r"[\s,]*")
_CURLY_QUOTES = str.maketrans("“”„", '"""')


class Value(NamedTuple):
    line: int
    content: Any


class _Repeated(ValueError):
    """A key stands twice with different values, of which `json` would quietly keep the last."""


def json_values(first: Line, lines: Lines) -> Iterator[Value | RefusedInput]:
    """The values that begin on this line, and all records of an array that begins there."""
    cursor = _Cursor(first, lines)
    while cursor.skip_gaps():
        if cursor.opens_records():
            yield from _array(cursor)
        else:
            yield cursor.value()


def _array(cursor: "_Cursor") -> Iterator[Value | RefusedInput]:
    opened = cursor.line.number
    cursor.place += 1
    while cursor.skip_gaps() or cursor.next_line():
        if not cursor.skip_gaps():
            continue
        if cursor.line.text[cursor.place] == "]":
            cursor.place += 1
            return
        value = cursor.value()
        yield value
        if isinstance(value, RefusedInput) and cursor.place == len(cursor.line.text):
            # The closing bracket may have been skipped with the broken record.
            opened = 0
    if opened:
        yield RefusedInput(opened, Said("files.cut_off"))


class _Cursor:
    """A place in a line."""

    def __init__(self, line: Line, lines: Lines) -> None:
        self._lines = lines
        self._enter(line)

    def _enter(self, line: Line) -> None:
        if '"' not in line.text:  # a tablet or a word processor has curled the quotes
            line = Line(line.number, line.text.translate(_CURLY_QUOTES))
        self.line, self.place = line, 0

    def _upcoming(self) -> Line | None:
        return next((line for line in self._lines if line.text.strip()), None)

    def next_line(self) -> bool:
        if line := self._upcoming():
            self._enter(line)
        return line is not None

    def skip_gaps(self) -> bool:
        """Go past spaces and commas, and tell whether the line holds more."""
        self.place = _end_of(_BETWEEN, self.line.text, self.place)
        return self.place < len(self.line.text)

    def opens_records(self) -> bool:
        text = self.line.text
        if text[self.place] != "[":
            return False
        after = _end_of(_BETWEEN, text, self.place + 1)
        if after == len(text) and (line := self._upcoming()):
            self._lines.put_back(line)
            return line.text.lstrip().startswith("{")
        return text.startswith("{", after)

    def value(self) -> Value | RefusedInput:
        first = self.line
        try:
            return Value(first.number, _parsed(self._text_of_value(), first.number))
        except RefusedInput as refusal:
            self.place = len(self.line.text)
            return refusal

    def _text_of_value(self) -> str:
        first, start = self.line, self.place
        if first.text[start] not in "[{":
            self.place = _end_of(_SCALAR, first.text, start)
            return first.text[start : self.place]
        parts: list[str] = []
        depth = size = 0
        while True:
            for token in _TOKEN.finditer(self.line.text, start):
                depth += (token[0] in "[{") - (token[0] in "]}")
                if depth > DEEPEST:
                    self._skip_rest_of(first)
                    raise RefusedInput(first.number, Said("files.nesting", most=DEEPEST))
                if depth == 0:
                    self.place = token.end()
                    return "".join([*parts, self.line.text[start : self.place]])
            parts.append(self.line.text[start:])
            size += len(parts[-1])
            if size > LONGEST_RECORD:
                self._skip_rest_of(first)
                raise too_long(first.number)
            if len(parts) == 1:
                self._check_beginning(parts[0])
            before, line = self.line, self._upcoming()
            if line is None or _begins_another(line, first, before):
                if line:
                    self._lines.put_back(line)
                _parsed("".join(parts), first.number)  # raises, and names the fault
            assert line is not None
            self._enter(line)
            parts.append("\n" * (line.number - before.number))
            start = 0

    def _check_beginning(self, text: str) -> None:
        """Refuse a first line that nothing could mend, so that a dialogue does not wait."""
        try:
            _parsed(text, self.line.number)
        except RefusedInput as refusal:
            if refusal.cause.said.key != "files.cut_off" or text.replace('\\"', "").count('"') % 2:
                self._lines.skip_while(_goes_on(self.line))
                raise

    def _skip_rest_of(self, first: Line) -> None:
        self._lines.skip_while(_goes_on(first))


def _end_of(pattern: re.Pattern[str], text: str, place: int) -> int:
    match = pattern.match(text, place)
    return match.end() if match else place


def _indent(line: Line) -> int:
    return len(line.text) - len(line.text.lstrip())


def _goes_on(first: Line) -> re.Pattern[str]:
    """Lines that still belong to the broken value which began on this one."""
    return re.compile(rf"\s*$|\s{{{min(_indent(first), 80) + 1}}}|\s*[]}}]|\s*\[\s*$")


def _begins_another(line: Line, first: Line, before: Line) -> bool:
    """Whether a line starts the next record, although the last one is still open."""
    text = line.text.strip()
    if not text.startswith("{") or _indent(line) > _indent(first):
        return False
    return '"game"' in text or not before.text.rstrip().endswith((":", "[", ","))


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key, value) is not value and found[key] != value:
            raise _Repeated(key)
    return found


def _whole_number(digits: str) -> int | str:
    """Python refuses to convert thousands of digits; no such number is of use anyway."""
    return int(digits) if len(digits) < 100 else digits


def _parsed(text: str, line: int) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_object, parse_int=_whole_number)
    except _Repeated as repeated:
        raise RefusedInput(line, Said("files.key_twice", name=str(repeated)[:40])) from None
    except json.JSONDecodeError as error:
        near = text[error.pos : error.pos + 20].strip().partition("\n")[0]
        if not text[error.pos :].strip() or error.msg.startswith("Unterminated"):
            raise RefusedInput(line, Said("files.cut_off")) from None
        said = Said("files.not_json", near=near) if near else Said("files.cut_off")
        raise RefusedInput(line + error.lineno - 1, said) from None

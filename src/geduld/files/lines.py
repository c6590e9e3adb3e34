"""From bytes in any usual encoding to numbered lines, each as soon as it has arrived."""

import codecs
import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from geduld.files.errors import RefusedInput
from geduld.text import Said

MEGABYTE = 2**20
LONGEST_RECORD = 8 * MEGABYTE  # also the longest line

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_UNDECODED = re.compile("[\udc80-\udcff]")
_BINARY = re.compile("[\x00-\x08]")
# A terminal's colours, byte-order marks, zero-width spaces, emoji selectors, DOS's end mark.
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\ufeff\u200b-\u200f\u2060\ufe0e\ufe0f\x1a]")
_OTHER_SPACE = re.compile(r"[^\S \t]")


class Line(NamedTuple):
    number: int
    text: str


class Lines:
    """Lines to be taken one by one, of which the last can be put back."""

    def __init__(self, stream: io.BufferedReader) -> None:
        self._coming = _decoded(stream)
        self._put_back: list[Line] = []
        self._skipped: re.Pattern[str] | None = None

    def __iter__(self) -> "Lines":
        return self

    def __next__(self) -> Line:
        line = self._put_back.pop() if self._put_back else next(self._coming)
        while self._skipped and self._skipped.match(line.text):
            line = next(self._coming)
        self._skipped = None
        if len(line.text) > LONGEST_RECORD:
            raise too_long(line.number)
        return line

    def put_back(self, line: Line) -> None:
        self._put_back.append(line)

    def skip_while(self, pattern: re.Pattern[str]) -> None:
        """Pass over the coming lines that match, without waiting for them now."""
        self._skipped = pattern


def too_long(line: int) -> RefusedInput:
    return RefusedInput(line, Said("files.record_size", most=LONGEST_RECORD // MEGABYTE))


def _encoding(head: bytes) -> str:
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    if head.count(0) and head.count(0) < len(head):
        if not any(head[1::2]):
            return "utf-16-le"
        if not any(head[::2]):
            return "utf-16-be"
    return "utf-8"


def _decoded(stream: io.BufferedReader) -> Iterator[Line]:
    encoding = _encoding(stream.peek(4)[:4])
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    reader = io.TextIOWrapper(stream, encoding, errors)
    number = 0
    try:
        while text := reader.readline(LONGEST_RECORD + 1):
            number += 1
            if _BINARY.search(text):
                raise RefusedInput(number, Said("files.not_text"))
            if len(text) <= LONGEST_RECORD or text.endswith("\n"):
                yield Line(number, _cleaned(text.removesuffix("\n")))
                continue
            yield Line(number, text)
            while text and not text.endswith("\n"):
                text = reader.readline(MEGABYTE)
    finally:
        # The stream is the caller's: standard input must stay open.
        if not stream.closed:
            reader.detach()


def _cleaned(text: str) -> str:
    if _UNDECODED.search(text):
        # Not UTF-8, so most likely saved as "ANSI" on Windows.
        text = text.encode("utf-8", "surrogateescape").decode("cp1252", "replace")
    return _OTHER_SPACE.sub(" ", _INVISIBLE.sub("", text))

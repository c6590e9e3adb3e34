"""The file of a study's results, which holds each deal once whenever the study is killed.

New deals are appended. A second pass must replace rows, so it appends to a file beside it, which
is merged in when the pass ends or, after a kill, when the next one begins.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TextIO

from filelock import FileLock, Timeout

from geduld.core.errors import GeduldError
from geduld.solve.study.deal_set import DealSet
from geduld.solve.study.rows import CsvRows, JsonRows, settings_of
from geduld.solve.study.trial import Row, Study
from geduld.text import Said

_LONGEST_LINE = 4096


class Results:
    def __init__(self, path: Path, study: Study) -> None:
        self.path, self._study = path, study
        self._format = (CsvRows if path.suffix.lower() == ".csv" else JsonRows)(study)
        self._second = self._beside("second-pass")
        self._held = DealSet()

    def _beside(self, ending: str) -> Path:
        return self.path.with_name(f"{self.path.name}.{ending}")

    @contextmanager
    def claimed(self) -> Iterator["Results"]:
        """Keep other processes from the file, and leave it whole at the end."""
        if self.path.exists() and not self.path.is_file():
            raise GeduldError(Said("study.no_file", path=self.path))
        self.path.open("a").close()
        with ExitStack() as stack:
            try:
                stack.enter_context(FileLock(self._beside("lock"), timeout=0))
            except Timeout:
                raise GeduldError(Said("study.in_use", path=self.path)) from None
            stack.callback(self._remove_lock)
            if not self.path.stat().st_size:
                self._second.unlink(missing_ok=True)
            self._merge()
            try:
                yield self
            finally:
                self._merge()

    def _remove_lock(self) -> None:
        with suppress(OSError):  # Windows keeps an open file, and there filelock removes it
            self._beside("lock").unlink()

    def earlier_rows(self) -> Iterator[Row]:
        """What the file holds. Go through these before adding any."""
        for row in self._rows(self.path):
            if row.deal not in self._held:  # files that were joined may overlap
                self._held.add(row.deal)
                yield row

    def add(self, rows: list[Row]) -> None:
        self._append(self.path, [row for row in rows if row.deal not in self._held])
        self._append(self._second, [row for row in rows if row.deal in self._held])

    def _append(self, path: Path, rows: list[Row]) -> None:
        if rows:
            with path.open("a", encoding="utf-8", newline="") as file:
                self._write(file, rows)

    def _write(self, file: TextIO, rows: Iterable[Row]) -> None:
        if not file.tell():
            file.write(self._format.header)
        file.writelines(map(self._format.line, rows))

    def _rows(self, path: Path) -> Iterator[Row]:
        """Check each line. A last one that a kill has torn is cut off, to be done again."""
        whole = number = 0
        ours, beginning = False, self._format.beginning
        with path.open("rb") as file:
            while data := file.readline(_LONGEST_LINE):
                number += 1
                line = data.decode("utf-8-sig", "replace").strip()
                torn = not data.endswith(b"\n") and not file.peek(1)
                if torn and (ours or beginning.startswith(line[: len(beginning)])):
                    break
                ours = ours or bool(line)
                whole += len(data)
                if line and line != self._format.header.strip():
                    yield self._row(line, path, number)
        if whole < path.stat().st_size:
            os.truncate(path, whole)

    def _row(self, line: str, path: Path, number: int) -> Row:
        try:
            return self._format.read(line)
        except ValueError:
            game = self._study.game
            words = [game.id, settings_of(game), "--fair" if self._study.fair else ""]
            study = " ".join(filter(None, words))
            said = Said("study.other", path=path, line=number, study=study)
            raise GeduldError(said) from None

    def _merge(self) -> None:
        if not self._second.exists():
            return
        replaced, draft = DealSet(), self._beside("draft")
        for row in self._rows(self._second):
            replaced.add(row.deal)
        try:
            with draft.open("w", encoding="utf-8", newline="") as file:
                self._write(file, (r for r in self._rows(self.path) if r.deal not in replaced))
                self._write(file, self._rows(self._second))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self.path)
        finally:
            draft.unlink(missing_ok=True)
        self._second.unlink()

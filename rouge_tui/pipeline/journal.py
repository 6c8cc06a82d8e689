"""A batch's finished summaries, kept beside its output so that a stopped batch can go on."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from rouge_tui.corpus import TopicSource
from rouge_tui.errors import InputError, UsageError
from rouge_tui.files import name_of, write_atomically
from rouge_tui.pipeline.batch import attempt
from rouge_tui.pipeline.inputs import digest
from rouge_tui.pipeline.output import Record, as_jsonl, as_text, writing


def journal_of(output: Path) -> Path:
    return output.with_name(f"{output.name}.partial")


class Journal:
    """JSON Lines: the settings, then each summary with a digest of the topic that it came from.

    The output itself is untouched until `publish` replaces it whole.
    """

    def __init__(self, output: Path, settings: Mapping[str, Any], *, resume: bool) -> None:
        self.output, self.path = output, journal_of(output)
        self._settings = json.loads(json.dumps(settings))
        # A nameless database spills to disk, so memory stays flat.
        self._index = sqlite3.connect("")
        self._index.executescript(
            "CREATE TABLE finished (id TEXT PRIMARY KEY, input TEXT, start INT);"
            "CREATE TABLE wanted (id TEXT);"
        )
        with writing(self.path):
            stopped = self.path.exists() and self.path.stat().st_size > 0
            if stopped and not resume:
                cause = "holds a batch that was stopped; add --resume, or delete it to start again"
                raise UsageError(f"{name_of(self.path)} {cause}")
            if stopped:
                self._recover()
            else:
                # Settings that were cut short could not be resumed.
                write_atomically(self.path, as_jsonl({"settings": self._settings}))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if not self.has_work:
            self.path.unlink(missing_ok=True)
        self._index.close()

    @property
    def has_work(self) -> bool:
        return bool(self._index.execute("SELECT 1 FROM finished").fetchone()) and self.path.exists()

    def unfinished(
        self, sources: Iterable[TopicSource], on_finished: Callable[[], None]
    ) -> Iterator[TopicSource]:
        """The topics with no summary here, or whose input has changed since it was made."""
        for source in sources:
            self._index.execute("INSERT INTO wanted VALUES (?)", [source.id])
            known = self._index.execute("SELECT input FROM finished WHERE id = ?", [source.id])
            if (row := known.fetchone()) and row[0] == attempt(digest, source):
                on_finished()
            else:
                self._index.execute("UPDATE finished SET start = NULL WHERE id = ?", [source.id])
                yield source

    def add(self, record: Record, input_digest: str) -> None:
        entry = {**record, "input": input_digest}
        with writing(self.path):
            self._note(entry, self._append(entry))

    def publish(self, render: Callable[[Record], str]) -> None:
        """Write the wanted summaries in their order. With none, an earlier output stays."""
        if not any(self._records()):
            return
        write_atomically(self.output, (render(record).encode() for record in self._records()))
        self.path.unlink()

    def _records(self) -> Iterator[Record]:
        starts = self._index.execute(
            "SELECT start FROM wanted JOIN finished USING (id)"
            " WHERE start IS NOT NULL ORDER BY wanted.rowid"
        )
        with self.path.open("rb") as lines:
            for (start,) in starts:
                lines.seek(start)
                record = json.loads(lines.readline())
                del record["input"]
                yield record

    def _append(self, entry: Record) -> int:
        line = as_jsonl(entry).encode()
        with self.path.open("ab") as stream:
            stream.write(line)
            stream.flush()
            return stream.tell() - len(line)

    def _note(self, entry: Record, start: int) -> None:
        row = [entry["id"], entry["input"], start]
        self._index.execute("INSERT OR REPLACE INTO finished VALUES (?, ?, ?)", row)

    def _recover(self) -> None:
        with self.path.open("rb+") as stream:
            self._check_settings(line := stream.readline())
            start = len(line)
            for line in stream:
                # A line that was cut short or damaged is a topic to do again.
                with suppress(ValueError, LookupError, TypeError, sqlite3.ProgrammingError):
                    entry = json.loads(line)
                    if as_text(entry).strip():
                        self._note(entry, start)
                start += len(line)
            if not line.endswith(b"\n"):
                stream.write(b"\n")

    def _check_settings(self, line: bytes) -> None:
        try:
            before = dict(json.loads(line)["settings"])
        except (ValueError, LookupError, TypeError) as error:
            cause = "not a stopped batch, or a damaged one; move it away to start again"
            raise InputError.at(name_of(self.path), cause, 1) from error
        for key, now in self._settings.items():
            if before.get(key) != now:
                change = f"{key} {json.dumps(before.get(key))}, not {json.dumps(now)}"
                raise UsageError(
                    f"{name_of(self.path)} was begun with {change};"
                    " resume with the same settings, or delete it to start again"
                )

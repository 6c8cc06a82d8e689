"""What `evaluate` compares: methods that it runs, and summaries that were written elsewhere."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from rouge_tui.corpus import read_summary
from rouge_tui.corpus.documents import clean_summary, suffix_of
from rouge_tui.corpus.listing import folder_name, is_notice, listing
from rouge_tui.corpus.nist import topic_key
from rouge_tui.errors import InputError, UsageError
from rouge_tui.files import name_of, one_line, read_lines
from rouge_tui.methods import DEFAULT_METHOD, parse_method
from rouge_tui.pipeline.summarizer import Summarizer
from rouge_tui.scoring.model import Model

_PEER = re.compile(r"(?P<topic>D\d+(?:-[A-C])?)\.M\.(?P<words>\d+)\.\w\.(?P<author>\w+).*")
_TEXT_SUFFIX = re.compile(r"\.txt(?:\.gz)?$", re.IGNORECASE)


@dataclass(frozen=True)
class Saved:
    """A system's summaries by topic id: each a text, or the file that holds it."""

    name: str
    summaries: Mapping[str, str | Path]
    where: str = ""
    """Names it in full, where another system has the same name."""

    def find(self, id: str) -> str | None:
        """The topic's key in `summaries`. Failing its own id, case and NIST's letters give way."""
        return id if id in self.summaries else self._loosely.get(_loose(id))

    def text(self, key: str) -> str:
        summary = self.summaries[key]
        return read_summary(summary) if isinstance(summary, Path) else clean_summary(summary)

    @cached_property
    def _loosely(self) -> dict[str, str]:
        uses = Counter(map(_loose, self.summaries))
        return {_loose(key): key for key in self.summaries if uses[_loose(key)] == 1}


type System = Summarizer | Saved


def gather(
    methods: Sequence[str],
    saved: Sequence[Saved],
    models: Sequence[Model | Path | str] = (),
    solver: str | None = None,
    time_limit: float | None = None,
) -> dict[str, System]:
    """Systems by name, the methods first. Each model goes to the methods that it fits."""
    loaded = [model if isinstance(model, Model) else Model.load(model) for model in models]
    by_kind: dict[str | None, Model] = {model.method: model for model in loaded}
    if len(by_kind) < len(loaded):
        raise UsageError("two models are of the same method; evaluate them one at a time")
    kinds = {m: parse_method(m)[0].model_name for m in methods or [DEFAULT_METHOD] * (not saved)}
    for kind in by_kind:
        if kind not in kinds.values():
            raise UsageError(f"the model is of {kind}, which none of the methods uses")
    systems: dict[str, System] = {
        method: Summarizer(method, by_kind.get(kind), solver, time_limit)
        for method, kind in kinds.items()
    }
    uses = Counter([*systems, *(one.name for one in saved)])
    for one in saved:
        name = one.name if uses[one.name] == 1 else one.where or one.name
        if name in systems:
            raise UsageError(f"two systems are called {name}")
        systems[name] = replace(one, name=name)
    return systems


def read_saved(path: Path) -> list[Saved]:
    """A folder of TOPIC.txt, a folder of such folders, NIST's peers, or `summarize`'s JSONL."""
    if suffix_of(path) in (".jsonl", ".ndjson") and not path.is_dir():
        return [Saved(one_line(path.name).partition(".")[0], _in_lines(path), name_of(path))]
    files, folders = listing(path)
    files = [file.absolute() for file in files if not is_notice(file)]
    if peers := _peers(files, path):
        return peers
    if files:
        summaries = {one_line(_TEXT_SUFFIX.sub("", file.name)): file for file in files}
        return [Saved(folder_name(path), summaries, f"{name_of(path)}/")]
    if not folders:
        raise InputError.at(name_of(path), "no summaries; expected files named TOPIC.txt")
    return [saved for folder in folders for saved in read_saved(folder)]


def _peers(files: Iterable[Path], folder: Path) -> list[Saved]:
    """The numbered authors. Those with letters are people, whose summaries are the references."""
    authors: defaultdict[int, dict[str, Path]] = defaultdict(dict)
    for file in files:
        if (named := _PEER.fullmatch(file.name)) and named["author"].isdecimal():
            own = authors[int(named["author"])]
            # Of several lengths, the one that the references are read at.
            if named["topic"] not in own or named["words"] == "100":
                own[named["topic"]] = file
    return [Saved(str(n), authors[n], f"{name_of(folder)}/{n}") for n in sorted(authors)]


def _in_lines(path: Path) -> dict[str, str]:
    summaries = {}
    for number, line in read_lines(path):
        try:
            record = json.loads(line)
            id, text = str(record["id"]), "\n".join(one["text"] for one in record["sentences"])
        except (ValueError, LookupError, TypeError, RecursionError) as error:
            cause = "expected a line as summarize --format jsonl writes it"
            raise InputError.at(name_of(path), cause, number) from error
        if id in summaries:
            raise InputError.at(name_of(path), f"a second summary of {id}", number)
        summaries[id] = text
    return summaries


def _loose(id: str) -> str:
    return topic_key(id).casefold()

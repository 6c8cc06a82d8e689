"""Summarizing as a batch's work."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from rouge_tui.control import UNWATCHED, Control
from rouge_tui.corpus import Topic
from rouge_tui.pipeline.inputs import Inputs, digest, file_digests, score_files
from rouge_tui.pipeline.summarizer import Summarizer
from rouge_tui.pipeline.summary import Summary
lazy from rouge_tui.version import __version__


class Summarized(NamedTuple):
    summary: Summary
    input_digest: str


@dataclass(frozen=True)
class Summarizing:
    summarizer: Summarizer
    pin: Sequence[str] = ()
    ban: Sequence[str] = ()
    control: Control = UNWATCHED

    def __call__(self, topic: Topic) -> Summarized:
        summary = self.summarizer.summarize(topic, pin=self.pin, ban=self.ban, control=self.control)
        return Summarized(summary, digest(topic))

    def settings(self, inputs: Inputs) -> dict[str, Any]:
        """What a resumed batch must share with the one that it completes."""
        model = self.summarizer.loaded_model
        return {
            "version": __version__,
            "method": self.summarizer.method,
            "model": model and model.digest,
            "scores": file_digests(score_files([self.summarizer.scorer])),
            "solver": self.summarizer.solver,
            "time limit": self.summarizer.time_limit,
            "pins": sorted(self.pin),
            "bans": sorted(self.ban),
            "words": inputs.words,
            "query": inputs.query,
            "paths": [str(path.resolve()) for path in inputs.files],
            "topics": sorted(inputs.only),
        }

"""Which words stand between quotation marks, also where a quotation spans sentences."""

import re
from dataclasses import dataclass

import numpy as np

from rouge_tui.arrays import Flags
from rouge_tui.text.analysis import Sentences

_MARK = re.compile("\"|''|``|[“”„«»]")
_OPENS, _CLOSES = 1, -1


@dataclass(frozen=True, eq=False)
class Quotations:
    quoted: Flags
    """For each token."""
    partial: Flags
    """For each sentence: a quotation runs into it from before, or on past its end."""

    @classmethod
    def of(cls, sentences: Sentences) -> Quotations:
        marks = sentences.gaps.spread(map(_last_mark, sentences.gaps.distinct))
        marked = np.flatnonzero(marks)
        document = sentences.document[sentences.sentence_of]
        quoted = np.zeros(len(marks), bool)
        # A quotation that is never closed ends with its document.
        stops = np.searchsorted(document, document[marked], side="right")
        stops[:-1] = np.minimum(stops[:-1], marked[1:])
        opening = marks[marked] == _OPENS
        for start, stop in zip(marked[opening].tolist(), stops[opening].tolist(), strict=True):
            quoted[start:stop] = True

        partial = np.zeros(len(sentences), bool)
        touched = np.bincount(sentences.sentence_of, quoted | (marks != 0), len(sentences))
        for index in np.flatnonzero(touched).tolist():
            found = len(_MARK.findall(sentences.texts[index]))
            partial[index] = found % 2 or (not found and quoted[sentences.starts[index]])
        return cls(quoted, partial)


def _last_mark(gap: str) -> int:
    """What the last quotation mark between two tokens does. One that opens leans on the next."""
    *before, after = _MARK.split(gap)
    if not before:
        return 0
    if gap.removesuffix(after).endswith(("``", "„", "«")):
        return _OPENS
    return _CLOSES if " " in after or "\n" in after or after[:1] in ("-", "—") else _OPENS

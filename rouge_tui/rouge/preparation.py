"""A text on its way to being numbered: cut to the limit, split into sentences and tokens."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rouge_tui.rouge.limits import first_bytes, first_words
from rouge_tui.text.tokens import Tokenizer
lazy from rouge_tui.text.sentences import split_sentences

type Text = str | Sequence[str]
"""Running text, or sentences that are taken as they are."""


@dataclass(eq=False, slots=True)
class Prepared:
    sentences: list[bytes]
    lcs_sentences: list[bytes]
    """The same list, except under a byte limit, where ROUGE-L cuts a text in its own way."""
    size: int
    mostly_lost: bool
    """ASCII mode has dropped most of the text's letters."""


@dataclass(frozen=True)
class Preparation:
    tokenizer: Tokenizer
    word_limit: int | None
    byte_limit: int | None
    needs_sentences: bool

    def __call__(self, text: Text) -> Prepared:
        lines = text.splitlines() if isinstance(text, str) else text
        split = self.needs_sentences and isinstance(text, str)
        kept: Iterable[str] = lines
        if self.word_limit:
            kept = first_words(lines, self.word_limit, self.tokenizer.ascii)
        elif self.byte_limit:
            kept = first_bytes(lines, self.byte_limit)
        sentences = lcs_sentences = self._tokenised(kept, split)
        if self.byte_limit and self.needs_sentences:
            kept = first_bytes(lines, self.byte_limit, running_total=False)
            lcs_sentences = self._tokenised(kept, split)
        mostly_lost = self.tokenizer.ascii and _mostly_beyond_ascii("".join(lines))
        return Prepared(sentences, lcs_sentences, sum(map(len, lcs_sentences)) + 1, mostly_lost)

    def _tokenised(self, lines: Iterable[str], split: bool) -> list[bytes]:
        if split:
            # Imported late, because other metrics and ready sentences need no splitter.
            lines = split_sentences("\n".join(lines))
        return list(map(self.tokenizer.spaced, lines))


def _mostly_beyond_ascii(text: str) -> bool:
    if text.isascii():
        return False
    letters = "".join(filter(str.isalpha, text))
    return 2 * len(letters.encode("ascii", "ignore")) < len(letters)

"""A topic as a scorer sees it."""

from dataclasses import replace
from functools import cached_property

from rouge_tui.corpus.topic import Topic
from rouge_tui.text.analysis import Sentences
from rouge_tui.text.language import Lexicon
from rouge_tui.text.quotations import Quotations
from rouge_tui.text.tokens import Tokenizer


class Sources:
    """A topic's texts, each analysed once. The references are not here, so none can leak."""

    def __init__(self, topic: Topic, *, ascii: bool = False) -> None:
        self.topic = replace(topic, references=())
        self.tokenizer = Tokenizer(ascii=ascii)
        self.sentences = Sentences.split((doc.text for doc in topic.documents), self.tokenizer)

    @cached_property
    def background(self) -> Sentences:
        return Sentences.split((doc.text for doc in self.topic.background), self.tokenizer)

    @cached_property
    def headlines(self) -> Sentences:
        """One for each document; empty where it has none."""
        return Sentences.whole((doc.title for doc in self.topic.documents), self.tokenizer)

    @cached_property
    def request(self) -> Sentences:
        """Two sentences, either of which may be empty: the topic's title, and its query."""
        return Sentences.whole([self.topic.title, self.topic.query], self.tokenizer)

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon.of(self.sentences)

    @cached_property
    def quotations(self) -> Quotations:
        return Quotations.of(self.sentences)
